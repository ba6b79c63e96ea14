//! The library against `rand`'s own shuffle, and each game dealt into sorted hands.

use std::hint::black_box;

use card_table::{DealNumber, Dealer, Game, Options, Seed, Setup, Sort};
use criterion::{Criterion, criterion_group, criterion_main};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

fn dealer(game: &Game, sort: Sort) -> (Dealer, impl FnMut() -> DealNumber) {
    let mut options = Options::default();
    options.sort = sort;
    let setup = Setup::new(game.clone(), Seed::from(7), options).expect("any game takes any sort");
    let mut numbers = DealNumber::FIRST.onwards();
    (Dealer::new(&setup), move || {
        numbers.next().unwrap_or(DealNumber::FIRST)
    })
}

fn fifty_two_cards(criterion: &mut Criterion) {
    let game = Game::default();
    let mut group = criterion.benchmark_group("52-cards");
    group.bench_function("rand-shuffle", |bencher| {
        let mut deck = game.deck().to_vec();
        let mut generator = StdRng::seed_from_u64(7);
        bencher.iter(|| black_box(&mut deck[..]).shuffle(&mut generator));
    });
    let (mut dealer, mut number) = dealer(&game, Sort::Dealt);
    group.bench_function("shuffle", |bencher| {
        bencher.iter(|| _ = black_box(dealer.shuffle(number())))
    });
    group.bench_function("deal", |bencher| {
        bencher.iter(|| _ = black_box(dealer.deal(number())))
    });
    group.finish();
}

fn sorted_hands(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("sorted-hands");
    for game in Game::all_built_in() {
        let (mut dealer, mut number) = dealer(game, Sort::Game);
        group.bench_function(game.name(), |bencher| {
            bencher.iter(|| _ = black_box(dealer.deal(number())))
        });
    }
    group.finish();
}

criterion_group!(benches, fifty_two_cards, sorted_hands);
criterion_main!(benches);

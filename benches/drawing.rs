//! What a frame costs: time to draw it, and bytes to send it. And how long its odds take.

use std::time::{Duration, Instant};

use card_table::program::Rig;
use criterion::{Criterion, criterion_group, criterion_main};

fn playing(width: u16, height: u16) -> Rig {
    let mut rig = Rig::open("--seed 7", width, height);
    rig.frame();
    rig.type_keys(" ");
    rig
}

/// Laying out, drawing and encoding the changes, over whole deals.
fn frame_in_motion(criterion: &mut Criterion) {
    let mut rig = playing(200, 55);
    criterion.bench_function("frame-200x55", |bencher| {
        bencher.iter(|| {
            if !rig.is_moving() {
                rig.type_keys("r ");
            }
            rig.frame()
        });
    });
}

fn bytes_of_a_deal(_: &mut Criterion) {
    let mut rig = playing(80, 24);
    let frames: Vec<usize> =
        std::iter::from_fn(|| rig.is_moving().then(|| rig.frame().len())).collect();
    println!(
        "bytes-a-second-80x24 {}",
        frames.iter().sum::<usize>() * 60 / frames.len()
    );
}

/// The longest that a step waits for its odds and its lit cards, over every built-in figure.
fn slowest_odds(_: &mut Criterion) {
    const GAMES: &str = "standard doudizhu bridge guandan holdem freecell skat shengji paodekuai klondike mahjong tarot";
    const MOST_OFFERS: usize = 6;
    /// Every game has its largest counts within so many cards.
    const STEPS: usize = 20;
    let mut slowest = Duration::ZERO;
    for game in GAMES.split(' ') {
        for offer in 0..MOST_OFFERS {
            let mut rig = Rig::open(&format!("--seed 7 --game {game} --no-motion"), 160, 45);
            rig.type_keys(&format!("o{}\n", "↓".repeat(offer)));
            for _ in 0..STEPS {
                let start = Instant::now();
                rig.wait(0.0);
                slowest = slowest.max(start.elapsed());
                rig.type_keys("→");
            }
        }
    }
    println!("slowest-odds-ms {}", slowest.as_millis());
}

criterion_group!(benches, frame_in_motion, bytes_of_a_deal, slowest_odds);
criterion_main!(benches);

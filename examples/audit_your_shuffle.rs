//! A test of the caller's own shuffle. Put the body of `main` in a `#[test]` of yours.

use card_table::{Alpha, Audit, Card, Game, Verdict};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

const DEALS: usize = 20_000;

fn your_shuffle(deck: &mut [Card], generator: &mut StdRng) {
    deck.shuffle(generator);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // With a fixed seed, a fair shuffle cannot fail now and then by chance.
    let mut generator = StdRng::seed_from_u64(7);
    let game = Game::default();
    let mut audit = Audit::new(&game);
    for _ in 0..DEALS {
        let mut deck = game.deck().to_vec();
        your_shuffle(&mut deck, &mut generator);
        audit.add_deck(&deck)?;
    }

    let report = audit.report(Alpha::default());
    for test in report.failed_tests() {
        println!(
            "{} failed: p = {:e}, below {:e}",
            test.name(),
            test.p(),
            report.threshold()
        );
    }
    assert_eq!(report.verdict(), Verdict::Pass);
    println!("No bias was found in {} deals.", report.deals());
    Ok(())
}

//! The exact odds of a rare bridge hand, and three deals that have it.

use card_table::{Card, Condition, DirectDealer, Game, Options, Seed, Setup};

/// Only matters for a condition that is too large to count whole. This one never needs a second.
const MOST_DRAWS: u64 = 1_000_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let setup = Setup::new(
        Game::built_in("bridge")?,
        Seed::fresh()?,
        Options::default(),
    )?;

    let spades = Condition::new("spades(north)", setup.game())?;
    for (length, chance) in spades.histogram(&setup)? {
        println!("{length:2} spades: {chance}");
    }

    let wish = Condition::new("spades(north) >= 11 and hcp(north) >= 18", setup.game())?;
    let odds = wish.odds(&setup)?;
    println!("The wish: {odds}, or 1 in {:.0}", 1.0 / odds.to_f64());

    let mut dealer = DirectDealer::new(&setup, &wish)?;
    for _ in 0..3 {
        let deal = dealer.next_deal(MOST_DRAWS)?.ok_or("no deal was found")?;
        let north = deal.hand(0).unwrap_or_default();
        let cards: Vec<String> = north.iter().map(Card::to_string).collect();
        println!("North: {}", cards.join(" "));
    }
    Ok(())
}

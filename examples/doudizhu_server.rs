//! The dealing side of a Dou Dizhu server: each player is sent their own hand as JSON.

use card_table::{Card, DealNumber, Dealer, Game, Options, Seed, Setup};
use serde::Serialize;

#[derive(Serialize)]
struct YourHand<'a> {
    round: u64,
    seat: &'a str,
    cards: &'a [Card],
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::built_in("doudizhu")?;
    // Keep the seed secret during play. With it, any round can be dealt again later.
    let setup = Setup::new(game.clone(), Seed::fresh()?, Options::default())?;
    let mut dealer = Dealer::new(&setup);

    for round in DealNumber::FIRST.onwards().take(2) {
        let hands = game.hands().iter().zip(dealer.deal(round).hands());
        for (hand, cards) in hands.filter(|(hand, _)| hand.is_player()) {
            let message = YourHand {
                round: round.get(),
                seat: hand.name(),
                cards,
            };
            println!("{}", serde_json::to_string(&message)?);
        }
    }
    Ok(())
}

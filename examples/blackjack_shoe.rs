//! A six-deck blackjack shoe that is reshuffled at the cut card, on the caller's own generator.

use card_table::{Game, Pool};
use rand::rngs::{StdRng, SysRng};
use rand::{Rng, SeedableRng};

const DECKS: usize = 6;
/// How many cards lie behind the cut card.
const CUT: usize = 78;
const ROUNDS: usize = 100;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut generator = StdRng::try_from_rng(&mut SysRng)?;
    let mut random = || generator.next_u64();
    let mut shoe = Pool::new(Game::default().deck().repeat(DECKS));

    for round in 1..=ROUNDS {
        if shoe.left() <= CUT {
            shoe.put_all_back();
            println!("The cut card is out: reshuffling.");
        }
        let player = shoe
            .draw_several(2, &mut random)
            .ok_or("the shoe is empty")?
            .to_vec();
        let up_card = *shoe.draw(&mut random).ok_or("the shoe is empty")?;
        println!(
            "Round {round}: {player:?} against {up_card}, with {} left",
            shoe.left()
        );
    }
    Ok(())
}

//! The evaluator works on bits, for many deals at once. Here it meets one that looks at each card.

use card_table::ArithmeticError::{DivisionByZero, Overflow};
use card_table::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{seeded, setup};

/// More than two batches of lanes.
const DEALS: u64 = 70;
const OPERATORS: &[&str] = &[
    "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "&&", "||",
];

#[derive(Debug, Clone)]
enum Expression {
    Number(i64),
    /// Of the first player's hand, or of the first two as one.
    Measure(Measure, usize),
    Not(Box<Self>),
    Binary(Box<Self>, &'static str, Box<Self>),
    Choice(Box<[Self; 3]>),
}

#[derive(Debug, Clone, Copy)]
enum Measure {
    Points,
    Length(Suit),
    OfRank(Rank),
    Holds(Card),
    Sets(usize),
    SpadesAndHearts(usize, usize),
}

impl Measure {
    fn text(self, hands: &str) -> String {
        match self {
            Self::Points => format!("hcp({hands})"),
            Self::Length(suit) => format!("{}({hands})", format!("{suit:?}").to_lowercase()),
            Self::OfRank(rank) => format!("count({hands}, {})", rank.letter()),
            Self::Holds(card) => format!("hascard({hands}, {card})"),
            Self::Sets(least) => format!("sets({hands}, {least})"),
            Self::SpadesAndHearts(spades, hearts) => format!("shape({hands}, {spades}{hearts}xx)"),
        }
    }

    fn of(self, cards: &[Card]) -> usize {
        let of_rank = |rank| {
            cards
                .iter()
                .filter(|card| card.rank() == Some(rank))
                .count()
        };
        let length = |suit| {
            cards
                .iter()
                .filter(|card| card.suit() == Some(suit))
                .count()
        };
        match self {
            Self::Points => {
                4 * of_rank(Rank::Ace)
                    + 3 * of_rank(Rank::King)
                    + 2 * of_rank(Rank::Queen)
                    + of_rank(Rank::Jack)
            }
            Self::Length(suit) => length(suit),
            Self::OfRank(rank) => of_rank(rank),
            Self::Holds(card) => cards.contains(&card).into(),
            Self::Sets(least) => Rank::ALL
                .into_iter()
                .filter(|&rank| of_rank(rank) >= least)
                .count(),
            Self::SpadesAndHearts(spades, hearts) => {
                (length(Suit::Spades) == spades && length(Suit::Hearts) == hearts).into()
            }
        }
    }
}

impl Expression {
    fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Measure(measure, 1) => measure.text("p1"),
            Self::Measure(measure, _) => measure.text("p1 + p2"),
            Self::Not(inner) => format!("(!{})", inner.text()),
            Self::Binary(left, operator, right) => {
                format!("({} {operator} {})", left.text(), right.text())
            }
            Self::Choice(parts) => {
                let [test, then, otherwise] = parts.each_ref().map(Self::text);
                format!("({test} ? {then} : {otherwise})")
            }
        }
    }

    fn value(&self, deal: &Deal) -> Result<i64, ArithmeticError> {
        Ok(match self {
            Self::Number(number) => *number,
            Self::Measure(measure, hands) => {
                let cards: Vec<Card> = deal.hands().take(*hands).flatten().copied().collect();
                measure.of(&cards) as i64
            }
            Self::Not(inner) => (inner.value(deal)? == 0).into(),
            Self::Binary(left, "&&", right) => {
                (left.value(deal)? != 0 && right.value(deal)? != 0).into()
            }
            Self::Binary(left, "||", right) => {
                (left.value(deal)? != 0 || right.value(deal)? != 0).into()
            }
            Self::Binary(left, operator, right) => {
                apply(left.value(deal)?, operator, right.value(deal)?)?
            }
            Self::Choice(parts) if parts[0].value(deal)? != 0 => parts[1].value(deal)?,
            Self::Choice(parts) => parts[2].value(deal)?,
        })
    }
}

fn apply(left: i64, operator: &str, right: i64) -> Result<i64, ArithmeticError> {
    let value = match operator {
        "/" | "%" if right == 0 => return Err(DivisionByZero),
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        "%" => left.checked_rem(right),
        "<" => Some((left < right).into()),
        "<=" => Some((left <= right).into()),
        ">" => Some((left > right).into()),
        ">=" => Some((left >= right).into()),
        "==" => Some((left == right).into()),
        _ => Some((left != right).into()),
    };
    value.ok_or(Overflow)
}

fn any_expression() -> impl Strategy<Value = Expression> {
    let rank = || select(&Rank::ALL);
    let suit = || select(&Suit::ALL);
    let measure = prop_oneof![
        Just(Measure::Points),
        suit().prop_map(Measure::Length),
        rank().prop_map(Measure::OfRank),
        (rank(), suit()).prop_map(|(rank, suit)| Measure::Holds(Card::new(rank, suit))),
        (1..=4usize).prop_map(Measure::Sets),
        (2..8usize, 2..7usize).prop_map(|(one, other)| Measure::SpadesAndHearts(one, other)),
    ];
    let leaf = prop_oneof![
        6 => (measure, 1..=2usize).prop_map(|(measure, hands)| Expression::Measure(measure, hands)),
        3 => (0..12i64).prop_map(Expression::Number),
        1 => Just(Expression::Number(i64::MAX / 3)),
    ];
    leaf.prop_recursive(4, 24, 3, |inner| {
        let boxed = || inner.clone().prop_map(Box::new);
        prop_oneof![
            1 => boxed().prop_map(Expression::Not),
            6 => (boxed(), select(OPERATORS), boxed()).prop_map(|(left, operator, right)| Expression::Binary(left, operator, right)),
            1 => [inner.clone(), inner.clone(), inner.clone()].prop_map(|parts| Expression::Choice(Box::new(parts))),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_lane_has_the_value_that_the_cards_give(
        game in select(&["bridge", "doudizhu", "guandan", "holdem"]),
        expression in any_expression(),
    ) {
        let setup = setup(game, |_| {});
        let mut dealer = Dealer::new(&setup);
        let numbers: Vec<DealNumber> = DealNumber::FIRST.onwards().take(DEALS as usize).collect();
        let values: Vec<_> = numbers.iter().map(|&number| expression.value(dealer.deal(number))).collect();

        // Asking for each deal's own value tests all of the value, and not only whether it is 0.
        for wanted in values.iter().map(|value| value.unwrap_or(0)) {
            let text = format!("{} == {wanted}", expression.text());
            let condition = Condition::new(&text, setup.game()).unwrap();
            let found = Search::new(&setup, &condition).first(DealNumber::FIRST, DEALS);
            let first = values.iter().position(|&value| value.is_err() || value == Ok(wanted));
            let plain = first.map(|place| values[place].map(|_| numbers[place])).transpose();
            // Where a deal has both kinds of fault, either may be named.
            prop_assert_eq!(found.ok(), plain.ok(), "{}", text);
        }
    }
}

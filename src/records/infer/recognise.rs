//! Names the game and the numbering of a file's deals, from its first ones.

use crate::cards::{Card, CardCounts};
use crate::dealing::Pattern;
use crate::game::{Game, Layout, MAX_CARDS};
use crate::records::input::ReadError;
use crate::records::judge::seats::{compass_point, plain_name};
use crate::records::judge::{DealShape, Distance, Numbering, OwnNumbering, RankScale, numbers_in};
use crate::records::raw::{CardToken, Notation, Record};

/// A deal this close to a whole one may be a faulty one, and not one of a smaller deck.
pub const NEAR_MISS: usize = 6;
/// How many values may stand before a whole deck, or after it, in one run with it.
const WIDEST_MARGIN: usize = 6;

/// What the user says of a file. All that is left open is judged from the file.
#[derive(Debug, Clone, Default)]
pub struct ReadHints {
    pub game: Option<Game>,
    pub cards: Option<usize>,
    pub pattern: Option<Pattern>,
    /// Where in each record the cards are. Several fields are parted by commas.
    pub field: Option<String>,
    pub numbering: Option<OwnNumbering>,
}

/// A file's first deals, and the games that they may be of.
pub struct Recogniser<'a> {
    sample: Vec<&'a Record>,
    /// In order of likelihood.
    games: Vec<Game>,
    hints: &'a ReadHints,
    cards: Option<usize>,
    pattern: Option<Pattern>,
}

impl<'a> Recogniser<'a> {
    pub fn new(records: &'a [Record], hints: &'a ReadHints) -> Self {
        let stated_pattern = records
            .iter()
            .find_map(|record| Some(record.source.origin.as_ref()?.pattern));
        let sample: Vec<&Record> = records.iter().filter(|record| record.size() > 0).collect();
        // In a stranger's log, a key `cards` may mean anything.
        let own_cards =
            |record: &Record| record.stated.cards.filter(|_| record.stated.game.is_some());
        Self {
            games: candidates(records, hints),
            cards: hints.cards.or(records.iter().find_map(own_cards)),
            pattern: hints.pattern.or(stated_pattern),
            sample,
            hints,
        }
    }

    /// The whole game, or the one cut as was said, that the deals come nearest to.
    pub fn nearest(&self) -> Option<(DealShape, Distance)> {
        let mut best: Option<(DealShape, Distance)> = None;
        for game in &self.games {
            let cards = self.cards.unwrap_or(game.deck().len());
            if !(1..=game.deck().len()).contains(&cards) {
                continue;
            }
            for shape in self.shapes(game, cards, self.pattern) {
                let distance = self
                    .sample
                    .iter()
                    .map(|record| shape.distance(record))
                    .sum();
                if best.as_ref().is_none_or(|(_, least)| distance < *least) {
                    best = Some((shape, distance));
                }
            }
            if best
                .as_ref()
                .is_some_and(|(_, least)| *least == Distance::default())
            {
                break;
            }
        }
        best
    }

    /// The deals' shape, and the whole game that they are just short of, if there is one.
    pub fn recognise(&self) -> Result<(DealShape, Option<Game>), ReadError> {
        let Some((nearest, _)) = self.nearest() else {
            let most = self.games.iter().map(|game| game.deck().len()).max();
            return Err(ReadError::DeckSize {
                cards: self.cards.unwrap_or(0),
                most: most.unwrap_or(0),
            });
        };
        let Some(typical) = self.typical().filter(|typical| !typical.groups.is_empty()) else {
            return Ok((nearest, None));
        };
        let is_near = nearest.distance(typical).shape <= NEAR_MISS;
        // Our first JSON records did not say that their deck was cut.
        let is_faulty = is_near
            && typical.source.origin.is_none()
            && (self.hints.game.is_some() || self.sample.len() == 1);
        if self.cards.is_none()
            && !is_faulty
            && !self.fits_most(&nearest)
            && let Some(other) = self.cut_deck(typical).or_else(|| self.own_deck(typical))
        {
            let is_short = is_near && other.deck().len() < nearest.deck().len();
            return Ok((other, is_short.then_some(nearest.game)));
        }
        if !self.fits_most(&nearest)
            && let Some(later) = self.later_game(typical)
        {
            return Ok((later, None));
        }
        self.check_is_understood(&nearest, typical)?;
        Ok((nearest, None))
    }

    /// A game, or a number of players, that the first release lacked. It is tried last, and must fit
    /// exactly, so that no file that was read before is now taken for something else.
    pub fn later_game(&self, typical: &Record) -> Option<DealShape> {
        let games: Vec<Game> = match &self.hints.game {
            _ if typical.groups.len() < 2 || self.cards.is_some() => return None,
            Some(game) if game.chosen_players().is_some() => return None,
            Some(game) => for_any_players(game).collect(),
            None => Game::all_built_in()
                .iter()
                .flat_map(|game| for_any_players(game).chain([game.clone()]))
                .collect(),
        };
        let is_like = |game: &Game| !game.is_common() && game.hands().len() == typical.groups.len();
        let games = games.into_iter().filter(is_like).collect();
        let later = Self {
            games,
            sample: self.sample.clone(),
            ..*self
        };
        let is_exact = |shape: &DealShape| {
            let exact = self
                .sample
                .iter()
                .filter(|record| shape.distance(record) == Distance::default());
            2 * exact.count() >= self.sample.len()
        };
        let mut whole = later
            .games
            .iter()
            .flat_map(|game| self.shapes(game, game.deck().len(), self.pattern));
        // One deal that is a card short is a faulty deal, not a smaller deck.
        let cut = || {
            later
                .cut_deck(typical)
                .filter(|shape| self.sample.len() > 1 && is_exact(shape))
        };
        whole.find(is_exact).or_else(cut)
    }

    /// Calling deals wrong takes being sure of what they should have been.
    fn check_is_understood(&self, shape: &DealShape, typical: &Record) -> Result<(), ReadError> {
        let is_sound =
            |record: &&Record| shape.distance(record).shape == 0 || shape.could_be_partial(record);
        let unknown = |record: &Record| {
            let is_unknown = |token: &&CardToken| {
                !matches!(token, CardToken::SmallCard | CardToken::UnknownHand)
                    && shape.numbering.card(token, shape.deck()).is_none()
            };
            record
                .tokens()
                .filter(is_unknown)
                .map(CardToken::to_string)
                .collect::<Vec<_>>()
        };
        let tokens = unknown(typical);
        let line = typical.line;
        // A slip happens once. A word that keeps coming means something.
        let keeps_coming = |token: &&String| {
            let records = self
                .sample
                .iter()
                .filter(|record| unknown(record).contains(token))
                .count();
            2 * records > self.sample.len() && (records > 1 || tokens.len() > 1)
        };
        if let Some(token) = tokens
            .iter()
            .take(NEAR_MISS)
            .find(keeps_coming)
            .filter(|_| shape.margins == [0, 0])
        {
            return Err(ReadError::UnknownTokens {
                line,
                token: token.clone(),
            });
        }
        let distance = shape.distance(typical);
        let is_far = distance.shape > NEAR_MISS.max(shape.deck().len() / 8)
            || distance.doubled > shape.deck().len() / 2;
        if !is_far || (distance.shape > 0 && self.sample.iter().any(is_sound)) {
            return Ok(());
        }
        let sizes: Vec<String> = typical
            .groups
            .iter()
            .map(|group| group.tokens.len().to_string())
            .collect();
        let sizes = sizes.join(", ");
        Err(match &self.hints.game {
            _ if typical.size() > MAX_CARDS => ReadError::DeckSize {
                cards: typical.size(),
                most: MAX_CARDS,
            },
            Some(game) => ReadError::OtherGame {
                line,
                sizes,
                game: game.name().to_owned(),
            },
            None => ReadError::UnknownGame { line, sizes },
        })
    }

    /// The record whose number of cards is the commonest.
    fn typical(&self) -> Option<&'a Record> {
        let sizes: Vec<usize> = self.sample.iter().map(|record| record.size()).collect();
        let alike = |size: usize| sizes.iter().filter(|&&other| other == size).count();
        let ranked = self.sample.iter().zip(&sizes).rev();
        ranked
            .max_by_key(|&(_, &size)| (alike(size), size))
            .map(|(&record, _)| record)
    }

    fn fits_most(&self, shape: &DealShape) -> bool {
        let fitting = self
            .sample
            .iter()
            .filter(|record| shape.distance(record).shape == 0);
        2 * fitting.count() > self.sample.len()
    }

    /// The game's shape under each numbering that the tokens may have.
    fn shapes(&self, game: &Game, cards: usize, pattern: Option<Pattern>) -> Vec<DealShape> {
        let Some(typical) = self.typical() else {
            return vec![DealShape::new(game, cards, pattern, Numbering::Names)];
        };
        let numberings = self.numberings(typical, &game.deck()[..cards]).into_iter();
        let mut shapes: Vec<DealShape> = numberings
            .map(|numbering| DealShape::new(game, cards, pattern, numbering))
            .collect();
        // Only many records alike can show that some values are no cards.
        let surplus = typical.size().saturating_sub(cards);
        if typical.groups.len() == 1
            && (1..=WIDEST_MARGIN).contains(&surplus)
            && self.sample.len() > 1
        {
            for plain in shapes.clone() {
                for before in (0..=surplus).rev() {
                    let mut shape = plain.clone();
                    shape.margins = [before, surplus - before];
                    let is_exact =
                        |record: &&&Record| shape.distance(record) == Distance::default();
                    if 2 * self.sample.iter().filter(is_exact).count() > self.sample.len()
                        && self.has_other_values(&shape)
                    {
                        shapes.push(shape);
                    }
                }
            }
        }
        shapes
    }

    /// Whether the values in the margins are more than the next cards of a larger deck.
    fn has_other_values(&self, shape: &DealShape) -> bool {
        let all = numbers_in(self.sample.iter().copied());
        let is_larger_deck = self.sample.iter().all(|record| {
            numbers_in([*record]).len() == record.size() && record.size() == all.len()
        });
        shape.numbering.has_suits()
            && (!is_larger_deck || all.last().is_some_and(|&last| last > MAX_CARDS as u64))
    }

    fn numberings(&self, typical: &Record, deck: &[Card]) -> Vec<Numbering> {
        let is_suited =
            |token: &&CardToken| matches!(token, CardToken::Card(card) if card.suit().is_some());
        let is_numeric =
            |token: &&CardToken| matches!(token, CardToken::Number(_) | CardToken::Rank(_));
        if typical.tokens().filter(is_suited).count() >= typical.tokens().filter(is_numeric).count()
        {
            return vec![Numbering::Names];
        }
        let counts = CardCounts::of(deck);
        let faces = Card::all().filter(|&card| counts.get(card) > 0).count();
        let mut lengths = vec![faces, deck.len()];
        lengths.dedup();
        let mut numberings = Vec::new();
        for &length in &lengths {
            let from = |first: u64| Numbering::InDeckOrder((first..).take(length).collect());
            numberings.extend([from(0), from(1)]);
        }
        numberings.extend(RankScale::ALL.map(Numbering::Ranks));
        // Anyone's own codes. In a lone record, one odd number is likelier to be a fault.
        let used: Vec<u64> = numbers_in([typical]).into_iter().collect();
        let odd = used
            .iter()
            .filter(|&&number| number > used.len() as u64)
            .count();
        let is_alike = |record: &&&Record| numbers_in([**record]).iter().eq(&used);
        let is_usual = match self.sample.len() {
            1 => odd > NEAR_MISS,
            _ => self.sample.iter().filter(is_alike).count() > 1,
        };
        if lengths.contains(&used.len()) && is_usual {
            numberings.push(Numbering::InDeckOrder(used));
        }
        numberings
    }

    /// The first cards of a game's deck, as `--cards` deals them.
    fn cut_deck(&self, typical: &Record) -> Option<DealShape> {
        let is_of_numbers = !numbers_in([typical]).is_empty();
        let mut patterns = vec![self.pattern];
        if self.hints.pattern.is_none() {
            patterns.extend(Pattern::ALL.iter().copied().map(Some));
        }
        for game in &self.games {
            // A landlord's bottom cards are listed twice.
            let bottom = game.bottom().map_or(0, |hand| game.hands()[hand].size());
            for cards in (typical.size().saturating_sub(bottom).max(1)..=typical.size()).rev() {
                // So many numbers say nothing of which game's deck they were cut from.
                let is_unsure = is_of_numbers
                    && cards >= Game::default().deck().len()
                    && self.hints.game.is_none();
                if cards >= game.deck().len() || is_unsure {
                    continue;
                }
                let mut shapes = patterns
                    .iter()
                    .flat_map(|&pattern| self.shapes(game, cards, pattern));
                let fits = |shape: &DealShape| {
                    shape.margins == [0, 0] && self.is_a_deck_of(shape, typical)
                };
                if let Some(shape) = shapes.find(fits) {
                    return Some(shape);
                }
            }
        }
        None
    }

    /// A smaller deck is only believed of deals that show most of it.
    fn is_a_deck_of(&self, shape: &DealShape, typical: &Record) -> bool {
        let doubled = shape.distance(typical).doubled;
        let allowed = if shape.numbering.has_suits() {
            shape.deck().len() / 2
        } else {
            0
        };
        doubled <= allowed && self.fits_most(shape)
    }

    /// A deck that no game has, such as any count of integers, dealt to four players.
    fn own_deck(&self, typical: &Record) -> Option<DealShape> {
        let size = typical.size();
        if self.hints.game.is_some() || typical.groups.len() != 1 || size > MAX_CARDS {
            return None;
        }
        let card = |token: &CardToken| Numbering::Names.card(token, &[]);
        let mut deck: Vec<Card> = typical.tokens().filter_map(card).collect();
        let counts = CardCounts::of(&deck);
        if deck.is_empty() {
            deck = Card::all().cycle().take(size).collect();
        } else if deck.len() == size
            && deck
                .iter()
                .all(|&card| counts.get(card) == counts.get(deck[0]))
        {
            deck.sort_unstable();
        } else {
            // Uneven copies are a faulty deck, not a new one.
            return None;
        }
        let mut shapes = self
            .shapes(&Game::of_deck(deck), size, self.pattern)
            .into_iter();
        shapes.find(|shape| shape.numbering.has_suits() && self.is_a_deck_of(shape, typical))
    }
}

impl DealShape {
    fn could_be_partial(&self, record: &Record) -> bool {
        let sizes: Vec<usize> = record
            .groups
            .iter()
            .map(|group| group.tokens.len())
            .collect();
        let has_blanks = record
            .tokens()
            .any(|token| matches!(token, CardToken::SmallCard | CardToken::UnknownHand));
        sizes.len() == self.sizes.len() && (self.is_ending(&sizes) || has_blanks)
    }
}

/// The built-in game that our own JSON names, with its number of players.
fn stated_game(records: &[Record]) -> Option<Game> {
    let record = records.iter().find(|record| !record.groups.is_empty())?;
    let game = Game::built_in(record.stated.game.as_deref()?).ok()?;
    let game = record
        .stated
        .players
        .and_then(|players| game.with_players(players).ok())
        .unwrap_or(game);
    (record.groups.len() == game.hands().len() || record.stated.cards.is_some()).then_some(game)
}

/// The games that the records may be of, those that they name first.
fn candidates(records: &[Record], hints: &ReadHints) -> Vec<Game> {
    if let Some(game) = &hints.game {
        let stated =
            stated_game(records).filter(|stated| stated.as_built_in().as_ref() == Some(game));
        return vec![stated.unwrap_or_else(|| game.clone())];
    }
    // A later game is among the first choices only if the records name it.
    let is_first_choice = |game: &&Game| game.is_common();
    let mut games: Vec<Game> = Game::all_built_in()
        .iter()
        .filter(is_first_choice)
        .cloned()
        .collect();
    games.splice(0..0, stated_game(records).filter(|game| !game.is_common()));
    let is_in_bridge_notation =
        |record: &Record| record.groups.is_empty() || record.notation == Notation::Unordered;
    if records.iter().all(is_in_bridge_notation) {
        games.retain(|game| game.layout() == Layout::Compass);
    }
    let first = records.iter().find(|record| !record.groups.is_empty());
    let stated = first
        .and_then(|record| record.stated.game.as_deref())
        .map(plain_name);
    let labels: Vec<&str> = first
        .iter()
        .flat_map(|record| &record.groups)
        .map(|group| group.label.as_str())
        .collect();
    let is_at_compass =
        !labels.is_empty() && labels.iter().all(|label| compass_point(label).is_some());
    let names: Vec<String> = labels.into_iter().map(plain_name).collect();
    games.sort_by_key(|game| {
        let is_stated = stated == Some(plain_name(game.name()));
        let are_hands_named = game
            .hands()
            .iter()
            .all(|hand| names.contains(&plain_name(hand.name())));
        let is_seated = is_at_compass && game.layout() == Layout::Compass;
        (!is_stated, !are_hands_named && !is_seated)
    });
    games
}

/// The game for each number of players that it allows.
fn for_any_players(game: &Game) -> impl Iterator<Item = Game> {
    let allowed = game.allowed_players().into_iter().flatten();
    allowed.filter_map(|players| game.with_players(players).ok())
}

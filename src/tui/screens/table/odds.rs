//! The odds that the table shows: which counts it needs, and those that have come back.
//!
//! An answer is kept under the cards that it takes as seen. So one that is out of date is never found,
//! stepping back finds the earlier ones again, and no hidden card can bear on one.

use std::iter::zip;
use std::ops::RangeInclusive;
use std::sync::Arc;

use foldhash::HashMap;

use super::TableScreen;
use crate::cards::Card;
use crate::counting::{CountError, Mean};
use crate::dealing::{Gift, Setup, Step};
use crate::game::{HandOrPart, Layout};
use crate::run::{Question, Rarity, Watch, WatchedRow, has_pot, rarest_figures};
use crate::text::{Message, message};
use crate::tui::action::Direction;
use crate::tui::context::Detail;
use crate::tui::widgets::card::Tile;

/// The most points of the course that are counted and drawn.
pub const COURSE_LENGTH: usize = 35;

pub struct Odds {
    pub question: Option<Question>,
    /// The row that the user chose.
    followed: Option<usize>,
    basis: Arc<Basis>,
    answers: HashMap<Query, Result<Answer, Message>>,
}

/// What all counts of one deal start from.
struct Basis {
    setup: Setup,
    /// A smaller deck, or a deal without a landlord, may leave the question without a meaning.
    watch: Option<Result<Watch, Message>>,
    given: Vec<Gift>,
    /// Where each card that is dealt goes.
    route: Vec<HandOrPart>,
}

/// Each begins with the cards that it takes as seen.
#[derive(PartialEq, Eq, Hash)]
enum Query {
    Means(Vec<Gift>),
    /// Of this row, once the next card has gone to this section.
    MeansAfter(Vec<Gift>, usize, HandOrPart),
    Rarities(Vec<Gift>),
}

pub enum Answer {
    Means(Vec<Mean>),
    MeansAfter(Vec<(Card, Mean)>),
    Rarities(Vec<Rarity>),
}

pub struct CountJob {
    basis: Arc<Basis>,
    query: Query,
}

/// The cards that would raise the followed odds.
pub struct Helpers<'a> {
    pub cards: Vec<&'a (Card, Mean)>,
    /// All that are unseen.
    pub among: &'a [(Card, Mean)],
    pub to: HandOrPart,
}

impl CountJob {
    pub fn run(&self) -> Result<Answer, Message> {
        let Basis { setup, watch, .. } = &*self.basis;
        let watch = watch.as_ref().and_then(|watch| watch.as_ref().ok());
        Ok(match (&self.query, watch) {
            (Query::Means(seen), Some(watch)) => Answer::Means(watch.means(&setup.knowing(seen)?)?),
            (Query::MeansAfter(seen, row, to), Some(watch)) => {
                Answer::MeansAfter(watch.means_after(&setup.knowing(seen)?, *row, *to)?)
            }
            (Query::Rarities(seen), _) => Answer::Rarities(rarest_figures(setup, seen)),
            // Without a watch, no means are asked for.
            (_, None) => Answer::Means(Vec::new()),
        })
    }
}

impl Odds {
    pub fn new(setup: &Setup, question: Option<Question>) -> Self {
        let sections = setup.game().sections();
        let section_at = |&place: &u8| sections[usize::from(place)];
        let by_section = setup.with_sections_as_hands();
        let given = zip(&sections, by_section.given().hands());
        let given = given.flat_map(|(&to, cards)| cards.iter().map(move |&card| (to, card)));
        let basis = Basis {
            setup: setup.clone(),
            watch: question.clone().map(|asked| Watch::new(asked, setup)),
            given: given.collect(),
            route: by_section.route().iter().map(section_at).collect(),
        };
        Self {
            question,
            followed: None,
            basis: Arc::new(basis),
            answers: HashMap::default(),
        }
    }

    /// The same question and player, for another setup of the game.
    pub fn renewed(&self, setup: &Setup) -> Self {
        Self {
            followed: self.followed,
            ..Self::new(setup, self.question.clone())
        }
    }

    pub fn watch(&self) -> Option<&Watch> {
        self.basis.watch.as_ref()?.as_ref().ok()
    }

    pub fn are_of_pot(&self) -> bool {
        matches!(self.question, Some(Question::Pot))
    }

    pub fn receive(&mut self, answer: Result<Answer, Message>, job: CountJob) {
        if Arc::ptr_eq(&job.basis, &self.basis) {
            self.answers.insert(job.query, answer);
        }
    }

    /// The numbers of cards dealt that have odds. The pot has none until all players have their cards.
    pub fn span(&self) -> RangeInclusive<usize> {
        let Basis { setup, route, .. } = &*self.basis;
        let is_player = |to: &HandOrPart| setup.game().hands()[to.hand].is_player();
        let last_to_player = route.iter().rposition(is_player);
        let last_awaited = last_to_player.filter(|_| self.are_of_pot());
        last_awaited.map_or(0, |last| last + 1)..=route.len()
    }

    fn is_fair(&self) -> bool {
        CountError::check_fairness(&self.basis.setup).is_ok()
    }
}

impl TableScreen {
    /// How many cards have left the pool, as it stands on the screen.
    pub fn dealt_in_sight(&self) -> usize {
        let is_held_back = self.now().is_some_and(|(_, now)| now.is_before_edge());
        self.table().dealt() - usize::from(is_held_back)
    }

    /// The steps that dealt a card.
    pub(super) fn dealing_steps(&self) -> impl Iterator<Item = &Step> {
        self.table()
            .steps()
            .iter()
            .filter(|step| step.hand().is_some())
    }

    /// What the screen has shown once so many cards are out. An open pool tells which cards have
    /// left it, even those that lie face down.
    pub(super) fn seen(&self, dealt: usize) -> Vec<Gift> {
        let Basis { given, route, .. } = &*self.odds.basis;
        let mut seen = given.clone();
        seen.retain(|(to, _)| !self.is_hidden(to.hand));
        for (&to, step) in zip(route, self.dealing_steps()).take(dealt) {
            if !self.hides_seats() || self.tile_of(step) != Tile::Back {
                seen.push((to, step.card));
            }
        }
        seen
    }

    /// The row whose odds are followed: at first, that of a player in sight.
    pub fn followed(&self) -> usize {
        let rows = self.odds.watch().map_or(&[][..], |watch| &watch.rows);
        let is_shown = |row: &WatchedRow| row.player.is_some_and(|hand| self.shown.has(hand));
        let chosen = self.odds.followed.filter(|&row| row < rows.len());
        chosen.or(rows.iter().position(is_shown)).unwrap_or(0)
    }

    pub fn follow(&mut self, direction: Direction) {
        let turned = |watch: &Watch| direction.turn(self.followed(), watch.rows.len());
        self.odds.followed = self.odds.watch().map(turned);
    }

    /// The numbers of cards dealt that the course shows so far.
    pub fn course(&self) -> RangeInclusive<usize> {
        let now = self.dealt_in_sight();
        let oldest = (now + 1).saturating_sub(COURSE_LENGTH);
        oldest.max(*self.odds.span().start())..=now
    }

    /// The first count that is missing, from what is in sight to what is about to be.
    pub fn count_job(&self) -> Option<CountJob> {
        let mut queries = Vec::new();
        for dealt in [self.dealt_in_sight(), self.table().dealt()] {
            queries.extend(self.means_query(dealt));
            queries.extend(self.helpers_query(dealt));
        }
        queries.extend(self.rarities_query());
        let course = self.course().rev().filter(|_| !self.is_over());
        queries.extend(course.filter_map(|dealt| self.means_query(dealt)));
        queries.retain(|query| !self.odds.answers.contains_key(query));
        let query = queries.into_iter().next()?;
        let basis = self.odds.basis.clone();
        Some(CountJob { basis, query })
    }

    /// Each row's, once so many cards are out. There are none until they have been counted.
    pub fn means(&self, dealt: usize) -> &[Mean] {
        match self.answer(self.means_query(dealt)) {
            Some(Ok(Answer::Means(means))) => means,
            _ => &[],
        }
    }

    /// Why a question has no odds just now, unless they are only being counted.
    pub fn lack_of_odds(&self) -> Option<Message> {
        let query = self.means_query(self.dealt_in_sight());
        match self.odds.basis.watch.as_ref()? {
            Err(error) => Some(message!(QuestionWaits, error = error.clone())),
            Ok(_) if !self.odds.is_fair() => Some(message!(BiasedHasNoOdds)),
            Ok(_) if query.is_none() => Some(message!(SharesComeLater)),
            Ok(_) => self.answer(query)?.as_ref().err().cloned(),
        }
    }

    /// How many cards will be out when the followed odds next get one, once so many are.
    pub(super) fn next_turn(&self, dealt: usize) -> Option<usize> {
        let watch = self.odds.watch().filter(|_| self.has_odds(dealt))?;
        let route = &self.odds.basis.route;
        let sections = &watch.rows[self.followed()].sections;
        (dealt..route.len()).find(|&turn| sections.contains(&route[turn]))
    }

    pub fn helpers(&self) -> Option<Helpers<'_>> {
        let dealt = self.dealt_in_sight();
        let now = self.means(dealt).get(self.followed())?;
        let Ok(Answer::MeansAfter(among)) = self.answer(self.helpers_query(dealt))? else {
            return None;
        };
        let helps = |(_, after): &&(Card, Mean)| after.is_above(now);
        let cards = among.iter().filter(helps).collect();
        let to = self.odds.basis.route[self.next_turn(dealt)?];
        Some(Helpers { cards, among, to })
    }

    /// Whether the deal ends on how rare its hands are. Columns are nobody's hands.
    pub fn ends_on_rarities(&self) -> bool {
        let setup = &self.odds.basis.setup;
        let has_hands = setup.game().layout() != Layout::Columns && !has_pot(setup);
        has_hands && self.detail == Detail::All && self.odds.is_fair()
    }

    pub fn rarities(&self) -> &[Rarity] {
        match self.answer(self.rarities_query().filter(|_| self.is_over())) {
            Some(Ok(Answer::Rarities(rarities))) => rarities,
            _ => &[],
        }
    }

    fn has_odds(&self, dealt: usize) -> bool {
        self.odds.watch().is_some() && self.odds.is_fair() && self.odds.span().contains(&dealt)
    }

    fn answer(&self, query: Option<Query>) -> Option<&Result<Answer, Message>> {
        self.odds.answers.get(&query?)
    }

    fn means_query(&self, dealt: usize) -> Option<Query> {
        self.has_odds(dealt).then(|| Query::Means(self.seen(dealt)))
    }

    fn helpers_query(&self, dealt: usize) -> Option<Query> {
        let to = self.odds.basis.route[self.next_turn(dealt)?];
        Some(Query::MeansAfter(self.seen(dealt), self.followed(), to))
    }

    fn rarities_query(&self) -> Option<Query> {
        let is_due = self.table().is_finished() && self.ends_on_rarities();
        is_due.then(|| Query::Rarities(self.seen(self.table().dealt())))
    }
}

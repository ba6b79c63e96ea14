//! Which of a record's groups are the deal, where a log has other lists beside it.

use itertools::Itertools;

use super::hints::ReadHints;
use super::recognise::Recogniser;
use super::sample::is_most;
use crate::game::{Game, Hand};
use crate::records::error::RecordError;
use crate::records::judge::{Distance, NEAR_MISS};
use crate::records::raw::{CardGroup, CardToken, RawRecord};
use crate::text::message;

/// Every combination of this many fields is tried, so only the largest ones are.
const MOST_FIELDS: usize = 8;
const MOST_USUAL_FIELDS: usize = 64;
/// The combinations are tried on this many records.
const TRIAL_RECORDS: usize = 3;
/// A known game has at least this many cards in a deal.
const FEWEST_CARDS: usize = 7;

/// The fields that hold the deal.
#[derive(Debug, Clone, Default)]
pub struct FieldChoice {
    /// Those that most records have. All others, such as players' own names, count as one.
    usual: Vec<String>,
    /// `None` is that one.
    chosen: Vec<Option<String>>,
    /// What the user asked for, in place of the above.
    asked: Option<String>,
}

/// So that `p1` and `p2` are one field.
pub fn without_digits(field: &str) -> String {
    field.replace(|c: char| c.is_ascii_digit(), "")
}

pub fn is_within(field: &str, wanted: &str) -> bool {
    let wanted = wanted.trim().trim_start_matches(['$', '.']);
    let wanted = wanted.replace("[]", "");
    let inner = field.match_indices('.').map(|(at, _)| &field[at + 1..]);
    // Words before a log's JSON may have been taken as a key.
    std::iter::once(field)
        .chain(inner)
        .any(|field| field == wanted || field.starts_with(&format!("{wanted}.")))
}

/// Whether its groups are named just as a game's hands. Each is then a hand, however few its cards.
pub fn has_own_hands(record: &RawRecord) -> bool {
    let has_them = |game: &Game| game.hands().iter().map(Hand::name).eq(record.labels());
    Game::all_built_in().iter().any(has_them)
}

impl FieldChoice {
    fn key(&self, group: &CardGroup) -> Option<String> {
        Some(without_digits(&group.field)).filter(|field| self.usual.contains(field))
    }

    /// Drops the record's other groups.
    pub fn apply(&self, record: &mut RawRecord) {
        if self.asked.is_none() && has_own_hands(record) {
            return;
        }
        record.groups.retain(|group| match &self.asked {
            Some(asked) => asked.split(',').any(|one| is_within(&group.field, one)),
            None => self.chosen.contains(&self.key(group)),
        });
    }

    pub fn applied_to(&self, records: &[RawRecord]) -> Vec<RawRecord> {
        let mut records = records.to_vec();
        records.iter_mut().for_each(|record| self.apply(record));
        records
    }

    /// The chosen fields' names, if others were passed over.
    pub fn names_if_choice(&self) -> Option<String> {
        let is_chosen = |field: &String| self.chosen.iter().flatten().contains(field);
        let is_choice = !self.usual.iter().all(is_chosen);
        Some(self.name()).filter(|name| is_choice && !name.is_empty())
    }

    fn name(&self) -> String {
        let mut names = self.chosen.iter().flatten().filter(|name| !name.is_empty());
        names.join(",")
    }

    /// Also returns whether the fields hold a deal that is near a known game's.
    pub fn choose(sample: &[RawRecord], hints: &ReadHints) -> Result<(Self, bool), RecordError> {
        // A log's shorter lines are about something else.
        let largest = sample.iter().map(RawRecord::size).max().unwrap_or(0);
        let mut records = sample.to_vec();
        records.retain(|record| 2 * record.size() >= largest && !record.groups.is_empty());
        let trial = &records[..records.len().min(TRIAL_RECORDS)];
        let all = Self::all_of(&records);
        if let Some(asked) = &hints.field {
            let fields = Self {
                asked: Some(asked.clone()),
                ..Self::default()
            };
            let records = fields.applied_to(sample);
            if records.iter().all(|record| record.size() == 0) {
                let fields = all.name().replace(',', ", ");
                let message = message!(NoSuchField, field = asked, fields);
                return Err(RecordError::unknown_game(message));
            }
            return Ok((fields, true));
        }

        let mut fitting: Vec<(Self, Distance)> = Vec::new();
        for mask in 1..1usize << all.chosen.len() {
            let places = (0..all.chosen.len()).filter(|place| mask >> place & 1 == 1);
            let fields = Self {
                chosen: places.map(|place| all.chosen[place].clone()).collect(),
                ..all.clone()
            };
            let records = fields.applied_to(trial);
            let is_too_short =
                records.iter().any(|record| record.size() < FEWEST_CARDS) && hints.game.is_none();
            if !is_too_short && let Some((_, distance)) = Recogniser::new(&records, hints).nearest()
            {
                fitting.push((fields, distance));
            }
        }
        let least = fitting.iter().map(|&(_, distance)| distance).min();
        let Some(least) = least.filter(|least| least.shape <= NEAR_MISS * trial.len()) else {
            return Ok((all.most_likely(trial), false));
        };
        fitting.retain(|&(_, distance)| distance == least);
        let mut choices: Vec<Self> = fitting.into_iter().map(|(fields, _)| fields).collect();
        // The hands with their bottom are no other choice than the hands without it.
        let is_part_of = |one: &Self, other: &Self| {
            one.chosen.len() < other.chosen.len()
                && one.chosen.iter().all(|key| other.chosen.contains(key))
        };
        let everything = choices.clone();
        choices.retain(|one| !everything.iter().any(|other| is_part_of(one, other)));
        if let [only] = &choices[..] {
            return Ok((only.clone(), true));
        }
        let fields = choices.iter().map(Self::name).join(" or ");
        Err(RecordError::unknown_game(message!(SeveralFields, fields)))
    }

    /// Every field of these records, the largest first.
    fn all_of(records: &[RawRecord]) -> Self {
        let mut fields = Self::default();
        let has = |record: &RawRecord, field: &str| {
            let mut groups = record.groups.iter();
            groups.any(|group| without_digits(&group.field) == field)
        };
        let trial = records.iter().take(TRIAL_RECORDS);
        for group in trial.flat_map(|record| &record.groups) {
            let field = without_digits(&group.field);
            let is_new = !fields.usual.contains(&field) && fields.usual.len() < MOST_USUAL_FIELDS;
            let with_it = records.iter().filter(|record| has(record, &field));
            if is_new && is_most(with_it.count(), records.len()) {
                fields.usual.push(field);
            }
        }
        let mut keys = fields.usual.iter().cloned().map(Some).collect_vec();
        keys.push(None);
        let size = |key: &Option<String>| -> usize {
            let groups = records.iter().flat_map(|record| &record.groups);
            let own = groups.filter(|group| fields.key(group) == *key);
            own.map(|group| group.tokens.len() + 1).sum()
        };
        keys.retain(|key| size(key) > 0);
        keys.sort_by_cached_key(|key| std::cmp::Reverse(size(key)));
        keys.truncate(MOST_FIELDS);
        fields.chosen = keys;
        fields
    }

    /// Where no known game helps: all that has named cards, or else the longest lists of numbers.
    fn most_likely(mut self, records: &[RawRecord]) -> Self {
        let groups = || records.iter().flat_map(|record| &record.groups);
        let has_names = |group: &&CardGroup| group.tokens.iter().any(CardToken::is_card);
        let longest = groups().map(|group| group.tokens.len()).max().unwrap_or(0);
        let is_of_names = groups()
            .filter(has_names)
            .any(|group| 2 * group.tokens.len() >= longest);
        let is_wanted = |group: &&CardGroup| {
            if is_of_names {
                has_names(group) || group.tokens.is_empty()
            } else {
                2 * group.tokens.len() >= longest
            }
        };
        let wanted = groups().filter(is_wanted).map(|group| self.key(group));
        self.chosen = wanted.unique().collect();
        self
    }
}

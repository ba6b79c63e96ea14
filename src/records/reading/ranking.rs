//! Tries the readings of a file's start, and keeps those that score best.

use std::mem;

use itertools::Itertools;

use super::Reading;
use super::arrangement::{Arrangement, Joining};
use super::sample::{SAMPLE_DEALS, Sample, is_most};
use super::score::{BITS_A_BYTE, best_by, most_bits};
use super::selection::Selection;
use super::trial::Trial;
use crate::game::Role;
use crate::records::hints::ReadHints;
use crate::records::lexicon::{CARDS_BY_CHANCE, GroupFinder, Lexicon, learned_lexicons};
use crate::records::raw::{Field, RawRecord, Source};
use crate::records::tokenizer::Cutting;
use crate::text::Message;

pub struct Ranking<'a> {
    pub(super) hints: &'a ReadHints,
    /// Those that had a chance to be the best.
    pub(super) readings: Vec<Reading>,
    /// The line with the most text in cards, whether or not any game is like it.
    pub(super) likeliest: (Lexicon, RawRecord),
    /// Why no names could be learned.
    pub(super) obstacle: Option<Message>,
}

impl<'a> Ranking<'a> {
    pub fn new(hints: &'a ReadHints) -> Self {
        Self {
            hints,
            readings: Vec::new(),
            likeliest: Default::default(),
            obstacle: None,
        }
    }

    pub(super) fn best(&self) -> Option<&Reading> {
        best_by(&self.readings, |reading| reading.score)
    }

    /// That of the best reading, if the file is one list.
    pub fn list_cutting(&self) -> Option<Cutting> {
        let cutting = &self.best()?.cutting;
        matches!(cutting, Cutting::Items(_)).then(|| cutting.clone())
    }

    /// The best of all, if it has this cutting.
    fn best_of(&self, cutting: &Cutting) -> Option<&Reading> {
        self.best().filter(|best| best.cutting == *cutting)
    }

    /// Whether more of the file would show nothing new.
    pub fn is_settled(&self) -> bool {
        self.best()
            .is_some_and(|best| best.deals.len() == SAMPLE_DEALS)
    }

    /// Tries every reading of the records that this cutting gives.
    pub fn add(&mut self, cutting: &Cutting, mut records: Vec<RawRecord>) {
        let take_fields = |record: &mut RawRecord| mem::take(&mut record.fields);
        let fields = records.iter_mut().map(take_fields).collect_vec();
        let words = fields.iter().flatten().flat_map(Field::words);
        let all_bits = BITS_A_BYTE * words.map(|word| word.len() + 1).sum::<usize>() as f64;
        let hints = self.hints;
        let trial = |lexicon: &Lexicon| Trial {
            hints,
            cutting,
            lexicon: lexicon.clone(),
            lines: records.clone(),
        };
        for lexicon in Lexicon::all_for(self.hints, &fields) {
            self.add_lexicon(trial(&lexicon), &fields);
            let is_plain = |best: &Reading| best.is_faultless() && 2.0 * best.score > all_bits;
            if self.best_of(cutting).is_some_and(is_plain) {
                return;
            }
        }
        // The words of known cards would be learned as names too, with any label between them.
        let are_cards_known = self.hints.game.is_some() || self.hints.numbering.is_some();
        if are_cards_known || self.best_of(cutting).is_some_and(Reading::is_convincing) {
            return;
        }
        for learned in learned_lexicons(&fields) {
            match learned {
                Ok(lexicon) => self.add_lexicon(trial(&lexicon), &fields),
                Err(obstacle) => self.obstacle = Some(obstacle),
            }
        }
    }

    fn add_lexicon(&mut self, mut all: Trial, fields: &[Vec<Field>]) {
        let lexicon = &all.lexicon;
        let mut finder = GroupFinder::new(lexicon.clone(), self.hints.game.as_ref());
        for (line, fields) in all.lines.iter_mut().zip(fields) {
            finder.fill(fields, line);
        }
        let with_cards = all.lines.iter().filter(|line| line.card_bytes() > 0);
        let first_lines = with_cards.take(SAMPLE_DEALS).cloned().collect_vec();
        let Some(sample) = Sample::of(&first_lines, lexicon, self.hints) else {
            return;
        };
        if sample.typical.card_bytes() > self.likeliest.1.card_bytes() {
            self.likeliest = (lexicon.clone(), sample.typical.clone());
        }
        for selection in Selection::candidates(&all.lines, self.hints.field.clone()) {
            let mut trial = all.clone();
            for line in &mut trial.lines {
                selection.apply(line);
            }
            let least = self.best().map_or(0.0, |best| best.score.max(0.0));
            if most_bits(&trial.lines) > least {
                let single = Arrangement::of(selection, &trial.lines);
                self.add_trial(&trial, single);
            }
        }
    }

    /// The file's own layout comes before soundness: where it shows deals, nothing else is tried.
    fn add_trial(&mut self, trial: &Trial, single: Arrangement) {
        let lists = trial.lines.iter().filter(|line| !line.groups.is_empty());
        let is_hand = |line: &&RawRecord| line.groups.len() == 1 && line.source == Source::Text;
        let are_hands = is_most(lists.clone().filter(is_hand).count(), lists.count());
        let may_join = are_hands && !matches!(trial.cutting, Cutting::Items(_));
        let has_titles = trial.lines.iter().any(RawRecord::has_labels);
        let joined = |joining| may_join.then(|| trial.read(single.joined(joining)))?;
        let by_titles = has_titles.then_some(Joining::Titles).and_then(joined);
        let laid_out = [by_titles, joined(Joining::Blocks)];
        if laid_out.iter().flatten().any(Reading::is_laid_out) {
            return self.readings.extend(laid_out.into_iter().flatten());
        }
        let by_line = trial.read(single.clone());
        let are_deals = by_line.as_ref().is_some_and(Reading::is_convincing);
        let mut others = Vec::new();
        let mut hands = trial.lines.iter().flat_map(|line| &line.groups);
        let has_seats = hands.any(|hand| hand.owner == Some(Role::Player) && hand.tokens.len() > 1);
        if may_join && !are_deals && !has_seats {
            others = single.guesses(&trial.lines, &trial.lexicon, self.hints.game.as_ref());
        }
        if trial.lexicon.reads_numbers() && !by_line.as_ref().is_some_and(Reading::is_faultless) {
            others.extend(single.with_margins());
        }
        let others = others.into_iter().map(|other| trial.read(other));
        let all = [by_line].into_iter().chain(laid_out).chain(others);
        self.readings.extend(all.flatten());
    }
}

impl Reading {
    /// Whether its deals are titled seats, or several blocks of as many hands. Other titles, such as
    /// people's names, part deals only if those are sound.
    fn is_laid_out(&self) -> bool {
        let hands = &self.typical.groups;
        let are_seats = hands.iter().any(|hand| hand.owner == Some(Role::Player));
        let is_titled = self.arrangement.joining == Joining::Titles;
        let are_blocks = self.deals.len() > 1 && (!is_titled || self.sound == self.deals.len());
        let is_alike = |deal: &&RawRecord| deal.groups.len() == hands.len();
        let alike = self.deals.iter().filter(is_alike).count();
        hands.len() > 1 && (are_seats || are_blocks) && is_most(alike, self.deals.len())
    }

    /// Whether all its deals are sound ones of a known game.
    fn is_faultless(&self) -> bool {
        !self.shape.is_learned && self.sound == self.deals.len()
    }

    /// Whether most of its deals are whole and sound, and too long to be so by chance.
    fn is_convincing(&self) -> bool {
        let is_whole = self.shape.seen.is_none() && self.typical.size() >= CARDS_BY_CHANCE;
        is_whole && is_most(self.sound, self.deals.len())
    }
}

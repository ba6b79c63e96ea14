//! What stands in the pool's place once the deal is over: the check, and what is left to do.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{TableScreen, odds_pane, showdown};
use crate::cards::{Card, CardCounts};
use crate::dealing::{Method, Options, Outcome, Table};
use crate::i18n::{Language, say};
use crate::text::{Text, whole_words, width};
use crate::tui::context::{Context, Detail};
use crate::tui::palette::Palette;
use crate::tui::widgets::geometry::row;
use crate::tui::widgets::sentence::{Sentence, key_cap};

/// The keys that choose who takes the bottom are the digits.
const MOST_TAKER_KEYS: usize = 9;
const NOTE_GAP: u16 = 2;
const RARITY_GAP: &str = "    ";
/// In a narrower window, the hands need the row.
const ROOM_FOR_RAREST: u16 = 72;

pub fn render(context: &mut Context, area: Rect, screen: &TableScreen) {
    let palette = context.palette;
    let table = screen.table();
    context.draw_sentence(sentence(screen, area.width, palette), area);

    let left = table.pool().len() - table.dealt();
    let left = say!(context.language(), PoolLeft, count = left);
    let keys = match screen.hides_seats() {
        true => Text::KeysToReveal,
        false => Text::KeysToKeep,
    };
    let with_keys = format!("{} · {left}", context.language().text(keys));
    let notes = match context.detail {
        Detail::All => vec![with_keys, left],
        _ => vec![left],
    };
    let room = usize::from(area.width.saturating_sub(NOTE_GAP));
    let check_width = check(table, palette).width();
    let fits = |note: &String| check_width + width(note) <= room;
    if context.notice.is_none()
        && let Some(note) = notes.into_iter().find(fits)
    {
        let note = Span::styled(note, palette.quiet);
        context.draw(note.into_right_aligned_line(), row(area, 0));
    }
}

/// It has more than the check only where there is more to say, so that the cards get the rows.
pub fn sentence(screen: &TableScreen, room: u16, palette: &Palette) -> Sentence {
    let table = screen.table();
    let language = palette.language();
    let setup = table.setup();
    let check = check(table, palette);
    let mut sentence = Sentence::of(&check.content, check.style);
    // A sorted hand does not show which card came last.
    if setup.game() != screen.setup.game()
        && let Some(step) = table.steps().last()
    {
        let card = language.card(setup.game().faces(), step.card);
        sentence = sentence.line(&say!(language, LastDrawn, card), palette.strong);
    }
    let verdict = showdown::verdict(screen, palette);
    if let Some(verdict) = &verdict {
        sentence = sentence.line(verdict, palette.strong);
    }
    let is_answered = verdict.is_some() && screen.odds.are_of_pot();
    if let Some(odds) = odds_pane::line(screen, room, palette).filter(|_| !is_answered) {
        sentence = sentence.line_of_spans(odds);
    } else if screen.ends_on_rarities() && room >= ROOM_FOR_RAREST {
        sentence = sentence.line(&rarest(screen, room, language), palette.text);
    }
    let warnings = warnings(setup.options(), language);
    if !warnings.is_empty() {
        sentence = sentence.line(&warnings.join("  "), palette.bad);
    }
    if let Some(bottom) = setup.game().bottom()
        && screen.has_bottom()
        && setup.landlord().is_none()
    {
        let players = setup.game().players().count().min(MOST_TAKER_KEYS);
        let keys: Vec<String> = (1..=players).map(|player| player.to_string()).collect();
        let pile = language.name(setup.game().hands()[bottom].name());
        let value = |slot: &str| match slot {
            "players" => key_cap(&keys.join(" "), palette),
            "bottom" => Span::raw(pile.to_lowercase()),
            _ => Span::raw(language.taker(setup.game())),
        };
        let prompt = language.text(Text::NextLandlord);
        sentence = sentence
            .new_line()
            .then_filled(prompt, palette.strong, value);
    } else if table.is_altered() {
        sentence = sentence.line_of_keys(Text::NextAltered, palette);
    } else if setup.has_another_card() {
        sentence = sentence.line_of_keys(Text::NextAnotherCard, palette);
    }
    sentence
}

/// As many hands as fit, from the rarest. Its row stays empty until they are counted.
fn rarest(screen: &TableScreen, room: u16, language: Language) -> String {
    let mut line = String::new();
    for rarity in screen.rarities() {
        let hand = language.hand(screen.setup.game(), rarity.player);
        let told = format!("{hand} · {}", language.rarity(rarity));
        if line.is_empty() {
            line = whole_words(&say!(language, RarestHand, told), room.into());
        } else if width(&line) + width(&told) + RARITY_GAP.len() <= room.into() {
            line = line + RARITY_GAP + &told;
        } else {
            break;
        }
    }
    line
}

/// It trusts nothing but the cards that the hands and the pool hold.
fn check(table: &Table, palette: &Palette) -> Span<'static> {
    let language = palette.language();
    let held: Vec<&Card> = table.received().iter().flatten().collect();
    let undealt = (0..table.pool().len()).filter(|&index| !table.is_dealt(index));
    let rest: Vec<&Card> = undealt.map(|index| &table.pool()[index]).collect();
    let found = CardCounts::of(held.iter().chain(&rest).copied());
    let deck = CardCounts::of(table.setup().deck());
    let doubled = found.beyond(&deck);
    let missing = deck.beyond(&found);
    if doubled + missing > 0 {
        let failed = say!(language, CheckFailed, doubled, missing);
        return Span::styled(failed, palette.bad);
    }

    let steps = table.steps().iter();
    let picks = steps.clone().filter(|step| step.choices.is_some()).count();
    let picks = match steps.filter(|step| step.outcome == Outcome::Wasted).count() {
        0 => say!(language, Picks, picks),
        wasted => say!(language, PicksSoFar, picks, wasted),
    };
    let passed = if rest.is_empty() {
        say!(language, CheckAll, count = held.len(), picks)
    } else {
        say!(language, CheckSome, count = held.len(), picks)
    };
    Span::styled(passed, palette.good)
}

/// Why these deals are not for real play, if they are not.
fn warnings(options: Options, language: Language) -> Vec<String> {
    let mut warnings = Vec::new();
    if !options.method.is_fair() {
        warnings.push(biased(options.method, language));
    }
    if options.generator.replays_c() {
        let generator = options.generator.name();
        warnings.push(say!(language, TagNotForPlay, generator));
    }
    warnings
}

pub fn biased(method: Method, language: Language) -> String {
    let name = language.name(method.name());
    format!("{name} · {}", language.text(Text::TagBiased))
}

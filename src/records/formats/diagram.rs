//! Deals that are drawn over several lines: hands at the compass, and hands in columns.

use itertools::Itertools;

use crate::cards::Suit;
use crate::dealing::{BoardName, DealNumber};
use crate::game::{MAX_CARDS, Seat, Vulnerability};

use crate::records::input::Lines;
use crate::records::judge::seats;
use crate::records::raw::{Field, FieldKind, Gap, NextRecord, RawRecord, Source, words};

const SIDE_BY_SIDE: [Seat; 2] = [Seat::West, Seat::East];
const POINTS: [&str; 3] = ["HCP", "点", "點"];
/// A title and four suits, three times over.
const COMPASS_LINES: usize = 15;
/// The board's number, dealer and vulnerability stand in the corner beside North, a line each.
const CORNER_LINES: usize = 3;
/// The Chinese characters, which take two cells, start here.
const FIRST_WIDE: char = '\u{2e80}';

/// Reads the diagram that starts on the present line, if one does.
pub fn read_diagram(lines: &mut Lines) -> NextRecord {
    if is_west_and_east(lines.line()) {
        return read_west_and_east(lines);
    }
    if !seats_in(lines.line()).is_empty() {
        return read_compass(lines);
    }
    if !lines.line().contains("  ") {
        return Ok(None);
    }
    let first_line = lines.line().to_owned();
    let titles = texts_in(&first_line);
    // A stock may stand after the columns.
    let columns = &titles[..titles.len() - usize::from(titles.len() > 2)];
    let is_column =
        |(_, title): &(usize, &str)| seats::is_column(title) || ordinal(title).is_some();
    if columns.len() < 2 || !columns.iter().all(is_column) {
        return Ok(None);
    }
    read_columns(lines, &titles)
}

/// The number in a title such as `第 7 列`. Its words are not compared: a file of columns has so
/// few that they may have been read in the wrong encoding.
pub fn ordinal(title: &str) -> Option<DealNumber> {
    let (before, number, after) = title.split(' ').collect_tuple()?;
    let are_words = !before.is_ascii() && !after.is_ascii();
    number.parse().ok().filter(|_| are_words)
}

/// The seats whose titles, such as `North  13 HCP`, stand on this line.
fn seats_in(line: &str) -> Vec<Seat> {
    // A hand that is typed on one line may have its points beside it too.
    if !POINTS.iter().any(|unit| line.contains(unit)) || line.contains(['♠', '♥', '♦', '♣'])
    {
        return Vec::new();
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let titles = words.windows(3).filter(|title| POINTS.contains(&title[2]));
    titles.flat_map(|title| Seat::from_text(title[0])).collect()
}

fn read_compass(lines: &mut Lines) -> NextRecord {
    let mut record = RawRecord::new(Source::Format, lines.number());
    let mut hands = Seat::ALL.map(|seat| Field::empty_hand(seat.name()));
    let mut seats = Vec::new();
    let mut shown: Vec<Seat> = Vec::new();
    // Where North is not shown, the corner's lines have gone by above.
    let has_north = seats_in(lines.line()) == [Seat::North];
    let first_row = if has_north { 0 } else { CORNER_LINES };
    for row in first_row..COMPASS_LINES {
        if row > first_row && (!lines.advance()? || lines.line().trim().is_empty()) {
            break;
        }
        let line = lines.line();
        let corner = line.split("  ").next().unwrap_or_default();
        let value = corner.rsplit([':', '：']).next().unwrap_or_default().trim();
        match row {
            0 => record.name = corner.split(' ').nth(1).map(BoardName::from_text),
            1 => record.marks.dealer = Seat::from_text(value),
            2 => record.marks.vulnerable = Vulnerability::from_text(value),
            _ => {}
        }
        let titles = seats_in(line);
        if !titles.is_empty() {
            shown.extend(&titles);
            seats = titles;
            continue;
        }
        let mut owners = seats.iter();
        let mut open = None;
        let start = if row < CORNER_LINES { corner.len() } else { 0 };
        for word in line[start..].split_whitespace().take(MAX_CARDS) {
            if let Some(suit) = words::suit(word) {
                open = owners.next().map(|&seat| (seat, suit));
            } else if let Some((seat, suit)) = open.filter(|_| word != "-") {
                hands[seat as usize].add(Gap::Comma, &format!("{word}{}", suit.letter()));
            }
        }
    }
    let shown = Seat::ALL.into_iter().filter(|seat| shown.contains(seat));
    record.fields = shown.map(|seat| hands[seat as usize].clone()).collect();
    // The diagram always shows the marks, so those that go with the number count as not stated.
    let first = BoardName::Number(DealNumber::FIRST);
    let usual = record.name.as_ref().unwrap_or(&first).usual_marks();
    let marks = &mut record.marks;
    marks.dealer.take_if(|seat| Some(*seat) == usual.dealer);
    let is_usual = |who: &mut _| Some(*who) == usual.vulnerable;
    marks.vulnerable.take_if(is_usual);
    Ok(Some(record))
}

/// The middle of a compass as a teacher types it, where West and East share their lines.
fn is_west_and_east(line: &str) -> bool {
    let seats = line.split_whitespace().map(Seat::from_text);
    seats.eq(SIDE_BY_SIDE.map(Some))
}

/// Reads from the titles on. Under them stands a line a suit, unless they are an auction's.
fn read_west_and_east(lines: &mut Lines) -> NextRecord {
    let mut record = RawRecord::new(Source::Text, lines.number());
    record.fields = SIDE_BY_SIDE
        .map(|seat| Field::empty_hand(seat.name()))
        .into();
    for symbol in Suit::ALL.map(Suit::symbol) {
        if !lines.advance()? {
            break;
        }
        let Some((_, west, east)) = lines.line().split(symbol).collect_tuple() else {
            lines.hold();
            break;
        };
        for (hand, ranks) in record.fields.iter_mut().zip([west, east]) {
            hand.kind = FieldKind::Text;
            hand.add(Gap::Space, &format!("{symbol} {ranks}"));
        }
    }
    Ok(Some(record))
}

/// The texts that two spaces part, each with the screen column that it starts in.
fn texts_in(line: &str) -> Vec<(usize, &str)> {
    let width_of = |c: char| if c >= FIRST_WIDE { 2 } else { 1 };
    let mut texts = Vec::new();
    let mut column = 0;
    for part in line.split("  ").take(MAX_CARDS) {
        let text = part.trim_start();
        if !text.trim_end().is_empty() {
            texts.push((column + part.len() - text.len(), text.trim_end()));
        }
        column += part.chars().map(width_of).sum::<usize>() + 2;
    }
    texts
}

fn read_columns(lines: &mut Lines, titles: &[(usize, &str)]) -> NextRecord {
    let mut record = RawRecord::of_hands(titles.iter().map(|(_, title)| Field::empty_hand(title)));
    record.line = lines.number();
    for _ in 0..MAX_CARDS {
        if !lines.advance()? || lines.line().trim().is_empty() {
            break;
        }
        for (start, text) in texts_in(lines.line()) {
            let nearest = (0..titles.len()).min_by_key(|&column| titles[column].0.abs_diff(start));
            record.fields[nearest.unwrap_or(0)].add(Gap::Comma, text);
        }
    }
    Ok(Some(record))
}

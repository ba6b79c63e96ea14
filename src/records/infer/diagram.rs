//! Deals that are drawn over several lines: hands at the compass, and hands in columns.

use crate::cards::Card;
use crate::dealing::{Board, BoardName};
use crate::game::{MAX_CARDS, Seat, Vulnerability};
use crate::records::input::{Lines, ReadError};
use crate::records::judge::seats;
use crate::records::raw::{CardGroup, CardToken, Record, words};

const POINTS: [&str; 3] = ["HCP", "点", "點"];
/// A title and four suits, three times over.
const COMPASS_LINES: usize = 15;

/// Reads the diagram that starts on the present line, if one does.
pub fn read(lines: &mut Lines, record: &mut Record) -> Result<bool, ReadError> {
    if seats_in(lines.line()) == [Seat::North] {
        read_compass(lines, record)?;
        return Ok(true);
    }
    let titles = cells(lines.line());
    if titles.len() < 2
        || !titles.iter().all(|(_, title)| seats::is_column(title)) && !starts_with_columns(&titles)
    {
        return Ok(false);
    }
    let titles: Vec<(usize, String)> = titles
        .into_iter()
        .map(|(start, title)| (start, title.to_owned()))
        .collect();
    read_columns(lines, &titles, record)?;
    Ok(true)
}

/// A stock may stand after the columns.
fn starts_with_columns(titles: &[(usize, &str)]) -> bool {
    titles.len() > 2
        && titles[..titles.len() - 1]
            .iter()
            .all(|(_, title)| seats::is_column(title))
}

/// The seats whose titles, such as `North  13 HCP`, stand on this line.
fn seats_in(line: &str) -> Vec<Seat> {
    if !POINTS.iter().any(|unit| line.contains(unit)) {
        return Vec::new();
    }
    let words: Vec<&str> = line.split_whitespace().collect();
    let titles = words.windows(3).filter(|title| POINTS.contains(&title[2]));
    titles
        .filter_map(|title| Seat::from_text(title[0]))
        .collect()
}

fn read_compass(lines: &mut Lines, record: &mut Record) -> Result<(), ReadError> {
    let mut hands = Seat::ALL.map(|seat| CardGroup {
        label: seat.name().to_owned(),
        ..CardGroup::default()
    });
    let mut seats = Vec::new();
    for row in 0..COMPASS_LINES {
        if row > 0 && (!lines.advance()? || lines.line().trim().is_empty()) {
            break;
        }
        let line = lines.line();
        // The board's number, dealer and vulnerability stand in the corner beside North.
        let corner = line.split("  ").next().unwrap_or_default();
        let value = corner.rsplit([':', '：']).next().unwrap_or_default().trim();
        match row {
            0 => record.name = corner.split(' ').nth(1).map(BoardName::from_text),
            1 => record.dealer = Seat::from_text(value),
            2 => record.vulnerable = Vulnerability::from_text(value),
            _ => {}
        }
        let titles = seats_in(line);
        if !titles.is_empty() {
            seats = titles;
            continue;
        }
        let mut owners = seats.iter();
        let mut open = None;
        let start = if row < 3 { corner.len() } else { 0 };
        for word in line[start..].split_whitespace().take(MAX_CARDS) {
            if let Some(suit) = words::suit(word) {
                open = owners.next().map(|&seat| (seat, suit));
            } else if let Some((seat, suit)) = open.filter(|_| word != "-") {
                let card = words::rank(word).map(|rank| CardToken::Card(Card::new(rank, suit)));
                hands[seat as usize]
                    .tokens
                    .push(card.unwrap_or_else(|| CardToken::Unknown(word.to_owned())));
            }
        }
    }
    record.groups = hands.into();
    // What the cycle gives anyway is not the file's own word.
    let by_cycle = Board {
        stated_dealer: None,
        stated_vulnerable: None,
        ..record.board()
    };
    record
        .dealer
        .take_if(|&mut dealer| Some(dealer) == by_cycle.dealer());
    record
        .vulnerable
        .take_if(|&mut who| Some(who) == by_cycle.vulnerable());
    Ok(())
}

/// The texts that two spaces part, each with the screen column that it starts in.
fn cells(line: &str) -> Vec<(usize, &str)> {
    let width = |text: &str| {
        text.chars()
            .map(|c| 1 + usize::from(c >= '\u{2e80}'))
            .sum::<usize>()
    };
    let mut cells = Vec::new();
    let mut column = 0;
    for part in line.split("  ").take(MAX_CARDS) {
        let text = part.trim_start();
        if !text.trim_end().is_empty() {
            cells.push((column + part.len() - text.len(), text.trim_end()));
        }
        column += width(part) + 2;
    }
    cells
}

fn read_columns(
    lines: &mut Lines,
    titles: &[(usize, String)],
    record: &mut Record,
) -> Result<(), ReadError> {
    let group = |(_, title): &(usize, String)| CardGroup {
        label: title.clone(),
        ..CardGroup::default()
    };
    record.groups = titles.iter().map(group).collect();
    for _ in 0..MAX_CARDS {
        if !lines.advance()? || lines.line().trim().is_empty() {
            break;
        }
        for (start, text) in cells(lines.line()) {
            let nearest = (0..titles.len()).min_by_key(|&column| titles[column].0.abs_diff(start));
            let card = words::card(&text.replace(" of ", "")).map(CardToken::Card);
            let token = card.unwrap_or_else(|| CardToken::Unknown(text.to_owned()));
            record.groups[nearest.unwrap_or(0)].tokens.push(token);
        }
    }
    Ok(())
}

use std::io::Read;

use super::parser::Parser;
use super::shape::Hints;
use super::{Given, ReadError, Record, Shape, Skipped};
use crate::game::Game;

/// The game is judged from this many deals, so that a faulty first one does not mislead.
const SAMPLE: usize = 32;

/// Reads deals in any known format, one at a time, in a fixed amount of memory.
pub struct Reader {
    parser: Parser,
    shape: Shape,
    sample: std::vec::IntoIter<Record>,
    record: Record,
}

impl Reader {
    pub fn new(input: Box<dyn Read>, given: &Given) -> Result<Self, ReadError> {
        let games = given
            .game
            .as_ref()
            .map_or(Game::all_built_in(), std::slice::from_ref);
        let mut parser = Parser::new(input, games)?;
        let mut sample = Vec::new();
        let mut record = Record::default();
        while sample.len() < SAMPLE && parser.read(&mut record)? {
            sample.push(record.clone());
        }
        if sample.is_empty() {
            return Err(ReadError::NoDeals);
        }
        let shape = Shape::recognise(
            &sample,
            given,
            &Hints {
                names: parser.names(),
                is_bridge: parser.is_bridge(),
            },
        )?;
        Ok(Self {
            parser,
            shape,
            sample: sample.into_iter(),
            record,
        })
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    pub fn skipped(&self) -> &Skipped {
        &self.parser.skipped
    }

    /// The next deal, judged. The record is lent, so that its memory serves the one after.
    pub fn read(&mut self) -> Result<Option<&mut Record>, ReadError> {
        match self.sample.next() {
            Some(record) => self.record = record,
            None if self.parser.read(&mut self.record)? => {}
            None => return Ok(None),
        }
        self.shape.judge(&mut self.record);
        Ok(Some(&mut self.record))
    }
}

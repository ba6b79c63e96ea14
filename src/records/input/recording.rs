//! Reads the start of an input, and then all of it again.

use std::cell::RefCell;
use std::io::{self, Cursor, Read};
use std::rc::Rc;

/// Keeps what is read through it, or through any of its clones.
#[derive(Clone)]
pub struct Recording {
    input: Rc<RefCell<Box<dyn Read>>>,
    kept: Rc<RefCell<Vec<u8>>>,
}

impl Recording {
    pub fn of(input: Box<dyn Read>) -> Self {
        Self {
            input: Rc::new(RefCell::new(input)),
            kept: Rc::default(),
        }
    }

    /// What has been read so far, and no more.
    pub fn start(&self) -> Box<dyn Read> {
        Box::new(Cursor::new(self.kept.borrow().clone()))
    }

    /// The input from its start. Nothing more is kept.
    pub fn whole(self) -> Box<dyn Read> {
        let rest = self.input.replace(Box::new(io::empty()));
        Box::new(Cursor::new(self.kept.take()).chain(rest))
    }
}

impl Read for Recording {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.borrow_mut().read(buffer)?;
        self.kept.borrow_mut().extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

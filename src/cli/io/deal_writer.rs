//! Deals on their way out: a file's encoder, and where its bytes go.

use std::mem;

use super::failure::Failure;
use super::output::Output;
use crate::records::{ByteForm, FileEncoder};

const BUFFER_BYTES: usize = 1 << 16;

pub struct DealWriter {
    pub file: FileEncoder,
    pub output: Output,
}

impl DealWriter {
    /// Call it after each deal that is added to `file`.
    pub fn flush_if_full(&mut self) -> Result<(), Failure> {
        if self.file.bytes.len() >= BUFFER_BYTES {
            self.flush()?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let bytes = mem::take(&mut self.file.bytes);
        self.write(&bytes)
    }

    /// Deals that were encoded elsewhere. What `file` holds must have been flushed.
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        // A terminal would garble Latin-1, and a Windows console refuses it.
        if self.file.format.bytes == ByteForm::Latin1 && self.output.is_terminal() {
            let text = encoding_rs::mem::decode_latin1(bytes);
            return self.output.write(text.as_bytes());
        }
        self.output.write(bytes)
    }

    /// Writes the end of the file. Whether that is whole, the caller says when it finishes the output.
    pub fn end(mut self) -> Result<Output, Failure> {
        self.file.finish();
        self.flush()?;
        Ok(self.output)
    }
}

//! Reading and writing files of deals, and what goes wrong.

use std::io::{self, Cursor, Read};
use std::panic::{RefUnwindSafe, UnwindSafe};

use card_table::RecordErrorKind::{
    DoesNotFit, ImpossibleDeal, Io, PartialDeal, UnknownGame, UnreadableDeal, UnreadableFile,
};
use card_table::*;

use crate::strategies::setup;

const SOUND: &str = "N:Q72.AKQ.984.Q963 KJ98.J64.AT7.A87 A54.T972.KJ3.K54 T63.853.Q652.JT2";

fn open(bytes: impl Into<Vec<u8>>) -> Result<RecordReader, RecordError> {
    RecordReader::new(Cursor::new(bytes.into()), None)
}

fn write(format: RecordFormat, boards: &[u64]) -> Result<Vec<u8>, RecordError> {
    let setup = setup("bridge", |_| {});
    let mut dealer = Dealer::new(&setup);
    let mut writer = RecordWriter::new(Vec::new(), format, setup.game())?;
    for &board in boards {
        let number = DealNumber::new(board).unwrap();
        writer.write(number, dealer.deal(number))?;
    }
    writer.finish()
}

#[test]
fn a_faulty_deal_tells_its_kind_and_line_and_reading_goes_on() {
    let doubled = SOUND.replace("Q72", "Q77");
    let partial = SOUND.replace("T63.853.Q652.JT2", "-");
    let lines = [SOUND, &doubled, &partial, &SOUND[2..], SOUND];
    let outcome = |read: Result<DealRecord, RecordError>| {
        read.err().map(|error| (error.kind(), error.line()))
    };
    let outcomes: Vec<_> = open(lines.join("\n")).unwrap().map(outcome).collect();
    let expected = [
        None,
        Some((ImpossibleDeal, Some(2))),
        Some((PartialDeal, Some(3))),
        Some((UnreadableDeal, Some(4))),
        None,
    ];
    assert_eq!(outcomes, expected);
}

#[test]
fn a_file_that_cannot_be_read_tells_why() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let error = RecordReader::new(Broken, None).unwrap_err();
    assert_eq!((error.kind(), error.line()), (Io, None));
    assert!(std::error::Error::source(&error).unwrap().is::<io::Error>());

    assert_eq!(open("no cards here").unwrap_err().kind(), UnreadableFile);
    let error = open("a title\n\0\x01\x02\x03\x04").unwrap_err();
    assert_eq!((error.kind(), error.line()), (UnreadableFile, Some(2)));

    let holdem = Game::built_in("holdem").unwrap();
    let lines = Cursor::new(write(RecordFormat::Line, &[1, 2]).unwrap());
    let error = RecordReader::new(lines, Some(&holdem)).unwrap_err();
    assert_eq!((error.kind(), error.line()), (UnknownGame, Some(1)));
}

#[test]
fn a_file_that_is_cut_off_ends_in_one_error() {
    let mut bytes = write(RecordFormat::Bri, &Vec::from_iter(1..=80)).unwrap();
    bytes.truncate(bytes.len() - 60);
    let mut read: Vec<_> = open(bytes).unwrap().collect();
    assert_eq!(read.pop().unwrap().unwrap_err().kind(), UnreadableFile);
    assert_eq!(read.into_iter().map(Result::unwrap).count(), 79);
}

#[test]
fn dup_and_dlm_are_written_with_their_boards() {
    let records = |format| -> Vec<DealRecord> {
        let reader = open(write(format, &[7, 8, 9]).unwrap()).unwrap();
        reader.map(Result::unwrap).collect()
    };
    for format in [RecordFormat::Dup, RecordFormat::Dlm] {
        assert_eq!(records(format), records(RecordFormat::Pbn));
        for boards in [[7, 9], [99, 100]] {
            assert_eq!(write(format, &boards).unwrap_err().kind(), DoesNotFit);
        }
    }
}

#[test]
fn a_writer_refuses_what_its_format_cannot_hold() {
    let doudizhu = Game::built_in("doudizhu").unwrap();
    let error = RecordWriter::new(Vec::new(), RecordFormat::Pbn, &doudizhu).unwrap_err();
    assert_eq!(error.kind(), DoesNotFit);

    let mut writer = RecordWriter::new(Vec::new(), RecordFormat::Lin, &Game::default()).unwrap();
    let error = writer.write(DealNumber::FIRST, &"AS | KS".parse().unwrap());
    assert_eq!(error.unwrap_err().kind(), DoesNotFit);
    assert_eq!(writer.finish().unwrap(), b"");

    let full = RecordWriter::new(&mut [0u8; 0][..], RecordFormat::Csv, &doudizhu).map(drop);
    assert_eq!(full.unwrap_err().kind(), Io);
}

#[test]
fn the_writer_and_the_error_can_go_to_another_thread() {
    fn is_shared<T: Send + Sync>() {}
    fn survives_a_panic<T: UnwindSafe + RefUnwindSafe>() {}
    is_shared::<RecordError>();
    is_shared::<RecordWriter<Vec<u8>>>();
    survives_a_panic::<RecordWriter<Vec<u8>>>();
}

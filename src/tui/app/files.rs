//! Using the deal without quitting: saving it, copying its command, and opening a file.

use std::path::Path;

use super::{App, Flow};
use crate::dealing::{Board, Deal, Sort};
use crate::game::Layout;
use crate::records::{
    FileContents, FileEncoder, Losses, Origin, Provenance, Status, TEXT, Writing, asks_for_text,
    format_of_file,
};
use crate::render::{Replay, Spelling, SuitStyle, format_encoder};
use crate::run::Question;
use crate::text::{Message, Text, message, printable};
use crate::tui::IS_PAGE;
use crate::tui::action::Topic;
use crate::tui::dialogs::{Choice, Dialog, Form, Picker, TextField};
use crate::tui::host::{Contents, Existing, NotSaved, Opened};
use crate::tui::screens::boards::{Boards, BoardsScreen};

impl App {
    /// What brings the table's deal back, as it was before any index was chosen.
    pub fn replay(&self) -> Replay {
        let table = self.table.table();
        let sources = &self.launch.sources;
        let setup = match self.drawn {
            // A larger hand would be another draw from the count.
            Some(_) => self.setup(),
            None => table.setup(),
        };
        let mut replay = Replay::of(setup, self.number(), &sources.game);
        if let Some(drawn) = &self.drawn {
            let typed = drawn.text.as_deref();
            let condition = typed.or(sources.condition.as_deref());
            let script = sources.script.as_deref().filter(|_| typed.is_none());
            replay.add_direct(condition, script);
        }
        if self.table.hides_seats() {
            replay.add("seats", [self.table.shown.numbers()]);
        }
        // A pot is watched unasked.
        if let Some(Question::Figure(figure)) = &self.table.odds.question {
            replay.add("watch", [&figure.name]);
        }
        replay
    }

    /// `None` once indices have been chosen.
    pub(super) fn command(&self) -> Option<String> {
        (!self.table.table().is_altered()).then(|| self.replay().command(self.display))
    }

    pub(super) fn copy_command(&mut self) -> Flow {
        let Some(command) = self.command() else {
            self.tell(message!(ReplayAltered));
            return Flow::Continue;
        };
        self.tell(if IS_PAGE && self.replay().names_a_file {
            message!(CopiedLinkWithoutFile)
        } else if IS_PAGE {
            message!(CopiedLink)
        } else if self.hides_seats() {
            message!(CopiedUnseen)
        } else {
            // Not every terminal lets a program copy, so the command is shown too.
            message!(Copied, command)
        });
        Flow::Copy(command)
    }

    /// It does not name the seed, which is a secret in real play.
    pub(super) fn usual_file_name(&self) -> String {
        let name = match &self.boards {
            Some(boards) => boards.record().board.name.clone(),
            None => self.table.board().name,
        };
        let number = name.number().unwrap_or(1);
        match self.game().layout() {
            Layout::Compass => format!("board-{number}.pbn"),
            _ => format!("deal-{number}.txt"),
        }
    }

    /// Saves the deal, or opens what the user must answer first.
    pub(super) fn save(&mut self, name: String, existing: Existing) {
        match self.write_whole_deal(&name, existing) {
            Ok(told) => self.tell(told),
            Err(NotSaved::Exists) => {
                let choices = vec![Choice::OtherName(name.clone()), Choice::Replace(name)];
                let question = Picker::new(Text::TitleFileExists, choices, Vec::new());
                self.dialog = Some(Dialog::Picker(question));
            }
            Err(NotSaved::Failed(reason)) => self.ask_for_name(Topic::Save, name, Some(reason)),
        }
    }

    /// Opens the box for a file's name. Typing replaces the name on offer, unless it was refused.
    pub(super) fn ask_for_name(&mut self, topic: Topic, name: String, error: Option<Message>) {
        let (title, hint) = match topic {
            Topic::Save => (Text::TitleSave, Text::SaveHint),
            _ => (Text::TitleOpen, Text::AboutFile),
        };
        let field = match error {
            Some(_) => TextField::filled(Text::FieldFile, name),
            None => TextField::offering(Text::FieldFile, name),
        };
        let hint = self.display.language.text(hint).to_owned();
        let mut form = Form::new(topic, title, vec![field.with_hint(hint)]);
        form.error = error.map(|error| printable(&self.display.language.message(&error)));
        self.dialog = Some(Dialog::Form(form));
    }

    /// Returns what there is to tell of it.
    fn write(
        &self,
        name: &str,
        existing: Existing,
        contents: FileContents,
        board: &Board,
        deal: &Deal,
    ) -> Result<Message, NotSaved> {
        let path = Path::new(name);
        let format = format_of_file(path).or(asks_for_text(path).then_some(&TEXT));
        let format = format.ok_or_else(|| message!(SaveExtension, name))?;
        let spelling = Spelling::plain(self.display, SuitStyle::default());
        let encoder = format_encoder(format, &contents, spelling, self.shown())?;
        let mut file = FileEncoder::new(format, encoder);
        let mut losses = Losses::default();
        losses.add(board, &file);
        losses.add_occasion(&contents.provenance.occasion, &file);
        file.add(board, deal)?;
        file.finish();
        (self.launch.host.save)(name, &file.bytes, existing)?;

        let name = printable(name);
        let saved = match format.writing {
            _ if !self.hides_seats() => message!(Saved, name),
            Writing::Record(_) => message!(SavedWithHidden, name),
            _ => message!(SavedWithoutHidden, name),
        };
        Ok(match losses == Losses::default() {
            true => saved,
            false => message!(SavedWithLosses, saved, format = format.name),
        })
    }

    /// All of it, however far it has been shown.
    fn write_whole_deal(&self, name: &str, existing: Existing) -> Result<Message, NotSaved> {
        if let Some(screen) = &self.boards {
            let record = screen.record();
            if record.status != Status::Complete {
                return Err(message!(SaveNeedsWholeDeal).into());
            }
            let contents = FileContents {
                game: self.game(),
                cards: screen.boards.shape.deck().len(),
                provenance: &record.provenance,
            };
            return self.write(name, existing, contents, &record.board, &record.deal);
        }
        let mut table = self.table.table().clone();
        while table.step().is_some() {}
        // A sorted record would not say which cards were the flop.
        if self.game().has_order_in_play() {
            let arranged = table.arrange(Sort::Game, self.setup().options().landlord);
            arranged.map_err(Message::from)?;
        }
        let is_the_seeds = !table.is_altered() && self.drawn.is_none();
        let contents = FileContents {
            game: table.setup().game(),
            cards: self.setup().deck().len(),
            provenance: &Provenance {
                origin: is_the_seeds.then(|| Origin::of(self.setup())),
                ..Provenance::default()
            },
        };
        self.write(name, existing, contents, &self.table.board(), &table.deal())
    }

    pub(super) fn browse(&mut self, boards: Boards) {
        let screen = BoardsScreen::new(boards);
        self.fairness.start_on(&screen.boards);
        self.boards = Some(screen);
        self.tab = self.tabs()[0];
    }

    pub fn start_opening(&mut self, name: String) {
        self.dialog = None;
        self.tell(message!(Opening, name = printable(&name)));
        self.opening = Some(name);
    }

    pub(super) fn take_opened(&mut self, name: String, opened: Result<Opened, Message>) {
        if self.opening.take_if(|awaited| *awaited == name).is_none() {
            return;
        }
        self.notice = None;
        let Opened { contents, notes } = match opened {
            Ok(opened) => opened,
            Err(error) => return self.ask_for_name(Topic::File, name, Some(error)),
        };
        match contents {
            Contents::Game(game, source) => {
                self.take(Choice::Game(game));
                self.launch.setup = self.setup().clone();
                self.launch.sources.game = source;
            }
            Contents::Deals(boards) => {
                self.playback_mut().settle();
                self.search = None;
                self.slide = None;
                self.browse(*boards);
            }
        }
        self.tell_notes(&notes);
    }
}

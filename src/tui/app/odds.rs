//! Choosing what the odds are of.

use super::App;
use crate::condition::{example_condition, figures_of};
use crate::dealing::Setup;
use crate::i18n::{is_name_of, say};
use crate::render::figure_named;
use crate::run::{Question, Watch};
use crate::text::{Message, Text};
use crate::tui::action::Topic;
use crate::tui::dialogs::{Form, TextField};
use crate::tui::screens::table::{CodePane, Odds};

/// For a name that the game offers, in any language, or for any condition or figure.
pub fn watch_of(text: &str, setup: &Setup) -> Result<Watch, Message> {
    let question = match is_name_of(text, Question::Pot.name()) {
        true => Question::Pot,
        false => Question::Figure(figure_named(text, setup.game())),
    };
    Watch::new(question, setup)
}

impl App {
    /// It starts on what is watched, or else on the game's first figure.
    pub(super) fn question_form(&self) -> Form {
        let language = self.display.language;
        let game = self.setup().game();
        let name_of = |question: &Question| language.name(question.name());
        let mut offers = Vec::from_iter(Question::usual(self.setup()).iter().map(name_of));
        for figure in figures_of(game).iter().filter(|figure| figure.is_amount) {
            offers.push(language.name(&figure.name));
        }
        offers.push(say!(language, WatchNothing));
        let watched = self.table.odds.question.as_ref().map(name_of);
        let text = watched.as_ref().unwrap_or(&offers[0]);
        let hint = say!(language, OrSuchAs, example = example_condition(game));
        let field = TextField::offering(Text::FieldQuestion, text).with_hint(hint);
        let mut form = Form::new(Topic::Question, Text::TitleOdds, vec![field]);
        form.offers = offers;
        form
    }

    pub(super) fn take_question(&mut self, form: &Form) -> Result<(), Message> {
        let setup = self.table.table().setup().clone();
        let text = form.fields[0].value().trim();
        let is_nothing = text.is_empty() || text == self.display.language.text(Text::WatchNothing);
        let watch = (!is_nothing).then(|| watch_of(text, &setup)).transpose();
        let watch = watch.map_err(|error| self.safe_to_show(&error))?;
        if let Some(warning) = watch.as_ref().and_then(|watch| watch.warning.as_ref()) {
            self.tell(self.safe_to_show(warning));
        }
        self.gliding(|app| {
            app.table.odds = Odds::new(&setup, watch.map(|watch| watch.question));
            app.table.code_pane = CodePane::AsRoomAllows;
        });
        Ok(())
    }
}

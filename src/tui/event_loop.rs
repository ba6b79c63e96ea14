//! Waits for a message or the next frame, updates the app, and paints.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use super::app::{App, Flow};
use super::message::Message;
use super::terminal::{Painter, Terminal};
use super::view::render;
use super::worker::Worker;
use crate::cli::{Charset, Failure, Launch};
use crate::i18n::Text;

pub const FRAME: Duration = Duration::from_micros(16_667);
/// How long the first frame waits to learn how wide symbols are. A later answer still counts.
const PATIENCE: Duration = Duration::from_millis(150);

enum Exit {
    Quit,
    Signal(i32),
    Gone,
}

pub fn run(launch: Launch) -> Result<(), Failure> {
    let mut app = App::new(launch);
    let exit = show(&mut app).map_err(|error| {
        Failure::Refused(format!(
            "cannot use this terminal: {error}; 'card-table deal' prints deals without one"
        ))
    })?;
    match exit {
        Exit::Quit => Ok(app.look.print(&app.farewell())?),
        Exit::Signal(signal) => Err(Failure::Signal(signal)),
        Exit::Gone => Ok(()),
    }
}

fn show(app: &mut App) -> io::Result<Exit> {
    let (sender, messages) = mpsc::channel();
    let terminal = Terminal::open(&sender)?;
    let mut waiting = Vec::new();
    if app.look.charset != Charset::Ascii {
        terminal.ask_symbol_width(&sender)?;
        waiting = until_answer(&messages, app);
    }
    let mut worker = Worker::start(sender)?;
    let mut painter = Painter::new();
    let mut size = terminal.size();
    terminal.write(&painter.paint(render(app, size)))?;
    let mut last_frame = Instant::now();
    loop {
        if waiting.is_empty() {
            waiting.extend(if app.is_moving() {
                messages
                    .recv_timeout(FRAME.saturating_sub(last_frame.elapsed()))
                    .ok()
            } else {
                messages.recv().ok()
            });
        }
        let now = Instant::now();
        app.tick(now - std::mem::replace(&mut last_frame, now));

        // All input first, so that a flood of keys costs one frame.
        for message in waiting.drain(..).chain(messages.try_iter()) {
            match message {
                Message::Input(input) => match app.handle(input, painter.shown()) {
                    Flow::Continue => {}
                    Flow::Redraw => painter.forget(),
                    Flow::Suspend => terminal.ask_to_suspend(),
                    Flow::Quit => return Ok(Exit::Quit),
                },
                Message::SymbolWidth(cells) => app.learn_symbol_width(cells),
                Message::Findings(findings) => {
                    worker.is_busy = false;
                    app.fairness.receive(*findings);
                }
                Message::Suspend => terminal.suspend(app.look.language.text(Text::Suspended))?,
                Message::Resumed => {
                    terminal.take()?;
                    painter.forget();
                    (size, last_frame) = (terminal.size(), Instant::now());
                }
                Message::Resized => {
                    painter.forget();
                    size = terminal.size();
                }
                Message::Terminate(signal) => return Ok(Exit::Signal(signal)),
                Message::Gone => return Ok(Exit::Gone),
            }
        }
        worker.offer(app.job());
        terminal.write(&painter.paint(render(app, size)))?;
    }
}

/// Keeps all else that arrives until the terminal has answered, or patience runs out.
fn until_answer(messages: &Receiver<Message>, app: &mut App) -> Vec<Message> {
    let asked = Instant::now();
    let mut kept = Vec::new();
    while let Some(left) = PATIENCE.checked_sub(asked.elapsed())
        && let Ok(message) = messages.recv_timeout(left)
    {
        if let Message::SymbolWidth(cells) = message {
            app.learn_symbol_width(cells);
            break;
        }
        kept.push(message);
    }
    kept
}

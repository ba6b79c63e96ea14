//! Waits for a wakeup or the next frame, updates the app, and draws it.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ratatui::Terminal;
use terminput::Event;

use super::session::{PROBE_ROW, Session, window_size};
use super::wakeup::Wakeup;
use super::{TerminalBackend, worker};
use crate::render::Charset;
use crate::text::Text;
use crate::tui::action::Hotspots;
use crate::tui::app::{App, Flow};
use crate::tui::{Launch, view};

pub const FRAME: Duration = Duration::from_micros(16_667);
/// How long the first frame waits to learn how wide symbols are. A later answer still counts.
const PROBE_PATIENCE: Duration = Duration::from_millis(150);

pub enum Exit {
    /// With the closing words, as the terminal wants them.
    Quit(Vec<u8>),
    Signal(i32),
    TerminalGone,
}

pub fn run(launch: Launch) -> io::Result<Exit> {
    let mut app = App::new(launch);
    let (sender, wakeups) = mpsc::channel();
    let session = Session::open(&sender, app.display.encoding)?;
    let mut waiting = Vec::new();
    if app.display.charset != Charset::Ascii {
        session.ask_symbol_width(&sender)?;
        waiting = wait_for_symbol_width(&wakeups, &mut app);
    }
    let jobs = worker::start(sender)?;
    let mut is_worker_busy = false;
    let backend = TerminalBackend::new(session.writer(), app.display.encoding, window_size());
    let mut screen = Terminal::new(backend)?;
    let mut hotspots = Hotspots::default();
    let mut last_frame = Instant::now();
    let mut is_stale = true;
    loop {
        if std::mem::take(&mut is_stale) {
            let size = window_size();
            app.resize(size);
            screen.backend_mut().size = size;
            screen.resize(screen.size()?.into())?;
        }
        screen.draw(|frame| hotspots = view::render(frame, &app))?;

        // Jobs never queue up: a busy worker gets the newest one once it is free.
        if !is_worker_busy && let Some(job) = app.job() {
            is_worker_busy = jobs.send(job).is_ok();
        }
        if waiting.is_empty() && app.is_moving() {
            let rest_of_frame = FRAME.saturating_sub(last_frame.elapsed());
            waiting.extend(wakeups.recv_timeout(rest_of_frame));
        } else if waiting.is_empty() {
            waiting.extend(wakeups.recv());
        }
        let now = Instant::now();
        app.tick(now - last_frame);
        last_frame = now;

        // All input first, so that a flood of keys costs one frame.
        for wakeup in waiting.drain(..).chain(wakeups.try_iter()) {
            match wakeup {
                Wakeup::Resized | Wakeup::Input(Event::Resize { .. }) => is_stale = true,
                Wakeup::Input(event) => match app.handle(event, &hotspots) {
                    Flow::Continue => {}
                    Flow::Copy(text) => session.copy(&text)?,
                    Flow::Redraw => is_stale = true,
                    Flow::Suspend => session.ask_to_suspend(),
                    Flow::Quit => return Ok(Exit::Quit(app.display.bytes(&app.closing_words()))),
                },
                Wakeup::CursorAt(place) if place.y == PROBE_ROW => {
                    app.learn_symbol_width(place.x);
                    is_stale = true;
                }
                // F3 with Shift or Alt sends the same bytes as a cursor in the top row.
                Wakeup::CursorAt(_) => {}
                Wakeup::JobResult(done) => {
                    is_worker_busy = false;
                    app.receive(*done);
                }
                Wakeup::Suspend => {
                    let prompt = app.display.language.text(Text::Suspended);
                    session.suspend(&app.display.bytes(prompt))?;
                }
                Wakeup::Resumed => {
                    session.take()?;
                    is_stale = true;
                    last_frame = Instant::now();
                }
                Wakeup::Terminate(signal) => return Ok(Exit::Signal(signal)),
                Wakeup::Gone => return Ok(Exit::TerminalGone),
            }
        }
    }
}

/// Returns all else that arrives until the terminal has answered, or patience runs out.
fn wait_for_symbol_width(wakeups: &Receiver<Wakeup>, app: &mut App) -> Vec<Wakeup> {
    let asked = Instant::now();
    let mut kept = Vec::new();
    while let Some(left) = PROBE_PATIENCE.checked_sub(asked.elapsed())
        && let Ok(wakeup) = wakeups.recv_timeout(left)
    {
        // Any row counts here, since the window may have only one.
        if let Wakeup::CursorAt(place) = wakeup {
            app.learn_symbol_width(place.x);
            break;
        }
        kept.push(wakeup);
    }
    kept
}

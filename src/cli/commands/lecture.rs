//! `card-table lecture`

use itertools::Itertools;

use super::table::{self, MotionArgs, TableArgs, can_open_terminal};
use crate::cli::args::help;
use crate::cli::io::{Failure, console, refuse};
use crate::render::DisplayOptions;
use crate::text::{Text, half_width};
use crate::tui::Launch;
use crate::tui::lecture::{Slide, chapters};

#[derive(Debug, clap::Args)]
pub struct LectureArgs {
    #[arg(help = help(Text::OptionChapter))]
    chapter: Option<String>,
    #[command(flatten)]
    motion: MotionArgs,
}

impl LectureArgs {
    pub fn launch(&self, display: DisplayOptions) -> Result<Launch, Failure> {
        Ok(Launch {
            slide: Some(self.first_slide()?),
            motion: self.motion.motion(),
            ..TableArgs::default().launch(display)?
        })
    }

    fn first_slide(&self) -> Result<Slide, Failure> {
        let chapter = self.chapter.as_deref().unwrap_or("1");
        let plain: String = chapter.trim().chars().map(half_width).collect();
        Slide::of_chapter(&plain).ok_or_else(|| {
            let names = chapters().iter().map(|chapter| &chapter.name).join(", ");
            refuse!(UnknownChapter, chapter, count = chapters().len(), names)
        })
    }
}

pub fn run(args: &LectureArgs, display: DisplayOptions) -> Result<(), Failure> {
    if can_open_terminal() {
        table::open(args.launch(display)?)?;
    } else {
        console::print(display, &outline(args.first_slide()?, display))?;
    }
    Ok(())
}

/// The words of every slide, from this one's chapter on.
fn outline(first: Slide, display: DisplayOptions) -> String {
    let language = display.language;
    let mut outline = String::new();
    for slide in Slide::all().into_iter().skip_while(|&slide| slide != first) {
        let (place, _) = slide.place_in_chapter();
        if place == 1 {
            let title = language.text(slide.chapter().title);
            outline += &format!("{}. {title}\n", slide.chapter_number());
        }
        outline += &format!("   {}\n", language.text(slide.headline()));
        outline += &format!("      {}\n", language.text(slide.caption()));
    }
    outline
}

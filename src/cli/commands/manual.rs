//! `card-table completions` and `card-table man`

use std::io::{self, Write};

use clap_mangen::Man;

use crate::cli::args::help;
use crate::cli::io::Failure;
use crate::text::Text;

const EXIT_STATUS: &str = ".SH EXIT STATUS\n\
    0: done. 1: a finding, such as an impossible deal or bias. \
    2: could not do it, as with a bad argument, unreadable input or too few deals to judge.\n";

#[derive(Debug, clap::Args)]
pub struct CompletionsArgs {
    #[arg(ignore_case = true, help = help(Text::OptionShell))]
    shell: clap_complete::Shell,
}

pub fn completions(args: &CompletionsArgs, mut program: clap::Command) -> Result<(), Failure> {
    // Into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "card-table", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page, with a section for each command, since no other pages are installed.
pub fn man(program: &clap::Command) -> Result<(), Failure> {
    let mut page = Vec::new();
    let man = Man::new(program.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let name = command.get_name();
        writeln!(page, ".SH \"CARD-TABLE {}\"", name.to_uppercase())?;
        let man = Man::new(command.clone().bin_name(format!("card-table {name}")));
        let mut sections = Vec::new();
        man.render_description_section(&mut sections)?;
        man.render_synopsis_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let subsections = String::from_utf8_lossy(&sections).replace(".SH ", ".SS ");
        page.extend(subsections.bytes());
    }
    let examples = program.get_after_help().unwrap_or_default().to_string();
    let examples = examples.replace("Examples:\n", "").replace('-', "\\-");
    writeln!(page, "{EXIT_STATUS}.SH EXAMPLES\n.nf\n{examples}\n.fi")?;
    Ok(io::stdout().write_all(&page)?)
}

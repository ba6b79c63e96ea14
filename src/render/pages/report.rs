//! An audit's report as a page to keep or to post.

use std::fmt::Write;

use itertools::Itertools;

use super::{escaped, page};
use crate::audit::Histogram;
use crate::i18n::{Language, say};
use crate::render::AuditResult;

const STYLE: &str = include_str!("../../../assets/report.css");

/// A page is read from the top, so here the verdict comes first.
pub fn report_page(result: &AuditResult, language: Language) -> String {
    let mut lines = result.conclusion(language);
    let title = escaped(&lines.pop().unwrap_or_default());
    let mut body = format!("<h1 class=\"{}\">{title}</h1>\n", result.verdict());
    for line in lines.iter().rev() {
        body += &format!("<p>{}</p>\n", escaped(line));
    }
    // A page that is posted must say which game it is of.
    body += &format!("<p>{}</p>\n", escaped(&result.opening[0]));
    for figure in result.charted() {
        body += &chart(figure, language);
    }
    let details = result.details(language).lines().map(escaped).join("\n");
    page(
        &title,
        STYLE,
        &format!("{body}<pre>{details}</pre>\n"),
        language,
    )
}

fn chart(figure: &Histogram, language: Language) -> String {
    let name = escaped(&language.histogram(figure));
    let [seen, fair] = [say!(language, TitleSeen), say!(language, TitleFair)];
    let mut table = format!(
        "<table>\n<caption>{name}</caption>\n<tr><td><th class=\"seen\">{seen}<th class=\"fair\">{fair}<td>\n"
    );
    for row in figure.bars(figure, usize::MAX) {
        let [seen, fair] = row.shares.map(|share| format!("{:.1}%", share * 100.0));
        let [seen_bar, fair_bar] = row.lengths(100);
        let _ = writeln!(
            table,
            "<tr><th>{}<td>{seen}<td>{fair}<td><div class=\"seen\" style=\"width: {seen_bar}%\"></div>\
             <div class=\"fair\" style=\"width: {fair_bar}%\"></div>",
            row.label
        );
    }
    table + "</table>\n"
}

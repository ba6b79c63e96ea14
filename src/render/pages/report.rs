//! An audit's report as a page to keep or to post.

use std::fmt::Write;

use super::{escaped, page};
use crate::audit::Histogram;
use crate::i18n::{Language, say};
use crate::render::{AuditResult, short_percent};

const STYLE: &str = include_str!("../../../assets/report.css");

/// A page is read from the top, so here the verdict comes first.
pub fn report_page(result: &AuditResult, language: Language) -> String {
    let mut lines = result
        .conclusion(language)
        .into_iter()
        .rev()
        .map(|line| escaped(&line));
    let title = lines.next().unwrap_or_default();
    let mut body = format!("<h1 class=\"{}\">{title}</h1>\n", result.verdict());
    body.extend(lines.map(|line| format!("<p>{line}</p>\n")));
    body.extend(
        result
            .charted()
            .into_iter()
            .map(|figure| chart(figure, language)),
    );
    body += "<pre>";
    body.extend(
        result
            .details(language)
            .lines()
            .map(|line| escaped(line) + "\n"),
    );
    page(&title, STYLE, &(body + "</pre>\n"), language)
}

fn chart(figure: &Histogram, language: Language) -> String {
    let name = escaped(&language.name(figure.name));
    let [seen, fair] = [say!(language, TitleSeen), say!(language, TitleFair)];
    let mut table = format!(
        "<table>\n<caption>{name}</caption>\n<tr><td><th class=\"seen\">{seen}<th class=\"fair\">{fair}<td>\n"
    );
    for row in figure.rows_common_in(figure) {
        let shares = [figure.seen(row), row.fair];
        let [seen, fair] = shares.map(short_percent);
        let [seen_bar, fair_bar] = shares.map(|share| 100.0 * share / figure.largest_share());
        let _ = writeln!(
            table,
            "<tr><th>{}<td>{seen}<td>{fair}<td><div class=\"seen\" style=\"width: {seen_bar:.1}%\"></div>\
             <div class=\"fair\" style=\"width: {fair_bar:.1}%\"></div>",
            row.label
        );
    }
    table + "</table>\n"
}

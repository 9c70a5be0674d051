//! A problem as a compiler shows it: its place, its line, and a mark under the fault.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::{Finding, Position, Source, letters::printable, source::LINE_ENDS};
use crate::text::is_control;

/// How many characters are shown to each side of a fault, since one line can be megabytes long.
const CONTEXT: usize = 160;

pub(super) fn excerpt(source: &Source, finding: &Finding) -> String {
    let Finding { message, span, hint, .. } = finding;
    let level = if finding.is_error { Level::ERROR } else { Level::WARNING };
    let report = render(source, level, message, span, finding.extent().start, hint);
    let note = finding
        .note
        .iter()
        .map(|note| render(source, Level::NOTE, note.message, &note.span, note.extent.start, ""));
    [report].into_iter().chain(note).collect::<Vec<_>>().join("\n")
}

fn render(
    source: &Source,
    level: Level,
    message: &str,
    span: &Range<usize>,
    Position { line, column }: Position,
    hint: &str,
) -> String {
    let (shown, marked) = line_round(&source.text, span);
    let snippet =
        Snippet::source(&shown).line_start(line).annotation(AnnotationKind::Primary.span(marked));
    let report = (level.primary_title(message))
        .elements((!source.text.is_empty()).then_some(snippet))
        .elements((!hint.is_empty()).then(|| Level::HELP.message(hint)));
    let report = Renderer::plain().term_width(200).render(&[report]);
    // The renderer would count the column from the part of the line that it was given.
    let (title, body) = report.split_at(report.find('\n').unwrap_or(report.len()));
    let (margin, name) = (line.to_string().len(), printable(&source.name));
    format!("{title}\n{:margin$}--> {name}:{line}:{column}{body}", "")
}

/// What is near the start of `span` on its line, made safe to show, and where `span` is in that.
fn line_round(text: &str, span: &Range<usize>) -> (String, Range<usize>) {
    let is_in_line = |&(_, letter): &(usize, char)| !LINE_ENDS.contains(&letter);
    let before = text[..span.start].char_indices().rev().take(CONTEXT).take_while(is_in_line);
    let start = before.last().map_or(span.start, |(at, _)| at);
    let after = text[span.start..].char_indices().take(CONTEXT).take_while(is_in_line);
    let end = span.start + after.last().map_or(0, |(at, letter)| at + letter.len_utf8());
    let safe = |part: &str| part.replace(|c| c != '\t' && is_control(c), "\u{FFFD}");
    let is_cut = start > 0 && !text[..start].ends_with(LINE_ENDS);
    let mut shown = if is_cut { "..." } else { "" }.to_owned() + &safe(&text[start..span.start]);
    let (fault, fault_end) = (safe(&text[span.start..span.end.min(end)]), span.end.min(end));
    let marked = shown.len()..shown.len() + fault.len();
    shown.extend([fault, safe(&text[fault_end..end])]);
    (shown, marked)
}

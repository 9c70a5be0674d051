//! Errors and warnings, each with its line and column.

use std::{ops::Range, path::Path};

use super::{Source, excerpt::excerpt, letters::printable};
use crate::text::{capitalised, say};

/// Of one file. Past this many it is hardly a level, and a report would only be slow.
pub(super) const MOST_SHOWN: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Problem {
    pub is_error: bool,
    span: Range<usize>,
    message: String,
    hint: String,
    note: Option<(Range<usize>, &'static str)>,
}

impl Problem {
    pub fn error(span: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { is_error: true, span, message: message.into(), hint: hint.into(), note: None }
    }

    pub fn warning(
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self { is_error: false, ..Self::error(span, message, hint) }
    }

    /// Points at a second place too.
    pub fn with_note(self, span: Range<usize>, message: &'static str) -> Self {
        Self { note: Some((span, message)), ..self }
    }

    /// Gives the problem a hint, if it is at `span` and has none.
    pub fn add_hint(&mut self, span: &Range<usize>, hint: &str) {
        if self.span == *span && self.hint.is_empty() {
            hint.clone_into(&mut self.hint);
        }
    }

    pub fn is_within(&self, span: &Range<usize>) -> bool {
        span.contains(&self.span.start)
    }

    fn offsets(&self) -> impl Iterator<Item = usize> {
        let spans = [&self.span].into_iter().chain(self.note.iter().map(|(span, _)| span));
        spans.flat_map(|span| [span.start, span.end])
    }

    fn locate(self, position: impl Fn(usize) -> Position) -> Finding {
        let Self { is_error, span, message, hint, note } = self;
        let (Position { line, column }, end) = (position(span.start), position(span.end));
        let note = note.map(|(span, message)| RelatedPlace {
            message,
            extent: position(span.start)..position(span.end),
            span,
        });
        let (message, hint) = (printable(&message), printable(&hint));
        Finding { is_error, message, hint, span, line, column, end, note }
    }
}

/// Both count from 1. A column is one character, even a tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    pub line: usize,
    pub column: usize,
}

/// One problem with its place worked out, for a program to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub is_error: bool,
    pub message: String,
    pub hint: String,
    /// Byte offsets into the decoded text.
    pub span: Range<usize>,
    /// Where it begins, as a [`Position`] counts.
    pub line: usize,
    pub column: usize,
    /// Just past its last character.
    pub end: Position,
    pub note: Option<RelatedPlace>,
}

/// A second place that bears on a problem, such as the first use of an id.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RelatedPlace {
    pub message: &'static str,
    pub span: Range<usize>,
    pub extent: Range<Position>,
}

impl Finding {
    pub fn extent(&self) -> Range<Position> {
        Position { line: self.line, column: self.column }..self.end
    }
}

/// Everything that is wrong with a file. It displays as a compiler would show it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .reports.join("\n\n"))]
pub struct Problems {
    reports: Vec<String>,
    findings: Vec<Finding>,
}

impl Problems {
    pub(crate) fn new(source: &Source, mut problems: Vec<Problem>) -> Self {
        problems.sort_by_key(|problem| (!problem.is_error, problem.span.start));
        let has_more = problems.len() > MOST_SHOWN;
        problems.truncate(MOST_SHOWN);
        let positions = source.positions(problems.iter().flat_map(Problem::offsets).collect());
        let locate = |problem: Problem| problem.locate(|offset| positions[&offset]);
        let findings: Vec<_> = problems.into_iter().map(locate).collect();
        let mut reports: Vec<_> = findings.iter().map(|finding| excerpt(source, finding)).collect();
        reports.extend(has_more.then(|| format!("and more: the limit is {MOST_SHOWN} a file")));
        Self { reports, findings }
    }

    /// A fault of the whole file, which has no line to show.
    pub(crate) fn of_file(name: &str, message: &str, hint: &str) -> Self {
        Self::new(&Source::of_text(name, String::new()), vec![Problem::error(0..0, message, hint)])
    }

    /// Errors first, and each sort in the order of the file.
    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// What the first says, for a message that has no room for its place.
    pub(crate) fn first(&self) -> &str {
        self.findings.first().map_or("", |finding| &finding.message)
    }

    /// The first of a file's problems, on one line.
    pub(crate) fn first_fault(&self, file: &Path) -> String {
        let (file, all) = (file.file_name().unwrap_or_default().display(), self.findings());
        let Some(first) = all.first() else { return String::new() };
        let more = all.iter().skip(1).filter(|other| other.is_error).count();
        let hint = if first.hint.starts_with("did you") { &first.hint } else { "" };
        let fault = say!(
            "file-fault",
            file = file,
            line = first.line,
            column = first.column,
            message = first.message,
            more = more
        );
        format!("{fault} {}", capitalised(hint)).trim_end().to_owned()
    }

    /// Whether there were more than [`MOST_SHOWN`].
    pub(crate) fn is_cut_short(&self) -> bool {
        self.reports.len() > self.findings.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.reports.is_empty()
    }
}

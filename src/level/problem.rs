//! Errors and warnings, each shown at its line and column.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Source;

/// One more would only bury the first.
const MOST_SHOWN: usize = 50;

/// Finding a column costs the length of the line before it. This bounds the bytes in all.
const MOST_MEASURED: usize = 1 << 20;

/// How many characters of a long line are shown from the fault on.
const CONTEXT: usize = 160;

#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub is_error: bool,
    span: Range<usize>,
    message: String,
    hint: String,
}

impl Problem {
    pub fn error(span: Range<usize>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { is_error: true, span, message: message.into(), hint: hint.into() }
    }

    pub fn warning(
        span: Range<usize>,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Self {
        Self { is_error: false, ..Self::error(span, message, hint) }
    }

    fn locate(&self, source: &Source) -> Finding {
        let (line, extent) = source.line_at(self.span.start);
        let column = source.text[extent.start..self.span.start].chars().count() + 1;
        let Self { is_error, span, message, hint } = self.clone();
        Finding { is_error, message, hint, span, line, column }
    }

    fn render(&self, source: &Source) -> String {
        let (number, line) = source.line_at(self.span.start);
        let fault = self.span.start - line.start;
        // Nothing far to the right of the fault would be shown, and one line can be megabytes long.
        let after = &source.text[self.span.start..line.end];
        let right = after.char_indices().nth(CONTEXT).map_or(after.len(), |(at, _)| at);
        let marked = AnnotationKind::Primary.span(fault..fault + self.span.len().min(right));
        let shown = &source.text[line.start..self.span.start + right];
        let snippet =
            Snippet::source(shown).path(&source.name).line_start(number).annotation(marked);
        let level = if self.is_error { Level::ERROR } else { Level::WARNING };
        render(level.primary_title(&self.message).element(snippet), &self.hint)
    }
}

fn render<'a>(report: Group<'a>, hint: &'a str) -> String {
    let report = report.elements((!hint.is_empty()).then(|| Level::HELP.message(hint)));
    Renderer::plain().term_width(200).render(&[report])
}

/// Everything that is wrong with a file. It displays as a compiler would show it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", .reports.join("\n\n"))]
pub struct Problems {
    reports: Vec<String>,
    findings: Vec<Finding>,
}

/// One problem with its place worked out, for a program to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub is_error: bool,
    pub message: String,
    pub hint: String,
    /// Byte offsets into the decoded text.
    pub span: Range<usize>,
    /// Both from 1. Columns count characters.
    pub line: usize,
    pub column: usize,
}

impl Problems {
    pub(crate) fn new(source: &Source, mut problems: Vec<Problem>) -> Self {
        problems.sort_by_key(|problem| (!problem.is_error, problem.span.start));
        let (mut reports, mut findings, mut measured) = (Vec::new(), Vec::new(), 0);
        for problem in &problems {
            if reports.len() == MOST_SHOWN || measured > MOST_MEASURED {
                reports.push(format!("and more: only the first {} are shown", reports.len()));
                break;
            }
            measured += problem.span.start - source.line_at(problem.span.start).1.start;
            reports.push(problem.render(source));
            findings.push(problem.locate(source));
        }
        Self { reports, findings }
    }

    /// A fault of the whole file, which has no line to show.
    pub(crate) fn of_file(name: &str, message: &str, hint: &str) -> Self {
        let origin = Origin::path(name).line(1).char_column(1);
        let reports = vec![render(Level::ERROR.primary_title(message).element(origin), hint)];
        let source = Source::of_text(name, String::new());
        Self { reports, findings: vec![Problem::error(0..0, message, hint).locate(&source)] }
    }

    /// Errors first, and each sort in the order of the file.
    pub(crate) fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.reports.is_empty()
    }
}

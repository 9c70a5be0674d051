//! One file as the client has it: its ids, its problems, and its positions.

use std::{
    ops::Range,
    path::{Path, PathBuf},
};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::{Value, json};

use crate::level::{self, FileKind, Finding, Neighbours, Source, Symbol};

pub(super) struct Document {
    pub uri: String,
    pub source: Source,
    /// These two are from the last text that was sound RON, since most keystrokes leave it unsound.
    pub kind: FileKind,
    pub symbols: Vec<Symbol>,
    /// Whether that text is this one, so that the symbols' places can be trusted.
    pub is_parsed: bool,
    /// Scenario tests, and other programs' RON, are lists at the top.
    is_ours: bool,
    line_starts: Vec<usize>,
}

pub(super) fn path_of(uri: &str) -> Option<PathBuf> {
    let path = percent_decode_str(uri.strip_prefix("file://")?).decode_utf8().ok()?;
    // Windows has `/C:/…`.
    Some(Path::new(if cfg!(windows) { path.trim_start_matches('/') } else { &path }).to_owned())
}

impl Document {
    pub fn new(uri: &str, text: &str, earlier: Option<Self>) -> Self {
        let path = path_of(uri).unwrap_or_default();
        let neighbours = if path.is_absolute() { Neighbours::of(&path) } else { Neighbours::None };
        let source =
            Source { neighbours, ..Source::of_text(&path.to_string_lossy(), text.to_owned()) };
        let tree =
            Source::from_bytes("", text.as_bytes()).and_then(|_| level::tree_of(&source)).ok();
        let (kind, symbols) = match (&tree, earlier) {
            (Some(tree), _) => {
                (FileKind::of_tree(tree), level::symbols(tree, FileKind::of_tree(tree).record()))
            }
            (None, Some(earlier)) => (earlier.kind, earlier.symbols),
            (None, None) => (FileKind::Level, Vec::new()),
        };
        let is_ours = tree.as_ref().is_none_or(|it| !matches!(it.value, level::Value::List(_)));
        let ends = text
            .match_indices(['\r', '\n'])
            .map(|(at, _)| at)
            .filter(|&at| !text[at..].starts_with("\r\n"));
        let line_starts = [0].into_iter().chain(ends.map(|at| at + 1)).collect();
        Self {
            uri: uri.to_owned(),
            source,
            kind,
            symbols,
            is_parsed: tree.is_some(),
            is_ours,
            line_starts,
        }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// The URI of the file `name` in the same folder.
    pub fn uri_beside(&self, name: &str) -> String {
        const ESCAPED: &percent_encoding::AsciiSet =
            &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b'_');
        let folder = self.uri.rsplit_once('/').map_or("", |(folder, _)| folder);
        format!("{folder}/{}", utf8_percent_encode(name, ESCAPED))
    }

    /// A position's `character` counts UTF-16 units.
    pub fn offset_of(&self, position: &Value) -> usize {
        let [line, mut left] =
            ["line", "character"].map(|it| position[it].as_u64().unwrap_or(0) as usize);
        let Some(&start) = self.line_starts.get(line) else { return self.text().len() };
        let letters = self.text()[start..].chars().take_while(|letter| {
            let is_before = left > 0 && !matches!(letter, '\r' | '\n');
            left = left.saturating_sub(letter.len_utf16());
            is_before
        });
        start + letters.map(char::len_utf8).sum::<usize>()
    }

    pub fn range(&self, span: &Range<usize>) -> Value {
        let [start, end] = [span.start, span.end].map(|offset| {
            let offset = self.text().floor_char_boundary(offset);
            let line = self.line_starts.partition_point(|&start| start <= offset) - 1;
            json!({"line": line, "character": self.text()[self.line_starts[line]..offset].encode_utf16().count()})
        });
        json!({"start": start, "end": end})
    }

    pub fn location(&self, span: &Range<usize>) -> Value {
        json!({"uri": self.uri, "range": self.range(span)})
    }

    pub fn symbol_at(&self, offset: usize) -> Option<&Symbol> {
        self.symbols
            .iter()
            .find(|it| self.is_parsed && (it.span.start..=it.span.end).contains(&offset))
    }

    pub fn diagnostics(&self) -> Vec<Value> {
        let diagnostic = |Finding { is_error, message, hint, span, note, .. }: &Finding| {
            let notes = note
                .iter()
                .map(|it| json!({"location": self.location(&it.span), "message": it.message}));
            json!({
                "range": self.range(span),
                "severity": if *is_error { 1 } else { 2 },
                "source": "ramrod",
                "message": format!("{message}\n{hint}").trim_end(),
                "relatedInformation": notes.collect::<Value>(),
            })
        };
        let problems = self.is_ours.then(|| match Source::from_bytes("", self.text().as_bytes()) {
            Ok(_) => self.kind.proofread(&self.source).unwrap_or_else(|errors| errors),
            Err(problems) => problems,
        });
        problems.iter().flat_map(|it| it.findings()).map(diagnostic).collect()
    }
}

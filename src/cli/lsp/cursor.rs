//! What the schema expects at one place in a text. Only the brackets before that place are followed,
//! so the text need not be sound RON, as it seldom is while someone types.

use std::ops::Range;

use crate::{
    level::format::{FieldSpec, Kind, Record},
    rules::Space,
};

pub(super) struct Cursor<'a> {
    /// The word or string that is here, which may be empty.
    pub token: Range<usize>,
    /// The record whose field may be named here, and the fields that it has been given so far.
    pub record: Option<&'static Record>,
    pub given: Vec<&'a str>,
    /// The value that may stand here, and the field that it is in.
    pub kind: Option<Kind>,
    pub field: Option<&'static FieldSpec>,
    /// In a row of the map or of its heights, the space that is here.
    pub space: Option<Space>,
}

/// What is inside one pair of brackets.
#[derive(Default)]
struct Frame<'a> {
    record: Option<&'static Record>,
    /// Whether its fields may go without their names.
    is_a_form: bool,
    /// What each item or each value in braces is, if it is no record.
    item: Option<Kind>,
    is_a_map: bool,
    /// The field that holds it.
    holder: Option<&'static FieldSpec>,
    given: Vec<&'a str>,
    /// Whether a `:` has come since the last comma, and how many commas have.
    is_past_the_key: bool,
    position: usize,
}

impl Frame<'_> {
    fn field(&self) -> Option<&'static FieldSpec> {
        match (self.record, self.given.last()) {
            (None, _) => self.holder,
            (Some(record), Some(name)) if self.is_past_the_key => record.field(name),
            (Some(record), None) if self.is_a_form => record.written_fields().nth(self.position),
            _ => None,
        }
    }

    fn kind(&self) -> Option<Kind> {
        let kind = if self.record.is_some() { self.field().map(|it| it.kind) } else { self.item };
        kind.map(Kind::bare)
    }

    /// The frame that `bracket` opens within this one, after the word `name`.
    fn open(&self, bracket: char, name: &str) -> Self {
        let (frame, kind) = (Self { holder: self.field(), ..Self::default() }, self.kind());
        let one = kind.map(|kind| kind.each().unwrap_or(kind));
        match (bracket, kind) {
            ('(', _) if name == "Some" => Self { item: kind, ..frame },
            ('(', _) => Self {
                record: one.and_then(|it| it.record(name)),
                is_a_form: matches!(one, Some(Kind::Forms(..))),
                ..frame
            },
            ('[', Some(Kind::Rows)) => Self { is_a_map: true, ..frame },
            ('[', Some(kind)) => Self { item: kind.each(), ..frame },
            ('{', Some(Kind::Table(table))) => Self { record: Some(table), ..frame },
            ('{', Some(Kind::Legend(entry))) => Self { item: Some(Kind::Record(entry)), ..frame },
            _ => frame,
        }
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The length of the token that `rest` begins with.
fn token_length(rest: &str) -> usize {
    let through = |from: usize, end: &str| {
        rest[from..].find(end).map_or(rest.len(), |at| from + at + end.len())
    };
    let first = rest.chars().next().unwrap_or(' ');
    match first {
        '/' if rest.starts_with("//") => rest.find(['\r', '\n']).unwrap_or(rest.len()),
        '/' if rest.starts_with("/*") => through(2, "*/"),
        '#' if rest.starts_with("#!") => through(2, "]"),
        'r' if rest[1..].trim_start_matches('#').starts_with('"') => {
            let opening = through(1, "\"");
            through(opening, &format!("\"{}", &rest[1..opening - 1]))
        }
        '"' | '\'' => {
            let mut is_escaped = false;
            let mut inside = rest.char_indices().skip(1);
            let end = inside.find(|&(_, letter)| {
                let was_escaped = std::mem::take(&mut is_escaped);
                is_escaped = letter == '\\' && !was_escaped;
                letter == first && !was_escaped
            });
            end.map_or(rest.len(), |(at, _)| at + 1)
        }
        _ if is_word(first) => rest.find(|it| !is_word(it)).unwrap_or(rest.len()),
        _ => first.len_utf8(),
    }
}

impl<'a> Cursor<'a> {
    /// `None` in a comment.
    pub fn at(text: &'a str, offset: usize, root: &'static Record) -> Option<Self> {
        let mut stack = vec![Frame { item: Some(Kind::Record(root)), ..Frame::default() }];
        let (mut at, mut word, mut token) = (0, "", offset..offset);
        while at <= offset && at < text.len() {
            let span = at..at + token_length(&text[at..]);
            let (written, frame) = (&text[span.clone()], stack.last_mut()?);
            let first = written.chars().next()?;
            if span.end >= offset
                && (is_word(first)
                    || first == '"' && span.end > offset
                    || span.end == text.len() && first == '"')
            {
                token = span;
                break;
            } else if at == offset {
                break;
            }
            match first {
                '/' if span.end >= offset && written.len() > 1 => return None,
                '(' | '[' | '{' => {
                    let inner = frame.open(first, word);
                    stack.push(inner);
                }
                ')' | ']' | '}' if stack.len() > 1 => _ = stack.pop(),
                ',' => stack
                    .last_mut()
                    .into_iter()
                    .for_each(|it| (it.is_past_the_key, it.position) = (false, it.position + 1)),
                ':' => stack.last_mut().into_iter().for_each(|it| {
                    it.is_past_the_key = true;
                    it.given.push(word);
                }),
                _ => {}
            }
            if !first.is_whitespace() && first != '/' {
                word = if is_word(first) { written } else { "" };
            }
            at = span.end;
        }
        // A string that is not yet closed runs on to some later quote.
        if text[offset.min(token.end)..token.end].contains(['\r', '\n', ',', ')', ']'])
            && !stack.last()?.is_a_map
        {
            token.end = offset;
        }
        let frame = stack.pop()?;
        let column = text[token.start..offset]
            .chars()
            .count()
            .checked_sub(1)
            .filter(|_| offset + 1 < token.end);
        let space = column.filter(|_| frame.is_a_map).and_then(|column| {
            Some(Space { row: frame.position.try_into().ok()?, column: column.try_into().ok()? })
        });
        let record = frame
            .record
            .filter(|_| !frame.is_past_the_key && !text[token.clone()].starts_with('"'));
        Some(Self {
            token,
            record,
            kind: frame.kind(),
            field: frame.field(),
            given: frame.given,
            space,
        })
    }
}

//! RON text to a tree with spans.
//!
//! `ron` reads the numbers and escapes. The brackets are matched here, since `ron` keeps no
//! positions, and `ron2`'s tree takes 1.6 GB for a file within our size limit.

mod diagnosis;
mod literals;

use std::ops::Range;

use super::{
    Problems, Source,
    problem::Problem,
    tree::{Node, Value},
};
use crate::notation::{composed, is_accent};
use diagnosis::{Expected, Stop};

/// Keeps the stack safe. No level comes near it.
const DEEPEST: usize = 32;

type Parsed<T> = Result<T, Problem>;

pub(crate) fn tree_of(source: &Source) -> Result<Node, Problems> {
    parse(&source.text).map_err(|problem| Problems::new(source, vec![problem]))
}

fn parse(text: &str) -> Parsed<Node> {
    let mut parser = Parser::new(text, 0);
    while parser.accept('#')? {
        parser.attribute()?;
    }
    if parser.rest().is_empty() {
        return Err(Problem::error(
            0..0,
            "the file is empty",
            "a level looks like `(version: 1, name: …)`",
        ));
    }
    let whole = parser.value(0).and_then(|node| match parser.peek()? {
        Some(_) => Err(parser.unexpected(Expected::End)),
        None => Ok(node),
    });
    whole.map_err(|problem| parser.stop().likely_cause().unwrap_or(problem))
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    /// These three are kept to explain an error: the latest string, the latest run of blanks and
    /// comments, and what was needed where reading stopped.
    last_string: Range<usize>,
    last_gap: Range<usize>,
    wanted: Option<Expected>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        Self { text, at, last_string: 0..0, last_gap: 0..0, wanted: None }
    }

    fn stop(&self) -> Stop<'a> {
        Stop {
            text: self.text,
            at: self.at,
            after: if self.last_gap.end == self.at { self.last_gap.start } else { self.at },
            last_string: self.last_string.clone(),
            wanted: self.wanted,
        }
    }
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take_while(&mut self, keep: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !keep(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    /// The next character that is not blank or in a comment.
    fn peek(&mut self) -> Parsed<Option<char>> {
        let start = self.at;
        loop {
            self.take_while(is_blank);
            if self.rest().starts_with("//") {
                self.take_while(|c| c != '\n' && c != '\r');
            } else if self.rest().starts_with("/*") {
                self.block_comment()?;
            } else {
                if self.at > start {
                    self.last_gap = start..self.at;
                }
                return Ok(self.rest().chars().next());
            }
        }
    }

    fn block_comment(&mut self) -> Parsed<()> {
        let (start, mut depth) = (self.at, 0_usize);
        loop {
            match self.text.as_bytes()[self.at..] {
                [b'/', b'*', ..] => (depth, self.at) = (depth + 1, self.at + 2),
                [b'*', b'/', ..] => (depth, self.at) = (depth - 1, self.at + 2),
                [_, ..] => self.at += 1,
                [] => {
                    return Err(Problem::error(
                        start..start + 2,
                        "this comment is never closed",
                        "end it with `*/`",
                    ));
                }
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    fn accept(&mut self, mark: char) -> Parsed<bool> {
        let found = self.peek()? == Some(mark);
        self.at += usize::from(found);
        Ok(found)
    }

    fn expect(&mut self, mark: char) -> Parsed<()> {
        self.accept(mark)?.then_some(()).ok_or_else(|| self.unexpected(Expected::Mark(mark)))
    }

    fn unexpected(&mut self, wanted: Expected) -> Problem {
        self.wanted = Some(wanted);
        self.stop().plainly(wanted)
    }

    /// `#![enable(…)]` changes nothing, since `Some` is always optional. `#![type = "…"]` and
    /// `#![schema = "…"]` are for other programs.
    fn attribute(&mut self) -> Parsed<()> {
        let start = self.at - 1;
        if !(self.accept('!')? && self.accept('[')?) {
            self.at = start;
            return Err(self.unexpected(Expected::Value));
        }
        self.value(0)?;
        if self.accept('=')? {
            self.value(0)?;
        }
        self.expect(']')
    }

    fn value(&mut self, depth: usize) -> Parsed<Node> {
        let first = self.peek()?;
        let start = self.at;
        if depth > DEEPEST {
            return Err(Problem::error(
                start..start,
                format!("brackets are nested deeper than the limit of {DEEPEST}"),
                "",
            ));
        }
        let value = match first {
            Some('"') => Value::Text(self.quoted_text('"')?),
            Some('\'') => Value::Character(self.quoted_text('\'')?),
            Some('r') if self.rest()[1..].trim_start_matches('#').starts_with('"') => {
                self.raw_text()?
            }
            Some('[') => Value::List(self.sequence(']', |parser| parser.value(depth + 1))?),
            Some('{') => Value::Map(self.sequence('}', |parser| parser.entry(depth))?),
            Some('(') => self.parentheses("", depth)?,
            Some('0'..='9' | '-' | '+') => self.number()?,
            Some('b') if self.rest().starts_with("b'") => self.byte()?,
            Some(letter) if is_word(letter) => return self.named(depth),
            _ => return Err(self.unexpected(Expected::Value)),
        };
        Ok(Node { span: start..self.at, value })
    }

    fn word(&mut self) -> Parsed<Node> {
        self.peek()?;
        let start = self.at;
        let is_raw = self.rest().strip_prefix("r#").is_some_and(|rest| rest.starts_with(is_word));
        self.at += if is_raw { "r#".len() } else { 0 };
        match self.take_while(|c| is_word(c) || is_raw && matches!(c, '.' | '+' | '-')) {
            "" => Err(self.unexpected(Expected::Field)),
            word => {
                Ok(Node { span: start..self.at, value: Value::Word(composed(word.to_owned())) })
            }
        }
    }

    /// A bare word, or a name and what follows it in parentheses.
    fn named(&mut self, depth: usize) -> Parsed<Node> {
        let word = self.word()?;
        if self.peek()? != Some('(') {
            return Ok(word);
        }
        match self.parentheses(word.name().unwrap_or_default(), depth)? {
            Value::Tuple(name, mut inner) if name == "Some" && inner.len() == 1 => {
                Ok(inner.remove(0))
            }
            value => Ok(Node { span: word.span.start..self.at, value }),
        }
    }

    fn parentheses(&mut self, name: &str, depth: usize) -> Parsed<Value> {
        let mut ahead = Parser::new(self.text, self.at + 1);
        let has_fields = ahead.peek()? == Some(')') || ahead.word().is_ok() && ahead.accept(':')?;
        if !has_fields {
            return Ok(Value::Tuple(
                name.to_owned(),
                self.sequence(')', |parser| parser.value(depth + 1))?,
            ));
        }
        let field = |parser: &mut Self| {
            let name = parser.word()?;
            parser.expect(':')?;
            Ok((name, parser.value(depth + 1)?))
        };
        Ok(Value::Record(name.into(), self.sequence(')', field)?))
    }

    fn entry(&mut self, depth: usize) -> Parsed<(Node, Node)> {
        let key = self.value(depth + 1)?;
        self.expect(':')?;
        Ok((key, self.value(depth + 1)?))
    }

    /// Items between the bracket at hand and `close`, with commas between and perhaps after.
    fn sequence<T>(
        &mut self,
        close: char,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.at += 1;
        let mut items = Vec::new();
        while !self.accept(close)? {
            items.push(item(self)?);
            if !self.accept(',')? && self.peek()? != Some(close) {
                return Err(self.unexpected(Expected::CommaOr(close)));
            }
        }
        items.shrink_to_fit();
        Ok(items)
    }
}

/// Joining or pasting texts leaves marks and spaces of no width.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}')
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || is_accent(letter)
}

//! RON text to a tree with spans.
//!
//! `ron` keeps no positions, and `ron2`'s tree takes 1.6 GB for a file within our size limit.

use std::ops::Range;

use super::{
    Problems, Source,
    problem::Problem,
    tree::{Node, Value},
};
use crate::notation::{composed, is_accent, quoted};

/// Keeps the stack safe. No level comes near it.
const DEEPEST: usize = 32;

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

type Parsed<T> = Result<T, Problem>;

pub(crate) fn tree_of(source: &Source) -> Result<Node, Problems> {
    parse(&source.text).map_err(|problem| Problems::new(source, vec![problem]))
}

fn parse(text: &str) -> Parsed<Node> {
    let mut parser = Parser { text, at: 0, last_string: 0..0 };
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
    let node = parser.value(0).map_err(|problem| parser.blame_last_string(problem))?;
    match parser.peek()? {
        Some(_) => Err(parser.unexpected("the end of the file")),
        None => Ok(node),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    last_string: Range<usize>,
}

impl<'a> Parser<'a> {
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
        loop {
            // Joining or pasting texts leaves marks and spaces of no width.
            self.take_while(|c| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'));
            if self.rest().starts_with("//") {
                self.take_while(|c| c != '\n' && c != '\r');
            } else if self.rest().starts_with("/*") {
                self.block_comment()?;
            } else {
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
        self.accept(mark)?.then_some(()).ok_or_else(|| self.unexpected(&format!("`{mark}`")))
    }

    fn unexpected(&self, wanted: &str) -> Problem {
        let Some(found) = self.rest().chars().next() else {
            let end = self.text.trim_end().len();
            return Problem::error(end..end, format!("the file ends where {wanted} is needed"), "");
        };
        let hint = match found {
            _ if CURLY_QUOTES.contains(&found) => {
                "this is a curly quote; RON needs straight ones, like \"this\""
            }
            '#' => "a comment begins with `//`",
            '=' => "a field is written `name: value`",
            ':' if wanted.contains(')') => {
                "within one pair of parentheses, name every field or none"
            }
            _ => "",
        };
        let message = format!("expected {wanted}, but found `{}`", quoted(&found.to_string()));
        Problem::error(self.at..self.at + found.len_utf8(), message, hint)
    }

    /// A string that is not closed where it was meant to be runs on, and the fault shows later.
    fn blame_last_string(&self, problem: Problem) -> Problem {
        let Range { start, end } = self.last_string;
        let string = &self.text[start..end];
        let is_closing = |&(at, quote): &(usize, &str)| {
            string[at + quote.len()..].starts_with([',', ':', ')', ']', '\r', '\n'])
        };
        let last_line = string.rsplit(['\r', '\n']).next().unwrap_or_default();
        let ends_as_one_begins = last_line.trim_end_matches(['"', '\'']).trim_end();
        match string.match_indices(CURLY_QUOTES).find(is_closing) {
            Some((at, quote)) => problem.with_note(
                start + at..start + at + quote.len(),
                "this curly quote does not end the string; only a straight one does",
            ),
            None if last_line.len() < string.len()
                && (ends_as_one_begins.is_empty()
                    || ends_as_one_begins.ends_with([':', '[', '('])) =>
            {
                problem.with_note(start..start + 1, "this string may lack its closing quote")
            }
            None => problem,
        }
    }

    /// `#![enable(…)]`, which changes nothing, since `Some` is always optional.
    fn attribute(&mut self) -> Parsed<()> {
        let start = self.at - 1;
        if !(self.accept('!')? && self.accept('[')?) {
            self.at = start;
            return Err(self.unexpected("a value"));
        }
        self.value(0)?;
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
            Some(letter) if is_word(letter) => return self.named(depth),
            _ => return Err(self.unexpected("a value")),
        };
        Ok(Node { span: start..self.at, value })
    }

    fn word(&mut self) -> Parsed<Node> {
        self.peek()?;
        let start = self.at;
        match self.take_while(is_word) {
            "" => Err(self.unexpected("a field's name")),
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
        let mut ahead = Parser { text: self.text, at: self.at + 1, last_string: 0..0 };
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
                return Err(self.unexpected(&format!("`,` or `{close}`")));
            }
        }
        items.shrink_to_fit();
        Ok(items)
    }

    fn number(&mut self) -> Parsed<Value> {
        let start = self.at;
        let digits =
            self.take_while(|c| c.is_ascii_alphanumeric() || "+-._".contains(c)).replace('_', "");
        let radix = [("0x", 16), ("0o", 8), ("0b", 2), ("", 10)].into_iter();
        let whole = radix.filter_map(|(prefix, radix)| {
            i64::from_str_radix(digits.strip_prefix(prefix)?, radix).ok()
        });
        match whole.into_iter().next() {
            Some(number) => Ok(Value::Integer(number)),
            None if digits.parse::<f64>().is_ok() => Ok(Value::Unwieldy),
            None => Err(Problem::error(
                start..self.at,
                format!("`{}` is not a number", quoted(&digits)),
                "a string goes in double quotes",
            )),
        }
    }

    fn quoted_text(&mut self, quote: char) -> Parsed<String> {
        let (start, mut text) = (self.at, String::new());
        self.at += 1;
        loop {
            text += self.take_while(|c| c != quote && c != '\\');
            match self.rest().chars().next() {
                Some('\\') => text.push(self.escape()?),
                Some(_) => {
                    self.at += 1;
                    self.last_string = start..self.at;
                    return Ok(composed(text));
                }
                None => {
                    self.last_string = start..self.at;
                    return Err(Problem::error(
                        start..start + 1,
                        "this string is never closed",
                        format!("end it with a straight `{quote}`"),
                    ));
                }
            }
        }
    }

    fn escape(&mut self) -> Parsed<char> {
        let (start, rest) = (self.at, &self.rest()[1..]);
        let code = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
        let braced = || {
            let (digits, _) = rest.strip_prefix("u{")?.split_once('}')?;
            Some((code(digits)?, digits.len() + 3))
        };
        let escaped = match rest.chars().next() {
            Some(same @ ('"' | '\'' | '\\')) => Some((same, 1)),
            Some('n') => Some(('\n', 1)),
            Some('r') => Some(('\r', 1)),
            Some('t') => Some(('\t', 1)),
            Some('0') => Some(('\0', 1)),
            Some('x') => rest.get(1..3).and_then(code).zip(Some(3)),
            _ => braced(),
        };
        let (letter, length) = escaped.ok_or_else(|| {
            Problem::error(
                start..start + 1,
                "this is not an escape that RON knows",
                "write a backslash as `\\\\`",
            )
        })?;
        self.at += 1 + length;
        Ok(letter)
    }

    fn raw_text(&mut self) -> Parsed<Value> {
        let start = self.at;
        self.at += 1;
        let close = format!("\"{}", self.take_while(|c| c == '#'));
        let unclosed = || Problem::error(start..start + 1, "this raw string is never closed", "");
        let (text, _) = self.rest()[1..].split_once(&close).ok_or_else(unclosed)?;
        self.at += 1 + text.len() + close.len();
        Ok(Value::Text(composed(text.to_owned())))
    }
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || is_accent(letter)
}

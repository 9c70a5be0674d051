//! Numbers, strings and characters. The parser finds where each ends, and `ron` says what it means.

use super::{Parsed, Parser, Problem, Value};
use crate::notation::{composed, quoted};

impl Parser<'_> {
    pub(super) fn number(&mut self) -> Parsed<Value> {
        let start = self.at;
        self.take_while(|c| c.is_ascii_alphanumeric() || "+-._".contains(c));
        self.number_from(start, &self.text[start..self.at].replace('_', ""))
    }

    /// `b'A'` is a way to write 65.
    pub(super) fn byte(&mut self) -> Parsed<Value> {
        let start = self.at;
        self.at += 1;
        self.quoted_text('\'')?;
        self.number_from(start, &self.text[start..self.at])
    }

    fn number_from(&self, start: usize, literal: &str) -> Parsed<Value> {
        // Nearly every number is plain, and starting `ron` up for each would take most of the time.
        if let Ok(number) = literal.parse() {
            return Ok(Value::Integer(number));
        }
        match ron::from_str(literal) {
            Ok(number @ ron::Value::Number(_)) => {
                Ok(number.into_rust().map_or(Value::OtherNumber, Value::Integer))
            }
            _ => Err(Problem::error(
                start..self.at,
                format!("`{}` is not a number", quoted(literal)),
                "a string goes in double quotes",
            )),
        }
    }

    pub(super) fn quoted_text(&mut self, quote: char) -> Parsed<String> {
        let (start, mut text) = (self.at, String::new());
        self.at += 1;
        loop {
            text += self.take_while(|c| c != quote && c != '\\');
            match self.rest().as_bytes() {
                // A backslash at the end of a line joins it to the next.
                [b'\\', b'\n' | b'\r', ..] => {
                    self.at += 1;
                    self.take_while(|c| c.is_ascii_whitespace());
                }
                [b'\\', ..] => text.push(self.escape()?),
                [_, ..] => {
                    self.at += 1;
                    self.last_string = start..self.at;
                    return Ok(composed(text));
                }
                [] => {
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
        let (start, rest) = (self.at, self.rest());
        let byte =
            rest.strip_prefix("\\x").and_then(|it| u8::from_str_radix(it.get(..2)?, 16).ok());
        let length = match byte {
            // The first byte of a character in UTF-8 says how many there are.
            Some(byte) => Some(r"\x00".len() * byte.leading_ones().max(1) as usize),
            None if rest.starts_with("\\u") => rest.find('}').map(|end| end + 1),
            None => Some(2),
        };
        let by_ron = length.and_then(|length| {
            let text: String = ron::from_str(&format!("\"{}\"", rest.get(..length)?)).ok()?;
            text.parse().ok().zip(Some(length))
        });
        // Version 1 of the format also takes a lone byte, such as `\xE9`, as Latin-1.
        let as_latin_1 = byte.map(|byte| (char::from(byte), r"\x00".len()));
        let (letter, length) = by_ron.or(as_latin_1).ok_or_else(|| {
            Problem::error(
                start..start + 1,
                "this is not an escape that RON knows",
                "write a backslash as `\\\\`",
            )
        })?;
        self.at += length;
        Ok(letter)
    }

    pub(super) fn raw_text(&mut self) -> Parsed<Value> {
        let start = self.at;
        self.at += 1;
        let close = format!("\"{}", self.take_while(|c| c == '#'));
        let unclosed = || Problem::error(start..start + 1, "this raw string is never closed", "");
        let (text, _) = self.rest()[1..].split_once(&close).ok_or_else(unclosed)?;
        self.at += 1 + text.len() + close.len();
        Ok(Value::Text(composed(text.to_owned())))
    }
}

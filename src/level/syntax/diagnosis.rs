//! Explaining a syntax error. A missing comma, bracket or quote shows only further on, so the likely
//! slip is worked out from where reading stopped, the count of brackets, and the indentation.

use std::{fmt, ops::Range};

use super::{Parser, is_word};
use crate::{
    level::{problem::Problem, source::LINE_ENDS},
    notation::quoted,
};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];
const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// What the parser needed, and did not find.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expected {
    Value,
    Field,
    Mark(char),
    CommaOr(char),
    End,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Value => write!(f, "a value"),
            Self::Field => write!(f, "a field's name"),
            Self::Mark(mark) => write!(f, "`{mark}`"),
            Self::CommaOr(close) => write!(f, "`,` or `{close}`"),
            Self::End => write!(f, "the end of the file"),
        }
    }
}

/// Where reading stopped.
pub(super) struct Stop<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Where the last thing that was read ends.
    pub after: usize,
    pub last_string: Range<usize>,
    /// `None` if the fault is within a string, a number or a comment.
    pub wanted: Option<Expected>,
}

impl Stop<'_> {
    /// The error as it was met, for when no likely cause is found.
    pub fn plainly(&self, wanted: Expected) -> Problem {
        let Some(found) = self.found() else {
            let message = format!("the file ends where {wanted} is needed");
            return Problem::error(self.after..self.after, message, "");
        };
        let hint = match found {
            _ if CURLY_QUOTES.contains(&found) => {
                "this is a curly quote; RON needs straight ones, like \"this\""
            }
            '#' => "a comment begins with `//`",
            '=' => "a field is written `name: value`",
            ':' if wanted == Expected::CommaOr(')') => {
                "within one pair of parentheses, name every field or none"
            }
            ';' => "a comma goes between values",
            ',' if wanted != Expected::End => "there is one comma too many, or a value is missing",
            _ => "",
        };
        let message = format!("expected {wanted}, but found `{}`", quoted(&found.to_string()));
        Problem::error(self.here(), message, hint)
    }

    pub fn likely_cause(&self) -> Option<Problem> {
        (self.runaway_string())
            .or_else(|| self.stray_quote())
            .or_else(|| self.missing_mark())
            .or_else(|| self.unmatched_bracket())
    }

    fn found(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn here(&self) -> Range<usize> {
        self.at..self.at + self.found().map_or(0, char::len_utf8)
    }

    /// The word that was read last, if it was a word.
    fn word_before(&self) -> Option<Range<usize>> {
        let start = self.text[..self.after].trim_end_matches(is_word).len();
        (start < self.after).then_some(start..self.after)
    }

    fn unclosed_string(&self) -> Problem {
        let start = self.last_string.start;
        let hint = format!("end it with a straight `{}`", &self.text[start..=start]);
        Problem::error(start..start + 1, "this string lacks its closing quote", hint)
    }

    /// A string that was not closed where it was meant to be, and ran on.
    fn runaway_string(&self) -> Option<Problem> {
        let (start, string) = (self.last_string.start, &self.text[self.last_string.clone()]);
        let is_closing = |&(at, quote): &(usize, &str)| {
            string[at + quote.len()..].starts_with([',', ':', ')', ']', '\r', '\n'])
        };
        // Prose may hold curly quotes and line breaks, and is then followed as any value is.
        let mut next = Parser::new(self.text, self.last_string.end);
        if matches!(next.peek(), Ok(Some(',' | ')' | ']' | '}'))) && !string.ends_with(" \"") {
            return None;
        }
        let (_, last_line) = string.rsplit_once(LINE_ENDS).unwrap_or(("", "-"));
        let ends_as_one_begins = last_line.trim_end_matches(['"', '\'']).trim_end();
        match string.match_indices(CURLY_QUOTES).find(is_closing) {
            Some((at, quote)) => Some(Problem::error(
                start + at..start + at + quote.len(),
                "this curly quote does not end the string",
                "only a straight one does, like \"this\"",
            )),
            None => (ends_as_one_begins.is_empty()
                || ends_as_one_begins.ends_with([':', '[', '(']))
            .then(|| self.unclosed_string()),
        }
    }

    /// A quote that touches what follows it, or a word before it.
    fn stray_quote(&self) -> Option<Problem> {
        self.wanted?;
        let start = self.text[..self.at].rfind(LINE_ENDS).map_or(0, |end| end + 1);
        let line = self.text[start..].split(LINE_ENDS).next()?;
        let is_odd = (line.matches('"').count() - line.matches("\\\"").count()) % 2 == 1;
        let follows_a_string = self.at > 0 && self.last_string.end == self.at;
        match self.word_before().filter(|word| word.end == self.at) {
            Some(word) if is_odd && self.found() == Some('"') => Some(Problem::error(
                word,
                "this string lacks its opening quote",
                "begin it with `\"`",
            )),
            _ if follows_a_string && is_odd => Some(self.unclosed_string()),
            _ if follows_a_string && self.found().is_some_and(is_word) && !self.is_at_a_field() => {
                let hint = "write a quote within a string as `\\\"`";
                Some(Problem::error(self.at - 1..self.at, "this quote ends the string early", hint))
            }
            _ => None,
        }
    }

    fn is_at_a_field(&self) -> bool {
        let mut ahead = Parser::new(self.text, self.at);
        ahead.word().is_ok() && ahead.accept(':').is_ok_and(|found| found)
    }

    /// A comma or a colon, where one value runs into the next.
    fn missing_mark(&self) -> Option<Problem> {
        self.found().filter(|&found| is_word(found) || "\"'([{-".contains(found))?;
        let is_first = |word: Range<usize>| self.text[..word.start].trim_end().ends_with('(');
        let (what, hint) = match self.wanted? {
            Expected::Mark(':') => {
                ("a colon is missing after this", "a field is written `name: value`")
            }
            Expected::CommaOr(')') if self.word_before().is_some_and(is_first) => {
                ("a colon or a comma is missing after this", "a field is written `name: value`")
            }
            Expected::CommaOr(_) => ("a comma is missing after this value", "add `,` here"),
            _ => return None,
        };
        Some(Problem::error(self.after..self.after, what, hint))
    }

    fn unmatched_bracket(&self) -> Option<Problem> {
        let (wanted, found) = (self.wanted?, self.found());
        let all = brackets_in(self.text);
        let surplus = |bracket: char| {
            let count = |it: char| all.iter().filter(|&&(_, known)| known == it).count();
            count(bracket) > count(partner(bracket))
        };
        let (open, pairs) = pair_up(all.iter().copied().take_while(|&(at, _)| at < self.at));
        let is_stuck = wanted == Expected::End || found.is_none_or(|it| ":([{}])".contains(it));
        if !is_stuck {
            return None;
        }
        let unopened = |at: usize, closer: char| {
            let message = format!("this `{closer}` has no `{}` to close", partner(closer));
            Problem::error(at..at + 1, message, "take it out, or add the one that is missing")
        };
        // One that was closed by a bracket further out has taken that bracket from its owner.
        let outdented = pairs.iter().find(|pair| surplus(pair.opener) && self.is_outdented(pair));
        let innermost = open.last().copied().filter(|&(_, opener)| surplus(opener));
        match (outdented.map(|pair| (pair.from, pair.opener)).or(innermost), found) {
            (Some((at, opener)), Some(closer @ (')' | ']' | '}'))) if surplus(closer) => Some(
                Problem::error(
                    self.here(),
                    format!("this `{closer}` should be `{}`", partner(opener)),
                    "",
                )
                .with_note(at..at + 1, "it closes this"),
            ),
            (Some((at, opener)), _) => {
                let hint = format!("add the missing `{}`", partner(opener));
                let problem =
                    Problem::error(at..at + 1, format!("this `{opener}` is never closed"), hint);
                Some(match found {
                    Some(_) => problem.with_note(self.here(), "it is still open here"),
                    None => problem,
                })
            }
            (None, Some(':')) if surplus(')') => {
                Some(Problem::error(self.word_before()?, "a `(` is missing before this field", ""))
            }
            (None, Some(closer @ (')' | ']' | '}')))
                if surplus(closer) && wanted != Expected::End =>
            {
                Some(unopened(self.at, closer))
            }
            (None, _) => {
                let early = |pair: &&Pair| surplus(partner(pair.opener)) && self.is_cut_short(pair);
                let pair = pairs.iter().rev().find(early)?;
                Some(unopened(pair.to, partner(pair.opener)))
            }
        }
    }

    /// How far the line that holds `at` is indented.
    fn indentation(&self, at: usize) -> usize {
        let before = self.text[..at].rsplit(LINE_ENDS).next().unwrap_or_default();
        before.len() - before.trim_start().len()
    }

    fn begins_a_line(&self, at: usize) -> bool {
        self.text[..at].trim_end_matches([' ', '\t']).ends_with(LINE_ENDS)
    }

    fn is_outdented(&self, pair: &Pair) -> bool {
        self.begins_a_line(pair.to) && self.indentation(pair.to) < self.indentation(pair.from)
    }

    /// Whether it opens a block of lines, and yet closes in the middle of one.
    fn is_cut_short(&self, pair: &Pair) -> bool {
        let rest = self.text[pair.from + 1..].trim_start_matches([' ', '\t']);
        rest.starts_with(LINE_ENDS) && !self.begins_a_line(pair.to)
    }
}

struct Pair {
    opener: char,
    from: usize,
    to: usize,
}

fn partner(bracket: char) -> char {
    let mut both_ways = BRACKETS.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways.find(|&(one, _)| one == bracket).map_or(bracket, |(_, other)| other)
}

/// Each bracket that is not in a string or a comment, with its offset.
fn brackets_in(text: &str) -> Vec<(usize, char)> {
    let (mut parser, mut all) = (Parser::new(text, 0), Vec::new());
    while let Ok(Some(next)) = parser.peek() {
        let at = parser.at;
        if next == '"' || next == '\'' {
            _ = parser.quoted_text(next);
        } else if partner(next) != next {
            all.push((at, next));
        }
        parser.at = parser.at.max(at + next.len_utf8());
    }
    all
}

/// The brackets that are still open, and the pairs in the order that they were closed.
fn pair_up(brackets: impl Iterator<Item = (usize, char)>) -> (Vec<(usize, char)>, Vec<Pair>) {
    let (mut open, mut pairs) = (Vec::new(), Vec::new());
    for (at, bracket) in brackets {
        if BRACKETS.iter().any(|&(opener, _)| opener == bracket) {
            open.push((at, bracket));
        } else if let Some((from, opener)) = open.pop() {
            pairs.push(Pair { opener, from, to: at });
        }
    }
    (open, pairs)
}

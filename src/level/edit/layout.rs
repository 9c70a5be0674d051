//! Adding to a pair of brackets, and taking from it, in the layout that is already there.

use std::ops::Range;

use super::Splice;
use crate::level::{Node, Value};

/// The inside of a list, a record, a map or a tuple.
pub(super) struct Brackets<'a> {
    text: &'a str,
    inside: Range<usize>,
    members: Vec<BracketItem>,
}

/// An item, or a field with its name, and any `Some(…)` round the value.
struct BracketItem {
    span: Range<usize>,
    /// Just after its comma.
    comma: Option<usize>,
}

/// The first thing at or after `at` that is not blank or a comment.
fn skip(text: &str, mut at: usize) -> usize {
    let mut depth = 0_usize;
    loop {
        let rest = &text[at..];
        at += match (rest.as_bytes(), rest.chars().next()) {
            ([b'/', b'*', ..], _) => {
                depth += 1;
                2
            }
            ([b'*', b'/', ..], _) if depth > 0 => {
                depth -= 1;
                2
            }
            ([b'/', b'/', ..], _) if depth == 0 => rest.find(['\r', '\n']).unwrap_or(rest.len()),
            (_, Some(letter)) if depth > 0 || letter.is_whitespace() => letter.len_utf8(),
            _ => return at,
        };
    }
}

/// The next character that is not blank or in a comment, and the place after it.
fn next(text: &str, at: usize) -> Option<(char, usize)> {
    let at = skip(text, at);
    text[at..].chars().next().map(|letter| (letter, at + letter.len_utf8()))
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The indentation of the line that holds `at`.
fn indent(text: &str, at: usize) -> &str {
    let line = &text[line_start(text, at)..at];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

pub(super) fn line_ending(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// Where the member whose value is `value` ends, if it starts at `from`.
fn end_of(text: &str, from: usize, value: &Node) -> Option<usize> {
    let (mut at, mut wrappers) = (from, 0);
    while skip(text, at) < value.span.start {
        let (letter, after) = next(text, at)?;
        (at, wrappers) = (after, wrappers + usize::from(letter == '('));
    }
    at = value.span.end;
    while wrappers > 0 {
        let (letter, after) = next(text, at)?;
        (at, wrappers) = (after, wrappers - usize::from(letter == ')'));
    }
    Some(at)
}

impl<'a> Brackets<'a> {
    pub fn of(text: &'a str, node: &Node) -> Option<Self> {
        let values: Vec<(Option<&Node>, &Node)> = match &node.value {
            Value::List(items) | Value::Tuple(_, items) => {
                items.iter().map(|it| (None, it)).collect()
            }
            Value::Record(_, all) | Value::Map(all) => {
                all.iter().map(|it| (Some(&it.0), &it.1)).collect()
            }
            _ => return None,
        };
        let mut marks =
            std::iter::successors(next(text, node.span.start), |&(_, at)| next(text, at));
        let (_, open) = marks.find(|&(letter, _)| "([{".contains(letter))?;
        let (mut at, mut members) = (open, Vec::new());
        for (key, value) in values {
            let start = skip(text, at);
            let end = end_of(text, key.map_or(start, |key| key.span.end), value)?;
            let comma = next(text, end).filter(|&(letter, _)| letter == ',').map(|(_, at)| at);
            at = comma.unwrap_or(end);
            members.push(BracketItem { span: start..end, comma });
        }
        Some(Self { text, inside: open..node.span.end - 1, members })
    }

    pub fn len(&self) -> usize {
        self.members.len()
    }

    pub fn start_of(&self, member: usize) -> usize {
        self.members[member].span.start
    }

    /// The whole lines that a member has to itself, but for a comment, if it has.
    fn own_lines(&self, member: &BracketItem) -> Option<Range<usize>> {
        let start = line_start(self.text, member.span.start);
        let after = member.comma.unwrap_or(member.span.end);
        let (tail, _) = self.text[after..].split_once('\n')?;
        let is_alone = self.text[start..member.span.start].trim().is_empty()
            && (tail.trim().is_empty() || tail.trim_start().starts_with("//"));
        is_alone.then(|| start..after + tail.len() + 1)
    }

    /// Makes `new` the member at `index`.
    pub fn insert(&self, index: usize, new: &str) -> Vec<Splice> {
        let put = |at: usize, text: String| (at..at, text);
        let line = |like: &BracketItem, comma| {
            format!("{}{new}{comma}{}", indent(self.text, like.span.start), line_ending(self.text))
        };
        let before = index.checked_sub(1).and_then(|index| self.members.get(index));
        match (before, self.members.first()) {
            (Some(before), _) => match (self.own_lines(before), before.comma) {
                (Some(lines), Some(_)) => vec![put(lines.end, line(before, ","))],
                (Some(lines), None) => {
                    vec![put(before.span.end, ",".to_owned()), put(lines.end, line(before, ""))]
                }
                (None, _) => vec![put(before.span.end, format!(", {new}"))],
            },
            (None, Some(first)) => match self.own_lines(first) {
                Some(lines) => vec![put(lines.start, line(first, ","))],
                None => vec![put(first.span.start, format!("{new}, "))],
            },
            (None, None) => vec![put(self.inside.start, new.to_owned())],
        }
    }

    /// Adds `new` at the end, on a line of its own. A list on one line is opened out for that.
    pub fn add_line(&self, new: &str) -> Vec<Splice> {
        let (inside, ending) = (&self.text[self.inside.clone()], line_ending(self.text));
        let outer = indent(self.text, self.inside.start);
        let inner = format!("{outer}{}", if self.text.contains("\n\t") { "\t" } else { "    " });
        let put = |at: usize, text| vec![(at..at, text)];
        match self.members.last() {
            Some(last) if self.own_lines(last).is_some() => self.insert(self.len(), new),
            _ if !inside.contains(['\n', '/']) => {
                let old = self.members.iter().map(|member| &self.text[member.span.clone()]);
                let lines: String =
                    old.chain([new]).map(|item| format!("{ending}{inner}{item},")).collect();
                vec![(self.inside.clone(), format!("{lines}{ending}{outer}"))]
            }
            Some(last) => put(last.span.end, format!(",{ending}{inner}{new}")),
            None => put(self.inside.start, format!("{ending}{inner}{new},")),
        }
    }

    pub fn remove(&self, index: usize) -> Vec<Splice> {
        let member = &self.members[index];
        let is_blank = |span: Range<usize>| self.text[span].trim().is_empty();
        let before = index.checked_sub(1).map(|index| &self.members[index]);
        let joins =
            |before: &&BracketItem| before.comma.is_some_and(|at| is_blank(at..member.span.start));
        let span = match (self.own_lines(member), before.filter(joins), member.comma) {
            (Some(lines), ..) => lines,
            // One that begins a line gives that place to the next.
            (None, Some(before), comma)
                if comma.is_none()
                    || !self.text[before.span.end..member.span.start].contains('\n') =>
            {
                before.comma.unwrap_or_default() - 1..member.span.end
            }
            (None, _, Some(comma)) => {
                let rest = &self.text[comma..];
                member.span.start..comma + rest.len() - rest.trim_start_matches(' ').len()
            }
            (None, _, None) => member.span.clone(),
        };
        vec![(span, String::new())]
    }
}

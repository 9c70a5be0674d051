//! Unlimited undo. Each step keeps only the bytes that it changed.

#[derive(Default)]
pub(crate) struct History {
    done: Vec<Change>,
    undone: Vec<Change>,
}

/// Puts `text` in place of so many bytes.
struct Change {
    at: usize,
    length: usize,
    text: String,
}

impl Change {
    fn between(from: &str, to: &str) -> Self {
        fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
            one.zip(other)
                .take_while(|(one, other)| one == other)
                .map(|(it, _)| it.len_utf8())
                .sum()
        }
        let at = shared(from.chars(), to.chars());
        let tail = shared(from[at..].chars().rev(), to[at..].chars().rev());
        Self { at, length: from.len() - tail - at, text: to[at..to.len() - tail].to_owned() }
    }
}

impl History {
    /// Whatever had been undone is forgotten.
    pub fn note(&mut self, before: &str, after: &str) {
        if before != after {
            self.done.push(Change::between(after, before));
            self.undone.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The text before the last step. `now` is the text after it.
    pub fn undo(&mut self, now: &str) -> Option<String> {
        travel(now, &mut self.done, &mut self.undone)
    }

    pub fn redo(&mut self, now: &str) -> Option<String> {
        travel(now, &mut self.undone, &mut self.done)
    }
}

fn travel(now: &str, from: &mut Vec<Change>, to: &mut Vec<Change>) -> Option<String> {
    let Change { at, length, text } = from.pop()?;
    let then = [&now[..at], &text, &now[at + length..]].concat();
    to.push(Change::between(&then, now));
    Some(then)
}

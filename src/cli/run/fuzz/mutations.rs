//! The ways to spoil a text.

use crate::random::Random;

const NUMBERS: &str = "0 1 2 3 4 5 6 7 9 16 17 64 127 128 255 256 999 65535 65536 4294967296 \
    18446744073709551616 -1 +3 003 1e9 0.5 ٣";

/// Control characters, markup, and letters whose other case is of another length.
const ODDITIES: &[&str] = &[
    "\u{1b}[2J",
    "\u{1b}]0;x\u{7}",
    "\u{9b}31m",
    "\u{7f}",
    "\u{85}",
    "\0",
    "\r",
    "\t",
    "\u{202e}",
    "\u{2066}",
    "\u{2028}",
    "\u{feff}",
    "\u{a0}",
    "e\u{301}",
    "İ",
    "ß",
    "ﬃ",
    "\u{212a}",
    "𐐀",
    "{ $unit }",
    "{ -x",
    "\"",
    "\\",
    "#",
    "_",
    ".",
    "../",
];

impl Random {
    pub fn word_of<'a>(&mut self, text: &'a str) -> &'a str {
        let words: Vec<_> = text.split_whitespace().collect();
        words.get(self.below(words.len())).copied().unwrap_or_default()
    }

    pub fn number(&mut self) -> &'static str {
        self.word_of(NUMBERS)
    }

    pub fn odd_text(&mut self) -> &'static str {
        ODDITIES[self.below(ODDITIES.len())]
    }

    /// Changes a word or two. New words come from `vocabulary`.
    pub fn reword(&mut self, line: &str, vocabulary: &str) -> String {
        let mut words: Vec<_> = line.split(' ').map(str::to_owned).collect();
        for _ in 0..=self.below(2) {
            let at = self.below(words.len());
            match self.below(12) {
                0 => words[at].clear(),
                1 => words[at] = words[at].to_uppercase(),
                2 => words[at] = self.number().to_owned(),
                3 => words[at].push_str(self.odd_text()),
                4 => words[at] = format!("{} ", words[at]).repeat(*self.pick(&[2, 16, 17, 5000])),
                5 => words[at] = words[at].repeat(self.below(300)),
                6 | 7 => words.insert(at + 1, self.word_of(vocabulary).to_owned()),
                _ => words[at] = self.word_of(vocabulary).to_owned(),
            }
        }
        words.join(" ")
    }

    /// Changes a token of some RON, most often for another of its sort, so that it may still load.
    pub fn retoken(&mut self, ron: &str) -> String {
        let is_a_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
        let pieces = ron.split_inclusive(|letter| !is_a_letter(letter));
        let mut pieces: Vec<_> = pieces.map(str::to_owned).collect();
        let word_in = |piece: &str| piece.trim_end_matches(|it| !is_a_letter(it)).to_owned();
        let (at, other) = (self.below(pieces.len()), self.below(pieces.len()));
        let Some(piece) = pieces.get(at) else { return self.odd_text().to_owned() };
        let word = word_in(piece);
        let sort = |word: &str| {
            (word.starts_with(char::is_uppercase), word.ends_with(|it: char| it.is_ascii_digit()))
        };
        let is_alike = |other: &String| !other.is_empty() && sort(other) == sort(&word);
        let new = match self.below(8) {
            0 => format!("{word}{}", self.odd_text()),
            1 => word.clone() + &self.odd_text().escape_unicode().to_string(),
            _ if word.parse::<u64>().is_ok() => self.number().to_owned(),
            _ if word.is_empty() => String::new(),
            _ => pieces[other..].iter().map(|it| word_in(it)).find(is_alike).unwrap_or_default(),
        };
        pieces[at] = match new.is_empty() {
            true => self.word_of(". , # o ~ ^ _ k + l r").to_owned(),
            false => new + &piece[word.len()..],
        };
        pieces.concat()
    }

    /// Flips, cuts, adds or repeats a few bytes.
    pub fn corrupt(&mut self, bytes: &mut Vec<u8>) {
        for _ in 0..=self.below(3) {
            let at = self.below(bytes.len());
            let stretch = at..bytes.len().min(at + self.below(40));
            match self.below(8) {
                0 => bytes.truncate(at),
                1 => _ = bytes.drain(stretch),
                2 => _ = bytes.splice(at..at, bytes[stretch].to_vec()),
                3 => _ = bytes.splice(at..at, self.odd_text().bytes()),
                4 => bytes.insert(at, self.below(256) as u8),
                _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte ^= 1 << self.below(8)),
            }
        }
    }
}

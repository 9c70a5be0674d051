//! The lines of text play, and those among them that are for the program and not for the game.

use std::{
    io::{self, BufRead},
    path::Path,
};

use encoding_rs::{Decoder, UTF_8};

use crate::{notation::uncommented, text::say};

const LONGEST_LINE: usize = 1 << 20;
const PIECE: usize = 1 << 13;

/// A line, or why it will not do.
pub(super) type InputLine = Result<String, String>;

/// Reads UTF-8, or UTF-16 with a byte-order mark. A CR ends a line, and so does an LF.
pub(super) struct LineReader<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    /// What has been decoded, of which the part from `start` on is still to be read.
    text: String,
    start: usize,
}

impl<R: BufRead> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, decoder: Some(UTF_8.new_decoder()), text: String::new(), start: 0 }
    }

    /// Waits only for the next piece of input, since a person may be typing it. Returns whether
    /// there was more to decode.
    fn decode_more(&mut self) -> io::Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = self.input.fill_buf()?;
        let (bytes, is_last) = (&bytes[..bytes.len().min(PIECE)], bytes.is_empty());
        self.text.clear();
        self.text.reserve(4 * PIECE);
        let (_, read, _) = decoder.decode_to_string(bytes, &mut self.text, is_last);
        self.input.consume(read);
        self.decoder.take_if(|_| is_last);
        self.start = 0;
        Ok(true)
    }

    /// The next line that is not blank or a comment.
    pub fn next_line(&mut self) -> io::Result<Option<InputLine>> {
        let mut line = String::new();
        loop {
            let rest = &self.text[self.start..];
            let end = rest.find(['\r', '\n']);
            if line.len() <= LONGEST_LINE {
                line += &rest[..end.unwrap_or(rest.len())];
            }
            self.start += end.map_or(rest.len(), |end| end + 1);
            if end.is_none() && self.decode_more()? {
                continue;
            }
            // Files that were joined together have a mark at each join.
            let words = line.trim_start_matches('\u{FEFF}');
            if line.len() > LONGEST_LINE {
                return Ok(Some(Err(say!("notation-line-too-long", most = LONGEST_LINE))));
            } else if !uncommented(words).is_empty() {
                return Ok(Some(Ok(words.to_owned())));
            } else if end.is_none() {
                return Ok(None);
            }
            line.clear();
        }
    }
}

/// A line that is for the program.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Request<'a> {
    Help,
    Save(Option<&'a Path>),
    Quit,
}

impl<'a> Request<'a> {
    /// `help` with more words after it is an order.
    pub fn read(line: &'a InputLine) -> Option<Self> {
        let line = uncommented(line.as_ref().ok()?);
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (&*word.to_ascii_lowercase(), rest.trim().trim_matches('"')) {
            ("help" | "?", "") => Some(Self::Help),
            ("quit" | "exit", "") => Some(Self::Quit),
            ("save", file) => Some(Self::Save((!file.is_empty()).then(|| Path::new(file)))),
            _ => None,
        }
    }
}

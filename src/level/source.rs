//! A file's text, read within the size limit.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use super::{Neighbours, Position, Problems, letters::as_on_disk, other_formats, problem::Problem};
use crate::platform::files;

pub(super) const LARGEST_FILE: usize = 4 << 20;
const TOO_LARGE: &str = "the file is larger than the limit of 4 MiB";

/// Either ends a line, and so do both together.
pub(super) const LINE_ENDS: [char; 2] = ['\r', '\n'];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    pub encoding: Encoding,
    pub neighbours: Neighbours,
}

/// How a text was stored, so that it can be stored so again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Encoding {
    Utf8,
    Utf8WithMark,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xEF, 0xBB, 0xBF, ..] => Self::Utf8WithMark,
            [0xFF, 0xFE, ..] => Self::Utf16LittleEndian,
            [0xFE, 0xFF, ..] => Self::Utf16BigEndian,
            _ => Self::Utf8,
        }
    }
}

impl Source {
    pub fn of_text(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, encoding: Encoding::Utf8, neighbours: Neighbours::None }
    }

    /// The very bytes that were read, if the text has not been changed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let marked = format!("\u{FEFF}{}", self.text);
        match self.encoding {
            Encoding::Utf8 => self.text.clone().into_bytes(),
            Encoding::Utf8WithMark => marked.into_bytes(),
            Encoding::Utf16LittleEndian => {
                marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Encoding::Utf16BigEndian => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    pub fn open(path: &Path) -> Result<Self, Problems> {
        let (name, path) = (path.to_string_lossy(), &as_on_disk(path));
        let bytes = files::read(path, LARGEST_FILE as u64).map_err(|error| match error {
            files::ReadError::NotOrdinary => {
                let hint = "name a .ron file, not a folder or a pipe";
                Problems::of_file(&name, "this is not an ordinary file", hint)
            }
            files::ReadError::TooLarge => Problems::of_file(&name, TOO_LARGE, ""),
            files::ReadError::Failed(error) => {
                Problems::of_file(&name, &format!("the file cannot be read: {error}"), "")
            }
        })?;
        Ok(Self { neighbours: Neighbours::of(path), ..Self::from_bytes(&name, &bytes)? })
    }

    /// UTF-8, or UTF-16 with a byte-order mark.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problems> {
        if bytes.len() > LARGEST_FILE {
            return Err(Problems::of_file(name, TOO_LARGE, ""));
        }
        if let Some((message, hint)) = other_formats::other_than_text(bytes) {
            return Err(Problems::of_file(name, message, hint));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let source =
            Self { encoding: Encoding::of(bytes), ..Self::of_text(name, text.into_owned()) };
        let garbled =
            source.text.find(|c| c == '\0' || malformed && c == char::REPLACEMENT_CHARACTER);
        let Some(at) = garbled else { return Ok(source) };
        let (message, hint) = match source.encoding {
            _ if source.text[at..].starts_with('\0') => {
                ("this is a zero byte, which no text holds", "the file is damaged, or is not text")
            }
            Encoding::Utf8 | Encoding::Utf8WithMark => (
                "this is not UTF-8 text",
                "save the file as UTF-8; it may now be Latin-1 or Windows-1252 (\"ANSI\")",
            ),
            _ => ("this is not UTF-16 text", "the file is damaged, or was cut short"),
        };
        Err(Problems::new(&source, vec![Problem::error(at..at, message, hint)]))
    }

    /// Where each of `offsets` stands, found in one pass over the text.
    pub(super) fn positions(&self, offsets: BTreeSet<usize>) -> BTreeMap<usize, Position> {
        let (bytes, mut from, mut here) =
            (self.text.as_bytes(), 0, Position { line: 1, column: 1 });
        let advance = |offset: usize| {
            for at in std::mem::replace(&mut from, offset)..offset {
                match bytes[at..] {
                    [b'\r', b'\n', ..] => {}
                    [b'\r' | b'\n', ..] => here = Position { line: here.line + 1, column: 1 },
                    _ => here.column += usize::from(self.text.is_char_boundary(at)),
                }
            }
            (offset, here)
        };
        offsets.into_iter().map(advance).collect()
    }
}

//! Keeping what files and lines say from acting on a terminal.

use std::{
    fmt::{Display, Write as _},
    io::{self, Write},
    path::Path,
};

/// Whether a terminal would obey `letter` instead of showing it: C0, C1, the separators of lines and
/// paragraphs, and the marks that reverse the text after them.
pub(crate) fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each control character but the newline spelled out. The spelling is JSON's, so
/// compact JSON keeps its meaning.
pub(crate) fn plain(text: impl Display) -> String {
    let mut safe = String::new();
    for letter in text.to_string().chars() {
        match is_control(letter) && letter != '\n' {
            true => _ = write!(safe, "\\u{:04x}", u32::from(letter)),
            false => safe.push(letter),
        }
    }
    safe
}

/// A path for a message, on one line.
pub(crate) fn plain_path(path: &Path) -> String {
    plain(path.display()).replace('\n', "\\n")
}

/// Makes all the text that is written to it [`plain`].
pub(crate) struct Plain<W>(pub W);

impl<W: Write> Write for Plain<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            true => self.0.write_all(bytes)?,
            false => self.0.write_all(plain(String::from_utf8_lossy(bytes)).as_bytes())?,
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "Ærø\u{1b}[2J\u{7f}\u{9b}\u{202e}\u{2028}\r\nשלום";

    #[test]
    fn control_characters_are_spelled_out_and_letters_and_lines_are_kept() {
        let mut out = Plain(Vec::new());
        write!(out, "{HOSTILE}").unwrap();
        assert_eq!(out.0, "Ærø\\u001b[2J\\u007f\\u009b\\u202e\\u2028\\u000d\nשלום".as_bytes());
        assert_eq!(plain_path(Path::new("a\n\u{7}")), "a\\n\\u0007");
    }

    #[test]
    fn json_means_the_same_once_it_is_plain() {
        let json = serde_json::json!({ HOSTILE: ["\\", HOSTILE] });
        assert!(!plain(&json).contains(is_control));
        assert_eq!(serde_json::from_str::<serde_json::Value>(&plain(&json)).unwrap(), json);
    }
}

//! Characters that need care: those that would command a terminal, and accents typed apart.

use std::path::{Path, PathBuf};

/// Whether `letter` acts on the text round it: a control code, a line separator, or a
/// bidirectional embedding, override or isolate.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each unprintable character spelled out as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        match is_unprintable(letter) {
            true => safe.extend(letter.escape_default()),
            false => safe.push(letter),
        }
    }
    safe
}

pub(super) fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&letter)
}

/// Each combining accent, the letters that take it, and what they become: Unicode's canonical
/// compositions in Latin-1 and Latin Extended-A, with Romanian's comma.
const ACCENTS: &[(char, &str, &str)] = &[
    ('\u{300}', "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
    ('\u{301}', "AEIOUYaeiouyCcLlNnRrSsZz", "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź"),
    ('\u{302}', "AEIOUaeiouCcGgHhJjSsWwYy", "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ"),
    ('\u{303}', "ANOanoIiUu", "ÃÑÕãñõĨĩŨũ"),
    ('\u{304}', "AaEeIiOoUu", "ĀāĒēĪīŌōŪū"),
    ('\u{306}', "AaEeGgIiOoUu", "ĂăĔĕĞğĬĭŎŏŬŭ"),
    ('\u{307}', "CcEeGgIZz", "ĊċĖėĠġİŻż"),
    ('\u{308}', "AEIOUaeiouyY", "ÄËÏÖÜäëïöüÿŸ"),
    ('\u{30A}', "AaUu", "ÅåŮů"),
    ('\u{30B}', "OoUu", "ŐőŰű"),
    ('\u{30C}', "CcDdEeLlNnRrSsTtZz", "ČčĎďĚěĽľŇňŘřŠšŤťŽž"),
    ('\u{326}', "SsTt", "ȘșȚț"),
    ('\u{327}', "CcGgKkLlNnRrSsTt", "ÇçĢģĶķĻļŅņŖŗŞşŢţ"),
    ('\u{328}', "AaEeIiUu", "ĄąĘęĮįŲų"),
];

/// `text` with each Latin letter and its accent as one character, as most keyboards type it.
pub(super) fn composed(text: String) -> String {
    if !text.contains(is_accent) {
        return text;
    }
    let join = |letter: char, accent: char| {
        let (_, plain, accented) = ACCENTS.iter().find(|row| row.0 == accent)?;
        accented.chars().nth(plain.find(letter)?)
    };
    let mut whole = String::with_capacity(text.len());
    for next in text.chars() {
        let joined = whole.chars().next_back().and_then(|last| join(last, next));
        if joined.is_some() {
            whole.pop();
        }
        whole.push(joined.unwrap_or(next));
    }
    whole
}

/// `path` with its accents as the disk has them, since only some systems tell the two ways apart.
pub(super) fn as_on_disk(path: &Path) -> PathBuf {
    let spelling = |name: &std::ffi::OsStr| composed(name.to_string_lossy().into_owned());
    let mut found = PathBuf::new();
    for part in path {
        let twin = || {
            let entries = Path::new(".").join(&found).read_dir().ok()?;
            let mut names = entries.flatten().map(|entry| entry.file_name());
            names.find(|name| spelling(name) == spelling(part))
        };
        let is_there = part.is_ascii() || found.join(part).exists();
        let name = if is_there { None } else { twin() };
        found.push(name.as_deref().unwrap_or(part));
    }
    found
}

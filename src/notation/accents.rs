//! An accent may be typed as a part of its letter, or after it.

pub(crate) fn is_accent(letter: char) -> bool {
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
pub(crate) fn composed(text: String) -> String {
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

//! An accent may be typed as a part of its letter, or after it.

use icu_normalizer::properties::CanonicalCompositionBorrowed;

pub(crate) fn is_accent(letter: char) -> bool {
    ('\u{300}'..='\u{36F}').contains(&letter)
}

/// `text` with each Latin letter and its accent as one character, as most keyboards type it. Saves
/// hold ids in this form, so composing any other letters would need a migration.
pub(crate) fn composed(text: String) -> String {
    if !text.contains(is_accent) {
        return text;
    }
    let is_latin = |letter: &char| matches!(letter, 'À'..='ſ' | 'Ș'..='ț');
    let unicode = CanonicalCompositionBorrowed::new();
    let mut whole = String::with_capacity(text.len());
    for next in text.chars() {
        let last = whole.chars().next_back();
        let joined = last.and_then(|last| unicode.compose(last, next)).filter(is_latin);
        if joined.is_some() {
            whole.pop();
        }
        whole.push(joined.unwrap_or(next));
    }
    whole
}

//! Matching the names that people type.

use crate::text::is_control;

/// Ids of units and sides match in any letter case, however their accents were typed.
pub(crate) fn same_id(one: &str, other: &str) -> bool {
    if [one, other].iter().any(|id| !id.is_ascii() && id.contains(super::is_accent)) {
        let [one, other] = [one, other].map(|id| super::composed(id.to_lowercase()));
        return one == other;
    }
    let folded = |id| str::chars(id).flat_map(char::to_lowercase);
    folded(one).eq(folded(other))
}

/// The option called `name`. `Boarding gun` will do for `boarding_gun`.
pub(crate) fn find<'a, T>(
    name: &str,
    options: impl IntoIterator<Item = (&'a str, T)>,
) -> Option<T> {
    options.into_iter().find(|(id, _)| same_name(id, name)).map(|(_, option)| option)
}

/// Whether [`find`] would take one for the other.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars().filter(|c| !" _-".contains(*c)).flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

/// The option that `word` is most likely a slip for.
pub(crate) fn nearest<'a>(
    word: &str,
    options: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let slips = options
        .into_iter()
        .map(|option| (strsim::osa_distance(&word, &option.to_lowercase()), option));
    let (count, option) = slips.min_by_key(|&(count, _)| count)?;
    (count <= option.chars().count().div_ceil(3)).then_some(option)
}

/// Someone's text, made short and safe to show in a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut safe = String::new();
    for letter in text.chars().take(LONGEST) {
        match is_control(letter) {
            true => safe.extend(letter.escape_default()),
            false => safe.push(letter),
        }
    }
    safe.extend(text.chars().nth(LONGEST).map(|_| '…'));
    safe
}

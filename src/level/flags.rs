//! Setting a level's flags from outside it.

use super::{Problems, Source, format::LevelFormat, read, read::suggestion};
use crate::{
    notation::{quoted, same_id},
    rules::Level,
};

fn format_of(source: &Source) -> Result<LevelFormat, Problems> {
    read(source, |reader, node| reader.decode_record(node, LevelFormat::RECORD))
        .map(|(format, _)| format)
}

/// `level` with these of its flags set as it begins. Its text says so too, since a save holds that.
pub(crate) fn with_flags(level: Level, flags: &[String]) -> Result<Level, Problems> {
    if flags.is_empty() {
        return Ok(level);
    }
    let known: Vec<_> = level.flags().map(|(_, flag)| flag.id.as_str()).collect();
    if let Some(unknown) = flags.iter().find(|flag| !known.iter().any(|id| same_id(id, flag))) {
        let message = format!("this level has no flag `{}`", quoted(unknown));
        return Err(Problems::of_file(&level.name, &message, &suggestion(unknown, &known)));
    }
    let mut format = format_of(&Source::of_text(&level.name, level.origin.level.clone()))?;
    for flag in format.flags.values_mut() {
        if flags.iter().any(|id| same_id(id, &flag.id.or_empty())) {
            flag.set = true.into();
        }
    }
    format.to_level_with(&level.name, &level.origin.files)
}

pub(crate) fn shares_flag(level: &Source, id: &str) -> bool {
    format_of(level).is_ok_and(|it| {
        it.flags.values().any(|it| it.shared.or(false) && same_id(id, &it.id.or_empty()))
    })
}

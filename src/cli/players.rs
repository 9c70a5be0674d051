//! Reading the names of players and modules from a command's flags.

use crate::{
    ai::Grade,
    notation::{quoted, read_modules},
    record::Players,
    rules::Modules,
};

fn unknown(name: &str, others: &str) -> String {
    let grades: Vec<_> = Grade::ALL.iter().map(|grade| grade.name()).collect();
    format!("there is no player `{}` here; there are {others}{}", quoted(name), grades.join(", "))
}

fn pair<T>(names: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<[T; 2], String> {
    let (first, second) =
        names.split_once(',').ok_or("name two players, such as `captain,veteran`")?;
    Ok([read(first)?, read(second)?])
}

pub(super) fn grade(name: &str) -> Result<Grade, String> {
    Grade::named(name.trim()).ok_or_else(|| unknown(name, ""))
}

pub(super) fn grades(names: &str) -> Result<[Grade; 2], String> {
    pair(names, grade)
}

/// Either may be `human`.
pub(super) fn players(names: &str) -> Result<Players, String> {
    pair(names, |name| match name.trim().eq_ignore_ascii_case("human") {
        true => Ok(None),
        false => grade(name).map(Some).map_err(|_| unknown(name, "human, ")),
    })
}

/// What [`modules`] reads as `all`.
pub(super) fn modules_flag(all: Modules) -> String {
    let names: Vec<_> = all.iter().map(|module| module.name()).collect();
    if names.is_empty() { "none".to_owned() } else { names.join(",") }
}

pub(super) fn modules(names: &str) -> Result<Modules, String> {
    read_modules(names.split(',').filter(|_| !names.trim().eq_ignore_ascii_case("none")))
}

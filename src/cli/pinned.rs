//! The battles of `tests/rules/`, for other tests to use. They reach the holds, burdens, blasts and
//! ploys that bots seldom do.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use super::test::run_case;
use crate::{
    level::{Source, read_cases},
    notation,
    record::{Record, Save},
    rules::{Battle, Order, OrderKind, PloyKind},
};

pub(super) fn files() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rules")).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub(crate) static BATTLES: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let play = |path: &PathBuf| {
        let source = Source::open(path).unwrap();
        let cases = read_cases(&source, path.parent().unwrap()).unwrap();
        cases.into_iter().map(move |case| run_case(&source, &case).unwrap())
    };
    files().iter().flat_map(play).collect()
});

/// Each time that a ploy is given: the record, the battle just before, and the order.
pub(crate) fn ploys() -> impl Iterator<Item = (&'static Record, Battle, Order)> {
    BATTLES.iter().flat_map(|record| {
        (1..=record.len()).filter_map(move |place| match record.decision_before(place)? {
            (_, order @ Order::Ploy(_)) => Some((record, record.battle_at(place - 1), order)),
            _ => None,
        })
    })
}

#[test]
fn every_ploy_is_pinned_by_a_case_and_comes_back_from_a_save() {
    let (folder, given) = (tempfile::tempdir().unwrap(), Vec::from_iter(ploys()));
    let path = folder.path().join("ploy.json");
    for kind in PloyKind::orders() {
        let case = given.iter().find(|(.., order)| order.kind() == OrderKind::Ploy(kind));
        let (record, ..) = case.unwrap_or_else(|| panic!("no case gives {kind:?}"));
        record.save(&path, [None; 2]).unwrap();
        let opened = Save::open(&path).unwrap().record;
        assert_eq!(opened.len(), record.len(), "{kind:?}");
        assert_eq!(
            notation::state(&opened.battle()),
            notation::state(&record.battle()),
            "{kind:?}"
        );
    }
}

#[test]
fn the_manual_has_a_row_for_every_ploy() {
    let rows =
        include_str!("../../docs/modules.md").lines().filter_map(|it| it.strip_prefix("| `"));
    let words = rows.filter_map(|row| row.trim_start_matches("react ").split([' ', '`']).next());
    let listed = Vec::from_iter(words);
    for kind in PloyKind::orders() {
        assert!(listed.contains(&kind.id()), "{kind:?}");
    }
}

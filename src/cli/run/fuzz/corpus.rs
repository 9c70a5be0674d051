//! The real battles that inputs are made from.

use std::sync::LazyLock;

use crate::{
    cli::{pinned, text_battle::TextBattle},
    level,
    notation::keyword,
    random::Random,
    record::Record,
    rules::{Dice, Level, OrderKind, Side, Space},
};

/// Its ids are words of the notation, markup, numbers, and letters with an odd other case.
const AWKWARD: &str = r#"(version: 1, name: "{ $level }", map: ["..+..", ".,k..", "....~"],
    rules: (weapons: [(id: "when", like: "pistol"), (id: "with", like: "sabre")]),
    mounts: [(at: "A3", kind: "horse")], loot: [(id: "1", at: "B3")],
    neutrals: [(id: "mount", at: "C3", facing: N)],
    sides: [
        (id: "first", units: [(id: "face", at: "A1", facing: E, weapons: ["when", "with"]),
                              (id: "İß", at: "A2", facing: E, profile: "surgeon")]),
        (id: "007", units: [(id: "with", at: "D2", facing: W, weapons: ["with"]),
                            (id: "{$unit}", at: "E1", facing: W, profile: "musketeer")]),
    ])"#;

static BATTLES: LazyLock<Vec<Record>> = LazyLock::new(|| {
    let built_in = level::built_in().unwrap().into_iter().chain(level::lessons().unwrap());
    let levels = built_in.map(|(_, level)| level).chain([level::parse("t", AWKWARD).unwrap()]);
    let play = |level: Level| {
        let mut text_battle = TextBattle::new(Record::new(level.into(), Dice::seeded(1)));
        for line in ["ai random", "ai recruit", "ai recruit"].iter().cycle().take(240) {
            text_battle.answer(line);
        }
        text_battle.record
    };
    levels.map(play).collect()
});

/// Some battle, at some moment of it.
pub(super) fn position(random: &mut Random) -> Record {
    let battles = if random.one_in(3) { &BATTLES } else { &pinned::BATTLES };
    let mut record = random.pick(battles).clone();
    record.seek(random.below(record.len() + 1).max(random.below(record.len() + 1)));
    record
}

/// The words that mean something in `level`, and spaces in it, at its edge and beyond.
pub(super) fn vocabulary(level: &Level, random: &mut Random) -> String {
    let mut words = vec![
        "face with when within attacked effect risk mount N SE W A0 IV256 IW1 Z99",
        "dice state stakes legal ai random undo redo",
    ];
    words.extend(OrderKind::ALL.iter().map(|&kind| keyword(kind)));
    words.extend(Side::BOTH.map(|side| level.side_id(side)));
    words.extend(level.units().map(|unit| level.unit_id(unit)).cycle().take(30));
    words.extend(level.data.weapon_kinds().map(|(id, _)| id));
    words.extend(level.data.working_kinds().map(|(id, _)| id));
    words.extend(level.all_loot().map(|(_, loot)| loot.id.as_str()));
    words.extend(level.clocks().map(|(_, clock)| clock.id.as_str()));
    let spaces: Vec<_> = (0..40).map(|_| space_near(level, random)).collect();
    words.join(" ") + " " + &spaces.join(" ")
}

/// A space of the board, or now and then one just off it.
pub(super) fn space_near(level: &Level, random: &mut Random) -> String {
    let [row, column] = [level.board().rows(), level.board().columns()]
        .map(|length| if random.one_in(12) { length } else { random.below(length) } as u8);
    Space { row, column }.to_string()
}

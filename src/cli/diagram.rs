//! The board and its combatants, drawn in characters.

use std::io::{self, Write};

use crate::{
    rules::{Battle, Side, Space, UnitId},
    text::{Named, Status, capitalised, say, statuses},
};

const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

pub(super) fn draw(out: &mut impl Write, battle: &Battle) -> io::Result<()> {
    let (level, board) = (battle.level(), battle.board());
    writeln!(
        out,
        "\n{}",
        say!(
            "console-heading",
            level = level.name,
            round = battle.round().0,
            rounds = level.last_round.0
        )
    )?;
    let spaces: Vec<_> = board.spaces().collect();
    let letters: String = spaces[..board.columns()]
        .iter()
        .map(|space| format!("{:<4}", space.column_name()))
        .collect();
    writeln!(out, "     {}", letters.trim_end())?;
    for (row, number) in spaces.chunks(board.columns()).zip(1..) {
        let cells: String =
            row.iter().map(|&space| format!("{:<4}", cell(battle, space))).collect();
        writeln!(out, "{number:>3}  {}", cells.trim_end())?;
    }
    writeln!(
        out,
        "{}",
        say!(
            "console-key",
            first = Side::First.name_in(level),
            second = Side::Second.name_in(level)
        )
    )?;
    for unit in level.units() {
        let combatant = battle.unit(unit);
        let mount = combatant.mount.0.map(|mount| capitalised(&mount.name_in(level)));
        let statuses = statuses(battle, unit).into_iter().map(|status| status.name_in(level));
        let facts: Vec<_> =
            [combatant.condition.name_in(level)].into_iter().chain(mount).chain(statuses).collect();
        let at = combatant.at().map(|space| space.to_string()).unwrap_or_default();
        writeln!(
            out,
            "  {:<4}{:<10} {at:<4} {}",
            tag(battle, unit),
            level.unit_id(unit),
            facts.join(", ")
        )?;
    }
    let weapons = battle
        .ground()
        .weapons
        .iter()
        .map(|lying| (Status::Carries(lying.weapon).name_in(level), lying.space));
    let mounts = battle
        .ground()
        .mounts
        .iter()
        .map(|mount| (capitalised(&mount.kind.name_in(level)), mount.space));
    weapons.chain(mounts).try_for_each(|(thing, space)| {
        writeln!(out, "  {}", say!("console-lying", thing = thing, space = space))
    })
}

/// Two letters of the id, and an arrow for the Facing or a cross for the fallen.
fn tag(battle: &Battle, unit: UnitId) -> String {
    let letters: String = battle.level().unit_id(unit).chars().take(2).collect();
    let letters = if battle.side_of(unit) == Side::First {
        letters.to_uppercase()
    } else {
        letters.to_lowercase()
    };
    let combatant = battle.unit(unit);
    format!(
        "{letters}{}",
        if combatant.is_able() { ARROWS[combatant.facing.0 as usize] } else { '×' }
    )
}

fn cell(battle: &Battle, space: Space) -> String {
    let (tile, ground) = (battle.tile(space), battle.ground());
    if let Some(unit) = battle.uppermost_at(space) {
        return tag(battle, unit);
    }
    let marks = [
        char::from_digit(tile.height.0.into(), 10).filter(|&digit| digit != '0'),
        ground.mount_at(space).map(|_| '&'),
        ground.weapons.iter().any(|lying| lying.space == space).then_some('!'),
        tile.smoke.then_some('*'),
    ];
    [battle.level().data.terrain(tile).symbol]
        .into_iter()
        .chain(marks.into_iter().flatten())
        .take(4)
        .collect()
}

//! The board and its combatants, drawn in characters.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use crate::{
    rules::{Battle, LootLocation, ObjectiveStatus, Side, Space, UnitId},
    text::{self, Named, Status, capitalised, say, statuses},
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
    // Both players read one screen, so neither side's secrets are listed.
    for unit in level.units().filter(|&unit| battle.is_known_to(unit, &[])) {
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
    let loot = level.all_loot().map(|(id, sheet)| (&sheet.id, battle.ground().loot(id)));
    let loot = loot
        .filter(|(_, loot)| loot.location == LootLocation::Lying)
        .map(|(id, loot)| (id.clone(), loot.space));
    for (thing, space) in weapons.chain(mounts).chain(loot) {
        writeln!(out, "  {}", say!("console-lying", thing = thing, space = space))?;
    }
    scenario(out, battle)
}

/// Each side's objectives, with the spaces of their zones, and the clocks.
fn scenario(out: &mut impl Write, battle: &Battle) -> io::Result<()> {
    let level = battle.level();
    for side in Side::BOTH {
        for (objective, standing) in battle.objectives(side) {
            let mark = match standing.status {
                ObjectiveStatus::Open | ObjectiveStatus::Inactive => ' ',
                ObjectiveStatus::Met => '✓',
                ObjectiveStatus::Failed => '×',
            };
            let zone = objective.goal.zone().map(|zone| listed(zone.spaces()));
            let facts: Vec<_> = [text::objective(level, side, objective)]
                .into_iter()
                .chain(text::headway(standing))
                .chain(zone)
                .collect();
            writeln!(out, "  [{mark}] {}: {}", side.name_in(level), facts.join(" · "))?;
        }
        if let Some(exits) = &level.side(side).exits {
            writeln!(
                out,
                "      {}",
                say!("console-exits", side = side.name_in(level), spaces = listed(exits.spaces()))
            )?;
        }
        text::terms_of_battle(level, side)
            .iter()
            .try_for_each(|term| writeln!(out, "      {term}"))?;
    }
    let watched: BTreeSet<_> = battle.watched_spaces().collect();
    if !watched.is_empty() {
        let spaces = crate::level::rectangles(watched).join(", ");
        writeln!(out, "  {}", say!("console-watched", spaces = spaces))?;
    }
    for space in battle.flow().momentum_state.fuses.into_iter().flatten() {
        writeln!(out, "  {}", say!("meter-fuse", space = space))?;
    }
    for (id, clock) in level.clocks() {
        let reading = text::clock_reading(level, id, battle.dial(id).marked);
        let task = clock.task.iter().flat_map(|task| text::clock_task(level, task));
        writeln!(
            out,
            "  {:<14} {}",
            clock.id,
            [reading].into_iter().chain(task).collect::<Vec<_>>().join(" · ")
        )?;
    }
    Ok(())
}

/// The first few, and the last.
fn listed(spaces: impl Iterator<Item = Space>) -> String {
    const MOST: usize = 12;
    let mut names: Vec<_> = spaces.map(|space| space.to_string()).collect();
    if names.len() > MOST {
        names.splice(MOST - 2..names.len() - 1, ["…".to_owned()]);
    }
    names.join(" ")
}

/// Two letters of the id, and an arrow for the Facing, a ring for a neutral, or a cross for the fallen.
fn tag(battle: &Battle, unit: UnitId) -> String {
    let letters: String = battle.level().unit_id(unit).chars().take(2).collect();
    let letters = if battle.side_of(unit) == Some(Side::First) {
        letters.to_uppercase()
    } else {
        letters.to_lowercase()
    };
    let combatant = battle.unit(unit);
    format!(
        "{letters}{}",
        match battle.side_of(unit) {
            _ if combatant.has_fallen() => '×',
            None => '°',
            Some(_) => ARROWS[combatant.facing.0 as usize],
        }
    )
}

fn cell(battle: &Battle, space: Space) -> String {
    let (tile, ground) = (battle.tile(space), battle.ground());
    if let Some(unit) = battle.uppermost_at(space) {
        return tag(battle, unit);
    }
    let marks = [
        char::from_digit(tile.height.0.into(), 10).filter(|&digit| digit != '0'),
        (!battle.is_free(space)).then_some('&'),
        ground.weapons.iter().any(|lying| lying.space == space).then_some('!'),
        ground.loot.iter().any(|loot| loot.at() == Some(space)).then_some('$'),
        tile.is_smoky().then_some('*'),
    ];
    [battle.level().data.terrain(tile).symbol]
        .into_iter()
        .chain(marks.into_iter().flatten())
        .take(4)
        .collect()
}

//! The key below the map: each side's aims and combatants, and then what belongs to neither.

use super::{
    MapExport,
    frame::{Column, Inks},
    guides::usual_height,
    layout::PlacedPiece,
};
use crate::{
    art::{
        Piece,
        lettering::LetterStyle,
        likeness,
        sketch::{Block, point},
    },
    rules::{Battle, ClockId, Level, Presence, Side, UnitId},
    text::{Named, capitalised, objective, say, terms_of_battle, time_limit},
};

/// In points.
const GUTTER: f32 = 32.0;
const PICTURE: f32 = 36.0;
const INDENT: f32 = PICTURE + 8.0;
const NARROWEST_ENTRY: f32 = 148.0;

const NAME: (LetterStyle, f32) = (LetterStyle::Serif, 15.0);
const BODY: (LetterStyle, f32) = (LetterStyle::Plain, 13.0);
const SMALL: (LetterStyle, f32) = (LetterStyle::Plain, 11.5);

/// A small picture, with a name and a remark beside it.
struct KeyEntry {
    piece: Piece,
    name: String,
    remark: String,
}

impl KeyEntry {
    /// In points, with a gap before the next.
    fn width(&self) -> f32 {
        let [name, remark] = [(&self.name, NAME), (&self.remark, SMALL)]
            .map(|(words, (face, points))| face.line(words, points).width);
        INDENT + name.max(remark) + 12.0
    }
}

pub(super) fn write(page: &mut Column, battle: &Battle, export: MapExport, inks: Inks) {
    let level = battle.level();
    let half = (page.width - GUTTER * page.scale) / 2.0;
    let lefts = [0.0, page.width - half];
    let side_by_side = |page: &mut Column, write: &dyn Fn(&mut Column, Side)| {
        let [first, second] = Side::BOTH.map(|side| {
            let mut column = page.part(lefts[side.index()], half);
            write(&mut column, side);
            column.at.y
        });
        page.at.y = first.max(second);
    };
    side_by_side(page, &|column, side| aims(column, battle, side, inks));
    side_by_side(page, &|column, side| {
        list(column, &roster(battle, export, level.units_of(side)), inks)
    });

    let (others, notes) = (others(battle, export), notes(battle.level(), export));
    if !others.is_empty() || !notes.is_empty() {
        page.skip(12.0);
        rule(page, inks);
    }
    list(page, &others, inks);
    page.skip(8.0);
    page.write(&notes.join(" "), SMALL, inks.muted, usize::MAX);
}

fn roster(
    battle: &Battle,
    export: MapExport,
    units: impl Iterator<Item = UnitId>,
) -> Vec<KeyEntry> {
    units.filter(|_| export.has_units).filter_map(|unit| combatant(battle, unit)).collect()
}

/// Clocks, loot and neutrals.
fn others(battle: &Battle, export: MapExport) -> Vec<KeyEntry> {
    let level = battle.level();
    let loot =
        battle.ground().loot.iter().zip(&level.scenario.loot).map(|(loot, sheet)| KeyEntry {
            piece: Piece::Loot(sheet.look.clone()),
            name: capitalised(&sheet.name),
            remark: say!("plate-loot", space = loot.space),
        });
    let clocks = level.clocks().map(|(id, _)| clock(battle, id));
    clocks.chain(loot).chain(roster(battle, export, level.neutrals())).collect()
}

fn notes(level: &Level, export: MapExport) -> Vec<String> {
    let time = (level.is_a_scenario() || level.time_winner.is_some()).then(|| time_limit(level));
    let sight =
        level.visibility.map(|it| say!("plate-sight", clear = it.clear.0, limit = it.limit.0));
    let mut notes: Vec<_> = time.into_iter().chain(sight).collect();
    if export.is_for_print {
        notes.extend(usual_height(level.board()).map(|usual| say!("plate-heights", usual = usual)));
        notes.push(say!("plate-inch"));
    }
    notes
}

fn rule(column: &mut Column, inks: Inks) {
    column.layout.fill(Block::sized(column.at, column.width, column.scale), inks.rule);
}

fn aims(column: &mut Column, battle: &Battle, side: Side, inks: Inks) {
    let (level, scale) = (battle.level(), column.scale);
    let pip = PlacedPiece::new(Piece::Icon(likeness::pip(Some(side), true)), 22.0 * scale);
    column.layout.stamp(pip, column.at + point(10.0, 15.5) * scale);
    let mut name = column.part(28.0 * scale, column.width - 28.0 * scale);
    name.write(&side.name_in(level), (LetterStyle::Serif, 22.0), inks.sides[side.index()], 2);
    // A side's name may be empty.
    column.at.y = name.at.y.max(column.at.y + 28.0 * scale);
    column.skip(4.0);
    rule(column, inks);
    column.skip(7.0);
    for aim in &level.side(side).objectives {
        column.write(&capitalised(&objective(level, side, aim)), BODY, inks.text, 3);
        column.skip(2.0);
    }
    column.write(&terms_of_battle(level, side).join(" "), SMALL, inks.muted, 3);
}

/// `None` for the Dead.
fn combatant(battle: &Battle, unit: UnitId) -> Option<KeyEntry> {
    let (level, combatant) = (battle.level(), battle.unit(unit));
    let place = match combatant.presence {
        Presence::Awaited => say!("plate-awaited"),
        _ => combatant.at()?.to_string(),
    };
    let remark = match level.sheet(unit).profile.as_str() {
        "" => place,
        profile => say!("plate-combatant", place = place, profile = capitalised(profile)),
    };
    Some(KeyEntry { piece: likeness::portrait(level, unit), name: unit.name_in(level), remark })
}

fn clock(battle: &Battle, id: ClockId) -> KeyEntry {
    let clock = battle.level().clock(id);
    let remark = match &clock.task {
        Some(task) => say!("plate-task", space = task.space, segments = clock.segments),
        None => say!("plate-pressure", segments = clock.segments),
    };
    KeyEntry { piece: likeness::dial(battle, id), name: id.name_in(battle.level()), remark }
}

fn list(column: &mut Column, entries: &[KeyEntry], inks: Inks) {
    let scale = column.scale;
    let widest = entries.iter().map(KeyEntry::width).fold(NARROWEST_ENTRY, f32::max);
    let across = ((column.width / scale / widest) as usize).max(1);
    let (pitch, indent) = (column.width / across as f32, INDENT * scale);
    for row in entries.chunks(across) {
        column.skip(10.0);
        for (place, KeyEntry { piece, name, remark }) in row.iter().enumerate() {
            let left = place as f32 * pitch;
            // Loot is small on its canvas.
            let zoom = if matches!(piece, Piece::Loot(_)) { 3.0 } else { 1.0 };
            let centre = column.at + point(left, 0.0) + point(0.5, 0.5) * (PICTURE * scale);
            column.layout.stamp(PlacedPiece::new(piece.clone(), zoom * PICTURE * scale), centre);
            let mut words = column.part(left + indent, pitch - indent - 4.0 * scale);
            words.write(name, NAME, inks.text, 1);
            words.write(remark, SMALL, inks.muted, 1);
        }
        column.skip(PICTURE);
    }
}

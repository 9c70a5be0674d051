//! What stands and lies on the board, in the order that the window stacks it.

use super::{
    MapExport,
    frame::PageLayout,
    guides,
    layout::{MarkLayout, PlacedPiece},
};
use crate::{
    art::{
        AmbientAnimation, AmbientKind, Area, Landscape, Piece, SPACE,
        colour::{BLUE_LIGHT, PAPER, RED_LIGHT},
        light, likeness, markings,
        sketch::{Block, Point, point},
    },
    rules::{Battle, Direction, LootLocation, Space, UnitId},
};

const MIDDLE: Point = point(0.0, 0.0);

struct BoardPieces<'a> {
    battle: &'a Battle,
    export: MapExport,
    frame: &'a PageLayout,
    layout: &'a mut MarkLayout,
}

pub(super) fn lay_out(
    layout: &mut MarkLayout,
    frame: &PageLayout,
    battle: &Battle,
    land: &Landscape,
    export: MapExport,
) {
    let level = battle.level();
    let shown = level.units().filter(|&unit| export.has_units && battle.unit(unit).at().is_some());
    let (fallen, standing): (Vec<_>, Vec<_>) = shown.partition(|&it| battle.unit(it).has_fallen());

    let mut tableau = BoardPieces { battle, export, frame, layout };
    tableau.animations(land);
    if export.is_for_print {
        guides::grid(tableau.layout, frame);
    }
    tableau.zones();
    tableau.combatants(&fallen);
    tableau.things();
    tableau.smoke_and_dials();
    tableau.combatants(&standing);
    fallen.iter().chain(&standing).for_each(|&unit| tableau.badges(unit));
    if export.is_for_print {
        guides::heights(tableau.layout, frame, level.board());
    }
}

/// The turn that makes a piece drawn facing north face this way.
fn bearing(direction: Direction) -> i16 {
    45 * direction as i16
}

impl BoardPieces<'_> {
    fn sized(&self, piece: Piece, units: f32) -> PlacedPiece {
        PlacedPiece::new(piece, units * self.frame.unit())
    }

    /// On a board piece's own canvas, two spaces wide.
    fn whole(&self, piece: Piece) -> PlacedPiece {
        self.sized(piece, 2.0 * SPACE)
    }

    fn put(&mut self, stamp: PlacedPiece, space: Space, offset: Point) {
        self.layout.stamp(stamp, self.frame.centre(space) + offset * self.frame.unit());
    }

    fn animations(&mut self, land: &Landscape) {
        let PageLayout { columns, rows, .. } = *self.frame;
        // A row at a time, since each space looks through all the fixtures of its area.
        let rows = (0..rows).map(|top| Area { left: 0, top, columns, rows: 1 });
        for AmbientAnimation { stir, at: [x, y], phase } in
            rows.flat_map(|row| land.animations(row))
        {
            let light =
                if stir == AmbientKind::Flame { [255; 3] } else { light(self.battle.level()) };
            let stamp = self.sized(Piece::Stirring(stir, phase), stir.width().into()).lit(light);
            self.layout.stamp(stamp, self.frame.board().min + point(x, y) * self.frame.unit());
        }
    }

    fn zones(&mut self) {
        let (level, unit) = (self.battle.level(), self.frame.unit());
        let colours = [BLUE_LIGHT, RED_LIGHT, PAPER];
        for ((marker, spaces), colour) in markings::zones(self.battle).into_iter().zip(colours) {
            for &space in &spaces {
                self.put(self.whole(Piece::Marker(marker)), space, MIDDLE);
            }
            for (space, side) in markings::rim(&spaces) {
                let (east, south) = side.offset();
                let (out, centre) = (point(east as f32, south as f32), self.frame.centre(space));
                let (along, half) = (point(out.y, out.x), SPACE / 2.0 * unit);
                let inner = centre + out * (half - 2.0 * unit) - along * half;
                self.layout.fill(Block::between(centre + (out + along) * half, inner), colour);
            }
        }
        for (space, way) in markings::exits(level) {
            self.put(self.whole(Piece::Marker("exit")).turned(bearing(way)), space, MIDDLE);
        }
    }

    /// In print they are faint, since play will move them.
    fn things(&mut self) {
        let (ground, level) = (self.battle.ground(), self.battle.level());
        for space in markings::warnings(self.battle) {
            let warning = self.sized(Piece::Marker("warning"), 1.6 * SPACE).faded(0.9);
            self.put(warning, space, point(0.3, -0.3) * SPACE);
        }
        let weapons =
            ground.weapons.iter().zip([0, -29, 29].into_iter().cycle()).map(|(it, turn)| {
                (Piece::Weapon(level.data.weapon(it.weapon.kind).look.clone()), it.space, turn)
            });
        let loot = (ground.loot.iter().zip(&level.scenario.loot))
            .filter(|(loot, _)| loot.location == LootLocation::Lying)
            .map(|(loot, sheet)| (Piece::Loot(sheet.look.clone()), loot.space, 0));
        let mounts = ground.mounts.iter().map(|mount| {
            let look = level.data.mount(mount.kind).look.clone();
            (Piece::Mount(look), mount.space, bearing(mount.facing()))
        });
        let tails = self.battle.tails().map(|(tail, mount, head)| {
            (
                Piece::Towed(level.data.mount(mount).tows.clone()),
                tail,
                bearing(tail.direction_to(head)),
            )
        });
        let alpha = if self.export.is_for_print { 0.6 } else { 1.0 };
        for (piece, space, turn) in weapons.chain(loot).chain(tails).chain(mounts) {
            self.put(self.whole(piece).turned(turn).faded(alpha), space, MIDDLE);
        }
    }

    fn smoke_and_dials(&mut self) {
        let battle = self.battle;
        for space in battle.board().spaces().filter(|&space| battle.tile(space).is_smoky()) {
            self.put(self.whole(likeness::cloud(space)).faded(0.7), space, MIDDLE);
        }
        for (id, clock) in battle.level().clocks() {
            if let Some(task) = &clock.task {
                self.put(self.sized(likeness::dial(battle, id), 44.0), task.space, MIDDLE);
            }
        }
    }

    /// All the bases go down first, so that none hides a neighbour's weapon.
    fn combatants(&mut self, units: &[UnitId]) {
        let light = light(self.battle.level());
        let mut parts: Vec<_> = (units.iter())
            .flat_map(|&unit| self.parts(unit).into_iter().zip(0..).map(move |it| (unit, it)))
            .collect();
        parts.sort_by_key(|&(_, (_, layer))| layer);
        for (unit, ((stamp, offset), _)) in parts {
            self.put(stamp.lit(light), self.battle.unit(unit).space, offset);
        }
    }

    /// From the bottom up, each with its offset.
    fn parts(&self, unit: UnitId) -> Vec<(PlacedPiece, Point)> {
        let (combatant, team) = (self.battle.unit(unit), likeness::team(self.battle.side_of(unit)));
        let facing = |piece| self.whole(piece).turned(bearing(combatant.facing.0));
        let outline = (self.whole(Piece::Outline(team)), MIDDLE);
        if self.export.is_for_print {
            return vec![outline, (facing(Piece::Marker("facing")), MIDDLE)];
        }
        let figure = likeness::figure(self.battle, unit);
        let body = [
            (facing(Piece::Shadow(figure.clone())), point(2.0, 2.5)),
            (facing(Piece::Figure(figure)), MIDDLE),
        ];
        if combatant.has_fallen() {
            return body.into();
        }
        let [base, wedge] = [Piece::Base { team, spent: false }, Piece::Wedge(team)].map(facing);
        [(base, MIDDLE)].into_iter().chain(body).chain([(wedge, MIDDLE)]).collect()
    }

    /// Its Harm, and whether an objective turns on it.
    fn badges(&mut self, unit: UnitId) {
        let combatant = self.battle.unit(unit);
        let mark = self.battle.is_marked(unit).then_some("target-unit");
        for (icon, east) in [(likeness::condition_icon(combatant.condition), -21.0), (mark, 21.0)] {
            if let Some(icon) = icon {
                self.put(self.sized(Piece::Icon(icon), 20.0), combatant.space, point(east, -21.0));
            }
        }
    }
}

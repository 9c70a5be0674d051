//! What a player is shown on the board while deciding: threat, range, path, sightline and blast.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Layer, Pointing, SPACE, bearing, centre,
    figures::{LIFT, ghost},
    marks::Pen,
    pins::BoardNotes,
    towards,
};
use crate::{
    art::Piece,
    ecs::CurrentRecord,
    game::{
        orders::{Prompt, Proposal, aimed_at},
        playback::Shown,
        replay::Watching,
        screens::{Reviewed, Screen},
    },
    rules::{
        Attempt, Battle, Decision, Direction, Event, Gait, Order, OrderKind, Path, Preview, Routes,
        Side, Space, UnitId,
    },
    ui::{FrameSystems, palette},
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed_or_removed::<Proposal>
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_exists_and_changed::<Shown>);
    app.add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
        _ = commands.spawn((Overlays, DespawnOnExit(Screen::Battle)))
    })
    .add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(is_stale.and_then(resource_exists::<Shown>)),
    );
}

#[derive(Component)]
#[require(Transform, Visibility)]
struct Overlays;

/// Whatever decision is in hand: the player's, or one under review.
#[derive(SystemParam)]
struct InHand<'w, 's> {
    prompt: Option<Res<'w, Prompt>>,
    proposal: Option<Res<'w, Proposal>>,
    reviewed: Query<'w, 's, &'static Reviewed>,
    record: Res<'w, CurrentRecord>,
    watching: Option<Res<'w, Watching>>,
}

fn draw(
    root: Single<Entity, With<Overlays>>,
    shown: Res<Shown>,
    InHand { prompt, proposal, reviewed, record, watching }: InHand,
    pointing: Res<Pointing>,
    mut notes: ResMut<BoardNotes>,
    mut commands: Commands,
) {
    let battle = prompt.as_ref().map_or(&shown.0, |prompt| &prompt.battle);
    commands.entity(*root).despawn_children().with_children(|parent| {
        let mut overlay = OverlayRoot { pen: Pen(parent), battle, notes: BoardNotes::default() };
        overlay.spotlight();
        if let Some((prompt, proposal)) = prompt.as_deref().zip(proposal.as_deref()) {
            overlay.decision(prompt, proposal);
        }
        for Reviewed(mistake) in
            reviewed.iter().filter(|reviewed| reviewed.0.place == record.place())
        {
            overlay.second_guess(mistake);
        }
        if let Some(unit) = pointing.0.and_then(|space| battle.able_at(space)) {
            let is_ours =
                prompt.as_ref().is_some_and(|prompt| battle.side_of(unit) == Some(prompt.side));
            // Once it is the target, it is the shot that matters.
            let is_picked = proposal
                .as_ref()
                .is_some_and(|it| it.preview().is_some() && it.draft.target() == pointing.0);
            if !is_picked {
                overlay.reach_of(battle, unit);
            }
            let is_at_leisure = prompt.is_some() || watching.is_some();
            if is_at_leisure && !is_picked && (!is_ours || battle.unit(unit).readied.0.is_some()) {
                overlay.command_of(unit);
            }
        }
        notes.set_if_neq(overlay.notes);
    });
}

pub(super) struct OverlayRoot<'a, 'w> {
    pub pen: Pen<'a, 'w>,
    pub battle: &'a Battle,
    pub notes: BoardNotes,
}

impl OverlayRoot<'_, '_> {
    pub fn space_of(&self, unit: UnitId) -> Space {
        self.battle.unit(unit).space
    }

    /// A ring round whoever is acting or deciding, or round each who could be activated.
    fn spotlight(&mut self) {
        let (units, alpha): (Vec<_>, _) = match self.battle.decision() {
            Some(Decision::Activate(side)) => (self.battle.ready_of(side).collect(), 0.7),
            decision => (decision.and_then(Decision::unit).into_iter().collect(), 1.0),
        };
        for unit in units.into_iter().filter(|&unit| self.battle.mover() != Some(unit)) {
            self.pen.piece(
                Piece::Marker("active"),
                Layer::Lying.at(centre(self.space_of(unit)) + LIFT).with_scale(Vec3::splat(0.82)),
                alpha,
            );
        }
    }

    /// The spaces that one combatant threatens.
    fn reach_of(&mut self, battle: &Battle, unit: UnitId) {
        let spaces =
            battle.threatened_spaces(unit).filter(|&space| battle.tile(space).cost.is_some());
        self.pen.hatch("watch", &spaces.collect(), palette::BRASS);
    }

    fn decision(&mut self, prompt: &Prompt, proposal: &Proposal) {
        let Some(unit) = self.battle.decision().and_then(Decision::unit) else { return };
        if let Some((case, preview)) = proposal.worst_case.zip(proposal.preview()) {
            self.worst_case(case, preview.after.unit(unit).space);
        }
        if let Some((approach, preview)) = proposal.approach.as_ref().zip(proposal.preview()) {
            self.order_preview(unit, approach, false);
            let (battle, notes) = (proposal.battle(prompt), std::mem::take(&mut self.notes));
            let mut there = OverlayRoot { pen: Pen(self.pen.0), battle, notes };
            there.order_preview(unit, preview, false);
            self.notes = there.notes;
            return;
        }
        match proposal.draft.tool.gait() {
            Some(gait) if prompt.why_not(proposal.draft.tool).is_none() => {
                self.threatened_by(prompt.side.enemy());
                self.range(unit, gait, proposal.draft.waypoints)
            }
            _ if proposal.draft.plan.is_some() => {}
            _ => self.targets(proposal),
        }
        proposal.prospects.iter().for_each(|prospects| self.prospects(prospects));
        self.later_chances(&prompt.later);
        match (&proposal.order_preview, proposal.chosen) {
            (Some(Ok(preview)), _) => self.order_preview(unit, preview, proposal.picked),
            (Some(Err(_)), Some(Order::Attempt(Attempt::Attack(target, _)))) => {
                self.pen.sightline(self.space_of(unit), self.space_of(target), palette::RED)
            }
            (Some(Err(_)), Some(Order::Attempt(Attempt::Scatter(direction, _)))) => {
                self.blast(unit, direction)
            }
            _ => {}
        }
    }

    fn threatened_by(&mut self, side: Side) {
        let battle = self.battle;
        let spaces = battle.able_of(side).flat_map(|enemy| battle.threatened_spaces(enemy));
        let spaces = spaces.filter(|&it| battle.tile(it).cost.is_some() && battle.is_free(it));
        self.pen.hatch("threat", &spaces.collect(), palette::RED);
    }

    fn range(&mut self, unit: UnitId, gait: Gait, waypoints: Path) {
        let (battle, mut spaces) = (self.battle, BTreeSet::new());
        let still_reaches = |end| {
            waypoints
                .then(end)
                .is_some_and(|path| battle.check(&Order::Travel(gait, path, None)).is_ok())
        };
        battle.legal_paths(unit, gait, &mut Routes::default(), &mut |path| {
            spaces.extend(path.last().filter(|&&end| waypoints.is_empty() || still_reaches(end)))
        });
        spaces.iter().for_each(|&space| self.pen.mark("dot", space, Layer::Path));
        waypoints.iter().for_each(|&space| self.pen.mark("target", space, Layer::Path));
        spaces.insert(waypoints.last().copied().unwrap_or(self.space_of(unit)));
        self.pen.range(&spaces, palette::BLUE);
    }

    /// Faint brackets on everything that the tool could be used on.
    fn targets(&mut self, proposal: &Proposal) {
        let spaces: BTreeSet<_> = proposal.draft.tool.targets(self.battle).collect();
        if proposal.draft.tool.kind() == OrderKind::Use {
            return self.pen.range(&spaces, palette::BRASS);
        }
        for space in spaces {
            self.pen.piece(Piece::Marker("target"), Layer::Aim.at(centre(space)), 0.55);
        }
    }

    pub fn order_preview(&mut self, unit: UnitId, preview: &Preview, picked: bool) {
        if let Order::Ploy(_) = preview.order {
            self.run(unit, preview);
        }
        match (preview.order, &preview.forecast) {
            (Order::Travel(_, path, _), _) => self.movement(unit, &path, preview, picked),
            (Order::Ready(ready), _) => {
                self.pen.hatch("watch", &self.battle.lane(unit, ready).collect(), palette::BRASS)
            }
            (_, Some(forecast)) => {
                self.chain(forecast);
                self.caught(forecast);
                self.displacements(forecast);
                self.aim(&forecast.stakes);
            }
            (Order::React(_), None) => self.battle.provoker().into_iter().for_each(|enemy| {
                self.pen.mark("target", self.battle.unit(enemy).space, Layer::Aim)
            }),
            (order, None) => aimed_at(self.battle, &order)
                .into_iter()
                .for_each(|space| self.pen.mark("target", space, Layer::Aim)),
        }
        self.perils(unit, preview);
    }

    pub fn warn(&mut self, space: Space) -> Vec2 {
        let at = centre(space) + Vec2::new(0.3, -0.3) * SPACE;
        self.pen.piece(Piece::Marker("warning"), Layer::Effect.at(at), 1.0);
        at
    }

    /// The way that a charge or a Spur would take `unit`.
    fn run(&mut self, unit: UnitId, preview: &Preview) {
        let mut steps = preview.certain_events().filter_map(|event| match *event {
            Event::Stepped { unit: runner, to, .. } if runner == unit => Some(to),
            _ => None,
        });
        if let Some(path) = steps.try_fold(Path::default(), Path::then).filter(|it| !it.is_empty())
        {
            self.movement(unit, &path, preview, false);
        }
    }

    fn movement(&mut self, unit: UnitId, path: &Path, preview: &Preview, picked: bool) {
        let start = self.space_of(unit);
        self.pen.path(start, path);
        for &space in path.iter().filter(|&&space| self.battle.tile(space).is_hazard()) {
            self.warn(space);
        }
        let (end, facing) = preview.arrival(unit);
        ghost(&mut self.pen, &preview.after, unit, (end, facing));
        if picked {
            if preview.after.unit(unit).space == end {
                self.reach_of(&preview.after, unit);
            }
            for way in Direction::ALL {
                let out = towards(way) * SPACE * if way.is_diagonal() { 1.15 } else { 0.85 };
                let size = if way == facing { 1.6 } else { 1.0 };
                let place = Layer::Aim
                    .at(centre(end) + out)
                    .with_rotation(bearing(way))
                    .with_scale(Vec3::splat(size));
                self.pen.piece(Piece::Marker("facing"), place, 1.0);
            }
        }
    }
}

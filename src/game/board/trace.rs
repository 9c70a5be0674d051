//! What the enemy did in its last Activation, which stays on the board under the figures.

use bevy::prelude::*;

use super::{Layer, SPACE, centre, heading, marks::Pen};
use crate::{
    art::{Piece, likeness::team},
    ecs::{CurrentRecord, Jumped},
    game::{orders::Prompt, playback::Cue, screens::Screen},
    rules::{Band, Battle, Distance, Event, Side, Space},
    ui::{FrameSystems, palette},
};

/// How many decisions are gone through again after a jump.
const RECALLED: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Battle), |mut commands: Commands| {
        commands.spawn((Traces::default(), DespawnOnExit(Screen::Battle)));
    })
    .add_systems(
        Update,
        (follow, draw.run_if(resource_changed_or_removed::<Prompt>))
            .chain()
            .in_set(FrameSystems::Draw)
            .run_if(in_state(Screen::Battle).and_then(resource_exists::<CurrentRecord>)),
    );
}

/// The parent of the marks, and each side's last Activation.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct Traces([Trace; 2]);

#[derive(Default)]
struct Trace {
    /// Where the combatant began, if it left there.
    start: Option<Space>,
    /// Its own steps, and those of anyone whom it pushed.
    steps: Vec<(Space, Space)>,
    /// From where, at what, and whether the roll succeeded.
    rolls: Vec<(Space, Space, bool)>,
}

impl Traces {
    fn note(&mut self, event: &Event, then: &Battle) {
        let Some((active, side)) = then.active().and_then(|it| Some((it, then.side_of(it)?)))
        else {
            return;
        };
        let trace = &mut self.0[side.index()];
        match *event {
            Event::Activated { .. } => *trace = Trace::default(),
            Event::Stepped { unit, from, to } if unit == active => {
                trace.start.get_or_insert(from);
                trace.steps.push((from, to));
            }
            Event::Pushed { from, to, .. } => trace.steps.push((from, to)),
            Event::Rolled(roll) if roll.stakes.roller == active => {
                let (from, succeeded) = (then.unit(active).space, roll.band() != Band::Failure);
                trace.rolls.extend(then.aimed_at(roll.stakes.deed).map(|to| (from, to, succeeded)));
            }
            _ => {}
        }
    }
}

fn follow(
    (mut cues, mut jumps): (MessageReader<Cue>, MessageReader<Jumped>),
    record: Res<CurrentRecord>,
    mut traces: Single<&mut Traces>,
) {
    if jumps.read().count() > 0 {
        **traces = Traces::default();
        record.recall(RECALLED).iter().for_each(|(event, then)| traces.note(event, then));
    }
    cues.read().for_each(|cue| traces.note(&cue.event, &cue.battle));
}

fn draw(root: Single<(Entity, &Traces)>, prompt: Option<Res<Prompt>>, mut commands: Commands) {
    let (root, traces) = *root;
    commands.entity(root).despawn_children().with_children(|parent| {
        if let Some(enemy) = prompt.map(|prompt| prompt.side.enemy()) {
            traces.0[enemy.index()].draw(&mut Pen(parent), enemy);
        }
    });
}

impl Trace {
    fn draw(&self, pen: &mut Pen, side: Side) {
        if let Some(start) = self.start {
            pen.piece(Piece::Outline(team(Some(side))), Layer::Fallen.at(centre(start)), 0.7);
        }
        for (from, to) in self.steps.iter().map(|&(from, to)| (centre(from), centre(to))) {
            for share in [0.45, 0.8] {
                let place =
                    Layer::Fallen.at(from.lerp(to, share)).with_rotation(heading(to - from));
                pen.piece(Piece::Marker("footstep"), place, 0.9);
            }
        }
        for &(from, to, succeeded) in &self.rolls {
            let way = (centre(to) - centre(from)).normalize_or_zero();
            if from.distance(to) > Distance(1) {
                pen.dotted_line(from, to, palette::RED_DARK);
            }
            let place = Layer::Aim.at(centre(to) - way * 0.5 * SPACE).with_scale(Vec3::splat(0.5));
            pen.piece(Piece::Marker(if succeeded { "hit" } else { "puff" }), place, 0.9);
        }
    }
}

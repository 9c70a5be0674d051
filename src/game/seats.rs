//! Who makes the next decision: a person, a bot, or an order that a person left standing.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    BattleSetup,
    lessons::Lessons,
    orders::Prompt,
    playback::{Cue, PlayEvents},
    screens::Screen,
    settings::{Settings, StandingOrder},
};
use crate::{
    ai::Grade,
    rules::{Battle, Decision, Event, Order, Reaction, Side, UnitId},
    ui::{ButtonApp, FrameSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Holds>()
        .init_resource::<Referred>()
        .add_buttons::<HoldFire>()
        .add_systems(OnExit(Screen::Battle), |mut holds: ResMut<Holds>| holds.0.clear())
        .add_systems(
            Update,
            (
                (hold_fire, excuse)
                    .chain()
                    .run_if(resource_exists::<Prompt>)
                    .in_set(FrameSystems::Order),
                lift_holds.in_set(FrameSystems::Play).in_set(Seat).after(PlayEvents),
            ),
        );
}

/// Whoever asks for the next decision runs after this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Seat;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Decider {
    Person,
    Bot(Grade),
    Standing(Order),
}

/// An answer to a Readied prompt that covers more of the enemy's path than this step.
#[derive(Message, Clone, Copy)]
pub(super) enum HoldFire {
    /// Ask this combatant again once the mover has taken so many steps.
    Until(u8),
    ThisMove,
    /// The same, for everyone on the side.
    Everyone,
}

/// For the path being walked, the step before which each combatant is not to be asked.
#[derive(Resource, Default)]
struct Holds(BTreeMap<UnitId, u8>);

/// A position in which a standing order would have spent Strain or Momentum, and so asks instead.
#[derive(Resource, Default)]
pub(super) struct Referred(pub Option<Battle>);

/// Whether `order` would cost the side that gives it any Strain or Momentum.
pub(super) fn has_a_price(battle: &Battle, order: &Order) -> bool {
    let Some((side, preview)) = battle.deciding_side().zip(battle.preview(order).ok()) else {
        return false;
    };
    let is_strained = |unit| preview.after.unit(unit).strain.0 > battle.unit(unit).strain.0;
    *order != Order::Decline
        && (battle.able_of(side).any(is_strained)
            || preview.after.momentum(side).0 < battle.momentum(side).0)
}

#[derive(SystemParam)]
pub(super) struct Seats<'w> {
    referred: Res<'w, Referred>,
    setup: Res<'w, BattleSetup>,
    settings: Res<'w, Settings>,
    holds: Res<'w, Holds>,
    lessons: Res<'w, Lessons>,
}

impl BattleSetup {
    /// Whether the next decision is a person's, even if a standing order makes it for them.
    pub(super) fn is_a_persons_decision(&self, battle: &Battle) -> bool {
        battle.deciding_side().is_some_and(|side| self.is_human(side))
            && !battle.is_an_allys_decision()
    }
    /// Whose standing orders a side follows: someone playing alone has the first, on either side.
    fn person_at(&self, side: Side) -> usize {
        if self.is_human(side.enemy()) { side.index() } else { 0 }
    }
}

impl Seats<'_> {
    pub fn decider(&self, battle: &Battle) -> Option<Decider> {
        let side = battle.deciding_side()?;
        if let Some(grade) = self.setup.bots[side.index()] {
            return Some(Decider::Bot(grade));
        } else if battle.is_an_allys_decision() {
            return Some(Decider::Bot(Grade::Veteran));
        }
        let Some(Decision::React(unit, reaction)) = battle.decision() else {
            return Some(Decider::Person);
        };
        let hold = self.holds.0.get(&unit).zip(battle.steps_taken());
        if reaction == Reaction::Readied && hold.is_some_and(|(&until, steps)| steps < until) {
            return Some(Decider::Standing(Order::Decline));
        }
        Some(match self.settings.standing_orders[self.setup.person_at(side)].of(reaction) {
            StandingOrder::Ask => Decider::Person,
            StandingOrder::Always if battle.check(&Order::React(None)).is_ok() => {
                Decider::Standing(Order::React(None))
            }
            StandingOrder::Always | StandingOrder::Never => Decider::Standing(Order::Decline),
            StandingOrder::WhenItHelps if self.referred.0.as_ref() == Some(battle) => {
                Decider::Person
            }
            // This is the default for a Defence, which must not pass unseen in a lesson.
            StandingOrder::WhenItHelps
                if reaction == Reaction::Defence
                    && self.lessons.place_of(battle.level()).is_some() =>
            {
                Decider::Person
            }
            StandingOrder::WhenItHelps => Decider::Bot(Grade::Veteran),
        })
    }
}

fn hold_fire(mut requests: MessageReader<HoldFire>, prompt: Res<Prompt>, mut holds: ResMut<Holds>) {
    let asked = prompt.battle.decision().and_then(Decision::unit);
    match requests.read().last() {
        Some(&HoldFire::Until(step)) => holds.0.extend(asked.map(|unit| (unit, step))),
        Some(HoldFire::ThisMove) => holds.0.extend(asked.map(|unit| (unit, u8::MAX))),
        Some(HoldFire::Everyone) => {
            holds.0.extend(prompt.battle.able_of(prompt.side).map(|unit| (unit, u8::MAX)))
        }
        None => {}
    }
}

/// A hold or a standing order that is given during a prompt answers it.
fn excuse(seats: Seats, prompt: Res<Prompt>, mut commands: Commands) {
    if seats.decider(&prompt.battle).is_some_and(|decider| decider != Decider::Person) {
        Prompt::withdraw(&mut commands);
    }
}

fn lift_holds(mut cues: MessageReader<Cue>, mut holds: ResMut<Holds>) {
    let sets_off = |cue: &&Cue| matches!(cue.event, Event::SetOff { .. } | Event::Swapping { .. });
    if cues.read().filter(sets_off).count() > 0 {
        holds.0.clear();
    }
}

//! What happened, a sentence at a time.

use super::{Named, modules, ready_action, refusal, say, scenario::scene_event, trigger, winner};
use crate::rules::*;

/// How much a log should make of an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Prominence {
    /// It begins an entry.
    Headline,
    /// It follows from the last headline.
    Detail,
    /// It goes without saying.
    Quiet,
}

pub(crate) fn prominence(event: &Event) -> Prominence {
    use Event::*;
    match event {
        StanceChanged { stance: Stance::Down, .. } | Reacted { reaction: Reaction::Guard, .. } => {
            Prominence::Detail
        }
        InitiativeRolled(_)
        | RoundBegan { .. }
        | Ended(_)
        | SetOff { .. }
        | StanceChanged { .. }
        | Aimed { .. }
        | Crawled { .. }
        | TechniqueUsed { .. }
        | Rallied { .. }
        | Took { .. }
        | Rolled(_)
        | Reloaded { .. }
        | Readied { .. }
        | Foiled { .. }
        | Helped { .. }
        | BledOut { .. }
        | Bleeding { marked: 1.., .. }
        | SurpriseEnded(_)
        | Swapping { .. }
        | DoorSwung { .. }
        | TookUp { .. }
        | LetGo { load: Load::Loot(_), .. }
        | Reinforced { .. }
        | Left { .. }
        | ClockMarked { by: None, .. }
        | ClockStarted { .. }
        | ClockStopped { .. }
        | Healed { .. }
        | Changed { .. }
        | Placed { .. }
        | ChangedSides { .. }
        | Alarm { .. }
        | Answered { .. }
        | ObjectiveGiven { .. }
        | TerrainChanged { .. }
        | SmokeCleared
        | SmokeRose { .. }
        | Story(_)
        | ObjectiveMet { .. }
        | MoraleBroke(_)
        | Module(ModuleEvent::Used { .. } | ModuleEvent::Rested { .. })
        | Harmed { source: HarmSource::Scene, .. }
        | Harmed { source: HarmSource::Terrain, .. }
        | Reacted { reaction: Reaction::Turn, .. } => Prominence::Headline,
        Activated { .. }
        | ActivationEnded { .. }
        | FlagChanged { .. }
        | Counted { .. }
        | Stepped { .. }
        | Faced { .. }
        | Staked(_)
        | Fired { .. }
        | Offered { .. }
        | Reacted { .. }
        | Declined { .. }
        | Shaken { .. }
        | Followed { .. }
        | WorkingUsed { .. }
        | Protected { by: Protection::Guard, .. } => Prominence::Quiet,
        _ => Prominence::Detail,
    }
}

/// What a roll is for: "Ana shoots at Rex".
pub(crate) fn deed(level: &Level, stakes: &Stakes) -> String {
    let unit = stakes.roller.name_in(level);
    let target = stakes.deed.target().map(|target| target.name_in(level)).unwrap_or_default();
    match stakes.deed {
        Deed::Melee { .. } => say!("event-melee", unit = unit, target = target),
        Deed::Shot { .. } => say!("event-shot", unit = unit, target = target),
        Deed::Scatter { direction, .. } => {
            say!("event-scatter", unit = unit, direction = direction.name_in(level))
        }
        Deed::Manoeuvre { manoeuvre, .. } => say!(
            "event-manoeuvre",
            unit = unit,
            manoeuvre = manoeuvre.name_in(level),
            target = target
        ),
        Deed::Escape { .. } => say!("event-escape", unit = unit),
        Deed::Help { .. } => say!("event-help", unit = unit, target = target),
        Deed::Treat { .. } => say!("event-treat", unit = unit, target = target),
        Deed::Riding => say!("event-riding", unit = unit),
        Deed::KegShot { keg, .. } => say!("event-keg-shot", unit = unit, space = keg),
        Deed::Work { clock } => say!("event-work", unit = unit, clock = clock.name_in(level)),
        Deed::Working { working, centre } => {
            say!("event-working", unit = unit, working = working.name_in(level), space = centre)
        }
        Deed::Leap { gait: Gait::Jump, .. } => say!("event-jumps", unit = unit),
        Deed::Leap { .. } => say!("event-climbs", unit = unit),
        Deed::Ploy(ploy) => say!("news-tries", unit = unit, ploy = ploy.name_in(level)),
    }
}

/// What happened, as a sentence with no full stop. `battle` is as it stood just after.
pub fn event(battle: &Battle, event: &Event) -> String {
    use Event::*;
    let level = &**battle.level();
    let name = |unit: UnitId| unit.name_in(level);
    let arm = |weapon: WeaponKind| weapon.name_in(level);
    match *event {
        InitiativeRolled([first, second]) => say!(
            "event-initiative",
            first = Side::First.name_in(level),
            first_die = first.pips(),
            second = Side::Second.name_in(level),
            second_die = second.pips(),
        ),
        RoundBegan { round, side } => {
            say!("event-round", round = round.0, side = side.name_in(level))
        }
        Activated { unit } => say!("event-activated", unit = name(unit)),
        ActivationEnded { unit } => say!("event-activation-ended", unit = name(unit)),
        SurpriseEnded(side) => say!("event-surprise-ended", side = side.name_in(level)),
        Ended(ending) => winner(level, ending),

        SetOff { unit, gait, to } => set_off(&name(unit), gait, to),
        Stepped { unit, to, .. } => say!("event-stepped", unit = name(unit), space = to),
        CutShort { unit } => say!("event-cut-short", unit = name(unit)),
        Faced { unit, facing } => {
            say!("event-faced", unit = name(unit), direction = facing.name_in(level))
        }
        StanceChanged { unit, stance: Stance::Standing } => say!("event-stands", unit = name(unit)),
        StanceChanged { unit, stance: Stance::Low } => say!("event-goes-low", unit = name(unit)),
        StanceChanged { unit, stance: Stance::Down } => {
            say!("event-knocked-down", unit = name(unit))
        }
        TookCover { unit } => say!("event-took-cover", unit = name(unit)),
        Crawled { unit, to, .. } => say!("event-crawled", unit = name(unit), space = to),
        TechniqueUsed { unit, technique } => {
            say!("event-technique", unit = name(unit), technique = technique.name_in(level))
        }
        Rallied { unit } => say!("event-rallied", unit = name(unit)),
        Reacted { unit, reaction: Reaction::Technique(technique) } => {
            say!("event-technique", unit = name(unit), technique = technique.name_in(level))
        }
        Aimed { unit } => say!("event-aimed", unit = name(unit)),
        Took { unit, weapon, .. } => say!("event-took", unit = name(unit), weapon = arm(weapon)),
        LaidDown { unit, weapon, space } => {
            say!("event-laid-down", unit = name(unit), weapon = arm(weapon), space = space)
        }
        Mounted { unit, mount } => {
            say!("event-mounted", unit = name(unit), mount = mount.name_in(level))
        }
        Soaked { unit } => say!("event-soaked", unit = name(unit)),

        Staked(stakes) => deed(level, &stakes),
        Rolled(roll) => rolled(level, &roll),
        Module(event) => modules::event(level, event),
        Fired { weapon, .. } => say!("event-fired", weapon = arm(weapon)),
        Reloaded { unit, weapon, left: 0 } => {
            say!("event-reloaded", unit = name(unit), weapon = arm(weapon))
        }
        Reloaded { unit, weapon, .. } => {
            say!("event-half-reloaded", unit = name(unit), weapon = arm(weapon))
        }
        Readied { unit, ready } => say!(
            "event-readied",
            unit = name(unit),
            action = ready_action(level, ready.action),
            trigger = trigger(ready.trigger)
        ),
        Foiled { unit, why } => {
            say!("event-foiled", unit = name(unit), why = refusal(level, why).trim_end_matches('.'))
        }
        Helped { unit, by, setup } => {
            say!("event-helped", helper = name(by), unit = name(unit), setup = setup.name_in(level))
        }

        Offered { unit, reaction } => {
            say!("event-offered", unit = name(unit), reaction = reaction.name_in(level))
        }
        Reacted { unit, reaction: Reaction::Guard } => say!("event-guards", unit = name(unit)),
        Reacted { unit, reaction: Reaction::Turn } => say!("event-turns", unit = name(unit)),
        Reacted { unit, reaction } => {
            say!("event-reacted", unit = name(unit), reaction = reaction.name_in(level))
        }
        Declined { unit, reaction } => {
            say!("event-declined", unit = name(unit), reaction = reaction.name_in(level))
        }

        Protected { by, .. } => say!("event-protected", protection = by.name_in(level)),
        Harmed { unit, now, source: HarmSource::Terrain, .. } => say!(
            "event-harmed-by-terrain",
            terrain = battle.tile(battle.unit(unit).space).name_in(level),
            unit = name(unit),
            condition = now.name_in(level),
        ),
        Harmed { unit, now, source: HarmSource::Bleeding, .. } => {
            say!("news-bled", unit = name(unit), condition = now.name_in(level))
        }
        Harmed { unit, was, now, .. } if was == now => {
            say!("event-unchanged", unit = name(unit), condition = now.name_in(level))
        }
        Harmed { unit, now, .. } => {
            say!("event-harmed", unit = name(unit), condition = now.name_in(level))
        }
        Bleeding { unit, marked: 0 } => say!("event-unstable", unit = name(unit)),
        Bleeding { unit, marked } => {
            say!("event-bleeding", unit = name(unit), marked = marked, segments = UNSTABLE_SEGMENTS)
        }
        BledOut { unit } => say!("event-bled-out", unit = name(unit)),
        Stabilised { unit } => say!("event-stabilised", unit = name(unit)),
        Exposed { unit } => say!("event-exposed", unit = name(unit)),
        OffBalance { unit } => say!("event-off-balance", unit = name(unit)),
        HoldChanged { unit, hold: Hold::Grappled(_) } => say!("event-grappled", unit = name(unit)),
        HoldChanged { unit, hold: Hold::Pinned(_) } => say!("event-pinned", unit = name(unit)),
        HoldChanged { unit, .. } => say!("event-freed", unit = name(unit)),
        Subdued { unit } => say!("event-subdued", unit = name(unit)),
        Disarmed { unit, weapon, .. } => {
            say!("event-disarmed", unit = name(unit), weapon = arm(weapon))
        }
        Pushed { unit, to, .. } => say!("event-pushed", unit = name(unit), space = to),
        Fell { unit, heights } => say!("event-fell", unit = name(unit), heights = heights.0),
        Plunged { unit, .. } => say!("event-plunged", unit = name(unit)),
        Shaken { unit } => say!("event-shaken", unit = name(unit)),
        Thrown { unit, mount } => {
            say!("event-thrown", unit = name(unit), mount = mount.name_in(level))
        }
        _ => scene_event(battle, event).unwrap_or_default(),
    }
}

/// The same, with its full stop. A line of story has its own.
pub(crate) fn sentence(battle: &Battle, what: &Event) -> String {
    event(battle, what) + if matches!(what, Event::Story(_)) { "" } else { "." }
}

fn set_off(unit: &str, gait: Gait, space: Space) -> String {
    match gait {
        Gait::Move => say!("event-move", unit = unit, space = space),
        Gait::Withdraw => say!("event-withdraw", unit = unit, space = space),
        Gait::Sprint => say!("event-sprint", unit = unit, space = space),
        Gait::Mount => say!("event-mount", unit = unit, space = space),
        Gait::Dismount => say!("event-dismount", unit = unit, space = space),
        Gait::Climb => say!("event-climb", unit = unit, space = space),
        Gait::Jump => say!("event-jump", unit = unit, space = space),
    }
}

fn rolled(level: &Level, roll: &Roll) -> String {
    let sum = say!(
        "event-rolled",
        deed = deed(level, &roll.stakes),
        first_die = roll.dice[0].pips(),
        second_die = roll.dice[1].pips(),
        bonus = modules::addend(roll.stakes.bonus()),
        total = roll.total()
    );
    let Thrown { set_aside, rerolled, .. } = roll.thrown;
    let sum =
        set_aside.iter().fold(sum, |sum, die| say!("news-set-aside", roll = sum, die = die.pips()));
    rerolled.iter().fold(sum, |sum, die| say!("news-reroll", roll = sum, die = die.pips()))
}

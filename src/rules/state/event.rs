//! What happens in a battle, one thing at a time.

use crate::rules::{
    Battle, ClockId, Condition, CounterId, Die, Direction, FlagId, Gait, Harm, HarmSource, Height,
    Hold, LineId, Load, ModuleEvent, MountKind, Protection, Reaction, Ready, Refusal, Roll, Round,
    Setup, Side, Space, Stakes, Stance, TechniqueKind, TerrainKind, Thrown, UnitId, Verdict,
    WeaponKind, WorkingKind,
};

/// Something that has just happened. `unit` is the combatant that did or suffered it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are named in the game's own words")]
pub enum Event {
    /// One die for each side, in level order. A tie is rolled again.
    InitiativeRolled([Die; 2]),
    /// A round begins, and `side` goes first.
    RoundBegan { round: Round, side: Side },
    /// An Activation begins.
    Activated { unit: UnitId },
    /// An Activation ends.
    ActivationEnded { unit: UnitId },
    /// A side can React from now on.
    SurpriseEnded(Side),
    /// The battle is over.
    Ended(Verdict),

    /// A path is paid for, which may yet be cut short.
    SetOff { unit: UnitId, gait: Gait, to: Space },
    /// One step or vault.
    Stepped { unit: UnitId, from: Space, to: Space },
    /// The rest of a path is lost.
    CutShort { unit: UnitId },
    /// A change of Facing without a step.
    Faced { unit: UnitId, facing: Direction },
    /// Going Low, standing, or being knocked Down.
    StanceChanged { unit: UnitId, stance: Stance },
    /// A Move ends in Cover.
    TookCover { unit: UnitId },
    /// A Deadeye aims.
    Aimed { unit: UnitId },
    /// A weapon is taken from `space`, or from whoever is there.
    Took { unit: UnitId, weapon: WeaponKind, space: Space },
    /// A long firearm is given up for another.
    LaidDown { unit: UnitId, weapon: WeaponKind, space: Space },
    /// A mount is taken.
    Mounted { unit: UnitId, mount: MountKind },
    /// Deep water spoils the powder.
    Soaked { unit: UnitId },

    /// The dice are about to be rolled.
    Staked(Stakes),
    /// The dice have been rolled.
    Rolled(Roll),
    /// A gun goes off.
    Fired { unit: UnitId, weapon: WeaponKind },
    /// A Reload Action. A Slow gun may need `left` more.
    Reloaded { unit: UnitId, weapon: WeaponKind, left: u8 },
    /// An Action is held Ready.
    Readied { unit: UnitId, ready: Ready },
    /// An interrupted Action is spent for nothing.
    Foiled { unit: UnitId, why: Refusal },
    /// `unit` has a Setup.
    Helped { unit: UnitId, by: UnitId, setup: Setup },

    /// A Reaction is on offer.
    Offered { unit: UnitId, reaction: Reaction },
    /// A Reaction is spent.
    Reacted { unit: UnitId, reaction: Reaction },
    /// A Reaction is kept.
    Declined { unit: UnitId, reaction: Reaction },

    /// A 7–9 is reduced by a step.
    Protected { unit: UnitId, by: Protection },
    /// Harm is taken, which may be too slight to change the condition.
    Harmed { unit: UnitId, harm: Harm, source: HarmSource, was: Condition, now: Condition },
    /// A dying combatant's clock starts at 0, or is marked.
    Bleeding { unit: UnitId, marked: u8 },
    /// The clock is full.
    BledOut { unit: UnitId },
    /// Treatment stops the clock.
    Stabilised { unit: UnitId },
    /// An opening is left.
    Exposed { unit: UnitId },
    /// Balance is lost.
    OffBalance { unit: UnitId },
    /// The one who is held is now Grappled, Pinned or free.
    HoldChanged { unit: UnitId, hold: Hold },
    /// A Great Pin Breaks without bloodshed.
    Subdued { unit: UnitId },
    /// A weapon is lost, and falls into `space` unless the attacker takes it.
    Disarmed { unit: UnitId, weapon: WeaponKind, space: Option<Space> },
    /// One space of a Shove.
    Pushed { unit: UnitId, from: Space, to: Space },
    /// A Shove over a ledge.
    Fell { unit: UnitId, heights: Height },
    /// A fall into a drop, which kills. Unless it was `pushed`, the ground gave way.
    Plunged { unit: UnitId, pushed: bool },
    /// A riding roll is to come.
    Shaken { unit: UnitId },
    /// The rider is Down, and the mount bolts.
    Thrown { unit: UnitId, mount: MountKind },

    /// A Move is spent on changing places.
    Swapping { unit: UnitId, ally: UnitId },
    /// A failed climb or jump ends somewhere else.
    Slipped { unit: UnitId, from: Space, to: Space },
    /// A door is opened or shut.
    DoorSwung { unit: UnitId, space: Space, open: bool },
    /// A burden is taken up.
    TookUp { unit: UnitId, load: Load },
    /// A burden is put down or lost.
    LetGo { unit: UnitId, load: Load },
    /// One who is led or dragged comes along.
    Followed { unit: UnitId, from: Space, to: Space },
    /// One of the Broken drags itself a space.
    Crawled { unit: UnitId, from: Space, to: Space },
    /// A Technique pays for an order, saves a Reaction, or adds to a roll or its result.
    TechniqueUsed { unit: UnitId, technique: TechniqueKind },
    /// An ally's Technique gives `unit` back its Reaction and its footing.
    Rallied { unit: UnitId },
    /// A Working is let loose, whether or not it lands.
    WorkingUsed { unit: UnitId, working: WorkingKind, centre: Space },
    /// A reinforcement arrives.
    Reinforced { unit: UnitId, space: Space },
    /// Someone goes off the board alive.
    Left { unit: UnitId },

    /// A clock now has so many segments `marked`, by work or by the passing of a round.
    ClockMarked { clock: ClockId, marked: u8, by: Option<UnitId> },
    /// A pressure clock begins to run.
    ClockStarted { clock: ClockId },
    /// A pressure clock stops.
    ClockStopped { clock: ClockId },
    /// A trigger makes a combatant's condition better.
    Healed { unit: UnitId, now: Condition },
    /// A trigger gives a combatant another profile.
    Changed { unit: UnitId },
    /// A trigger puts a combatant somewhere else.
    Placed { unit: UnitId, from: Space, to: Space },
    /// A combatant now fights for `side`.
    ChangedSides { unit: UnitId, side: Side },
    /// A side with sentries is no longer unaware.
    Alarm { side: Side, by: Option<UnitId> },
    /// One of the level's flags is set or cleared.
    FlagChanged { flag: FlagId, is_set: bool },
    /// One of the level's counters changes.
    Counted { counter: CounterId, count: u16 },
    /// A question is answered. Each is given by its place in its list.
    Answered { question: u8, answer: u8 },
    /// One of a side's objectives comes into play.
    ObjectiveGiven { side: Side, index: u8 },
    /// A powder keg goes up.
    Exploded { keg: Space },
    /// So many spaces become `terrain`.
    TerrainChanged { terrain: TerrainKind, first: Space, count: u32 },
    /// Smoke fills some spaces.
    SmokeRose { first: Space },
    /// Some smoke is gone.
    SmokeCleared,
    /// A line of story.
    Story(LineId),
    /// One of a side's objectives, by its place in their list.
    ObjectiveMet { side: Side, index: u8 },
    /// A side's survivors are about to flee.
    MoraleBroke(Side),
    /// Something that only a module brings about.
    Module(ModuleEvent),
}

impl Event {
    /// The dice that it shows.
    pub(crate) fn dice(&self) -> impl Iterator<Item = Die> + use<> {
        let thrown = match *self {
            Self::Rolled(roll) => Some(roll.thrown),
            Self::InitiativeRolled(dice) | Self::Module(ModuleEvent::Rested { dice, .. }) => {
                Some(Thrown::two(dice))
            }
            _ => None,
        };
        thrown.into_iter().flat_map(|thrown| thrown.dice).flatten()
    }

    /// The combatant that did or suffered it.
    pub fn unit(&self) -> Option<UnitId> {
        use Event::*;
        match *self {
            InitiativeRolled(_)
            | RoundBegan { .. }
            | SurpriseEnded(_)
            | Ended(_)
            | ClockStarted { .. }
            | Exploded { .. }
            | TerrainChanged { .. }
            | SmokeRose { .. }
            | SmokeCleared
            | Story(_)
            | ObjectiveMet { .. }
            | ClockStopped { .. }
            | FlagChanged { .. }
            | Counted { .. }
            | Answered { .. }
            | ObjectiveGiven { .. }
            | MoraleBroke(_) => None,
            ClockMarked { by, .. } | Alarm { by, .. } => by,
            Module(event) => event.unit(),
            Staked(stakes) | Rolled(Roll { stakes, .. }) => Some(stakes.roller),
            Activated { unit, .. }
            | ActivationEnded { unit, .. }
            | SetOff { unit, .. }
            | Stepped { unit, .. }
            | CutShort { unit, .. }
            | Faced { unit, .. }
            | StanceChanged { unit, .. }
            | TookCover { unit, .. }
            | Aimed { unit, .. }
            | Took { unit, .. }
            | LaidDown { unit, .. }
            | Mounted { unit, .. }
            | Soaked { unit, .. }
            | Fired { unit, .. }
            | Reloaded { unit, .. }
            | Readied { unit, .. }
            | Foiled { unit, .. }
            | Helped { unit, .. }
            | Offered { unit, .. }
            | Reacted { unit, .. }
            | Declined { unit, .. }
            | Protected { unit, .. }
            | Harmed { unit, .. }
            | Bleeding { unit, .. }
            | BledOut { unit, .. }
            | Stabilised { unit, .. }
            | Exposed { unit, .. }
            | OffBalance { unit, .. }
            | HoldChanged { unit, .. }
            | Subdued { unit, .. }
            | Disarmed { unit, .. }
            | Pushed { unit, .. }
            | Fell { unit, .. }
            | Plunged { unit, .. }
            | Shaken { unit, .. }
            | Thrown { unit, .. }
            | Swapping { unit, .. }
            | Slipped { unit, .. }
            | DoorSwung { unit, .. }
            | TookUp { unit, .. }
            | LetGo { unit, .. }
            | Followed { unit, .. }
            | Crawled { unit, .. }
            | TechniqueUsed { unit, .. }
            | Rallied { unit }
            | WorkingUsed { unit, .. }
            | Reinforced { unit, .. }
            | Healed { unit, .. }
            | Changed { unit }
            | Placed { unit, .. }
            | ChangedSides { unit, .. }
            | Left { unit } => Some(unit),
        }
    }
}

/// Whoever is told what happens during a step.
pub trait Witness {
    /// `battle` is as it stands just after `event`, which may be part-way through an order.
    fn see(&mut self, event: Event, battle: &Battle);

    /// The trigger at this place in the level's list is about to fire. Players are not told of it.
    fn see_trigger(&mut self, _index: usize) {}
}

impl Witness for Vec<Event> {
    fn see(&mut self, event: Event, _: &Battle) {
        self.push(event);
    }
}

/// Each event, with the battle as it then stood.
#[derive(Clone, Debug, Default)]
pub(crate) struct EventLog(Vec<(Event, Battle)>);

impl EventLog {
    pub fn iter(&self) -> impl Iterator<Item = &(Event, Battle)> {
        self.0.iter()
    }
}

impl Witness for EventLog {
    fn see(&mut self, event: Event, battle: &Battle) {
        self.0.push((event, battle.clone()));
    }
}

/// For a search, which needs only the state.
pub(crate) struct NoWitness;

impl Witness for NoWitness {
    fn see(&mut self, _: Event, _: &Battle) {}
}

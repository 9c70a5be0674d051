//! An order: one decision, by whoever must decide next.

use crate::rules::{
    Battle, ClockId, Direction, Gait, Level, Load, Manoeuvre, ManoeuvreChoice, Path, Ploy,
    PloyKind, Ready, Setup, Side, Space, UnitId, WeaponKind, WorkingKind,
};

/// One decision. Where a weapon is `None`, the rules pick it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Choose the side that starts the battle.
    First(Side),
    /// Begin this combatant's Activation.
    Activate(UnitId),
    /// Travel. Gaps in the path are filled in, and the Facing is by default that of the last step.
    Travel(Gait, Path, Option<Direction>),
    /// Go Low.
    Low,
    /// Stand up.
    Stand,
    /// Aim, so that a shot ignores armour.
    Aim,
    /// Pick up a weapon.
    Take(Space, Option<WeaponKind>),
    /// Change places with an ally. The Facing is by default that of the step.
    Swap(UnitId, Option<Direction>),
    /// Open a door.
    Open(Space),
    /// Shut a door.
    Shut(Space),
    /// Begin to carry or lead something.
    TakeUp(Load),
    /// Put down loot.
    Drop,
    /// An Action that the dice may settle.
    Attempt(Attempt),
    /// Reload a firearm.
    Reload(Option<WeaponKind>),
    /// Hold an Action Ready.
    Ready(Ready),
    /// Let go of a hold, or of whoever is dragged or led.
    Release,
    /// Leave the board by an exit.
    Leave,
    /// Have a Broken ally crawl to a space.
    Crawl(UnitId, Space),
    /// End the Activation.
    End,
    /// Take the Reaction on offer.
    React(Option<WeaponKind>),
    /// Refuse the Reaction on offer.
    Decline,
    /// Choose who takes the full blast of a Scatter.
    Choose(UnitId),
    /// Answer the level's question, with the answer at this place in its list, from 0.
    Answer(u8),
    /// Give up the battle.
    Concede,
    /// Something that only a module allows.
    Ploy(Ploy),
}

/// An Action that the dice may settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// Melee or a shot, as the weapon decides.
    Attack(UnitId, Option<WeaponKind>),
    /// Sweep three spaces.
    Scatter(Direction, Option<WeaponKind>),
    /// A manoeuvre.
    Manoeuvre(Manoeuvre, UnitId, ManoeuvreChoice),
    /// Break out of a hold.
    Escape,
    /// Give an ally a Setup.
    Help(UnitId, Setup),
    /// Tend anyone who is Unstable.
    Treat(UnitId),
    /// Shoot at a powder keg.
    Shoot(Space, Option<WeaponKind>),
    /// Work on a task clock.
    Work(ClockId),
    /// Use a Working, centred on this space.
    Use(WorkingKind, Space),
}

/// What sort of order something is: the first word of its notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is explained at `Order` or `Attempt`")]
pub enum OrderKind {
    First,
    Activate,
    Travel(Gait),
    Low,
    Stand,
    Aim,
    Take,
    Attack,
    Scatter,
    Manoeuvre(Manoeuvre),
    Escape,
    Help,
    Treat,
    Reload,
    Ready,
    Release,
    End,
    React,
    Decline,
    Choose,
    Swap,
    Open,
    Shut,
    Carry,
    Lead,
    Drop,
    Shoot,
    Work,
    Use,
    Leave,
    Crawl,
    Concede,
    Answer,
    Ploy(PloyKind),
}

impl OrderKind {
    /// Every kind that the core rules have.
    pub const ALL: &[Self] = &[
        Self::First,
        Self::Activate,
        Self::Travel(Gait::Move),
        Self::Travel(Gait::Withdraw),
        Self::Travel(Gait::Mount),
        Self::Travel(Gait::Dismount),
        Self::Low,
        Self::Stand,
        Self::Aim,
        Self::Take,
        Self::Travel(Gait::Climb),
        Self::Travel(Gait::Jump),
        Self::Swap,
        Self::Open,
        Self::Shut,
        Self::Carry,
        Self::Lead,
        Self::Drop,
        Self::Attack,
        Self::Scatter,
        Self::Reload,
        Self::Travel(Gait::Sprint),
        Self::Help,
        Self::Treat,
        Self::Manoeuvre(Manoeuvre::Grapple),
        Self::Manoeuvre(Manoeuvre::Pin),
        Self::Manoeuvre(Manoeuvre::Shove),
        Self::Manoeuvre(Manoeuvre::Disarm),
        Self::Manoeuvre(Manoeuvre::KnockDown),
        Self::Escape,
        Self::Ready,
        Self::Shoot,
        Self::Work,
        Self::Use,
        Self::Release,
        Self::Leave,
        Self::Crawl,
        Self::End,
        Self::React,
        Self::Decline,
        Self::Choose,
        Self::Concede,
        Self::Answer,
    ];

    /// Rule 3.3: which part of an Activation it uses up, if either.
    pub(crate) fn spends(self) -> Option<Allowance> {
        use OrderKind::*;
        match self {
            Travel(Gait::Sprint) | Attack | Scatter | Manoeuvre(_) | Escape | Help | Treat
            | Reload | Ready | Shoot | Work | Use => Some(Allowance::Action),
            Travel(_) | Low | Stand | Aim | Take | Swap | Open | Shut | Carry | Lead | Drop => {
                Some(Allowance::Move)
            }
            First | Activate | Release | Leave | Crawl | End | React | Decline | Choose
            | Answer | Concede => None,
            Ploy(kind) => kind.spends(),
        }
    }
}

/// The two things that an Activation grants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Allowance {
    Move,
    Action,
}

impl Order {
    /// What sort of order this is.
    pub fn kind(&self) -> OrderKind {
        match *self {
            Self::First(_) => OrderKind::First,
            Self::Activate(_) => OrderKind::Activate,
            Self::Travel(gait, ..) => OrderKind::Travel(gait),
            Self::Low => OrderKind::Low,
            Self::Stand => OrderKind::Stand,
            Self::Aim => OrderKind::Aim,
            Self::Take(..) => OrderKind::Take,
            Self::Attempt(Attempt::Attack(..)) => OrderKind::Attack,
            Self::Attempt(Attempt::Scatter(..)) => OrderKind::Scatter,
            Self::Attempt(Attempt::Manoeuvre(manoeuvre, ..)) => OrderKind::Manoeuvre(manoeuvre),
            Self::Attempt(Attempt::Escape) => OrderKind::Escape,
            Self::Attempt(Attempt::Help(..)) => OrderKind::Help,
            Self::Attempt(Attempt::Treat(_)) => OrderKind::Treat,
            Self::Attempt(Attempt::Shoot(..)) => OrderKind::Shoot,
            Self::Attempt(Attempt::Work(_)) => OrderKind::Work,
            Self::Attempt(Attempt::Use(..)) => OrderKind::Use,
            Self::Swap(..) => OrderKind::Swap,
            Self::Open(_) => OrderKind::Open,
            Self::Shut(_) => OrderKind::Shut,
            Self::TakeUp(Load::Loot(_) | Load::Body(_)) => OrderKind::Carry,
            Self::TakeUp(Load::Follower(_) | Load::Mount(_)) => OrderKind::Lead,
            Self::Drop => OrderKind::Drop,
            Self::Leave => OrderKind::Leave,
            Self::Crawl(..) => OrderKind::Crawl,
            Self::Concede => OrderKind::Concede,
            Self::Answer(_) => OrderKind::Answer,
            Self::Reload(_) => OrderKind::Reload,
            Self::Ready(_) => OrderKind::Ready,
            Self::Release => OrderKind::Release,
            Self::End => OrderKind::End,
            Self::React(_) => OrderKind::React,
            Self::Decline => OrderKind::Decline,
            Self::Choose(_) => OrderKind::Choose,
            Self::Ploy(ploy) => OrderKind::Ploy(ploy.kind),
        }
    }
}

impl Level {
    /// Every kind of order that can be given on it.
    pub(crate) fn order_kinds(&self) -> impl Iterator<Item = OrderKind> + use<> {
        let asks = !self.scenario.questions.is_empty();
        let core =
            OrderKind::ALL.iter().copied().filter(move |&it| asks || it != OrderKind::Answer);
        core.chain(self.ploys().map(OrderKind::Ploy))
    }
}

impl Battle {
    /// Attacks and manoeuvres can set off a Readied Action.
    pub(crate) fn is_hostile(&self, attempt: Attempt) -> bool {
        use Attempt::*;
        match attempt {
            Attack(..) | Scatter(..) | Manoeuvre(..) | Shoot(..) => true,
            Use(working, _) => self.level.data.working(working).is_hostile(),
            Escape | Help(..) | Treat(_) | Work(_) => false,
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_order_is_small_enough_to_list_by_the_thousand() {
        assert!(size_of::<super::Order>() <= 40);
    }
}

//! The habits that a bot can be denied, to show what each is worth.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};

use crate::rules::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Habit {
    Reactions,
    Guard,
    Turn,
    Strike,
    /// Naming a Facing at the end of a Move.
    Facing,
    Reload,
    Cover,
    Ready,
    Manoeuvres,
    Scatter,
    Riding,
    Withdrawal,
    Low,
    Sprint,
    Help,
    Techniques,
    /// What a module adds, but for changing weapons.
    Ploys,
}

impl Habit {
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        Self::VARIANTS.iter().map(|&habit| (habit.into(), habit))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Habits(u32);

impl FromIterator<Habit> for Habits {
    fn from_iter<All: IntoIterator<Item = Habit>>(habits: All) -> Self {
        Self(habits.into_iter().fold(0, |all, habit| all | 1 << habit as u8))
    }
}

impl Habits {
    pub fn has(self, habit: Habit) -> bool {
        self.0 >> habit as u8 & 1 == 1
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        Habit::named().filter(move |&(_, habit)| self.has(habit)).map(|(name, _)| name)
    }

    /// Whether giving `order` now would be one of them.
    pub(super) fn include(self, battle: &Battle, order: &Order) -> bool {
        if self == Self::default() {
            return false;
        }
        let names_a_facing = matches!(order, Order::Travel(.., Some(_)) | Order::Swap(_, Some(_)));
        // A Scatter gun fired at a neighbour is a Scatter, whatever the order calls it.
        let kind = match order {
            Order::Attempt(Attempt::Attack(..)) => battle.check(order).unwrap_or(*order).kind(),
            _ => order.kind(),
        };
        let habit = match (kind, battle.decision()) {
            (OrderKind::React, Some(Decision::React(_, reaction))) => {
                let is_a_scatter = |stakes: Stakes| matches!(stakes.deed, Deed::Scatter { .. });
                match reaction {
                    Reaction::Guard => Some(Habit::Guard),
                    Reaction::Turn => Some(Habit::Turn),
                    Reaction::Strike => Some(Habit::Strike),
                    Reaction::Defence => Some(Habit::Ploys),
                    _ => battle
                        .reaction_stakes(None)
                        .ok()
                        .flatten()
                        .filter(|&it| is_a_scatter(it))
                        .map(|_| Habit::Scatter),
                }
            }
            (OrderKind::Ready, _) if self.has(Habit::Reactions) => Some(Habit::Reactions),
            (OrderKind::Ready, _) => Some(Habit::Ready),
            (OrderKind::Reload, _) => Some(Habit::Reload),
            (OrderKind::Manoeuvre(_), _) => Some(Habit::Manoeuvres),
            (OrderKind::Scatter, _) => Some(Habit::Scatter),
            (OrderKind::Travel(Gait::Mount), _) => Some(Habit::Riding),
            (OrderKind::Travel(Gait::Withdraw), _) => Some(Habit::Withdrawal),
            (OrderKind::Travel(Gait::Sprint), _) => Some(Habit::Sprint),
            (OrderKind::Low, _) => Some(Habit::Low),
            (OrderKind::Help, _) => Some(Habit::Help),
            (OrderKind::Ploy(kind), _) if kind.needs() != Needs::Weapon => Some(Habit::Ploys),
            _ => None,
        };
        habit.is_some_and(|habit| self.has(habit)) || names_a_facing && self.has(Habit::Facing)
    }

    /// `level`, with those of them that need no order of its own withheld from `side`.
    pub fn withheld_in(self, level: &Arc<Level>, side: Side) -> Arc<Level> {
        let handicap = Handicap {
            no_cover: self.has(Habit::Cover),
            no_reactions: self.has(Habit::Reactions),
            no_techniques: self.has(Habit::Techniques),
        };
        if handicap == Handicap::default() && !self.has(Habit::Riding) {
            return Arc::clone(level);
        }
        let mut changed = Level::clone(level);
        for unit in level.units_of(side) {
            let sheet = &mut changed.sheets[unit.index()];
            sheet.handicap = handicap;
            sheet.start.mount.0.take_if(|_| self.has(Habit::Riding));
        }
        Arc::new(changed)
    }
}

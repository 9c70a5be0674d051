//! What a destination offers, and what it lays the mover open to.

use std::cmp::Reverse;

use crate::rules::{Attack, Direction, Order, Preview, Space, UnitId};

pub struct Prospects {
    pub at: Space,
    /// The sides that it would be in Cover from.
    pub cover: Vec<Direction>,
    /// Whether the mover would still have its Action.
    pub can_act: bool,
    /// The mover's attacks, and the enemy's on it, likeliest first.
    pub attacks: Vec<Attack>,
    pub threats: Vec<Attack>,
}

impl Prospects {
    /// `None` unless the order is a move that leaves `unit` able.
    pub fn of(preview: &Preview, unit: UnitId) -> Option<Self> {
        let Order::Travel(_, _, facing) = preview.order else { return None };
        let battle = preview.after.if_all_went_well();
        let activation = battle.activation().filter(|activation| activation.unit == unit)?;
        let (mover, can_act) = (battle.unit(unit), !activation.action_spent);
        let likeliest_first = |mut attacks: Vec<Attack>| {
            attacks.sort_by_key(|Attack { target, forecast, .. }| {
                Reverse((forecast.ways_to_harm(*target), forecast.worst_for(*target)))
            });
            attacks
        };
        let is_covered = |&side: &Direction| {
            mover.cover.0 && !mover.exposed.0 && battle.shelters_from(mover.space, side)
        };
        let attacks = can_act.then(|| battle.attacks_by(unit, facing.is_none()));
        Some(Self {
            at: mover.space,
            cover: Direction::ALL.into_iter().filter(is_covered).collect(),
            can_act,
            attacks: likeliest_first(attacks.unwrap_or_default()),
            threats: likeliest_first(battle.attacks_on(unit)),
        })
    }
}

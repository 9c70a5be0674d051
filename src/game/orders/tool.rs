//! The kinds of order that the action bar offers, and why one is not available.

use std::sync::LazyLock;

use super::{Draft, options::can_be_given};
use crate::{
    rules::*,
    text::{self, Named, say},
    ui::input::Control,
};

/// How many of the nearest enemies are tried, to tell whether a Move would bring a tool into use.
const APPROACHES_TRIED: usize = 3;

/// A kind of order, with shots and melee told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Shoot,
    Melee,
    Other(OrderKind),
}

/// A button of the action bar, which stands for one tool or several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActionSlot {
    pub key: Control,
    pub tools: &'static [Tool],
}

const fn travel(gait: Gait) -> Tool {
    Tool::Other(OrderKind::Travel(gait))
}

const fn manoeuvre(manoeuvre: Manoeuvre) -> Tool {
    Tool::Other(OrderKind::Manoeuvre(manoeuvre))
}

impl ActionSlot {
    pub const MOVES: [Self; 4] = {
        use OrderKind::*;
        use Tool::Other;
        [
            Self { key: Control::MoveSlot(0), tools: &[Tool::MOVE] },
            Self { key: Control::MoveSlot(1), tools: &[travel(Gait::Withdraw)] },
            Self { key: Control::MoveSlot(2), tools: &[Other(Low), Other(Stand)] },
            Self {
                key: Control::MoveSlot(3),
                tools: &[
                    Other(Carry),
                    Other(Lead),
                    Other(Open),
                    travel(Gait::Climb),
                    travel(Gait::Jump),
                    Other(Take),
                    Other(Aim),
                    travel(Gait::Mount),
                    travel(Gait::Dismount),
                    Other(Drop),
                    Other(Shut),
                    Other(Swap),
                ],
            },
        ]
    };

    pub const ACTIONS: [Self; 8] = {
        use crate::rules::Manoeuvre::*;
        use Tool::Other;
        [
            Self {
                key: Control::ActionSlot(1),
                tools: &[Tool::Shoot, Other(OrderKind::Scatter), Other(OrderKind::Shoot)],
            },
            Self { key: Control::ActionSlot(2), tools: &[Tool::Melee] },
            Self { key: Control::ActionSlot(3), tools: &[Other(OrderKind::Reload)] },
            Self { key: Control::ActionSlot(4), tools: &[travel(Gait::Sprint)] },
            Self {
                key: Control::ActionSlot(5),
                tools: &[
                    manoeuvre(Shove),
                    manoeuvre(KnockDown),
                    manoeuvre(Disarm),
                    manoeuvre(Grapple),
                    manoeuvre(Pin),
                    Other(OrderKind::Escape),
                    Other(OrderKind::Release),
                ],
            },
            Self { key: Control::ActionSlot(6), tools: &[Other(OrderKind::Ready)] },
            Self {
                key: Control::ActionSlot(7),
                tools: &[Other(OrderKind::Help), Other(OrderKind::Treat), Other(OrderKind::Crawl)],
            },
            Self {
                key: Control::ActionSlot(8),
                tools: &[Other(OrderKind::Leave), Other(OrderKind::Work), Other(OrderKind::Use)],
            },
        ]
    };

    /// It is on the bar only with a module on.
    pub fn ploys() -> Self {
        static TOOLS: LazyLock<Vec<Tool>> = LazyLock::new(|| {
            let kinds = PloyKind::orders()
                .filter(|kind| !kind.needs().is_an_answer() && !kind.is_a_style());
            kinds.map(OrderKind::Ploy).map(Tool::Other).collect()
        });
        Self { key: Control::ActionSlot(9), tools: &TOOLS }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::MOVES.into_iter().chain(Self::ACTIONS).chain([Self::ploys()])
    }
}

impl Tool {
    pub const MOVE: Self = travel(Gait::Move);
    pub const READY: Self = Self::Other(OrderKind::Ready);
    pub const END: Self = Self::Other(OrderKind::End);
    pub const ATTACKS: [Self; 3] = [Self::Melee, Self::Other(OrderKind::Scatter), Self::Shoot];

    pub fn kind(self) -> OrderKind {
        match self {
            Self::Shoot | Self::Melee => OrderKind::Attack,
            Self::Other(kind) => kind,
        }
    }

    /// Each tool that gives orders of this kind.
    pub fn for_kind(kind: OrderKind) -> Vec<Self> {
        match kind {
            OrderKind::Attack => vec![Self::Melee, Self::Shoot],
            _ => vec![Self::Other(kind)],
        }
    }

    pub fn gait(self) -> Option<Gait> {
        match self.kind() {
            OrderKind::Travel(gait) => Some(gait),
            _ => None,
        }
    }

    pub fn is_an_attack(self) -> bool {
        matches!(self.kind(), OrderKind::Attack | OrderKind::Scatter)
    }

    pub fn is_for_fighting(self) -> bool {
        self.is_an_attack() || matches!(self.kind(), OrderKind::Manoeuvre(_))
    }

    /// Whether the player must point at a space.
    pub fn needs_a_space(self) -> bool {
        use OrderKind::*;
        matches!(
            self.kind(),
            Travel(_)
                | Take
                | Attack
                | Scatter
                | Manoeuvre(_)
                | Help
                | Treat
                | Crawl
                | Shoot
                | Use
                | Ploy(PloyKind::Spur)
        )
    }

    /// Whether the player may name a Facing to end with.
    pub fn sets_facing(self) -> bool {
        self.gait().is_some() || self.kind() == OrderKind::Swap
    }

    /// Every order worth checking, legal or not, paths aside.
    pub fn candidates(self, battle: &Battle) -> Vec<Order> {
        let mut orders = Vec::new();
        battle.propose(self.kind(), &mut |order| match order {
            Order::Attempt(Attempt::Attack(_, Some(weapon)))
                if battle.weapon(weapon).is_melee() != (self == Self::Melee) => {}
            _ => orders.push(order),
        });
        orders
    }

    /// The space that each legal order is aimed at, paths aside.
    pub fn targets(self, battle: &Battle) -> impl Iterator<Item = Space> {
        let candidates = self.candidates(battle).into_iter();
        let legal = candidates.filter(move |order| battle.check(order).is_ok());
        legal.filter_map(move |order| aimed_at(battle, &order))
    }

    /// Whether `unit` could use this tool on anything, or else why not.
    pub fn availability(self, battle: &Battle, unit: UnitId) -> Result<(), String> {
        let worded = |why| text::refusal(battle.level(), why);
        battle.check_kind(self.kind()).map_err(worded)?;
        if let Some(gait) = self.gait() {
            let mut can_go = false;
            battle.legal_paths(unit, gait, &mut Routes::default(), &mut |_| can_go = true);
            return match battle.allowance(unit, gait) {
                _ if can_go => Ok(()),
                Err(why) => Err(worded(why)),
                Ok(_) if gait == Gait::Mount => Err(say!("why-no-mount")),
                Ok(_) if gait == Gait::Climb => Err(say!("why-nothing-to-climb")),
                Ok(_) if gait == Gait::Jump => Err(say!("why-nothing-to-jump")),
                Ok(_) => Err(say!("why-nowhere-to-go")),
            };
        }
        let mut candidates = self.candidates(battle);
        if candidates.iter().any(|&order| can_be_given(battle, order))
            || self.is_for_fighting() && self.could_approach(battle, unit)
        {
            return Ok(());
        }
        // The nearest target's reason is the likeliest to be the one that the player needs.
        let here = battle.unit(unit).space;
        candidates.retain(|order| {
            !matches!(battle.check(order), Err(Refusal::NotUnstable(_) | Refusal::NoEnemyInArea(_)))
        });
        let nearest = candidates
            .into_iter()
            .min_by_key(|order| aimed_at(battle, order).map(|space| here.distance(space)));
        let order =
            if self.kind() == OrderKind::Reload { Some(Order::Reload(None)) } else { nearest };
        Err(order
            .and_then(|order| battle.check(&order).err())
            .map_or_else(|| self.why_nothing_to_try(battle, unit), worded))
    }

    fn could_approach(self, battle: &Battle, unit: UnitId) -> bool {
        let mut enemies = Vec::from_iter(battle.enemies_of(unit).map(|it| battle.unit(it).space));
        enemies.sort_by_key(|&space| battle.unit(unit).space.distance(space));
        enemies.truncate(APPROACHES_TRIED);
        enemies.into_iter().any(|enemy| Draft::planned(battle, &[self], enemy, |_| true).is_some())
    }

    fn why_nothing_to_try(self, battle: &Battle, unit: UnitId) -> String {
        match self.kind() {
            OrderKind::Attack => say!("why-no-firearm", unit = unit.name_in(battle.level())),
            OrderKind::Scatter if battle.carries(unit, |weapon| weapon.scatters()) => {
                say!("why-no-one-adjacent")
            }
            OrderKind::Scatter => text::refusal(battle.level(), Refusal::NoScatterGun(unit)),
            OrderKind::Take => say!("why-nothing-to-take"),
            OrderKind::Treat => say!("why-no-one-unstable"),
            OrderKind::Help => say!("why-no-ally"),
            OrderKind::Crawl => say!("why-no-one-to-crawl"),
            OrderKind::Swap => say!("why-no-one-to-swap"),
            OrderKind::Open | OrderKind::Shut => say!("why-no-door"),
            OrderKind::Carry => say!("why-nothing-to-carry"),
            OrderKind::Lead => say!("why-nothing-to-lead"),
            OrderKind::Shoot => say!("why-no-keg"),
            OrderKind::Work => say!("why-no-task"),
            OrderKind::Ploy(_) => say!("ploy-none"),
            OrderKind::Use => say!("why-no-working", unit = unit.name_in(battle.level())),
            _ => say!("why-no-one-armed"),
        }
    }
}

/// The space that the player points at to give `order`.
pub fn aimed_at(battle: &Battle, order: &Order) -> Option<Space> {
    match *order {
        Order::Travel(_, path, _) => path.last().copied(),
        Order::Take(space, _)
        | Order::Crawl(_, space)
        | Order::Open(space)
        | Order::Shut(space)
        | Order::Attempt(Attempt::Shoot(space, _) | Attempt::Use(_, space)) => Some(space),
        Order::TakeUp(load) => battle.space_of(load),
        Order::Ploy(Ploy { object: Object::Space(space), .. }) => Some(space),
        Order::Attempt(Attempt::Work(clock)) => battle.aimed_at(Deed::Work { clock }),
        Order::Swap(unit, _)
        | Order::Choose(unit)
        | Order::Ploy(Ploy {
            object: Object::Unit(unit) | Object::Blow(unit, _) | Object::Gear(unit, _),
            ..
        })
        | Order::Attempt(
            Attempt::Attack(unit, _)
            | Attempt::Manoeuvre(_, unit, _)
            | Attempt::Help(unit, _)
            | Attempt::Treat(unit),
        ) => battle.unit(unit).at(),
        Order::Attempt(Attempt::Scatter(direction, _)) => {
            battle.board().neighbour(battle.unit(battle.active()?).space, direction)
        }
        _ => None,
    }
}

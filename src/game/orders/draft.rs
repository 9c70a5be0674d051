//! What the player has picked so far, and the orders that it could stand for.

use bevy::prelude::*;

use super::{Prompt, Tool, aimed_at, is_spent};
use crate::rules::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub tool: Tool,
    /// The destination, or where the target is.
    pub space: Option<Space>,
    /// Spaces that the path must pass through first.
    pub waypoints: Path,
    pub facing: Option<Direction>,
    /// Which of [`Self::options`], where there are several.
    pub option: Option<Order>,
    /// For a Ready. By default it is [`usual_trigger`].
    pub trigger: Option<Trigger>,
    /// For an attack or a Ready. One that does not suit the option in hand is passed over.
    pub style: Option<PloyKind>,
}

impl Draft {
    /// A draft with the tool that the player most likely wants.
    pub fn new(prompt: &Prompt) -> Self {
        let is_done = prompt.battle.activation().is_some_and(|it| it.move_spent && it.action_spent);
        let has_moved = prompt.battle.activation().is_some_and(|it| it.move_spent);
        let likely = [
            Tool::MOVE,
            Tool::Other(OrderKind::Work),
            Tool::Other(OrderKind::Leave),
            Tool::Melee,
            Tool::Shoot,
            Tool::Other(OrderKind::Escape),
            Tool::Other(OrderKind::Reload),
        ];
        Self::with(match prompt.battle.decision() {
            Some(Decision::React(..)) => Tool::Other(OrderKind::React),
            Some(Decision::Choose(_)) => Tool::Other(OrderKind::Choose),
            _ if is_spent(&prompt.battle) => Tool::END,
            // A module may offer a second Move, but at a price.
            _ if is_done && prompt.battle.level().modules().economy().is_some() => Tool::END,
            _ => prompt.first_available(&likely[usize::from(has_moved)..]).unwrap_or(Tool::MOVE),
        })
    }

    pub fn with(tool: Tool) -> Self {
        Self {
            tool,
            space: None,
            waypoints: Path::default(),
            facing: None,
            option: None,
            trigger: None,
            style: None,
        }
    }

    /// The draft that stands for `order`, unless that has a button of its own.
    pub fn of(battle: &Battle, order: &Order) -> Option<Self> {
        if let Order::Ploy(ploy) = *order
            && let Some(plain) = ploy.unstyled()
        {
            return Some(Self { style: Some(ploy.kind), ..Self::of(battle, &plain)? });
        }
        let tool = match *order {
            Order::First(_) | Order::Activate(_) | Order::Decline | Order::Concede => return None,
            Order::Attempt(Attempt::Attack(_, Some(gun))) if !battle.weapon(gun).is_melee() => {
                Tool::Shoot
            }
            Order::Attempt(Attempt::Attack(..)) => Tool::Melee,
            Order::Ploy(ploy) if ploy.kind.needs().is_an_answer() => Tool::Other(OrderKind::React),
            _ => Tool::Other(order.kind()),
        };
        let space = aimed_at(battle, order).filter(|_| tool.needs_a_space());
        let draft = Self { space, option: Some(*order), ..Self::with(tool) };
        Some(match *order {
            Order::Travel(_, path, facing) => {
                let space = space.or(battle.active().map(|unit| battle.unit(unit).space));
                let direct = Self { space, facing, option: None, ..draft };
                let is_the_way = |own: &Order| battle.check(own).ok() == battle.check(order).ok();
                let mut way = path.iter().take(path.len().saturating_sub(1));
                match direct.options(battle).first().is_some_and(is_the_way) {
                    true => direct,
                    false => Self {
                        waypoints: way
                            .try_fold(Path::default(), |so_far, &next| so_far.then(next))?,
                        ..direct
                    },
                }
            }
            Order::Swap(_, facing) => Self { facing, ..draft },
            Order::Ready(ready) => Self { trigger: Some(ready.trigger), ..draft },
            _ => draft,
        })
    }

    /// This draft after a click on `space`. Hovering previews the very same thing.
    pub fn clicked(self, battle: &Battle, space: Space) -> Self {
        let Some(Decision::Act(unit)) = battle.decision() else {
            let options = self.options(battle).into_iter();
            let option = options
                .filter(|order| aimed_at(battle, order) == Some(space))
                .find(|order| Some(*order) != self.option);
            return Self { option: option.or(self.option), ..self };
        };
        let enemy = battle.able_at(space).filter(|&other| !battle.are_allies(unit, other));
        let is_aimed_here = |order: &Order| aimed_at(battle, order) == Some(space);
        if !self.tool.needs_a_space()
            && let Some(order) = self.options(battle).into_iter().find(is_aimed_here)
        {
            return Self { option: Some(order), ..self };
        }
        let is_idle = self.space.is_none()
            && self.waypoints.is_empty()
            && matches!(self.tool, Tool::MOVE | Tool::Shoot | Tool::Melee);
        if let Some(implied) = is_idle.then(|| self.implied(battle, unit, space)).flatten() {
            return implied;
        }
        match (self.tool.gait(), self.space, enemy) {
            (Some(_), Some(end), _) if end == space => self,
            (Some(_), Some(end), _) if end.distance(space) == Distance(1) => {
                Self { facing: Some(end.direction_to(space)), ..self }
            }
            (Some(Gait::Move), _, Some(enemy)) => Self::attack_on(battle, unit, enemy),
            (Some(_), ..) => Self { space: Some(space), facing: None, ..self },
            _ if self.tool == Tool::READY => {
                let distance = battle.unit(unit).space.distance(space).max(Distance(1));
                Self { trigger: Some(Trigger::Within(distance)), ..self }
            }
            (.., Some(enemy)) if !self.tool.needs_a_space() => Self::attack_on(battle, unit, enemy),
            _ if self.tool.needs_a_space() && self.space != Some(space) => {
                Self { space: Some(space), option: None, ..self }
            }
            _ => self,
        }
    }

    /// What a click most likely means on a door, a task, a keg or the like, where no Move could go.
    fn implied(self, battle: &Battle, unit: UnitId, space: Space) -> Option<Self> {
        use OrderKind::{Lead, Open, Shoot, Travel, Work};
        let walk = Order::Travel(Gait::Move, Path::to(space), None);
        let is_meant = match self.tool {
            Tool::MOVE => space == battle.unit(unit).space || battle.check(&walk).is_ok(),
            _ => battle.able_at(space).is_some(),
        };
        let fits = |kind| {
            let tool = Tool::Other(kind);
            let draft = Self { space: tool.needs_a_space().then_some(space), ..Self::with(tool) };
            let options = draft.options(battle).into_iter();
            let option = options
                .filter(|order| aimed_at(battle, order) == Some(space))
                .find(|order| battle.check(order).is_ok())?;
            Some(Self { option: Some(option), ..draft })
        };
        let kinds = [Work, Open, Lead, Shoot, Travel(Gait::Climb), Travel(Gait::Jump)];
        kinds.into_iter().filter(|_| !is_meant).find_map(fits)
    }

    /// The attack that the rules would make if no weapon were named.
    fn attack_on(battle: &Battle, unit: UnitId, enemy: UnitId) -> Self {
        let stakes = battle.stakes(unit, Attempt::Attack(enemy, None));
        let weapon = stakes.ok().and_then(|stakes| stakes.deed.weapon());
        let has_a_gun = battle.carries(unit, |weapon| !weapon.is_melee());
        let shoots = weapon.map_or(has_a_gun, |weapon| !battle.weapon(weapon).is_melee());
        Self {
            space: Some(battle.unit(enemy).space),
            option: Some(Order::Attempt(Attempt::Attack(enemy, weapon))),
            ..Self::with(if shoots { Tool::Shoot } else { Tool::Melee })
        }
    }

    /// The destination becomes a waypoint, and the path goes on from there.
    pub fn via(self) -> Self {
        match self.space.and_then(|space| self.waypoints.then(space)) {
            Some(waypoints) if self.tool.gait().is_some() => {
                Self { waypoints, ..Self::with(self.tool) }
            }
            _ => self,
        }
    }

    /// This draft without its latest pick, if it has any.
    pub fn undone(self) -> Option<Self> {
        match self {
            Self { facing: Some(_), .. } => Some(Self { facing: None, ..self }),
            Self { space: Some(_), .. } => Some(Self { space: None, option: None, ..self }),
            _ => (self != Self::with(self.tool)).then(|| Self::with(self.tool)),
        }
    }

    /// The orders that fit what has been picked: the legal ones, or failing that the likeliest.
    pub fn options(&self, battle: &Battle) -> Vec<Order> {
        let Some(unit) = battle.decision().and_then(Decision::unit) else { return Vec::new() };
        let here = battle.unit(unit).space;
        let orders = match (self.tool.kind(), self.space) {
            (_, None) if self.tool.needs_a_space() => Vec::new(),
            (OrderKind::Travel(gait), Some(end)) => {
                let stays = self.waypoints.last().unwrap_or(&here) == &end;
                let path = if stays { Some(self.waypoints) } else { self.waypoints.then(end) };
                let order = |path| Order::Travel(gait, path, self.facing);
                let mut orders = Vec::from_iter(path.map(order));
                // Naming the space beyond a barricade means the vault, but a click means any way there.
                if self.waypoints.is_empty()
                    && orders.iter().all(|order| battle.check(order).is_err())
                {
                    battle.legal_paths(unit, gait, &mut Routes::default(), &mut |path| {
                        orders.extend((path.last() == Some(&end)).then(|| order(path)))
                    });
                }
                orders
            }
            (OrderKind::Scatter, Some(space)) => {
                let that_way = |order: &Order| match order {
                    Order::Attempt(Attempt::Scatter(way, _)) => *way == here.direction_to(space),
                    _ => false,
                };
                self.tool.candidates(battle).into_iter().filter(that_way).collect()
            }
            (OrderKind::Ready, _) => {
                let ready = |action| Ready {
                    action,
                    trigger: self.trigger.unwrap_or_else(|| usual_trigger(battle, unit, action)),
                };
                battle.ready_actions(unit).map(ready).map(Order::Ready).collect()
            }
            (OrderKind::Swap, _) => {
                let allies =
                    battle.board().neighbours(here).filter_map(|space| battle.able_at(space));
                allies.map(|ally| Order::Swap(ally, self.facing)).collect()
            }
            (OrderKind::React, _) => reactions(battle),
            (OrderKind::Choose, _) => victims(battle, unit),
            (_, Some(space)) => self
                .tool
                .candidates(battle)
                .into_iter()
                .filter(|order| aimed_at(battle, order) == Some(space))
                .collect(),
            (_, None) => self.tool.candidates(battle),
        };
        let mut legal = Vec::new();
        for order in orders
            .iter()
            .filter(|order| battle.check(order).is_ok() || styles(battle, **order).next().is_some())
        {
            if !legal.contains(order) {
                legal.push(*order);
            }
        }
        if legal.is_empty() { Vec::from_iter(orders.first().copied()) } else { legal }
    }

    /// The option that the player chose, or else the first.
    pub fn choose(&self, options: &[Order]) -> Option<Order> {
        let is_chosen = |order: &&Order| match (**order, self.option) {
            // The trigger is picked apart from the Action.
            (Order::Ready(ready), Some(Order::Ready(chosen))) => ready.action == chosen.action,
            (Order::Swap(ally, _), Some(Order::Swap(chosen, _))) => ally == chosen,
            (order, chosen) => Some(order) == chosen,
        };
        options.iter().find(is_chosen).or(options.first()).copied()
    }

    /// `plain` in the style that was picked, or in the first that makes it legal if it is not.
    pub fn styled(&self, battle: &Battle, plain: Order) -> Order {
        let picked = styles(battle, plain).find(|&(kind, _)| Some(kind) == self.style);
        let needed = || styles(battle, plain).find(|_| battle.check(&plain).is_err());
        picked.or_else(needed).map_or(plain, |(_, order)| order)
    }
}

/// Each style in which `plain` could be given now.
pub fn styles(battle: &Battle, plain: Order) -> impl Iterator<Item = (PloyKind, Order)> {
    let styled = battle.level().ploys().filter_map(move |kind| Some((kind, plain.in_style(kind)?)));
    styled.filter(|(_, order)| battle.check(order).is_ok())
}

/// Within Normal range, where a Readied shot is worth its powder.
fn usual_trigger(battle: &Battle, unit: UnitId, action: ReadyAction) -> Trigger {
    let named = |weapon: &Weapon| {
        action == ReadyAction::Attack(None) && weapon.is_loaded()
            || action == ReadyAction::Attack(Some(weapon.kind))
    };
    let guns = battle
        .unit(unit)
        .arms
        .iter()
        .filter(named)
        .filter_map(|weapon| battle.weapon(weapon.kind).firearm());
    let farthest = battle.ready_range(unit, action);
    Trigger::Within(
        guns.map(|gun| gun.normal).max().map_or(farthest, |normal| normal.min(farthest)),
    )
}

/// `react` with each weapon or defence that it could use, the rules' own choice first.
fn reactions(battle: &Battle) -> Vec<Order> {
    let defences = battle.level().ploys().filter(|kind| kind.needs().is_an_answer());
    let answers = Tool::Other(OrderKind::React).candidates(battle).into_iter();
    answers
        .chain(defences.map(Ploy::plain).map(Order::Ploy))
        .filter_map(|order| battle.check(&order).ok())
        .collect()
}

/// Those who could take a Scatter's full blast. Able enemies come first, since the first is preselected.
fn victims(battle: &Battle, shooter: UnitId) -> Vec<Order> {
    let mut units: Vec<_> = battle.level().units().collect();
    units.sort_by_key(|&unit| (battle.are_allies(shooter, unit), !battle.unit(unit).is_able()));
    units.into_iter().map(Order::Choose).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::notation::read_order;

    #[test]
    fn the_draft_of_a_bots_order_gives_that_order() {
        use crate::ai::{Bot, Grade};
        for name in ["saltmarsh-quay", "widows-causeway", "customs-house", "powder-mill"] {
            let mut battle = Battle::new(crate::level::load(name).unwrap().into());
            let (mut bot, mut dice) = (Bot::new(Grade::Veteran, 1), Dice::seeded(1));
            battle.roll_initiative(&mut dice, &mut Unwitnessed);
            while let Some(order) = bot.decide(&battle) {
                let order = battle.check(&order).unwrap();
                if let Some(draft) = Draft::of(&battle, &order) {
                    let given = draft.choose(&draft.options(&battle));
                    assert_eq!(
                        given.map(|given| battle.check(&given).unwrap()),
                        Some(order),
                        "{name}"
                    );
                }
                battle.step(&order, &mut dice, &mut Unwitnessed).unwrap();
            }
        }
    }

    #[test]
    fn a_scatters_choice_starts_on_an_enemy_and_not_a_friend() {
        let text = r#"(version: 1, name: "t", initiative: First("blue"), map: ["..", ".."], sides: [
            (id: "blue", units: [
                (id: "ana", at: "A1", facing: E, weapons: ["blunderbuss"]),
                (id: "ben", at: "B2", facing: N),
            ]),
            (id: "red", units: [(id: "rex", at: "B1", facing: W)]),
        ])"#;
        let level = crate::level::parse("t", text).unwrap();
        let order = |line| read_order(&level, line).unwrap();
        let (mut battle, mut dice) = (Battle::new(level.clone().into()), Dice::seeded(0));
        dice.script([Die::new(4).unwrap(); 2]);
        for line in ["activate ana", "scatter E"] {
            battle.step(&order(line), &mut dice, &mut Unwitnessed).unwrap();
        }
        let draft = Draft::new(&Prompt::new(&battle, None).unwrap());
        assert_eq!(draft.options(&battle), ["choose rex", "choose ben"].map(order));
    }

    #[test]
    fn a_click_beyond_a_barricade_walks_round_when_the_vault_costs_too_much() {
        let text = r#"(version: 1, name: "t", initiative: First("blue"), map: [".o...", "....."], sides: [
            (id: "blue", units: [(id: "ana", at: "A1", facing: E)]),
            (id: "red", units: [(id: "rex", at: "E2", facing: E)]),
        ])"#;
        let battle = Battle::new(crate::level::parse("t", text).unwrap().into());
        let prompt = Prompt::new(&battle, battle.level().units().next()).unwrap();
        let withdrawal = Draft::with(Tool::Other(OrderKind::Travel(Gait::Withdraw)));
        let draft = withdrawal.clicked(&prompt.battle, Space::named("C1").unwrap());
        assert_eq!(
            draft.options(&prompt.battle),
            [read_order(battle.level(), "withdraw B2 C1").unwrap()]
        );
    }
}

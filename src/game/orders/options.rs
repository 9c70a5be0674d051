//! The orders that a draft could stand for, and which of them is meant.

use super::{Draft, Tool, aimed_at};
use crate::rules::*;

impl Draft {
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
                // Straight at the space first, and then the sweeps that catch it with one side.
                let straight = here.direction_to(space);
                let sides = [-1, 1].map(|eighths| straight.turned(eighths)).into_iter();
                let sides =
                    sides.filter(|&it| battle.scatter_area(unit, it).contains(&Some(space)));
                let that_way = |way| {
                    self.tool.candidates(battle).into_iter().filter(
                        move |it| matches!(it, Order::Attempt(Attempt::Scatter(own, _)) if *own == way),
                    )
                };
                [straight].into_iter().chain(sides).flat_map(that_way).collect()
            }
            (OrderKind::Ready, _) => {
                let ready = |action| Ready {
                    action,
                    trigger: self.trigger.unwrap_or_else(|| usual_trigger(battle, unit, action)),
                };
                let actions = battle.ready_actions(unit).chain(self.sprint_to_ready(battle, unit));
                actions.map(ready).map(Order::Ready).collect()
            }
            (OrderKind::Swap, _) => {
                let allies =
                    battle.board().neighbours(here).filter_map(|space| battle.able_at(space));
                allies.map(|ally| Order::Swap(ally, self.facing)).collect()
            }
            (OrderKind::React, _) => reactions(battle),
            (OrderKind::Choose, _) => victims(battle, unit),
            (_, Some(space)) => {
                let is_meant = |order: &Order| match *order {
                    // One who stands over the Broken is the likelier target.
                    Order::Attempt(Attempt::Attack(target, _)) => {
                        battle.uppermost_at(space) == Some(target)
                    }
                    _ => aimed_at(battle, order) == Some(space),
                };
                let candidates = self.tool.candidates(battle).into_iter().filter(is_meant);
                candidates.map(|order| self.thrown_as_picked(order)).collect()
            }
            (_, None) => self.tool.candidates(battle),
        };
        let mut legal = Vec::new();
        for order in orders.iter().filter(|order| can_be_given(battle, **order)) {
            if !legal.contains(order) {
                legal.push(*order);
            }
        }
        if legal.is_empty() { Vec::from_iter(orders.first().copied()) } else { legal }
    }

    /// A Sprint to the space that was picked, or else as far as it can go straight back.
    fn sprint_to_ready(&self, battle: &Battle, unit: UnitId) -> Option<ReadyAction> {
        if let Some(Order::Ready(Ready { action: picked @ ReadyAction::Sprint(_), .. })) =
            self.option
        {
            return Some(picked);
        }
        let (own, mut ends) = (battle.unit(unit), Vec::new());
        battle.legal_paths(unit, Gait::Sprint, &mut Routes::default(), &mut |path| {
            ends.extend(path.last())
        });
        let rank = |&end: &Space| {
            (own.space.direction_to(end) == own.facing.0.turned(4), own.space.distance(end))
        };
        ends.into_iter().max_by_key(rank).map(ReadyAction::Sprint)
    }

    /// The rules propose one space to throw a Disarmed item to, and the player may pick another.
    fn thrown_as_picked(&self, order: Order) -> Order {
        let thrown = |order| match order {
            Order::Attempt(Attempt::Manoeuvre(
                _,
                target,
                ManoeuvreChoice { item, great: Some(GreatResult::Throw(_)) },
            )) => Some((target, item)),
            _ => None,
        };
        self.option
            .filter(|&picked| thrown(order).is_some() && thrown(picked) == thrown(order))
            .unwrap_or(order)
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

/// Whether `plain` is legal as it is, or in some style.
pub(super) fn can_be_given(battle: &Battle, plain: Order) -> bool {
    battle.check(&plain).is_ok() || styles(battle, plain).next().is_some()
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
    use crate::{game::orders::Prompt, notation::read_order};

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
            battle.step(&order(line), &mut dice, &mut NoWitness).unwrap();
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

//! What the player has picked so far, and what a click makes of that.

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
    /// For a Ready. By default it is within Normal range.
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
            // A module may offer a second Move, but at a price. A Technique's order is free.
            _ if is_done => {
                let unpaid: Vec<_> = prompt.battle.extra_kinds().flat_map(Tool::for_kind).collect();
                prompt.first_available(&unpaid).unwrap_or(Tool::END)
            }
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
        if let Some(draft) = self.pointed_for_the_option(battle, space) {
            return draft;
        }
        // A long mount is attacked in either of its spaces.
        let tail = battle.targets_of(unit).find(|&it| battle.unit(it).tail.0 == Some(space));
        let space = tail.map_or(space, |driver| battle.unit(driver).space);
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

    /// The draft after a click, if the option or the trigger in hand asks for a space.
    fn pointed_for_the_option(self, battle: &Battle, space: Space) -> Option<Self> {
        let option = match (self.option, self.trigger) {
            (_, Some(Trigger::Enters(one, other))) => {
                let is_a_start = one == other && one != battle.unit(battle.active()?).space;
                let trigger = Trigger::Enters(if is_a_start { one } else { space }, space);
                return Some(Self { trigger: Some(trigger), ..self });
            }
            (Some(Order::Ready(ready @ Ready { action: ReadyAction::Sprint(_), .. })), _) => {
                Order::Ready(Ready { action: ReadyAction::Sprint(space), ..ready })
            }
            (Some(Order::Attempt(Attempt::Manoeuvre(disarm, target, choice))), _)
                if matches!(choice.great, Some(GreatResult::Throw(_)))
                    && battle.able_at(space).is_none() =>
            {
                let choice = ManoeuvreChoice { great: Some(GreatResult::Throw(space)), ..choice };
                Order::Attempt(Attempt::Manoeuvre(disarm, target, choice))
            }
            _ => return None,
        };
        Some(if battle.check(&option).is_ok() {
            Self { option: Some(option), ..self }
        } else {
            self
        })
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
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_draft_of_a_bots_order_gives_that_order() {
        use crate::ai::{Bot, Grade};
        for name in ["saltmarsh-quay", "widows-causeway", "customs-house", "powder-mill"] {
            let mut battle = Battle::new(crate::level::load(name).unwrap().into());
            let (mut bot, mut dice) = (Bot::new(Grade::Veteran, 1), Dice::seeded(1));
            battle.roll_initiative(&mut dice, &mut NoWitness);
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
                battle.step(&order, &mut dice, &mut NoWitness).unwrap();
            }
        }
    }
}

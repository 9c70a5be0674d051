//! What a click on the board makes of a draft. Hovering previews the very same thing.

use super::{Draft, Plan, Tool, aimed_at, options::can_be_given};
use crate::rules::*;

impl Draft {
    /// This draft after a click on `space`.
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
        if let Some(plan) = self.plan {
            return self.clicked_with_a_plan(battle, plan, space);
        }
        let is_aimed_here = |order: &Order| aimed_at(battle, order) == Some(space);
        if !self.tool.needs_a_space()
            && let Some(order) = self.options(battle).into_iter().find(is_aimed_here)
        {
            return Self { option: Some(order), ..self };
        }
        if let Some(implied) = self.implied(battle, unit, space) {
            return Self { is_implied: true, ..implied };
        }
        let enemy = battle.able_at(space).filter(|&other| !battle.are_allies(unit, other));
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
                self.used_on(battle, space)
            }
            _ => self,
        }
    }

    /// The same, for a click near one side of `space`. That is the side to come at a target from.
    pub fn clicked_at(self, battle: &Battle, space: Space, side: Option<Direction>) -> Self {
        let draft = self.clicked(battle, space);
        let is_the_target = draft.plan.is_some_and(|plan| plan.target == space);
        let has_a_destination = self.tool.gait().is_some() && self.space.is_some();
        draft.on_side(battle, side.filter(|_| is_the_target && !has_a_destination))
    }

    /// A space that the target could be reached from becomes the approach. Any other starts afresh.
    fn clicked_with_a_plan(self, battle: &Battle, plan: Plan, space: Space) -> Self {
        if space == plan.target {
            return self;
        }
        self.replanned(battle, |from| from == space).unwrap_or_else(|| {
            let can_move = battle.check_kind(Tool::MOVE.kind()).is_ok();
            let tool = if self.is_implied && can_move { Tool::MOVE } else { self.tool };
            Self { is_implied: self.is_implied, ..Self::with(tool) }.clicked(battle, space)
        })
    }

    /// The tool in hand, used on `space` from here if it can be, and otherwise after an approach.
    pub fn used_on(self, battle: &Battle, space: Space) -> Self {
        let from_here = Self { space: Some(space), option: None, plan: None, ..self };
        if from_here.options(battle).into_iter().any(|order| can_be_given(battle, order)) {
            return from_here;
        }
        let is_loaded = |unit| battle.at_hand(unit).any(Weapon::is_loaded);
        let is_empty = self.tool == Tool::Shoot && !battle.active().is_some_and(is_loaded);
        let tool = if is_empty { Tool::Melee } else { self.tool };
        Self::planned(battle, &[tool], space, |_| true).unwrap_or(from_here)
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
        let arrival = self.approached(battle).map(|(_, arrival)| arrival);
        let is_legal = arrival.as_ref().unwrap_or(battle).check(&option).is_ok();
        Some(if is_legal { Self { option: Some(option), ..self } } else { self })
    }

    /// The plan that a click on a thing most likely means, unless the player has asked for a tool.
    fn implied(self, battle: &Battle, unit: UnitId, space: Space) -> Option<Self> {
        let is_moving = self.tool == Tool::MOVE;
        let is_walked_to = || {
            let walk = Order::Travel(Gait::Move, Path::to(space), None);
            space == battle.unit(unit).space || !self.is_implied && battle.check(&walk).is_ok()
        };
        if !self.waypoints.is_empty() || if is_moving { is_walked_to() } else { !self.is_implied } {
            return None;
        }
        // A destination that is already picked is the one to act from.
        let end = self.space.filter(|_| is_moving);
        let plan = |tools: &[Tool]| {
            Self::planned(battle, tools, space, |from| end.is_none_or(|end| end == from))
        };
        let is_a_foe = battle.able_at(space).is_some_and(|it| battle.are_enemies(unit, it));
        match end {
            _ if is_a_foe => plan(&Tool::ATTACKS),
            Some(_) => None,
            None => tools_for(battle, unit, space).find_map(|tool| plan(&[tool])),
        }
    }

    /// The attack that the rules would make if no weapon were named, or their reason to refuse it.
    fn attack_on(battle: &Battle, unit: UnitId, enemy: UnitId) -> Self {
        let stakes = battle.stakes(unit, Attempt::Attack(enemy, None));
        let weapon = stakes.ok().and_then(|stakes| stakes.deed.weapon());
        let has_a_gun = battle.carries(unit, |weapon| !weapon.is_melee());
        let shoots = weapon.map_or(has_a_gun, |weapon| !battle.weapon(weapon).is_melee());
        Self {
            space: Some(battle.unit(enemy).space),
            option: Some(Order::Attempt(Attempt::Attack(enemy, weapon))),
            is_implied: true,
            ..Self::with(if shoots { Tool::Shoot } else { Tool::Melee })
        }
    }
}

/// The tools for whatever is in `space`, other than an enemy, the likeliest first.
fn tools_for(battle: &Battle, unit: UnitId, space: Space) -> impl Iterator<Item = Tool> {
    use OrderKind::*;
    let (level, ground) = (battle.level(), battle.ground());
    let is_a_task =
        level.clocks().any(|(_, clock)| clock.task.as_ref().is_some_and(|it| it.space == space));
    let is_a_patient = battle.uppermost_at(space).is_some_and(|other| {
        battle.are_allies(unit, other) && battle.unit(other).unstable.0.is_some()
    });
    let can = |gait| battle.check(&Order::Travel(gait, Path::to(space), None)).is_ok();
    let kinds = [
        (Work, is_a_task),
        (Open, battle.tile(space).feature == Some(Feature::Door)),
        (Carry, level.all_loot().any(|(loot, _)| ground.loot(loot).at() == Some(space))),
        (Lead, battle.able_at(space).is_some_and(|other| battle.side_of(other).is_none())),
        (Travel(Gait::Mount), battle.mount_at(space).is_some()),
        (Treat, is_a_patient),
        (Shoot, battle.is_keg(space)),
        (Travel(Gait::Climb), can(Gait::Climb) && !can(Gait::Move)),
        (Travel(Gait::Jump), can(Gait::Jump) && !can(Gait::Move)),
    ];
    kinds.into_iter().filter_map(|(kind, applies)| applies.then_some(Tool::Other(kind)))
}

//! What the player has picked so far.

use bevy::prelude::*;

use super::{Plan, Prompt, Tool, aimed_at, is_spent};
use crate::rules::*;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    pub tool: Tool,
    /// Whether the game chose the tool, and so may choose another to suit what is clicked.
    pub is_implied: bool,
    pub plan: Option<Plan>,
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
    /// Whether the card lists every alternative, and not just the best.
    pub shows_all: bool,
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
        let tool = match prompt.battle.decision() {
            Some(Decision::React(..)) => Tool::Other(OrderKind::React),
            Some(Decision::Choose(_)) => Tool::Other(OrderKind::Choose),
            _ if is_spent(&prompt.battle) => Tool::END,
            // A module may offer a second Move, but at a price. A Technique's order is free.
            _ if is_done => {
                let unpaid: Vec<_> = prompt.battle.extra_kinds().flat_map(Tool::for_kind).collect();
                prompt.first_available(&unpaid).unwrap_or(Tool::END)
            }
            _ => prompt.first_available(&likely[usize::from(has_moved)..]).unwrap_or(Tool::MOVE),
        };
        Self { is_implied: true, ..Self::with(tool) }
    }

    pub fn with(tool: Tool) -> Self {
        Self {
            tool,
            is_implied: false,
            plan: None,
            space: None,
            waypoints: Path::default(),
            facing: None,
            option: None,
            trigger: None,
            style: None,
            shows_all: false,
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
            Order::First(_)
            | Order::Activate(_)
            | Order::Answer(_)
            | Order::Decline
            | Order::Concede => return None,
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

    /// The course of the plan's approach, if it has one, and the battle once that has gone well.
    pub fn approached(&self, battle: &Battle) -> Option<(Preview, Battle)> {
        let preview = battle.preview(&self.plan?.approach?).ok()?;
        let arrival = preview.after.if_all_went_well();
        Some((preview, arrival))
    }

    /// Where the thing is that the player has picked.
    pub fn target(&self) -> Option<Space> {
        self.plan.map(|plan| plan.target).or(self.space)
    }

    /// The same tool, with nothing picked.
    pub fn cleared(self) -> Self {
        Self { is_implied: self.is_implied, ..Self::with(self.tool) }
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
            Self { plan: Some(_), is_implied: true, .. } => None,
            Self { facing: Some(_), .. } => Some(Self { facing: None, ..self }),
            Self { space: Some(_), .. } => {
                Some(Self { space: None, option: None, plan: None, ..self })
            }
            _ => Some(self.cleared()).filter(|&cleared| cleared != self),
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

//! Planning a whole Activation from one click on its target: where to go first, which way to face,
//! and what to use. Every candidate is played on a copy of the battle, by the rules.

use super::{Draft, Tool, aimed_at, options::can_be_given};
use crate::{ai::roll_appraiser, rules::*};

/// What counts against an approach, where an ordinary combatant is worth 100: spending the Move or
/// the Action on it, each of its points, each roll or attack that it draws, and ending up Engaged.
const MOVING: f32 = 1.5;
const POINT: f32 = 0.1;
const PERIL: f32 = 12.0;
const CLOSING: f32 = 5.0;
/// It parts approaches that are otherwise alike, so that the straightest is taken.
const DETOUR: f32 = 0.001;
/// What counts for ending in Cover from the target.
const COVER: f32 = 3.0;

/// What was clicked, and how the combatant gets to where it can act on that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub target: Space,
    /// The Move or Sprint that comes first, if one is needed.
    pub approach: Option<Order>,
}

impl Draft {
    /// The best use of any of `tools` on `target`, from among the spaces that `suits` allows.
    pub fn planned(
        battle: &Battle,
        tools: &[Tool],
        target: Space,
        suits: impl Fn(Space) -> bool,
    ) -> Option<Self> {
        let Some(Decision::Act(unit)) = battle.decision() else { return None };
        let battle = &*battle.as_seen_by(battle.deciding_side());
        let (appraise, here) = (roll_appraiser(battle), battle.unit(unit).space);
        let best_from = |there: &Battle, approach, toll: f32| {
            let cover = COVER * f32::from(there.has_cover_from(unit, target));
            let uses = uses(there, tools, target).map(|(tool, order)| {
                let worth = stakes_of(there, order).map_or(0.0, |stakes| {
                    appraise(there, &stakes) - PERIL * f32::from(there.draws_return_fire(&stakes))
                });
                let draft = Self::with(tool).aimed(Plan { target, approach }, order);
                (worth + cover - toll, draft)
            });
            best_of(uses)
        };

        let (mut there, mut routes) = (battle.clone(), Routes::default());
        let mut best_by = |gait| {
            is_free_to_use(battle, gait).then_some(())?;
            routes.survey(battle, unit, gait).ok()?;
            let turning = Route::staying(here);
            let all = [&turning].into_iter().chain(routes.best());
            best_of(all.filter(|route| suits(route.end)).filter_map(|route| {
                let facing = (route.end != target).then(|| route.end.direction_to(target));
                let approach = Order::Travel(gait, routes.path(route), facing);
                there.clone_from(battle);
                let perils = walk(&mut there, approach)? + 2 * route.hazards;
                let closes = there.is_engaged(unit) && !battle.is_engaged(unit);
                let (east, south) = here.offset_to(route.end);
                let toll = MOVING
                    + DETOUR * (east * east + south * south) as f32
                    + POINT * f32::from(route.cost.0)
                    + PERIL * f32::from(perils)
                    + CLOSING * f32::from(closes);
                best_from(&there, Some(approach), toll)
            }))
        };
        let staying = suits(here).then(|| best_from(battle, None, 0.0)).flatten();
        let may_sprint = !tools.iter().any(|tool| tool.is_for_fighting());
        let best = best_of(staying.into_iter().chain(best_by(Gait::Move)));
        Some(best.or_else(|| may_sprint.then(|| best_by(Gait::Sprint))?)?.1)
    }

    /// This draft, carrying out `plan` with `order`.
    pub fn aimed(self, plan: Plan, order: Order) -> Self {
        let space = self.tool.needs_a_space().then_some(plan.target);
        Self { space, plan: Some(plan), option: Some(order), ..self }
    }

    /// The same target, from among the spaces that `suits` allows.
    pub fn replanned(self, battle: &Battle, suits: impl Fn(Space) -> bool) -> Option<Self> {
        let is_any_attack = self.is_implied && self.tool.is_an_attack();
        let tools = if is_any_attack { &Tool::ATTACKS[..] } else { &[self.tool] };
        let draft = Self::planned(battle, tools, self.plan?.target, suits)?;
        Some(Self { is_implied: self.is_implied, style: self.style, ..draft })
    }

    /// The same, from this side of the target if that can be done.
    pub fn on_side(self, battle: &Battle, side: Option<Direction>) -> Self {
        let replanned = self.plan.zip(side).and_then(|(Plan { target, .. }, side)| {
            self.replanned(battle, |from| from != target && target.direction_to(from) == side)
        });
        replanned.unwrap_or(self)
    }
}

/// A module may sell a second Move or Action, but a plan never buys one.
fn is_free_to_use(battle: &Battle, gait: Gait) -> bool {
    let kind = OrderKind::Travel(gait);
    let is_unspent = battle.activation().is_some_and(|it| match gait {
        Gait::Sprint => !it.action_spent,
        _ => !it.move_spent,
    });
    battle.check_kind(kind).is_ok() && (is_unspent || battle.extra_kinds().any(|it| it == kind))
}

/// The first of the best.
fn best_of(all: impl Iterator<Item = (f32, Draft)>) -> Option<(f32, Draft)> {
    all.reduce(|best, next| if next.0 > best.0 { next } else { best })
}

/// Each order that `tools` could give now, upon whatever is in `target`.
fn uses<'a>(
    battle: &'a Battle,
    tools: &'a [Tool],
    target: Space,
) -> impl Iterator<Item = (Tool, Order)> + 'a {
    let is_upon_it = move |order: &Order| match (*order, battle.active()) {
        (Order::Attempt(Attempt::Scatter(way, _)), Some(unit)) => {
            battle.scatter_area(unit, way).contains(&Some(target))
        }
        _ => aimed_at(battle, order) == Some(target),
    };
    tools.iter().flat_map(move |&tool| {
        let draft = Draft { space: tool.needs_a_space().then_some(target), ..Draft::with(tool) };
        let options = draft.options(battle).into_iter();
        options
            .filter(move |order| is_upon_it(order) && can_be_given(battle, *order))
            .map(move |order| (tool, order))
    })
}

/// Walks with every roll going well and no enemy attacking, and counts the chances of both. An enemy
/// who could Turn is taken to, since it usually will.
fn walk(battle: &mut Battle, approach: Order) -> Option<u8> {
    let (unit, mut perils) = (battle.active()?, Vec::new());
    battle.begin(&approach, &mut NoWitness).ok()?;
    loop {
        if let Some(stakes) = battle.pending_roll() {
            perils.push(stakes.roller);
            battle.resolve_roll(stakes.chances()[0].dice, &mut NoWitness);
            continue;
        }
        let answer = match battle.decision()? {
            Decision::React(_, Reaction::Turn) => Order::React(None),
            Decision::React(enemy, _) => {
                perils.extend((!perils.contains(&enemy)).then_some(enemy));
                Order::Decline
            }
            decision => return (decision == Decision::Act(unit)).then_some(perils.len() as u8),
        };
        battle.begin(&answer, &mut NoWitness).ok()?;
    }
}

fn stakes_of(battle: &Battle, order: Order) -> Option<Stakes> {
    match (battle.check(&order).ok()?, battle.active()) {
        (Order::Attempt(attempt), Some(unit)) => battle.stakes(unit, attempt).ok(),
        (order, _) => Some(battle.forecast(&order).ok()??.stakes),
    }
}

/// What the roll that `order` brings is worth to whoever decides, if it brings one.
pub fn worth_of(battle: &Battle, order: Order) -> Option<f32> {
    let stakes = stakes_of(battle, order)?;
    let worth = roll_appraiser(battle)(battle, &stakes);
    Some(if battle.side_of(stakes.roller) == battle.deciding_side() { worth } else { -worth })
}

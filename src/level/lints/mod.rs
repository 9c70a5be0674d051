//! Warnings of what can never happen in a sound level. Each must be true, so every estimate errs
//! towards what could be done.

mod reach;
mod regions;
mod timetable;

use std::collections::BTreeMap;

use super::{
    format::{Field, LevelFormat, SideFormat},
    problem::Problem,
};
use crate::rules::*;
use reach::SideReach;
use regions::Regions;
use timetable::Timetable;

const OPEN_A_WAY: &str = "look for a wall, a drop or a cliff that shuts the way";

struct Linter<'a> {
    level: &'a Level,
    regions: &'a Regions,
    timetable: Timetable<'a>,
    reach: [SideReach; 2],
}

fn warning<T>(at: &Field<T>, message: impl Into<String>, hint: &str) -> Problem {
    Problem::warning(at.span.clone(), message, hint)
}

/// The warnings for `level`, which was read from `format` with no error, and may have more units.
pub(super) fn warnings(level: &Level, format: &LevelFormat) -> Vec<Problem> {
    let mut found = unset_flags(level, format);
    if is_too_free(level) {
        return found;
    }
    let regions = &Regions::of(level);
    let reach = Side::BOTH.map(|side| SideReach::of(level, side, regions));
    let linter = Linter { level, regions, timetable: Timetable::of(level, regions), reach };
    for (clock, when) in format.clocks.values().zip(&linter.timetable.clocks) {
        let message = when.err().map(|why| format!("this clock can never fill: {why}"));
        found.extend(message.map(|message| warning(&clock.id, message, "")));
    }
    for (trigger, when) in format.triggers.values().zip(&linter.timetable.triggers) {
        let message = when.err().map(|why| format!("this trigger can never fire: {why}"));
        found.extend(message.map(|message| warning(&trigger.when, message, "")));
    }
    for (row, loot) in format.loot.values().zip(&level.ground.loot) {
        if !Side::BOTH.into_iter().any(|side| linter.gets_to(side, loot.space)) {
            found.push(warning(&row.at, "no one can get to this loot", OPEN_A_WAY));
        }
    }
    let can_win = Side::BOTH.map(|side| linter.can_win(side));
    let hint = "it can meet no objective, rout no enemy, and does not win on time";
    for (side, row) in Side::BOTH.into_iter().zip(format.sides.values()) {
        found.extend(linter.of_side(side, row));
        if !can_win[side.index()] && can_win[side.enemy().index()] {
            let message = format!("`{}` cannot win by anything that it does", level.side_id(side));
            found.push(warning(&row.id, message, hint));
        }
    }
    if can_win == [false; 2] {
        let message = "this level cannot be won: neither side has a way to";
        found.push(warning(&format.sides, message, "let them meet, or give one an objective"));
    }
    found
}

/// Whether triggers move units or change what they are, so that who can get where cannot be known.
fn is_too_free(level: &Level) -> bool {
    let mut actions = level.scenario.triggers.iter().flat_map(|trigger| &trigger.actions);
    let is_a_cannon = |clock: &Clock| clock.task.as_ref().is_some_and(|task| task.fires.is_some());
    actions.any(|it| matches!(it, TriggerAction::Units(_, change) if !matches!(change, UnitChange::Role(_))))
        || level.scenario.clocks.iter().any(is_a_cannon)
}

fn unset_flags(level: &Level, format: &LevelFormat) -> Vec<Problem> {
    let by_triggers =
        level.scenario.triggers.iter().flat_map(|it| &it.actions).flat_map(|action| match action {
            TriggerAction::Flags(flags, true) => flags.as_slice(),
            _ => &[],
        });
    let by_answers =
        level.scenario.questions.iter().flat_map(|it| &it.answers).flat_map(|it| &it.sets);
    let by_bonuses = level
        .sides
        .iter()
        .flat_map(|it| &it.objectives)
        .flat_map(|it| &it.bonus)
        .map(|it| &it.sets);
    let set: Vec<_> = by_triggers.chain(by_answers).chain(by_bonuses).collect();
    let unset = format.flags.values().zip(level.flags());
    let unset = unset
        .filter(|(_, (flag, sheet))| !sheet.starts_set && !sheet.is_shared && !set.contains(&flag));
    let hint = "`Set` it in a trigger, or give it `shared: true` if a campaign sets it";
    unset.map(|(row, _)| warning(&row.id, "nothing sets this flag", hint)).collect()
}

impl Linter<'_> {
    fn of_side(&self, side: Side, row: &SideFormat) -> Vec<Problem> {
        let (level, mut found) = (self.level, Vec::new());
        let (sheet, enemy) = (level.side(side), level.side_id(side.enemy()));
        for (field, objective) in row.objectives.items().iter().zip(&sheet.objectives) {
            let message = |why| format!("`{}` cannot meet this objective: {why}", sheet.id);
            found.extend(
                self.obstacle(side, &objective.goal).map(|why| warning(field, message(why), "")),
            );
        }
        let exits = sheet.exits.as_ref().filter(|_| row.exits.is_given);
        if exits.is_some_and(|exits| self.room_in(side, exits) == 0) {
            let message = format!("no one of `{}` can get to these exits", sheet.id);
            found.push(warning(&row.exits, message, OPEN_A_WAY));
        }
        let mut sheltered = BTreeMap::new();
        for written in row.units.values().chain(row.reinforcements.values()) {
            let is_it = |&unit: &UnitId| Some(level.unit_id(unit)) == written.id.text();
            let Some(unit) = level.units_of(side).find(is_it) else { continue };
            if self.timetable.arrival(unit).is_some() && !self.can_harm(side.enemy(), unit) {
                sheltered.entry(self.regions.of_unit(unit)).or_insert((unit, &written.at, 0)).2 +=
                    1;
            }
        }
        found.extend(sheltered.into_values().map(|(unit, at, count)| {
            let others = if count > 1 { format!(" and {} more", count - 1) } else { String::new() };
            let why = format!("no one of `{enemy}` can get there, or within sight and range");
            let message = format!("`{}`{others} cannot be reached: {why}", level.unit_id(unit));
            warning(at, message, OPEN_A_WAY)
        }));
        found
    }

    fn gets_to(&self, side: Side, space: Space) -> bool {
        self.regions.at(space).is_some_and(|at| self.reach[side.index()].stands_in.contains(&at))
    }

    fn room_in(&self, side: Side, zone: &Zone) -> usize {
        zone.spaces().filter(|&space| self.gets_to(side, space)).count()
    }

    fn can_harm(&self, side: Side, unit: UnitId) -> bool {
        self.reach[side.index()].harms[self.regions.of_unit(unit)]
            || self.level.board().tile(self.level.sheet(unit).start.space).is_hazard()
    }

    fn can_fell(&self, side: Side, unit: UnitId) -> bool {
        self.timetable.arrival(unit).is_some() && self.can_harm(side, unit)
    }

    /// Why `side` can never meet `goal`, if it cannot. A rout is judged by who can be reached.
    fn obstacle(&self, side: Side, goal: &Goal) -> Option<&'static str> {
        let regions = self.regions;
        let shares = goal.zone().map(|zone| regions.shares(zone)).unwrap_or_default();
        match goal {
            Goal::Reach(delivery) | Goal::Leave(delivery) => {
                let may_be_carried = matches!(goal, Goal::Leave(_));
                let gets_there = delivery.these.iter().filter(|&&unit| {
                    let region = regions.of_unit(unit);
                    let is_dragged = may_be_carried && regions.leaks[region];
                    let is_body = self.level.sheet(unit).start.condition == Condition::Broken;
                    (shares[region] > 0 || is_dragged && shares.iter().any(|&share| share > 0))
                        && (self.timetable.arrival(unit).is_some() || may_be_carried && is_body)
                });
                match gets_there.count() {
                    0 => Some("no one that it names can get to the zone"),
                    able => (able < delivery.count.into()).then_some("too few can get to the zone"),
                }
            }
            Goal::Deliver(Delivery { zone, these, count }) => {
                let spaces = these.iter().map(|&loot| self.level.ground.loot(loot).space);
                let deliverable = spaces.filter(|&space| {
                    let is_near = regions.at(space).is_some_and(|region| shares[region] > 0);
                    zone.contains(space) || is_near && self.gets_to(side, space)
                });
                (deliverable.count() < (*count).into())
                    .then_some("it cannot fetch enough of the loot to the zone")
            }
            Goal::Hold { zone, .. } => {
                (self.room_in(side, zone) == 0).then_some("no one of it can get to the zone")
            }
            &Goal::Fill(clock) => self.timetable.filling(clock, Some(side)).err(),
            &Goal::Break(unit) | &Goal::Subdue(unit) => {
                (!self.can_fell(side, unit)).then_some("the unit cannot be reached")
            }
            Goal::Rout | Goal::Last(_) | Goal::Protect(_) => None,
        }
    }

    /// Whether `side` could win, short of the enemy's conceding or harming itself.
    fn can_win(&self, side: Side) -> bool {
        let (level, enemy) = (self.level, side.enemy());
        let main = |side| level.side(side).objectives.iter().filter(|it| it.bonus.is_none());
        let goals = |side| main(side).map(|objective| &objective.goal);
        let start = |unit| &level.sheet(unit).start;
        let may_be_lost = |&unit: &UnitId| start(unit).has_fallen() || self.can_fell(side, unit);
        let losses = level.units_of(enemy).filter(may_be_lost).count();
        let routs = level.units_of(enemy).all(|unit| !start(unit).is_able() || may_be_lost(&unit));
        let mut open = goals(side)
            .filter(|goal| !matches!(goal, Goal::Protect(_)))
            .map(|goal| !matches!(goal, Goal::Rout) && self.obstacle(side, goal).is_none());
        let mut firing = level.scenario.triggers.iter().zip(&self.timetable.triggers);
        let is_victory = |action: &TriggerAction| matches!(action, &TriggerAction::Victory(Some(to), _) if to == side);
        routs
            || main(side).any(|objective| objective.is_given_later)
            || level.time_winner.map_or(losses > 0, |winner| winner == side)
            || level.side(enemy).morale.is_some_and(|breaks_at| losses >= breaks_at)
            || goals(enemy).any(|goal| matches!(goal, Goal::Protect(ward) if may_be_lost(ward)))
            || firing.any(|(trigger, when)| when.is_ok() && trigger.actions.iter().any(is_victory))
            || if level.side(side).needs_all { open.all(|is| is) } else { open.any(|is| is) }
    }
}

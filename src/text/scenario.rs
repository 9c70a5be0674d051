//! The events that rule 12 adds, a sentence at a time.

use super::{Named, objective, say};
use crate::rules::*;

/// `None` for any other event.
pub(super) fn scene_event(battle: &Battle, event: &Event) -> Option<String> {
    use Event::*;
    let level = &**battle.level();
    let name = |unit: UnitId| unit.name_in(level);
    Some(match *event {
        Swapping { unit, ally } => say!("event-swap", unit = name(unit), ally = name(ally)),
        Slipped { unit, to, .. } => say!("event-slipped", unit = name(unit), space = to),
        DoorSwung { unit, space, open: true } => {
            say!("event-opens", unit = name(unit), space = space)
        }
        DoorSwung { unit, space, .. } => say!("event-shuts", unit = name(unit), space = space),
        TookUp { unit, load: load @ (Load::Loot(_) | Load::Body(_)) } => {
            say!("event-carries", unit = name(unit), load = load.name_in(level))
        }
        TookUp { unit, load } => say!("event-leads", unit = name(unit), load = load.name_in(level)),
        LetGo { unit, load } => {
            say!("event-lets-go", unit = name(unit), load = load.name_in(level))
        }
        Followed { unit, to, .. } => say!("event-follows", unit = name(unit), space = to),
        WorkingUsed { working, .. } => say!("event-working-used", working = working.name_in(level)),
        Reinforced { unit, space } => say!("event-reinforced", unit = name(unit), space = space),
        Left { unit } if battle.side_of(unit).is_some_and(|side| battle.has_lost_heart(side)) => {
            say!("event-fled", unit = name(unit))
        }
        Left { unit } => say!("event-left", unit = name(unit)),
        ClockMarked { clock, marked, .. } => clock_reading(level, clock, marked),
        ClockStarted { clock } => say!("event-clock-started", clock = clock.name_in(level)),
        ClockStopped { clock } => say!("event-clock-stopped", clock = clock.name_in(level)),
        Healed { unit, now } => {
            say!("event-healed", unit = name(unit), condition = now.name_in(level))
        }
        Changed { unit } => {
            say!("event-changed", unit = name(unit), profile = battle.sheet(unit).profile)
        }
        Placed { unit, to, .. } => say!("event-placed", unit = name(unit), space = to),
        ChangedSides { unit, side } => {
            say!("event-changed-sides", unit = name(unit), side = side.name_in(level))
        }
        Alarm { by: Some(unit), .. } => say!("event-alarm-by", unit = name(unit)),
        Alarm { side, .. } => say!("event-alarm", side = side.name_in(level)),
        FlagChanged { flag, is_set: true } => say!("event-flag-set", flag = level.flag(flag).id),
        FlagChanged { flag, .. } => say!("event-flag-cleared", flag = level.flag(flag).id),
        Counted { counter, count } => {
            say!("event-counted", counter = level.counter(counter).id, count = count)
        }
        Answered { question, answer } => {
            let Question { side, answers, .. } = &level.scenario.questions[usize::from(question)];
            say!(
                "event-answered",
                side = side.name_in(level),
                text = answers[usize::from(answer)].text
            )
        }
        ObjectiveGiven { side, index } => {
            let given = objective(level, side, &level.side(side).objectives[usize::from(index)]);
            say!("event-objective-given", side = side.name_in(level), objective = given)
        }
        Exploded { keg } => say!("event-exploded", space = keg),
        TerrainChanged { terrain, first, count } => {
            say!(
                "event-terrain",
                terrain = terrain.name_in(level),
                space = first,
                others = count - 1
            )
        }
        SmokeRose { first } => say!("event-smoke", space = first),
        SmokeCleared => say!("event-smoke-cleared"),
        Story(line) => match level.line(line) {
            StoryLine { speaker: Some(unit), text } => {
                say!("event-says", unit = name(*unit), text = text)
            }
            StoryLine { text, .. } => text.clone(),
        },
        ObjectiveMet { side, index } => {
            let met = &level.side(side).objectives[usize::from(index)];
            say!(
                "event-objective",
                side = side.name_in(level),
                objective = objective(level, side, met)
            )
        }
        MoraleBroke(side) => say!("event-morale", side = side.name_in(level)),
        _ => return None,
    })
}

pub(crate) fn clock_reading(level: &Level, clock: ClockId, marked: u8) -> String {
    let segments = level.clock(clock).segments;
    say!("clock-reading", clock = clock.name_in(level), marked = marked, segments = segments)
}

/// What working on a task clock takes, in a few words each.
pub(crate) fn clock_task(level: &Level, task: &ClockTask) -> Vec<String> {
    let facts = [
        Some(match task.needs_no_roll {
            true => say!("task-no-roll", space = task.space),
            false => say!("task-at", skill = task.skill.name_in(level), space = task.space),
        }),
        task.fires.map(|(working, _)| say!("task-fires", working = working.name_in(level))),
        task.side.map(|side| say!("task-side", side = side.name_in(level))),
        task.trained.then(|| say!("task-trained")),
        task.item.as_ref().map(|item| say!("task-item", item = item.replace('_', " "))),
        (task.risk > Risk::Low).then(|| say!("task-risk", risk = task.risk.name_in(level))),
    ];
    facts.into_iter().flatten().collect()
}

/// What a Working does at one Effect.
pub(crate) fn impact(level: &Level, impact: WorkingEffect) -> String {
    let parts = [
        impact.harm.map(|harm| say!("stakes-deals", harm = harm.name_in(level))),
        (impact.push.0 > 0).then(|| say!("impact-push", distance = impact.push.0)),
        impact.stabilise.then(|| say!("impact-stabilise")),
        impact.fire.then(|| say!("impact-fire")),
        impact.smoke.then(|| say!("impact-smoke")),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { say!("impact-nothing") } else { parts.join(", ") }
}

/// A few words on what an event does to the board, for the stakes of a roll.
pub(crate) fn upon_the_board(level: &Level, events: &[Event]) -> Vec<String> {
    let kegs = events.iter().filter(|event| matches!(event, Event::Exploded { .. })).count();
    let others = events.iter().filter_map(|event| match *event {
        // It goes without saying that a cannon is empty once it has fired.
        Event::ClockMarked { clock, marked: 0, .. }
            if level.clock(clock).task.as_ref().is_some_and(|it| it.fires.is_some()) =>
        {
            None
        }
        Event::ClockMarked { clock, marked, .. } => {
            Some(say!("fate-marked", marked = marked, segments = level.clock(clock).segments))
        }
        Event::TerrainChanged { terrain, count, .. } => {
            Some(say!("fate-terrain", terrain = terrain.name_in(level), count = count))
        }
        Event::SmokeRose { .. } => Some(say!("fate-smoke")),
        Event::Alarm { .. } => Some(say!("fate-alarm")),
        _ => None,
    });
    (kegs > 0).then(|| say!("fate-kegs", count = kegs)).into_iter().chain(others).collect()
}

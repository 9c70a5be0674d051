//! The part of the JSON state that rule 12 adds: objectives, clocks, loot and changed ground.

use serde_json::{Value, json};

use crate::rules::*;

pub(super) fn objectives(battle: &Battle) -> Value {
    let of = |side| {
        let each = battle.objectives(side).map(|(objective, standing)| {
            json!({
                "kind": goal(&objective.goal),
                "status": (["open", "met", "failed"][standing.status as usize]),
                "done": standing.done,
                "needed": standing.needed,
            })
        });
        (battle.level().side_id(side), each.collect::<Value>())
    };
    Side::BOTH.into_iter().map(of).collect()
}

fn goal(goal: &Goal) -> &'static str {
    match goal {
        Goal::Rout => "rout",
        Goal::Reach(_) => "reach",
        Goal::Leave(_) => "leave",
        Goal::Deliver(_) => "deliver",
        Goal::Hold { .. } => "hold",
        Goal::Fill(_) => "fill",
        Goal::Last(_) => "last",
        Goal::Protect(_) => "protect",
        Goal::Break(_) => "break",
        Goal::Subdue(_) => "subdue",
    }
}

pub(super) fn clocks(battle: &Battle) -> Value {
    let each = battle.level().clocks().map(|(id, clock)| {
        let Dial { marked, running } = battle.dial(id);
        (
            clock.id.as_str(),
            json!({"marked": marked, "segments": clock.segments, "running": running}),
        )
    });
    each.collect()
}

pub(crate) const WHEREABOUTS: [(&str, Whereabouts); 4] = [
    ("lying", Whereabouts::Lying),
    ("carried", Whereabouts::Carried),
    ("away", Whereabouts::Away),
    ("lost", Whereabouts::Lost),
];

pub(super) fn loot(battle: &Battle) -> Value {
    let each = battle.level().all_loot().map(|(id, sheet)| {
        let loot = battle.ground().loot(id);
        let facts = json!({
            "at": loot.at().map(|space| space.to_string()),
            "last_at": loot.space.to_string(),
            "is": WHEREABOUTS[loot.whereabouts as usize].0,
        });
        (sheet.id.as_str(), facts)
    });
    each.collect()
}

/// The spaces that are not as the level began.
fn changed(battle: &Battle) -> impl Iterator<Item = (Space, Tile, Tile)> {
    let (then, now) = (battle.level().board(), battle.board());
    let spaces = (!std::ptr::eq(then, now)).then(|| now.spaces()).into_iter().flatten();
    spaces
        .map(|space| (space, then.tile(space), now.tile(space)))
        .filter(|(_, then, now)| then != now)
}

pub(super) fn terrain(battle: &Battle) -> Value {
    let changed = changed(battle).filter(|(_, then, now)| then.terrain != now.terrain);
    let symbol = |tile: Tile| battle.level().data.terrain(tile).symbol;
    changed.map(|(space, _, now)| json!({"at": space.to_string(), "is": symbol(now)})).collect()
}

pub(super) fn smoke(battle: &Battle) -> Value {
    let passing =
        changed(battle).filter_map(|(space, _, now)| Some((space, now.smoke.rounds_left()?)));
    passing.map(|(space, rounds)| json!({"at": space.to_string(), "rounds": rounds})).collect()
}

pub(super) fn spent_triggers(battle: &Battle) -> Value {
    let all = 0..battle.level().scenario.triggers.len();
    all.filter(|&index| battle.flow().progress.spent.contains(index)).collect()
}

pub(crate) const ENDINGS: [(&str, Ending); 8] = [
    ("rout", Ending::Rout),
    ("time", Ending::Time),
    ("objective", Ending::Objective),
    ("protected_fell", Ending::Ward),
    ("trigger", Ending::Decree(None)),
    ("morale", Ending::Morale),
    ("conceded", Ending::Concession),
    ("abandoned", Ending::Abandoned),
];

pub(super) fn ending(level: &Level, ending: Ending) -> Value {
    let (kind, text) = match ending {
        Ending::Decree(line) => (Ending::Decree(None), line.map(|line| &level.line(line).text)),
        _ => (ending, None),
    };
    let by = ENDINGS.iter().find(|(_, known)| *known == kind).map(|(name, _)| name);
    json!({"by": by, "text": text})
}

//! The part of the JSON state that rule 12 adds: objectives, clocks, loot and changed ground.

use super::state_format::*;
use crate::rules::*;

pub(super) fn objectives(battle: &Battle) -> ById<'_, Vec<ObjectiveJson<'_>>> {
    let of = |side| {
        let each =
            battle.level().side(side).objectives.iter().enumerate().map(|(index, objective)| {
                let ObjectiveScore { status, done, needed } = battle.standing(side, index);
                ObjectiveJson {
                    kind: goal(&objective.goal),
                    status,
                    done,
                    needed,
                    bonus: objective.bonus.is_some(),
                }
            });
        (battle.level().side_id(side), each.collect())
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

pub(super) fn alarms(battle: &Battle) -> ById<'_, bool> {
    let watchful = Side::BOTH.into_iter().filter(|&side| battle.level().has_sentries(side));
    watchful.map(|side| (battle.level().side_id(side), !battle.is_unaware(side))).collect()
}

pub(super) fn question(battle: &Battle) -> Option<QuestionJson<'_>> {
    let (level, question) = (battle.level(), battle.question()?);
    let (line, asked) = (level.line(question.line), battle.flow().progress.asked);
    Some(QuestionJson {
        text: &line.text,
        by: line.speaker.map(|unit| level.unit_id(unit)),
        answers: question.answers.iter().map(|answer| answer.text.as_str()).collect(),
        waiting: (0..MOST_QUESTIONS as u8).filter(|place| asked >> place & 1 == 1).collect(),
        then: battle.next_to_activate().map(|side| level.side_id(side)),
    })
}

pub(super) fn clocks(battle: &Battle) -> ById<'_, ClockJson> {
    let each = battle.level().clocks().map(|(id, clock)| {
        let ClockState { marked, running } = battle.dial(id);
        (clock.id.as_str(), ClockJson { marked, segments: clock.segments, running })
    });
    each.collect()
}

pub(super) fn loot(battle: &Battle) -> ById<'_, LootJson> {
    let each = battle.level().all_loot().map(|(id, sheet)| {
        let loot = battle.ground().loot(id);
        (sheet.id.as_str(), LootJson { at: loot.at(), last_at: loot.space, is: loot.location })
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

/// How a list of spaces is laid out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SpaceListLayout {
    EachSpace,
    /// Neighbours in a row that are alike share one item, whose `at` is as in `C4:H4`.
    Runs,
}

/// Each space or run of spaces by its name, with what is true of it. `spaces` are in reading order.
pub(crate) fn named_runs<T: PartialEq>(
    spaces: impl Iterator<Item = (Space, T)>,
    layout: SpaceListLayout,
) -> impl Iterator<Item = (String, T)> {
    let mut spaces = spaces.peekable();
    std::iter::from_fn(move || {
        let (first, fact) = spaces.next()?;
        let mut last = first;
        while layout == SpaceListLayout::Runs
            && let Some((next, _)) =
                spaces.next_if(|(next, same)| last.shifted((1, 0)) == Some(*next) && *same == fact)
        {
            last = next;
        }
        let at = if first == last { first.to_string() } else { format!("{first}:{last}") };
        Some((at, fact))
    })
}

pub(super) fn terrain(battle: &Battle, layout: SpaceListLayout) -> Vec<TerrainJson> {
    let changed = changed(battle).filter(|(_, then, now)| then.terrain != now.terrain);
    let symbols = changed.map(|(space, _, now)| (space, battle.level().data.terrain(now).symbol));
    named_runs(symbols, layout).map(|(at, is)| TerrainJson { at, is }).collect()
}

pub(super) fn smoke(battle: &Battle, layout: SpaceListLayout) -> Vec<SmokeJson> {
    let passing =
        changed(battle).filter_map(|(space, _, now)| Some((space, now.smoke.rounds_left()?)));
    named_runs(passing, layout).map(|(at, rounds)| SmokeJson { at, rounds }).collect()
}

pub(super) fn spent_triggers(battle: &Battle) -> Vec<usize> {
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

pub(super) fn ending(level: &Level, ending: Ending) -> EndingJson<'_> {
    let (kind, text) = match ending {
        Ending::Decree(line) => {
            (Ending::Decree(None), line.map(|line| level.line(line).text.as_str()))
        }
        _ => (ending, None),
    };
    let by = ENDINGS.iter().find(|(_, known)| *known == kind).map_or("", |&(name, _)| name);
    EndingJson { by, text }
}

//! Events and forecasts as JSON.

use serde_json::{Value, json};

use super::{keyword, modules, state, write::load_id, write_order};
use crate::{
    rules::*,
    text::{self, Named},
};

/// An event's `kind`, its `text`, the `unit` that it is about, and its own facts.
pub(crate) fn event(battle: &Battle, event: &Event) -> Value {
    let level = battle.level();
    let (kind, facts) = facts(battle, event);
    let mut object = json!({"kind": kind, "text": text::event(battle, event)});
    if let Some(unit) = event.unit() {
        object["unit"] = level.unit_id(unit).into();
    }
    for (name, fact) in facts.as_object().into_iter().flatten() {
        object[name] = fact.clone();
    }
    object
}

fn facts(battle: &Battle, event: &Event) -> (&'static str, Value) {
    use Event::*;
    let level = &**battle.level();
    let culprit = || battle.culprit(event).map(|unit| level.unit_id(unit));
    let arm = |weapon| &level.data.weapon(weapon).id;
    let at = |space: Space| space.to_string();
    let none = Value::Null;
    match *event {
        InitiativeRolled(dice) => ("initiative", json!({"dice": dice.map(Die::pips)})),
        RoundBegan { round, side } => {
            ("round", json!({"round": round.0, "side": level.side_id(side)}))
        }
        Activated { .. } => ("activated", none),
        ActivationEnded { .. } => ("activation_ended", none),
        SurpriseEnded(side) => ("surprise_ended", json!({"side": level.side_id(side)})),
        Ended(verdict) => ("ended", json!({"winner": state::winner(level, verdict)})),
        SetOff { gait, to, .. } => {
            ("set_off", json!({"gait": keyword(OrderKind::Travel(gait)), "to": at(to)}))
        }
        Stepped { from, to, .. } => ("stepped", json!({"from": at(from), "to": at(to)})),
        CutShort { .. } => ("cut_short", none),
        Faced { facing, .. } => ("faced", json!({"facing": facing.name()})),
        StanceChanged { stance, .. } => ("stance", json!({"stance": stance})),
        TookCover { .. } => ("took_cover", none),
        Aimed { .. } => ("aimed", none),
        Took { weapon, space, .. } => ("took", json!({"weapon": arm(weapon), "at": at(space)})),
        LaidDown { weapon, space, .. } => {
            ("laid_down", json!({"weapon": arm(weapon), "at": at(space)}))
        }
        Mounted { mount, .. } => ("mounted", json!({"mount": level.data.mount(mount).id})),
        Soaked { .. } => ("soaked", none),
        Staked(stakes) => {
            ("staked", json!({"target": stakes.deed.target().map(|target| level.unit_id(target))}))
        }
        Rolled(roll) => ("rolled", state::roll(level, &roll)),
        Fired { weapon, .. } => ("fired", json!({"weapon": arm(weapon)})),
        Reloaded { weapon, left, .. } => ("reloaded", json!({"weapon": arm(weapon), "left": left})),
        Readied { ready, .. } => {
            ("readied", json!({"order": write_order(level, &Order::Ready(ready))}))
        }
        Foiled { .. } => ("foiled", none),
        Helped { by, setup, .. } => ("helped", json!({"by": level.unit_id(by), "setup": setup})),
        Offered { reaction, .. } => ("offered", reaction_facts(level, reaction)),
        Reacted { reaction, .. } => ("reacted", reaction_facts(level, reaction)),
        Declined { reaction, .. } => ("declined", reaction_facts(level, reaction)),
        TechniqueUsed { technique, .. } => {
            ("technique", json!({"technique": level.data.technique(technique).id}))
        }
        Rallied { .. } => ("rallied", none),
        Crawled { from, to, .. } => ("crawled", json!({"from": at(from), "to": at(to)})),
        Protected { by, .. } => {
            ("protected", json!({"by": (["cover", "low", "armour", "guard"][by as usize])}))
        }
        Harmed { unit, harm, was, now, source } => {
            let ground = (source == HarmSource::Terrain)
                .then(|| battle.tile(battle.unit(unit).space).name_in(level));
            let harm = Condition::Unhurt.after(harm);
            let source =
                ["attack", "consequence", "terrain", "fall", "blast", "trigger", "bleeding"]
                    [source as usize];

            (
                "harmed",
                json!({"harm": harm, "was": was, "now": now, "source": source, "by": culprit(), "terrain": ground}),
            )
        }
        Bleeding { marked, .. } => ("unstable", json!({"marked": marked})),
        BledOut { .. } => ("bled_out", none),
        Stabilised { .. } => ("stabilised", none),
        Exposed { .. } => ("exposed", none),
        OffBalance { .. } => ("off_balance", none),
        HoldChanged { hold, .. } => ("hold", json!({"hold": state::hold(hold)})),
        Subdued { .. } => ("subdued", json!({"by": culprit()})),
        Disarmed { weapon, space, .. } => {
            ("disarmed", json!({"weapon": arm(weapon), "at": space.map(at)}))
        }
        Pushed { from, to, .. } => ("pushed", json!({"from": at(from), "to": at(to)})),
        Fell { heights, .. } => ("fell", json!({"heights": heights.0})),
        Plunged { .. } => ("plunged", json!({"by": culprit()})),
        Shaken { .. } => ("shaken", none),
        Thrown { .. } => ("thrown", none),
        Swapping { ally, .. } => ("swapping", json!({"with": level.unit_id(ally)})),
        Slipped { from, to, .. } => ("slipped", json!({"from": at(from), "to": at(to)})),
        DoorSwung { space, open, .. } => ("door", json!({"at": at(space), "open": open})),
        TookUp { load, .. } => ("took_up", json!({"load": load_id(level, load)})),
        LetGo { load, .. } => ("let_go", json!({"load": load_id(level, load)})),
        Followed { from, to, .. } => ("followed", json!({"from": at(from), "to": at(to)})),
        WorkingUsed { working, centre, .. } => {
            ("working", json!({"working": level.data.working(working).id, "at": at(centre)}))
        }
        Reinforced { space, .. } => ("reinforced", json!({"at": at(space)})),
        Left { .. } => ("left", none),
        ClockMarked { clock, marked, .. } => {
            ("clock", json!({"clock": level.clock(clock).id, "marked": marked}))
        }
        ClockStarted { clock } => ("clock_started", json!({"clock": level.clock(clock).id})),
        ClockStopped { clock } => ("clock_stopped", json!({"clock": level.clock(clock).id})),
        Healed { now, .. } => ("healed", json!({"now": now})),
        Changed { unit } => ("changed", json!({"profile": battle.sheet(unit).profile})),
        Placed { from, to, .. } => ("placed", json!({"from": at(from), "to": at(to)})),
        ChangedSides { side, .. } => ("changed_sides", json!({"side": level.side_id(side)})),
        Alarm { side, .. } => ("alarm", json!({"side": level.side_id(side)})),
        FlagChanged { flag, is_set } => {
            ("flag", json!({"flag": level.flag(flag).id, "set": is_set}))
        }
        Counted { counter, count } => {
            ("counter", json!({"counter": level.counter(counter).id, "count": count}))
        }
        Answered { answer, .. } => ("answered", json!({"answer": answer + 1})),
        ObjectiveGiven { side, index } => {
            ("objective_given", json!({"side": level.side_id(side), "index": index}))
        }
        Exploded { keg } => ("exploded", json!({"at": at(keg)})),
        TerrainChanged { terrain, count, .. } => {
            ("terrain", json!({"is": level.data.terrain(terrain).symbol, "spaces": count}))
        }
        SmokeRose { .. } => ("smoke", none),
        SmokeCleared => ("smoke_cleared", none),
        Story(line) => {
            ("story", json!({"by": level.line(line).speaker.map(|unit| level.unit_id(unit))}))
        }
        ObjectiveMet { side, index } => {
            ("objective", json!({"side": level.side_id(side), "index": index}))
        }
        MoraleBroke(side) => ("morale", json!({"side": level.side_id(side)})),
        Module(event) => modules::event(level, event),
    }
}

fn reaction_facts(level: &Level, reaction: Reaction) -> Value {
    let mut facts = json!({"reaction": state::reaction(reaction)});
    if let Reaction::Technique(technique) = reaction {
        facts["technique"] = level.data.technique(technique).id.as_str().into();
    }
    facts
}

/// The stakes of a roll, and what each outcome would do.
pub(crate) fn forecast(level: &Level, forecast: &Forecast) -> Value {
    let stakes = forecast.stakes;
    let steps = stakes.effect.into_iter().flat_map(EffectSum::steps);
    let step = |(cause, change): (Cause, i8)| json!({"change": change, "cause": text::cause(level, &stakes, cause)});
    let technique = |&(unit, technique): &(UnitId, TechniqueKind)| json!({"unit": level.unit_id(unit), "technique": level.data.technique(technique).id});
    let is_split = |outcome: &Outcome| {
        forecast.by_rolls().filter(|set| set[0].band == outcome.band).nth(1).is_some()
    };
    let outcomes = forecast.outcomes.iter().map(|outcome| {
        let fates = text::fates(level, &outcome.events).into_iter();
        let mut facts = json!({
            "band": band(outcome.band),
            "in_36": outcome.ways,
            "answer": outcome.answer.map(|answer| write_order(level, &answer)),
            "fates": fates.map(|fate| (level.unit_id(fate.unit), fate.in_a_line())).collect::<Value>(),
            "board": text::upon_the_board(level, &outcome.events),
        });
        if is_split(outcome) {
            facts["on"] = text::rolls(&stakes, &outcome.falls).into();
        }
        facts
    });
    let facts = json!({
        "by": level.unit_id(stakes.roller),
        "skill": stakes.skill.to_string(),
        "capability": stakes.capability.0,
        "risk": stakes.risk(),
        "effect": stakes.total_effect(),
        "steps": steps.map(step).chain(modules::steps(level, &stakes)).collect::<Value>(),
        "techniques": forecast.techniques.iter().map(technique).collect::<Value>(),
        "outcomes": outcomes.collect::<Value>(),
    });
    modules::with_modifiers(facts, level, &stakes)
}

fn band(band: Band) -> &'static str {
    ["10+", "7-9", "6-"][band as usize]
}

/// Each Reaction and further roll that an order would meet.
pub(crate) fn perils(level: &Level, preview: &Preview) -> Value {
    let each = preview.all_perils().into_iter().map(|(peril, bands)| {
        let is_a_ride = matches!(peril.kind, PerilKind::Roll(_, Deed::Riding)) && bands.is_empty();
        let answer = match peril.kind {
            PerilKind::Defence(_, kind) => {
                Some(write_order(level, &Order::Ploy(Ploy::plain(kind))))
            }
            _ => None,
        };
        json!({
            "text": text::peril(level, peril, &bands).0,
            "at": peril.at.to_string(),
            "by": (!is_a_ride).then(|| level.unit_id(peril.by())),
            "answer": answer,
            "after": bands.into_iter().map(band).collect::<Value>(),
            "stakes": peril.forecast.as_ref().map(|it| forecast(level, it)),
        })
    });
    each.collect()
}

//! Events and forecasts as JSON.

use serde_json::{Value, json};

use super::{keyword, state, write::setup_word, write_order};
use crate::{
    rules::*,
    text::{self, Named},
};

/// An event's `kind`, its `text`, the `unit` that it is about, and its own facts.
pub(crate) fn event(battle: &Battle, event: &Event) -> Value {
    let level = battle.level();
    let (kind, facts) = facts(level, event);
    let mut object = json!({"kind": kind, "text": text::event(battle, event)});
    if let Some(unit) = event.unit() {
        object["unit"] = level.unit_id(unit).into();
    }
    for (name, fact) in facts.as_object().into_iter().flatten() {
        object[name] = fact.clone();
    }
    object
}

fn facts(level: &Level, event: &Event) -> (&'static str, Value) {
    use Event::*;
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
        StanceChanged { stance, .. } => ("stance", json!({"stance": state::stance(stance)})),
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
        Helped { by, setup, .. } => {
            ("helped", json!({"by": level.unit_id(by), "setup": setup_word(setup)}))
        }
        Offered { reaction, .. } => ("offered", json!({"reaction": state::reaction(reaction)})),
        Reacted { reaction, .. } => ("reacted", json!({"reaction": state::reaction(reaction)})),
        Declined { reaction, .. } => ("declined", json!({"reaction": state::reaction(reaction)})),
        Protected { by, .. } => {
            ("protected", json!({"by": (["cover", "low", "armour", "guard"][by as usize])}))
        }
        Harmed { harm, was, now, .. } => {
            let harm = state::condition(Condition::Unhurt.after(harm));
            (
                "harmed",
                json!({"harm": harm, "was": state::condition(was), "now": state::condition(now)}),
            )
        }
        Bleeding { marked, .. } => ("unstable", json!({"marked": marked})),
        BledOut { .. } => ("bled_out", none),
        Stabilised { .. } => ("stabilised", none),
        Exposed { .. } => ("exposed", none),
        OffBalance { .. } => ("off_balance", none),
        HoldChanged { hold, .. } => ("hold", json!({"hold": state::hold(hold)})),
        Subdued { .. } => ("subdued", none),
        Disarmed { weapon, space, .. } => {
            ("disarmed", json!({"weapon": arm(weapon), "at": space.map(at)}))
        }
        Pushed { from, to, .. } => ("pushed", json!({"from": at(from), "to": at(to)})),
        Fell { heights, .. } => ("fell", json!({"heights": heights.0})),
        Plunged { .. } => ("plunged", none),
        Shaken { .. } => ("shaken", none),
        Thrown { .. } => ("thrown", none),
    }
}

/// The stakes of a roll, and what each outcome would do.
pub(crate) fn forecast(level: &Level, forecast: &Forecast) -> Value {
    let stakes = forecast.stakes;
    let steps = stakes.effect.into_iter().flat_map(EffectSum::steps);
    let step =
        |(cause, change): (Cause, i8)| json!({"change": change, "cause": cause.name_in(level)});
    let outcomes = forecast.outcomes.iter().map(|outcome| {
        let fates = text::fates(level, &outcome.events).into_iter();
        json!({
            "band": (["10+", "7-9", "6-"][outcome.band as usize]),
            "in_36": outcome.ways,
            "answer": outcome.answer.map(|answer| write_order(level, &answer)),
            "fates": fates.map(|fate| (level.unit_id(fate.unit), fate.in_a_line())).collect::<Value>(),
        })
    });
    json!({
        "by": level.unit_id(stakes.roller),
        "skill": format!("{:?}", stakes.skill),
        "capability": stakes.capability.0,
        "risk": stakes.risk().map(state::risk),
        "effect": stakes.total_effect().map(state::effect),
        "steps": steps.map(step).collect::<Value>(),
        "outcomes": outcomes.collect::<Value>(),
    })
}

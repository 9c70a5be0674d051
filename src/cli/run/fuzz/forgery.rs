//! Changes to a save's JSON that are plausible enough to get past its first checks.

use serde_json::{Value, json};

use super::corpus;
use crate::{notation, random::Random, record::Record, rules::Level};

/// The fields that a battle is rebuilt from. Those that the most rules turn on are listed again.
const FACTS: &str = "round winner kind side surprised status done marked running spent_triggers is at \
    weapons mounts terrain smoke reloads dying stance in_cover reaction off_balance exposed hold \
    ready setup activations carrying leading mount mount held_by held_by presence presence \
    condition condition last_at last_at last_at";

/// Every value within `value`: its JSON pointer, and the name of the field that holds it.
fn places(value: &Value, pointer: &str, field: &str, found: &mut Vec<(String, String)>) {
    found.push((pointer.to_owned(), field.to_owned()));
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        places(item, &format!("{pointer}/{index}"), field, found);
    }
    for (key, item) in value.as_object().into_iter().flatten() {
        let step = key.replace('~', "~0").replace('/', "~1");
        places(item, &format!("{pointer}/{step}"), key, found);
    }
}

pub(super) struct Forger<'a> {
    /// The true battle, at the place where it was saved.
    pub record: &'a Record,
    pub random: &'a mut Random,
}

impl Forger<'_> {
    /// Changes one part of `body`, which is a save's `battle`.
    pub fn forge(&mut self, body: &mut Value) {
        let text_battle = self.random.word_of("terrain weapons mounts workings profiles");
        match self.random.below(8) {
            0 => self.spoil(body),
            1 => self.retoken(&mut body["rules"][text_battle]),
            2 | 3 => self.retoken(&mut body["level"]),
            4 | 5 => body["history"].as_array_mut().into_iter().for_each(|it| self.shuffle(it)),
            6 => body["history"].as_array_mut().into_iter().for_each(|it| self.slander(it)),
            _ => self.forge_state(body),
        }
    }

    /// Adds an Activation that cannot be replayed, so that the battle is rebuilt from a false state.
    pub fn forge_state(&mut self, body: &mut Value) {
        if let Some(history) = body["history"].as_array_mut() {
            history.push(json!({"order": "?", "changes": self.false_state()}));
        }
    }

    fn level(&self) -> &Level {
        self.record.level()
    }

    fn unit(&mut self) -> String {
        let units: Vec<_> = self.level().units().collect();
        self.record.level().unit_id(*self.random.pick(&units)).to_owned()
    }

    /// Most often, one that someone is in.
    fn space(&mut self) -> String {
        let sheet = self.random.pick(&self.record.level().sheets);
        match self.random.one_in(2) {
            true => sheet.start.space.to_string(),
            false => corpus::space_near(self.record.level(), self.random),
        }
    }

    fn retoken(&mut self, ron: &mut Value) {
        *ron = self.random.retoken(ron.as_str().unwrap_or_default()).into();
    }

    /// Puts any value anywhere, and is likelier to near the top.
    fn spoil(&mut self, value: &mut Value) {
        let mut all = Vec::new();
        places(value, "", "", &mut all);
        let choices = [(); 4].map(|()| &self.random.pick(&all).0);
        let pointer = choices.into_iter().filter(|it| !it.is_empty()).min_by_key(|it| it.len());
        let number = serde_json::from_str::<Value>(self.random.number()).unwrap_or_default();
        let text = self.random.odd_text().repeat(*self.random.pick(&[1, 3000]));
        let forgeries = [number, text.into(), Value::Null, json!([]), json!({}), json!([1, 1, 9])];
        if let Some(place) = pointer.and_then(|pointer| value.pointer_mut(pointer)) {
            *place = self.random.pick(&forgeries).clone();
        }
    }

    /// Drops, moves, rewords or rerolls a decision.
    fn shuffle(&mut self, history: &mut Vec<Value>) {
        let [at, other] = [(); 2].map(|()| self.random.below(history.len()));
        let Some(entry) = history.get_mut(at).and_then(Value::as_object_mut) else { return };
        match self.random.below(7) {
            0 => _ = history.remove(at),
            1 => history.swap(at, other),
            2 => history.extend_from_within(at..),
            3 => _ = entry.remove("changes"),
            4 => _ = entry.insert("scripted".into(), self.random.below(4).into()),
            5 => _ = entry.insert("dice".into(), json!([(); 2].map(|()| self.random.below(7)))),
            _ => {
                let vocabulary = corpus::vocabulary(self.record.level(), self.random);
                let order = entry.get("order").and_then(Value::as_str).unwrap_or_default();
                entry.insert("order".into(), self.random.reword(order, &vocabulary).into());
            }
        }
    }

    /// Adds an event that never happened, of a kind that the report reads.
    fn slander(&mut self, history: &mut [Value]) {
        let mut event = json!({
            "kind": self.random.word_of("harmed rolled plunged"), "unit": self.unit(), "now": "Dead",
            "terrain": self.random.odd_text(), "round": self.random.below(65_536),
            "dice": ([(); 2].map(|()| self.random.below(256))), "total": self.random.below(256),
        });
        if self.random.one_in(3) {
            self.spoil(&mut event);
        }
        let entry = history.get_mut(self.random.below(history.len()));
        let events = entry.and_then(|entry| entry.get_mut("events")?.as_array_mut());
        events.into_iter().for_each(|events| events.push(event.clone()));
    }

    /// The true state between two Activations, with a few facts changed.
    fn false_state(&mut self) -> Value {
        let mut battles = (0..=self.record.place()).rev().map(|place| self.record.battle_at(place));
        let mut state = notation::state(&battles.find(|it| it.activation().is_none()).unwrap());
        for _ in 0..=self.random.below(8) {
            let (wanted, mut all) = (self.random.word_of(FACTS), Vec::new());
            places(&state, "", "", &mut all);
            all.retain(|(_, field)| field == wanted);
            if let Some((pointer, _)) = all.get(self.random.below(all.len())) {
                self.misstate(wanted, state.pointer_mut(pointer).unwrap());
            }
        }
        if self.random.one_in(10) {
            state["decision"] = Value::Null;
            let by = "rout time objective protected_fell trigger morale conceded abandoned";
            state["ending"] = json!({"by": self.random.word_of(by)});
        } else if self.random.one_in(10) {
            self.spoil(&mut state);
        }
        state
    }

    /// Gives `field` another value of the sort that it has in a true state.
    fn misstate(&mut self, field: &str, value: &mut Value) {
        let level = self.record.level();
        let (unit, space, small) = (self.unit(), self.space(), self.random.below(5));
        let weapon = &self.random.pick(&level.data.weapons).id;
        let symbol = self.random.pick(&level.data.terrain).symbol;
        let loot = level.scenario.loot.first().map_or(&unit, |loot| &loot.id);
        let mut word = |words: &str| Value::from(self.random.word_of(words));
        let forgery = match field {
            "condition" => word("Unhurt Wounded Broken Dead"),
            "stance" => word("Standing Low Down"),
            "presence" => word("awaited present left"),
            "hold" => word("Grappled Pinned"),
            "setup" => word("effect risk"),
            "mount" => word("horse mule"),
            "status" => word("met open"),
            "is" => word("lying carried away lost"),
            "kind" => word("first activate"),
            "side" | "winner" | "surprised" => level.sides[small % 2].id.as_str().into(),
            "round" => [1, level.last_round.0][small % 2].into(),
            "at" | "last_at" => space.into(),
            "held_by" => unit.into(),
            "carrying" => word(&format!("{unit} {loot}")),
            "leading" => json!([unit, format!("mount {space}")])[small % 2].take(),
            "ready" => format!("ready attack with {weapon} when within {}", small * 60).into(),
            "weapons" if small < 3 => weapon.as_str().into(),
            "weapons" => json!({"at": space, "kind": weapon, "reloads": 0}),
            "mounts" => json!({"at": space, "kind": "horse"}),
            "terrain" => json!({"at": space, "is": symbol}),
            "smoke" => json!({"at": space, "rounds": small}),
            "dying" | "spent_triggers" | "reloads" => small.into(),
            _ if value.is_u64() => small.into(),
            _ => value.as_bool().map_or_else(|| value.clone(), |flag| (!flag).into()),
        };
        match value {
            Value::Array(items) if small == 4 || forgery.is_array() => _ = items.pop(),
            Value::Array(items) => items.push(forgery),
            _ => *value = forgery,
        }
    }
}

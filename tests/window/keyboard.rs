//! Steering with the keyboard alone.

use serde_json::Value;

use crate::desk::{Desk, indices};

const SLOTS: [(&str, &str); 13] = [
    ("Move", "q"),
    ("Withdraw", "w"),
    ("Go Low", "e"),
    ("Stand", "e"),
    ("More", "r"),
    ("Shoot", "1"),
    ("Melee", "2"),
    ("Reload", "3"),
    ("Sprint", "4"),
    ("Manoeuvre", "5"),
    ("Ready", "6"),
    ("Help", "7"),
    ("Use", "8"),
];

/// The arrow keys, with the one that best follows `way` first.
fn arrows([east, south]: [f64; 2]) -> [&'static str; 4] {
    let mut keys = [("Right", east), ("Left", -east), ("Down", south), ("Up", -south)];
    keys.sort_by(|one, other| other.1.total_cmp(&one.1));
    keys.map(|(key, _)| key)
}

impl Desk {
    fn leave_the_buttons(&self) {
        if !self.seen()["focus"].is_null() {
            self.key("c");
        }
    }

    pub fn pick_by_keys(&self, space: &str) {
        self.leave_the_buttons();
        for _ in 0..100 {
            let seen = self.seen();
            let at = seen["pointing"].as_str().filter(|_| seen["device"] == "Keyboard");
            if at == Some(space) {
                return self.key("Return");
            }
            let (from, to) = (indices(at.unwrap_or(space)), indices(space));
            self.key(arrows([to[0] - from[0], to[1] - from[1]])[0]);
        }
        panic!("the cursor never reached {space}");
    }

    pub fn press_by_keys(&self, name: &str) {
        let slot = SLOTS.iter().find(|(slot, _)| name.strip_prefix("bar/") == Some(slot));
        let key = match name {
            "End Activation" => Some("space"),
            "Decline" => Some("x"),
            "Confirm" | "React" => Some("Return"),
            _ => slot.map(|&(_, key)| key),
        };
        match key {
            Some(key) => {
                self.leave_the_buttons();
                self.key(key);
            }
            None => {
                self.focus_on(name);
                self.key("Return");
            }
        }
    }

    /// Heads for a button, and tries another way from wherever that has failed.
    fn focus_on(&self, name: &str) {
        let mut tried = Vec::<Value>::new();
        for _ in 0..100 {
            let seen = self.wait_for(name, |seen| !seen["buttons"][name].is_null());
            let Some(here) = seen["focus"].as_str() else {
                self.key(if seen["overlay"] == "None" { "c" } else { "Down" });
                continue;
            };
            if here == name {
                return;
            }
            let place = |name: &str, axis: usize| seen["buttons"][name][axis].as_f64().unwrap();
            let visits = tried.iter().filter(|&known| known == here).count();
            self.key(arrows([0, 1].map(|axis| place(name, axis) - place(here, axis)))[visits % 4]);
            tried.push(here.into());
        }
        panic!("the focus never reached {name}");
    }
}

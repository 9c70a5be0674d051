//! Random clicks, drags, wheel turns and keys, which must neither crash the game nor jam it.
//! `RAMROD_MONKEY=N` sets how many inputs there are. The seed fixes the monkey's choices, but not
//! which of them fall in one frame, so a failure is traced by the bursts that are printed.
//!
//! The editor saves wherever it is told, and offers a path that one lost letter could lead out of
//! the test's folder. So no burst can both change a text and confirm it, a path that may have been
//! typed in is cancelled, and `/`, `~` and `.` are never pressed.

use std::collections::HashMap;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use crate::desk::Desk;

const USUAL_INPUTS: usize = 200;

/// After so many inputs, it must find its way to the title screen, and the game is opened afresh.
const LONGEST_STINT: usize = 1000;

/// The stints take these in turn.
const OPENINGS: [&str; 6] = [
    "",
    "play toll-gate --seed 1",
    "edit",
    "play powder-mill --seed 2 --players human,human --modules Momentum,Options",
    "",
    "play customs-house --seed 3 --players recruit,human --modules Strain,Options",
];

/// A pointing burst has so many clicks or drags, each in its own frame and after so many fidgets.
const GESTURES: usize = 6;
const FIDGETS: usize = 4;
const KEYS_TYPED: usize = 6;

/// About one frame, drawn in software.
const PAUSE: &str = "sleep 0.1";
const SCREEN: [usize; 2] = [1600, 900];

/// None of these changes a text.
const STEERING: &str = "Up Down Left Right Up Down Left Right Return Tab Home Prior Next";

/// None of these confirms a text.
const TYPING: &str = "a b c d e f h l m p q r u v w x y z 0 1 2 3 4 5 6 7 8 9 space space comma \
    minus equal bracketleft bracketright BackSpace Delete Escape Escape F1 F2 F3 F4 F5 F11 \
    ctrl+a ctrl+c ctrl+n ctrl+o ctrl+s ctrl+v ctrl+x ctrl+y ctrl+z";

/// The buttons that lead towards the title screen, those of the uppermost dialogs first.
const WAYS_OUT: [&str; 13] = [
    "answer/Discard",
    "answer/Cancel",
    "Leave without saving",
    "Save and leave",
    "Back to the editor",
    "Title screen",
    "All lessons",
    "Fight on",
    "To the field",
    "Close",
    "Back",
    "Menu",
    "Leave",
];

/// Where a method gives `None`, the game has been quit, which is no fault.
struct Monkey {
    desk: Desk,
    random: Xoshiro256PlusPlus,
}

fn click_at([x, y]: [usize; 2]) -> String {
    format!("mousemove {x} {y} click --delay 0 1")
}

/// Where a button is, unless it is hidden or has been scrolled off the screen.
fn on_screen(place: &Value) -> Option<[usize; 2]> {
    let [x, y] = [place[0].as_f64()? as usize, place[1].as_f64()? as usize];
    ((1..SCREEN[0]).contains(&x) && (1..SCREEN[1]).contains(&y)).then_some([x, y])
}

impl Monkey {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn key(&mut self, keys: &str) -> String {
        let keys: Vec<_> = keys.split_whitespace().collect();
        format!("key --delay 0 {}", keys[self.below(keys.len())])
    }

    fn anywhere(&mut self) -> [usize; 2] {
        SCREEN.map(|length| self.below(length))
    }

    fn fidget(&mut self) -> String {
        let [x, y] = self.anywhere();
        match self.below(2) {
            0 => self.key(STEERING),
            _ => format!("mousemove {x} {y} click --delay 0 {}", 4 + self.below(2)),
        }
    }

    fn gesture(&mut self, buttons: &[[usize; 2]]) -> String {
        let ([x, y], [to_x, to_y]) = (self.anywhere(), self.anywhere());
        match self.below(10) {
            0..5 if !buttons.is_empty() => click_at(buttons[self.below(buttons.len())]),
            0..8 => click_at([x, y]),
            8 => format!("mousemove {x} {y} click --delay 0 {}", 2 + self.below(2)),
            _ => {
                let held = [1, 1, 2, 3][self.below(4)];
                format!(
                    "mousemove {x} {y} mousedown {held} {PAUSE} mousemove {to_x} {to_y} mouseup {held}"
                )
            }
        }
    }

    /// Sends a burst that has a press in it. The game must count that, and draw what came of it all.
    fn send(&self, burst: &str) -> Option<Value> {
        let before = self.desk.seen();
        println!("{} {}: {burst}", before["screen"], before["overlay"]);
        self.desk.xdotool(&burst.split(' ').collect::<Vec<_>>());
        let has_counted = |seen: &Value| seen["presses"].as_u64() > before["presses"].as_u64();
        let frame = self.desk.wait_unless_quit("a press", has_counted)?["frame"].as_u64().unwrap();
        self.desk.wait_unless_quit("more frames", |seen| {
            seen["settled"] == true || seen["frame"].as_u64() >= Some(frame + 2)
        })
    }

    fn point_about(&mut self) -> Option<Value> {
        let seen = self.desk.seen();
        // Starting again takes seconds, so Quit is left to chance.
        let buttons = seen["buttons"].as_object().unwrap().iter().filter(|it| it.0 != "Quit");
        let buttons: Vec<_> = buttons.filter_map(|(_, place)| on_screen(place)).collect();
        let mut frames = Vec::new();
        for _ in 0..GESTURES {
            let fidgets: Vec<_> = (0..FIDGETS).map(|_| self.fidget()).collect();
            frames.push(format!("{} {}", fidgets.join(" "), self.gesture(&buttons)));
        }
        self.send(&frames.join(&format!(" {PAUSE} ")))
    }

    fn type_away(&mut self) -> Option<()> {
        let keys: Vec<_> = (0..KEYS_TYPED).map(|_| self.key(TYPING)).collect();
        let mut seen = self.send(&keys.join(" "))?;
        for _ in 0..10 {
            if seen["buttons"]["path"].is_null() {
                return Some(());
            }
            seen = self.send("key --delay 0 Escape")?;
        }
        panic!("the editor's question would not be cancelled: {}", seen["texts"]);
    }

    /// A button may lie under a dialog or below the fold, and Escape may have been bound anew, so
    /// wherever it has been before, it tries the next thing.
    fn go_home(&self) -> Option<()> {
        let (mut seen, mut visits) = (self.desk.seen(), HashMap::new());
        for _ in 0..100 {
            if seen["screen"] == "Title" {
                return Some(());
            }
            let buttons = WAYS_OUT.iter().filter_map(|&name| on_screen(&seen["buttons"][name]));
            let mut ways: Vec<_> = buttons.map(click_at).collect();
            ways.push("key --delay 0 Escape".to_owned());
            ways.push("mousemove 800 450 click --repeat 20 --delay 0 5 key Next".to_owned());
            let here = format!("{} {} {ways:?}", seen["screen"], seen["overlay"]);
            let tried: &mut usize = visits.entry(here).or_default();
            seen = self.send(&ways[*tried % ways.len()])?;
            *tried += 1;
        }
        panic!("there is no way back to the title screen from {}", seen["texts"]);
    }

    /// Uses up `inputs`, unless the game is quit first.
    fn stint(&mut self, inputs: &mut usize) -> Option<()> {
        while *inputs > 0 {
            *inputs = inputs.saturating_sub(GESTURES * (FIDGETS + 1) + KEYS_TYPED);
            self.point_about()?;
            self.type_away()?;
        }
        self.go_home()
    }
}

#[test]
fn no_run_of_clicks_and_keys_crashes_or_jams_the_game() {
    let all = std::env::var("RAMROD_MONKEY").map_or(USUAL_INPUTS, |all| all.parse().unwrap());
    let stints = all.div_ceil(LONGEST_STINT).max(2);
    let mut monkey = Monkey { desk: Desk::open(&[]), random: Xoshiro256PlusPlus::seed_from_u64(1) };
    let mut is_fresh = true;
    for opening in OPENINGS.iter().cycle().take(stints) {
        let mut inputs = all.div_ceil(stints);
        while inputs > 0 {
            if !std::mem::take(&mut is_fresh) {
                monkey.desk.kill_and_open(&opening.split_whitespace().collect::<Vec<_>>());
            }
            monkey.stint(&mut inputs);
            // A worker thread that no one waits for any more can panic unnoticed.
            let log = monkey.desk.log();
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}

//! An X server with the game on it, a mouse and a keyboard. The game's probe file says what is
//! on the screen, and where.

use std::{
    cell::RefCell,
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::Value;

/// Only a hang takes this long, however slow the machine.
const PATIENCE: Duration = Duration::from_secs(180);

struct Running(Child);

impl Running {
    fn kill(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

/// The game, with its probe, log and saves in `folder`.
fn launch(arguments: &[&str], display: &str, folder: &Path) -> Running {
    let mut game = Command::new(env!("CARGO_BIN_EXE_ramrod"));
    game.args(arguments)
        .current_dir(folder)
        .env("DISPLAY", display)
        .env_remove("WAYLAND_DISPLAY")
        .env("WINIT_X11_SCALE_FACTOR", "1");
    // No test reads a pixel, so Mesa is told to do all of the drawing but filling them in.
    game.env("LP_NO_RAST", "1");
    game.env("XDG_DATA_HOME", folder)
        .env("XDG_CONFIG_HOME", folder)
        .env("RAMROD_PROBE", folder.join("probe.json"));
    Running(game.stderr(fs::File::create(folder.join("log")).unwrap()).spawn().unwrap())
}

/// A space's column and row, from 0.
pub fn indices(space: &str) -> [f64; 2] {
    [f64::from(space.as_bytes()[0] - b'A'), space[1..].parse::<f64>().unwrap() - 1.0]
}

pub struct Desk {
    game: RefCell<Running>,
    _server: Running,
    display: String,
    folder: tempfile::TempDir,
    is_by_keyboard: bool,
}

impl Desk {
    pub fn open(arguments: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x900x24"]);
        // Else it starts afresh when the game closes, and meanwhile refuses `xdotool`.
        xvfb.arg("-noreset");
        let mut server = Running(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed: see scripts/test"),
        );
        let number =
            BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let (display, folder) = (format!(":{number}"), tempfile::tempdir().unwrap());

        let game = RefCell::new(launch(arguments, &display, folder.path()));
        let desk = Self { game, _server: server, display, folder, is_by_keyboard: false };
        desk.await_window();
        desk
    }

    /// From here on the mouse is left alone. From the next start, nothing is animated.
    pub fn by_keyboard(mut self) -> Self {
        self.is_by_keyboard = true;
        fs::create_dir_all(self.folder.path().join("ramrod")).unwrap();
        let still = r#"{"version": 1, "settings": {"pace": "instant", "reduced_motion": true}}"#;
        fs::write(self.settings(), still).unwrap();
        self
    }

    pub fn settings(&self) -> PathBuf {
        self.folder.path().join("ramrod/settings.json")
    }

    /// Kills the game with no warning, and starts it again with the same saves.
    pub fn kill_and_open(&self, arguments: &[&str]) {
        self.game.borrow_mut().kill();
        fs::remove_file(self.folder.path().join("probe.json")).unwrap();
        *self.game.borrow_mut() = launch(arguments, &self.display, self.folder.path());
        self.await_window();
    }

    pub fn display(&self) -> &str {
        &self.display
    }

    pub fn save_folder(&self) -> PathBuf {
        self.folder.path().join("ramrod/saves")
    }

    pub fn saves(&self) -> Vec<PathBuf> {
        fs::read_dir(self.save_folder()).unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    fn await_window(&self) {
        self.wait_for("the first frames", |seen| seen["frame"].as_u64() > Some(5));
        // There is no window manager to place the window, or to give it the keyboard.
        self.xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "Ramrod",
            "windowmove",
            "0",
            "0",
            "windowfocus",
            "--sync",
        ]);
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed: see scripts/test").success());
    }

    pub fn seen(&self) -> Value {
        let probe = fs::read(self.folder.path().join("probe.json"));
        probe.map_or(Value::Null, |bytes| serde_json::from_slice(&bytes).unwrap())
    }

    /// What the game has written to standard error since it was last started.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub fn wait_for(&self, what: &str, is_so: impl Fn(&Value) -> bool) -> Value {
        let seen = self.wait_unless_quit(what, is_so);
        seen.unwrap_or_else(|| panic!("the game quit before {what}\n{}", self.log()))
    }

    /// `None` if the game exits cleanly first.
    pub fn wait_unless_quit(&self, what: &str, is_so: impl Fn(&Value) -> bool) -> Option<Value> {
        let start = Instant::now();
        loop {
            let seen = self.seen();
            if is_so(&seen) {
                return Some(seen);
            }
            let exit = self.game.borrow_mut().0.try_wait().unwrap();
            if exit.is_some_and(|status| status.success()) {
                return None;
            } else if start.elapsed() > PATIENCE || exit.is_some() {
                let log = self.log();
                panic!(
                    "waited in vain for {what}\norders: {}\ntexts: {}\n{log}",
                    seen["orders"], seen["texts"]
                );
            }
            sleep(Duration::from_millis(15));
        }
    }

    /// Waits for what `seen` shows to be laid out, and ready to be pointed at.
    pub fn settle(&self, seen: &Value) -> Value {
        let frame = seen["frame"].as_u64().unwrap();
        self.wait_for("more frames", |seen| {
            seen["settled"] == true || seen["frame"].as_u64() >= Some(frame + 2)
        })
    }

    /// A press and release, as quick as the X server can send them.
    fn tap(&self, arguments: &[&str]) {
        let before = self.seen()["presses"].as_u64();
        self.xdotool(arguments);
        self.settle(&self.wait_for(&arguments.join(" "), |seen| seen["presses"].as_u64() > before));
    }

    pub fn key(&self, key: &str) {
        self.tap(&["key", "--delay", "0", key]);
    }

    /// Presses a key that is no control yet, and waits for the settings to name it.
    pub fn rebind_to(&self, key: &str) {
        self.xdotool(&["key", key]);
        let name = format!("Key{}", key.to_uppercase());
        self.wait_for(&name, |_| fs::read_to_string(self.settings()).unwrap().contains(&name));
    }

    pub fn type_text(&self, words: &str) {
        self.xdotool(&["type", words]);
        self.expect_text(words);
    }

    pub fn skip_animations(&self) {
        self.tap(&["keydown", "f"]);
    }

    /// Sends input that must move the camera, and returns where the board then is.
    pub fn steer(&self, arguments: &[&str]) -> Value {
        let before = self.seen()["board"].clone();
        self.xdotool(arguments);
        self.settle(&self.wait_for("the camera", |seen| seen["board"] != before))["board"].clone()
    }

    pub fn drag_left(&self) -> Value {
        self.tap(&["mousedown", "3"]);
        let board = self.steer(&["mousemove_relative", "--", "-40", "0"]);
        self.xdotool(&["mouseup", "3"]);
        board
    }

    fn point(&self, [x, y]: [f64; 2]) {
        let [x, y] = [x.floor(), y.floor()];
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
        self.wait_for("the pointer", |seen| seen["pointer"] == serde_json::json!([x, y]));
    }

    pub fn point_at(&self, space: &str) {
        let board = &self.seen()["board"];
        let indices = indices(space);
        self.point([0, 1].map(|axis| {
            board["corner"][axis].as_f64().unwrap()
                + (indices[axis] + 0.5) * board["space"].as_f64().unwrap()
        }));
        self.wait_for(space, |seen| seen["pointing"] == space);
    }

    pub fn click(&self, space: &str) {
        if self.is_by_keyboard {
            return self.pick_by_keys(space);
        }
        self.point_at(space);
        self.click_here();
    }

    /// Presses in the first space, and lets go in the last.
    pub fn drag(&self, spaces: &[&str]) {
        self.point_at(spaces[0]);
        self.tap(&["mousedown", "1"]);
        spaces[1..].iter().for_each(|space| self.point_at(space));
        self.xdotool(&["mouseup", "1"]);
        self.settle(&self.seen());
    }

    /// Drags the first scrollbar so many pixels down.
    pub fn drag_scrollbar(&self, pixels: f64) {
        let seen =
            self.settle(&self.wait_for("a scrollbar", |seen| seen["scrollbars"][0].is_array()));
        let [x, y] = [0, 1].map(|axis| seen["scrollbars"][0][axis].as_f64().unwrap());
        self.point([x, y]);
        self.tap(&["mousedown", "1"]);
        self.point([x, y + pixels]);
        self.xdotool(&["mouseup", "1"]);
    }

    /// Replaces what is in a text field of one line.
    pub fn fill(&self, field: &str, words: &str) {
        self.press(field);
        self.settle(&self.seen());
        self.xdotool(&["type", words]);
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("ramrod")
    }

    pub fn click_here(&self) {
        self.tap(&["click", "--delay", "0", "1"]);
    }

    /// At the start of a text that is exactly `words`.
    pub fn point_at_text(&self, words: &str) {
        let find =
            |seen: &Value| seen["texts"].as_array().unwrap().iter().position(|text| text == words);
        let seen = self.settle(&self.wait_for(words, |seen| find(seen).is_some()));
        let start = &seen["starts"][find(&seen).unwrap()];
        self.point([start[0].as_f64().unwrap() + 8.0, start[1].as_f64().unwrap()]);
    }

    pub fn has_button(&self, name: &str) -> bool {
        !self.seen()["buttons"][name].is_null()
    }

    pub fn point_at_button(&self, name: &str) {
        let mut place =
            self.wait_for(name, |seen| !seen["buttons"][name].is_null())["buttons"][name].clone();
        loop {
            self.point([0, 1].map(|axis| place[axis].as_f64().unwrap()));
            // Leaving the board can change the card, and move its buttons.
            let now = self.settle(&self.seen())["buttons"][name].clone();
            if std::mem::replace(&mut place, now) == place {
                return;
            }
        }
    }

    /// Presses a chip of the card if there is one by that name, shown at first or not.
    pub fn choose(&self, name: &str) {
        if !name.is_empty() && !self.has_button(name) && self.has_button("card/More") {
            self.press("card/More");
        }
        if self.has_button(name) {
            self.press(name);
        }
    }

    pub fn press(&self, name: &str) {
        if self.is_by_keyboard {
            return self.press_by_keys(name);
        }
        self.point_at_button(name);
        self.click_here();
    }

    pub fn expect_text(&self, words: &str) {
        let says = |text: &Value| text.as_str().is_some_and(|text| text.contains(words));
        self.wait_for(words, |seen| seen["texts"].as_array().unwrap().iter().any(says));
    }

    /// Presses a button that closes the game, which must then exit cleanly.
    pub fn quit_by(self, name: &str) {
        self.point_at_button(name);
        self.xdotool(&["click", "1"]);
        let start = Instant::now();
        while self.game.borrow_mut().0.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
            sleep(Duration::from_millis(50));
        }
        assert!(
            self.game.borrow_mut().0.try_wait().unwrap().is_some_and(|status| status.success())
        );
    }
}

//! An X server to run a window on, and the gauges that read what it costs.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

pub const SCREEN: (u32, u32) = (1600, 900);

/// What both windows show before they have drawn anything.
pub const BLANK: [u8; 3] = [0x1B, 0x1D, 0x2B];

/// A pixel that the tilemap, the title's picture and a board all cover.
const WATCHED: (u64, u64) = (700, 500);

/// Linux reports processor time in these.
const TICKS_A_SECOND: f64 = 100.0;

pub struct Running {
    process: Child,
    /// From its launch until its picture was on the screen.
    pub took: Duration,
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Running {
    fn report(&self, file: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{file}", self.process.id())).unwrap()
    }

    pub fn busy_seconds(&self) -> f64 {
        let report = self.report("stat");
        let user_and_system =
            report.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_A_SECOND
    }

    /// The most that was ever resident, libraries and the driver's textures included.
    pub fn peak_megabytes(&self) -> u64 {
        let report = self.report("status");
        let line = report.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
    }
}

pub struct Stand {
    _server: Running,
    display: String,
    folder: tempfile::TempDir,
}

impl Stand {
    pub fn new() -> Self {
        let (folder, screen) =
            (tempfile::tempdir().unwrap(), format!("{}x{}x24", SCREEN.0, SCREEN.1));
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-br",
            "-screen",
            "0",
            &screen,
            "-fbdir",
        ]);
        let process = xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server =
            Running { process: process.expect("Xvfb is installed"), took: Duration::ZERO };
        let number = BufReader::new(server.process.stdout.as_mut().unwrap()).lines().next();
        Self { display: format!(":{}", number.unwrap().unwrap()), _server: server, folder }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn adopt(&self, settings: &str) {
        fs::create_dir_all(self.folder().join("ramrod")).unwrap();
        fs::write(self.folder().join("ramrod/settings.json"), settings).unwrap();
    }

    pub fn start(&self, program: &Path, arguments: &[&str]) -> Running {
        self.await_pixel(|pixel| pixel == [0; 3]);
        let mut command = Command::new(program);
        command.args(arguments).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("XDG_DATA_HOME", self.folder()).env("XDG_CONFIG_HOME", self.folder());
        command.env("RAMROD_PULSE", self.folder().join("pulse")).env("WINIT_X11_SCALE_FACTOR", "1");
        let launch = Instant::now();
        let mut window = Running {
            process: command.stderr(Stdio::null()).spawn().unwrap(),
            took: Duration::ZERO,
        };
        self.await_pixel(|pixel| pixel != [0; 3] && pixel != BLANK);
        window.took = launch.elapsed();
        window
    }

    pub fn frames(&self) -> u64 {
        self.folder().join("pulse").metadata().unwrap().len()
    }

    /// The most milliseconds that any frame so far has spent on answering the pointer.
    pub fn slowest_preview(&self) -> u8 {
        fs::read(self.folder().join("pulse")).unwrap().into_iter().max().unwrap()
    }

    pub fn xdotool(&self, arguments: &[&str]) {
        let status = Command::new("xdotool").args(arguments).env("DISPLAY", &self.display).status();
        assert!(status.expect("xdotool is installed").success());
    }

    pub fn give_focus(&self) {
        self.xdotool(&["search", "--sync", "--name", "Ramrod", "windowfocus", "--sync"]);
    }

    /// To the root window.
    pub fn take_focus_away(&self) {
        self.xdotool(&["search", "--maxdepth", "0", "--name", "", "windowfocus"]);
    }

    fn await_pixel(&self, is_so: impl Fn([u8; 3]) -> bool) {
        let start = Instant::now();
        while !is_so(self.pixel()) {
            assert!(start.elapsed() < Duration::from_secs(120), "the window never changed");
            sleep(Duration::from_millis(5));
        }
    }

    /// The server keeps its screen in an XWD file: a header, a palette, and then the rows.
    fn pixel(&self) -> [u8; 3] {
        let mut file = File::open(self.folder().join("Xvfb_screen0")).unwrap();
        let mut read = |at: u64| {
            let mut word = [0; 4];
            file.seek(SeekFrom::Start(at)).and_then(|_| file.read_exact(&mut word)).unwrap();
            word
        };
        let [header, row, colours] = [0, 48, 76].map(|at| u64::from(u32::from_be_bytes(read(at))));
        let [blue, green, red, _] = read(header + 12 * colours + WATCHED.1 * row + 4 * WATCHED.0);
        [red, green, blue]
    }
}

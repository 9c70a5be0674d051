//! The folder of saves, in the platform's place for a user's data.
//!
//! One battle's files share a stem: `STEM.auto7.json`, `STEM.saved2.json` and `STEM.finished1.json`.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    time::SystemTime,
};

use directories::ProjectDirs;

use super::{Players, Record, Save, SaveError, disk, format::Summary};
use crate::text::say;

/// How many autosaves of one battle are kept.
const AUTOSAVES: usize = 5;
const EXTENSION: &str = "json";

#[derive(Clone, Debug)]
pub(crate) struct Shelf(PathBuf);

/// Why a file was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kept {
    Auto,
    Saved,
    Finished,
}

/// The stem that one battle's files share.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Series(String);

/// A file on the shelf.
#[derive(Clone, Debug)]
pub(crate) struct Listed {
    pub path: PathBuf,
    pub kept: Kept,
    pub written: SystemTime,
    /// What it holds, or why it cannot be read.
    pub summary: Result<Summary, SaveError>,
    /// Whether no later file of its battle can be read.
    is_latest: bool,
}

impl Kept {
    fn word(self) -> &'static str {
        ["auto", "saved", "finished"][self as usize]
    }
}

impl Series {
    /// One that no earlier battle has.
    pub fn new(level_name: &str) -> Self {
        let words = level_name
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let slug: String =
            words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect();
        // With no slug, the name would begin as a command's flag does.
        let slug = if slug.is_empty() { "battle" } else { &slug };
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self(format!("{slug}-{}", now.as_millis()))
    }

    pub(super) fn stem(&self) -> &str {
        &self.0
    }
}

/// What a file's name says: its series, why it was written, and its number.
fn read_name(path: &Path) -> Option<(Series, Kept, u64)> {
    let (stem, tag) = path.file_stem()?.to_str()?.rsplit_once('.')?;
    [Kept::Auto, Kept::Saved, Kept::Finished].into_iter().find_map(|kept| {
        Some((
            Series(stem.to_owned()),
            kept,
            tag.strip_prefix(kept.word())?.parse::<u32>().ok()?.into(),
        ))
    })
}

fn written(path: &Path) -> SystemTime {
    path.metadata().and_then(|facts| facts.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

impl Listed {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The series that play from this file goes on in. Play from an earlier file of a battle needs
    /// a new one, or it would push out the later autosaves.
    pub fn series(&self) -> Option<Series> {
        read_name(&self.path).filter(|_| self.is_latest).map(|(series, ..)| series)
    }
}

impl Shelf {
    /// `None` if the user has no home folder.
    pub fn usual() -> Option<Self> {
        ProjectDirs::from("", "", "ramrod").map(|folders| Self(folders.data_dir().join("saves")))
    }

    #[cfg(test)]
    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// Campaigns are kept in a folder of their own, within this one.
    pub fn of_campaigns(&self) -> Self {
        Self(self.0.join("campaigns"))
    }

    /// Each series' autosaves, newest first, and when each was written.
    pub fn autosaves(&self) -> BTreeMap<Series, Vec<(SystemTime, PathBuf)>> {
        let all: BTreeSet<_> = self.paths().filter_map(|path| Some(read_name(&path)?.0)).collect();
        let with_files = |series| {
            let files = self.numbered(&series, Kept::Auto).into_iter().rev();
            (series, files.map(|(_, path)| (written(&path), path)).collect())
        };
        all.into_iter().map(with_files).collect()
    }

    /// `name` itself if there is such a file, or else the save of that name on the usual shelf.
    pub fn find(name: &Path) -> PathBuf {
        let shelves =
            Self::usual().into_iter().flat_map(|shelf| [shelf.clone(), shelf.of_campaigns()]);
        shelves
            .map(|shelf| shelf.0.join(name))
            .find(|shelved| !name.exists() && shelved.exists())
            .unwrap_or_else(|| name.to_owned())
    }

    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| {
            !path.is_dir()
                && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        })
    }

    /// Every file, newest first. One that cannot be read is listed with the reason.
    pub fn list(&self) -> Vec<Listed> {
        let listed = |path: PathBuf| {
            let summary = Summary::of(&path);
            let is_over = summary.as_ref().is_ok_and(|summary| summary.is_over);
            let kept = read_name(&path).map_or(Kept::Saved, |(_, kept, _)| kept);
            let kept = if is_over { Kept::Finished } else { kept };
            Listed { kept, written: written(&path), summary, path, is_latest: true }
        };
        let mut all: Vec<_> = self.paths().map(listed).collect();
        all.sort_by_key(|file| {
            // A file system's clock can give several files one time.
            Reverse((
                file.written,
                read_name(&file.path).map(|(_, kept, number)| (kept as u8, number)),
            ))
        });
        let mut seen = BTreeSet::new();
        for file in all.iter_mut().filter(|file| file.summary.is_ok()) {
            file.is_latest = read_name(&file.path).is_none_or(|(series, ..)| seen.insert(series.0));
        }
        all
    }

    /// The latest battle that is not over and can be played, and why any later file was passed over.
    pub fn latest(&self) -> (Option<Listed>, Option<SaveError>) {
        let mut passed_over = None;
        for file in self.list() {
            if file.is_latest && file.kept != Kept::Finished {
                match Save::open(&file.path) {
                    Ok(_) => return (Some(file), passed_over),
                    Err(error) => _ = passed_over.get_or_insert(error),
                }
            }
        }
        (None, passed_over)
    }

    /// Whether a write was cut off, by a crash or a power cut.
    pub fn was_interrupted(&self) -> bool {
        disk::sweep(&self.0, |intended| intended.ends_with(EXTENSION))
    }

    /// The series' files of one kind, oldest first.
    fn numbered(&self, series: &Series, kept: Kept) -> Vec<(u64, PathBuf)> {
        let ours = |path: PathBuf| {
            let (_, _, number) =
                read_name(&path).filter(|(its, why, _)| (its, *why) == (series, kept))?;
            Some((number, path))
        };
        let mut files: Vec<_> = self.paths().filter_map(ours).collect();
        files.sort();
        files
    }

    /// Writes a new file, and only then clears away the autosaves that it makes needless: the oldest,
    /// or all of them once the finished battle holds every moment.
    pub fn keep(
        &self,
        series: &Series,
        kept: Kept,
        record: &Record,
        players: Players,
    ) -> Result<PathBuf, SaveError> {
        self.keep_by(series, kept, |path| record.save(path, players))
    }

    /// The same, for whatever `write` saves.
    pub fn keep_by(
        &self,
        series: &Series,
        kept: Kept,
        write: impl FnOnce(&Path) -> Result<(), SaveError>,
    ) -> Result<PathBuf, SaveError> {
        fs::create_dir_all(&self.0)
            .map_err(|error| SaveError::new(&self.0, say!("save-unwritable", cause = error)))?;
        let number = self.numbered(series, kept).last().map_or(1, |(last, _)| last + 1);
        let path = self.0.join(format!("{}.{}{number}.{EXTENSION}", series.0, kept.word()));
        write(&path)?;
        let spared = if kept == Kept::Finished { 0 } else { AUTOSAVES };
        for (_, old) in self.numbered(series, Kept::Auto).into_iter().rev().skip(spared) {
            // One that will not go only takes up room.
            let _ = fs::remove_file(old);
        }
        Ok(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ai::{Bot, Grade},
        rules::{Dice, Order, Unwitnessed},
    };

    const PLAYERS: Players = [None, Some(Grade::Veteran)];

    /// A shelf with an autosave after each of so many decisions.
    fn autosaved(decisions: usize) -> (tempfile::TempDir, Shelf, Series, Record) {
        let folder = tempfile::tempdir().unwrap();
        let (shelf, series) = (Shelf(folder.path().join("saves")), Series::new("Ærø / ../x"));
        let mut record =
            Record::new(crate::level::load("toll-gate").unwrap().into(), Dice::seeded(1));
        let (mut battle, mut bot) = (record.battle(), Bot::new(Grade::Random, 1));
        record.open(&mut battle, &mut Unwitnessed);
        for _ in 0..decisions {
            let order = bot.decide(&battle).unwrap();
            record.step(&mut battle, &order, &mut Unwitnessed).unwrap();
            shelf.keep(&series, Kept::Auto, &record, PLAYERS).unwrap();
        }
        (folder, shelf, series, record)
    }

    #[test]
    fn the_five_latest_autosaves_are_kept_newest_first() {
        let (_folder, shelf, series, record) = autosaved(12);
        let listed = shelf.list();
        let places: Vec<_> =
            listed.iter().map(|file| Save::open(&file.path).unwrap().record.place()).collect();
        assert_eq!(places, Vec::from_iter((record.place() - 4..=record.place()).rev()));
        assert_eq!(listed[0].series(), Some(series));
        assert_eq!(listed[0].summary.as_ref().unwrap().players, PLAYERS);
    }

    #[test]
    fn no_name_of_a_level_can_choose_where_its_saves_go() {
        let (_folder, shelf, _, record) = autosaved(0);
        let (long, longest) = ("𐐀".repeat(100), "𐐨".repeat(40));
        for (name, slug) in [
            ("../../.profile", "profile"),
            ("/etc/passwd", "etc-passwd"),
            (r"C:\Users\x:stream", "c-users-x-stream"),
            ("NUL", "nul"),
            ("x.auto1", "x-auto1"),
            ("..", "battle"),
            ("\u{202e}\0", "battle"),
            (&long, &longest),
        ] {
            let path = shelf.keep(&Series::new(name), Kept::Finished, &record, PLAYERS).unwrap();
            let file = path.strip_prefix(shelf.folder()).unwrap().to_str().unwrap();
            let time = file.strip_prefix(&format!("{slug}-")).unwrap().split('.').next().unwrap();
            assert!(time.parse::<u64>().is_ok() && file.ends_with(".json"), "{file}");
        }
    }

    #[test]
    fn a_finished_battle_replaces_its_own_autosaves_and_nothing_else() {
        let (_folder, shelf, series, record) = autosaved(3);
        shelf.keep(&series, Kept::Saved, &record, PLAYERS).unwrap();
        shelf.keep(&Series("other".to_owned()), Kept::Auto, &record, PLAYERS).unwrap();
        shelf.keep(&series, Kept::Finished, &record, PLAYERS).unwrap();
        let mut kinds: Vec<_> = shelf.list().iter().map(|file| file.kept as u8).collect();
        kinds.sort_unstable();
        assert_eq!(kinds, [Kept::Auto, Kept::Saved, Kept::Finished].map(|kept| kept as u8));
    }

    #[test]
    fn play_from_an_earlier_autosave_leaves_the_later_ones_alone() {
        let (_folder, shelf, series, _) = autosaved(3);
        let series_of: Vec<_> = shelf.list().iter().map(Listed::series).collect();
        assert_eq!(series_of, [Some(series), None, None]);
    }

    #[test]
    fn a_battle_that_has_finished_is_not_continued_from_an_earlier_save() {
        let (_folder, shelf, series, mut record) = autosaved(3);
        let saved = shelf.keep(&series, Kept::Saved, &record, PLAYERS).unwrap();
        assert_eq!(shelf.latest().0.unwrap().path, saved);
        record.step(&mut record.battle(), &Order::Concede, &mut Unwitnessed).unwrap();
        shelf.keep(&series, Kept::Finished, &record, PLAYERS).unwrap();
        assert!(shelf.latest().0.is_none());
    }

    #[test]
    fn continuing_passes_over_what_will_not_open_and_says_so_even_if_nothing_will() {
        let (_folder, shelf, ..) = autosaved(2);
        let [newer, older] = [0, 1].map(|place| shelf.list()[place].path.clone());
        fs::write(&newer, "").unwrap();
        let (latest, why) = shelf.latest();
        assert_eq!(latest.unwrap().path, older);
        assert_eq!(why.unwrap().file, newer.to_str().unwrap());
        fs::remove_file(older).unwrap();
        assert!(matches!(shelf.latest(), (None, Some(_))));
    }

    #[test]
    fn a_damaged_save_is_named_and_hides_no_other() {
        let (_folder, shelf, ..) = autosaved(3);
        let victim = shelf.list()[1].path.clone();
        let bytes = fs::read(&victim).unwrap();
        fs::write(&victim, &bytes[..bytes.len() / 2]).unwrap();
        let (sound, damaged): (Vec<_>, Vec<_>) =
            shelf.list().into_iter().partition(|file| file.summary.is_ok());
        assert_eq!((sound.len(), damaged.len()), (2, 1));
        let error = damaged[0].summary.clone().unwrap_err().to_string();
        assert!(
            error.starts_with(victim.to_str().unwrap()) && error.contains("damaged"),
            "{error}"
        );
    }

    #[test]
    fn a_write_that_was_cut_off_is_noticed_and_not_listed() {
        let (_folder, shelf, ..) = autosaved(1);
        assert!(!shelf.was_interrupted());
        // Dropping it would tidy up, which a killed process cannot.
        std::mem::forget(
            atomic_write_file::AtomicWriteFile::open(shelf.0.join("x.auto2.json")).unwrap(),
        );
        assert!(shelf.was_interrupted());
        assert_eq!(shelf.list().len(), 1);
    }
}

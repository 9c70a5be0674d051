//! The folder of saves, in the platform's place for a user's data.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{
    Save, SaveError, SaveReason, Series, disk,
    format::Summary,
    series::{EXTENSION, read_name, written},
};
use crate::platform::{files, folders};

#[derive(Clone, Debug)]
pub(crate) struct SaveFolder(PathBuf);

/// A file in the save folder.
#[derive(Clone, Debug)]
pub(crate) struct ListedSave {
    pub path: PathBuf,
    pub kept: SaveReason,
    pub written: SystemTime,
    /// What it holds, or why it cannot be read.
    pub summary: Result<Summary, SaveError>,
    /// Whether no later file of its battle can be read.
    is_latest: bool,
}

impl ListedSave {
    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The series that play from this file goes on in. Play from an earlier file of a battle needs
    /// a new one, or it would push out the later autosaves.
    pub fn series(&self) -> Option<Series> {
        read_name(&self.path)
            .filter(|_| self.is_latest)
            .map(|(stem, ..)| Series::known(stem, self.written))
    }
}

impl SaveFolder {
    /// `None` if the user has no home folder.
    pub fn usual() -> Option<Self> {
        folders::data().map(|data| Self(data.join("saves")))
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
    pub fn autosaves(&self) -> Vec<(Series, Vec<(SystemTime, PathBuf)>)> {
        let mut latest = BTreeMap::new();
        for path in self.paths() {
            if let Some((stem, ..)) = read_name(&path) {
                let as_of = latest.entry(stem.to_owned()).or_insert(SystemTime::UNIX_EPOCH);
                *as_of = written(&path).max(*as_of);
            }
        }
        let with_files = |(stem, as_of): (String, SystemTime)| {
            let series = Series::known(&stem, as_of);
            let files = series.numbered(self, SaveReason::Auto).into_iter().rev();
            (series, files.map(|(_, path)| (written(&path), path)).collect())
        };
        latest.into_iter().map(with_files).collect()
    }

    /// `name` itself if there is such a file, or else the save of that name in the usual save
    /// folder.
    pub fn find(name: &Path) -> PathBuf {
        let shelves = Self::usual()
            .into_iter()
            .flat_map(|save_folder| [save_folder.clone(), save_folder.of_campaigns()]);
        shelves
            .map(|save_folder| save_folder.0.join(name))
            .find(|saved| !files::exists(name) && files::exists(saved))
            .unwrap_or_else(|| name.to_owned())
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = PathBuf> {
        files::list(&self.0).filter(|path| {
            !files::is_folder(path)
                && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        })
    }

    /// Every file, newest first. One that cannot be read is listed with the reason.
    pub fn list(&self) -> Vec<ListedSave> {
        let listed = |path: PathBuf| {
            let summary = Summary::of(&path);
            let is_over = summary.as_ref().is_ok_and(|summary| summary.is_over);
            let kept = read_name(&path).map_or(SaveReason::Saved, |(_, kept, _)| kept);
            let kept = if is_over { SaveReason::Finished } else { kept };
            ListedSave { kept, written: written(&path), summary, path, is_latest: true }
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
            file.is_latest =
                read_name(&file.path).is_none_or(|(stem, ..)| seen.insert(stem.to_owned()));
        }
        all
    }

    /// The latest battle that is not over and can be played, and why any later file was passed over.
    pub fn latest(&self) -> (Option<ListedSave>, Option<SaveError>) {
        let mut passed_over = None;
        for file in self.list() {
            if file.is_latest && file.kept != SaveReason::Finished {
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
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{
        ai::{Bot, Grade},
        record::{Players, Record},
        rules::{Dice, NoWitness, Order},
    };

    const PLAYERS: Players = [None, Some(Grade::Veteran)];

    /// A save folder with an autosave after each of so many decisions.
    fn autosaved(decisions: usize) -> (tempfile::TempDir, SaveFolder, Series, Record) {
        let folder = tempfile::tempdir().unwrap();
        let (save_folder, mut series) =
            (SaveFolder(folder.path().join("saves")), Series::new("Ærø / ../x"));
        let mut record =
            Record::new(crate::level::load("toll-gate").unwrap().into(), Dice::seeded(1));
        let (mut battle, mut bot) = (record.battle(), Bot::new(Grade::Random, 1));
        record.open(&mut battle, &mut NoWitness);
        for _ in 0..decisions {
            let order = bot.decide(&battle).unwrap();
            record.step(&mut battle, &order, &mut NoWitness).unwrap();
            series.keep(&save_folder, SaveReason::Auto, &record.sealed(PLAYERS)).unwrap();
        }
        (folder, save_folder, series, record)
    }

    #[test]
    fn the_five_latest_autosaves_are_kept_newest_first() {
        let (_folder, save_folder, series, record) = autosaved(12);
        let listed = save_folder.list();
        let places: Vec<_> =
            listed.iter().map(|file| Save::open(&file.path).unwrap().record.place()).collect();
        assert_eq!(places, Vec::from_iter((record.place() - 4..=record.place()).rev()));
        assert_eq!(listed[0].series().unwrap().stem(), series.stem());
        assert_eq!(listed[0].summary.as_ref().unwrap().players, PLAYERS);
    }

    #[test]
    fn no_name_of_a_level_can_choose_where_its_saves_go() {
        let (_folder, save_folder, _, record) = autosaved(0);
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
            let path = Series::new(name)
                .keep(&save_folder, SaveReason::Finished, &record.sealed(PLAYERS))
                .unwrap();
            let file = path.strip_prefix(save_folder.folder()).unwrap().to_str().unwrap();
            let time = file.strip_prefix(&format!("{slug}-")).unwrap().split('.').next().unwrap();
            assert!(time.parse::<u64>().is_ok() && file.ends_with(".json"), "{file}");
        }
    }

    #[test]
    fn a_finished_battle_replaces_its_own_autosaves_and_nothing_else() {
        let (_folder, save_folder, mut series, record) = autosaved(3);
        series.keep(&save_folder, SaveReason::Saved, &record.sealed(PLAYERS)).unwrap();
        Series::new("other").keep(&save_folder, SaveReason::Auto, &record.sealed(PLAYERS)).unwrap();
        series.keep(&save_folder, SaveReason::Finished, &record.sealed(PLAYERS)).unwrap();
        let mut kinds: Vec<_> = save_folder.list().iter().map(|file| file.kept as u8).collect();
        kinds.sort_unstable();
        assert_eq!(
            kinds,
            [SaveReason::Auto, SaveReason::Saved, SaveReason::Finished].map(|kept| kept as u8)
        );
    }

    #[test]
    fn play_from_an_earlier_autosave_leaves_the_later_ones_alone() {
        let (_folder, save_folder, series, _) = autosaved(3);
        let series_of: Vec<_> = save_folder.list().iter().map(ListedSave::series).collect();
        let stems: Vec<_> = series_of.iter().map(|it| it.as_ref().map(Series::stem)).collect();
        assert_eq!(stems, [Some(series.stem()), None, None]);
    }

    #[test]
    fn two_windows_that_continue_one_battle_both_keep_theirs() {
        let (_folder, save_folder, _, record) = autosaved(3);
        let windows =
            [4, 5].map(|seed| (save_folder.list()[0].series().unwrap(), record.clone(), seed));
        let latest = windows.map(|(mut series, mut record, seed)| {
            // Files are told apart by their times, which some systems keep coarsely.
            std::thread::sleep(std::time::Duration::from_millis(20));
            let (mut battle, mut bot) = (record.battle(), Bot::new(Grade::Random, seed));
            let play_on = |_| {
                let order = bot.decide(&battle).unwrap();
                record.step(&mut battle, &order, &mut NoWitness).unwrap();
                series.keep(&save_folder, SaveReason::Auto, &record.sealed(PLAYERS)).unwrap()
            };
            let path = (0..7).map(play_on).collect::<Vec<_>>().pop().unwrap();
            (path, battle)
        });
        for (path, battle) in latest {
            let [kept, played] = [&Save::open(&path).unwrap().record.battle(), &battle];
            assert_eq!(crate::notation::state(kept), crate::notation::state(played));
        }
    }

    #[test]
    fn a_battle_that_has_finished_is_not_continued_from_an_earlier_save() {
        let (_folder, save_folder, mut series, mut record) = autosaved(3);
        let saved = series.keep(&save_folder, SaveReason::Saved, &record.sealed(PLAYERS)).unwrap();
        assert_eq!(save_folder.latest().0.unwrap().path, saved);
        record.step(&mut record.battle(), &Order::Concede, &mut NoWitness).unwrap();
        series.keep(&save_folder, SaveReason::Finished, &record.sealed(PLAYERS)).unwrap();
        assert!(save_folder.latest().0.is_none());
    }

    #[test]
    fn continuing_passes_over_what_will_not_open_and_says_so_even_if_nothing_will() {
        let (_folder, save_folder, ..) = autosaved(2);
        let [newer, older] = [0, 1].map(|place| save_folder.list()[place].path.clone());
        fs::write(&newer, "").unwrap();
        let (latest, why) = save_folder.latest();
        assert_eq!(latest.unwrap().path, older);
        assert_eq!(why.unwrap().file, newer.to_str().unwrap());
        fs::remove_file(older).unwrap();
        assert!(matches!(save_folder.latest(), (None, Some(_))));
    }

    #[test]
    fn a_damaged_save_is_named_and_hides_no_other() {
        let (_folder, save_folder, ..) = autosaved(3);
        let victim = save_folder.list()[1].path.clone();
        let bytes = fs::read(&victim).unwrap();
        fs::write(&victim, &bytes[..bytes.len() / 2]).unwrap();
        let (sound, damaged): (Vec<_>, Vec<_>) =
            save_folder.list().into_iter().partition(|file| file.summary.is_ok());
        assert_eq!((sound.len(), damaged.len()), (2, 1));
        let error = damaged[0].summary.clone().unwrap_err().to_string();
        assert!(
            error.starts_with(victim.to_str().unwrap()) && error.contains("damaged"),
            "{error}"
        );
    }

    #[test]
    fn a_write_that_was_cut_off_is_noticed_and_not_listed() {
        let (_folder, save_folder, ..) = autosaved(1);
        assert!(!save_folder.was_interrupted());
        // Dropping it would tidy up, which a killed process cannot.
        std::mem::forget(
            atomic_write_file::AtomicWriteFile::open(save_folder.0.join("x.auto2.json")).unwrap(),
        );
        assert!(save_folder.was_interrupted());
        assert_eq!(save_folder.list().len(), 1);
    }
}

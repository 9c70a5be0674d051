//! Keeping a battle that the game has panicked in, as a save that repeats the panic.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

use super::{Moment, Players, Record, SaveFolder, Series};
use crate::{
    platform::{files, folders},
    text::{plain, plain_path, say},
};

/// A panic that has been caught, and the battle that it broke off.
pub(crate) struct Crash<'a> {
    pub cause: &'a (dyn Any + Send),
    pub record: &'a Record,
    pub players: Players,
    /// The line of text play that was being carried out, and where the record stood before it.
    pub crash_context: Option<(String, Moment)>,
}

/// What a panic said.
pub(crate) fn cause_of(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default()
}

impl Crash<'_> {
    /// Writes the save beside `save_folder`, or else in the temporary folder, and gives what the
    /// player is to be told. Whatever broke may break again here, so that is caught too.
    pub fn keep(&self, save_folder: Option<&SaveFolder>) -> String {
        let usual = || {
            // Not in the save folder itself, where Continue would take it up.
            let folder = save_folder?.folder().with_file_name("crashes");
            files::create_dir_all(&folder).ok()?;
            self.write_in(&folder)
        };
        let anywhere = || usual().or_else(|| self.write_in(&folders::scratch("crash").ok()?));
        let told = catch_unwind(AssertUnwindSafe(anywhere)).ok().flatten();
        told.unwrap_or_else(|| say!("crash-not-kept"))
    }

    fn write_in(&self, folder: &Path) -> Option<String> {
        let mut record = self.record.clone();
        if let Some((_, before)) = &self.crash_context {
            record.return_to(before);
        }
        let path = folder.join(format!("{}.json", Series::new(record.level().name()).stem()));
        record.save(&path, self.players).ok()?;
        let file = plain_path(&path);
        let told = match &self.crash_context {
            Some((line, _)) => say!("crash-in-an-order", file = file, line = plain(line)),
            None => say!("crash-between-orders", file = file),
        };
        // A game that was started from the desktop has no terminal to say it on.
        let (version, cause) = (env!("CARGO_PKG_VERSION"), plain(cause_of(self.cause)));
        let note = say!("crash-note", version = version, cause = cause);
        let _ =
            files::write_whole(&path.with_extension("txt"), format!("{note}\n{told}\n").as_bytes());
        Some(told)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::{
        notation::read_order,
        record::Save,
        rules::{Battle, Dice, Die, Event, NoWitness, Witness},
    };

    /// It breaks once the dice have been taken from the record.
    struct Brittle;

    impl Witness for Brittle {
        fn see(&mut self, event: Event, _: &Battle) {
            assert!(!matches!(event, Event::Rolled(_)), "the lock is broken");
        }
    }

    /// Panics in the middle of a shot that has a scripted die, and gives the record before it.
    fn crash_in_a_shot(save_folder: &SaveFolder) -> (Record, String) {
        let level = crate::level::load("toll-gate").unwrap();
        let mut record = Record::new(level.into(), Dice::seeded(1));
        let mut battle = record.battle();
        record.open(&mut battle, &mut NoWitness);
        let [orders @ .., shot] = ["first blue", "activate ana", "move D4", "attack hask"]
            .map(|line| read_order(record.level(), line).unwrap());
        for order in orders {
            record.step(&mut battle, &order, &mut NoWitness).unwrap();
        }
        record.script_dice(Die::new(6));
        let (before, crash_context) = (record.clone(), ("attack hask".to_owned(), record.moment()));
        let shoot = AssertUnwindSafe(|| _ = record.step(&mut battle, &shot, &mut Brittle));
        let cause = catch_unwind(shoot).unwrap_err();
        assert_ne!(record.dice(), before.dice());
        let crash = Crash {
            cause: &*cause,
            record: &record,
            players: [None; 2],
            crash_context: Some(crash_context),
        };
        (before, crash.keep(Some(save_folder)))
    }

    fn file_in(told: &str) -> &Path {
        Path::new(told.split('"').nth(1).unwrap())
    }

    #[test]
    fn the_file_is_from_before_the_order_with_its_dice_still_to_come() {
        let home = tempfile::tempdir().unwrap();
        let (before, told) = crash_in_a_shot(&SaveFolder::at(home.path().join("saves")));
        let file = file_in(&told);
        assert_eq!(file.parent().unwrap(), home.path().join("crashes"));
        assert!(told.ends_with("attack hask"), "{told}");
        let kept = Save::open(file).unwrap().record;
        assert_eq!((kept.place(), kept.dice()), (before.place(), before.dice()));
        let note = fs::read_to_string(file.with_extension("txt")).unwrap();
        assert!(note.contains("the lock is broken") && note.contains(&told), "{note}");
    }

    #[test]
    fn with_no_room_at_home_it_goes_to_the_temporary_folder() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("crashes"), "in the way").unwrap();
        let (_, told) = crash_in_a_shot(&SaveFolder::at(home.path().join("saves")));
        let (file, folder) = (file_in(&told), file_in(&told).parent().unwrap());
        assert_eq!(folder.parent().unwrap(), std::env::temp_dir());
        Save::open(file).unwrap();
        fs::remove_dir_all(folder).unwrap();
    }
}

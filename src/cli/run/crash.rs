//! Keeping the battle when text play panics.

use std::{
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
};

use super::dialogue::Dialogue;
use crate::{
    cli::complain,
    record::{Crash, Players, Shelf},
};

impl<Out: Write, Complaints: Write> Dialogue<Out, Complaints> {
    /// Does `play`. A panic in it goes on its way once the battle has been kept beside `shelf`.
    pub fn keeping_any_crash<T>(
        &mut self,
        shelf: Option<&Shelf>,
        players: Players,
        play: impl FnOnce(&mut Self) -> T,
    ) -> T {
        catch_unwind(AssertUnwindSafe(|| play(self))).unwrap_or_else(|cause| {
            let (record, underway) = (&self.table.record, self.underway.take());
            complain(Crash { cause: &*cause, record, players, underway }.keep(shelf));
            resume_unwind(cause)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;
    use crate::{
        cli::{run::dialogue::Manner, table::Table},
        record::{Record, Save},
        rules::Dice,
    };

    #[test]
    fn a_panic_after_an_order_has_rolled_keeps_the_battle_from_before_its_line() {
        let home = tempfile::tempdir().unwrap();
        let shelf = Shelf::at(home.path().join("saves"));
        let record = Record::new(crate::level::load("toll-gate").unwrap().into(), Dice::seeded(1));
        let mut dialogue =
            Dialogue::begin(Table::new(record), Manner::Json, io::sink(), io::sink()).unwrap();
        let lines = "first blue\nactivate ana\nmove D4\nattack hask # fire\nend\n";
        let play = || {
            _ = dialogue.keeping_any_crash(Some(&shelf), [None; 2], |dialogue| {
                dialogue.hear(lines.as_bytes(), |table, _| {
                    assert!(table.battle.last_roll().is_none(), "the barrel burst");
                })
            });
        };
        catch_unwind(AssertUnwindSafe(play)).unwrap_err();

        let file =
            fs::read_dir(home.path().join("crashes")).unwrap().next().unwrap().unwrap().path();
        let note = fs::read_to_string(file.with_extension("txt")).unwrap();
        assert!(note.contains("the barrel burst") && note.ends_with(" attack hask\n"), "{note}");
        let mut table = Table::new(Save::open(&file.with_extension("json")).unwrap().record);
        assert!(table.battle.last_roll().is_none() && table.answer("attack hask").reply.is_ok());
        let dice = |table: &Table| table.battle.last_roll().unwrap().dice;
        assert_eq!(dice(&table), dice(&dialogue.table));
    }
}

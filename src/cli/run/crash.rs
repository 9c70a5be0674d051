//! Keeping the battle when text play panics.

use std::{
    io::Write,
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
};

use super::dialogue::Dialogue;
use crate::{
    cli::complain,
    record::{Crash, Players, SaveFolder},
};

impl<Out: Write, Complaints: Write> Dialogue<Out, Complaints> {
    /// Does `play`. A panic in it goes on its way once the battle has been kept beside
    /// `save_folder`.
    pub fn keeping_any_crash<T>(
        &mut self,
        save_folder: Option<&SaveFolder>,
        players: Players,
        play: impl FnOnce(&mut Self) -> T,
    ) -> T {
        catch_unwind(AssertUnwindSafe(|| play(self))).unwrap_or_else(|cause| {
            let (record, crash_context) = (&self.text_battle.record, self.crash_context.take());
            complain(Crash { cause: &*cause, record, players, crash_context }.keep(save_folder));
            resume_unwind(cause)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, io};

    use super::*;
    use crate::{
        cli::{run::dialogue::OutputStyle, text_battle::TextBattle},
        record::{Record, Save},
        rules::Dice,
    };

    #[test]
    fn a_panic_after_an_order_has_rolled_keeps_the_battle_from_before_its_line() {
        let home = tempfile::tempdir().unwrap();
        let save_folder = SaveFolder::at(home.path().join("saves"));
        let record = Record::new(crate::level::load("toll-gate").unwrap().into(), Dice::seeded(1));
        let mut dialogue =
            Dialogue::begin(TextBattle::new(record), OutputStyle::Json, io::sink(), io::sink())
                .unwrap();
        let lines = "first blue\nactivate ana\nmove D4\nattack hask # fire\nend\n";
        let play = || {
            _ = dialogue.keeping_any_crash(Some(&save_folder), [None; 2], |dialogue| {
                lines.lines().try_for_each(|line| {
                    dialogue.hear_one(Ok(line.to_owned()), |text_battle, _| {
                        assert!(text_battle.battle.last_roll().is_none(), "the barrel burst");
                    })
                })
            });
        };
        catch_unwind(AssertUnwindSafe(play)).unwrap_err();

        let file =
            fs::read_dir(home.path().join("crashes")).unwrap().next().unwrap().unwrap().path();
        let note = fs::read_to_string(file.with_extension("txt")).unwrap();
        assert!(note.contains("the barrel burst") && note.ends_with(" attack hask\n"), "{note}");
        let mut text_battle =
            TextBattle::new(Save::open(&file.with_extension("json")).unwrap().record);
        assert!(
            text_battle.battle.last_roll().is_none()
                && text_battle.answer("attack hask").reply.is_ok()
        );
        let dice = |text_battle: &TextBattle| text_battle.battle.last_roll().unwrap().dice;
        assert_eq!(dice(&text_battle), dice(&dialogue.text_battle));
    }
}

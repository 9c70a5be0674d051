//! The save reader, all that the game does with a save once it is open, and the folder of saves.

use std::{fs, path::Path};

use serde_json::Value;

use super::{
    Coverage, corpus,
    forgery::Forger,
    fuzz,
    lines::{any_line, converse},
    plain,
};
use crate::{
    cli::run::dialogue::OutputStyle,
    notation,
    random::Random,
    record::{Record, Save, SaveError, SaveFolder},
    rules::{Battle, EventLog},
    text,
};

/// The bytes of a true save, which is also written at `path`.
fn true_save(path: &Path, record: &Record) -> Vec<u8> {
    record.save(path, [None; 2]).unwrap();
    fs::read(path).unwrap()
}

/// If `bytes` are still a save's JSON, changes its battle and makes the checksum right again.
fn resealed(bytes: Vec<u8>, change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let Ok(mut file @ Value::Object(_)) = serde_json::from_slice(&bytes) else { return bytes };
    change(&mut file["battle"]);
    let checksum = crc32fast::hash(file["battle"].to_string().as_bytes());
    file["checksum"] = format!("{checksum:08x}").into();
    file.to_string().into_bytes()
}

fn write_damaged(path: &Path, random: &mut Random) {
    let record = corpus::position(random);
    let (mut bytes, forgeries) = (true_save(path, &record), random.below(6).div_ceil(3));
    if forgeries == 0 {
        random.corrupt(&mut bytes);
    }
    let forge = |body: &mut Value| {
        for _ in 0..forgeries {
            if body["rules"].is_object() {
                Forger { record: &record, random }.forge(body);
            }
        }
    };
    fs::write(path, resealed(bytes, forge)).unwrap();
}

fn check_refusal(error: &SaveError) {
    let message = error.to_string();
    let longest = plain(message.as_bytes()).lines().map(str::len).max();
    assert!(!error.why.is_empty() && longest < Some(2000), "{longest:?} bytes in a line");
}

/// What a replay does: it plays from the start with words for each event, and scrubs.
fn watch(mut record: Record, random: &mut Random) {
    let (end, mut battle, mut events) = (record.battle(), record.seek(0), EventLog::default());
    while record.redo(&mut battle, &mut events) {}
    assert!(battle == end, "watching it ends elsewhere than opening it");
    for (event, then) in events.iter().chain(record.recall(20).iter()) {
        assert!(!text::sentence(then, event).is_empty());
    }
    assert!(record.round_starts().all(|place| place <= record.len()));
    record.seek(random.below(record.len() + 1));
    record.take_over();
    play_on(record, 4, random);
}

/// Bots play, and must never be at a loss, with any other line now and then. At last the battle is
/// given up, so that its tale is told.
fn play_on(record: Record, lines: usize, random: &mut Random) -> Record {
    let bots =
        ["ai random", "ai random", "ai recruit", "ai recruit", "ai veteran"].map(str::as_bytes);
    let (vocabulary, mut left) = (corpus::vocabulary(record.level(), random), lines);
    let next = |battle: &Battle| {
        left -= 1;
        match left {
            0 => b"concede".to_vec(),
            _ if random.one_in(4) => any_line(battle, &vocabulary, random),
            _ => random.pick(&bots).to_vec(),
        }
    };
    converse(record, OutputStyle::Words, lines, next, |line, text_battle, answer| {
        if bots.contains(&line) && text_battle.battle.verdict().is_none() {
            assert_eq!(answer.reply.as_ref().err(), None, "{}", line.escape_ascii());
        }
    })
}

fn state_of(record: &Record) -> Value {
    let mut state = notation::state(&record.battle());
    state["last_roll"].take();
    state
}

/// The save at `path` is refused plainly, or else can be watched, played and saved again.
fn try_out(path: &Path, random: &mut Random, reach: &mut Coverage) {
    let save = match Save::open(path) {
        Ok(save) => save,
        Err(error) => {
            check_refusal(&error);
            let causes = ["state cannot be true", "level or rule data"];
            let cause = causes.into_iter().find(|&cause| error.why.contains(cause));
            return reach.count(cause.unwrap_or("unreadable"));
        }
    };
    reach.count(if save.notice.is_some() { "mended" } else { "opened" });
    watch(save.record.clone(), random);
    let record = play_on(save.record, 40, random);
    record.save(path, save.players).unwrap();
    assert_eq!(state_of(&Save::open(path).unwrap().record), state_of(&record));
}

#[test]
fn a_damaged_save_is_refused_or_else_plays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    fuzz(60, &["unreadable", "level or rule data", "mended", "opened"], |random, reach| {
        write_damaged(&path, random);
        try_out(&path, random, reach);
    });
}

#[test]
fn a_save_with_a_false_state_is_refused_or_else_plays() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.json");
    fuzz(100, &["state cannot be true", "mended"], |random, reach| {
        let record = corpus::position(random);
        let forge = |body: &mut Value| Forger { record: &record, random }.forge_state(body);
        fs::write(&path, resealed(true_save(&path, &record), forge)).unwrap();
        try_out(&path, random, reach);
    });
}

#[test]
fn damaged_files_in_the_folder_are_all_listed_and_hide_no_sound_save() {
    let attempt = |random: &mut Random, reach: &mut Coverage| {
        let folder = tempfile::tempdir().unwrap();
        let sound = folder.path().join("sound.saved1.json");
        let mut record = corpus::position(random);
        record.seek(0);
        record.save(&sound, [None; 2]).unwrap();
        for number in 0..4 {
            let kind = random.word_of("auto saved finished json");
            let name = format!("x{}.{kind}{}.{number}", random.odd_text(), random.number());
            let (scratch, path) = (folder.path().join(".new"), folder.path().join(name));
            write_damaged(&scratch, random);
            // Not every system allows every name.
            let _ = fs::rename(&scratch, path);
        }
        let _ = fs::remove_file(folder.path().join(".new"));
        let save_folder = SaveFolder::at(folder.path().to_owned());
        let listed = save_folder.list();
        assert_eq!(listed.len(), fs::read_dir(folder.path()).unwrap().count());
        for file in &listed {
            match &file.summary {
                Ok(summary) => _ = plain(summary.name.as_bytes()),
                Err(error) => check_refusal(error),
            }
            reach.count(if file.summary.is_ok() { "summed up" } else { "listed as damaged" });
        }
        assert!(listed.iter().any(|file| file.path == sound && file.summary.is_ok()));
        assert!(Save::open(&save_folder.latest().0.expect("one is sound").path).is_ok());
    };
    fuzz(20, &["summed up", "listed as damaged"], attempt);
}

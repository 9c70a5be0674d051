use bevy::prelude::{AppExit, Messages, State};

use super::*;
use crate::game::screens::{Go, Screen};

fn drafts(rig: &Rig) -> Vec<PathBuf> {
    let entries = fs::read_dir(rig.home.path().join("drafts")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn nothing_is_saved_unasked_and_nothing_is_discarded_unasked() {
    let mut sitting = Sitting::with(YARD);
    sitting.wall_up("C1");
    sitting.rig.send(EditorCommand::Playtest);
    assert_eq!(**sitting.rig.get::<State<Screen>>(), Screen::Battle);
    sitting.rig.go(Go::Quit);
    sitting.rig.expect_text("Save Yard first?");
    assert!(sitting.rig.get::<Messages<AppExit>>().is_empty());
    sitting.rig.press("answer/Cancel");
    for command in [EditorCommand::New, EditorCommand::Leave] {
        sitting.rig.send(command);
        sitting.rig.press("answer/Cancel");
    }
    assert_eq!((sitting.rows()[0], sitting.on_disk().as_str()), ("..#.....", YARD));
    assert!(!sitting.rig.home.path().join("saves").exists());

    sitting.rig.send(EditorCommand::Leave);
    sitting.rig.press("answer/Save");
    assert_eq!(**sitting.rig.get::<State<Screen>>(), Screen::Title);
    assert_eq!(sitting.on_disk(), YARD.replacen("........", "..#.....", 1));
    assert_eq!(drafts(&sitting.rig), [] as [PathBuf; 0]);
}

#[test]
fn a_saved_file_is_followed_and_a_broken_one_shows_over_the_last_good_version() {
    let mut sitting = Sitting::with(YARD);
    let wet = YARD.replacen("........", "~~......", 1);
    fs::write(&sitting.file, &wet).unwrap();
    sitting.rig.wait_until(|rig| rig.get::<OpenLevel>().text() == wet);

    let broken = wet.replace("\"Yard\",", "\"Yard\"");
    fs::write(&sitting.file, &broken).unwrap();
    sitting.rig.wait_until(|rig| rig.says("cour pavée.ron:4:17: a comma is missing"));
    assert_eq!(sitting.text(), wet);
    sitting.rig.send(EditorCommand::Save);
    sitting.rig.expect_text("has changed on disk");
    sitting.rig.press("answer/Cancel");
    assert_eq!(sitting.on_disk(), broken);
    sitting.rig.send(EditorCommand::Undo);
    assert_eq!(sitting.text(), YARD);
}

#[test]
fn changes_on_both_sides_lose_neither() {
    let mut sitting = Sitting::with(YARD);
    sitting.wall_up("C1");
    let (mine, theirs) = (sitting.text().to_owned(), YARD.replace("Yard", "Court"));
    // As a text editor saves: a new file takes the old one's place.
    let beside = sitting.file.with_extension("new");
    fs::write(&beside, &theirs).and_then(|()| fs::rename(beside, &sitting.file)).unwrap();
    sitting.rig.wait_until(|rig| rig.has_button("Take the file's"));
    assert_eq!((sitting.text(), sitting.on_disk()), (mine.as_str(), theirs.clone()));
    sitting.rig.press("Take the file's");
    assert_eq!(sitting.text(), theirs);
    sitting.rig.send(EditorCommand::Undo);
    assert_eq!(sitting.text(), mine);
}

#[test]
fn a_file_that_cannot_be_written_keeps_the_editor_open() {
    let mut sitting = Sitting::with(YARD);
    sitting.wall_up("C1");
    let mut permissions = sitting.file.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&sitting.file, permissions).unwrap();
    sitting.rig.send(EditorCommand::Leave);
    sitting.rig.press("answer/Save");
    sitting.rig.expect_text("cannot be written");
    assert_eq!((sitting.rows()[0], sitting.on_disk().as_str()), ("..#.....", YARD));
}

#[test]
fn a_draft_of_the_first_format_is_offered_back_and_no_file_is_touched() {
    let mut rig = Rig::at_the_title();
    let (folder, text) = (rig.home.path().join("drafts"), YARD.replace("Yard", "Court"));
    let draft = serde_json::json!({"version": 1, "file": null, "kept": YARD, "text": text});
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("1-1.json"), draft.to_string()).unwrap();
    fs::write(folder.join("2-2.json"), "{\"version\": 1, \"te").unwrap();
    rig.tap(GamepadButton::DPadDown);
    rig.press("Editor");
    rig.press("answer/Restore");
    assert!(rig.get::<OpenLevel>().text() == text && rig.get::<OpenLevel>().is_unsaved());
    assert!(!folder.join("1-1.json").exists() && folder.join("2-2.json").exists());
    assert!(drafts(&rig).iter().any(|own| fs::read_to_string(own).unwrap().contains("Court")));
}

#[test]
fn a_campaign_opens_as_a_graph_and_any_battle_is_played_with_chosen_flags() {
    let mut rig = Rig::open(FirstScreen::Editor(EditorRequest::BuiltIn("verrin")));
    rig.tap(GamepadButton::DPadDown);
    rig.press("flag/hunted");
    rig.press("play/verrin-redoubt");
    let flags = crate::notation::state(&rig.battle())["flags"].take();
    assert_eq!((&flags["hunted"], &flags["hard"]), (&true.into(), &false.into()));

    rig.go(Go::To(Screen::Editor));
    rig.press("edit/verrin-manor");
    assert_eq!(rig.get::<OpenLevel>().sound().unwrap().name(), "The Castellan's Manor");
}

#[test]
fn a_level_that_is_saved_in_another_folder_brings_its_factions() {
    let mut rig = Rig::open(FirstScreen::Editor(EditorRequest::BuiltIn("verrin-road")));
    let file = rig.home.path().join("mine/road.ron");
    rig.send(crate::editor::filing::Filing::Write(file.clone(), None));
    assert!(crate::level::load(&file).is_ok());
}

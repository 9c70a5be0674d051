//! Chords on any keyboard, and what is typed into fields.

use bevy::{
    input::keyboard::Key,
    input_focus::{FocusCause, InputFocus},
    prelude::{Entity, KeyCode, Name},
};

use super::*;
use crate::{
    editor::{panels::Tab, selection::Show},
    level::edit::NodePath,
};

fn sign(typed: &str) -> Key {
    Key::Character(typed.into())
}

#[test]
fn chords_go_by_the_letter_even_within_one_frame() {
    // Where US, German and French keyboards have their Z.
    for place in [KeyCode::KeyZ, KeyCode::KeyY, KeyCode::KeyW] {
        let mut sitting = Sitting::with(YARD);
        sitting.wall_up("C1");
        let walled = sitting.text().to_owned();
        sitting.rig.strike(&[Key::Control], place, sign("z"));
        assert_eq!(sitting.text(), YARD, "{place:?}");
        sitting.rig.strike(&[Key::Control, Key::Shift], place, sign("Z"));
        assert_eq!(sitting.text(), walled, "{place:?}");
    }
}

#[test]
fn a_key_with_a_modifier_is_not_the_bare_key() {
    let mut sitting = Sitting::with(YARD);
    for modifier in [Key::Super, Key::Alt, Key::Control] {
        sitting.rig.strike(&[modifier], KeyCode::KeyM, sign("m"));
        assert_eq!(sitting.text(), YARD);
    }
    sitting.rig.strike(&[], KeyCode::KeyM, sign("m"));
    assert_ne!(sitting.text(), YARD);
}

fn focus_on_the_levels(sitting: &mut Sitting, field: &str) {
    sitting.rig.send(Show(NodePath::default(), None));
    let world = sitting.rig.app.world_mut();
    let mut named = world.query::<(Entity, &Name)>();
    let (field, _) = named.iter(world).find(|(_, name)| name.as_str() == field).unwrap();
    world.resource_mut::<InputFocus>().set(field, FocusCause::Navigated);
    sitting.rig.settle();
}

#[test]
fn a_key_that_follows_enter_within_one_frame_is_not_typed_into_the_field() {
    let [slow, quick] = [false, true].map(|is_quick| {
        let mut sitting = Sitting::with(YARD);
        focus_on_the_levels(&mut sitting, "/name");
        for (place, key) in [(KeyCode::KeyQ, sign("q")), (KeyCode::Enter, Key::Enter)] {
            match is_quick {
                true => sitting.rig.queue_key(&[], place, key),
                false => sitting.rig.strike(&[], place, key),
            }
        }
        sitting.rig.strike(&[], KeyCode::KeyM, sign("m"));
        sitting.text().to_owned()
    });
    assert_eq!(slow.matches('q').count(), 1, "{slow}");
    assert_eq!(quick, slow);
}

#[test]
fn a_half_typed_field_is_kept_marked_and_drafted() {
    let mut sitting = Sitting::with(YARD);
    focus_on_the_levels(&mut sitting, "/rounds");
    // A German Mac types a brace with Option.
    sitting.rig.strike(&[Key::Alt], KeyCode::Digit8, sign("{"));

    sitting.rig.strike(&[], KeyCode::Escape, Key::Escape);
    sitting.rig.send(Tab::Contents);
    sitting.rig.send(Tab::Details);
    assert_eq!(sitting.rig.get::<OpenLevel>().typed(&NodePath::to("rounds")), "{");
    assert_eq!(sitting.text(), YARD);
    sitting.rig.expect_text("1 ERROR");
    let draft = fs::read_dir(sitting.rig.home.path().join("drafts")).unwrap().flatten();
    let kept: String = draft.filter_map(|file| fs::read_to_string(file.path()).ok()).collect();
    assert!(kept.contains("/rounds"), "{kept}");

    sitting.rig.press("/rounds/discard");
    sitting.rig.expect_text("NO PROBLEMS");
}

#[test]
fn the_headings_of_the_contents_survive_a_look_at_a_unit() {
    let mut sitting =
        Sitting::with(&YARD.replace(r#""red", "#, r#""red", name: "The Greycoats", "#));
    sitting
        .rig
        .send(Show(NodePath::to_side(crate::rules::Side::First).field("units").item(0), None));
    sitting.rig.send(Tab::Contents);
    let texts = sitting.rig.texts().concat().to_lowercase();
    assert!(texts.contains("the greycoats"), "{texts}");
}

#[test]
fn tab_goes_between_fields_and_a_gamepad_steers_out_of_one() {
    let mut sitting = Sitting::with(YARD);
    let field = |sitting: &Sitting| {
        let focus = sitting.rig.get::<InputFocus>().get();
        focus.filter(|&it| sitting.rig.app.world().get::<crate::ui::Field>(it).is_some())
    };
    focus_on_the_levels(&mut sitting, "/name");
    let name = field(&sitting).unwrap();
    sitting.rig.strike(&[], KeyCode::Tab, Key::Tab);
    assert_ne!(field(&sitting).unwrap(), name);
    sitting.rig.strike(&[Key::Shift], KeyCode::Tab, Key::Tab);
    assert_eq!(field(&sitting), Some(name));
    sitting.rig.tap(GamepadButton::DPadDown);
    assert_eq!(field(&sitting), None);
}

#[test]
fn a_key_that_was_changed_in_the_settings_does_its_new_work_and_is_printed() {
    let mut sitting = Sitting::with(YARD);
    let mut keys = sitting.rig.app.world_mut().resource_mut::<crate::ui::input::EditorKeys>();
    keys.0.assign(KeyCode::KeyP, KeyCode::KeyJ);
    sitting.rig.wake();
    sitting.rig.strike(&[], KeyCode::KeyP, sign("p"));
    assert_eq!(sitting.rig.overlay(), None);
    sitting.rig.strike(&[], KeyCode::KeyJ, sign("j"));
    sitting.rig.expect_text("J goes back to the editor");
}

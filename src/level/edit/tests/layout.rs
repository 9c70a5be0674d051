//! What an edit leaves alone.

use super::*;
use crate::rules::{Direction, Side};

#[test]
fn opening_and_saving_changes_no_byte_in_any_encoding() {
    let windows = YARD.replace('\n', "\r\n").replace("    ", "\t").replace("Yard", "Cour pavée");
    let marked = format!("\u{FEFF}{windows}");
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [YARD.as_bytes().to_vec(), windows.into_bytes(), marked.into_bytes(), little, big]
    {
        let text = LevelDocument::new(Source::from_bytes("test", &bytes).unwrap()).unwrap();
        let there = after(&text, |text| text.shift(&unit(1, 0), at("E2")));
        assert_eq!(text.source().to_bytes(), bytes);
        let moved = there.source().to_bytes();
        assert_eq!(moved.iter().zip(&bytes).filter(|(one, other)| one != other).count(), 1);
        assert_eq!(
            after(&there, |text| text.shift(&unit(1, 0), at("F2"))).source().to_bytes(),
            bytes
        );
    }
}

#[test]
fn moving_a_unit_changes_its_own_line_and_moves_no_one_else() {
    let mut asides = 0;
    for text in built_in() {
        let (things, board) = (text.things(), text.level().board());
        let is_free = |&space: &Space| {
            board.tile(space).cost.is_some() && things.iter().all(|thing| thing.space != space)
        };
        let free = board.spaces().find(is_free).unwrap();
        for thing in things.iter().filter(|thing| thing.sort == EntryKind::Unit) {
            let moved = after(&text, |text| text.shift(&thing.entry, free));
            let expected = things.iter().map(|it| if it == thing { free } else { it.space });
            assert!(moved.things().iter().map(|it| it.space).eq(expected), "{}", moved.text());
            let lines = changes(&text, &moved);
            assert_eq!(lines.each_ref().map(Vec::len), [1, 1], "{lines:?}");
            assert_sound(&moved);
            if lines[1][0].contains('+') {
                asides += 1;
                let back = moved.edited(|text| text.shift(&thing.entry, thing.space));
                assert_eq!(back.unwrap().0.text(), text.text());
            }
        }
    }
    assert!(asides > 20, "only {asides} units shared a marker");
}

#[test]
fn a_new_unit_takes_a_line_like_its_neighbours() {
    let stamp = Stamp::Unit(Some(Side::First), "pikeman".to_owned());
    for (ending, indent) in [("\n", "    "), ("\r\n", "\t")] {
        let text = open(&YARD.replace('\n', ending).replace("    ", indent));
        let placed = after(&text, |text| text.place(&stamp, at("C3"), Direction::S));
        let new = format!(
            r#"{}(id: "pikeman", at: "C3", facing: S, profile: "pikeman")"#,
            indent.repeat(3)
        );
        let expected = text.text().replace(r#""sailor")"#, &format!(r#""sailor"),{ending}{new}"#));
        assert_eq!(placed.text(), expected);
    }
}

#[test]
fn a_deleted_unit_takes_its_own_line_and_no_other() {
    let text = open(YARD);
    let deleted = after(&text, |text| text.delete(&[unit(0, 0)]));
    let [gone, new] = changes(&text, &deleted);
    assert!(gone.len() == 1 && gone[0].contains("Ana Ferro") && new.is_empty(), "{gone:?} {new:?}");
}

#[test]
fn fields_come_and_go_round_comments_and_wrappers() {
    let bo = unit(0, 1);
    let line_after = |edit: &dyn Fn(&mut LevelDocument) -> EditResult| {
        let (text, edited) = (open(YARD), after(&open(YARD), edit));
        changes(&text, &edited)[1].concat().trim().to_owned()
    };
    for (edited, expected) in [
        (
            line_after(&|text| text.shift(&bo, at("B3"))),
            r#"(id: "bo", at: Some("B3"), facing: E /* for now */, profile: "sailor")"#,
        ),
        (
            line_after(&|text| text.remove(&bo.field("at"))),
            r#"(id: "bo", facing: E /* for now */, profile: "sailor")"#,
        ),
        (
            line_after(&|text| text.remove(&bo.field("profile"))),
            r#"(id: "bo", at: Some("A3"), facing: E /* for now */)"#,
        ),
        (
            line_after(&|text| text.remove(&bo.field("id"))),
            r#"(at: Some("A3"), facing: E /* for now */, profile: "sailor")"#,
        ),
        (
            line_after(&|text| text.type_in(&bo.field("name"), r#"Bo "\""#)),
            r#"(id: "bo", name: "Bo \"\\\"", at: Some("A3"), facing: E /* for now */, profile: "sailor")"#,
        ),
        (line_after(&|text| text.type_in(&NodePath::to("rounds"), " 12")), "rounds: 12,"),
    ] {
        assert_eq!(edited, expected);
    }
}

#[test]
fn every_step_can_be_undone_and_done_again() {
    let (mut history, mut texts) = (History::default(), vec!["é".to_owned()]);
    for step in 0..3000 {
        let last = texts[step].clone();
        let next = ["è", "éé", "", "aéa"][step % 4].to_owned() + &step.to_string();
        history.note(&last, &next);
        texts.push(next);
    }
    for pair in texts.windows(2).rev() {
        assert_eq!(history.undo(&pair[1]).as_ref(), Some(&pair[0]));
    }
    assert_eq!(history.undo(&texts[0]), None);
    for pair in texts.windows(2) {
        assert_eq!(history.redo(&pair[0]).as_ref(), Some(&pair[1]));
    }
}

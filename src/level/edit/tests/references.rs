//! Renaming and deleting what other entries name, and the forms for the legend and for rule data.

use super::*;

fn manor() -> LevelDocument {
    LevelDocument::new(level::built_in_text("verrin-manor").unwrap()).unwrap()
}

#[track_caller]
fn assert_loads(text: &LevelDocument) {
    level::from_source(text.source()).unwrap_or_else(|it| panic!("{it}\n{}", text.text()));
}

#[test]
fn a_rename_reaches_every_use_and_no_prose() {
    let text = manor();
    for (id, old) in [
        (NodePath::to("neutrals").item(0).field("id"), "\"aurel\""),
        (NodePath::to("flags").item(3).field("id"), "\"key\""),
        (NodePath::to("legend").item(2).field("marks"), "\"barracks\""),
    ] {
        let renamed = after(&text, |text| text.type_in(&id, "other"));
        assert_eq!(renamed.text(), text.text().replace(old, "\"other\""));
        assert_loads(&renamed);
    }
}

#[test]
fn a_deletion_takes_what_cannot_stand_without_it_and_a_cut_does_not() {
    let text = manor();
    let deleted = after(&text, |text| text.delete(&[unit(1, 3)]));
    assert!(!deleted.text().contains("\"steward\"") && deleted.text().contains("\"unlocked\""));
    assert_loads(&deleted);

    let cut = after(&text, |text| text.cut(block("N2")));
    assert!(cut.text().contains("Break(\"steward\")") && !cut.text().contains("The Steward"));
}

#[test]
fn the_legend_and_each_table_of_rules_take_new_entries_by_form() {
    let tables = ["weapons", "mounts", "workings", "techniques", "profiles"];
    let lists = tables.map(|table| NodePath::to("rules").field(table));
    for text in [manor(), built_in().next().unwrap()] {
        for list in lists.iter().chain([&NodePath::to("legend")]) {
            let (added, entry) = text.edited(|text| text.add_entry(list)).unwrap();
            assert!(!added.choices(&entry.field("like")).is_empty(), "{list}");
            let named = after(&added, |text| text.type_in(&entry.field("name"), "Odd thing"));
            assert!(named.title(&entry).ends_with("Odd thing"), "{list}");
            assert_loads(&named);
            assert_loads(&after(&named, |text| text.delete(&[entry])));
        }
    }
}

#[test]
fn a_marker_in_the_short_form_is_written_out_when_it_gains_a_field() {
    let like = NodePath::to("legend").item(0).field("like");
    let text = after(&manor(), |text| text.choose(&like, "','"));
    assert!(text.text().contains(r#"'X': (marks: "orchard", like: ','),"#), "{}", text.text());
}

#[test]
fn zones_and_patrols_are_labelled_and_a_trigger_shows_whom_it_names() {
    let (text, freed) = (manor(), NodePath::to("triggers").item(4));
    let labels = text.labels();
    assert_eq!([&labels[&at("Q4")], &labels[&at("O9")]], ["cell_floor", "north 3"]);
    assert_eq!(text.spaces_named_by(&freed), [at("R4")]);
}

//! The forms offer what the reader takes.

use super::*;

#[test]
fn the_reader_knows_every_choice_of_every_menu() {
    let mill = LevelDocument::new(level::built_in_text("powder-mill").unwrap()).unwrap();
    let entries = ["clocks", "props", "surfaces"].map(|list| NodePath::to(list).item(0));
    let mut tried = 0;
    for entry in
        entries.into_iter().chain([NodePath::default(), unit(0, 0), NodePath::to("sides").item(0)])
    {
        for row in mill.form(&entry) {
            for (label, ron) in mill.choices(&row.node_path) {
                let chosen = after(&mill, |text| text.choose(&row.node_path, &ron));
                let said = level::parse("test", chosen.text()).err().map(|it| it.to_string());
                assert!(
                    !said.as_ref().is_some_and(|it| it.contains("there is no")),
                    "{label}: {said:?}"
                );
                tried += 1;
            }
        }
    }
    assert!(tried > 150, "{tried}");
}

#[test]
fn equipping_a_unit_starts_from_its_profiles_kit() {
    let (ana, weapons) = (unit(0, 0), unit(0, 0).field("weapons"));
    let armed = after(&open(YARD), |text| {
        text.choose(&weapons, "\"pistol\"")?;
        text.strike(&weapons, 1)?;
        text.choose(&ana.field("skills").field("Firearms"), "3")
    });
    assert!(
        armed.typed(&ana).ends_with(r#"weapons: ["musket", "pistol"], skills: {Firearms: 3})"#)
    );
    let plain = after(&armed, |text| {
        text.leave_out(&weapons)?;
        text.leave_out(&ana.field("skills").field("Firearms"))
    });
    assert_eq!(plain.text(), YARD);
}

#[test]
fn a_form_written_without_names_is_given_them_only_when_it_must_be() {
    let hold = NodePath::to("sides").item(0).field("objectives").item(0);
    let longer = after(&open(YARD), |text| text.type_in(&hold.field("rounds"), "3"));
    assert_eq!(longer.typed(&hold.field("rounds")), "3");
    assert!(longer.text().contains(r#"Hold("gate", 3)"#));
    let worded = after(&longer, |text| text.type_in(&hold.field("text"), "Hold it"));
    assert!(worded.text().contains(r#"Hold(zone: "gate", rounds: 3, text: "Hold it")"#));
}

#[test]
fn a_clock_an_objective_and_a_trigger_can_be_made_by_form_alone() {
    let pick = |text: &mut LevelDocument, node_path: &NodePath, label: &str| {
        let (_, ron) =
            text.choices(node_path).into_iter().find(|choice| choice.0 == label).unwrap();
        text.choose(node_path, &ron)
    };
    let built = after(&open(YARD), |text| {
        let clock = text.add_entry(&NodePath::to("clocks"))?;
        text.pick(&clock.field("at"), at("D2"))?;
        pick(text, &clock.field("skill"), "Mechanics")?;
        let objective = text.add_entry(&NodePath::to("sides").item(1).field("objectives"))?;
        pick(text, &objective, "Fill")?;
        let trigger = text.add_entry(&NodePath::to("triggers"))?;
        pick(text, &trigger.field("when"), "Filled")?;
        pick(text, &trigger.field("then"), "Smoke")?;
        let area = text.unplaced(&trigger).unwrap();
        text.paint(&Ink::Zone(area, true), &block("C2:D3").spaces().collect())
    });
    assert!(
        built.text().contains(
            r#"(when: Filled(clock: "clock"), then: [Story("…"), Smoke(area: "C2:D3")]),"#
        )
    );
    assert_sound(&built);
}

#[test]
fn typing_that_would_break_the_file_is_refused() {
    for (node_path, typed) in
        [(unit(0, 0), "(id: "), (unit(0, 0), "(), ()"), (NodePath::to("rounds"), "1), x: (")]
    {
        assert!(open(YARD).edited(|text| text.type_in(&node_path, typed)).is_err(), "{typed}");
    }
    let ron = r#"(id: "rex", at: "E2", facing: W) // a remark"#;
    assert_sound(&after(&open(YARD), |text| text.type_in(&unit(1, 0), ron)));
}

#[test]
fn a_form_shows_the_value_that_a_unit_has_from_its_profile() {
    let (document, value) = (open(YARD), unit(0, 0).field("value"));
    let row = document.form(&unit(0, 0)).into_iter().find(|row| row.node_path == value);
    assert_eq!(row.unwrap().blank, Blank::One(Some("Dutiful".to_owned()), true));
}

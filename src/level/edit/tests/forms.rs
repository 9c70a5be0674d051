//! The forms offer what the reader takes.

use super::{super::schema::FieldKind, *};

/// What the reader says may stand where `zzzzzzzz` does.
fn choices_named(text: &str) -> Option<Vec<String>> {
    let problems = level::parse("test", text).err()?;
    let finding = problems.findings().iter().find(|it| it.message.contains("`zzzzzzzz`"))?;
    let listed = finding.hint.strip_prefix("the choices are:")?.split(',');
    Some(listed.map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect())
}

fn sorted(names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    names
        .into_iter()
        .map(Into::into)
        .collect::<std::collections::BTreeSet<_>>()
        .into_iter()
        .collect()
}

#[test]
fn every_record_and_form_has_the_readers_fields() {
    let mill = LevelDocument::new(level::built_in_text("powder-mill").unwrap()).unwrap();
    let with_a_role = after(&mill, |text| text.choose(&unit(0, 0).field("role"), "Flee"));
    let mut checked = Vec::new();
    for text in built_in().chain([with_a_role]) {
        for (node_path, _, kind) in text.everything() {
            let written =
                |ron: &str| choices_named(after(&text, |text| text.set(&node_path, ron)).text());
            let is_the_level = node_path.depth() == 0;
            match *kind {
                _ if checked.contains(&std::ptr::from_ref(kind)) => continue,
                FieldKind::Record(slots) => {
                    let strange = text.text().replacen("version:", "zzzzzzzz: 1, version:", 1);
                    let named = if is_the_level {
                        choices_named(&strange)
                    } else {
                        written("(zzzzzzzz: 1)")
                    };
                    assert_eq!(
                        named.map(sorted),
                        Some(sorted(slots.iter().map(|it| it.name))),
                        "{node_path}"
                    );
                }
                FieldKind::Form(forms) => {
                    assert_eq!(
                        written("zzzzzzzz").map(sorted),
                        Some(sorted(forms.iter().map(|it| it.0)))
                    );
                    for (name, slots) in forms.iter().filter(|(_, slots)| !slots.is_empty()) {
                        // In order, since they may be written without their names.
                        let names = slots.iter().map(|slot| slot.name.to_owned()).collect();
                        assert_eq!(written(&format!("{name}(zzzzzzzz: 1)")), Some(names), "{name}");
                    }
                }
                _ => continue,
            }
            checked.push(std::ptr::from_ref(kind));
        }
    }
    assert!(checked.len() >= 14, "{}", checked.len());
}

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

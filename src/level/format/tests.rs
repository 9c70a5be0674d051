use super::{reference::parts, *};
use crate::level::{self, RuleTables, Source, read::Reader};

/// Sound values of this kind, as RON, that between them have every field, form and choice.
fn samples(kind: Kind) -> Vec<String> {
    let each = |all: Vec<String>, open: &str, close: &str| {
        all.iter().map(|value| format!("{open}{value}{close}")).collect::<Vec<_>>()
    };
    let fields = |record: &Record| {
        let required = record.written_fields().filter(|field| field.is_required);
        let required: Vec<_> = required.map(|it| (it.name, samples(it.kind).remove(0))).collect();
        let with = |field: &FieldSpec| {
            let others = required.iter().filter(|(name, _)| *name != field.name);
            let others: String = others.map(|(name, value)| format!("{name}: {value}, ")).collect();
            each(samples(field.kind), &format!("{others}{}: ", field.name), "")
        };
        record.written_fields().flat_map(with).collect()
    };
    match kind {
        Kind::Flag => vec!["true".into()],
        Kind::Number(least, most) => vec![least.to_string(), most.to_string()],
        Kind::SmallNumber(most) => vec![most.to_string()],
        Kind::AnyNumber => vec![i64::MIN.to_string()],
        Kind::Character => vec!["'x'".into()],
        Kind::Choice(_, choices) => choices.names(),
        Kind::Name(Names { source: NameSource::BuiltIn(known), .. }) => {
            known(&RuleTables::standard().data).iter().map(to_ron).collect()
        }
        Kind::OrNone(&kind) => [samples(kind), vec!["None".into()]].concat(),
        Kind::Zone | Kind::Rows => vec![r#"["x"]"#.into()],
        Kind::List(&item, _) | Kind::Several(&item, _) | Kind::Entries(_, &item, _) => {
            each(samples(item), "[", "]")
        }
        Kind::Record(record) => each(fields(record), "(", ")"),
        Kind::Forms(_, forms) => {
            let form = |form: &Record| match form.fields {
                [] => vec![form.name.to_owned()],
                [FieldSpec { name: "of", .. }] => {
                    vec![format!(r#"{}(of: [Flag(flag: "x")])"#, form.name)]
                }
                _ => each(fields(form), &format!("{}(", form.name), ")"),
            };
            forms.iter().flat_map(form).collect()
        }
        Kind::Table(table) => each(fields(table), "{", "}"),
        Kind::Legend(entry) => each(fields(entry), "{'x': (", ")}"),
        _ => vec![r#""x""#.into()],
    }
}

fn decoded<T: serde::de::DeserializeOwned>(record: &'static Record, text: &str) -> T {
    let source = Source::of_text("test", text.to_owned());
    let read =
        Reader::read(&source, RuleTables::standard(), |it, node| it.decode_record(node, record));
    read.unwrap_or_else(|problems| panic!("{text}\n{problems}")).0
}

#[test]
fn every_field_has_a_type_that_holds_its_kind_and_is_written_as_it_was_read() {
    fn check<T: serde::de::DeserializeOwned + serde::Serialize>(record: &'static Record) -> usize {
        let words = |text: &str| {
            let mut words: Vec<_> = text.split(|it: char| !it.is_alphanumeric()).collect();
            words.retain(|word| !word.is_empty());
            words.sort_unstable();
            words.join(" ")
        };
        let all = samples(Kind::Record(record));
        for text in &all {
            assert_eq!(words(&to_ron(&decoded::<T>(record, text))), words(text));
        }
        all.len()
    }
    assert!(check::<LevelFormat>(LevelFormat::RECORD) > 300);
    assert!(check::<CampaignFormat>(CampaignFormat::RECORD) > 100);
    assert!(check::<PloyFormat>(PloyFormat::RECORD) > 20);
}

#[test]
fn every_field_is_documented_and_no_group_holds_another() {
    for root in [LevelFormat::RECORD, CampaignFormat::RECORD, PloyFormat::RECORD] {
        for (name, kind) in parts(Kind::Record(root)) {
            let Kind::Record(record) = kind else { continue };
            assert!(record.fields.iter().all(|field| field.doc.ends_with('.')), "{name}");
            assert!(record.written_fields().all(|it| !matches!(it.kind, Kind::Group(_))), "{name}");
        }
    }
}

#[test]
fn every_built_in_level_is_the_same_once_it_is_written_again() {
    for (name, _) in level::every_built_in().unwrap() {
        let source = level::built_in_text(name).unwrap();
        let ((level, format), _) = level::read(&source, |reader, node| reader.level(node)).unwrap();
        let text = format.to_text(&[]);
        ron::from_str::<ron::Value>(&text).unwrap();
        let again = format.to_level_with(name, &level.origin.files).unwrap();
        let again = crate::rules::Level { origin: level.origin.clone(), ..again };
        // A zone shows the address of its spaces, which is left out.
        let words = |level| {
            let shown = format!("{level:?}");
            shown.split(' ').filter(|word| !word.starts_with("0x")).collect::<String>()
        };
        assert!(words(&again) == words(&level), "{text}");
    }
}

#[test]
fn text_stays_text_when_it_is_written() {
    let long = r#"1", "2", "#.repeat(10);
    for name in ["St Orrin's", r#"a "b" \ c"#, "\"#", "é 1, ", long.trim()] {
        let zone = ZoneFormat {
            id: "z".into(),
            name: name.into(),
            spaces: ["A1"; 40].into_iter().collect(),
        };
        let level =
            LevelFormat { zones: [zone].into_iter().collect(), ..LevelFormat::new(name, [], []) };
        let text = level.to_text(&[]);
        ron::from_str::<ron::Value>(&text).unwrap();
        let read: LevelFormat = decoded(LevelFormat::RECORD, &text);
        let zone = read.zones.values().next().unwrap();
        assert_eq!([read.name.text(), zone.name.text()], [Some(name); 2], "{text}");
    }
}

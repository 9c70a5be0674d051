//! The manual's tables of fields, which are written from the formats.
//!
//! Each stands between `<!-- fields: NAME -->` and `<!-- end -->`. After changing a format, run the
//! tests with `RAMROD_UPDATE_DOCS=1` to write them again.

use super::*;
use crate::{level::RuleTables, rules::LARGEST_MAP};

const PAGES: [&str; 5] =
    ["levels.md", "scenarios.md", "events.md", "factions.md", "campaign-format.md"];

/// Every record and set of forms within `kind`, by the name that a page asks for it by.
pub(super) fn parts(kind: Kind) -> Vec<(&'static str, Kind)> {
    let within = |record: &Record| record.fields.iter().flat_map(|it| parts(it.kind)).collect();
    match kind {
        Kind::Record(record) | Kind::Group(record) | Kind::Legend(record) => {
            [vec![(record.name, Kind::Record(record))], within(record)].concat()
        }
        // A condition holds only other conditions.
        Kind::Forms(noun @ "condition", _) => vec![(noun, kind)],
        Kind::Forms(noun, forms) => {
            [(noun, kind)].into_iter().chain(forms.iter().flat_map(within)).collect()
        }
        Kind::List(&item, _) | Kind::Several(&item, _) | Kind::Entries(_, &item, _) => parts(item),
        _ => Vec::new(),
    }
}

fn either(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let mut names: Vec<_> = names.into_iter().map(|name| format!("`{name}`")).collect();
    let last = names.pop().unwrap();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}

fn takes(kind: Kind) -> String {
    match kind {
        Kind::Flag => either([true, false]),
        Kind::Number(least, most) if least == most => either([least]),
        Kind::Number(least, most) => format!("{least} to {most}"),
        Kind::SmallNumber(most) => format!("0 to {most}"),
        Kind::AnyNumber => "a number".into(),
        Kind::Id => "a new id".into(),
        Kind::Text(longest) | Kind::Prose(longest) => format!("up to {longest} characters"),
        Kind::Character => "a map character".into(),
        Kind::Choice(_, choices) => either(choices.names()),
        Kind::Name(Names { source: NameSource::BuiltIn(known), .. })
        | Kind::Suggested(Names { source: NameSource::BuiltIn(known), .. }) => {
            either(known(&RuleTables::standard().data).iter().map(|name| format!("\"{name}\"")))
        }
        Kind::Name(Names { noun, .. }) | Kind::Suggested(Names { noun, .. }) => {
            format!("{} {noun}", if noun.starts_with(['a', 'i']) { "an" } else { "a" })
        }
        Kind::OrNone(&kind) => format!("{}; or `None`", takes(kind)),
        Kind::Space => "a [space](scenarios.md#places)".into(),
        Kind::Zone => "a [place](scenarios.md#places), or a list of places".into(),
        Kind::Rows => format!("up to {LARGEST_MAP} rows"),
        Kind::Entries(EntryKind::Side, ..) => "a list of two".into(),
        Kind::List(Kind::Record(_), most) | Kind::Entries(_, _, most) => {
            format!("a list of up to {most}")
        }
        Kind::List(&item, most) => format!("a list of up to {most}, each {}", takes(item)),
        Kind::Several(&item, _) => format!("{}, or a list of them", takes(item)),
        Kind::Record(record) => {
            let names: Vec<_> = record.written_fields().map(|field| field.name).collect();
            format!("`({})`", names.join(", "))
        }
        Kind::Forms("way to settle initiative", forms) => either(forms.iter().map(signature)),
        Kind::Forms(noun, _) => format!("a {noun}"),
        Kind::Table(table) => format!("any of {}", either(table.fields.iter().map(|it| it.name))),
        Kind::Legend(_) => format!("up to {} entries", limits::MOST_ROWS),
        Kind::Group(_) | Kind::AnyText(_) | Kind::Characters | Kind::Unread => String::new(),
    }
}

/// As in `Reach(zone; units, count)`, where the fields after the `;` are optional.
fn signature(form: &Record) -> String {
    let names = |is_required| {
        let fields = form.fields.iter().filter(|field| field.is_required == is_required);
        fields.map(|field| field.name).collect::<Vec<_>>().join(", ")
    };
    match (names(true), names(false)) {
        _ if form.fields.is_empty() => form.name.to_owned(),
        (required, optional) if optional.is_empty() => format!("{}({required})", form.name),
        (required, optional) => format!("{}({required}; {optional})", form.name),
    }
}

fn table(kind: Kind) -> String {
    let field = |field: &FieldSpec| {
        let names: Vec<_> = match field.kind {
            Kind::Group(group) => group.fields.iter().map(|field| field.name).collect(),
            _ => vec![field.name],
        };
        let required = if field.is_required { " (required)" } else { "" };
        format!("| `{}`{required} | {} |{} |\n", names.join("`, `"), takes(field.kind), field.doc)
    };
    match kind {
        Kind::Record(record) => {
            let rows: String = record.fields.iter().map(field).collect();
            format!("| field | value | meaning |\n|---|---|---|\n{rows}")
        }
        Kind::Forms(noun, forms) => {
            let row = |form: &Record| format!("| `{}` |{} |\n", signature(form), form.doc);
            format!("| {noun} | meaning |\n|---|---|\n{}", String::from_iter(forms.iter().map(row)))
        }
        _ => unreachable!("only records and forms have tables"),
    }
}

#[test]
fn the_manual_has_the_fields_of_the_formats() {
    let all = [LevelFormat::RECORD, CampaignFormat::RECORD, FactionFormat::RECORD]
        .map(|it| parts(Kind::Record(it)))
        .concat();
    let mut shown = Vec::new();
    for page in PAGES {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
        let old = std::fs::read_to_string(&path).unwrap();
        let mut pieces = old.split("<!-- fields: ");
        let mut new = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(" -->").unwrap();
            let &(name, kind) = all.iter().find(|part| part.0 == name).expect(name);
            let after = &rest[rest.find("<!-- end -->").expect(name)..];
            new += &format!("<!-- fields: {name} -->\n{}{after}", table(kind));
            shown.push(name);
        }
        match std::env::var_os("RAMROD_UPDATE_DOCS") {
            Some(_) => std::fs::write(path, new).unwrap(),
            None => assert!(old == new, "docs/{page} is stale: set RAMROD_UPDATE_DOCS=1"),
        }
    }
    // The field that holds one of these says all that there is to say.
    let in_place = [
        "`visibility`",
        "a lying weapon",
        "a riderless mount",
        "way to settle initiative",
        "a chapter",
    ];
    for (name, _) in all {
        assert!(shown.contains(&name) || in_place.contains(&name), "no page has {name}");
    }
}

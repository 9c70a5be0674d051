//! The built-in rule data as Fluent arguments, so that the text repeats none of its numbers.

use fluent_bundle::{FluentArgs, FluentValue};

use crate::{
    rules::*,
    text::{Named, capitalised, impact, ploy_gist, say, signed},
};

type Facts = FluentArgs<'static>;

/// Things are named in a level, and this one changes none of the built-in data.
pub(super) fn plain_level() -> Level {
    const TEXT: &str = r#"(version: 1, name: "Plain", map: ["...."], sides: [
        (id: "blue", units: [(id: "ana", at: "A1", facing: E)]),
        (id: "red", units: [(id: "rex", at: "D1", facing: W)]),
    ])"#;
    crate::level::parse("rulebook", TEXT).expect("the plain level is sound")
}

/// The facts of each row, for the messages `each-{table}` and `table-{table}`.
pub(super) fn rows(level: &Level, table: &str) -> Vec<Facts> {
    let data = &level.data;
    let weapons = |melee| data.weapons.iter().filter(move |row| row.is_melee() == melee);
    match table {
        "melee-weapon" => weapons(true).map(|row| weapon(level, row)).collect(),
        "firearm" => weapons(false).map(|row| weapon(level, row)).collect(),
        "mount" => data.mounts.iter().map(|row| mount(level, row)).collect(),
        "working" => data.workings.iter().map(|row| working(level, row)).collect(),
        "technique" => data.techniques.iter().map(|row| technique(level, row)).collect(),
        "terrain" => data.terrain.iter().map(|row| terrain(level, row)).collect(),
        "profile" | "module-profile" => {
            data.profiles.iter().map(|row| profile(level, row)).collect()
        }
        "ploy" => {
            let rules_of = |module| ModuleRule::all().filter(move |rule| rule.module() == module);
            Module::ALL
                .into_iter()
                .flat_map(rules_of)
                .map(|rule| module_rule(level, rule))
                .collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn id_of(row: &Facts) -> &str {
    match row.get("id") {
        Some(FluentValue::String(id)) => id,
        _ => "",
    }
}

fn module_rule(level: &Level, rule: ModuleRule) -> Facts {
    let numbers = level.numbers(rule);
    let mut facts = heading(rule.id(), &rule.name_in(level));
    facts.set("gist", ploy_gist(level, rule));
    facts.set("module", rule.module().name());
    facts.set("advanced", yes_or_no(numbers.is_advanced));
    facts.set("cost", numbers.cost);
    facts.set("strain", if rule.module() == Module::Options { numbers.cost } else { 0 });
    facts.set("modifier", signed(numbers.modifier));
    facts.set("steps", signed(numbers.steps));
    facts.set("partial", signed(numbers.partial));
    facts.set("against", signed(numbers.against));
    facts.set("hinders", signed(numbers.hinders));
    facts.set("range", numbers.range.0);
    facts.set("amount", numbers.amount);
    facts.set("spends", if let ModuleRule::Ploy(kind) = rule { spends(kind) } else { "rule" });
    facts
}

fn spends(kind: PloyKind) -> &'static str {
    match kind.spends() {
        _ if kind.uses_the_move() => "both",
        _ if kind.is_a_style() => "style",
        _ if kind.module() == Module::Options && kind.needs().is_an_answer() => "answer",
        Some(Allowance::Move) => "move",
        Some(Allowance::Action) => "action",
        None if kind.needs() == Needs::Automatic => "rule",
        None => "free",
    }
}

fn heading(id: &str, name: &str) -> Facts {
    let mut facts = Facts::new();
    facts.set("id", id.to_owned());
    facts.set("name", name.to_owned());
    facts.set("title", capitalised(name));
    facts
}

fn yes_or_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

fn weapon(level: &Level, row: &WeaponRules) -> Facts {
    let mut facts = heading(&row.id, &row.name);
    facts.set("effect", row.effect.name_in(level));
    facts.set("harm", row.effect.harm().map(|harm| harm.name_in(level)));
    facts.set("guards", yes_or_no(row.guards));
    facts.set("reach", yes_or_no(row.has_reach()));
    facts.set("head", row.head.to_string());
    if let Some(gun) = row.firearm() {
        let engaged = match gun.engaged {
            WhileEngaged::Handy => "handy",
            WhileEngaged::HamperedIfThreatened => "threatened",
            WhileEngaged::Hampered => "hampered",
        };
        facts.set("engaged", engaged);
        facts.set("normal", gun.normal.0);
        facts.set("extended", gun.extended.0);
        facts.set("reload", gun.reload);
        facts.set("long", yes_or_no(gun.long));
        facts.set("scatter", yes_or_no(gun.scatter));
    }
    facts
}

fn technique(level: &Level, row: &TechniqueRules) -> Facts {
    let mut facts = heading(&row.id, &row.name);
    let knows = |kit: &Kit| kit.techniques.iter().any(|&it| level.data.technique(it).id == row.id);
    let profiles = level.data.profiles.iter().filter(|profile| knows(&profile.kit));
    facts.set("text", row.text.clone());
    facts.set(
        "needs",
        row.needs
            .map(|(skill, least)| format!("{} {}", skill.name_in(level), least.0))
            .unwrap_or_default(),
    );
    facts.set("profiles", listed(profiles.map(|profile| format!("`{}`", profile.id))));
    facts
}

fn mount(level: &Level, row: &MountRules) -> Facts {
    let mut facts = heading(&row.id, &row.name);
    facts.set("points", row.points.0);
    facts.set("war", yes_or_no(row.war));
    facts.set("length", 1 + u8::from(row.is_long));
    facts.set("techniques", listed(row.techniques.iter().map(|it| it.name_in(level))));
    facts
}

fn working(level: &Level, row: &WorkingRules) -> Facts {
    let mut facts = heading(&row.id, &row.name);
    facts.set("skill", row.skill.name_in(level));
    facts.set("range", row.range.0);
    facts.set("area", row.area.0);
    facts.set("effect", row.effect.name_in(level));
    facts.set("span", row.limit.map_or_else(|| "none".to_owned(), |span| span.name_in(level)));
    facts.set("usual", impact(level, row.impact(row.effect)));
    for (name, does) in ["limited", "standard", "great"].into_iter().zip(row.impacts) {
        facts.set(name, impact(level, does));
    }
    facts
}

fn profile(level: &Level, row: &Profile) -> Facts {
    let kit = &row.kit;
    let trained = Skill::ALL.into_iter().filter(|&skill| kit.skills.of(skill).0 > 0);
    let skill = |skill: Skill| format!("{} {}", skill.name_in(level), kit.skills.of(skill).0);
    let other = (kit.techniques.iter().map(|technique| technique.name_in(level)))
        .chain(kit.armour.then(|| Gear::Armour.name_in(level)))
        .chain(kit.mount.map(|mount| mount.name_in(level)))
        .chain(kit.workings.iter().map(|working| working.name_in(level)))
        .chain(kit.items.iter().map(|item| item.replace('_', " ")))
        .chain((kit.size != Size::default()).then(|| kit.size.to_string()))
        .chain(kit.flies.then(|| say!("meter-flyer")));
    let mut facts = heading(&row.id, &row.name);
    facts.set("skills", listed(trained.map(skill)));
    facts.set("weapons", listed(kit.weapons.iter().map(|weapon| weapon.name_in(level))));
    facts.set("activations", kit.activations);
    facts.set("other", listed(other));
    facts.set("options", listed(kit.options.iter().map(|option| format!("`{}`", option.id()))));
    facts.set("value", kit.creed.map(|value| value.to_string()).unwrap_or_default());
    facts
}

fn listed(words: impl Iterator<Item = String>) -> String {
    words.collect::<Vec<_>>().join(", ")
}

fn terrain(level: &Level, row: &Terrain) -> Facts {
    let kind = match (row.feature, row.nature) {
        (Some(Feature::Door), Nature::Wall) => "door",
        (Some(Feature::Door), _) => "doorway",
        (Some(Feature::Keg), _) => "keg",
        (Some(Feature::Ladder), _) => "ladder",
        (Some(Feature::Rail), _) => "rail",
        (Some(Feature::Portcullis), _) => "portcullis",
        (None, Nature::Open) => "open",
        (None, Nature::Rough) => "rough",
        (None, Nature::Wall) => "wall",
        (None, Nature::Barricade) => "barricade",
        (None, Nature::DeepWater) => "water",
        (None, Nature::Fire) => "fire",
        (None, Nature::Drop) => "drop",
    };
    // Terrain has no id, but each built-in row has a look of its own.
    let mut facts = heading(&row.look, &row.name);
    facts.set("kind", kind);
    facts.set("symbol", row.symbol.to_string());
    facts.set("cost", row.cost.map(|cost| cost.0));
    facts.set("harm", row.harm.map(|harm| harm.name_in(level)));
    facts.set("burns", yes_or_no(row.burns));
    facts
}

//! The values that a field can be given, each as RON.

use std::fmt::Display;

use super::{EntryKind, LevelDocument};
use crate::{
    level::{LOOT_LOOKS, PROPS, SETTINGS, SURFACES, in_quotes},
    rules::*,
};

pub(super) type Menu = fn(&LevelDocument) -> Vec<String>;

fn words(all: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    all.into_iter().map(|word| word.to_string()).collect()
}

fn strings<'a>(all: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    all.into_iter().map(in_quotes).collect()
}

fn ids(text: &LevelDocument, sort: EntryKind, list: Option<&str>) -> Vec<String> {
    let entries = text.entries().into_iter().filter(|entry| entry.sort == sort);
    let listed = entries.filter(|entry| list.is_none_or(|list| entry.node_path.name() == list));
    strings(listed.filter_map(|entry| text.name_at(&entry.node_path.field("id"))))
}

/// Each is a function of the document, though most do not read it.
macro_rules! menus {
    ($($name:ident($text:pat) = $choices:expr;)*) => {
        $(pub(super) fn $name($text: &LevelDocument) -> Vec<String> { $choices })*
    };
}

menus! {
    truths(_) = words([true, false]);
    directions(_) = words(Direction::ALL);
    capabilities(_) = words(0..=Capability::MASTER.0);
    conditions(_) = words(Condition::ALL);
    skills(_) = words(Skill::ALL);
    techniques(_) = words(Technique::ALL);
    modules(_) = words(Module::ALL);
    creeds(_) = words(Creed::ALL);
    sizes(_) = words(Size::ALL);
    ploys(_) = strings(PloyKind::orders().map(PloyKind::id));
    bands(_) = words(Band::ALL);
    harms(_) = words(Harm::ALL);
    deeds(_) = words(DeedKind::UNROLLED.into_iter().chain(DeedKind::ROLLED));
    effects(_) = words([Effect::Limited, Effect::Standard, Effect::Great]);
    risks(_) = words([Risk::Low, Risk::Serious, Risk::Deadly]);
    spans(_) = words([UseLimit::Combat, UseLimit::Scene, UseLimit::Session]);
    weathers(_) = words([Weather::Clear, Weather::Fog, Weather::Night]);
    needs(_) = ["Any", "All"].map(String::from).into();
    settings(_) = strings(SETTINGS);
    props(_) = strings(PROPS.map(|(kind, _)| kind));
    surfaces(_) = strings(SURFACES.map(|(kind, _)| kind));
    loot_looks(_) = strings(LOOT_LOOKS);

    weapons(text) = strings(text.level().data.carried_kinds().map(|(id, _)| id));
    mounts(text) = strings(text.level().data.mount_kinds().map(|(id, _)| id));
    mounts_or_none(text) = [mounts(text), vec!["None".to_owned()]].concat();
    workings(text) = strings(text.level().data.working_kinds().map(|(id, _)| id));
    advanced_options(text) = strings(text.level().data.advanced_options().map(PloyKind::id));
    profiles(text) = strings(text.level().data.profiles.iter().map(|profile| &*profile.id));
    terrains(text) = text.level().data.terrain.iter().flat_map(|it| ron::to_string(&it.symbol)).collect();

    sides(text) = ids(text, EntryKind::Side, None);
    units(text) = ids(text, EntryKind::Unit, None);
    reinforcements(text) = ids(text, EntryKind::Unit, Some("reinforcements"));
    loot(text) = ids(text, EntryKind::Loot, None);
    clocks(text) = ids(text, EntryKind::Clock, None);
    triggers(text) = ids(text, EntryKind::Trigger, None);
    doers(text) = [sides(text), units(text)].concat();
    winners(text) = [sides(text), strings(["draw"])].concat();
}

pub(super) fn guns(text: &LevelDocument) -> Vec<String> {
    let weapons = text.level().data.weapons.iter();
    strings(weapons.filter(|weapon| weapon.firearm().is_some()).map(|gun| &*gun.id))
}

pub(super) fn initiatives(text: &LevelDocument) -> Vec<String> {
    let both = |side: String| ["Advantage", "First"].map(|way| format!("{way}({side})"));
    ["Roll".to_owned()].into_iter().chain(sides(text).into_iter().flat_map(both)).collect()
}

/// Those that a profile has, a clock asks for, or a module reads.
pub(super) fn carried_items(text: &LevelDocument) -> Vec<String> {
    let issued = text.level().data.profiles.iter().flat_map(|profile| &profile.kit.items);
    let clocks = text.entries().into_iter().filter(|entry| entry.sort == EntryKind::Clock);
    let asked = clocks.filter_map(|clock| text.name_at(&clock.node_path.field("item")));
    strings(
        issued
            .map(String::as_str)
            .chain(asked)
            .chain([SHIELD, REFRESHMENTS, LANYARD])
            .collect::<std::collections::BTreeSet<_>>(),
    )
}

//! The things that a field can name, and the kinds that several records share.

use super::prelude::*;
use crate::level::campaign::Gear;

/// What a field may name.
#[derive(Clone, Copy)]
pub(crate) struct Names {
    /// What messages call one.
    pub noun: &'static str,
    pub source: NameSource,
}

#[derive(Clone, Copy)]
pub(crate) enum NameSource {
    /// A set that no level can add to.
    BuiltIn(fn(&RuleData) -> Vec<&str>),
    /// Rule data, which a level can add to.
    Rules(fn(&RuleData) -> Vec<&str>),
    /// The ids of the level's entries of these sorts.
    Entries(&'static [EntryKind]),
    Reinforcements,
    /// The sides, and `"draw"`.
    Winners,
    /// What a unit can carry.
    Items,
    /// The RON files in the same folder.
    Files,
    /// Something that the editor has no menu for.
    Unlisted,
}

const fn name(noun: &'static str, source: NameSource) -> Kind {
    Kind::Name(Names { noun, source })
}

pub(super) const fn unlisted(noun: &'static str) -> Kind {
    name(noun, Unlisted)
}

fn ids<'a, T>(kinds: impl IntoIterator<Item = (&'a str, T)>) -> Vec<&'a str> {
    kinds.into_iter().map(|(id, _)| id).collect()
}

use NameSource::*;

pub(super) const SIDE: Kind = name("side", Entries(&[EntryKind::Side]));
pub(super) const UNIT: Kind = name("unit", Entries(&[EntryKind::Unit]));
pub(super) const SIDE_OR_UNIT: Kind =
    name("side or unit", Entries(&[EntryKind::Side, EntryKind::Unit]));
pub(super) const LOOT: Kind = name("loot", Entries(&[EntryKind::Loot]));
pub(super) const CLOCK: Kind = name("clock", Entries(&[EntryKind::Clock]));
pub(super) const TRIGGER: Kind = name("trigger", Entries(&[EntryKind::Trigger]));
pub(super) const FLAG: Kind = name("flag", Entries(&[EntryKind::Flag]));
pub(super) const COUNTER: Kind = name("counter", Entries(&[EntryKind::Counter]));
pub(super) const FACTION: Kind = name("faction", Files);
pub(super) const REINFORCEMENT: Kind = name("unit", Reinforcements);
pub(super) const WINNER: Kind = name("side", Winners);

pub(super) const WEAPON: Kind = name("weapon", Rules(|data| ids(data.carried_kinds())));
pub(super) const GUN: Kind = name("weapon", Rules(guns));
pub(super) const MOUNT: Kind = name("mount", Rules(|data| ids(data.mount_kinds())));
pub(super) const WORKING: Kind = name("Working", Rules(|data| ids(data.working_kinds())));
pub(super) const GEAR: Kind = name("piece of gear", Rules(|data| ids(Gear::all(data))));
pub(super) const TECHNIQUE: Kind = name("Technique", Rules(|data| ids(data.technique_kinds())));
pub(super) const PROFILE: Kind =
    name("profile", Rules(|data| data.profiles.iter().map(|profile| &*profile.id).collect()));
pub(super) const ADVANCED_OPTION: Kind =
    name("advanced option", Rules(|data| data.advanced_options().map(PloyKind::id).collect()));
pub(super) const PLOY: Kind =
    name("ploy", Rules(|_| PloyKind::orders().map(PloyKind::id).collect()));

pub(super) const PROP: Kind = name("prop", BuiltIn(|_| ids(PROPS)));
pub(super) const SURFACE: Kind = name("surface", BuiltIn(|_| ids(SURFACES)));
pub(super) const LOOT_LOOK: Kind = name("look", BuiltIn(|_| LOOT_LOOKS.into()));
pub(super) const WEAPON_LOOK: Kind = name("look", BuiltIn(|data| ids(data.weapon_kinds())));
pub(super) const MOUNT_LOOK: Kind = name("look", BuiltIn(mount_looks));
pub(super) const TERRAIN_LOOK: Kind = name("look", BuiltIn(terrain_looks));
pub(super) const DRESS: Kind = name("dress", BuiltIn(dresses));

pub(super) const ITEM: Kind = Kind::Suggested(Names { noun: "item", source: Items });
pub(super) const SETTING: Kind =
    Kind::Suggested(Names { noun: "setting", source: BuiltIn(|_| SETTINGS.into()) });

pub(super) const NAME: Kind = Kind::Text(LONGEST_NAME);
pub(super) const PARAGRAPH: Kind = Kind::Prose(LONGEST_TEXT);
pub(super) const DIRECTION: Kind = choice_of("direction", &Direction::ALL);
pub(super) const EFFECT: Kind = choice(&[Effect::Limited, Effect::Standard, Effect::Great]);
pub(super) const HARM: Kind = choice(&Harm::ALL);
pub(super) const SKILL: Kind = choice(&Skill::ALL);
pub(super) const PERIOD: Kind = choice(&[UseLimit::Combat, UseLimit::Scene, UseLimit::Session]);

fn guns(data: &RuleData) -> Vec<&str> {
    data.weapons.iter().filter(|weapon| weapon.firearm().is_some()).map(|gun| &*gun.id).collect()
}

fn mount_looks(data: &RuleData) -> Vec<&str> {
    data.mounts.iter().filter(|mount| mount.id == mount.look).map(|mount| &*mount.id).collect()
}

fn terrain_looks(data: &RuleData) -> Vec<&str> {
    // The art can paint these, though no built-in terrain has them.
    let spare = ["hay", "rubble", "gas", "spikes", "machinery", "portcullis"];
    let spare = spare.into_iter().filter(|_| !data.terrain.is_empty());
    data.terrain.iter().map(|terrain| &*terrain.look).chain(spare).collect()
}

fn dresses(data: &RuleData) -> Vec<&str> {
    let dresses = data.profiles.iter().map(|profile| &*profile.kit.dress);
    std::collections::BTreeSet::from_iter(dresses).into_iter().collect()
}

/// The first is the default.
pub(crate) const LOOT_LOOKS: [&str; 4] = ["chest", "sack", "papers", "colours"];

/// The first is the default.
pub(crate) const SETTINGS: [&str; 5] = ["farmland", "quay", "town", "deck", "fort"];

/// Where a prop can stand without misleading a player.
#[derive(Clone, Copy)]
pub(crate) enum PropSite {
    Water,
    /// It looks like Cover, so the space should give some.
    Obstacle,
    Anywhere,
}

pub(crate) const PROPS: [(&str, PropSite); 21] = [
    ("cutter", PropSite::Water),
    ("rowing_boat", PropSite::Water),
    ("buoy", PropSite::Water),
    ("mill_wheel", PropSite::Water),
    ("barrels", PropSite::Obstacle),
    ("cannon", PropSite::Obstacle),
    ("capstan", PropSite::Obstacle),
    ("cart", PropSite::Obstacle),
    ("mast", PropSite::Obstacle),
    ("tent", PropSite::Obstacle),
    ("well", PropSite::Obstacle),
    ("anchor", PropSite::Anywhere),
    ("flag", PropSite::Anywhere),
    ("blue_flag", PropSite::Anywhere),
    ("red_flag", PropSite::Anywhere),
    ("hatch", PropSite::Anywhere),
    ("lantern", PropSite::Anywhere),
    ("nets", PropSite::Anywhere),
    ("rope", PropSite::Anywhere),
    ("shot_pile", PropSite::Anywhere),
    ("signpost", PropSite::Anywhere),
];

pub(crate) const SURFACES: [(&str, Surface); 6] = [
    ("grass", Surface::Grass),
    ("sand", Surface::Sand),
    ("earth", Surface::Earth),
    ("cobbles", Surface::Cobbles),
    ("flagstones", Surface::Flagstones),
    ("deck", Surface::Deck),
];

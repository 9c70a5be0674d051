//! What belongs where in a level: enough to offer a form for it. The reader alone judges it.

use super::{EntryKind, menus::*};
use crate::{
    level::{Node, Value},
    notation,
};

pub(super) enum FieldKind {
    Text,
    Prose,
    Number,
    /// Edited as RON.
    Raw,
    /// The map's, or the heights'.
    Rows,
    One(Menu),
    Many(Menu),
    Space,
    Zone,
    /// Spaces in order.
    Route,
    /// Fields in parentheses.
    Record(&'static [FieldSpec]),
    /// Fields in braces.
    Table(&'static [FieldSpec]),
    /// One of several things that are written `Name(…)`.
    Form(&'static [(&'static str, &'static [FieldSpec])]),
    List(&'static FieldKind),
    /// A list whose items each have a form to themselves.
    Entries(EntryKind, &'static FieldKind),
}
use FieldKind::*;

pub(super) struct FieldSpec {
    pub name: &'static str,
    pub kind: FieldKind,
    pub is_needed: bool,
}

const fn need(name: &'static str, kind: FieldKind) -> FieldSpec {
    FieldSpec { name, kind, is_needed: true }
}

const fn may(name: &'static str, kind: FieldKind) -> FieldSpec {
    FieldSpec { name, kind, is_needed: false }
}

/// The name of what is written `Name` or `Name(…)`.
pub(super) fn form_name(node: &Node) -> Option<&str> {
    match &node.value {
        Value::Record(name, _) => Some(name),
        Value::Tuple(name, _) | Value::Word(name) => Some(name),
        _ => None,
    }
}

impl FieldKind {
    /// The fields that `node` may have, in their usual order.
    pub fn slots(&self, node: Option<&Node>) -> &'static [FieldSpec] {
        match *self {
            Record(slots) | Table(slots) => slots,
            Form(forms) => {
                let named = |name| notation::find(name, forms.iter().copied());
                node.and_then(form_name).and_then(named).unwrap_or_default()
            }
            _ => &[],
        }
    }

    pub fn item(&self) -> Option<&'static FieldKind> {
        match *self {
            List(item) | Entries(_, item) => Some(item),
            Rows | Many(_) | Space | Zone | Route => Some(&Raw),
            _ => None,
        }
    }

    pub fn is_a_place(&self) -> bool {
        matches!(self, Space | Zone | Route)
    }
}

const ID: FieldSpec = need("id", Text);
const NAME: FieldSpec = may("name", Text);
const AT: FieldSpec = need("at", Space);
const WORDING: FieldSpec = may("text", Prose);

pub(super) static LEVEL: FieldKind = Record(&[
    need("version", Raw),
    need("name", Text),
    may("description", Prose),
    may("briefing", Prose),
    may("setting", One(settings)),
    may("weather", One(weathers)),
    need("map", Rows),
    may("heights", Rows),
    may("legend", Raw),
    may("zones", Entries(EntryKind::Zone, &Record(&[ID, NAME, need("spaces", Zone)]))),
    may("initiative", One(initiatives)),
    may("rounds", Number),
    may("time_winner", One(sides)),
    may("visibility", Record(&[need("clear", Number), need("limit", Number)])),
    may("wind", One(truths)),
    may("smoke", Zone),
    may("weapons", Entries(EntryKind::Weapon, &Record(&[AT, need("kind", One(weapons))]))),
    may("mounts", Entries(EntryKind::Mount, &Record(&[AT, need("kind", One(mounts))]))),
    may("loot", Entries(EntryKind::Loot, &Record(&[ID, NAME, AT, may("look", One(loot_looks))]))),
    may("clocks", Entries(EntryKind::Clock, &CLOCK)),
    may("triggers", Entries(EntryKind::Trigger, &TRIGGER)),
    may(
        "surfaces",
        Entries(EntryKind::Surface, &Record(&[need("at", Zone), need("kind", One(surfaces))])),
    ),
    may("props", Entries(EntryKind::Prop, &PROP)),
    may("opens", One(spans)),
    may("modules", Many(modules)),
    may("rules", Raw),
    need("sides", Entries(EntryKind::Side, &SIDE)),
    may("neutrals", Entries(EntryKind::Unit, &UNIT)),
]);

static PROP: FieldKind = Record(&[AT, need("kind", One(props)), may("facing", One(directions))]);

static SIDE: FieldKind = Record(&[
    ID,
    NAME,
    may("briefing", Prose),
    may("surprised", One(truths)),
    may("morale", Number),
    may("exits", Zone),
    may("needs", One(needs)),
    may("objectives", Entries(EntryKind::Objective, &OBJECTIVE)),
    need("units", Entries(EntryKind::Unit, &UNIT)),
    may("reinforcements", Entries(EntryKind::Unit, &UNIT)),
]);

static UNIT: FieldKind = Record(&[
    ID,
    NAME,
    AT,
    need("facing", One(directions)),
    may("profile", One(profiles)),
    may("weapons", Many(weapons)),
    may("fired", Many(guns)),
    may("armour", One(truths)),
    may("mount", One(mounts_or_none)),
    may("condition", One(conditions)),
    may("activations", Number),
    may("role", ROLE),
    may("techniques", Many(techniques)),
    may("items", Many(carried_items)),
    may("workings", Many(workings)),
    may("used", Many(workings)),
    may("skills", SKILLS),
    may("threshold", Number),
    may("strain", Number),
    may("master", One(units)),
    may("value", One(creeds)),
    may("options", Many(advanced_options)),
    may("size", One(sizes)),
    may("flyer", One(truths)),
]);

const SKILLS: FieldKind = Table(&[
    may("CloseCombat", One(capabilities)),
    may("Firearms", One(capabilities)),
    may("Athletics", One(capabilities)),
    may("Mobility", One(capabilities)),
    may("Medicine", One(capabilities)),
    may("Mechanics", One(capabilities)),
    may("Workings", One(capabilities)),
    may("Willpower", One(capabilities)),
    may("Command", One(capabilities)),
    may("Insight", One(capabilities)),
]);

const ZONE: FieldSpec = need("zone", Zone);
const AREA: FieldSpec = need("area", Zone);
const WHOM: FieldSpec = need("unit", One(units));
const WHICH_CLOCK: FieldSpec = need("clock", One(clocks));
const COUNT: FieldSpec = may("count", Number);
const ROUNDS: FieldSpec = need("rounds", Number);
const BY: FieldSpec = may("by", One(doers));
const REPEAT: FieldSpec = may("repeat", One(truths));

const ROLE: FieldKind = Form(&[
    ("Hold", &[ZONE]),
    ("Guard", &[WHOM]),
    ("Patrol", &[need("route", Route)]),
    ("Objective", &[]),
    ("Flee", &[]),
]);

static OBJECTIVE: FieldKind = Form(&[
    ("Rout", &[WORDING]),
    ("Reach", &[ZONE, may("units", Many(units)), COUNT, WORDING]),
    ("Leave", &[ZONE, may("units", Many(units)), COUNT, WORDING]),
    ("Deliver", &[ZONE, may("loot", Many(loot)), COUNT, WORDING]),
    ("Hold", &[ZONE, ROUNDS, WORDING]),
    ("Fill", &[WHICH_CLOCK, WORDING]),
    ("Last", &[ROUNDS, WORDING]),
    ("Protect", &[WHOM, WORDING]),
    ("Break", &[WHOM, WORDING]),
    ("Subdue", &[WHOM, WORDING]),
]);

static CLOCK: FieldKind = Record(&[
    ID,
    NAME,
    need("segments", Number),
    may("marked", Number),
    may("running", One(truths)),
    may("at", Space),
    may("skill", One(skills)),
    may("side", One(sides)),
    may("effect", One(effects)),
    may("risk", One(risks)),
    may("trained", One(truths)),
    may("item", Text),
    may("lever", One(truths)),
]);

static TRIGGER: FieldKind = Record(&[
    may("id", Text),
    need("when", CAUSE),
    may("after", One(triggers)),
    may("until", Many(triggers)),
    need("then", List(&RESULT)),
]);

const CAUSE: FieldKind = Form(&[
    ("Round", &[need("first", Number), may("every", Number)]),
    ("Filled", &[WHICH_CLOCK]),
    ("Entered", &[ZONE, BY, REPEAT]),
    ("Falls", &[WHOM]),
    ("Did", &[need("deed", One(deeds)), BY, may("band", One(bands)), REPEAT]),
    ("Used", &[need("ploy", One(ploys)), BY, REPEAT]),
]);

static RESULT: FieldKind = Form(&[
    ("Story", &[need("text", Prose), may("by", One(units))]),
    ("Victory", &[need("side", One(winners)), WORDING]),
    ("Reinforce", &[need("units", Many(reinforcements))]),
    ("Terrain", &[AREA, need("to", One(terrains))]),
    (
        "Spread",
        &[
            need("terrain", One(terrains)),
            may("into", Text),
            may("towards", Many(directions)),
            may("leaves", One(terrains)),
        ],
    ),
    ("Harm", &[AREA, need("harm", One(harms))]),
    ("Smoke", &[AREA]),
    ("Start", &[WHICH_CLOCK]),
]);

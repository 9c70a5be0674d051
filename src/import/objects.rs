//! What each object on the map is meant to be.

use tiled::{Object, Properties};

use super::{
    clues::{Clues, Sleuth, text},
    fault::Fault,
    layers::{Stratum, scale},
    report::Topic,
    shape::Shape,
    tiles::Tilesets,
    trial::standard,
    words::{self, Meaning, mentions},
};
use crate::{
    level::PROPS,
    notation::{find, quoted, same_name},
    rules::Direction,
};

/// Words for a unit, which also suggest its side.
pub(super) const FRIEND: &str = "player hero ally friend friendly start starting";
pub(super) const FOE: &str = "enemy foe monster mob boss hostile guard bandit";
pub(super) const BYSTANDER: &str = "neutral npc villager";
const ANYONE: &str = "unit combatant soldier troop character actor spawn spawner spawnpoint";
/// Classes for another game's workings. A trigger that is named `open the gate` is not a gate.
const INTANGIBLE: &str = "trigger event script warp teleport portal camera sound";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    Unit,
    Zone,
    Smoke,
    Prop,
    Weapon,
    Mount,
    Terrain,
}

impl Sort {
    /// The kinds that a level has of this sort.
    pub fn kinds(self) -> Vec<&'static str> {
        let data = standard();
        match self {
            Self::Unit => data.profiles.iter().map(|profile| profile.id.as_str()).collect(),
            Self::Prop => PROPS.iter().map(|prop| prop.0).collect(),
            Self::Weapon => data.carried_kinds().map(|(id, _)| id).collect(),
            Self::Mount => data.mount_kinds().map(|(id, _)| id).collect(),
            Self::Zone | Self::Smoke | Self::Terrain => Vec::new(),
        }
    }

    pub fn kind_named(self, name: &str) -> Option<&'static str> {
        find(name, self.kinds().into_iter().map(|kind| (kind, kind)))
    }

    fn named(name: &str) -> Option<Self> {
        let by_kind = [Self::Unit, Self::Prop, Self::Weapon, Self::Mount];
        let by_word = [
            (Self::Zone, "zone area region exit objective goal"),
            (Self::Smoke, "smoke"),
            (Self::Prop, "prop"),
            (Self::Weapon, "weapon"),
            (Self::Mount, "mount"),
        ];
        let is_terrain = || Meaning::of_name(name).is_some() || words::is_solid(name);
        let is_unit = || {
            let is_side = |word: &String| mentions(word, "red blue side team");
            [FRIEND, FOE, BYSTANDER, ANYONE].iter().any(|list| mentions(name, list))
                || words::words(name).iter().all(is_side)
        };
        if words::words(name).is_empty() {
            return None;
        }
        (by_kind.into_iter().find(|sort| sort.kind_named(name).is_some()))
            .or_else(|| is_terrain().then_some(Self::Terrain))
            .or_else(|| by_word.iter().find(|(_, list)| mentions(name, list)).map(|row| row.0))
            .or_else(|| is_unit().then_some(Self::Unit))
    }
}

/// An object, with what it has from its tile and its layer.
pub(super) struct Thing<'m> {
    pub sort: Option<Sort>,
    pub shape: Shape,
    pub class: String,
    pub clues: Clues,
    pub stratum: &'m Stratum<'m>,
    pub object: Object<'m>,
    tile: Option<tiled::Tile<'m>>,
}

/// The objects of one layer.
pub(super) fn things<'m>(
    stratum: &'m Stratum<'m>,
    tilesets: &mut Tilesets,
    sleuth: &mut Sleuth,
) -> Result<Vec<Thing<'m>>, Fault> {
    let of_layer = stratum.names().find_map(Sort::named);
    let mut things = Vec::new();
    for object in stratum.layer().as_object_layer().iter().flat_map(|layer| layer.objects()) {
        let thing = Thing::new(object, stratum, of_layer, tilesets, sleuth)?;
        match object.visible || stratum.is_collision() || sleuth.options.reads_hidden {
            true => things.push(thing),
            false => sleuth.report.note(Topic::Hidden, thing.label()),
        }
    }
    Ok(things)
}

impl<'m> Thing<'m> {
    fn new(
        object: Object<'m>,
        stratum: &'m Stratum<'m>,
        of_layer: Option<Sort>,
        tilesets: &mut Tilesets,
        sleuth: &mut Sleuth,
    ) -> Result<Self, Fault> {
        let shown = object.get_tile();
        let (set, tile) = (shown.map(|t| t.get_tileset()), shown.and_then(|t| t.get_tile()));
        let of_tile = shown.map(|shown| tilesets.tile(shown.get_tileset(), shown.id(), sleuth));
        let of_tile = of_tile.transpose()?.unwrap_or_default();
        let class = match &tile {
            Some(tile) if object.user_type.is_empty() => tile.user_type.clone(),
            _ => object.user_type.clone(),
        };
        let names = sleuth.name("from the class", &object.user_type);
        let names = names.or(&sleuth.name("from the object", &object.name));
        let own = sleuth.properties(&object.properties, &names).or(&of_tile.own);
        let shape = Shape::of(&object, set, stratum.offset, scale(object.map()));
        let clues = own.or(&stratum.clues);
        let mut thing = Self { sort: None, shape, class, clues, stratum, object, tile };
        thing.sort = thing.sorted(of_layer);
        Ok(thing)
    }

    fn sorted(&self, of_layer: Option<Sort>) -> Option<Sort> {
        let is_stated = self.clues.chosen.is_some() || self.own("terrain").is_some();
        let is_terrain = self.clues.verdict().is_some() || self.clues.height.is_some();
        let is_enlisted = self.side().is_some() || self.property("profile").is_some();
        let (of_class, of_name) = (Sort::named(&self.class), Sort::named(&self.object.name));
        if is_stated {
            return Some(Sort::Terrain);
        } else if of_class.is_none() && mentions(&self.class, INTANGIBLE) {
            return None;
        }
        (self.own("profile").map(|_| Sort::Unit).or(of_class))
            .or(of_layer.filter(|&sort| sort != Sort::Terrain))
            .or(is_enlisted.then_some(Sort::Unit))
            .or(of_name)
            .or(is_terrain.then_some(Sort::Terrain))
    }

    /// A property of the object itself, or of its template.
    pub fn own(&self, key: &str) -> Option<&str> {
        text(&self.object.properties, key)
    }

    /// A property of the object, or else of its tile, its layer or a group.
    pub fn property(&self, key: &str) -> Option<&str> {
        let of_tile = self.tile.as_ref().map(|tile| &tile.properties);
        let of_layers = self.stratum.lineage.iter().map(|layer| &layer.properties);
        let inherited = of_tile.into_iter().chain(of_layers);
        self.own(key).or_else(|| inherited.into_iter().find_map(|all: &Properties| text(all, key)))
    }

    pub fn side(&self) -> Option<&str> {
        ["side", "team", "faction"].into_iter().find_map(|key| self.property(key))
    }

    /// Its class and name, and then those of its layer and groups.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.class.as_str(), self.object.name.as_str()].into_iter().chain(self.stratum.names())
    }

    /// The name that players should see, unless it only says what sort of thing this is.
    pub fn name(&self) -> Option<&str> {
        let name = self.own("name").unwrap_or(&self.object.name);
        (!name.is_empty() && !same_name(name, &self.class)).then_some(name)
    }

    /// From a property, or else from how far it is turned from facing `unturned`.
    pub fn facing(&self, unturned: Direction) -> Option<Direction> {
        let rotation = self.object.rotation;
        let given = self.given_facing().and_then(words::direction);
        given.or((rotation != 0.0).then(|| words::turned(unturned, rotation)))
    }

    pub fn given_facing(&self) -> Option<&str> {
        ["facing", "direction"].into_iter().find_map(|key| self.property(key))
    }

    /// What the report calls it. Nameless objects of one layer are called alike, and so are counted.
    pub fn label(&self) -> String {
        match (self.object.name.as_str(), self.class.as_str()) {
            ("", "") => format!("an object in `{}`", quoted(&self.stratum.layer().name)),
            ("", class) => format!("an object of the class `{}`", quoted(class)),
            (name, _) => format!("`{}`", quoted(name)),
        }
    }
}

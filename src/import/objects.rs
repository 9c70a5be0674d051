//! What each object on the map is meant to be.

use tiled::{Object, ObjectShape, Properties};

use super::{
    clues::{Clues, TerrainGuesser, text},
    error::ImportError,
    layers::{FlatLayer, scale},
    picture::TilePlacement,
    report::Topic,
    shape::GridShape,
    tiles::{Tilesets, image_name},
    tmx::DEFAULT,
    validation::standard,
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
pub(super) enum ObjectKind {
    Unit,
    Zone,
    Smoke,
    Prop,
    Weapon,
    Mount,
    Terrain,
}

impl ObjectKind {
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
pub(super) struct MapObject<'m> {
    pub sort: Option<ObjectKind>,
    pub shape: GridShape,
    pub class: String,
    pub clues: Clues,
    pub layer: &'m FlatLayer<'m>,
    pub object: Object<'m>,
    /// The tile that it shows.
    pub picture: Option<TilePlacement<'m>>,
    /// Its own, its template's, and the defaults of its class.
    properties: Properties,
    /// It has a name or a class, and yet only its layer or its being solid would make it terrain.
    is_doubtful: bool,
}

/// The objects of one layer.
pub(super) fn things<'m>(
    layer: &'m FlatLayer<'m>,
    tilesets: &mut Tilesets,
    guesser: &mut TerrainGuesser,
) -> Result<Vec<MapObject<'m>>, ImportError> {
    let of_layer = layer.names().find_map(ObjectKind::named);
    let mut things = Vec::new();
    for object in layer.layer().as_object_layer().iter().flat_map(|layer| layer.objects()) {
        let thing = MapObject::new(object, layer, of_layer, tilesets, guesser)?;
        if matches!(object.shape, ObjectShape::Text { .. }) {
            guesser.report.note(Topic::Unseen, format!("{}, which is text", thing.label()));
        } else if object.visible || layer.is_collision() || guesser.options.reads_hidden {
            thing.note_doubt(guesser);
            things.push(thing);
        } else {
            guesser.report.note(Topic::Hidden, thing.label());
        }
    }
    Ok(things)
}

impl<'m> MapObject<'m> {
    fn new(
        object: Object<'m>,
        layer: &'m FlatLayer<'m>,
        of_layer: Option<ObjectKind>,
        tilesets: &mut Tilesets,
        guesser: &mut TerrainGuesser,
    ) -> Result<Self, ImportError> {
        let picture = TilePlacement::of_object(&object, layer.offset);
        let of_tile = match object.get_tile().zip(picture.as_ref()) {
            Some((shown, picture)) => {
                tilesets.tile(shown.get_tileset(), shown.id(), guesser)?.drawn_as(picture).own
            }
            None => Clues::default(),
        };
        let (mut class, mut properties) = (object.user_type.clone(), object.properties.clone());
        let tile = picture.as_ref().and_then(|picture| picture.tile.as_ref());
        if let Some(tile) = tile {
            class = if class.is_empty() { tile.user_type.clone() } else { class };
            // As in Tiled, what its tile has overrules the defaults of its class.
            let is_on_tile = |key: &str| tile.properties.contains_key(key);
            properties.retain(|key, _| !key.strip_prefix(DEFAULT).is_some_and(is_on_tile));
        }
        let names = guesser.name("from the class", &object.user_type);
        let names = names.or(&guesser.name("from the object", &object.name));
        let own = guesser.properties(&properties, &names).or(&of_tile);
        let shape = match &picture {
            Some(picture) => picture.outline(),
            None => GridShape::of(&object, layer.offset, scale(object.map())),
        };
        let clues = own.clone().or(&layer.clues);
        let is_named = [&class, &object.name].iter().any(|it| it.contains(char::is_alphabetic));
        let is_told = clues.verdict() == own.said.as_ref() || words::is_solid(&class);
        let has_image = tile.is_some_and(|tile| image_name(tile).is_some());
        let is_doubtful =
            (is_named || has_image) && !is_told && names.solid.is_none() && clues.chosen.is_none();
        // Maps keep creatures and pickups with the walls, since one can bump into them all.
        let is_wall = |meaning| matches!(meaning, Meaning::Solid | Meaning::Terrain('#', _));
        let is_stray = is_named
            && own.verdict().is_none()
            && own.height.is_none()
            && clues.verdict().is_some_and(|clue| is_wall(clue.meaning));
        let mut thing = Self {
            sort: None,
            shape,
            class,
            clues,
            layer,
            object,
            picture,
            properties,
            is_doubtful,
        };
        thing.sort = thing.sorted(of_layer, is_stray);
        Ok(thing)
    }

    /// One that `is_stray` has a name that says nothing, on a layer of walls.
    fn sorted(&self, of_layer: Option<ObjectKind>, is_stray: bool) -> Option<ObjectKind> {
        let is_stated = self.clues.chosen.is_some() || self.own("terrain").is_some();
        let is_terrain = self.clues.verdict().is_some() || self.clues.height.is_some();
        let is_enlisted = self.side().is_some() || self.property("profile").is_some();
        let (of_class, of_name) =
            (ObjectKind::named(&self.class), ObjectKind::named(&self.object.name));
        if is_stated {
            return Some(ObjectKind::Terrain);
        } else if of_class.is_none() && mentions(&self.class, INTANGIBLE) {
            return None;
        }
        (self.own("profile").map(|_| ObjectKind::Unit).or(of_class))
            .or(of_layer.filter(|&sort| sort != ObjectKind::Terrain))
            .or(is_enlisted.then_some(ObjectKind::Unit))
            .or(of_name)
            .or((is_terrain && !is_stray).then_some(ObjectKind::Terrain))
    }

    fn note_doubt(&self, guesser: &mut TerrainGuesser) {
        let is_doubtful = self.is_doubtful && self.sort == Some(ObjectKind::Terrain);
        if let Some(clue) =
            self.clues.verdict().filter(|it| is_doubtful && it.meaning.is_obstacle())
        {
            guesser.report.note(Topic::Obstacles, format!("{}, {}", self.label(), clue.reason));
        }
    }

    fn tile(&self) -> Option<&tiled::Tile<'m>> {
        self.picture.as_ref()?.tile.as_ref()
    }

    /// A property of the object itself, or of its template or its class.
    pub fn own(&self, key: &str) -> Option<&str> {
        text(&self.properties, key)
    }

    /// A property of the object, or else of its tile, its layer or a group.
    pub fn property(&self, key: &str) -> Option<&str> {
        let of_tile = self.tile().map(|tile| &tile.properties);
        let of_layers = self.layer.lineage.iter().map(|layer| &layer.properties);
        let inherited = of_tile.into_iter().chain(of_layers);
        self.own(key).or_else(|| inherited.into_iter().find_map(|all: &Properties| text(all, key)))
    }

    pub fn side(&self) -> Option<&str> {
        ["side", "team", "faction"].into_iter().find_map(|key| self.property(key))
    }

    /// Its class and name, and then those of its layer and groups.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        [self.class.as_str(), self.object.name.as_str()].into_iter().chain(self.layer.names())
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
            ("", "") => match self.tile().and_then(|tile| image_name(tile)) {
                Some(image) => format!("an object with the picture `{}`", quoted(image)),
                None => format!("an object in `{}`", quoted(&self.layer.layer().name)),
            },
            ("", class) => format!("an object of the class `{}`", quoted(class)),
            (name, _) => format!("`{}`", quoted(name)),
        }
    }
}

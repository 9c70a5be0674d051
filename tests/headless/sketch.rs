//! Small crowded levels made at random, in which every rule soon comes up.

use std::sync::Arc;

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use ramrod::{
    ai::{Bot, Grade},
    rules::*,
};

/// How many battles a property is tried on.
pub const BATTLES: u32 = 1600;
pub const SIDE: u8 = 6;
const SPACES: usize = (SIDE * SIDE) as usize;

/// The same cases on every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Gives `order`, and returns the answer with all that happened.
pub fn step(
    battle: &mut Battle,
    order: &Order,
    dice: &mut Dice,
) -> (Result<Order, Refusal>, Vec<Event>) {
    let mut events = Vec::new();
    (battle.step(order, dice, &mut events), events)
}

/// A way to lay the square board down again: perhaps mirrored, then turned.
#[derive(Clone, Copy, Debug, Default)]
pub struct Symmetry {
    pub mirrored: bool,
    pub quarter_turns: i8,
}

impl Symmetry {
    pub fn space(self, space: Space) -> Space {
        let column = if self.mirrored { SIDE - 1 - space.column } else { space.column };
        (0..self.quarter_turns).fold(Space { column, ..space }, |space, _| Space {
            row: space.column,
            column: SIDE - 1 - space.row,
        })
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let eighths = if self.mirrored { -(direction as i8) } else { direction as i8 };
        Direction::N.turned(eighths + 2 * self.quarter_turns)
    }
}

pub fn spaces() -> impl Iterator<Item = Space> + Clone {
    (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| Space { row, column }))
}

#[derive(Clone, Debug)]
pub struct Sketch {
    /// Each space's character and height, in reading order.
    ground: Vec<(char, char)>,
    /// The spaces in some order: the units' first, then a mount's, a weapon's and smoke's.
    places: Vec<Space>,
    units: Vec<(Direction, &'static str, &'static str)>,
    surprised: bool,
    /// Whether it has what rule 12 adds. Its places follow those of a plain one.
    is_a_scene: bool,
    modules: Modules,
    pub seed: u64,
}

const PLAIN: &str = "..................,,##ooo~^_";
const CLIFFS: &str = "..................,#o______";
const SCENIC: &str = "..................,;#o~~^_+/kklr";

/// Fights under the first eleven sections of the rules.
pub fn plain_sketches() -> impl Strategy<Value = Sketch> {
    sketches_on(PLAIN)
}

/// Half plain, and half with doors, kegs, loot, neutrals, clocks, triggers and the rest. Half of
/// each have one of the allowed sets of modules, and the troops that those give a use.
pub fn sketches() -> impl Strategy<Value = Sketch> {
    use Module::*;
    let sets: [&[_]; 5] =
        [&[Strain], &[Momentum], &[Options], &[Strain, Options], &[Momentum, Options]];
    let modules = select(sets.map(|set| Modules::of(set.iter().copied()).unwrap()).to_vec());
    let core = || prop_oneof![sketches_on(PLAIN), sketches_on(SCENIC)];
    let profiles =
        ["targeteer", "targeteer", "kite_rider", "sailor", "grenadier", "dragoon", "surgeon"];
    let recruits =
        prop::collection::vec(prop::option::weighted(0.45, select(profiles.to_vec())), 10);
    let ground = prop_oneof![3 => core(), 1 => sketches_on(CLIFFS)];
    let with_modules = (ground, modules, recruits).prop_map(|(mut sketch, modules, recruits)| {
        for ((_, profile, _), recruit) in sketch.units.iter_mut().zip(recruits) {
            *profile = recruit.unwrap_or(profile);
        }
        // On each side that is large enough, a shield beside an ally, and a surgeon beside someone to Revive.
        for (shield, ward) in [(2, 4), (3, 5)] {
            if modules.has(Options) && !modules.has(Momentum) && sketch.units.len() > ward {
                sketch.put_beside(ward, shield);
                sketch.units[shield].1 = "targeteer";
            }
        }
        for (surgeon, patient) in [(1, 7), (0, 6)] {
            if modules.has(Momentum) && sketch.units.len() > patient {
                sketch.put_beside(patient, surgeon);
                (sketch.units[surgeon].1, sketch.units[patient].2) =
                    ("surgeon", "condition: Broken");
            }
        }
        Sketch { modules, ..sketch }
    });
    prop_oneof![core(), with_modules]
}

fn sketches_on(terrain: &'static str) -> impl Strategy<Value = Sketch> {
    let letters = |letters: &str| select(letters.chars().collect::<Vec<_>>());
    let ground = prop::collection::vec((letters(terrain), letters("000000001123")), SPACES);
    let profiles = [
        "musketeer",
        "rifleman",
        "pikeman",
        "officer",
        "boarder",
        "boarder",
        "surgeon",
        "lancer",
        "cuirassier",
        "champion",
    ];
    let extras =
        ["", "", "", "condition: Strained", "condition: Wounded", "weapons: []", "mount: \"mule\""];
    let unit =
        (select(Direction::ALL.to_vec()), select(profiles.to_vec()), select(extras.to_vec()));
    let places = Just(spaces().collect::<Vec<_>>()).prop_shuffle();
    (ground, places, prop::collection::vec(unit, 4..=10), prop::bool::weighted(0.2), any::<u64>())
        .prop_map(move |(ground, places, units, surprised, seed)| Sketch {
            ground,
            places,
            units,
            surprised,
            is_a_scene: terrain == SCENIC,
            modules: Modules::default(),
            seed,
        })
}

impl Sketch {
    fn put_beside(&mut self, unit: usize, other: usize) {
        let is_beside = |place: &Space| place.distance(self.places[other]) == Distance(1);
        let beside = self.places.iter().position(is_beside).unwrap();
        self.places.swap(unit, beside);
    }

    /// The character and height of a space. Whatever is placed has open ground under it.
    pub fn ground(&self, space: Space) -> (char, char) {
        let drawn = |space: Space| self.ground[usize::from(space.row * SIDE + space.column)];
        let placed = self.units.len() + if self.is_a_scene { 6 } else { 2 };
        let is_by_fire =
            || spaces().any(|near| near.distance(space) == Distance(1) && drawn(near).0 == '^');
        match drawn(space) {
            (_, height) if self.places[..placed].contains(&space) => ('.', height),
            ('k', height) if is_by_fire() => ('o', height),
            drawn => drawn,
        }
    }

    /// What a scene adds to the level, to Blue and to Red. Each trigger begins with a line of story,
    /// which shows where its results start.
    fn scene(&self, at: impl Fn(usize) -> Space, facing: Direction) -> [String; 3] {
        let [_, _, _, loot, ward, relief, task, home, exit, trap, pit] =
            std::array::from_fn(|index| at(self.units.len() + index));
        let level = format!(
            r#"loot: [(id: "chest", at: "{loot}")], neutrals: [(id: "ward", at: "{ward}", facing: {facing})],
               clocks: [(id: "task", segments: 4, at: "{task}", skill: Athletics), (id: "fuse", segments: 4)],
               rules: (profiles: [(id: "officer", workings: ["grenade", "thunderclap"]),
                                  (id: "surgeon", workings: ["cordial", "smoke_pot", "fire_pot"])]),
               flags: [(id: "turned"), (id: "unasked", set: true)], counters: [(id: "blows")],
               triggers: [
                   (when: Round(first: 2, every: 2), then: [Story("Wind."), Spread(terrain: '^', leaves: 'a')]),
                   (when: Entered(zone: "{trap}", repeat: true), then: [Story("Click."), Harm(["{trap}", "{loot}"], Strained), Smoke("{trap}")]),
                   (when: Falls("unit_1"), then: [Story("Help!"), Reinforce("relief"), Clear("unasked"), Ask("Well?", [Answer("Yes", "turned"), Answer("No")])]),
                   (id: "blow", when: Did(Melee), then: [Story("Clang."), Harm(["{trap}", "{task}"], Wounded)]),
                   (when: Did(deed: Strike, repeat: true), after: "blow", then: [Story("Thud."), Harm(["{home}", "{exit}"], Broken)]),
                   (when: Filled("task"), then: [Story("Crash."), Terrain(["{pit}", "{ward}"], '#')]),
                   (when: Filled("fuse"), then: [Story("Crack."), Terrain(["{pit}", "{loot}"], '_')]),
                   (when: Did(deed: Melee, repeat: true), then: [Story("Tick."), Add("blows")]),
                   (when: Once(Count("blows", 3)), then: [Story("Wait."), Set("turned")]),
                   (when: Once(Flag("turned")), then: [Story("Aye."), ChangeSides("unit_3", "blue")]),
                   (when: Hurt("unit_2"), then: [Story("Up!"), Heal("unit_2", Strained), Change("unit_2", "pikeman")]),
               ],"#
        );
        let blue = format!(
            r#"objectives: [Deliver("{home}"), Hold("{task}", 2)], exits: ["{exit}", "{home}", "{ward}"],"#
        );
        let red = format!(
            r#"morale: 75, objectives: [Leave(zone: ["{exit}", "{trap}"], units: "ward")],
               reinforcements: [(id: "relief", at: "{relief}", facing: {facing}, profile: "officer")],"#
        );
        [level, blue, red].map(|part| if self.is_a_scene { part } else { String::new() })
    }

    pub fn level(&self, symmetry: Symmetry) -> Arc<Level> {
        let mut laid: Vec<_> = spaces().collect();
        laid.sort_by_key(|&space| symmetry.space(space));
        let rows = |part: fn((char, char)) -> char| {
            let row = |row: &[Space]| {
                row.iter().map(|&space| part(self.ground(space))).collect::<String>()
            };
            laid.chunks(SIDE.into()).map(row).collect::<Vec<_>>()
        };
        let (map, heights) = (rows(|(symbol, _)| symbol), rows(|(_, height)| height));
        let at = |index: usize| symmetry.space(self.places[index]);
        let [blue, red] = [0, 1].map(|side| {
            let units = self.units.iter().enumerate().skip(side).step_by(2);
            let unit = |(index, &(facing, profile, extra)): (usize, &(Direction, &str, &str))| {
                // The third of each side serves the first.
                let master = if self.modules != Modules::default() && index / 2 == 2 { format!("master: \"unit_{side}\",") } else { String::new() };
                format!("(id: \"unit_{index}\", at: \"{}\", facing: {}, profile: \"{profile}\", {master} {extra}),", at(index), symmetry.direction(facing))
            };
            units.map(unit).collect::<String>()
        });
        let ([mount, weapon, smoke], surprised) =
            ([0, 1, 2].map(|index| at(self.units.len() + index)), self.surprised);
        let [scene, blue_aims, red_aims] = self.scene(at, symmetry.direction(Direction::N));
        let text = format!(
            r#"(version: 1, name: "Sketch", map: {map:?}, heights: {heights:?}, rounds: 6, smoke: ["{smoke}"],
                mounts: [(at: "{mount}", kind: "horse")], weapons: [(at: "{weapon}", kind: "carbine")],
                {scene} sides: [(id: "blue", {blue_aims} units: [{blue}]), (id: "red", {red_aims} surprised: {surprised}, units: [{red}])])"#
        );
        let level = ramrod::level::parse("sketch", &text).unwrap_or_else(|it| panic!("{it}"));
        level.with_modules(self.modules).into()
    }

    /// The battle and its dice, once initiative is rolled.
    pub fn begin(&self, symmetry: Symmetry) -> (Battle, Dice) {
        let (mut battle, mut dice) = (Battle::new(self.level(symmetry)), Dice::seeded(self.seed));
        battle.roll_initiative(&mut dice, &mut Vec::new());
        (battle, dice)
    }

    /// Plays a whole battle, and shows `before_each` every position with the order about to be given.
    pub fn play(&self, grade: Grade, mut before_each: impl FnMut(&Battle, &Order)) -> Battle {
        let (mut battle, mut dice) = self.begin(Symmetry::default());
        let mut bot = Bot::new(grade, self.seed);
        while let Some(order) = bot.decide(&battle) {
            before_each(&battle, &order);
            battle.step(&order, &mut dice, &mut Vec::new()).unwrap();
        }
        battle
    }
}

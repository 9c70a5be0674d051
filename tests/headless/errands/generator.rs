//! Small errands that are solvable by construction. A row of rooms is parted by barriers, and each
//! barrier is one that the party can pass with what it has to carry. The enemy is walled up.

use ramrod::rules::Space;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const PROFILES: [&str; 6] = ["sailor", "sapper", "dragoon", "pikeman", "officer", "lancer"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Goal {
    Reach,
    Passage,
    Leave,
    Fetch,
    Carry,
    Escort,
    Enter,
    Levers,
    Count,
    Plates,
    Door,
    Steal,
    NewOrders,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Barrier {
    Gap,
    Door,
    Fence,
    Bridge,
    Winch,
    Plate,
    Key,
    Timer,
    Holder,
    Trap,
    // No one can take a load past the rest.
    WholeFence,
    Ditch,
    Bystander,
}

struct Errand {
    random: Xoshiro256PlusPlus,
    map: Vec<Vec<char>>,
    /// The free spaces of each room, clear of its ends so that nothing is put in a doorway.
    rooms: Vec<Vec<Space>>,
    clocks: String,
    triggers: String,
    flags: String,
    loot: String,
    neutrals: String,
    units: String,
}

/// The level of this seed, as RON.
pub fn errand(seed: u64) -> String {
    let random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (map, rooms, clocks, triggers, flags, loot, neutrals, units) = Default::default();
    Errand { random, map, rooms, clocks, triggers, flags, loot, neutrals, units }.write()
}

fn space(column: usize, row: usize) -> Space {
    Space { row: row as u8, column: column as u8 }
}

impl Errand {
    fn below(&mut self, count: usize) -> usize {
        self.random.next_u32() as usize % count
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    fn spot(&mut self, room: usize) -> Space {
        let place = self.below(self.rooms[room].len());
        self.rooms[room].swap_remove(place)
    }

    /// In any room up to this one.
    fn spot_before(&mut self, room: usize) -> Space {
        let room = self.below(room + 1);
        self.spot(room)
    }

    fn add_column(&mut self, symbol: char) -> usize {
        self.map.iter_mut().for_each(|row| row.push(symbol));
        self.map[0].len() - 1
    }

    fn add_room(&mut self) {
        let columns: Vec<_> = (0..5 + self.below(2)).map(|_| self.add_column('.')).collect();
        let inner = columns[1..columns.len() - 1].iter();
        let rows = self.map.len();
        self.rooms
            .push(inner.flat_map(|&column| (0..rows).map(move |row| space(column, row))).collect());
    }

    fn add_lever(&mut self, id: &str, room: usize) {
        let (at, segments) = (self.spot_before(room), self.pick(&[1, 4]));
        self.clocks +=
            &format!(r#"(id: "{id}", segments: {segments}, at: "{at}", skill: Mechanics),"#);
    }

    fn add_trigger(&mut self, when: String, then: &str) {
        self.triggers += &format!("\n        (when: {when}, then: [{then}]),");
    }

    /// A lever that sets a flag of the same name.
    fn add_flag_lever(&mut self, id: &str, room: usize) {
        self.add_lever(&format!("lever_{id}"), room);
        self.flags += &format!(r#"(id: "{id}"),"#);
        self.add_trigger(format!(r#"Filled("lever_{id}")"#), &format!(r#"Set("{id}")"#));
    }

    fn add_barrier(&mut self, barrier: Barrier) {
        use Barrier::*;
        let column = self.add_column(match barrier {
            Fence | WholeFence => 'f',
            Bridge | Ditch => '_',
            _ => '#',
        });
        let (room, rows) = (self.rooms.len() - 1, self.map.len());
        let row = if barrier == Trap { self.pick(&[0, rows - 1]) } else { self.below(rows) };
        let (gap, id) = (space(column, row), format!("gate{room}"));
        let opens = format!(r#"Terrain("{gap}", '.')"#);
        match barrier {
            Gap | Fence | Bridge | Holder | Trap | Bystander => self.map[row][column] = '.',
            Door => self.map[row][column] = '+',
            _ => {}
        }
        match barrier {
            Winch => {
                self.add_lever(&id, room);
                self.add_trigger(format!(r#"Filled("{id}")"#), &opens);
            }
            Plate => {
                let plate = self.spot_before(room);
                self.add_trigger(format!(r#"Entered("{plate}", "blue")"#), &opens);
            }
            Key => {
                self.add_flag_lever(&id, room);
                let beside = space(column - 1, row);
                self.add_trigger(
                    format!(r#"Entered("{beside}", "blue"), only_if: Flag("{id}")"#),
                    &opens,
                );
            }
            Timer => {
                let round = 2 + self.below(8);
                self.add_trigger(format!("Round({round})"), &opens);
            }
            Holder => {
                self.units += &format!(
                    r#"(id: "holder{room}", at: "{gap}", facing: E, profile: "pikeman", role: Hold("{gap}")),"#
                )
            }
            Bystander => {
                self.neutrals += &format!(r#"(id: "idler{room}", at: "{gap}", facing: E),"#)
            }
            Trap => {
                self.map[rows / 2][column] = '.';
                self.add_trigger(
                    format!(r#"Entered("{}", "blue")"#, space(column, rows / 2)),
                    r#"Victory(side: "red")"#,
                );
            }
            _ => {}
        }
    }

    /// Blue's objectives.
    fn add_goal(&mut self, goal: Goal, party: &[String]) -> String {
        const WINS: &str = r#"Victory(side: "blue")"#;
        let (last, rows) = (self.rooms.len() - 1, self.map.len());
        let strip = |column| format!("{}:{}", space(column, 0), space(column + 1, rows - 1));
        let (home, far, there) = (strip(0), strip(self.map[0].len() - 2), self.spot(last));
        let count = 1 + self.below(2);
        let ids: Vec<_> = (0..count).map(|number| format!("load{number}")).collect();
        match goal {
            Goal::Reach => return format!(r#"Reach(zone: "{far}", units: {party:?})"#),
            Goal::Leave => return format!(r#"Leave(zone: "{far}", units: {party:?})"#),
            Goal::Passage => {
                let (row, columns) =
                    (self.below(rows), Vec::from_iter(party.iter().map(|_| self.add_column('#'))));
                columns.iter().for_each(|&column| self.map[row][column] = '.');
                let [first, end] = [columns[0], columns[party.len() - 1]].map(|it| space(it, row));
                return format!(r#"Reach(zone: "{first}:{end}", units: {party:?})"#);
            }
            Goal::Fetch | Goal::Carry => {
                for id in &ids {
                    // The first few spaces of the first room are in the home zone.
                    self.rooms[0].retain(|space| space.column > 1);
                    self.rooms[last].retain(|it| usize::from(it.column) < self.map[0].len() - 2);
                    let at = self.spot(if goal == Goal::Fetch { last } else { 0 });
                    self.loot += &format!(r#"(id: "{id}", at: "{at}"),"#);
                }
                return format!(r#"Deliver("{}")"#, if goal == Goal::Fetch { home } else { far });
            }
            Goal::Escort => {
                for id in &ids {
                    let at = self.spot(last);
                    self.neutrals += &format!(r#"(id: "{id}", at: "{at}", facing: W),"#);
                }
                return format!(r#"Reach(zone: "{home}", units: {ids:?})"#);
            }
            Goal::Enter => self.add_trigger(format!(r#"Entered("{there}", "blue")"#), WINS),
            Goal::Levers => {
                self.add_flag_lever("one", last);
                self.add_flag_lever("other", last);
                self.add_trigger(r#"Once([Flag("one"), Flag("other")])"#.into(), WINS);
            }
            Goal::Count => {
                for at in [there, self.spot_before(last), self.spot_before(last)] {
                    self.add_trigger(format!(r#"Entered("{at}", "blue")"#), r#"Add("found")"#);
                }
                self.add_trigger(r#"Once(Count(counter: "found", at_least: 3))"#.into(), WINS);
            }
            Goal::Plates => {
                let plates =
                    [there, self.spot_before(last)].map(|at| format!(r#"In("{at}", "blue")"#));
                self.add_trigger(
                    format!("Once([{}])", plates[..party.len().min(2)].join(", ")),
                    WINS,
                );
            }
            Goal::Door => {
                let (column, row) = (self.add_column('#'), self.below(rows));
                self.map[row][column] = '+';
                self.add_trigger(format!(r#"Opened("{}", "blue")"#, space(column, row)), WINS);
            }
            Goal::Steal => {
                self.loot += &format!(r#"(id: "jewel", at: "{there}"),"#);
                self.add_trigger(r#"Took("jewel", "blue")"#.into(), WINS);
            }
            Goal::NewOrders => {
                self.add_trigger(
                    format!(r#"Entered("{there}", "blue")"#),
                    &format!(r#"ReplaceObjectives("blue", [Reach("{home}")])"#),
                );
                return r#"Protect("u0")"#.to_owned();
            }
        }
        "Rout".to_owned()
    }

    fn write(mut self) -> String {
        use {Barrier as B, Goal::*};
        let goal = self.pick(&[
            Reach, Passage, Leave, Fetch, Carry, Escort, Enter, Levers, Count, Plates, Door, Steal,
            NewOrders,
        ]);
        let all = [
            B::Gap,
            B::Door,
            B::Fence,
            B::Bridge,
            B::Winch,
            B::Plate,
            B::Key,
            B::Timer,
            B::Holder,
            B::Trap,
            B::WholeFence,
            B::Ditch,
            B::Bystander,
        ];
        let possible = if matches!(goal, Fetch | Carry | Escort) { &all[..10] } else { &all };
        self.map = vec![Vec::new(); 5 + self.below(3)];
        self.add_room();
        let party: Vec<_> = (0..1 + self.below(3)).map(|number| format!("u{number}")).collect();
        for id in &party {
            let (at, profile) = (self.spot(0), self.pick(&PROFILES));
            let hurt = self.pick(&["", "", "", "", ", condition: Wounded"]);
            self.units += &format!(
                "\n            (id: \"{id}\", at: \"{at}\", facing: E, profile: \"{profile}\"{hurt}),"
            );
        }
        let mounts = if self.below(4) == 0 {
            format!(r#"(at: "{}", kind: "horse")"#, self.spot(0))
        } else {
            String::new()
        };
        let barriers: Vec<_> = (0..1 + self.below(3)).map(|_| self.pick(possible)).collect();
        for &barrier in &barriers {
            self.add_barrier(barrier);
            self.add_room();
        }
        let objectives = self.add_goal(goal, &party);
        self.add_column('#');
        let rex = space(self.add_column('.'), 0);
        let map: Vec<String> = self.map.iter().map(String::from_iter).collect();
        let Self { clocks, triggers, flags, loot, neutrals, units, .. } = self;
        format!(
            r#"// {goal:?} past {barriers:?}
(version: 1, name: "Errand", initiative: First("blue"), rounds: 120, time_winner: "red", map: {map:#?},
    clocks: [{clocks}], flags: [{flags}], counters: [(id: "found")],
    loot: [{loot}], neutrals: [{neutrals}], mounts: [{mounts}], triggers: [{triggers}],
    sides: [
        (id: "blue", objectives: [{objectives}], units: [{units}]),
        (id: "red", units: [(id: "rex", at: "{rex}", facing: W, role: Hold("{rex}"))]),
    ])"#
        )
    }
}

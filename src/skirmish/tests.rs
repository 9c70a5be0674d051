//! What must hold of every field, checked on the level that it writes.

use std::collections::BTreeSet;

use super::{pieces::KINDS, *};
use crate::{
    level::{self, SETTINGS, Source},
    rules::{Battle, Direction, Nature, Side, Space},
};

fn field(seed: u64, setting: &'static str, size: MapSize) -> Battlefield {
    Battlefield::new(Recipe {
        seed,
        setting,
        size,
        purse: size.usual_purse(),
        mission: Mission::Hold,
    })
}

/// The battle with ready-made forces, of which `check` must have nothing to say.
fn battle(field: &Battlefield) -> Battle {
    let text = field.text(&Side::BOTH.map(|side| field.force(side)));
    let source = Source::from_bytes("generated", text.as_bytes()).unwrap();
    let (level, warnings) = level::proofread(&source).unwrap_or_else(|it| panic!("{it}\n{text}"));
    assert_eq!(warnings.to_string(), "", "{text}");
    Battle::new(level.into())
}

/// Where someone can get to, if `is_open` says which spaces may be entered.
fn reach(battle: &Battle, starts: &[Space], is_open: impl Fn(Space) -> bool) -> BTreeSet<Space> {
    let (mut reached, mut pending) = (BTreeSet::new(), starts.to_vec());
    while let Some(space) = pending.pop() {
        if is_open(space) && reached.insert(space) {
            pending.extend(
                Direction::ALL.iter().filter_map(|&way| Some(battle.step_or_vault(space, way)?.0)),
            );
        }
    }
    reached
}

fn assert_sound(field: &Battlefield) {
    let (battle, recipe) = (battle(field), field.recipe().command());
    let spaces = || battle.board().spaces();
    let standable: BTreeSet<_> = spaces().filter(|&it| battle.tile(it).cost.is_some()).collect();
    for side in Side::BOTH {
        assert!(reach(&battle, &field.camp(side)[..1], |_| true) == standable, "{recipe}");
        let force = field.force(side);
        for (count, &recruit) in force.iter().enumerate() {
            assert_eq!(field.admits(side, &force[..count], recruit), Ok(()), "{recipe}");
        }
    }
    let play = |space| {
        let tile = battle.tile(space);
        (tile.nature, tile.cost, tile.harm, tile.feature, tile.height)
    };
    for space in spaces() {
        assert_eq!(play(space), play(field.plan.twin_space(space)), "{space} of {recipe}");
    }
    let middle = BTreeSet::from_iter(field.middle.iter().copied());
    assert!(middle.len() >= 8 && middle.is_subset(&standable), "{recipe}");
    assert!(middle.iter().all(|&it| middle.contains(&field.plan.twin_space(it))), "{recipe}");
    assert!(field.camp(Side::First).iter().all(|it| !middle.contains(it)), "{recipe}");
    // This also shows that no layout has had to fall back on bare ground.
    let walls = spaces().filter(|&space| battle.tile(space).nature == Nature::Wall);
    assert!(walls.count() >= 4, "{recipe}");
}

#[test]
fn every_field_is_connected_and_plays_the_same_from_each_side() {
    let odd = [(15, 11), (16, 12), (21, 14), (27, 20), (14, 45), (47, 10)];
    let odd = odd.map(|(columns, rows)| MapSize { columns, rows });
    let sizes =
        [MapSize::LEAST, MapSize::SMALL, MapSize::MEDIUM, MapSize::LARGE].into_iter().chain(odd);
    for (size, first) in sizes.zip((0..).step_by(100)) {
        for setting in SETTINGS {
            (first..first + 10).for_each(|seed| assert_sound(&field(seed, setting, size)));
        }
    }
}

#[test]
fn every_mission_gives_each_side_the_twin_of_what_the_other_has() {
    for (seed, setting) in (0..25).zip(SETTINGS.into_iter().cycle()) {
        let (size, mission) =
            ([MapSize::LEAST, MapSize::SMALL][seed as usize % 2], Mission::ALL[seed as usize / 5]);
        let field =
            Battlefield::new(Recipe { seed, setting, size, purse: size.usual_purse(), mission });
        assert_sound(&field);
        let battle = battle(&field);
        let (level, recipe) = (battle.level(), field.recipe().command());
        let tasks = level.clocks().filter_map(|(_, clock)| Some(clock.task.as_ref()?.space));
        let loot = level.ground.loot.iter().map(|loot| loot.space);
        let units = level.units().map(|unit| battle.unit(unit).space);
        let places = [Vec::from_iter(tasks), Vec::from_iter(loot), Vec::from_iter(units)];
        let wanted = [Mission::Sabotage, Mission::Raid].map(|it| 2 * usize::from(it == mission));
        assert_eq!([places[0].len(), places[1].len()], wanted, "{recipe}");
        for (first, second) in places.iter().map(|spaces| spaces.split_at(spaces.len() / 2)) {
            assert!(
                first.iter().map(|&it| field.plan.twin_space(it)).eq(second.iter().copied()),
                "{recipe}"
            );
        }
        let [first, second] = Side::BOTH.map(|side| level.side(side).objectives.len());
        assert!(first == second && first >= 2, "{recipe}");
    }
}

#[test]
fn the_largest_field_is_sound_too() {
    for (seed, setting) in (0..).zip(SETTINGS) {
        assert_sound(&field(seed, setting, MapSize::LARGEST));
    }
}

#[test]
fn no_one_space_bars_the_dry_way_from_camp_to_camp() {
    for (seed, setting) in (0..30).zip(SETTINGS.into_iter().cycle()) {
        let field = field(seed, setting, MapSize::LEAST);
        let battle = battle(&field);
        for barred in battle.board().spaces() {
            let is_open = |space| space != barred && !battle.tile(space).is_hazard();
            let reached = reach(&battle, field.camp(Side::First), is_open);
            let arrives = field.camp(Side::Second).iter().any(|space| reached.contains(space));
            assert!(arrives, "{barred} of {}", field.recipe().command());
        }
    }
}

#[test]
fn a_survey_rejects_a_wall_with_one_gap_and_accepts_two() {
    let is_sound = |gaps: &[i32]| {
        let mut plan = plan::MapPlan::new(MapSize::SMALL, plan::Symmetry::Mirror);
        plan.draw((0..13).filter(|y| !gaps.contains(y)).map(|y| (8, y)), '#');
        connectivity::ConnectedPlan::of(plan).is_some()
    };
    assert_eq!([is_sound(&[]), is_sound(&[3]), is_sound(&[3, 9])], [false, false, true]);
}

#[test]
fn the_looks_of_a_piece_are_rectangles_of_one_size() {
    for piece in KINDS.values().flatten() {
        let first = &piece.looks[0].rows;
        for look in &piece.looks {
            let lengths: Vec<_> = look.rows.iter().map(|row| row.len()).collect();
            assert_eq!(lengths, vec![first[0].len(); first.len()], "{:?}", look.rows);
        }
    }
}

#[test]
fn a_recipe_that_is_out_of_range_makes_the_nearest_field() {
    let size = MapSize { columns: 0, rows: 1 };
    let field = Battlefield::new(Recipe {
        seed: 1,
        setting: "moon",
        size,
        purse: Price(0),
        mission: Mission::Hold,
    });
    let nearest = Recipe {
        seed: 1,
        setting: "farmland",
        size: MapSize::LEAST,
        purse: hires()[0].price,
        mission: Mission::Hold,
    };
    assert_eq!(field.recipe(), nearest);
    assert_eq!(field.force(Side::First).len(), 1);
    assert_sound(&field);
}

#[test]
fn a_recruit_is_turned_away_with_the_reason() {
    let field = field(1, "town", MapSize::SMALL);
    let (force, side) = (field.force(Side::First), Side::First);
    let is_vacant = |space: &&Space| force.iter().all(|recruit| recruit.space != **space);
    let space = *field.camp(side).iter().find(is_vacant).unwrap();
    let dearest = Recruit { hire: hires().last().unwrap(), space, ..force[0] };
    assert_eq!(field.admits(side, &[], dearest), Ok(()));
    assert_eq!(field.admits(side.enemy(), &[], dearest), Err(Unfit::OutsideCamp));
    assert_eq!(field.admits(side, &force, force[0]), Err(Unfit::Taken));
    assert_eq!(field.admits(side, &force, dearest), Err(Unfit::TooDear));
    assert_eq!(field.admits(side, &[force[0]; 128], dearest), Err(Unfit::TooMany));
}

#[test]
fn the_largest_purse_buys_as_many_as_a_level_allows() {
    let size = MapSize { columns: 48, rows: 44 };
    let field = Battlefield::new(Recipe {
        seed: 2,
        setting: "farmland",
        size,
        purse: Price(u16::MAX),
        mission: Mission::Hold,
    });
    assert_eq!(battle(&field).level().units().count(), 256);
}

#[test]
fn every_profile_but_the_civilian_is_for_hire_and_the_cheapest_come_first() {
    let level = level::load("toll-gate").unwrap();
    let ids = level.data.profiles.iter().map(|profile| profile.id.as_str());
    let unpriced: Vec<_> = ids.filter(|&id| hires().iter().all(|it| it.profile != id)).collect();
    assert_eq!(unpriced, ["civilian"]);
    assert!(hires().is_sorted_by_key(|hire| hire.price));
}

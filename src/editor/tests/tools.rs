use std::sync::Arc;

use super::*;
use crate::{
    ai::Grade,
    editor::{
        active_tool::{EditorTool, SelectTool},
        balance::{Balance, CheckBalance, GAMES},
        filing::Question,
        lenses::Seen,
        panels::Tab,
        selection::{Selection, Show},
    },
    game::tests::fit::{SCREENS, inspect, show_on},
    level,
    level::edit::{Ink, NodePath},
    sim::Match,
};

#[test]
fn each_shape_paints_its_spaces_as_one_step() {
    let mut sitting = Sitting::with(YARD);
    for (shape, ink, spaces) in
        [(1, '~', &["A1", "H3"][..]), (2, ',', &["B3", "C4"]), (3, ';', &["H1"])]
    {
        sitting.rig.send(EditorCommand::Shape(shape));
        sitting.rig.send(SelectTool(EditorTool::Paint(Ink::Terrain(ink))));
        sitting.pick(spaces);
    }
    assert_eq!(sitting.rows(), ["~~;;;;;;", "..~~~~o;", ".,,...~~", ".,,....."]);
    (0..3).for_each(|_| sitting.rig.send(EditorCommand::Undo));
    assert_eq!(sitting.text(), YARD);
    sitting.rig.send(EditorCommand::Redo);
    assert_eq!(sitting.rows()[0], "~~......");
}

#[test]
fn a_problem_is_listed_as_it_is_made_and_leads_to_its_place() {
    let mut sitting = Sitting::with(YARD);
    sitting.rig.expect_text("NO PROBLEMS");
    sitting.wall_up("H4");
    sitting.rig.expect_text("`rex` cannot stand in the wall at H4");
    sitting.rig.press("problem/0");
    assert_eq!(sitting.rig.get::<Selection>().entry.to_string(), "/sides/1/units/0");
    sitting.rig.send(EditorCommand::Playtest);
    sitting.rig.expect_text("A level with errors cannot be played");
    sitting.rig.send(EditorCommand::Undo);
    sitting.rig.expect_text("NO PROBLEMS");
}

#[test]
fn the_lenses_answer_for_any_space_manned_or_not() {
    let mut sitting = Sitting::with(YARD);
    (0..3).for_each(|lens| sitting.rig.send(EditorCommand::Lens(lens)));
    sitting.rig.point_at(at("B2"));
    let seen = sitting.rig.get::<Seen>();
    assert!(seen.hidden.contains(&at("F2")) && !seen.hidden.contains(&at("F4")));
    assert_eq!(Vec::from_iter(seen.threatened.clone()), ["C1", "C2", "C3"].map(at));
    assert!(seen.endangered.contains(&at("F2")));
    sitting.rig.point_at(at("E2"));
    assert_eq!(
        Vec::from_iter(sitting.rig.get::<Seen>().sheltered.clone()),
        ["G1", "H1", "H2", "G3", "H3"].map(at)
    );
    assert_eq!(sitting.text(), YARD);
}

#[test]
fn the_balance_check_plays_the_games_that_sim_plays() {
    let mut sitting = Sitting::with(YARD);
    sitting.rig.send(Tab::Balance);
    sitting.rig.send(CheckBalance::ToggleHeat);
    sitting.rig.send(CheckBalance::Grade(Grade::Recruit));
    assert!(!sitting.rig.get::<Balance>().shows_heat);
    sitting.rig.send(CheckBalance::Begin);
    // The grade that is already chosen stops nothing.
    sitting.rig.send(CheckBalance::Grade(Grade::Recruit));
    sitting.rig.wait_until(|rig| !rig.get::<Balance>().is_running());
    let levels = vec![Arc::new(level::parse("yard", YARD).unwrap())];
    let sim = Match {
        levels,
        players: [Grade::Recruit; 2],
        games: GAMES,
        seed: 1,
        swap: false,
        without: Default::default(),
        still: false,
    }
    .play(|| {});
    let (tally, ..) = sitting.rig.get::<Balance>().trial.as_ref().unwrap();
    let [ours, theirs] =
        [tally, &sim].map(|it| (it.levels[0].side_wins, it.levels[0].heat.clone()));
    assert_eq!(ours, theirs);
    sitting.rig.expect_text("200 of 200 games");
    sitting.wall_up("C1");
    sitting.rig.expect_text("The level has changed since");
}

#[test]
fn every_panel_fits_every_window() {
    let mill = level::built_in_text("powder-mill")
        .unwrap()
        .text
        .replace("\"shed\", facing", "\"A1\", facing");
    let (Sitting { mut rig, _folder, .. }, mut found) = (Sitting::with(&mill), Vec::new());
    let side = NodePath::to("sides").item(0);
    let entries =
        [NodePath::default(), side.field("units").item(0), side.field("objectives").item(0)];
    let entries =
        entries.into_iter().chain(["clocks", "triggers"].map(|list| NodePath::to(list).item(1)));
    for size in &SCREENS[..4] {
        show_on(&mut rig, *size);
        for (tray, entry) in (0..).zip(entries.clone()) {
            rig.send(EditorCommand::Tray(tray));
            rig.send(Show(entry.clone(), None));
            inspect(&mut rig, &format!("tray {tray} and {entry} at {size:?}"), &mut found);
        }
        for tab in [Tab::Contents, Tab::Balance] {
            rig.send(tab);
            inspect(&mut rig, &format!("a tab at {size:?}"), &mut found);
        }
        for command in [EditorCommand::Open, EditorCommand::SaveAs] {
            rig.send(command);
            inspect(&mut rig, &format!("{command:?} at {size:?}"), &mut found);
            rig.app.world_mut().remove_resource::<Question>();
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_marker_that_is_not_drawn_can_be_painted() {
    let mut sitting = Sitting::with(&YARD.replace("sides:", "legend: {'X': \"gate\"}, sides:"));
    sitting.rig.expect_text("the marker `X` is not drawn");
    sitting.rig.send(EditorCommand::Tray(1));
    sitting.rig.press("tool/X");
    sitting.pick(&["B1"]);
    assert_eq!(sitting.rows()[0], ".X......");
    sitting.rig.expect_text("NO PROBLEMS");
}

//! The page for trying the level: the balance check's figures, and who plays a playtest.

use bevy::prelude::*;

use super::{
    Panel,
    widgets::{chip, group, remark},
};
use crate::{
    ai::Grade,
    editor::{
        EditorSystems,
        balance::{Balance, CheckBalance, GAMES},
        open_level::OpenLevel,
        playtest::Seating,
    },
    rules::{Level, Side},
    sim::LevelTally,
    text::{Named, capitalised, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(EditorSystems::Draw));
}

#[derive(Component)]
pub(super) struct BalanceReport;

fn draw(
    page: Panel<BalanceReport>,
    (open_level, balance, seating): (Res<OpenLevel>, Res<Balance>, Res<Seating>),
    mut was_stale: Local<bool>,
    mut commands: Commands,
) {
    let is_stale = balance.trial.as_ref().is_some_and(|(.., of)| *of != open_level.revision());
    let has_aged = std::mem::replace(&mut *was_stale, is_stale) != is_stale;
    if !(has_aged || balance.is_changed() || seating.is_changed() || page.1.is_added()) {
        return;
    }
    commands.entity(page.0).update_children(|page| {
        group(page, &say!("playtest-heading"), |row| {
            let bot = Some(Grade::Veteran);
            for (label, seats) in [
                (say!("playtest-first"), Seating([None, bot])),
                (say!("playtest-second"), Seating([bot, None])),
                (say!("playtest-both"), Seating([None, None])),
            ] {
                chip(row, label.clone(), label, Look::chosen_if(*seating == seats), seats);
            }
        });
        group(page, &say!("balance-heading"), |row| {
            for grade in [Grade::Recruit, Grade::Veteran, Grade::Captain] {
                let label = capitalised(grade.name());
                chip(
                    row,
                    label.clone(),
                    label,
                    Look::chosen_if(balance.grade == grade),
                    CheckBalance::Grade(grade),
                );
            }
        });
        let (label, look, weigh) = match balance.is_running() {
            true => (say!("balance-stop"), Look::Plain, CheckBalance::Stop),
            false => (say!("balance-begin", games = GAMES), Look::Chosen, CheckBalance::Begin),
        };
        labelled_button(page, label, 15.0, look, weigh, None);
        let Some((tally, level, _)) = &balance.trial else {
            return remark(page, say!("balance-how"), palette::MUTED);
        };
        if is_stale {
            remark(page, say!("balance-stale"), palette::WARNING);
        }
        figures(page, &tally.levels[0], level);
        group(page, &say!("balance-heat"), |row| {
            let look = Look::chosen_if(balance.shows_heat);
            chip(row, "heat".to_owned(), say!("balance-show-heat"), look, CheckBalance::ToggleHeat);
        });
        remark(page, say!("balance-heat-key"), palette::MUTED);
    });
}

fn figures(page: &mut ChildSpawnerCommands, tally: &LevelTally, level: &Level) {
    // So that the two sides' rates add up to 100.
    let percent_of = |share: f64| (100.0 * share).round_ties_even();
    page.spawn(line(
        say!("balance-played", played = tally.games, games = GAMES),
        Face::Plain,
        13.0,
        palette::MUTED,
    ));
    page.spawn((Node { height: px(14), ..row(0) }, BackgroundColor(palette::INK))).with_children(
        |bar| {
            let [first, second] = tally.side_wins;
            for (games, colour) in
                [(first, palette::BLUE), (tally.draws, palette::FADED), (second, palette::RED)]
            {
                bar.spawn((
                    Node { flex_grow: games as f32, height: percent(100), ..default() },
                    BackgroundColor(colour),
                ));
            }
        },
    );
    if tally.games == 0 {
        return;
    }
    for side in Side::BOTH {
        let share = [tally.first_side, tally.first_side.reversed()][side.index()].share();
        let [rate, low, high] = [share.rate, share.low, share.high].map(percent_of);
        page.spawn((
            row(8),
            children![
                clipped(line(side.name_in(level), Face::Serif, 18.0, palette::side_light(side))),
                line(say!("balance-rate", rate = rate), Face::Strong, 16.0, palette::PAPER),
                line(
                    say!("balance-interval", low = low, high = high),
                    Face::Plain,
                    12.0,
                    palette::MUTED
                )
            ],
        ));
    }
    let rounds = format!("{:.1}", tally.mean(tally.rounds));
    remark(page, say!("balance-summary", draws = tally.draws, rounds = rounds), palette::MUTED);
}

//! The briefing: why each side is here, and what wins.

use bevy::prelude::*;

use super::{Go, Overlay, dialog};
use crate::{
    ecs::CurrentRecord,
    game::{
        BattleSetup,
        hud::{clock_entry, objective_entry},
    },
    rules::{Battle, Side},
    text::{self, Named, say},
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Briefing), spawn);
}

fn spawn(record: Res<CurrentRecord>, setup: Res<BattleSetup>, mut commands: Commands) {
    let (battle, level) = (record.battle(), &setup.level);
    dialog(&mut commands, Overlay::Briefing, 860, |panel| {
        panel.spawn(caption(&say!("briefing-heading"), palette::BRASS));
        panel.spawn(text(level.name.clone(), Face::Serif, 40.0, palette::PAPER));
        let sheet = Node { max_height: px(600), ..scrolling(14) };
        panel.spawn((sheet, ScrollArea)).with_children(|sheet| {
            orders(sheet, &setup);
            sheet.spawn(rule(palette::EDGE));
            sheet.spawn(Node { align_items: AlignItems::Start, ..row(28) }).with_children(
                |columns| {
                    for side in Side::BOTH {
                        columns
                            .spawn(spread(7))
                            .with_children(|list| objectives(list, &battle, side));
                    }
                },
            );
            clocks(sheet, &battle);
            sheet.spawn(text(text::time_limit(level), Face::Plain, 14.0, palette::MUTED));
        });
        panel.spawn(row(10)).with_children(|buttons| {
            buttons.spawn(spacer());
            let close = Go::Over(Overlay::None);
            labelled_button(
                buttons,
                say!("briefing-close"),
                16.0,
                Look::Chosen,
                close.clone(),
                Some(Control::Confirm),
            );
            buttons.spawn(hidden_shortcut(close, Control::Back));
        });
    });
}

/// What each person at the screen is told.
fn orders(sheet: &mut ChildSpawnerCommands, setup: &BattleSetup) {
    let level = &setup.level;
    let mut readers = setup.followed_sides();
    readers.dedup_by_key(|side| &level.side(*side).briefing);
    for &side in readers.iter().filter(|&&side| !level.side(side).briefing.is_empty()) {
        sheet.spawn(column(3)).with_children(|note| {
            if readers.len() > 1 {
                note.spawn(caption(&side.name_in(level), palette::side_light(side)));
            }
            note.spawn(text(level.side(side).briefing.clone(), Face::Italic, 21.0, palette::PAPER));
        });
    }
}

fn objectives(list: &mut ChildSpawnerCommands, battle: &Battle, side: Side) {
    let level = battle.level();
    list.spawn(caption(&side.name_in(level), palette::side_light(side)));
    for (objective, standing) in battle.objectives(side) {
        objective_entry(list, text::objective(level, side, objective), objective, standing, 15.0);
    }
    for term in text::terms_of_battle(level, side) {
        list.spawn(text(term, Face::Plain, 13.0, palette::MUTED));
    }
}

fn clocks(sheet: &mut ChildSpawnerCommands, battle: &Battle) {
    let level = battle.level();
    for (id, clock) in level.clocks() {
        let facts = match &clock.task {
            Some(task) => text::clock_task(level, task).join(" · "),
            None if battle.dial(id).running => say!("briefing-running"),
            None => say!("briefing-waiting"),
        };
        sheet.spawn(row(14)).with_children(|entry| {
            clock_entry(entry, battle, id, 36);
            entry.spawn((spread(0), children![text(facts, Face::Plain, 13.0, palette::MUTED)]));
        });
    }
}

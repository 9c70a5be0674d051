//! The result of a battle: who won, and how everyone came out of it.

use bevy::prelude::*;

use super::{Go, Overlay, Screen, dialog};
use crate::{
    game::{
        Stage,
        board::portrait,
        gallery::picture,
        input::Control,
        playback::{Shown, has_caught_up},
        theme::*,
    },
    rules::{Battle, Side},
    text::{self, Named, say},
};

pub(super) fn plugin(app: &mut App) {
    let is_due = in_state(Overlay::None).and_then(has_caught_up).and_then(is_over);
    app.add_systems(Update, announce.run_if(is_due).in_set(Stage::Preview))
        .add_systems(OnEnter(Overlay::Result), spawn);
}

fn is_over(shown: Option<Res<Shown>>) -> bool {
    shown.is_some_and(|shown| shown.verdict().is_some())
}

fn announce(mut go: MessageWriter<Go>) {
    go.write(Go::Over(Overlay::Result));
}

fn spawn(shown: Res<Shown>, mut commands: Commands) {
    let Some(verdict) = shown.verdict() else { return };
    let (who, why) = text::verdict(shown.level(), verdict);
    dialog(&mut commands, Overlay::Result, 660, |panel| {
        panel.spawn(caption(
            &say!("result-when", level = shown.level().name, round = shown.round().0),
            palette::BRASS,
        ));
        panel.spawn(text(
            who,
            Face::Serif,
            48.0,
            verdict.winner.map_or(palette::PAPER, palette::side_light),
        ));
        panel.spawn(text(why, Face::Plain, 15.0, palette::MUTED));
        panel.spawn(rule(palette::EDGE));
        let rolls = Node {
            align_items: AlignItems::Start,
            max_height: px(420),
            overflow: Overflow::scroll_y(),
            ..row(24)
        };
        panel.spawn((rolls, Scrolls)).with_children(|rolls| {
            for side in Side::BOTH {
                rolls.spawn(spread(8)).with_children(|list| roll_call(list, &shown, side));
            }
        });
        panel.spawn(rule(palette::EDGE));
        panel.spawn(row(10)).with_children(|buttons| {
            labelled_button(
                buttons,
                say!("result-title"),
                16.0,
                Look::Plain,
                Go::To(Screen::Title),
                Some(Control::Back),
            );
            buttons.spawn(spacer());
            labelled_button(
                buttons,
                say!("result-again"),
                16.0,
                Look::Chosen,
                Go::To(Screen::Choice),
                Some(Control::Confirm),
            );
        });
    });
}

fn roll_call(list: &mut ChildSpawnerCommands, battle: &Battle, side: Side) {
    let level = battle.level();
    list.spawn(caption(&side.name_in(level), palette::side_light(side)));
    for unit in level.units_of(side) {
        let combatant = battle.unit(unit);
        let (tint, ink) = if combatant.is_able() {
            (Color::WHITE, palette::PAPER)
        } else {
            (palette::FADED, palette::MUTED)
        };
        list.spawn((
            row(10),
            children![
                picture(portrait(level, unit), 40, tint),
                (
                    spread(0),
                    children![
                        text(unit.name_in(level), Face::Serif, 18.0, ink),
                        line(combatant.condition.name_in(level), Face::Plain, 13.0, palette::MUTED)
                    ]
                ),
            ],
        ));
    }
}

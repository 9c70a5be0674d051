//! The small buttons at the top right.

use bevy::prelude::*;

use crate::{
    art::Piece,
    ecs::CurrentRecord,
    game::{
        BattleSetup,
        board::{ShowsDanger, ToggleDanger},
        hint::AskForHint,
        orders::{Prompt, Revise, redo_steps, undo_target},
        screens::{Go, Overlay, Page},
        texture_cache::picture,
    },
    ui::{
        UpdateChildren,
        input::{Control, control_name},
        *,
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed_or_removed::<Prompt>
        .or_eager(resource_changed::<ShowsDanger>)
        .or_eager(resource_added::<CurrentRecord>);
    let is_due = is_stale.and_then(resource_exists::<CurrentRecord>);
    app.add_systems(Update, draw.in_set(FrameSystems::Draw).run_if(is_due));
}

/// The looks that Danger, Hint, Undo and Redo were last drawn with.
#[derive(Component, Default, PartialEq)]
struct Toolbar(Option<[Look; 4]>);

pub(super) fn frame() -> impl Bundle {
    (Toolbar::default(), row(4))
}

fn icon_button<M: Message + Clone>(
    key: Control,
    does: M,
    icon: &'static str,
    look: Look,
) -> impl Bundle {
    let node = Node { padding: UiRect::all(px(5)), ..row(0) };
    (
        button(control_name(key), does, look, node),
        Shortcut(key),
        Tip(control_name(key), Some(key)),
        children![picture(Piece::Icon(icon), 22, look.lettering())],
    )
}

fn draw(
    bar: Single<(Entity, &mut Toolbar)>,
    (record, setup): (Res<CurrentRecord>, Res<BattleSetup>),
    (prompt, danger): (Option<Res<Prompt>>, Res<ShowsDanger>),
    mut commands: Commands,
) {
    let (bar, mut drawn) = bar.into_inner();
    let look = |is_possible: &dyn Fn() -> bool| {
        if prompt.is_some() && is_possible() { Look::Plain } else { Look::Dimmed }
    };
    let looks @ [danger, hint, undo, redo] = [
        Look::chosen_if(danger.0),
        look(&|| true),
        look(&|| undo_target(&record, &setup).is_ok()),
        look(&|| redo_steps(&record, &setup) > 0),
    ];
    if drawn.set_if_neq(Toolbar(Some(looks))) {
        commands.entity(bar).update_children(|bar| {
            let (plain, briefing) = (Look::Plain, Go::Over(Overlay::Briefing));
            bar.spawn((
                icon_button(Control::Briefing, briefing, "do-briefing", plain),
                UNLESS_ROOMY,
            ));
            bar.spawn(icon_button(Control::Danger, ToggleDanger, "do-danger", danger));
            bar.spawn(icon_button(Control::Hint, AskForHint, "do-hint", hint));
            bar.spawn(icon_button(Control::Undo, Revise::Undo, "do-undo", undo));
            bar.spawn(icon_button(Control::Redo, Revise::Redo, "do-redo", redo));
            bar.spawn(icon_button(
                Control::Rulebook,
                Go::Read(Page::Rulebook),
                "do-rulebook",
                plain,
            ));
            bar.spawn(icon_button(Control::Menu, Go::Over(Overlay::Menu), "do-menu", plain));
        });
    }
}

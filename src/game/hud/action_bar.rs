//! The buttons under the board. One that is not available says why when it is pointed at.

use bevy::prelude::*;

use super::wording::{is_of_the_place, slot_face, tool_hint, tool_name};
use crate::{
    art::Piece,
    game::{
        BattleSetup,
        orders::{ActionSlot, Draft, Intent, Prompt, Tool},
        replay::Watching,
        screens::Screen,
        texture_cache::picture,
    },
    rules::Order,
    text::say,
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw)
            .run_if(in_state(Screen::Battle).and_then(not(resource_exists::<Watching>))),
    );
}

/// The bar, and the tool that it last showed in hand.
#[derive(Component, Default)]
pub(super) struct ActionBar(Option<Option<Tool>>);

pub(super) fn frame(gutter: i32) -> impl Bundle {
    let node = Node {
        grid_row: GridPlacement::start(2),
        height: px(63),
        min_width: px(0),
        padding: UiRect::new(px(gutter), px(0), px(6), px(7)),
        align_items: AlignItems::Stretch,
        ..row(4)
    };
    (ActionBar::default(), node, BackgroundColor(palette::INK))
}

fn draw(
    bar: Single<(Entity, &mut ActionBar)>,
    prompt: Option<Res<Prompt>>,
    draft: Option<Res<Draft>>,
    setup: Res<BattleSetup>,
    mut commands: Commands,
) {
    let (entity, mut bar) = bar.into_inner();
    let is_new = prompt.as_ref().is_some_and(|prompt| prompt.is_changed());
    let prompt = prompt.as_deref().filter(|prompt| prompt.actor().is_some());
    let in_hand = prompt.and(draft).map(|draft| draft.tool);
    if bar.0.replace(in_hand) == Some(in_hand) && !is_new {
        return;
    }
    commands.entity(entity).update_children(|bar| {
        group_label(bar, say!("bar-move"), palette::BLUE_LIGHT);
        ActionSlot::MOVES
            .into_iter()
            .for_each(|slot| slot_button(bar, slot, prompt, in_hand, Look::ChosenMove));
        group_label(bar, say!("bar-action"), palette::BRASS);
        ActionSlot::ACTIONS
            .into_iter()
            .for_each(|slot| slot_button(bar, slot, prompt, in_hand, Look::Chosen));
        if setup.modules_in_play().any() {
            slot_button(bar, ActionSlot::ploys(), prompt, in_hand, Look::Chosen);
        }
        end_button(bar, prompt.is_some());
    });
}

/// A word on its side.
fn group_label(bar: &mut ChildSpawnerCommands, words: String, colour: Color) {
    let turned = (
        row(0),
        UiTransform::from_rotation(Rot2::degrees(-90.0)),
        children![caption(&words, colour)],
    );
    bar.spawn((
        Node { width: px(18), justify_content: JustifyContent::Center, ..row(0) },
        children![turned],
    ));
}

fn slot_button(
    bar: &mut ChildSpawnerCommands,
    slot: ActionSlot,
    prompt: Option<&Prompt>,
    in_hand: Option<Tool>,
    chosen: Look,
) {
    let available = prompt.and_then(|prompt| prompt.next_in(slot, in_hand));
    let look = match in_hand.filter(|tool| slot.tools.contains(tool)) {
        _ if available.is_none() => Look::Dimmed,
        Some(_) => chosen,
        None => Look::Plain,
    };
    let (name, icon) = slot_face(slot, available);
    // What only the place makes possible is named on its button, or it would never be found.
    let label = prompt
        .zip(available)
        .filter(|&(_, tool)| is_of_the_place(tool))
        .map_or(name.clone(), |(prompt, tool)| tool_name(prompt.battle.level(), tool));
    let tip = match prompt {
        Some(prompt) => available.map_or_else(
            || super::wording::why_not(prompt, slot),
            |tool| tool_hint(prompt.battle.level(), tool),
        ),
        None => say!("why-no-one-chosen"),
    };
    let node = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        padding: UiRect::horizontal(px(2)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(1)
    };
    let key = Node { position_type: PositionType::Absolute, ..default() };
    let in_the_corner = Adapts(|node, room| {
        (node.left, node.top) = if room == Room::Roomy { (px(7), px(3)) } else { (px(2), px(0)) }
    });
    // On a narrow button, the icon makes way for the key.
    let aside =
        Adapts(|node, room| node.margin.left = px(if room == Room::Roomy { 0 } else { 10 }));
    bar.spawn((
        button(format!("bar/{name}"), Intent::Slot(slot), look, node),
        Shortcut(slot.key),
        Tip(tip, None),
        children![
            (key, in_the_corner, children![key_cap(slot.key, look.key_colour())]),
            (picture(Piece::Icon(icon), 24, look.lettering()), aside),
            line(label, Face::Strong, 12.0, look.lettering()),
        ],
    ));
}

fn end_button(bar: &mut ChildSpawnerCommands, is_on_offer: bool) {
    let look = if is_on_offer { Look::Outlined } else { Look::Dimmed };
    let node = Node { padding: UiRect::horizontal(px(10)), margin: UiRect::left(px(8)), ..row(8) };
    bar.spawn((
        button(say!("bar-end"), Intent::Give(Order::End), look, node),
        children![
            (picture(Piece::Icon("do-end"), 24, look.key_colour()), IF_ROOMY),
            (
                column(1),
                children![
                    line(say!("bar-end"), Face::Strong, 13.0, look.lettering()),
                    key_cap(Control::End, look.key_colour())
                ]
            ),
        ],
    ))
    // With no one to end for, the key is silent rather than refused.
    .insert_if(Shortcut(Control::End), || is_on_offer);
}

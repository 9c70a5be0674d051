//! The bar across the top: the round, whose decision it is, who has yet to act, and the ground under
//! the pointer.

use bevy::{prelude::*, text::LineHeight};

use crate::{
    art::Piece,
    ecs::CurrentRecord,
    game::{
        Fixture, Stage,
        board::{Pointing, pip},
        gallery::picture,
        hint::AskForHint,
        input::Control,
        orders::{Prompt, Revise, redo_steps, undo_target},
        playback::Shown,
        screens::{Go, Overlay},
        theme::*,
    },
    rules::{Battle, Decision, Presence, Side, Space},
    text::{self, Named, capitalised, say},
};

/// A larger side is shown as a count.
const MOST_PIPS: usize = 7;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed_or_removed::<Prompt>);
    app.add_systems(
        Update,
        (
            draw.run_if(is_stale),
            draw_revisers.run_if(resource_changed_or_removed::<Prompt>),
            describe_ground.run_if(resource_changed::<Pointing>),
        )
            .in_set(Stage::Draw)
            .run_if(resource_exists::<Shown>),
    );
}

#[derive(Component)]
struct Status;

#[derive(Component)]
struct GroundName;

#[derive(Component)]
struct GroundFacts;

/// Holds Hint, Undo and Redo.
#[derive(Component)]
struct Revisers;

fn icon_button<M: Message + Clone>(
    name: String,
    does: M,
    icon: &'static str,
    look: Look,
) -> impl Bundle {
    let node = Node { padding: UiRect::all(px(5)), ..row(0) };
    (button(name, does, look, node), children![picture(Piece::Icon(icon), 22, look.lettering())])
}

fn draw_revisers(
    holder: Single<Entity, With<Revisers>>,
    record: Res<CurrentRecord>,
    fixture: Res<Fixture>,
    prompt: Option<Res<Prompt>>,
    mut commands: Commands,
) {
    let look = |is_possible: bool| {
        if is_possible && prompt.is_some() { Look::Plain } else { Look::Dimmed }
    };
    let (undo, redo) =
        (look(undo_target(&record, &fixture).is_ok()), look(redo_steps(&record, &fixture) > 0));
    commands.entity(*holder).despawn_children().with_children(|holder| {
        holder.spawn((
            icon_button(say!("advice-button"), AskForHint, "do-hint", look(true)),
            Shortcut(Control::Hint),
        ));
        holder.spawn((
            icon_button(say!("bar-undo"), Revise::Undo, "do-undo", undo),
            Shortcut(Control::Undo),
        ));
        holder.spawn((
            icon_button(say!("bar-redo"), Revise::Redo, "do-redo", redo),
            Shortcut(Control::Redo),
        ));
    });
}

pub(super) fn frame() -> impl Bundle {
    let bar = Node {
        height: px(48),
        padding: UiRect::new(px(28), px(15), px(0), px(0)),
        border: UiRect::bottom(px(1)),
        ..row(16)
    };
    let ground = (
        Node { width: px(262), overflow: Overflow::clip(), ..column(1) },
        children![
            (GroundName, caption("", palette::BRASS)),
            (GroundFacts, text("", Face::Plain, 11.5, palette::PAPER), LineHeight::Px(13.0))
        ],
    );
    let menu = icon_button(say!("bar-menu"), Go::Over(Overlay::Menu), "do-menu", Look::Plain);
    let status = (
        Status,
        Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            height: percent(100),
            margin: UiRect::right(px(8)),
            ..row(14)
        },
    );
    (
        bar,
        BackgroundColor(palette::PANEL),
        BorderColor::all(palette::EDGE),
        children![status, ground, (row(4), children![(Revisers, row(4)), menu])],
    )
}

fn draw(
    bar: Single<Entity, With<Status>>,
    shown: Res<Shown>,
    prompt: Option<Res<Prompt>>,
    mut commands: Commands,
) {
    let battle = prompt.as_ref().map_or(&shown.0, |prompt| &prompt.battle);
    let level = battle.level();
    let wing = |justify_content| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip(),
        justify_content,
        ..row(8)
    };
    commands.entity(*bar).despawn_children().with_children(|bar| {
        bar.spawn(wing(JustifyContent::SpaceBetween)).with_children(|left| {
            left.spawn((
                Node { flex_shrink: 1.0, min_width: px(0), overflow: Overflow::clip(), ..row(10) },
                children![
                    line(
                        say!("bar-round", round = battle.round().0),
                        Face::Serif,
                        24.0,
                        palette::PAPER
                    ),
                    line(level.name.clone(), Face::Italic, 18.0, palette::MUTED),
                ],
            ));
            left.spawn(row(1)).with_children(|pips| muster(pips, battle, Side::First));
        });
        banner(bar, battle);
        bar.spawn(wing(JustifyContent::SpaceBetween)).with_children(|right| {
            right
                .spawn(Node { flex_direction: FlexDirection::RowReverse, ..row(1) })
                .with_children(|pips| muster(pips, battle, Side::Second));
            let rounds = level.last_round.0;
            let (heading, words) = match level.is_a_scenario() {
                true => (say!("bar-briefing"), say!("bar-last-round", rounds = rounds)),
                false => (say!("bar-objective"), say!("bar-rout", rounds = rounds)),
            };
            let node = Node {
                align_items: AlignItems::End,
                padding: UiRect::axes(px(8), px(1)),
                ..column(0)
            };
            right.spawn((
                button("bar/Briefing".to_owned(), Go::Over(Overlay::Briefing), Look::Bare, node),
                Shortcut(Control::Briefing),
                children![
                    caption(&heading, palette::BRASS),
                    line(words, Face::Serif, 17.0, palette::PAPER)
                ],
            ));
        });
    });
}

/// A name that fits the banner.
pub(super) fn shortened(name: String) -> String {
    const LONGEST: usize = 15;
    match name.chars().nth(LONGEST) {
        Some(_) => name.chars().take(LONGEST - 1).chain(['…']).collect(),
        None => name,
    }
}

/// Says whose decision it is, in that side's colour.
fn banner(bar: &mut ChildSpawnerCommands, battle: &Battle) {
    let level = battle.level();
    let words = match (battle.decision(), battle.verdict()) {
        (_, Some(verdict)) => text::winner(level, verdict),
        (Some(Decision::Act(unit) | Decision::Choose(unit)), _) => {
            say!("bar-activation", unit = shortened(unit.name_in(level)))
        }
        (Some(Decision::React(unit, _)), _) => {
            say!("bar-reaction", unit = shortened(unit.name_in(level)))
        }
        (Some(Decision::Activate(side) | Decision::First(Some(side))), _) => {
            say!("bar-choice", side = shortened(side.name_in(level)))
        }
        _ => say!("bar-initiative"),
    };
    let side = battle.deciding_side().or(battle.verdict().and_then(|verdict| verdict.winner));
    let node = Node {
        min_width: px(250),
        max_width: px(330),
        height: percent(100),
        padding: UiRect::horizontal(px(20)),
        justify_content: JustifyContent::Center,
        overflow: Overflow::clip(),
        border: UiRect::new(px(1), px(1), px(0), px(1)),
        border_radius: BorderRadius::bottom(px(14)),
        ..row(0)
    };
    let fill = BackgroundColor(side.map_or(palette::BUTTON, palette::side_dark));
    bar.spawn((
        node,
        fill,
        BorderColor::all(palette::BRASS),
        children![line(words, Face::Serif, 23.0, palette::PAPER)],
    ));
}

/// A pip for each combatant: yet to act, done, or out of the fight.
fn muster(pips: &mut ChildSpawnerCommands, battle: &Battle, side: Side) {
    let (level, colour) = (battle.level(), palette::side_light(side));
    // A scenario names the sides in its strip of objectives.
    let display = if level.is_a_scenario() { Display::None } else { Display::Flex };
    pips.spawn((
        Node {
            display,
            margin: UiRect::horizontal(px(6)),
            max_width: px(90),
            overflow: Overflow::clip(),
            ..default()
        },
        children![caption(&side.name_in(level), colour)],
    ));
    let arrived =
        || level.units_of(side).filter(|&unit| battle.unit(unit).presence != Presence::Awaited);
    if arrived().count() > MOST_PIPS {
        let count = say!(
            "bar-count",
            ready = battle.ready_of(side).count(),
            able = battle.able_of(side).count()
        );
        pips.spawn(line(count, Face::Strong, 13.0, colour));
        return;
    }
    let awaited = level.units_of(side).filter(|&unit| battle.may_yet_arrive(unit));
    for unit in arrived().chain(awaited).take(MOST_PIPS) {
        let (combatant, is_active) = (battle.unit(unit), battle.active() == Some(unit));
        let icon = match combatant.presence {
            _ if combatant.has_fallen() => "pip-out",
            Presence::Awaited => "pip-awaited",
            Presence::Left => "pip-left",
            Presence::Present => pip(Some(side), combatant.can_activate() || is_active),
        };
        let ring = Node {
            padding: UiRect::all(px(1)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let ring_colour = BorderColor::all(if is_active { palette::BRASS } else { Color::NONE });
        pips.spawn((ring, ring_colour, children![picture(Piece::Icon(icon), 20, Color::WHITE)]));
    }
}

fn describe_ground(
    pointing: Res<Pointing>,
    shown: Res<Shown>,
    mut name: Single<&mut Text, (With<GroundName>, Without<GroundFacts>)>,
    mut facts: Single<&mut Text, With<GroundFacts>>,
) {
    let heading = |space: Space| {
        format!("{space} · {}", shown.tile(space).name_in(shown.level())).to_uppercase()
    };
    name.0 = pointing.0.map(heading).unwrap_or_default();
    facts.0 = pointing
        .0
        .map(|space| capitalised(&super::wording::ground(&shown, space).join(" · ")))
        .unwrap_or_default();
}

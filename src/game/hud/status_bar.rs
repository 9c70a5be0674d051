//! The bar across the top: the round, whose decision it is, and who has yet to act.

use bevy::prelude::*;

use super::toolbar;
use crate::{
    art::{Piece, likeness::pip},
    game::{
        BattleSetup,
        orders::Prompt,
        playback::Shown,
        screens::{Go, Overlay},
        texture_cache::{Drawn, picture},
    },
    rules::{Battle, Decision, Level, Presence, Side},
    text::{self, Named, say},
    ui::{input::Control, *},
};

/// A larger side is shown as a count.
const MOST_PIPS: usize = 7;

const HEIGHT: u16 = 48;
/// How far each of the banner's ends leans out.
const SLANT: u16 = 14;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed_or_removed::<Prompt>);
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(is_stale.and_then(resource_exists::<Shown>)),
    );
}

#[derive(Component)]
struct StatusBar;

pub(super) fn frame() -> impl Bundle {
    let bar = Node {
        height: px(HEIGHT),
        padding: UiRect::new(px(28), px(15), px(0), px(0)),
        border: UiRect::bottom(px(1)),
        ..row(16)
    };
    let status = (
        StatusBar,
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
        children![status, toolbar::frame()],
    )
}

fn draw(
    bar: Single<Entity, With<StatusBar>>,
    (shown, setup): (Res<Shown>, Res<BattleSetup>),
    prompt: Option<Res<Prompt>>,
    mut commands: Commands,
) {
    let battle = prompt.as_ref().map_or(&shown.0, |prompt| &prompt.battle);
    let (level, viewers) = (battle.level(), setup.viewers());
    let wing = |justify_content| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip(),
        justify_content,
        ..row(8)
    };
    commands.entity(*bar).update_children(|bar| {
        bar.spawn(wing(JustifyContent::SpaceBetween)).with_children(|left| {
            left.spawn((
                Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..row(10) },
                children![
                    line(
                        say!("bar-round", round = battle.round().0),
                        Face::Serif,
                        24.0,
                        palette::PAPER
                    ),
                    clipped(line(level.name.clone(), Face::Italic, 18.0, palette::MUTED)),
                ],
            ));
            left.spawn((row(1), IF_WIDE))
                .with_children(|pips| muster(pips, battle, Side::First, &viewers));
        });
        banner(bar, battle);
        bar.spawn(wing(JustifyContent::SpaceBetween)).with_children(|right| {
            right
                .spawn((Node { flex_direction: FlexDirection::RowReverse, ..row(1) }, IF_WIDE))
                .with_children(|pips| muster(pips, battle, Side::Second, &viewers));
            let (heading, words) = terms(level);
            let node = Node {
                align_items: AlignItems::End,
                padding: UiRect::axes(px(8), px(1)),
                ..column(0)
            };
            right.spawn((
                button("bar/Briefing".to_owned(), Go::Over(Overlay::Briefing), Look::Bare, node),
                Tip(say!("briefing-heading"), Some(Control::Briefing)),
                IF_ROOMY,
                children![
                    caption(&heading, palette::BRASS),
                    line(words, Face::Serif, 18.0, palette::PAPER)
                ],
            ));
        });
    });
}

/// What ends the battle, under a heading.
pub(super) fn terms(level: &Level) -> (String, String) {
    let rounds = level.last_round.0;
    match level.is_a_scenario() {
        true => (say!("briefing-heading"), say!("bar-last-round", rounds = rounds)),
        false => (say!("bar-objective", rounds = rounds), say!("bar-rout")),
    }
}

/// A name of no more than so many letters.
pub(super) fn shortened(name: String, longest: usize) -> String {
    match name.chars().nth(longest) {
        Some(_) => name.chars().take(longest - 1).chain(['…']).collect(),
        None => name,
    }
}

/// Says whose decision it is, with that side's mark and colour.
fn banner(bar: &mut ChildSpawnerCommands, battle: &Battle) {
    let (level, shortened) = (battle.level(), |name| shortened(name, 24));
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
        min_width: px(216),
        max_width: px(330),
        height: percent(100),
        padding: UiRect::horizontal(px(8)),
        margin: UiRect::horizontal(px(SLANT)),
        justify_content: JustifyContent::Center,
        border: UiRect::bottom(px(1)),
        ..row(9)
    };
    let fill = BackgroundColor(side.map_or(palette::BUTTON, palette::side_dark));
    bar.spawn((node, fill, BorderColor::all(palette::BRASS))).with_children(|banner| {
        for flip_x in [false, true] {
            for (icon, color) in [("banner-end", fill.0), ("banner-edge", palette::BRASS)] {
                let mut end = Node {
                    position_type: PositionType::Absolute,
                    width: px(HEIGHT - 1),
                    height: px(HEIGHT - 1),
                    top: px(0),
                    ..default()
                };
                *(if flip_x { &mut end.left } else { &mut end.right }) = percent(100);
                let drawn = Drawn::in_panel(Piece::Icon(icon), HEIGHT - 1);
                banner.spawn((
                    end,
                    drawn,
                    ImageNode { color, flip_x, ..default() },
                    Pickable::IGNORE,
                ));
            }
        }
        if side.is_some() {
            banner.spawn(picture(Piece::Icon(pip(side, true)), 18, Color::WHITE));
        }
        let holder =
            Node { flex_shrink: 1.0, min_width: px(0), overflow: Overflow::clip_x(), ..row(0) };
        // Longer words are set smaller, so that they stay whole.
        let size = (500.0 / words.chars().count() as f32).clamp(14.0, 24.0).floor();
        banner.spawn((
            holder,
            children![(line(words, Face::Serif, size, palette::PAPER), Elides::default())],
        ));
    });
}

/// A pip for each combatant: yet to act, done, or out of the fight.
fn muster(pips: &mut ChildSpawnerCommands, battle: &Battle, side: Side, viewers: &[Side]) {
    let (level, colour) = (battle.level(), palette::side_light(side));
    // A scenario names the sides in its strip of objectives.
    if !level.is_a_scenario() {
        let holder = Node {
            margin: UiRect::horizontal(px(6)),
            max_width: px(if level.units_of(side).count() < MOST_PIPS { 108 } else { 80 }),
            overflow: Overflow::clip_x(),
            ..default()
        };
        pips.spawn((
            holder,
            IF_ROOMY,
            children![(caption(&side.name_in(level), colour), Elides::default())],
        ));
    }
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
    let awaited = level
        .units_of(side)
        .filter(|&unit| battle.may_yet_arrive(unit) && battle.is_known_to(unit, viewers));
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

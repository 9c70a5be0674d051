//! The bar across the top: the round, whose decision it is, and who has yet to act.

use bevy::prelude::*;

use super::{roster, toolbar};
use crate::{
    art::{Piece, likeness::pip},
    game::{
        BattleSetup,
        orders::Prompt,
        playback::Shown,
        screens::{Go, Overlay},
        texture_cache::{Drawn, picture},
    },
    rules::{Battle, Decision, Level, Side},
    text::{self, Named, say},
    ui::{input::Control, *},
};

const HEIGHT: u16 = 66;
/// The widths of the round and the level's name, of the banner, and of the battle's terms.
const ROUND: f32 = 122.0;
const BANNER: f32 = 190.0;
const TERMS: f32 = 176.0;
/// How far each of the banner's ends leans out.
const SLANT: u16 = 19;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>
        .or_eager(resource_changed_or_removed::<Prompt>)
        .or_eager(resource_changed::<RosterRoom>);
    app.init_resource::<RosterRoom>().add_systems(
        Update,
        (measure, draw.run_if(is_stale))
            .chain()
            .in_set(FrameSystems::Draw)
            .run_if(resource_exists::<Shown>),
    );
}

#[derive(Component)]
struct StatusBar;

/// The part of the bar that the faces and the banner share.
#[derive(Component)]
struct Middle;

/// How many faces of each side there is room for.
#[derive(Resource, Default, PartialEq)]
struct RosterRoom(usize);

fn measure(
    middle: Single<&ComputedNode, With<Middle>>,
    mut room: ResMut<RosterRoom>,
    mut awake: ResMut<pacing::Awake>,
) {
    let spare = middle.size.x * middle.inverse_scale_factor - BANNER - 2.0 * f32::from(SLANT);
    if room.set_if_neq(RosterRoom((spare / 2.0 / roster::PITCH) as usize)) {
        awake.stay();
    }
}

pub(super) fn frame() -> impl Bundle {
    let bar = Node {
        height: px(HEIGHT),
        padding: UiRect::new(px(28), px(15), px(0), px(0)),
        border: UiRect::bottom(px(1)),
        ..row(6)
    };
    let status = (
        StatusBar,
        Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            height: percent(100),
            ..row(4)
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
    (prompt, room): (Option<Res<Prompt>>, Res<RosterRoom>),
    mut commands: Commands,
) {
    let battle = prompt.as_ref().map_or(&shown.0, |prompt| &prompt.battle);
    let (level, viewers) = (battle.level(), setup.viewers());
    let wing = |bar: &mut ChildSpawnerCommands, side, justify_content| {
        bar.spawn(Node { justify_content, align_items: AlignItems::Center, ..stretch() })
            .with_children(|faces| roster::roster(faces, battle, side, &viewers, room.0));
    };
    commands.entity(*bar).update_children(|bar| {
        let round =
            line(say!("bar-round", round = battle.round().0), Face::Serif, 24.0, palette::PAPER);
        let name = clipped(line(
            level.name.clone(),
            Face::Italic,
            fitting(&level.name, 250.0, 17.0),
            palette::MUTED,
        ));
        bar.spawn((
            Node { width: px(ROUND), ..column(0) },
            children![round, (row(0), children![name])],
        ));
        bar.spawn((Middle, Node { height: percent(100), ..stretch() })).with_children(|middle| {
            wing(middle, Side::First, JustifyContent::End);
            banner(middle, battle);
            wing(middle, Side::Second, JustifyContent::Start);
        });
        let (heading, words) = terms(level);
        let node = Node { width: px(TERMS), align_items: AlignItems::End, ..column(0) };
        bar.spawn((
            button("bar/Briefing".to_owned(), Go::Over(Overlay::Briefing), Look::Bare, node),
            Tip(say!("briefing-heading"), Some(Control::Briefing)),
            IF_ROOMY,
            children![
                line(heading.to_uppercase(), Face::Strong, 11.0, palette::BRASS),
                line(words, Face::Serif, 17.0, palette::PAPER)
            ],
        ));
    });
}

/// Longer words are set smaller, so that they stay whole. `room` is their size times their letters.
fn fitting(words: &str, room: f32, largest: f32) -> f32 {
    (room / words.chars().count() as f32).clamp(11.0, largest).floor()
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
        (
            Some(Decision::Activate(side) | Decision::Answer(side) | Decision::First(Some(side))),
            _,
        ) => {
            say!("bar-choice", side = shortened(side.name_in(level)))
        }
        _ => say!("bar-initiative"),
    };
    let side = battle.deciding_side().or(battle.verdict().and_then(|verdict| verdict.winner));
    let node = Node {
        width: px(BANNER),
        height: percent(100),
        padding: UiRect::horizontal(px(2)),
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
        let words = text(&words, Face::Serif, fitting(&words, 480.0, 22.0), palette::PAPER);
        banner.spawn((spread(0), children![(words, TextLayout::justify(Justify::Center))]));
    });
}

//! A panel in a corner of the board, for a space that has anything to say: its ground, and what
//! has befallen whoever is on it.

use bevy::prelude::*;

use super::wording;
use crate::{
    game::{
        board::{BoardFrame, BoardView, DangerMap, Pointing, centre},
        playback::Shown,
    },
    rulebook,
    rules::{Battle, Space},
    text::{Named, Status, capitalised, say, statuses},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Pointing>
        .or_eager(resource_changed::<DangerMap>)
        .or_eager(resource_exists_and_changed::<Shown>);
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(is_stale.and_then(resource_exists::<Shown>)),
    );
}

#[derive(Component)]
struct GroundInfo;

fn draw(
    (pointing, shown, view): (Res<Pointing>, Res<Shown>, Res<BoardView>),
    danger: Res<DangerMap>,
    frame: Single<Entity, With<BoardFrame>>,
    old: Option<Single<Entity, With<GroundInfo>>>,
    mut commands: Commands,
) {
    let spawn = || commands.spawn((GroundInfo, Pickable::IGNORE, ChildOf(*frame))).id();
    let panel = old.map_or_else(spawn, |old| *old);
    let (mut panel, hidden) =
        (commands.entity(panel), Node { display: Display::None, ..default() });
    let Some(space) = pointing.0 else {
        panel.insert(hidden).despawn_children();
        return;
    };
    let (mut facts, terms) = (wording::ground(&shown, space), terms(&shown, space));
    facts.extend(danger.spaces.get(&space).map(|it| say!("ground-danger", count = it.attackers)));
    if facts.is_empty() && terms.is_empty() {
        panel.insert(hidden).despawn_children();
        return;
    }
    let is_long = !terms.is_empty() || facts.concat().chars().count() > 40;
    let mut node = Node {
        position_type: PositionType::Absolute,
        bottom: px(6),
        width: if is_long { px(340) } else { Val::Auto },
        padding: UiRect::axes(px(10), px(6)),
        border_radius: BorderRadius::all(px(6)),
        ..column(2)
    };
    match view.to_window(centre(space)).x < view.frame.center().x {
        true => node.right = px(6),
        false => node.left = px(6),
    }
    let name =
        say!("ground-heading", space = space, terrain = shown.tile(space).name_in(shown.level()));
    let facts = (!facts.is_empty()).then(|| capitalised(&facts.join(" · ")));
    let backing = BackgroundColor(palette::INK.with_alpha(0.92));
    panel.insert((node, backing)).update_children(|panel| {
        panel.spawn((
            text(name.to_uppercase(), Face::Strong, 11.0, palette::BRASS),
            Pickable::IGNORE,
        ));
        for words in facts.into_iter().chain(terms) {
            panel.spawn((text(words, Face::Plain, 12.0, palette::PAPER), Pickable::IGNORE));
        }
    });
}

/// What each passing state means. The card that names them is gone before the pointer reaches it.
fn terms(battle: &Battle, space: Space) -> Vec<String> {
    use Status::*;
    let states = battle.uppermost_at(space).into_iter().flat_map(|unit| statuses(battle, unit));
    let passing = states.filter(|status| {
        matches!(
            status,
            Unstable(_) | Stance(_) | Hold(_) | Surprised | OffBalance | Exposed | Readied | Setup
        )
    });
    let explained = passing.filter_map(|status| {
        let name = status.name_in(battle.level());
        let &(_, entry) = rulebook::terms_in(&name).first()?;
        Some(say!("ground-term", term = name, gist = rulebook::entries()[entry].gist))
    });
    explained.collect()
}

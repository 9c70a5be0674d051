//! The badges on a figure: its condition at an upper corner, and the rest in one tray below.

use bevy::prelude::*;

use super::{Layer, figures::MiniatureOf};
use crate::{
    art::{
        Piece,
        likeness::{condition_icon, status_icon},
    },
    game::{
        orders::{Prompt, Proposal},
        playback::Shown,
        texture_cache::small_sprite,
    },
    rules::{Battle, Load, UnitId},
    text::Status,
    ui::{FrameSystems, palette},
};

/// The room for each badge in the tray, in world units.
const PITCH: f32 = 13.0;

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed_or_removed::<Proposal>);
    app.add_observer(add_tray).add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(is_stale.and_then(resource_exists::<Shown>)),
    );
}

/// What a figure's badges last showed.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Visibility)]
struct Badges {
    corner: Option<&'static str>,
    tray: Vec<&'static str>,
    /// Whether an objective turns on this one.
    is_marked: bool,
    /// The look of the loot that it carries.
    loot: Option<String>,
}

impl Badges {
    fn of(battle: &Battle, unit: UnitId, statuses: Vec<Status>) -> Self {
        // They would be taken for the badges of the one who stands over it.
        if battle.unit(unit).at().is_some_and(|space| battle.uppermost_at(space) != Some(unit)) {
            return Self::default();
        }
        // Armour shows on the figure itself.
        let statuses = statuses
            .into_iter()
            .filter(|&status| !matches!(status, Status::Armour | Status::Working(_, true)));
        let mut tray: Vec<_> = statuses.filter_map(status_icon).collect();
        tray.dedup();
        let loot = battle.unit(unit).burden.0.and_then(|load| match load {
            Load::Loot(loot) => Some(battle.level().loot(loot).look.clone()),
            _ => None,
        });
        Self {
            corner: condition_icon(battle.unit(unit).condition),
            tray,
            is_marked: battle.level().is_marked(unit),
            loot,
        }
    }
}

fn add_tray(added: On<Add, MiniatureOf>, mut commands: Commands) {
    let above = Transform::from_xyz(0.0, 0.0, Layer::Badge.z() - Layer::Figure.z());
    commands.spawn((Badges::default(), above, ChildOf(added.entity)));
}

fn draw(
    shown: Res<Shown>,
    (prompt, proposal): (Option<Res<Prompt>>, Option<Res<Proposal>>),
    (miniatures, units): (Query<&MiniatureOf>, Query<&UnitId>),
    mut all: Query<(Entity, &ChildOf, &mut Badges)>,
    mut commands: Commands,
) {
    for (entity, parent, mut badges) in &mut all {
        let Ok(&unit) = miniatures.get(parent.parent()).and_then(|of| units.get(of.0)) else {
            continue;
        };
        let battle = prompt.as_ref().map_or(&shown.0, |prompt| &prompt.battle);
        let statuses = Proposal::statuses(proposal.as_deref(), battle, unit);
        if badges.set_if_neq(Badges::of(battle, unit, statuses)) {
            commands
                .entity(entity)
                .despawn_children()
                .with_children(|parent| pin_on(parent, &badges));
        }
    }
}

fn pin_on(parent: &mut ChildSpawnerCommands, badges: &Badges) {
    if let Some(icon) = badges.corner {
        parent.spawn((small_sprite(Piece::Icon(icon), 20), Transform::from_xyz(-21.0, 21.0, 0.0)));
    }
    if badges.is_marked {
        parent.spawn((
            small_sprite(Piece::Icon("target-unit"), 20),
            Transform::from_xyz(21.0, 22.0, 0.0),
        ));
    }
    if let Some(look) = &badges.loot {
        parent.spawn((
            small_sprite(Piece::Loot(look.clone()), 76),
            Transform::from_xyz(20.0, -8.0, -0.1),
        ));
    }
    // A full tray closes up, to stay within its space.
    let pitch = PITCH.min(54.0 / (badges.tray.len() as f32 - 1.0).max(1.0));
    let half = pitch * (badges.tray.len() as f32 - 1.0) / 2.0;
    for (index, &icon) in badges.tray.iter().enumerate() {
        let at = Vec2::new(pitch * index as f32 - half, -27.0);
        parent.spawn((
            small_sprite(Piece::Icon(icon), 11),
            Transform::from_translation(at.extend(0.2)),
        ));
    }
    if !badges.tray.is_empty() {
        for end in [-half, half] {
            parent.spawn((
                small_sprite(Piece::Icon("tray-end"), 17),
                Transform::from_xyz(end, -27.0, 0.0),
            ));
        }

        parent.spawn((
            Sprite::from_color(palette::INK, Vec2::new(2.0 * half, 17.0)),
            Transform::from_xyz(0.0, -27.0, 0.1),
        ));
    }
}

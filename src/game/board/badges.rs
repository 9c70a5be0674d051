//! What a figure wears: its name plate, any loot, and a badge for each of its exceptions.

use bevy::prelude::*;

use super::{Layer, figures::MiniatureOf};
use crate::{
    art::{
        NamePlate, Piece,
        likeness::{name_plate, status_icon},
    },
    game::{
        orders::{Prompt, Proposal},
        playback::Shown,
        texture_cache::small_sprite,
    },
    rules::{Battle, Load, Stance, UnitId},
    text::Status,
    ui::FrameSystems,
};

/// The card names the rest.
const MOST_BADGES: usize = 3;
/// Where the first badge is, and the room for each, in world units. They run down the right side.
const FIRST_BADGE: Vec2 = Vec2::new(24.0, 23.5);
const PITCH: f32 = 15.0;
const PLATE: Vec2 = Vec2::new(0.0, -24.5);

pub(super) fn plugin(app: &mut App) {
    let is_stale =
        resource_exists_and_changed::<Shown>.or_eager(resource_changed_or_removed::<Proposal>);
    app.add_observer(add_holder).add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(is_stale.and_then(resource_exists::<Shown>)),
    );
}

/// What a figure last wore.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Visibility)]
struct Badges {
    plate: Option<NamePlate>,
    icons: Vec<&'static str>,
    /// The look of the loot that it carries.
    loot: Option<String>,
}

impl Badges {
    fn of(battle: &Battle, unit: UnitId, statuses: &[Status]) -> Self {
        // They would be taken for the badges of the one who stands over it.
        if battle.unit(unit).at().is_some_and(|space| battle.uppermost_at(space) != Some(unit)) {
            return Self::default();
        }
        let combatant = battle.unit(unit);
        let mark = battle.is_marked(unit).then_some((0, "target-unit"));
        let has_reacted =
            combatant.is_able() && battle.side_of(unit).is_some() && !combatant.reaction.0;
        let exceptions = statuses.iter().filter_map(|&it| urgency(it).zip(status_icon(it)));
        let mut icons: Vec<_> =
            exceptions.chain(mark).chain(has_reacted.then_some((5, "reaction-spent"))).collect();
        icons.sort();
        icons.dedup();
        let loot = combatant.burden.0.and_then(|load| match load {
            Load::Loot(loot) => Some(battle.level().loot(loot).look.clone()),
            _ => None,
        });
        Self {
            plate: name_plate(battle, unit),
            icons: icons.into_iter().map(|(_, icon)| icon).take(MOST_BADGES).collect(),
            loot,
        }
    }
}

/// Which exceptions are shown first. What is usual, or shows on the figure itself, has no badge.
fn urgency(status: Status) -> Option<u8> {
    Some(match status {
        Status::Unstable(_) | Status::Hold(_) | Status::Stance(Stance::Down) => 1,
        Status::Readied => 2,
        Status::Carries(weapon) if weapon.is_fired() => 3,
        Status::Exposed | Status::OffBalance => 4,
        Status::Setup | Status::Cover | Status::InForce(_) => 6,
        _ => return None,
    })
}

fn add_holder(added: On<Add, MiniatureOf>, mut commands: Commands) {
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
        if badges.set_if_neq(Badges::of(battle, unit, &statuses)) {
            commands
                .entity(entity)
                .despawn_children()
                .with_children(|parent| pin_on(parent, &badges));
        }
    }
}

fn pin_on(parent: &mut ChildSpawnerCommands, badges: &Badges) {
    let mut pin = |piece, width, at: Vec2, z| {
        parent.spawn((small_sprite(piece, width), Transform::from_translation(at.extend(z))));
    };
    if let Some(look) = &badges.loot {
        pin(Piece::Loot(look.clone()), 70, Vec2::new(-20.0, -6.0), -0.1);
    }
    if let Some(plate) = &badges.plate {
        pin(Piece::NamePlate(plate.clone()), 64, PLATE, 0.0);
    }
    for (place, &icon) in badges.icons.iter().enumerate() {
        let at = FIRST_BADGE - Vec2::Y * PITCH * place as f32;
        pin(Piece::Icon("tray-end"), 16, at, 0.1);
        pin(Piece::Icon(icon), 11, at, 0.2);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Dice, NoWitness};

    const ANA: UnitId = UnitId(0);
    const ROY: UnitId = UnitId(2);

    fn battle() -> Battle {
        let text = r#"(version: 1, name: "t", initiative: First("blue"), map: ["......"], sides: [
            (id: "blue", units: [(id: "ana", at: "A1", facing: E, profile: "grenadier")]),
            (id: "red", units: [(id: "rex", at: "F1", facing: W), (id: "roy", at: "B1", facing: W, condition: Broken)]),
        ])"#;
        Battle::new(crate::level::parse("t", text).unwrap().into())
    }

    #[test]
    fn only_exceptions_have_badges_and_only_the_three_most_urgent() {
        let battle = battle();
        let mut statuses = crate::text::statuses(&battle, ANA);
        assert_eq!(Badges::of(&battle, ANA, &statuses).icons, [""; 0]);
        let down = Status::Stance(Stance::Down);
        statuses.extend([Status::Cover, Status::Setup, Status::Exposed, Status::Readied, down]);
        assert_eq!(Badges::of(&battle, ANA, &statuses).icons, ["down", "readied", "exposed"]);
    }

    #[test]
    fn one_who_stands_over_the_broken_does_not_wear_their_badges() {
        let mut battle = battle();
        let worn = |battle: &Battle| {
            let Badges { plate, icons, .. } = Badges::of(battle, ROY, &[Status::Unstable(0)]);
            (plate, icons)
        };
        assert_eq!(worn(&battle), (None, vec!["unstable-0"]));
        for line in ["activate ana", "move B1"] {
            let order = crate::notation::read_order(battle.level(), line).unwrap();
            battle.step(&order, &mut Dice::seeded(0), &mut NoWitness).unwrap();
        }
        assert_eq!(worn(&battle), (None, Vec::new()));
    }
}

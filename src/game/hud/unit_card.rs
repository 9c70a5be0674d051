//! The card for one combatant: the one under the pointer, or else the one whose decision it is.

use bevy::prelude::*;

use super::sidebar;
use crate::{
    art::{
        Piece,
        likeness::{condition_icon, notches, portrait, status_icon},
    },
    game::{
        board::Pointing,
        orders::{Prompt, Proposal},
        playback::Shown,
        texture_cache::picture,
    },
    rules::{Battle, Condition, Decision, Gait, Module, Order, Points, Skill, UnitId},
    text::{Named, Status, capitalised, say},
    ui::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists_and_changed::<Shown>
        .or_eager(resource_changed::<Pointing>)
        .or_eager(resource_changed_or_removed::<Proposal>);
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(is_stale.and_then(resource_exists::<Shown>)),
    );
}

/// The card, and whom it last showed.
#[derive(Component, Default)]
struct UnitCard(Option<UnitId>);

pub(super) fn frame() -> impl Bundle {
    (
        UnitCard::default(),
        sidebar::Yields::Second,
        panel(Node {
            min_height: px(156),
            padding: UiRect::all(px(11)),
            align_items: AlignItems::Stretch,
            overflow: Overflow::clip(),
            ..row(12)
        }),
    )
}

fn draw(
    card: Single<(Entity, &mut UnitCard)>,
    shown: Res<Shown>,
    prompt: Option<Res<Prompt>>,
    proposal: Option<Res<Proposal>>,
    pointing: Res<Pointing>,
    mut commands: Commands,
) {
    let (entity, mut card) = card.into_inner();
    let battle = prompt.as_ref().map_or(&shown.0, |prompt| &prompt.battle);
    let pointed = pointing.0.and_then(|space| battle.uppermost_at(space));
    let next_up = battle.deciding_side().and_then(|side| battle.ready_of(side).next());
    card.0 = pointed
        .or(battle.decision().and_then(Decision::unit))
        .or(next_up)
        .or(card.0)
        .or(battle.level().units().next());
    let Some(unit) = card.0 else { return };
    let spending = match proposal
        .as_ref()
        .and_then(|proposal| proposal.approach.as_ref().or(proposal.preview()))
        .map(|preview| preview.order)
    {
        Some(Order::Travel(Gait::Move | Gait::Withdraw, path, _))
            if battle.active() == Some(unit) =>
        {
            battle.path_cost(unit, &path)
        }
        _ => None,
    };
    commands.entity(entity).update_children(|card| {
        let frame = Node {
            width: px(102),
            height: px(132),
            overflow: Overflow::clip(),
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        // A clip has square corners, so the panel's colour is painted over them.
        let rim = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            border: UiRect::all(px(1)),
            border_radius: BorderRadius::all(px(9)),
            ..default()
        };
        let mount =
            (rim, BorderColor::all(palette::BRASS), Outline::new(px(5), px(0), palette::PANEL));
        card.spawn((
            frame,
            children![picture(portrait(battle.level(), unit), 132, Color::WHITE), mount],
        ));
        card.spawn(spread(3)).with_children(|facts| {
            heading(facts, battle, unit);
            badges(facts, battle, unit, Proposal::statuses(proposal.as_deref(), battle, unit));
            facts.spawn(spacer());
            if battle.unit(unit).is_able() && battle.side_of(unit).is_some() {
                allowances(facts, battle, unit, spending.unwrap_or_default());
            }
        });
    });
}

fn heading(facts: &mut ChildSpawnerCommands, battle: &Battle, unit: UnitId) {
    let (level, sheet, condition) =
        (battle.level(), battle.sheet(unit), battle.unit(unit).condition);
    facts.spawn(row(5)).with_children(|top| {
        let size = if sheet.name.chars().count() > 13 { 18.0 } else { 24.0 };
        top.spawn((spread(0), children![text(&sheet.name, Face::Serif, size, palette::PAPER)]));

        top.spawn(line(
            condition.name_in(level),
            Face::Strong,
            13.0,
            if condition == Condition::Unhurt { palette::MUTED } else { palette::WARNING },
        ));
        if let Some(icon) = notches(condition).or(condition_icon(condition)) {
            top.spawn(picture(Piece::Icon(icon), 26, Color::WHITE));
        }
    });
    let mut skills: Vec<_> =
        Skill::ALL.into_iter().filter(|&skill| sheet.kit.skills.of(skill).0 > 0).collect();
    skills.sort_by_key(|&skill| {
        (skill as u8 > Skill::Medicine as u8, std::cmp::Reverse(sheet.kit.skills.of(skill)))
    });
    let skills = skills.into_iter().take(3).map(|skill| {
        say!(
            "stakes-skill",
            skill = skill.name_in(level),
            capability = sheet.kit.skills.of(skill).0
        )
    });
    let words: Vec<_> = (!sheet.profile.is_empty())
        .then(|| sheet.profile.clone())
        .into_iter()
        .chain(skills)
        .collect();
    facts.spawn(text(words.join(" · "), Face::Plain, 12.0, palette::MUTED));
}

fn badges(facts: &mut ChildSpawnerCommands, battle: &Battle, unit: UnitId, statuses: Vec<Status>) {
    let level = battle.level();
    let badges = statuses
        .into_iter()
        .filter(|&status| status != Status::Activated)
        .map(|status| (Some(status), status.name_in(level)));
    let mount = battle.unit(unit).mount.0.map(|mount| (None, capitalised(&mount.name_in(level))));
    facts.spawn(Node { row_gap: px(1), ..wrapping_row(9) }).with_children(|list| {
        for (status, words) in badges.chain(mount) {
            let (mut badge, mut ink) = (list.spawn(row(3)), palette::PAPER);
            if let Some(Status::Technique(technique, is_spent)) = status {
                badge.insert(Tip(level.data.technique(technique).text.clone(), None));
                ink = if is_spent { palette::FADED } else { palette::BRASS };
            }
            badge.with_children(|badge| {
                if let Some(icon) = status.and_then(status_icon) {
                    badge.spawn(picture(Piece::Icon(icon), 12, Color::WHITE));
                }
                badge.spawn(line(words, Face::Plain, 12.0, ink));
                if let Some(Status::Meter(module, now, most)) = status {
                    meter(badge, module, now, most);
                }
            });
        }
    });
}

/// Strain shows red past half, where it brings Fatigue.
fn meter(badge: &mut ChildSpawnerCommands, module: Module, now: u8, most: u8) {
    badge.spawn(Node { width: px(70), ..row(1) }).with_children(|pips| {
        for pip in 1..=most {
            let colour = match pip <= now {
                false => palette::BUTTON,
                true if module == Module::Strain && 2 * pip > most => palette::RED_LIGHT,
                true => palette::BRASS,
            };
            pips.spawn((
                Node { height: px(8), flex_grow: 1.0, ..default() },
                BackgroundColor(colour),
            ));
        }
    });
}

/// The Move's points, with those that the planned path is `spending`, and the Action.
fn allowances(facts: &mut ChildSpawnerCommands, battle: &Battle, unit: UnitId, spending: Points) {
    let (has_move, has_action) =
        match battle.activation().filter(|activation| activation.unit == unit) {
            Some(activation) => (!activation.move_spent, !activation.action_spent),
            None => (battle.unit(unit).can_activate(), battle.unit(unit).can_activate()),
        };
    let tray = || {
        (
            Node {
                padding: UiRect::axes(px(8), px(5)),
                border_radius: BorderRadius::all(px(5)),
                ..row(6)
            },
            BackgroundColor(palette::BUTTON),
        )
    };
    facts.spawn(row(6)).with_children(|trays| {
        trays
            .spawn(tray())
            .entry::<Node>()
            .and_modify(|mut node| node.flex_grow = 1.0)
            .entity()
            .with_children(|tray| {
                tray.spawn(caption(&say!("bar-move"), palette::BLUE_LIGHT));
                tray.spawn(Node { flex_grow: 1.0, ..row(2) }).with_children(|pips| {
                    for point in 0..battle.move_points(unit).0 {
                        let colour = match has_move {
                            false => palette::INK,
                            true if point < spending.0 => palette::BRASS,
                            true => palette::BLUE_LIGHT,
                        };
                        pips.spawn((
                            Node {
                                height: px(8),
                                flex_grow: 1.0,
                                border_radius: BorderRadius::all(px(2)),
                                ..default()
                            },
                            BackgroundColor(colour),
                        ));
                    }
                });
            });
        let (words, colour) = if has_action {
            (say!("unit-unspent"), palette::PAPER)
        } else {
            (say!("unit-spent"), palette::FADED)
        };
        trays.spawn((
            tray(),
            children![
                caption(&say!("bar-action"), palette::BRASS),
                line(words, Face::Strong, 11.0, colour)
            ],
        ));
    });
}

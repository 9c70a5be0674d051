//! The battle ahead: its ground, what must be done, who is waiting there, and the order to march.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Show, order_button, sized};
use crate::{
    art::likeness::portrait,
    campaign::{CampError, CampOrder, CampaignPhase, CampaignState},
    game::{campaign::GiveCampOrder, screens::thumbnail::Thumbnail, texture_cache::picture},
    rules::{Battle, Presence, Side, UnitId},
    text::{self as words, Named, say},
    ui::{input::Control, *},
};

const PICTURE: Vec2 = Vec2::new(150.0, 104.0);

pub(super) fn fill(card: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let CampaignPhase::Camp = campaign_state.phase() else {
        if !campaign_state.is_over() {
            card.spawn(text(say!("camp-choose-the-way"), Face::Italic, 19.0, palette::BRASS));
        }
        return;
    };
    let stage = campaign_state.stage();
    let battle =
        Battle::new(campaign_state.field().map_or_else(|_| Arc::clone(&stage.level), Arc::new));
    let height = Adapts(|node, room| node.max_height = sized(room, [110, 170, 226]));
    card.spawn((scrolling(6), height, ScrollArea)).with_children(|page| {
        page.spawn(Node { align_items: AlignItems::Start, ..row(10) }).with_children(|top| {
            let ground = button("the ground".into(), Show::Deployment(true), Look::Plain, row(0));
            let tip = Tip(stage.level.side(Side::First).briefing.clone(), None);
            top.spawn((ground, tip, IF_WIDE, children![Thumbnail::filling(&stage.level, PICTURE)]));
            top.spawn(spread(2)).with_children(|aims| objectives(aims, &battle));
        });
        page.spawn(wrapping_row(12)).with_children(|row| enemies(row, &battle));
        for warning in campaign_state.warnings() {
            page.spawn(text(warning, Face::Plain, 12.0, palette::WARNING));
        }
        if let Err(error @ CampError::Unfieldable(_)) = campaign_state.check(CampOrder::March) {
            page.spawn(text(campaign_state.why(&error), Face::Plain, 12.0, palette::WARNING));
            order_button(page, campaign_state, say!("camp-forgo"), CampOrder::Forgo);
        }
    });
    let march = GiveCampOrder(CampOrder::March);
    labelled_button(card, say!("camp-march"), 17.0, Look::Chosen, march, Some(Control::End));
}

fn objectives(list: &mut ChildSpawnerCommands, battle: &Battle) {
    let level = battle.level();
    list.spawn(caption(&say!("camp-next-battle"), palette::RED_LIGHT));
    list.spawn(text(&level.name, Face::Serif, 21.0, palette::PAPER));
    for (objective, _) in battle.objectives(Side::First) {
        let aim = words::objective(level, Side::First, objective);
        let ink = if objective.bonus.is_some() { palette::BLUE_LIGHT } else { palette::PAPER };
        list.spawn(text(aim, Face::Plain, 12.0, ink));
    }
}

/// Each kind that the player knows of, and how many there are.
fn enemies(row_of_kinds: &mut ChildSpawnerCommands, battle: &Battle) {
    let level = battle.level();
    let is_known = |&unit: &UnitId| {
        battle.is_known_to(unit, &[Side::First]) && !battle.unit(unit).has_fallen()
    };
    let mut kinds = Vec::<Vec<UnitId>>::new();
    let mut coming = 0;
    for unit in level.units_of(Side::Second).filter(is_known) {
        let is_alike =
            |kind: &&mut Vec<UnitId>| level.sheet(kind[0]).profile == level.sheet(unit).profile;
        match (battle.unit(unit).presence, kinds.iter_mut().find(is_alike)) {
            (Presence::Present, Some(kind)) => kind.push(unit),
            (Presence::Present, None) => kinds.push(vec![unit]),
            (Presence::Awaited, _) => coming += 1,
            _ => {}
        }
    }
    for kind in kinds {
        let sheet = level.sheet(kind[0]);
        let name = match kind.len() {
            1 => sheet.name.clone(),
            count if sheet.profile.is_empty() => say!("camp-others", count = count),
            count => say!("camp-kind", count = count, kind = sheet.profile),
        };
        let mount = sheet.kit.mount.map(|it| it.name_in(level));
        let armour = sheet.kit.armour.then(|| say!("camp-armour"));
        let arms = sheet
            .kit
            .weapons
            .first()
            .map(|it| it.name_in(level))
            .into_iter()
            .chain(mount)
            .chain(armour);
        let lines = children![
            text(name, Face::Strong, 12.0, palette::PAPER),
            text(Vec::from_iter(arms).join(", "), Face::Plain, 11.0, palette::MUTED)
        ];
        let face = picture(portrait(level, kind[0]), 32, Color::WHITE);
        let words = Node { max_width: px(200), ..column(0) };
        row_of_kinds.spawn((row(5), children![face, (words, lines)]));
    }
    if coming > 0 {
        row_of_kinds.spawn(line(
            say!("camp-in-reserve", count = coming),
            Face::Strong,
            12.0,
            palette::RED_LIGHT,
        ));
    }
}

//! The card beside the map: the day, the company, and the choice between resting and marching.

use bevy::prelude::*;

use super::{CampDialog, ShowDialog, face_of};
use crate::{
    campaign::{Advance, CampError, CampOrder, CampaignState, Member},
    game::{
        campaign::{CurrentCampaign, GiveCampOrder},
        screens::{Screen, back_button, kit_card::KitCard},
        texture_cache::picture,
    },
    level::campaign::Days,
    rules::{Side, Skill},
    text::say,
    ui::{input::Control, *},
};

#[derive(Component)]
pub(super) struct RosterCard;

/// A button for an order, which is dimmed if the order would be refused.
pub(super) fn order_button<'a>(
    parent: &'a mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    label: String,
    order: CampOrder,
) -> EntityCommands<'a> {
    let look = if campaign_state.check(order).is_ok() { Look::Plain } else { Look::Dimmed };
    let mut button = labelled_button(parent, label, 13.0, look, GiveCampOrder(order), None);
    button.insert(Name::new(order.write(campaign_state.campaign())));
    button
}

pub(super) fn draw(
    card: Single<Entity, With<RosterCard>>,

    current_campaign: Res<CurrentCampaign>,
    mut commands: Commands,
) {
    let (campaign_state, stage) =
        (&current_campaign.campaign_state, current_campaign.campaign_state.stage());

    commands.entity(*card).update_children(|card| {
        card.spawn((
            row(0),
            children![clipped(caption(&campaign_state.chapter(), palette::BRASS))],
        ));
        let name = line(&stage.level.name, Face::Serif, 24.0, palette::PAPER);
        card.spawn((row(0), children![clipped(name)]));
        calendar(card, campaign_state);
        let list = Node { flex_grow: 1.0, flex_basis: px(0), ..scrolling(4) };
        card.spawn((list, ScrollArea)).with_children(|list| {
            for warning in campaign_state.warnings() {
                list.spawn(text(warning, Face::Plain, 13.0, palette::WARNING));
            }
            if let Err(error @ CampError::Unfieldable(_)) = campaign_state.check(CampOrder::March) {
                list.spawn(text(campaign_state.why(&error), Face::Plain, 13.0, palette::WARNING));
                order_button(list, campaign_state, say!("camp-forgo"), CampOrder::Forgo);
            }
            let living = campaign_state.members().iter().filter(|member| member.is_alive());
            living.for_each(|member| entry(list, campaign_state, member));
            list.spawn(text(say!("camp-how"), Face::Plain, 12.0, palette::MUTED));
            list.spawn(rule(palette::EDGE));
            let briefing = &stage.level.side(Side::First).briefing;
            list.spawn(text(briefing, Face::Plain, 13.0, palette::PAPER));
        });
        card.spawn(row(6)).with_children(|row| {
            order_button(row, campaign_state, say!("camp-rest"), CampOrder::Rest(Days(1)));
            order_button(row, campaign_state, say!("camp-muster"), CampOrder::Muster);
            labelled_button(
                row,
                say!("camp-story"),
                13.0,
                Look::Plain,
                ShowDialog(CampDialog::Tale),
                None,
            );
        });
        card.spawn(row(6)).with_children(|row| {
            let march = GiveCampOrder(CampOrder::March);
            back_button(row, Screen::Title);
            row.spawn(key_cap(Control::Panels, palette::BRASS));
            row.spawn(clipped(line(say!("muster-panels"), Face::Plain, 12.0, palette::MUTED)));
            labelled_button(row, say!("camp-march"), 16.0, Look::Chosen, march, Some(Control::End));
        });
    });
}

/// The campaign's clock.
fn calendar(card: &mut ChildSpawnerCommands, campaign_state: &CampaignState) {
    let party = say!(
        "camp-party",
        going = campaign_state.party().len(),
        most = campaign_state.stage().most
    );
    card.spawn(row(8)).with_children(|row| {
        row.spawn(clipped(line(campaign_state.date(), Face::Strong, 14.0, palette::BRASS)));
        row.spawn(line(party, Face::Plain, 13.0, palette::MUTED));
    });
    let gone = f32::from(campaign_state.day().0) / f32::from(campaign_state.campaign().last_day.0);
    let gone = Node { width: percent(100.0 * gone.min(1.0)), height: px(6), ..default() };
    card.spawn((
        row(0),
        BackgroundColor(palette::INK),
        children![(gone, BackgroundColor(palette::BRASS))],
    ));
}

fn entry(list: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let (who, person) = (member.person, campaign_state.campaign().person(member.person));
    let can_train =
        |&it: &Skill| campaign_state.check(CampOrder::Advance(who, Advance::Train(it))).is_ok();
    let (facts, ink) = match member.is_a_patient() {
        true => (campaign_state.health_of(member), palette::RED_LIGHT),
        false => (campaign_state.arms_of(member), palette::MUTED),
    };
    list.spawn(row(5)).with_children(|entry| {
        let node = Node {
            padding: UiRect::axes(px(6), px(3)),
            flex_direction: FlexDirection::Row,
            align_items: AlignItems::Center,
            column_gap: px(8),
            ..spread(0)
        };
        let open =
            button(person.name.clone(), ShowDialog(CampDialog::Person(who)), Look::Plain, node);
        let (level, kit) = (&campaign_state.stage().level, campaign_state.kit_of(member));
        let card = KitCard::new(
            level,
            &person.name,
            face_of(campaign_state, person),
            person.about.clone(),
            &kit,
        );
        entry.spawn((open, card)).with_children(|open| {
            let tint = if member.is_able() { Color::WHITE } else { palette::FADED };
            open.spawn(picture(face_of(campaign_state, person), 38, tint));
            open.spawn(spread(0)).with_children(|words| {
                words.spawn(row(6)).with_children(|top| {
                    top.spawn(clipped(line(&person.name, Face::Serif, 18.0, palette::PAPER)));
                    if Skill::ALL.iter().any(can_train) {
                        let count = say!("camp-experience", count = member.experience);
                        top.spawn(line(count, Face::Plain, 12.0, palette::BRASS));
                    }
                });
                words.spawn((row(0), children![clipped(line(facts, Face::Plain, 12.0, ink))]));
            });
        });
        let (label, order, look) = match campaign_state.placing(who) {
            Some(_) => (say!("camp-goes"), CampOrder::Keep(who), Look::ChosenMove),
            None if member.is_able() => {
                (say!("camp-stays"), CampOrder::Send(who, None, None), Look::Plain)
            }
            None => (say!("camp-stays"), CampOrder::Send(who, None, None), Look::Dimmed),
        };
        let node = Node {
            width: px(62),
            height: px(46),
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        entry.spawn((
            button(format!("goes/{}", person.id), GiveCampOrder(order), look, node),
            children![line(label, Face::Strong, 13.0, look.lettering())],
        ));
    });
}

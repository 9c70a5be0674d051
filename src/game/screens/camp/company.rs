//! A card for each of the company, which says how they are and whether they go.

use bevy::prelude::*;

use super::{Show, face_of, order_button, sized};
use crate::{
    art::likeness::short_name,
    campaign::{CampOrder, CampaignPhase, CampaignState, Member},
    game::{campaign::GiveCampOrder, screens::kit_card::KitCard, texture_cache::picture},
    level::campaign::PersonId,
    text::{Named, capitalised, say},
    ui::*,
};

/// With more cards than this, there is no room for a whole name.
const MOST_IN_FULL: usize = 8;

pub(super) fn fill(
    strip: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    shown: Option<PersonId>,
    is_deploying: bool,
) {
    strip.spawn(Node { padding: UiRect::horizontal(px(3)), ..row(10) }).with_children(|heading| {
        heading.spawn(line(say!("camp-company"), Face::Serif, 20.0, palette::PAPER));
        if !matches!(campaign_state.phase(), CampaignPhase::Camp) {
            return;
        }
        let (going, most) = (campaign_state.party().len(), campaign_state.stage().most);
        let party = say!("camp-party", going = going, most = most);
        heading.spawn(line(party, Face::Plain, 13.0, palette::MUTED));
        let how = if is_deploying { say!("camp-how") } else { String::new() };
        heading.spawn(clipped(line(how, Face::Plain, 13.0, palette::BRASS)));
        if let Some(volunteer) = campaign_state
            .next_volunteer()
            .filter(|_| campaign_state.check(CampOrder::Hire).is_ok())
        {
            let volunteer = campaign_state.campaign().person(volunteer);
            order_button(heading, campaign_state, say!("camp-hire"), CampOrder::Hire)
                .insert(Tip(format!("{}. {}", volunteer.name, volunteer.about), None));
        }
        order_button(heading, campaign_state, say!("camp-muster"), CampOrder::Muster);
    });
    let cards = Node {
        flex_direction: FlexDirection::Row,
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Start,
        column_gap: px(6),
        ..scrolling(6)
    };
    let height = Adapts(|node, room| node.max_height = sized(room, [150, 200, 262]));
    strip.spawn((cards, height, ScrollArea)).with_children(|cards| {
        for member in campaign_state.survivors() {
            let node = Node {
                flex_grow: 1.0,
                flex_basis: px(80),
                min_width: px(0),
                max_width: px(150),
                ..column(3)
            };
            cards.spawn(node).with_children(|card| {
                summary(card, campaign_state, member, shown == Some(member.person));
                goes_or_stays(card, campaign_state, member);
            });
        }
    });
}

fn summary(
    card: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    member: &Member,
    is_shown: bool,
) {
    let (who, person) = (member.person, campaign_state.campaign().person(member.person));
    let (level, kit) = (&campaign_state.stage().level, campaign_state.kit_of(member));
    let full_card =
        KitCard::new(level, &person.name, face_of(campaign_state, who), person.about.clone(), &kit);
    let look = if is_shown { Look::Outlined } else { Look::Quiet };
    let node = Node { padding: UiRect::all(px(3)), ..column(1) };
    card.spawn((button(person.name.clone(), Show::Person(who), look, node), full_card))
        .with_children(|card| {
            portrait(card, campaign_state, member);
            let name = match campaign_state.survivors().count() {
                ..=MOST_IN_FULL => person.name.clone(),
                _ => short_name(&person.name, &person.id),
            };
            let (health, ink) = match campaign_state.days_to_mend(member) {
                Some(days) => (
                    say!("camp-hurt", condition = member.condition.name_in(level), days = days.0),
                    palette::RED_LIGHT,
                ),
                None => (member.condition.name_in(level), palette::MUTED),
            };
            let technique = kit.techniques.first().map(|it| it.name_in(level)).unwrap_or_default();
            let arms = capitalised(&campaign_state.arms_of(member));
            let inset = || Node { padding: UiRect::horizontal(px(3)), ..row(0) };
            let first_name =
                line(short_name(&person.name, &person.id), Face::Serif, 16.0, palette::PAPER);
            card.spawn((inset(), UNLESS_ROOMY, children![clipped(first_name)]));
            card.spawn((
                inset(),
                IF_ROOMY,
                children![clipped(line(name, Face::Serif, 17.0, palette::PAPER))],
            ));
            card.spawn((
                inset(),
                IF_ROOMY,
                children![clipped(line(arms, Face::Plain, 12.0, palette::MUTED))],
            ));
            card.spawn((
                inset(),
                IF_WIDE,
                children![clipped(line(technique, Face::Strong, 12.0, palette::BRASS))],
            ));
            card.spawn((inset(), children![clipped(line(health, Face::Plain, 12.0, ink))]));
        });
}

fn portrait(card: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let frame =
        Node { justify_content: JustifyContent::Center, overflow: Overflow::clip(), ..row(0) };
    let height = Adapts(|node, room| node.height = sized(room, [54, 80, 122]));
    card.spawn((frame, height, BackgroundColor(palette::BLUE_DARK))).with_children(|frame| {
        let is_staying = campaign_state.placing(member.person).is_none()
            && matches!(campaign_state.phase(), CampaignPhase::Camp);
        let tint = if is_staying || !member.is_able() { palette::MUTED } else { Color::WHITE };
        let size = Adapts(|node, room| {
            node.width = sized(room, [76, 104, 142]);
            node.height = node.width;
        });
        frame.spawn((picture(face_of(campaign_state, member.person), 142, tint), size));
        if campaign_state.can_advance(member) {
            let tag = Node {
                position_type: PositionType::Absolute,
                bottom: px(0),
                padding: UiRect::axes(px(6), px(1)),
                border_radius: BorderRadius::top(px(5)),
                ..row(0)
            };
            let words = line(say!("camp-advance"), Face::Strong, 12.0, palette::INK);
            frame.spawn((tag, BackgroundColor(palette::BRASS), children![words]));
        }
    });
}

fn goes_or_stays(card: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let CampaignPhase::Camp = campaign_state.phase() else { return };
    let (who, id) = (member.person, &campaign_state.campaign().person(member.person).id);
    let (label, order, look) = match campaign_state.placing(who) {
        Some(_) => (say!("camp-goes"), CampOrder::Keep(who), Look::ChosenMove),
        None if member.is_able() => {
            (say!("camp-stays"), CampOrder::Send(who, None, None), Look::Plain)
        }
        None => (say!("camp-stays"), CampOrder::Send(who, None, None), Look::Dimmed),
    };
    labelled_button(card, label, 13.0, look, GiveCampOrder(order), None)
        .insert(Name::new(format!("goes/{id}")));
}

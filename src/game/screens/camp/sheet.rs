//! One person's sheet: who they are, what they have done, their advance, and their gear.

use bevy::prelude::*;

use super::{face_of, order_button, sized};
use crate::{
    art::Piece,
    campaign::{Advance, CampOrder, CampaignState, Member},
    game::{
        campaign::GiveCampOrder,
        screens::kit_card::weapon_use,
        texture_cache::{Drawn, picture},
    },
    level::campaign::Gear,
    rules::{Capability, Circumstance, Skill, TechniqueKind, TechniqueRules},
    text::{Named, say},
    ui::*,
};

pub(super) fn fill(
    sheet: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    member: &Member,
) {
    banner(sheet, campaign_state, member);
    let page = Node { padding: UiRect::axes(px(12), px(7)), ..scrolling(7) };
    // Named for the person, so that each sheet opens at its top.
    let name = Name::new(format!("sheet/{}", campaign_state.campaign().person(member.person).id));
    sheet.spawn((page, name, ScrollArea)).with_children(|page| {
        page.spawn(text(member.deeds.in_words(), Face::Italic, 16.0, palette::PAPER));
        if member.is_a_patient() {
            page.spawn(text(
                campaign_state.health_of(member),
                Face::Strong,
                13.0,
                palette::RED_LIGHT,
            ));
        }
        let can_advance = campaign_state.can_advance(member);
        if can_advance {
            page.spawn(wrapping_caption(&say!("camp-choose-advance"), palette::BRASS));
            page.spawn(Node { align_items: AlignItems::Stretch, ..row(8) }).with_children(
                |cards| {
                    let offered = campaign_state.offered_to(member).into_iter();
                    offered.for_each(|technique| {
                        technique_card(cards, campaign_state, member, technique)
                    });
                },
            );
        }
        skills(page, campaign_state, member, can_advance);
        page.spawn(text(campaign_state.progress_of(member), Face::Plain, 12.0, palette::MUTED));
        for technique in campaign_state.kit_of(member).techniques {
            let rules = campaign_state.stage().level.data.technique(technique);
            let (_, font, ink) = text("", Face::Plain, 12.0, palette::MUTED);
            let does = (TextSpan(format!("  {}", rules.text)), font, ink);
            page.spawn((text(&rules.name, Face::Strong, 13.0, palette::BRASS), children![does]));
        }
        gear(page, campaign_state, member);
    });
}

fn banner(sheet: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let (person, [across, down]) =
        (campaign_state.campaign().person(member.person), Piece::NIGHT_CAMP);
    let banner = Node {
        align_items: AlignItems::Start,
        overflow: Overflow::clip(),
        padding: UiRect::all(px(8)),
        ..row(10)
    };
    let height = Adapts(|node, room| node.height = sized(room, [56, 104, 136]));
    sheet.spawn((banner, height)).with_children(|banner| {
        let whole = Node {
            position_type: PositionType::Absolute,
            left: px(0),
            top: px(0),
            width: percent(100),
            aspect_ratio: Some(across / down),
            ..default()
        };
        let night = ImageNode::default().with_mode(NodeImageMode::Stretch);
        banner.spawn((whole, Drawn::in_panel(Piece::NightCamp, across as u16), night));
        let size = Adapts(|node, room| {
            node.width = sized(room, [40, 88, 120]);
            node.height = node.width;
        });
        banner.spawn((picture(face_of(campaign_state, member.person), 120, Color::WHITE), size));
        banner.spawn(Node { max_height: percent(100), ..spread(0) }).with_children(|words| {
            words.spawn((
                row(0),
                children![clipped(line(&person.name, Face::Serif, 26.0, palette::PAPER))],
            ));
            let about = text(&person.about, Face::Italic, 15.0, palette::PAPER);
            words.spawn((scrolling(0), ScrollArea, IF_WIDE, children![about]));
        });
    });
}

/// The emblem and the colour of the school that a Technique belongs to.
fn school(technique: &TechniqueRules) -> (&'static str, Color) {
    let (emblem, [red, green, blue]) = match technique.needs.map(|(skill, _)| skill) {
        _ if technique.when.contains(&Circumstance::Riding) => {
            ("school-saddle", [0x3C, 0x7A, 0x3E])
        }
        Some(Skill::CloseCombat) => ("school-blade", [0x96, 0x30, 0x48]),
        Some(Skill::Firearms) => ("school-powder", [0x24, 0x80, 0x6F]),
        Some(Skill::Athletics) => ("school-wrestling", [0x78, 0x48, 0xA0]),
        Some(Skill::Command) => ("school-command", [0x2A, 0x54, 0xB0]),
        Some(Skill::Medicine) => ("school-care", [0xA4, 0x48, 0x70]),
        _ => ("school-footwork", [0xBC, 0x76, 0x28]),
    };
    (emblem, Color::srgb_u8(red, green, blue))
}

fn technique_card(
    cards: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    member: &Member,
    technique: TechniqueKind,
) {
    let rules = campaign_state.campaign().data.technique(technique);
    let (order, (emblem, colour)) =
        (CampOrder::Advance(member.person, Advance::Learn(technique)), school(rules));
    let node = Node { padding: UiRect::all(px(6)), ..spread(3) };
    let name = order.write(campaign_state.campaign());
    cards.spawn(button(name, GiveCampOrder(order), Look::Outlined, node)).with_children(|card| {
        let frame = Node {
            height: px(58),
            justify_content: JustifyContent::Center,
            overflow: Overflow::clip(),
            ..row(0)
        };
        let emblem = picture(Piece::Emblem(emblem), 80, Color::WHITE);
        card.spawn((frame, IF_WIDE, BackgroundColor(colour), children![emblem]));
        card.spawn(text(&rules.name, Face::Serif, 19.0, palette::BRASS));
        card.spawn(text(&rules.text, Face::Plain, 12.0, palette::PAPER));
    });
}

/// Each is a button while there is an advance to spend on it.
fn skills(
    page: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    member: &Member,
    can_advance: bool,
) {
    let (level, kit) = (&campaign_state.stage().level, campaign_state.kit_of(member));
    page.spawn(wrapping_row(4)).with_children(|list| {
        for skill in Skill::ALL {
            let (rank, order) =
                (kit.skills.of(skill), CampOrder::Advance(member.person, Advance::Train(skill)));
            let node = Node { padding: UiRect::axes(px(4), px(2)), min_width: px(74), ..column(2) };
            let mut entry = if can_advance {
                let look =
                    if campaign_state.check(order).is_ok() { Look::Plain } else { Look::Dimmed };
                list.spawn(button(
                    order.write(campaign_state.campaign()),
                    GiveCampOrder(order),
                    look,
                    node,
                ))
            } else {
                list.spawn(node)
            };
            let ink = if rank.0 > 0 { palette::PAPER } else { palette::MUTED };
            entry.with_children(|entry| {
                entry.spawn(line(skill.name_in(level), Face::Strong, 11.0, ink));
                entry.spawn(row(3)).with_children(|pips| {
                    for pip in 0..Capability::MASTER.0 {
                        let round = Node {
                            width: px(9),
                            height: px(9),
                            border_radius: BorderRadius::MAX,
                            ..default()
                        };
                        pips.spawn((
                            round,
                            BackgroundColor(if pip < rank.0 {
                                palette::BRASS
                            } else {
                                palette::INK
                            }),
                        ));
                    }
                });
            });
        }
    });
}

fn gear(page: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let (who, level) = (member.person, &campaign_state.stage().level);
    let chip = |row: &mut ChildSpawnerCommands, label, order, gear| {
        let mut chip = order_button(row, campaign_state, label, order);
        if let Gear::Weapon(kind) = gear {
            chip.insert(Tip(weapon_use(level, kind), None));
        }
    };
    // A mount that is left behind for this battle is still theirs.
    let kit = campaign_state.kit_of(member);
    let left_behind = member.kit.mount.filter(|_| kit.mount.is_none()).map(Gear::Mount);
    page.spawn(caption(&say!("camp-carried"), palette::BRASS));
    page.spawn(wrapping_row(4)).with_children(|row| {
        for gear in Gear::in_kit(&kit).chain(left_behind) {
            chip(row, gear.name_in(level), CampOrder::Stow(who, gear), gear);
        }
    });
    if campaign_state.stores().next().is_some() {
        page.spawn(caption(&say!("camp-in-stores"), palette::BRASS));
        page.spawn(wrapping_row(4)).with_children(|row| {
            for (gear, count) in campaign_state.stores() {
                let label = say!("camp-stored", gear = gear.name_in(level), count = count);
                chip(row, label, CampOrder::Give(who, gear), gear);
            }
        });
    }
}

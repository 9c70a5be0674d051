//! One of the company: who they are, what they can learn, and what they carry.

use bevy::prelude::*;

use super::{CampDialog, ShowDialog, face_of, roster::order_button};
use crate::{
    campaign::{Advance, CampOrder, CampaignState, Member},
    game::texture_cache::picture,
    level::campaign::PersonId,
    rules::{Capability, Skill},
    text::{Named, say},
    ui::{input::Control, *},
};

pub(super) fn fill(
    panel: &mut ChildSpawnerCommands,
    campaign_state: &CampaignState,
    who: PersonId,
) {
    let (Some(member), person) =
        (campaign_state.member(who), campaign_state.campaign().person(who))
    else {
        return;
    };
    let experience = say!("camp-experience", count = member.experience);
    let facts = format!("{} · {experience}", campaign_state.health_of(member));
    let words = children![
        text(&person.name, Face::Serif, 32.0, palette::PAPER),
        text(facts, Face::Strong, 14.0, palette::BRASS)
    ];
    panel.spawn((
        row(14),
        children![picture(face_of(campaign_state, person), 76, Color::WHITE), (spread(2), words)],
    ));
    panel.spawn((scrolling(12), ScrollArea)).with_children(|page| {
        page.spawn(text(&person.about, Face::Plain, 15.0, palette::MUTED));
        page.spawn(Node { align_items: AlignItems::Start, ..row(28) }).with_children(|columns| {
            columns.spawn(spread(4)).with_children(|list| skills(list, campaign_state, member));
            columns.spawn(spread(6)).with_children(|list| {
                techniques(list, campaign_state, member);
                weapons(list, campaign_state, member);
            });
        });
    });
    panel.spawn(row(8)).with_children(|foot| {
        let (close, key) = (ShowDialog(CampDialog::None), Some(Control::Back));
        labelled_button(foot, say!("page-close"), 15.0, Look::Plain, close, key);
    });
}

fn skills(list: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let (level, kit) = (&campaign_state.stage().level, campaign_state.kit_of(member));
    list.spawn(caption(&say!("camp-skills"), palette::BRASS));
    for skill in Skill::ALL {
        let (rank, advance) = (kit.skills.of(skill), Advance::Train(skill));
        list.spawn(Node { min_height: px(26), ..row(8) }).with_children(|row| {
            let ink = if rank.0 > 0 { palette::PAPER } else { palette::MUTED };
            row.spawn(clipped(line(skill.name_in(level), Face::Strong, 14.0, ink)));
            row.spawn(line(format!("{} +{}", rank.name_in(level), rank.0), Face::Plain, 13.0, ink));
            row.spawn(Node { width: px(124), ..column(0) }).with_children(|end| {
                if let Some(price) = member.price(advance) {
                    let next = Capability(rank.0 + 1).min(Capability::MASTER).name_in(level);
                    let label = say!("camp-price", rank = next, price = price);
                    order_button(
                        end,
                        campaign_state,
                        label,
                        CampOrder::Advance(member.person, advance),
                    );
                }
            });
        });
    }
}

fn techniques(list: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    list.spawn(caption(&say!("camp-techniques"), palette::BRASS));
    let data = &campaign_state.campaign().data;
    list.spawn(wrapping_row(4)).with_children(|row| {
        for (_, technique) in data.technique_kinds() {
            let (rules, advance) = (data.technique(technique), Advance::Learn(technique));
            let mut entry = match (member.price(advance), rules.needs) {
                (None, _) => {
                    row.spawn(line(rules.name.clone(), Face::Strong, 14.0, palette::PAPER))
                }
                // There are too many to list those that they have not the Skill for.
                (_, Some((skill, least))) if member.kit.skills.of(skill) < least => continue,
                (Some(price), _) => {
                    let label = say!("camp-price", rank = rules.name, price = price);
                    order_button(
                        row,
                        campaign_state,
                        label,
                        CampOrder::Advance(member.person, advance),
                    )
                }
            };
            entry.insert(Tip(rules.text.clone(), None));
        }
    });
}

fn weapons(list: &mut ChildSpawnerCommands, campaign_state: &CampaignState, member: &Member) {
    let (who, level) = (member.person, &campaign_state.stage().level);
    list.spawn(caption(&say!("camp-carried"), palette::BRASS));
    list.spawn(wrapping_row(4)).with_children(|row| {
        for kind in campaign_state.kit_of(member).weapons {
            order_button(row, campaign_state, kind.name_in(level), CampOrder::Stow(who, kind));
        }
    });
    list.spawn(caption(&say!("camp-in-stores"), palette::BRASS));
    list.spawn(wrapping_row(4)).with_children(|row| {
        for (kind, count) in campaign_state.stores() {
            let label = say!("camp-stored", weapon = kind.name_in(level), count = count);
            order_button(row, campaign_state, label, CampOrder::Give(who, kind));
        }
    });
}

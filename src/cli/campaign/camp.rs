//! The camp, for a person to read.

use std::io::{self, Write};

use crate::{
    campaign::{CampOrder, CampaignPhase, CampaignState, Member, StoryMessage},
    cli::diagram,
    level::rectangles,
    rules::{Battle, Skill},
    text::{Named, say},
};

pub(super) fn messages(out: &mut impl Write, messages: &[StoryMessage]) -> io::Result<()> {
    messages.iter().try_for_each(|message| match message {
        StoryMessage::Heading { text } => writeln!(out, "\n== {text} =="),
        StoryMessage::Narration { text } => writeln!(out, "{text}"),
        StoryMessage::Speech { name, text, .. } => writeln!(out, "  {name}: {text}"),
        StoryMessage::News { text } => writeln!(out, "* {text}"),
    })
}

pub(super) fn show(
    out: &mut impl Write,
    campaign_state: &CampaignState,
    with_the_map: bool,
) -> io::Result<()> {
    writeln!(out, "\n{}", campaign_state.date())?;
    campaign_state
        .members()
        .iter()
        .try_for_each(|member| roll_call(out, campaign_state, member))?;
    if let CampaignPhase::Camp = campaign_state.phase() {
        let stage = campaign_state.stage();
        let stores = campaign_state.stores().map(|(kind, count)| {
            say!("camp-stored", gear = kind.name_in(&stage.level), count = count)
        });
        let stores = stores.collect::<Vec<_>>().join(", ");
        writeln!(out, "{}: {stores}", say!("camp-stores"))?;
        if let Some(level) = campaign_state.field().ok().filter(|_| with_the_map) {
            diagram::draw(out, &Battle::new(level.into()))?;
        }
        let spaces = rectangles(stage.deployment.iter().copied()).join(", ");
        let level = &stage.level.name;
        writeln!(out, "{}", say!("camp-ahead", level = level, most = stage.most, spaces = spaces))?;
        campaign_state.warnings().iter().try_for_each(|warning| writeln!(out, "{warning}"))?;
    }
    prompt(out, campaign_state)
}

fn roll_call(
    out: &mut impl Write,
    campaign_state: &CampaignState,
    member: &Member,
) -> io::Result<()> {
    let (id, level) =
        (&campaign_state.campaign().person(member.person).id, &campaign_state.stage().level);
    let at = campaign_state
        .placing(member.person)
        .map(|it| format!("{} {}", it.space, it.facing.name()));
    let kit = campaign_state.kit_of(member);
    let skills = Skill::ALL.iter().filter_map(|&skill| match kit.skills.of(skill).0 {
        0 => None,
        rank => Some(format!("{} {rank}", skill.name_in(level))),
    });
    let training = skills.chain(kit.techniques.iter().map(|it| it.name_in(level)));
    let mut facts = vec![campaign_state.health_of(member)];
    if member.is_alive() {
        facts.extend([campaign_state.arms_of(member), training.collect::<Vec<_>>().join(", ")]);
        facts.push(campaign_state.progress_of(member));
        if campaign_state.can_advance(member) {
            let offered = campaign_state.offered_to(member).into_iter();
            let offered: Vec<_> = offered.map(|it| level.data.technique(it).id.as_str()).collect();
            facts.push(say!("camp-may-learn", techniques = offered.join(", ")));
        }
    }
    facts.retain(|fact| !fact.is_empty());
    writeln!(out, "  {id:<8} {:<6} {}", at.unwrap_or_default(), facts.join("; "))
}

pub(super) fn prompt(out: &mut impl Write, campaign_state: &CampaignState) -> io::Result<()> {
    match campaign_state.phase() {
        CampaignPhase::Camp => writeln!(out, "{}", say!("camp-orders")),
        CampaignPhase::Choice { .. } => {
            campaign_state.stage().choice.iter().enumerate().try_for_each(|(place, option)| {
                let terms = campaign_state.terms_of(place);
                let terms = terms.iter().map(|term| campaign_state.term_in_words(term));
                let words: Vec<_> = [option.text.clone()].into_iter().chain(terms).collect();
                writeln!(out, "choose {}: {}", place + 1, words.join(" · "))
            })
        }
        CampaignPhase::Battle(_) => {
            if campaign_state.check(CampOrder::Retry).is_ok() {
                writeln!(out, "retry: {}", campaign_state.way_back())?;
            }
            writeln!(out, "onward: {}", campaign_state.way_on())
        }
        CampaignPhase::Victory | CampaignPhase::Defeat => {
            let mut veterans = campaign_state.members().iter().filter(|it| it.deeds.has_fought());
            veterans.try_for_each(|member| {
                let name = &campaign_state.campaign().person(member.person).name;
                writeln!(out, "{name}: {}", member.deeds.in_words())
            })
        }
    }
}

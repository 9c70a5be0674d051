//! The camp, for a person to read.

use std::io::{self, Write};

use crate::{
    campaign::{CampOrder, Journey, Member, Phase, Tiding},
    cli::diagram,
    level::rectangles,
    rules::{Battle, Skill},
    text::{Named, say},
};

pub(super) fn tidings(out: &mut impl Write, tidings: &[Tiding]) -> io::Result<()> {
    tidings.iter().try_for_each(|tiding| match tiding {
        Tiding::Heading { text } => writeln!(out, "\n== {text} =="),
        Tiding::Narration { text } => writeln!(out, "{text}"),
        Tiding::Speech { name, text, .. } => writeln!(out, "  {name}: {text}"),
        Tiding::News { text } => writeln!(out, "* {text}"),
    })
}

pub(super) fn show(out: &mut impl Write, journey: &Journey, with_the_map: bool) -> io::Result<()> {
    writeln!(out, "\n{}", journey.date())?;
    journey.members().iter().try_for_each(|member| roll_call(out, journey, member))?;
    if let Phase::Camp = journey.phase() {
        let stage = journey.stage();
        let stores = journey.stores().map(|(kind, count)| {
            say!("camp-stored", weapon = kind.name_in(&stage.level), count = count)
        });
        let stores = stores.collect::<Vec<_>>().join(", ");
        writeln!(out, "{}: {stores}", say!("camp-stores"))?;
        if let Some(level) = journey.field().ok().filter(|_| with_the_map) {
            diagram::draw(out, &Battle::new(level.into()))?;
        }
        let spaces = rectangles(stage.deployment.iter().copied()).join(", ");
        let level = &stage.level.name;
        writeln!(out, "{}", say!("camp-ahead", level = level, most = stage.most, spaces = spaces))?;
        journey.warnings().iter().try_for_each(|warning| writeln!(out, "{warning}"))?;
    }
    prompt(out, journey)
}

fn roll_call(out: &mut impl Write, journey: &Journey, member: &Member) -> io::Result<()> {
    let (id, level) = (&journey.campaign().person(member.person).id, &journey.stage().level);
    let at = journey.placing(member.person).map(|it| format!("{} {}", it.space, it.facing.name()));
    let skills = Skill::ALL.iter().filter_map(|&skill| match member.kit.skills.of(skill).0 {
        0 => None,
        rank => Some(format!("{} {rank}", skill.name_in(level))),
    });
    let training = skills.chain(member.kit.techniques.iter().map(|it| it.name_in(level)));
    let mut facts = vec![journey.health_of(member)];
    if member.is_alive() {
        facts.extend([journey.arms_of(member), training.collect::<Vec<_>>().join(", ")]);
        facts.push(say!("camp-experience", count = member.experience));
    }
    facts.retain(|fact| !fact.is_empty());
    writeln!(out, "  {id:<8} {:<6} {}", at.unwrap_or_default(), facts.join("; "))
}

pub(super) fn prompt(out: &mut impl Write, journey: &Journey) -> io::Result<()> {
    match journey.phase() {
        Phase::Camp => writeln!(out, "{}", say!("camp-orders")),
        Phase::Choice { .. } => {
            journey.stage().choice.iter().zip(1..).try_for_each(|(it, number)| {
                let line = format!("choose {number}: {} · {}", it.text, journey.terms_of(it));
                writeln!(out, "{}", line.trim_end_matches([' ', '·']))
            })
        }
        Phase::Battle(_) => {
            if journey.check(CampOrder::Retry).is_ok() {
                writeln!(out, "retry: {}", say!("camp-retry"))?;
            }
            writeln!(out, "onward: {}", journey.way_on())
        }
        Phase::Victory | Phase::Defeat => Ok(()),
    }
}

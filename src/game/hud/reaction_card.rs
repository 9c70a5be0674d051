//! The card for a decision that interrupts: a Reaction, or Scatter's choice. It names who decides,
//! and says what each answer would do.

use bevy::prelude::*;

use super::{
    card_frame::{CardFrame, footnote, paragraph, title},
    chips::chips,
    consequences::{perils, worst_case},
    stakes,
    wording::{decides, option_name},
};
use crate::{
    game::{
        orders::{Intent, Prompt, Proposal},
        screens::{Go, Page},
        seats::HoldFire,
    },
    rules::{Band, Battle, Event, Module, Order, PloyKind, Preview, Reaction, UnitId},
    text::{self, Named, StakesCard, say},
    ui::{input::Control, *},
};

pub(super) fn reaction(
    card: &mut ChildSpawnerCommands,
    prompt: &Prompt,
    proposal: &Proposal,
    unit: UnitId,
    reaction: Reaction,
) {
    let (battle, level) = (&prompt.battle, prompt.battle.level());
    let (Some(taken), Ok(declined)) = (proposal.preview(), battle.preview(&Order::Decline)) else {
        return;
    };
    let what =
        option_taken(taken).map_or_else(|| reaction.name_in(level), |kind| kind.name_in(level));
    let name = unit.name_in(level);
    let keeps = if reaction == Reaction::Readied {
        say!("card-keeps-ready", unit = name)
    } else {
        say!("card-keeps-reaction", unit = name)
    };
    let stock = if taken.forecast.is_some() { CardFrame::Paper } else { CardFrame::Panel };
    let answers = |body: &mut ChildSpawnerCommands| match &taken.forecast {
        Some(forecast) => {
            stakes::face(
                body,
                level,
                &StakesCard::new(level, forecast),
                &format!("{} · {what}", decides(prompt)),
                None,
            );
            perils(body, taken, stock);
            worst_case(body, level, proposal, unit);
            chips(body, prompt, proposal);
            let answers = match reaction {
                Reaction::Defence => defence(battle, unit, taken, &declined),
                Reaction::Technique(technique) => format!(
                    "{} {}",
                    level.data.technique(technique).text,
                    say!("card-roll-or-not", unit = name, enemy = enemy(battle), keeps = keeps)
                ),
                _ => say!("card-roll-or-not", unit = name, enemy = enemy(battle), keeps = keeps),
            };
            body.spawn((column(0), children![text(answers, Face::Plain, 12.0, stock.pencil())]));
        }
        None => {
            title(
                body,
                &decides(prompt),
                palette::side_light(prompt.side),
                say!("card-may-react", unit = name, reaction = what),
            );
            paragraph(body, cause(battle, unit, reaction), palette::MUTED);
            if proposal.options.iter().any(|order| matches!(order, Order::Ploy(_))) {
                chips(body, prompt, proposal);
            }
            answer(body, &what, taken, Some(say!("card-spends-reaction", unit = name)));
            answer(body, &say!("card-decline"), &declined, Some(keeps.clone()));
        }
    };
    let body = |body: &mut ChildSpawnerCommands| {
        answers(body);
        body.spawn(wrapping_row(4)).with_children(|chips| {
            if reaction == Reaction::Readied {
                holds(chips, prompt, unit, stock);
            }
            labelled_button(
                chips,
                say!("page-standing-orders"),
                12.0,
                Look::Plain,
                Go::Read(Page::StandingOrders),
                None,
            );
        });
    };
    stock.card(card, body, |foot| {
        labelled_button(
            foot,
            say!("card-decline"),
            14.0,
            Look::Plain,
            Intent::Give(Order::Decline),
            Some(Control::Decline),
        );

        foot.spawn(spacer());
        labelled_button(
            foot,
            what.clone(),
            14.0,
            stock.main_button(),
            Intent::Confirm,
            Some(Control::Confirm),
        )
        .insert(Name::new("React"));
    });
}

/// What the defence in hand does and costs, and the odds without it.
fn defence(battle: &Battle, unit: UnitId, taken: &Preview, declined: &Preview) -> String {
    let (level, now, then) =
        (battle.level(), battle.unit(unit).strain.0, taken.after.unit(unit).strain.0);
    let cost = (now != then)
        .then(|| say!("defence-strain", unit = unit.name_in(level), now = now, then = then));
    let odds = declined.forecast.as_ref().map(|forecast| {
        let hits = 36 - forecast.stakes.chances()[Band::Failure as usize].ways;
        say!("defence-odds", odds = text::percent(hits))
    });
    let has_its_own_roll = taken.forecast.as_ref().is_some_and(|it| it.stakes.roller == unit);
    let gist =
        option_taken(taken).filter(|_| !has_its_own_roll).map(|kind| text::ploy_gist(level, kind));
    [gist, cost, odds].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The answer in hand, if it is one of the Options module's.
fn option_taken(taken: &Preview) -> Option<PloyKind> {
    match taken.order {
        Order::Ploy(ploy) => Some(ploy.kind).filter(|kind| kind.module() == Module::Options),
        _ => None,
    }
}

/// The answers to a Ready that cover the rest of the enemy's path.
fn holds(chips: &mut ChildSpawnerCommands, prompt: &Prompt, unit: UnitId, stock: CardFrame) {
    let battle = &prompt.battle;
    let is_also_ready = |other| other != unit && battle.unit(other).readied.0.is_some();
    let has_company = battle.mover().is_some() && battle.able_of(prompt.side).any(is_also_ready);
    if !prompt.later.is_empty() {
        chips.spawn(caption(&say!("hold-until"), stock.pencil()));
    }
    for chance in &prompt.later {
        let hold = HoldFire::Until(chance.steps_taken);
        let effect = chance.stakes.total_effect().map(|effect| effect.name_in(battle.level()));
        let tip = say!("hold-tip", space = chance.at, effect = effect.unwrap_or_default());
        labelled_button(chips, chance.at.to_string(), 12.0, Look::Plain, hold, None)
            .insert((Name::new(format!("hold/{}", chance.at)), Tip(tip, None)));
    }
    let refusals = [
        (!prompt.later.is_empty(), say!("hold-this-move"), HoldFire::ThisMove),
        (has_company, say!("hold-everyone"), HoldFire::Everyone),
    ];
    for (_, label, hold) in refusals.into_iter().filter(|&(applies, ..)| applies) {
        labelled_button(chips, label, 12.0, Look::Plain, hold, None);
    }
}

fn enemy(battle: &Battle) -> String {
    battle.provoker().map(|enemy| enemy.name_in(battle.level())).unwrap_or_default()
}

/// What has just happened to offer a Guard or a Turn.
fn cause(battle: &Battle, unit: UnitId, reaction: Reaction) -> String {
    match battle.last_roll().filter(|_| reaction == Reaction::Guard) {
        Some(&roll) => format!("{}.", text::event(battle, &Event::Rolled(roll))),
        None => {
            say!("card-turn-occasion", enemy = enemy(battle), unit = unit.name_in(battle.level()))
        }
    }
}

/// A box that says what one answer would do.
fn answer(body: &mut ChildSpawnerCommands, heading: &str, preview: &Preview, cost: Option<String>) {
    let level = preview.after.level();
    let events: Vec<_> = preview.certain_events().copied().collect();
    let fates = text::fates(level, &events)
        .into_iter()
        .map(|fate| say!("fate-of", unit = fate.unit.name_in(level), fate = fate.in_a_line()));
    let turns = preview
        .events
        .iter()
        .filter(|(event, _)| matches!(event, Event::Faced { .. }))
        .map(|(event, then)| text::event(then, event));
    let node = Node {
        padding: UiRect::axes(px(12), px(9)),
        border_radius: BorderRadius::all(px(6)),
        ..column(3)
    };
    body.spawn((node, BackgroundColor(palette::BUTTON))).with_children(|answer| {
        answer.spawn(caption(heading, palette::BRASS));
        turns
            .chain(fates)
            .for_each(|words| _ = answer.spawn(text(words, Face::Strong, 14.0, palette::PAPER)));
        cost.into_iter()
            .for_each(|words| _ = answer.spawn(text(words, Face::Plain, 13.0, palette::MUTED)));
    });
}

pub(super) fn blast_choice(card: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let level = prompt.battle.level();
    let body = |body: &mut ChildSpawnerCommands| {
        title(body, &decides(prompt), palette::side_light(prompt.side), say!("card-choose"));
        paragraph(body, say!("card-choose-hint"), palette::MUTED);
        chips(body, prompt, proposal);
        for (order, preview) in proposal
            .options
            .iter()
            .filter_map(|order| Some((order, prompt.battle.preview(order).ok()?)))
        {
            answer(body, &option_name(level, order), &preview, None);
        }
    };
    CardFrame::Panel.card(card, body, |foot| {
        footnote(foot, String::new(), CardFrame::Panel);
        labelled_button(
            foot,
            say!("card-confirm"),
            14.0,
            Look::Chosen,
            Intent::Confirm,
            Some(Control::Confirm),
        );
    });
}

//! The rows of small buttons on a card: which tool, which weapon, which Facing, which trigger.

use bevy::prelude::*;

use super::wording::{compass, option_name, tool_name};
use crate::{
    game::orders::{ActionSlot, Intent, Prompt, Proposal, styles},
    notation::write_order,
    rules::{
        self, Attempt, Decision, Distance, GreatResult, Order, Ploy, PloyKind, Ready, ReadyAction,
        Trigger,
    },
    text::{Named, ploy_gist, say, signed},
    ui::*,
};

fn chip<'a>(
    parent: &'a mut ChildSpawnerCommands,
    label: String,
    look: Look,
    intent: Intent,
) -> EntityCommands<'a> {
    labelled_button(parent, label, 12.0, look, intent, None)
}

/// The other tools of the slot in hand, if it has several.
pub(super) fn tools(body: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let in_hand = proposal.draft.tool;
    let Some(slot) =
        ActionSlot::all().find(|slot| slot.tools.len() > 1 && slot.tools.contains(&in_hand))
    else {
        return;
    };
    // Beside a roll's stakes there is room only for the tools that could replace it.
    let has_stakes = proposal.preview().is_some_and(|preview| preview.forecast.is_some());
    let shows_all = !has_stakes && slot != ActionSlot::ploys();
    let tools: Vec<_> =
        slot.tools.iter().filter(|&&tool| shows_all || prompt.why_not(tool).is_none()).collect();
    if tools.len() > 1 {
        body.spawn(wrapping_row(4)).with_children(|chips| {
            for &tool in tools {
                let look = if tool != in_hand && prompt.why_not(tool).is_some() {
                    Look::Dimmed
                } else {
                    Look::chosen_if(tool == in_hand)
                };
                chip(chips, tool_name(prompt.battle.level(), tool), look, Intent::Tool(tool));
            }
        });
    }
}

/// The weapons, or whatever else tells the options apart, if there are several.
pub(super) fn options(body: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let level = prompt.battle.level();
    if proposal.options.len() > 1 {
        body.spawn(wrapping_row(4)).with_children(|chips| {
            for &order in &proposal.options {
                let look = Look::chosen_if(Some(order) == proposal.chosen);
                let mut chip = chip(chips, option_name(level, &order), look, Intent::Option(order));
                chip.insert(Name::new(write_order(level, &order)));
                if let Order::Attempt(Attempt::Manoeuvre(.., choice)) = order
                    && let Some(GreatResult::Throw(_)) = choice.great
                {
                    chip.insert(Tip(say!("card-pick-throw"), None));
                }
            }
        });
    }
}

/// The styles that the attack or Ready in hand could be given in, if there are any.
pub(super) fn style_picker(
    body: &mut ChildSpawnerCommands,
    prompt: &Prompt,
    proposal: &Proposal,
    ink: Color,
) {
    let (battle, level) = (&prompt.battle, prompt.battle.level());
    let Some(plain) = proposal.chosen.filter(|_| proposal.picked) else { return };
    let (open, in_hand) =
        (Vec::from_iter(styles(battle, plain)), proposal.draft.styled(battle, plain));
    if open.is_empty() {
        return;
    }
    body.spawn(wrapping_row(3)).with_children(|chips| {
        chips.spawn(caption(&say!("ploy-style"), ink));
        if battle.check(&plain).is_ok() {
            chip(
                chips,
                say!("ploy-no-style"),
                Look::chosen_if(in_hand == plain),
                Intent::Style(None),
            );
        }
        for (kind, order) in open {
            chip(
                chips,
                kind.name_in(level),
                Look::chosen_if(in_hand == order),
                Intent::Style(Some(kind)),
            )
            .insert(Tip(ploy_gist(level, kind), None));
        }
    });
}

/// The ploys that would better the roll in hand, and can be given now.
pub(super) fn roll_boosts(body: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let (battle, level) = (&prompt.battle, prompt.battle.level());
    let Some(stakes) = proposal.preview().and_then(|it| it.forecast.as_ref()).map(|it| it.stakes)
    else {
        return;
    };
    let is_own = battle.decision().and_then(Decision::unit) == Some(stakes.roller);
    let is_a_reaction = matches!(battle.decision(), Some(Decision::React(..)));
    let for_attacks = level.ploys().filter(|&kind| {
        let serves = matches!(kind, PloyKind::Steady | PloyKind::Hedge)
            || kind.is_an_attitude()
                && (is_a_reaction || stakes.style.is_some_and(PloyKind::uses_the_move));
        serves && stakes.deed.weapon().is_some()
    });
    let ploys = [PloyKind::Push, PloyKind::Support].into_iter().chain(for_attacks).map(Ploy::plain);
    let open: Vec<_> = ploys
        .filter(|&ploy| is_own && proposal.picked && battle.check(&Order::Ploy(ploy)).is_ok())
        .collect();
    if !open.is_empty() {
        body.spawn(wrapping_row(4)).with_children(|chips| {
            for ploy in open {
                let (name, rules) = (ploy.name_in(level), level.numbers(ploy.kind));
                let label = match rules.cost {
                    cost if cost == 0 || ploy.kind.is_an_attitude() => name,
                    cost => say!(
                        "ploy-for-strain",
                        ploy = name,
                        modifier = signed(rules.modifier),
                        cost = cost
                    ),
                };
                chip(chips, label, Look::Plain, Intent::Prime(Order::Ploy(ploy)))
                    .insert(Name::new(format!("prime/{}", ploy.kind.id())));
            }
        });
    }
}

pub(super) fn facings(body: &mut ChildSpawnerCommands, chosen: rules::Direction, ink: Color) {
    body.spawn(wrapping_row(3)).with_children(|chips| {
        chips.spawn((
            Node { width: px(42), ..default() },
            children![caption(&say!("card-face"), ink)],
        ));
        for way in rules::Direction::ALL {
            chip(chips, compass(way), Look::chosen_if(way == chosen), Intent::Face(way));
        }
    });
}

pub(super) fn triggers(body: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let Some(here) = prompt.actor().map(|unit| prompt.battle.unit(unit).space) else { return };
    let Some(Order::Ready(Ready { trigger, action })) = proposal.chosen else { return };
    let within = |distance: u8| Intent::Trigger(Trigger::Within(Distance(distance.max(1))));
    let distance = if let Trigger::Within(distance) = trigger { distance.0 } else { 1 };
    body.spawn(caption(&say!("card-when"), palette::MUTED));
    body.spawn(wrapping_row(4)).with_children(|chips| {
        chip(chips, "−".to_owned(), Look::Plain, within(distance - 1));
        chip(
            chips,
            say!("card-within", distance = distance),
            Look::chosen_if(matches!(trigger, Trigger::Within(_))),
            within(distance),
        );
        chip(chips, "+".to_owned(), Look::Plain, within(distance.saturating_add(1)));
        let others = [
            (say!("card-attacked"), Trigger::Attacked),
            (say!("card-enters"), Trigger::Enters(here, here)),
            (say!("card-ally-falls"), Trigger::AllyFalls),
        ];
        for (label, other) in others {
            let is_chosen = std::mem::discriminant(&other) == std::mem::discriminant(&trigger);
            chip(chips, label, Look::chosen_if(is_chosen), Intent::Trigger(other));
        }
    });
    let prompt = match (trigger, action) {
        (Trigger::Enters(..), _) => say!("card-pick-spaces"),
        (_, ReadyAction::Sprint(_)) => say!("card-pick-sprint"),
        _ => return,
    };
    body.spawn(text(prompt, Face::Plain, 12.0, palette::MUTED));
}

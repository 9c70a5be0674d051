//! The small buttons on a card that offer something else: another weapon, tool, style or ploy.

use bevy::prelude::*;

use super::wording::{option_name, tool_name};
use crate::{
    game::orders::{ActionSlot, Draft, Intent, Prompt, Proposal, Tool, styles, worth_of},
    notation::write_order,
    rules::{
        Attempt, Battle, Decision, GreatResult, Manoeuvre, Order, OrderKind, Ploy, PloyKind, Space,
    },
    text::{Named, ploy_gist, say, signed},
    ui::*,
};

/// How many are shown beside a roll's stakes, until the player asks for the rest.
const MOST_SHOWN: usize = 3;

struct Chip {
    label: String,
    name: String,
    intent: Intent,
    look: Look,
    tip: Option<String>,
    /// What it would make of the order, if that is known. The best are shown first.
    worth: Option<f32>,
}

impl Chip {
    fn new(label: String, intent: Intent, is_chosen: bool) -> Self {
        let (name, look) = (label.clone(), Look::chosen_if(is_chosen));
        Self { label, name, intent, look, tip: None, worth: None }
    }

    fn spawn(self, row: &mut ChildSpawnerCommands) {
        let mut chip = labelled_button(row, self.label, 12.0, self.look, self.intent, None);
        chip.insert(Name::new(self.name));
        self.tip.into_iter().for_each(|tip| _ = chip.insert(Tip(tip, None)));
    }
}

pub(super) fn chips(body: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let battle = proposal.battle(prompt);
    let has_stakes = proposal.preview().is_some_and(|preview| preview.forecast.is_some());
    let others = other_tools_uses(prompt, proposal);
    let tools = if others.is_empty() { tools(prompt, proposal, has_stakes) } else { Vec::new() };
    let rows = [
        options(battle, proposal),
        others,
        style_chips(battle, proposal),
        boosts(&prompt.battle, proposal),
        tools,
    ];
    let is_crowded = has_stakes || proposal.draft.tool == Tool::READY;
    if !is_crowded || !proposal.picked || proposal.draft.shows_all {
        for row in rows.into_iter().filter(|row| !row.is_empty()) {
            let spawn =
                |it: &mut ChildSpawnerCommands| row.into_iter().for_each(|chip| chip.spawn(it));
            body.spawn(wrapping_row(4)).with_children(spawn);
        }
        return;
    }
    let mut all: Vec<_> = rows.into_iter().flatten().filter(|it| it.look != Look::Chosen).collect();
    all.sort_by(|one, other| {
        other.worth.unwrap_or(f32::MIN).total_cmp(&one.worth.unwrap_or(f32::MIN))
    });
    let hidden = all.drain(MOST_SHOWN.min(all.len())..).count();
    if hidden > 0 {
        let more = Chip::new(say!("card-more", count = hidden), Intent::ShowAll, false);
        all.push(Chip { name: "card/More".to_owned(), look: Look::Outlined, ..more });
    }
    if !all.is_empty() {
        body.spawn(wrapping_row(4))
            .with_children(|row| all.into_iter().for_each(|it| it.spawn(row)));
    }
}

/// The other tools of the slot in hand, if it has several.
fn tools(prompt: &Prompt, proposal: &Proposal, has_stakes: bool) -> Vec<Chip> {
    let in_hand = proposal.draft.tool;
    let Some(slot) = ActionSlot::all().find(|slot| slot.tools.contains(&in_hand)) else {
        return Vec::new();
    };
    // Beside a roll's stakes there is room only for the tools that could replace it.
    let shows_all = !has_stakes && proposal.draft.plan.is_none() && slot != ActionSlot::ploys();
    let chip = |&tool: &Tool| {
        let chip =
            Chip::new(tool_name(prompt.battle.level(), tool), Intent::Tool(tool), tool == in_hand);
        match prompt.why_not(tool).filter(|_| tool != in_hand) {
            None => Some(chip),
            Some(_) => shows_all.then_some(Chip { look: Look::Dimmed, ..chip }),
        }
    };
    several(slot.tools.iter().filter_map(chip).collect())
}

/// One alone is no choice.
fn several(chips: Vec<Chip>) -> Vec<Chip> {
    if chips.len() > 1 { chips } else { Vec::new() }
}

/// The weapons, or whatever else tells the options apart.
fn options(battle: &Battle, proposal: &Proposal) -> Vec<Chip> {
    let chip = |&order: &Order| {
        let label = option_name(battle.level(), &order);
        let is_a_throw = matches!(order, Order::Attempt(Attempt::Manoeuvre(.., choice))
            if matches!(choice.great, Some(GreatResult::Throw(_))));
        Chip {
            name: write_order(battle.level(), &order),
            tip: is_a_throw.then(|| say!("card-pick-throw")),
            worth: proposal.picked.then(|| worth_of(battle, order)).flatten(),
            ..Chip::new(label, Intent::Option(order), Some(order) == proposal.chosen)
        }
    };
    several(proposal.options.iter().map(chip).collect())
}

/// The best that each other way of fighting could do to the enemy who has been picked: from the same
/// space if it can be used there, and otherwise by an approach of its own.
fn other_tools_uses(prompt: &Prompt, proposal: &Proposal) -> Vec<Chip> {
    let (level, in_hand) = (prompt.battle.level(), proposal.draft.tool);
    let is_fighting = proposal.picked && in_hand.is_for_fighting();
    let Some(target) = proposal.draft.target().filter(|_| is_fighting) else { return Vec::new() };
    let here = proposal.battle(prompt).active().map(|it| proposal.battle(prompt).unit(it).space);
    let chip = |tool: Tool| {
        let plan =
            |suits: &dyn Fn(Space) -> bool| Draft::planned(&prompt.battle, &[tool], target, suits);
        let draft = plan(&|from| Some(from) == here).or_else(|| plan(&|_| true))?;
        let arrival = draft.approached(&prompt.battle).map(|(_, arrival)| arrival);
        let (battle, order) = (arrival.as_ref().unwrap_or(&prompt.battle), draft.option?);
        // A Scatter gun's shot at a neighbour is a Scatter, and is offered as that.
        battle.check(&order).ok().filter(|order| order.kind() == tool.kind())?;
        let name = tool_name(level, tool);
        let label = if tool.kind() == OrderKind::Attack {
            option_name(level, &order)
        } else {
            name.clone()
        };
        let chip = Chip::new(label, Intent::Alternative(tool, draft.plan?, order), false);
        Some(Chip { name, worth: worth_of(battle, order), ..chip })
    };
    let manoeuvres = Manoeuvre::ALL.map(|it| Tool::Other(OrderKind::Manoeuvre(it)));
    let tools = Tool::ATTACKS.into_iter().chain(manoeuvres);
    tools
        .filter(|&tool| tool != in_hand && prompt.why_not(tool).is_none())
        .filter_map(chip)
        .collect()
}

/// The styles that the attack or Ready in hand could be given in.
fn style_chips(battle: &Battle, proposal: &Proposal) -> Vec<Chip> {
    let Some(plain) = proposal.chosen.filter(|_| proposal.picked) else { return Vec::new() };
    let (level, in_hand) = (battle.level(), proposal.draft.styled(battle, plain));
    let chip = |(style, order): (Option<PloyKind>, Order)| {
        let label = style.map_or_else(|| say!("ploy-no-style"), |kind| kind.name_in(level));
        Chip {
            tip: style.map(|kind| ploy_gist(level, kind)),
            worth: worth_of(battle, order),
            ..Chip::new(label, Intent::Style(style), order == in_hand)
        }
    };
    let styled = styles(battle, plain).map(|(kind, order)| (Some(kind), order));
    let unstyled = battle.check(&plain).is_ok().then_some((None, plain));
    several(unstyled.into_iter().chain(styled).map(chip).collect())
}

/// The ploys that would better the roll in hand, and can be given now.
fn boosts(battle: &Battle, proposal: &Proposal) -> Vec<Chip> {
    let level = battle.level();
    let stakes = proposal.preview().and_then(|it| it.forecast.as_ref()).map(|it| it.stakes);
    let deciding = battle.decision().and_then(Decision::unit);
    let Some(stakes) = stakes.filter(|it| proposal.picked && deciding == Some(it.roller)) else {
        return Vec::new();
    };
    let is_a_reaction = matches!(battle.decision(), Some(Decision::React(..)));
    let for_attacks = level.ploys().filter(|&kind| {
        let serves = matches!(kind, PloyKind::Steady | PloyKind::Hedge)
            || kind.is_an_attitude()
                && (is_a_reaction || stakes.style.is_some_and(PloyKind::uses_the_move));
        serves && stakes.deed.weapon().is_some()
    });
    let ploys = [PloyKind::Push, PloyKind::Support].into_iter().chain(for_attacks).map(Ploy::plain);
    let chip = |ploy: Ploy| {
        let (name, rules) = (ploy.name_in(level), level.numbers(ploy.kind));
        let label = match rules.cost {
            cost if cost == 0 || ploy.kind.is_an_attitude() => name,
            cost => {
                say!("ploy-for-strain", ploy = name, modifier = signed(rules.modifier), cost = cost)
            }
        };
        // It adds to the order in hand, where the rest replace it.
        let (name, worth) = (format!("prime/{}", ploy.kind.id()), Some(f32::MAX));
        Chip { name, worth, ..Chip::new(label, Intent::Prime(Order::Ploy(ploy)), false) }
    };
    ploys.filter(|&ploy| battle.check(&Order::Ploy(ploy)).is_ok()).map(chip).collect()
}

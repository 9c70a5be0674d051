//! The large card on the right. While a person decides, it shows the order being drafted, with its
//! stakes if it has any, and the button that confirms it.

use bevy::prelude::*;

use super::{
    card_frame::{CardFrame, footnote, paragraph, title},
    chips::chips,
    choices,
    consequences::{consequences, perils, worst_case},
    prospects::prospects,
    reaction_card, stakes,
    wording::{decides, tool_hint, tool_name},
};
use crate::{
    game::orders::{Intent, Prompt, Proposal, Tool},
    rules::{Allowance, Battle, Decision, Event, Order, OrderKind, Question, Side, UnitId},
    text::{self, Named, StakesCard, say},
    ui::{input::Control, *},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(resource_exists_and_changed::<Proposal>),
    );
}

#[derive(Component)]
pub(super) struct OrderCard;

pub(super) fn frame() -> impl Bundle {
    (
        OrderCard,
        Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(0),
            flex_direction: FlexDirection::Column,
            ..default()
        },
    )
}

fn draw(
    card: Single<Entity, With<OrderCard>>,
    prompt: Res<Prompt>,
    proposal: Res<Proposal>,
    mut commands: Commands,
) {
    commands.entity(*card).update_children(|card| match prompt.battle.decision() {
        Some(Decision::Act(unit)) => drafting(card, &prompt, &proposal, unit),
        Some(Decision::React(unit, reaction)) => {
            reaction_card::reaction(card, &prompt, &proposal, unit, reaction)
        }
        Some(Decision::Choose(_)) => reaction_card::blast_choice(card, &prompt, &proposal),
        Some(Decision::First(_)) => who_goes_first(card, &prompt),
        _ if let Some(asked) = prompt.battle.question() => question(card, &prompt, asked),
        _ => who_acts(card, &prompt),
    });
}

fn who_goes_first(card: &mut ChildSpawnerCommands, prompt: &Prompt) {
    let body = |body: &mut ChildSpawnerCommands| {
        title(body, &decides(prompt), palette::side_light(prompt.side), say!("card-first"));
        paragraph(body, say!("card-first-hint"), palette::MUTED);
        for side in [prompt.side, prompt.side.enemy()] {
            let label = say!("card-goes-first", side = side.name_in(prompt.battle.level()));
            let key = (side == prompt.side).then_some(Control::Confirm);
            labelled_button(
                body,
                label,
                16.0,
                Look::chosen_if(side == prompt.side),
                Intent::Give(Order::First(side)),
                key,
            );
        }
    };
    CardFrame::Panel.card(card, body, |_| {});
}

/// No answer has a key, so none is given by a press that was meant to hurry the story.
fn question(card: &mut ChildSpawnerCommands, prompt: &Prompt, asked: &Question) {
    let body = |body: &mut ChildSpawnerCommands| {
        title(body, &decides(prompt), palette::side_light(prompt.side), say!("card-question"));
        paragraph(body, text::event(&prompt.battle, &Event::Story(asked.line)), palette::PAPER);
        for (answer, index) in asked.answers.iter().zip(0..) {
            let node = Node { padding: UiRect::axes(px(12), px(8)), ..row(0) };
            let words = text(&answer.text, Face::Strong, 15.0, Look::Outlined.lettering());
            body.spawn((
                button(
                    answer.text.clone(),
                    Intent::Give(Order::Answer(index)),
                    Look::Outlined,
                    node,
                ),
                children![(spread(0), children![words])],
            ));
        }
    };
    CardFrame::Panel.card(card, body, |_| {});
}

fn who_acts(card: &mut ChildSpawnerCommands, prompt: &Prompt) {
    let (battle, side): (&Battle, Side) = (&prompt.battle, prompt.side);
    let body = |body: &mut ChildSpawnerCommands| {
        title(body, &decides(prompt), palette::side_light(side), say!("card-activate"));
        paragraph(body, say!("card-activate-hint"), palette::MUTED);
        body.spawn(wrapping_row(5)).with_children(|names| {
            for unit in battle.ready_of(side) {
                labelled_button(
                    names,
                    unit.name_in(battle.level()),
                    14.0,
                    Look::Plain,
                    Intent::Unit(unit),
                    None,
                );
            }
        });
    };
    CardFrame::Panel.card(card, body, |_| {});
}

fn drafting(card: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal, unit: UnitId) {
    let (level, tool, preview) = (prompt.battle.level(), proposal.draft.tool, proposal.preview());
    let stakes = preview
        .and_then(|preview| preview.forecast.as_ref())
        .map(|forecast| StakesCard::new(level, forecast));
    let stock = if stakes.is_some() { CardFrame::Paper } else { CardFrame::Panel };
    let body = |body: &mut ChildSpawnerCommands| {
        match &stakes {
            Some(stakes) => stakes::face(body, level, stakes, &say!("card-stakes"), None),
            None => plain_heading(body, prompt, proposal),
        }
        if let Some(approach) = &proposal.approach {
            let space = approach.arrival(unit).0;
            let words = match approach.order {
                Order::Travel(_, path, _) if path.is_empty() => say!("plan-turn"),
                order => say!(
                    "plan-approach",
                    tool = tool_name(level, Tool::Other(order.kind())),
                    space = space
                ),
            };
            body.spawn(text(words, Face::Strong, 13.0, stock.ink()));
        }
        // Beside the odds that they change, where no list of choices can push them out of sight.
        proposal.approach.iter().chain(preview).for_each(|preview| perils(body, preview, stock));
        worst_case(body, level, proposal, unit);
        chips(body, prompt, proposal);
        if prompt.why_not(tool).is_none() {
            choices::triggers(body, prompt, proposal);
        }
        if let Some(preview) = preview {
            if proposal.picked && tool.sets_facing() {
                choices::facings(body, preview.arrival(unit).1, stock.pencil());
            }
            consequences(body, proposal.battle(prompt), preview, stock);
        }
        if let Some(found) = &proposal.prospects {
            prospects(body, &prompt.battle, found, stock);
        }
    };
    stock.card(card, body, |foot| {
        let note = match (preview, proposal.picked) {
            (Some(_), false) => say!("card-not-picked"),
            _ if proposal.is_a_safe_move(&prompt.battle) => say!("card-pick-again"),
            _ => stakes.as_ref().map(|stakes| stakes.notes.join(" ")).unwrap_or_default(),
        };
        footnote(foot, note, stock);
        if preview.is_some() && proposal.picked {
            if tool.gait().is_some_and(|gait| !gait.is_one_step())
                && proposal.draft.space != Some(prompt.battle.unit(unit).space)
            {
                labelled_button(
                    foot,
                    say!("card-waypoint"),
                    12.0,
                    Look::Plain,
                    Intent::Waypoint,
                    Some(Control::Waypoint),
                );
            }
            labelled_button(
                foot,
                say!("card-confirm"),
                14.0,
                stock.main_button(),
                Intent::Confirm,
                Some(Control::Confirm),
            );
        }
    });
}

/// The tool's name and use, and why it cannot be used so, if it cannot.
fn plain_heading(body: &mut ChildSpawnerCommands, prompt: &Prompt, proposal: &Proposal) {
    let (level, tool) = (prompt.battle.level(), proposal.draft.tool);
    let (eyebrow, colour) = match tool.kind().spends() {
        _ if matches!(tool.kind(), OrderKind::Ploy(kind) if kind.uses_the_move()) => {
            (say!("ploy-uses-both"), palette::BRASS)
        }
        Some(Allowance::Move) => (uses_the_move(&prompt.battle), palette::BLUE_LIGHT),
        Some(Allowance::Action) => (say!("card-uses-action"), palette::BRASS),
        None => (say!("card-free"), palette::MUTED),
    };
    let name = match (tool.gait(), proposal.draft.space) {
        (Some(_), Some(space)) => say!("card-to", tool = tool_name(level, tool), space = space),
        _ => tool_name(level, tool),
    };
    title(body, &eyebrow, colour, name);
    if proposal.prospects.is_none() {
        paragraph(body, tool_hint(level, tool), palette::MUTED);
    }
    let refused = proposal
        .order_preview
        .as_ref()
        .and_then(|order_preview| order_preview.as_ref().err())
        .map(|&why| text::refusal(level, why));
    let unavailable = prompt.why_not(tool).filter(|_| proposal.approach.is_none());
    if let Some(why) = refused.filter(|_| tool.needs_a_space()).or(unavailable.map(str::to_owned)) {
        paragraph(body, why, palette::RED_LIGHT);
    }
}

/// With a module on, it is one of several, and the last may have a price.
fn uses_the_move(battle: &Battle) -> String {
    match battle.level().modules().economy() {
        Some(module) => say!("ploy-uses", module = module.name(), price = battle.price_of_a_part()),
        None => say!("card-uses-move"),
    }
}

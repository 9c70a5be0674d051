//! The rows of small buttons on a card that set a Facing or a trigger.

use bevy::prelude::*;

use super::wording::compass;
use crate::{
    game::orders::{Intent, Prompt, Proposal},
    rules::{self, Distance, Order, Ready, ReadyAction, Trigger},
    text::say,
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

//! Undo and redo, a person's order at a time, back to the last die or offered Reaction.

use bevy::prelude::*;

use super::{Prompt, prompt::Reselect};
use crate::{
    ecs::{CurrentRecord, Seek},
    game::{
        BattleSetup,
        notice::Notice,
        screens::{Go, Overlay},
    },
    record::{Irrevocable, Record},
    rules::{Order, UnitId},
    text::say,
    ui::{ButtonApp, FrameSystems},
};

pub(super) fn plugin(app: &mut App) {
    let is_open = resource_exists::<Prompt>
        .and_then(in_state(Overlay::None))
        .or_else(in_state(Overlay::Result));
    app.add_fleeting_buttons::<Revise>().add_systems(
        Update,
        revise.run_if(is_open).in_set(FrameSystems::Order).before(super::intent::HandleIntents),
    );
}

#[derive(Message, Clone, Copy)]
pub enum Revise {
    Undo,
    Redo,
}

/// The place before a person's latest order, and the combatant to select there. What the AI has
/// done since goes too, if it rolled no die and offered no Reaction.
pub fn undo_target(
    record: &Record,
    setup: &BattleSetup,
) -> Result<(usize, Option<UnitId>), Irrevocable> {
    let mut place = record.place();
    loop {
        record.check_undo(place)?;
        let decision = record.decision_before(place).filter(|_| is_a_persons(record, setup, place));
        place -= 1;
        match (decision, record.decision_before(place)) {
            (None, _) => {}
            // An Activation begins with its first order, and goes with it.
            (_, Some((_, Order::Activate(unit)))) => return Ok((place - 1, Some(unit))),
            // The game may have given this one, and would only give it again.
            (Some((_, Order::End)), _) if super::is_spent(&record.battle_at(place)) => {}
            _ => return Ok((place, None)),
        }
    }
}

/// Whether a person made the decision that leads to `place`.
fn is_a_persons(record: &Record, setup: &BattleSetup, place: usize) -> bool {
    record.player_before(place).is_some_and(|side| setup.is_human(side))
}

/// How many decisions make up a person's next order that was undone, with the AI's after it.
pub fn redo_steps(record: &Record, setup: &BattleSetup) -> usize {
    let ahead =
        (record.place() + 1..).map_while(|place| Some((place, record.decision_before(place)?.1)));
    let mut has_ordered = false;
    let belongs = |&(place, order): &_| {
        !is_a_persons(record, setup, place)
            || !std::mem::replace(&mut has_ordered, !matches!(order, Order::Activate(_)))
    };
    ahead.take_while(belongs).count()
}

fn revise(
    mut requests: MessageReader<Revise>,
    record: Res<CurrentRecord>,
    setup: Res<BattleSetup>,
    mut seek: MessageWriter<Seek>,
    mut go: MessageWriter<Go>,
    mut commands: Commands,
) {
    let refused = match requests.read().last() {
        None => return,
        Some(Revise::Undo) => {
            undo_target(&record, &setup).map_err(Irrevocable::in_words).map(|(place, unit)| {
                seek.write(Seek::To(place));
                commands.insert_resource(Reselect(unit));
                go.write(Go::Over(Overlay::None));
            })
        }
        Some(Revise::Redo) => match redo_steps(&record, &setup) {
            0 => Err(say!("redo-nothing")),
            steps => Ok(_ = seek.write_batch(std::iter::repeat_n(Seek::Next, steps))),
        },
    };
    match refused {
        Ok(()) => Prompt::withdraw(&mut commands),
        Err(why) => _ = commands.write_message(Notice::Passing(why)),
    }
}

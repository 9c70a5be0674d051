//! Asking a person for the next decision.

use bevy::prelude::*;

use super::{
    ActionSlot, Draft, Proposal, Tool,
    follow_up::{FollowUp, Resumption},
};
use crate::{
    ecs::{CurrentRecord, GiveOrder},
    game::{
        notice::Notice,
        opponent::BotTask,
        playback::{Shown, has_caught_up},
        replay::Watching,
        screens::{Overlay, Screen},
        seats::{Decider, Seat, Seats},
    },
    rules::{Battle, Decision, Hold, LaterChance, NoWitness, Order, Reaction, Side, UnitId},
    text::say,
    ui::{FrameSystems, pacing::Awake},
};

pub(super) fn plugin(app: &mut App) {
    let is_due = in_state(Overlay::None)
        .and_then(has_caught_up)
        .and_then(resource_exists::<Shown>)
        .and_then(not(resource_exists::<Prompt>))
        .and_then(not(any_with_component::<BotTask>))
        .and_then(not(resource_exists::<Watching>));
    app.init_resource::<Reselect>()
        .init_resource::<Redraft>()
        .add_systems(Update, ask.run_if(is_due).in_set(FrameSystems::Play).after(Seat))
        .add_systems(OnExit(Screen::Battle), |mut commands: Commands| {
            Prompt::withdraw(&mut commands);
            commands.insert_resource(Redraft(None));
            commands.remove_resource::<FollowUp>();
        });
}

/// A decision that a person must make. It exists only while the game is waiting for one.
#[derive(Resource)]
pub struct Prompt {
    /// What to plan on. A combatant that is only selected is already active here.
    pub battle: Battle,
    pub side: Side,
    /// The selected combatant, whose Activation begins only with its first order. Until then the
    /// player may look at each in turn.
    pub selected: Option<UnitId>,
    /// Whether the game selected it, as the only one who could be.
    pub is_preselected: bool,
    /// For a Ready, the steps still to come that it could be held until.
    pub later: Vec<LaterChance>,
    availability: Vec<(Tool, Result<(), String>)>,
}

impl Prompt {
    /// `None` if nothing is to be decided, or `selected` cannot be activated.
    pub fn new(battle: &Battle, selected: Option<UnitId>) -> Option<Self> {
        let mut battle = battle.clone();
        if let Some(unit) = selected {
            battle.begin(&Order::Activate(unit), &mut NoWitness).ok()?;
        }
        let availability = match battle.decision()? {
            Decision::Act(unit) => ActionSlot::all()
                .flat_map(|slot| slot.tools)
                .chain([&Tool::END])
                .map(|&tool| (tool, tool.availability(&battle, unit)))
                .collect(),
            _ => Vec::new(),
        };
        let later = match battle.decision()? {
            Decision::React(_, Reaction::Readied) => battle.later_chances(),
            _ => Vec::new(),
        };
        let side = battle.deciding_side()?;
        Some(Self { side, battle, selected, is_preselected: false, later, availability })
    }

    pub fn put(self, commands: &mut Commands) {
        commands.insert_resource(Draft::new(&self));
        commands.insert_resource(self);
    }

    pub fn withdraw(commands: &mut Commands) {
        commands.remove_resource::<Self>();
        commands.remove_resource::<Draft>();
        commands.remove_resource::<Proposal>();
    }

    /// Sends `order`, and first the Activation that it belongs to if that has not begun.
    pub fn answer(
        &self,
        order: Order,
        orders: &mut MessageWriter<GiveOrder>,
        commands: &mut Commands,
    ) {
        orders.write_batch(
            self.selected.map(Order::Activate).into_iter().chain([order]).map(GiveOrder),
        );
        Self::withdraw(commands);
    }

    /// The combatant that is taking orders.
    pub fn actor(&self) -> Option<UnitId> {
        match self.battle.decision()? {
            Decision::Act(unit) => Some(unit),
            _ => None,
        }
    }

    /// Why `tool` cannot be used, if it cannot.
    pub fn why_not(&self, tool: Tool) -> Option<&str> {
        let (_, availability) = self.availability.iter().find(|(known, _)| *known == tool)?;
        availability.as_ref().err().map(String::as_str)
    }

    /// A slot gives its first tool that is available, and each press after that the next.
    pub fn next_in(&self, slot: ActionSlot, in_hand: Option<Tool>) -> Option<Tool> {
        let place = slot.tools.iter().position(|&tool| Some(tool) == in_hand);
        let later = &slot.tools[place.map_or(0, |place| place + 1)..];
        self.first_available(later).or_else(|| self.first_available(slot.tools))
    }

    pub fn first_available(&self, tools: &[Tool]) -> Option<Tool> {
        tools.iter().copied().find(|&tool| self.actor().is_some() && self.why_not(tool).is_none())
    }
}

/// The combatant whose first order has just been undone.
#[derive(Resource, Default)]
pub(super) struct Reselect(pub Option<UnitId>);

/// The draft that a ploy has just been given for, which is taken up again.
#[derive(Resource, Default)]
pub(super) struct Redraft(pub Option<Draft>);

fn ask(
    shown: Res<Shown>,
    seats: Seats,
    (mut reselect, mut redraft): (ResMut<Reselect>, ResMut<Redraft>),
    follow_up: Option<Res<FollowUp>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    if let Some(resumption) = follow_up.and_then(|follow_up| follow_up.resume(&shown)) {
        commands.remove_resource::<FollowUp>();
        match resumption {
            Resumption::Give(order) => {
                commands.write_message(GiveOrder(order));
                return awake.stay();
            }
            Resumption::AskAgain(draft) => {
                redraft.0 = Some(draft);
                commands.write_message(Notice::Passing(say!("plan-changed")));
            }
            Resumption::Abandon => {}
        }
    }
    if seats.decider(&shown) != Some(Decider::Person) {
        return;
    }
    let lone = only_one_to_activate(&shown);
    if let Some(prompt) = Prompt::new(&shown, reselect.0.take().or(lone)) {
        Prompt { is_preselected: lone.is_some(), ..prompt }.put(&mut commands);
        redraft.0.take().into_iter().for_each(|draft| commands.insert_resource(draft));
        awake.stay();
    }
}

fn only_one_to_activate(battle: &Battle) -> Option<UnitId> {
    let Some(Decision::Activate(side)) = battle.decision() else { return None };
    let mut ready = battle.ready_of(side);
    ready.next().filter(|_| ready.next().is_none())
}

/// Whether the active combatant has nothing left to do but end its Activation.
pub(super) fn is_spent(battle: &Battle) -> bool {
    battle.activation().is_some_and(|activation| {
        let holds = matches!(battle.unit(activation.unit).hold, Hold::Holding(_));
        battle.is_all_spent() && !holds && battle.check(&Order::Leave).is_err()
    })
}

/// With nothing left to do and nothing that could be taken back, there is nothing to ask.
pub(super) fn end_when_spent(
    prompt: Res<Prompt>,
    record: Res<CurrentRecord>,
    mut orders: MessageWriter<GiveOrder>,
    mut commands: Commands,
) {
    if prompt.actor().is_some()
        && is_spent(&prompt.battle)
        && record.check_undo(record.place()).is_err()
    {
        prompt.answer(Order::End, &mut orders, &mut commands);
    }
}

//! What the player means by a click or a key, and what comes of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    ActionSlot, Draft, Plan, Prompt, Proposal, Tool,
    follow_up::FollowUp,
    prompt::{Redraft, end_when_spent},
};
use crate::{
    ecs::GiveOrder,
    game::{
        board::PointedSide,
        playback::{Playback, Shown},
        screens::{Go, Overlay},
        seats::HoldFire,
    },
    rules::{Decision, Direction, Order, PloyKind, Space, Trigger, UnitId},
    ui::{
        ButtonApp, Focus, FrameSystems,
        input::{Control, Controls},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_fleeting_buttons::<Intent>().add_systems(
        Update,
        (
            listen_for_keys.in_set(FrameSystems::Listen),
            (
                handle_between_decisions.run_if(not(resource_exists::<Prompt>)),
                handle.run_if(resource_exists::<Proposal>),
                end_when_spent.run_if(resource_exists::<Prompt>),
            )
                .chain()
                .in_set(HandleIntents)
                .in_set(FrameSystems::Order),
        )
            .run_if(in_state(Overlay::None)),
    );
}

/// The systems that act on intents.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandleIntents;

#[derive(Message, Clone, Copy, Debug)]
pub enum Intent {
    Space(Space),
    Unit(UnitId),
    NextUnit,
    Slot(ActionSlot),
    Tool(Tool),
    /// Take up the next tool that is available, or the one before.
    Cycle {
        backwards: bool,
    },
    Hurry,
    Option(Order),
    /// Another tool's order upon the same target, and how to get there.
    Alternative(Tool, Plan, Order),
    ShowAll,
    Style(Option<PloyKind>),
    Face(Direction),
    Trigger(Trigger),
    Waypoint,
    Confirm,
    /// An order with nothing to pick and no roll of its own.
    Give(Order),
    /// The same, for the sake of the roll that is being drafted.
    Prime(Order),
    /// Take back the latest pick.
    Back,
    /// The same, or with nothing picked, open the menu.
    Escape,
}

fn listen_for_keys(
    controls: Controls,
    focus: Focus,
    prompt: Option<Res<Prompt>>,
    mut intents: MessageWriter<Intent>,
) {
    // From a button, Back only returns to the board, and on a gamepad it may be declining.
    let is_offered =
        prompt.is_some_and(|prompt| matches!(prompt.battle.decision(), Some(Decision::React(..))));
    let declines = is_offered && controls.just_pressed(&Control::Decline);
    let back = (focus.button().is_none() && !declines).then_some((Control::Back, Intent::Escape));
    let keys = [
        (Control::NextUnit, Intent::NextUnit),
        (Control::NextTool, Intent::Cycle { backwards: false }),
        (Control::PreviousTool, Intent::Cycle { backwards: true }),
    ];
    intents.write_batch(
        keys.into_iter()
            .chain(back)
            .filter(|(key, _)| controls.just_pressed(key))
            .map(|(_, intent)| intent),
    );
}

/// While the battle plays on, a click hurries it.
fn handle_between_decisions(
    mut intents: MessageReader<Intent>,
    mut playback: ResMut<Playback>,
    mut go: MessageWriter<Go>,
) {
    for intent in intents.read() {
        match intent {
            Intent::Space(_) | Intent::Hurry => playback.hurry(),
            Intent::Escape => _ = go.write(Go::Over(Overlay::Menu)),
            _ => {}
        }
    }
}

/// Everything that an intent can read or change.
#[derive(SystemParam)]
struct IntentContext<'w, 's> {
    shown: Res<'w, Shown>,
    prompt: Res<'w, Prompt>,
    side: Res<'w, PointedSide>,
    draft: ResMut<'w, Draft>,
    orders: MessageWriter<'w, GiveOrder>,
    go: MessageWriter<'w, Go>,
    commands: Commands<'w, 's>,
}

/// One intent a frame, so that each acts on what the player has seen.
fn handle(mut intents: MessageReader<Intent>, proposal: Res<Proposal>, mut context: IntentContext) {
    let Some(&intent) = intents.read().last() else { return };
    let draft = *context.draft;
    match intent {
        Intent::Space(space) => context.click(space),
        Intent::Unit(unit) => context.click_on(unit),
        Intent::NextUnit => context.select_next(),
        Intent::Slot(slot) if context.prompt.actor().is_some() => context.open(slot),
        Intent::Slot(_) | Intent::Hurry => {}
        Intent::Cycle { backwards } => context.cycle(backwards),
        Intent::Tool(tool) => context.take_up(tool),
        Intent::Option(order) => context.draft.option = Some(order),
        Intent::Alternative(tool, plan, order) => {
            *context.draft = Draft::with(tool).aimed(plan, order)
        }
        Intent::ShowAll => context.draft.shows_all = true,
        Intent::Style(style) => context.draft.style = style,
        Intent::Face(facing) => context.draft.facing = Some(facing),
        Intent::Trigger(trigger) => context.draft.trigger = Some(trigger),
        Intent::Waypoint => *context.draft = draft.via(),
        Intent::Confirm if proposal.picked => context.confirm(&proposal),
        Intent::Confirm => {}
        Intent::Give(order) => context.give(context.prompt.battle.check(&order).ok()),
        Intent::Prime(order) => {
            context.commands.insert_resource(Redraft(Some(draft)));
            context.give(Some(order));
        }
        Intent::Back => _ = context.step_back(),
        Intent::Escape if context.step_back() => {}
        Intent::Escape => _ = context.go.write(Go::Over(Overlay::Menu)),
    }
}

impl IntentContext<'_, '_> {
    fn give(&mut self, order: Option<Order>) {
        if let Some(order) = order {
            self.prompt.answer(order, &mut self.orders, &mut self.commands);
        }
    }

    /// A plan's approach is given now, and the rest of it once that has been played.
    fn confirm(&mut self, proposal: &Proposal) {
        let Some(preview) = proposal.preview() else { return };
        FollowUp::of(proposal).into_iter().for_each(|it| self.commands.insert_resource(it));
        self.give(Some(proposal.approach.as_ref().unwrap_or(preview).order));
    }

    fn click_on(&mut self, unit: UnitId) {
        if self.shown.check(&Order::Activate(unit)).is_ok() {
            self.select(Some(unit));
        } else if self.prompt.actor() != Some(unit) {
            self.prompt.battle.unit(unit).at().into_iter().for_each(|space| self.click(space));
        }
    }

    fn click(&mut self, space: Space) {
        if let Some(chance) = self.prompt.later.iter().find(|chance| chance.at == space) {
            self.commands.write_message(HoldFire::Until(chance.steps_taken));
            return;
        }
        let (battle, draft) = (&self.prompt.battle, *self.draft);
        let is_untouched = draft == draft.cleared();
        let is_free_to_choose = self.prompt.actor().is_none()
            || is_untouched && (draft.tool == Tool::MOVE || draft.is_implied)
            || draft.is_implied && draft.plan.is_some();
        // A click on one who was chosen unasked only chooses it, as the player will have meant.
        let is_a_choice = |&unit: &UnitId| {
            Some(unit) != self.prompt.selected
                || self.prompt.is_preselected && is_untouched && draft.is_implied
        };
        let other = battle.able_at(space).filter(is_a_choice);
        if let Some(unit) = other
            .filter(|&unit| is_free_to_choose && self.shown.check(&Order::Activate(unit)).is_ok())
        {
            return self.select(Some(unit));
        }
        let next = draft.clicked_at(battle, space, self.side.0);
        let proposal = Proposal::new(battle, next, true);
        if next == draft && proposal.is_a_safe_move(battle) {
            self.give(proposal.preview().map(|preview| preview.order));
        } else if proposal.preview().is_some()
            || next.tool.gait().is_none() && proposal.chosen.is_some()
        {
            *self.draft = next;
        } else if draft.plan.is_some() && draft.is_implied {
            *self.draft = Draft::new(&self.prompt);
        } else {
            *self.draft = Draft { space: None, facing: None, plan: None, ..draft };
        }
    }

    /// Selects a combatant for the next Activation, or none, if that is still to be chosen.
    fn select(&mut self, unit: Option<UnitId>) {
        let is_open = matches!(self.shown.decision(), Some(Decision::Activate(_)));
        if let Some(prompt) = Prompt::new(&self.shown, unit).filter(|_| is_open) {
            prompt.put(&mut self.commands);
        }
    }

    fn select_next(&mut self) {
        let ready: Vec<_> = self.shown.ready_of(self.prompt.side).collect();
        let next = ready.iter().find(|&&unit| Some(unit) > self.prompt.selected);
        self.select(next.or(ready.first()).copied());
    }

    fn open(&mut self, slot: ActionSlot) {
        let tool = self.prompt.next_in(slot, Some(self.draft.tool));
        self.take_up(tool.unwrap_or(slot.tools[0]));
    }

    fn cycle(&mut self, backwards: bool) {
        let mut tools: Vec<_> = ActionSlot::all().flat_map(|slot| slot.tools).copied().collect();
        if backwards {
            tools.reverse();
        }
        let after =
            tools.iter().position(|&tool| tool == self.draft.tool).map_or(0, |place| place + 1);
        tools.rotate_left(after);
        self.prompt.first_available(&tools).into_iter().for_each(|tool| self.take_up(tool));
    }

    /// Changes tool, keeping a target that suits the new one too.
    fn take_up(&mut self, tool: Tool) {
        let (battle, bare) = (&self.prompt.battle, Draft::with(tool));
        let target = self.draft.target().filter(|_| tool.needs_a_space() && tool.gait().is_none());
        let kept = target.map(|target| bare.used_on(battle, target));
        let suits = |&kept: &Draft| {
            kept.tool == tool && Proposal::new(battle, kept, true).preview().is_some()
        };
        *self.draft = kept.filter(suits).unwrap_or(bare);
    }

    /// Returns whether there was anything to take back.
    fn step_back(&mut self) -> bool {
        let fresh = Draft::new(&self.prompt);
        match self.draft.undone() {
            Some(draft) => *self.draft = draft,
            None if *self.draft != fresh => *self.draft = fresh,
            None if self.prompt.selected.is_some() => self.select(None),
            None => return false,
        }
        true
    }
}

//! What the draft would do, as the rules see it.

use bevy::prelude::*;

use super::{Draft, Prompt, Prospects};
use crate::{
    game::board::{PointedSide, Pointing},
    rules::{
        Battle, Decision, Distance, Event, Order, Preview, Protection, Refusal, Space, UnitId,
        WorstCase,
    },
    text::{Status, statuses},
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    let has_pointed = resource_changed::<Pointing>.or_eager(resource_changed::<PointedSide>);
    let is_stale = resource_exists::<Draft>
        .and_then(resource_exists_and_changed::<Draft>.or_eager(has_pointed));
    app.add_systems(Update, propose.run_if(is_stale).in_set(FrameSystems::Preview).in_set(Propose));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Propose;

#[derive(Resource)]
pub struct Proposal {
    /// The draft, or what a click would make of it.
    pub draft: Draft,
    /// Whether the player has picked this, and not just pointed at it.
    pub picked: bool,
    /// The Move that a plan begins with, and the battle after it. The fields below are of that battle.
    pub approach: Option<Preview>,
    pub arrival: Option<Battle>,
    pub options: Vec<Order>,
    pub chosen: Option<Order>,
    pub order_preview: Option<Result<Preview, Refusal>>,
    /// For a move that is shown to the player.
    pub prospects: Option<Prospects>,
    /// For whoever gives the order, from every roll on the way and the order's own.
    pub worst_case: Option<WorstCase>,
}

impl Proposal {
    pub fn new(battle: &Battle, draft: Draft, picked: bool) -> Self {
        let (approach, arrival) = draft.approached(battle).unzip();
        let deciding = battle.decision().and_then(Decision::unit);
        let start = deciding.map(|unit| (unit, battle.unit(unit).condition));
        let battle = arrival.as_ref().unwrap_or(battle);
        let options = draft.options(battle);
        let chosen = draft.choose(&options);
        let order_preview = chosen.map(|order| battle.preview(&draft.styled(battle, order)));
        let previews = approach.iter().chain(order_preview.iter().flatten());
        let worst_case = start.and_then(|(unit, start)| WorstCase::of(previews, unit, start));
        Self {
            draft,
            picked,
            approach,
            arrival,
            order_preview,
            options,
            chosen,
            worst_case,
            prospects: None,
        }
    }

    /// The battle that the order in hand would be given in.
    pub fn battle<'a>(&'a self, prompt: &'a Prompt) -> &'a Battle {
        self.arrival.as_ref().unwrap_or(&prompt.battle)
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.order_preview.as_ref()?.as_ref().ok()
    }

    /// What is so of `unit`. While an attack is being aimed, its Cover is left out unless it counts.
    pub fn statuses(this: Option<&Self>, battle: &Battle, unit: UnitId) -> Vec<Status> {
        let mut all = statuses(battle, unit);
        let deciding = battle.decision().and_then(Decision::unit);
        if let Some((proposal, attacker)) =
            this.zip(deciding).filter(|&(_, by)| !battle.are_allies(by, unit))
        {
            let forecast = proposal.preview().and_then(|preview| preview.forecast.as_ref());
            let deed = forecast.map(|forecast| forecast.stakes.deed);
            let counts = match deed.filter(|deed| deed.target() == Some(unit)) {
                Some(deed) => deed.protection() == Some(Protection::Cover),
                None if proposal.draft.tool.is_an_attack() => {
                    battle.has_cover_from(unit, battle.unit(attacker).space)
                }
                None => true,
            };
            all.retain(|&status| counts || status != Status::Cover);
        }
        all
    }

    /// Whether this is a legal move that risks no roll and no hazard, and so needs no more than
    /// a second click.
    pub fn is_a_safe_move(&self, battle: &Battle) -> bool {
        self.preview().is_some_and(|preview| match preview.order {
            Order::Travel(_, path, _) if self.approach.is_none() => {
                preview.forecast.is_none()
                    && preview.perils.iter().all(|peril| peril.forecast.is_none())
                    && !path.iter().any(|&space| battle.tile(space).is_hazard())
                    && !preview
                        .events
                        .iter()
                        .any(|(event, _)| matches!(event, Event::Harmed { .. } | Event::Ended(_)))
            }
            _ => false,
        })
    }
}

/// What a click on `space` would make of `draft`. Once something is picked it stays put, while the
/// pointer goes to the Confirm button: only its Facing or its approach follows the pointer.
fn hovered(prompt: &Prompt, draft: Draft, space: Space, side: PointedSide) -> Option<Draft> {
    let battle = &prompt.battle;
    let is_beside = |picked: Space| picked.distance(space) == Distance(1);
    match (draft.plan, draft.space) {
        (Some(plan), _) => {
            is_beside(plan.target).then(|| draft.replanned(battle, |from| from == space))?
        }
        (None, Some(end)) => {
            (draft.tool.gait().is_some() && draft.facing.is_none() && is_beside(end))
                .then(|| draft.clicked(battle, space))
        }
        (None, None) => (draft.tool.needs_a_space() && prompt.actor().is_some())
            .then(|| draft.clicked_at(battle, space, side.0)),
    }
}

fn propose(
    prompt: Res<Prompt>,
    draft: Res<Draft>,
    (pointing, side): (Res<Pointing>, Res<PointedSide>),
    known: Option<Res<Proposal>>,
    mut commands: Commands,
) {
    let battle = &prompt.battle;
    let shown = pointing.0.and_then(|space| hovered(&prompt, *draft, space, *side));
    let shown = shown.unwrap_or(*draft);
    if draft.is_changed() || known.is_none_or(|known| known.draft != shown) {
        let is_only_hovered = shown.plan.is_some() && draft.plan.is_none();
        let picked = !is_only_hovered && (draft.space.is_some() || !draft.tool.needs_a_space());
        let proposal = Proposal::new(battle, shown, picked);
        let journey = proposal.preview().zip(prompt.actor());
        let prospects = journey.and_then(|(preview, unit)| Prospects::of(preview, unit));
        commands.insert_resource(Proposal { prospects, ..proposal });
    }
}

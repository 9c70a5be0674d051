//! What the draft would do, as the rules see it.

use bevy::prelude::*;

use super::{Draft, Prompt, Prospects};
use crate::{
    game::board::Pointing,
    rules::{Battle, Decision, Distance, Event, Order, Preview, Protection, Refusal, UnitId},
    text::{Status, statuses},
    ui::FrameSystems,
};

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_exists::<Draft>
        .and_then(resource_exists_and_changed::<Draft>.or_eager(resource_changed::<Pointing>));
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
    pub options: Vec<Order>,
    pub chosen: Option<Order>,
    pub order_preview: Option<Result<Preview, Refusal>>,
    /// For a move that is shown to the player.
    pub prospects: Option<Prospects>,
}

impl Proposal {
    pub fn new(battle: &Battle, draft: Draft, picked: bool) -> Self {
        let options = draft.options(battle);
        let chosen = draft.choose(&options);
        let order_preview = chosen.map(|order| battle.preview(&draft.styled(battle, order)));
        Self { draft, picked, order_preview, options, chosen, prospects: None }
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
            Order::Travel(_, path, _) => {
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

fn propose(
    prompt: Res<Prompt>,
    draft: Res<Draft>,
    pointing: Res<Pointing>,
    known: Option<Res<Proposal>>,
    mut commands: Commands,
) {
    let battle = &prompt.battle;
    // Once something is picked it stays put, while the pointer goes to the Confirm button.
    let hovered = pointing.0.filter(|&space| match draft.space {
        None => draft.tool.needs_a_space() && prompt.actor().is_some(),
        Some(end) => {
            draft.tool.gait().is_some()
                && draft.facing.is_none()
                && end.distance(space) == Distance(1)
        }
    });
    let shown = hovered.map_or(*draft, |space| draft.clicked(battle, space));
    if draft.is_changed() || known.is_none_or(|known| known.draft != shown) {
        let picked = draft.space.is_some() || !draft.tool.needs_a_space();
        let proposal = Proposal::new(battle, shown, picked);
        let journey = proposal.preview().zip(prompt.actor());
        let prospects = journey.and_then(|(preview, unit)| Prospects::of(preview, unit));
        commands.insert_resource(Proposal { prospects, ..proposal });
    }
}

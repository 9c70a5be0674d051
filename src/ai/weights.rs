//! What the AI cares about, and how much. `ramrod tune` finds the numbers by self-play.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// The AI's measure of everything. An ordinary unhurt combatant is worth 100.
pub(crate) type Score = f32;

/// Every one is above zero, so that tuning can scale them all alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weights {
    /// What is lost by being Strained, and by being Wounded.
    pub strained: Score,
    pub wounded: Score,
    /// The share that these add to a combatant's worth: each point of its best fighting Skill, each
    /// extra Activation, being the mark of an objective, and having an errand.
    pub skill: f32,
    pub activation: f32,
    pub marked: f32,
    pub errand: f32,

    /// Assets.
    pub loaded: Score,
    pub loaded_scatter: Score,
    pub weapon: Score,
    pub mount: Score,
    pub working: Score,
    pub technique: Score,
    pub reaction: Score,
    /// Of standing Loaded beside an ally whose shot one could join.
    pub volley: Score,
    /// Liabilities.
    pub shaken: Score,
    /// What it takes to be worth a Help or a Ready, whose use is counted among the threats.
    pub idle_help: Score,
    pub idle_ready: Score,
    pub low: Score,
    pub down: Score,
    pub held: Score,

    /// What a threat keeps of its Score if it needs a Move to shoot, a Reload, a charge, or two.
    pub after_moving: f32,
    pub after_reloading: f32,
    pub charge: f32,
    pub far_charge: f32,
    /// What a shot keeps if someone stands in its line.
    pub screened: f32,
    /// The share of Breaking its target that a Shove threatens, beside a drop.
    pub brink: f32,
    /// How much of a threat counts: one's own and the enemy's, with an Activation left and without.
    pub own_fresh: f32,
    pub own_spent: f32,
    pub enemy_fresh: f32,
    pub enemy_spent: f32,
    /// And how much more, for second-best targets, and for the best of whoever acts next.
    pub spread: f32,
    pub initiative: f32,
    /// How much of a Readied attack counts: this round, and if it must wait for the next.
    pub readied: f32,
    pub readied_late: f32,
    /// How fast threats fade as they pile on one target, and as they pile on the one who makes them.
    pub overkill: f32,
    pub suppression: f32,

    /// Of each point nearer the enemy: at first, and how much more under the most pressure.
    pub urgency: Score,
    pub impatience: Score,
    /// The share of that which is left once a long gun is in range.
    pub in_range: f32,
    /// How many points a fighter is drawn ahead of the middle of its side, under no pressure.
    pub vanguard: f32,

    /// Of each point that a fighter strays from the allies who have errands.
    pub escort: Score,
    /// Of each point nearer an errand's end: at first, under pressure, and with no time to spare.
    pub haste: Score,
    pub hurry: Score,
    pub lateness: Score,
    /// The share of that for an exit, for a load, and for a ward, who must not outrun its escort.
    pub flight: f32,
    pub carriage: f32,
    pub care: f32,
    /// Of each point that a sentry strays.
    pub sentry: Score,
    /// How much of the enemy's progress counts against one's own.
    pub rivalry: f32,
    /// Of standing beside a powder keg.
    pub keg: Score,

    /// Objectives: a clock's segment, a load in hand, standing in a zone, a round of holding it, and
    /// any other part done.
    pub segment: Score,
    pub in_hand: Score,
    pub holding: Score,
    pub held_round: Score,
    pub deed: Score,

    /// How much of what a combatant would gain by standing idle is taken off, in choosing one.
    pub patience: f32,

    /// The rest are for greedy play alone. The share of a wound that passing a Strike costs, and of a
    /// shot that walking into a Ready does.
    pub strike_toll: f32,
    pub ready_toll: f32,
    /// How much next round's shot and charge count in choosing a place, and the danger there.
    pub next_shot: f32,
    pub next_charge: f32,
    pub caution: f32,
    /// The Score of Reloading, and of a Ready.
    pub reloading: Score,
    pub readying: Score,
}

impl Weights {
    pub fn tuned() -> &'static Self {
        static TUNED: LazyLock<Weights> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../assets/ai/weights.json"))
                .expect("the weights are built in, and every test of the AI reads them")
        });
        &TUNED
    }

    /// A beginner sees its own chances, and not what the enemy will do about them.
    pub(super) fn ignoring_danger(&self) -> Self {
        let vanguard = f32::INFINITY;
        Self { caution: 0.0, strike_toll: 0.0, ready_toll: 0.0, keg: 0.0, vanguard, ..self.clone() }
    }
}

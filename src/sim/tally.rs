//! The counts that a match keeps.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{
    BotBattle, Scores,
    ploy_usage::{Chances, PloyUsage},
};
use crate::{
    rules::{
        Battle, Condition, Deed, Event, HarmSource, Level, ModuleEvent, OrderKind, PloyKind,
        Reaction, Side, Space, TriggerSet, Witness,
    },
    text::why_ended,
};

pub(crate) const REACTIONS: [Reaction; 4] =
    [Reaction::Guard, Reaction::Turn, Reaction::Strike, Reaction::Readied];

/// Its place in [`REACTIONS`]. A Technique's Reaction counts as a Strike.
fn column_of(reaction: Reaction) -> usize {
    let place = |wanted| REACTIONS.iter().position(|&it| it == wanted);
    place(reaction).or(place(Reaction::Strike)).unwrap_or_default()
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Tally {
    /// In the order of the players.
    pub players: [PlayerTally; 2],
    pub levels: Vec<LevelTally>,
    /// Every kind of order that the levels allow. A sum takes them from its first tally.
    #[serde(skip)]
    pub kinds: Vec<OrderKind>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct PlayerTally {
    /// How many it gave of each of [`Tally::kinds`].
    pub orders: Vec<u64>,
    /// How many it was offered of each of [`REACTIONS`], and how many it took.
    pub offered: [u64; 4],
    pub taken: [u64; 4],
    /// How many Setups its combatants were given, and how many they rolled with.
    pub setups: [u64; 2],
    /// For each [`PloyKind`].
    pub ploys: Vec<PloyUsage>,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct LevelTally {
    pub games: u64,
    pub draws: u64,
    /// By player, and by side.
    pub wins: [u64; 2],
    pub side_wins: [u64; 2],
    /// Those won by whichever side had the first Activation.
    pub opener_wins: u64,
    /// How the first player, the first side and the side with the first Activation fared.
    pub player: Scores,
    pub first_side: Scores,
    pub opener: Scores,
    pub rounds: u64,
    /// How many were offered of each of [`REACTIONS`], to either side.
    pub offered: [u64; 4],
    /// Scatters that were fired with more than one in the area.
    pub sweeps: u64,
    /// For each unit, the games that it ended neither Broken nor Dead.
    pub survived: Vec<u64>,
    /// For each weapon by id, the attacks made with it and the enemies that they Broke.
    pub weapons: BTreeMap<String, [u64; 2]>,
    /// For each Technique by id, how often it gave an order, a Reaction, a step or a result.
    pub techniques: BTreeMap<String, u64>,
    /// How many games ended each way, by the winner and the reason.
    pub endings: BTreeMap<(String, String), u64>,
    /// For each trigger, the games in which it fired, and how often it did in all.
    pub triggers: Vec<[u64; 2]>,
    /// For each space, the attacks made from it, and how many of each side fell there.
    pub heat: BTreeMap<Space, [u64; 3]>,
}

/// The scores of one game, in the order of [`LevelTally::scores`].
pub(super) type GameScores = [u8; 3];

fn add(total: &mut [u64], more: &[u64]) {
    total.iter_mut().zip(more).for_each(|(total, more)| *total += more);
}

impl Tally {
    pub fn new(levels: &[Arc<Level>]) -> Self {
        let mut kinds = Vec::new();
        for kind in levels.iter().flat_map(|level| level.order_kinds()) {
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
        let player = || PlayerTally {
            orders: vec![0; kinds.len()],
            offered: [0; 4],
            taken: [0; 4],
            setups: [0; 2],
            ploys: vec![PloyUsage::default(); PloyKind::ALL.len()],
        };
        let level = |level: &Arc<Level>| LevelTally {
            survived: vec![0; level.units().count()],
            triggers: vec![[0; 2]; level.scenario.triggers.len()],
            ..LevelTally::default()
        };
        Self { players: [player(), player()], levels: levels.iter().map(level).collect(), kinds }
    }

    pub fn plus(mut self, other: Self) -> Self {
        for (player, more) in self.players.iter_mut().zip(&other.players) {
            add(&mut player.orders, &more.orders);
            add(&mut player.offered, &more.offered);
            add(&mut player.taken, &more.taken);
            add(&mut player.setups, &more.setups);
            for (usage, more) in player.ploys.iter_mut().zip(&more.ploys) {
                usage.open += more.open;
                usage.taken += more.taken;
            }
        }
        self.levels.iter_mut().zip(&other.levels).for_each(|(level, more)| level.absorb(more));
        self
    }

    /// Every level together. What it says of units and spaces means nothing.
    pub fn overall(&self) -> LevelTally {
        let mut overall = LevelTally::default();
        self.levels.iter().for_each(|level| overall.absorb(level));
        overall
    }

    /// Plays a battle to its end, and counts it. `seats` gives each side's player.
    pub(super) fn watch(
        &mut self,
        bot_battle: &mut BotBattle,
        level: usize,
        seats: [usize; 2],
    ) -> GameScores {
        let mut scorer = Scorer {
            players: &mut self.players,
            level: &mut self.levels[level],
            seats,
            opener: None,
            fired: TriggerSet::default(),
        };
        // Those that opened the battle.
        bot_battle
            .battle
            .flow()
            .progress
            .fired()
            .iter()
            .for_each(|index| scorer.see_trigger(index));
        let mut chances = Chances::default();
        while let Some((side, order)) = bot_battle.decide() {
            if bot_battle.battle.level().modules().any() {
                chances.count(
                    &bot_battle.battle,
                    &order,
                    &mut scorer.players[seats[side.index()]].ploys,
                );
            }
            let order = bot_battle.carry_out(&order, &mut scorer);
            let mut counts = self.kinds.iter().zip(&mut scorer.players[seats[side.index()]].orders);
            counts
                .find(|(kind, _)| **kind == order.kind())
                .into_iter()
                .for_each(|(_, count)| *count += 1);
        }
        let (battle, Scorer { level, opener, .. }) = (&bot_battle.battle, scorer);
        level.games += 1;
        if let Some(verdict) = battle.verdict() {
            let winner = verdict.winner.map_or("draw", |side| battle.level().side_id(side));
            *level.endings.entry((winner.to_owned(), why_ended(battle, verdict))).or_default() += 1;
        }
        level.rounds += u64::from(battle.round().0);
        let winner = battle.verdict().and_then(|verdict| verdict.winner);
        match winner {
            Some(winner) => {
                level.wins[seats[winner.index()]] += 1;
                level.side_wins[winner.index()] += 1;
                level.opener_wins += u64::from(opener == Some(winner));
            }
            None => level.draws += 1,
        }
        for (unit, survived) in battle.level().units().zip(&mut level.survived) {
            *survived += u64::from(!battle.unit(unit).has_fallen());
        }
        winner.map_or([1; 3], |winner| {
            [seats[winner.index()] == 0, winner == Side::First, opener == Some(winner)]
                .map(|has_won| 2 * u8::from(has_won))
        })
    }
}

impl LevelTally {
    fn scores(&mut self) -> [&mut Scores; 3] {
        [&mut self.player, &mut self.first_side, &mut self.opener]
    }

    /// Counts the games of one seed.
    pub(super) fn score(&mut self, games: &[GameScores]) {
        for (whose, scores) in self.scores().into_iter().enumerate() {
            scores.add(&Vec::from_iter(games.iter().map(|points| points[whose])));
        }
    }

    fn absorb(&mut self, more: &Self) {
        let theirs = [&more.player, &more.first_side, &more.opener];
        self.scores().into_iter().zip(theirs).for_each(|(scores, more)| scores.absorb(more));
        self.games += more.games;
        self.draws += more.draws;
        self.opener_wins += more.opener_wins;
        self.rounds += more.rounds;
        self.sweeps += more.sweeps;
        add(&mut self.offered, &more.offered);
        add(&mut self.wins, &more.wins);
        add(&mut self.side_wins, &more.side_wins);
        add(&mut self.survived, &more.survived);
        add(self.triggers.as_flattened_mut(), more.triggers.as_flattened());
        more.endings
            .iter()
            .for_each(|(how, more)| *self.endings.entry(how.clone()).or_default() += more);
        more.weapons
            .iter()
            .for_each(|(id, more)| add(self.weapons.entry(id.clone()).or_default(), more));
        more.techniques
            .iter()
            .for_each(|(id, more)| *self.techniques.entry(id.clone()).or_default() += more);
        more.heat.iter().for_each(|(&space, more)| add(self.heat.entry(space).or_default(), more));
    }

    /// `total`, for each game.
    pub fn mean(&self, total: u64) -> f64 {
        total as f64 / self.games.max(1) as f64
    }
}

struct Scorer<'a> {
    players: &'a mut [PlayerTally; 2],
    level: &'a mut LevelTally,
    seats: [usize; 2],
    opener: Option<Side>,
    fired: TriggerSet,
}

impl Scorer<'_> {
    fn count_weapon(&mut self, battle: &Battle, column: usize) {
        if let Some(weapon) = battle.last_roll().and_then(|roll| roll.stakes.deed.weapon()) {
            self.level.weapons.entry(battle.weapon(weapon).id.clone()).or_default()[column] += 1;
        }
    }
}

impl Witness for Scorer<'_> {
    fn see_trigger(&mut self, index: usize) {
        add(&mut self.level.triggers[index], &[u64::from(!self.fired.contains(index)), 1]);
        self.fired.insert(index);
    }
    fn see(&mut self, event: Event, battle: &Battle) {
        let Some(unit) = event.unit() else { return };
        let (side, space) = (battle.side_of(unit), battle.unit(unit).space);
        let mut player = side.map(|side| &mut self.players[self.seats[side.index()]]);
        if let Event::TechniqueUsed { technique, .. }
        | Event::Reacted { reaction: Reaction::Technique(technique), .. } = event
        {
            *self
                .level
                .techniques
                .entry(battle.level().data.technique(technique).id.clone())
                .or_default() += 1;
        }
        if let (Event::Rolled(roll), Some(player)) = (event, &mut player) {
            player.setups[1] += u64::from(roll.stakes.setup.is_some());
        }
        let has_fallen = match (event, player) {
            (Event::Activated { .. }, _) => return self.opener = self.opener.or(side),
            // It spends no Reaction, and its answers are counted as orders.
            (Event::Offered { reaction: Reaction::Defence, .. }, _) => return,
            (Event::Offered { reaction, .. }, Some(player)) => {
                self.level.offered[column_of(reaction)] += 1;
                return player.offered[column_of(reaction)] += 1;
            }
            (Event::Reacted { reaction, .. }, Some(player)) => {
                return player.taken[column_of(reaction)] += 1;
            }
            (Event::Helped { .. }, Some(player)) => return player.setups[0] += 1,
            (Event::Rolled(roll), _)
                if roll.stakes.deed.attempt().is_some_and(|attempt| battle.is_hostile(attempt)) =>
            {
                let is_a_scatter = matches!(roll.stakes.deed, Deed::Scatter { .. });
                self.level.sweeps +=
                    u64::from(is_a_scatter && battle.caught(&roll.stakes).nth(1).is_some());
                self.level.heat.entry(space).or_default()[0] += 1;
                return self.count_weapon(battle, 0);
            }
            (Event::Harmed { was, now, .. }, _) => {
                was < Condition::Broken && now >= Condition::Broken
            }
            _ => matches!(
                event,
                Event::Subdued { .. }
                    | Event::Plunged { .. }
                    | Event::Module(ModuleEvent::Collapsed { .. })
            ),
        };
        if let Some(side) = side.filter(|_| has_fallen) {
            self.level.heat.entry(space).or_default()[1 + side.index()] += 1;
            let is_by_an_enemy =
                battle.culprit(&event).is_some_and(|culprit| battle.are_enemies(culprit, unit));
            if is_by_an_enemy && matches!(event, Event::Harmed { source: HarmSource::Attack, .. }) {
                self.count_weapon(battle, 1);
            }
        }
    }
}

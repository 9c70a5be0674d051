//! How near each side is to meeting its objectives, and what part each combatant has in that.

use super::{fill, flag, race::Race};
use crate::{
    ai::{
        evaluation::Evaluator,
        fighter::Fighter,
        post::{Post, PostReason},
    },
    rules::*,
};

/// How many features a combatant has here, and a side.
pub(super) const PART: usize = 36;
pub(super) const PROGRESS: usize = 29;

impl Evaluator<'_> {
    pub(super) fn part_in_objectives(
        &self,
        battle: &Battle,
        side: Side,
        fighter: &Fighter,
        arrival: Option<f32>,
    ) -> [f32; PART] {
        let (own, enemy) = (self.aims(side), self.aims(side.enemy()));
        let gaps = [&own.prize, &own.end, &enemy.prize, &enemy.end]
            .map(|way| way.as_ref().map_or(f32::INFINITY, |way| way.gap(battle, fighter.space)));
        let (move_points, prize) = (f32::from(fighter.move_points), gaps[0]);
        let tasks = self.strategy(side).tasks.iter().filter(|&&clock| !battle.is_full(clock));
        let chores = tasks.filter_map(|&clock| battle.fit_for(fighter.unit, clock).ok());
        let craft =
            chores.map(|task| 1 + battle.sheet(fighter.unit).kit.skills.of(task.skill).0).max();
        let craft = f32::from(craft.unwrap_or(0)) / 2.0;

        let mut features = [0.0; PART];
        let mut rest = fill(&mut features, self.errand(battle, side, fighter));
        for gap in gaps {
            let is_within = |points| flag(gap <= points);
            let nearness = (1.0 - gap / 24.0).max(0.0);
            let steps = [1.0, move_points + 1.0, move_points + 5.0].map(is_within);
            rest = fill(rest, [nearness, steps[0], steps[1], steps[2]]);
        }
        let rest = fill(rest, [craft, craft * flag(prize <= move_points + 1.0)]);
        let rest = fill(rest, [flag(prize == 0.0), flag(arrival.is_some())]);
        fill(rest, soonness(arrival));
        features
    }

    /// What its post asks of `fighter`.
    fn errand(&self, battle: &Battle, side: Side, fighter: &Fighter) -> [f32; 12] {
        let (strategy, unit) = (self.strategy(side), fighter.unit);
        let (mut errand, mut sentry, mut carry) = (None, None, 0.0);
        match strategy.post(unit) {
            _ if battle.side_of(unit).is_none() => {}
            Post::Go { .. } => {
                let gap = Some(strategy.gap(battle, unit, fighter.space));
                *(if strategy.has_an_objective(unit) { &mut errand } else { &mut sentry }) = gap;
            }
            Post::Haul(haul) => {
                let (fetch, home) = strategy.hauls[haul].gaps(battle, unit);
                (errand, carry) = (Some(fetch + home), home);
            }
            _ => {}
        }
        let move_points = f32::from(fighter.move_points);
        let moves_left = rounds_left(battle) - 1.0 + flag(fighter.is_fresh);
        [
            flag(errand.is_some()),
            errand.map_or(0.0, |gap| gap.min(48.0) / 16.0),
            errand.map_or(0.0, |gap| gap.min(8.0) / 8.0),
            flag(errand == Some(0.0)),
            flag(errand.is_some_and(|gap| gap <= move_points)),
            flag(errand.is_some_and(|gap| gap <= move_points + 4.0)),
            errand.map_or(0.0, |gap| ((gap + carry) / (6.0 * moves_left + 1.0)).min(2.0)),
            carry.min(48.0) / 16.0,
            flag(matches!(strategy.post(unit), Post::Go { why: PostReason::Exit, .. })),
            flag(sentry.is_some()),
            sentry.map_or(0.0, |gap| gap.min(16.0) / 8.0),
            flag(matches!(strategy.post(unit), Post::Stay)),
        ]
    }

    /// Its features, and by how many rounds it leads the race, up to three.
    pub(super) fn progress(
        &self,
        battle: &Battle,
        side: Side,
        races: &[Race; 2],
    ) -> ([f32; PROGRESS], f32) {
        // For a zone to hold, a task, a way to run and a load: whether there is one, and what is left.
        let mut goals = [[0.0; 2]; 4];
        let (mut holds, mut occupies, mut least_left) = (false, false, f32::INFINITY);
        for (goal, standing) in self.aims(side).unmet(battle) {
            let (kind, each) = match goal {
                Goal::Hold { zone, .. } => {
                    holds |= battle.holds(side, zone);
                    occupies |= battle.occupies(side, zone);
                    (0, 1.0)
                }
                Goal::Fill(_) => (1, 0.5),
                Goal::Reach(_) | Goal::Leave(_) => (2, 1.0),
                Goal::Deliver(_) => (3, 1.0),
                _ => continue,
            };
            let left = each * f32::from(standing.needed - standing.done);
            goals[kind] = [1.0, goals[kind][1] + left.min(8.0) / 4.0];
            least_left = least_left.min(left);
        }
        let (race, rounds, wait) =
            (&races[side.index()], rounds_left(battle), self.aims(side).wait(battle));
        let is_favoured = |side| self.aims(side).is_favoured_by_time;
        let [own, enemy] = [side, side.enemy()].map(|side| {
            let on_time = is_favoured(side).then_some(rounds - 1.0);
            races[side.index()].finish.into_iter().chain(on_time).reduce(f32::min)
        });
        let ahead = own.map_or(0.0, |own| (enemy.unwrap_or(rounds) - own).clamp(0.0, 3.0));
        let is_favoured = is_favoured(side);
        let leads_at_the_end = rounds <= 3.0
            && !is_favoured
            && battle.verdict_on_time(Ending::Time).winner == Some(side);

        let mut features = [0.0; PROGRESS];
        let rest = goals.into_iter().fold(&mut features[..], fill);
        let rest = fill(rest, soonness(race.finish));
        let more: [f32; PROGRESS - 12] = [
            flag(race.finish.is_some_and(|it| it <= 0.0) && battle.deciding_side() == Some(side)),
            flag(race.finish.is_some() && race.spares == 0),
            ahead / 2.0,
            ahead.min(1.0),
            flag(holds),
            flag(occupies),
            flag(holds && least_left <= 1.0),
            flag(least_left <= 1.0),
            flag(least_left <= 2.0),
            flag(is_favoured),
            flag(is_favoured) * rounds.min(12.0) / 8.0,
            flag(is_favoured) / rounds,
            flag(leads_at_the_end) / rounds,
            self.strategy(side).to_go(battle).min(96.0) / 32.0,
            flag(wait > 0.0),
            flag(wait == 1.0),
            wait.min(6.0) / 3.0,
        ];
        fill(rest, more);
        (features, ahead)
    }
}

fn soonness(rounds: Option<f32>) -> [f32; 4] {
    let rounds = rounds.unwrap_or(f32::INFINITY);
    let within = |span: f32| (1.0 - rounds / span).max(0.0);
    [flag(rounds <= 0.0), flag(rounds <= 1.0), within(3.0), 2.0 * within(10.0)]
}

/// This one counts.
fn rounds_left(battle: &Battle) -> f32 {
    f32::from(battle.level().last_round.0 - battle.round().0 + 1)
}

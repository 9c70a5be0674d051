//! Sizing up every space that a combatant could go to: how good it is to stand there, and to attack
//! from there.

use smallvec::SmallVec;

use super::{
    Habit,
    evaluation::Evaluator,
    fighter::{Fighter, LineUp, MOST_COMPARED, pincer},
    map_cache::{TargetView, peril_behind},
    planner::{Planner, best_of},
    weights::Score,
};
use crate::rules::*;

/// A place to end a Move or a Sprint.
#[derive(Clone, Copy)]
pub(super) struct Destination {
    pub order: Order,
    /// How good it is to be there, less what getting there risks.
    pub place: Score,
    /// How good the best attack from there is.
    pub attack: Score,
}

/// The same, before its path is spelled out.
#[derive(Clone, Copy)]
pub(super) struct DestinationEstimate {
    pub route: Route,
    facing: Direction,
    pub place: Score,
    pub attack: Score,
    /// What `place` has lost for its distance from the post.
    pub lag: Score,
    /// Where the best attack would shoot, until the line has been checked for screens and smoke.
    unchecked: Option<Space>,
    is_taken: bool,
}

/// What a shot keeps of its Score through a screen or smoke.
const SPOILED: f32 = 0.2;

impl DestinationEstimate {
    fn check_the_line(&mut self, battle: &Battle, unit: UnitId) {
        let from = self.route.end;
        let is_spoiled = |to| {
            battle.would_be_screened(unit, [from, to], battle.screening_spaces())
                || battle.smoke_between(from, to) > 0
        };
        if self.unchecked.take().is_some_and(is_spoiled) {
            self.attack *= SPOILED;
        }
    }
}

struct DestinationFinder<'a> {
    evaluator: &'a Evaluator<'a>,
    battle: &'a Battle,
    side: Side,
    mover: Fighter,
    friends: &'a [Fighter],
    /// Those of them who could now join the mover's shot.
    volleyers: SmallVec<[&'a Fighter; MOST_COMPARED]>,
    enemies: SmallVec<[Fighter; MOST_COMPARED]>,
    /// For each enemy, the most that it could do to anyone else.
    elsewhere: SmallVec<[Score; MOST_COMPARED]>,
}

impl Planner<'_> {
    /// Sizes up each space that `unit` could reach at this gait, for [`Self::next_destination`].
    /// Gives how good it is to stay put.
    pub fn finder(
        &mut self,
        battle: &Battle,
        line_up: &LineUp,
        unit: UnitId,
        gait: Gait,
    ) -> Option<Score> {
        let may_face = !self.is_denied(battle, Habit::Facing);
        let (evaluator, scratch) = (self.evaluator, &mut *self.scratch);
        scratch.guesses.clear();
        scratch.gait = gait;
        let side = battle.side_of(unit)?;
        let friends = line_up.of_side(side);
        let mover = *friends.iter().find(|friend| friend.unit == unit)?;
        let others = || friends.iter().filter(|friend| friend.unit != unit);
        let enemies: SmallVec<[_; MOST_COMPARED]> =
            line_up.of_side(side.enemy()).iter().copied().collect();
        let elsewhere =
            |enemy| others().map(|friend| evaluator.threat(enemy, friend)).fold(0.0, Score::max);
        let finder = DestinationFinder {
            evaluator,
            battle,
            side,
            mover,
            friends,
            volleyers: others().filter(|friend| friend.volleys && friend.strikes).collect(),
            elsewhere: enemies.iter().map(elsewhere).collect(),
            enemies,
        };
        let staying = finder.size_up(
            Route::staying(mover.space),
            Gait::Move,
            (!may_face).then_some(mover.facing),
        );
        scratch.guesses.extend((gait == Gait::Move).then_some(staying));
        if scratch.routes.survey(battle, unit, gait).is_ok() {
            let last_step = |route: &Route| {
                let (from, to) = scratch.routes.path(route).steps(mover.space).last()?;
                Some(from.direction_to(to))
            };
            let traps = &evaluator.strategy(side).obstacles.traps;
            let is_a_trap = |space: &Space| traps.binary_search(space).is_ok();
            // A trap on the only way must be braved, and the search will see what it costs.
            let shuns_traps = !traps.is_empty()
                && !is_a_trap(&mover.space)
                && evaluator.strategy(side).course(battle, unit).is_none_or(|(way, ..)| {
                    way.journey.obstacles.as_ref().is_some_and(|it| !it.traps.is_empty())
                });
            let is_safe =
                |route: &&Route| !shuns_traps || !scratch.routes.path(route).iter().any(is_a_trap);
            scratch.guesses.extend(scratch.routes.best().filter(is_safe).map(|route| {
                finder.size_up(*route, gait, (!may_face).then(|| last_step(route)).flatten())
            }));
        }
        scratch.effort += (scratch.guesses.len() * (finder.enemies.len() + 4)) as u64;
        Some(staying.place)
    }

    /// The best that has not been given yet, counting so much of its attack.
    pub fn next_destination(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        attack: f32,
    ) -> Option<Destination> {
        let score =
            |it: &DestinationEstimate| (!it.is_taken).then_some(it.place + attack * it.attack);
        self.best_destination(battle, unit, score)
    }

    /// The best by `score`, of those that it scores at all.
    pub fn best_destination(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        score: impl Fn(&DestinationEstimate) -> Option<Score>,
    ) -> Option<Destination> {
        let (mut best, mut highest) = (None, None);
        for guess in &mut self.scratch.guesses {
            // A line of fire is costly to check, and can only lower the score.
            if score(guess) > highest {
                guess.check_the_line(battle, unit);
                if score(guess) > highest {
                    (highest, best) = (score(guess), Some(guess));
                }
            }
        }
        let best = best?;
        best.is_taken = true;
        let best = *best;
        Some(self.spell_out(battle, &best))
    }

    /// The best walk at this gait with no attack to follow, and what it gains over standing still.
    pub fn best_walk(
        &mut self,
        battle: &Battle,
        unit: UnitId,
        side: Side,
        gait: Gait,
    ) -> Option<(Score, Order)> {
        let staying = self.finder(battle, &LineUp::of(self.evaluator, battle, side), unit, gait)?;
        let destination = self.next_destination(battle, unit, 0.0)?;
        Some((destination.place - staying, destination.order))
    }

    /// The best place that has been sized up, whether or not it has been given.
    pub fn best_place(&self, battle: &Battle) -> Option<Destination> {
        let (_, best) = best_of(self.scratch.guesses.iter().map(|guess| (guess.place, guess)))?;
        Some(self.spell_out(battle, best))
    }

    fn spell_out(&self, battle: &Battle, estimate: &DestinationEstimate) -> Destination {
        let &DestinationEstimate { route, facing, place, attack, .. } = estimate;
        let facing = Some(facing).filter(|_| !self.is_denied(battle, Habit::Facing));
        let order = Order::Travel(self.scratch.gait, self.scratch.routes.path(&route), facing);
        Destination { order, place, attack }
    }
}

impl DestinationFinder<'_> {
    /// `forced` is the Facing that the mover must end with, if it cannot choose one.
    fn size_up(&self, route: Route, gait: Gait, forced: Option<Direction>) -> DestinationEstimate {
        let (evaluator, battle, weights, space) =
            (self.evaluator, self.battle, self.evaluator.weights, route.end);
        let mut mover = Fighter {
            space,
            shove_danger: evaluator.map_cache.shove_danger(space),
            pincer: None,
            ..self.mover
        };
        let (combatant, handicap) = (battle.unit(mover.unit), battle.sheet(mover.unit).handicap);
        mover.in_cover = gait != Gait::Sprint
            && !combatant.is_rider()
            && !combatant.exposed.0
            && !mover.is_prone
            && !handicap.no_cover;
        let stays = route.cost == Points(0);
        mover.is_set_up &= stays;
        mover.reacts = battle.has_a_reaction(mover.unit);
        let nearest = self.enemies.iter().min_by_key(|enemy| enemy.space.distance(space));
        let best_facing = nearest.map_or(mover.facing, |enemy| space.direction_to(enemy.space));
        mover.facing = forced.unwrap_or(best_facing);
        let mut risk = 0.0;
        if nearest.is_some_and(|enemy| enemy.space.distance(space) <= Distance(2)) {
            mover.pincer = pincer(battle, space, &self.enemies);
            risk = self.risk(&mover);
        }

        let wound = mover.losses[Effect::Standard as usize];
        let hazards = Score::from(route.hazards) + Score::from(battle.tile(space).is_hazard());
        let lag = evaluator.strategy(self.side).lag(battle, mover.unit, space);
        let mut place =
            -lag - wound * (hazards + weights.strike_toll * Score::from(route.strikes.min(2)));
        place += weights.volley * Score::from(mover.volleys && mover.is_beside_a_gun(self.friends));
        let (mut promise, mut best) = (
            0.0,
            DestinationEstimate {
                route,
                facing: mover.facing,
                place,
                attack: 0.0,
                lag,
                unchecked: None,
                is_taken: false,
            },
        );
        for (enemy, &elsewhere) in self.enemies.iter().zip(&self.elsewhere) {
            let (threat, distance) =
                (evaluator.threat(enemy, &mover), enemy.space.distance(space).0);
            let added =
                weights.spread * threat + (1.0 - weights.spread) * (threat - elsewhere).max(0.0);
            place -= weights.caution * enemy.tempo * added;
            if distance
                > mover
                    .gun
                    .map_or(0, |gun| gun.extended)
                    .max(mover.move_points + mover.reach)
                    .max(enemy.watch)
            {
                continue;
            }
            let view = evaluator.map_cache.view(enemy.space, space);
            if distance <= enemy.watch
                && enemy.reacts
                && view != TargetView::Hidden
                && route.cost > Points(0)
            {
                place -= weights.ready_toll
                    * enemy.gun.map_or(enemy.blade, |gun| gun.stroke).against(
                        &mover,
                        0,
                        mover.armour,
                    );
            }
            let (shot, blow) = (self.shot(&mover, enemy, view), self.blow(&mover, enemy, view));
            promise =
                Score::max(promise, (weights.next_shot * shot).max(weights.next_charge * blow));

            let loaded = mover.gun.filter(|gun| gun.is_loaded);
            let shot = loaded.filter(|_| shot > 0.0).map_or(0.0, |gun| {
                shot - gun.charge - gun.stroke.failure() * risk + self.volley(&mover, enemy)
            });
            let can_strike = distance <= mover.reach
                && view != TargetView::Hidden
                && forced.is_none_or(|facing| is_ahead(space, facing, enemy.space));
            let blow = match distance {
                _ if !can_strike => 0.0,
                2 if !stays && !mover.rides => {
                    mover.blade.against(enemy, i8::from(enemy.is_prone) - 1, enemy.armour)
                        - mover.blade.failure() * risk
                }
                _ => blow - mover.blade.failure() * risk,
            };
            if shot.max(blow) > best.attack {
                best.attack = shot.max(blow);
                best.unchecked = (shot > blow && distance > 1).then_some(enemy.space);
                best.facing =
                    if can_strike { space.direction_to(enemy.space) } else { mover.facing };
            }
        }
        DestinationEstimate { place: place + promise, ..best }
    }

    /// What a failed roll would cost `mover` where it stands.
    fn risk(&self, mover: &Fighter) -> Score {
        let threatens = |enemy: &Fighter| {
            let distance = enemy.space.distance(mover.space).0;
            let faces =
                is_ahead(enemy.space, enemy.facing, mover.space) || enemy.reacts && distance == 1;
            enemy.is_dangerous && distance <= enemy.reach && faces
        };
        let effect = match () {
            _ if self.enemies.iter().any(|enemy| Some(enemy.space) == mover.pincer) => {
                Effect::Great
            }
            _ if self.enemies.iter().any(threatens) => Effect::Standard,
            _ => Effect::None,
        };
        mover.losses[effect as usize]
    }

    /// Whether `mover` would be one of two who Flank `enemy`.
    fn flanks(&self, mover: &Fighter, enemy: &Fighter) -> bool {
        mover.space.distance(enemy.space) == Distance(1) && {
            let opposite = enemy.space.shifted(mover.space.offset_to(enemy.space));
            let partner = opposite.and_then(|space| self.battle.able_at(space));
            partner
                .is_some_and(|ally| ally != mover.unit && self.battle.are_allies(mover.unit, ally))
        }
    }

    /// What a shot would be worth, were the gun Loaded.
    #[inline]
    fn shot(&self, mover: &Fighter, enemy: &Fighter, view: TargetView) -> Score {
        let Some(gun) = mover.gun.filter(|_| view != TargetView::Hidden) else { return 0.0 };
        let distance = enemy.space.distance(mover.space).0;
        let is_engaged = mover.pincer.is_some();
        let steps = gun.fading(distance) - i8::from(gun.is_hampered && is_engaged)
            + i8::from(self.flanks(mover, enemy))
            + i8::from(mover.is_set_up);
        let shot = gun.stroke.against(
            enemy,
            steps,
            enemy.is_protected(view == TargetView::Sheltered, distance),
        );
        if !gun.scatters || distance > 1 {
            return shot;
        }
        let way = mover.space.direction_to(enemy.space);
        let is_caught = |other: &&Fighter| {
            other.unit != enemy.unit
                && other.space.distance(mover.space) == Distance(1)
                && is_ahead(mover.space, way, other.space)
        };
        shot + self
            .enemies
            .iter()
            .filter(is_caught)
            .map(|other| gun.stroke.against(other, 0, true))
            .sum::<Score>()
    }

    /// What the allies beside `mover` could add to its shot at `enemy`.
    fn volley(&self, mover: &Fighter, enemy: &Fighter) -> Score {
        let joining = self.volleyers.iter().filter(|it| it.space.distance(mover.space).0 == 1);
        let shot = |ally: &&Fighter| {
            let view = self.evaluator.map_cache.view(enemy.space, ally.space);
            self.shot(ally, enemy, view)
        };
        joining.map(shot).sum()
    }

    /// What a blow or a Shove would be worth, now or after one more Move.
    #[inline]
    fn blow(&self, mover: &Fighter, enemy: &Fighter, view: TargetView) -> Score {
        let distance = enemy.space.distance(mover.space).0;
        let is_near = match distance {
            1 => self.battle.adjacent(mover.space, enemy.space),
            _ if distance <= mover.reach => view != TargetView::Hidden,
            _ => {
                self.evaluator.map_cache.walk(enemy.space, mover.space)
                    <= mover.move_points + mover.reach
            }
        };
        if !is_near {
            return 0.0;
        }
        let steps = i8::from(enemy.is_prone)
            + i8::from(self.flanks(mover, enemy))
            + i8::from(mover.is_set_up && distance <= mover.reach);
        let blow = mover.blade.against(enemy, steps, enemy.parries(mover.space));
        if distance > 1 || enemy.shove_danger == 0.0 {
            return blow;
        }
        let peril = peril_behind(self.battle, enemy.space, mover.space.direction_to(enemy.space));
        blow.max(peril * mover.blade.against(enemy, 3, false))
    }
}

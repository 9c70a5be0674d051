//! A combatant boiled down to a few numbers, and what one could do to another in its next Activation.
//! These are estimates, for choosing what to try. The rules settle whatever is tried.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::{
    evaluation::Evaluator,
    features::Grants,
    module_values::openness,
    weights::{Score, Weights},
};
use crate::rules::*;

/// How many of each side are weighed against each other, so that large battles stay quick.
pub(super) const MOST_COMPARED: usize = 9;

/// A way of attacking: its Effect in steps, and the odds of 10+ and of 7–9.
#[derive(Clone, Copy)]
pub(super) struct AttackOdds {
    steps: i8,
    success: f32,
    partial: f32,
}

impl AttackOdds {
    fn new(effect: Effect, capability: Capability) -> Self {
        let [success, partial, _] = capability.chances().map(|chance| chance.odds());
        Self { steps: effect as i8, success, partial }
    }

    pub fn failure(self) -> f32 {
        1.0 - self.success - self.partial
    }

    /// What `target` can expect to lose, with so many steps more of Effect.
    #[inline]
    pub fn against(self, target: &Fighter, steps: i8, protected: bool) -> Score {
        let steps = (self.steps + steps).clamp(0, 3) as usize;
        self.success * target.losses[steps]
            + self.partial * target.losses[steps.saturating_sub(protected.into())]
    }
}

#[derive(Clone, Copy)]
pub(super) struct GunOdds {
    pub stroke: AttackOdds,
    pub normal: u8,
    /// As far as fog leaves it clear, and as far as it can hit at all.
    clear: u8,
    pub extended: u8,
    pub is_loaded: bool,
    pub is_hampered: bool,
    pub scatters: bool,
    /// The Score of its powder.
    pub charge: Score,
}

impl GunOdds {
    /// The steps that this distance takes away.
    #[inline]
    pub fn fading(&self, distance: u8) -> i8 {
        -i8::from(distance > self.normal)
            - i8::from(distance > self.clear)
            - 3 * i8::from(distance > self.extended)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fighter {
    pub unit: UnitId,
    pub space: Space,
    pub facing: Direction,
    pub move_points: u8,
    /// Its best, with a Loaded one before any that is Fired.
    pub gun: Option<GunOdds>,
    pub blade: AttackOdds,
    /// How far a hostile Working that it has to hand reaches, or 0.
    pub throw: u8,
    /// How far its blade reaches. It is 0 for one who cannot fight.
    pub reach: u8,
    /// Whether its threat makes a roll Serious.
    pub is_dangerous: bool,
    pub is_fresh: bool,
    pub rides: bool,
    /// Whether it could join an Adjacent ally's shot.
    pub volleys: bool,
    /// What its Techniques allow, if there is a network to read that.
    pub grants: Grants,
    /// Whether it has a step more of Effect, so long as it stays where it is.
    pub is_set_up: bool,
    /// How much of its threat counts.
    pub tempo: f32,
    /// How near an enemy may step before it uses its Ready.
    pub watch: u8,

    /// What it would lose to each Effect.
    pub losses: [Score; 4],
    pub armour: bool,
    pub in_cover: bool,
    pub is_low: bool,
    pub is_prone: bool,
    pub reacts: bool,
    pub strikes: bool,
    pub guards: bool,
    pub shove_danger: f32,
    /// A space from which a second enemy would Flank it.
    pub pincer: Option<Space>,
}

impl Fighter {
    /// All that follows from the combatant's own state. [`Self::in_play`] adds the rest.
    fn new(evaluator: &Evaluator, battle: &Battle, unit: UnitId) -> Self {
        let (combatant, sheet) = (battle.unit(unit), battle.sheet(unit));
        let fights = !combatant.is_helpless() && battle.side_of(unit).is_some();
        let (mut gun, mut blade, mut reach, mut guards) = (None::<GunOdds>, None, 1, false);
        for weapon in combatant.arms.iter().filter(|_| fights) {
            let rules = battle.weapon(weapon.kind);
            guards |= rules.guards;
            let Some(firearm) = rules.firearm() else {
                (blade, reach) = (blade.max(Some(rules.effect)), reach.max(rules.range().0));
                continue;
            };
            let fog = battle.level().visibility;
            let this = GunOdds {
                stroke: AttackOdds::new(rules.effect, sheet.kit.skills.of(Skill::Firearms)),
                normal: firearm.normal.0,
                clear: fog.map_or(u8::MAX, |fog| fog.clear.0.max(1)),
                extended: fog.map_or(firearm.extended, |fog| fog.limit.min(firearm.extended)).0,
                is_loaded: weapon.is_loaded(),
                is_hampered: !matches!(firearm.engaged, WhileEngaged::Handy),
                scatters: firearm.scatter,
                charge: evaluator.valuer.charge(rules),
            };
            gun = gun
                .filter(|best| (best.is_loaded, best.normal) >= (this.is_loaded, this.normal))
                .or(Some(this));
        }

        let watch = match combatant.readied.0.filter(|_| !combatant.off_balance.0) {
            Some(Ready { trigger: Trigger::Within(distance), .. }) => distance.0,
            _ => 0,
        };

        let is_down = combatant.stance == Stance::Down;
        // The weights were tuned with a Working as a plain asset. The network sees its targets.
        let is_keen = evaluator.network.is_some();
        let workings = battle.workings_of(unit).filter(|&(_, used)| is_keen && fights && !used);
        let workings = workings.map(|(kind, _)| battle.level().data.working(kind));
        let throw = workings
            .filter(|rules| rules.is_hostile())
            .map(|rules| rules.range.0.saturating_add(rules.area.0))
            .max();
        let bare_hands = battle.weapon(WeaponKind::UNARMED).effect;
        let has_a_blade = blade.is_some();
        let blade =
            AttackOdds::new(blade.unwrap_or(bare_hands), sheet.kit.skills.of(Skill::CloseCombat));
        Self {
            unit,
            space: combatant.space,
            facing: combatant.facing.0,
            move_points: if combatant.hold.holder().is_some() {
                0
            } else {
                battle.move_points(unit).0
            },
            gun,
            blade,
            rides: combatant.is_rider(),
            volleys: false,
            grants: if is_keen { Grants::of(battle, unit) } else { Grants::default() },
            is_set_up: combatant.setup.0 == Some(Setup::Effect),
            throw: throw.unwrap_or(0),
            reach: if fights { reach } else { 0 },
            is_dangerous: has_a_blade && !is_down && !combatant.exposed.0,
            is_fresh: false,
            tempo: 0.0,
            watch,
            losses: [None, Some(Harm::Strained), Some(Harm::Wounded), Some(Harm::Broken)]
                .map(|harm| evaluator.valuer.loss(battle, unit, harm)),
            armour: battle.has_armour(unit),
            in_cover: combatant.cover.0 && !combatant.exposed.0,
            is_low: combatant.stance == Stance::Low && !combatant.exposed.0,
            is_prone: is_down || combatant.is_helpless(),
            reacts: false,
            strikes: false,
            guards,
            shove_danger: evaluator.map_cache.shove_danger(combatant.space),
            pincer: None,
        }
    }

    /// Adds what turns on the rest of the battle. `viewer` is the side whose threats count as its own.
    fn in_play(&mut self, weights: &Weights, battle: &Battle, viewer: Side) {
        let (unit, combatant) = (self.unit, battle.unit(self.unit));
        let openness = openness(battle, unit);
        self.losses = self.losses.map(|loss| openness * loss);
        self.is_fresh = combatant.can_activate() || battle.active() == Some(unit);
        self.reacts = battle.can_react(unit, Reaction::Guard);
        self.strikes = self.reacts && !combatant.off_balance.0;
        self.volleys =
            self.gun.is_some_and(|gun| gun.is_loaded) && battle.could_answer(unit, Cue::AllyShoots);
        self.tempo = match (battle.side_of(unit) == Some(viewer), self.is_fresh) {
            (true, true) => weights.own_fresh,
            (true, false) => weights.own_spent,
            (false, true) => weights.enemy_fresh,
            (false, false) => weights.enemy_spent,
        };
    }

    pub fn is_beside_a_gun(&self, allies: &[Self]) -> bool {
        allies.iter().any(|ally| {
            ally.unit != self.unit
                && ally.space.distance(self.space) == Distance(1)
                && ally.gun.is_some_and(|gun| gun.is_loaded)
        })
    }

    /// Whether a 7–9 in melee from `from` would be softened.
    #[inline]
    pub fn parries(&self, from: Space) -> bool {
        self.armour || self.guards && self.reacts && is_ahead(self.space, self.facing, from)
    }

    /// Whether a 7–9 from a shot would be.
    #[inline]
    pub fn is_protected(&self, is_sheltered: bool, distance: u8) -> bool {
        self.in_cover && is_sheltered || self.is_low && distance >= 3 || self.armour && distance > 1
    }
}

/// The space opposite the first of `enemies` who stands beside `space`.
pub(super) fn pincer(battle: &Battle, space: Space, enemies: &[Fighter]) -> Option<Space> {
    let beside =
        enemies.iter().find(|enemy| enemy.reach > 0 && battle.adjacent(enemy.space, space))?;
    battle.board().shifted(space, beside.space.offset_to(space))
}

/// Each member of the cast as it was last seen. From one position of a search to the next, few differ.
#[derive(Default)]
pub(super) struct RecentFighters(RefCell<[[Option<Seen>; MOST_COMPARED]; 2]>);

type Seen = (Combatant, Fighter);

/// The able members of the cast, as they now stand.
pub(super) struct LineUp {
    sides: [SmallVec<[Fighter; MOST_COMPARED]>; 2],
    /// The taken spaces in the rectangle round them, so that a large battle's others cost nothing.
    among: SmallVec<[Space; 64]>,
}

impl LineUp {
    pub fn of(evaluator: &Evaluator, battle: &Battle, viewer: Side) -> Self {
        let mut line_up = Self { sides: Default::default(), among: SmallVec::new() };
        let (mut rows, mut columns) = ([u8::MAX, 0], [u8::MAX, 0]);
        let mut recent = evaluator.fighters.0.borrow_mut();
        for (side, (fighters, cast)) in line_up.sides.iter_mut().zip(&evaluator.cast).enumerate() {
            for (&unit, seen) in cast.iter().zip(&mut recent[side]) {
                let now = battle.unit(unit);
                if !now.is_able() {
                    continue;
                }
                seen.take_if(|(then, _)| then != now);
                let &mut (_, mut fighter) =
                    seen.get_or_insert_with(|| (*now, Fighter::new(evaluator, battle, unit)));
                fighter.in_play(evaluator.weights, battle, viewer);
                fighters.push(fighter);
                let Space { row, column } = battle.unit(unit).space;
                rows = [rows[0].min(row), rows[1].max(row)];
                columns = [columns[0].min(column), columns[1].max(column)];
            }
        }
        line_up.among.extend(battle.screening_spaces().filter(|space| {
            (rows[0]..=rows[1]).contains(&space.row)
                && (columns[0]..=columns[1]).contains(&space.column)
        }));
        let [first, second] = &mut line_up.sides;
        first.iter_mut().for_each(|fighter| fighter.pincer = pincer(battle, fighter.space, second));
        second.iter_mut().for_each(|fighter| fighter.pincer = pincer(battle, fighter.space, first));
        line_up
    }

    pub fn of_side(&self, side: Side) -> &[Fighter] {
        &self.sides[side.index()]
    }

    /// How many of `side` stand where they could join an ally's shot.
    pub fn volleys(&self, side: Side) -> usize {
        let fighters = self.of_side(side);
        fighters.iter().filter(|it| it.volleys && it.is_beside_a_gun(fighters)).count()
    }

    pub fn is_screened(&self, battle: &Battle, shooter: &Fighter, target: &Fighter) -> bool {
        let line = [shooter.space, target.space];
        battle.would_be_screened(shooter.unit, line, self.among.iter().copied())
    }
}

impl Evaluator<'_> {
    /// What `target` could expect to lose by coming within the Ready of `watcher`, if it could.
    pub fn ambush(&self, watcher: &Fighter, target: &Fighter) -> Score {
        if watcher.watch == 0
            || watcher.space.distance(target.space).0.saturating_sub(target.move_points)
                > watcher.watch
        {
            return 0.0;
        }
        let approach = self.map_cache.approach(target.space, watcher.space);
        let (stroke, walk) = match watcher.gun.filter(|gun| gun.is_loaded) {
            Some(gun) => (gun.stroke, approach.peek),
            None => (watcher.blade, approach.close.saturating_sub(watcher.reach)),
        };
        if walk <= target.move_points { stroke.against(target, 0, target.armour) } else { 0.0 }
    }

    /// The most that `attacker` could expect to take from `target` in its next Activation.
    #[inline]
    pub fn threat(&self, attacker: &Fighter, target: &Fighter) -> Score {
        let (blow, shot) = self.blow_and_shot(attacker, target);
        blow.max(shot)
    }

    #[inline]
    pub fn blow_and_shot(&self, attacker: &Fighter, target: &Fighter) -> (Score, Score) {
        let (distance, move_points) =
            (attacker.space.distance(target.space).0, attacker.move_points);
        let range = attacker.gun.map_or(0, |gun| gun.extended).max(move_points + attacker.reach);
        if attacker.reach == 0 || distance > range.saturating_add(move_points) {
            return (0.0, 0.0);
        }
        let (approach, weights) =
            (self.map_cache.approach(attacker.space, target.space), self.weights);
        let flanks = target
            .pincer
            .is_some_and(|space| self.map_cache.walk(attacker.space, space) <= move_points);
        // On foot, Reach is of full use only to one who need not step.
        let is_in_reach = distance <= attacker.reach && approach.close < attacker.reach;
        let walk = match is_in_reach || attacker.rides {
            true => approach.close.saturating_sub(attacker.reach - 1),
            false => approach.close,
        };
        let setup = i8::from(attacker.is_set_up);
        let mut threat = 0.0;
        if walk <= 2 * move_points {
            let blow = match flanks {
                true => attacker.blade.against(target, 1, target.armour),
                false => attacker.blade.against(
                    target,
                    i8::from(target.is_prone) + setup * i8::from(is_in_reach),
                    target.parries(attacker.space),
                ),
            };
            let shove = weights.brink * target.shove_danger * target.losses[Effect::Great as usize];
            threat = if walk <= move_points {
                weights.charge * blow.max(shove)
            } else {
                weights.far_charge * blow
            };
        }
        if let Some(gun) = attacker.gun.filter(|_| approach.peek <= move_points) {
            let shot = |distance, is_sheltered, steps| {
                gun.stroke.against(
                    target,
                    gun.fading(distance) + steps,
                    target.is_protected(is_sheltered, distance),
                )
            };
            let is_handy = !gun.is_hampered;
            let nearer = distance
                .saturating_sub(move_points - approach.peek / 2)
                .max(if is_handy { 1 } else { 2 });
            let mut best = weights.after_moving
                * shot(nearer, approach.outflank > move_points, i8::from(flanks && is_handy));
            if approach.peek == 0 && (is_handy || distance > 1) {
                best = best.max(shot(distance, approach.outflank > 0, setup));
            }
            return (threat, best * if gun.is_loaded { 1.0 } else { weights.after_reloading });
        }
        (threat, 0.0)
    }
}

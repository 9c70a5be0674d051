//! How much Harm an enemy could do in its next Activation. Each figure comes from a forecast of the
//! attack itself, made with the victim standing in the space that is asked about.

use std::collections::BTreeMap;

use super::possible_attacks::rank;
use crate::rules::{
    Attempt, Battle, Condition, Distance, Event, Forecast, Harm, Hold, Manoeuvre, Nature,
    NoWitness, Order, Outcome, Space, Stakes, UnitId,
    turn::flow::{Activation, Phase},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ExpectedHarm {
    /// Over all the rolls, with Strained Harm counted as 1, Wounded as 2 and Broken as 3.
    pub mean: f32,
    pub worst: Option<Harm>,
}

impl ExpectedHarm {
    fn of(forecast: &Forecast, victim: UnitId) -> Self {
        let harm = |event: &Event| event.harm_to(victim);
        let add = |sum: Self, answers: &[Outcome]| {
            let worst = answers.iter().flat_map(|it| &it.events).filter_map(harm).max();
            let steps = worst.map_or(0, |harm| harm as u8 + 1);
            let mean = sum.mean + f32::from(steps * answers[0].ways) / 36.0;
            Self { mean, worst: sum.worst.max(worst) }
        };
        forecast.by_rolls().fold(Self::default(), add)
    }

    /// For an enemy who can choose between the two.
    fn or(self, other: Self) -> Self {
        Self { mean: self.mean.max(other.mean), worst: self.worst.max(other.worst) }
    }

    /// With `next` to follow. Two wounds Break anyone.
    fn then(self, next: Self) -> Self {
        let breaks = self.worst.min(next.worst) >= Some(Harm::Wounded);
        let worst = if breaks { Some(Harm::Broken) } else { self.worst.max(next.worst) };
        Self { mean: self.mean + next.mean, worst }
    }
}

/// What has been tried against one space, so that no forecast is made twice.
#[derive(Default)]
struct Tried {
    attack: Option<Stakes>,
    working: bool,
    keg: bool,
    contact: bool,
    harm: ExpectedHarm,
}

impl Battle {
    /// What `enemy` could do to `victim` in each space where the victim could stand.
    pub(crate) fn harm_by_space(
        &self,
        enemy: UnitId,
        victim: UnitId,
    ) -> BTreeMap<Space, ExpectedHarm> {
        let farthest = self.farthest_harm(enemy).0.saturating_add(self.move_points(enemy).0);
        let near = self.board().within(self.unit(enemy).space, Distance(farthest));
        let is_open = |&space: &Space| {
            self.tile(space).cost.is_some()
                && (self.is_free(space) || self.unit(victim).space == space)
        };
        self.harm_in(enemy, victim, near.filter(is_open))
    }

    /// Whether the enemies who have yet to act this round could Break `victim` between them.
    pub(crate) fn could_fall_this_round(&self, victim: UnitId) -> bool {
        let own = self.unit(victim);
        let waiting = self.enemies_of(victim).filter(|&enemy| self.unit(enemy).can_activate());
        let worst = |enemy| self.harm_in(enemy, victim, [own.space]).pop_first()?.1.worst;
        let each_time = |enemy| {
            let activations = self.unit(enemy).activations.0.into();
            Some(std::iter::repeat_n(worst(enemy)?, activations))
        };
        let mut harms: Vec<_> = waiting.filter_map(each_time).flatten().collect();
        harms.sort();
        harms.into_iter().fold(own.condition, Condition::after) >= Condition::Broken
    }

    fn harm_in(
        &self,
        enemy: UnitId,
        victim: UnitId,
        spaces: impl IntoIterator<Item = Space>,
    ) -> BTreeMap<Space, ExpectedHarm> {
        let mut all = Vec::from_iter(spaces.into_iter().map(|space| (space, Tried::default())));
        let (farthest, as_it_is) = (self.farthest_harm(enemy), *self.unit(victim));
        self.visit_destinations(enemy, |trial| {
            let from = trial.unit(enemy).space;
            for (space, tried) in &mut all {
                if !(Distance(1)..=farthest).contains(&from.distance(*space)) {
                    continue;
                }
                *trial.unit_mut(victim) = as_it_is;
                if *space != as_it_is.space {
                    trial.stand_in(victim, *space, from);
                }
                trial.square_up(enemy, *space);
                trial.try_to_harm(enemy, victim, tried);
            }
        });
        let harms = all.into_iter().map(|(space, tried)| (space, tried.harm));
        harms.filter(|(_, harm)| harm.worst.is_some()).collect()
    }

    /// Puts `unit` in `space` as a Move would, facing `threat`.
    fn stand_in(&mut self, unit: UnitId, space: Space, threat: Space) {
        let combatant = self.unit_mut(unit);
        (combatant.space, combatant.hold) = (space, Hold::Free);
        combatant.facing.0 = space.direction_to(threat);
        self.unit_mut(unit).cover.0 = self.could_take_cover(unit);
    }

    fn try_to_harm(&self, enemy: UnitId, victim: UnitId, tried: &mut Tried) {
        let is_better = |new: &Stakes| tried.attack.is_none_or(|old| rank(new) > rank(&old));
        let attack = self.best_stakes(enemy, victim).filter(is_better);
        let working = (!tried.working).then(|| self.working_upon(enemy, victim)).flatten();
        let keg = (!tried.keg).then(|| self.keg_beside(enemy, victim)).flatten();
        tried.attack = attack.or(tried.attack);
        tried.working |= working.is_some();
        tried.keg |= keg.is_some();
        let pin = Attempt::Manoeuvre(Manoeuvre::Pin, victim, Default::default());
        let pin = self.unit(victim).hold.holder().and_then(|_| self.stakes(enemy, pin).ok());
        for stakes in
            [attack, working, keg, pin, self.harmful_shove(enemy, victim)].into_iter().flatten()
        {
            let Some(attack) = self.attack(stakes, victim) else { continue };
            tried.harm = tried.harm.or(ExpectedHarm::of(&attack.forecast, victim));
        }
        let makes_contact =
            !tried.contact && self.adjacent(self.unit(enemy).space, self.unit(victim).space);
        tried.contact |= makes_contact;
        if (attack.is_some() || makes_contact) && self.may_attack_twice(enemy) {
            let acting = self.after_moving(enemy);
            let pairs =
                self.assaults(enemy, victim).filter_map(|it| acting.harm_of_two(it, victim));
            tried.harm = pairs.fold(tried.harm, ExpectedHarm::or);
        }
    }

    /// The battle in the middle of `unit`'s next Activation, with only its Move spent.
    fn after_moving(&self, unit: UnitId) -> Self {
        let mut acting = self.clone();
        if !self.unit(unit).can_activate() {
            acting.refresh_techniques();
        }
        acting.flow.tasks.clear();
        acting.flow.phase = Phase::Acting(Activation { move_spent: true, ..Activation::of(unit) });
        acting
    }

    /// The attacks and manoeuvres that could do `victim` Harm, or lead to one that does.
    fn assaults(&self, enemy: UnitId, victim: UnitId) -> impl Iterator<Item = Order> {
        let attacks =
            self.unit(enemy).arms.kinds().map(move |it| Attempt::Attack(victim, Some(it)));
        let manoeuvres = [Manoeuvre::Grapple, Manoeuvre::Pin, Manoeuvre::Shove]
            .map(|it| Attempt::Manoeuvre(it, victim, Default::default()));
        attacks.chain(manoeuvres).map(Order::Attempt)
    }

    /// What `first` does, with the worst that the rules then allow to follow each of its bands.
    fn harm_of_two(&self, first: Order, victim: UnitId) -> Option<ExpectedHarm> {
        let (enemy, preview) = (self.active()?, self.preview(&first).ok()?);
        let forecast = preview.forecast?;
        let harm = ExpectedHarm::of(&forecast, victim);
        let mut next = ExpectedHarm::default();
        for chance in preview.after.pending_roll()?.chances() {
            let mut rolled = preview.after.clone();
            rolled.resolve_roll(chance.dice, &mut NoWitness);
            let rolled = rolled.if_all_went_well();
            let is_open = rolled.active() == Some(enemy) && rolled.unit(victim).is_able();
            let seconds = rolled.assaults(enemy, victim).filter(|_| is_open);
            let seconds = seconds
                .filter_map(|it| Some(ExpectedHarm::of(&rolled.forecast(&it).ok()??, victim)));
            let worst = seconds.fold(ExpectedHarm::default(), ExpectedHarm::or);
            next = ExpectedHarm { mean: next.mean + chance.odds() * worst.mean, ..next.or(worst) };
        }
        Some(harm.then(next))
    }

    /// Centred on the victim, or else a space short of it.
    fn working_upon(&self, enemy: UnitId, victim: UnitId) -> Option<Stakes> {
        let (here, there) = (self.unit(enemy).space, self.unit(victim).space);
        let short = self.board().neighbour(there, there.direction_to(here));
        self.unused_workings(enemy).find_map(|working| {
            let rules = self.level.data.working(working);
            let centres = [there].into_iter().chain(short.filter(|_| rules.area > Distance(0)));
            centres
                .filter(|_| rules.is_hostile())
                .find_map(|centre| self.stakes(enemy, Attempt::Use(working, centre)).ok())
        })
    }

    fn keg_beside(&self, enemy: UnitId, victim: UnitId) -> Option<Stakes> {
        let mut kegs = self.kegs_around(self.unit(victim).space);
        kegs.find_map(|keg| self.keg_stakes(enemy, keg, None).ok())
    }

    /// A Shove does Harm only by the ground behind its target.
    fn harmful_shove(&self, enemy: UnitId, victim: UnitId) -> Option<Stakes> {
        let (here, there) = (self.unit(enemy).space, self.unit(victim).space);
        let is_treacherous = |space| {
            let tile = self.tile(space);
            tile.is_hazard() || tile.nature == Nature::Drop || tile.height < self.tile(there).height
        };
        let behind = |&space: &Space| self.board().neighbour(space, here.direction_to(there));
        let could_harm = here.distance(there) == Distance(1)
            && std::iter::successors(behind(&there), behind).take(2).any(is_treacherous);
        let shove = Attempt::Manoeuvre(Manoeuvre::Shove, victim, Default::default());
        could_harm.then(|| self.stakes(enemy, shove).ok())?
    }

    /// A keg's blast or a Working's area carries a space beyond the range.
    fn farthest_harm(&self, enemy: UnitId) -> Distance {
        let workings = self.unused_workings(enemy).map(|it| self.level.data.working(it).range);
        Distance(workings.fold(self.farthest_attack(enemy), Distance::max).0.saturating_add(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANA: UnitId = UnitId(0);
    const REX: UnitId = UnitId(1);

    fn duel(map: &str, ana: &str, rex: &str) -> Battle {
        let text = format!(
            r#"(version: 1, name: "t", initiative: First("blue"), map: [{map}], sides: [
                (id: "blue", units: [(id: "ana", at: "B1", facing: E, {ana})]),
                (id: "red", units: [(id: "rex", facing: W, {rex})]),
            ])"#
        );
        Battle::new(crate::level::parse("t", &text).unwrap().into())
    }

    fn harm_at(battle: &Battle, space: &str) -> ExpectedHarm {
        let space = Space::named(space).unwrap();
        battle.harm_by_space(REX, ANA).get(&space).copied().unwrap_or_default()
    }

    #[test]
    fn a_shot_is_graded_by_its_range() {
        let battle = duel(r#""..............""#, "", r#"at: "N1", weapons: ["pistol"]"#);
        let sixths = ["G1", "D1", "C1"].map(|it| (36.0 * harm_at(&battle, it).mean).round());
        assert_eq!(sixths, [42.0, 21.0, 0.0]);
    }

    #[test]
    fn a_shove_a_working_and_a_keg_each_count() {
        let worst = |map, rex| harm_at(&duel(map, "", rex), "B1").worst;
        assert_eq!(worst(r#"".....""#, r#"at: "E1""#), Some(Harm::Strained));
        assert_eq!(worst(r#""_....""#, r#"at: "E1""#), Some(Harm::Broken));

        assert_eq!(worst(r#"".........""#, r#"at: "I1""#), None);
        let grenadier = r#"at: "I1", workings: ["grenade"]"#;
        assert_eq!(worst(r#"".........""#, grenadier), Some(Harm::Wounded));

        // The wall hides Ana, and not the space below her.
        let musketeer = r#"at: "I2", weapons: ["musket"]"#;
        let walled = |below| format!(r#" "..#######", ".{below}______." "#);
        let [bare, with_a_keg] =
            [".", "k"].map(|it| harm_at(&duel(&walled(it), "", musketeer), "B1").worst);
        assert_eq!([bare, with_a_keg], [None, Some(Harm::Wounded)]);
    }

    #[test]
    fn a_techniques_second_attack_counts() {
        for (technique, kit) in [
            ("BraceOfPistols", r#"weapons: ["pistol", "pistol"]"#),
            ("FireAndSteel", r#"weapons: ["pistol", "sabre"]"#),
            ("Wrestler", r#"weapons: ["sabre"]"#),
        ] {
            let [without, with] = ["", technique].map(|it| {
                duel(r#"".....""#, "", &format!(r#"at: "E1", {kit}, techniques: [{it}]"#))
            });
            assert!(!without.could_fall_this_round(ANA), "{technique}");
            assert!(with.could_fall_this_round(ANA), "{technique}");
        }
        let brace = r#"at: "E1", weapons: ["pistol", "pistol"], techniques: [BraceOfPistols]"#;
        assert_eq!((36.0 * harm_at(&duel(r#"".....""#, "", brace), "B1").mean).round(), 84.0);
    }

    #[test]
    fn one_could_fall_only_to_enough_harm_from_those_yet_to_act() {
        let rex = r#"at: "E1", weapons: ["sabre"]"#;
        assert!(!duel(r#"".....""#, "", rex).could_fall_this_round(ANA));
        let twice = format!("{rex}, activations: 2");
        assert!(duel(r#"".....""#, "", &twice).could_fall_this_round(ANA));
        let mut wounded = duel(r#"".....""#, "condition: Wounded", rex);
        assert!(wounded.could_fall_this_round(ANA));
        wounded.unit_mut(REX).activations.0 = 0;
        assert!(!wounded.could_fall_this_round(ANA));
    }
}

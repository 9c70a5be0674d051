//! What a battle leaves behind: wounds, the dying and the Dead, deeds, and captured weapons.

use std::sync::Arc;

use super::{CampaignPhase, CampaignState, Member, StoryMessage, deeds::Deeds};
use crate::{
    level::campaign::{Gear, PersonId},
    notation::same_id,
    record::Record,
    rules::{Battle, Condition, PloyKind, RuleData, Side, UnitId},
    text::say,
};

impl CampaignState {
    pub(super) fn leave_the_field(&mut self) {
        let CampaignPhase::Battle(record) = std::mem::replace(&mut self.phase, CampaignPhase::Camp)
        else {
            return;
        };
        let battle = record.battle();
        let is_won = battle.verdict().is_some_and(|verdict| verdict.winner == Some(Side::First));
        let unstable = record.ever_unstable();
        let party = self.break_camp().into_iter();
        let party: Vec<_> = party.zip(battle.level().units_of(Side::First)).collect();
        let report = record.report();
        for &(person, unit) in &party {
            self.come_back(person, &battle, unit, &unstable);
            let (member, done) = (self.member_mut(person), Deeds::of(unit, &battle, &report));
            let earned = done.experience().0.saturating_add(is_won.into());
            member.experience.0 = member.experience.0.saturating_add(earned);
            member.deeds.add(done);
        }

        // Only now is it known who is able to Treat.
        let mut dice = self.camp_dice();
        for &(person, unit) in &party {
            let marked = battle.unit(unit).unstable.0;
            let waits =
                self.living(person).is_ok_and(|it| it.is_a_patient() && it.rested.is_none());
            // A hero can be killed in battle, but is not left to one roll afterwards.
            let is_treated =
                waits && self.treat(person, &mut dice) || self.campaign.person(person).must_live;
            let name = &self.campaign.person(person).name;
            match (marked, is_treated) {
                (Some(_), true) => {
                    self.messages.push(StoryMessage::news(say!("camp-saved", name = name)))
                }
                (Some(_), false) => self.member_mut(person).condition = Condition::Dead,
                (None, _) => {}
            }
            if self.living(person).is_err() {
                self.mourn(person, is_won);
            }
        }
        self.remember(&battle);
        self.go_on(is_won, &if is_won { spoils(&battle, &self.campaign.data) } else { Vec::new() });
    }

    /// Takes back the shared flags, and notes any guest who has died, who can then never join.
    fn remember(&mut self, battle: &Battle) {
        let (campaign, level) = (Arc::clone(&self.campaign), battle.level());
        for (own, sheet) in level.flags().filter(|(_, sheet)| sheet.is_shared) {
            match campaign
                .flag_called(&sheet.id)
                .filter(|it| !campaign.difficulties.contains(&Some(*it)))
            {
                Some(flag) if battle.is_set(own) => _ = self.flags.insert(flag),
                Some(flag) => _ = self.flags.remove(&flag),
                None => {}
            }
        }
        for &guest in &campaign.stages[self.stage].guests {
            if is_dead(battle, &campaign.person(guest).id) {
                if self.member(guest).is_none() {
                    self.members.push(Member::joining(&campaign, guest, self.stage));
                }
                self.member_mut(guest).condition = Condition::Dead;
                self.mourn(guest, false);
            }
        }
    }

    /// Whether one who must live has died, in the battle just fought or before.
    pub(super) fn has_lost_a_hero(&self) -> bool {
        let battle = self.battle().map(Record::battle);
        let mut heroes =
            (0..).map(PersonId).zip(&self.campaign.people).filter(|(_, it)| it.must_live);
        heroes.any(|(hero, person)| {
            self.member(hero).is_some_and(|member| !member.is_alive())
                || battle.as_ref().is_some_and(|battle| is_dead(battle, &person.id))
        })
    }

    pub(super) fn forgo(&mut self) {
        self.break_camp();
        self.go_on(false, &[]);
    }

    /// Gives those who went.
    fn break_camp(&mut self) -> Vec<PersonId> {
        self.messages.clear();
        self.fought = self.fought.saturating_add(1);
        self.party.drain(..).map(|placing| placing.person).collect()
    }

    fn come_back(&mut self, person: PersonId, battle: &Battle, unit: UnitId, unstable: &[UnitId]) {
        let campaign = Arc::clone(&self.campaign);
        let (combatant, member) = (battle.unit(unit), self.member_mut(person));
        if combatant.condition != member.condition {
            member.rested = None;
        }
        member.condition = combatant.condition;
        member.was_unstable = combatant.has_fallen() && unstable.contains(&unit);
        (member.strain, member.has_directed) =
            (combatant.strain, combatant.in_force.has(PloyKind::Direct));

        let workings = battle.sheet(unit).kit.workings.iter().enumerate();
        let used = workings.filter(|&(slot, _)| combatant.used.contains(slot)).map(|(_, &it)| it);
        member.used =
            used.filter(|&used| campaign.data.working_kinds().any(|(_, it)| it == used)).collect();
        let mut spare = Vec::new();
        member.kit.weapons.clear();
        for weapon in
            combatant.arms.iter().map(|weapon| weapon.kind).filter(|&it| campaign.can_keep(it))
        {
            // A level's own rules may have let them carry two.
            let is_second = campaign.is_long(weapon)
                && member.kit.weapons.iter().any(|&own| campaign.is_long(own));
            if is_second { &mut spare } else { &mut member.kit.weapons }.push(weapon);
        }
        self.stores.extend(spare.into_iter().map(Gear::Weapon));
    }

    /// Their gear comes back only if the company holds the field.
    fn mourn(&mut self, person: PersonId, is_won: bool) {
        let gear = self.member(person).map(|member| Vec::from_iter(Gear::in_kit(&member.kit)));
        for gear in gear.into_iter().flatten().filter(|_| is_won) {
            self.stow(person, gear);
        }
        self.member_mut(person).kit.weapons.clear();
        let dead = self.campaign.person(person);
        let words = say!("camp-dead", name = dead.name, epitaph = dead.epitaph);
        self.messages.push(StoryMessage::news(words.trim_end().to_owned()));
    }
}

fn is_dead(battle: &Battle, id: &str) -> bool {
    let mut units = battle.level().units();
    units.any(|it| {
        same_id(battle.level().unit_id(it), id) && battle.unit(it).condition == Condition::Dead
    })
}

/// One of each kind that lies on the field, or that a fallen enemy carries.
fn spoils(battle: &Battle, data: &RuleData) -> Vec<Gear> {
    let enemies = battle.units_of(Side::Second).map(|unit| battle.unit(unit));
    let carried = enemies.filter(|enemy| enemy.has_fallen()).flat_map(|enemy| enemy.arms.iter());
    let found: Vec<_> = carried.chain(battle.ground().weapons.iter().map(|it| it.weapon)).collect();
    let kinds = data.carried_kinds().map(|(_, kind)| kind);
    kinds.filter(|&kind| found.iter().any(|weapon| weapon.kind == kind)).map(Gear::Weapon).collect()
}

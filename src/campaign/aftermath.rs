//! What a battle leaves behind: wounds, the dying and the Dead, experience, and captured weapons.

use super::{
    CampaignPhase, CampaignState, StoryMessage, advancement::Experience, armoury::is_long,
    rule_data,
};
use crate::{
    level::campaign::PersonId,
    rules::{Battle, Condition, PloyKind, Side, UnitId, WeaponKind},
    text::say,
};

/// A level's own weapons stay in it.
pub(super) fn can_be_kept(weapon: &WeaponKind) -> bool {
    rule_data().carried_kinds().any(|(_, kind)| kind == *weapon)
}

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
        for &(person, unit) in &party {
            self.come_back(person, &battle, unit, is_won, &unstable);
        }

        // Only now is it known who is able to Treat.
        let mut dice = self.camp_dice();
        for &(person, unit) in &party {
            let marked = battle.unit(unit).unstable.0;
            let waits =
                self.living(person).is_ok_and(|it| it.is_a_patient() && it.rested.is_none());
            let is_treated = waits && self.treat(person, &mut dice);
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
        self.go_on(is_won, &if is_won { spoils(&battle) } else { Vec::new() });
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

    fn come_back(
        &mut self,
        person: PersonId,
        battle: &Battle,
        unit: UnitId,
        is_won: bool,
        unstable: &[UnitId],
    ) {
        let (combatant, member) = (battle.unit(unit), self.member_mut(person));
        if combatant.condition != member.condition {
            member.rested = None;
        }
        member.condition = combatant.condition;
        member.was_unstable = combatant.has_fallen() && unstable.contains(&unit);
        (member.strain, member.has_directed) =
            (combatant.strain, combatant.in_force.has(PloyKind::Direct));
        member.experience.0 = member.experience.0.saturating_add(Experience::earned(is_won).0);
        let workings = battle.sheet(unit).kit.workings.iter().enumerate();
        let used = workings.filter(|&(slot, _)| combatant.used.contains(slot)).map(|(_, &it)| it);
        member.used =
            used.filter(|&used| rule_data().working_kinds().any(|(_, it)| it == used)).collect();
        let mut spare = Vec::new();
        member.kit.weapons.clear();
        for weapon in combatant.arms.iter().map(|weapon| weapon.kind).filter(can_be_kept) {
            // A level's own rules may have let them carry two.
            let is_second = is_long(weapon) && member.kit.weapons.iter().any(|&own| is_long(own));
            if is_second { &mut spare } else { &mut member.kit.weapons }.push(weapon);
        }
        self.stores.extend(spare);
    }

    /// Their weapons come back only if the company holds the field.
    fn mourn(&mut self, person: PersonId, is_won: bool) {
        let weapons = std::mem::take(&mut self.member_mut(person).kit.weapons);
        self.stores.extend(weapons.into_iter().filter(|_| is_won));
        let dead = self.campaign.person(person);
        let words = say!("camp-dead", name = dead.name, epitaph = dead.epitaph);
        self.messages.push(StoryMessage::news(words.trim_end().to_owned()));
    }
}

/// One of each kind that lies on the field, or that a fallen enemy carries.
fn spoils(battle: &Battle) -> Vec<WeaponKind> {
    let enemies = battle.level().units_of(Side::Second).map(|unit| battle.unit(unit));
    let carried = enemies.filter(|enemy| enemy.has_fallen()).flat_map(|enemy| enemy.arms.iter());
    let found: Vec<_> = carried.chain(battle.ground().weapons.iter().map(|it| it.weapon)).collect();
    let kinds = rule_data().carried_kinds().map(|(_, kind)| kind);
    kinds.filter(|&kind| found.iter().any(|weapon| weapon.kind == kind)).collect()
}

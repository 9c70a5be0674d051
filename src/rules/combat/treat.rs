//! Rule 9.5: Treat rolls Medicine to stop anyone's Unstable clock. It takes Field Stabilisation
//! and a medical kit to do it while Engaged.

use crate::rules::{
    Battle, Deed, Effect, EffectSum, Event, Exception, Moment, Permission, Referee, Refusal, Skill,
    Stakes, UnitId,
};

pub(crate) const MEDICAL_KIT: &str = "medical_kit";

impl Battle {
    pub(in crate::rules) fn treat_stakes(
        &self,
        unit: UnitId,
        patient: UnitId,
    ) -> Result<Stakes, Refusal> {
        self.require_known(patient)?;
        let (sheet, space) = (self.sheet(unit), self.unit(patient).space);
        let equipped =
            || self.is_permitted(unit, Permission::TreatEngaged) && sheet.has_item(MEDICAL_KIT);
        if self.unit(patient).unstable.0.is_none()
            && !self.makes_exception(Exception::NeedsTreatment(patient))
        {
            Err(Refusal::NotUnstable(patient))
        } else if !self.within_arms_reach(self.unit(unit).space, space) {
            Err(self.too_far_from(unit, patient))
        } else if self.is_engaged(unit) && !equipped() {
            Err(Refusal::TreatEngaged(unit))
        } else {
            self.set_stakes(
                unit,
                Deed::Treat { patient },
                Skill::Medicine,
                EffectSum::from(Effect::Standard),
            )
        }
    }
}

impl Referee<'_> {
    pub(in crate::rules) fn stabilise(&mut self, unit: UnitId) {
        self.unit_mut(unit).unstable.0 = None;
        self.notify(Moment::Treated(unit));
        self.tell(Event::Stabilised { unit });
    }
}

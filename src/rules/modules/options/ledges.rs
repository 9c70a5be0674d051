//! One who is forced over an edge may React with an Athletics roll, to catch the ledge or to grab
//! the one who pushed.

use crate::rules::{
    Band, Battle, Event, ModuleEvent, Nature, Object, Ploy, PloyKind, Reaction, Referee, Skill,
    Space, Task, UnitId,
};

impl Battle {
    /// The active enemy, if `unit` could take hold of it.
    pub(super) fn shover_of(&self, unit: UnitId) -> Option<UnitId> {
        self.active().filter(|&it| {
            self.are_enemies(unit, it)
                && self.presses(it, self.unit(unit).space)
                && self.check_grapple(unit, it).is_ok()
        })
    }
    fn could_catch(&self, unit: UnitId) -> bool {
        self.can_react(unit, Reaction::Guard)
            && !self.unit(unit).is_rider()
            && self.has_stamina_for(unit, PloyKind::Catch)
    }
}

impl Referee<'_> {
    /// Returns whether a push into `below` waits for `unit` to try for the ledge.
    pub(super) fn delay_fall(&mut self, unit: UnitId, below: Space) -> bool {
        let is_a_fall = self.tile(below).nature == Nature::Drop
            || self.fall(self.unit(unit).space, below).1.is_some();
        let waits = is_a_fall && self.could_catch(unit);
        if waits {
            self.afterwards(
                unit,
                Ploy { kind: PloyKind::Catch, object: Object::Space(below) },
                None,
            );
            self.report(ModuleEvent::Teetering { unit });
        }
        waits
    }

    /// The rest of the push's result may have left it in no state to be asked.
    pub(super) fn offer_catch(&mut self, unit: UnitId, below: Space) {
        if !self.could_catch(unit) {
            return self.go_over(unit, below);
        }
        let ploy = Ploy { kind: PloyKind::Catch, object: Object::Space(below) };
        self.next(Task::Defend(self.plain_stakes(unit, ploy, Skill::Athletics), unit));
        self.tell(Event::Offered { unit, reaction: Reaction::Defence });
    }

    pub(super) fn catch_the_ledge(&mut self, unit: UnitId, band: Band) {
        self.report(ModuleEvent::Clung { unit });
        if band == Band::Partial {
            self.unbalance(unit);
        }
    }

    /// `unit` stays where it is and holds the shover, who has a free blow at it.
    pub(super) fn grab_the_shover(&mut self, unit: UnitId) {
        if let Some(shover) = self.shover_of(unit) {
            self.afterwards(shover, Ploy::on(PloyKind::Repulse, unit), None);
            self.grapple(unit, shover);
        }
    }

    pub(super) fn go_over(&mut self, unit: UnitId, to: Space) {
        if let Some(from) = self.unit(unit).at().filter(|_| self.is_free(to)) {
            self.displace(unit, to, Event::Pushed { unit, from, to });
        }
    }
}

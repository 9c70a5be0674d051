//! Where the level's triggers are about to do Harm. It is found by playing them out on a copy.

use crate::rules::{Battle, Event, Nature, Round, TriggerAction, TriggerCause, TriggerEvent, Zone};

impl Battle {
    /// The spaces where someone would be hurt as this round ends or the next begins.
    pub(crate) fn trigger_harm(&self) -> Zone {
        let mut trigger_harm = Zone::empty(String::new(), self.board());
        for &keg in self.flow.momentum_state.fuses.iter().flatten().filter(|&&keg| self.is_keg(keg))
        {
            self.blast_of(keg).for_each(|space| trigger_harm.add(space, space));
        }
        let triggers = self.level.scenario.triggers.iter().enumerate();
        let mut actions = triggers
            .filter(|(_, trigger)| self.is_armed(trigger) && self.is_about_to_occur(&trigger.cause))
            .flat_map(|(index, trigger)| trigger.actions.iter().map(move |action| (action, index)))
            .peekable();
        if actions.peek().is_none() {
            return trigger_harm;
        }
        let (mut later, mut events) = (self.clone(), Vec::new());
        for (action, index) in actions {
            match action {
                TriggerAction::Harm(zone, _) => trigger_harm.join(zone),
                TriggerAction::Terrain(..) | TriggerAction::Spread(_) => {
                    later.referee(&mut events).run_trigger_action(action, index);
                    self.add_new_hazards(&later, &mut trigger_harm);
                }
                _ => {}
            }
        }
        for event in events {
            if let Event::Exploded { keg } = event {
                self.blast_of(keg).for_each(|space| trigger_harm.add(space, space));
            }
        }
        trigger_harm
    }

    fn is_about_to_occur(&self, cause: &TriggerCause) -> bool {
        match *cause {
            TriggerCause::Once(_) => false,
            TriggerCause::Filled { clock, .. } => {
                let dial = self.dial(clock);
                dial.running && dial.marked + 1 == self.level.clock(clock).segments
            }
            _ => {
                let next = Round(self.flow.round.0 + 1);
                next <= self.level.last_round
                    && self.is_cause(cause, TriggerEvent::RoundBegan(next))
            }
        }
    }

    fn add_new_hazards(&self, later: &Self, trigger_harm: &mut Zone) {
        for space in self.board().spaces() {
            let tile = later.tile(space);
            if tile.terrain != self.tile(space).terrain
                && (tile.is_hazard() || tile.nature == Nature::Drop)
            {
                trigger_harm.add(space, space);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trigger_harm_is_all_that_fire_and_its_kegs_reach_as_the_round_turns() {
        let text = r#"(version: 1, name: "t", initiative: First("blue"), map: ["^;;k...."],
            triggers: [(when: Round(2), then: [Spread('^'), Spread('^'), Harm("G1", Strained)]),
                       (when: Round(3), then: [Harm("H1", Broken)])],
            sides: [(id: "blue", units: [(id: "ana", at: "F1", facing: E)]),
                    (id: "red", units: [(id: "rex", at: "H1", facing: W)])])"#;
        let battle = Battle::new(crate::level::parse("t", text).unwrap().into());
        let spaces: Vec<_> =
            battle.trigger_harm().spaces().map(|space| space.to_string()).collect();
        assert_eq!(spaces, ["B1", "C1", "D1", "E1", "G1"]);
    }
}

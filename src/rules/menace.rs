//! Where the level's triggers are about to do Harm. It is found by playing them out on a copy.

use super::{Battle, Event, Happening, Nature, Occasion, Round, Upshot, Zone, step::Referee};

impl Battle {
    /// The spaces where someone would be hurt as this round ends or the next begins.
    pub(crate) fn menace(&self) -> Zone {
        let mut menace = Zone::empty(String::new(), self.board());
        for &keg in self.flow.impetus.fuses.iter().flatten().filter(|&&keg| self.is_keg(keg)) {
            self.blast_of(keg).for_each(|space| menace.add(space, space));
        }
        let imminent = self
            .level
            .scenario
            .triggers
            .iter()
            .filter(|trigger| self.is_armed(trigger) && self.is_imminent(&trigger.occasion));
        let mut upshots = imminent.flat_map(|trigger| &trigger.upshots).peekable();
        if upshots.peek().is_none() {
            return menace;
        }
        let (mut later, mut events) = (self.clone(), Vec::new());
        for upshot in upshots {
            match upshot {
                Upshot::Harm(zone, _) => menace.join(zone),
                Upshot::Terrain(..) | Upshot::Spread(_) => {
                    Referee::new(&mut later, &mut events).bring_about(upshot);
                    self.add_new_hazards(&later, &mut menace);
                }
                _ => {}
            }
        }
        for event in events {
            if let Event::Exploded { keg } = event {
                self.blast_of(keg).for_each(|space| menace.add(space, space));
            }
        }
        menace
    }

    fn is_imminent(&self, occasion: &Occasion) -> bool {
        match *occasion {
            Occasion::Filled(clock) => {
                let dial = self.dial(clock);
                dial.running && dial.marked + 1 == self.level.clock(clock).segments
            }
            _ => {
                let next = Round(self.flow.round.0 + 1);
                next <= self.level.last_round
                    && self.is_occasion(occasion, Happening::RoundBegan(next))
            }
        }
    }

    fn add_new_hazards(&self, later: &Self, menace: &mut Zone) {
        for space in self.board().spaces() {
            let tile = later.tile(space);
            if tile.terrain != self.tile(space).terrain
                && (tile.is_hazard() || tile.nature == Nature::Drop)
            {
                menace.add(space, space);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_menace_is_all_that_fire_and_its_kegs_reach_as_the_round_turns() {
        let text = r#"(version: 1, name: "t", initiative: First("blue"), map: ["^;;k...."],
            triggers: [(when: Round(2), then: [Spread('^'), Spread('^'), Harm("G1", Strained)]),
                       (when: Round(3), then: [Harm("H1", Broken)])],
            sides: [(id: "blue", units: [(id: "ana", at: "F1", facing: E)]),
                    (id: "red", units: [(id: "rex", at: "H1", facing: W)])])"#;
        let battle = Battle::new(crate::level::parse("t", text).unwrap().into());
        let spaces: Vec<_> = battle.menace().spaces().map(|space| space.to_string()).collect();
        assert_eq!(spaces, ["B1", "C1", "D1", "E1", "G1"]);
    }
}

//! Rule 12.2: what a trigger does.

use crate::rules::{
    Battle, ClockId, CounterId, Ending, Event, FlagId, Harm, HarmSource, LineId, Referee,
    Requirement, Side, Spread, Tile, TriggerEvent, UnitChange, UnitId, Verdict, Zone,
};

/// One of a trigger's results.
#[derive(Clone, Debug)]
pub(crate) enum TriggerAction {
    Victory(Option<Side>, Option<LineId>),
    Reinforce(Vec<UnitId>),
    Terrain(Zone, Tile),
    Spread(Spread),
    Harm(Zone, Harm),
    Smoke(Zone),
    /// Starts or stops a pressure clock.
    Run(ClockId, bool),
    /// Marks so many segments, or rubs them out.
    Mark(ClockId, i8),
    Story(LineId, Requirement),
    Ask(u8),
    Flags(Vec<FlagId>, bool),
    Add(CounterId, i16),
    Units(Vec<UnitId>, UnitChange),
    Alarm(Side),
    /// Brings these of the side's objectives into play, and if it `replaces`, puts the rest out.
    Objectives {
        side: Side,
        places: std::ops::Range<usize>,
        replaces: bool,
    },
}

impl Battle {
    /// The fallen say nothing, but for last words as they fall.
    fn can_be_spoken(&self, line: LineId, index: usize) -> bool {
        let cause = &self.level.scenario.triggers[index].cause;
        self.level.line(line).speaker.is_none_or(|speaker| {
            !self.unit(speaker).has_fallen() || self.is_cause(cause, TriggerEvent::Fell(speaker))
        })
    }
}

impl Referee<'_> {
    /// One result of the trigger at `index`.
    pub(in crate::rules) fn run_trigger_action(&mut self, action: &TriggerAction, index: usize) {
        match action {
            &TriggerAction::Victory(winner, why) => {
                self.flow.progress.decree.get_or_insert(Verdict::new(winner, Ending::Decree(why)));
            }
            TriggerAction::Reinforce(units) => {
                for &unit in units {
                    if !self.is_hidden(unit, index) {
                        self.reinforce(unit);
                    }
                }
            }
            TriggerAction::Terrain(zone, tile) => {
                self.change_terrain(zone.spaces().collect(), *tile)
            }
            TriggerAction::Spread(spread) => self.spread(spread),
            TriggerAction::Harm(zone, harm) => {
                self.harm_area(*harm, HarmSource::Scene, |space| zone.contains(space))
            }
            TriggerAction::Smoke(zone) => self.raise_smoke(zone.spaces().collect()),
            &TriggerAction::Run(clock, running) => self.run_clock(clock, running),
            &TriggerAction::Mark(clock, segments) => self.mark_or_unmark(clock, segments),
            TriggerAction::Story(line, only_if) => {
                if self.can_be_spoken(*line, index) && self.meets(only_if) {
                    self.tell(Event::Story(*line));
                }
            }
            &TriggerAction::Ask(question) => self.ask(question),
            TriggerAction::Flags(flags, is_set) => {
                flags.iter().for_each(|&it| self.set_flag(it, *is_set))
            }
            &TriggerAction::Add(counter, amount) => self.add_to(counter, amount),
            TriggerAction::Units(units, change) => {
                units.iter().for_each(|&unit| self.change_unit(unit, change))
            }
            &TriggerAction::Alarm(side) => self.raise_alarm(side, None),
            TriggerAction::Objectives { side, places, replaces } => {
                self.give_objectives(*side, places.clone(), *replaces)
            }
        }
    }
}

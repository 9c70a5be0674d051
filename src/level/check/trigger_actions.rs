//! A trigger's results.

use std::{collections::BTreeSet, ops::Range};

use super::{name_scope::NameScope, prelude::*};
use crate::{level::read::meant, notation::same_id};

/// The sort of a name in `Reinforce` that is no unit's.
const SUMMONS: &str = "summons";

impl Reader<'_> {
    pub(super) fn action(
        &mut self,
        result: &Field<ResultFormat>,
        trigger: usize,
        scope: &mut NameScope,
    ) -> Option<TriggerAction> {
        Some(match result.get()? {
            ResultFormat::Story { text, by, only_if } => {
                let (speaker, only_if) = (self.unit_named(by, scope), self.only_if(only_if, scope));
                TriggerAction::Story(self.line(text, speaker, scope)?, only_if)
            }
            ResultFormat::Ask { text, answers, by, side } => {
                let (speaker, side) =
                    (self.unit_named(by, scope), self.side_named(side, &scope.sides));
                let (line, answers) =
                    (self.line(text, speaker, scope), self.answers(answers, scope));
                let questions = &mut scope.scenario.questions;
                if questions.len() == MOST_QUESTIONS {
                    return self.fault(
                        result,
                        format!("there are more questions than the limit of {MOST_QUESTIONS}"),
                        "",
                    );
                }
                questions.push(Question {
                    line: line?,
                    side: side.unwrap_or(Side::First),
                    answers: answers?,
                });
                TriggerAction::Ask((questions.len() - 1) as u8)
            }
            ResultFormat::Set { flags } => {
                TriggerAction::Flags(self.flags_named(flags, scope)?, true)
            }
            ResultFormat::Clear { flags } => {
                TriggerAction::Flags(self.flags_named(flags, scope)?, false)
            }
            ResultFormat::Add { counter, amount } => {
                TriggerAction::Add(self.counter_named(counter, scope)?, amount.or(1))
            }
            ResultFormat::Victory { side, text } => match self.line(text, None, scope) {
                why if same_id(side.text()?, "draw") => TriggerAction::Victory(None, why),
                why => TriggerAction::Victory(Some(self.side_named(side, &scope.sides)?), why),
            },
            ResultFormat::Reinforce { units } => TriggerAction::Reinforce(
                self.several(units, |reader, id| reader.summon(id, trigger, scope))?,
            ),
            ResultFormat::Terrain { area, to } => {
                let (zone, tile) = (self.zone(area, scope.board), self.new_terrain(to));
                TriggerAction::Terrain(zone?, tile?)
            }
            ResultFormat::Spread { terrain, into, towards, leaves } => {
                let (tile, leaves) = (self.new_terrain(terrain), self.new_terrain(leaves));
                let towards = match towards.is_given {
                    true => self.several(towards, |_, direction| direction.value),
                    false => Some(vec![Direction::N, Direction::E, Direction::S, Direction::W]),
                };
                let feeds = self.feeds(into);
                TriggerAction::Spread(Spread { tile: tile?, feeds, towards: towards?, leaves })
            }
            ResultFormat::Harm { area, harm } => {
                TriggerAction::Harm(self.zone(area, scope.board)?, harm.value?)
            }
            ResultFormat::Smoke { area } => TriggerAction::Smoke(self.zone(area, scope.board)?),
            ResultFormat::Start { clock } => {
                TriggerAction::Run(self.pressure_clock(clock, scope)?, true)
            }
            ResultFormat::Stop { clock } => {
                TriggerAction::Run(self.pressure_clock(clock, scope)?, false)
            }
            ResultFormat::Mark { clock, segments } => {
                TriggerAction::Mark(self.clock_named(clock, scope)?, segments.or(1))
            }
            ResultFormat::Unmark { clock, segments } => {
                TriggerAction::Mark(self.clock_named(clock, scope)?, -segments.or(1))
            }
            ResultFormat::Reset { clock } => {
                TriggerAction::Mark(self.clock_named(clock, scope)?, i8::MIN)
            }
            ResultFormat::Heal { units, to } => {
                self.upon_units(units, Some(UnitChange::Heal(to.or(Condition::Unhurt))), scope)?
            }
            ResultFormat::Change { unit, profile } => self.change_profile(unit, profile, scope)?,
            ResultFormat::Move { unit, to, facing } => {
                let (unit, to) = (self.unit_named(unit, scope), self.waypoint(to, scope));
                TriggerAction::Units(vec![unit?], UnitChange::Move(to?, facing.value))
            }
            ResultFormat::Remove { units } => {
                self.upon_units(units, Some(UnitChange::Remove), scope)?
            }
            ResultFormat::ChangeSides { units, side } => {
                let change = self.side_named(side, &scope.sides).map(UnitChange::Side);
                self.upon_units(units, change, scope)?
            }
            ResultFormat::GiveRole { units, role } => self.give_role(units, role, scope)?,
            ResultFormat::RaiseAlarm { side } => {
                TriggerAction::Alarm(self.watchful_side(side, scope)?)
            }
            ResultFormat::AddObjectives { side, objectives } => {
                self.later_objectives(side, objectives, false, scope)?
            }
            ResultFormat::ReplaceObjectives { side, objectives } => {
                self.later_objectives(side, objectives, true, scope)?
            }
        })
    }

    fn answers(
        &mut self,
        listed: &Field<List<AnswerFormat>>,
        scope: &NameScope,
    ) -> Option<Vec<Answer>> {
        if self.count(listed) < 2 && listed.is_given {
            return self.fault(
                listed,
                "a question needs two answers or more",
                "for one, use `Story`",
            );
        }
        let answer = |AnswerFormat::Answer { text, sets }: &AnswerFormat| Answer {
            text: text.or_empty(),
            sets: self.flags_named(sets, scope).unwrap_or_default(),
        };
        Some(listed.values().map(answer).collect())
    }

    fn line(
        &mut self,
        field: &Field<String>,
        speaker: Option<UnitId>,
        scope: &mut NameScope,
    ) -> Option<LineId> {
        let (text, lines) = (field.value.clone()?, &mut scope.scenario.lines);
        if text.is_empty() {
            return self.fault(field, "this text is empty", "");
        }
        lines.push(StoryLine { speaker, text });
        Some(LineId((lines.len() - 1) as u8))
    }

    fn summon(
        &mut self,
        id: &Field<String>,
        trigger: usize,
        scope: &mut NameScope,
    ) -> Option<UnitId> {
        let problems_before = self.problems.len();
        let Some(unit) = self.unit_named(id, scope) else {
            // The reinforcement that was meant is not at fault for having no trigger.
            let ids: Vec<_> = scope.sheets.iter().map(|sheet| sheet.id.as_str()).collect();
            match id.text().filter(|_| self.problems.len() > problems_before) {
                Some(name) if let Some(id) = meant(name, &ids) => self.suppressed.add(id),
                Some(_) => self.suppressed.add_nameless(SUMMONS),
                None => {}
            }
            return None;
        };
        let sheet = &mut scope.sheets[unit.index()];
        sheet.summons.insert(trigger);
        match sheet.start.presence {
            Presence::Awaited => Some(unit),
            _ => self.fault(
                id,
                format!("`{}` is on the board from the start", sheet.id),
                "list it in its side's `reinforcements`",
            ),
        }
    }

    /// Faults a reinforcement, which is written at `span`, if it could never come.
    pub(super) fn check_summons(&mut self, sheet: &UnitSheet, span: Range<usize>) {
        let is_named = !sheet.id.is_empty() && !self.suppressed.cover(&sheet.id);
        if sheet.summons.is_empty()
            && is_named
            && !self.suppressed.adopt_nameless(SUMMONS, &sheet.id)
        {
            let hint = "name it in a trigger's `Reinforce`";
            self.note(Problem::error(span, "no trigger brings this reinforcement", hint));
        }
    }

    fn pressure_clock(&mut self, id: &Field<String>, scope: &NameScope) -> Option<ClockId> {
        let clock = self.clock_named(id, scope)?;
        if scope.scenario.clocks[usize::from(clock.0)].task.is_some() {
            let message =
                "this is a task clock, and only a pressure clock can be started or stopped";
            return self.fault(id, message, "");
        }
        Some(clock)
    }

    fn new_terrain(&mut self, symbol: &Field<char>) -> Option<Tile> {
        match self.terrain_named(symbol)? {
            tile if tile.is_keg() => {
                self.fault(symbol, "a trigger cannot make a powder keg", "draw it in the map")
            }
            tile => Some(tile),
        }
    }

    /// The terrains that a `Spread` goes `into`.
    fn feeds(&mut self, into: &Field<String>) -> Vec<TerrainKind> {
        let feeds: Vec<_> = match into.text() {
            Some(symbols) => {
                let tile = |it| self.tile_of(it).or_else(|| self.no_such_character(into, it));
                BTreeSet::from_iter(symbols.chars()).into_iter().filter_map(tile).collect()
            }
            None => self.data.tiles().filter(|&tile| self.data.terrain(tile).burns).collect(),
        };
        let kinds = self.data.tiles().map(|tile| tile.terrain);
        kinds.filter(|&kind| feeds.iter().any(|tile| tile.terrain == kind)).collect()
    }
}

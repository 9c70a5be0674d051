//! What a roll could do to the board, drawn before it is confirmed: who is caught, who is moved and
//! where to, and the worst that could befall whoever gives the order.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;

use super::{Layer, SPACE, centre, figures::ghost, overlay::OverlayRoot, pins::BoardNote};
use crate::{
    rules::{
        Event, Forecast, HarmSource, Outcome, PerilKind, Preview, Reaction, Space, UnitId,
        WorstCase,
    },
    text::{self, Named, say},
    ui::palette,
};

impl OverlayRoot<'_, '_> {
    /// Gold under whoever the roll is aimed at, and under anyone else whom it could harm.
    pub fn caught(&mut self, forecast: &Forecast) {
        let events = forecast.outcomes.iter().flat_map(|outcome| &outcome.events);
        let harmed = events.filter_map(|event| match *event {
            Event::Harmed { unit, source, .. } if source != HarmSource::Consequence => Some(unit),
            _ => None,
        });
        let aimed_at = self.battle.aimed_at(forecast.stakes.deed);
        let spaces: BTreeSet<_> = harmed.map(|unit| self.space_of(unit)).chain(aimed_at).collect();
        for space in spaces {
            let square =
                Sprite::from_color(palette::BRASS.with_alpha(0.85), Vec2::splat(SPACE - 2.0));
            self.pen.0.spawn((square, Layer::Lying.at(centre(space))));
        }
    }

    /// An arrow and a ghost for each place that someone could be pushed or fall to.
    pub fn displacements(&mut self, forecast: &Forecast) {
        let mut all = BTreeMap::<(UnitId, Space), (u8, &Outcome)>::new();
        for outcome in forecast.by_rolls().map(|answers| &answers[0]) {
            let ends = outcome.events.iter().filter_map(|event| match *event {
                Event::Pushed { unit, to, .. } | Event::Slipped { unit, to, .. } => {
                    Some((unit, to))
                }
                _ => None,
            });
            for end in BTreeMap::from_iter(ends) {
                all.entry(end).or_insert((0, outcome)).0 += outcome.ways;
            }
        }
        for ((unit, to), (ways, outcome)) in all {
            let (level, from) = (self.battle.level(), self.space_of(unit));
            self.pen.arrow(from, to);
            ghost(&mut self.pen, self.battle, unit, (to, self.battle.unit(unit).facing.0));
            let fates = text::fates(level, &outcome.events).into_iter();
            self.notes.plates.push(BoardNote {
                at: centre(to),
                below: to.row >= from.row,
                heading: say!("board-odds", odds = text::percent(ways), what = unit.name_in(level)),
                lines: fates.filter(|fate| fate.unit == unit).map(|it| it.in_a_line()).collect(),
            });
        }
    }

    /// A Reaction is a short tag on the enemy who may take it, since several would hide a melee. The
    /// card has the whole of it, and of any defence.
    pub fn perils(&mut self, unit: UnitId, preview: &Preview) {
        let level = self.battle.level();
        for (peril, bands) in preview.first_perils() {
            match peril.kind {
                PerilKind::Reaction(enemy, reaction) => {
                    let ways = peril.forecast.as_ref().map(|it| it.ways_to_harm(peril.unit));
                    let words = ways.map_or_else(|| reaction.name_in(level), text::percent);
                    self.tag(enemy).reaction = Some(words);
                    if reaction != Reaction::Turn {
                        self.warn(peril.at);
                    }
                }
                PerilKind::Roll(_, deed) => {
                    let at = self.warn(peril.at);
                    self.notes.plates.push(BoardNote {
                        at,
                        // Away from where the path leads.
                        below: preview.after.unit(unit).space.row <= peril.at.row,
                        heading: text::peril_heading(level, peril.by(), deed),
                        lines: text::peril(level, peril, &bands).1,
                    });
                }
                PerilKind::Defence(..) => {}
            }
        }
    }

    pub fn worst_case(&mut self, WorstCase { condition, ways }: WorstCase, at: Space) {
        let what = condition.name_in(self.battle.level());
        self.notes.alarm = Some((at, say!("board-odds", odds = text::percent(ways), what = what)));
    }
}

//! What is drawn for a roll that is aimed somewhere: its target, its sightline and its area.

use bevy::prelude::*;

use super::{Layer, centre, overlay::OverlayRoot, pins::BoardNote};
use crate::{
    rules::{Deed, Direction, EffectSum, Event, Forecast, Stakes, UnitId},
    text::{self, Named},
    ui::palette,
};

impl OverlayRoot<'_, '_> {
    pub fn aim(&mut self, stakes: &Stakes) {
        let from = self.space_of(stakes.roller);
        let (battle, aimed_at) = (self.battle, self.battle.aimed_at(stakes.deed));
        match stakes.deed {
            Deed::Scatter { direction, .. } => self.blast(stakes.roller, direction),
            Deed::Working { working, centre } => self.pen.hatch(
                "blast",
                &battle.covered(working, centre).collect(),
                palette::WARNING,
            ),

            _ => {}
        }
        for space in battle.caught(stakes).map(|unit| battle.unit(unit).space).chain(aimed_at) {
            self.pen.mark("target", space, Layer::Aim);
        }
        if let (
            Deed::Shot { screening_ally, .. } | Deed::KegShot { screening_ally, .. },
            Some(to),
        ) = (stakes.deed, aimed_at)
        {
            self.pen.sightline(from, to, palette::WARNING);
            screening_ally.into_iter().for_each(|ally| _ = self.warn(self.battle.unit(ally).space));
            let steps = stakes.effect.into_iter().flat_map(EffectSum::steps);
            let lines: Vec<_> = steps
                .map(|(cause, change)| {
                    format!("{} {}", text::signed(change), cause.name_in(self.battle.level()))
                })
                .collect();
            self.notes.plates.extend((!lines.is_empty()).then(|| BoardNote {
                at: centre(from).midpoint(centre(to)),
                below: true,
                heading: String::new(),
                lines,
            }));
        }
    }

    /// Everywhere that the kegs which a success sets off would reach.
    pub fn chain(&mut self, forecast: &Forecast) {
        let kegs = forecast.outcomes[0].events.iter().filter_map(|event| match *event {
            Event::Exploded { keg } => Some(keg),
            _ => None,
        });
        self.pen.hatch(
            "blast",
            &kegs.flat_map(|keg| self.battle.blast_of(keg)).collect(),
            palette::WARNING,
        );
    }

    pub fn blast(&mut self, unit: UnitId, direction: Direction) {
        self.pen.hatch(
            "blast",
            &self.battle.scatter_area(unit, direction).into_iter().flatten().collect(),
            palette::WARNING,
        );
    }
}

//! What is drawn to help read the battle: what a combatant commands, and what a destination offers.

use std::collections::BTreeSet;

use super::{Layer, SPACE, centre, overlay::OverlayRoot, pins::Tag, towards};
use crate::{
    art::Piece,
    game::orders::Prospects,
    rules::{Attack, Gait, LaterChance, Reaction, Routes, UnitId},
    text::{self, Named},
    ui::palette,
};

impl OverlayRoot<'_, '_> {
    /// Where `unit` could Move, what it could shoot into from here, and what its Ready watches.
    pub fn command_of(&mut self, unit: UnitId) {
        let battle = self.battle;
        let Some(side) = battle.side_of(unit) else { return };
        let mut reach = BTreeSet::from([self.space_of(unit)]);
        if !battle.unit(unit).is_helpless() {
            battle.legal_paths(unit, Gait::Move, &mut Routes::default(), &mut |path| {
                reach.extend(path.last())
            });
        }
        self.pen.range(&reach, palette::side_dark(side));
        let ready =
            battle.unit(unit).readied.0.filter(|_| battle.can_react(unit, Reaction::Readied));
        let lane = ready.into_iter().flat_map(|ready| battle.lane(unit, ready)).collect();
        self.pen.hatch("watch", &lane, palette::BRASS);
        for &space in battle.field_of_fire(unit).difference(&lane) {
            self.pen.piece(Piece::Marker("sight"), Layer::Area.at(centre(space)), 0.7);
        }
    }

    /// A shield on each side that has Cover, and on each enemy the odds both ways.
    pub fn prospects(&mut self, prospects: &Prospects) {
        for &side in &prospects.cover {
            let out = towards(side) * 0.56 * SPACE;
            self.pen.icon("cover", centre(prospects.at) + out);
        }
        let odds = |attack: &Attack| text::percent(attack.forecast.ways_to_harm(attack.target));
        for attack in &prospects.attacks {
            self.tag(attack.target).given = Some(odds(attack));
        }
        for attack in &prospects.threats {
            self.tag(attack.forecast.stakes.roller).taken = Some(odds(attack));
        }
    }

    pub fn tag(&mut self, unit: UnitId) -> &mut Tag {
        let space = self.space_of(unit);
        self.notes.tags.entry(space).or_default()
    }

    /// Each space that a Ready could be held until, with the Effect that it would have there.
    pub fn later_chances(&mut self, chances: &[LaterChance]) {
        for chance in chances {
            self.pen.mark("node", chance.at, Layer::Path);
            let effect = chance.stakes.total_effect();
            let given = effect.map(|effect| effect.name_in(self.battle.level()));
            self.notes.tags.insert(chance.at, Tag { given, ..Tag::default() });
        }
    }
}

//! Rule 12.4: a powder keg can be shot at. A hit, or fire or a blast next to it, sets it off, for
//! Wounded Harm to everyone within 1, and smoke.

use crate::rules::{
    Battle, Deed, Distance, Event, Feature, Harm, HarmSource, Referee, Refusal, Skill, Space,
    Spaces, Stakes, Tile, UnitId, WeaponKind,
};

const BLAST: Distance = Distance(1);

impl Tile {
    pub(crate) fn is_keg(self) -> bool {
        self.feature == Some(Feature::Keg)
    }
}

impl Battle {
    pub(crate) fn is_keg(&self, space: Space) -> bool {
        self.tile(space).is_keg()
    }

    /// The spaces that a keg's blast reaches.
    pub(crate) fn blast_of(&self, keg: Space) -> impl Iterator<Item = Space> + use<> {
        self.board().within(keg, BLAST)
    }

    /// The kegs that fire or a blast in `space` would set off.
    pub(in crate::rules) fn kegs_around(&self, space: Space) -> impl Iterator<Item = Space> {
        self.blast_of(space).filter(|&near| self.is_keg(near))
    }

    /// With no weapon named, it is the first Loaded gun that has any Effect.
    pub(in crate::rules) fn keg_stakes(
        &self,
        unit: UnitId,
        keg: Space,
        named: Option<WeaponKind>,
    ) -> Result<Stakes, Refusal> {
        self.require_on_board(keg)?;
        if !self.is_keg(keg) {
            return Err(Refusal::NoKegAt(keg));
        }
        let with = |weapon| {
            let (effect, screening_ally) = self.line_of_fire(unit, keg, weapon)?;
            let deed = Deed::KegShot { keg, weapon, screening_ally };
            self.set_stakes(unit, deed, Skill::Firearms, effect)
        };
        let guns = self.unit(unit).arms.iter().filter(|weapon| weapon.powder.is_some());
        let meant = || guns.map(|gun| with(gun.kind)).min_by_key(Result::is_err);
        named.map(with).or_else(meant).unwrap_or(Err(Refusal::NoFirearm(unit)))
    }
}

impl Referee<'_> {
    /// Any keg among `spaces` goes up, and then each that the blasts reach.
    pub(in crate::rules) fn set_off_kegs(&mut self, spaces: impl IntoIterator<Item = Space>) {
        let mut lit: Spaces = spaces.into_iter().filter(|&space| self.is_keg(space)).collect();
        for turn in 0.. {
            let Some(&keg) = lit.get(turn) else { break };
            let remains = self.level.data.successor(self.tile(keg));
            let Some(remains) = remains.filter(|_| self.is_keg(keg)) else { continue };
            let reached: Spaces = self.blast_of(keg).collect();
            self.fill_with_smoke(&reached);
            self.lay(&[keg], remains, Event::Exploded { keg });
            self.harm_area(Harm::Wounded, HarmSource::Blast, |space| reached.contains(&space));
            lit.extend(self.kegs_around(keg));
        }
    }
}

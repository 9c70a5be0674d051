//! The rule data: the tables of weapons, mounts, terrain and profiles in `assets/rules/`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Capability, MountKind, Powder, Skill, Technique, Tile, Weapon, WeaponKind, riding::MountRules,
    terrain::Terrain, weapon::WeaponRules,
};

/// Each level holds its own copy, so that it can be played whatever else changes.
#[derive(Clone, Debug)]
pub(crate) struct RuleData {
    pub weapons: Vec<WeaponRules>,
    pub mounts: Vec<MountRules>,
    pub terrain: Vec<Terrain>,
    pub profiles: Vec<Profile>,
}

/// A ready-made combatant, which a level's unit may start from.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Profile {
    pub id: String,
    pub name: String,
    pub dress: String,
    pub skills: BTreeMap<Skill, Capability>,
    pub weapons: Vec<String>,
    pub armour: bool,
    pub mount: Option<String>,
    pub techniques: Vec<Technique>,
    pub items: Vec<String>,
    pub activations: Option<u8>,
}

impl RuleData {
    pub fn standard() -> &'static Self {
        fn table<T: DeserializeOwned>(text: &str) -> Vec<T> {
            ron::from_str(text).expect("the built-in rule data is valid")
        }
        static STANDARD: LazyLock<RuleData> = LazyLock::new(|| RuleData {
            weapons: table(include_str!("../../assets/rules/weapons.ron")),
            mounts: table(include_str!("../../assets/rules/mounts.ron")),
            terrain: table(include_str!("../../assets/rules/terrain.ron")),
            profiles: table(include_str!("../../assets/rules/profiles.ron")),
        });
        &STANDARD
    }

    pub fn weapon(&self, kind: WeaponKind) -> &WeaponRules {
        &self.weapons[usize::from(kind.0)]
    }

    pub fn mount(&self, kind: MountKind) -> &MountRules {
        &self.mounts[usize::from(kind.0)]
    }

    pub fn terrain(&self, tile: Tile) -> &Terrain {
        &self.terrain[usize::from(tile.terrain)]
    }

    pub fn weapon_kinds(&self) -> impl Iterator<Item = (&str, WeaponKind)> + Clone {
        self.weapons.iter().zip(0..).map(|(weapon, row)| (weapon.id.as_str(), WeaponKind(row)))
    }

    pub fn mount_kinds(&self) -> impl Iterator<Item = (&str, MountKind)> + Clone {
        self.mounts.iter().zip(0..).map(|(mount, row)| (mount.id.as_str(), MountKind(row)))
    }

    /// The tile that a map character stands for.
    pub fn tile(&self, symbol: char) -> Option<Tile> {
        let mut rows = self.terrain.iter().zip(0..);
        let (terrain, row) = rows.find(|(terrain, _)| terrain.symbol == symbol)?;
        Some(Tile::new(row, terrain))
    }

    /// A weapon as it comes from the armoury: Loaded, if it is a gun.
    pub fn issue(&self, kind: WeaponKind) -> Weapon {
        let powder = self.weapon(kind).firearm().map(|_| Powder::Loaded);
        Weapon { kind, powder }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_hands_head_the_weapon_table() {
        assert_eq!(RuleData::standard().weapon(WeaponKind::UNARMED).id, "unarmed");
    }

    #[test]
    fn profiles_name_only_weapons_and_mounts_that_exist() {
        let data = RuleData::standard();
        for profile in &data.profiles {
            for weapon in &profile.weapons {
                assert!(data.weapon_kinds().any(|(id, _)| id == weapon), "{weapon}");
            }
            for mount in profile.mount.iter() {
                assert!(data.mount_kinds().any(|(id, _)| id == mount), "{mount}");
            }
        }
    }
}

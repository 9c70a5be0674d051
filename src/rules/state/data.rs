//! The rule data: a level's tables of weapons, mounts, terrain, Workings, Techniques and profiles.

use crate::rules::{
    Creed, MountKind, MountRules, PloyKind, Powder, RuleNumbers, Size, Skills, Strain,
    TechniqueKind, TechniqueRules, Terrain, TerrainKind, Tile, Weapon, WeaponKind, WeaponRules,
    WorkingKind, WorkingRules,
};

/// Each level holds its own copy, so that it can be played whatever else changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleData {
    pub weapons: Vec<WeaponRules>,
    pub mounts: Vec<MountRules>,
    pub terrain: Vec<Terrain>,
    pub workings: Vec<WorkingRules>,
    pub techniques: Vec<TechniqueRules>,
    pub profiles: Vec<Profile>,
    /// In the order of [`crate::rules::ModuleRule::all`].
    pub ploys: Vec<RuleNumbers>,
}

/// A ready-made combatant, which a level's unit may start from.
#[derive(Clone, Debug, Default)]
pub(crate) struct Profile {
    pub id: String,
    pub name: String,
    pub kit: Kit,
}

/// What a profile gives, and a unit may override.
#[derive(Clone, Debug)]
pub(crate) struct Kit {
    pub dress: String,
    pub face: super::looks::Face,
    pub skills: Skills,
    pub weapons: Vec<WeaponKind>,
    pub armour: bool,
    pub mount: Option<MountKind>,
    pub techniques: Vec<TechniqueKind>,
    pub items: Vec<String>,
    pub workings: Vec<WorkingKind>,
    pub activations: u8,
    /// The Strain at which it collapses.
    pub threshold: Strain,
    pub creed: Option<Creed>,
    /// The advanced options that it knows.
    pub options: Vec<PloyKind>,
    pub size: Size,
    pub flies: bool,
}

impl Default for Kit {
    fn default() -> Self {
        let (dress, skills, weapons, armour, mount, techniques) = Default::default();
        let (items, workings, creed, options, size, flies) = Default::default();
        Self {
            face: Default::default(),
            activations: 1,
            threshold: Strain::USUAL_THRESHOLD,
            dress,
            skills,
            weapons,
            armour,
            mount,
            techniques,
            items,
            workings,
            creed,
            options,
            size,
            flies,
        }
    }
}

impl RuleData {
    pub fn weapon(&self, kind: WeaponKind) -> &WeaponRules {
        &self.weapons[usize::from(kind.0)]
    }

    pub fn mount(&self, kind: MountKind) -> &MountRules {
        &self.mounts[usize::from(kind.0)]
    }

    pub fn working(&self, kind: WorkingKind) -> &WorkingRules {
        &self.workings[usize::from(kind.0)]
    }

    pub fn technique(&self, kind: TechniqueKind) -> &TechniqueRules {
        &self.techniques[usize::from(kind.0)]
    }

    pub fn technique_kinds(&self) -> impl Iterator<Item = (&str, TechniqueKind)> + Clone {
        self.techniques.iter().zip(0..).map(|(it, row)| (it.id.as_str(), TechniqueKind(row)))
    }

    pub fn terrain(&self, kind: impl Into<TerrainKind>) -> &Terrain {
        &self.terrain[usize::from(kind.into().0)]
    }

    pub fn weapon_kinds(&self) -> impl Iterator<Item = (&str, WeaponKind)> + Clone {
        self.weapons.iter().zip(0..).map(|(weapon, row)| (weapon.id.as_str(), WeaponKind(row)))
    }

    /// All but bare hands.
    pub fn carried_kinds(&self) -> impl Iterator<Item = (&str, WeaponKind)> + Clone {
        self.weapon_kinds().filter(|&(_, kind)| kind != WeaponKind::UNARMED)
    }

    pub fn mount_kinds(&self) -> impl Iterator<Item = (&str, MountKind)> + Clone {
        self.mounts.iter().zip(0..).map(|(mount, row)| (mount.id.as_str(), MountKind(row)))
    }

    pub fn working_kinds(&self) -> impl Iterator<Item = (&str, WorkingKind)> + Clone {
        self.workings.iter().zip(0..).map(|(working, row)| (working.id.as_str(), WorkingKind(row)))
    }

    /// The ids in the table that a level's `rules` calls `table`.
    pub fn ids_in(&self, table: &str) -> Vec<&String> {
        match table {
            "weapons" => self.weapons.iter().map(|it| &it.id).collect(),
            "mounts" => self.mounts.iter().map(|it| &it.id).collect(),
            "workings" => self.workings.iter().map(|it| &it.id).collect(),
            "techniques" => self.techniques.iter().map(|it| &it.id).collect(),
            "profiles" => self.profiles.iter().map(|it| &it.id).collect(),
            _ => Vec::new(),
        }
    }

    pub fn advanced_options(&self) -> impl Iterator<Item = PloyKind> {
        let rows = PloyKind::ALL.iter().zip(&self.ploys);
        rows.filter(|(_, row)| row.is_advanced).map(|(&kind, _)| kind)
    }

    /// A tile of each terrain.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.terrain.iter().zip(0..).map(|(terrain, row)| Tile::new(TerrainKind(row), terrain))
    }

    /// The tile that a map character stands for.
    pub fn tile(&self, symbol: char) -> Option<Tile> {
        self.tiles().find(|&tile| self.terrain(tile).symbol == symbol)
    }

    /// What a door or a keg turns into.
    pub fn successor(&self, tile: Tile) -> Option<Tile> {
        self.tile(self.terrain(tile).becomes?)
    }

    /// A weapon as it comes from the armoury: Loaded, if it is a gun.
    pub fn issue(&self, kind: WeaponKind) -> Weapon {
        let powder = self.weapon(kind).firearm().map(|_| Powder::Loaded);
        Weapon { kind, powder }
    }
}

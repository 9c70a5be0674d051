//! The format of rule data: the tables in `assets/rules/`, and a level's `legend` and `rules`.

use super::{KitFormat, TechniqueFormat, prelude::*};

const RANGE: FieldSpec = optional(Kind::Number(0, FARTHEST));
const IMPACT: FieldSpec = optional(Kind::Record(ImpactFormat::RECORD));
const MODIFIER: FieldSpec = optional(Kind::Number(-Modifiers::MOST as i64, Modifiers::MOST as i64));
const AMOUNT: FieldSpec = optional(Kind::Number(0, 20));

const NATURES: [Nature; 7] = {
    use Nature::*;
    [Open, Rough, Wall, Barricade, DeepWater, Fire, Drop]
};
const FEATURES: [Feature; 5] =
    [Feature::Door, Feature::Keg, Feature::Ladder, Feature::Rail, Feature::Portcullis];

const fn table(row: &'static Kind) -> FieldSpec {
    optional(Kind::Entries(EntryKind::Rule, row, MOST_ROWS))
}

record! {
    /// What a map character stands for.
    struct TerrainFormat as "an entry of the legend" {
        /// Makes the character a marker with this name. `'X': "name"` is short for a marker on open
        /// ground.
        marks: Field<String> = optional(Kind::Id),
        /// The character of the terrain to start from: a built-in terrain, or an earlier entry. The
        /// default is the character itself if it is built in, and otherwise `'.'`.
        like: Field<char> = optional(Kind::Character),
        /// Any of these makes the entry a terrain. The next table describes them.
        traits: TerrainTraits = group(TerrainTraits::RECORD),
    }
}

record! {
    /// How a terrain differs from the one that it is like.
    struct TerrainTraits as "a terrain" {
        /// The name that players see.
        name: Field<String> = optional(NAME),
        /// How the terrain is drawn.
        look: Field<String> = optional(TERRAIN_LOOK),
        /// How the terrain plays. A new character with no `like` starts from the built-in terrain
        /// of this nature.
        nature: Field<Nature> = optional(choice(&NATURES)),
        /// The movement points needed to enter. Walls, barricades and drops cannot have a cost.
        cost: Field<u8> = optional(Kind::Number(1, MOST_POINTS)),
        /// Makes the terrain a hazard that deals this Harm.
        harm: Field<Option<Harm>> = optional(Kind::OrNone(&HARM)),
        /// Whether fire spreads into the terrain. Planks, rough ground, crops, trees, crates,
        /// fences, rails, ladders and doors burn.
        burns: Field<bool> = optional(Kind::Flag),
        /// What is special about the terrain. A keg, a rail or a portcullis must have the nature `Barricade`.
        feature: Field<Option<Feature>> = optional(Kind::OrNone(&choice(&FEATURES))),
        /// The character that a door turns into when it is opened or shut, or a keg when it
        /// explodes. Every door and keg needs one, and it cannot be a keg.
        becomes: Field<char> = optional(Kind::Character),
    }
}

record! {
    /// A level's own rule data.
    struct RulesFormat as "`rules`" {
        /// New and changed [weapons](scenarios.md#weapons).
        weapons: Field<List<WeaponFormat>> = table(&Kind::Record(WeaponFormat::RECORD)),
        /// New and changed [mounts](scenarios.md#mounts).
        mounts: Field<List<MountFormat>> = table(&Kind::Record(MountFormat::RECORD)),
        /// New and changed [Workings](scenarios.md#workings).
        workings: Field<List<WorkingFormat>> = table(&Kind::Record(WorkingFormat::RECORD)),
        /// New and changed [Techniques](scenarios.md#techniques).
        techniques: Field<List<TechniqueFormat>> = table(&Kind::Record(TechniqueFormat::RECORD)),
        /// New and changed [profiles](scenarios.md#profiles).
        profiles: Field<List<ProfileFormat>> = table(&Kind::Record(ProfileFormat::RECORD)),
    }
}

record! {
    /// What every entry of a table has.
    struct HeaderFormat as "an entry" {
        /// The name that the level uses for the entry. An entry with a built-in id changes only the
        /// fields that it gives.
        id: Field<String> = required(Kind::Id),
        /// Another entry to start from a copy of.
        like: Field<String> = optional(unlisted("table entry")),
        /// The name that players see.
        name: Field<String> = optional(NAME),
    }
}

record! {
    /// A kind of weapon.
    struct WeaponFormat as "a weapon" {
        /// The same as for [any entry](scenarios.md#a-levels-own-rules).
        header: HeaderFormat = group(HeaderFormat::RECORD),
        /// The built-in weapon that this weapon is drawn as. The default is a sabre, a pike (with
        /// Reach), a pistol, or a musket (if long).
        look: Field<String> = optional(WEAPON_LOOK),
        /// The weapon's Effect. The default is `Standard`.
        effect: Field<Effect> = optional(EFFECT),
        /// `true` if a unit can Guard with the weapon.
        guards: Field<bool> = optional(Kind::Flag),
        /// Some [options](modules.md#options) need a certain kind of head. The default is `Edged`.
        head: Field<WeaponHead> = optional(choice(&WeaponHead::ALL)),
        /// `true` if the weapon has Reach. Only a melee weapon can have this field.
        reach: Field<bool> = optional(Kind::Flag),
        /// The weapon's Normal range. Giving this field makes the weapon a firearm.
        normal: Field<u8> = optional(Kind::Number(1, FARTHEST)),
        /// Only a firearm can have these, which the next table describes.
        firearm: FirearmFormat = group(FirearmFormat::RECORD),
    }
}

record! {
    /// What only a firearm has.
    struct FirearmFormat as "a firearm" {
        /// The gun's Extended range, from its Normal range to 64. The default is its Normal range.
        extended: Field<i64> = optional(Kind::AnyNumber),
        /// How many Reload Actions the gun needs. The default is 1.
        reload: Field<u8> = optional(Kind::Number(1, 4)),
        /// `true` for a long firearm.
        long: Field<bool> = optional(Kind::Flag),
        /// `true` if the gun fires Scatter.
        scatter: Field<bool> = optional(Kind::Flag),
        /// How the gun [shoots while its user is Engaged](rules.md#71-weapons). `Handy`, the
        /// default, has no penalty, and `Hampered` has −1 Effect. `HamperedIfThreatened` has −1
        /// Effect only if an enemy also threatens the user's space.
        engaged: Field<WhileEngaged> = optional(choice(&[
            WhileEngaged::Handy,
            WhileEngaged::Hampered,
            WhileEngaged::HamperedIfThreatened,
        ])),
    }
}

record! {
    /// A kind of mount.
    struct MountFormat as "a mount" {
        /// The same as for [any entry](scenarios.md#a-levels-own-rules).
        header: HeaderFormat = group(HeaderFormat::RECORD),
        /// How the mount is drawn. The default is `"horse"`.
        look: Field<String> = optional(MOUNT_LOOK),
        /// The movement points of the rider's Move. A new mount needs this field.
        points: Field<u8> = optional(Kind::Number(1, MOST_POINTS)),
        /// `true` for a war-mount.
        war: Field<bool> = optional(Kind::Flag),
        /// How many spaces the mount [fills](rules.md#105-long-mounts). The default is 1.
        length: Field<u8> = optional(Kind::Number(1, 2)),
        /// The [prop](levels.md#props) that is drawn in a long mount's second space. The default
        /// is `"cart"`.
        tows: Field<String> = optional(PROP),
        /// The Techniques that a war-mount gives its rider.
        techniques: Field<List<String>> = optional(Kind::List(&TECHNIQUE, MOST_ROWS)),
    }
}

record! {
    /// A kind of Working.
    struct WorkingFormat as "a Working" {
        /// The same as for [any entry](scenarios.md#a-levels-own-rules).
        header: HeaderFormat = group(HeaderFormat::RECORD),
        /// The Skill that the user rolls. A new Working needs this field.
        skill: Field<Skill> = optional(SKILL),
        /// The range in spaces. A new Working needs this field.
        range: Field<u8> = RANGE,
        /// How many spaces the Working reaches out from its centre. The default is 0.
        area: Field<u8> = optional(Kind::Number(0, 4)),
        /// The Working's Effect. The default is `Standard`.
        effect: Field<Effect> = optional(EFFECT),
        /// The Working can be used once in each such period. By default there is no limit.
        limit: Field<Option<UseLimit>> = optional(Kind::OrNone(&PERIOD)),
        /// What the Working does at Limited Effect. The default is nothing.
        limited: Field<ImpactFormat> = IMPACT,
        /// What the Working does at Standard Effect. A new Working needs this field.
        standard: Field<ImpactFormat> = IMPACT,
        /// What the Working does at Great Effect. The default is the same as `standard`.
        great: Field<ImpactFormat> = IMPACT,
        /// `true` if, with the [Momentum](modules.md#momentum) module, the user must give the
        /// `prepare` order first.
        prepared: Field<bool> = optional(Kind::Flag),
    }
}

record! {
    /// What a Working does at one Effect.
    struct ImpactFormat as "an Effect's result" {
        /// The Harm that it deals.
        harm: Field<Harm> = optional(HARM),
        /// How many spaces it pushes.
        push: Field<u8> = optional(Kind::Number(0, 4)),
        /// `true` if it stabilises.
        stabilise: Field<bool> = optional(Kind::Flag),
        /// `true` if it starts a fire.
        fire: Field<bool> = optional(Kind::Flag),
        /// `true` if it makes smoke.
        smoke: Field<bool> = optional(Kind::Flag),
    }
}

record! {
    /// A ready-made combatant.
    struct ProfileFormat as "a profile" {
        /// The same as for [any entry](scenarios.md#a-levels-own-rules).
        header: HeaderFormat = group(HeaderFormat::RECORD),
        /// The figure's hat and coat.
        dress: Field<String> = optional(DRESS),
        /// The profile's [kit](levels.md#kit).
        kit: KitFormat = group(KitFormat::RECORD),
    }
}

record! {
    /// The numbers of one rule of a module. What is left out is 0.
    struct PloyFormat as "a ploy" {
        /// Which rule the numbers are for.
        id: Field<String> = required(unlisted("ploy")),
        /// In Momentum for that module's rules, and otherwise in Strain.
        cost: Field<u8> = AMOUNT,
        /// Added to the roll.
        modifier: Field<i8> = MODIFIER,
        /// Steps of Effect.
        steps: Field<i8> = MODIFIER,
        /// Steps of Effect on a 7–9.
        partial: Field<i8> = MODIFIER,
        /// Added to attacks on the combatant, while the rule is in force.
        against: Field<i8> = MODIFIER,
        /// Added to the combatant's own attacks, while the rule is in force.
        hinders: Field<i8> = MODIFIER,
        /// What the combatant gives up.
        forgoes: Field<Forgoes> = optional(choice(&[Forgoes::Guard, Forgoes::Reactions])),
        /// The weapons that the rule can be used with.
        suits: Field<Suits> =
            optional(choice(&[Suits::Melee, Suits::OneHanded, Suits::Blunt, Suits::Edged])),
        /// `true` for an option that has to be learnt.
        advanced: Field<bool> = optional(Kind::Flag),
        /// In spaces.
        range: Field<u8> = RANGE,
        /// A number whose meaning depends on the rule.
        amount: Field<u8> = AMOUNT,
    }
}

impl PloyFormat {
    pub const TABLE: FieldSpec =
        required(Kind::List(&Kind::Record(Self::RECORD), 2 * MOST_ROWS)).called("`ploys`");
}

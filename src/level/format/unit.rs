//! The format of a unit, and of the kit that it shares with a profile and a campaign's person.

use strum::VariantNames;

use super::{Conditions, FaceFormat, prelude::*, story::CONDITIONS};

const MOST_LISTED: usize = 64;

record! {
    /// A combatant, and how it begins the battle.
    struct UnitFormat as "a unit" {
        /// The name that orders use for the unit. It must be unique, ignoring letter case.
        id: Field<String> = required(Kind::Id),
        /// The name that players see. The default is the id with a capital letter.
        name: Field<String> = optional(NAME),
        /// The unit's starting space. It must be a space that can be stepped into, with no other
        /// able unit or mount in it.
        at: Field<String> = required(Kind::Space),
        /// The unit's Facing.
        facing: Field<Direction> = required(DIRECTION),
        /// A [ready-made combatant](rules.md#built-in-profiles) to start from. The profile also
        /// sets how the figure is dressed.
        profile: Field<String> = optional(PROFILE),
        /// The unit's condition at the start. The default is `Unhurt`.
        condition: Field<Condition> = optional(choice_of("condition", &Condition::ALL)),
        /// What the AI does with the unit. See [Roles](levels.md#roles).
        role: Field<RoleFormat> = optional(RoleFormat::KIND),
        /// The unit takes no part unless this [condition](events.md#conditions) is true when the battle
        /// begins, or for a reinforcement, when it is called.
        only_if: Conditions = optional(CONDITIONS),
        /// `true` for an [ally](events.md#allies), whose orders the AI gives whoever plays its side.
        ally: Field<bool> = optional(Kind::Flag),
        /// Makes the unit a [sentry](events.md#sentries-and-the-alarm), who sees this many spaces.
        sentry: Field<u8> = optional(Kind::Number(1, 16)),
        /// Keeps the unit [hidden](events.md#hidden-units) until an enemy comes within this many spaces.
        hidden: Field<u8> = optional(Kind::Number(1, 16)),
        /// The unit's [kit](levels.md#kit).
        kit: KitFormat = group(KitFormat::RECORD),
        /// The guns that start Fired. Each entry marks one gun.
        fired: Field<List<String>> = optional(Kind::List(&GUN, MOST_WEAPONS)),
        /// The Workings that the unit used before this battle.
        used: Field<List<String>> = optional(Kind::List(&WORKING, MOST_WORKINGS)),
        /// With the [Strain](modules.md#strain) module, the Strain that the unit starts with. It
        /// must be less than the unit's `threshold`.
        strain: Field<i64> = optional(Kind::AnyNumber),
        /// With the [Momentum](modules.md#momentum) module, `true` if the unit has already used
        /// `direct` in this Scene.
        directed: Field<bool> = optional(Kind::Flag),
        /// With the Strain module, this makes the unit a [retainer](modules.md#retainers) of the
        /// unit that it names.
        master: Field<String> = optional(UNIT),
    }
}

record! {
    /// What a profile gives, and a unit or a person may override.
    struct KitFormat as "a kit" {
        /// [Weapon ids](rules.md#71-weapons), in the order in which they are carried. At most one
        /// may be a long firearm.
        weapons: Field<List<String>> =
            optional(Kind::List(&WEAPON, MOST_WEAPONS)).called("weapons carried"),
        /// `true` for rigid armour.
        armour: Field<bool> = optional(Kind::Flag),
        /// A [mount](rules.md#101-riding), such as `"horse"`. `None` puts a mounted profile on foot.
        mount: Field<Option<String>> = optional(Kind::OrNone(&MOUNT)),
        /// The Activations in each round. The default is 1, and a unit with more is a Major Threat.
        activations: Field<u8> = optional(Kind::Number(1, 4)),
        /// The [Techniques](rules.md#13-techniques) that the unit knows, such as `[Riposte]`.
        techniques: Field<List<String>> = optional(Kind::List(&TECHNIQUE, MOST_LISTED)),
        /// The names of the items that are carried.
        items: Field<List<String>> = optional(Kind::List(&ITEM, MOST_LISTED)),
        /// A [Working](rules.md#125-workings) is a special Action, such as throwing a grenade.
        workings: Field<List<String>> = optional(Kind::List(&WORKING, MOST_WORKINGS)),
        /// Skills from 0 to 3, such as `{Firearms: 2}`. Skills that you leave out keep the
        /// profile's values.
        skills: Field<Pairs<Skill, u8>> = optional(Kind::Table(&SKILLS)),
        /// With the [Strain](modules.md#strain) module, the Strain at which the unit collapses. The
        /// default is 10.
        threshold: Field<u8> = optional(Kind::Number(2, 30)),
        /// With the [Momentum](modules.md#momentum) module, the unit's Value.
        value: Field<Option<Creed>> = optional(Kind::OrNone(&choice(&Creed::ALL))),
        /// With the [Options](modules.md#options) module, the advanced options that the unit knows,
        /// such as `["feint"]`.
        options: Field<List<String>> = optional(Kind::List(&ADVANCED_OPTION, MOST_LISTED)),
        /// With the Options module, the unit's size. The default is `Medium`.
        size: Field<Size> = optional(choice(&Size::ALL)),
        /// With the Options module, `true` if the unit can Swoop.
        flyer: Field<bool> = optional(Kind::Flag),
        /// The unit's [portrait](factions.md#faces).
        face: Field<FaceFormat> = optional(Kind::Record(FaceFormat::RECORD)),
    }
}

/// A field for each Skill.
pub(super) const SKILLS: Record = Record {
    name: "Skill",
    doc: "",
    fields: &{
        let capability = optional(Kind::SmallNumber(Capability::MASTER.0 as i64)).called("a Skill");
        let (mut fields, mut place) = ([capability; Skill::ALL.len()], 0);
        while place < fields.len() {
            fields[place].name = Skill::VARIANTS[place];
            place += 1;
        }
        fields
    },
};

forms! {
    /// What the AI does with a unit.
    enum RoleFormat as "role" {
        /// The unit goes to the [zone](scenarios.md#places), stays in it, and fights from there.
        Hold { zone: Field<List<String>> = required(Kind::Zone) },
        /// The unit stays within two movement points of the named ally or neutral, until that ally
        /// or neutral is Broken or Dead.
        Guard { unit: Field<String> = required(UNIT) },
        /// The unit walks a loop through a list of spaces until the alarm is raised. It covers up
        /// to four spaces of one leg in each round.
        Patrol {
            route: Field<List<String>> =
                required(Kind::List(&Kind::Space, 16)).called("spaces in a patrol"),
        },
        /// The AI picks this unit for the side's objective ahead of any nearer unit, and sends it
        /// with twice the usual urgency.
        Objective,
        /// The unit leaves by its side's `exits`. If the side has no exits, the unit keeps away
        /// from the enemy.
        Flee,
    }
}

impl UnitFormat {
    /// The least that a unit must have.
    pub fn new(id: &str, at: Space, facing: Direction) -> Self {
        Self { id: id.into(), at: at.into(), facing: facing.into(), ..Self::default() }
    }

    pub fn with_profile(self, profile: &str) -> Self {
        Self { profile: profile.into(), ..self }
    }
}

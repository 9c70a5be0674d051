//! The format of a faction, and of how people look.

use super::{RulesFormat, TerrainFormat, prelude::*};

pub(super) const FACTIONS: FieldSpec = optional(Kind::Several(&FACTION, MOST_FACTIONS));

record! {
    /// A file of rule data that several levels, or a campaign, can use.
    struct FactionFormat as "a faction" {
        /// The version of the format.
        version: Field<i64> = required(Kind::Number(VERSION, VERSION)),
        /// The title. This field is what marks the file as a faction.
        faction: Field<String> = required(NAME),
        /// Weapons, mounts, Workings, Techniques and profiles, written
        /// [as in a level](scenarios.md#a-levels-own-rules).
        rules: Field<RulesFormat> = optional(Kind::Record(RulesFormat::RECORD)),
        /// Terrain, written [as in a level](scenarios.md#the-legend). It can have no markers.
        legend: Field<Pairs<char, TerrainFormat>> = optional(Kind::Legend(TerrainFormat::RECORD)),
    }
}

record! {
    /// A portrait. Any part that is left out follows from the unit's id.
    struct FaceFormat as "a face" {
        /// The shape of the head.
        head: Field<Head> = optional(choice(&Head::ALL)),
        /// The colour of the skin.
        skin: Field<Skin> = optional(choice(&Skin::ALL)),
        /// How the hair is worn.
        hair: Field<Hair> = optional(choice(&Hair::ALL)),
        /// The colour of the hair.
        hair_colour: Field<HairColour> = optional(choice(&HairColour::ALL)),
        /// A last touch.
        detail: Field<Detail> = optional(choice(&Detail::ALL)),
        /// The expression.
        expression: Field<Expression> = optional(choice(&Expression::ALL)),
        /// The name of a PNG file in the same folder, which is shown in place of all the parts. It may
        /// be up to 512 pixels each way, and 256 KiB.
        picture: Field<String> = optional(NAME),
    }
}

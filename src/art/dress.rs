//! What each kind of combatant wears, on the board and in a portrait.

use super::colour::{SLEEVE, Swap, Team};

/// The parts that make up a dress. Figure and portrait sheets use the same hat names.
pub(super) struct Dress {
    name: &'static str,
    /// The hat of Blue and of neutrals, then Red's.
    hats: [&'static str; 2],
    /// What hangs behind the shoulders.
    pub back: &'static str,
    /// What lies on the shoulders.
    pub trim: &'static str,
    /// The chest, in a portrait.
    pub coat: &'static str,
    swaps: &'static [Swap],
}

const PLAIN: Dress = Dress {
    name: "plain",
    hats: ["hat-cap"; 2],
    back: "back-tails",
    trim: "trim-scarf",
    coat: "coat-plain",
    swaps: &[],
};

const DRESSES: [Dress; 10] = [
    Dress {
        name: "musketeer",
        hats: ["hat-tricorn", "hat-shako"],
        back: "back-pack",
        trim: "trim-epaulettes",
        coat: "coat-line",
        swaps: &[],
    },
    Dress {
        name: "rifleman",
        hats: ["hat-tricorn", "hat-shako"],
        back: "back-tails",
        trim: "trim-epaulettes",
        coat: "coat-line",
        // Felt, crown, lace, then plume and epaulettes, then lapels.
        swaps: &[
            (0x2E2B3A, 0x25463C),
            (0x4A4756, 0x436454),
            (0xFFF6E0, 0xF0BD54),
            (0xFFFBEE, 0x6CC47A),
            (0xE8DAB4, 0x3C7A56),
        ],
    },
    Dress {
        name: "pikeman",
        hats: ["hat-morion"; 2],
        back: "back-tails",
        trim: "trim-wings",
        coat: "coat-jerkin",
        swaps: &[],
    },
    Dress {
        name: "officer",
        hats: ["hat-bicorne"; 2],
        back: "back-tails",
        trim: "trim-bullion",
        coat: "coat-officer",
        swaps: &[],
    },
    Dress {
        name: "sailor",
        hats: ["hat-straw"; 2],
        back: "back-ribbon",
        trim: "trim-scarf",
        coat: "coat-sailor",
        swaps: &[(SLEEVE, 0xFBF8F0)],
    },
    Dress {
        name: "surgeon",
        hats: ["hat-round"; 2],
        back: "back-tails",
        trim: "trim-satchel",
        coat: "coat-surgeon",
        swaps: &[],
    },
    Dress {
        name: "trooper",
        hats: ["hat-helmet"; 2],
        back: "back-tails",
        trim: "trim-bullion",
        coat: "coat-trooper",
        swaps: &[],
    },
    Dress {
        name: "civilian",
        hats: ["hat-soft"; 2],
        back: "back-skirts",
        trim: "trim-shawl",
        coat: "coat-civilian",
        swaps: &[],
    },
    Dress {
        name: "grenadier",
        hats: ["hat-bearskin"; 2],
        back: "back-pack",
        trim: "trim-tufts",
        coat: "coat-grenadier",
        swaps: &[],
    },
    Dress {
        name: "sapper",
        hats: ["hat-forage"; 2],
        back: "back-spade",
        trim: "trim-apron",
        coat: "coat-sapper",
        swaps: &[],
    },
];

impl Dress {
    /// Plain clothes, if the name is unknown.
    pub fn named(name: &str) -> &'static Self {
        let known = DRESSES.iter().find(|dress| dress.name == name);
        known.unwrap_or(&PLAIN)
    }

    pub fn hat(&self, team: Team) -> &'static str {
        self.hats[usize::from(team == Team::Red)]
    }

    /// The colours that differ from the sheets, whichever side wears it.
    pub fn swaps(&self) -> &'static [Swap] {
        self.swaps
    }
}

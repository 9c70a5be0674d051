//! Two like forces meet, and only one may use the Technique that three of its units have.

use crate::fields::{Fields, Ground, percent};

/// If the first match cannot tell a Technique from nothing, a longer one with new seeds stands instead.
const MATCHES: [(usize, &str); 2] = [(600, "--seed=1"), (4000, "--seed=1001")];
const OWNERS: usize = 3;
const FOILS: usize = 2;

/// Each Technique, the profile that it is tried on, and the profile of the rest of each force, who
/// have no Techniques and are the sort of enemy that it is meant for. Field Stabilisation and
/// Physician only save lives, and Bolter is for civilians, so those three are left out.
const TRIALS: [(&str, &str, &str); 31] = [
    ("Riposte", "officer", "targeteer"),
    ("Wary", "officer", "targeteer"),
    ("Watchful", "officer", "targeteer"),
    ("Sentinel", "pikeman", "targeteer"),
    ("Duellist", "officer", "targeteer"),
    ("Cutthroat", "kite_rider", "musketeer"),
    ("SetPike", "pikeman", "lancer"),
    ("FireAndSteel", "sailor", "targeteer"),
    ("Deadeye", "rifleman", "cuirassier"),
    ("QuickHands", "musketeer", "pikeman"),
    ("BraceOfPistols", "champion", "musketeer"),
    ("Volley", "musketeer", "militia"),
    ("ReturnFire", "grenadier", "musketeer"),
    ("Loader", "musketeer", "militia"),
    ("Stalker", "rifleman", "rifleman"),
    ("CloseChoke", "boarder", "pikeman"),
    ("HeavyCharge", "boarder", "targeteer"),
    ("LightFooted", "kite_rider", "pikeman"),
    ("Rigger", "sailor", "musketeer"),
    ("Skirmisher", "militia", "targeteer"),
    ("DugIn", "musketeer", "musketeer"),
    ("Wrestler", "sailor", "pikeman"),
    ("BullRush", "grenadier", "targeteer"),
    ("ShieldBash", "targeteer", "musketeer"),
    ("Doorkeeper", "sapper", "targeteer"),
    ("RideBy", "lancer", "targeteer"),
    ("Caracole", "dragoon", "musketeer"),
    ("CouchedLance", "lancer", "musketeer"),
    ("GoodSeat", "dragoon", "musketeer"),
    ("AfterMe", "officer", "musketeer"),
    ("SteadyTheLine", "officer", "pikeman"),
];

pub fn knows(id: &str) -> bool {
    TRIALS.iter().any(|&(technique, ..)| technique == id)
}

pub fn measure(is_wanted: impl Fn(&str) -> bool) {
    let [any, decks, ditches] =
        [Ground::Any, Ground::Decks, Ground::Ditches].map(|it| Fields::generate("16x12", it));
    let unit = |profile, technique| format!(r#"profile: "{profile}", techniques: [{technique}]"#);
    for (technique, profile, foil) in TRIALS.into_iter().filter(|(id, ..)| is_wanted(id)) {
        let force = [vec![unit(profile, technique); OWNERS], vec![unit(foil, ""); FOILS]].concat();
        let fields = match technique {
            "Volley" => &decks,
            "Rigger" => &ditches,
            _ => &any,
        };
        let mut line = String::new();
        for (games, seed) in MATCHES {
            let flags = ["--swap", "--without=techniques", seed];
            let share = fields.share([&force, &force], games, &flags);
            let [rate, low, high] = ["rate", "low", "high"].map(|field| percent(&share[field]));
            line = format!("{rate:.1}% ({low:.1} to {high:.1}) in {games} games");
            if low > 50.0 {
                break;
            }
        }
        println!("{technique:<16}{profile:<12}{line}");
    }
}

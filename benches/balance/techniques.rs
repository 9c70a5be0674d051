//! Two like forces meet, and only one may use the Technique that three of its units have.

use crate::fields::{Fields, percent};

const GAMES: usize = 400;
const OWNERS: usize = 3;

const FOILS: usize = 2;

/// Each Technique, the profile that it is tried on, and the profile of the rest of each force, who
/// have no Techniques and are the sort of enemy that it is meant for. Field Stabilisation and
/// Physician only save lives, and Bolter is for civilians, so those three are left out.
const TRIALS: [(&str, &str, &str); 33] = [
    ("Riposte", "officer", "targeteer"),
    ("Wary", "officer", "targeteer"),
    ("Watchful", "officer", "targeteer"),
    ("Sentinel", "pikeman", "targeteer"),
    ("Duellist", "officer", "targeteer"),
    ("Cutthroat", "kite_rider", "musketeer"),
    ("SetPike", "pikeman", "lancer"),
    ("FireAndSteel", "sailor", "musketeer"),
    ("Deadeye", "rifleman", "pikeman"),
    ("QuickHands", "musketeer", "pikeman"),
    ("BraceOfPistols", "champion", "musketeer"),
    ("Volley", "musketeer", "militia"),
    ("ReturnFire", "grenadier", "musketeer"),
    ("Loader", "musketeer", "militia"),
    ("Stalker", "rifleman", "musketeer"),
    ("SecondRank", "musketeer", "pikeman"),
    ("CloseChoke", "boarder", "targeteer"),
    ("HeavyCharge", "boarder", "targeteer"),
    ("LightFooted", "kite_rider", "pikeman"),
    ("Rigger", "sailor", "musketeer"),
    ("Skirmisher", "militia", "targeteer"),
    ("Changeover", "targeteer", "musketeer"),
    ("DugIn", "musketeer", "rifleman"),
    ("Wrestler", "sailor", "pikeman"),
    ("BullRush", "grenadier", "targeteer"),
    ("ShieldBash", "targeteer", "musketeer"),
    ("Doorkeeper", "sapper", "targeteer"),
    ("RideBy", "lancer", "targeteer"),
    ("Caracole", "dragoon", "targeteer"),
    ("CouchedLance", "lancer", "musketeer"),
    ("GoodSeat", "dragoon", "musketeer"),
    ("AfterMe", "officer", "musketeer"),
    ("SteadyTheLine", "officer", "pikeman"),
];

pub fn knows(id: &str) -> bool {
    TRIALS.iter().any(|&(technique, ..)| technique == id)
}

pub fn measure(is_wanted: impl Fn(&str) -> bool) {
    let fields = Fields::generate("16x12");
    let unit = |profile, technique| format!(r#"profile: "{profile}", techniques: [{technique}]"#);
    for (technique, profile, foil) in TRIALS.into_iter().filter(|(id, ..)| is_wanted(id)) {
        let force = [vec![unit(profile, technique); OWNERS], vec![unit(foil, ""); FOILS]].concat();
        let share = fields.share([&force, &force], GAMES, &["--swap", "--without=techniques"]);
        let [rate, low, high] = ["rate", "low", "high"].map(|field| percent(&share[field]));
        println!("{technique:<16}{profile:<12}{rate:>3.0}% ({low:.0} to {high:.0})");
    }
}

//! The lessons, played against `recruit` by someone who does as the sergeant says, and by two who
//! do not. `--nocapture` prints how often each thing happened.

use std::sync::Arc;

use ramrod::{
    ai::{Bot, Grade},
    level,
    notation::read_order,
    rules::*,
    text,
};

use crate::LESSONS;

const SEEDS: u64 = 300;

/// Words from a line of the sergeant's, and what a player would try while it is in view: each a
/// unit and an order, of which the first that is legal is given.
type Script = &'static [(&'static str, &'static [(&'static str, &'static str)])];

struct Played {
    battle: Battle,
    events: Vec<Event>,
    lines: Vec<String>,
}

impl Played {
    fn is_won(&self) -> bool {
        self.battle.verdict().is_some_and(|verdict| verdict.winner == Some(Side::First))
    }

    fn heard(&self, words: &str) -> bool {
        self.lines.iter().any(|line| line.contains(words))
    }

    fn is_ours(&self, unit: UnitId) -> bool {
        self.battle.level().side_of(unit) == Some(Side::First)
    }

    fn saw(&self, test: impl Fn(&Event) -> bool) -> bool {
        self.events
            .iter()
            .any(|event| test(event) && event.unit().is_some_and(|unit| self.is_ours(unit)))
    }

    fn rolled(&self, test: impl Fn(&Stakes) -> bool) -> bool {
        self.saw(|event| matches!(event, Event::Rolled(roll) if test(&roll.stakes)))
    }

    fn reacted(&self, wanted: Reaction) -> bool {
        self.saw(|event| matches!(*event, Event::Reacted { reaction, .. } if reaction == wanted))
    }

    fn tried(&self, wanted: Manoeuvre) -> bool {
        self.rolled(|stakes| matches!(stakes.deed, Deed::Manoeuvre { manoeuvre, .. } if manoeuvre == wanted))
    }

    fn used(&self, wanted: PloyKind) -> bool {
        self.saw(|event| matches!(event, Event::Module(ModuleEvent::Used { ploy, .. }) if ploy.kind == wanted))
    }
}

/// Plays to the end. `player` decides for the first side, and is shown the latest line.
fn play(level: &Arc<Level>, seed: u64, mut player: impl FnMut(&Battle, &str) -> Order) -> Played {
    let (mut battle, mut dice) = (Battle::new(level.clone()), Dice::seeded(seed));
    let (mut events, mut lines, mut read) = (Vec::new(), Vec::new(), 0);
    let mut recruit = Bot::new(Grade::Recruit, seed);
    battle.roll_initiative(&mut dice, &mut events);
    loop {
        let story = events[read..].iter().filter(|event| matches!(event, Event::Story(_)));
        lines.extend(story.map(|event| text::event(&battle, event)));
        read = events.len();
        let order = match battle.deciding_side() {
            Some(Side::First) => player(&battle, lines.last().expect("a lesson opens with a line")),
            Some(Side::Second) => recruit.decide(&battle).unwrap(),
            None => return Played { battle, events, lines },
        };
        battle.step(&order, &mut dice, &mut events).unwrap();
    }
}

/// Follows `script`, takes every Reaction, and otherwise ends the Activation.
fn follow(script: Script, battle: &Battle, line: &str) -> Order {
    let level = battle.level();
    let told =
        script.iter().filter(|(words, _)| line.contains(words)).flat_map(|&(_, orders)| orders);
    let orders: Vec<_> = match battle.decision().unwrap() {
        Decision::Activate(_) => told.map(|(unit, _)| format!("activate {unit}")).collect(),
        Decision::Act(active) => told
            .filter(|(unit, _)| *unit == level.unit_id(active))
            .map(|(_, order)| order.to_string())
            .chain(["end".to_owned()])
            .collect(),
        Decision::React(..) => vec!["react".to_owned()],
        _ => Vec::new(),
    };
    let mut orders = orders.iter().map(|order| read_order(level, order).unwrap());
    orders.find(|order| battle.check(order).is_ok()).unwrap_or_else(|| battle.legal()[0])
}

/// What should happen to a follower, in at least so many battles of a hundred.
type Hope<'a> = (&'a str, u64, &'a dyn Fn(&Played) -> bool);

/// A follower must nearly always win, hear each of `key_lines`, and see `hopes` met.
fn teaches(name: &str, script: Script, key_lines: &[&str], hopes: &[Hope]) {
    let level = level::load(name).unwrap().into();
    let battles: Vec<_> = (0..SEEDS)
        .map(|seed| play(&level, seed, |battle, line| follow(script, battle, line)))
        .collect();
    let expect = |(what, least, happened): Hope| {
        let count = battles.iter().filter(|played| happened(played)).count() as u64;
        println!("{name}: {what}: {count} of {SEEDS}");
        assert!(count * 100 >= least * SEEDS, "{name}: {what}: only {count} of {SEEDS}");
    };
    expect(("wins", 97, &Played::is_won));
    for words in key_lines {
        expect((&format!("hears \"{words}\""), 88, &|played| played.heard(words)));
    }
    hopes.iter().copied().for_each(expect);
}

#[test]
fn the_first_lesson_has_a_roll_at_low_risk_and_one_at_serious() {
    let script: Script = &[
        ("Morning", &[("ana", "move F4")]),
        ("Now the Action", &[("ana", "attack nib with musket")]),
        ("at once", &[("ana", "move I4 face E")]),
        ("read the Risk", &[("ana", "attack nib with bayonet")]),
        ("pick him again", &[("ana", "attack nib with bayonet")]),
        ("all yours", &[("ana", "move J5 face SE"), ("ana", "attack gault")]),
    ];
    let names_the_band = |played: &Played| {
        let first = played.events.iter().find_map(|event| match event {
            Event::Rolled(roll) => Some(roll.band()),
            _ => None,
        });
        let mut bands = Band::ALL.into_iter().zip(["10 or more:", "7 to 9:", "6 or lower:"]);
        bands.all(|(band, words)| played.heard(words) == (first == Some(band)))
    };
    teaches(
        "lesson-stakes",
        script,
        &["gives the stakes", "read the Risk", "Two lots"],
        &[
            ("is told the band that was rolled", 100, &names_the_band),
            ("rolls at Low Risk", 100, &|played| {
                played.rolled(|stakes| stakes.risk() == Some(Risk::Low))
            }),
            ("rolls at Serious Risk", 95, &|played| {
                played.rolled(|stakes| stakes.risk() == Some(Risk::Serious))
            }),
        ],
    );
}

#[test]
fn the_second_lesson_has_a_strike_a_turn_and_most_often_a_guard() {
    let script: Script = &[
        ("Move Bram", &[("bram", "move G3 face S")]),
        ("Pick Pell", &[("bram", "attack pell")]),
        ("That's Hask", &[("bram", "attack hask")]),
        ("Well parried", &[("bram", "attack hask")]),
    ];
    teaches(
        "lesson-reactions",
        script,
        &["you may Strike", "you may Turn", "Guard takes"],
        &[
            ("Strikes", 100, &|played| played.reacted(Reaction::Strike)),
            ("Turns", 100, &|played| played.reacted(Reaction::Turn)),
            ("Guards", 70, &|played| played.reacted(Reaction::Guard)),
        ],
    );
}

#[test]
fn the_third_lesson_has_cover_a_reload_and_a_readied_shot() {
    let script: Script = &[
        ("Never trade", &[("ana", "move D4")]),
        ("in Cover", &[("ana", "attack sedge")]),
        ("now Fired", &[("ana", "reload")]),
        ("Loaded. That", &[("ana", "attack sedge")]),
        ("Pick Take", &[("ana", "take D5")]),
        ("pick Ready", &[("ana", "ready attack when within 8")]),
        ("know the drill", &[("ana", "attack tench"), ("ana", "reload")]),
    ];
    let is_shot_at_in_cover = |played: &Played| {
        played.events.iter().any(|event| {
            let Event::Rolled(roll) = event else { return false };
            matches!(roll.stakes.deed, Deed::Shot { target, protection: Some(Protection::Cover), .. } if played.is_ours(target))
        })
    };
    teaches(
        "lesson-powder",
        script,
        &["in Cover", "now Fired", "Loaded. That", "Ready holds"],
        &[
            ("takes Cover", 100, &|played| {
                played.saw(|event| matches!(event, Event::TookCover { .. }))
            }),
            ("is shot at in Cover", 70, &is_shot_at_in_cover),
            ("Reloads", 100, &|played| played.saw(|event| matches!(event, Event::Reloaded { .. }))),
            ("fires a Readied shot", 95, &|played| played.reacted(Reaction::Readied)),
        ],
    );
}

#[test]
fn the_fourth_lesson_has_a_scatter_and_a_flanking_blow() {
    let script: Script = &[
        ("Three in a row", &[("jory", "move D4")]),
        ("From D4", &[("jory", "attack dab with blunderbuss")]),
        ("Now for the bosun", &[("meg", "move H3 face E"), ("finn", "move J3 face W")]),
        ("Pick him", &[("finn", "attack bosun"), ("meg", "attack bosun")]),
        ("pick Melee", &[("finn", "attack bosun"), ("meg", "attack bosun")]),
        (
            "the mate",
            &[
                ("meg", "move H5 face E"),
                ("meg", "attack mate"),
                ("finn", "move J5 face W"),
                ("finn", "attack mate"),
            ],
        ),
    ];
    teaches(
        "lesson-scatter",
        script,
        &["all three take", "the bosun is Flanked", "Deadly Risk"],
        &[
            ("Scatters", 100, &|played| {
                played.rolled(|stakes| matches!(stakes.deed, Deed::Scatter { .. }))
            }),
            ("rolls at Great Effect", 100, &|played| {
                played.rolled(|stakes| stakes.total_effect() == Some(Effect::Great))
            }),
        ],
    );
}

#[test]
fn the_fifth_lesson_has_all_five_manoeuvres() {
    let script: Script = &[
        ("That lookout", &[("finn", "move E4 face S")]),
        ("then Shove", &[("finn", "shove gault")]),
        ("Still dry", &[("finn", "shove gault")]),
        ("the purser", &[("finn", "move G3 face E"), ("finn", "disarm quill")]),
        ("pick Knock Down", &[("finn", "disarm quill"), ("finn", "knockdown quill")]),
        ("pick Grapple", &[("finn", "grapple quill")]),
        ("pick Pin", &[("finn", "pin quill"), ("finn", "grapple quill")]),
    ];
    let tries_all = |played: &Played| {
        use Manoeuvre::*;
        [Shove, Disarm, KnockDown, Grapple, Pin]
            .into_iter()
            .all(|manoeuvre| played.tried(manoeuvre))
    };
    teaches(
        "lesson-manoeuvres",
        script,
        &["then Shove", "pick Knock Down", "pick Grapple", "pick Pin"],
        &[("tries all five", 95, &tries_all)],
    );
}

#[test]
fn the_sixth_lesson_has_a_mount_a_riding_roll_and_a_barge() {
    let script: Script = &[
        ("Up you get", &[("wren", "mount C2")]),
        ("7 points", &[("wren", "move F2")]),
        ("Still in the saddle", &[("wren", "sprint I4 face SE")]),
        ("pick Shove", &[("wren", "shove pell")]),
        ("Shove again", &[("wren", "shove pell"), ("wren", "move F7")]),
        ("Over the river", &[("wren", "move C7")]),
        (
            "Thrown",
            &[
                ("wren", "stand"),
                ("wren", "shove pell"),
                ("wren", "move C7"),
                ("wren", "sprint C7"),
                ("wren", "move F7"),
                ("wren", "move H7"),
                ("wren", "sprint I4 face SE"),
                ("wren", "move I4 face SE"),
            ],
        ),
    ];
    teaches(
        "lesson-riding",
        script,
        &["7 points", "Still in the saddle", "from a war-mount"],
        &[
            ("mounts", 100, &|played| played.saw(|event| matches!(event, Event::Mounted { .. }))),
            ("makes a riding roll", 100, &|played| {
                played.rolled(|stakes| stakes.deed == Deed::Riding)
            }),
            ("Shoves at Great Effect", 88, &|played| {
                played.rolled(|stakes| stakes.total_effect() == Some(Effect::Great))
            }),
        ],
    );
}

#[test]
fn the_seventh_lesson_has_a_volley_and_a_withdrawal_after_a_move_and_a_shot() {
    let script: Script = &[
        ("Have Ana shoot", &[("ana", "attack nib with musket")]),
        ("Move her to E7", &[("wren", "move E7"), ("wren", "attack gault with musket")]),
        ("Pick Withdraw", &[("wren", "withdraw D6")]),
        (
            "finish it",
            &[
                ("ana", "attack nib with musket"),
                ("ana", "reload"),
                ("bram", "attack nib with musket"),
                ("bram", "reload"),
                ("wren", "attack gault with musket"),
                ("wren", "reload"),
                ("wren", "move E7"),
            ],
        ),
    ];
    let volleys = |played: &Played| {
        played.saw(|event| matches!(event, Event::Reacted { reaction: Reaction::Technique(_), .. }))
    };
    let withdraws =
        |played: &Played| played.saw(|event| matches!(event, Event::TechniqueUsed { .. }));
    teaches(
        "lesson-techniques",
        script,
        &["cost Bram his Reaction", "Pick Withdraw", "Every kind of soldier"],
        &[("fires a Volley", 95, &volleys), ("Withdraws for free", 95, &withdraws)],
    );
}

#[test]
fn the_eighth_lesson_has_a_rest_strain_spent_both_ways_and_a_collapse() {
    let script: Script = &[
        ("puffing", &[("bram", "refresh")]),
        ("pick Change weapon", &[("bram", "change sabre")]),
        ("pick Exert", &[("bram", "move F4"), ("bram", "push"), ("bram", "attack nib")]),
        ("Melee again", &[("bram", "attack nib")]),
        ("Intimidate", &[("bram", "intimidate hask")]),
    ];
    let sees_an_enemy_collapse = |played: &Played| {
        played.events.iter().any(|event| {
            matches!(*event, Event::Module(ModuleEvent::Collapsed { unit }) if !played.is_ours(unit))
        })
    };
    teaches(
        "lesson-strain",
        script,
        &["pick Change weapon", "you may Resist", "pick Exert", "pick Intimidate"],
        &[
            ("changes weapon", 100, &|played| played.used(PloyKind::Change)),
            ("Resists", 95, &|played| played.used(PloyKind::Resist)),
            ("Exerts", 95, &|played| played.used(PloyKind::Push)),
            ("sees an enemy collapse", 95, &sees_an_enemy_collapse),
        ],
    );
}

#[test]
fn the_ninth_lesson_has_a_charge_two_styles_and_a_defence() {
    let script: Script = &[
        ("then Charge", &[("odo", "charge nib")]),
        ("plain Melee", &[("odo", "attack nib"), ("odo", "move F4 face E")]),
        ("pick Aggressive", &[("odo", "aggressive gault"), ("odo", "move H4 face E")]),
        ("Now finish it", &[("odo", "heedless gault"), ("odo", "move H4 face E")]),
        ("go All In", &[("odo", "all_in gault"), ("odo", "move H4 face E")]),
    ];
    teaches(
        "lesson-options",
        script,
        &["pick Aggressive", "Give Ground", "Now finish it"],
        &[
            ("Charges", 100, &|played| played.used(PloyKind::Charge)),
            ("is Aggressive", 95, &|played| played.used(PloyKind::Aggressive)),
            ("Gives Ground", 88, &|played| played.used(PloyKind::GiveGround)),
            ("is Heedless", 88, &|played| played.used(PloyKind::Heedless)),
        ],
    );
}

#[test]
fn the_tenth_lesson_has_a_steadied_shot_a_fuse_and_most_often_a_second_task() {
    let script: Script = &[
        ("called a Task", &[("ana", "steady"), ("ana", "attack nib")]),
        ("Bram Shoot Pell", &[("bram", "steady"), ("bram", "attack pell")]),
        ("if Keep going", &[("bram", "press")]),
        ("other pistol", &[("bram", "attack pell")]),
        ("pick Interact", &[("bram", "interact G3")]),
        ("so run", &[("bram", "sprint C3")]),
    ];
    teaches(
        "lesson-momentum",
        script,
        &["Momentum meter", "if Keep going", "pick Interact", "so run"],
        &[
            ("Steadies", 100, &|played| played.used(PloyKind::Steady)),
            ("Keeps going", 70, &|played| played.used(PloyKind::Press)),
            ("lights a fuse", 100, &|played| played.used(PloyKind::Interact)),
        ],
    );
}

#[test]
fn a_player_who_ignores_the_sergeant_reaches_a_win_or_a_loss_within_ten_rounds() {
    for name in LESSONS {
        let level = level::load(name).unwrap().into();
        for seed in 0..SEEDS {
            let mut random = Bot::new(Grade::Random, seed);
            let wayward = play(&level, seed, |battle, _| random.decide(battle).unwrap());
            let idle = play(&level, seed, |battle, _| follow(&[], battle, ""));
            for Played { battle, .. } in [wayward, idle] {
                let winner = battle.verdict().and_then(|verdict| verdict.winner);
                assert!(winner.is_some() && battle.round() <= Round(10), "{name}, seed {seed}");
            }
        }
    }
}

#[test]
fn every_line_is_short_and_suits_any_controls() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/lessons")).unwrap();
    let files: Vec<_> =
        folder.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert_eq!(files.len(), LESSONS.len());
    for rest in files.iter().flat_map(|file| file.split("text: \"").skip(1)) {
        let line = rest.split('"').next().unwrap().to_lowercase();
        let names_a_control =
            ["click", "press ", " key", "mouse"].iter().any(|word| line.contains(word));
        assert!(line.chars().count() <= 200 && !names_a_control, "{line}");
    }
}

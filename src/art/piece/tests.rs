use std::collections::HashSet;

use crate::art::{Figure, Picture, Piece, Pose, Team, portrait::Portrait};

const DRESSES: &str = "musketeer rifleman pikeman officer sailor surgeon trooper civilian \
    grenadier sapper plain";
const WEAPONS: &str = "sabre cutlass axe mace bayonet knife pike halberd lance pistol boarding_gun \
    blunderbuss carbine musket rifle";
const MOUNTS: &str = "mule horse warhorse";
const MARKERS: &str = "threat blast watch target active dot node arrow facing warning flash puff \
    slash hit zone-blue zone-red zone-both exit explosion cone parry dust splash cursor sight \
    danger-1 danger-2 danger-3 danger-4 could-fall push footstep";
const LOOT: &str = "chest sack papers colours";
const BADGES: &str = "strained wounded broken unstable-0 unstable-1 unstable-2 unstable-3 loaded \
    fired reaction off-balance exposed cover setup activated low down readied grappled pinned \
    armour tray-end pip-blue pip-red pip-blue-done pip-red-done pip-out burden led working \
    working-used goal-open goal-met goal-failed target-unit pip-neutral pip-left pip-awaited \
    notches-1 notches-2 notches-3 reaction-spent";
const ACTIONS: &str = "do-move do-withdraw do-low do-stand do-more do-shoot do-melee do-reload \
    do-sprint do-manoeuvre do-ready do-help do-end do-menu do-use do-undo do-redo do-play \
    do-pause do-step-back do-step-on do-rewind do-briefing do-hint do-rulebook do-danger \
    do-skip";
const TEAMS: [Team; 3] = [Team::Blue, Team::Red, Team::Neutral];

fn figure(dress: &str, weapon: &str) -> Figure {
    Figure {
        coat: None,
        team: Team::Blue,
        dress: dress.into(),
        weapon: Some(weapon.into()),
        sidearm: None,
        armour: false,
        shield: false,
        kite: false,
        mount: None,
        pose: Pose::Standing,
    }
}

fn portrait(team: Team, dress: &str, face: u8) -> Piece {
    let (dress, armour) = (dress.into(), face % 5 == 4);
    Piece::Portrait(Portrait {
        team,
        dress,
        coat: None,
        armour,
        number: face,
        face: Default::default(),
    })
}

fn dial(segments: u8, marked: u8, pressure: bool) -> Piece {
    Piece::Dial { segments, marked, pressure }
}

fn pixels(picture: &Picture) -> &[[u8; 4]] {
    picture.rgba.as_chunks().0
}

/// A missing part would paint nothing, or fall back and so repeat another.
fn assert_all_differ(pieces: impl IntoIterator<Item = Piece>) {
    let mut seen = HashSet::new();
    for piece in pieces {
        let picture = piece.paint(48);
        assert_eq!(pixels(&picture).len(), 48 * 48);
        let shows = pixels(&picture).iter().any(|pixel| pixel[3] > 0);
        assert!(shows, "{piece:?} is blank");
        assert!(seen.insert(picture.rgba), "{piece:?} repeats another");
    }
}

#[test]
fn every_name_has_its_own_picture() {
    let icons = BADGES.split(' ').chain(ACTIONS.split(' '));
    assert_all_differ(icons.chain(["no such icon"]).map(Piece::Icon));
    assert_all_differ(MARKERS.split(' ').map(Piece::Marker));
    assert_all_differ(WEAPONS.split(' ').map(|name| Piece::Weapon(name.into())));
    assert_all_differ(LOOT.split(' ').map(|name| Piece::Loot(name.into())));
    assert_all_differ(MOUNTS.split(' ').map(|name| Piece::Mount(name.into())));
    assert_all_differ((1..=6).map(Piece::Die).chain((0..4).map(Piece::Smoke)));
    assert_all_differ(TEAMS.into_iter().flat_map(|team| {
        let [fresh, spent] = [false, true].map(|spent| Piece::Base { team, spent });
        [fresh, spent, Piece::Outline(team), Piece::Wedge(team)]
    }));
}

#[test]
fn every_dress_shows_on_every_side_in_every_pose() {
    for pose in [Pose::Standing, Pose::Low, Pose::Down, Pose::Broken] {
        assert_all_differ(TEAMS.into_iter().flat_map(|team| {
            DRESSES.split(' ').map(move |dress| {
                let figure = figure(dress, "musket");
                Piece::Figure(Figure { team, pose, ..figure })
            })
        }));
    }
}

#[test]
fn kit_shows_on_a_figure() {
    let changed = |weapon, change: fn(&mut Figure)| {
        let mut figure = figure("plain", weapon);
        change(&mut figure);
        figure
    };
    let variants = [
        changed("sabre", |it| it.weapon = None),
        changed("sabre", |it| it.armour = true),
        changed("sabre", |it| it.sidearm = Some("pistol".into())),
        changed("sabre", |it| it.mount = Some("horse".into())),
        changed("musket", |it| it.sidearm = Some("bayonet".into())),
    ];
    let armed = WEAPONS.split(' ').map(|weapon| figure("plain", weapon));
    assert_all_differ(armed.chain(variants).map(Piece::Figure));
}

#[test]
fn no_weapon_is_cut_off_by_the_canvas() {
    for weapon in WEAPONS.split(' ') {
        for (pose, mount) in
            [(Pose::Standing, None), (Pose::Low, None), (Pose::Standing, Some("warhorse".into()))]
        {
            let piece = Piece::Figure(Figure {
                sidearm: Some("bayonet".into()),
                pose,
                mount,
                ..figure("plain", weapon)
            });
            let picture = piece.paint(128);
            let clear = pixels(&picture)[..128].iter().all(|pixel| pixel[3] == 0);
            assert!(clear, "{piece:?} touches the top");
        }
    }
}

#[test]
fn portraits_differ_by_face_dress_and_side() {
    assert_all_differ((0..36).map(|face| portrait(Team::Blue, "plain", face)));
    let dressed = |team| DRESSES.split(' ').map(move |it| portrait(team, it, 255));
    assert_all_differ(TEAMS.into_iter().flat_map(dressed));
}

#[test]
fn unknown_names_fall_back() {
    let odd = "\"/><script>é";
    let pairs = [
        (Piece::Figure(figure(odd, "")), Piece::Figure(figure("plain", "sabre"))),
        (Piece::Weapon("duelling_pistol".into()), Piece::Weapon("pistol".into())),
        (Piece::Mount(odd.into()), Piece::Mount("horse".into())),
        (Piece::Loot(odd.into()), Piece::Loot("chest".into())),
        (dial(4, 200, true), dial(4, 4, true)),
        (dial(0, 0, false), dial(1, 0, false)),
        (Piece::Marker(odd), Piece::Marker("dot")),
        (portrait(Team::Red, odd, 3), portrait(Team::Red, "plain", 3)),
        (Piece::Die(0), Piece::Die(1)),
        (Piece::Die(200), Piece::Die(6)),
    ];
    for (unknown, known) in pairs {
        assert!(unknown.paint(32).rgba == known.paint(32).rgba, "{unknown:?}");
    }
}

#[test]
fn action_icons_are_white_so_that_they_can_be_tinted() {
    for name in ACTIONS.split(' ') {
        let picture = Piece::Icon(name).paint(24);
        let mut shown = pixels(&picture).iter().filter(|pixel| pixel[3] > 32);
        assert!(shown.all(|it| it[..3].iter().all(|&c| c > 245)), "{name}");
    }
}

#[test]
fn hatching_and_zones_fill_exactly_the_central_space() {
    for name in ["threat", "blast", "watch", "sight", "zone-blue", "zone-red", "zone-both"] {
        let picture = Piece::Marker(name).paint(64);
        for (index, pixel) in pixels(&picture).iter().enumerate() {
            let inside = [index % 64, index / 64].map(|at| (16..48).contains(&at));
            assert_eq!(pixel[3] > 0, inside == [true; 2], "{name} at {index}");
        }
    }
}

#[test]
fn each_grade_of_danger_is_a_larger_corner_of_the_central_space() {
    let areas = ["danger-1", "danger-2", "danger-3", "danger-4"].map(|name| {
        let picture = Piece::Marker(name).paint(64);
        let inked = (0..64 * 64).filter(|&index| pixels(&picture)[index][3] > 0);
        let is_inside =
            |index: &usize| (16..34).contains(&(index % 64)) && (16..34).contains(&(index / 64));
        inked.inspect(|index| assert!(is_inside(index), "{name} at {index}")).count()
    });
    assert!(areas[0] > 0 && areas.is_sorted_by(|less, more| less < more), "{areas:?}");
}

#[test]
fn a_shadow_is_an_even_silhouette() {
    let figure = figure("officer", "sabre");
    let shadow = Piece::Shadow(figure.clone()).paint(64);
    let body = Piece::Figure(figure).paint(64);
    for (shadow, body) in pixels(&shadow).iter().zip(pixels(&body)) {
        match body[3] {
            0 => assert_eq!(shadow[3], 0),
            255 => assert_eq!(*shadow, [0x1D, 0x22, 0x50, 77]),
            _ => {}
        }
    }
}

#[test]
fn the_title_is_opaque_and_sixteen_by_nine() {
    let picture = Piece::Title.paint(100);
    assert_eq!((picture.width, picture.height), (100, 56));
    assert!(pixels(&picture).iter().all(|pixel| pixel[3] == 255));
    assert_eq!(Piece::Title.paint(0).width, 1);
}

#[test]
fn colour_never_works_alone() {
    let shape = |piece: &Piece| -> Vec<bool> {
        pixels(&piece.paint(64)).iter().map(|pixel| pixel[3] > 160).collect()
    };
    let sets = [
        TEAMS.map(|team| Piece::Base { team, spent: false }).to_vec(),
        TEAMS.map(Piece::Outline).to_vec(),
        ["pip-blue", "pip-red", "pip-neutral"].map(Piece::Icon).to_vec(),
        ["goal-open", "goal-met", "goal-failed"].map(Piece::Icon).to_vec(),
        ["working", "working-used"].map(Piece::Icon).to_vec(),
        [false, true].map(|pressure| dial(6, 2, pressure)).to_vec(),
    ];
    for set in sets {
        for (index, one) in set.iter().enumerate() {
            for other in &set[..index] {
                let unlike = shape(one).into_iter().zip(shape(other)).filter(|(a, b)| a != b);
                assert!(unlike.count() > 40, "{one:?} has the shape of {other:?}");
            }
        }
    }
}

#[test]
fn every_mark_shows_on_a_dial() {
    for segments in [4, 7, 60] {
        let dials = |pressure| (0..=segments).map(move |marked| dial(segments, marked, pressure));
        assert_all_differ(dials(false).chain(dials(true)));
    }
}

#[test]
fn a_dial_fills_clockwise_from_the_top() {
    for marked in 0..=4 {
        let picture = dial(4, marked, false).paint(32);
        let quarters = [(21, 10), (21, 21), (10, 21), (10, 10)];
        let lit = quarters.map(|(x, y)| pixels(&picture)[y * 32 + x][0] > 200);
        assert_eq!(lit, [0, 1, 2, 3].map(|quarter| quarter < marked));
    }
}

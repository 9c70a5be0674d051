//! Nothing is cut off, at any size of window or of interface.

use bevy::{
    prelude::{GamepadButton::*, *},
    text::ComputedTextBlock,
};

use super::rig::Rig;
use crate::{
    ai::{Bot, Grade},
    game::{
        board::BoardFrame,
        orders::{Draft, Prompt},
        screens::{Go, LookUp, Overlay, Page, Screen},
        settings::Scale,
        theme::{Look, Scope, Scrolls, bounds},
    },
    level, rulebook,
    rules::Order,
};

/// Each size in pixels, and the scale asked for. Between them they lay out in the least room, in
/// the usual room, and in the most.
pub const SCREENS: [(u32, u32, u8); 6] = [
    (1280, 720, 100),
    (1280, 720, 200),
    (1600, 900, 100),
    (1920, 1080, 200),
    (3840, 2160, 100),
    (3840, 2160, 200),
];

/// Pixels that rounding may account for.
const SLACK: f32 = 2.5;

type Item<'a> = (Entity, &'a ComputedNode, &'a UiGlobalTransform, Option<&'a CalculatedClip>);
type Legible = Or<(With<Text>, With<Look>)>;
type Label<'a> = AnyOf<(&'a Text, &'a Name)>;

/// Each text or button that is cut off, spills out of its panel, or lies over another text.
fn faults(
    (window, scope): (Single<&Window>, Scope),
    items: Query<(Item, Label), Legible>,
    parents: Query<&ChildOf>,
    (lists, board): (Query<(), With<Scrolls>>, Query<(), With<BoardFrame>>),
    floating: Query<(), With<GlobalZIndex>>,
    panels: Query<(&ComputedNode, &UiGlobalTransform, &BackgroundColor, &Node)>,
) -> Vec<String> {
    let screen = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    let (mut faults, mut placed) = (Vec::new(), Vec::<(Rect, Option<Entity>, &str)>::new());
    for ((entity, node, place, clip), (text, name)) in &items {
        let above = || parents.iter_ancestors(entity);
        let is_turned = place.matrix2.x_axis.x < 0.5;
        if node.is_empty()
            || is_turned
            || !scope.has(entity)
            || above().any(|node| board.contains(node))
        {
            continue;
        }
        let label = text.map(|text| text.as_str()).or(name.map(Name::as_str)).unwrap_or_default();
        // What is placed by hand may lie outside its parent.
        let is_held = |&node: &Entity| {
            panels.get(node).is_ok_and(|(.., fill, node)| {
                fill.0.alpha() > 0.0 || node.position_type == PositionType::Relative
            })
        };
        let panel = above()
            .take_while(is_held)
            .filter_map(|node| panels.get(node).ok())
            .find(|panel| panel.2.0.alpha() > 0.0);
        let room = [clip.map(|clip| clip.clip), panel.map(|(node, place, ..)| bounds(node, place))];
        let room = room.into_iter().flatten().fold(screen, |room, within| room.intersect(within));
        let rect = bounds(node, place);
        let (seen, scrolls) = (rect.intersect(room), above().any(|node| lists.contains(node)));
        let lost = rect.size() - seen.size();
        if !scrolls && lost.y > SLACK || lost.x > SLACK && (!scrolls || seen.height() > 0.0) {
            faults.push(format!("{label:?} is cut off by {lost}"));
        }
        if text.is_some() {
            let layer = above().find(|&node| floating.contains(node));
            let under = placed.iter().filter(|(other, own, _)| {
                *own == layer && other.intersect(seen).size().min_element() > SLACK
            });
            faults.extend(under.map(|(.., other)| format!("{label:?} lies over {other:?}")));
            placed.push((seen, layer, label));
        }
    }
    faults
}

pub fn inspect(rig: &mut Rig, what: &str, found: &mut Vec<String>) {
    let faults = rig.app.world_mut().run_system_cached(faults).unwrap();
    found.extend(faults.into_iter().map(|fault| format!("{what}: {fault}")));
}

pub fn show_on(rig: &mut Rig, (width, height, scale): (u32, u32, u8)) {
    rig.adopt(|settings| settings.scale = Some(Scale::nearest(scale)));
    rig.resize(width, height);
}

#[test]
fn every_screen_fits() {
    let (mut rig, mut found) = (Rig::at_the_title(), Vec::new());
    rig.tap(DPadDown);
    let pages =
        [Page::Settings, Page::StandingOrders, Page::Keys, Page::Rulebook].map(Screen::Page);
    for size in SCREENS {
        show_on(&mut rig, size);
        for screen in
            [Screen::Title, Screen::Choice, Screen::Lessons, Screen::Saves].into_iter().chain(pages)
        {
            rig.go(Go::To(screen));
            inspect(&mut rig, &format!("{screen:?} at {size:?}"), &mut found);
        }
        rig.go(Go::To(Screen::Title));
        for button in ["Random skirmish", "Choose forces"] {
            rig.press(button);
            inspect(&mut rig, &format!("{button} at {size:?}"), &mut found);
        }
    }
    show_on(&mut rig, SCREENS[1]);
    for entry in 0..rulebook::entries().len() {
        rig.send(LookUp(entry));
        inspect(&mut rig, "the rulebook", &mut found);
    }
    assert!(found.is_empty(), "{found:#?}");
}

/// Plays some decisions, with each drafted on the card as a player would see it.
fn inspect_a_battle(rig: &mut Rig, name: &str, decisions: usize, found: &mut Vec<String>) {
    for overlay in [Overlay::Briefing, Overlay::Menu, Overlay::None] {
        rig.go(Go::Over(overlay));
        inspect(rig, &format!("{name}, {overlay:?}"), found);
    }
    rig.tap(DPadDown);
    let mut bot = Bot::new(Grade::Recruit, 1);
    for _ in 0..decisions {
        let battle = rig.battle();
        let Some(order) = bot.decide(&battle).filter(|_| rig.is_prompting()) else { break };
        if let Some(draft) = Draft::of(&rig.get::<Prompt>().battle, &order) {
            rig.app.insert_resource(draft);
        }
        rig.settle();
        inspect(rig, name, found);
        rig.script(&crate::notation::write_order(battle.level(), &order));
    }
    if rig.battle().check(&Order::Concede).is_ok() {
        rig.script("concede");
    }
    inspect(rig, &format!("{name}, the result"), found);
    found.sort();
    found.dedup();
}

#[test]
fn every_level_fits_the_smallest_window() {
    let mut found = Vec::new();
    let levels = level::every_built_in().unwrap().into_iter();
    for (index, (name, level)) in levels.flat_map(|level| [level.clone(), level]).enumerate() {
        let mut rig = Rig::playing(level, [None, None], 1);
        show_on(&mut rig, SCREENS[index % 2]);
        inspect_a_battle(&mut rig, &format!("{name} at {:?}", SCREENS[index % 2]), 10, &mut found);
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_readied_prompt_fits_with_all_its_answers() {
    let (mut rig, mut found) = (super::reading::sprung(), Vec::new());
    for size in SCREENS {
        show_on(&mut rig, size);
        inspect(&mut rig, &format!("{size:?}"), &mut found);
    }
    assert!(rig.has_button("No one, this Move") && found.is_empty(), "{found:#?}");
}

fn with_long_foreign_names() -> crate::rules::Level {
    let text = r#"(version: 1, name: "Ο πύργος της Μονεμβασιάς και η μεγάλη πολιορκία", initiative: First("blue"),
        map: ["......", "......"], sides: [
        (id: "blue", name: "Les Dragons de l’Impératrice Zoë", units: [
            (id: "ana", name: "Ἀλεξάνδρα Παπαδοπούλου-Μαυροκορδάτου", at: "A1", facing: E, profile: "musketeer"),
            (id: "bo", name: "Đặng Łukasz Ødegård", at: "A2", facing: E, profile: "pikeman"),
        ]),
        (id: "red", name: "Лейб-гвардии Преображенский полк", units: [
            (id: "rex", name: "Ярослав Щербатов-Їжакевич младший", at: "F1", facing: W, profile: "musketeer"),
        ]),
    ])"#;
    level::parse("t", text).unwrap()
}

#[test]
fn a_battle_with_long_names_fits_every_window() {
    let mut found = Vec::new();
    for size in SCREENS {
        let mut rig = Rig::playing(with_long_foreign_names(), [None, None], 1);
        show_on(&mut rig, size);
        inspect_a_battle(&mut rig, &format!("{size:?}"), 12, &mut found);
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn accents_greek_and_cyrillic_have_their_letters_in_every_typeface() {
    let mut rig = Rig::playing(with_long_foreign_names(), [None, None], 1);
    rig.tap(DPadDown);
    rig.script("concede");
    ["Ἀλεξάνδρα", "Đặng Łukasz", "Щербатов-Їжакевич", "ΜΟΝΕΜΒΑΣ"]
        .into_iter()
        .for_each(|name| rig.expect_text(name));
    let world = rig.app.world_mut();
    for (text, block) in world.query::<(&Text, &ComputedTextBlock)>().iter(world) {
        for run in block.buffer().lines().flat_map(|line| line.runs()) {
            assert!(
                run.clusters().all(|letter| letter.glyphs().all(|glyph| glyph.id != 0)),
                "{text:?}"
            );
        }
    }
}

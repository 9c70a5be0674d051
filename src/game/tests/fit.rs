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
        hud::CardContents,
        orders::{Draft, Prompt},
        screens::{Go, Overlay, Page, Screen},
        settings::Scale,
    },
    level, rulebook,
    rules::{Module, Modules, Order},
    ui::{
        Elides, Look, LookUp, Scope, ScrollArea, bounds,
        input::{Device, KeyCap},
    },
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
    items: Query<(Item, Label, &InheritedVisibility), Legible>,
    parents: Query<&ChildOf>,
    (lists, board): (Query<(), With<ScrollArea>>, Query<(), With<BoardFrame>>),
    floating: Query<(), With<GlobalZIndex>>,
    panels: Query<(&ComputedNode, &UiGlobalTransform, &BackgroundColor, &Node)>,
) -> Vec<String> {
    let screen = Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2());
    let (mut faults, mut placed) = (Vec::new(), Vec::<(Rect, Option<Entity>, &str)>::new());
    for ((entity, node, place, clip), (text, name), is_visible) in &items {
        let above = || parents.iter_ancestors(entity);
        let is_turned = place.matrix2.x_axis.x < 0.5;
        if node.is_empty()
            || !is_visible.get()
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

/// Each line of which only the top or the bottom can be seen, even in a list that scrolls.
fn halved_lines(
    texts: Query<(Item, &Text, &ComputedTextBlock, &InheritedVisibility)>,
) -> Vec<String> {
    let halved = texts.iter().filter(|&((_, node, place, clip), _, block, is_visible)| {
        let (rect, lines) = (bounds(node, place), block.buffer().len() as f32);
        let is_within_a_line = |edge: f32| {
            let line = (edge - rect.min.y) / rect.height() * lines;
            (0.0..lines).contains(&line) && (0.2..0.8).contains(&line.fract())
        };
        let clip = clip.map(|it| it.clip).filter(|clip| !clip.intersect(rect).is_empty());
        is_visible.get()
            && clip.is_some_and(|it| [it.min.y, it.max.y].into_iter().any(is_within_a_line))
    });
    halved.map(|(_, text, ..)| format!("{:?} has a line cut in half", text.0)).collect()
}

/// Each key's name that lies over the icon of its own button.
fn covered_icons(
    caps: Query<(Item, &Text), With<KeyCap>>,
    icons: Query<(Item, &ChildOf), With<ImageNode>>,
    parents: Query<&ChildOf>,
) -> Vec<String> {
    let covers = |&((cap, node, place, _), _): &(Item, &Text)| {
        icons.iter().any(|((_, icon, at, _), button)| {
            parents.iter_ancestors(cap).take(2).any(|it| it == button.parent())
                && bounds(node, place).intersect(bounds(icon, at)).size().min_element() > SLACK
        })
    };
    caps.iter()
        .filter(covers)
        .map(|(_, key)| format!("the key {:?} lies over an icon", key.0))
        .collect()
}

/// What a battle gives up for want of room. In the window that it is designed for, that is nothing.
fn sacrifices(
    lines: Query<(&Elides, &InheritedVisibility)>,
    cards: Query<(&ComputedNode, &ChildOf, &InheritedVisibility), With<CardContents>>,
    nodes: Query<&ComputedNode>,
) -> Vec<String> {
    let elided = lines.iter().filter(|it| it.1.get()).filter_map(|(line, _)| line.lost());
    let hidden = cards.iter().filter(|it| it.2.get()).filter_map(|(contents, window, _)| {
        let lost = contents.size.y - nodes.get(window.parent()).ok()?.size.y;
        (lost > SLACK).then(|| format!("the card hides its last {lost} pixels"))
    });
    elided.map(|whole| format!("{whole:?} is elided")).chain(hidden).collect()
}

fn report<M>(
    rig: &mut Rig,
    check: impl IntoSystem<(), Vec<String>, M> + 'static,
    what: &str,
    found: &mut Vec<String>,
) {
    let faults = rig.app.world_mut().run_system_cached(check).unwrap();
    found.extend(faults.into_iter().map(|fault| format!("{what}: {fault}")));
}

pub fn inspect(rig: &mut Rig, what: &str, found: &mut Vec<String>) {
    report(rig, faults, what, found);
    report(rig, halved_lines, what, found);
    report(rig, covered_icons, what, found);
}

#[test]
fn each_check_finds_what_is_cut_on_purpose() {
    let mut rig = Rig::playing(level::load("toll-gate").unwrap(), [None, None], 1);
    rig.go(Go::Over(Overlay::None));
    let words = || (Text::new("Cut short on purpose"), TextLayout::no_wrap());
    let frame = |width, height| Node {
        position_type: PositionType::Absolute,
        align_items: AlignItems::Start,
        width: px(width),
        height: px(height),
        overflow: Overflow::clip(),
        ..default()
    };
    let unshrunk = Node { flex_shrink: 0.0, ..default() };
    let world = rig.app.world_mut();
    world.spawn((frame(400, 12), children![(words(), unshrunk.clone())]));
    world.spawn((frame(150, 40), children![(words(), unshrunk, Elides::default())]));
    let key = (KeyCap(crate::ui::input::Control::Undo), Text::default());
    world.spawn((frame(40, 40), children![key, (ImageNode::default(), frame(40, 40))]));
    let card = world.query_filtered::<Entity, With<CardContents>>().single(world).unwrap();
    world.entity_mut(card).with_child(Node { height: px(2000), flex_shrink: 0.0, ..default() });
    show_on(&mut rig, SCREENS[2]);

    let mut found = Vec::new();
    inspect(&mut rig, "", &mut found);
    report(&mut rig, sacrifices, "", &mut found);
    for fault in ["is cut off", "cut in half", "is elided", "over an icon", "the card hides"] {
        assert!(found.iter().any(|it| it.contains(fault)), "no {fault:?} in {found:#?}");
    }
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
    let mut bot = Bot::new(Grade::Recruit, 1);
    for device in [Device::Gamepad, Device::Keyboard].into_iter().cycle().take(decisions) {
        rig.app.insert_resource(device);
        let battle = rig.battle();
        let Some(order) = bot.decide(&battle).filter(|_| rig.is_prompting()) else { break };
        if let Some(draft) = Draft::of(&rig.get::<Prompt>().battle, &order) {
            rig.app.insert_resource(draft);
        }
        rig.wake();
        inspect(rig, name, found);
        if rig.window().1.width() / rig.get::<UiScale>().0 >= 1600.0 {
            report(rig, sacrifices, name, found);
        }
        rig.script(&crate::notation::write_order(battle.level(), &order));
    }
    if rig.battle().check(&Order::Concede).is_ok() {
        rig.script("concede");
    }
    inspect(rig, &format!("{name}, the result"), found);
    found.sort();
    found.dedup();
}

fn every_level_fits(size: (u32, u32, u8)) {
    let mut found = Vec::new();
    for (name, level) in level::every_built_in().unwrap() {
        let mut rig = Rig::playing(level, [None, None], 1);
        show_on(&mut rig, size);
        inspect_a_battle(&mut rig, name, 10, &mut found);
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn every_level_fits_the_smallest_window() {
    every_level_fits(SCREENS[0]);
}

#[test]
fn every_level_fits_the_smallest_window_at_the_largest_scale() {
    every_level_fits(SCREENS[1]);
}

#[test]
fn every_level_fits_the_usual_window() {
    every_level_fits(SCREENS[2]);
}

#[test]
fn the_longest_cards_fit_the_usual_window() {
    let mut found = Vec::new();
    for (name, module) in [("taproom", Module::Strain), ("yardarm", Module::Momentum)] {
        let modules = Modules::of([module, Module::Options]).unwrap();
        let mut rig =
            Rig::playing(level::load(name).unwrap().with_modules(modules), [None, None], 1);
        inspect_a_battle(&mut rig, name, 120, &mut found);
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
    // No bar has room for these names.
    found.retain(|fault| !fault.ends_with("is elided"));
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

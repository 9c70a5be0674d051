//! Choosing a level, who plays each side, the modules and the seed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Commission, Go, Screen, back_button, centring_screen,
    level_list::level_list,
    skirmish::{self, Skirmish},
    thumbnail::Thumbnail,
};
use crate::{
    ai::Grade,
    art::{Piece, likeness::pip},
    game::{
        Fixture, Home, Stage, Start,
        gallery::picture,
        input::{Control, TextField, Typed},
        library::Library,
        theme::*,
    },
    rules::{Level, Module, Modules, Side},
    text::{Named, say},
};

/// The room for a level's picture.
const THUMBNAIL: Vec2 = Vec2::new(570.0, 400.0);

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<Fixture>.or_eager(resource_changed::<Library>);
    app.add_buttons::<Pick>().add_systems(OnEnter(Screen::Choice), spawn).add_systems(
        Update,
        ((type_seed, apply_picks).in_set(Stage::Order), draw.run_if(is_stale).in_set(Stage::Draw))
            .run_if(in_state(Screen::Choice)),
    );
}

#[derive(Message, Clone)]
pub(super) enum Pick {
    Level(Arc<Level>),
    Player(Side, Option<Grade>),
    Modules(Modules),
    Seed(u64),
    FreshSeed,
}

#[derive(Component, Clone, Copy)]
enum Part {
    Levels,
    Map,
    Description,
    Seats,
}

fn spawn(
    mut fixture: ResMut<Fixture>,
    library: Res<Library>,
    skirmish: Option<ResMut<Skirmish>>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut commands: Commands,
) {
    if transitions.read().last().is_none_or(|last| last.exited != Some(Screen::Muster)) {
        fixture.seed = crate::seed::fresh();
    }
    // A battle that was loaded has its own copy of its level.
    let (level, mut all) = (&fixture.level, library.levels());
    let same = all.clone().find(|other| Arc::ptr_eq(other, level));
    let listed = same.or(all.clone().find(|other| other.name == level.name)).or(all.next());
    match skirmish {
        Some(mut skirmish) => skirmish.set_changed(),
        None => fixture.level = Arc::clone(listed.unwrap_or(level)),
    }
    let padded = |width| Node { width: px(width), padding: UiRect::all(px(16)), ..column(10) };
    let columns = (
        Node {
            align_items: AlignItems::Stretch,
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(0),
            ..row(14)
        },
        children![
            (Part::Levels, Node { width: px(270), ..scrolling(6) }, Scrolls),
            (
                panel(padded(0)),
                Adapts(|node, room| node.width =
                    px(if room == Room::Cramped { 290.0 } else { THUMBNAIL.x + 34.0 })),
                children![
                    (Part::Map, column(0), IF_WIDE),
                    (Part::Description, scrolling(6), Scrolls)
                ]
            ),
            (
                Part::Seats,
                TextField,
                Scrolls,
                panel(Node { overflow: Overflow::scroll_y(), ..padded(336) })
            ),
        ],
    );
    let heading = line(say!("choice-heading"), Face::Serif, 40.0, palette::PAPER);
    commands.spawn((
        centring_screen(),
        DespawnOnExit(Screen::Choice),
        children![(
            Node { height: vh(94), max_height: px(670), ..column(14) },
            children![heading, columns]
        )],
    ));
}

fn type_seed(mut typed: MessageReader<Typed>, mut fixture: ResMut<Fixture>) {
    for key in typed.read() {
        let longer = |digit: u32| fixture.seed.checked_mul(10)?.checked_add(digit.into());
        fixture.seed = match key {
            Typed::Letter(letter) => letter.to_digit(10).and_then(longer).unwrap_or(fixture.seed),
            Typed::Erase => fixture.seed / 10,
        };
    }
}

fn apply_picks(
    mut picks: MessageReader<Pick>,
    mut fixture: ResMut<Fixture>,
    mut commands: Commands,
) {
    for pick in picks.read() {
        match *pick {
            Pick::Level(ref level) => {
                (fixture.level, fixture.modules) = (Arc::clone(level), None);
                commands.remove_resource::<Skirmish>();
            }
            Pick::Player(side, grade) => fixture.bots[side.index()] = grade,
            Pick::Modules(modules) => fixture.modules = Some(modules),
            Pick::Seed(seed) => fixture.seed = seed,
            Pick::FreshSeed => fixture.seed = crate::seed::fresh(),
        }
    }
}

fn draw(
    parts: Query<(Entity, &Part)>,
    (library, home): (Res<Library>, Res<Home>),
    fixture: Res<Fixture>,
    skirmish: Option<Res<Skirmish>>,
    mut commands: Commands,
) {
    let level = &fixture.level;
    let skirmish = skirmish.as_deref();
    for (entity, part) in &parts {
        commands.entity(entity).despawn_children().with_children(|parent| match (part, skirmish) {
            (Part::Levels, _) => {
                level_list(parent, &library, &home, skirmish.is_none().then_some(level))
            }
            (Part::Map, _) => _ = parent.spawn(Thumbnail::fitting(level, THUMBNAIL)),
            (Part::Description, Some(skirmish)) => skirmish::options(parent, skirmish),
            (Part::Description, None) => {
                if let Some(fault) = library.file_of(level).and_then(|file| file.fault.as_ref()) {
                    let words = say!("reload-refused", fault = fault);
                    parent.spawn(text(words, Face::Plain, 13.0, palette::WARNING));
                }
                parent.spawn(text(&level.description, Face::Plain, 15.0, palette::MUTED));
            }
            (Part::Seats, _) => {
                seats(parent, &fixture);
                let edit = skirmish
                    .map_or_else(|| library.commission(level), |it| Commission::Text(it.text()));
                ways_on(parent, &fixture, edit, skirmish.is_some());
            }
        });
    }
}

pub(super) fn player_name(grade: Option<Grade>) -> String {
    grade.map_or_else(|| say!("choice-human"), |grade| say!("choice-grade", grade = grade.name()))
}

fn seats(card: &mut ChildSpawnerCommands, fixture: &Fixture) {
    for side in Side::BOTH {
        let name = side.name_in(&fixture.level);
        card.spawn((
            row(8),
            children![
                picture(Piece::Icon(pip(Some(side), true)), 18, Color::WHITE),
                clipped(line(name, Face::Serif, 22.0, palette::side_light(side)))
            ],
        ));
        card.spawn(wrapping_row(6)).with_children(|players| {
            for grade in [None].into_iter().chain(Grade::ALL.iter().copied().map(Some)) {
                let label = player_name(grade);
                let name = Name::new(format!("{}/{label}", fixture.level.side_id(side)));
                let look = Look::chosen_if(fixture.bots[side.index()] == grade);
                labelled_button(players, label, 14.0, look, Pick::Player(side, grade), None)
                    .insert(name);
            }
        });
    }
    modules(card, fixture);
    card.spawn(caption(&say!("choice-seed"), palette::BRASS));
    let field = Node {
        padding: UiRect::axes(px(12), px(8)),
        border_radius: BorderRadius::all(px(6)),
        ..row(0)
    };
    card.spawn((
        field,
        BackgroundColor(palette::INK),
        children![line(fixture.seed.to_string(), Face::Strong, 16.0, palette::PAPER)],
    ));
    card.spawn(row(2)).with_children(|digits| keypad(digits, "1234567890"));
    card.spawn(row(6)).with_children(|buttons| {
        labelled_button(
            buttons,
            say!("choice-fresh-seed"),
            13.0,
            Look::Plain,
            Pick::FreshSeed,
            None,
        );
        labelled_button(buttons, say!("choice-clear-seed"), 13.0, Look::Plain, Pick::Seed(0), None);
    });
    card.spawn(text(say!("choice-seed-hint"), Face::Plain, 13.0, palette::MUTED));
}

/// Each switches over, and puts off one that it cannot go with.
fn modules(card: &mut ChildSpawnerCommands, fixture: &Fixture) {
    card.spawn(caption(&say!("module-heading"), palette::BRASS));
    card.spawn(wrapping_row(6)).with_children(|choices| {
        for module in Module::ALL {
            let (name, now) = (module.name(), fixture.modules_in_play());
            let (look, pick) =
                (Look::chosen_if(now.has(module)), Pick::Modules(now.toggling(module)));
            labelled_button(choices, name.to_owned(), 14.0, look, pick, None)
                .insert(Name::new(format!("module/{name}")));
        }
    });
}

fn ways_on(
    card: &mut ChildSpawnerCommands,
    fixture: &Fixture,
    edit: Commission,
    is_a_skirmish: bool,
) {
    card.spawn(spacer());
    let (label, go) = match is_a_skirmish && fixture.bots.contains(&None) {
        true => (say!("skirmish-muster"), Go::To(Screen::Muster)),
        false => (say!("choice-begin"), Go::Begin(Start::Fresh(fixture.clone()))),
    };
    labelled_button(card, label, 20.0, Look::Chosen, go, Some(Control::Confirm));
    card.spawn(row(6)).with_children(|row| {
        back_button(row, Screen::Title);
        row.spawn(spacer());
        labelled_button(row, say!("choice-edit"), 15.0, Look::Plain, Go::Edit(edit), None);
    });
}

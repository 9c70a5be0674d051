//! Choosing a level, who plays each side, the modules and the seed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    EditorRequest, Go, Screen, back_button, centring_screen,
    level_list::level_list,
    skirmish::{self, Skirmish},
    thumbnail::Thumbnail,
};
use crate::{
    ai::Grade,
    art::{Piece, likeness::pip},
    game::{BattleSetup, Start, UserFolders, library::Library, texture_cache::picture},
    rules::{Level, Module, Modules, Side},
    text::{Named, say},
    ui::{
        input::{Control, TextField, Typed},
        *,
    },
};

/// The room for a level's picture.
const THUMBNAIL: Vec2 = Vec2::new(570.0, 400.0);

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<BattleSetup>.or_eager(resource_changed::<Library>);
    app.add_buttons::<Pick>().add_systems(OnEnter(Screen::Choice), spawn).add_systems(
        Update,
        (
            (type_seed, apply_picks).in_set(FrameSystems::Order),
            draw.run_if(is_stale).in_set(FrameSystems::Draw),
        )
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
enum ChoicePart {
    Levels,
    Map,
    Description,
    Seats,
}

fn spawn(
    mut setup: ResMut<BattleSetup>,
    library: Res<Library>,
    skirmish: Option<ResMut<Skirmish>>,
    mut transitions: MessageReader<StateTransitionEvent<Screen>>,
    mut commands: Commands,
) {
    if transitions.read().last().is_none_or(|last| last.exited != Some(Screen::ForceChoice)) {
        setup.seed = crate::random::fresh_seed();
    }
    // A battle that was loaded has its own copy of its level.
    let (level, mut all) = (&setup.level, library.levels());
    let same = all.clone().find(|other| Arc::ptr_eq(other, level));
    let listed = same.or(all.clone().find(|other| other.name == level.name)).or(all.next());
    match skirmish {
        Some(mut skirmish) => skirmish.set_changed(),
        None => setup.level = Arc::clone(listed.unwrap_or(level)),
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
            (ChoicePart::Levels, Node { width: px(270), ..scrolling(6) }, ScrollArea),
            (
                panel(padded(0)),
                Adapts(|node, room| node.width =
                    px(if room == Room::Cramped { 290.0 } else { THUMBNAIL.x + 34.0 })),
                children![
                    (ChoicePart::Map, column(0), IF_WIDE),
                    (ChoicePart::Description, scrolling(6), ScrollArea)
                ]
            ),
            (
                ChoicePart::Seats,
                TextField,
                ScrollArea,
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

fn type_seed(mut typed: MessageReader<Typed>, mut setup: ResMut<BattleSetup>) {
    for key in typed.read() {
        let longer = |digit: u32| setup.seed.checked_mul(10)?.checked_add(digit.into());
        setup.seed = match key {
            Typed::Letter(letter) => letter.to_digit(10).and_then(longer).unwrap_or(setup.seed),
            Typed::Erase => setup.seed / 10,
        };
    }
}

fn apply_picks(
    mut picks: MessageReader<Pick>,
    mut setup: ResMut<BattleSetup>,
    mut commands: Commands,
) {
    for pick in picks.read() {
        match *pick {
            Pick::Level(ref level) => {
                (setup.level, setup.modules) = (Arc::clone(level), None);
                commands.remove_resource::<Skirmish>();
            }
            Pick::Player(side, grade) => setup.bots[side.index()] = grade,
            Pick::Modules(modules) => setup.modules = Some(modules),
            Pick::Seed(seed) => setup.seed = seed,
            Pick::FreshSeed => setup.seed = crate::random::fresh_seed(),
        }
    }
}

fn draw(
    parts: Query<(Entity, &ChoicePart)>,
    (library, home): (Res<Library>, Res<UserFolders>),
    setup: Res<BattleSetup>,
    skirmish: Option<Res<Skirmish>>,
    mut commands: Commands,
) {
    let level = &setup.level;
    let skirmish = skirmish.as_deref();
    for (entity, part) in &parts {
        commands.entity(entity).update_children(|parent| match (part, skirmish) {
            (ChoicePart::Levels, _) => {
                level_list(parent, &library, &home, skirmish.is_none().then_some(level))
            }
            (ChoicePart::Map, _) => _ = parent.spawn(Thumbnail::fitting(level, THUMBNAIL)),
            (ChoicePart::Description, Some(skirmish)) => skirmish::options(parent, skirmish),
            (ChoicePart::Description, None) => {
                if let Some(fault) = library.file_of(level).and_then(|file| file.fault.as_ref()) {
                    let words = say!("reload-refused", fault = fault);
                    parent.spawn(text(words, Face::Plain, 13.0, palette::WARNING));
                }
                parent.spawn(text(&level.description, Face::Plain, 15.0, palette::MUTED));
            }
            (ChoicePart::Seats, _) => {
                seats(parent, &setup);
                let edit = skirmish.map_or_else(
                    || library.request(level),
                    |it| EditorRequest::Copy(crate::level::Source::of_text("level", it.text())),
                );
                ways_on(parent, &setup, edit, skirmish.is_some());
            }
        });
    }
}

pub(super) fn player_name(grade: Option<Grade>) -> String {
    grade.map_or_else(|| say!("choice-human"), |grade| say!("choice-grade", grade = grade.name()))
}

fn seats(card: &mut ChildSpawnerCommands, setup: &BattleSetup) {
    for side in Side::BOTH {
        let name = side.name_in(&setup.level);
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
                let name = Name::new(format!("{}/{label}", setup.level.side_id(side)));
                let look = Look::chosen_if(setup.bots[side.index()] == grade);
                labelled_button(players, label, 14.0, look, Pick::Player(side, grade), None)
                    .insert(name);
            }
        });
    }
    modules(card, setup);
    card.spawn(caption(&say!("choice-seed"), palette::BRASS));
    let field = Node {
        padding: UiRect::axes(px(12), px(8)),
        border_radius: BorderRadius::all(px(6)),
        ..row(0)
    };
    card.spawn((
        field,
        BackgroundColor(palette::INK),
        children![line(setup.seed.to_string(), Face::Strong, 16.0, palette::PAPER)],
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
fn modules(card: &mut ChildSpawnerCommands, setup: &BattleSetup) {
    card.spawn(caption(&say!("module-heading"), palette::BRASS));
    card.spawn(wrapping_row(6)).with_children(|choices| {
        for module in Module::ALL {
            let (name, now) = (module.name(), setup.modules_in_play());
            let (look, pick) =
                (Look::chosen_if(now.has(module)), Pick::Modules(now.toggling(module)));
            labelled_button(choices, name.to_owned(), 14.0, look, pick, None)
                .insert(Name::new(format!("module/{name}")));
        }
    });
}

fn ways_on(
    card: &mut ChildSpawnerCommands,
    setup: &BattleSetup,
    edit: EditorRequest,
    is_a_skirmish: bool,
) {
    card.spawn(spacer());
    let (label, go) = match is_a_skirmish && setup.bots.contains(&None) {
        true => (say!("skirmish-muster"), Go::To(Screen::ForceChoice)),
        false => (say!("choice-begin"), Go::Begin(Start::Fresh(setup.clone()))),
    };
    labelled_button(card, label, 20.0, Look::Chosen, go, Some(Control::Confirm));
    card.spawn(row(6)).with_children(|row| {
        back_button(row, Screen::Title);
        row.spawn(spacer());
        labelled_button(row, say!("choice-edit"), 15.0, Look::Plain, Go::Edit(edit), None);
    });
}

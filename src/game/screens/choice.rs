//! Choosing a level, who plays each side, and the seed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Go, Screen, centring_screen, thumbnail::Thumbnail};
use crate::{
    ai::Grade,
    art::Piece,
    game::{
        Fixture, Levels, Stage, Start,
        board::pip,
        gallery::picture,
        input::{Control, TextField, Typed},
        theme::*,
    },
    rules::{Level, Side},
    text::{Named, say},
};

/// The room for a level's picture.
const THUMBNAIL: Vec2 = Vec2::new(570.0, 400.0);

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Pick>().add_systems(OnEnter(Screen::Choice), spawn).add_systems(
        Update,
        (
            (type_seed, apply_picks).in_set(Stage::Order),
            draw.run_if(resource_changed::<Fixture>).in_set(Stage::Draw),
        )
            .run_if(in_state(Screen::Choice)),
    );
}

#[derive(Message, Clone, Copy)]
enum Pick {
    Level(usize),
    Player(Side, Option<Grade>),
    Seed(u64),
    FreshSeed,
}

#[derive(Component, Clone, Copy)]
enum Part {
    Levels,
    /// Painted again only when the level changes.
    Map,
    Description,
    Seats,
}

fn spawn(mut fixture: ResMut<Fixture>, levels: Res<Levels>, mut commands: Commands) {
    fixture.seed = crate::seed::fresh();
    // A battle that was loaded has its own copy of its level.
    let listed =
        levels.0.iter().find(|level| level.name == fixture.level.name).or(levels.0.first());
    fixture.level = Arc::clone(listed.unwrap_or(&fixture.level));
    let padded = |width| Node { width: px(width), padding: UiRect::all(px(16)), ..column(10) };
    let columns = (
        Node { align_items: AlignItems::Stretch, height: vh(82), max_height: px(600), ..row(14) },
        children![
            (Part::Levels, Node { width: px(270), ..scrolling(6) }, Scrolls),
            (
                panel(padded(0)),
                Adapts(|node, room| node.width =
                    px(if room == Room::Cramped { 290.0 } else { THUMBNAIL.x + 34.0 })),
                children![
                    (Part::Map, column(0), IF_WIDE),
                    (Part::Description, scrolling(0), Scrolls)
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
        children![(column(14), children![heading, columns])],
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

fn apply_picks(mut picks: MessageReader<Pick>, levels: Res<Levels>, mut fixture: ResMut<Fixture>) {
    for pick in picks.read() {
        match *pick {
            Pick::Level(index) => fixture.level = Arc::clone(&levels.0[index]),
            Pick::Player(side, grade) => fixture.bots[side.index()] = grade,
            Pick::Seed(seed) => fixture.seed = seed,
            Pick::FreshSeed => fixture.seed = crate::seed::fresh(),
        }
    }
}

fn draw(
    parts: Query<(Entity, &Part)>,
    painted: Query<&Thumbnail>,
    levels: Res<Levels>,
    fixture: Res<Fixture>,
    mut commands: Commands,
) {
    let level = &fixture.level;
    let is_painted = painted.iter().any(|thumbnail| Arc::ptr_eq(&thumbnail.level, level));
    for (entity, part) in
        parts.iter().filter(|(_, part)| !(is_painted && matches!(part, Part::Map)))
    {
        commands.entity(entity).despawn_children().with_children(|parent| match part {
            Part::Levels => level_list(parent, &levels, level),
            Part::Map => _ = parent.spawn(Thumbnail::fitting(level, THUMBNAIL)),
            Part::Description => {
                _ = parent.spawn(text(&level.description, Face::Plain, 15.0, palette::MUTED))
            }
            Part::Seats => seats(parent, &fixture),
        });
    }
}

fn level_list(list: &mut ChildSpawnerCommands, levels: &Levels, chosen: &Arc<Level>) {
    for (index, level) in levels.0.iter().enumerate() {
        let look = Look::chosen_if(Arc::ptr_eq(level, chosen));
        let [first, second] = Side::BOTH.map(|side| level.units_of(side).count());
        let facts = say!(
            "choice-facts",
            first = first,
            second = second,
            columns = level.board().columns(),
            rows = level.board().rows()
        );
        list.spawn((
            button(
                level.name.clone(),
                Pick::Level(index),
                look,
                Node { padding: UiRect::axes(px(16), px(6)), ..column(0) },
            ),
            children![
                text(level.name.clone(), Face::Serif, 22.0, look.lettering()),
                line(facts, Face::Plain, 13.0, look.lettering())
            ],
        ));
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
    card.spawn(spacer());
    labelled_button(
        card,
        say!("choice-begin"),
        20.0,
        Look::Chosen,
        Go::Begin(Start::Fresh(fixture.clone())),
        Some(Control::Confirm),
    );
    labelled_button(
        card,
        say!("choice-back"),
        15.0,
        Look::Plain,
        Go::To(Screen::Title),
        Some(Control::Back),
    );
}

//! Choosing a level, who plays each side, and the seed.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Go, Screen, centring_screen};
use crate::{
    ai::Grade,
    art::{Area, Landscape, Piece},
    game::{
        Fixture, Levels, Stage, Start,
        board::pip,
        gallery::{picture, texture},
        input::{Control, Controls},
        theme::*,
    },
    rules::{Level, Side},
    text::{Named, capitalised, say},
};

/// The room for a level's picture.
const THUMBNAIL: Vec2 = Vec2::new(672.0, 448.0);

pub(super) fn plugin(app: &mut App) {
    app.add_buttons::<Pick>().add_systems(OnEnter(Screen::Choice), spawn).add_systems(
        Update,
        (
            type_seed.in_set(Stage::Listen),
            apply_picks.in_set(Stage::Order),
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

/// The screen's root, which keeps the picture of the level that it last showed.
#[derive(Component, Default)]
struct Sheet(Option<(Arc<Level>, Handle<Image>)>);

fn spawn(mut fixture: ResMut<Fixture>, levels: Res<Levels>, mut commands: Commands) {
    fixture.seed = crate::seed::fresh();
    // A battle that was loaded has its own copy of its level.
    let listed =
        levels.0.iter().find(|level| level.name == fixture.level.name).or(levels.0.first());
    fixture.level = Arc::clone(listed.unwrap_or(&fixture.level));
    commands.spawn((Sheet::default(), centring_screen(), DespawnOnExit(Screen::Choice)));
}

fn type_seed(controls: Controls, fixture: Res<Fixture>, mut picks: MessageWriter<Pick>) {
    let mut seed = fixture.seed;
    for control in controls.get_just_pressed() {
        seed = match control {
            Control::Digit(digit) => {
                seed.checked_mul(10).and_then(|tens| tens.checked_add(digit.into())).unwrap_or(seed)
            }
            Control::Erase => seed / 10,
            _ => continue,
        };
        picks.write(Pick::Seed(seed));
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
    sheet: Single<(Entity, &mut Sheet)>,
    levels: Res<Levels>,
    fixture: Res<Fixture>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (root, mut sheet) = sheet.into_inner();
    let level = &fixture.level;
    let kept = sheet.0.take().filter(|(shown, _)| Arc::ptr_eq(shown, level));
    let image = kept.map_or_else(|| images.add(thumbnail(level)), |(_, image)| image);
    sheet.0 = Some((Arc::clone(level), image.clone()));

    commands.entity(root).despawn_children().with_children(|root| {
        root.spawn(column(20)).with_children(|page| {
            page.spawn(line(say!("choice-heading"), Face::Serif, 40.0, palette::PAPER));
            page.spawn(Node { align_items: AlignItems::Stretch, ..row(20) }).with_children(
                |columns| {
                    columns
                        .spawn((
                            Node {
                                width: px(300),
                                max_height: px(620),
                                overflow: Overflow::scroll_y(),
                                ..column(6)
                            },
                            Scrolls,
                        ))
                        .with_children(|list| level_list(list, &levels, level));
                    columns
                        .spawn(panel(Node { padding: UiRect::all(px(20)), ..column(12) }))
                        .with_children(|card| portrait(card, level, image));
                    columns
                        .spawn(panel(Node {
                            width: px(340),
                            padding: UiRect::all(px(20)),
                            ..column(12)
                        }))
                        .with_children(|card| seats(card, &fixture));
                },
            );
        });
    });
}

/// The columns and rows that a level's picture shows, and the pixels to a space.
fn framing(level: &Level) -> (Vec2, f32) {
    let whole = Vec2::new(level.board().columns() as f32, level.board().rows() as f32);
    // A large map is shown by its corner, since the whole would take seconds to paint.
    let spaces = whole.min(Vec2::new(48.0, 32.0));
    (spaces, (THUMBNAIL / spaces).min_element().min(96.0))
}

fn thumbnail(level: &Level) -> Image {
    let (spaces, space) = framing(level);
    let area = Area { left: 0, top: 0, columns: spaces.x as u32, rows: spaces.y as u32 };
    texture(Landscape::of(level).paint(area, (space * 1.5) as u32))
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
                Node { padding: UiRect::axes(px(16), px(7)), ..column(0) },
            ),
            children![
                text(level.name.clone(), Face::Serif, 22.0, look.lettering()),
                line(facts, Face::Plain, 13.0, look.lettering())
            ],
        ));
    }
}

/// The level's map with its units on it, and its description.
fn portrait(card: &mut ChildSpawnerCommands, level: &Level, image: Handle<Image>) {
    let (spaces, space) = framing(level);
    let frame = Node {
        width: px(THUMBNAIL.x),
        height: px(THUMBNAIL.y),
        justify_content: JustifyContent::Center,
        ..row(0)
    };
    card.spawn(frame).with_children(|frame| {
        let map = Node {
            width: px(spaces.x * space),
            height: px(spaces.y * space),
            overflow: Overflow::clip(),
            ..default()
        };
        frame.spawn((map, ImageNode::new(image))).with_children(|map| {
            for unit in level.units().filter(|&unit| level.sheet(unit).start.is_able()) {
                let at = level.sheet(unit).start.space;
                let [left, top] =
                    [at.column, at.row].map(|index| px((f32::from(index) + 0.15) * space));
                let icon = picture(
                    Piece::Icon(pip(level.side_of(unit), true)),
                    (0.7 * space) as u16,
                    Color::WHITE,
                );
                map.spawn((
                    Node { position_type: PositionType::Absolute, left, top, ..default() },
                    children![icon],
                ));
            }
        });
    });
    card.spawn((
        Node { width: px(THUMBNAIL.x), min_height: px(64), ..default() },
        children![text(level.description.clone(), Face::Plain, 15.0, palette::MUTED)],
    ));
}

pub(super) fn player_name(grade: Option<Grade>) -> String {
    grade.map_or_else(|| say!("choice-human"), |grade| capitalised(grade.name()))
}

fn seats(card: &mut ChildSpawnerCommands, fixture: &Fixture) {
    for side in Side::BOTH {
        let name = side.name_in(&fixture.level);
        card.spawn((
            row(8),
            children![
                picture(Piece::Icon(pip(Some(side), true)), 18, Color::WHITE),
                line(name, Face::Serif, 22.0, palette::side_light(side))
            ],
        ));
        card.spawn(Node { margin: UiRect::bottom(px(12)), ..wrapping_row(6) }).with_children(
            |players| {
                for grade in [None].into_iter().chain(Grade::ALL.iter().copied().map(Some)) {
                    let label = player_name(grade);
                    let name = Name::new(format!("{}/{label}", fixture.level.side_id(side)));
                    let look = Look::chosen_if(fixture.bots[side.index()] == grade);
                    labelled_button(players, label, 15.0, look, Pick::Player(side, grade), None)
                        .insert(name);
                }
            },
        );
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
        children![line(fixture.seed.to_string(), Face::Strong, 18.0, palette::PAPER)],
    ));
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

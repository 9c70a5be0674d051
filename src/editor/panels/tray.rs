//! The left-hand panel: the trays of tools, what is in the open one, and the lenses.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Panel, resizing,
    widgets::{chip, command, group, look_if, parties},
};
use crate::{
    art::likeness::{likeness_of, team},
    editor::{
        Bench,
        commands::Command,
        hand::{Hand, Take, Tool, Tray},
        lenses::Lenses,
        shapes::Shape,
        work::{Work, is_revised},
    },
    game::{gallery::picture, screens::Thumbnail, theme::*},
    level::{LOOT_LOOKS, PROPS, SURFACES},
    manuscript::{Ink, Stamp, Trail},
    rules::{Board, Height, Level, Side, Weather},
    text::{Named, capitalised, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swatches>().add_systems(
        Update,
        (
            cut_swatches.run_if(is_revised).in_set(Bench::Reckon),
            (draw_tray, draw_lenses).in_set(Bench::Draw),
        ),
    );
}

#[derive(Component)]
struct Trays;

#[derive(Component)]
struct Tools;

#[derive(Component)]
struct LensRow;

/// For each terrain, a level of one space to paint. `key` is all that the trays show of the work.
#[derive(Resource, Default)]
struct Swatches {
    key: String,
    levels: Vec<Arc<Level>>,
}

pub(super) fn contents() -> impl Bundle {
    children![
        (Trays, wrapping_row(4)),
        rule(palette::EDGE),
        (Tools, Node { flex_grow: 1.0, flex_basis: px(0), ..scrolling(4) }, Scrolls),
        rule(palette::EDGE),
        (LensRow, wrapping_row(4))
    ]
}

fn cut_swatches(work: Res<Work>, mut swatches: ResMut<Swatches>) {
    let level = work.level();
    let [legend, rules] = ["legend", "rules"].map(|field| work.typed(&Trail::to(field)));
    let [first, second] = Side::BOTH.map(|side| side.name_in(level));
    let key = [&level.setting, &legend, &rules, &first, &second].map(String::as_str).join("\n");
    if swatches.key == key {
        return;
    }
    let swatch = |tile| {
        let mut swatch = Level::clone(level);
        swatch.ground.board = Arc::new(Board::new(1, vec![tile]));
        (swatch.props, swatch.surfaces, swatch.sheets) = default();
        Arc::new(Level { weather: Weather::Clear, ..swatch })
    };
    *swatches = Swatches { key, levels: level.data.tiles().map(swatch).collect() };
}

fn draw_tray(
    (trays, tools): (Panel<Trays>, Panel<Tools>),
    (work, hand, swatches): (Res<Work>, Res<Hand>, Res<Swatches>),
    mut last: Local<Option<Tray>>,
    mut commands: Commands,
) {
    if !(hand.is_changed() || swatches.is_changed() || trays.1.is_added()) {
        return;
    }
    let names = [
        say!("tray-select"),
        say!("tray-terrain"),
        say!("tray-heights"),
        say!("tray-units"),
        say!("tray-things"),
    ];
    commands.entity(trays.0).despawn_children().with_children(|trays| {
        for ((name, tray), index) in names.into_iter().zip(Tray::ALL).zip(0..) {
            command(trays, name, Look::chosen_if(hand.tray == tray), Command::Tray(index));
        }
    });
    let has_turned = last.replace(hand.tray) != Some(hand.tray);
    commands.entity(tools.0).insert_if(ScrollPosition::default(), || has_turned);
    commands.entity(tools.0).despawn_children().with_children(|list| {
        if let Tool::Paint(_) = hand.tool() {
            shapes(list, &hand);
        }
        match hand.tray {
            Tray::Select => selecting(list, &hand),
            Tray::Terrain => terrain(list, &hand, &swatches, &work),
            Tray::Heights => group(list, &say!("tray-heights"), |row| {
                (0..=9).for_each(|it| {
                    tool(row, &hand, it.to_string(), Tool::Paint(Ink::Height(Height(it))))
                });
            }),
            Tray::Units => units(list, &hand, work.level()),
            Tray::Things => things(list, &hand, work.level()),
        }
    });
}

fn tool(row: &mut ChildSpawnerCommands, hand: &Hand, label: String, tool: Tool) {
    let label = capitalised(&label.replace('_', " "));
    chip(row, format!("tool/{label}"), label, Look::chosen_if(*hand.tool() == tool), Take(tool));
}

fn shapes(list: &mut ChildSpawnerCommands, hand: &Hand) {
    let names =
        [say!("shape-brush"), say!("shape-line"), say!("shape-rectangle"), say!("shape-fill")];
    list.spawn(wrapping_row(4)).with_children(|row| {
        for ((name, shape), index) in names.into_iter().zip(Shape::ALL).zip(0..) {
            command(row, name, Look::chosen_if(hand.shape == shape), Command::Shape(index));
        }
    });
}

fn selecting(list: &mut ChildSpawnerCommands, hand: &Hand) {
    group(list, &say!("select-heading"), |row| {
        command(row, say!("select-all"), Look::Plain, Command::SelectAll);
        command(row, say!("select-copy"), Look::Plain, Command::Copy);
        command(row, say!("select-cut"), Look::Plain, Command::Cut);
        let is_pasting = *hand.tool() == Tool::Paste;
        let paste = if is_pasting { Look::Chosen } else { look_if(hand.clip.is_some()) };
        command(row, say!("select-paste"), paste, Command::Paste);
        command(row, say!("select-delete"), Look::Plain, Command::Delete);
    });
    let ways = || [say!("flip-east-west"), say!("flip-north-south"), say!("flip-both")];
    let mut offer = |name: &str, heading: String, does: fn(u8) -> Command| {
        group(list, &heading, |row| {
            for (way, index) in ways().into_iter().zip(0..) {
                command(row, way, Look::Plain, does(index))
                    .insert(Name::new(format!("{name}/{index}")));
            }
        });
    };
    offer("flip", say!("select-flip"), Command::Flip);
    offer("mirror", say!("select-mirror"), Command::Mirror);
    resizing::controls(list);
}

fn terrain(list: &mut ChildSpawnerCommands, hand: &Hand, swatches: &Swatches, work: &Work) {
    group(list, &say!("tray-terrain"), |swatch_row| {
        for level in &swatches.levels {
            let terrain = level.data.terrain(level.board().tile(default()));
            let ink = Tool::Paint(Ink::Terrain(terrain.symbol));
            let (look, node) = (
                Look::chosen_if(*hand.tool() == ink),
                Node { padding: UiRect::all(px(3)), ..row(0) },
            );
            swatch_row.spawn((
                button(format!("terrain/{}", terrain.symbol), Take(ink), look, node),
                Tip(format!("{}   {}", capitalised(&terrain.name), terrain.symbol), None),
                children![Thumbnail::filling(level, Vec2::splat(34.0))],
            ));
        }
    });
    if work.marker_symbols().next().is_some() {
        group(list, &say!("tray-markers"), |row| {
            for symbol in work.marker_symbols() {
                tool(row, hand, symbol.to_string(), Tool::Paint(Ink::Terrain(symbol)));
            }
        });
    }
    group(list, &say!("tray-surfaces"), |row| {
        for (kind, _) in SURFACES {
            tool(row, hand, kind.to_owned(), Tool::Paint(Ink::Surface(Some(kind.to_owned()))));
        }
        tool(row, hand, say!("tray-no-surface"), Tool::Paint(Ink::Surface(None)));
    });
    group(list, &say!("tray-air"), |row| {
        tool(row, hand, say!("tray-smoke"), Tool::Paint(Ink::smoke(true)));
    });
}

fn turning(list: &mut ChildSpawnerCommands, hand: &Hand) {
    group(list, &say!("tray-facing", facing = hand.facing), |row| {
        command(row, say!("tray-turn-left"), Look::Plain, Command::Turn(-1));
        command(row, say!("tray-turn-right"), Look::Plain, Command::Turn(1));
    });
}

fn units(list: &mut ChildSpawnerCommands, hand: &Hand, level: &Level) {
    let Tool::Place(Stamp::Unit(side, chosen)) = hand.tool_of(Tray::Units) else { return };
    let stamp = |side, profile: &String| Tool::Place(Stamp::Unit(side, profile.clone()));
    list.spawn(wrapping_row(4)).with_children(|row| {
        for (other, name) in parties(level) {
            tool(row, hand, name, stamp(other, chosen));
        }
    });
    turning(list, hand);
    for profile in &level.data.profiles {
        let look = if profile.id == *chosen { Look::Chosen } else { Look::Bare };
        let (take, node) =
            (Take(stamp(*side, &profile.id)), Node { padding: UiRect::all(px(2)), ..row(8) });
        list.spawn((
            button(format!("profile/{}", profile.id), take, look, node),
            children![
                picture(likeness_of(profile, team(*side)), 26, Color::WHITE),
                clipped(line(profile.name.clone(), Face::Strong, 13.0, look.lettering()))
            ],
        ));
    }
}

fn things(list: &mut ChildSpawnerCommands, hand: &Hand, level: &Level) {
    turning(list, hand);
    let mut offer = |heading: String, all: Vec<(&str, Stamp)>| {
        group(list, &heading, |row| {
            all.into_iter()
                .for_each(|(id, stamp)| tool(row, hand, id.to_owned(), Tool::Place(stamp)));
        });
    };
    let (weapons, mounts) = (level.data.carried_kinds(), level.data.mount_kinds());
    offer(say!("contents-props"), PROPS.map(|(id, _)| (id, Stamp::Prop(id))).into());
    offer(
        say!("contents-weapons"),
        weapons.map(|(id, _)| (id, Stamp::Weapon(id.to_owned()))).collect(),
    );
    offer(
        say!("contents-mounts"),
        mounts.map(|(id, _)| (id, Stamp::Mount(id.to_owned()))).collect(),
    );
    offer(say!("contents-loot"), LOOT_LOOKS.map(|id| (id, Stamp::Loot(id))).into());
}

fn draw_lenses(row: Panel<LensRow>, lenses: Res<Lenses>, mut commands: Commands) {
    if !lenses.is_changed() && !row.1.is_added() {
        return;
    }
    let names = [
        (say!("lens-sight"), say!("lens-sight-tip")),
        (say!("lens-cover"), say!("lens-cover-tip")),
        (say!("lens-threat"), say!("lens-threat-tip")),
    ];
    commands.entity(row.0).despawn_children().with_children(|row| {
        for (((name, tip), is_on), index) in names.into_iter().zip(lenses.0).zip(0..) {
            command(row, name, Look::chosen_if(is_on), Command::Lens(index)).insert(Tip(tip, None));
        }
    });
}

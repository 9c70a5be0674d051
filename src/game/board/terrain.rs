//! The terrain, as tilemaps. The board is cut into square chunks, and each chunk in view is painted
//! on a worker thread at the size that it is shown, so memory follows the window and not the map.

use std::{collections::BTreeSet, sync::Arc};

use bevy::prelude::*;

use super::{
    BoardLevel, BoardView, OnTable, SPACE, ZoomRest,
    tiles::{Painting, hang_paintings, layers, resume_culling},
};
use crate::{
    art::{Area, Landscape, Picture, REACH_OF_A_CHANGE, looks},
    game::{painting::PaintTiles, playback::Shown},
    platform::tasks,
    rules::{Board, Level, Space},
    ui::FrameSystems,
};

/// Spaces along a chunk's side.
pub(super) const CHUNK: u32 = 4;

/// How many spaces away a change to a house can show, since one roof spans the whole.
const REACH_OF_A_ROOF: u32 = 16;

/// Texels to a space, for a chunk that has scrolled out of view, and at most.
const COARSE: u32 = 16;
const FINEST: u32 = 192;

/// How many pixels beyond the frame are painted ahead of a pan.
const MARGIN: f32 = 64.0;

/// How many chunks are painted at once only in case they have changed.
const RECHECKS_AT_ONCE: usize = 4;

/// How much of the frame's area is painted again at once.
const SHARE_AT_ONCE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let painting = (
        lay.run_if(resource_exists_and_changed::<BoardLevel>),
        follow_changes.run_if(resource_exists_and_changed::<Shown>),
        start_painting,
        hang_paintings,
        resume_culling,
    );
    app.init_resource::<Canvases>().add_systems(
        Update,
        (
            blank_canvases.run_if(resource_removed::<BoardLevel>),
            painting.chain().run_if(resource_exists::<BoardLevel>),
        )
            .in_set(FrameSystems::Draw),
    );
}

/// A texture for each chunk, kept from battle to battle: the tilemap renderer frees none.
#[derive(Resource, Default)]
struct Canvases(Vec<Handle<Image>>);

#[derive(Component)]
#[require(OnTable)]
pub(super) struct Chunk {
    pub landscape: Arc<Landscape>,
    pub area: Area,
    pub canvas: Handle<Image>,
    /// Texels to a space, as painted or being painted. 0 until it is first seen.
    detail: u32,
    paint: PaintJob,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PaintJob {
    Fresh,
    /// An edit was made elsewhere, and a new map is dressed as a whole.
    Doubtful,
    Stale,
}

/// The landscape as the level began, and the level and board that the chunks now show.
#[derive(Resource)]
struct Surveyed {
    first: Arc<Landscape>,
    level: Arc<Level>,
    board: Arc<Board>,
}

impl Chunk {
    pub fn bounds(&self) -> Rect {
        let Area { left, top, columns, rows } = self.area;
        let corner = |column: u32, row: u32| Vec2::new(column as f32, -(row as f32)) * SPACE;
        Rect::from_corners(corner(left, top), corner(left + columns, top + rows))
    }
}

fn lay(
    board_level: Res<BoardLevel>,
    surveyed: Option<Res<Surveyed>>,
    mut chunks: Query<(Entity, &mut Chunk)>,
    images: Res<Assets<Image>>,
    mut canvases: ResMut<Canvases>,
    mut commands: Commands,
) {
    let (level, board) = (Arc::clone(&board_level), Arc::clone(&board_level.ground.board));
    let landscape = Arc::new(Landscape::of(&level));
    let size = |board: &Board| (board.columns() as u32, board.rows() as u32);
    let (width, height) = size(&board);
    commands.insert_resource(Surveyed { first: Arc::clone(&landscape), level, board });
    if let Some(old) =
        surveyed.filter(|old| !chunks.is_empty() && size(&old.board) == (width, height))
    {
        let stale = changed_chunks((&old.level, &old.board), (&board_level, board_level.board()));
        let all = chunks.iter_mut().map(|(_, chunk)| chunk);
        return mark(all, &landscape, &stale, PaintJob::Doubtful);
    }
    chunks.iter().for_each(|(old, _)| commands.entity(old).despawn());
    let starts = |length| (0..length).step_by(CHUNK as usize);
    for (index, (left, top)) in
        starts(height).flat_map(|top| starts(width).map(move |left| (left, top))).enumerate()
    {
        if index == canvases.0.len() {
            canvases.0.push(images.reserve_handle());
        }
        let area =
            Area { left, top, columns: CHUNK.min(width - left), rows: CHUNK.min(height - top) };
        let chunk = Chunk {
            landscape: Arc::clone(&landscape),
            area,
            canvas: canvases.0[index].clone(),
            detail: 0,
            paint: PaintJob::Fresh,
        };
        commands.spawn(chunk);
    }
}

fn blank_canvases(canvases: Res<Canvases>, mut images: ResMut<Assets<Image>>) {
    let blank = layers(Picture { width: 1, height: 2, rgba: vec![0; 8] });
    canvases.0.iter().for_each(|canvas| _ = images.insert(canvas, blank.clone()));
}

/// Marks the chunks that a change of terrain can show in.
fn follow_changes(
    shown: Res<Shown>,
    mut surveyed: ResMut<Surveyed>,
    mut chunks: Query<&mut Chunk>,
) {
    let (level, now) = (shown.level(), &shown.ground().board);
    let then = std::mem::replace(&mut surveyed.board, Arc::clone(now));
    if Arc::ptr_eq(&then, now) {
        return;
    }
    let stale = changed_chunks((level, &then), (level, now));
    if !stale.is_empty() {
        let landscape = Arc::new(surveyed.first.changed(looks(level, now)));
        mark(chunks.iter_mut(), &landscape, &stale, PaintJob::Fresh);
    }
}

/// The column and row of each chunk that a difference between two boards of one size can show in.
fn changed_chunks(then: (&Level, &Board), now: (&Level, &Board)) -> BTreeSet<(u32, u32)> {
    let pairs = looks(then.0, then.1).zip(looks(now.0, now.1)).zip(now.1.spaces());
    let changed = pairs.filter(|((was, is), _)| was != is);
    let around = |(looks, Space { row, column }): ([&str; 2], _)| {
        let reach = if looks.contains(&"building") { REACH_OF_A_ROOF } else { REACH_OF_A_CHANGE };
        let span = move |middle: u8| {
            u32::from(middle).saturating_sub(reach) / CHUNK..=(u32::from(middle) + reach) / CHUNK
        };
        span(row).flat_map(move |row| span(column).map(move |column| (column, row)))
    };
    changed.map(|((was, is), space)| ([was.0, is.0], space)).flat_map(around).collect()
}

fn mark<'a>(
    chunks: impl Iterator<Item = Mut<'a, Chunk>>,
    landscape: &Arc<Landscape>,
    stale: &BTreeSet<(u32, u32)>,
    others: PaintJob,
) {
    for mut chunk in chunks {
        let is_stale = stale.contains(&(chunk.area.left / CHUNK, chunk.area.top / CHUNK));
        chunk.landscape = Arc::clone(landscape);
        chunk.paint = chunk.paint.max(if is_stale { PaintJob::Stale } else { others });
    }
}

fn start_painting(
    view: Res<BoardView>,
    window: Single<&Window>,
    mut chunks: Query<(Entity, &mut Chunk), Without<Painting>>,
    busy: Query<&Chunk, With<Painting>>,
    rest: Res<ZoomRest>,
    mut commands: Commands,
) {
    let fine = ((view.space() * window.scale_factor()).round() as u32).clamp(COARSE, FINEST);

    let mut spare = RECHECKS_AT_ONCE.saturating_sub(busy.count());
    // A painting is copied several times on its way to the screen, so a whole view at once is dear.
    let texels = |detail: u32| (CHUNK * detail).pow(2) as f32;
    let frame = (view.frame.size() * window.scale_factor()).element_product();
    let mut room = SHARE_AT_ONCE * frame - busy.iter().map(|it| texels(it.detail)).sum::<f32>();
    let near = view.visible().inflate(MARGIN / view.zoom());
    for (entity, mut chunk) in chunks.iter_mut().filter(|_| !view.frame.is_empty()) {
        let wanted =
            if near.intersect(chunk.bounds()).is_empty() { chunk.detail.min(COARSE) } else { fine };
        let waits = (rest.is_zooming() || room <= 0.0) && chunk.detail > 0 && wanted > COARSE;
        let is_due = match chunk.paint {
            PaintJob::Fresh => false,
            PaintJob::Doubtful => wanted == fine && spare > 0,
            PaintJob::Stale => wanted > 0,
        };
        if !waits && (wanted != chunk.detail || is_due) {
            (chunk.detail, chunk.paint, spare) = (wanted, PaintJob::Fresh, spare.saturating_sub(1));
            room -= texels(wanted);
            let (landscape, area) = (Arc::clone(&chunk.landscape), chunk.area);
            let task = tasks::start(PaintTiles { landscape, area, detail: wanted });
            commands.entity(entity).insert(Painting(task));
        }
    }
}

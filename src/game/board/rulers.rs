//! The column letters and row numbers along the board's edges.

use bevy::prelude::*;

use super::{BoardFrame, BoardLevel, BoardView, Pointing, centre};
use crate::{rules::Space, ui::*};

/// The room for the row numbers.
pub const GUTTER: i32 = 28;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<BoardView>.or_eager(resource_changed::<Pointing>);
    app.add_systems(
        Update,
        draw.in_set(FrameSystems::Draw).run_if(resource_exists::<BoardLevel>.and_then(is_stale)),
    );
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Ruler {
    Columns,
    Rows,
}

/// The hole that the board is seen through, with its rulers. It takes whatever room is left.
pub fn frame() -> impl Bundle {
    let ink = BackgroundColor(palette::INK);
    let rows = (Ruler::Rows, Node { width: px(GUTTER), ..column(0) }, ink);
    let hole = (BoardFrame, Node { overflow: Overflow::clip(), ..stretch() });
    (
        Node { flex_direction: FlexDirection::Column, ..stretch() },
        children![
            (Ruler::Columns, Node { height: px(21), ..row(0) }, ink),
            (stretch(), children![rows, hole])
        ],
    )
}

fn draw(
    rulers: Query<(Entity, &Ruler)>,
    view: Res<BoardView>,
    pointing: Res<Pointing>,
    board_level: Res<BoardLevel>,
    scale: Res<UiScale>,
    mut commands: Commands,
) {
    let board = board_level.board();
    // They keep beside a board that is smaller than its frame.
    let inset = (view.to_window(Vec2::ZERO) - view.frame.min).max(Vec2::ZERO) / scale.0;
    for (entity, &ruler) in &rulers {
        let count = if ruler == Ruler::Columns { board.columns() } else { board.rows() };
        commands.entity(entity).update_children(|parent| {
            for index in (0..=u8::MAX).take(count) {
                let space = Space { row: index, column: index };
                let at = view.to_window(centre(space));
                let cell = Node {
                    position_type: PositionType::Absolute,
                    justify_content: JustifyContent::Center,
                    ..row(0)
                };
                let (label, in_view, pointed, node) = match ruler {
                    Ruler::Columns => (
                        space.column_name(),
                        (view.frame.min.x..view.frame.max.x).contains(&at.x),
                        pointing.0.map(|space| space.column),
                        Node {
                            left: px((at.x - view.frame.min.x) / scale.0 + GUTTER as f32),
                            top: px(inset.y),
                            width: px(0),
                            height: percent(100),
                            ..cell
                        },
                    ),
                    Ruler::Rows => (
                        (u16::from(index) + 1).to_string(),
                        (view.frame.min.y..view.frame.max.y).contains(&at.y),
                        pointing.0.map(|space| space.row),
                        Node {
                            top: px((at.y - view.frame.min.y) / scale.0),
                            left: px(inset.x),
                            width: percent(100),
                            height: px(0),
                            ..cell
                        },
                    ),
                };
                if in_view {
                    let colour =
                        if pointed == Some(index) { palette::BRASS } else { palette::MUTED };
                    parent.spawn((node, children![line(label, Face::Strong, 11.0, colour)]));
                }
            }
        });
    }
}

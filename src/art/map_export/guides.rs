//! What helps to read the map: column letters, row numbers, and in print a clear grid and heights.

use super::{frame::PageLayout, layout::MarkLayout};
use crate::{
    art::{
        SPACE,
        colour::{CREAM, INK},
        lettering::LetterStyle,
        sketch::{Block, point},
    },
    rules::{Board, Space},
};

/// The height of a capital, in ems.
const CAPITAL: f32 = 0.72;

/// Along all four edges. Where the spaces are too small for a label each, some go without.
pub(super) fn rulers(layout: &mut MarkLayout, frame: &PageLayout) {
    let (board, space) = (frame.board(), frame.space as f32);
    let size = (12.0 * frame.scale).min(0.5 * space).max(9.0);
    let (gap, capital) = (5.0 + 0.4 * size, CAPITAL * size);
    let labelled = |count: u32| {
        let indices =
            (0..=u8::MAX).take(count as usize).step_by((1.7 * size / space).ceil() as usize);
        indices.map(|index| Space { row: index, column: index })
    };
    for space in labelled(frame.columns) {
        let label = LetterStyle::Strong.line(&space.column_name(), size);
        let x = frame.centre(space).x - label.width / 2.0;
        for y in [board.min.y - gap, board.max.y + gap + capital] {
            layout.write(&label, point(x, y), frame.inks.muted);
        }
    }
    for space in labelled(frame.rows) {
        let label = LetterStyle::Strong.line(&(u16::from(space.row) + 1).to_string(), size);
        let y = frame.centre(space).y + capital / 2.0;
        for x in [board.min.x - gap - label.width, board.max.x + gap] {
            layout.write(&label, point(x, y), frame.inks.muted);
        }
    }
}

/// Each line is dark with a pale edge, to show on any ground.
pub(super) fn grid(layout: &mut MarkLayout, frame: &PageLayout) {
    let (board, space) = (frame.board(), frame.space as f32);
    let (size, width) = (board.max - board.min, (0.8 * frame.unit()).round().max(1.0));
    for (shift, colour) in [(width, CREAM.at(0.3)), (0.0, INK.at(0.7))] {
        for column in 1..frame.columns {
            let corner = board.min + point(column as f32 * space + shift, 0.0);
            layout.fill(Block::sized(corner, width, size.y), colour);
        }
        for row in 1..frame.rows {
            let corner = board.min + point(0.0, row as f32 * space + shift);
            layout.fill(Block::sized(corner, size.x, width), colour);
        }
    }
}

/// The commonest height, which goes unmarked. `None` if there is no other.
pub(super) fn usual_height(board: &Board) -> Option<u8> {
    let mut counts = [0; 256];
    board.spaces().for_each(|space| counts[usize::from(board.tile(space).height.0)] += 1);
    let (count, usual) =
        counts.into_iter().zip(0..=u8::MAX).rev().max_by_key(|&(count, _)| count)?;
    (count < board.columns() * board.rows()).then_some(usual)
}

/// A digit in the south-west corner of each space, where a miniature's base leaves it clear.
pub(super) fn heights(layout: &mut MarkLayout, frame: &PageLayout, board: &Board) {
    let Some(usual) = usual_height(board) else { return };
    let side = (12.0 * frame.unit()).max(8.0).round();
    let digits: Vec<_> =
        (0..10).map(|it| LetterStyle::Strong.line(&it.to_string(), 0.85 * side)).collect();
    for space in board.spaces() {
        let height = board.tile(space).height.0;
        let Some(digit) = digits.get(usize::from(height)).filter(|_| height != usual) else {
            continue;
        };
        let corner = frame.centre(space) + point(-1.0, 1.0) * (SPACE / 2.0 * frame.unit());
        layout.fill(Block::sized(corner, side, -side), INK.at(0.8));
        layout.write(digit, corner + point((side - digit.width) / 2.0, -0.2 * side), CREAM);
    }
}

//! What the line drawings share: the text around them, and the characters in their rooms.

use super::cause::{Cause, Fault};
use super::legend::{Legend, Meaning};
use super::numbers::Numbers;
use super::partial::PartialMaze;
use super::reading::{InputForm, Reader, Reading};
use super::span::Span;
use super::warning::Warning;
use crate::cell::Cell;
use crate::maze::Mark;

/// Opens a cell, and records any mark among its characters.
pub fn read_room(
    reader: &mut Reader,
    maze: &mut PartialMaze,
    legend: &Legend,
    cell: Cell,
    room: Span,
) -> Result<(), Fault> {
    maze.grid.set(cell, true);
    for (offset, &byte) in room.bytes.iter().enumerate() {
        match legend.meaning(byte) {
            Meaning::Open => {}
            Meaning::End if maze.cell_of(Mark::End).is_some_and(|end| end != cell) => reader.warn(Warning::SeveralEnds),
            meaning => maze.mark(meaning, cell, room.skip(offset).take(1))?,
        }
    }
    Ok(())
}

/// `above` is the text before the drawing's `top` line. It may end with a size line, which counts rooms or cells.
pub fn finish(mut reader: Reader, maze: PartialMaze, above: Span, top: Span) -> Result<Reading, Fault> {
    let rows = maze.grid.rows();
    let cols = maze.grid.cols();
    let size = above.lines().last().and_then(Numbers::of).filter(|size| size.count < 3);
    if let Some(size) = size.filter(|size| !size.has_sides(rows / 2, cols / 2) && !size.has_sides(rows, cols)) {
        return Err(size.line.fault(Cause::SizeLine { rows: rows / 2, cols: cols / 2 }));
    }
    let title = size.map_or(above, |size| above.until(size.line.at())).trim();
    if !title.is_empty() {
        reader.ignore(title);
    }
    reader.add(maze, None, top)?;
    Ok(reader.finish(InputForm::Rails))
}

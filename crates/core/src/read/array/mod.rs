//! JSON, Python, C and Java arrays, of cells or of rows as strings.

mod opening;
mod points;
mod rows;
mod syntax;

use super::cause::{Cause, Fault};
use super::reading::{Candidate, InputForm, Reader, Reading};
use super::span::Span;
use super::table::{self, is_quote};
use super::warning::Warning;
use points::NamedPoint;
use rows::Rows;
use syntax::{CONTEXT_BYTES, LOOKAHEAD_BYTES, is_closer};

#[inline(never)]
pub fn read(reader: Reader, text: Span) -> Option<Candidate> {
    let data = opening::find_data(text)?;
    let has_brackets = data.take(LOOKAHEAD_BYTES).count(|byte| is_closer(byte) || is_quote(byte)) > 0;
    has_brackets.then(|| Candidate::new(read_mazes(reader, text.until(data.at()), data), || 0))
}

fn read_mazes(mut reader: Reader, declaration: Span, mut data: Span) -> Result<Reading, Fault> {
    let mut points = NamedPoint::all_in(declaration);
    if declaration.trim().contains(b'\n') && points.is_empty() {
        reader.ignore(declaration.trim());
    }
    loop {
        let Rows { rows, split_mode, rest, is_last } = Rows::take(data)?;
        let first = *rows.first().ok_or_else(|| data.rest_of_line().fault(Cause::NoMaze))?;
        let mut maze = table::read_rows(&mut reader, &rows, split_mode)?;
        if is_last {
            points.extend(NamedPoint::all_in(rest.take(CONTEXT_BYTES)));
            let unread = NamedPoint::skip_all(rest);
            if !unread.is_empty() {
                reader.ignore(unread);
            }
        }
        // Among several mazes, a point could belong to any.
        let is_only_maze = is_last && reader.mazes.is_empty();
        if is_only_maze && !points.is_empty() {
            for point in &points {
                maze.point(point.mark, point.cell, point.source)?;
            }
            reader.warn(Warning::PointsFromZero);
        }
        reader.add(maze, None, first)?;
        if is_last {
            return Ok(reader.finish(InputForm::Array));
        }
        data = rest;
    }
}

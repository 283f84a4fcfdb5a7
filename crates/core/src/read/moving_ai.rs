//! The `.map` files of the Moving AI benchmarks.

use super::cause::{Cause, Fault};
use super::legend::{Legend, Meaning};
use super::partial::PartialMaze;
use super::reading::{Candidate, InputForm, Reader, Reading};
use super::span::Span;
use crate::cell::Cell;

const LEGEND: Legend = Legend::NOTHING.with(b"@OTW", Meaning::Wall).with(b".GS", Meaning::Open);

#[inline(never)]
pub fn read(reader: Reader, text: Span) -> Option<Candidate> {
    let mut words = text.words();
    let is_map = words.next().is_some_and(|word| word.is("type")) && words.take(7).any(|word| word.is("map"));
    is_map.then(|| Candidate::certain(read_map(reader, text)))
}

fn read_map(mut reader: Reader, text: Span) -> Result<Reading, Fault> {
    let mut words = text.words();
    let header = text.trim_start().rest_of_line();
    let mut rows = 0;
    let mut cols = 0;
    while let Some(word) = words.next().filter(|word| !word.is("map")) {
        let value = words.peek().and_then(Span::number).unwrap_or(0);
        if word.is("height") {
            rows = value;
        } else if word.is("width") {
            cols = value;
        }
    }
    let mut maze = PartialMaze::new(rows, cols, header)?;
    let expected = maze.grid.rows();
    for found in 0..expected {
        let end = words.rest.take(0);
        let row = words.next().ok_or_else(|| end.fault(Cause::TooFewRows { expected, found }))?;
        maze.put(&LEGEND, Cell::new(found, 0), row)?;
        if row.len() as u64 != cols {
            return Err(row.ragged(cols as usize, row.len(), false));
        }
    }
    if let Some(extra) = words.next() {
        return Err(extra.fault(Cause::TooManyRows { expected }));
    }
    reader.add(maze, None, header)?;
    Ok(reader.finish(InputForm::MovingAi))
}

//! The `.map` files of the Moving AI benchmarks.

use super::cells::{Draft, Legend, ragged};
use super::refusal::{Cause, Fault};
use super::span::Span;
use super::{Form, Reader, Reading};
use crate::cell::Cell;

pub fn recognises(text: Span) -> bool {
    let mut words = text.words();
    words.next().is_some_and(|word| word.is("type")) && words.take(7).any(|word| word.is("map"))
}

pub fn read(mut reader: Reader, text: Span) -> Result<Reading, Fault> {
    let mut words = text.words();
    let header = text.trim_start().rest_of_line();
    let (mut rows, mut cols) = (0, 0);
    while let Some(word) = words.next().filter(|word| !word.is("map")) {
        let value = words.peek().and_then(Span::number).unwrap_or(0);
        if word.is("height") {
            rows = value;
        } else if word.is("width") {
            cols = value;
        }
    }
    let mut draft = Draft::new(rows, cols, header)?;
    let expected = draft.grid.rows();
    for found in 0..expected {
        let end = words.rest.take(0);
        let row = words.next().ok_or_else(|| end.fault(Cause::TooFewRows { expected, found }))?;
        draft.put(&Legend::MOVING_AI, Cell::new(found, 0), row)?;
        if row.len() as u64 != cols {
            return Err(ragged(row, cols as usize, row.len()));
        }
    }
    if let Some(extra) = words.next() {
        return Err(extra.fault(Cause::TooManyRows { expected }));
    }
    reader.add(draft, None, header)?;
    Ok(reader.finish(Form::MovingAi))
}

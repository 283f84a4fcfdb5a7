//! The smaller inputs to try in place of a failing one.

use super::regularity::{Model, cells};
use super::shape::{Case, NumberRole, PartKind};
use std::ops::Range;

/// In a larger grid, single cells are not simplified.
const MAX_SIMPLIFIED_CELLS: usize = 120;

/// Halves of `0..length`, then quarters, and so on down to single items. None is the whole.
fn pieces(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length / 2), |size| Some(size / 2)).take_while(|&size| size > 0);
    sizes.flat_map(move |size| (0..length).step_by(size).rev().map(move |from| from..length.min(from + size)))
}

fn without<Item: Clone>(items: &[Item], removed: &Range<usize>) -> Vec<Item> {
    [&items[..removed.start], &items[removed.end..]].concat()
}

/// One way to make a case smaller or plainer.
#[derive(Clone, Debug)]
enum Cut {
    Layer(usize),
    Rows(Range<usize>),
    Cols(Range<usize>),
    /// Rows and columns together, for a grid that must stay square.
    Both(Range<usize>, Range<usize>),
    Lines(usize, Range<usize>),
    Letters(usize, Range<usize>),
    Set {
        part: usize,
        at: [usize; 2],
        value: i64,
    },
}

fn cuts(model: &Model, case: &Case) -> Vec<Cut> {
    let shape = &model.shape;
    let mut cuts = Vec::from_iter((0..case.layers).filter(|_| case.layers > 1).map(Cut::Layer));
    if case.rows == case.cols {
        let partners = |rows: Range<usize>| {
            let is_single = rows.len() == 1 && case.rows <= 8;
            let cols = Vec::from_iter(pieces(case.cols).filter(|cols| *cols == rows || is_single && cols.len() == 1));
            cols.into_iter().map(move |cols| Cut::Both(rows.clone(), cols))
        };
        cuts.extend(pieces(case.rows).flat_map(partners));
    }
    if !shape.has_role(NumberRole::Side) {
        cuts.extend(pieces(case.rows).map(Cut::Rows).chain(pieces(case.cols).map(Cut::Cols)));
        cuts.sort_by_key(|cut| match cut {
            Cut::Rows(own) | Cut::Cols(own) => (0, std::cmp::Reverse(own.len())),
            _ => (1, std::cmp::Reverse(0)),
        });
    }
    for part in shape.parts_of(PartKind::List) {
        cuts.extend(pieces(case.blocks[part].len()).map(|lines| Cut::Lines(part, lines)));
    }
    for part in shape.parts_of(PartKind::Word) {
        cuts.extend(pieces(case.blocks[part][0].len()).map(|letters| Cut::Letters(part, letters)));
    }
    for (part, field) in model.plain_numbers() {
        for (line, values) in case.blocks[part].iter().enumerate() {
            let smaller = [1, values[field] / 2, values[field] - 1]
                .into_iter()
                .filter(|value| (0..values[field]).contains(value));
            cuts.extend(smaller.map(|value| Cut::Set { part, at: [line, field], value }));
        }
    }
    for part in shape.parts_of(PartKind::Grid).filter(|_| case.cells() <= MAX_SIMPLIFIED_CELLS) {
        let is_floor = |&value: &i64| [".", "0"].contains(&&*shape.parts[part].text_of(value));
        let mut values = model.counts[part].keys().copied();
        let value = values.clone().find(is_floor).or(values.next().filter(|_| model.is_numeric(part)));
        let differs = |&[row, col]: &[usize; 2]| {
            Some(case.blocks[part][row][col]) != value && !model.marks.contains(&case.blocks[part][row][col])
        };
        cuts.extend(cells(case).filter(differs).filter_map(|at| Some(Cut::Set { part, at, value: value? })));
    }
    cuts
}

fn apply(model: &Model, case: &Case, cut: Cut) -> Case {
    let shape = &model.shape;
    let without_cols = |case: &Case, cols| shape.transposed(&shape.without_rows(&shape.transposed(case), cols));
    let mut smaller = case.clone();
    match cut {
        Cut::Layer(layer) => {
            smaller.layers -= 1;
            for part in shape.parts_of(PartKind::Grid) {
                smaller.blocks[part].drain(layer * case.rows..(layer + 1) * case.rows);
            }
        }
        Cut::Rows(rows) => return shape.without_rows(case, rows),
        Cut::Cols(cols) => return without_cols(case, cols),
        Cut::Both(rows, cols) => return without_cols(&shape.without_rows(case, rows), cols),
        Cut::Lines(part, lines) => smaller.blocks[part] = without(&case.blocks[part], &lines),
        Cut::Letters(part, letters) => smaller.blocks[part][0] = without(&case.blocks[part][0], &letters),
        Cut::Set { part, at: [line, field], value } => smaller.blocks[part][line][field] = value,
    }
    smaller
}

/// Inputs that are one step smaller, the smallest first. They may lack a regularity.
pub fn smaller<'a>(model: &'a Model, cases: &'a [Case]) -> impl Iterator<Item = Vec<Case>> + 'a {
    let changed = move |(at, case): (usize, &'a Case)| {
        cuts(model, case)
            .into_iter()
            .map(move |cut| [&cases[..at], &[apply(model, case, cut)], &cases[at + 1..]].concat())
    };
    pieces(cases.len()).map(|removed| without(cases, &removed)).chain(cases.iter().enumerate().flat_map(changed))
}

//! Which numbers of an input are coordinates.

use super::case::Case;
use super::structure::NumberRole::{Col, Other, Row};
use super::structure::{Framing, PartKind, Shape};

/// Returns the shape without coordinates, and with each order, base and alignment in which pairs of numbers fit.
pub fn variants(outline: &Shape, cases: &[Case]) -> Vec<Shape> {
    let usual_base = i64::from(outline.framing != Framing::Arguments);
    let mut shapes = vec![Shape { base: usual_base, ..outline.clone() }];
    for (base, pair) in [1, 0].into_iter().flat_map(|base| [[Row, Col], [Col, Row]].map(|pair| (base, pair))) {
        for is_from_end in [false, true] {
            let mut shape = Shape { base, ..outline.clone() };
            for part in 0..shape.parts.len() {
                let pairs = shape.parts[part].roles.len().saturating_sub(1);
                for field in (0..pairs).map(|at| if is_from_end { pairs - 1 - at } else { at }) {
                    if shape.parts[part].roles[field..field + 2] == [Other; 2] {
                        shape.parts[part].roles[field..field + 2].copy_from_slice(&pair);
                        if !cases.iter().all(|case| case.layers == 1 && shape.fits(case)) {
                            shape.parts[part].roles[field..field + 2].fill(Other);
                        }
                    }
                }
            }
            if shape.has_role(Row) && !shapes.contains(&shape) {
                shapes.push(shape);
            }
        }
    }
    shapes
}

/// Whether a start or an end seems to lie on a wall.
pub fn is_on_wall(shape: &Shape, case: &Case) -> bool {
    let Some(grid) = shape.parts_of(PartKind::Grid).next() else { return false };
    let mut points = shape.points(case).into_iter().filter(|point| shape.parts[point.part].kind == PartKind::Numbers);
    points.any(|point| {
        let value = case.blocks[grid][point.cell[0] as usize][point.cell[1] as usize];
        ["#", "*", "X", "+", "1"].contains(&&*shape.parts[grid].text_of(value))
    })
}

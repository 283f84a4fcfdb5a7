//! One case of an input, and the changes that keep its parts consistent.

use super::structure::{Framing, NumberRole, PartKind, Shape};

/// The values of one part, line by line. A grid has its layers one below the other.
pub type Block = Vec<Vec<i64>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
    pub blocks: Vec<Block>,
}

/// A pair of coordinates in a case.
#[derive(Clone, Copy, Debug)]
pub struct Point {
    pub part: usize,
    pub line: usize,
    /// Where the row and the column are on that line.
    fields: [usize; 2],
    /// The row and the column, from 0.
    pub cell: [i64; 2],
}

impl Case {
    pub fn cells(&self) -> usize {
        self.layers * self.rows * self.cols
    }
}

impl Shape {
    pub fn points(&self, case: &Case) -> Vec<Point> {
        let mut points = Vec::new();
        for (part, (own, block)) in self.parts.iter().zip(&case.blocks).enumerate() {
            let fields_of = |role| (0..own.roles.len()).filter(move |&field| own.roles[field] == role);
            for (line, values) in block.iter().enumerate() {
                for fields in fields_of(NumberRole::Row).zip(fields_of(NumberRole::Col)).map(<[usize; 2]>::from) {
                    points.push(Point { part, line, fields, cell: fields.map(|field| values[field] - self.base) });
                }
            }
        }
        points
    }

    pub fn move_point(&self, case: &mut Case, point: &Point, cell: [i64; 2]) {
        for (field, at) in point.fields.into_iter().zip(cell) {
            case.blocks[point.part][point.line][field] = at + self.base;
        }
    }

    /// Whether the case can be written in this shape, with its coordinates inside its grid.
    pub fn fits(&self, case: &Case) -> bool {
        let Case { rows, cols, .. } = *case;
        let is_inside = |&Point { cell: [row, col], .. }: &Point| {
            (0..rows as i64).contains(&row) && (0..cols as i64).contains(&col)
        };
        let has_size = |at: usize| {
            case.blocks[at].len() == case.layers * rows && case.blocks[at].iter().all(|row| row.len() == cols)
        };
        case.cells() > 0
            && self.fixed_size.is_none_or(|size| size == [rows, cols])
            && (rows == cols || !self.has_role(NumberRole::Side))
            && self.parts_of(PartKind::Grid).all(has_size)
            && self.points(case).iter().all(is_inside)
    }

    /// Returns the case with the numbers that state its sizes and lengths brought up to date.
    pub(super) fn with_sizes_stated(&self, case: &Case) -> Case {
        let mut stated = case.clone();
        for (at, part) in self.parts.iter().enumerate() {
            for (field, role) in part.roles.iter().enumerate() {
                let size = match role {
                    NumberRole::Layers => case.layers,
                    NumberRole::Rows | NumberRole::Side => case.rows,
                    NumberRole::Cols => case.cols,
                    _ => continue,
                };
                stated.blocks[at][0][field] = size as i64;
            }
            if let Some((owner, field)) = part.length_at {
                let block = &case.blocks[at];
                stated.blocks[owner][0][field] =
                    if part.kind == PartKind::Word { block[0].len() } else { block.len() } as i64;
            }
        }
        stated
    }

    /// Appends the values of the next part, and takes the sizes that they state.
    pub(super) fn push_block(&self, case: &mut Case, block: Block) -> Option<()> {
        let part = &self.parts[case.blocks.len()];
        let is_numbers = matches!(part.kind, PartKind::Numbers | PartKind::List);
        block.iter().all(|line| !is_numbers || line.len() == part.roles.len()).then_some(())?;
        for (role, &value) in part.roles.iter().zip(block.iter().flatten()) {
            let size = usize::try_from(value).ok().filter(|&size| size <= 1 << 10);
            match role {
                NumberRole::Layers => case.layers = size?,
                NumberRole::Rows => case.rows = size?,
                NumberRole::Cols => case.cols = size?,
                NumberRole::Side => (case.rows, case.cols) = (size?, size?),
                _ => {}
            }
        }
        if part.kind == PartKind::Grid && self.framing == Framing::Arguments {
            (case.rows, case.cols) = (block.len(), block.first()?.len());
        }
        case.blocks.push(block);
        Some(())
    }

    pub fn transposed(&self, case: &Case) -> Case {
        let mut turned = Case { rows: case.cols, cols: case.rows, ..case.clone() };
        for at in self.parts_of(PartKind::Grid) {
            let columns = |layer: &[Vec<i64>]| {
                Vec::from_iter((0..case.cols).map(|col| Vec::from_iter(layer.iter().map(|row| row[col]))))
            };
            turned.blocks[at] = case.blocks[at].chunks(case.rows).flat_map(columns).collect();
        }
        for point in self.points(case) {
            self.move_point(&mut turned, &point, [point.cell[1], point.cell[0]]);
        }
        turned
    }

    /// Removes some rows. Coordinates in them move to the row before.
    pub fn without_rows(&self, case: &Case, removed: std::ops::Range<usize>) -> Case {
        let mut smaller = Case { rows: case.rows - removed.len(), ..case.clone() };
        for at in self.parts_of(PartKind::Grid) {
            let mut rows = (0..case.rows).cycle();
            smaller.blocks[at].retain(|_| rows.next().is_some_and(|row| !removed.contains(&row)));
        }
        for point @ Point { cell: [row, col], .. } in self.points(case) {
            let removed_above = removed.clone().filter(|&own| own as i64 <= row).count() as i64;
            self.move_point(&mut smaller, &point, [(row - removed_above).max(0), col]);
        }
        smaller
    }
}

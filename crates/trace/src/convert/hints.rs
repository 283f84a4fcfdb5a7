//! What a catalog problem knows about a run, which would otherwise be inferred from the run alone.

use crate::log::{ArrayInfo, Name, Value};
use crate::recording::{Event, NONE, Position, RecordedArray, RecordingWriter, Shade};

/// The problem's maze, which becomes the board.
pub struct MazeLayer {
    pub rows: u32,
    pub cols: u32,
    /// `#`, `.`, `S` or `E` for each cell.
    pub symbols: Vec<u8>,
    /// The subscripts that the program's arrays usually give to the top left cell.
    pub origin: Position,
}

impl MazeLayer {
    /// Writes the maze as the array with this number.
    pub fn write(&self, array: usize, writer: &mut RecordingWriter) -> RecordedArray {
        let mut cell = 0;
        for run in self.symbols.chunk_by(|one, next| one == next) {
            let (text, shade) = match run[0] {
                b'#' => ("''", Shade::Wall),
                b'S' => ("'S'", Shade::Symbol(0)),
                b'E' => ("'E'", Shade::Symbol(1)),
                _ => ("''", Shade::Plain),
            };
            let entry = writer.entry(text, shade);
            writer.push(Event::Fill, &[array as i32, cell, entry, run.len() as i32]);
            cell += run.len() as i32;
        }
        RecordedArray {
            rows: self.rows,
            cols: self.cols,
            corner: [self.origin[0], self.origin[1], 0, 0],
            layers: vec!["({r}, {c})".to_owned()],
            depths: vec![NONE],
            ..RecordedArray::default()
        }
    }
}

pub struct PlacementHint {
    pub name: Name,
    /// The subscripts that are the row and the column, and their values in the top left cell.
    pub axes: [usize; 2],
    pub origin: Position,
}

/// How an entry of a container, or the arguments of a call, name a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellFields {
    pub fields: [usize; 2],
    /// If it is not 0, the first field is `row * width + column`.
    pub width: u32,
    pub depth_field: Option<usize>,
    /// What is added to give a position on the board.
    pub offset: Position,
}

impl CellFields {
    pub fn position(&self, entry: &[Value]) -> Option<Position> {
        let [row, col] = self.fields.map(|field| entry.get(field).and_then(Value::integer));
        let width = self.width as i32;
        let [row, col] = if width > 0 { [row? / width, row? % width] } else { [row?, col?] };
        Some([row.saturating_add(self.offset[0]), col.saturating_add(self.offset[1])])
    }
}

/// At this step, the route keeps some of its positions and gains others.
pub struct RouteChange {
    pub step: usize,
    pub kept: usize,
    pub added: Vec<Position>,
}

#[derive(Default)]
pub struct Hints {
    pub maze: Option<MazeLayer>,
    pub placements: Vec<PlacementHint>,
    /// By the container's name.
    pub cells: Vec<(Name, CellFields)>,
    pub route: Vec<RouteChange>,
}

impl Hints {
    pub fn placement_of(&self, info: &ArrayInfo) -> Option<&PlacementHint> {
        self.placements.iter().find(|hint| hint.name == info.name && hint.axes.iter().all(|&axis| axis < info.rank))
    }
}

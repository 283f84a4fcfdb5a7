//! Draws one layer of a program's array, over the array that is its background.

use crate::layout::{Layout, Size};
use crate::palette::{GOLD, Palette, RED};
use crate::rulers::rulers;
use crate::shape::{Align, Colour, Drawing, Lettering, LineStyle, Point, Shape, mix, rectangle};
use mazewalk_core::Cell;
use mazewalk_trace::recording::Shade;

/// In CSS pixels: the smallest cells that show their values, and that show a second text in a corner.
const MIN_LABELLED_CELL: f32 = 15.0;
const MIN_ANNOTATED_CELL: f32 = 30.0;
/// No recorded search walks this far, but a link's route can jump about, and would take seconds to paint.
const MAX_ROUTE_CELLS: f32 = 100_000.0;

/// What is drawn on a cell, in the order of drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The marks of each of these two are joined by a line.
    CorrectRoute,
    Route,
    /// These are numbered in their order.
    Queued,
    Read,
    Written,
    Outside,
    Pointed,
}

impl Mark {
    pub const ALL: [Self; 7] =
        [Self::CorrectRoute, Self::Route, Self::Queued, Self::Read, Self::Written, Self::Outside, Self::Pointed];
}

pub struct ArrayFrame<'a> {
    /// The size, with `padding` cells all round for the marks that lie outside the array.
    pub size: Size,
    pub padding: u32,
    /// The program's numbers for the first row, if it has rows, and for the first column.
    pub first: [Option<i32>; 2],
    /// Two bytes for each cell: its own shade, and the background's.
    pub shades: &'a [u8],
    /// Each is a `Mark`'s index, a row, a column and a number.
    pub marks: &'a [[i32; 4]],
    /// Returns a cell's own text, or else the background's.
    pub text: &'a dyn Fn(Cell, bool) -> String,
}

fn is_coloured(shade: Shade) -> bool {
    !matches!(shade, Shade::Absent | Shade::Empty)
}

fn colour_of(shade: Shade, palette: &Palette) -> Colour {
    let hue = |hue: u8| {
        [palette.shortest, palette.right, palette.left, GOLD, palette.fewest, palette.turns, 0x8A_A020, 0x8A_6A50]
            [hue as usize % 8]
    };
    let (colour, amount) = match shade {
        Shade::Absent => return palette.background,
        Shade::Empty | Shade::Plain => return palette.floor,
        Shade::Wall => return palette.wall,
        Shade::Flag => (palette.turns, 72),
        Shade::Symbol(number) => (hue(number), 60),
        Shade::Label(number) => (hue(number), 120),
        Shade::Grey(level) => (palette.text, 4 + u32::from(level) * 5 / 2),
        Shade::Scale(level) => (palette.turns, 36 + u32::from(level)),
    };
    mix(palette.floor, colour, amount)
}

fn is_light(colour: Colour) -> bool {
    3 * (colour >> 16) + 6 * (colour >> 8 & 255) + (colour & 255) > 1350
}

struct ArrayIllustrator<'a> {
    frame: &'a ArrayFrame<'a>,
    layout: &'a Layout,
    palette: &'a Palette,
}

impl ArrayIllustrator<'_> {
    fn shades(&self, cell: Cell) -> [Shade; 2] {
        let at = 2 * (cell.row * self.frame.size[1] + cell.col) as usize;
        [at, at + 1].map(|at| Shade::of_byte(self.frame.shades.get(at).copied().unwrap_or(0)))
    }

    fn fill(&self, cell: Cell) -> Colour {
        let [own, behind] = self.shades(cell);
        colour_of(if is_coloured(own) || behind == Shade::Absent { own } else { behind }, self.palette)
    }

    fn visible(&self) -> impl Iterator<Item = Cell> {
        let (rows, cols) = self.layout.visible(self.frame.size);
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    fn outline(&self, first: Cell, last: Cell, inset: f32) -> Vec<Point> {
        let [left, top] = self.layout.corner(first);
        let [right, bottom] = self.layout.corner(last).map(|edge| edge + self.layout.cell);
        let mut points = rectangle([left + inset, top + inset], [right - inset, bottom - inset]);
        points.push(points[0]);
        points
    }

    fn cells(&self) -> Vec<Shape> {
        let Self { layout, palette, frame } = self;
        let (rows, cols) = layout.visible(frame.size);
        let origin = layout.corner(Cell::new(rows.start, cols.start));
        let raster = Shape::Raster {
            origin,
            scale: layout.cell,
            cols: cols.len().max(1),
            pixels: self.visible().map(|cell| self.fill(cell)).collect(),
        };
        // The outlines of the rows and the columns make the grid lines. A row may be shorter than the others.
        let in_rows = rows.clone().map(|row| Vec::from_iter(cols.clone().map(|col| Cell::new(row, col))));
        let in_cols = cols.clone().map(|col| Vec::from_iter(rows.clone().map(|row| Cell::new(row, col))));
        let mut paths = Vec::new();
        for line in in_rows.chain(in_cols).take_while(|_| layout.apparent_cell() >= 8.0) {
            let runs = line.split(|&cell| self.shades(cell) == [Shade::Absent; 2]);
            paths.extend(runs.filter_map(|run| Some(self.outline(*run.first()?, *run.last()?, 0.0))));
        }
        vec![
            raster,
            Shape::Lines { style: LineStyle::solid(mix(palette.floor, palette.text, 36), layout.ratio), paths },
        ]
    }

    fn label(&self, text: String, at: Point, width: f32, max_size: f32, colour: Colour) -> Shape {
        let size = max_size.min(width / (0.62 * text.chars().count().max(1) as f32));
        let lettering =
            Lettering { colour, size: size.max(6.0 * self.layout.ratio), bold: false, align: Align::Centre };
        Shape::Texts { lettering, texts: vec![(at, text)] }
    }

    /// An empty cell shows the background's character. A digit goes in a corner, or it would be taken for the value.
    fn texts(&self) -> Vec<Shape> {
        let Self { layout, frame, .. } = self;
        let mut shapes = Vec::new();
        for cell in self.visible().take_while(|_| layout.apparent_cell() >= MIN_LABELLED_CELL) {
            let [own, behind] = self.shades(cell);
            let fill = self.fill(cell);
            let ink = if is_light(fill) { 0x11_1827 } else { 0xFF_FFFF };
            let faint = mix(fill, ink, 130);
            let [mut middle, mut corner] = [false, true].map(|is_behind| (frame.text)(cell, is_behind));
            if !is_coloured(own) && !corner.is_empty() && !corner.contains(|character: char| character.is_ascii_digit())
            {
                middle = std::mem::take(&mut corner);
            }
            let is_strong =
                is_coloured(own) && own != Shade::Wall || matches!(behind, Shade::Symbol(_)) && corner.is_empty();
            shapes.push(self.label(
                middle,
                layout.centre(cell),
                layout.cell * 0.86,
                layout.size(0.42, 10.0, 22.0),
                if is_strong { ink } else { faint },
            ));
            let is_evident = behind == Shade::Plain || behind == Shade::Wall && !is_coloured(own);
            if layout.apparent_cell() >= MIN_ANNOTATED_CELL && !is_evident {
                let [left, top] = layout.corner(cell);
                let size = layout.size(0.2, 9.0, 13.0);
                let width = (size * 0.62 * corner.chars().count() as f32).min(layout.cell * 0.55);
                shapes.push(self.label(
                    corner,
                    [left + size * 0.4 + width / 2.0, top + size * 0.9],
                    width,
                    size,
                    mix(fill, ink, 180),
                ));
            }
        }
        shapes
    }

    fn marks(&self, mark: Mark) -> Vec<Shape> {
        let Self { layout, palette, frame } = self;
        let own = frame.marks.iter().filter(|[kind, ..]| Mark::ALL.get(*kind as usize) == Some(&mark));
        let centre = |&[_, row, col, _]: &[i32; 4]| {
            [(layout.left, col), (layout.top, row)].map(|(edge, at)| edge + (at as f32 + 0.5) * layout.cell)
        };
        let width = layout.size(0.06, 1.5, 3.5);
        let solid = |colour| LineStyle::solid(colour, width);
        let dashed = |colour| LineStyle { dash: [1.5 * width, 2.0 * width], ..solid(colour) };
        let line = |style| {
            let path = own.clone().map(centre).collect();
            vec![Shape::Lines { style, paths: vec![first_part(path, MAX_ROUTE_CELLS * layout.cell)] }]
        };
        let (style, inset) = match mark {
            Mark::CorrectRoute => {
                return line(LineStyle { dash: [0.1, 3.0 * width], width: 1.5 * width, ..solid(palette.fewest) });
            }
            Mark::Route => return line(LineStyle { opacity: 0.4, width: 1.7 * width, ..solid(palette.left) }),
            Mark::Queued => {
                return own
                    .clone()
                    .filter(|mark| layout.shows(centre(mark)))
                    .flat_map(|mark| self.badge(centre(mark), mark[3]))
                    .collect();
            }
            Mark::Read => (solid(palette.left), 0.5),
            Mark::Written => (dashed(palette.right), 0.5),
            Mark::Outside => (solid(RED), 0.5),
            Mark::Pointed => (solid(GOLD), 1.5),
        };
        let inside = own
            .map(|&[_, row, col, _]| Cell::new(row as u32, col as u32))
            .filter(|cell| cell.row < frame.size[0] && cell.col < frame.size[1]);
        // A mark on a tiny cell is drawn around it, so that it can be seen.
        let inset = (inset * width).min((layout.cell - 4.0 * width) / 2.0);
        let mut paths = Vec::from_iter(inside.map(|cell| self.outline(cell, cell, inset)));
        if mark == Mark::Outside {
            paths.extend(Vec::from_iter(
                paths.iter().flat_map(|corners| [vec![corners[0], corners[2]], vec![corners[1], corners[3]]]),
            ));
        }
        vec![Shape::Lines { style, paths }]
    }

    fn badge(&self, [x, y]: Point, number: i32) -> Vec<Shape> {
        let Self { layout, palette, .. } = self;
        let fill = palette.shortest;
        if layout.apparent_cell() < MIN_ANNOTATED_CELL {
            let radius = layout.size(0.16, 1.5, 5.0);
            // A large grid has thousands of these, and a canvas fills squares much faster than discs.
            if layout.apparent_cell() < MIN_LABELLED_CELL {
                return vec![Shape::Polygon {
                    fill,
                    points: rectangle([x - radius, y - radius], [x + radius, y + radius]),
                }];
            }
            return vec![Shape::Disc { fill, centre: [x + layout.cell * 0.3, y - layout.cell * 0.3], radius }];
        }
        let radius = layout.size(0.17, 6.5, 10.0);
        let offset = layout.cell / 2.0 - radius - layout.ratio;
        let centre = [x + offset, y - offset];
        let ink = if is_light(fill) { 0x11_1827 } else { 0xFF_FFFF };
        vec![
            Shape::Disc { fill, centre, radius },
            self.label(number.to_string(), centre, radius * 1.8, radius * 1.35, ink),
        ]
    }
}

/// The part of a path that lies within this length of its beginning.
fn first_part(mut path: Vec<Point>, mut length: f32) -> Vec<Point> {
    let fitting = path.windows(2).take_while(|leg| {
        length -= (leg[1][0] - leg[0][0]).abs() + (leg[1][1] - leg[0][1]).abs();
        length >= 0.0
    });
    let count = fitting.count() + 1;
    path.truncate(count);
    path
}

pub fn draw(frame: &ArrayFrame, layout: &Layout, palette: &Palette) -> Drawing {
    let illustrator = ArrayIllustrator { frame, layout, palette };
    let mut layers = vec![illustrator.cells()];
    layers.extend(Mark::ALL.map(|mark| illustrator.marks(mark)));
    // The values lie over the two routes.
    layers.insert(3, illustrator.texts());
    layers.push(rulers(layout, palette, frame.size, frame.first, frame.padding));
    Drawing { width: layout.width, height: layout.height, background: palette.background, layers }
}

#[cfg(test)]
mod tests {
    use super::first_part;

    #[test]
    fn a_path_is_cut_at_the_leg_that_passes_the_length() {
        let path = vec![[0.0, 0.0], [3.0, 0.0], [3.0, 4.0], [0.0, 4.0]];
        assert_eq!([2.0, 7.0, 9.0, 10.0].map(|length| first_part(path.clone(), length).len()), [1, 3, 3, 4]);
        assert!(first_part(Vec::new(), 1.0).is_empty());
    }
}

//! Infers an input's shape: lists the ways to cut the first case into parts, keeps those that read every sample, and
//! ranks them by how much they leave unexplained.

use super::case::Case;
use super::lines::{self, Line};
use super::structure::{Framing, NumberRole, Part, PartKind, Shape, Style};
use super::{arguments, coordinates, source};
use NumberRole::{Col, Cols, Layers, Length, Other, Row, Rows, Side};

pub const MAX_SAMPLE_BYTES: usize = 100_000;
const MAX_PARTS: usize = 7;
const MAX_LINE_NUMBERS: usize = 8;
const MAX_OUTLINES: usize = 1500;
const MAX_SHAPES: usize = 8;

/// The parts of the first case so far, and the numbers in them that have no role yet, each with its part and field.
#[derive(Clone)]
struct Outline {
    shape: Shape,
    free: Vec<(usize, (usize, usize))>,
    size: Option<[usize; 3]>,
}

impl Outline {
    /// Returns the outlines in which a free number that passes `test` has this role, each with the number and its place.
    fn assigning(&self, role: NumberRole, test: impl Fn(usize) -> bool) -> Vec<(Self, usize, (usize, usize))> {
        let assign = |at: usize| {
            let mut outline = self.clone();
            let (value, (part, field)) = outline.free.remove(at);
            outline.shape.parts[part].roles[field] = role;
            (outline, value, (part, field))
        };
        (0..self.free.len()).filter(|&at| test(self.free[at].0)).map(assign).collect()
    }

    /// Returns the ways to size a grid of this width that has at most `most` lines.
    fn sized(&self, cols: usize, most: usize) -> Vec<Self> {
        if let Some([layers, rows, own]) = self.size {
            return Vec::from_iter((own == cols && layers * rows <= most).then(|| self.clone()));
        }
        let with_size = |outline: Self, rows| Self { size: Some([1, rows, cols]), ..outline };
        let mut sized = Vec::new();
        for (outline, ..) in self.assigning(Cols, |value| value == cols) {
            sized.extend(
                outline.assigning(Rows, |rows| rows <= most).into_iter().map(|(own, rows, _)| with_size(own, rows)),
            );
        }
        let squares = self.assigning(Side, |side| side == cols && side <= most);
        sized.extend(squares.into_iter().map(|(outline, side, _)| with_size(outline, side)));
        for outline in sized.clone() {
            let rows = outline.size.map_or(1, |size| size[1]);
            let layered = outline.assigning(Layers, |layers| layers <= most / rows).into_iter();
            sized.extend(layered.map(|(own, layers, _)| Self { size: Some([layers, rows, cols]), ..own }));
        }
        let heights = [most, cols].into_iter().filter(|&rows| cols > 1 && (2..=most).contains(&rows));
        for rows in heights {
            sized.push(with_size(
                Self { shape: Shape { fixed_size: Some([rows, cols]), ..self.shape.clone() }, ..self.clone() },
                rows,
            ));
        }
        sized
    }

    /// Adds this outline, with a part that takes `height` lines, and all that can follow it.
    fn go_on(mut self, mut part: Part, height: usize, lines: &[Line], outlines: &mut Vec<Shape>) {
        part.style.after = if lines[height - 1].is_before_blank { "\n" } else { "" }.to_owned();
        self.shape.parts.push(part);
        outlines.push(self.shape.clone());
        self.extend(&lines[height..], outlines);
    }

    fn extend(&self, lines: &[Line], outlines: &mut Vec<Shape>) {
        let Some(first) = lines.first() else { return };
        if self.shape.parts.len() == MAX_PARTS || outlines.len() > MAX_OUTLINES {
            return;
        }
        let style =
            |between: &str| Style { row_ends: ["", "\n"], between_values: between.to_owned(), ..Style::default() };
        let is_packed = first.words.len() == 1;
        let between = if is_packed { "" } else { first.separator() };
        let grid = Part::new(PartKind::Grid, 0, is_packed || first.numbers.is_none(), style(between));
        let alike = |part: &Part| {
            let width = |line: &Line| line.values(part).map(|values| values.len());
            (width(first), lines.iter().take_while(|line| width(line) == width(first)).count())
        };
        if let (Some(cols), most) = alike(&grid) {
            for outline in self.sized(cols, most) {
                let [layers, rows, _] = outline.size.unwrap_or_default();
                let mut part = grid.clone();
                part.style.between_layers = if layers > 1 && lines[rows - 1].is_before_blank { "\n" } else { "" };
                outline.go_on(part, layers * rows, lines, outlines);
            }
        }
        if let Some(numbers) = first.numbers.as_ref().filter(|numbers| numbers.len() <= MAX_LINE_NUMBERS) {
            let part = |kind| Part::new(kind, numbers.len(), false, style(first.separator()));
            let most = alike(&part(PartKind::List)).1;
            for (outline, length, at) in self.assigning(Length, |length| length <= most) {
                outline.go_on(Part { length_at: Some(at), ..part(PartKind::List) }, length, lines, outlines);
            }
            let mut outline = self.clone();
            let sizes = numbers.iter().enumerate().filter(|(_, number)| (1..=i64::from(u16::MAX)).contains(number));
            outline.free.extend(sizes.map(|(field, &number)| (number as usize, (self.shape.parts.len(), field))));
            outline.go_on(part(PartKind::Numbers), 1, lines, outlines);
        } else if is_packed && !self.shape.parts.is_empty() {
            let part = Part::new(PartKind::Word, 0, true, style(""));
            for (outline, _, at) in self.assigning(Length, |length| length == first.text.chars().count()) {
                outline.go_on(Part { length_at: Some(at), ..part.clone() }, 1, lines, outlines);
            }
            self.clone().go_on(part, 1, lines, outlines);
        }
    }
}

fn outlines_of_lines(lines: &[Line]) -> Vec<Shape> {
    let gap = if lines.first().is_some_and(|first| first.is_before_blank) { "\n" } else { "" };
    let is_terminator =
        |line: &&Line| line.numbers.as_ref().is_some_and(|numbers| numbers.iter().all(|&number| number <= 0));
    let terminated = lines.last().filter(is_terminator).map(|last| Framing::Terminated { line: last.text.to_owned() });
    let of_framing = |framing: Framing| {
        let mut outlines = Vec::new();
        if let Some((lines, _)) = lines::unframed(&framing, lines) {
            let shape = Shape { framing, parts: Vec::new(), fixed_size: None, base: 1, assumes_square: false };
            Outline { shape, free: Vec::new(), size: None }.extend(lines, &mut outlines);
        }
        outlines
    };
    [Framing::Single, Framing::Counted { gap }, Framing::UntilEnd]
        .into_iter()
        .chain(terminated)
        .flat_map(of_framing)
        .collect()
}

/// Where no grid is written out, the first numbers are its size.
fn with_sizes(shape: Shape) -> Vec<Shape> {
    if shape.parts_of(PartKind::Grid).next().is_some() {
        return vec![shape];
    }
    let assign = |roles: &[NumberRole]| {
        let mut sized = shape.clone();
        let mut numbers =
            sized.parts.iter_mut().take_while(|part| part.kind == PartKind::Numbers).flat_map(|part| &mut part.roles);
        for &role in roles {
            *numbers.next().filter(|own| **own == Other)? = role;
        }
        Some(sized)
    };
    [&[Rows, Cols][..], &[Side]].into_iter().filter_map(assign).collect()
}

/// A lower cost is a likelier shape. `rows_field` is where the program reads the number of rows on its line.
fn cost(shape: &Shape, samples: &[Vec<Case>], rows_field: Option<usize>) -> f32 {
    let roles = Vec::from_iter(shape.parts.iter().flat_map(|part| part.roles.iter().copied()));
    let place = |role| roles.iter().position(|&own| own == role);
    let of_role = |role: &NumberRole| match role {
        Other => 2.0,
        Row | Col => 0.7,
        Length => 1.0,
        Layers | Rows | Cols | Side => 0.0,
    };
    let all_cases = |test: fn(&Case) -> bool| samples.iter().flatten().all(test);
    let is_single = samples.iter().all(|cases| cases.len() == 1);
    let sizes = place(Rows).zip(place(Cols));
    let is_first = |one, other| place(one).zip(place(other)).map(|(one, other)| one < other);
    let read_field = shape.parts.iter().find_map(|part| part.roles.iter().position(|&role| role == Rows));
    let has_grid = shape.parts_of(PartKind::Grid).next().is_some();
    let penalties = [
        (shape.fixed_size.is_some(), 4.0),
        (!has_grid, 3.0),
        (shape.framing == Framing::UntilEnd, if is_single { 2.5 } else { 1.0 }),
        (matches!(shape.framing, Framing::Counted { .. }) && is_single, 0.2),
        (matches!(shape.framing, Framing::Terminated { .. }), 0.5),
        (shape.has_role(Layers) && all_cases(|case| case.layers == 1), 2.5),
        (all_cases(|case| case.cols == 1) && has_grid, 2.0),
        (sizes.is_some_and(|(rows, cols)| rows.abs_diff(cols) > 1), 1.5),
        (is_first(Cols, Rows) == Some(true), 0.1),
        (is_first(Row, Col).is_some_and(|own| own != is_first(Rows, Cols).unwrap_or(true)), 0.3),
        (has_grid && rows_field.zip(read_field).is_some_and(|(read, own)| read != own), 0.5),
        (
            shape.base == 0 && shape.framing != Framing::Arguments
                || shape.base == 1 && shape.framing == Framing::Arguments,
            0.2,
        ),
    ];
    let first_size = [Rows, Cols, Side, Layers].into_iter().filter_map(place).min().unwrap_or(0);
    2.0 * shape.parts.len() as f32
        + roles.iter().map(of_role).sum::<f32>()
        + penalties.iter().filter(|penalty| penalty.0).map(|penalty| penalty.1).sum::<f32>()
        + 0.2 * first_size as f32
        + if samples.iter().flatten().any(|case| coordinates::is_on_wall(shape, case)) { 1.5 } else { 0.0 }
}

/// Returns the shapes that all the samples have, the likeliest first. `program` is the source of one that reads them.
pub fn infer(samples: &[String], program: &str) -> Vec<Shape> {
    let Some(first) = samples.first().filter(|_| samples.iter().all(|sample| sample.len() <= MAX_SAMPLE_BYTES)) else {
        return Vec::new();
    };
    let split = Vec::from_iter(samples.iter().map(|sample| lines::split(sample)));
    let read = |shape: &Shape| -> Option<Vec<Vec<Case>>> {
        match shape.framing {
            Framing::Arguments => samples.iter().map(|sample| shape.read(sample)).collect(),
            _ => split.iter().map(|lines| lines::read(shape, lines)).collect(),
        }
    };
    let rows_field = source::rows_field(program);
    let outlines = arguments::outlines(first).unwrap_or_else(|| outlines_of_lines(&split[0]));
    let mut read_outlines =
        Vec::from_iter(outlines.into_iter().flat_map(with_sizes).filter_map(|shape| Some((read(&shape)?, shape))));
    read_outlines.sort_by_key(|(_, shape)| shape.parts.len());
    let mut ranked = Vec::new();
    for (cases, outline) in read_outlines.iter().take(8 * MAX_SHAPES) {
        let shapes = coordinates::variants(outline, &cases.concat());
        ranked.extend(shapes.into_iter().map(|shape| (cost(&shape, cases, rows_field), shape)));
    }
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    let limit = ranked.first().map_or(0.0, |best| best.0 + 6.0);
    let mut shapes = Vec::new();
    for (_, shape) in ranked.into_iter().take_while(|(cost, _)| *cost <= limit) {
        let assumes_square = shape.framing == Framing::Arguments && !source::measures_row(program);
        let shape = Shape { assumes_square, ..shape };
        if shapes.len() < MAX_SHAPES && !shapes.contains(&shape) {
            shapes.push(shape);
        }
    }
    shapes
}

//! Rows of cells with no judge's frame, perhaps under a title or a size line.

use super::cells::{Draft, Legend, Meaning, ragged, unknown_character};
use super::clean::{Damage, note};
use super::refusal::{Cause, Fault};
use super::span::{GONE, Span};
use super::{Form, Reader, Reading, Warning};
use crate::cell::Cell;
use crate::grid::MAX_SIDE;

/// How a row is cut into cells.
#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// A character a cell, spaces too.
    Packed,
    /// A space after each cell; a space may be a cell as well.
    Spread,
    Words,
    /// An empty field is open, as in a spreadsheet.
    Delimited(u8),
}

impl Layout {
    fn of(rows: &[Span], has_floor: bool) -> Self {
        let any_has = |byte| rows.iter().any(|row| row.contains(byte));
        if let Some(&delimiter) = b",;\t".iter().find(|&&delimiter| any_has(delimiter)) {
            return Self::Delimited(delimiter);
        }
        if !any_has(b' ') && !any_has(GONE) {
            return Self::Packed;
        }
        if (has_floor || any_has(GONE)) && rows.iter().all(|row| row.words().all(is_one_cell)) {
            return Self::Words;
        }
        let is_spread = |row: &Span| row.bytes.iter().skip(1).step_by(2).all(|&byte| byte == b' ');
        if rows.iter().all(is_spread) { Self::Spread } else { Self::Packed }
    }

    /// Visits each run of adjacent cells with its first column, and returns the row's width. An empty run is one open cell.
    fn cut(self, mut row: Span, visit: &mut dyn FnMut(usize, Span) -> Result<(), Fault>) -> Result<usize, Fault> {
        if self == Self::Packed {
            return visit(0, row).map(|()| row.len());
        }
        let mut width = 0;
        while !row.is_empty() && width <= MAX_SIDE as usize {
            let field = row.take(match self {
                Self::Delimited(delimiter) => row.run(|byte| byte != delimiter),
                Self::Words => row.words().next().map_or(0, |word| word.end() - row.at),
                _ => 1,
            });
            if !is_one_cell(field.trim()) {
                return Err(unknown_character(field.trim().skip(1)));
            }
            visit(width, field.trim().take(1))?;
            (row, width) = (row.skip(field.len() + 1), width + 1);
        }
        Ok(width)
    }
}

/// One character, or a 0 or 1 as numeric tools print it: `1.`, `0.0`, `1.000e+00`.
fn is_one_cell(field: Span) -> bool {
    let fraction = field.skip(2);
    let exponent = fraction.skip(fraction.run(|byte| byte == b'0'));
    field.len() <= 1
        || (field.starts_with("0.") || field.starts_with("1.")) && (exponent.is_empty() || exponent.is("e+00"))
}

/// The runs of lines between blank lines.
fn blocks(text: Span) -> impl Iterator<Item = Span> {
    let mut lines = text.lines();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let mut last = first;
        while !lines.rest.rest_of_line().trim().is_empty() {
            last = lines.next()?;
        }
        Some(text.take(last.end() - text.at).skip(first.at - text.at))
    })
}

pub fn read(mut reader: Reader, text: Span, legend: &Legend) -> Result<Reading, Fault> {
    let is_title = |block: &Span| block.lines().all(|line| legend.is_prose(line.bytes));
    let has_start = |block: Span| block.bytes.iter().any(|&byte| legend.meaning(byte) == Meaning::Start);
    let grids = || blocks(text).filter(|block| !is_title(block));
    if grids().nth(1).is_some() && grids().all(has_start) {
        for block in blocks(text) {
            if is_title(&block) { reader.ignore(block.at) } else { read_grid(&mut reader, block, legend)? }
        }
    } else {
        // A blank line after every row is double spacing, and parts nothing.
        if grids().nth(1).is_some() && grids().skip(1).any(|block| block.contains(b'\n')) {
            reader.warn(Warning::BlocksJoined);
        }
        read_grid(&mut reader, text, legend)?;
    }
    let form = if reader.sheet.was_array { Form::Array } else { Form::Grid };
    Ok(reader.finish(form))
}

/// The two numbers of a line like `11 15` or `11x15`, unless they could be cells.
fn size_in(line: Span) -> Option<[u64; 2]> {
    let is_gap = |byte: u8| byte <= b' ' || b",;xX".contains(&byte);
    let (mut rest, mut size) = (line.trim(), [0; 2]);
    for side in &mut size {
        let digits = rest.take(rest.run(|byte| byte.is_ascii_digit()));
        *side = digits.number().filter(|_| digits.first() != Some(b'0'))?;
        rest = rest.skip(digits.len());
        rest = rest.skip(rest.run(is_gap));
    }
    (rest.is_empty() && size != [1, 1]).then_some(size)
}

/// The lines that hold cells, without their common indent, and the size line if there is one.
fn find_rows<'a>(
    reader: &mut Reader,
    text: Span<'a>,
    legend: &Legend,
) -> Result<(Vec<Span<'a>>, Option<Span<'a>>), Fault> {
    let (mut rows, mut size_line) = (Vec::<Span>::new(), None);
    let mut prose_after = None;
    for line in text.lines() {
        // A damaged first or last row must not pass for a title.
        let neighbour = rows.last().copied().or_else(|| text.skip(line.end() - text.at).lines().next());
        let fits =
            neighbour.is_some_and(|row| row.len() == line.len()) && line.bytes.iter().any(|byte| b"#*.".contains(byte));
        if legend.is_prose(line.bytes) && (!fits || line.contains(b' ')) {
            reader.ignore(line.at);
            prose_after = prose_after.or((!rows.is_empty()).then_some(line));
        } else if let Some(prose) = prose_after {
            return Err(unknown_character(prose.skip(prose.run(|byte| legend.meaning(byte) != Meaning::Unknown))));
        } else if rows.is_empty() && size_line.is_none() && size_in(line).is_some() {
            size_line = Some(line);
        } else if rows.len() == MAX_SIDE as usize {
            return Err(line.fault(Cause::SideLimit));
        } else {
            rows.push(line);
        }
    }
    if let [line] = rows[..]
        && let Some(first) = line.words().next().filter(|first| first.len() > 1 && first.len() < line.trim().len())
        && line.words().all(|word| word.len() == first.len() && !word.contains(b',') && !is_one_cell(word))
    {
        note(&mut reader.mended, Damage::OneLine);
        return Ok((line.words().take(MAX_SIDE as usize + 1).collect(), size_line));
    }
    let indent_of = |row: &Span| row.run(|byte| byte <= b' ');
    let has_floor = rows.iter().any(|row| row.contains(b'.') || row.contains(b'0'));
    // A spreadsheet saves a blank row as its delimiters alone.
    rows.retain(|row| {
        let is_blank = has_floor && row.run(|byte| b",;".contains(&byte)) == row.len();
        is_blank.then(|| reader.ignore(row.at)).is_none()
    });
    let is_table = rows.iter().any(|row| row.trim().contains(b'\t'));
    let common = rows.iter().map(indent_of).min().unwrap_or(0);
    for row in &mut rows {
        *row = row.skip(if has_floor && !is_table { indent_of(row) } else { common });
    }
    Ok((rows, size_line))
}

fn read_grid(reader: &mut Reader, text: Span, legend: &Legend) -> Result<(), Fault> {
    let (rows, size_line) = find_rows(reader, text, legend)?;
    let Some(&first) = rows.first() else { return Err(text.trim().rest_of_line().fault(Cause::NoMaze)) };
    let any_has = |byte| rows.iter().any(|row| row.contains(byte));
    let has_floor = any_has(b'.') || any_has(b'0');
    let layout = Layout::of(&rows, has_floor);
    let mut widths = Vec::new();
    for &row in &rows {
        widths.push(layout.cut(row, &mut |_, _| Ok(()))?);
    }
    // Where a blank is the floor, an editor may have trimmed it from the ends of rows.
    let may_pad = !has_floor && layout != Layout::Words && !any_has(b'*');
    let cols = usual(&widths);
    let mut draft = Draft::new(rows.len() as u64, cols as u64, first)?;
    let mut has_blanks = layout == Layout::Packed && any_has(b' ');
    for (index, &row) in rows.iter().enumerate() {
        let cell = |col: usize| Cell::new(index as u32, col as u32);
        let width = layout.cut(row, &mut |col, run| {
            has_blanks |= run.is_empty();
            draft.put(legend, cell(col), if run.is_empty() { Span { at: run.at, bytes: b" " } } else { run })
        })?;
        if width != cols {
            if !may_pad || width > cols {
                return Err(ragged(row, cols, width));
            }
            reader.warn(Warning::RowsPadded);
            (width..cols).for_each(|col| draft.grid.set(cell(col), true));
        }
    }
    let (height, width) = (draft.grid.rows(), draft.grid.cols());
    let fits = |size| size == [height.into(), width.into()] || size == [width.into(), height.into()];
    if let Some(line) = size_line.filter(|&line| !size_in(line).is_some_and(fits)) {
        return Err(line.fault(Cause::SizeLine { rows: height, cols: width }));
    }
    match layout {
        Layout::Spread => reader.warn(Warning::ColumnsAreSpacing),
        _ if has_floor && has_blanks => reader.warn(Warning::SpacesAreOpen),
        _ => {}
    }
    // Open cells in a margin could change the answer only beside an opening.
    let is_beside = |col: u32, place: fn(&Span) -> usize| {
        rows.iter().all(|row| text.bytes.get(place(row).wrapping_sub(text.at)) == Some(&b' '))
            && (0..height).any(|row| draft.grid.is_open(Cell::new(row, col)))
    };
    if !has_floor && (is_beside(0, |row| row.at.wrapping_sub(1)) || is_beside(width - 1, |row| row.end())) {
        reader.warn(Warning::MarginDropped);
    }
    if reader.options.walls.is_none() {
        let walls = [any_has(b'1'), any_has(b'#'), any_has(b'*'), any_has(b'X') || any_has(b'x')];
        if walls[0] {
            reader.warn(Warning::OneIsWall);
        }
        if walls.iter().filter(|&&is_used| is_used).count() > 1 {
            reader.warn(Warning::MixedWalls);
        }
    }
    reader.add(draft, None, first)
}

/// The width that most rows have, if there is one, so that the odd row gets the blame.
fn usual(widths: &[usize]) -> usize {
    let vote = |(leader, lead): (usize, usize), &width: &usize| match lead {
        0 => (width, 1),
        _ if width == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    };
    let (leader, lead) = widths.iter().fold((0, 0), vote);
    if lead == 0 { widths.first().copied().unwrap_or(0) } else { leader }
}

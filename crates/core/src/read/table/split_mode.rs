//! The ways to split a row into cells, and how well each fits a grid.

use super::wide::WideCells;
use crate::read::legend::{CharacterSet, Legend, Meaning};
use crate::read::partial::usual_width;
use crate::read::span::{ERASED, Span};

/// How much of a large grid is examined to choose a split mode.
const SAMPLE_BYTES: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
pub enum SplitMode {
    /// Each character is a cell, including spaces.
    Packed,
    Wide(WideCells),
    /// A space follows each cell, and a cell may itself be a space.
    Spread,
    Words,
    /// Spreadsheet output, where an empty field is a cell. Some programs end each row with the delimiter.
    Delimited {
        by: u8,
        ends_rows: bool,
    },
    /// The items of an array, in quotes or not.
    Listed,
}

impl SplitMode {
    /// The modes that the characters present allow, the most likely first.
    pub fn possible(present: CharacterSet, legend: &Legend, has_floor: bool) -> Vec<Self> {
        let mut cuts = Vec::new();
        for by in [b',', b';', b'\t'].into_iter().filter(|&by| present.has(by) && legend.meaning(by) != Meaning::Wall) {
            cuts.extend(has_floor.then_some(Self::Delimited { by, ends_rows: true }));
            cuts.push(Self::Delimited { by, ends_rows: false });
        }
        cuts.extend(
            (present.has(ERASED) || has_floor && (present.has(b' ') || present.has(b'\t'))).then_some(Self::Words),
        );
        cuts.extend(present.has(b' ').then_some(Self::Spread));
        cuts.push(Self::Packed);
        cuts
    }

    /// Whether a cell's column follows from its place in the line, rather than from separators.
    pub fn is_positional(self) -> bool {
        matches!(self, Self::Packed | Self::Wide(_) | Self::Spread)
    }

    /// The text of each cell, which is empty for a blank one.
    pub fn fields(self, row: Span) -> Fields {
        let row = match self {
            Self::Delimited { by, ends_rows: true } if row.bytes.last() == Some(&by) => row.take(row.len() - 1),
            _ => row,
        };
        Fields { split_mode: self, rest: (!row.is_empty()).then_some(row) }
    }

    pub fn width(self, row: Span) -> usize {
        match self {
            Self::Packed => row.len(),
            Self::Wide(cells) => row.len().div_ceil(cells.width),
            Self::Spread => row.len().div_ceil(2),
            Self::Delimited { by, ends_rows } => {
                row.count(|byte| byte == by) + usize::from(!(ends_rows && row.bytes.last() == Some(&by)))
            }
            Self::Listed if row.count(|byte| is_quote(byte) || b"[]{}()".contains(&byte)) > 0 => {
                self.fields(row).count()
            }
            Self::Words | Self::Listed => {
                let is_gap = |byte| byte <= b' ' || self == Self::Listed && is_separator(byte);
                let pairs = row.bytes.iter().zip(row.skip(1).bytes);
                pairs.map(|(&one, &next)| usize::from(is_gap(one) & !is_gap(next))).sum::<usize>()
                    + usize::from(!row.is_empty())
            }
        }
    }

    /// The separator between a row's first two cells, if this mode treats it as one gap.
    pub fn gap_in(self, row: Span<'_>) -> &[u8] {
        let gap = row.skip(1).take(row.skip(1).take(3).run(is_separator)).bytes;
        let is_gap = match self {
            Self::Delimited { by, .. } => gap == [by] || gap == [by, b' '],
            Self::Wide(_) => false,
            Self::Words => gap.iter().all(|&byte| byte <= b' '),
            _ => self == Self::Listed || gap == b" ",
        };
        if is_gap { gap } else { &[] }
    }

    /// Counts what this mode cannot explain in the first rows: bad cells, blanks beside a floor, and unequal widths.
    pub fn mismatches(self, rows: &[Span], legend: &Legend, has_floor: bool) -> usize {
        let is_mismatch = |field: &Span| match cell_in(*field) {
            Ok(cell) => cell.first().map_or(has_floor, |byte| legend.meaning(byte) == Meaning::Unknown),
            Err(_) => true,
        };
        let mut mismatches = 0;
        let mut widths = Vec::new();
        let mut bytes = 0;
        for &row in rows {
            // A field's characters beyond its one cell count as mismatches too.
            let fields = self.fields(row.take(SAMPLE_BYTES)).filter(is_mismatch);
            mismatches += fields.map(|field| field.len().max(2) - usize::from(self != Self::Spread)).sum::<usize>();
            widths.push(self.width(row.take(SAMPLE_BYTES)));
            bytes += row.len();
            if bytes > SAMPLE_BYTES && widths.len() > 2 {
                break;
            }
        }
        let width = usual_width(&widths);
        let odd_rows = widths.iter().filter(|&&other| other != width).count();
        match self {
            _ if has_floor => mismatches + 2 * odd_rows,
            // A short row may only have lost the blanks at its end.
            Self::Packed | Self::Spread | Self::Delimited { by: b'\t', .. } => mismatches,
            _ => mismatches + odd_rows,
        }
    }
}

pub struct Fields<'a> {
    split_mode: SplitMode,
    rest: Option<Span<'a>>,
}

impl<'a> Iterator for Fields<'a> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let rest = self.rest?;
        let (field, after) = match self.split_mode {
            SplitMode::Packed => (rest.take(1), rest.skip(1)),
            SplitMode::Wide(cells) => {
                let cell = rest.take(cells.width);
                (cells.symbol_in(cell).unwrap_or(cell), rest.skip(cells.width))
            }
            SplitMode::Spread => (rest.take(if rest.skip(1).first() > Some(b' ') { 2 } else { 1 }), rest.skip(2)),
            SplitMode::Words => {
                let word = rest.take(rest.run(|byte| byte > b' '));
                (word, rest.skip(word.len()).trim_start())
            }
            SplitMode::Delimited { by, .. } => {
                let field = rest.take(rest.run(|byte| byte != by));
                self.rest = (field.len() < rest.len()).then(|| rest.skip(field.len() + 1));
                return Some(field.trim());
            }
            SplitMode::Listed => {
                let (item, after) = first_item(rest);
                (item, after.skip(after.run(is_separator)))
            }
        };
        self.rest = (!after.is_empty()).then_some(after);
        Some(if self.split_mode == SplitMode::Listed || field.is(" ") { field.trim() } else { field })
    }
}

pub fn is_separator(byte: u8) -> bool {
    byte <= b' ' || byte == b',' || byte == b';'
}

pub fn is_quote(byte: u8) -> bool {
    byte == b'"' || byte == b'\''
}

/// Returns the first array item in `text`, without its quotes, and the text after it. An unclosed quote is an item by
/// itself.
pub fn first_item(text: Span) -> (Span, Span) {
    let Some(quote) = text.first().filter(|&byte| is_quote(byte)) else {
        let item = text.take(text.run(|byte| !is_separator(byte) && !b"[]{}()".contains(&byte)).max(1));
        return (item, text.skip(item.len()));
    };
    let item = text.skip(1).take(text.skip(1).run(|byte| byte != quote && byte != b'\n'));
    let after = text.from(item.end());
    // The clean-up has turned any `\n` before the closing quote into a line break.
    let closing = after.take(2).run(|byte| byte != quote);
    let is_closed = closing < 2 && closing < after.len();
    if is_closed { (item, after.skip(closing + 1)) } else { (text.take(1), text.skip(1)) }
}

/// A field's single character, or the field as an error if it has more. Accepts the `1.`, `0.0` and `1.000e+00` that
/// numeric tools print.
#[inline]
pub fn cell_in(field: Span) -> Result<Span, Span> {
    if field.len() <= 1 {
        return Ok(field);
    }
    let after = field.skip(1);
    let exponent = if after.starts_with(".") { after.skip(1 + after.skip(1).run(|byte| byte == b'0')) } else { after };
    let is_number = matches!(field.first(), Some(b'0'..=b'9')) && (exponent.is_empty() || exponent.is("e+00"));
    if is_number { Ok(field.take(1)) } else { Err(field) }
}

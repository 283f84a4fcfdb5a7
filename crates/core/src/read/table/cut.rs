//! The ways to cut a row into cells, and which of them fits some rows best.

use crate::read::legend::{Characters, Legend, Meaning};
use crate::read::partial::usual;
use crate::read::span::{GONE, Span};

/// How much of a large grid is looked at to choose among the cuts.
const SAMPLE_BYTES: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// A character a cell, spaces too.
    Packed,
    /// A space after each cell; a space may be a cell as well.
    Spread,
    Words,
    /// As a spreadsheet saves it: an empty field is a cell. Some programs end each row with the delimiter.
    Delimited {
        by: u8,
        ends_rows: bool,
    },
    /// The items of an array, in quotes or not.
    Listed,
}

impl Cut {
    /// Those that the characters allow, the likeliest first.
    pub fn possible(present: Characters, legend: &Legend, has_floor: bool) -> Vec<Self> {
        let mut cuts = Vec::new();
        for by in [b',', b';', b'\t'].into_iter().filter(|&by| present.has(by) && legend.meaning(by) != Meaning::Wall) {
            cuts.extend(has_floor.then_some(Self::Delimited { by, ends_rows: true }));
            cuts.push(Self::Delimited { by, ends_rows: false });
        }
        cuts.extend(
            (present.has(GONE) || has_floor && (present.has(b' ') || present.has(b'\t'))).then_some(Self::Words),
        );
        cuts.extend(present.has(b' ').then_some(Self::Spread));
        cuts.push(Self::Packed);
        cuts
    }

    /// The text of each cell, which is empty for a blank one.
    pub fn fields(self, row: Span) -> Fields {
        let row = match self {
            Self::Delimited { by, ends_rows: true } if row.bytes.last() == Some(&by) => row.take(row.len() - 1),
            _ => row,
        };
        Fields { cut: self, rest: (!row.is_empty()).then_some(row) }
    }

    pub fn width(self, row: Span) -> usize {
        match self {
            Self::Packed => row.len(),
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

    /// What parts a row's first cell from its second, if this cut takes that for one gap.
    pub fn gap_in(self, row: Span<'_>) -> &[u8] {
        let gap = row.skip(1).take(row.skip(1).take(3).run(is_separator)).bytes;
        let is_gap = match self {
            Self::Delimited { by, .. } => gap == [by] || gap == [by, b' '],
            Self::Words => gap.iter().all(|&byte| byte <= b' '),
            _ => self == Self::Listed || gap == b" ",
        };
        if is_gap { gap } else { &[] }
    }

    /// How many things in the first rows this cut fails to explain: bad cells, blanks beside a floor, and odd widths.
    pub fn misfits(self, rows: &[Span], legend: &Legend, has_floor: bool) -> usize {
        let is_misfit = |field: &Span| match cell_in(*field) {
            Ok(cell) => cell.first().map_or(has_floor, |byte| legend.meaning(byte) == Meaning::Unknown),
            Err(_) => true,
        };
        let mut misfits = 0;
        let mut widths = Vec::new();
        let mut bytes = 0;
        for &row in rows {
            // What a field has beyond one cell is unexplained too.
            let fields = self.fields(row.take(SAMPLE_BYTES)).filter(is_misfit);
            misfits += fields.map(|field| field.len().max(2) - usize::from(self != Self::Spread)).sum::<usize>();
            widths.push(self.width(row.take(SAMPLE_BYTES)));
            bytes += row.len();
            if bytes > SAMPLE_BYTES && widths.len() > 2 {
                break;
            }
        }
        let width = usual(&widths);
        let odd_rows = widths.iter().filter(|&&other| other != width).count();
        match self {
            _ if has_floor => misfits + 2 * odd_rows,
            // A short row may only have lost the blanks at its end.
            Self::Packed | Self::Spread | Self::Delimited { by: b'\t', .. } => misfits,
            _ => misfits + odd_rows,
        }
    }
}

pub struct Fields<'a> {
    cut: Cut,
    rest: Option<Span<'a>>,
}

impl<'a> Iterator for Fields<'a> {
    type Item = Span<'a>;

    #[inline]
    fn next(&mut self) -> Option<Span<'a>> {
        let rest = self.rest?;
        let (field, after) = match self.cut {
            Cut::Packed => (rest.take(1), rest.skip(1)),
            Cut::Spread => (rest.take(if rest.skip(1).first() > Some(b' ') { 2 } else { 1 }), rest.skip(2)),
            Cut::Words => {
                let word = rest.take(rest.run(|byte| byte > b' '));
                (word, rest.skip(word.len()).trim_start())
            }
            Cut::Delimited { by, .. } => {
                let field = rest.take(rest.run(|byte| byte != by));
                self.rest = (field.len() < rest.len()).then(|| rest.skip(field.len() + 1));
                return Some(field.trim());
            }
            Cut::Listed => {
                let (item, after) = first_item(rest);
                (item, after.skip(after.run(is_separator)))
            }
        };
        self.rest = (!after.is_empty()).then_some(after);
        Some(if self.cut == Cut::Listed || field.is(" ") { field.trim() } else { field })
    }
}

pub fn is_separator(byte: u8) -> bool {
    byte <= b' ' || byte == b',' || byte == b';'
}

pub fn is_quote(byte: u8) -> bool {
    byte == b'"' || byte == b'\''
}

/// The array's item that opens `text`, without its quotes, and what follows. A quote that is not closed stands alone.
pub fn first_item(text: Span) -> (Span, Span) {
    let Some(quote) = text.first().filter(|&byte| is_quote(byte)) else {
        let item = text.take(text.run(|byte| !is_separator(byte) && !b"[]{}()".contains(&byte)).max(1));
        return (item, text.skip(item.len()));
    };
    let item = text.skip(1).take(text.skip(1).run(|byte| byte != quote && byte != b'\n'));
    let after = text.from(item.end());
    // The clean-up has made a line break of any `\n` before the closing quote.
    let closing = after.take(2).run(|byte| byte != quote);
    let is_closed = closing < 2 && closing < after.len();
    if is_closed { (item, after.skip(closing + 1)) } else { (text.take(1), text.skip(1)) }
}

/// A field's one character, or where it goes on beyond that. Numeric tools print `1.`, `0.0` and `1.000e+00`.
#[inline]
pub fn cell_in(field: Span) -> Result<Span, Span> {
    if field.len() <= 1 {
        return Ok(field);
    }
    let after = field.skip(1);
    let exponent = if after.starts_with(".") { after.skip(1 + after.skip(1).run(|byte| byte == b'0')) } else { after };
    let is_number = matches!(field.first(), Some(b'0' | b'1')) && (exponent.is_empty() || exponent.is("e+00"));
    if is_number { Ok(field.take(1)) } else { Err(field) }
}

//! Reads an input that is made of lines.

use super::case::{Block, Case};
use super::structure::{Framing, Part, PartKind, Shape};

/// A line that is not blank.
pub struct Line<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
    pub numbers: Option<Vec<i64>>,
    pub is_before_blank: bool,
}

/// Reads a number that is written the usual way, and so is not a row of digits such as `0110`.
pub fn number(word: &str) -> Option<i64> {
    word.parse().ok().filter(|number: &i64| number.to_string() == word && number.unsigned_abs() < 1 << 60)
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::<Line>::new();
    for text in text.trim_start_matches('\u{feff}').trim().lines().map(str::trim) {
        let words = Vec::from_iter(text.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        match lines.last_mut() {
            Some(last) if words.is_empty() => last.is_before_blank = true,
            _ if words.is_empty() => {}
            _ => {
                let numbers = words.iter().copied().map(number).collect();
                lines.push(Line { text, words, numbers, is_before_blank: false });
            }
        }
    }
    lines
}

impl Line<'_> {
    /// The text between its words.
    pub fn separator(&self) -> &'static str {
        [", ", ","].into_iter().find(|comma| self.text.contains(comma)).unwrap_or(" ")
    }

    pub fn values(&self, part: &Part) -> Option<Vec<i64>> {
        let codes =
            Vec::from_iter(self.words.iter().flat_map(|word| word.chars()).map(|own| i64::from(u32::from(own))));
        let words = if part.style.between_values.is_empty() { 1 } else { codes.len() };
        if part.is_text { (self.words.len() == words).then_some(codes) } else { self.numbers.clone() }
    }
}

fn read_case(shape: &Shape, lines: &mut &[Line]) -> Option<Case> {
    let [rows, cols] = shape.fixed_size.unwrap_or([1, 1]);
    let mut case = Case { layers: 1, rows, cols, blocks: Vec::new() };
    for part in &shape.parts {
        let length = part.length_at.map(|(owner, field)| case.blocks[owner][0][field]);
        let height = match part.kind {
            PartKind::Numbers | PartKind::Word => 1,
            PartKind::Grid => case.layers * case.rows,
            PartKind::List => usize::try_from(length?).ok()?,
        };
        let block = lines.split_off(..height)?.iter().map(|line| line.values(part)).collect::<Option<Block>>()?;
        shape.push_block(&mut case, block)?;
    }
    (shape.fits(&case) && shape.with_sizes_stated(&case) == case).then_some(case)
}

/// Returns the lines of the cases alone, and their number if it is stated.
pub fn unframed<'a, 'b>(framing: &Framing, lines: &'a [Line<'b>]) -> Option<(&'a [Line<'b>], Option<i64>)> {
    match framing {
        Framing::Counted { .. } => Some((lines.get(1..)?, Some(number(lines.first()?.text)?))),
        Framing::Terminated { line } => {
            lines.split_last().filter(|(last, _)| last.text == line).map(|(_, rest)| (rest, None))
        }
        Framing::UntilEnd => Some((lines, None)),
        Framing::Single | Framing::Arguments => Some((lines, Some(1))),
    }
}

pub fn read(shape: &Shape, lines: &[Line]) -> Option<Vec<Case>> {
    let (mut lines, count) = unframed(&shape.framing, lines)?;
    let mut cases = Vec::new();
    while !lines.is_empty() && count.is_none_or(|count| cases.len() as i64 <= count) {
        cases.push(read_case(shape, &mut lines)?);
    }
    (!cases.is_empty() && count.is_none_or(|count| count == cases.len() as i64)).then_some(cases)
}

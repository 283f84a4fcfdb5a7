//! Text to mazes and back: one clean-up stage, then a reader per form.

mod bare;
mod cells;
mod clean;
mod judge_text;
mod marks;
mod moving_ai;
mod rails;
mod refusal;
mod span;
mod warning;
mod write;

pub use clean::Damage;
pub use refusal::{Cause, Refusal};
pub use warning::{Warning, breaches};
pub use write::{Writing, write};

use crate::cell::Cell;
use crate::judge::Judge;
use crate::maze::Maze;
use cells::Legend;
use clean::Sheet;
use refusal::Fault;
use serde::Serialize;

pub const MAX_TEXT_BYTES: usize = 64 << 20;
pub const MAX_MAZES: usize = 100_000;

/// What a text was read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Form {
    /// POJ 3083's input.
    Poj3083,
    /// HDU 1728's input.
    Hdu1728,
    /// Rows of cells.
    Grid,
    /// A JSON, Python or C array.
    Array,
    /// A post-and-rail drawing.
    Rails,
    /// A Moving AI `.map` file.
    MovingAi,
}

impl Form {
    #[doc(hidden)]
    pub fn judge(self) -> Option<Judge> {
        match self {
            Self::Poj3083 => Some(Judge::Poj3083),
            Self::Hdu1728 => Some(Judge::Hdu1728),
            _ => None,
        }
    }
}

/// Settings that take the place of what the text says, in every maze. Start from `Options::default()`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The start.
    pub start: Option<Cell>,
    /// The end.
    pub end: Option<Cell>,
    /// The most turns allowed.
    pub k: Option<u32>,
    /// The characters that are walls in a bare grid or an array. The other usual ones are then open.
    pub walls: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub form: Form,
    /// Never empty.
    pub mazes: Vec<Maze>,
    pub warnings: Vec<Warning>,
    pub mended: Vec<Damage>,
    /// The expected output, where the text came with one.
    pub sample_output: Option<String>,
}

/// What the readers share: the cleaned text, the settings, and what has been read so far.
struct Reader<'a> {
    sheet: &'a Sheet<'a>,
    options: &'a Options,
    mazes: Vec<Maze>,
    warnings: Vec<Warning>,
    mended: Vec<Damage>,
    sample_output: Option<String>,
}

impl<'a> Reader<'a> {
    fn new(sheet: &'a Sheet<'a>, options: &'a Options) -> Self {
        let warnings = sheet.ignored.iter().map(|&at| Warning::TextIgnored { line: sheet.line_number(at) }).collect();
        let (mended, sample_output) = (sheet.mended.clone(), sheet.sample_output.clone());
        Self { sheet, options, mazes: Vec::new(), warnings, mended, sample_output }
    }

    /// Keeps the first warning of each kind.
    fn warn(&mut self, warning: Warning) {
        if !self.has_warned(&warning) {
            self.warnings.push(warning);
        }
    }

    fn has_warned(&self, warning: &Warning) -> bool {
        self.warnings.iter().any(|given| std::mem::discriminant(given) == std::mem::discriminant(warning))
    }

    fn ignore(&mut self, at: usize) {
        // Finding a line's number takes a pass over the text, so it is done once.
        if !self.has_warned(&Warning::TextIgnored { line: 0 }) {
            self.warn(Warning::TextIgnored { line: self.sheet.line_number(at) });
        }
    }

    fn finish(mut self, form: Form) -> Reading {
        if let Some(judge) = form.judge() {
            self.warnings.extend(breaches(judge, &self.mazes));
        }
        let Self { mazes, warnings, mended, sample_output, .. } = self;
        Reading { form, mazes, warnings, mended, sample_output }
    }
}

pub fn read(text: &str, options: &Options) -> Result<Reading, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Refusal::of_whole_text(Cause::TextTooLong));
    }
    let sheet = Sheet::new(text, options.walls.as_deref().unwrap_or_default());
    read_sheet(&sheet, options).map_err(|fault| fault.locate(&sheet))
}

fn read_sheet(sheet: &Sheet, options: &Options) -> Result<Reading, Fault> {
    let reader = || Reader::new(sheet, options);
    let legend = Legend::bare(options.walls.as_deref());
    let body = sheet.body();
    if moving_ai::recognises(body) {
        return moving_ai::read(reader(), body);
    }
    let Some(first) = body.lines().find(|line| !legend.is_prose(line.bytes)) else {
        let line = body.lines().next();
        return Err(line.map_or(Fault::new(Cause::Empty, 0..0), |line| line.fault(Cause::NoMaze)));
    };
    let data = body.skip(first.at - body.at);
    let titled_reader = || {
        let mut reader = reader();
        if let Some(title) = body.lines().next().filter(|title| title.at < first.at) {
            reader.ignore(title.at);
        }
        reader
    };
    if rails::recognises(data) {
        return rails::read(titled_reader(), data);
    }
    match judge_text::recognise(data) {
        None => bare::read(reader(), body, &legend),
        Some(opening) if opening.has_count => judge_text::read(titled_reader(), data, opening),
        // Two numbers above a grid may also be its size line.
        Some(opening) => judge_text::read(titled_reader(), data, opening)
            .or_else(|fault| bare::read(reader(), body, &legend).map_err(|_| fault)),
    }
}

//! Parses text into mazes.
//!
//! The clean-up first removes the text's wrappers. Each form is then a candidate, which either reads the text or counts
//! what it cannot explain. The first candidate that explains everything wins. If none does, the closest one supplies
//! the refusal.
//!
//! A function that loops over a whole text is `#[inline(never)]`. A browser optimises each function that has run for
//! long, and if that is a large one, compiling it slows the first calls.

mod alphabet;
mod array;
mod bare;
mod boxes;
mod bytes;
mod cause;
mod clean;
mod drawing;
#[cfg(feature = "encoding")]
mod encoding;
mod judge;
mod legend;
mod moving_ai;
mod numbers;
mod partial;
mod rails;
mod reading;
mod refusal;
mod span;
mod table;
mod underscores;
mod warning;

pub use alphabet::SymbolInfo;
pub use cause::Cause;
pub use clean::{CleanupKind, half_width, plain_spaces};
#[cfg(feature = "encoding")]
pub use encoding::decode;
pub use judge::{Header, JudgeFormat, Marks};
pub use legend::Meaning;
pub use reading::{InputForm, MAX_CELLS, MAX_MAZES, NamedMarks, Options, Reading};
pub use refusal::Refusal;
pub(crate) use table::has_wide_cells;
pub use warning::{Violation, Warning};

use crate::solve::can_reach_within;
use cause::{Fault, FaultDetails};
use clean::CleanedText;
use reading::{Candidate, Reader};
use span::Span;

pub const MAX_TEXT_BYTES: usize = 64 << 20;
/// How much text may be read again to check that a repair works.
const REPAIR_BUDGET_BYTES: usize = 8 << 20;

/// Reads all mazes in a text. `formats` are the judge formats to try, in addition to the generic forms.
pub fn read(text: &str, options: &Options, formats: &[&JudgeFormat]) -> Result<Reading, Refusal> {
    read_once(text, options, formats).map_err(|refusal| Refusal { repaired: None, ..refusal })
}

/// Like `read`, but reads again to give advice: a verified repair, and whether 0 as the wall would give a route.
pub fn read_with_advice(text: &str, options: &Options, formats: &[&JudgeFormat]) -> Result<Reading, Refusal> {
    let mut reading =
        read_once(text, options, formats).map_err(|refusal| with_verified_repair(refusal, options, formats))?;
    check_zero_as_wall(&mut reading, text, options, formats);
    Ok(reading)
}

/// The formats that are never guessed and that read the text as exactly one maze.
pub fn fitting<'a>(text: &str, formats: &[&'a JudgeFormat]) -> Vec<&'a JudgeFormat> {
    let cleaned = CleanedText::new(if text.len() > MAX_TEXT_BYTES { "" } else { text }, "", None);
    let options = Options::default();
    let reader = Reader::new(&cleaned, &options);
    let fits = |format: &&JudgeFormat| {
        let mut best = Candidate::none(cleaned.body());
        judge::read(&reader, cleaned.body(), format, &mut best);
        best.result.is_ok_and(|reading| reading.mazes.len() == 1)
    };
    formats.iter().copied().filter(|format| !format.has_count).filter(fits).collect()
}

fn read_once(text: &str, options: &Options, formats: &[&JudgeFormat]) -> Result<Reading, Refusal> {
    if let Some(cause) = other_file_type(text).or((text.len() > MAX_TEXT_BYTES).then_some(Cause::TextTooLong)) {
        return Err(Refusal::of_whole_text(cause));
    }
    let marks = options.marks.map(|NamedMarks { start, end }| [start, end]);
    let cleaned = CleanedText::new(text, options.walls.as_deref().unwrap_or_default(), marks);
    best_reading(&Reader::new(&cleaned, options), formats).map_err(|fault| Refusal::new(*fault, &cleaned))
}

/// Files that people keep mazes in, but that hold no text of one.
fn other_file_type(text: &str) -> Option<Cause> {
    let head = Span { bytes: text.trim_start_matches('\u{FEFF}').as_bytes() }.take(4096).trim_start();
    match head.bytes {
        [b'%', b'P', b'D', b'F', b'-', ..] => Some(Cause::Pdf),
        [b'P', b'K', 3, 4, ..] => Some(Cause::Zip),
        [b'<', ..] => head.bytes.windows(4).any(|tag| tag.eq_ignore_ascii_case(b"<svg")).then_some(Cause::Svg),
        _ => None,
    }
}

fn best_reading(reader: &Reader, formats: &[&JudgeFormat]) -> Result<Reading, Fault> {
    let text = reader.cleaned.body();
    let Some(first_line) = text.lines().next() else { return Err(FaultDetails::new(Cause::Empty, 0..0)) };
    let mut best = Candidate::none(first_line);
    let try_forms = |forms: &[fn(Reader, Span) -> Option<Candidate>], best: &mut Candidate| {
        for read in forms {
            if let Some(candidate) = (!best.is_final()).then(|| read(reader.clone(), text)).flatten() {
                best.consider(candidate);
            }
        }
    };
    try_forms(&[moving_ai::read, rails::read, boxes::read, underscores::read], &mut best);
    for is_named in [true, false] {
        for format in formats {
            let is_tried =
                if is_named { reader.options.problem.as_deref() == Some(format.id) } else { format.has_count };
            if is_tried && !best.is_final() {
                judge::read(reader, text, format, &mut best);
            }
        }
    }
    try_forms(&[array::read, bare::read], &mut best);
    best.result
}

/// Keeps a repair only if the repaired text can be read. A typo that every maze repeats is repaired in every maze.
fn with_verified_repair(mut refusal: Refusal, options: &Options, formats: &[&JudgeFormat]) -> Refusal {
    let mut repaired = refusal.repaired.take();
    let mut budget = REPAIR_BUDGET_BYTES;
    while let Some(text) = repaired.take().filter(|text| text.len() <= budget) {
        budget -= text.len();
        match read_once(&text, options, formats) {
            Ok(_) => refusal.repaired = Some(text),
            Err(next) if std::mem::discriminant(&next.cause) == std::mem::discriminant(&refusal.cause) => {
                repaired = next.repaired;
            }
            Err(_) => {}
        }
    }
    refusal
}

/// Sources differ on which digit is the wall. If a maze has no route, this checks whether the other digit gives one.
fn check_zero_as_wall(reading: &mut Reading, text: &str, options: &Options, formats: &[&JudgeFormat]) {
    let has_routes = |reading: &Reading| reading.mazes.iter().all(|maze| can_reach_within(maze, u32::MAX));
    let Some(index) = reading.warnings.iter().position(|warning| matches!(warning, Warning::OneIsWall { .. })) else {
        return;
    };
    if !has_routes(reading) {
        let swapped = read_once(text, &Options { walls: Some("0".to_owned()), ..options.clone() }, formats);
        reading.warnings[index] =
            Warning::OneIsWall { swap_gives_route: swapped.is_ok_and(|other| has_routes(&other)) };
    }
}

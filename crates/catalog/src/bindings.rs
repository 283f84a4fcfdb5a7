//! Values in the shapes that JavaScript sends and receives.

use crate::link::{Link, LinkFault};
use crate::problems;
use crate::request::{FigureRequest, RequestError};
use crate::view::View;
use mazewalk_core::read::{CleanupKind, InputForm, Options, Reading, Refusal, SymbolInfo, Warning};
use mazewalk_core::write::Writing;
use mazewalk_core::{Maze, WithMessage};
use serde::Serialize;
use tsify::Tsify;

/// The result of opening a figure.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Opened {
    Maze { maze: Maze, view: View, warnings: Vec<String> },
    Refused { refusal: WithMessage<Refusal> },
    BadLink { fault: LinkFault },
    BadSetting { name: &'static str },
}

impl Opened {
    pub fn new(request: &FigureRequest, source: &str) -> Self {
        match request.open_with_warnings(source) {
            Ok(((maze, view), warnings)) => {
                Self::Maze { maze, view, warnings: warnings.iter().map(ToString::to_string).collect() }
            }
            Err(RequestError::Text(refusal)) => Self::Refused { refusal: refusal.into() },
            Err(RequestError::Link(fault)) => Self::BadLink { fault },
            Err(RequestError::Setting(name)) => Self::BadSetting { name },
        }
    }
}

/// A warning with its English text. A judge's violation also has Chinese text, which its problem defines.
#[derive(Serialize, Tsify)]
pub struct WarningWithMessage {
    fact: Warning,
    english: String,
    chinese: Option<&'static str>,
}

impl From<Warning> for WarningWithMessage {
    fn from(fact: Warning) -> Self {
        let chinese = if let Warning::BeyondJudge { violation, .. } = fact { Some(violation.chinese) } else { None };
        Self { fact, english: fact.to_string(), chinese }
    }
}

/// How a text was read.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadInfo {
    form: InputForm,
    problem: Option<&'static str>,
    /// The problems that the text could belong to, if it was read as no judge's input.
    offers: Vec<&'static str>,
    warnings: Vec<WarningWithMessage>,
    repaired: Vec<CleanupKind>,
    sample_output: Option<String>,
    symbols: Vec<SymbolInfo>,
}

/// The result of reading a text in the playground.
#[derive(Serialize, Tsify)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Read {
    Mazes { mazes: Vec<Maze>, read_info: ReadInfo },
    Refused { refusal: WithMessage<Refusal> },
}

impl Read {
    pub fn new(text: &str, options: &Options) -> Self {
        match problems::read_and_offer(text, options) {
            (Ok(Reading { form, problem, mazes, warnings, repaired, sample_output, symbols }), offers) => {
                let warnings = warnings.into_iter().map(WarningWithMessage::from).collect();
                Self::Mazes {
                    mazes,
                    read_info: ReadInfo { form, problem, offers, warnings, repaired, sample_output, symbols },
                }
            }
            (Err(refusal), _) => Self::Refused { refusal: refusal.into() },
        }
    }
}

/// Finds an output form by its name: a problem's id, `array`, or anything else for a bare grid.
pub fn writing_named(id: &str) -> Writing {
    let plain = if id == "array" { Writing::Array } else { Writing::Grid };
    problems::variant_named(id).map_or(plain, |problem| Writing::Judge(problem.format()))
}

/// How well some mazes fit a requested output form.
#[derive(Serialize, Tsify)]
pub struct Fit {
    /// The problem whose format `write` will use, if it uses a judge's.
    problem: Option<&'static str>,
    /// The requested judge's guarantees that the mazes break.
    warnings: Vec<WarningWithMessage>,
}

impl Fit {
    pub fn new(mazes: &[Maze], wanted: &str) -> Self {
        let warnings = problems::variant_named(wanted).map(|problem| problems::violation_warnings(problem, mazes));
        let problem = match problems::writing_for(mazes, writing_named(wanted)) {
            Writing::Judge(format) => Some(format.id),
            Writing::Grid | Writing::Array => None,
        };
        Self { problem, warnings: warnings.into_iter().flatten().map(WarningWithMessage::from).collect() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum DecodedLink {
    Link(Link),
    Fault(LinkFault),
}

impl DecodedLink {
    pub fn new(fragment: &str) -> Self {
        Link::decode(fragment).map_or_else(Self::Fault, Self::Link)
    }
}

//! `mazewalk render`.

use crate::captions::captions;
use crate::input::InputFile;
use crate::output::{check_distinct_files, destination, print, print_error_line, regular_file, save};
use crate::trace;
use mazewalk_catalog::lessons::{LessonId, Order};
use mazewalk_catalog::problems::pluralize;
use mazewalk_catalog::{Explanation, FigureRequest, FigureStyle, Solution, View};
use mazewalk_core::{Heading, Rule};
use mazewalk_render::{Caption, Export, Palette, svg};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct RenderArguments {
    #[command(flatten)]
    source: InputFile,
    /// The file to write; standard output if absent
    #[arg(short, long, value_name = "OUT.svg")]
    output: Option<PathBuf>,
    /// Which maze of the text, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    case: usize,
    /// The routes to draw: left, right, shortest, fewestTurns, withinK, or none
    #[arg(long, value_name = "ROUTES", value_delimiter = ',', value_parser = parse_rule)]
    show: Vec<Option<Rule>>,
    /// Play the search, then hold the answer
    #[arg(long)]
    animate: bool,
    #[arg(long, default_value = "light", value_parser = ["light", "dark"])]
    theme: String,
    /// What plays, such as queue or headings
    #[arg(long, value_name = "ID", value_parser = parse_lesson)]
    lesson: Option<LessonId>,
    /// The step of the lesson to draw, from 0; the last if absent
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// The order in which a search tries its ways, such as ESWN
    #[arg(long, value_name = "DIRECTIONS", value_parser = parse_order)]
    order: Option<Order>,
    /// The followers' first heading: north, east, south or west
    #[arg(long, value_name = "DIRECTION", value_parser = parse_heading)]
    heading: Option<Heading>,
    /// The maze alone, with no rulers or legend
    #[arg(long)]
    bare: bool,
    /// Bare, and small enough for a line of text
    #[arg(long)]
    inline: bool,
    /// A cell's side in pixels
    #[arg(long, value_name = "PIXELS")]
    cell: Option<u32>,
    /// Text under the picture
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    caption: Option<String>,
    /// Your own routes, such as "red:SES;green@2,1:EE"
    #[arg(long, value_name = "PATHS")]
    paths: Option<String>,
    /// Cells to ring, such as "2,2:centre;1,3"
    #[arg(long, value_name = "MARKS")]
    marks: Option<String>,
    /// The number of the rulers' first row and column
    #[arg(long, default_value = "1", value_parser = ["0", "1"])]
    base: String,
    /// Draw what a program printed as "@ ROW COL" lines; --step and --animate then go by those
    #[arg(long, value_name = "FILE", conflicts_with_all = ["lesson", "show", "order"])]
    trace: Option<PathBuf>,
    /// What those lines call the first row and column; told from the walls if absent
    #[arg(long, value_name = "0|1", requires = "trace", value_parser = clap::value_parser!(u32).range(0..=1))]
    trace_base: Option<u32>,
}

impl RenderArguments {
    fn request(&self) -> FigureRequest {
        let style = FigureStyle {
            paths: self.paths.clone().unwrap_or_default(),
            marks: self.marks.clone().unwrap_or_default(),
            is_from_zero: self.base == "0",
            is_bare: self.bare,
            is_inline: self.inline,
            cell: self.cell,
        };
        let show = (!self.show.is_empty()).then(|| self.show.iter().copied().flatten().collect());
        let Self { lesson, step, order, heading, .. } = *self;
        let problem = self.source.problem.map(|problem| problem.format().id.to_owned());
        FigureRequest { problem, show, lesson, step, order, heading, style, ..FigureRequest::default() }
    }
}

fn parse_lesson(id: &str) -> Result<LessonId, String> {
    LessonId::named(id).ok_or_else(|| {
        format!("the lessons are {}", Vec::from_iter(LessonId::all().map(|lesson| lesson.id)).join(", "))
    })
}

fn parse_order(letters: &str) -> Result<Order, &'static str> {
    Order::named(letters).ok_or("expected each of N, E, S and W once")
}

fn parse_heading(name: &str) -> Result<Heading, serde_json::Error> {
    serde_json::from_value(name.to_lowercase().into())
}

fn refusal(setting: &str) -> String {
    let expected = match setting {
        "paths" => {
            "routes over open cells, such as red:SES;green@2,1:EE, in red, orange, green, blue, purple or pink".into()
        }
        "lesson" => "one that is about this problem's question".into(),
        "marks" => "cells of the maze, such as 2,2:centre;1,3".into(),
        _ => format!("1 to {}", FigureStyle::MAX_CELL_SIZE),
    };
    format!("error: --{setting} must be {expected}")
}

fn parse_rule(name: &str) -> Result<Option<Rule>, serde_json::Error> {
    (name != "none").then(|| serde_json::from_value(name.trim().into())).transpose()
}

pub fn run(arguments: &RenderArguments) -> Result<ExitCode, String> {
    arguments.source.check_not_overwritten(arguments.output.as_deref())?;
    if let Some(trace) = &arguments.trace {
        let output = destination(arguments.output.as_deref());
        check_distinct_files(regular_file(trace), output, "the output would overwrite the trace")?;
    }
    let mazes = arguments.source.read(Some(arguments.case.wrapping_sub(1)))?.0.mazes;
    let cases = mazes.len();
    let count = pluralize(cases as u32, "maze");
    let maze = mazes.into_iter().nth(arguments.case.wrapping_sub(1));
    let maze = maze.ok_or_else(|| format!("error: --case is {}, but the text has {count}", arguments.case))?;
    let given_k = maze.k;
    let (maze, view) = arguments.request().show(maze, None).map_err(refusal)?;
    if let Some(k) = maze.k.filter(|_| given_k.is_none()) {
        print_error_line(&format!("warning: no k is given, so k = {k} was taken; set it with -k"));
    }
    let explanation = Explanation::new(maze.clone(), Solution::new(&maze, &view, &|_| ()), view.mode);
    let read_trace = |path| trace::read(path, &maze, view.problem, arguments.case - 1, cases, arguments.trace_base);
    let recording = arguments.trace.as_deref().map(read_trace).transpose()?;
    let last = recording.as_ref().map(|recording| recording.steps.len() as u32 - 1);
    let views = match last {
        _ if !arguments.animate => vec![view.clone()],
        Some(last) => Vec::from_iter(
            explanation.animation(last).into_iter().map(|step| View { step: Some(step), ..view.clone() }),
        ),
        None => explanation.animated(&view, arguments.lesson.is_some()),
    };
    let FigureStyle { is_bare: bare, is_inline, cell, .. } = view.style.clone().unwrap_or_default();
    let custom_caption = arguments.caption.clone().filter(|_| !is_inline).map(|text| Caption { role: None, text });
    let captions_of = |view: &View| {
        recording
            .as_ref()
            .map_or_else(|| captions(&explanation, view), |recording| trace::captions(recording, view.step))
    };
    let all_captions =
        |view| if bare { Vec::new() } else { captions_of(view) }.into_iter().chain(custom_caption.clone()).collect();
    let palette = Palette::new(arguments.theme == "dark");
    let captions = views.iter().map(all_captions).collect();
    let export = Export { palette, captions, ratio: 1.0, bare, cell };
    let draw = |index: usize| {
        let view = &views[index];
        let run_frame = recording
            .as_ref()
            .map(|recording| recording.frame_at(maze.grid.area(), view.step.unwrap_or(u32::MAX) as usize));
        let frame =
            run_frame.map_or_else(|| explanation.frame(view), |own| explanation.styled(view, own.frame(&maze.grid)));
        export.drawing(&maze, &frame, index)
    };
    let text = svg::of(&export, &draw).map_err(|svg::AnimationTooLarge| {
        format!(
            "error: the animation would be larger than {} MB; use a smaller maze, or draw one step with --step",
            svg::MAX_ANIMATION_BYTES / 1_000_000
        )
    })?;
    match &arguments.output {
        Some(path) => save(path, &text)?,
        None => print(|out| out.write_all(text.as_bytes()))?,
    }
    Ok(ExitCode::SUCCESS)
}

//! `mazewalk render`.

use crate::captions::captions;
use crate::input::Source;
use crate::output::{print, remark, save};
use mazewalk_catalog::problems::counted;
use mazewalk_catalog::{Explanation, FigureRequest, Solution, View};
use mazewalk_core::Rule;
use mazewalk_render::{Export, Palette, svg};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The file to write; standard output if absent
    #[arg(short, long, value_name = "OUT.svg")]
    output: Option<PathBuf>,
    /// Which maze of the text, from 1
    #[arg(long, value_name = "N", default_value_t = 1)]
    case: usize,
    /// The routes to draw: left, right, shortest, fewestTurns, withinK
    #[arg(long, value_name = "ROUTES", value_delimiter = ',', value_parser = parse_rule)]
    show: Vec<Rule>,
    /// Play the search, then hold the answer
    #[arg(long)]
    animate: bool,
    #[arg(long, default_value = "light", value_parser = ["light", "dark"])]
    theme: String,
}

fn parse_rule(name: &str) -> Result<Rule, serde_json::Error> {
    serde_json::from_value(name.trim().into())
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, String> {
    arguments.source.check_apart_from(arguments.output.as_deref())?;
    let mazes = arguments.source.read(Some(arguments.case.wrapping_sub(1)))?.mazes;
    let count = counted(mazes.len() as u32, "maze");
    let maze = mazes.into_iter().nth(arguments.case.wrapping_sub(1));
    let maze = maze.ok_or_else(|| format!("error: --case is {}, but the text has {count}", arguments.case))?;
    let (given_k, show) = (maze.k, Some(arguments.show.clone()).filter(|rules| !rules.is_empty()));
    let (maze, view) = FigureRequest { show, ..FigureRequest::default() }.show(maze, None);
    if let Some(k) = maze.k.filter(|_| given_k.is_none()) {
        remark(&format!("warning: no k is given, so k = {k} was taken; set it with -k"));
    }
    let explanation = Explanation::new(maze.clone(), Solution::new(&maze, &view, &|_| ()));
    let steps =
        if arguments.animate { explanation.animation(&view).into_iter().map(Some).collect() } else { vec![view.step] };
    let views = Vec::from_iter(steps.into_iter().map(|step| View { step, ..view.clone() }));
    let captions = views.iter().map(|view| captions(&explanation, view)).collect();
    let export = Export { palette: Palette::new(arguments.theme == "dark"), captions, ratio: 1.0 };
    let draw = |(index, view)| export.drawing(&maze, &explanation.moment(view).frame, index);
    let text = svg::of(&export, &Vec::from_iter(views.iter().enumerate().map(draw)));
    match &arguments.output {
        Some(path) => save(path, &text)?,
        None => print(|out| out.write_all(text.as_bytes()))?,
    }
    Ok(ExitCode::SUCCESS)
}

//! `mazewalk render`.

use crate::input::Source;
use crate::output::{print, remark, save};
use crate::solve::{counted, describe, name};
use mazewalk::internal::{Answer, Explanation, Judge, Rule, View};
use mazewalk_render::{Caption, Palette, Picture, svg};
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
    let view = match &arguments.show[..] {
        [] => View::of(if maze.k.is_some() { Judge::Hdu1728 } else { Judge::Poj3083 }),
        rules => View::showing(rules.to_vec()),
    };
    if maze.k.is_none() && view.mode == Judge::Hdu1728 {
        remark(&format!("warning: no k is given, so k = {} was taken; set it with -k", maze.turn_limit()));
    }
    let answer = Answer::new(&maze, &view, &|_| ());
    let caption = |&rule: &Rule| {
        Some(Caption { rule, text: format!("{}: {}", name(rule, &maze), describe(answer.route(rule)?)) })
    };
    let captions = view.show.iter().filter_map(caption).collect();
    let picture = Picture { view, palette: Palette::new(arguments.theme == "dark"), captions, ratio: 1.0 };
    let paint = if arguments.animate { svg::animated } else { svg::still };
    let text = paint(&picture, &Explanation::new(maze, Some(answer)));
    match &arguments.output {
        Some(path) => save(path, &text)?,
        None => print(|out| out.write_all(text.as_bytes()))?,
    }
    Ok(ExitCode::SUCCESS)
}

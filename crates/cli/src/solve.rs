//! `mazewalk solve`.

use crate::input::InputFile;
use crate::output::print;
use mazewalk_catalog::problems::{self, pluralize};
use mazewalk_catalog::{Mode, report};
use mazewalk_core::frame::Role;
use mazewalk_core::read::decode;
use mazewalk_core::read::{InputForm, fitting};
use mazewalk_core::solve::Routes;
use mazewalk_core::{Maze, Outcome, Route, Rule};
use std::io::Write;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct SolveArguments {
    #[command(flatten)]
    source: InputFile,
    /// Print every route, with its moves, as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &SolveArguments) -> Result<ExitCode, String> {
    arguments.source.check_not_overwritten(None)?;
    let (reading, bytes) = arguments.source.read(None)?;
    print(|out| {
        if arguments.json {
            serde_json::to_writer(&mut *out, &report::of_reading(reading, &Rule::ALL, arguments.source.problem))?;
            return writeln!(out);
        }
        if let Some(problem) = arguments.source.problem.or(reading.problem.and_then(problems::named)) {
            return out.write_all(problem.output(&reading.mazes).as_bytes());
        }
        for (index, maze) in reading.mazes.iter().enumerate() {
            out.write_all(if index > 0 { b"\n" } else { b"" })?;
            summarise(out, reading.form, maze)?;
        }
        for format in fitting(&decode(&bytes), problems::FORMATS) {
            writeln!(out, "This text fits {}; --problem {} gives that judge's output.", format.judge, format.id)?;
        }
        Ok(())
    })?;
    Ok(ExitCode::SUCCESS)
}

fn summarise(out: &mut dyn Write, form: InputForm, maze: &Maze) -> std::io::Result<()> {
    let form = match form {
        InputForm::Array => "Array",
        InputForm::Rails => "Post-and-rail drawing",
        InputForm::MovingAi => "Moving AI map",
        InputForm::Picture => "Picture",
        _ => "Grid",
    };
    let size = format!("{} by {}", pluralize(maze.grid.rows(), "row"), pluralize(maze.grid.cols(), "column"));
    writeln!(out, "{form}, {size}, from {} to {}", maze.start, maze.end)?;
    let rules: Vec<_> = Rule::ALL.into_iter().filter(|&rule| rule != Rule::WithinK || maze.k.is_some()).collect();
    let routes = Routes::of(maze, &rules);
    for (rule, route) in rules.iter().filter_map(|&rule| Some((rule, routes.get(rule)?))) {
        writeln!(out, "  {:<16} {}", name(rule, maze), describe(route, Mode::Follow))?;
    }
    Ok(())
}

pub fn name(rule: Rule, maze: &Maze) -> String {
    match rule {
        Rule::WithinK => format!("Within {}", pluralize(maze.turn_limit(), "turn")),
        _ => Role::from(rule).name().into(),
    }
}

/// Formats a route's length in moves if the mode asks for moves, and otherwise in squares.
pub fn length(squares: u32, mode: Mode) -> String {
    if mode == Mode::Shortest { pluralize(squares - 1, "move") } else { pluralize(squares, "square") }
}

pub fn describe(route: &Route, mode: Mode) -> String {
    let caveat = if route.approximate { " (perhaps not the shortest such route)" } else { "" };
    match route.outcome {
        Outcome::Reached => format!("{}, {}{caveat}", length(route.squares, mode), pluralize(route.turns, "turn")),
        Outcome::Loops => "loops without reaching the end".into(),
        Outcome::Stuck => "stuck at the start".into(),
        Outcome::TooManyTurns => "no: needs more turns".into(),
        _ => "the end cannot be reached".into(),
    }
}

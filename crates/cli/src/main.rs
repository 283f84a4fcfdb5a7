//! The `mazewalk` command: arguments, files and child processes. The library crates do the work on mazes.

mod captions;
mod excerpt;
mod generate;
mod input;
mod output;
mod picture;
mod program;
mod render;
mod solve;
mod stress;
mod text_drawing;
mod trace;

use clap::{Parser, Subcommand};
use std::process::ExitCode;

/// Mazes for POJ 3083 (follow the wall) and HDU 1728 (limit the turns).
#[derive(Parser)]
#[command(
    name = "mazewalk",
    version,
    after_help = "Exit status: 0, or 1 when stress finds a failure, or 2 for a refusal."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Solve mazes; a judge's input gets exactly the judge's output
    Solve(solve::SolveArguments),
    /// Draw a maze and its routes as SVG
    Render(Box<render::RenderArguments>),
    /// Write a legal input for a judge, and its answers on request
    Gen(generate::GenerateArguments),
    /// Run a program on inputs made to hurt, and print the smallest that it fails on
    Stress(stress::StressArguments),
}

fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Render(arguments) => render::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
    };
    outcome.unwrap_or_else(|message| {
        output::print_error_line(&message);
        ExitCode::from(2)
    })
}

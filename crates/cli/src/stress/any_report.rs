//! Describes a search for a problem outside the catalog in words.

use mazewalk_stress::RunEnding;
use mazewalk_stress::any::{
    CheckedFact, Counterexample, Framing, InputDescription, NumberRole, Obstacle, PartFact, RegularityFact,
    SearchSettings, Symptom, Tried,
};

const MAX_SHOWN_LINES: usize = 20;
const MAX_SHOWN_WIDTH: usize = 120;

/// Indents the start of a text.
fn quoted(text: &str) -> String {
    let line = |line: &str| {
        String::from_iter(line.chars().filter(|own| !own.is_control() || *own == '\t').take(MAX_SHOWN_WIDTH))
    };
    let more = (text.lines().count() > MAX_SHOWN_LINES).then_some("…");
    text.lines().take(MAX_SHOWN_LINES).chain(more).map(|own| format!("\n    {}", line(own))).collect()
}

fn listed(symbols: &[String], between: &str) -> String {
    Vec::from_iter(symbols.iter().map(|symbol| format!("`{symbol}`"))).join(between)
}

fn of_roles(roles: &[NumberRole]) -> String {
    let name = |role: &NumberRole| match role {
        NumberRole::Layers => "layers",
        NumberRole::Rows => "rows",
        NumberRole::Cols => "columns",
        NumberRole::Side => "the side",
        NumberRole::Length => "a count",
        NumberRole::Row => "a row",
        NumberRole::Col => "a column",
        NumberRole::Other => "a number",
    };
    Vec::from_iter(roles.iter().map(name)).join(", ")
}

pub fn of_shape(InputDescription { framing, parts, fixed_size, base, .. }: &InputDescription) -> String {
    let grid = fixed_size.map_or("a grid".to_owned(), |[rows, cols]| format!("a {rows} by {cols} grid"));
    let of_part = |part: &PartFact| match part {
        PartFact::Numbers { roles } => of_roles(roles),
        PartFact::List { roles } => format!("lines with {}", of_roles(roles)),
        PartFact::Grid { symbols, marks } if marks.is_empty() => format!("{grid} of {}", listed(symbols, " and ")),
        PartFact::Grid { symbols, marks } => {
            format!("{grid} of {} with one {}", listed(symbols, " and "), listed(marks, " and one "))
        }
        PartFact::NumberGrid { low, high } => format!("{grid} of numbers from {low} to {high}"),
        PartFact::Word => "a word".to_owned(),
    };
    let case = Vec::from_iter(parts.iter().map(of_part)).join("; then ");
    let base = base.map(|base| format!("; coordinates count from {base}")).unwrap_or_default();
    match framing {
        Framing::Single | Framing::Arguments => format!("{case}{base}"),
        Framing::Counted { .. } => format!("a count of cases, each with {case}{base}"),
        Framing::Terminated { line } => format!("cases until {line}, each with {case}{base}"),
        Framing::UntilEnd => format!("cases until the end, each with {case}{base}"),
    }
}

fn of_ending(ending: &RunEnding, seconds: f32) -> String {
    match ending {
        RunEnding::Printed { output } if output.trim().is_empty() => "printed nothing".to_owned(),
        RunEnding::Printed { output } => format!("printed:{}", quoted(output)),
        RunEnding::Crashed { details } => format!("crashed {details}"),
        RunEnding::TimedOut => format!("did not end within {seconds} s"),
        RunEnding::OutputLimit => "printed without end".to_owned(),
        RunEnding::OutOfMemory | RunEnding::OutOfStack => "ran out of memory".to_owned(),
    }
}

pub fn of_obstacle(obstacle: &Obstacle, settings: &SearchSettings) -> String {
    let seconds = settings.run_seconds;
    match obstacle {
        Obstacle::EmptySample => "error: the sample is empty".to_owned(),
        Obstacle::LongSample { bytes } => format!("error: a sample may have at most {bytes} bytes"),
        Obstacle::NoShape => {
            "error: no known shape of input fits the sample; give --generator a program that prints inputs".to_owned()
        }
        Obstacle::Reference { ending } => {
            format!("error: the reference fails the sample: it {}", of_ending(ending, seconds))
        }
        Obstacle::Generator { ending } => format!("error: the generator {}", of_ending(ending, seconds)),
    }
}

pub fn of_nothing(tried: &Tried, settings: &SearchSettings) -> String {
    let Tried { inputs, rejected, transposed, split, longest_side, is_out_of_time, ref slow } = *tried;
    let lines = [
        (
            true,
            format!(
                "Inconclusive: no failure on {} inputs. That does not show the program to be right.",
                inputs - rejected
            ),
        ),
        (longest_side > 0, format!("Their grids have sides of up to {longest_side}.")),
        (rejected > 0, format!("The reference failed on {rejected} others, which were left out.")),
        (transposed > 0, format!("{transposed} were also run transposed.")),
        (split > 0, format!("{split} were also run one case at a time.")),
        (is_out_of_time, "The search ran out of time.".to_owned()),
        (
            !settings.has_reference,
            "The answers were not checked. For that, give --reference an accepted solution.".to_owned(),
        ),
    ];
    let slow = slow.as_ref().map(|slow| {
        format!(
            "The program did not end within {} s on a grid of {} by {}. That is a fault if the problem allows that size:{}",
            settings.run_seconds,
            slow.rows,
            slow.cols,
            quoted(&slow.input)
        )
    });
    Vec::from_iter(lines.into_iter().filter_map(|(applies, line)| applies.then_some(line)).chain(slow)).join("\n")
}

fn of_fact(fact: &CheckedFact) -> String {
    match fact {
        CheckedFact::ExtraLines { count: 1, text, .. } => format!("The output is right without:{}", quoted(text)),
        CheckedFact::ExtraLines { count, text, .. } => {
            format!("The output is right without {count} extra lines, of which the first is:{}", quoted(text))
        }
        CheckedFact::Exchanged { sizes: true, .. } => {
            "The output is right when the two sizes are exchanged in the input.".to_owned()
        }
        CheckedFact::Exchanged { .. } => {
            "The output is right when each row and column are exchanged in the input.".to_owned()
        }
        CheckedFact::SameOutput { inputs } => format!("The output is the same for {inputs} different inputs."),
        CheckedFact::AfterAnother { case, .. } => {
            format!("Case {case} is right alone, and wrong after the earlier ones.")
        }
    }
}

pub fn of_failure(example: &Counterexample, relaxed: &[RegularityFact], facts: &[CheckedFact]) -> String {
    let own = of_ending(&example.ending, example.seconds);
    let expected = quoted(&example.expected);
    let headline = match &example.symptom {
        Symptom::Sample if expected.is_empty() => format!("On the sample itself, the program {own}"),
        Symptom::Sample => format!("On the sample itself, the program {own}\n  and the expected output is:{expected}"),
        Symptom::Ending => format!("The program {own}"),
        Symptom::Differs => format!("Wrong answer. The program {own}\n  and the reference printed:{expected}"),
        Symptom::MayDiffer => format!(
            "Suspect. The program {own}\n  and the reference printed:{expected}\nIf several answers are right, that may be no fault."
        ),
        Symptom::AfterAnother => format!("Wrong answer. The program {own}\n  and, given one case at a time:{expected}"),
        Symptom::Transpose { input, output } => format!(
            "Suspect. The program {own}\n  but for the transpose:{}\n  it printed:{}\nIf rows and columns differ in this problem, that is no fault.",
            quoted(input),
            quoted(output)
        ),
    };
    let caveat = |fact| format!("In the sample, {fact}. That is not so here: check that the problem allows it.");
    Vec::from_iter([headline].into_iter().chain(facts.iter().map(of_fact)).chain(relaxed.iter().map(caveat))).join("\n")
}

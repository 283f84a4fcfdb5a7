//! Kinds of damage combine: any stack of them leaves the answer as it was.

use crate::random::*;
use crate::support::*;
use proptest::prelude::*;

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

fn full_width(character: char) -> char {
    match character {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(character as u32 + 0xFEE0).unwrap(),
        other => other,
    }
}

/// Damage to the data itself, in the order in which it can happen.
const INNER: [fn(&str) -> String; 6] = [
    |text| text.to_lowercase(),
    |text| text.split_once('\n').unwrap().1.to_owned(),
    |text| {
        let is_row = |line: &str| !line.starts_with(|first: char| first.is_ascii_digit());
        each_line(
            text,
            |_, line| if is_row(line) { line.chars().flat_map(|cell| [cell, ' ']).collect() } else { line.into() },
        )
    },
    |text| text.replace('\n', " "),
    |text| text.replace("...", "…"),
    |text| each_line(text, |index, line| if index % 3 == 1 { format!("{line}  // 3 rows of #") } else { line.into() }),
];

/// Text that wraps the data, in any order.
pub const WRAPPERS: [fn(&str) -> String; 11] = [
    |text| each_line(text, |_, line| format!("    {line}  \n")),
    |text| each_line(text, |_, line| format!("> {line}")),
    |text| each_line(text, |_, line| format!("// {line}")),
    |text| format!("/*\n{} */\n", each_line(text, |_, line| format!(" * {line}"))),
    |text| each_line(&format!("{text}\n\n"), |index, line| format!("{:>3} {line}", index + 1)),
    |text| each_line(&format!("{text}\n\n"), |index, line| format!("{}. {line}", index + 7)),
    |text| format!("```cpp\n{text}\n```\n"),
    |text| format!("Copy\n{text}"),
    |text| format!("Time Limit: 1000MS\nInput\n2 numbers follow.\nSample Input\n{text}\nSample Output\nno\n"),
    |text| format!("题目描述 3 4\n【样例输入】 复制\n{text}\n【样例输出】 复制\n1 2 3\n"),
    |text| format!("\"\"\"\n{text}\n\"\"\""),
];

/// Damage that affects every character.
pub const OUTER: [fn(&str) -> String; 4] = [
    |text| text.replace(' ', "\u{A0}"),
    |text| text.chars().map(full_width).collect(),
    |text| text.replace('\n', "\r\n"),
    |text| format!("\u{FEFF}{text}"),
];

pub fn apply(text: String, kinds: &[fn(&str) -> String], chosen: u32) -> String {
    (0..).zip(kinds).filter(|(position, _)| chosen >> position & 1 == 1).fold(text, |text, (_, kind)| kind(&text))
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn stacks_of_damage_leave_the_mazes_as_they_were(
        seed: u64,
        inner: u32,
        outer: u32,
        wrappers in prop::sample::subsequence((0..WRAPPERS.len()).collect::<Vec<_>>(), 0..4).prop_shuffle(),
    ) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let clean = match seed % 4 {
            0 => POJ_SAMPLE.to_owned(),
            1 => HDU_SAMPLE.to_owned(),
            kind => write(&[random_maze(&mut rng, 12), random_maze(&mut rng, 12)], WRITINGS[kind as usize - 2]),
        };
        let wrapped = wrappers.iter().fold(apply(clean.clone(), &INNER, inner), |text, &kind| WRAPPERS[kind](&text));
        let damaged = apply(wrapped, &OUTER, outer);
        prop_assert_eq!(reading(&damaged).mazes, reading(&clean).mazes, "{}", damaged);
    }

    #[test]
    fn a_lost_cell_is_never_guessed(seed: u64, inner: u32) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut text = if rng.bool() { POJ_SAMPLE } else { HDU_SAMPLE }.to_owned();
        let cells: Vec<_> = text.match_indices(['#', '*', '.']).map(|(at, _)| at).collect();
        text.remove(*rng.choice(&cells).unwrap());
        let damaged = apply(text, &INNER, inner);
        prop_assert!(read(&damaged, &Options::default()).is_err(), "{}", damaged);
    }

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>, pieces in "([0-9#*.SE+|o,>'\"\\[\\]{}/ \n\r…-]|Sample Input|样例输出|```|type |map\n|[─│┼╷ACPx%;\t_~墙🌲]|##|  |\\[x\\]|Input\n|输出|start=\\[0,1\\]|\"\"\"|123|1 1){0,60}") {
        for text in [&*String::from_utf8_lossy(&bytes), &pieces] {
            match read(text, &Options::default()).map(|reading| report::of_reading(reading, &Rule::ALL, None)) {
                Ok(report) => prop_assert!(!report.mazes.is_empty()),
                Err(refusal) => prop_assert!(refusal.line as usize <= text.split(['\n', '\r']).count()),
            }
        }
    }
}

#[test]
fn a_column_of_line_numbers_above_or_below_is_dropped() {
    let numbers: String = (1..=HDU_SAMPLE.lines().count()).map(|number| format!("{number}\n")).collect();
    for text in [format!("{numbers}{HDU_SAMPLE}"), format!("{HDU_SAMPLE}{numbers}")] {
        assert_eq!(reading(&text).mazes, reading(HDU_SAMPLE).mazes);
    }
}

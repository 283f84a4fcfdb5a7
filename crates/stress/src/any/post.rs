//! Finds the sample in a blog post or a problem's statement.

use serde::Serialize;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sample {
    pub input: String,
    pub expected: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Input,
    Output,
}

/// Returns which side a line is the heading of, whether it names a sample, and what follows it on the line.
fn heading(line: &str) -> Option<(Side, bool, &str)> {
    let (title, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    let mut title = String::from_iter(title.chars().filter(|character| character.is_alphabetic())).to_lowercase();
    let length = title.len();
    for word in ["sample", "example", "样例", "示例", "例子", "范例", "예제"] {
        title = title.replace(word, "");
    }
    let is_sample = title.len() < length;
    for word in ["copy", "复制", "복사"] {
        title = title.replace(word, "");
    }
    let side = match &*title {
        "input" | "输入" | "입력" | "入力例" => Side::Input,
        "output" | "输出" | "출력" | "出力例" => Side::Output,
        _ => return None,
    };
    Some((side, is_sample, rest.trim_matches(|character: char| character.is_whitespace() || "*`".contains(character))))
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~")
}

/// Whether a line is prose or code, and so ends a sample.
fn ends_sample(line: &str, side: Side) -> bool {
    let first = line
        .trim_start_matches(['*', '#', ' '])
        .split(|character: char| !character.is_alphabetic())
        .next()
        .unwrap_or_default();
    let headings = [
        "hint",
        "source",
        "note",
        "explanation",
        "author",
        "recommend",
        "example",
        "constraints",
        "solution",
        "code",
        "include",
        "import",
        "from",
        "class",
        "def",
    ];
    let is_markdown_heading = line.starts_with('#') && line.trim_start_matches('#').starts_with(' ') && first.len() > 1;
    let words = line
        .split_whitespace()
        .filter(|word| word.len() > 1 && word.chars().all(|character| character.is_ascii_lowercase()))
        .count();
    let is_prose = line.chars().any(|character| character.is_alphabetic() && !character.is_ascii())
        || words > if side == Side::Input { 2 } else { 7 };
    headings.contains(&&*first.to_lowercase()) || is_markdown_heading || is_prose || heading(line).is_some()
}

fn section(first: &str, lines: &[&str], side: Side) -> String {
    let mut lines = lines.iter().copied().skip_while(|line| first.is_empty() && line.trim().is_empty()).peekable();
    let is_fenced = first.is_empty() && lines.next_if(|line| is_fence(line)).is_some();
    // An input may have empty lines between its cases, and its end is marked by the next heading.
    let is_inside = |line: &&str| {
        !is_fence(line) && (is_fenced || !ends_sample(line, side) && (side == Side::Input || !line.trim().is_empty()))
    };
    let text = Vec::from_iter([first].into_iter().filter(|first| !first.is_empty()).chain(lines.take_while(is_inside)))
        .join("\n");
    if text.trim().is_empty() { String::new() } else { format!("{}\n", text.trim_end().replace('\u{a0}', " ")) }
}

/// Returns the first sample. A heading that says "sample" is preferred, because a bare "Input" often describes the format.
pub fn sample_in_post(post: &str) -> Option<Sample> {
    let lines = Vec::from_iter(post.lines());
    let headings = Vec::from_iter(lines.iter().enumerate().filter_map(|(at, line)| Some((at, heading(line)?))));
    let sample = |pair: &[(usize, (Side, bool, &str))]| {
        let &[(input_at, (Side::Input, is_sample, first)), (output_at, (Side::Output, _, first_output))] = pair else {
            return None;
        };
        let input = section(first, &lines[input_at + 1..], Side::Input);
        let expected = section(first_output, &lines[output_at + 1..], Side::Output);
        (!input.is_empty() && !expected.is_empty() && (first.is_empty() || !ends_sample(first, Side::Input)))
            .then_some((!is_sample, Sample { input, expected }))
    };
    headings.windows(2).filter_map(sample).min_by_key(|(is_bare, _)| *is_bare).map(|(_, sample)| sample)
}

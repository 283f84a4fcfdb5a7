//! Finds the sample input in a pasted problem statement or post.

use super::cleaned::CleanedText;
use super::cleanup_kind::{CleanupKind, note};
use crate::read::span::Span;
use std::ops::Range;

/// Prefixes and suffixes that turn "input" or "output" into a sample's heading.
const SAMPLE_BEFORE: [&str; 4] = ["sample ", "example ", "样例", "示例"];
const SAMPLE_AFTER: [&str; 4] = [" sample", "样例", "示例", " #"];
/// Headings are searched for at each `u` and 输. A real statement has far fewer of them than this limit.
const MAX_ANCHORS: usize = 20_000;
/// Enough for three numbers per maze at the maximum number of mazes.
const MAX_ANSWER_WORDS: usize = 600_000;
const BUTTON_LABELS: [&str; 8] =
    ["copy to clipboard", "copy code", "copied", "copy", "复制代码", "复制到剪贴板", "一键复制", "复制"];

/// Narrows the body to a sample or a code fence, and returns whether it did.
pub fn narrow(cleaned: &mut CleanedText) -> bool {
    to_sample(cleaned) || to_fence(cleaned) || to_last_comment(cleaned) || to_string(cleaned) || drop_label(cleaned)
}

struct SampleHeading {
    /// The heading's range, including any decoration at the start of its line.
    range: Range<usize>,
    is_input: bool,
    /// Whether the heading names a sample. A plain "Input" may head the description of the format instead.
    is_sample: bool,
}

fn heading_at(text: Span, anchor: usize) -> Option<SampleHeading> {
    let words = [
        ("input", 3, true),
        ("output", 4, false),
        ("输入", 0, true),
        ("输出", 0, false),
        ("入力例", 0, true),
        ("出力例", 0, false),
    ];
    let (mut start, word, is_input) = words.into_iter().find_map(|(word, lead, is_input)| {
        anchor
            .checked_sub(lead)
            .filter(|&start| text.skip(start).starts_with(word))
            .map(|start| (start, word, is_input))
    })?;
    let mut end = start + word.len();
    let before =
        SAMPLE_BEFORE.iter().find(|word| start >= word.len() && text.skip(start - word.len()).starts_with(word));
    let after = SAMPLE_AFTER.iter().find(|word| before.is_none() && text.skip(end).starts_with(word));
    start -= before.map_or(0, |word| word.len());
    end += after.map_or(0, |word| word.len());
    let lead = &text.bytes[..start];
    let decor = lead.iter().rev().take(200).take_while(|byte| b"#*_ \x0C".contains(byte)).count();
    let bracket = if lead.ends_with("【".as_bytes()) { 3 } else { usize::from(lead.ends_with(b"[")) };
    let starts_line = matches!(lead[..start - decor.max(bracket)].last(), None | Some(b'\n'));
    let range = text.at() + start - if starts_line { decor.max(bracket) } else { bracket }..text.at() + end;
    let is_sample = before.is_some() || after.is_some() || word.ends_with('例');
    let tail = text.skip(end).take(40);
    let stands_alone = || {
        tail.trim_start().starts_with(":")
            || after_heading(tail, &range).rest_of_line().is_blank()
            || skip_labels(tail).at() > tail.rest_of_line().end()
    };
    (is_sample || starts_line && stands_alone()).then_some(SampleHeading { range, is_input, is_sample })
}

fn headings(text: Span) -> Vec<SampleHeading> {
    let anchors = memchr::memchr3_iter(b'u', b'U', "输".as_bytes()[0], text.bytes).take(MAX_ANCHORS);
    let mut headings: Vec<_> = anchors.filter_map(|anchor| heading_at(text, anchor)).collect();
    if headings.is_empty() {
        // AtCoder's headings are in Japanese.
        let anchors = memchr::memchr2_iter("入".as_bytes()[0], "出".as_bytes()[0], text.bytes).take(MAX_ANCHORS);
        headings.extend(anchors.filter_map(|anchor| heading_at(text, anchor)));
    }
    if headings.iter().any(|heading| heading.is_sample && heading.is_input) {
        headings.retain(|heading| heading.is_sample || !heading.is_input);
    }
    headings
}

/// The text after a heading, without the heading's number, punctuation and copy button.
fn after_heading<'a>(text: Span<'a>, heading: &Range<usize>) -> Span<'a> {
    let is_numbered = text.take(heading.end - text.at()).bytes.ends_with(b"#");
    let mut rest = text.skip(heading.end - text.at());
    let tail = rest.rest_of_line();
    let digits = tail.skip(tail.run(|byte| b" #".contains(&byte)));
    let number = digits.take(digits.run(|byte| byte.is_ascii_digit()));
    let beyond = skip_labels(digits.skip(number.len()));
    // A lone 1 could be the maze count, but a single maze reads the same without a count.
    if is_numbered || tail.take(digits.at() - tail.at()).contains(b'#') || number.is("1") && beyond.trim().is_empty() {
        rest = rest.skip(number.end() - rest.at());
    }
    skip_labels(rest)
}

fn skip_labels(mut text: Span) -> Span {
    let spaced_colon = text.run(|byte| byte == b' ');
    text = text.skip(if text.skip(spaced_colon).starts_with(":") { spaced_colon } else { 0 });
    // Skip the stars that close bold type, but not a maze row of stars.
    let is_row = text.starts_with("***") || text.skip(text.run(|byte| byte == b'*')).starts_with(".");
    text = text.skip(if is_row { 0 } else { text.run(|byte| b"*_:]".contains(&byte)) });
    text = text.skip(if text.starts_with("】") { 3 } else { 0 });
    text = text.skip(text.run(|byte| byte == b':'));
    for _ in 0..4 {
        let word = text.trim_start();
        let Some(label) = BUTTON_LABELS.iter().find(|label| word.starts_with(label)) else { break };
        text = word.skip(label.len());
    }
    text
}

fn to_sample(cleaned: &mut CleanedText) -> bool {
    let text = cleaned.body();
    let headings = headings(text);
    let section = |index: usize| {
        let end = headings.get(index + 1).map_or(text.end(), |next| next.range.start);
        after_heading(text.until(end), &headings[index].range)
    };
    // A sentence may mention the sample, and a section describe the input, before the sample comes.
    let prose_score = |&index: &usize| {
        let start = section(index).trim_start().take(80);
        let letters = start.count(|byte| byte >= 0x80 || byte.is_ascii_alphabetic() && !b"SsEeXx".contains(&byte));
        // The score is rounded to quarters, so that similar samples tie and the first wins.
        if start.is_empty() { usize::MAX } else { letters * 4 / start.count(|byte| byte > b' ').max(1) }
    };
    let input = (0..headings.len()).filter(|&index| headings[index].is_input).min_by_key(prose_score);
    let following = input.map_or(0, |index| index + 1);
    let sample = match (input, headings.first()) {
        (Some(index), _) => section(index),
        (None, Some(output)) if !text.until(output.range.start).is_blank() => text.until(output.range.start),
        _ => return false,
    };
    let output = headings.get(following).filter(|next| !next.is_input);
    let answers = output.and_then(|_| answers_in(section(following), true));
    let another = headings[following..].iter().find(|heading| heading.is_input).map(|heading| heading.range.start);
    cleaned.narrow_to(&sample.range());
    cleaned.sample_output = answers.or(cleaned.sample_output.take());
    cleaned.ignored = cleaned.ignored.or(another);
    note(&mut cleaned.repaired, CleanupKind::Statement);
    true
}

/// Narrows to a multi-line string in a program: in triple quotes, in backticks, or the only string there is.
fn to_string(cleaned: &mut CleanedText) -> bool {
    let text = cleaned.body();
    let is_quote = |byte| b"\"'`".contains(&byte);
    // Skip any JSON key.
    let value = text.take(400).bytes.windows(2).position(|pair| pair == b"\":").map_or(text, |at| text.skip(at + 1));
    let opening = value.skip(value.take(400).run(|byte| !is_quote(byte)));
    let Some(quote) = opening.first().filter(|byte| is_quote(*byte) && !cleaned.named_walls.contains(byte)) else {
        return false;
    };
    let length = if opening.run(|byte| byte == quote) >= 3 { 3 } else { 1 };
    let inner = opening.skip(length);
    let inner = inner.take(memchr::memchr(quote, inner.bytes).unwrap_or(0));
    let before = text.until(opening.at()).trim();
    let after = text.from(inner.end() + length);
    let is_assigned = before.is_empty() || before.bytes.iter().rev().take(3).any(|byte| b"=:(".contains(byte));
    if !is_assigned || !inner.trim().contains(b'\n') || length == 1 && after.contains(quote) {
        return false;
    }
    let others = [
        before.until(before.at() + memchr::memrchr(b'\n', before.bytes).unwrap_or(0)),
        after.from(after.rest_of_line().end()),
    ];
    let ignored = others.into_iter().map(Span::trim).find(|other| !other.is_empty()).map(|other| other.at());
    cleaned.narrow_to(&inner.skip(usize::from(inner.starts_with("\\"))).range());
    cleaned.ignored = cleaned.ignored.or(ignored);
    note(&mut cleaned.repaired, CleanupKind::Markup);
    true
}

fn is_fence(word: &Span) -> bool {
    word.starts_with("```") || word.starts_with("~~~")
}

/// `other_mark` is the fence character besides the backtick.
fn first_fence(text: Span, other_mark: u8) -> Option<Span> {
    let anchors = memchr::memchr2_iter(b'`', other_mark, text.bytes).take(MAX_ANCHORS);
    let mut words =
        anchors.filter(|&at| at == 0 || text.bytes[at - 1] <= b' ').filter_map(|at| text.skip(at).words().next());
    words.find(is_fence)
}

fn to_fence(cleaned: &mut CleanedText) -> bool {
    let text = cleaned.body();
    // Two fences have no more tildes than this, so the rest are cells.
    let are_tildes_cells = cleaned.row_symbols.contains(&b'~') && text.count(|byte| byte == b'~') > 8;
    let other_mark = if are_tildes_cells { b'`' } else { b'~' };
    let Some(open) = first_fence(text, other_mark).filter(|fence| !cleaned.named_walls.contains(&fence.bytes[0]))
    else {
        return false;
    };
    let before = text.take(open.at() - text.at());
    let mut inner = text.skip(open.end() - text.at());
    let close = first_fence(inner, other_mark);
    let after = close.map(|close| text.skip(close.end() - text.at()));
    inner = match close {
        Some(close) => inner.take(close.at() - inner.at()),
        None if inner.trim().is_empty() => before,
        None => inner,
    };
    let answers = after.and_then(|after| answers_in(after, false));
    let other_text = [Some(before).filter(|_| inner.at() > open.at()), after.filter(|_| answers.is_none())];
    let ignored = other_text.into_iter().flatten().map(Span::trim).find(|text| !text.is_empty()).map(|text| text.at());
    cleaned.narrow_to(&inner.range());
    cleaned.ignored = cleaned.ignored.or(ignored);
    cleaned.sample_output = cleaned.sample_output.take().or(answers);
    note(&mut cleaned.repaired, CleanupKind::Markup);
    true
}

/// Solutions often end with their sample, in a comment.
fn to_last_comment(cleaned: &mut CleanedText) -> bool {
    let text = cleaned.body().trim();
    let Some(slash) = text.bytes.strip_suffix(b"*/").and_then(|before| memchr::memrchr(b'/', before)) else {
        return false;
    };
    let comment = text.skip(slash);
    let mut words = comment.skip(2).words().filter(|word| !word.is("*"));
    let has_header = words.by_ref().take(2).all(|word| word.number().is_some());
    let is_sample = slash > 0 && comment.starts_with("/*") && has_header && words.any(|word| word.contains(b'.'));
    if is_sample {
        let before = text.at();
        let comment = comment.range();
        cleaned.ignored = cleaned.ignored.or(Some(before));
        cleaned.narrow_to(&comment);
    }
    is_sample
}

fn drop_label(cleaned: &mut CleanedText) -> bool {
    let text = cleaned.body();
    let is_labelled = BUTTON_LABELS.iter().any(|label| text.trim_start().starts_with(label));
    if is_labelled {
        cleaned.narrow_to(&skip_labels(text).range());
        note(&mut cleaned.repaired, CleanupKind::Markup);
    }
    is_labelled
}

/// The judge's output at the start of `text`, as words, if there is any. Unless `is_expected` is set, numbers must come
/// in threes, or they are probably something else.
pub fn answers_in(text: Span, is_expected: bool) -> Option<String> {
    let mut answers = String::new();
    let mut numbers = 0;
    for word in text.words().take(MAX_ANSWER_WORDS).filter(|word| !is_fence(word) && !word.is(">")) {
        let is_number = word.skip(usize::from(word.starts_with("-"))).number().is_some();
        let is_route = word.run(|byte| b"LRUD(,)".contains(&byte) || byte.is_ascii_digit()) == word.len();
        if !(is_number || word.is("yes") || word.is("no") || is_route && is_expected) {
            break;
        }
        numbers += usize::from(is_number);
        answers.extend(word.bytes.iter().map(|&byte| char::from(byte)).chain([' ']));
    }
    (!answers.is_empty() && (is_expected || numbers % 3 == 0)).then_some(answers)
}

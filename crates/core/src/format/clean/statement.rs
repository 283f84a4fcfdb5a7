//! Finding the sample amid a pasted statement or post.

use super::{Damage, Sheet, note};
use crate::format::span::Span;
use std::ops::Range;

const INPUT_HEADINGS: [&str; 8] =
    ["sample input", "example input", "input sample", "样例输入", "输入样例", "示例输入", "输入示例", "输入 #"];
const OUTPUT_HEADINGS: [&str; 8] =
    ["sample output", "example output", "output sample", "样例输出", "输出样例", "示例输出", "输出示例", "输出 #"];
const BUTTON_LABELS: [&str; 8] =
    ["copy to clipboard", "copy code", "copied", "copy", "复制代码", "复制到剪贴板", "一键复制", "复制"];

/// Narrows the body to a sample or a code fence, and says whether it did.
pub fn narrow(sheet: &mut Sheet) -> bool {
    to_sample(sheet) || to_fence(sheet) || to_last_comment(sheet) || drop_label(sheet)
}

/// The first of the headings in `text`, with any decoration that opens its line.
fn find_heading(text: Span, headings: &[&str]) -> Option<Range<usize>> {
    let mut from = 0;
    // Every heading has a `p` or a 输, and those are quick to find.
    while let Some(offset) = memchr::memchr3(b'p', b'P', "输".as_bytes()[0], text.skip(from).bytes) {
        let anchor = from + offset;
        let is_likely = matches!(text.skip(anchor + 1).first(), Some(b'l' | b'L' | b'u' | b'U' | 0x80..));
        for heading in headings.iter().take_while(|_| is_likely) {
            let lead = heading.bytes().position(|byte| byte == b'p' || byte == "输".as_bytes()[0]).unwrap_or(0);
            let Some(start) = anchor.checked_sub(lead).filter(|&start| text.skip(start).starts_with(heading)) else {
                continue;
            };
            let before = &text.bytes[..start];
            let decor = before.iter().rev().take_while(|byte| b"#*_ \x0C".contains(byte)).count();
            let opens_line = matches!(before[..start - decor].last(), None | Some(b'\n'));
            let bracket = if before.ends_with("【".as_bytes()) { 3 } else { usize::from(before.ends_with(b"[")) };
            return Some(text.at + start - if opens_line { decor } else { bracket }..text.at + start + heading.len());
        }
        from = anchor + 1;
    }
    None
}

/// What follows a heading, without the heading's own number, punctuation and copy button.
fn after_heading<'a>(text: Span<'a>, heading: &Range<usize>) -> Span<'a> {
    let is_numbered = text.take(heading.end - text.at).bytes.ends_with(b"#");
    let mut rest = text.skip(heading.end - text.at);
    let tail = rest.rest_of_line();
    let digits = tail.skip(tail.run(|byte| b" #".contains(&byte)));
    let number = digits.take(digits.run(|byte| byte.is_ascii_digit()));
    let beyond = skip_labels(digits.skip(number.len()));
    // A lone 1 could be the count, but one maze reads the same without it.
    if is_numbered || tail.take(digits.at - tail.at).contains(b'#') || number.is("1") && beyond.trim().is_empty() {
        rest = rest.skip(number.end() - rest.at);
    }
    skip_labels(rest)
}

fn skip_labels(mut text: Span) -> Span {
    text = text.skip(text.run(|byte| b"*_:]".contains(&byte)));
    text = text.skip(if text.starts_with("】") { 3 } else { 0 });
    text = text.skip(text.run(|byte| byte == b':'));
    for _ in 0..4 {
        let word = text.trim_start();
        let Some(label) = BUTTON_LABELS.iter().find(|label| word.starts_with(label)) else { break };
        text = word.skip(label.len());
    }
    text
}

fn to_sample(sheet: &mut Sheet) -> bool {
    let text = sheet.body();
    let input = find_heading(text, &INPUT_HEADINGS);
    let mut sample = input.as_ref().map_or(text, |heading| after_heading(text, heading));
    let output = find_heading(sample, &OUTPUT_HEADINGS);
    if input.is_none() && output.is_none() {
        return false;
    }
    let another = find_heading(sample, &INPUT_HEADINGS);
    let answers = output.as_ref().and_then(|heading| answers_in(after_heading(sample, heading)));
    for heading in [&output, &another].into_iter().flatten() {
        sample = sample.take(heading.start - sample.at);
    }
    // A sentence may mention the sample before its heading comes.
    let is_mention = |next: &&Range<usize>| {
        output.as_ref().is_none_or(|output| next.start < output.start)
            && !sample.words().any(|word| word.len() > 2 && word.run(|byte| b"#*.SE01".contains(&byte)) == word.len())
    };
    if let Some(next) = another.as_ref().filter(is_mention) {
        sheet.body.start = next.start;
        return true;
    }
    sheet.body = sample.range();
    sheet.sample_output = answers.or(sheet.sample_output.take());
    sheet.ignored = sheet.ignored.or(another.map(|heading| heading.start));
    note(&mut sheet.mended, Damage::Statement);
    true
}

fn is_fence(word: &Span) -> bool {
    word.starts_with("```") || word.starts_with("~~~")
}

fn to_fence(sheet: &mut Sheet) -> bool {
    let text = sheet.body();
    let Some(open) = text.words().find(is_fence).filter(|_| text.contains(b'`') || text.contains(b'~')) else {
        return false;
    };
    let before = text.take(open.at - text.at);
    let mut inner = text.skip(open.end() - text.at);
    let close = inner.words().find(is_fence);
    let after = close.map(|close| text.skip(close.end() - text.at));
    inner = match close {
        Some(close) => inner.take(close.at - inner.at),
        None if inner.trim().is_empty() => before,
        None => inner,
    };
    let answers = after.and_then(answers_in);
    let other_text = [Some(before).filter(|_| inner.at > open.at), after.filter(|_| answers.is_none())];
    let ignored = other_text.into_iter().flatten().map(Span::trim).find(|text| !text.is_empty()).map(|text| text.at);
    sheet.body = inner.range();
    sheet.ignored = sheet.ignored.or(ignored);
    sheet.sample_output = sheet.sample_output.take().or(answers);
    note(&mut sheet.mended, Damage::Markup);
    true
}

/// Solutions often end with their sample, in a comment.
fn to_last_comment(sheet: &mut Sheet) -> bool {
    let text = sheet.body().trim();
    let Some(slash) = text.bytes.strip_suffix(b"*/").and_then(|before| memchr::memrchr(b'/', before)) else {
        return false;
    };
    let comment = text.skip(slash);
    let mut words = comment.skip(2).words().filter(|word| !word.is("*"));
    let has_header = words.by_ref().take(2).all(|word| word.number().is_some());
    let is_sample = slash > 0 && comment.starts_with("/*") && has_header && words.any(|word| word.contains(b'.'));
    if is_sample {
        (sheet.ignored, sheet.body) = (sheet.ignored.or(Some(text.at)), comment.range());
    }
    is_sample
}

fn drop_label(sheet: &mut Sheet) -> bool {
    let text = sheet.body();
    let is_labelled = BUTTON_LABELS.iter().any(|label| text.trim_start().starts_with(label));
    if is_labelled {
        sheet.body = skip_labels(text).range();
        note(&mut sheet.mended, Damage::Markup);
    }
    is_labelled
}

/// The judge's output that `text` opens with: an answer a line, if there is any.
pub fn answers_in(text: Span) -> Option<String> {
    let (mut answers, mut numbers) = (String::new(), 0);
    for word in text.words().filter(|word| !is_fence(word) && !word.is(">")) {
        let is_number = word.skip(usize::from(word.starts_with("-"))).number().is_some();
        if !is_number && !word.is("yes") && !word.is("no") {
            break;
        }
        numbers += usize::from(is_number);
        answers.extend(word.bytes.iter().map(|&byte| char::from(byte.to_ascii_lowercase())));
        answers.push(if numbers % 3 == 0 { '\n' } else { ' ' });
    }
    answers.ends_with('\n').then_some(answers)
}

//! What wraps a text line by line: quotes, comment marks and line numbers.

use super::{Damage, Sheet, note};
use crate::format::span::Span;

/// Removes the outermost margin, and says whether there was one.
pub fn remove(sheet: &mut Sheet, needs_care: bool) -> bool {
    remove_gutter(sheet)
        || remove_number_column(sheet)
        || remove_prefix(sheet)
        || needs_care && remove_block_comment(sheet)
}

/// A line's margin up to `length` bytes past its indent, with the one space that follows.
fn margin(line: Span, length: usize) -> Span {
    let end = line.len() - line.trim_start().len() + length;
    line.take(end + usize::from(matches!(line.skip(end).first(), Some(b' ' | b'\t'))))
}

/// The number that opens a line, and its length with any punctuation.
fn line_number(line: Span) -> Option<(u64, usize)> {
    let line = line.trim_start();
    let digits = line.take(line.run(|byte| byte.is_ascii_digit()));
    let rest = line.skip(digits.len());
    let mark = [" |", "|", ":", ")", ".", ""].into_iter().find(|mark| {
        rest.starts_with(mark) && (rest.skip(mark.len()).first().is_none_or(|byte| byte <= b' ') || *mark == ":")
    })?;
    Some((digits.number()?, digits.len() + mark.len()))
}

fn remove_gutter(sheet: &mut Sheet) -> bool {
    let (mut last, mut lines, mut has_content) = (None::<u64>, 0, false);
    for line in sheet.body().lines() {
        match line_number(line) {
            Some((number, length)) if last.is_none_or(|last| last.checked_add(1) == Some(number)) => {
                has_content |= line.trim().len() > length;
                (last, lines) = (Some(number), lines + 1);
            }
            _ => return false,
        }
    }
    // Rows of 0 and 1 can count no higher than 1.
    let is_gutter = has_content && lines > 1 && last > Some(1);
    if is_gutter {
        sheet.erase_from_lines(&|line| margin(line, line_number(line).map_or(0, |(_, length)| length)));
        note(&mut sheet.mended, Damage::LineNumbers);
    }
    is_gutter
}

/// Some blogs keep the numbers in a column of their own, which is copied above or below the code.
fn remove_number_column(sheet: &mut Sheet) -> bool {
    let (mut run, mut length, mut lines, mut found) = (0..0, 0, 0, None);
    for line in sheet.body().lines() {
        match line.trim().number() {
            Some(number) if number == length + 1 && length > 0 => (run.end, length) = (line.end(), number),
            Some(1) => (run, length) = (line.range(), 1),
            _ => length = 0,
        }
        lines += 1;
        if length > 3 && found.as_ref().is_none_or(|(_, longest)| length > *longest) {
            found = Some((run.clone(), length));
        }
    }
    // One more than the lines of code would be a count that happens to continue the numbers.
    let Some((run, length)) = found.filter(|(_, length)| length * 2 >= lines) else { return false };
    let count_joined = length * 2 == lines + 2 && run.end < sheet.body().trim().end();
    let kept = if count_joined { length.ilog10() as usize + 1 } else { 0 };
    sheet.erase(run.start..run.end - kept);
    note(&mut sheet.mended, Damage::LineNumbers);
    true
}

fn remove_prefix(sheet: &mut Sheet) -> bool {
    let body = sheet.body();
    let opens_every_line = |mark: &&str| {
        let is_cell = matches!(*mark, "#" | "*");
        let opens = |line: Span| line.starts_with(mark) && (!is_cell || line.skip(1).first().is_none_or(|b| b == b' '));
        // A column of walls in a spaced grid looks the same, but has no number or run of cells after it.
        let is_telling = |line: Span| {
            line.trim().skip(1).words().next().is_some_and(|word| {
                word.number() > Some(1)
                    || word.len() > 1 && (word.contains(b'.') || word.contains(b'0') || word.contains(b'-'))
            })
        };
        body.lines().next().is_some()
            && body.lines().all(|line| opens(line.trim_start()))
            && (!is_cell || body.lines().any(is_telling))
    };
    let Some(mark) = [">", "///", "//!", "//", "--", "%", "#", "*"].into_iter().find(opens_every_line) else {
        return false;
    };
    sheet.erase_from_lines(&|line| margin(line, mark.len()));
    note(&mut sheet.mended, if mark == ">" { Damage::Markup } else { Damage::Comments });
    true
}

fn remove_block_comment(sheet: &mut Sheet) -> bool {
    let text = sheet.body().trim();
    let delimiters = [("/**\n", "*/"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("<!--", "-->")];
    let Some((open, close)) = delimiters.into_iter().find(|(open, _)| text.starts_with(open)) else { return false };
    let inner = text.skip(open.trim_end().len());
    let closed = inner.skip(inner.len().saturating_sub(close.len())).is(close);
    let inner = if closed { inner.take(inner.len() - close.len()) } else { inner };
    // Stars set in under the opening's star are the comment's own, even above a grid of stars.
    let star_column = sheet.body().lines().next().map_or(0, |line| line.len() - line.trim_start().len()) + 1;
    let is_starred =
        |line: Span| line.run(|byte| byte == b' ') == star_column && line.skip(star_column).starts_with("*");
    let starred = close == "*/" && inner.lines().all(is_starred);
    sheet.body = inner.range();
    if starred {
        sheet.erase_from_lines(&|line| margin(line, 1));
    }
    note(&mut sheet.mended, Damage::Comments);
    true
}

/// Removes `// remarks` and `/* remarks */`.
pub fn remove_remarks(sheet: &mut Sheet) {
    let mut done = 0;
    while let Some(offset) = memchr::memchr(b'/', sheet.body().skip(done).bytes) {
        let rest = sheet.body().skip(done + offset);
        let length = match rest.skip(1).first() {
            Some(b'/') => rest.rest_of_line().len(),
            Some(b'*') => match rest.bytes[2..].windows(2).position(|pair| pair == b"*/") {
                Some(inner) => inner + 4,
                None => return,
            },
            _ => 0,
        };
        done += offset + length.max(1);
        if length > 0 {
            sheet.erase(rest.take(length).range());
            note(&mut sheet.mended, Damage::Comments);
        }
    }
}

//! Margins that prefix every line: quote marks, comment marks and line numbers.

use super::cleaned::CleanedText;
use super::cleanup_kind::{CleanupKind, note};
use crate::read::span::Span;

/// Removes the outermost margin, and returns whether there was one.
pub fn remove(cleaned: &mut CleanedText, has_unusual_bytes: bool) -> bool {
    remove_gutter(cleaned)
        || remove_number_column(cleaned)
        || remove_prefix(cleaned)
        || has_unusual_bytes && remove_block_comment(cleaned)
}

/// A line's margin up to `length` bytes past its indent, with the one space that follows.
fn margin(line: Span, length: usize) -> Span {
    let end = line.len() - line.trim_start().len() + length;
    line.take(end + usize::from(matches!(line.skip(end).first(), Some(b' ' | b'\t'))))
}

/// The number at the start of a line, and its length with any punctuation.
fn line_number(line: Span) -> Option<(u64, usize)> {
    let line = line.trim_start();
    let digits = line.take(line.run(|byte| byte.is_ascii_digit()));
    let rest = line.skip(digits.len());
    let mark = [" |", "|", ":", ")", ".", ""].into_iter().find(|mark| {
        rest.starts_with(mark) && (rest.skip(mark.len()).first().is_none_or(|byte| byte <= b' ') || *mark == ":")
    })?;
    Some((digits.number()?, digits.len() + mark.len()))
}

fn remove_gutter(cleaned: &mut CleanedText) -> bool {
    let mut last = None::<u64>;
    let mut lines = 0;
    let mut has_content = false;
    // `widest` is where the widest number ends, and `nearest` is the leftmost start of any text. `lengths` are those of
    // the first line and of the last line with text.
    let mut widest = 0;
    let mut nearest = usize::MAX;
    let mut lengths = [0; 2];
    for line in cleaned.body().lines() {
        match line_number(line) {
            Some((number, length)) if last.is_none_or(|last| last.checked_add(1) == Some(number)) => {
                has_content |= line.trim().len() > length;
                let end = line.indent() + length;
                let line_length = cleaned.body().from(line.at()).rest_of_line().len();
                lengths[0] = if lines == 0 { line_length } else { lengths[0] };
                if line.len() > end {
                    widest = widest.max(end);
                    nearest = nearest.min(end + line.skip(end).run(|byte| byte == b' '));
                    lengths[1] = line_length;
                }
                last = Some(number);
                lines += 1;
            }
            _ => return false,
        }
    }
    // Rows of 0 and 1 can count no higher than 1.
    let is_gutter = has_content && lines > 1 && last > Some(1);
    if is_gutter {
        cleaned.erase_from_lines(&|line| match line_number(line) {
            // Left-aligned numbers are padded to the widest one.
            Some((_, length)) if nearest > widest && lengths[0] == lengths[1] => {
                margin(line, length.max(widest.saturating_sub(line.indent())))
            }
            number => margin(line, number.map_or(0, |(_, length)| length)),
        });
        note(&mut cleaned.repaired, CleanupKind::LineNumbers);
    }
    is_gutter
}

/// Some blogs keep the numbers in a column of their own, which is copied above or below the code.
fn remove_number_column(cleaned: &mut CleanedText) -> bool {
    const MAX_LISTING_BYTES: usize = 1 << 18;
    let mut run = 0..0;
    let mut length = 0;
    let mut lines = 0;
    let mut found = None;
    for line in cleaned.body().lines().take_while(|_| cleaned.body.len() < MAX_LISTING_BYTES) {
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
    // One number more than there are lines of code is a maze count that happens to continue the sequence.
    let Some((run, length)) = found.filter(|(_, length)| length * 2 >= lines) else { return false };
    let count_joined = length * 2 == lines + 2 && run.end < cleaned.body().trim().end();
    let kept = if count_joined { length.ilog10() as usize + 1 } else { 0 };
    cleaned.erase(&(run.start..run.end - kept));
    note(&mut cleaned.repaired, CleanupKind::LineNumbers);
    true
}

/// Whether a mark that starts every line is a margin rather than a column of walls.
fn is_apart_from_cells(body: Span, mark: &str) -> bool {
    let after = |line| Span::trim_start(line).skip(mark.len());
    let indent = body.lines().next().map_or(0, Span::indent);
    let is_spaced = || {
        body.lines().all(|line| line.indent() == indent && after(line).first().is_none_or(|byte| byte == b' '))
            && !body.whole_lines().any(|line| line.is_blank() && line.len() > indent + 2)
    };
    // A column of walls in a spaced grid has no number or run of cells after it.
    let shows_margin = |line| {
        after(line).words().take(3).any(|word| {
            let has_floor = word.contains(b'.') && !(mark == "%" && word.contains(b'%'));
            word.number() > Some(1) || word.len() > 1 && (has_floor || word.contains(b'0') || word.contains(b'-'))
        })
    };
    let has_other_walls = |line| after(line).count(|byte| b"#*1".contains(&byte)) > 0;
    let is_only_in_front = || mark.starts_with('%') && !body.lines().any(|line| after(line).contains(b'%'));
    is_only_in_front() && body.lines().any(has_other_walls) || is_spaced() && body.lines().any(shows_margin)
}

fn remove_prefix(cleaned: &mut CleanedText) -> bool {
    let body = cleaned.body();
    let is_margin = |mark: &&str| {
        !mark.bytes().any(|byte| cleaned.named_walls.contains(&byte))
            && body.lines().next().is_some()
            && body.lines().all(|line| line.trim_start().starts_with(mark))
            && (!mark.starts_with(['#', '*', '%']) || is_apart_from_cells(body, mark))
    };
    let Some(mark) = [">", "///", "//!", "//", "--", "%%", "%", "#", "*"].into_iter().find(is_margin) else {
        return false;
    };
    cleaned.erase_from_lines(&|line| margin(line, mark.len()));
    note(&mut cleaned.repaired, if mark == ">" { CleanupKind::Markup } else { CleanupKind::Comments });
    true
}

fn remove_block_comment(cleaned: &mut CleanedText) -> bool {
    let text = cleaned.body().trim();
    let delimiters = [("/**\n", "*/"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("<!--", "-->")];
    let Some((open, close)) = delimiters.into_iter().find(|(open, _)| text.starts_with(open)) else { return false };
    if open.bytes().next().is_some_and(|byte| cleaned.named_walls.contains(&byte)) {
        return false;
    }
    let inner = text.skip(open.trim_end().len());
    let closed = inner.skip(inner.len().saturating_sub(close.len())).is(close);
    let inner = if closed { inner.take(inner.len() - close.len()) } else { inner };
    // Stars aligned under the star of `/*` belong to the comment, even around a grid of stars.
    let star_column = cleaned.body().lines().next().map_or(0, |line| line.len() - line.trim_start().len()) + 1;
    let is_starred =
        |line: Span| line.run(|byte| byte == b' ') == star_column && line.skip(star_column).starts_with("*");
    let starred = close == "*/" && inner.lines().all(is_starred);
    cleaned.narrow_to(&inner.range());
    if starred {
        cleaned.erase_from_lines(&|line| margin(line, 1));
    }
    note(&mut cleaned.repaired, CleanupKind::Comments);
    true
}

/// Removes `// line comments` and `/* block comments */`.
pub fn remove_comments(cleaned: &mut CleanedText) {
    let mut done = 0;
    let find = |text: Span| {
        let first = memchr::memchr(b'/', text.bytes)?;
        Some(first + text.skip(first).bytes.windows(2).position(|pair| pair == b"//" || pair == b"/*")?)
    };
    while let Some(offset) = find(cleaned.body().skip(done)) {
        let rest = cleaned.body().skip(done + offset);
        let closed = || Some(rest.skip(2).bytes.windows(2).position(|pair| pair == b"*/")? + 4);
        let Some(length) = (if rest.starts_with("//") { Some(rest.rest_of_line().len()) } else { closed() }) else {
            return;
        };
        done += offset + length;
        cleaned.erase(&rest.take(length).range());
        note(&mut cleaned.repaired, CleanupKind::Comments);
    }
}

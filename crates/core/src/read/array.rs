//! JSON, Python, C and Java arrays, of cells or of rows as strings.

use super::cause::{Cause, Fault};
use super::partial::numbered_cell;
use super::reading::{Candidate, Form, Reader, Reading};
use super::span::Span;
use super::table::{self, Cut, first_item, is_quote, is_separator};
use super::warning::Warning;
use crate::cell::Cell;
use crate::grid::MAX_SIDE;
use crate::maze::Mark;

/// How far from the array its declaration, its start and its end are looked for.
const NEARBY: usize = 400;
const POINT_NAMES: [(&str, Mark); 4] =
    [("start", Mark::Start), ("destination", Mark::End), ("end", Mark::End), ("target", Mark::End)];

fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn is_closer(byte: u8) -> bool {
    matches!(byte, b']' | b'}' | b')')
}

/// Such as `start = [1, 5]`.
struct Point<'a> {
    mark: Mark,
    cell: Cell,
    source: Span<'a>,
}

impl<'a> Point<'a> {
    fn opening(text: Span<'a>) -> Option<Self> {
        let (name, mark) = POINT_NAMES.into_iter().find(|(name, _)| text.starts_with(name))?;
        let after = |rest: Span<'a>, allowed: &[u8]| {
            let rest = rest.skip(rest.run(|byte| byte <= b' ' || is_quote(byte)));
            rest.first().filter(|byte| allowed.contains(byte)).map(|_| rest.skip(1).trim_start())
        };
        let row = after(after(text.skip(name.len()), b"=:")?, b"[{(")?.digits();
        let col = after(text.from(row.end()), b",")?.digits();
        let closer = text.from(col.end()).trim_start();
        let cell = numbered_cell(row.number()?, col.number()?, 0);
        closer.first().is_some_and(is_closer).then(|| Self { mark, cell, source: text.until(closer.at + 1) })
    }

    fn all_in(text: Span<'a>) -> Vec<Self> {
        let begins_word = |&offset: &usize| offset == 0 || !text.bytes[offset - 1].is_ascii_alphanumeric();
        (0..text.len()).filter(begins_word).filter_map(|offset| Self::opening(text.skip(offset))).collect()
    }
}

/// Where the data begins: past any declaration, `int maze[2][2] =` or `{"maze":`, and any point.
fn find_data<'a>(text: Span<'a>, points: &[Point]) -> Option<Span<'a>> {
    let head = text.take(NEARBY);
    let unbracketed = head.take(head.run(|byte| !is_opener(byte))).lines().map(|line| text.from(line.trim_start().at));
    let mut strings = unbracketed.filter(|line| line.first().is_some_and(is_quote) && !is_key(*line));
    if let Some(first) = strings.next().filter(|first| first.take(1 << 14).count(is_quote) > 1) {
        return Some(first);
    }
    let mut is_subscript = false;
    (0..text.len().min(NEARBY)).map(|offset| (offset, text.skip(offset))).find_map(|(offset, rest)| {
        let opener = rest.first().filter(|&byte| is_opener(byte))?;
        let before = offset.checked_sub(1).map_or(b' ', |before| text.bytes[before]);
        let next = skip_gaps(rest.skip(1));
        let follows_name = before.is_ascii_alphanumeric() || before == b']' && is_subscript;
        is_subscript = opener == b'[' && follows_name && !is_quote(next.first()?) && !is_opener(next.first()?);
        let (item, after) = first_item(next);
        let is_cell =
            table::cell_in(item).is_ok() && (item.starts_with("0") || item.starts_with("1")) && opener != b'(';
        let is_list =
            after.trim_start().first().is_some_and(|byte| byte == b',' || is_closer(byte) || b"01".contains(&byte));
        let holds_data = is_opener(next.first()?) || is_quote(next.first()?) && !is_key(next) || is_cell && is_list;
        let is_point = points.iter().any(|point| point.source.range().contains(&rest.at));
        (holds_data && !is_subscript && !is_point).then_some(rest)
    })
}

fn is_key(text: Span) -> bool {
    first_item(text).1.trim_start().starts_with(":")
}

/// Passes separators, the `+` between strings, and Python's remarks: a wall among items would be in quotes.
fn skip_gaps(mut text: Span) -> Span {
    loop {
        text = text.skip(text.run(|byte| is_separator(byte) || byte == b'\\'));
        let is_plus = text.starts_with("+") && text.skip(1).trim_start().first().is_none_or(is_quote);
        let is_remark = text.starts_with("# ")
            && !matches!(text.skip(2).bytes, [] | [b'#' | b'.', ..] | [b'0' | b'1', b',' | b']', ..]);
        if !is_plus && !is_remark {
            return text;
        }
        text = text.skip(if is_plus { 1 } else { text.rest_of_line().len() });
    }
}

/// The items up to a bracket, or in a flat list up to the line's end.
fn take_row(text: Span, is_flat: bool) -> (Span, Span) {
    // Most rows are plain digits up to their bracket.
    let plain = text.take(text.run(|byte| matches!(byte, b'0' | b'1' | b',' | b' ')));
    if text.skip(plain.len()).first().is_some_and(is_closer) {
        let trailing = plain.bytes.iter().rev().take_while(|&&byte| is_separator(byte)).count();
        return (plain.take(plain.len() - trailing), text.skip(plain.len()));
    }
    let (mut rest, mut end) = (text, text.at);
    for _ in 0..=MAX_SIDE {
        let after = first_item(rest).1;
        (rest, end) = (skip_gaps(after), after.at);
        let gap = after.until(rest.at);
        if rest.first().is_none_or(|byte| is_opener(byte) || is_closer(byte))
            || gap.len() > 1 && (is_flat && gap.contains(b'\n') || gap.contains(b'#'))
            || is_flat && gap.starts_with("\n")
        {
            break;
        }
    }
    (text.until(end), rest)
}

/// The rows of one maze, and how they are cut.
struct Rows<'a> {
    rows: Vec<Span<'a>>,
    cut: Cut,
    /// The next maze's data, or else what follows the array.
    rest: Span<'a>,
    is_last: bool,
}

/// Brackets only part rows, and two pairs of them mazes. Their balance is not checked, as samples are often cut short.
fn take_rows(text: Span) -> Result<Rows, Fault> {
    let (mut rows, mut rest, mut cut) = (Vec::new(), text, Cut::Listed);
    let openers = text.take(text.run(|byte| is_opener(byte) || byte <= b' '));
    let is_flat = openers.count(is_opener) < 2
        && text.from(openers.end()).take(1 << 16).bytes.iter().all(|&byte| !is_opener(byte));
    let (mut closed, mut opened) = (0, 0);
    loop {
        rest = skip_gaps(rest);
        let Some(byte) = rest.first() else { break };
        if is_opener(byte) || is_closer(byte) {
            (closed, opened, rest) =
                (closed + u32::from(is_closer(byte)), opened + u32::from(is_opener(byte)), rest.skip(1));
            continue;
        }
        let (item, after) = first_item(rest);
        let is_string = is_quote(byte) && table::cell_in(item).is_err();
        let is_word = !is_quote(byte) && item.take(2).run(|byte| byte.is_ascii_alphabetic()) == 2
            || byte >= 0x80
            || byte == b'.' && item.len() > 2;
        if !rows.is_empty()
            && (opened == 0 || is_word && Point::opening(rest).is_some())
            && (closed > 0 || is_flat)
            && (is_word || is_key(rest))
        {
            break;
        }
        if closed > 1 && opened > 1 && !rows.is_empty() {
            return Ok(Rows { rows, cut, rest, is_last: false });
        }
        if rows.len() > MAX_SIDE as usize {
            return Err(item.fault(Cause::SideLimit));
        }
        let gap = rows.last().map(|last: &Span| text.until(rest.at).from(last.end()));
        if let Some(gap) = gap.filter(|gap| opened > closed && !gap.contains(b'\n')) {
            return Err(gap.skip(gap.run(|byte| !is_opener(byte))).unknown_character());
        }
        if !rows.is_empty()
            && (cut == Cut::Packed && !is_quote(byte) || cut == Cut::Listed && closed > 0 && opened == 0)
        {
            return Err(item.fault(Cause::OutsideRow));
        }
        if is_quote(byte) && item.at == rest.at {
            return Err(item.fault(Cause::OpenQuote));
        }
        if rows.is_empty() && is_string && !item.contains(b',') {
            cut = Cut::Packed;
        }
        let (row, next) = if cut == Cut::Packed { (item, after) } else { take_row(rest, is_flat) };
        rows.push(row);
        (rest, closed, opened) = (next, 0, 0);
    }
    Ok(Rows { rows, cut, rest, is_last: true })
}

pub fn read(reader: Reader, text: Span) -> Option<Candidate> {
    let points = Point::all_in(text.take(NEARBY));
    let data = find_data(text, &points)?;
    let has_brackets = data.take(1 << 16).count(|byte| is_closer(byte) || is_quote(byte)) > 0;
    has_brackets.then(|| Candidate::new(read_all(reader, text, data), || 0))
}

fn read_all(mut reader: Reader, text: Span, mut data: Span) -> Result<Reading, Fault> {
    let before = text.until(data.at);
    let mut points = Point::all_in(before);
    if before.trim().contains(b'\n') && points.is_empty() {
        reader.ignore(before.trim());
    }
    loop {
        let Rows { rows, cut, rest, is_last } = take_rows(data)?;
        let first = *rows.first().ok_or_else(|| data.rest_of_line().fault(Cause::NoMaze))?;
        let mut maze = table::read_rows(&mut reader, &rows, cut)?;
        if is_last {
            points.extend(Point::all_in(rest.take(NEARBY)));
            let is_punctuation = |byte| is_separator(byte) || is_closer(byte) || is_quote(byte);
            let skip_point = |rest: Span<'_>| rest.run(is_punctuation);
            let mut left = rest.skip(skip_point(rest));
            while let Some(point) = Point::opening(left) {
                left = left.from(point.source.end());
                left = left.skip(skip_point(left));
            }
            if !left.is_empty() {
                reader.ignore(left);
            }
        }
        for Point { mark, cell, source } in points.iter().filter(|_| is_last && reader.mazes.is_empty()) {
            maze.point(*mark, *cell, *source)?;
        }
        if !points.is_empty() && is_last && reader.mazes.is_empty() {
            reader.warn(Warning::PointsFromZero);
        }
        reader.add(maze, None, first)?;
        if is_last {
            return Ok(reader.finish(Form::Array));
        }
        data = rest;
    }
}

//! Tells how each operand of `a && b || c` came out, from the order in which the program reaches their columns.

use crate::log::Test;
use crate::source::is_word_character;
use std::ops::Range;

const MAX_DEPTH: u32 = 20;

/// What is evaluated after an operand.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    /// The operand that starts at or after this offset.
    Operand(usize),
    Outcome(bool),
}

struct Operand {
    span: Range<usize>,
    /// After false, and after true.
    next: [Next; 2],
}

struct Condition {
    /// From the keyword to the bracket or semicolon that ends it.
    span: Range<usize>,
    /// The end of the statement that runs if it is true, or `None` for a value that is returned.
    body_end: Option<usize>,
    operands: Vec<Operand>,
}

/// Returns the text with comments, strings and characters overwritten, so that offsets stay.
fn masked(text: &str) -> Vec<u8> {
    let mut code = text.as_bytes().to_vec();
    let mut at = 0;
    while at < code.len() {
        let rest = &text.as_bytes()[at..];
        let until = |end: &[u8]| {
            rest[2..]
                .windows(end.len())
                .position(|window| window == end)
                .map_or(rest.len(), |found| found + 2 + end.len())
        };
        let (length, filler) = match rest {
            [b'/', b'/', ..] => (until(b"\n"), b' '),
            [b'/', b'*', ..] => (until(b"*/"), b' '),
            [quote @ (b'"' | b'\''), ..] => {
                let mut end = 1;
                while end < rest.len() && ![*quote, b'\n'].contains(&rest[end]) {
                    end += 1 + usize::from(rest[end] == b'\\');
                }
                (rest.len().min(end + 1), b'_')
            }
            _ => (1, rest[0]),
        };
        code[at..at + length].fill(filler);
        at += length;
    }
    code
}

/// Returns the offsets from `from` on that are in no bracket that opens there, up to one that closes an earlier bracket.
fn top_level(code: &[u8], from: usize) -> impl Iterator<Item = usize> {
    let depths = (from..code.len()).scan(0_i32, |depth, at| {
        let before = *depth;
        *depth += i32::from(b"([{".contains(&code[at])) - i32::from(b")]}".contains(&code[at]));
        (before >= 0).then_some((at, before.min(*depth)))
    });
    depths.filter(|&(_, depth)| depth <= 0).map(|(at, _)| at)
}

fn closing(code: &[u8], opening: usize) -> usize {
    top_level(code, opening + 1).last().unwrap_or(opening)
}

fn trimmed(code: &[u8], span: Range<usize>) -> Range<usize> {
    let start = span.end - code[span.clone()].trim_ascii_start().len();
    start..start + code[span].trim_ascii().len()
}

fn split(code: &[u8], span: Range<usize>, next: [Next; 2], depth: u32, operands: &mut Vec<Operand>) {
    let span = trimmed(code, span);
    let offsets = || top_level(code, span.start).take_while(|&at| at < span.end);
    let find = |sign: &[u8]| offsets().find(|&at| code[at..span.end].starts_with(sign));
    let is_compound = code[span.clone()].windows(2).any(|pair| pair == b"&&" || pair == b"||")
        && find(b"?").or(find(b",")).is_none()
        && depth < MAX_DEPTH;
    let is_bracketed =
        |from: usize| code.get(from) == Some(&b'(') && closing(code, from) + 1 == span.end && from + 2 <= span.end;
    let operator = find(b"||").map(|at| (at, false)).or(find(b"&&").map(|at| (at, true)));
    match operator {
        Some((at, goes_on_if)) if is_compound => {
            let mut own = next;
            own[usize::from(goes_on_if)] = Next::Operand(at);
            split(code, span.start..at, own, depth + 1, operands);
            split(code, at + 2..span.end, next, depth + 1, operands);
        }
        _ if is_compound && is_bracketed(span.start) => {
            split(code, span.start + 1..span.end - 1, next, depth + 1, operands)
        }
        _ if is_compound && code[span.start] == b'!' && is_bracketed(span.start + 1) => {
            split(code, span.start + 2..span.end - 1, [next[1], next[0]], depth + 1, operands)
        }
        _ => operands.push(Operand { span, next }),
    }
}

fn condition_at(code: &[u8], at: usize) -> Option<Condition> {
    let is_word = |at: usize| code.get(at).is_some_and(|&byte| is_word_character(byte.into()));
    let keyword = [&b"if"[..], b"while", b"for", b"return"]
        .into_iter()
        .find(|word| code[at..].starts_with(word) && !is_word(at + word.len()))?;
    let after = trimmed(code, at + keyword.len()..code.len()).start;
    let (expression, body_end) = match keyword {
        _ if is_word(at.wrapping_sub(1)) => return None,
        b"return" => (after..top_level(code, after).find(|&end| code[end] == b';')?, None),
        _ if code.get(after) == Some(&b'(') => {
            let end = closing(code, after).max(after + 1);
            let body_end = top_level(code, end + 1).find(|&at| b";}".contains(&code[at]))?;
            let mut semicolons = top_level(code, after + 1).filter(|&at| code[at] == b';');
            let expression =
                if keyword == b"for" { semicolons.next()? + 1..semicolons.next()? } else { after + 1..end };
            // The loop of `do … while (…);` is before its condition.
            (expression, Some(body_end).filter(|&body_end| !trimmed(code, end + 1..body_end).is_empty()))
        }
        _ => return None,
    };
    let mut operands = Vec::new();
    split(code, expression.clone(), [Next::Outcome(false), Next::Outcome(true)], 0, &mut operands);
    (body_end.is_some() || operands.len() > 1).then_some(Condition { span: at..expression.end + 1, body_end, operands })
}

fn conditions_in(text: &str) -> Vec<Condition> {
    let code = masked(text);
    (0..code.len()).filter_map(|at| condition_at(&code, at)).collect()
}

fn line_starts(text: &str) -> Vec<usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect()
}

#[derive(Default)]
pub struct Conditions {
    line_starts: Vec<usize>,
    /// Each with the places of its operands in the user's own text.
    all: Vec<(Condition, Vec<Test>)>,
}

/// How far a call has got through a condition.
#[derive(Default)]
pub struct Progress {
    /// The indices of the condition and of its latest operand.
    at: Option<(usize, usize)>,
    results: Vec<Test>,
}

impl Conditions {
    /// Columns refer to the `compiled` text, which may differ a little from the `original`.
    pub fn new(compiled: &str, original: &str) -> Self {
        let starts = line_starts(original);
        let place = |operand: &Operand| {
            let line = starts.partition_point(|&start| start <= operand.span.start);
            let text = original[starts[line - 1]..].split('\n').next().unwrap_or_default();
            let column = |at: usize| text.get(..at - starts[line - 1]).unwrap_or(text).encode_utf16().count() as u32;
            Test { line: line as u32, from: column(operand.span.start), to: column(operand.span.end), is_true: false }
        };
        let pairs = conditions_in(compiled).into_iter().zip(conditions_in(original));
        let alike = pairs.take_while(|(own, other)| own.operands.len() == other.operands.len());
        Self {
            line_starts: line_starts(compiled),
            all: alike.map(|(own, other)| (own, other.operands.iter().map(place).collect())).collect(),
        }
    }

    fn offset(&self, line: u32, column: u32) -> Option<usize> {
        Some(self.line_starts.get((line as usize).checked_sub(1)?)? + (column as usize).checked_sub(1)?)
    }

    /// Takes the next place that a call reaches, or `None` when it returns. Returns the results of a condition that has
    /// just been decided.
    pub fn advance(&self, progress: &mut Progress, place: Option<(u32, u32)>) -> Vec<Test> {
        let offset = place.and_then(|(line, column)| self.offset(line, column));
        let operand_at = |condition: &Condition| {
            condition.operands.iter().position(|operand| offset.is_some_and(|at| operand.span.contains(&at)))
        };
        let mut decided = Vec::new();
        if let Some((number, latest)) = progress.at {
            let (condition, places) = &self.all[number];
            let [if_false, if_true] = condition.operands[latest].next;
            let result = |is_true| Test { is_true, ..places[latest] };
            if offset.is_some_and(|at| condition.span.contains(&at)) || place.is_some() && offset.is_none() {
                if let Some(next) = operand_at(condition).filter(|&next| next > latest) {
                    let between = condition.operands[next - 1].span.end..condition.operands[next].span.start;
                    progress.results.push(result(matches!(if_true, Next::Operand(at) if between.contains(&at))));
                    progress.at = Some((number, next));
                }
                return decided;
            }
            let is_in_body =
                condition.body_end.map(|end| offset.is_some_and(|at| (condition.span.end..=end).contains(&at)));
            let is_true = match (if_false, if_true) {
                (Next::Operand(_), _) => Some(true),
                (_, Next::Operand(_)) => Some(false),
                _ => is_in_body.map(|outcome| if_true == Next::Outcome(outcome)),
            };
            progress.results.extend(is_true.map(result));
            decided = std::mem::take(progress).results;
        }
        let started =
            offset.and_then(|at| self.all.partition_point(|(condition, _)| condition.span.start <= at).checked_sub(1));
        progress.at = started.filter(|&number| operand_at(&self.all[number].0) == Some(0)).map(|number| (number, 0));
        decided
    }
}

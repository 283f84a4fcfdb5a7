//! Chooses the colours of each array: a scale for distances, hues for labels, a tint for flags, and walls for the input.

use super::arrangement::Arrangement;
use super::bounds::Bounds;
use super::usage::Usage;
use crate::log::{ArrayInfo, Index, Log, TraceEvent, UNINITIALISED, Value};
use crate::recording::Shade;
use crate::source::InputDistance;
use std::collections::{BTreeMap, BTreeSet};

/// Programs use numbers at least this large for "unreached".
const INFINITY: f64 = 999_999_999.0;
/// They use these too. One counts only if it is `SENTINEL_RATIO` times every other number in its array.
const ROUND_SENTINELS: [f64; 8] = [99_999.0, 1e5, 999_999.0, 1e6, 9_999_999.0, 1e7, 99_999_999.0, 1e8];
const SENTINEL_RATIO: f64 = 1000.0;
/// An input with more values than this holds quantities, and not symbols.
const MAX_SYMBOLS: usize = 5;
/// The usual characters for walls, the likeliest first.
const WALLS: &str = "#*Xx@%";

enum Style {
    Flags,
    Labels(Vec<Value>),
    Scale(f64, f64),
}

/// The colours of the values that the program computes.
pub struct Shading {
    style: Style,
    /// The values that the array is cleared to, and the one that it has at present.
    clear_values: BTreeSet<Value>,
    latest_clear: Option<Value>,
    is_minus_one_empty: bool,
    large_sentinel: Option<Value>,
    pub scale: Vec<String>,
}

fn is_infinite(value: &Value) -> bool {
    value.number().is_some_and(|number| number.abs() >= INFINITY || number.is_nan())
}

fn large_sentinel(values: &BTreeSet<&Value>) -> Option<Value> {
    let mut numbers = Vec::from_iter(values.iter().filter_map(|value| Some((value.number()?, *value))));
    numbers.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [.., (next, _), (largest, value)] = numbers[..] else { return None };
    (ROUND_SENTINELS.contains(&largest) && largest >= SENTINEL_RATIO * next.abs()).then(|| value.clone())
}

/// Whether neighbouring cells nearly always end with the same value, as those of a region do and distances do not.
fn has_regions(usage: &Usage, rank: usize) -> bool {
    let next =
        |index: &Index, axis: usize| std::array::from_fn(|other| index[other].saturating_add((other == axis).into()));
    let pairs = usage.last_written.iter().flat_map(|(index, value)| {
        (0..rank).filter_map(move |axis| usage.last_written.get(&next(index, axis)).map(|other| other == value))
    });
    let (same, all) = pairs.fold((0, 0), |(same, all), is_same| (same + usize::from(is_same), all + 1));
    all > 0 && same * 10 >= all * 9
}

impl Shading {
    pub fn new(info: &ArrayInfo, usage: &Usage, is_input: bool) -> Self {
        let is_clear = |value: &&Value| !is_input && usage.is_cleared_to(value, info);
        let clear_values = BTreeSet::from_iter(usage.filled.keys().filter(is_clear).cloned());
        let stored =
            usage.filled.keys().filter(|value| !clear_values.contains(*value)).chain(usage.last_written.values());
        let mut values = BTreeSet::from_iter(usage.written.iter().chain(stored.filter(|_| !is_input)));
        let is_minus_one_empty =
            !values.iter().any(|value| !is_infinite(value) && value.number().is_some_and(|number| number < -1.0));
        values.retain(|value| !(is_infinite(value) || is_minus_one_empty && value.integer() == Some(-1)));
        let large_sentinel = large_sentinel(&values);
        values.retain(|value| Some(*value) != large_sentinel.as_ref());
        let marks = Vec::from_iter(values.iter().filter(|value| !value.is_zero()).map(|&value| value.clone()));
        let mut numbers = Vec::from_iter(values.iter().filter_map(|value| Some((value.number()?, *value))));
        numbers.sort_by(|one, other| one.0.total_cmp(&other.0));
        let style = match &numbers[..] {
            _ if marks.len() < 2 => Style::Flags,
            [(low, _), .., (high, _)] if !has_regions(usage, info.rank) => Style::Scale(*low, *high),
            _ if marks.iter().all(|value| value.number().is_some() || value.character().is_some()) => {
                Style::Labels(marks)
            }
            _ => Style::Flags,
        };
        let ends = numbers.first().into_iter().chain(numbers.last()).filter(|_| matches!(style, Style::Scale(..)));
        let scale = ends.map(|(_, value)| value.to_string()).collect();
        Self { style, clear_values, latest_clear: None, is_minus_one_empty, large_sentinel, scale }
    }

    /// Writing back the value that the array was last cleared to empties a cell.
    pub fn of(&mut self, value: &Value, is_fill: bool, is_input: bool) -> Shade {
        if is_fill && self.clear_values.contains(value) {
            self.latest_clear = Some(value.clone());
        }
        let is_sentinel = is_infinite(value)
            || self.large_sentinel.as_ref() == Some(value)
            || self.is_minus_one_empty && value.integer() == Some(-1);
        let is_zero_blank = self.latest_clear.is_none() && self.large_sentinel.is_none();
        let is_unset = value.is_zero() && (is_zero_blank || value.integer().is_none());
        let is_empty =
            is_sentinel || self.latest_clear.as_ref() == Some(value) || is_unset && matches!(self.style, Style::Flags);
        match &self.style {
            _ if value.is_text(UNINITIALISED) || is_empty && !is_input => Shade::Empty,
            Style::Labels(labels) => {
                labels.binary_search(value).map_or(Shade::Flag, |at| Shade::Label(at as u8 % Shade::HUES))
            }
            &Style::Scale(low, high) => {
                value.number().map_or(Shade::Flag, |number| Shade::Scale(level(number, low, high, Shade::LEVELS)))
            }
            Style::Flags => Shade::Flag,
        }
    }
}

fn level(number: f64, low: f64, high: f64, levels: u8) -> u8 {
    (((number - low) / (high - low)).clamp(0.0, 1.0) * f64::from(levels - 1)).round() as u8
}

/// The colours of the values that the input array is given.
pub struct InputShading(BTreeMap<Value, Shade>);

/// Counts the input's values, and finds those on whose cells the program writes, in any array.
fn census(log: &Log, arrangement: &Arrangement, input: usize) -> (BTreeMap<Value, usize>, BTreeSet<Value>) {
    let placement = &arrangement.placements[input];
    let mut cells = vec![None; placement.cells()];
    let mut entered = BTreeSet::new();
    for step in log.steps() {
        for event in step.events {
            match event {
                TraceEvent::Fill(fill) if fill.array as usize == input => {
                    let ranges = placement.cells_within(&Bounds::of_fill(fill, &log.arrays[input]));
                    ranges.into_iter().for_each(|range| cells[range].fill(fill.value.as_ref()));
                }
                TraceEvent::Touch(touch) if touch.value.is_some() && arrangement.is_grid(touch.array as usize, log) => {
                    let own = &arrangement.placements[touch.array as usize];
                    let position = own.on_board(&touch.index);
                    let layer = placement.layers.binary_search(&own.projection.layer(&touch.index)).unwrap_or(0);
                    let Some(cell) = placement
                        .cell_at(layer, [0, 1].map(|side| position[side].saturating_sub(placement.offset[side])))
                    else {
                        continue;
                    };
                    match log.plan.source.input_distance(step.line) {
                        InputDistance::Far => entered.extend(cells[cell].cloned()),
                        _ if touch.array as usize == input => cells[cell] = touch.value.as_ref(),
                        _ => {}
                    }
                }
                _ => {}
            }
        }
    }
    let mut counts = BTreeMap::from_iter(arrangement.usages[input].input_values.iter().map(|value| (value.clone(), 0)));
    for value in cells.into_iter().flatten().filter(|value| !value.is_text(UNINITIALISED) && !value.is_text("'\\0'")) {
        *counts.entry(value.clone()).or_default() += 1;
    }
    (counts, entered)
}

impl InputShading {
    pub fn new(log: &Log, arrangement: &Arrangement, input: usize) -> Self {
        let (counts, entered) = census(log, arrangement, input);
        let digit = |value: &Value| value.character()?.to_digit(10).map(f64::from);
        let numbers = Vec::from_iter(counts.keys().filter_map(|value| value.number().or_else(|| digit(value))));
        if numbers.len() == counts.len() && counts.len() > MAX_SYMBOLS {
            let [low, high] = [f64::min, f64::max].map(|pick| numbers.iter().copied().reduce(pick).unwrap_or_default());
            let greys = numbers.iter().map(|&number| Shade::Grey(level(number, low, high, Shade::GREYS)));
            return Self(counts.into_keys().zip(greys).collect());
        }
        // A wall is a symbol that the search never enters. If it enters none, only the usual character is taken for one.
        let usual = WALLS
            .chars()
            .find_map(|wall| counts.keys().find(|value| value.character() == Some(wall) && !entered.contains(*value)));
        let avoided = counts
            .iter()
            .filter(|(value, _)| !entered.is_empty() && !entered.contains(*value) && value.character() != Some('.'));
        let is_alphabet = counts.len() > MAX_SYMBOLS;
        let likeliest = avoided.filter(|_| !is_alphabet).max_by_key(|(value, count)| (value.code() == -1, **count));
        let wall = usual.or(likeliest.map(|(value, _)| value));
        let is_named_walls =
            ["wall", "block", "obstacle"].iter().any(|word| log.arrays[input].name.to_lowercase().contains(word));
        let wall = counts.keys().find(|value| is_named_walls && counts.len() == 2 && value.code() == 1).or(wall);
        let others = || counts.iter().filter(|(value, _)| Some(*value) != wall);
        let is_floor = |value: &Value| value.is_zero() || matches!(value.character(), Some('.' | '0' | ' '));
        let floor = others().max_by_key(|(value, count)| (is_floor(value), **count)).map(|(value, _)| value);
        let symbols = others().filter(|(value, _)| Some(*value) != floor).zip((0..Shade::HUES).cycle());
        let shades = symbols.map(|((value, _), hue)| (value, Shade::Symbol(hue)));
        let all = shades.chain(wall.map(|wall| (wall, Shade::Wall))).chain(floor.map(|floor| (floor, Shade::Plain)));
        Self(all.map(|(value, shade)| (value.clone(), shade)).collect())
    }

    pub fn of(&self, value: &Value) -> Shade {
        self.0.get(value).copied().unwrap_or(Shade::Empty)
    }
}

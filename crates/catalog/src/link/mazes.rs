//! Links of versions 1 to 3: mazes and the view of them.

use super::fragment::{BASE64, LinkFault, fields};
use crate::lessons::{CodeLanguage, LessonId, Order};
use crate::problems::ProblemId;
use crate::view::View;
use base64::Engine;
use mazewalk_core::read::{MAX_MAZES, MAX_TEXT_BYTES};
use mazewalk_core::{Cell, Grid, Heading, MAX_SIDE, Maze, Rule};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Link {
    pub mazes: Vec<Maze>,
    /// Which maze is shown, from 0.
    pub index: u32,
    pub view: View,
}

impl Link {
    pub fn encode(&self) -> String {
        let View { show, lesson, step, order, code, versus, walk, .. } = &self.view;
        let problem = self.view.linked_problem();
        let shown = show.iter().fold(0, |bits, &rule| bits | 1 << rule as u32);
        let optional = |value: Option<u32>| value.map_or(0, |value| u64::from(value) + 1);
        let mut bytes = Vec::new();
        let count = self.mazes.len() as u64;
        push_numbers(
            &mut bytes,
            &[problem.number() as u64, shown, lesson.number() as u64, optional(*step), self.index.into(), count],
        );
        let added = [order.map(Order::number), code.map(|code| code as u32), versus.map(|other| other.number() as u32)];
        // Version 3 differs from 2 only in that the maze is to be walked.
        let version = if walk.is_some() { 3 } else { 1 + u8::from(added != [None; 3]) };
        if version > 1 {
            push_numbers(&mut bytes, &added.map(optional));
        }
        for Maze { grid, start, end, k, heading } in &self.mazes {
            push_numbers(
                &mut bytes,
                &[grid.rows(), grid.cols(), start.row, start.col, end.row, end.col].map(u64::from),
            );
            push_numbers(&mut bytes, &[optional(*k), optional(heading.map(|heading| heading as u32))]);
            for row in 0..grid.rows() {
                bytes.extend((0..grid.cols().div_ceil(8)).map(|tile_col| grid.byte(row, tile_col)));
            }
        }
        let mut packed = pack_runs(&bytes);
        packed.extend(checksum(&packed));
        format!("v{version}.{}", BASE64.encode(packed))
    }

    pub fn decode(fragment: &str) -> Result<Self, LinkFault> {
        let [version, payload] = fields(fragment);
        let version = match version.strip_prefix('v').and_then(|number| number.parse::<u32>().ok()) {
            Some(known @ 1..=3) if !payload.is_empty() => known,
            Some(4..) => return Err(LinkFault::Newer),
            _ => return Err(LinkFault::Damaged),
        };
        let bytes = BASE64.decode(payload).map_err(|_| LinkFault::Damaged)?;
        let (packed, _) =
            bytes.split_last_chunk().filter(|(packed, sum)| checksum(packed) == **sum).ok_or(LinkFault::Damaged)?;
        let mut source = Unpacker { packed, literal: 0, repeats: 0, fault: LinkFault::Damaged };
        source.link(version).ok_or(source.fault)
    }
}

fn push_numbers(bytes: &mut Vec<u8>, numbers: &[u64]) {
    for &(mut number) in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
}

/// 32-bit FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    bytes.iter().fold(0x811C_9DC5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)).to_le_bytes()
}

/// Run-length encoding. A control byte below 128 precedes `control + 1` literal bytes. Any other precedes one byte that
/// is repeated `control - 125` times.
fn pack_runs(mut bytes: &[u8]) -> Vec<u8> {
    let run = |bytes: &[u8]| bytes.iter().take(130).take_while(|&&byte| byte == bytes[0]).count();
    let mut packed = Vec::new();
    while !bytes.is_empty() {
        let mut length = run(bytes);
        if length >= 3 {
            packed.extend([length as u8 + 125, bytes[0]]);
        } else {
            length = (0..bytes.len().min(128)).take_while(|&at| run(&bytes[at..]) < 3).count();
            packed.push(length as u8 - 1);
            packed.extend_from_slice(&bytes[..length]);
        }
        bytes = &bytes[length..];
    }
    packed
}

/// Unpacks on demand, so that limits are checked before the data is expanded.
struct Unpacker<'a> {
    packed: &'a [u8],
    literal: u8,
    repeats: u8,
    /// The error to report if unpacking stops.
    fault: LinkFault,
}

impl Unpacker<'_> {
    fn byte(&mut self) -> Option<u8> {
        if self.literal == 0 && self.repeats == 0 {
            let control = *self.packed.split_off_first()?;
            (self.literal, self.repeats) = if control < 128 { (control + 1, 0) } else { (1, control - 126) };
        }
        if self.repeats > 0 {
            self.repeats -= 1;
            return self.packed.first().copied();
        }
        self.literal -= 1;
        self.packed.split_off_first().copied()
    }

    fn wide_number(&mut self) -> Option<u64> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn number(&mut self) -> Option<u32> {
        self.wide_number()?.try_into().ok()
    }

    fn optional(&mut self) -> Option<Option<u32>> {
        self.wide_number()?.checked_sub(1).map(u32::try_from).transpose().ok()
    }

    /// Reads an optional enumerated value. An unknown one means that a later release wrote the link.
    fn known<Thing>(&mut self, named: impl Fn(u32) -> Option<Thing>) -> Option<Option<Thing>> {
        let found = self.optional()?.map(named);
        self.unless(matches!(found, Some(None)), LinkFault::Newer)?;
        Some(found.flatten())
    }

    fn within(&mut self, amount: usize, limit: usize) -> Option<()> {
        self.unless(amount > limit, LinkFault::TooLarge)
    }

    fn unless(&mut self, is_wrong: bool, fault: LinkFault) -> Option<()> {
        if is_wrong {
            self.fault = fault;
        }
        (!is_wrong).then_some(())
    }

    fn link(&mut self, version: u32) -> Option<Link> {
        let problem = self.number()?;
        let shown = self.number()?;
        let lesson = self.number()?;
        let problem = ProblemId::all().nth(problem as usize);
        let lesson = LessonId::all().nth(lesson as usize);
        // The checksum matched, so an unknown value comes from a newer release rather than from damage.
        self.unless(problem.is_none() || lesson.is_none() || shown >> Rule::ALL.len() != 0, LinkFault::Newer)?;
        let show = Rule::ALL.into_iter().filter(|&rule| shown >> rule as u32 & 1 == 1).collect();
        let mut view = View { show, lesson: lesson?, step: self.optional()?, ..View::of(problem?) };
        view.walk = (version == 3).then(Vec::new);
        let index = self.number()?;
        let count = self.number()?;
        if version > 1 {
            view.order = self.known(Order::numbered)?;
            view.code = self.known(|number| [CodeLanguage::Cpp, CodeLanguage::Python].get(number as usize).copied())?;
            view.versus = self.known(|number| LessonId::all().nth(number as usize))?;
        }
        self.within(count as usize, MAX_MAZES)?;
        let mut mazes = Vec::new();
        let mut text_bytes = 0;
        for _ in 0..count {
            let rows = self.number()?;
            let cols = self.number()?;
            self.within(rows.max(cols) as usize, MAX_SIDE as usize)?;
            text_bytes += (rows * (cols + 1)) as usize;
            self.within(text_bytes, MAX_TEXT_BYTES)?;
            mazes.push(self.maze(rows, cols)?);
        }
        (index < count && self.packed.is_empty()).then_some(Link { mazes, index, view })
    }

    fn maze(&mut self, rows: u32, cols: u32) -> Option<Maze> {
        let start = Cell::new(self.number()?, self.number()?);
        let end = Cell::new(self.number()?, self.number()?);
        let k = self.optional()?;
        let heading = self.optional()?.map(|index| Heading::from_index(index as u8));
        let mut grid = Grid::walled(rows, cols);
        let mut is_complete = rows > 0 && cols > 0;
        grid.set_bytes(|_, _| {
            let byte = self.byte();
            is_complete &= byte.is_some();
            byte.unwrap_or(0)
        });
        (is_complete && grid.is_open(start) && grid.is_open(end)).then_some(Maze { grid, start, end, k, heading })
    }
}

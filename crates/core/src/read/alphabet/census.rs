//! Which symbols a grid has, how often, and where each first occurs.

use crate::read::clean::CleanedText;
use crate::read::legend::{Legend, Meaning};
use crate::read::span::Span;
use serde::Serialize;

/// A character of a grid and the meaning that it was given, so that the user can choose another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SymbolInfo {
    pub character: char,
    pub count: u32,
    pub meaning: Meaning,
}

pub struct Census<'a> {
    cleaned: &'a CleanedText<'a>,
    counts: [u32; 256],
    /// The symbols in reading order, each with the address of its first occurrence. A blank is not listed.
    firsts: Vec<(u8, usize)>,
}

impl<'a> Census<'a> {
    pub fn new(cleaned: &'a CleanedText<'a>) -> Self {
        Self { cleaned, counts: [0; 256], firsts: Vec::new() }
    }

    /// Counts a cell, and returns its symbol.
    pub fn add(&mut self, cell: Span) -> u8 {
        let symbol = cell.first().unwrap_or(b' ').max(b' ');
        if self.count(symbol) == 0 && symbol != b' ' {
            self.firsts.push((symbol, cell.at()));
        }
        self.counts[usize::from(symbol)] += 1;
        symbol
    }

    pub fn count(&self, symbol: u8) -> u32 {
        self.counts[usize::from(symbol)]
    }

    #[inline(never)]
    pub fn symbols(&self, test: &dyn Fn(u8) -> bool) -> Vec<u8> {
        self.firsts.iter().map(|&(symbol, _)| symbol).filter(|&symbol| test(symbol)).collect()
    }

    /// The character that a symbol is in the user's text.
    pub fn character(&self, symbol: u8) -> char {
        let first = self.firsts.iter().find(|&&(other, _)| other == symbol);
        first.map_or(symbol.into(), |&(_, at)| self.cleaned.original_character(symbol, at))
    }

    pub fn described(&self, legend: &Legend) -> Vec<SymbolInfo> {
        let describe = |&(symbol, _): &(u8, usize)| SymbolInfo {
            character: self.character(symbol),
            count: self.count(symbol),
            meaning: legend.meaning(symbol),
        };
        self.firsts.iter().map(describe).collect()
    }
}

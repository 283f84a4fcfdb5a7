//! Finds the element that is out of bounds on a line. A bounds check tells only one subscript and no name, so the
//! line's subscripts are worked out from its text.

use super::arrays::WatchedArray;
use crate::log::Value;
use crate::source::is_word_character;

pub trait Lookup {
    fn integer(&self, name: &str) -> Option<i32>;
    fn array(&self, name: &str) -> Option<&WatchedArray>;
    /// Returns `Err` if the subscripts are out of bounds.
    fn element(&self, array: &WatchedArray, index: &[i32]) -> Result<Option<Value>, ()>;
}

/// Limits recursion, because the text is the user's.
const MAX_DEPTH: u32 = 20;

struct Parser<'a> {
    rest: &'a str,
    lookup: &'a dyn Lookup,
    depth: u32,
}

fn is_name_character(character: char) -> bool {
    is_word_character(character) || character == '.'
}

impl<'a> Parser<'a> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn name(&mut self) -> &'a str {
        let text = self.rest.trim_start();
        self.rest = text.trim_start_matches(is_name_character);
        &text[..text.len() - self.rest.len()]
    }

    fn subscripts(&mut self) -> Option<Vec<i32>> {
        let mut index = Vec::new();
        while self.eat('[') {
            index.push(self.sum().filter(|_| self.eat(']'))?);
        }
        Some(index)
    }

    fn operand(&mut self) -> Option<i32> {
        self.depth += 1;
        if self.depth > MAX_DEPTH || self.rest.trim_start().starts_with("--") {
            return None;
        }
        if self.eat('(') {
            return self.sum().filter(|_| self.eat(')'));
        }
        if self.eat('-') {
            return self.operand()?.checked_neg();
        }
        let name = self.name();
        match self.subscripts()? {
            index if index.is_empty() => name.parse().ok().or_else(|| self.lookup.integer(name)),
            index => self.lookup.element(self.lookup.array(name)?, &index).ok()??.integer(),
        }
    }

    fn product(&mut self) -> Option<i32> {
        let mut value = self.operand()?;
        loop {
            value = match () {
                () if self.eat('*') => value.checked_mul(self.operand()?),
                () if self.eat('/') => value.checked_div(self.operand()?),
                () if self.eat('%') => value.checked_rem(self.operand()?),
                () => return Some(value),
            }?;
        }
    }

    fn sum(&mut self) -> Option<i32> {
        let mut value = self.product()?;
        loop {
            value = match () {
                () if self.eat('+') => value.checked_add(self.product()?),
                () if self.eat('-') => value.checked_sub(self.product()?),
                () => return Some(value),
            }?;
        }
    }
}

/// Returns the first element on the line whose subscripts can be worked out and are out of bounds.
pub fn outside<'a>(line: &'a str, lookup: &'a dyn Lookup) -> Option<(&'a WatchedArray, Vec<i32>)> {
    let mut starts =
        line.char_indices().filter(|&(at, first)| is_word_character(first) && !line[..at].ends_with(is_name_character));
    starts.find_map(|(at, _)| {
        let mut parser = Parser { rest: &line[at..], lookup, depth: 0 };
        let array = lookup.array(parser.name())?;
        let index = parser.subscripts()?;
        lookup.element(array, &index).is_err().then_some((array, index))
    })
}

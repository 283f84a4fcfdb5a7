//! Expands a lesson's listing, and the complete program around it, from templates.
//!
//! In a template, `@` ends a line and gives the cues of the steps that the line stands for. `$` is the order of the
//! directions. `~` becomes `=` in a lesson's mistaken twin, and nothing in the lesson itself. `?` marks where a program
//! includes the listing. Three backticks enclose two alternatives: the first for squares and for k, the second for the
//! fewest moves or turns.

use super::lesson::Lesson;
use super::listing::{CodeLanguage, listing};
use super::order::Order;
use super::{followers, queue};
use crate::mode::Mode;

impl Lesson {
    /// The number of the line with this cue, from 1.
    pub fn line(&self, language: CodeLanguage, cue: &str) -> Option<u32> {
        let has_cue = |line: &[u8]| {
            line.split(|&byte| byte == b'@').skip(1).any(|given| given.trim_ascii_end() == cue.as_bytes())
        };
        let mut lines = self.listing[language as usize].as_bytes().split(|&byte| byte == b'\n');
        lines.position(has_cue).map(|index| index as u32 + 1)
    }

    pub fn code(&self, language: CodeLanguage, order: Order, mode: Mode) -> String {
        self.expand_template(
            self.listing[language as usize],
            order,
            "",
            matches!(mode, Mode::Shortest | Mode::Straightest),
        )
    }

    /// Returns a complete solution to the lesson's problem, which includes the lesson's code.
    pub fn program(&self, language: CodeLanguage, order: Order) -> String {
        // POJ 3083 asks for the followers and for a search.
        let other = if self.listing == followers::RACE.listing { &queue::QUEUE } else { &followers::RACE };
        let mut code = self.code(language, order, Mode::Turns);
        let mut wrapper = listing!("hdu1728");
        if self.modes[0] == Mode::Follow {
            code = other.code(language, order, Mode::Follow) + "\n" + &code;
            wrapper = listing!("poj3083");
        }
        self.expand_template(listing!("grid")[language as usize], order, &code, false) + wrapper[language as usize]
    }

    fn expand_template(&self, text: &str, order: Order, inner: &str, is_second: bool) -> String {
        let mut expanded = Vec::new();
        let mut is_cue = false;
        let mut choice = 0;
        for &byte in text.as_bytes() {
            is_cue = byte == b'@' || is_cue && byte != b'\n';
            match byte {
                b'`' => choice = (choice + 1) % 3,
                _ if choice == 2 - u8::from(is_second) => {}
                b'@' => expanded.truncate(expanded.trim_ascii_end().len()),
                _ if is_cue => {}
                b'$' => {
                    order
                        .directions()
                        .iter()
                        .for_each(|direction| expanded.extend_from_slice(&[direction.letter(), b',', b' ']));
                    expanded.truncate(expanded.len() - 2);
                }
                b'~' if self.twin_of.is_none() => {}
                b'~' => expanded.push(b'='),
                b'?' => expanded.extend_from_slice(inner.as_bytes()),
                _ => expanded.push(byte),
            }
        }
        String::from_utf8(expanded).unwrap_or_default()
    }
}

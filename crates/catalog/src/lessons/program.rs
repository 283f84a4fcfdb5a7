//! Filling in a lesson's listing, and the complete program around it.
//!
//! In a listing, a line ends with `@` and the cues of the steps that it stands for. `$` is the order of the ways, and `~` is
//! the `=` that a mistaken twin has and its lesson has not. A program has `?` where the listing goes. Three backticks
//! enclose two choices: the first for squares and for k, and the second where the fewest moves or turns are asked for.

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
        self.filled(self.listing[language as usize], order, "", matches!(mode, Mode::Shortest | Mode::Straightest))
    }

    /// A solution of the judge's problem that this lesson is about, with its code inside.
    pub fn program(&self, language: CodeLanguage, order: Order) -> String {
        // POJ 3083 asks for the followers and for a search.
        let other = if self.listing == followers::RACE.listing { &queue::QUEUE } else { &followers::RACE };
        let mut code = self.code(language, order, Mode::Turns);
        let mut frame = listing!("hdu1728");
        if self.modes[0] == Mode::Follow {
            code = other.code(language, order, Mode::Follow) + "\n" + &code;
            frame = listing!("poj3083");
        }
        self.filled(listing!("grid")[language as usize], order, &code, false) + frame[language as usize]
    }

    fn filled(&self, text: &str, order: Order, inner: &str, is_second: bool) -> String {
        let mut filled = Vec::new();
        let mut is_cue = false;
        let mut choice = 0;
        for &byte in text.as_bytes() {
            is_cue = byte == b'@' || is_cue && byte != b'\n';
            match byte {
                b'`' => choice = (choice + 1) % 3,
                _ if choice == 2 - u8::from(is_second) => {}
                b'@' => filled.truncate(filled.trim_ascii_end().len()),
                _ if is_cue => {}
                b'$' => {
                    order
                        .directions()
                        .iter()
                        .for_each(|direction| filled.extend_from_slice(&[direction.letter(), b',', b' ']));
                    filled.truncate(filled.len() - 2);
                }
                b'~' if self.twin_of.is_none() => {}
                b'~' => filled.push(b'='),
                b'?' => filled.extend_from_slice(inner.as_bytes()),
                _ => filled.push(byte),
            }
        }
        String::from_utf8(filled).unwrap_or_default()
    }
}

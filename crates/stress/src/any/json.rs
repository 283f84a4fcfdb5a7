//! Values as LeetCode prints them, with their places in the text.

use std::ops::Range;

const MAX_DEPTH: usize = 20;

#[derive(Debug)]
pub struct Item {
    pub span: Range<usize>,
    /// The items of a list.
    pub items: Option<Vec<Item>>,
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.at = self.text.len() - self.rest().trim_start_matches(is_skipped).len();
    }

    fn skip_separators(&mut self) {
        self.skip(|character| character.is_whitespace() || ",，;\u{feff}".contains(character));
    }

    /// Skips `grid =`, `Input:` and the like.
    fn skip_labels(&mut self) {
        loop {
            self.skip_separators();
            let after =
                self.rest().trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
            let is_named = after.len() < self.rest().len();
            match after.trim_start().strip_prefix(['=', ':', '：']) {
                Some(value) if is_named => self.at = self.text.len() - value.len(),
                _ => return,
            }
        }
    }

    fn item(&mut self, depth: usize) -> Result<Item, usize> {
        let start = self.at;
        let mut items = None;
        match self.rest().chars().next() {
            Some('[') if depth < MAX_DEPTH => {
                self.at += 1;
                let items = items.insert(Vec::new());
                self.skip_separators();
                while !self.rest().starts_with(']') {
                    items.push(self.item(depth + 1)?);
                    self.skip_separators();
                }
                self.at += 1;
            }
            Some(quote @ ('"' | '\'')) => {
                let mut is_escaped = false;
                let ends = |character| {
                    let is_end = character == quote && !is_escaped;
                    is_escaped = character == '\\' && !is_escaped;
                    is_end
                };
                self.at += 2 + self.rest()[1..].find(ends).ok_or(start)?;
            }
            _ => {
                self.skip(|character| character.is_ascii_alphanumeric() || "+-.".contains(character));
                let word = self.text[start..self.at].to_ascii_lowercase();
                let is_number = word.parse::<f64>().is_ok_and(f64::is_finite);
                (is_number || ["true", "false", "null"].contains(&&*word)).then_some(()).ok_or(start)?;
            }
        }
        Ok(Item { span: start..self.at, items })
    }
}

/// Returns the values in a text, or the offset at which it stops making sense.
pub fn parse(text: &str) -> Result<Vec<Item>, usize> {
    let mut parser = Parser { text, at: 0 };
    let mut items = Vec::new();
    parser.skip_labels();
    while !parser.rest().is_empty() {
        items.push(parser.item(0)?);
        parser.skip_labels();
    }
    Ok(items)
}

impl Item {
    /// The text of a number or a word, or of a string without its quotes.
    pub fn inner_span(&self, text: &str) -> Range<usize> {
        let quotes = usize::from(text[self.span.clone()].starts_with(['"', '\'']));
        self.span.start + quotes..self.span.end - quotes
    }

    /// Writes it as JSON with no spaces.
    pub fn to_json(&self, text: &str) -> String {
        let own = &text[self.span.clone()];
        match &self.items {
            Some(items) => format!("[{}]", Vec::from_iter(items.iter().map(|item| item.to_json(text))).join(",")),
            None if own.starts_with('\'') => {
                format!("\"{}\"", text[self.inner_span(text)].replace('"', "\\\"").replace("\\'", "'"))
            }
            None if own.starts_with('"') => own.to_owned(),
            None => own.to_ascii_lowercase(),
        }
    }
}

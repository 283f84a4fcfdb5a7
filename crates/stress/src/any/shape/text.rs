//! Writes cases as an input, and reads them from one.

use super::case::{Block, Case};
use super::structure::{Framing, Part, Shape, Style};
use super::{arguments, lines};

impl Part {
    fn write(&self, block: &Block, layer_rows: usize, text: &mut String) {
        let Style { before, after, row_ends, between_rows, between_layers, between_values, quote } = &self.style;
        text.push_str(before);
        for (at, row) in block.iter().enumerate() {
            let values = Vec::from_iter(row.iter().map(|&value| format!("{quote}{}{quote}", self.text_of(value))));
            text.push_str(if at > 0 { between_rows } else { "" });
            text.push_str(if at > 0 && at % layer_rows == 0 { between_layers } else { "" });
            text.extend([row_ends[0], &values.join(between_values), row_ends[1]]);
        }
        text.push_str(after);
    }
}

impl Shape {
    pub fn write(&self, cases: &[Case]) -> String {
        let mut text = match self.framing {
            Framing::Counted { gap } => format!("{}\n{gap}", cases.len()),
            _ => String::new(),
        };
        for case in cases {
            for (part, block) in self.parts.iter().zip(&self.with_sizes_stated(case).blocks) {
                part.write(block, case.rows, &mut text);
            }
        }
        if let Framing::Terminated { line } = &self.framing {
            text.push_str(line);
        }
        format!("{}\n", text.trim_end())
    }

    /// Returns `None` unless the text has this shape.
    pub fn read(&self, text: &str) -> Option<Vec<Case>> {
        match self.framing {
            Framing::Arguments => arguments::read(self, text).map(|case| vec![case]),
            _ => lines::read(self, &lines::split(text)),
        }
    }
}

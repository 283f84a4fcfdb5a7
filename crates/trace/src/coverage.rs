//! Which lines of a program have never run.

use crate::log::Log;

/// Python's lines that begin with these have no code of their own.
const SILENT_STARTS: [&str; 8] = ["else", "try", "finally", "global ", "nonlocal ", "\"", "'", "@"];

/// `code_lines` are the lines for which a compiler has made code. Python's are found in its text.
pub fn unrun_lines(log: &Log, code_lines: Option<&[u32]>) -> Vec<u32> {
    let source = &log.plan.source;
    let mut depth = 0;
    let mut is_in_text = false;
    let mut is_continued = false;
    let mut starts_statement = |text: &str| {
        let is_start = depth <= 0 && !is_in_text && !is_continued;
        is_in_text ^= (text.matches("\"\"\"").count() + text.matches("'''").count()) % 2 == 1;
        is_continued = text.ends_with('\\');
        depth += text.matches(['(', '[', '{']).count() as i32 - text.matches([')', ']', '}']).count() as i32;
        is_start && !SILENT_STARTS.iter().any(|start| text.trim_start().starts_with(start))
    };
    let has_code =
        |&line: &u32| code_lines.map_or_else(|| starts_statement(source.line(line)), |own| own.contains(&line));
    let lines = (1..=source.line_count() as u32).filter(has_code);
    lines.filter(|&line| log.line_counts[line as usize] == 0 && !source.is_punctuation(line)).collect()
}

//! Which encoding a file has. The decoders are the host's, as GBK's table would double the size of the WebAssembly.

use super::judge::JudgeFormat;
use super::reading::Options;

/// As much of a file as is read in each encoding to choose between them.
const SAMPLE_BYTES: usize = 1 << 18;

/// The WHATWG label of the encoding in which `bytes` are likeliest to be mazes.
/// `decode` takes a label and some bytes, and gives their text unless they are malformed in that encoding.
pub fn encoding_of(
    bytes: &[u8],
    formats: &[&JudgeFormat],
    decode: &dyn Fn(&str, &[u8]) -> Option<String>,
) -> &'static str {
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => return "utf-8",
        [0xFF, 0xFE, ..] | [1..=255, 0, _, 0, ..] => return "utf-16le",
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, ..] => return "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => return "utf-8",
        _ => {}
    }
    // No character of two bytes has one below `0`, so the sample is cut at such a byte.
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let start = &bytes[..bytes.len().min(first + SAMPLE_BYTES)];
    let whole = start.iter().rposition(|&byte| byte < b'0').filter(|&last| start.len() < bytes.len() && last > first);
    let sample = &start[..whole.unwrap_or(start.len())];
    // Two ellipses of Windows-1252 are also a character of GBK. A reading is better with fewer warnings, and a refusal later.
    let merit = |label: &&str| {
        decode(label, sample).map(|text| match super::attempt(&text, &Options::default(), formats) {
            Ok(reading) => (u32::MAX, u32::MAX - reading.warnings.len() as u32),
            // A program is no maze in either, and its comments are likelier Chinese.
            Err(_) if text.contains("main(") || text.contains("print(") => (0, 0),
            Err(refusal) => (refusal.line, refusal.column),
        })
    };
    ["windows-1252", "gbk"].into_iter().max_by_key(merit).unwrap_or("gbk")
}

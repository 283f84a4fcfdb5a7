//! Decodes a file's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// The detector is slow, so it sees only the start of a large file.
const SAMPLE_BYTES: usize = 1 << 20;

/// Uses the byte order mark if there is one, and otherwise guesses the encoding. A short text may be valid in several
/// encodings, so Chinese is preferred.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    match detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes) {
        (text, _, false) => text,
        _ => detector.guess(None, Utf8Detection::Allow).decode(bytes).0,
    }
}

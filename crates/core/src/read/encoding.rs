//! A file's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::borrow::Cow;

/// The detector is slow, so it sees only the start of a large file.
const SAMPLE_BYTES: usize = 1 << 20;

/// A byte order mark names the encoding. Without one it is guessed: a short text could be several, and is taken for
/// Chinese if it can be.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    match detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes) {
        (text, _, false) => text,
        _ => detector.guess(None, Utf8Detection::Allow).decode(bytes).0,
    }
}

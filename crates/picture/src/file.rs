//! Checks a picture file before it is decoded. Decoders fill in what a truncated file lacks, so truncation is detected
//! here.

use crate::PictureFault;
use crate::picture::check_size;
use mazewalk_core::read::MAX_TEXT_BYTES;

/// The width and the height, and whether the file is complete.
type FileHeader = ([u32; 2], bool);
type HeaderParser = fn(&[u8]) -> Option<FileHeader>;

fn header_parser(bytes: &[u8]) -> Option<HeaderParser> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(png),
        [0xFF, 0xD8, 0xFF, ..] => Some(jpeg),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(gif),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(webp),
        _ => None,
    }
}

/// Whether the bytes start like a supported picture format. The first 12 bytes are enough.
pub fn is_picture(bytes: &[u8]) -> bool {
    header_parser(bytes).is_some()
}

/// Checks that the file may be decoded. For an oversized file, one byte past the limit is enough.
pub fn check(bytes: &[u8]) -> Result<(), PictureFault> {
    let ([width, height], is_complete) =
        header_parser(bytes).and_then(|parse| parse(bytes)).ok_or(PictureFault::Damaged)?;
    check_size(width, height)?;
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(PictureFault::TooManyBytes);
    }
    if is_complete { Ok(()) } else { Err(PictureFault::Damaged) }
}

fn big_endian(bytes: &[u8], at: usize, length: usize) -> Option<u32> {
    Some(bytes.get(at..)?.get(..length)?.iter().fold(0, |number, &byte| number << 8 | u32::from(byte)))
}

fn little_endian(bytes: &[u8], at: usize, length: usize) -> Option<u32> {
    Some(big_endian(bytes, at, length)?.swap_bytes() >> (32 - 8 * length))
}

fn png(bytes: &[u8]) -> Option<FileHeader> {
    let size = [big_endian(bytes, 16, 4)?, big_endian(bytes, 20, 4)?];
    let next = |&at: &usize| at.checked_add(12)?.checked_add(big_endian(bytes, at, 4)? as usize);
    let mut chunks = std::iter::successors(Some(8), next).map_while(|at| bytes.get(at..)?.get(4..12));
    Some((size, chunks.any(|chunk| chunk.starts_with(b"IEND"))))
}

fn jpeg(bytes: &[u8]) -> Option<FileHeader> {
    let mut at = 2;
    let mut size = None;
    loop {
        match *bytes.get(at..at + 2)? {
            [0xFF, 0xDA] => return Some((size?, bytes[at..].windows(2).any(|pair| pair == [0xFF, 0xD9]))),
            [0xFF, marker @ 0xC0..=0xFE] => {
                if matches!(marker, 0xC0..=0xC3 | 0xC9..=0xCB) {
                    size = size.or(Some([big_endian(bytes, at + 7, 2)?, big_endian(bytes, at + 5, 2)?]));
                }
                at += 2 + big_endian(bytes, at + 2, 2)? as usize;
            }
            _ => at += 1,
        }
    }
}

/// Only the first frame is read, so only that frame must be complete.
fn gif(bytes: &[u8]) -> Option<FileHeader> {
    let size = [little_endian(bytes, 6, 2)?, little_endian(bytes, 8, 2)?];
    let palette = |at: usize| bytes.get(at).map(|flags| if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) });
    let after_blocks = |mut at: usize| {
        while *bytes.get(at)? != 0 {
            at += 1 + usize::from(bytes[at]);
        }
        Some(at + 1)
    };
    let first_frame = || {
        let mut at = 13 + palette(10)?;
        while *bytes.get(at)? == b'!' {
            at = after_blocks(at + 2)?;
        }
        after_blocks(at + 11 + palette(at + 9)?)?;
        Some([little_endian(bytes, at + 5, 2)?, little_endian(bytes, at + 7, 2)?])
    };
    Some(first_frame().map_or((size, false), |frame| ([0, 1].map(|axis| size[axis].max(frame[axis])), true)))
}

fn webp(bytes: &[u8]) -> Option<FileHeader> {
    let size = match bytes.get(12..16)? {
        b"VP8X" => [little_endian(bytes, 24, 3)? + 1, little_endian(bytes, 27, 3)? + 1],
        b"VP8L" => little_endian(bytes, 21, 4).map(|bits| [bits, bits >> 14].map(|side| (side & 0x3FFF) + 1))?,
        _ => [little_endian(bytes, 26, 2)? & 0x3FFF, little_endian(bytes, 28, 2)? & 0x3FFF],
    };
    Some((size, little_endian(bytes, 4, 4)? as usize <= bytes.len() - 8))
}

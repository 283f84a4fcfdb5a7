//! Recording links: `r1.` or `r2.`, JSON that is compressed by LZMA, and a checksum.

use super::fragment::{BASE64, LinkFault, fields};
use base64::Engine;
use lzma_rust2::{LzmaOptions, LzmaReader, LzmaWriter};
use std::io::{Read, Write};

pub const MAX_JSON_BYTES: usize = 2_000_000;
/// The `.lzma` header: a byte of properties, the dictionary's size in four, and the data's size in eight.
const HEADER_BYTES: usize = 13;
/// The LZMA properties lc = 3, lp = 0 and pb = 2.
const PROPERTIES: u8 = 0x5D;
/// Above this many bytes, the best compression would hold up the page.
const QUICK_BYTES: usize = 100_000;

/// Returns `None` if the JSON is too long for a link.
pub fn encode(json: &str) -> Option<String> {
    if json.len() > MAX_JSON_BYTES {
        return None;
    }
    let mut options = LzmaOptions::with_preset(if json.len() > QUICK_BYTES { 3 } else { 6 });
    options.dict_size = json.len().next_power_of_two().max(4096) as u32;
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(json.len() as u64)).ok()?;
    writer.write_all(json.as_bytes()).ok()?;
    let data = BASE64.encode(writer.finish().ok()?);
    let digits = std::iter::successors(Some(checksum(&data)), |&rest| (rest >= 36).then_some(rest / 36));
    let digits = Vec::from_iter(digits.filter_map(|rest| char::from_digit(rest % 36, 36)));
    Some(format!("r2.{data}.{}", String::from_iter(digits.iter().rev())))
}

pub enum Json {
    Version1(String),
    Version2(String),
}

/// The stated size is checked before anything is decompressed.
pub fn decode(fragment: &str) -> Result<Json, LinkFault> {
    let [version, data, sum] = fields(fragment);
    let of_version = match version {
        "r1" => Json::Version1,
        "r2" => Json::Version2,
        _ => return Err(LinkFault::Newer),
    };
    if data.len() > MAX_JSON_BYTES {
        return Err(LinkFault::TooLarge);
    }
    let bytes = BASE64.decode(data).ok().filter(|_| u32::from_str_radix(sum, 36) == Ok(checksum(data)));
    let bytes = bytes.ok_or(LinkFault::Damaged)?;
    let (&[properties, _, _, _, _, size @ ..], compressed) =
        bytes.split_first_chunk::<HEADER_BYTES>().ok_or(LinkFault::Damaged)?;
    let size = u64::from_le_bytes(size);
    if size > MAX_JSON_BYTES as u64 {
        return Err(LinkFault::TooLarge);
    }
    if properties != PROPERTIES {
        return Err(LinkFault::Damaged);
    }
    // The header's dictionary size is not trusted: one as large as the data always suffices.
    let mut json = vec![0; size as usize];
    LzmaReader::new_with_props(compressed, size, properties, size as u32, None)
        .and_then(|mut reader| reader.read_exact(&mut json))
        .map_err(|_| LinkFault::Damaged)?;
    String::from_utf8(json).map(of_version).map_err(|_| LinkFault::Damaged)
}

fn checksum(data: &str) -> u32 {
    data.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

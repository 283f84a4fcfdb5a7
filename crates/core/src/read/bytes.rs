//! Searching for bytes. A figure does it plainly, which is smaller.

#[cfg(not(figure))]
pub use memchr::{memchr, memchr2, memchr2_iter, memchr3_iter, memrchr, memrchr2};
#[cfg(figure)]
pub use plain::*;

/// A bit for each of sixteen bytes that is `wanted`, the first byte's lowest.
#[cfg(target_feature = "simd128")]
#[inline(always)]
pub fn places_of(sixteen: &[u8; 16], wanted: u8) -> u16 {
    use std::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat, u64x2};
    let whole = u128::from_le_bytes(*sixteen);
    u8x16_bitmask(u8x16_eq(u64x2(whole as u64, (whole >> 64) as u64), u8x16_splat(wanted)))
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn places_of(sixteen: &[u8; 16], wanted: u8) -> u16 {
    (0..16).fold(0, |bits, place| bits | u16::from(sixteen[place] == wanted) << place)
}

#[cfg(figure)]
mod plain {
    pub fn memchr3_iter(one: u8, two: u8, three: u8, bytes: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
        (0..bytes.len()).filter(move |&at| bytes[at] == one || bytes[at] == two || bytes[at] == three)
    }

    pub fn memchr2_iter(one: u8, two: u8, bytes: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
        memchr3_iter(one, two, two, bytes)
    }

    pub fn memchr2(one: u8, two: u8, bytes: &[u8]) -> Option<usize> {
        memchr2_iter(one, two, bytes).next()
    }

    pub fn memrchr2(one: u8, two: u8, bytes: &[u8]) -> Option<usize> {
        memchr2_iter(one, two, bytes).next_back()
    }

    pub fn memchr(byte: u8, bytes: &[u8]) -> Option<usize> {
        memchr2(byte, byte, bytes)
    }

    pub fn memrchr(byte: u8, bytes: &[u8]) -> Option<usize> {
        memrchr2(byte, byte, bytes)
    }
}

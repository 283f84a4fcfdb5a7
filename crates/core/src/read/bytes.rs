//! Comparing sixteen bytes at once, with SIMD where there is any.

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

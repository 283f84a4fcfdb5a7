//! Compares sixteen bytes at once, with SIMD where it is available.

/// A mask with a bit set for each byte that equals `wanted`. The first byte has the lowest bit.
#[cfg(target_feature = "simd128")]
#[inline(always)]
pub fn match_mask(chunk: &[u8; 16], wanted: u8) -> u16 {
    use std::arch::wasm32::{u8x16_bitmask, u8x16_eq, u8x16_splat, u64x2};
    let packed = u128::from_le_bytes(*chunk);
    u8x16_bitmask(u8x16_eq(u64x2(packed as u64, (packed >> 64) as u64), u8x16_splat(wanted)))
}

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub fn match_mask(chunk: &[u8; 16], wanted: u8) -> u16 {
    (0..16).fold(0, |bits, index| bits | u16::from(chunk[index] == wanted) << index)
}

//! Eight lanes of sixteen bits: a register where WebAssembly has SIMD, and an array elsewhere.

#[cfg(not(target_feature = "simd128"))]
pub use plain::*;
#[cfg(target_feature = "simd128")]
pub use simd::*;

#[cfg(target_feature = "simd128")]
mod simd {
    use std::arch::wasm32::*;
    pub use std::arch::wasm32::{
        u8x16_bitmask as top_bits_of_bytes, u16x8_add as add, u16x8_shl as shift_up, u16x8_shr as shift_down,
        u16x8_splat as splat, u64x2 as from_words, v128 as Lanes, v128_and as and, v128_andnot as and_not,
        v128_any_true as any, v128_or as or, v128_xor as xor,
    };

    #[inline(always)]
    pub fn words(lanes: Lanes) -> [u64; 2] {
        [u64x2_extract_lane::<0>(lanes), u64x2_extract_lane::<1>(lanes)]
    }

    /// Shuffle indices must be constants, so the two lane shifts support only the distances that `Cells` uses.
    #[inline(always)]
    pub fn to_later_lanes(lanes: Lanes, by: usize) -> Lanes {
        match by {
            1 => u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(splat(0), lanes),
            2 => u16x8_shuffle::<6, 7, 8, 9, 10, 11, 12, 13>(splat(0), lanes),
            4 => u16x8_shuffle::<4, 5, 6, 7, 8, 9, 10, 11>(splat(0), lanes),
            7 => u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(splat(0), lanes),
            _ => unreachable!(),
        }
    }

    #[inline(always)]
    pub fn to_earlier_lanes(lanes: Lanes, by: usize) -> Lanes {
        match by {
            1 => u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(lanes, splat(0)),
            2 => u16x8_shuffle::<2, 3, 4, 5, 6, 7, 8, 9>(lanes, splat(0)),
            4 => u16x8_shuffle::<4, 5, 6, 7, 8, 9, 10, 11>(lanes, splat(0)),
            7 => u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(lanes, splat(0)),
            _ => unreachable!(),
        }
    }
}

#[cfg(not(target_feature = "simd128"))]
mod plain {
    use std::array::from_fn;

    pub type Lanes = [u16; 8];

    macro_rules! lane_by_lane {
        ($($name:ident: $operation:expr),*) => { $(
            #[inline(always)]
            pub fn $name(one: Lanes, other: Lanes) -> Lanes {
                from_fn(|lane| $operation(one[lane], other[lane]))
            }
        )* };
    }

    lane_by_lane! {
        add: u16::wrapping_add,
        and: |one: u16, other: u16| one & other,
        and_not: |one: u16, other: u16| one & !other,
        or: |one: u16, other: u16| one | other,
        xor: |one: u16, other: u16| one ^ other
    }

    #[inline(always)]
    pub fn splat(lane: u16) -> Lanes {
        [lane; 8]
    }

    #[inline(always)]
    pub fn any(lanes: Lanes) -> bool {
        lanes != [0; 8]
    }

    #[inline(always)]
    pub fn shift_up(lanes: Lanes, bits: u32) -> Lanes {
        lanes.map(|lane| lane << bits)
    }

    #[inline(always)]
    pub fn shift_down(lanes: Lanes, bits: u32) -> Lanes {
        lanes.map(|lane| lane >> bits)
    }

    #[inline(always)]
    pub fn to_later_lanes(lanes: Lanes, by: usize) -> Lanes {
        from_fn(|lane| if lane >= by { lanes[lane - by] } else { 0 })
    }

    #[inline(always)]
    pub fn to_earlier_lanes(lanes: Lanes, by: usize) -> Lanes {
        from_fn(|lane| if lane + by < 8 { lanes[lane + by] } else { 0 })
    }

    #[inline(always)]
    pub fn from_words(first: u64, second: u64) -> Lanes {
        from_fn(|lane| ([first, second][lane / 4] >> (lane % 4 * 16)) as u16)
    }

    #[inline(always)]
    pub fn words(lanes: Lanes) -> [u64; 2] {
        [0, 4].map(|first| (0..4).fold(0, |word, lane| word | u64::from(lanes[first + lane]) << (lane * 16)))
    }

    #[inline(always)]
    pub fn top_bits_of_bytes(lanes: Lanes) -> u16 {
        // The product gathers the top bit of each byte in its highest byte.
        let gather = |word: u64| ((word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        u16::from_le_bytes(words(lanes).map(gather))
    }
}

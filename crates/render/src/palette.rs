use crate::shape::Colour;
use mazewalk_core::frame::Ink;
use serde::{Deserialize, Serialize};

/// Colours as `0xRRGGBB`. The routes' hues stay distinct under colour blindness.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Palette {
    pub background: u32,
    pub floor: u32,
    pub wall: u32,
    pub text: u32,
    pub left: u32,
    pub right: u32,
    pub shortest: u32,
    pub turns: u32,
    pub fewest: u32,
}

impl Palette {
    pub fn new(dark: bool) -> Self {
        if dark { DARK } else { LIGHT }
    }

    pub(crate) fn of(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Blue => self.left,
            Ink::Orange => self.right,
            Ink::Green => self.shortest,
            Ink::Pink => self.fewest,
            Ink::Purple => self.turns,
            Ink::Red => RED,
        }
    }
}

/// Red and gold suit both themes. Gold highlights what is marked or pointed at.
pub(crate) const RED: Colour = 0xE5_3935;
pub(crate) const GOLD: Colour = 0xE0_A100;

const LIGHT: Palette = Palette {
    background: 0xFF_FFFF,
    floor: 0xFF_FFFF,
    wall: 0x2B_3040,
    text: 0x11_1827,
    left: 0x00_72B2,
    right: 0xD5_5E00,
    shortest: 0x00_9E73,
    turns: 0x7B_3FB8,
    fewest: 0xC2_2F78,
};

const DARK: Palette = Palette {
    background: 0x1A_1F2B,
    floor: 0x10_141C,
    wall: 0x4B_556B,
    text: 0xE8_EBF2,
    left: 0x56_B4E9,
    right: 0xFF_9A4D,
    shortest: 0x2F_D0A0,
    turns: 0xBB_90F5,
    fewest: 0xF5_82B8,
};

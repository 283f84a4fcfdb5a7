/// How a cell is coloured. A recording stores it in a byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    /// The element does not exist.
    Absent,
    /// A sentinel, or the value that the array was cleared to.
    Empty,
    Plain,
    Wall,
    Flag,
    /// One of `Shade::HUES` pale colours, for a symbol of the input.
    Symbol(u8),
    /// One of `Shade::HUES` colours, for a number that names a region.
    Label(u8),
    /// One of `Shade::GREYS` levels, for a number of the input.
    Grey(u8),
    /// One of `Shade::LEVELS` levels.
    Scale(u8),
}

impl Shade {
    pub const HUES: u8 = 8;
    pub const GREYS: u8 = 32;
    pub const LEVELS: u8 = 192;

    pub fn byte(self) -> u8 {
        match self {
            Self::Absent => 0,
            Self::Empty => 1,
            Self::Plain => 2,
            Self::Wall => 3,
            Self::Flag => 4,
            Self::Symbol(hue) => 16 + hue,
            Self::Label(hue) => 24 + hue,
            Self::Grey(level) => 32 + level,
            Self::Scale(level) => 64 + level,
        }
    }

    pub fn of_byte(byte: u8) -> Self {
        match byte {
            0 => Self::Absent,
            1 => Self::Empty,
            3 => Self::Wall,
            4 => Self::Flag,
            2 | 5..16 => Self::Plain,
            16..24 => Self::Symbol(byte - 16),
            24..32 => Self::Label(byte - 24),
            32..64 => Self::Grey(byte - 32),
            64.. => Self::Scale(byte - 64),
        }
    }
}

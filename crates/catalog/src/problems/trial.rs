use mazewalk_core::Maze;

/// A kind of input that programs are tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Trial {
    #[error("the probe")]
    Probe,
    #[error("every tiny maze")]
    Tiny,
    #[error("small mazes")]
    Small,
    #[error("thin mazes")]
    Thin,
    #[error("mixed sizes in one input")]
    Mixed,
    #[error("full-size mazes")]
    FullSize,
    #[error("very long walks")]
    Long,
    #[error("open grids, for time")]
    Open,
    #[error("chains of rings, for time")]
    Rings,
}

impl Trial {
    /// Whether the trial has so many small inputs that a sample of them will do.
    pub fn is_sampled(self) -> bool {
        matches!(self, Self::Probe | Self::Tiny | Self::Small | Self::Thin | Self::Mixed)
    }
}

/// The mazes that a program gets in one run, and the trial that they belong to.
pub type TrialInput = (Trial, Vec<Maze>);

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
}

/// The mazes that a program gets in one run, and the trial that they belong to.
pub type TrialInput = (Trial, Vec<Maze>);

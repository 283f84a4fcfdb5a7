//! What the user should know about a text that was read.

use crate::judge::{Breach, Judge};
use crate::maze::Maze;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Warning {
    /// `maze` is the first that has the breach, from 1, and `count` is how many have it.
    #[error("maze {maze}{}: {breach}", if *count > 1 { format!(" and {} more", count - 1) } else { String::new() })]
    BeyondJudge { breach: Breach, maze: u32, count: u32 },
    #[error("the first line should give the number of mazes; all were solved")]
    NoCount,
    #[error("the count says {expected}, but the text has {found} mazes; all were solved")]
    MoreMazes { expected: u32, found: u32 },
    #[error("text at line {line} is not part of a maze and was left out")]
    TextIgnored { line: u32 },
    #[error(
        "1 was taken as wall and 0 as open{}",
        if *swap_gives_route { "; that leaves no route, and with 0 as wall there is one" } else { "" }
    )]
    OneIsWall { swap_gives_route: bool },
    #[error("{found} was taken as wall, though {judge} sends {wall}")]
    OtherWall { judge: &'static str, wall: char, found: char },
    #[error("the size line's third number was ignored")]
    ThirdNumberIgnored,
    #[error("the start and the end beside the array were taken as row, then column, from 0")]
    PointsFromZero,
    #[error(
        "every row ends with a delimiter, which was {}taken as a last column of open cells",
        if *is_open { "" } else { "not " }
    )]
    LastColumnBlank { is_open: bool },
    #[error("a start or end is not marked; an opening in the border was taken")]
    MarksAtOpenings,
    #[error("a start or end is not marked; the first open cell was taken as start, or the last as end")]
    MarksAtExtremes,
    #[error("several cells are marked as the end; the first was taken")]
    SeveralEnds,
    #[error("rows that end early were filled with open cells")]
    RowsPadded,
    #[error("rows parted by blank lines were joined into one maze")]
    BlocksJoined,
    #[error("blanks among the other cells were taken as open")]
    SpacesAreOpen,
    #[error("every second column is blank, and was taken as spacing between the cells")]
    ColumnsAreSpacing,
    #[error("spaces beside every row were taken as a margin, not as open cells")]
    MarginDropped,
    #[error("several different characters were taken as walls; if one is a route, name the wall characters")]
    MixedWalls,
}

/// One warning for each kind of thing in these mazes that the judge would never send.
pub fn breaches(judge: Judge, mazes: &[Maze]) -> Vec<Warning> {
    let mut warnings = Vec::new();
    for (index, maze) in mazes.iter().enumerate() {
        let mut found = judge.breaches(maze);
        if judge == Judge::Hdu1728 && index >= Judge::MOST_MAZES {
            found.push(Breach::MazeCount);
        }
        for found in found {
            let tally = warnings.iter_mut().find_map(|warning| match warning {
                Warning::BeyondJudge { breach, count, .. } if *breach == found => Some(count),
                _ => None,
            });
            match tally {
                Some(count) => *count += 1,
                None => warnings.push(Warning::BeyondJudge { breach: found, maze: index as u32 + 1, count: 1 }),
            }
        }
    }
    warnings
}

//! Warnings about a text that was read successfully.

use serde::{Serialize, Serializer};

/// A way in which an input breaks a judge's guarantees. It is serialized as its id, and displayed in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{english}")]
pub struct Violation {
    pub id: &'static str,
    pub english: &'static str,
    pub chinese: &'static str,
}

impl Serialize for Violation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Warning {
    /// `maze` is the first maze with the violation, from 1, and `count` is how many mazes have it.
    #[error("maze {maze}{}: {violation}", if *count > 1 { format!(" and {} more", count - 1) } else { String::new() })]
    BeyondJudge {
        #[cfg_attr(feature = "typescript", tsify(type = "string"))]
        #[serde(rename = "breach")]
        violation: Violation,
        maze: u32,
        count: u32,
    },
    #[error("the first line should give the number of mazes; all were solved")]
    NoCount,
    #[error("the count says {expected}, but the text has {found} mazes; all were solved")]
    MoreMazes { expected: u32, found: u32 },
    #[error("text at line {line} is not part of this input, and was left out")]
    TextIgnored { line: u32 },
    #[error(
        "1 was taken as wall and 0 as open{}",
        if *swap_gives_route { "; that leaves no route, and with 0 as wall there is one" } else { "" }
    )]
    OneIsWall { swap_gives_route: bool },
    #[error("{found} was taken as wall, though {judge} sends {wall}")]
    OtherWall { judge: &'static str, wall: char, found: char },
    #[error("this is not laid out as {judge}'s input; its question was answered all the same")]
    OtherLayout { judge: &'static str },
    #[error("the size line's third number was ignored")]
    ThirdNumberIgnored,
    #[error("the start and the end were taken as row, then column, from 0")]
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
    #[error("each cell was taken to be {width} characters wide")]
    WideCells { width: u32 },
    #[error("'{character}' was taken as wall")]
    WallAssumed { character: char },
    #[error("'{character}' was taken as an open cell")]
    FloorAssumed { character: char },
    #[error("'{start}' was taken as the start and '{end}' as the end")]
    MarksAssumed { start: char, end: char },
    #[error("'{character}' was taken as a route drawn over open cells")]
    RouteIsOpen { character: char },
    #[error("the picture has {count} {} neither clearly wall nor clearly open", if *count == 1 { "cell that is" } else { "cells that are" })]
    UnsureCells { count: u32 },
}

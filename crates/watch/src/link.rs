//! Opens a recording link of any version.

use crate::upgrade::upgrade;
use mazewalk_catalog::Link;
use mazewalk_catalog::link::LinkFault;
use mazewalk_catalog::link::recording::{Json, decode};
use mazewalk_catalog::recording::MazeRun;
use mazewalk_trace::recording::{Recording, RecordingFault};
use serde::de::DeserializeOwned;

/// The caller supplies the JSON parser, so that a figure can use the browser's.
pub trait JsonParser {
    fn parse<T: DeserializeOwned>(json: &str) -> Option<T>;
}

/// Returns a valid recording.
pub fn open_recording<Parser: JsonParser>(fragment: &str) -> Result<Recording, LinkFault> {
    let recording: Recording = match decode(fragment)? {
        Json::Version1(json) => {
            let run: MazeRun = Parser::parse(&json).ok_or(LinkFault::Damaged)?;
            run.validate()?;
            let Link { mazes, index, .. } = Link::decode(&run.maze)?;
            upgrade(&run, &mazes[index as usize])
        }
        Json::Version2(json) => Parser::parse(&json).ok_or(LinkFault::Damaged)?,
    };
    if !recording.maze.is_empty() {
        Link::decode(&recording.maze)?;
    }
    match recording.validate() {
        Ok(()) => Ok(recording),
        Err(RecordingFault::Damaged) => Err(LinkFault::Damaged),
        Err(RecordingFault::TooLarge) => Err(LinkFault::TooLarge),
    }
}

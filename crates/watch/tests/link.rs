//! Recording links of every version.

use mazewalk_catalog::link::LinkFault;
use mazewalk_catalog::link::recording::{MAX_JSON_BYTES, encode};
use mazewalk_trace::recording::{Event, Recording};
use mazewalk_watch::{JsonParser, open_recording};
use serde::de::DeserializeOwned;

const RUN_V1: &str = include_str!("../../catalog/tests/fixtures/run-v1.txt");

const RUN_V2: &str = include_str!("fixtures/run-v2.txt");

struct SerdeJson;

impl JsonParser for SerdeJson {
    fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
        serde_json::from_str(json).ok()
    }
}

fn open(fragment: &str) -> Result<Recording, LinkFault> {
    open_recording::<SerdeJson>(fragment)
}

#[test]
fn version_1_keeps_its_steps_calls_and_table() {
    let recording = open(RUN_V1).unwrap();
    let mut rest = &recording.events[..];
    let events = Vec::from_iter(std::iter::from_fn(|| Event::take(&mut rest)));
    let texts_of = |wanted| {
        Vec::from_iter(
            events.iter().filter(|(event, _)| *event == wanted).map(|(_, texts)| &*recording.texts[texts[0] as usize]),
        )
    };
    assert_eq!(texts_of(Event::Note)[9], "g[1][2] = '.'");
    assert_eq!(texts_of(Event::Call)[..2], ["main", "go(1, 1, -1, 0)"]);
    assert_eq!(
        Vec::from_iter(recording.arrays.iter().map(|array| (&*array.name, array.is_shown))),
        [("", false), ("best", true)]
    );
    assert!(recording.source.contains("bool go(") && recording.maze.starts_with("v1."));
}

#[test]
fn version_2_opens_as_it_was_written_and_not_when_it_is_cut_off() {
    let json = serde_json::to_string(&open(RUN_V1).unwrap()).unwrap();
    let fragment = encode(&json).unwrap();
    assert_eq!(serde_json::to_string(&open(&fragment).unwrap()).unwrap(), json);
    for length in 3..fragment.len() {
        assert_eq!(open(&fragment[..length]).err(), Some(LinkFault::Damaged));
    }
    assert_eq!(open(&fragment.replacen("r2", "r3", 1)).err(), Some(LinkFault::Newer));
    assert_eq!(open(&fragment.replacen("r2", "r1", 1)).err(), Some(LinkFault::Damaged));
    assert_eq!(encode(&" ".repeat(MAX_JSON_BYTES + 1)), None);
}

#[test]
fn version_2_keeps_its_sample_step_and_arrays() {
    let recording = open(RUN_V2.trim()).unwrap();
    assert_eq!((&*recording.input, &*recording.expected, recording.step), ("3 4\nWW.W\n.W.W\nW...\n", "3\n3\n", 40));
    assert!(recording.arrays.iter().any(|array| array.name == "label" && array.is_shown));
}

//! Any log gives a valid recording, with the values that were written.

use fastrand::Rng;
use mazewalk_trace::Plan;
use mazewalk_trace::convert::{Hints, convert};
use mazewalk_trace::log::{
    AccessKind, ArrayInfo, ArrayKind, ContainerInfo, Fill, Index, Log, Touch, TraceEvent, Value, padded,
};
use mazewalk_trace::recording::{CollectionKind, Event, Recording, RecordingFault};
use mazewalk_trace::source::SourceLines;

fn random_log(rng: &mut Rng, is_wild: bool) -> Log {
    let source = SourceLines::new("scanf(a)\nx\ny\na0[r * 3 + c] = 1\nz", false);
    let mut log = Log::new(Plan { setup_lines: [rng.u32(1..6)].into(), ..Plan::new("1 2 3 4 5 6 7 8 9", &source) });
    let ranks = Vec::from_iter((0..3).map(|_| rng.usize(1..4)));
    for (number, &rank) in ranks.iter().enumerate() {
        let kind = [ArrayKind::Fixed, ArrayKind::Dynamic, ArrayKind::Keyed][rng.usize(0..3)];
        log.array_number(ArrayInfo {
            name: format!("a{number}").into(),
            field: "".into(),
            rank,
            kind,
            size: Index::default(),
        });
    }
    let kind = [CollectionKind::Queue, CollectionKind::Heap][rng.usize(0..2)];
    log.container_number(ContainerInfo { name: "q".into(), kind, fields: Vec::new(), is_guessed: false });
    let number = |rng: &mut Rng| {
        if is_wild && rng.u8(0..40) == 0 { [i32::MAX, -i32::MAX, -1, 1 << 30][rng.usize(0..4)] } else { rng.i32(0..4) }
    };
    let value = |rng: &mut Rng| {
        if rng.bool() {
            Value::Integer(number(rng))
        } else {
            Value::text(["'#'", "inf", "true", "1.5"][rng.usize(0..4)])
        }
    };
    for _ in 0..rng.usize(0..60) {
        let array = rng.u32(0..3);
        let index = Vec::from_iter((0..ranks[array as usize]).map(|_| number(rng)));
        log.push(match rng.u8(0..9) {
            0 => TraceEvent::Fill(Fill::new(
                array,
                &index[..rng.usize(1..=index.len())],
                rng.u32(1..4),
                Some(value(rng)).filter(|_| rng.bool()),
            )),
            1 | 2 => TraceEvent::Touch(Touch {
                array,
                index: padded(&index),
                access: AccessKind::Write,
                value: Some(value(rng)),
            }),
            3 => TraceEvent::Touch(Touch {
                array,
                index: padded(&index),
                access: [AccessKind::Read, AccessKind::Outside][rng.usize(0..2)],
                value: None,
            }),
            4 => TraceEvent::Splice {
                container: 0,
                at: rng.u32(0..3),
                removed: rng.u32(0..2),
                added: (0..rng.u8(0..3)).map(|_| vec![value(rng), value(rng)]).collect(),
            },
            5 => [TraceEvent::Call("f".into()), TraceEvent::Return][rng.usize(0..2)].clone(),
            6 => {
                TraceEvent::Set { name: ["r", "c"][rng.usize(0..2)].into(), is_global: false, value: Some(value(rng)) }
            }
            _ => TraceEvent::Step(rng.u32(1..6)),
        });
    }
    log.push(TraceEvent::Fault);
    log.push(TraceEvent::Step(5));
    log
}

fn written_texts(recording: &Recording) -> Vec<&str> {
    let mut rest = &recording.events[..];
    let writes = std::iter::from_fn(|| Event::take(&mut rest)).filter(|(event, _)| *event == Event::Write);
    writes.map(|(_, arguments)| &*recording.texts[arguments[2] as usize >> 8]).collect()
}

#[test]
fn no_write_is_hidden_or_changed() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let log = random_log(&mut rng, false);
        let recording = convert(&log, &Hints::default());
        assert_eq!(recording.validate(), Ok(()));
        let written =
            log.steps().flat_map(|step| step.touches()).filter_map(|touch| touch.value.as_ref().map(Value::to_string));
        assert_eq!(written_texts(&recording), Vec::from_iter(written));
    }
}

#[test]
fn extreme_subscripts_give_a_valid_recording() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..150 {
        assert_eq!(convert(&random_log(&mut rng, true), &Hints::default()).validate(), Ok(()));
    }
}

#[test]
fn a_damaged_recording_is_refused_or_stays_within_its_arrays() {
    let mut rng = Rng::with_seed(3);
    let mut refused = 0;
    for _ in 0..2000 {
        let mut recording = convert(&random_log(&mut rng, false), &Hints::default());
        let at = rng.usize(0..recording.events.len());
        recording.events[at] = [rng.i32(-2..20), i32::MAX, i32::MIN][rng.usize(0..3)];
        refused += usize::from(recording.validate().is_err());
        let mut rest = &recording.events[..];
        while let Some((event, arguments)) = Event::take(&mut rest).filter(|_| recording.validate().is_ok()) {
            if matches!(event, Event::Read | Event::Write | Event::Fill) {
                assert!((arguments[1] as u64) <= recording.arrays[arguments[0] as usize].cells());
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn fills_that_would_take_long_to_play_are_refused() {
    let mut recording = convert(&random_log(&mut Rng::with_seed(4), false), &Hints::default());
    (recording.arrays[0].rows, recording.arrays[0].cols) = (1024, 1024);
    let fills = |count| [[Event::Fill as i32, 0, 0, 0, 1 << 20].repeat(count), vec![Event::Step as i32, 1]].concat();
    recording.events = fills(200);
    assert_eq!(recording.validate(), Ok(()));
    recording.events = fills(300);
    assert_eq!(recording.validate(), Err(RecordingFault::TooLarge));
}

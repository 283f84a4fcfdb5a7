use mazewalk_trace::Plan;
use mazewalk_trace::log::{
    AccessKind, ArrayInfo, ArrayKind, Fill, Index, Log, Touch, TraceEvent, Value, difference, padded,
};
use mazewalk_trace::source::SourceLines;

#[test]
fn difference_is_the_smallest_splice() {
    let splice = |before: &str, after: &'static str| difference(before.as_bytes(), after.as_bytes());
    assert_eq!(splice("abc", "abc"), None);
    assert_eq!(splice("abc", "abcd"), Some((3, 0, &b"d"[..])));
    assert_eq!(splice("abc", "bc"), Some((0, 1, &b""[..])));
    assert_eq!(splice("abcd", "axyzd"), Some((1, 2, &b"xyz"[..])));
    assert_eq!(splice("aa", "aaa"), Some((2, 0, &b"a"[..])));
}

#[test]
fn applying_a_difference_gives_the_second_list() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..2000 {
        let [mut before, after] = [(); 2].map(|()| Vec::from_iter((0..rng.usize(0..6)).map(|_| rng.u8(0..3))));
        if let Some((at, removed, added)) = difference(&before, &after) {
            before.splice(at..at + removed, added.iter().copied());
        }
        assert_eq!(before, after);
    }
}

fn log_of(max_steps: u32, setup_lines: &[u32]) -> Log {
    let plan = Plan::new("", &SourceLines::new("a\nb\nc\nd\ne\n}", false));
    let mut log = Log::new(Plan { max_steps, setup_lines: setup_lines.iter().copied().collect(), ..plan });
    log.array_number(ArrayInfo {
        name: "grid".into(),
        field: "".into(),
        rank: 2,
        kind: ArrayKind::Fixed,
        size: Index::default(),
    });
    log
}

fn write(col: i32) -> TraceEvent {
    TraceEvent::Touch(Touch {
        array: 0,
        index: padded(&[1, col]),
        access: AccessKind::Write,
        value: Some(Value::Integer(7)),
    })
}

fn lines(log: &Log) -> Vec<u32> {
    log.steps().map(|step| step.line).collect()
}

#[test]
fn events_belong_to_the_next_step_and_an_unfinished_step_is_dropped() {
    let mut log = log_of(10, &[]);
    [TraceEvent::Call("main".into()), write(2), TraceEvent::Step(3), TraceEvent::Step(5), TraceEvent::Return]
        .into_iter()
        .for_each(|event| log.push(event));
    assert_eq!(Vec::from_iter(log.steps().map(|step| (step.line, step.events.len()))), [(3, 3), (5, 1)]);
    assert_eq!(log.arrays[0].size[..2], [2, 3]);
}

#[test]
fn a_setup_loop_becomes_one_step_with_its_net_effect() {
    let mut log = log_of(10, &[1, 2, 4]);
    for col in 0..100 {
        let set = || TraceEvent::Set { name: "j".into(), is_global: false, value: Some(Value::Integer(col)) };
        let call = [TraceEvent::Call("read".into()), set(), TraceEvent::Step(4), TraceEvent::Return];
        [set(), TraceEvent::Step(1)]
            .into_iter()
            .chain(call)
            .chain([write(col), TraceEvent::Step(2), TraceEvent::Step(6)])
            .for_each(|event| log.push(event));
    }
    log.push(TraceEvent::Step(3));
    assert_eq!((lines(&log), log.line_counts[2]), (vec![2, 3], 100));
    let events = log.steps().next().unwrap().events;
    assert!(
        matches!(
            events,
            [TraceEvent::Fill(Fill { count: 100, .. }), TraceEvent::Set { value: Some(Value::Integer(99)), .. }, _]
        ),
        "{events:?}"
    );
}

#[test]
fn a_step_that_fails_is_kept_even_on_a_setup_line() {
    let mut log = log_of(10, &[1, 2]);
    [TraceEvent::Step(1), TraceEvent::Fault, TraceEvent::Step(2)].into_iter().for_each(|event| log.push(event));
    assert_eq!(lines(&log), [1, 2]);
}

#[test]
fn a_log_stops_at_its_step_limit() {
    let mut log = log_of(3, &[]);
    for line in 1..=5 {
        assert_eq!(log.is_full(), line > 3);
        log.push(TraceEvent::Step(line));
    }
    assert_eq!(lines(&log), [1, 2, 3]);
}

#[test]
fn a_log_stops_at_its_event_limit() {
    let mut log = log_of(3, &[]);
    (1..2_500_000).for_each(|_| log.push(TraceEvent::Return));
    assert!(!log.is_full());
    log.push(TraceEvent::Return);
    log.push(TraceEvent::Step(1));
    assert!(log.is_full());
    assert_eq!(log.step_count(), 0);
}

#[test]
fn an_event_that_does_not_fit_closes_the_log() {
    for event in [
        TraceEvent::Step(99),
        TraceEvent::Fill(Fill::emptying(1)),
        TraceEvent::ContainerScope { container: 0, is_in_scope: true },
    ] {
        let mut log = log_of(9, &[]);
        [TraceEvent::Step(1), event, TraceEvent::Step(2)].into_iter().for_each(|event| log.push(event));
        assert_eq!((log.is_full(), log.step_count()), (true, 1));
    }
}

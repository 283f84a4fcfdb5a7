use mazewalk_trace::log::{AccessKind, Log, NO_INDEX, TraceEvent, difference};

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

#[test]
fn events_belong_to_the_next_step_and_an_unfinished_step_is_dropped() {
    let index = [1, 2, NO_INDEX, NO_INDEX];
    let mut log = Log::new(10);
    log.push(TraceEvent::Call("main".into()));
    log.push(TraceEvent::Touch { table: "grid".into(), index, value: Some(7), access: AccessKind::Write });
    log.push(TraceEvent::Step(3));
    log.push(TraceEvent::Step(5));
    log.push(TraceEvent::Return);
    assert_eq!(Vec::from_iter(log.steps().map(|step| (step.line, step.events.len()))), [(3, 3), (5, 1)]);
    let first = log.steps().next().unwrap();
    assert_eq!(Vec::from_iter(first.touches()), [(&"grid".into(), index, Some(7), AccessKind::Write)]);
}

#[test]
fn a_log_stops_at_its_step_limit() {
    let mut log = Log::new(3);
    for line in 1..=5 {
        assert_eq!(log.is_full(), line > 3);
        log.push(TraceEvent::Step(line));
    }
    assert_eq!(log.step_count(), 3);
    assert_eq!(Vec::from_iter(log.steps().map(|step| step.line)), [1, 2, 3]);
}

#[test]
fn a_log_stops_at_its_event_limit() {
    let mut log = Log::new(3);
    (1..2_500_000).for_each(|_| log.push(TraceEvent::Return));
    assert!(!log.is_full());
    log.push(TraceEvent::Return);
    log.push(TraceEvent::Step(1));
    assert!(log.is_full());
    assert_eq!(log.step_count(), 0);
}

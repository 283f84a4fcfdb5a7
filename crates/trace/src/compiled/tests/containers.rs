use super::*;
use crate::compiled::array_queue::{ArrayQueue, Cursor};
use crate::compiled::collection::Collection;
use crate::compiled::containers::WatchedContainer;
use crate::recording::CollectionKind;

const NOTHING: [&str; 0] = [];

fn watch(bench: &mut Bench, kind: CollectionKind, is_deque: bool) -> WatchedContainer {
    WatchedContainer::new(&"q".into(), &point().into(), kind, is_deque, 16, &mut bench.log)
}

fn with_header(watched: &mut WatchedContainer, bench: &mut Bench, header: &[u32]) -> Vec<String> {
    bench.memory.set_words(16, header);
    bench.step(|context| watched.update(&Accesses::default(), context)).1
}

#[test]
fn a_vector_logs_pushes_and_pops() {
    let mut bench = Bench::new();
    let mut watched = watch(&mut bench, CollectionKind::List, false);
    bench.memory.set_words(200, &[1, 2, 3, 4]);
    let mut resize = |length: u32| with_header(&mut watched, &mut bench, &[200, 200 + length * 8]);
    assert_eq!(resize(1), ["at 0 remove 0 add [[1, 2]]"]);
    assert_eq!(resize(1), NOTHING);
    assert_eq!(resize(2), ["at 1 remove 0 add [[3, 4]]"]);
    assert_eq!(resize(1), ["at 1 remove 1 add []"]);
    assert_eq!(resize(5_000_001), NOTHING);
    assert_eq!(bench.step(|context| watched.close(context.log)).1, ["at 0 remove 1 add []"]);
}

#[test]
fn a_long_deque_logs_changes_at_both_ends() {
    let mut bench = Bench::new();
    let mut watched = watch(&mut bench, CollectionKind::Queue, true);
    bench.memory.set_words(64, &[1024]);
    bench.memory.set_words(1024, &Vec::from_iter(0..40));
    let mut set_range = |start, length| with_header(&mut watched, &mut bench, &[0, 64, 68, 68, start, length]);
    set_range(0, 12);
    assert_eq!(set_range(0, 13), ["at 12 remove 0 add [[24, 25]]"]);
    assert_eq!(set_range(1, 12), ["at 0 remove 1 add []"]);
    assert_eq!(set_range(1, 11), ["at 11 remove 1 add []"]);
    assert_eq!(set_range(0, 12), ["at 0 remove 0 add [[0, 1]]"]);
}

#[test]
fn a_heap_logs_only_the_entries_that_come_and_go() {
    let mut bench = Bench::new();
    let mut watched = watch(&mut bench, CollectionKind::Heap, false);
    let mut set = |words: &[u32]| {
        bench.memory.set_words(200, words);
        with_header(&mut watched, &mut bench, &[200, 200 + 4 * words.len() as u32])
    };
    assert_eq!(set(&[3, 4]), ["at 0 remove 0 add [[3, 4]]"]);
    assert_eq!(set(&[9, 1, 3, 4]), ["at 0 remove 0 add [[9, 1]]"]);
    assert_eq!(set(&[3, 4]), ["at 0 remove 1 add []"]);
}

#[test]
fn an_array_queue_adds_an_entry_once_two_fields_are_written_and_loses_only_its_head_or_top() {
    let mut queue = ArrayQueue::new(&"q".into(), &point(), 50, 100, [].into_iter()).unwrap();
    let mut bench = Bench::new();
    bench.memory.set_words(100, &[1, 2, 3, 4]);
    let mut update = |accesses: Accesses, is_top, values| {
        bench.step(|context| queue.update(&accesses, &[Cursor { is_top, values }], context)).1
    };
    assert_eq!(update(writes(100..104), false, [0, 0]), NOTHING);
    assert_eq!(update(writes(104..108), false, [0, 0]), ["at 0 remove 0 add [[1, 2]]"]);
    assert_eq!(update(writes(108..116), false, [0, 0]), ["at 1 remove 0 add [[3, 4]]"]);
    assert_eq!(update(reads(108..112), false, [1, 1]), NOTHING);
    assert_eq!(update(reads(100..104), false, [5, 5]), NOTHING);
    assert_eq!(update(reads(108..112), true, [2, 1]), ["at 1 remove 1 add []"]);
    assert_eq!(update(reads(100..104), false, [0, 1]), ["at 0 remove 1 add []"]);
}

#[test]
fn parallel_arrays_form_one_queue() {
    let mut queues = [ArrayQueue::new(&"rows".into(), &INT, 50, 100, [].into_iter()).unwrap()];
    assert!(ArrayQueue::new(&"directions".into(), &INT, 4, 900, [].into_iter()).is_none());
    assert!(ArrayQueue::new(&"cols".into(), &INT, 50, 400, queues.iter_mut()).is_none());
    let mut bench = Bench::new();
    bench.memory.set_words(104, &[5]);
    bench.memory.set_words(404, &[6]);
    let (_, splices) =
        bench.step(|context| [104..108, 404..408].map(|range| queues[0].update(&writes(range), &[], context)));
    assert_eq!(splices, ["at 0 remove 0 add [[5, 6]]"]);
    assert_eq!(&*bench.log.containers[0].name, "rows, cols");
}

#[test]
fn garbage_pointers_never_panic() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (kind, is_deque) in
        [(CollectionKind::List, false), (CollectionKind::Queue, true), (CollectionKind::Heap, false)]
    {
        let mut bench = Bench::new();
        let mut watched = watch(&mut bench, kind, is_deque);
        for _ in 0..100 {
            bench.memory = FakeMemory::garbage(&mut rng);
            bench.step(|context| watched.update(&Accesses::default(), context));
        }
    }
}

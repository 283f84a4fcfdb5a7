use super::*;
use crate::compiled::containers::{ArrayQueue, WatchedContainer};

fn watch(value_type: &ValueType) -> WatchedContainer<'_> {
    WatchedContainer::new(&"q".into(), value_type, 16).unwrap()
}

#[test]
fn a_vector_logs_pushes_and_pops() {
    let value_type = vector(point());
    let mut watched = watch(&value_type);
    let mut memory = FakeMemory::new();
    memory.set_words(200, &[1, 2, 3, 4]);
    let mut resize = |length: u32| {
        memory.set_words(16, &[200, 200 + length * 8]);
        logged(|log| watched.update(&memory, log))
    };
    assert_eq!(resize(1), ["at 0 remove 0 add [[1, 2]]"]);
    assert_eq!(resize(1), [""; 0]);
    assert_eq!(resize(2), ["at 1 remove 0 add [[3, 4]]"]);
    assert_eq!(resize(1), ["at 1 remove 1 add []"]);
    assert_eq!(resize(100_001), [""; 0]);
    assert_eq!(logged(|log| watched.close(log)), ["at 0 remove 1 add []"]);
}

#[test]
fn a_long_deque_logs_changes_at_both_ends() {
    let value_type = ValueType::Deque(point().into());
    let mut watched = watch(&value_type);
    let mut memory = FakeMemory::new();
    memory.set_words(64, &[1024]);
    memory.set_words(1024, &Vec::from_iter(0..40));
    let mut set_range = |start, length| {
        memory.set_words(16, &[0, 64, 68, 68, start, length]);
        logged(|log| watched.update(&memory, log))
    };
    set_range(0, 12);
    assert_eq!(set_range(0, 13), ["at 12 remove 0 add [[24, 25]]"]);
    assert_eq!(set_range(1, 12), ["at 0 remove 1 add []"]);
    assert_eq!(set_range(1, 11), ["at 11 remove 1 add []"]);
    assert_eq!(set_range(0, 12), ["at 0 remove 0 add [[0, 1]]"]);
}

#[test]
fn a_heap_is_logged_in_sorted_order() {
    let mut memory = FakeMemory::new();
    memory.set_words(16, &[200, 216]);
    memory.set_words(200, &[9, 1, 3, 4]);
    let value_type = ValueType::Heap(point().into());
    assert_eq!(logged(|log| watch(&value_type).update(&memory, log)), ["at 0 remove 0 add [[3, 4], [9, 1]]"]);
}

#[test]
fn an_array_queue_adds_an_entry_once_two_fields_are_written_and_pops_only_its_head() {
    let mut queue = ArrayQueue::new(&"q".into(), &array(point(), 50), 100, &mut []).unwrap();
    let mut memory = FakeMemory::new();
    memory.set_words(100, &[1, 2, 3, 4]);
    assert_eq!(logged(|log| queue.write(&memory, &(100..104), log)), [""; 0]);
    assert_eq!(logged(|log| queue.write(&memory, &(104..108), log)), ["at 0 remove 0 add [[1, 2]]"]);
    assert_eq!(logged(|log| queue.write(&memory, &(108..116), log)), ["at 1 remove 0 add [[3, 4]]"]);
    assert_eq!(logged(|log| queue.read(&(108..112), |_| true, log)), [""; 0]);
    assert_eq!(logged(|log| queue.read(&(100..104), |_| false, log)), [""; 0]);
    assert_eq!(logged(|log| queue.read(&(100..104), |head| head == 0, log)), ["at 0 remove 1 add []"]);
}

#[test]
fn parallel_arrays_form_one_queue() {
    let mut queues = [ArrayQueue::new(&"rows".into(), &array(INT, 50), 100, &mut []).unwrap()];
    assert!(ArrayQueue::new(&"directions".into(), &array(INT, 4), 900, &mut []).is_none());
    assert!(ArrayQueue::new(&"cols".into(), &array(INT, 50), 400, &mut queues).is_none());
    let mut memory = FakeMemory::new();
    memory.set_words(104, &[5]);
    memory.set_words(404, &[6]);
    let splices = logged(|log| [104..108, 404..408].iter().for_each(|range| queues[0].write(&memory, range, log)));
    assert_eq!(splices, ["at 0 remove 0 add [[5, 6]]"]);
}

#[test]
fn garbage_pointers_never_panic() {
    let mut rng = fastrand::Rng::with_seed(2);
    for value_type in [vector(point()), ValueType::Deque(point().into()), ValueType::Heap(point().into())] {
        let mut watched = watch(&value_type);
        logged(|log| (0..200).for_each(|_| watched.update(&FakeMemory::garbage(&mut rng), log)));
    }
}

use super::*;
use crate::compiled::arrays::WatchedArray;
use crate::log::AccessKind::{Read, Write};

const WINDOW: u32 = 12;

/// Starts watching a variable `a` at address 100. Also returns its initial contents.
fn watch<'a>(value_type: &'a ValueType, memory: &FakeMemory) -> (WatchedArray<'a>, Vec<String>) {
    let mut watched = WatchedArray::new(&"a".into(), value_type, 100, WINDOW).unwrap();
    let mut contents = logged(|log| watched.refresh(memory, log));
    contents.retain(|access| !access.ends_with("= 0"));
    (watched, contents)
}

#[test]
fn only_arrays_with_two_long_dimensions_are_watched() {
    let is_watched = |value_type| WatchedArray::new(&"a".into(), &value_type, 100, WINDOW).is_some();
    assert!(is_watched(array(array(INT, 8), 8)));
    assert!(is_watched(vector(ValueType::String)));
    assert!(!is_watched(array(array(INT, 2), 4)));
    assert!(!is_watched(array(INT, 1000)));
}

#[test]
fn an_address_in_a_plain_array_gives_its_subscripts() {
    let value_type = array(array(INT, 20), 10);
    let mut memory = FakeMemory::new();
    let (mut watched, _) = watch(&value_type, &memory);
    let address = 100 + (2 * 20 + 3) * 4;
    memory.set_words(address, &[7]);
    assert_eq!(logged(|log| watched.touch(&memory, address..address + 4, Write, log)), ["Write a 2,3 = 7"]);
    assert_eq!(logged(|log| watched.touch(&memory, address..address + 4, Read, log)), ["Read a 2,3 = 7"]);
    for ignored in [96, 100 + WINDOW * 4, 900] {
        assert_eq!(logged(|log| watched.touch(&memory, ignored..ignored + 4, Write, log)), [""; 0]);
    }
}

#[test]
fn a_bulk_write_is_a_fill() {
    let value_type = array(array(INT, 10), 10);
    let mut memory = FakeMemory::new();
    let (mut watched, _) = watch(&value_type, &memory);
    memory.set_bytes(100, &[255; 400]);
    let expected = Vec::from_iter((0..100).map(|cell| format!("Fill a {},{} = -1", cell / 10, cell % 10)));
    assert_eq!(logged(|log| watched.touch(&memory, 100..500, Write, log)), expected);
}

#[test]
fn each_field_of_a_struct_is_its_own_table() {
    let value_type = array(array(point(), 10), 10);
    let mut memory = FakeMemory::new();
    let (mut watched, _) = watch(&value_type, &memory);
    let address = 100 + (10 + 2) * 8 + 4;
    memory.set_words(address, &[5]);
    assert_eq!(logged(|log| watched.touch(&memory, address..address + 4, Write, log)), ["Write a[].c 1,2 = 5"]);
}

#[test]
fn nested_vectors_are_found_again_after_a_reallocation() {
    let value_type = vector(vector(INT));
    let mut memory = FakeMemory::new();
    memory.set_words(100, &[200, 224, 224]);
    memory.set_words(200, &[400, 408, 408, 300, 308, 308]);
    memory.set_words(400, &[1, 0]);
    memory.set_words(300, &[0, 4]);
    let (mut watched, contents) = watch(&value_type, &memory);
    assert_eq!(contents, ["Fill a 0,0 = 1", "Fill a 1,1 = 4"]);

    memory.set_words(212, &[600, 612, 612]);
    logged(|log| {
        watched.touch(&memory, 212..216, Write, log);
        watched.refresh(&memory, log);
    });
    memory.set_words(608, &[9]);
    assert_eq!(logged(|log| watched.touch(&memory, 608..612, Write, log)), ["Write a 1,2 = 9"]);
    assert_eq!(logged(|log| watched.touch(&memory, 304..308, Write, log)), [""; 0]);
}

#[test]
fn short_and_long_strings_are_rows() {
    let value_type = vector(ValueType::String);
    let mut memory = FakeMemory::new();
    memory.set_words(100, &[200, 224, 224]);
    memory.set_bytes(200, b"AB\0\0\0\0\0\0\0\0\0\x02");
    memory.set_words(212, &[300, 1, 0x8000_0010]);
    memory.set_bytes(300, b"CD");
    let (mut watched, contents) = watch(&value_type, &memory);
    assert_eq!(contents, ["Fill a 0,0 = 65", "Fill a 0,1 = 66", "Fill a 1,0 = 67"]);

    memory.set_bytes(201, b"Z");
    let accesses = logged(|log| {
        watched.touch(&memory, 201..202, Write, log);
        watched.refresh(&memory, log);
    });
    assert_eq!(accesses, ["Write a 0,1 = 90"]);
}

#[test]
fn a_vector_of_bools_is_read_by_bits() {
    let mut memory = FakeMemory::new();
    memory.set_words(100, &[200, 212, 212]);
    memory.set_words(200, &[300, 4, 1]);
    memory.set_words(300, &[0b11_0100]);
    assert_eq!(watch(&vector(ValueType::Bits), &memory).1, ["Fill a 0,2 = 1"]);
}

#[test]
fn garbage_pointers_never_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let value_types =
        [vector(vector(INT)), vector(ValueType::Bits), array(ValueType::String, 9), vector(vector(point()))];
    for value_type in value_types.iter().cycle().take(400) {
        let memory = FakeMemory::garbage(&mut rng);
        let (mut watched, _) = watch(value_type, &memory);
        logged(|log| {
            for _ in 0..10 {
                let start = memory.word(rng.u32(0..512) * 4);
                watched.touch(&memory, start..start.saturating_add(rng.u32(0..64)), Write, log);
                watched.refresh(&memory, log);
            }
        });
    }
}

use super::*;
use crate::compiled::arrays::WatchedArray;
use crate::compiled::collection::Collection;

const NOTHING: [&str; 0] = [];

/// Starts watching a variable `a` at address 100. Also returns its initial contents.
fn watch(value_type: &ValueType, bench: &mut Bench) -> (WatchedArray, Vec<String>) {
    bench.step(|context| {
        let mut watched = WatchedArray::new(&"a".into(), value_type, 100, true, true, context);
        watched.update(&Accesses::default(), context);
        watched
    })
}

fn update(watched: &mut WatchedArray, bench: &mut Bench, accesses: &Accesses) -> Vec<String> {
    bench.step(|context| watched.update(accesses, context)).1
}

#[test]
fn an_address_in_a_plain_array_gives_its_subscripts() {
    let mut bench = Bench::new();
    let (mut watched, contents) = watch(&array(array(INT, 20), 10), &mut bench);
    assert_eq!(contents, ["Fill 10 of a[0] = 0"]);
    let address = 100 + (2 * 20 + 3) * 4;
    bench.memory.set_words(address, &[7]);
    assert_eq!(update(&mut watched, &mut bench, &writes(address..address + 4)), ["Write a[2, 3] = 7"]);
    assert_eq!(update(&mut watched, &mut bench, &reads(address..address + 4)), ["Read a[2, 3]"]);
    for outside in [96, 900] {
        assert_eq!(update(&mut watched, &mut bench, &writes(outside..outside + 4)), NOTHING);
    }
}

#[test]
fn a_bulk_write_is_a_fill_of_whole_rows_and_of_the_ends() {
    let mut bench = Bench::new();
    let (mut watched, _) = watch(&array(array(INT, 10), 10), &mut bench);
    bench.memory.set_bytes(108, &[255; 324]);
    let expected = ["Fill 8 of a[0, 2] = -1", "Fill 7 of a[1] = -1", "Fill 3 of a[8, 0] = -1"];
    assert_eq!(update(&mut watched, &mut bench, &writes(108..432)), expected);
}

#[test]
fn each_field_of_a_struct_is_its_own_array() {
    let mut bench = Bench::new();
    let (mut watched, _) = watch(&array(array(point(), 10), 10), &mut bench);
    let address = 100 + (10 + 2) * 8 + 4;
    bench.memory.set_words(address, &[5]);
    assert_eq!(update(&mut watched, &mut bench, &writes(address..address + 4)), ["Write a.c[1, 2] = 5"]);
}

#[test]
fn nested_vectors_are_found_again_after_a_reallocation() {
    let mut bench = Bench::new();
    bench.memory.set_words(100, &[200, 224, 224]);
    bench.memory.set_words(200, &[400, 408, 408, 300, 308, 308]);
    bench.memory.set_words(400, &[1, 1]);
    bench.memory.set_words(300, &[0, 4]);
    let (mut watched, contents) = watch(&vector(vector(INT)), &mut bench);
    assert_eq!(contents, ["Fill 2 of a[0, 0] = 1", "Fill 1 of a[1, 0] = 0", "Fill 1 of a[1, 1] = 4"]);

    bench.memory.set_words(212, &[600, 612, 612]);
    assert_eq!(update(&mut watched, &mut bench, &writes(212..224)), ["Fill 3 of a[1, 0] = 0"]);
    bench.memory.set_words(608, &[9]);
    assert_eq!(update(&mut watched, &mut bench, &writes(608..612)), ["Write a[1, 2] = 9"]);
    assert_eq!(update(&mut watched, &mut bench, &writes(304..308)), NOTHING);
    bench.memory.set_words(216, &[604]);
    assert_eq!(update(&mut watched, &mut bench, &writes(216..220)), ["Fill 2 of a[1, 1]"]);
}

#[test]
fn short_and_long_strings_are_rows() {
    let mut bench = Bench::new();
    bench.memory.set_words(100, &[200, 224, 224]);
    bench.memory.set_bytes(200, b"AB\0\0\0\0\0\0\0\0\0\x02");
    bench.memory.set_words(212, &[300, 1, 0x8000_0010]);
    bench.memory.set_bytes(300, b"CD");
    let (mut watched, contents) = watch(&vector(ValueType::String), &mut bench);
    assert_eq!(contents, ["Fill 1 of a[0, 0] = 'A'", "Fill 1 of a[0, 1] = 'B'", "Fill 1 of a[1, 0] = 'C'"]);

    bench.memory.set_bytes(201, b"Z");
    assert_eq!(update(&mut watched, &mut bench, &writes(201..202)), ["Write a[0, 1] = 'Z'"]);
}

#[test]
fn a_vector_of_bools_is_read_by_bits() {
    let mut bench = Bench::new();
    bench.memory.set_words(100, &[200, 212, 212]);
    bench.memory.set_words(200, &[300, 3, 1]);
    bench.memory.set_words(300, &[0b11_0100]);
    let (mut watched, contents) = watch(&vector(ValueType::Bits), &mut bench);
    assert_eq!(contents, ["Fill 2 of a[0, 0] = false", "Fill 1 of a[0, 2] = true"]);
    let accesses = Accesses { bits: vec![(300, 2, true)], ..writes(300..304) };
    assert_eq!(update(&mut watched, &mut bench, &accesses), ["Write a[0, 2] = true"]);
}

#[test]
fn a_pointer_reaches_as_far_as_its_allocation() {
    let mut bench = Bench::new();
    bench.memory.set_words(100, &[200]);
    bench.memory.set_words(200, &[300, 999]);
    bench.allocations.extend([(200, 8), (300, 12)]);
    let pointers = ValueType::Pointer(ValueType::Pointer(INT.into()).into());
    assert_eq!(watch(&pointers, &mut bench).1, ["Fill 3 of a[0, 0] = 0"]);
}

#[test]
fn garbage_pointers_never_panic() {
    let mut rng = fastrand::Rng::with_seed(1);
    let value_types =
        [vector(vector(INT)), vector(ValueType::Bits), array(ValueType::String, 9), vector(vector(point()))];
    for value_type in value_types.iter().cycle().take(100) {
        let mut bench = Bench { memory: FakeMemory::garbage(&mut rng), ..Bench::new() };
        let (mut watched, _) = watch(value_type, &mut bench);
        for _ in 0..10 {
            let start = bench.memory.word(rng.u32(0..512) * 4);
            update(&mut watched, &mut bench, &writes(start..start.saturating_add(rng.u32(0..64))));
        }
    }
}

use super::*;
use crate::compiled::memory;

#[test]
fn scalars_display_as_their_type() {
    let cases: [(Scalar, &[u8], &str); 9] = [
        (Scalar::Signed(2), &(-2_i16).to_le_bytes(), "-2"),
        (Scalar::Unsigned(1), &[200], "200"),
        (Scalar::Unsigned(4), &[255; 4], "4294967295"),
        (Scalar::Signed(8), &(-5_000_000_000_i64).to_le_bytes(), "-5000000000"),
        (Scalar::Char, b"#", "'#'"),
        (Scalar::Char, b"\n", "10"),
        (Scalar::Bool, &[0], "false"),
        (Scalar::Float(4), &1.5_f32.to_le_bytes(), "1.5"),
        (Scalar::Float(8), &2.0_f64.to_le_bytes(), "2.0"),
    ];
    for (scalar, bytes, text) in cases {
        let mut memory = FakeMemory(vec![0xAA; 32]);
        memory.set_bytes(8, bytes);
        assert_eq!(scalar.value(scalar.bits(&memory, 8)).to_string(), text);
    }
}

#[test]
fn a_vectors_length_comes_from_its_two_pointers() {
    let mut memory = FakeMemory::new();
    memory.set_words(16, &[100, 124]);
    assert_eq!(memory::vector(&memory, 16, 8), (100, 3));
    memory.set_words(16, &[124, 100]);
    assert_eq!(memory::vector(&memory, 16, 8), (124, 0));
}

#[test]
fn a_string_is_inline_or_on_the_heap() {
    let mut memory = FakeMemory::new();
    memory.set_bytes(16, b"S.#\0\0\0\0\0\0\0\0\x03");
    assert_eq!(memory::string(&memory, 16), (16, 3));
    memory.set_words(16, &[500, 40, 0x8000_0030]);
    assert_eq!(memory::string(&memory, 16), (500, 40));
}

#[test]
fn a_deque_continues_in_its_next_block() {
    let mut memory = FakeMemory::new();
    memory.set_words(16, &[0, 64, 72, 72, 511, 2]);
    memory.set_words(64, &[8192, 1024]);
    let header = memory::deque(&memory, 16);
    assert_eq!([0, 1].map(|index| memory::deque_element(&memory, header, 8, index)), [8192 + 511 * 8, 1024]);
}

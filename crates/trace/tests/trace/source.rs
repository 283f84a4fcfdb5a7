use mazewalk_trace::source::SourceLines;

fn c(text: &str) -> SourceLines {
    SourceLines::new(text, false)
}

fn python(text: &str) -> SourceLines {
    SourceLines::new(text, true)
}

#[test]
fn comments_are_ignored_unless_their_marker_is_quoted() {
    assert!(!c("x = 1; // if").has_word(1, &["if"]));
    assert!(c(r#"puts("\"//"); if (x)"#).has_word(1, &["if"]));
    assert!(!python("x = 1  # wall").mentions(1, "wall"));
    assert!(python("x = '#' == wall").mentions(1, "wall"));
    assert!(python("x = a // wall").mentions(1, "wall"));
}

#[test]
fn only_whole_words_on_existing_lines_match() {
    let source = c("diff = next.x + if_any;");
    assert!(source.mentions(1, "next.y"));
    assert!(!source.has_word(1, &["if"]));
    assert!(!source.mentions(0, "diff") && !source.mentions(2, "diff"));
}

#[test]
fn subscripts_can_be_ignored() {
    let source = c("dist[row[i]][c] = steps;");
    assert_eq!(
        ["steps", "row", "i", "c"].map(|name| source.mentions_outside_subscript(1, name)),
        [true, false, false, false]
    );
}

#[test]
fn assignments_in_c() {
    for line in ["x = 1;", "int x=1;", "x += 2;", "x--;", "++x;", "for (x = 0; x < 4;)"] {
        assert!(c(line).assigns(1, "x"), "{line}");
    }
    for line in ["if (x == 1)", "y = x;", "max = 1;", "x2 = 1;", "p.x = 1;", "a[x] = 1;", "if (x <= 1)"] {
        assert!(!c(line).assigns(1, "x"), "{line}");
    }
    assert!(c("next = q.front();").assigns(1, "next.x"));
    assert!(!c("next.y = 1;").assigns(1, "next.x"));
}

#[test]
fn assignments_in_python() {
    for line in ["r, c = cell", "(c, r) = cell", "for r, c in cells:"] {
        assert!(python(line).assigns(1, "r"), "{line}");
    }
    for line in ["cell = r, c", "for x in r:", "if r == c:"] {
        assert!(!python(line).assigns(1, "r"), "{line}");
    }
}

#[test]
fn increments() {
    assert_eq!(
        ["i++;", "++i;", "i += 1", "i += 2", "i--;"].map(|line| c(line).increments(1, "i")),
        [true, true, true, false, false]
    );
}

#[test]
fn setup_lines_read_or_clear() {
    let source = c("int main() {\nscanf(\"%d\", &n);\nmemset(a, 0, 9);\nn++; // cin\n} else {\n\nfilled = 1;");
    assert_eq!(Vec::from_iter(source.setup_lines()), [2, 3]);
    assert_eq!([4, 5, 6].map(|line| source.is_punctuation(line)), [false, true, true]);
    assert_eq!(Vec::from_iter(python("import sys\nn = int(input())\nprint(n)\nelse:").setup_lines()), [1, 2]);
}

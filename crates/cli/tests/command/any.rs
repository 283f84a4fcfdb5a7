use crate::{Run, is_missing, mazewalk};

const SAMPLE: &str = "grid = [[1,0,1],[1,0,0]]\n";
const RIGHT: &str =
    "class Solution:\n    def count(self, grid):\n        return sum(map(sum, grid)) + 0 * len(grid[0])\n";
const WRONG: &str = "class Solution { public: int count(vector<vector<int>>& grid) {
    int total = 0;
    for (auto& row : grid) total += row[0] + row.back();
    return total;
} };";

/// Each file is a flag, a name and a text. The one with no flag is the program.
fn stress(files: &[(&str, &str, &str)]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut arguments = ["stress", "any", "--seed", "1", "--timeout", "3"].map(String::from).to_vec();
    for (flag, name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
        arguments.extend([flag.to_string(), folder.path().join(name).display().to_string()]);
    }
    mazewalk(&Vec::from_iter(arguments.iter().map(String::as_str).filter(|own| !own.is_empty())), "")
}

#[test]
fn a_failing_input_alone_is_printed() {
    if is_missing("g++") || is_missing("python3") {
        return;
    }
    let run = stress(&[("--sample", "in.txt", SAMPLE), ("--reference", "right.py", RIGHT), ("", "a.cpp", WRONG)]);
    assert!(run.status == 1 && run.stderr.contains("Wrong answer"), "{}", run.stderr);
    assert!(run.stdout.starts_with("grid = [[") && run.stdout.len() <= SAMPLE.len(), "{}", run.stdout);
}

#[test]
fn a_generator_gives_the_inputs_and_finding_nothing_is_inconclusive() {
    if is_missing("cc") {
        return;
    }
    let echo = "#include <stdio.h>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }";
    let capped = echo.replace(", n)", ", n > 6 ? 6 : n)");
    let run = |source| stress(&[("--generator", "g.c", echo), ("--reference", "r.c", echo), ("", "a.c", source)]);
    let (wrong, right) = (run(&capped), run(echo));
    assert_eq!((wrong.status, &*wrong.stdout), (1, "7\n"));
    assert!(right.status == 0 && right.stdout.is_empty() && right.stderr.contains("Inconclusive"), "{}", right.stderr);
}

#[test]
fn what_is_missing_or_broken_is_named() {
    let program = ("", "a.rs", "fn main() {}");
    for (files, cause) in [
        (vec![program], "needs --sample"),
        (vec![("--sample", "in.txt", "\n"), program], "the sample is empty"),
        (
            vec![("--sample", "in.txt", SAMPLE), ("--reference", "r.rs", "fn main() { x }"), program],
            "the reference does not compile",
        ),
        (
            vec![("--generator", "g.rs", "fn main() { loop { std::thread::park() } }"), program],
            "the generator did not end within 3 s",
        ),
    ] {
        let run = stress(&files);
        assert!(run.status == 2 && run.stderr.contains(cause), "{cause}: {}", run.stderr);
    }
}

//! Problems outside the catalog.

use mazewalk_stress::any::{ArgumentFault, Solution, find_grids, first_difference, sample_in_post};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

#[test]
fn outputs_are_compared_word_by_word() {
    let differs = |found, expected| first_difference(found, expected, false).map(|at| (at.found, at.expected));
    assert_eq!(differs("1  2\r\n3 \n\n", "\u{feff}1 2 3"), None);
    assert_eq!(differs("是 12 3", "是 13 3"), Some(([2, 4], [2, 4])));
    assert_eq!(differs("1\n", "1 2"), Some(([1, 1], [2, 3])));
    assert_eq!(differs("YES", "yes"), Some(([0, 3], [0, 3])));
}

#[test]
fn results_are_compared_as_values() {
    let is_same = |found, expected| first_difference(found, expected, true).is_none();
    assert!(is_same("[[1,2],[\"a\"]]", "Output: [ [1, 2],\n ['a'] ]"));
    assert!(is_same("true", "True") && is_same("0.333333", "0.33333") && is_same("2", "2.00000"));
    assert!(!is_same("[[1],[2]]", "[[1,2]]") && !is_same("\"1\"", "1") && !is_same("\"a\"", "\"A\""));
}

fn grids(input: &str) -> Vec<String> {
    let rows = |grid: &mazewalk_stress::any::InputGrid| {
        Vec::from_iter(
            grid.cells.chunks(grid.cols).map(|row| String::from_iter(row.iter().map(|cell| &input[cell.clone()]))),
        )
    };
    find_grids(input).iter().map(|grid| rows(grid).join("/")).collect()
}

#[test]
fn grids_are_told_from_sizes_and_coordinates() {
    assert_eq!(grids("2 3\n#.#\n...\n1 1\n2 2\n"), ["#.#/..."]);
    assert_eq!(grids("3 2\n1 0\n0 -1\n1 1\n"), ["10/0-1/11"]);
    assert_eq!(grids("2 3 1\n0 0 1\n1 0 0\n"), ["001/100"]);
    assert_eq!(grids("3\n010\n000\n110\n"), ["010/000/110"]);
    assert_eq!(grids("0 0 1\n1 0 0\n0 0 0\n"), ["001/100/000"]);
    assert_eq!(grids("2\n1 2\n.#\n2 2\nS.\n.E\n"), [".#", "S./.E"]);
    assert_eq!(grids("2 2 3\nS..\n.#.\n\n###\n..E\n\n0 0 0\n"), ["S../.#.", "###/..E"]);
    assert_eq!(grids("grid = [[\"1\",\"0\"],\n [\"0\",\"1\"]], k = 2"), ["10/01"]);
    assert_eq!(grids("[\"@.a\", \"#.A\"]"), ["@.a/#.A"]);
    assert_eq!(grids("1\n5 3 4\n0 0\n1 0\n4 1\n2 2\n"), [""; 0]);
    assert_eq!(grids("4 5 2 2\n"), [""; 0]);
}

#[test]
fn a_posts_sample_is_found_under_its_headings() {
    let posts = [
        "Input\nThe first line has the size.\nOutput\nOne number.\nSample Input\n2 2\n.#\n\n..\nSample Output\n3\n\nA search will do.",
        "## 输入输出样例\n### 输入 #1\n```\n2 2\n.#\n\n..\n```\n### 输出 #1\n```text\n3\n```\n",
        "样例输入：\n2 2\n.#\n\n..\n样例输出：\n3\n#include <cstdio>\n",
    ];
    for post in posts {
        let sample = sample_in_post(post).unwrap();
        assert_eq!((&*sample.input, &*sample.expected), ("2 2\n.#\n\n..\n", "3\n"), "{post}");
    }
    let sample =
        sample_in_post("Example 1:\n**Input:** grid = [[0,1]]\n**Output:** 1\nExplanation: one island.").unwrap();
    assert_eq!((&*sample.input, &*sample.expected), ("grid = [[0,1]]\n", "1\n"));
    assert_eq!(sample_in_post("input = sys.stdin.readline\noutput = []\nprint(output)"), None);
}

#[test]
fn the_method_that_leetcode_calls_is_found_among_helpers() {
    let found =
        |source: &str, is_python| Solution::find(source, is_python).map(|found| (found.method, found.parameters));
    let cpp = "class Solution {\n int hidden(vector<int> v) {}\npublic:\n int dx[2] = {f(1), 2};\n bool unused(int a) {}\n void dfs(vector<int>& g, int r) { dfs(g, r); }\n // int main()\n int count(vector<vector<int>>& g, pair<int, int> at) { dfs(g[0], 0); }\n};";
    assert_eq!(found(cpp, false), Some(("count".into(), 2)));
    assert_eq!(found(&format!("{cpp} int main() {{}}"), false), None);
    let python = "class Solution:\n    def dfs(self, g):\n        pass\n    def count(self, g: Dict[int, int],\n              k) -> int:\n        def inner(x): self.dfs(g)\n";
    assert_eq!(found(python, true), Some(("count".into(), 2)));
    assert_eq!(found(&format!("{python}print(Solution().count(input(), 1))"), true), None);
}

#[test]
fn arguments_are_read_with_or_without_names() {
    let solution = Solution::find("class Solution:\n def f(self, grid, k): pass", true).unwrap();
    for text in
        ["grid = [[0, 'a'], []], k = true", "[[0,\"a\"],[]]\nTrue\n", "输入：grid = [\n [0,\"a\"],\n [],\n]，k=true"]
    {
        assert_eq!(solution.input(text).as_deref(), Ok("[[0,\"a\"],[]]\ntrue\n"), "{text}");
    }
    assert_eq!(solution.input("[[0],\n[x]]\n1"), Err(ArgumentFault::Syntax { line: 2 }));
    assert_eq!(solution.input(""), Err(ArgumentFault::Count { method: "f".into(), wanted: 2, found: 0 }));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), cases: 2000, failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_read_without_a_panic(text in "(class Solution|def |public:|Input:|Output|[\\[\\](){}<>,:=\"'\\\\ \n\n#/*0-3a.é])*") {
        prop_assert!(find_grids(&text).iter().flat_map(|grid| &grid.cells).all(|cell| text.get(cell.clone()).is_some()));
        prop_assert_eq!(first_difference(&text, &text, true), None);
        sample_in_post(&text);
        for is_python in [false, true] {
            Solution::find(&text, is_python).map(|solution| solution.input(&text));
        }
    }
}

use crate::{is_missing, mazewalk};
use std::process::Command;

#[test]
fn the_articles_complete_solutions_are_accepted() {
    if is_missing("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let [source, program] = ["solution.cpp", "solution"].map(|name| folder.path().join(name));
    for problem in ["poj3083", "hdu1728"] {
        let [english, chinese] = ["md", "zh.md"].map(|ending| {
            let path = format!("{}/../../www/articles/{problem}.{ending}", env!("CARGO_MANIFEST_DIR"));
            let article = std::fs::read_to_string(path).unwrap();
            article.split_once("```cpp").unwrap().1.split_once("```").unwrap().0.to_owned()
        });
        assert_eq!(english, chinese);
        std::fs::write(&source, english).unwrap();
        let compiler = Command::new("g++").args(["-std=c++98", "-O1", "-w", "-o"]).args([&program, &source]).status();
        assert!(compiler.unwrap().success());
        let run = mazewalk(&["stress", problem, "--timeout", "60", "--", program.to_str().unwrap()], "");
        assert_eq!(run.status, 0, "{}", run.stderr);
    }
}

//! Simple line-by-line heuristics on a program's source text.

use std::rc::Rc;

const INPUT_WORDS: [&str; 14] = [
    "scanf", "scanf_s", "cin", "gets", "gets_s", "fgets", "getchar", "getline", "fscanf", "fin", "stdin", "readline",
    "input", "read",
];
/// Words that mark a line as clearing an array or configuring the program.
const SETUP_WORDS: [&str; 6] = ["freopen", "memset", "fill", "sync_with_stdio", "import", "setrecursionlimit"];

/// How near a line is to one that reads the input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum InputDistance {
    Reads,
    /// One of the two lines before it reads, so it may store what was read.
    Follows,
    #[default]
    Far,
}

#[derive(Clone, Debug)]
pub struct SourceLines {
    /// The source lines, with comments removed.
    lines: Rc<[String]>,
    input_distances: Rc<[InputDistance]>,
    is_python: bool,
}

pub fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character| !is_word_character(character)).filter(|word| !word.is_empty())
}

impl SourceLines {
    pub fn new(text: &str, is_python: bool) -> Self {
        let code = |line: &str| {
            let mut quote = None;
            let is_comment = |&(at, character): &(usize, char)| {
                match quote {
                    Some(open) => quote = Some(open).filter(|&open| open != character || line[..at].ends_with('\\')),
                    None => quote = Some(character).filter(|sign| "\"'".contains(*sign)),
                }
                quote.is_none() && if is_python { character == '#' } else { line[at..].starts_with("//") }
            };
            line[..line.char_indices().find(is_comment).map_or(line.len(), |(at, _)| at)].trim_end().to_owned()
        };
        let lines: Rc<[String]> = text.split('\n').map(code).collect();
        let reads = Vec::from_iter(lines.iter().map(|line| words_of(line).any(|word| INPUT_WORDS.contains(&word))));
        let distance = |at: usize| match () {
            () if reads[at] => InputDistance::Reads,
            () if reads[at.saturating_sub(2)..at].contains(&true) => InputDistance::Follows,
            () => InputDistance::Far,
        };
        Self { input_distances: (0..lines.len()).map(distance).collect(), lines, is_python }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(String::as_str)
    }

    pub fn input_distance(&self, line: u32) -> InputDistance {
        self.input_distances.get((line as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn is_punctuation(&self, line: u32) -> bool {
        self.line(line).split("else").flat_map(str::chars).all(|character| "{}; \t:".contains(character))
    }

    /// Whether one of these methods is called on the variable anywhere.
    pub fn calls_method(&self, variable: &str, methods: &[&str]) -> bool {
        let name = words_of(variable).last().unwrap_or(variable);
        self.lines().any(|line| {
            line.match_indices(name).any(|(at, _)| {
                let method = line[at + name.len()..].strip_prefix('.').and_then(|rest| words_of(rest).next());
                !line[..at].ends_with(is_word_character) && method.is_some_and(|method| methods.contains(&method))
            })
        })
    }

    pub fn line(&self, line: u32) -> &str {
        self.lines.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    /// The word that starts at a column, which counts bytes from 1.
    pub fn word_at(&self, line: u32, column: u32) -> &str {
        let rest = self.line(line).get((column as usize).wrapping_sub(1)..).unwrap_or_default();
        rest.split(|character| !is_word_character(character)).next().unwrap_or_default()
    }

    pub fn has_word(&self, line: u32, words: &[&str]) -> bool {
        words_of(self.line(line)).any(|word| words.contains(&word))
    }

    /// Whether the line mentions the variable, or the base of a name such as `next.x` or `cell[0]`.
    pub fn mentions(&self, line: u32, variable: &str) -> bool {
        self.has_word(line, &[variable.split(['.', '[']).next().unwrap_or(variable)])
    }

    /// Like [`Self::mentions`], but ignores text in square brackets.
    pub fn mentions_outside_subscript(&self, line: u32, variable: &str) -> bool {
        let mut depth = 0;
        let is_outside = |&character: &char| {
            depth += i32::from(character == '[') - i32::from(character == ']');
            depth == 0
        };
        Self::new(&String::from_iter(self.line(line).chars().filter(is_outside)), self.is_python).mentions(1, variable)
    }

    /// Whether the line assigns to the variable, or to the struct or tuple that contains it.
    pub fn assigns(&self, line: u32, variable: &str) -> bool {
        let text = self.line(line).trim_start();
        let base_name = variable.split(['.', '[']).next().unwrap_or(variable);
        let is_word = |character: char| character.is_alphanumeric() || "_.".contains(character);
        let is_target = |(at, name): (usize, &str)| {
            let before = &text[..at];
            let after = &text[at + name.len()..];
            // In Python the variable may be one of several targets: `a, b = ` or `for a, b in`.
            let others = |character: char| is_word(character) && character != '.' || ", ()".contains(character);
            let is_listed = self.is_python && before.chars().all(others);
            let next = if is_listed { after.trim_start_matches(others) } else { after.trim_start() };
            let is_set = ["=", "+=", "-=", "%=", "++", "--"].iter().any(|sign| next.starts_with(sign))
                && !next.starts_with("==");
            let is_looped = is_listed && text.starts_with("for ") && after.contains(" in ");
            !before.ends_with(is_word)
                && !after.starts_with(is_word)
                && (is_set || is_looped || before.ends_with("++") || before.ends_with("--"))
        };
        text.match_indices(variable).chain(text.match_indices(base_name)).any(is_target)
    }

    /// Whether the line adds one to the variable.
    pub fn increments(&self, line: u32, variable: &str) -> bool {
        let text = self.line(line).replace(' ', "");
        [format!("{variable}++"), format!("++{variable}"), format!("{variable}+=1")]
            .iter()
            .any(|form| text.contains(form))
    }

    /// Returns the lines that read the input, clear an array or configure the program with one call.
    pub fn setup_lines(&self) -> impl Iterator<Item = u32> {
        (1..=self.lines.len() as u32).filter(|&line| {
            let converts = ["map(int", "int(next("].iter().any(|call| self.line(line).contains(call));
            converts || self.input_distance(line) == InputDistance::Reads || self.has_word(line, &SETUP_WORDS)
        })
    }
}

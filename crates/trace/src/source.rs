//! Simple line-by-line heuristics on a program's source text.

/// Words that mark a line as setup: reading the input, clearing an array, or configuring Python.
const SETUP_CALLS: [&str; 16] = [
    "scanf",
    "scanf_s",
    "cin",
    "gets",
    "gets_s",
    "fgets",
    "getchar",
    "getline",
    "freopen",
    "memset",
    "fill",
    "stdin",
    "readline",
    "sync_with_stdio",
    "import",
    "setrecursionlimit",
];

pub struct SourceLines {
    /// The source lines, with comments removed.
    lines: Vec<String>,
    is_python: bool,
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
            line[..line.char_indices().find(is_comment).map_or(line.len(), |(at, _)| at)].trim().to_owned()
        };
        Self { lines: text.lines().map(code).collect(), is_python }
    }

    fn line(&self, line: u32) -> &str {
        self.lines.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn has_word(&self, line: u32, words: &[&str]) -> bool {
        self.line(line).split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word))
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
        Self { lines: vec![self.line(line).chars().filter(is_outside).collect()], ..*self }.mentions(1, variable)
    }

    /// Whether the line assigns to the variable, or to the struct or tuple that contains it.
    pub fn assigns(&self, line: u32, variable: &str) -> bool {
        let text = self.line(line);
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

    /// Returns the lines that are never recorded: input, clearing and bare punctuation.
    pub fn setup_lines(&self) -> impl Iterator<Item = u32> {
        (1..=self.lines.len() as u32).filter(|&line| {
            let text = self.line(line);
            let is_punctuation = text.replace("else", "").chars().all(|c| "{}; \t:".contains(c));
            let reads = ["input(", "map(int", "int(next("].iter().any(|call| text.contains(call));
            is_punctuation || reads || self.has_word(line, &SETUP_CALLS)
        })
    }
}

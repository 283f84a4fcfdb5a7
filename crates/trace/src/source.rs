//! The little that is read from a program's text, a line at a time.

/// Calls that read the input or clear an array, and in Python, what makes one.
const CHORES: [&str; 16] = [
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

pub struct Source {
    /// Without their comments.
    lines: Vec<String>,
}

impl Source {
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
        Self { lines: text.lines().map(code).collect() }
    }

    fn line(&self, line: u32) -> &str {
        self.lines.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn has(&self, line: u32, words: &[&str]) -> bool {
        self.line(line).split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| words.contains(&word))
    }

    /// Whether it has the variable, or the first part of a name such as `next.x` or `cell[0]`.
    pub fn names(&self, line: u32, variable: &str) -> bool {
        self.has(line, &[variable.split(['.', '[']).next().unwrap_or(variable)])
    }

    /// The same, but not in a subscript.
    pub fn copies(&self, line: u32, variable: &str) -> bool {
        let mut depth = 0;
        let is_outside = |&character: &char| {
            depth += i32::from(character == '[') - i32::from(character == ']');
            depth == 0
        };
        Self { lines: vec![self.line(line).chars().filter(is_outside).collect()] }.names(1, variable)
    }

    /// Whether it has `variable = `, `variable += ` or `variable++`.
    pub fn assigns(&self, line: u32, variable: &str) -> bool {
        let text = self.line(line);
        text.match_indices(variable).any(|(at, _)| {
            let after = text[at + variable.len()..].trim_start();
            !text[..at].ends_with(|c: char| c.is_alphanumeric() || "_.".contains(c))
                && ["=", "+=", "-=", "++", "--"].iter().any(|sign| after.starts_with(sign))
                && !after.starts_with("==")
        })
    }

    /// The lines that are passed over, whatever they turn out to do.
    pub fn chores(&self) -> impl Iterator<Item = u32> {
        (1..=self.lines.len() as u32).filter(|&line| {
            let text = self.line(line);
            let is_punctuation = text.replace("else", "").chars().all(|c| "{}; \t:".contains(c));
            let reads = ["input(", "map(int", "int(next("].iter().any(|call| text.contains(call));
            is_punctuation || reads || self.has(line, &CHORES)
        })
    }
}

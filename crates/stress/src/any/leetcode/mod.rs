//! Runs a `class Solution` as LeetCode does.

use super::json;
use serde::Serialize;

/// The method that LeetCode would call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub method: String,
    pub parameters: usize,
    is_python: bool,
}

/// The code that goes before and after a solution to make it a program. That reads one JSON value from each line.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Harness {
    pub before: String,
    pub after: String,
}

#[derive(Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ArgumentFault {
    #[error("line {line} of the input is not a value as LeetCode prints one")]
    Syntax { line: usize },
    #[error("{method} takes {wanted} argument(s), and the input has {found}")]
    Count { method: String, wanted: usize, found: usize },
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Returns the source with its comments and strings left out.
fn code_of(source: &str, is_python: bool) -> String {
    let enclosures: &[(&str, &str)] = match is_python {
        true => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''"), ("\"", "\""), ("'", "'")],
        false => &[("//", "\n"), ("/*", "*/"), ("\"", "\""), ("'", "'")],
    };
    let mut code = String::new();
    let mut rest = source;
    while let Some(first) = rest.chars().next() {
        let Some((open, close)) = enclosures.iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let inside = &rest[open.len()..];
        // A quote that is not closed on its line is a digit separator or a typo.
        let limit = if close.len() == 1 { inside.find('\n').unwrap_or(inside.len()) } else { inside.len() };
        rest = &inside[inside[..limit].find(close).map_or(limit, |end| end + close.len())..];
    }
    code
}

/// A method's name, and the text from its parameters on.
type Method<'a> = (&'a str, &'a str);

fn parameter_count(after_bracket: &str) -> usize {
    let mut depth = 0;
    let top_level = after_bracket.chars().map_while(|character| {
        depth += i32::from("([{<".contains(character)) - i32::from(")]}>".contains(character));
        (depth >= 0).then_some(if depth == 0 { character } else { '_' })
    });
    String::from_iter(top_level).split(',').filter(|parameter| !["", "void"].contains(&parameter.trim())).count()
}

/// Returns the public methods.
fn cpp_methods(class: &str) -> Vec<Method<'_>> {
    let mut methods = Vec::new();
    let mut depth = 0;
    let mut is_public = class.starts_with("struct");
    let mut is_in_declarator = true;
    for (at, character) in class.char_indices() {
        let before = class[..at].trim_end();
        let name = &before[before.trim_end_matches(is_word).len()..];
        match character {
            ':' if depth == 1 && ["public", "private", "protected"].contains(&name) => is_public = name == "public",
            '(' if depth == 1 && is_public && is_in_declarator && !["Solution", "operator", ""].contains(&name) => {
                let line = before.rsplit([';', '}', '\n']).next().unwrap_or_default();
                methods
                    .extend((line.matches('<').count() == line.matches('>').count()).then(|| (name, &class[at + 1..])));
            }
            '=' if depth == 1 => is_in_declarator = false,
            ';' | '}' if depth <= 2 => is_in_declarator = true,
            _ => {}
        }
        depth += i32::from("({".contains(character)) - i32::from(")}".contains(character));
        if depth == 0 && character == '}' {
            break;
        }
    }
    methods
}

fn python_methods(class: &str) -> Vec<Method<'_>> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let body =
        class.split_inclusive('\n').skip(1).filter(|line| !line.trim().is_empty()).take_while(|line| indent(line) > 0);
    let own_indent = body.clone().next().map_or(0, indent);
    let definitions =
        body.filter(|line| indent(line) == own_indent).filter_map(|line| line.trim_start().strip_prefix("def "));
    let method = |definition: &'_ str| {
        let start = definition.as_ptr() as usize - class.as_ptr() as usize;
        let (name, parameters) = class[start..].split_once('(')?;
        Some((name.trim(), parameters)).filter(|(name, _)| !name.starts_with('_'))
    };
    definitions.filter_map(method).collect()
}

impl Solution {
    /// Returns `None` unless the source has a `class Solution`, and nothing that would run it.
    pub fn find(source: &str, is_python: bool) -> Option<Self> {
        let code = code_of(source, is_python);
        let uses = |name: &str| {
            Vec::from_iter(
                code.match_indices(name)
                    .map(|(at, _)| at)
                    .filter(|&at| !code[..at].ends_with(is_word) && !code[at + name.len()..].starts_with(is_word)),
            )
        };
        let calls = |name: &str| {
            uses(name).into_iter().filter(|at| code[at + name.len()..].trim_start().starts_with('(')).count()
        };
        let is_declared = |at: usize| {
            ["class", "struct"].into_iter().find_map(|word| Some(code[..at].trim_end().strip_suffix(word)?.len()))
        };
        let class = &code[uses("Solution").into_iter().rev().find_map(is_declared)?..];
        let reads = calls("input") + uses("stdin").len() > 0;
        // A post's Python often ends with a test call of its own, which reads no input.
        if if is_python { reads } else { calls("main") > 0 } {
            return None;
        }
        let methods = if is_python { python_methods(class) } else { cpp_methods(class) };
        let is_helper = |name: &str| calls(name) > 1 && (!is_python || code.contains(&format!("self.{name}(")));
        let count = |parameters| parameter_count(parameters).saturating_sub(is_python.into());
        let takes_list = |parameters: &str| {
            ["vector", "List", "list"]
                .iter()
                .any(|list| parameters.split(')').next().is_some_and(|own| own.contains(list)))
        };
        let (method, parameters) = methods
            .into_iter()
            .min_by_key(|&(name, parameters)| (is_helper(name), !takes_list(parameters), count(parameters) == 0))?;
        Some(Self { method: method.to_owned(), parameters: count(parameters), is_python })
    }

    pub fn harness(&self) -> Harness {
        let (before, after) = match self.is_python {
            true => (include_str!("before.py"), include_str!("after.py")),
            false => (include_str!("before.h"), include_str!("after.h")),
        };
        Harness { before: before.to_owned(), after: after.replace("METHOD", &self.method) }
    }

    /// Converts arguments as LeetCode prints them to what the harness reads.
    pub fn input(&self, arguments: &str) -> Result<String, ArgumentFault> {
        let line_at = |at: usize| arguments[..at.min(arguments.trim_end().len())].matches('\n').count() + 1;
        let items = json::parse(arguments).map_err(|at| ArgumentFault::Syntax { line: line_at(at) })?;
        if items.len() != self.parameters {
            return Err(ArgumentFault::Count {
                method: self.method.clone(),
                wanted: self.parameters,
                found: items.len(),
            });
        }
        Ok(items.iter().map(|item| item.to_json(arguments) + "\n").collect())
    }
}

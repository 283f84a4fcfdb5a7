//! What a program's source says about its input.

fn names(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_').filter(|name| !name.is_empty())
}

fn is_read(line: &str) -> bool {
    names(line).any(|name| ["cin", "scanf", "input", "readline", "gets", "getline", "getchar"].contains(&name))
}

/// The variables that a line reads, in order.
fn variables(line: &str) -> Vec<&str> {
    let read = match (line.split_once(">>"), line.split_once("scanf")) {
        (Some((_, rest)), _) => rest.split([';', ')', '&']).next(),
        (_, Some((_, rest))) => rest.split('"').nth(2).and_then(|rest| rest.split(')').next()),
        _ => line.split_once('=').map(|(targets, _)| targets),
    };
    Vec::from_iter(read.filter(|read| !read.contains('[')).into_iter().flat_map(names))
}

/// Returns where the number of rows is on its line: the variable that bounds the outer loop that reads the grid.
pub fn rows_field(source: &str) -> Option<usize> {
    let lines = Vec::from_iter(source.lines().filter(|line| !line.trim().is_empty()));
    let indent = |line: &str| line.len() - line.trim_start().len();
    let reads = Vec::from_iter((0..lines.len()).filter(|&at| is_read(lines[at])));
    let (first, sizes) = reads.iter().map(|&at| (at, variables(lines[at]))).find(|(_, sizes)| sizes.len() > 1)?;
    let bound = |header: &str| {
        names(header).skip_while(|&name| name != "for").find_map(|name| sizes.iter().position(|&size| size == name))
    };
    let outer_bound = |&at: &usize| {
        // In a comprehension, the outer loop is written last.
        let own = lines[at]
            .rfind(" for ")
            .filter(|_| lines[at].trim_end().ends_with(']'))
            .map_or(lines[at], |from| &lines[at][from..]);
        let mut depth = indent(lines[at]);
        let enclosing = lines[first + 1..at].iter().rev().filter(|line| line.trim() != "{").filter(|line| {
            let is_outer = indent(line) < depth;
            depth = depth.min(indent(line));
            is_outer
        });
        [own]
            .into_iter()
            .chain(enclosing.copied())
            .filter(|line| names(line).any(|name| name == "for"))
            .last()
            .and_then(bound)
    };
    reads.iter().filter(|&&at| at > first).find_map(outer_bound)
}

/// Whether a LeetCode solution takes the length of a row, or walks along one.
pub fn measures_row(source: &str) -> bool {
    let text = String::from_iter(source.split_whitespace());
    ["].size(", "].length(", ").size(", "enumerate("].iter().any(|way| text.contains(way))
        || text.split("len(").skip(1).any(|rest| rest.split(')').next().is_some_and(|own| own.ends_with(']')))
}

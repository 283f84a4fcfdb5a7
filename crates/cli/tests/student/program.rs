//! A student's solution to either problem, with the bug that its second argument names. It uses nothing of mazewalk.

mod hdu;
mod poj;

use std::io::Read;

pub type Point = (i32, i32);
/// Clockwise from east.
pub const DIRECTIONS: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub struct Field(pub Vec<Vec<u8>>);

impl Field {
    pub fn step(&self, (row, col): Point, direction: usize) -> Option<Point> {
        let next = (row + DIRECTIONS[direction % 4].0, col + DIRECTIONS[direction % 4].1);
        let cell = self.0.get(usize::try_from(next.0).ok()?)?.get(usize::try_from(next.1).ok()?)?;
        (!b"#*".contains(cell)).then_some(next)
    }
}

fn main() {
    let [_, problem, bug] = &std::env::args().collect::<Vec<_>>()[..] else { panic!("usage: student PROBLEM BUG") };
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let number = |words: &mut std::str::SplitWhitespace| words.next().unwrap().parse::<i32>().unwrap();
    let mut field = Field(Vec::new());
    for _ in 0..number(&mut words) {
        let size = (number(&mut words), number(&mut words));
        let rows = if (problem == "poj3083") != (bug == "sides") { size.1 } else { size.0 } as usize;
        let left_over = if bug == "rows-left-over" { field.0.split_off(rows.min(field.0.len())) } else { Vec::new() };
        field = Field(words.by_ref().take(rows).map(|row| row.bytes().collect()).chain(left_over).collect());
        let is_walled = field.0.concat().contains(&b'*');
        match bug.as_str() {
            "crash" if is_walled => panic!("index out of range"),
            "hang" if is_walled => std::thread::sleep(std::time::Duration::MAX),
            "flood" if is_walled => loop {
                println!("{}", "no\n".repeat(1000));
            },
            "array-too-small" => field.0.truncate(99),
            _ => {}
        }
        let answer = match problem.as_str() {
            "poj3083" => poj::answer(&field, bug),
            _ => hdu::answer(&field, [(); 5].map(|()| number(&mut words)), bug),
        };
        println!("{}", if bug == "capitals" { answer.to_uppercase() } else { answer });
    }
}

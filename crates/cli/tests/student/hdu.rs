use crate::{Field, Point};
use std::collections::{HashMap, HashSet, VecDeque};

pub fn answer(field: &Field, [k, x1, y1, x2, y2]: [i32; 5], bug: &str) -> String {
    let point = |x: i32, y: i32| if bug == "axes" { (x - 1, y - 1) } else { (y - 1, x - 1) };
    let start = point(x1, y1);
    let end = point(x2, y2);
    let k = match bug {
        "fewer-than-k" => k - 1,
        "k-at-most-9" => k.min(9),
        "one-turn-too-many" => k + 1,
        _ => k,
    };
    let found = match bug {
        "same-cell" if start == end => false,
        "right-depth-first" | "skip-equal" => {
            let mut search = DepthFirstSearch {
                field,
                end,
                k,
                skip_equal: bug == "skip-equal",
                stored: HashMap::from([(start, -1)]),
            };
            search.from(start, None, 0)
        }
        "one-visit" => one_visit(field, start, end, k),
        _ => rays(field, start, end, bug).is_some_and(|turns| turns <= k),
    };
    if found { "yes" } else { "no" }.to_owned()
}

fn rays(field: &Field, start: Point, end: Point, bug: &str) -> Option<i32> {
    let mut turns = HashMap::from([(start, if bug == "first-move" { 0 } else { -1 })]);
    let mut queue = VecDeque::from([start]);
    while let Some(from) = queue.pop_front() {
        for direction in 0..if bug == "never-north" { 3 } else { 4 } {
            let mut at = from;
            while let Some(next) = field.step(at, direction) {
                if !turns.contains_key(&next) {
                    turns.insert(next, turns[&from] + 1);
                    queue.push_back(next);
                } else if bug == "ray-stops" || turns[&next] < turns[&from] {
                    break;
                }
                at = next;
            }
        }
    }
    turns.get(&end).copied()
}

fn one_visit(field: &Field, start: Point, end: Point, k: i32) -> bool {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, None, 0)]);
    while let Some((at, by, turns)) = queue.pop_front() {
        for direction in 0..4 {
            let turns = turns + i32::from(by.is_some_and(|by| by != direction));
            if let Some(next) = field.step(at, direction).filter(|&next| turns <= k && seen.insert(next)) {
                queue.push_back((next, Some(direction), turns));
            }
        }
    }
    seen.contains(&end)
}

struct DepthFirstSearch<'a> {
    field: &'a Field,
    end: Point,
    k: i32,
    skip_equal: bool,
    stored: HashMap<Point, i32>,
}

impl DepthFirstSearch<'_> {
    fn from(&mut self, at: Point, by: Option<usize>, turns: i32) -> bool {
        if at == self.end || turns > self.k {
            return turns <= self.k;
        }
        (0..4).filter(|direction| by != Some((direction + 2) % 4)).any(|direction| {
            let turns = turns + i32::from(by.is_some_and(|by| by != direction));
            let bar = turns + i32::from(self.skip_equal);
            let next =
                self.field.step(at, direction).filter(|next| self.stored.get(next).is_none_or(|&stored| stored >= bar));
            next.is_some_and(|next| {
                self.stored.insert(next, turns);
                self.from(next, Some(direction), turns)
            })
        })
    }
}

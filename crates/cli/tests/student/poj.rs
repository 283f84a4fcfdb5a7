use crate::{Field, Point};
use std::collections::{HashMap, HashSet, VecDeque};

pub fn answer(field: &Field, bug: &str) -> String {
    let find = |mark| {
        let in_row = |(row, cells): (i32, &Vec<u8>)| Some((row, cells.iter().position(|&cell| cell == mark)? as i32));
        (0..).zip(&field.0).find_map(in_row).unwrap()
    };
    let start = find(b'S');
    let end = find(b'E');
    let facing = (0..4).find(|&direction| field.step(start, direction).is_some()).unwrap();
    let follow = |turns: [usize; 4]| {
        if bug == "avoid-visited" {
            return depth_first(
                field,
                start,
                end,
                facing,
                &|facing| turns.map(|turn| facing + turn),
                &mut HashSet::new(),
            )
            .unwrap();
        }
        let mut walk = vec![start];
        let mut facing = facing;
        while let Some(&at) = walk.last().filter(|&&at| at != end) {
            let (direction, next) =
                turns.iter().find_map(|turn| Some((facing + turn, field.step(at, facing + turn)?))).unwrap();
            facing = direction % 4;
            walk.push(next);
        }
        match bug {
            "no-revisits" => walk.iter().collect::<HashSet<_>>().len(),
            "walk-too-long" => walk.len().min(1000),
            _ => walk.len(),
        }
    };
    let mut counts = [follow([3, 0, 1, 2]), follow([1, 0, 3, 2]), breadth_first(field, start)[&end]];
    match bug {
        "hands" => counts.swap(0, 1),
        "from-the-east" if facing == 2 => counts.swap(0, 1),
        "end-not-counted" => counts = counts.map(|count| count - 1),
        "depth-first" => counts[2] = depth_first(field, start, end, 0, &|_| [0, 1, 2, 3], &mut HashSet::new()).unwrap(),
        "shorter-hand" => counts[2] = counts[0].min(counts[1]),
        _ => {}
    }
    counts.map(|count| count.to_string()).join(" ")
}

fn depth_first(
    field: &Field,
    at: Point,
    end: Point,
    facing: usize,
    order: &dyn Fn(usize) -> [usize; 4],
    seen: &mut HashSet<Point>,
) -> Option<usize> {
    seen.insert(at);
    if at == end {
        return Some(1);
    }
    order(facing).into_iter().find_map(|direction| {
        let next = field.step(at, direction).filter(|next| !seen.contains(next))?;
        Some(1 + depth_first(field, next, end, direction % 4, order, seen)?)
    })
}

fn breadth_first(field: &Field, start: Point) -> HashMap<Point, usize> {
    let mut squares = HashMap::from([(start, 1)]);
    let mut queue = VecDeque::from([start]);
    while let Some(at) = queue.pop_front() {
        for next in (0..4).filter_map(|direction| field.step(at, direction)) {
            if !squares.contains_key(&next) {
                squares.insert(next, squares[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    squares
}

//! Two small searches that log their own events, as the Python tracer would for `BFS` and `DFS`.

use mazewalk_core::{Cell, Maze};
use mazewalk_trace::Plan;
use mazewalk_trace::log::{
    AccessKind, ArrayInfo, ArrayKind, ContainerInfo, Fill, Index, Log, Touch, TraceEvent, Value, padded,
};
use mazewalk_trace::recording::CollectionKind;
use std::collections::{HashMap, VecDeque};

const BFS: &str = "\
grid = [input() for _ in range(rows)]
dist[sr][sc] = 0
queue.append((sr, sc))
while queue:
    r, c = queue.popleft()
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        if can_enter(grid[nr][nc], dist[nr][nc]):
            dist[nr][nc] = dist[r][c] + 1
            queue.append((nr, nc))";

const DFS: &str = "\
grid = [input() for _ in range(rows)]
def dfs(r, c, d):
    dist[r][c] = d
    for dr, dc in moves:
        nr, nc = r + dr, c + dc
        if can_enter(grid[nr][nc], dist[nr][nc], d):
            dfs(nr, nc, d + 1)";

/// East, south, west, north.
const MOVES: [Point; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

const GRID: u32 = 0;
const DIST: u32 = 1;

type Point = (i32, i32);

#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    NeverNorth,
    IgnoresWalls,
    NeverRevisits,
}

#[derive(Clone, Copy, Default)]
pub struct Program {
    pub is_recursive: bool,
    /// Whether the arrays are indexed `[column][row]`.
    pub is_transposed: bool,
    /// The index of the first row and column.
    pub origin: i32,
    pub bug: Option<Bug>,
}

impl Program {
    pub fn source(self) -> &'static str {
        if self.is_recursive { DFS } else { BFS }
    }

    /// Returns the log and the output.
    pub fn run(self, maze: &Maze, plan: &Plan) -> (Log, String) {
        let point = |cell: Cell| (cell.row as i32, cell.col as i32);
        let mut run = Run { program: self, maze, log: Log::new(plan.clone()), dist: HashMap::new() };
        for name in ["grid", "dist"] {
            run.log.array_number(ArrayInfo {
                name: name.into(),
                field: "".into(),
                rank: 2,
                kind: ArrayKind::Dynamic,
                size: Index::default(),
            });
        }
        run.log.container_number(ContainerInfo {
            name: "queue".into(),
            kind: CollectionKind::Queue,
            fields: Vec::new(),
            is_guessed: false,
        });
        for at in maze.grid.cells().map(point) {
            for (array, value) in
                [(GRID, Value::text(&format!("'{}'", run.symbol(at) as char))), (DIST, Value::Integer(-1))]
            {
                run.log.push(TraceEvent::Fill(Fill::new(array, &run.subscripts(at), 1, Some(value))));
            }
        }
        if self.is_recursive {
            run.dfs(point(maze.start), 0)
        } else {
            run.bfs(point(maze.start))
        }
        run.log.finish();
        (run.log, format!("{}\n", run.dist.get(&point(maze.end)).unwrap_or(&-1)))
    }
}

struct Run<'a> {
    program: Program,
    maze: &'a Maze,
    log: Log,
    dist: HashMap<Point, i32>,
}

impl Run<'_> {
    fn bfs(&mut self, start: Point) {
        let mut queue = VecDeque::new();
        self.store(start, 0, 2);
        self.enqueue(&mut queue, start, 3);
        while let Some(at) = queue.pop_front() {
            self.log.push(TraceEvent::Step(4));
            self.log.push(TraceEvent::Splice { container: 0, at: 0, removed: 1, added: Vec::new() });
            self.set_point(["r", "c"], at);
            self.log.push(TraceEvent::Step(5));
            let distance = self.dist[&at] + 1;
            self.for_each_neighbour(at, distance, 6, |run, next| {
                run.store(next, distance, 9);
                run.enqueue(&mut queue, next, 10);
            });
        }
    }

    fn dfs(&mut self, at: Point, distance: i32) {
        self.log.push(TraceEvent::Call("dfs".into()));
        self.set_point(["r", "c"], at);
        self.set("d", distance);
        self.log.push(TraceEvent::Step(2));
        self.store(at, distance, 3);
        self.for_each_neighbour(at, distance + 1, 4, |run, next| {
            run.log.push(TraceEvent::Step(7));
            run.dfs(next, distance + 1);
        });
        self.log.push(TraceEvent::Return);
    }

    /// Runs the `for` loop that starts on `line`, calling `enter` for each neighbour that passes the condition.
    fn for_each_neighbour(&mut self, at: Point, distance: i32, line: u32, mut enter: impl FnMut(&mut Self, Point)) {
        let bug = self.program.bug;
        for (down, across) in &MOVES[..if bug == Some(Bug::NeverNorth) { 3 } else { 4 }] {
            self.log.push(TraceEvent::Step(line));
            let next = (at.0 + down, at.1 + across);
            self.set_point(["nr", "nc"], next);
            self.log.push(TraceEvent::Step(line + 1));
            let stored = self.dist.get(&next).copied();
            self.access(GRID, next, None);
            self.access(DIST, next, None);
            self.log.push(TraceEvent::Step(line + 2));
            let is_inside = self.maze.grid.contains(Cell::new(next.0 as u32, next.1 as u32));
            let is_open = self.symbol(next) == b'.' || is_inside && bug == Some(Bug::IgnoresWalls);
            if is_open && stored.is_none_or(|stored| stored > distance && bug != Some(Bug::NeverRevisits)) {
                enter(self, next);
            }
        }
    }

    fn symbol(&self, (row, col): Point) -> u8 {
        if self.maze.grid.is_open(Cell::new(row as u32, col as u32)) { b'.' } else { b'#' }
    }

    fn subscripts(&self, (row, col): Point) -> [i32; 2] {
        if self.program.is_transposed { [col, row] } else { [row, col] }.map(|index| index + self.program.origin)
    }

    /// A write has a value.
    fn access(&mut self, array: u32, at: Point, value: Option<i32>) {
        let access = if value.is_some() { AccessKind::Write } else { AccessKind::Read };
        self.log.push(TraceEvent::Touch(Touch {
            array,
            index: padded(&self.subscripts(at)),
            access,
            value: value.map(Value::Integer),
        }));
    }

    fn set(&mut self, name: &str, value: i32) {
        self.log.push(TraceEvent::Set { name: name.into(), is_global: false, value: Some(Value::Integer(value)) });
    }

    fn set_point(&mut self, names: [&str; 2], at: Point) {
        for (name, value) in names.into_iter().zip(self.subscripts(at)) {
            self.set(name, value);
        }
    }

    fn store(&mut self, at: Point, distance: i32, line: u32) {
        self.dist.insert(at, distance);
        self.access(DIST, at, Some(distance));
        self.log.push(TraceEvent::Step(line));
    }

    fn enqueue(&mut self, queue: &mut VecDeque<Point>, at: Point, line: u32) {
        let added = vec![self.subscripts(at).map(Value::Integer).to_vec()];
        self.log.push(TraceEvent::Splice { container: 0, at: queue.len() as u32, removed: 0, added });
        self.log.push(TraceEvent::Step(line));
        queue.push_back(at);
    }
}

//! From a log to a recording's steps.

use crate::layout::{ArrayLayout, MazeTable, Mover};
use crate::recording::{CALLS, ListItem, PaintedTable, ROUTE, Step, TABLES, VARIABLES, WAITING};
use crate::visits::Visits;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::log::{self, AccessKind, ElementType, Index, Log, NO_INDEX, Name, TraceEvent, Value};
use mazewalk_trace::scope::{Call, Scope};
use mazewalk_trace::source::SourceLines;

/// Of what one step reads, or writes, so many are named.
const MOST_NAMED: usize = 3;
/// A larger number stands for "never".
const ENDLESS: i32 = 1_000_000;

/// A table's cells as they stand: what clearing left in each, and what is painted.
struct PaintedCells {
    cleared: Vec<Option<i32>>,
    painted: Vec<u32>,
}

struct Replay<'a> {
    maze: &'a Maze,
    layout: &'a ArrayLayout,
    visits: &'a Visits,
    tables: Vec<PaintedTable>,
    canvases: Vec<PaintedCells>,
    route: Vec<usize>,
    /// For each mover, the cells in its list; and which of those is on show.
    lists: Vec<Vec<Option<u32>>>,
    listed: Option<usize>,
    waiting: usize,
}

pub fn replay(
    log: &Log,
    maze: &Maze,
    source: &SourceLines,
    layout: &ArrayLayout,
    visits: &Visits,
) -> (Vec<PaintedTable>, Vec<Step>) {
    let tables = painted(log, maze, layout);
    let canvas = |table: &PaintedTable| {
        let size = maze.grid.area() * table.slots as usize;
        PaintedCells { cleared: vec![None; size], painted: vec![0; size] }
    };
    let canvases = tables.iter().map(canvas).collect();
    let lists = vec![Vec::new(); layout.movers.len()];
    let mut replay =
        Replay { maze, layout, visits, tables, canvases, route: Vec::new(), lists, listed: None, waiting: 0 };
    let mut scope = Scope::default();
    let mut variables = Vec::new();
    let mut steps = Vec::with_capacity(log.step_count() as usize);
    for (logged, standing) in log.steps().zip(&visits.steps) {
        let mut step = Step { line: logged.line, ..Step::default() };
        let depth = scope.calls.len();
        scope.take(&logged);
        step.splice(CALLS, scope.kept, depth - scope.kept, scope.calls[scope.kept..].iter().map(label));
        let globals =
            scope.globals.iter().filter(|(name, _)| source.names(logged.line, name) || scope.calls.is_empty());
        let shown = scope
            .locals()
            .iter()
            .chain(globals)
            .map(|(name, value)| ListItem::Text(format!("{name} = {value}").into()));
        step.replace(VARIABLES, &mut variables, shown.collect());
        replay.follow_route(&mut step, standing.owner);
        replay.follow_lists(&mut step, &logged);
        replay.follow_tables(&mut step, &logged);
        if step.written.is_empty() {
            step.written = assigned(&logged, source);
        }
        steps.push(step);
    }
    (replay.tables, steps)
}

/// The variables that a step changes. Some of its events may come from lines that were passed over.
fn assigned(logged: &log::LogStep, source: &SourceLines) -> String {
    let set = logged.events.iter().filter_map(|event| match event {
        TraceEvent::Set { name, value: Some(value), .. } if source.assigns(logged.line, name) => {
            Some(format!("{name} = {value}"))
        }
        _ => None,
    });
    Vec::from_iter(set.take(MOST_NAMED + 1)).join(", ")
}

/// The parts of a struct or a tuple stand together in brackets.
fn label(call: &Call) -> ListItem {
    let whole = |name: &str| name.split(['.', '[']).next().map(str::to_owned);
    let argument = |parts: &[(Name, Value)]| {
        let values = Vec::from_iter(parts.iter().map(|(_, value)| value.to_string())).join(", ");
        if parts.len() > 1 { format!("({values})") } else { values }
    };
    let arguments =
        Vec::from_iter(call.variables.chunk_by(|one, next| whole(&one.0) == whole(&next.0)).take(6).map(argument));
    ListItem::Text(if &*call.function == "main" {
        "main".into()
    } else {
        format!("{}({})", call.function, arguments.join(", ")).into()
    })
}

/// Each table, with the range of what is written to it.
fn painted(log: &Log, maze: &Maze, layout: &ArrayLayout) -> Vec<PaintedTable> {
    let mut ranges = vec![(0, 0); layout.tables.len()];
    for step in log.steps() {
        for (table, index, value, _) in step.touches().filter(|&(.., how)| how == AccessKind::Write) {
            let Some(((place, _), value)) = layout.locate(maze, table, index).zip(value) else { continue };
            if value.unsigned_abs() < ENDLESS as u32 {
                ranges[place] = (value.min(ranges[place].0), value.max(ranges[place].1));
            }
        }
    }
    let paint = |(table, (lowest, highest)): (&MazeTable, (i32, i32))| {
        let numbered = table.holds == ElementType::Numbers || table.is_counting && !table.is_maze;
        let name = table.name.to_string();
        let slots = if table.quarters.is_some() { 4 } else { 1 };
        let (lowest, highest) = if numbered { (lowest, highest.abs_diff(lowest)) } else { (0, 1) };
        PaintedTable { name, slots, lowest, highest, numbered }
    };
    layout.tables.iter().zip(ranges).map(paint).collect()
}

/// As the program would write it, with its value.
fn element(table: &MazeTable, index: Index, value: Option<i32>) -> String {
    let subscripts = Vec::from_iter(index.iter().filter(|&&at| at != NO_INDEX).map(i32::to_string));
    let (name, field) = table.name.split_once("[]").unwrap_or((&table.name, ""));
    let value = match (table.holds, value) {
        (_, None) => return format!("({}) ∉ {name}", subscripts.join(", ")),
        (ElementType::Members, _) => return format!("({}) ∈ {name}", subscripts.join(", ")),
        (ElementType::Letters, Some(code @ 32..127)) => format!("'{}'", code as u8 as char),
        (ElementType::Flags, Some(flag)) => (flag != 0).to_string(),
        (_, Some(i32::MAX)) if table.is_keyed => "inf".to_owned(),
        (_, Some(number)) => number.to_string(),
    };
    format!("{name}[{}]{field} = {value}", subscripts.join(if table.is_keyed { ", " } else { "][" }))
}

impl Replay<'_> {
    fn place(&self, cell: Cell) -> u32 {
        self.maze.grid.index(cell) as u32
    }

    fn follow_route(&mut self, step: &mut Step, owner: Option<usize>) {
        let all = &self.visits.all;
        let route = &self.route;
        let lineage = owner.into_iter().flat_map(|owner| self.visits.lineage(owner));
        let mut new = Vec::from_iter(lineage.take_while(|&visit| route.get(all[visit].depth) != Some(&visit)));
        let kept = owner.map_or(0, |owner| all[owner].depth + 1 - new.len());
        new.reverse();
        step.splice(
            ROUTE,
            kept,
            route.len() - kept,
            new.iter().map(|&visit| ListItem::Number(self.place(all[visit].cell))),
        );
        step.cells.extend(new.last().map(|&visit| self.place(all[visit].cell)));
        self.route.splice(kept.., new);
    }

    fn follow_lists(&mut self, step: &mut Step, logged: &log::LogStep) {
        for (event, (mover, kind)) in logged
            .events
            .iter()
            .flat_map(|event| self.layout.movers.iter().enumerate().map(move |mover| (event, mover)))
        {
            let (TraceEvent::Splice { list, at, removed, added }, Mover::List { list: own, pair, .. }) = (event, kind)
            else {
                continue;
            };
            if list != own {
                continue;
            }
            let cell = |entry: &Vec<i32>| {
                pair.among(entry).filter(|&cell| self.maze.grid.contains(cell)).map(|cell| self.place(cell))
            };
            let added = Vec::from_iter(added.iter().map(cell));
            let entries = &mut self.lists[mover];
            let from = entries.len().min(*at as usize);
            let gone =
                entries.splice(from..entries.len().min(from + *removed as usize), added.clone()).flatten().count();
            if self.listed.replace(mover) == Some(mover) {
                step.splice(
                    WAITING,
                    entries[..from].iter().flatten().count(),
                    gone,
                    added.iter().flatten().copied().map(ListItem::Number),
                );
            } else {
                step.splice(WAITING, 0, self.waiting, entries.iter().flatten().copied().map(ListItem::Number));
            }
            self.waiting = entries.iter().flatten().count();
            step.cells.extend(added.last().copied().flatten());
        }
    }

    fn follow_tables(&mut self, step: &mut Step, logged: &log::LogStep) {
        let mut named = [Vec::new(), Vec::new()];
        for event in logged.events {
            match event {
                TraceEvent::Table { name, is_keyed, .. } => {
                    let Some(place) = self.layout.tables.iter().position(|table| table.name == *name) else {
                        continue;
                    };
                    self.canvases[place].cleared.fill((!is_keyed).then_some(0));
                    (0..self.canvases[place].painted.len()).for_each(|slot| self.paint(step, place, slot, 0));
                }
                &TraceEvent::Touch { ref table, index, value, how } => {
                    let known = self.layout.tables.iter().find(|known| known.name == *table);
                    if let Some(known) = known.filter(|_| how != AccessKind::Fill) {
                        let all = &mut named[usize::from(how == AccessKind::Write)];
                        let text = element(known, index, value);
                        all.extend((all.len() < MOST_NAMED && !all.contains(&text)).then_some(text));
                    }
                    self.touch(step, self.layout.locate(self.maze, table, index), index, value, how);
                }
                _ => {}
            }
        }
        [step.read, step.written] = named.map(|all| all.join(", "));
    }

    fn touch(
        &mut self,
        step: &mut Step,
        located: Option<(usize, Cell)>,
        index: Index,
        value: Option<i32>,
        how: AccessKind,
    ) {
        let Some((place, cell)) = located else { return };
        let table = &self.layout.tables[place];
        let painted = &self.tables[place];
        let at = self.place(cell);
        let slot = at as usize * painted.slots as usize + table.slot(index);
        if how == AccessKind::Fill {
            self.canvases[place].cleared[slot] = value;
            return self.paint(step, place, slot, 0);
        }
        step.cells.retain(|&known| known != at);
        step.cells.push(at);
        if how == AccessKind::Write {
            // Writing back what clearing left takes a mark away, unless 0 is also a count.
            let is_marked = |&number: &i32| {
                (value != self.canvases[place].cleared[slot] || table.is_counting && number == 0)
                    && number.unsigned_abs() < ENDLESS as u32
            };
            let shown = value
                .filter(is_marked)
                .map(|number| if painted.numbered { number.abs_diff(painted.lowest) + 1 } else { 2 });
            self.paint(step, place, slot, shown.unwrap_or(0));
        }
    }

    fn paint(&mut self, step: &mut Step, table: usize, slot: usize, value: u32) {
        if std::mem::replace(&mut self.canvases[table].painted[slot], value) != value {
            step.splice(TABLES + table, slot, 1, [ListItem::Number(value)]);
        }
    }
}

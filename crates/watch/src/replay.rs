//! Converts a log to a recording's steps.

use crate::layout::{ArrayLayout, MazeTable, Traversal};
use crate::recording::{CALLS, ListItem, PaintedTable, ROUTE, RecordedStep, TABLES, VARIABLES, WAITING};
use crate::visits::Visits;
use mazewalk_core::{Cell, Maze};
use mazewalk_trace::log::{self, AccessKind, ElementType, Index, Log, NO_INDEX, Name, TraceEvent, Value};
use mazewalk_trace::scope::{Call, Scope};
use mazewalk_trace::source::SourceLines;

/// Limits how many of a step's reads, and of its writes, are listed.
const MAX_LISTED_ACCESSES: usize = 3;
/// Programs use values this large to mean "unreached".
const INFINITY: i32 = 1_000_000;

/// For each slot of a table: the value that clearing left there, and the value currently drawn.
struct PaintedCells {
    cleared: Vec<Option<i32>>,
    painted: Vec<u32>,
}

struct Replay<'a> {
    maze: &'a Maze,
    layout: &'a ArrayLayout,
    visits: &'a Visits,
    tables: Vec<PaintedTable>,
    painted_cells: Vec<PaintedCells>,
    route: Vec<usize>,
    /// The cells in each traversal's container. `listed` is the traversal whose container is shown.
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
) -> (Vec<PaintedTable>, Vec<RecordedStep>) {
    let tables = painted(log, maze, layout);
    let blank_cells = |table: &PaintedTable| {
        let size = maze.grid.area() * table.slots as usize;
        PaintedCells { cleared: vec![None; size], painted: vec![0; size] }
    };
    let painted_cells = tables.iter().map(blank_cells).collect();
    let lists = vec![Vec::new(); layout.traversals.len()];
    let mut replay =
        Replay { maze, layout, visits, tables, painted_cells, route: Vec::new(), lists, listed: None, waiting: 0 };
    let mut scope = Scope::default();
    let mut variables = Vec::new();
    let mut steps = Vec::with_capacity(log.step_count() as usize);
    for (logged, position) in log.steps().zip(&visits.steps) {
        let mut step = RecordedStep { line: logged.line, ..RecordedStep::default() };
        let depth = scope.calls.len();
        scope.apply(&logged);
        step.splice(CALLS, scope.kept, depth - scope.kept, scope.calls[scope.kept..].iter().map(label));
        let globals =
            scope.globals.iter().filter(|(name, _)| source.mentions(logged.line, name) || scope.calls.is_empty());
        let shown = scope
            .locals()
            .iter()
            .chain(globals)
            .map(|(name, value)| ListItem::Text(format!("{name} = {value}").into()));
        step.replace(VARIABLES, &mut variables, shown.collect());
        replay.follow_route(&mut step, position.current_visit);
        replay.follow_lists(&mut step, &logged);
        replay.follow_tables(&mut step, &logged);
        if step.written.is_empty() {
            step.written = assigned(&logged, source);
        }
        steps.push(step);
    }
    (replay.tables, steps)
}

/// Lists the variables that the step's own line assigns. Other `Set` events may come from skipped lines.
fn assigned(logged: &log::LogStep, source: &SourceLines) -> String {
    let set = logged.events.iter().filter_map(|event| match event {
        TraceEvent::Set { name, value: Some(value), .. } if source.assigns(logged.line, name) => {
            Some(format!("{name} = {value}"))
        }
        _ => None,
    });
    Vec::from_iter(set.take(MAX_LISTED_ACCESSES + 1)).join(", ")
}

/// Formats a call for the stack view, with the fields of a struct or tuple in parentheses.
fn label(call: &Call) -> ListItem {
    let base_name = |name: &str| name.split(['.', '[']).next().map(str::to_owned);
    let argument = |parts: &[(Name, Value)]| {
        let values = Vec::from_iter(parts.iter().map(|(_, value)| value.to_string())).join(", ");
        if parts.len() > 1 { format!("({values})") } else { values }
    };
    let arguments = Vec::from_iter(
        call.variables.chunk_by(|one, next| base_name(&one.0) == base_name(&next.0)).take(6).map(argument),
    );
    ListItem::Text(if &*call.function == "main" {
        "main".into()
    } else {
        format!("{}({})", call.function, arguments.join(", ")).into()
    })
}

/// Describes each table for drawing, with the range of the values written to it.
fn painted(log: &Log, maze: &Maze, layout: &ArrayLayout) -> Vec<PaintedTable> {
    let mut ranges = vec![(0, 0); layout.tables.len()];
    for step in log.steps() {
        for (table, index, value, _) in step.touches().filter(|&(.., access)| access == AccessKind::Write) {
            let Some(((table_index, _), value)) = layout.locate(maze, table, index).zip(value) else { continue };
            if value.unsigned_abs() < INFINITY as u32 {
                ranges[table_index] = (value.min(ranges[table_index].0), value.max(ranges[table_index].1));
            }
        }
    }
    let paint = |(table, (lowest, highest)): (&MazeTable, (i32, i32))| {
        let numbered = table.element_type == ElementType::Numbers || table.is_counting && !table.is_maze;
        let name = table.name.to_string();
        let slots = if table.quarters.is_some() { 4 } else { 1 };
        let highest = if numbered { highest.abs_diff(lowest) } else { 1 };
        let lowest = if numbered { lowest } else { 0 };
        PaintedTable { name, slots, lowest, highest, numbered }
    };
    layout.tables.iter().zip(ranges).map(paint).collect()
}

/// Formats an element and its value in the program's syntax.
fn element(table: &MazeTable, index: Index, value: Option<i32>) -> String {
    let subscripts = Vec::from_iter(index.iter().filter(|&&at| at != NO_INDEX).map(i32::to_string));
    let (name, field) = table.name.split_once("[]").unwrap_or((&table.name, ""));
    let value = match (table.element_type, value) {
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
    fn cell_index(&self, cell: Cell) -> u32 {
        self.maze.grid.index(cell) as u32
    }

    fn follow_route(&mut self, step: &mut RecordedStep, current_visit: Option<usize>) {
        let all = &self.visits.all;
        let route = &self.route;
        let ancestors = current_visit.into_iter().flat_map(|current_visit| self.visits.ancestors(current_visit));
        let mut new = Vec::from_iter(ancestors.take_while(|&visit| route.get(all[visit].depth) != Some(&visit)));
        let kept = current_visit.map_or(0, |current_visit| all[current_visit].depth + 1 - new.len());
        new.reverse();
        step.splice(
            ROUTE,
            kept,
            route.len() - kept,
            new.iter().map(|&visit| ListItem::Number(self.cell_index(all[visit].cell))),
        );
        step.cells.extend(new.last().map(|&visit| self.cell_index(all[visit].cell)));
        self.route.splice(kept.., new);
    }

    fn follow_lists(&mut self, step: &mut RecordedStep, logged: &log::LogStep) {
        for (event, (traversal, kind)) in logged
            .events
            .iter()
            .flat_map(|event| self.layout.traversals.iter().enumerate().map(move |traversal| (event, traversal)))
        {
            let TraceEvent::Splice { list, at, removed, added } = event else { continue };
            let Traversal::Container { list: tracked, pair, .. } = kind else {
                continue;
            };
            if list != tracked {
                continue;
            }
            let cell = |entry: &Vec<i32>| {
                pair.in_values(entry).filter(|&cell| self.maze.grid.contains(cell)).map(|cell| self.cell_index(cell))
            };
            let added = Vec::from_iter(added.iter().map(cell));
            let entries = &mut self.lists[traversal];
            let from = entries.len().min(*at as usize);
            let removed_count =
                entries.splice(from..entries.len().min(from + *removed as usize), added.clone()).flatten().count();
            if self.listed.replace(traversal) == Some(traversal) {
                step.splice(
                    WAITING,
                    entries[..from].iter().flatten().count(),
                    removed_count,
                    added.iter().flatten().copied().map(ListItem::Number),
                );
            } else {
                step.splice(WAITING, 0, self.waiting, entries.iter().flatten().copied().map(ListItem::Number));
            }
            self.waiting = entries.iter().flatten().count();
            step.cells.extend(added.last().copied().flatten());
        }
    }

    fn follow_tables(&mut self, step: &mut RecordedStep, logged: &log::LogStep) {
        let mut accesses = [Vec::new(), Vec::new()];
        for event in logged.events {
            match event {
                TraceEvent::Table { name, is_keyed, .. } => {
                    let Some(table_index) = self.layout.tables.iter().position(|table| table.name == *name) else {
                        continue;
                    };
                    self.painted_cells[table_index].cleared.fill((!is_keyed).then_some(0));
                    (0..self.painted_cells[table_index].painted.len())
                        .for_each(|slot| self.paint(step, table_index, slot, 0));
                }
                &TraceEvent::Touch { ref table, index, value, access } => {
                    let known = self.layout.tables.iter().find(|known| known.name == *table);
                    if let Some(known) = known.filter(|_| access != AccessKind::Fill) {
                        let all = &mut accesses[usize::from(access == AccessKind::Write)];
                        let text = element(known, index, value);
                        all.extend((all.len() < MAX_LISTED_ACCESSES && !all.contains(&text)).then_some(text));
                    }
                    self.touch(step, self.layout.locate(self.maze, table, index), index, value, access);
                }
                _ => {}
            }
        }
        [step.read, step.written] = accesses.map(|all| all.join(", "));
    }

    fn touch(
        &mut self,
        step: &mut RecordedStep,
        located: Option<(usize, Cell)>,
        index: Index,
        value: Option<i32>,
        access: AccessKind,
    ) {
        let Some((table_index, cell)) = located else { return };
        let table = &self.layout.tables[table_index];
        let painted = &self.tables[table_index];
        let at = self.cell_index(cell);
        let slot = at as usize * painted.slots as usize + table.slot(index);
        if access == AccessKind::Fill {
            self.painted_cells[table_index].cleared[slot] = value;
            return self.paint(step, table_index, slot, 0);
        }
        step.cells.retain(|&known| known != at);
        step.cells.push(at);
        if access == AccessKind::Write {
            // Writing back the cleared value removes a mark, unless it is a count of 0.
            let is_marked = |&number: &i32| {
                (value != self.painted_cells[table_index].cleared[slot] || table.is_counting && number == 0)
                    && number.unsigned_abs() < INFINITY as u32
            };
            let shown = value
                .filter(is_marked)
                .map(|number| if painted.numbered { number.abs_diff(painted.lowest) + 1 } else { 2 });
            self.paint(step, table_index, slot, shown.unwrap_or(0));
        }
    }

    fn paint(&mut self, step: &mut RecordedStep, table: usize, slot: usize, value: u32) {
        if std::mem::replace(&mut self.painted_cells[table].painted[slot], value) != value {
            step.splice(TABLES + table, slot, 1, [ListItem::Number(value)]);
        }
    }
}

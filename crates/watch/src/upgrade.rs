//! Converts a run on a maze, from a link of version 1 or from trace lines, to the recording that is played.

use crate::layer::maze_layer;
use mazewalk_catalog::recording::{CALLS, ListItem, MazeRun, ROUTE, Splice, VARIABLES, WAITING};
use mazewalk_core::Maze;
use mazewalk_trace::recording::{
    CollectionKind, Ending, Event, NONE, RecordedArray, RecordedContainer, Recording, RecordingWriter, Shade,
};

/// Each call restates the variables, so a hostile link could make far more events than it has.
const MAX_EVENT_NUMBERS: usize = 20_000_000;

fn text_of(item: &ListItem) -> &str {
    if let ListItem::Text(text) = item { text } else { "" }
}

fn number_of(item: &ListItem) -> i32 {
    if let ListItem::Number(number) = item { *number as i32 } else { 0 }
}

struct Upgrade<'a> {
    run: &'a MazeRun,
    rows: i32,
    cols: i32,
    writer: RecordingWriter,
    /// The route, the waiting cells, the calls and the variables.
    lists: [Vec<&'a ListItem>; 4],
}

impl<'a> Upgrade<'a> {
    fn set_variables(&mut self, range: std::ops::Range<usize>, is_set: bool) {
        for at in range {
            let (name, value) = text_of(self.lists[VARIABLES][at]).split_once(" = ").unwrap_or_default();
            let arguments = [self.writer.text(name), if is_set { self.writer.text(value) } else { -1 }, 0];
            self.writer.push(Event::Set, &arguments);
        }
    }

    fn write_table(&mut self, at: usize, added: &[ListItem]) {
        let Some(table) = self.run.tables.first() else { return };
        for (slot, value) in (at as i32..).zip(added.iter().map(number_of)) {
            let level = (u64::from(value as u32) * u64::from(Shade::LEVELS - 1) / (u64::from(table.highest) + 1))
                .min((Shade::LEVELS - 1).into());
            let entry = match value {
                0 => 0,
                _ if table.numbered => self
                    .writer
                    .entry(&table.lowest.wrapping_add(value).wrapping_sub(1).to_string(), Shade::Scale(level as u8)),
                _ => self.writer.entry("✓", Shade::Flag),
            };
            let slots = table.slots as i32;
            self.writer.push(Event::Fill, &[1, slot % slots * self.rows * self.cols + slot / slots, entry, 1]);
        }
    }

    fn splice(&mut self, &Splice { list, at, removed, ref added }: &'a Splice) {
        let Some(length) = self.lists.get(list).map(Vec::len) else { return self.write_table(at, added) };
        let variables = 0..self.lists[VARIABLES].len();
        match list {
            WAITING => self.writer.push(Event::Remove, &[0, at as i32, removed as i32]),
            CALLS => {
                self.set_variables(variables.clone(), false);
                (at..length).for_each(|_| self.writer.push(Event::Return, &[]));
            }
            VARIABLES => self.set_variables(at..length, false),
            _ => self.writer.push(Event::Route, &[at as i32, NONE, NONE]),
        }
        self.lists[list].splice(at..at + removed, added);
        let end = if list == WAITING { at + added.len() } else { self.lists[list].len() };
        for position in at..end {
            let item = self.lists[list][position];
            let [row, col] = [number_of(item) / self.cols, number_of(item) % self.cols];
            match list {
                ROUTE => self.writer.push(Event::Route, &[position as i32, row, col]),
                WAITING => {
                    let text = self.writer.text(&format!("{}\t{}", row + 1, col + 1));
                    self.writer.push(Event::Insert, &[0, position as i32, text, row, col, NONE]);
                }
                CALLS => {
                    let text = self.writer.text(text_of(item));
                    self.writer.push(Event::Call, &[text]);
                }
                _ => self.set_variables(position..position + 1, true),
            }
        }
        if list == CALLS {
            self.set_variables(variables, true);
        }
    }
}

/// The run must be valid, and `maze` its own. Rows and columns count from 1, because it does not have the program's.
pub fn upgrade(run: &MazeRun, maze: &Maze) -> Recording {
    let [rows, cols] = [maze.grid.rows(), maze.grid.cols()].map(|side| side as i32);
    let mut upgrade = Upgrade { run, rows, cols, writer: RecordingWriter::default(), lists: Default::default() };
    let mut arrays = Vec::new();
    let mut containers = Vec::new();
    if !run.steps.is_empty() {
        arrays.push(RecordedArray {
            is_shown: run.tables.is_empty(),
            ..maze_layer(maze, [1, 1]).write(0, &mut upgrade.writer)
        });
    }
    if let Some(table) = run.tables.first().filter(|_| !run.steps.is_empty()) {
        let headings = if table.slots == 4 { &[" ↑", " →", " ↓", " ←"][..] } else { &[""] };
        let layers = Vec::from_iter(headings.iter().map(|heading| format!(" ({{r}}, {{c}}){heading}")));
        let RecordedArray { rows, cols, corner, .. } = arrays[0];
        let name = table.name.clone();
        arrays.push(RecordedArray {
            name,
            rows,
            cols,
            corner,
            depths: vec![NONE; layers.len()],
            layers,
            is_shown: true,
            ..RecordedArray::default()
        });
    }
    if run.steps.iter().flat_map(|step| &step.splices).any(|splice| splice.list == WAITING) {
        containers.push(RecordedContainer { name: String::new(), kind: CollectionKind::Queue, fields: Vec::new() });
        upgrade.writer.push(Event::ContainerScope, &[0, 1]);
    }
    let mut is_cut = run.capped;
    for step in &run.steps {
        for splice in &step.splices {
            is_cut |= upgrade.writer.events.len() > MAX_EVENT_NUMBERS;
            if upgrade.writer.events.len() <= MAX_EVENT_NUMBERS {
                upgrade.splice(splice);
            }
        }
        let writer = &mut upgrade.writer;
        step.cells.iter().for_each(|&cell| writer.push(Event::Read, &[arrays.len() as i32 - 1, cell as i32]));
        let note = [writer.text(&step.read), writer.text(&step.written)];
        writer.push(Event::Note, &note);
        writer.push(Event::Step, &[step.line as i32]);
    }
    Recording {
        source: run.source.clone(),
        language: run.language.clone().unwrap_or_default(),
        maze: run.maze.clone(),
        output: run.output.clone().unwrap_or_default(),
        ending: if is_cut { Ending::TooLong } else { Ending::Printed },
        texts: upgrade.writer.texts,
        events: upgrade.writer.events,
        background: if arrays.is_empty() { -1 } else { 0 },
        arrays,
        containers,
        correct_route: run.ghost.iter().flat_map(|&cell| [cell as i32 / cols, cell as i32 % cols]).collect(),
        step: -1,
        ..Recording::default()
    }
}

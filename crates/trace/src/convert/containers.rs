//! Writes the changes of queues, stacks and heaps.

use super::hints::CellFields;
use crate::log::{ContainerInfo, Log, TraceEvent, Value};
use crate::recording::{CollectionKind, Event, NONE, RecordedContainer, RecordingWriter};

type Entry = Vec<Value>;

/// The key that a heap's entry is sorted by: when it will be taken, or else its likely priority.
type HeapKey = (usize, i64, usize);

/// What the whole run does with a container.
#[derive(Default)]
pub struct ContainerHistory<'a> {
    /// Every entry that is added, with its place in the order of removal.
    entries: Vec<(&'a Entry, Option<usize>)>,
    /// The numbers of the entries that are taken one at a time, in order.
    taken: Vec<usize>,
    taken_from_front: usize,
    taken_from_back: usize,
    added_at_front: usize,
    /// For a heap: pairs of entries, of which the first was seen to be nearer the top.
    ranked: Vec<[usize; 2]>,
    present: Vec<usize>,
}

pub fn clamped(length: usize, at: u32, removed: u32) -> std::ops::Range<usize> {
    let from = length.min(at as usize);
    from..length.min(from.saturating_add(removed as usize))
}

impl<'a> ContainerHistory<'a> {
    pub fn of_all(log: &'a Log) -> Vec<Self> {
        let mut all = Vec::from_iter(log.containers.iter().map(|_| Self::default()));
        for event in log.steps().flat_map(|step| step.events) {
            let TraceEvent::Splice { container, at, removed, added } = event else { continue };
            let history = &mut all[*container as usize];
            let range = clamped(history.present.len(), *at, *removed);
            if range.len() == 1 && added.is_empty() {
                history.taken_from_front += usize::from(range.start == 0);
                history.taken_from_back += usize::from(range.end == history.present.len());
                history.entries[history.present[range.start]].1 = Some(history.taken.len());
                history.taken.push(history.present[range.start]);
            }
            history.added_at_front += usize::from(range.end == 0 && !history.present.is_empty());
            match (&history.present[..], range.end, added.len()) {
                (&[other, ..], 0, 1) => history.ranked.push([history.entries.len(), other]),
                (&[other], 1, 1) => history.ranked.push([other, history.entries.len()]),
                _ => {}
            }
            history.present.splice(range, history.entries.len()..history.entries.len() + added.len());
            history.entries.extend(added.iter().map(|entry| (entry, None)));
        }
        all
    }

    pub fn is_popped(&self) -> bool {
        !self.taken.is_empty()
    }

    /// Every entry, if each is a single value.
    pub fn single_values(&self) -> Option<Vec<Value>> {
        self.entries.iter().map(|(entry, _)| if let [only] = &entry[..] { Some(only.clone()) } else { None }).collect()
    }

    /// Whether it is a queue that is filled at its front, which is shown the other way round.
    fn is_reversed(&self) -> bool {
        self.taken_from_back > self.taken_from_front && self.added_at_front * 2 > self.entries.len()
    }

    fn kind(&self, declared: CollectionKind) -> CollectionKind {
        match self.taken_from_front.cmp(&self.taken_from_back) {
            _ if matches!(declared, CollectionKind::Heap | CollectionKind::Stack) => declared,
            _ if self.is_reversed() => CollectionKind::Queue,
            std::cmp::Ordering::Greater => CollectionKind::Queue,
            std::cmp::Ordering::Less => CollectionKind::Stack,
            std::cmp::Ordering::Equal => declared,
        }
    }

    /// A heap's comparison is unknown, but the order of removal is. Entries that are never taken are sorted by the field
    /// that best follows that order.
    fn heap_keys(&self) -> Vec<HeapKey> {
        let priority =
            |entry: &Entry, (field, sign): (usize, i64)| sign * i64::from(entry.get(field).map_or(0, Value::code));
        let fields = self.entries.first().map_or(0, |(entry, _)| entry.len());
        let rises = |&order: &(usize, i64)| {
            let pairs = self.taken.windows(2).chain(self.ranked.iter().map(|pair| &pair[..]));
            pairs
                .filter(|pair| priority(self.entries[pair[0]].0, order) <= priority(self.entries[pair[1]].0, order))
                .count()
        };
        let order = (0..fields).rev().flat_map(|field| [(field, -1), (field, 1)]).max_by_key(rises).unwrap_or_default();
        let key = |(number, &(entry, turn)): (usize, &(&Entry, Option<usize>))| {
            (turn.unwrap_or(usize::MAX), priority(entry, order), number)
        };
        self.entries.iter().enumerate().map(key).collect()
    }
}

pub struct ContainerWriter {
    pub number: i32,
    cells: Option<CellFields>,
    /// For one of two parallel queues, such as `qx` and `qy`: the entries of the other.
    partners: Vec<Value>,
    is_reversed: bool,
    /// For a heap: the key of every entry of the run, and those of its present entries in order.
    heap: Option<(Vec<HeapKey>, Vec<HeapKey>)>,
    present: Vec<usize>,
    added_count: usize,
}

impl ContainerWriter {
    pub fn new(
        number: usize,
        info: &ContainerInfo,
        history: &ContainerHistory,
        cells: Option<CellFields>,
    ) -> (Self, RecordedContainer) {
        let heap = (info.kind == CollectionKind::Heap).then(|| (history.heap_keys(), Vec::new()));
        let fields = info.fields.iter().map(ToString::to_string).collect();
        let recorded = RecordedContainer { name: info.name.to_string(), kind: history.kind(info.kind), fields };
        (
            Self {
                number: number as i32,
                cells,
                partners: Vec::new(),
                is_reversed: history.is_reversed() && heap.is_none(),
                heap,
                present: Vec::new(),
                added_count: 0,
            },
            recorded,
        )
    }

    pub fn with_partners(self, partners: Vec<Value>) -> Self {
        Self { partners, ..self }
    }

    pub fn splice(&mut self, at: u32, removed: u32, added: &[Entry], writer: &mut RecordingWriter) {
        let range = clamped(self.present.len(), at, removed);
        let behind = self.present.len() - range.end;
        let numbers = self.added_count..self.added_count + added.len();
        self.added_count = numbers.end;
        let taken = Vec::from_iter(self.present.splice(range.clone(), numbers.clone()));
        match &mut self.heap {
            Some((keys, sorted)) => {
                for number in taken {
                    let at = sorted.partition_point(|key| *key < keys[number]);
                    sorted.remove(at);
                    writer.push(Event::Remove, &[self.number, at as i32, 1]);
                }
            }
            None if range.is_empty() => {}
            None => writer.push(
                Event::Remove,
                &[self.number, if self.is_reversed { behind } else { range.start } as i32, range.len() as i32],
            ),
        }
        for ((mut at, number), entry) in (range.start..).zip(numbers).zip(added) {
            if self.is_reversed {
                at = behind;
            } else if let Some((keys, sorted)) = &mut self.heap {
                at = sorted.partition_point(|key| *key < keys[number]);
                sorted.insert(at, keys[number]);
            }
            let text = writer.text(&Vec::from_iter(entry.iter().map(ToString::to_string)).join("\t"));
            let [row, col] = self
                .cells
                .and_then(|cells| {
                    cells.position(&[entry, self.partners.get(number..=number).unwrap_or_default()].concat())
                })
                .unwrap_or([NONE; 2]);
            let depth = self.cells.and_then(|cells| entry.get(cells.depth_field?)?.integer()).unwrap_or(NONE);
            writer.push(Event::Insert, &[self.number, at as i32, text, row, col, depth]);
        }
    }
}

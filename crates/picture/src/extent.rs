//! Separates the maze's cells from margins, labels and the surrounding page.

use crate::table::{Area, CellTable, IS_MARK, IS_MIXED, IS_WALL, fraction};

/// One of an area's four sides.
#[derive(Clone, Copy)]
pub struct Side {
    pub axis: usize,
    pub is_far: bool,
}

pub const SIDES: [Side; 4] = [
    Side { axis: 0, is_far: false },
    Side { axis: 0, is_far: true },
    Side { axis: 1, is_far: false },
    Side { axis: 1, is_far: true },
];

impl Side {
    /// The index of the column or row at `depth` from this side.
    pub fn index(self, area: &Area, depth: usize) -> usize {
        if self.is_far { area[self.axis].end - 1 - depth } else { area[self.axis].start + depth }
    }

    /// Moves this side inward, or outward if `by` is negative.
    pub fn shift(self, area: &mut Area, by: isize) {
        let range = &mut area[self.axis];
        match self.is_far {
            true => range.end = range.end.saturating_add_signed(-by).max(range.start + 1),
            false => range.start = range.start.saturating_add_signed(by).min(range.end - 1),
        }
    }

    fn line(self, table: &CellTable, area: &Area, depth: usize) -> EdgeLine {
        let mut line = EdgeLine::default();
        let mut gap = 0;
        for cell in table.line(self.axis, self.index(area, depth), &area[1 - self.axis]) {
            gap = if cell & IS_WALL == 0 { gap + 1 } else { 0 };
            line.cells += 1;
            line.walls += usize::from(cell & (IS_WALL | IS_MIXED) == IS_WALL);
            line.mixed += usize::from(cell & IS_MIXED != 0);
            line.open += usize::from(cell & (IS_WALL | IS_MIXED) == 0);
            line.marks += usize::from(cell & IS_MARK != 0);
            line.longest_gap = line.longest_gap.max(gap);
        }
        line
    }

    /// The line just outside this side. That line must exist.
    fn beyond(self, table: &CellTable, area: &Area) -> EdgeLine {
        let mut wider = area.clone();
        self.shift(&mut wider, -1);
        self.line(table, &wider, 0)
    }

    fn solid_depth(self, table: &CellTable, area: &Area) -> usize {
        let is_solid = |&depth: &usize| self.line(table, area, depth).is_solid();
        (0..area[self.axis].len() - 1).take_while(is_solid).count()
    }

    pub fn is_outer_wall(self, table: &CellTable, area: &Area) -> bool {
        self.line(table, area, 0).wall_fraction() >= 0.7
    }
}

#[derive(Default)]
struct EdgeLine {
    cells: usize,
    walls: usize,
    open: usize,
    mixed: usize,
    marks: usize,
    longest_gap: usize,
}

impl EdgeLine {
    fn wall_fraction(&self) -> f32 {
        fraction(self.walls, self.cells)
    }

    /// Whether the line is blank, or has more text than wall.
    fn is_margin(&self) -> bool {
        self.walls + self.marks <= self.mixed
    }

    /// Whether the line is all wall, except perhaps for text.
    fn is_solid(&self) -> bool {
        self.open <= self.mixed / 2 && self.wall_fraction() > 0.6
    }

    /// Whether the line is a wall with only a few one-cell doors.
    fn is_wall_with_doors(&self) -> bool {
        self.wall_fraction() >= 0.75 && self.longest_gap <= 1 && self.cells - self.walls <= 4
    }
}

pub fn is_walled(table: &CellTable, area: &Area) -> bool {
    SIDES.iter().all(|side| side.is_outer_wall(table, area))
}

pub fn is_closed(table: &CellTable, area: &Area) -> bool {
    SIDES.iter().all(|side| side.line(table, area, 0).is_wall_with_doors())
}

/// The area that holds the maze. A thin-line maze may sit inside a chart's frame, which is equally thin.
pub fn extent(table: &CellTable, has_thin_rails: bool) -> Area {
    let area = without_dark_margin(table, without_light_margin(table, table.whole()));
    let ends_on_rails = area.iter().all(|range| range.start % 2 == 0 && range.end % 2 == 1);
    let is_closed = is_closed(table, &area) && (ends_on_rails || !has_thin_rails);
    if is_closed && !has_thin_rails {
        return area;
    }
    let parts = walled_parts(table, &area);
    let size = |[cols, rows]: &&Area| cols.len() * rows.len();
    let framed =
        parts.iter().filter(|part| has_thin_rails && is_framed(table, part, &area, is_closed)).min_by_key(size);
    framed.or(parts.iter().max_by_key(size).filter(|_| !is_closed)).cloned().unwrap_or(area)
}

/// Whether the part is inside a frame: nothing joins the two, and the frame has no door.
fn is_framed(table: &CellTable, part: &Area, area: &Area, is_closed: bool) -> bool {
    SIDES
        .iter()
        .filter(|side| side.index(part, 0) != side.index(area, 0))
        .all(|side| side.beyond(table, part).is_margin() && (!is_closed || side.line(table, area, 0).is_solid()))
}

fn without_light_margin(table: &CellTable, mut area: Area) -> Area {
    loop {
        let before = area.clone();
        for side in SIDES {
            while area[side.axis].len() > 1 {
                // A thick bar with nothing attached to it belongs to the page.
                let bar = Some(side.solid_depth(table, &area)).filter(|&depth| depth > 1).unwrap_or(0);
                if !side.line(table, &area, bar).is_margin() {
                    break;
                }
                side.shift(&mut area, bar as isize + 1);
            }
        }
        if area == before {
            return area;
        }
    }
}

/// The outer wall cannot be distinguished from a margin of the same colour, so it is assumed to be one cell thick.
fn without_dark_margin(table: &CellTable, mut area: Area) -> Area {
    let depths = SIDES.map(|side| side.solid_depth(table, &area));
    let mut inner = area.clone();
    SIDES.iter().zip(depths).for_each(|(side, depth)| side.shift(&mut inner, depth as isize));
    let lines = SIDES.map(|side| side.line(table, &inner, 0));
    let is_bar = |index: &usize| depths[*index] > 1 && lines[*index].is_margin();
    if (0..4).filter(is_bar).count() >= 3 && (0..4).all(|index| is_bar(&index) || depths[index] == 0) {
        return without_light_margin(table, inner);
    }
    let spare = |index: usize| (depths[index] + usize::from(lines[index].is_wall_with_doors())).saturating_sub(1);
    // A long wall with one door, behind a solid one, is the true outer wall.
    let is_behind =
        |index: usize| depths[index] > 0 && lines[index].cells > 10 && lines[index].cells - lines[index].walls == 1;
    let is_all_round = (0..4).all(|index| spare(index) > 0) || (0..4).any(is_behind);
    for (index, side) in SIDES.iter().enumerate().filter(|&(index, _)| is_all_round || depths[index] > 2) {
        side.shift(&mut area, spare(index) as isize);
    }
    area
}

/// The closed walls around the detailed part of an area. They exclude arrows, titles and tick marks.
fn walled_parts(table: &CellTable, area: &Area) -> Vec<Area> {
    let changes = table.within(area).changes();
    let busy: Area = [0, 1].map(|axis| {
        let total: u32 = changes[axis].iter().sum();
        let running_totals = changes[axis].iter().scan(0, |sum, count| {
            *sum += count;
            Some(*sum)
        });
        let reaching =
            |fifths: u32| area[axis].start + running_totals.clone().take_while(|sum| sum * 5 < total * fifths).count();
        reaching(1)..reaching(4) + 1
    });
    let [lefts, rights, tops, bottoms] = SIDES.map(|side| {
        let mut strip = busy.clone();
        strip[side.axis] = area[side.axis].clone();
        let walls = |depth: usize| side.line(table, &strip, depth).wall_fraction();
        let depths = 0..=side.index(area, 0).abs_diff(side.index(&busy, 0));
        let faces = depths.filter(|&depth| walls(depth) >= 0.6 && (depth == 0 || walls(depth - 1) < 0.4));
        faces.take(3).map(|depth| side.index(area, depth)).collect::<Vec<_>>()
    });
    let ranges = |nears: &[usize], fars: &[usize]| -> Vec<_> {
        nears
            .iter()
            .flat_map(|&near| fars.iter().map(move |&far| near..far + 1))
            .filter(|range| range.len() > 4)
            .collect()
    };
    let across = ranges(&lefts, &rights);
    let down = ranges(&tops, &bottoms);
    let parts = across.iter().flat_map(|cols| down.iter().map(move |rows| [cols.clone(), rows.clone()]));
    let clear_changes = |part: &Area| {
        let part = table.within(part);
        part.changes().iter().flatten().sum::<u32>().saturating_sub(6 * part.count(IS_MIXED) as u32)
    };
    let min_changes = clear_changes(area) / 4 * 3;
    // Clear walls that join a part from outside belong to the maze, unless text accounts for them.
    let mixed = |part: &Area| table.within(part).count(IS_MIXED);
    let joining = |part: &Area| -> usize {
        let inner_sides = SIDES.iter().filter(|side| side.index(part, 0) != side.index(area, 0));
        inner_sides.map(|side| side.beyond(table, part).walls).sum()
    };
    parts
        .filter(|part| {
            is_closed(table, part)
                && joining(part) <= 2 * (mixed(area) - mixed(part))
                && clear_changes(part) >= min_changes
        })
        .collect()
}

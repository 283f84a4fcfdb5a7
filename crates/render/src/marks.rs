//! Markers on single cells: numbered corners, the start and the end, walkers, a search's focus, and an author's rings.

use crate::Illustrator;
use crate::palette::GOLD;
use crate::routes::{for_each_leg, moved};
use crate::shape::{Align, Lettering, LineStyle, Point, Shape, mix, rectangle, text_width};
use mazewalk_core::Cell;
use mazewalk_core::frame::{Dash, DrawnRoute, Focus, Pen, Ring, Walker};
use mazewalk_core::solve::Hand;

impl Illustrator<'_> {
    pub(crate) fn marks(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        let counts_turns = |route: &DrawnRoute| route.pen.numbers_corners && !route.moves.is_empty();
        if let Some(index) = self.frame.routes.iter().rposition(counts_turns) {
            self.corners(&self.frame.routes[index], self.lane(index), &mut shapes);
        }
        // A thumbnail is too small for readable marks, so they shrink with it.
        let min_radius = (self.layout.width.max(self.layout.height) / self.layout.ratio / 24.0).min(7.5);
        let radius = self.layout.size(0.32, min_radius, 22.0);
        // If the start and the end share a cell, their marks are drawn side by side.
        let separation = if self.maze.start == self.maze.end { radius * 0.6 } else { 0.0 };
        for (cell, letter, shift) in [(self.maze.end, "E", separation), (self.maze.start, "S", -separation)] {
            let [x, y] = self.layout.centre(cell);
            let centre = [x + shift, y];
            let rim = self.layout.size(0.04, 1.5, 2.5).min(radius / 2.0);
            let lettering =
                Lettering { colour: self.palette.text, size: radius * 1.05, bold: true, align: Align::Centre };
            shapes.push(Shape::Disc { fill: self.palette.text, centre, radius });
            shapes.push(Shape::Disc { fill: self.palette.background, centre, radius: radius - rim });
            shapes.push(Shape::Texts { lettering, texts: vec![(centre, letter.to_owned())] });
        }
        self.frame.walkers.iter().for_each(|&walker| self.walker(walker, &mut shapes));
        shapes.extend(self.frame.focus.map(|focus| self.focus(focus)));
        self.frame.rings.iter().for_each(|ring| self.ring(ring, &mut shapes));
        shapes
    }

    fn corners(&self, route: &DrawnRoute, lane: f32, shapes: &mut Vec<Shape>) {
        if self.layout.apparent_cell() < 12.0 {
            return;
        }
        let radius = self.layout.size(0.24, 7.0, 15.0);
        let mut number = route.turns_before;
        let mut texts = Vec::new();
        for_each_leg(route, |_, corner, _, next| {
            number += 1;
            let centre = self.layout.centre(corner).map(|middle| middle + lane);
            if next.is_some() && self.layout.shows(centre) {
                shapes.push(Shape::Disc { fill: self.style(route.pen).colour, centre, radius });
                texts.push((centre, number.to_string()));
            }
        });
        let colour = if route.pen.dash == Dash::Faint { self.palette.text } else { self.palette.floor };
        let size = radius * if number > 100 { 0.85 } else { 1.15 };
        shapes.push(Shape::Texts { lettering: Lettering { colour, size, bold: true, align: Align::Centre }, texts });
    }

    /// Draws a walker: an arrow for its heading, and an arm toward the wall that it follows.
    fn walker(&self, Walker { role, hand, at, facing }: Walker, shapes: &mut Vec<Shape>) {
        let fill = self.palette.of(Pen::of(role).ink);
        let unit = self.layout.size(1.0, 22.0, 160.0);
        let side = facing.turned(if hand == Some(Hand::Left) { 3 } else { 1 });
        let centre = moved(self.layout.centre(at), side, hand.map_or(0.0, |_| 0.08 * unit));
        let point = |ahead: f32, aside: f32| moved(moved(centre, facing, ahead * unit), side, aside * unit);
        if hand.is_some() {
            let paths = vec![vec![point(0.0, 0.12), point(0.1, 0.4)]];
            shapes.push(Shape::Lines { style: LineStyle::solid(fill, unit * 0.07), paths });
            shapes.push(Shape::Disc { fill: self.palette.floor, centre: point(0.1, 0.4), radius: unit * 0.11 });
            shapes.push(Shape::Disc { fill, centre: point(0.1, 0.4), radius: unit * 0.08 });
        }
        shapes.push(Shape::Disc { fill, centre, radius: unit * 0.27 });
        let arrow = vec![point(0.19, 0.0), point(-0.14, 0.14), point(-0.06, 0.0), point(-0.14, -0.14)];
        shapes.push(Shape::Polygon { fill: self.palette.floor, points: arrow });
    }

    /// A cell's slightly inset outline, and its distance from the cell's centre.
    fn outline_of(&self, at: Cell) -> (Vec<Point>, f32) {
        let [x, y] = self.layout.centre(at);
        let reach = self.layout.size(0.46, 4.0, 256.0);
        let mut outline = rectangle([x - reach, y - reach], [x + reach, y + reach]);
        outline.push(outline[0]);
        (outline, reach)
    }

    /// A frame round the cell, with a cross if the search rejects the cell.
    fn focus(&self, Focus { at, rejected }: Focus) -> Shape {
        let [x, y] = self.layout.centre(at);
        let (outline, reach) = self.outline_of(at);
        let inner = rectangle([x + reach * 0.45, y - reach * 0.8], [x + reach * 0.8, y - reach * 0.45]);
        let mut paths = vec![outline];
        if rejected {
            paths.extend([vec![inner[0], inner[2]], vec![inner[1], inner[3]]]);
        }
        let colour = if rejected { self.palette.right } else { self.palette.text };
        Shape::Lines { style: LineStyle::solid(colour, self.layout.size(0.05, 1.5, 4.0)), paths }
    }

    /// Draws a ring. Its label lies across the bottom of the cell, on its own background, and stays inside the picture.
    fn ring(&self, Ring { at, label }: &Ring, shapes: &mut Vec<Shape>) {
        let layout = self.layout;
        let palette = self.palette;
        let (outline, reach) = self.outline_of(*at);
        shapes.push(Shape::Lines { style: LineStyle::solid(GOLD, layout.size(0.05, 2.0, 4.0)), paths: vec![outline] });
        if !label.is_empty() {
            let [x, y] = layout.centre(*at);
            let size = layout.size(0.18, 10.5, 15.0);
            let half = text_width(label, size) / 2.0;
            let x = x.min(layout.width - half - size / 4.0).max(half + size / 4.0);
            let y = (y + reach.max(size * 1.8) - size * 0.8).min(layout.height - size * 0.7);
            let patch = vec![vec![[x - half + size / 3.0, y], [x + half - size / 3.0, y]]];
            shapes
                .push(Shape::Lines { style: LineStyle::solid(mix(palette.floor, GOLD, 70), size * 1.3), paths: patch });
            let lettering = Lettering { colour: palette.text, size, bold: true, align: Align::Centre };
            shapes.push(Shape::Texts { lettering, texts: vec![([x, y], label.clone())] });
        }
    }
}

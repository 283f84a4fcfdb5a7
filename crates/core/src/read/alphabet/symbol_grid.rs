//! A grid's cells as symbols, for telling what a symbol means from where it occurs.

pub struct SymbolGrid {
    pub cols: usize,
    /// In reading order.
    pub cells: Vec<u8>,
}

impl SymbolGrid {
    fn neighbours(&self, at: usize) -> impl Iterator<Item = usize> {
        let col = at % self.cols;
        let above = at.checked_sub(self.cols);
        let below = Some(at + self.cols).filter(|&below| below < self.cells.len());
        [above, below, (col > 0).then(|| at - 1), (col + 1 < self.cols).then_some(at + 1)].into_iter().flatten()
    }

    fn is_on_border(&self, at: usize) -> bool {
        self.neighbours(at).count() < 4
    }

    fn cells_of(&self, symbols: &[u8]) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| symbols.contains(&self.cells[at])).collect()
    }

    pub fn count_on_border(&self, symbols: &[u8]) -> usize {
        let rows = self.cells.len() / self.cols;
        let edge = |(row, cells): (usize, &[u8])| {
            let step = if row == 0 || row + 1 == rows { 1 } else { (self.cols - 1).max(1) };
            cells.iter().step_by(step).filter(|symbol| symbols.contains(symbol)).count()
        };
        self.cells.chunks(self.cols).enumerate().map(edge).sum()
    }

    /// Whether the cells with these symbols are a route that was drawn in: one thin piece, which joins the `marks` and has
    /// no other dead end. In place of a missing mark, it ends on the border.
    pub fn is_route(&self, symbols: &[u8], marks: &[u8]) -> bool {
        let rows = self.cells.len() / self.cols;
        if symbols.is_empty() || self.count_on_border(symbols) > rows + self.cols - 2 {
            return false;
        }
        let members = [symbols, marks].concat();
        let cells = self.cells_of(&members);
        let mut missing_ends = 2_usize.saturating_sub(self.cells_of(marks).len());
        let mut is_seen = vec![false; self.cells.len()];
        let mut found = vec![cells[0]];
        is_seen[cells[0]] = true;
        let mut done = 0;
        let mut degrees = 0;
        while let Some(&at) = found.get(done) {
            let mut degree = 0;
            for next in self.neighbours(at).filter(|&next| members.contains(&self.cells[next])) {
                degree += 1;
                if !std::mem::replace(&mut is_seen[next], true) {
                    found.push(next);
                }
            }
            if degree < 2 && symbols.contains(&self.cells[at]) {
                if missing_ends == 0 || !self.is_on_border(at) {
                    return false;
                }
                missing_ends -= 1;
            }
            done += 1;
            degrees += degree;
        }
        found.len() == cells.len() && missing_ends == 0 && degrees < 3 * cells.len()
    }
}

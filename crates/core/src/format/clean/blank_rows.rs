//! Where a space is the floor, a row with no wall looks like a blank line.

use super::Sheet;
use crate::format::span::FLOOR;

/// Keeps each line of spaces that is exactly as long as the row above or below it.
pub fn keep(sheet: &mut Sheet) {
    let text = sheet.body();
    if !text.contains(b' ') || text.contains(b'.') || text.contains(b'0') {
        return;
    }
    let mut done = 0;
    while let Some(row) = sheet.body().skip(done).lines().next() {
        let text = sheet.body();
        let width = text.skip(row.at).rest_of_line().len();
        let (at, indent) = (row.at, row.len() - row.trim().len());
        let is_grid_row = width > 2 && row.trim().run(|byte| b"#*XxSsEe ".contains(&byte)) == row.trim().len();
        done = at + width;
        let is_blank = |sheet: &Sheet, start: usize| {
            let line = sheet.body().skip(start).rest_of_line();
            line.len() == width
                && line.run(|byte| byte == b' ') == width
                && (start == 0 || sheet.bytes[start - 1] == b'\n')
        };
        if is_grid_row {
            let mut above = at;
            while let Some(start) = above.checked_sub(width + 1).filter(|&start| is_blank(sheet, start)) {
                sheet.bytes.to_mut()[start + indent..start + width].fill(FLOOR);
                above = start;
            }
            while is_blank(sheet, done + 1) {
                sheet.bytes.to_mut()[done + 1 + indent..done + 1 + width].fill(FLOOR);
                done += width + 1;
            }
        }
    }
}

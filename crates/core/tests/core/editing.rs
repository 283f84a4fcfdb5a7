use crate::support::*;

fn drawn(maze: Maze) -> String {
    write(&[maze], Writing::Grid).trim().replace('\n', " ")
}

#[test]
fn an_erased_line_can_be_walked_with_no_detour() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..300 {
        let Maze { grid, start: from, end: to, .. } = random_maze(&mut rng, 30);
        let solid = Maze::new(Grid::walled(grid.rows(), grid.cols()), from, to);
        let dug = solid.edited(Edit::Paint { stroke: Stroke::Line, from, to, open: true });
        let open = dug.grid.cells().filter(|&cell| dug.grid.is_open(cell)).count() as u32;
        assert_eq!(open, from.row.abs_diff(to.row) + from.col.abs_diff(to.col) + 1);
        assert_eq!(shortest(&dug).squares, open);
    }
}

#[test]
fn edits_keep_the_marks_open() {
    let base = maze("S...\n.#..\n...E");
    let from = Cell::new(0, 0);
    let to = Cell::new(9, 2);
    let cases = [
        (Edit::Paint { stroke: Stroke::Rectangle, from, to, open: false }, "S##. ###. ###E"),
        (Edit::Border, "S### ##.# ###E"),
        (Edit::Clear, "S... .... ...E"),
        (Edit::Drag(Mark::End, Cell::new(1, 1)), "S... .#.. ...E"),
        (Edit::Place(Mark::End, Cell::new(1, 1)), "S... .E.. ...."),
        (Edit::Drag(Mark::Start, Cell::new(1, 2)), ".... .#S. ...E"),
    ];
    for (edit, expected) in cases {
        assert_eq!(drawn(base.clone().edited(edit)), expected);
    }
    assert_eq!(drawn(base.clone().resized(2, 2)), "S. .E");
    assert_eq!(drawn(base.resized(4, 9)), "S........ .#....... ...E..... .........");
}

#[test]
fn a_mark_takes_its_door_along_a_walled_border() {
    let room = "#S###\n#...#\n#.#.E\n#####";
    let cases = [
        (room, Edit::Drag(Mark::Start, Cell::new(0, 3)), "###S# #...# #.#.E #####"),
        (room, Edit::Place(Mark::End, Cell::new(3, 1)), "#S### #...# #.#.# #E###"),
        (room, Edit::Drag(Mark::Start, Cell::new(1, 1)), "##### #S..# #.#.E #####"),
        (room, Edit::Drag(Mark::Start, Cell::new(2, 2)), "#S### #...# #.#.E #####"),
        (room, Edit::Place(Mark::Start, Cell::new(1, 1)), "#.### #S..# #.#.E #####"),
        ("S#...\n.....\n....E", Edit::Drag(Mark::Start, Cell::new(0, 1)), "S#... ..... ....E"),
        ("S#...\n.....\n....E", Edit::Drag(Mark::Start, Cell::new(1, 0)), ".#... S.... ....E"),
    ];
    for (text, edit, expected) in cases {
        assert_eq!(drawn(maze(text).edited(edit)), expected);
    }
}

#[test]
fn an_outer_wall_and_its_doors_move_with_the_border() {
    let room = "#S###\n#...#\n#.#.E\n#...#\n#####";
    let cases = [
        (room, (6, 7), "#S##### #.....# #.#...E #.....# #.....# #######"),
        (room, (4, 4), "#S## #..# #.#E ####"),
        (room, (3, 3), "#S# #.E ###"),
        ("#####\n#...#\n#...#\n#S#E#", (3, 4), "##E# #..# #S##"),
        ("#####\n#S..#\n#...#\n#..E#\n#####", (3, 4), "#### #SE# ####"),
        ("..S.\n...E", (1, 3), ".ES"),
    ];
    for (text, (rows, cols), expected) in cases {
        assert_eq!(drawn(maze(text).resized(rows, cols)), expected);
    }
}

#[test]
fn connecting_opens_the_fewest_walls_and_spares_the_outer_one() {
    assert_eq!(drawn(maze("S##E\n.#..\n.##.").connected(false)), "S##E .... .##.");
    assert_eq!(drawn(maze("#S#E#\n#####\n#####").connected(true)), "#S#E# #...# #####");
}

#[test]
fn marks_that_are_written_alike_keep_their_roles() {
    let before = maze("E..\n..S");
    for (read, expected) in
        [("S.#\n..E", "E.# ..S"), ("...\n.SE", "... .ES"), ("S..\nE..", "E.. S.."), ("...\nS..\n..E", "... E.. ..S")]
    {
        assert_eq!(drawn(maze(read).with_roles_of(&before)), expected);
    }
    assert_eq!(drawn(maze(".S.\n.E.").with_roles_of(&maze("S..\n..E"))), ".S. .E.");
}

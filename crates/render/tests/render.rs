//! Tests of the shapes that a frame becomes, and of their SVG. `cargo insta review` shows a changed snapshot.

use mazewalk_core::frame::*;
use mazewalk_core::solve::{Hand, UNREACHED, route};
use mazewalk_core::{Cell, Grid, Heading, Maze, Rule, read};
use mazewalk_render::*;

fn maze(text: &str) -> Maze {
    read::read(text, &Default::default(), &[]).unwrap().mazes.remove(0)
}

/// A viewport with 50-pixel cells and no margin.
fn viewport(grid: &Grid) -> Viewport {
    Viewport {
        width: grid.cols() as f32 * 50.0,
        height: grid.rows() as f32 * 50.0,
        ratio: 1.0,
        camera: None,
        bare: true,
        cell: None,
    }
}

fn shapes(maze: &Maze, frame: &Frame, viewport: Viewport) -> Vec<Shape> {
    draw(maze, frame, &Layout::new(&maze.grid, viewport), &Palette::new(false)).layers.into_iter().flatten().collect()
}

fn solved<'a>(maze: &Maze, rules: &[Rule]) -> Frame<'a> {
    let drawn = |&rule| DrawnRoute::new(Role::from(rule), maze.start, route(maze, rule).moves);
    Frame { routes: rules.iter().map(drawn).collect(), ..Frame::default() }
}

fn line_in(shapes: &[Shape], colour: u32) -> Vec<[f32; 2]> {
    let found = shapes.iter().find_map(|shape| match shape {
        Shape::Lines { style, paths } if style.colour == colour => paths.first().cloned(),
        _ => None,
    });
    found.unwrap()
}

fn texts(shapes: &[Shape]) -> Vec<String> {
    let of = |shape: &Shape| if let Shape::Texts { texts, .. } = shape { texts.clone() } else { Vec::new() };
    shapes.iter().flat_map(of).map(|(_, text)| text).collect()
}

#[test]
fn walls_are_a_raster_and_routes_run_through_their_cells() {
    let maze = maze("S.\n#E");
    let palette = Palette::new(false);
    let shapes = shapes(&maze, &solved(&maze, &[Rule::Shortest, Rule::Left]), viewport(&maze.grid));
    let pixels = vec![palette.floor, palette.floor, palette.wall, palette.floor];
    assert_eq!(shapes[0], Shape::Raster { origin: [0.0, 0.0], scale: 50.0, cols: 2, pixels });
    assert_eq!(line_in(&shapes, palette.shortest), [[25.0, 25.0], [75.0, 25.0], [75.0, 75.0]]);
    assert_eq!(line_in(&shapes, palette.left), [[25.0, 11.0], [89.0, 11.0], [89.0, 75.0]], "it keeps to its wall");
}

#[test]
fn any_pen_can_draw_a_route() {
    let maze = maze("S.\n.E");
    let pen = Pen { numbers_corners: true, ..Pen::solid(Ink::Orange, Weight::Medium) };
    let routes =
        vec![DrawnRoute { pen, ..DrawnRoute::new(Role::Current, maze.start, vec![Heading::South, Heading::East]) }];
    let shapes = shapes(&maze, &Frame { routes, ..Frame::default() }, viewport(&maze.grid));
    assert_eq!(line_in(&shapes, Palette::new(false).right), [[25.0, 25.0], [25.0, 75.0], [75.0, 75.0]]);
    assert_eq!(texts(&shapes), ["1", "E", "S"]);
}

#[test]
fn routes_over_the_same_cells_run_side_by_side() {
    let maze = maze("S.E").with_k(1);
    let palette = Palette::new(false);
    let frame = solved(&maze, &[Rule::Shortest, Rule::FewestTurns, Rule::WithinK]);
    let shapes = shapes(&maze, &frame, viewport(&maze.grid));
    let heights = [palette.shortest, palette.fewest, palette.turns].map(|colour| line_in(&shapes, colour)[0][1]);
    assert_eq!(heights, [33.5, 16.5, 25.0]);
}

#[test]
fn a_long_caption_is_wrapped_and_every_frame_has_room_for_it() {
    let maze = maze("SE");
    let long = "Many words, 很多文字。".repeat(9);
    let captions = ["Short", &long].map(|text| vec![Caption { role: None, text: text.into() }]).to_vec();
    let export = Export { captions, ..export(false, "") };
    let [first, second] = [0, 1].map(|picture| export.drawing(&maze, &Frame::default(), picture));
    assert_eq!((first.width, first.height), (second.width, second.height));
    let lines = texts(second.layers.last().unwrap());
    assert!(lines.len() > 2 && lines.concat().replace(' ', "") == long.replace(' ', ""));
}

#[test]
fn values_are_written_per_cell_or_per_heading() {
    let maze = maze("S.E");
    let shaded = |values| {
        let shading = Some(Shading { measure: Measure::Turns, values, tinted: 7, numbered: 8, lowest: 0 });
        shapes(&maze, &Frame { shading, ..Frame::default() }, viewport(&maze.grid))
    };
    assert_eq!(texts(&shaded(Values::PerCell(vec![7, 8, UNREACHED].into()))), ["7", "8", "E", "S"]);
    let none = [UNREACHED; 4];
    let shapes = shaded(Values::PerHeading([none, [8, 7, UNREACHED, 9], none].concat().into()));
    let triangles: Vec<_> = shapes
        .iter()
        .filter_map(|shape| if let Shape::Polygon { points, .. } = shape { Some(points) } else { None })
        .collect();
    assert_eq!(triangles, [&[[75.0, 25.0], [100.0, 50.0], [100.0, 0.0]]], "it lies at the side that it faces");
    assert_eq!(texts(&shapes), ["7", "E", "S"]);
}

#[test]
fn a_huge_maze_gives_no_more_pixels_than_the_viewport_has() {
    let maze = Maze::new(Grid::open(4096, 4096), Cell::new(0, 0), Cell::new(4095, 4095));
    let viewport = Viewport { width: 500.0, height: 500.0, ..viewport(&maze.grid) };
    let Shape::Raster { pixels, .. } = &shapes(&maze, &Frame::default(), viewport)[0] else { panic!("no raster") };
    assert!(pixels.len() <= 520 * 520);
}

#[test]
fn a_zoom_keeps_its_point_and_a_revealed_cell_is_visible() {
    let grid = Grid::open(1000, 1000);
    let fitted = Viewport { width: 900.0, height: 600.0, ratio: 1.0, camera: None, bare: false, cell: None };
    let Layout { left, top, cell, .. } = Layout::new(&grid, fitted);
    let point = [3.0, 990.0];
    let pixel = [left + 3.0 * cell, top + 990.0 * cell];
    for zoom in [1.1, 2.0, 37.0, 200.0] {
        let viewport = Viewport { camera: Some(Camera { zoom, point, pixel }), ..fitted };
        let zoomed = Layout::new(&grid, viewport);
        assert!(
            (zoomed.left + 3.0 * zoomed.cell - pixel[0]).abs() < 1.0
                && (zoomed.top + 990.0 * zoomed.cell - pixel[1]).abs() < 1.0
        );
        let Layout { left, top, cell, .. } =
            Layout::revealing(mazewalk_render::size_of(&grid), viewport, Cell::new(10, 900));
        assert!((0.0..900.0).contains(&(left + 900.0 * cell)) && (0.0..600.0).contains(&(top + 10.0 * cell)));
    }
}

fn export(is_dark: bool, text: &str) -> Export {
    Export {
        palette: Palette::new(is_dark),
        captions: vec![vec![Caption { role: Some(Role::Shortest), text: text.into() }]],
        ratio: 1.0,
        bare: false,
        cell: None,
    }
}

#[test]
fn a_still_svg() {
    let maze = maze("S...\n.#..\n...E").with_k(1);
    let export = export(false, "<Shortest> & 6");
    let frame = solved(&maze, &[Rule::Shortest, Rule::WithinK, Rule::Right, Rule::Left]);
    insta::assert_snapshot!(svg::of(&export, &|_| export.drawing(&maze, &frame, 0)).unwrap().replace("><", ">\n<"));
}

#[test]
fn an_animated_svg() {
    let maze = maze("SE");
    let still = export(true, "Walking");
    let export = Export { captions: vec![still.captions[0].clone(); 2], ..still };
    let draw = |frame: usize| {
        let col = frame as u32;
        let walkers =
            vec![Walker { role: Role::Left, hand: Some(Hand::Left), at: Cell::new(0, col), facing: Heading::East }];
        export.drawing(
            &maze,
            &Frame { walkers, focus: Some(Focus { at: maze.end, rejected: col == 1 }), ..Frame::default() },
            0,
        )
    };
    insta::assert_snapshot!(svg::of(&export, &draw).unwrap().replace("><", ">\n<"));
}

#[test]
fn no_size_is_negative_however_small_the_cells() {
    for (text, cell, bare) in
        (1..=12).flat_map(|cell| [("SE", cell, true), ("S..\n..E", cell, false), ("S\nE", cell, true)])
    {
        let maze = maze(text).with_k(3);
        let rings = vec![Ring { at: maze.start, label: "a".into() }];
        let walkers = vec![Walker { role: Role::Left, hand: Some(Hand::Left), at: maze.end, facing: Heading::East }];
        let frame = Frame { rings, walkers, ..solved(&maze, &Rule::ALL) };
        let export = Export { captions: vec![Vec::new()], cell: Some(cell), bare, ..export(false, "") };
        for shape in export.drawing(&maze, &frame, 0).layers.into_iter().flatten() {
            match shape {
                Shape::Disc { radius, .. } => assert!(radius > 0.0, "{radius} at {cell}"),
                Shape::Lines { style, .. } => assert!(style.width > 0.0),
                _ => {}
            }
        }
    }
}

#[test]
fn an_svg_has_only_characters_that_xml_allows() {
    let export = export(false, &String::from_iter(('\0'..='\u{A0}').chain('\u{FFFC}'..='\u{10001}')));
    let text = svg::of(&export, &|_| export.drawing(&maze("SE"), &Frame::default(), 0)).unwrap();
    assert!(text.chars().all(|character| matches!(character, '\n' | ' '..='\u{FFFD}' | '\u{10000}'..)));
}

#[test]
fn an_animation_is_given_up_as_soon_as_it_is_too_large() {
    let export = Export { captions: vec![Vec::new(); 1000], ..export(false, "") };
    let draw = |frame: usize| {
        assert!(frame < 20);
        let grid = Grid::from_fn(600, 600, |cell| (cell.row + cell.col + frame as u32).is_multiple_of(2));
        export.drawing(&Maze::new(grid, Cell::new(0, 0), Cell::new(1, 1)), &Frame::default(), 0)
    };
    assert_eq!(svg::of(&export, &draw), Err(svg::AnimationTooLarge));
}

#[test]
fn an_array_shows_its_values_over_its_backgrounds_characters_at_its_own_indices() {
    use mazewalk_render::array::{self, ArrayFrame};
    use mazewalk_trace::recording::Shade;
    let shades = [Shade::Scale(9), Shade::Plain, Shade::Empty, Shade::Wall].map(Shade::byte);
    let text =
        |cell: Cell, is_behind: bool| [["7", "."], ["-1", "#"]][cell.col as usize][usize::from(is_behind)].to_owned();
    let frame = ArrayFrame {
        size: [1, 2],
        padding: 0,
        first: [Some(4), Some(-1)],
        shades: &shades,
        marks: &[[3, 9, 9, 0]],
        text: &text,
    };
    let viewport = Viewport { width: 300.0, height: 200.0, ratio: 1.0, camera: None, bare: false, cell: None };
    let drawing = array::draw(&frame, &Layout::of_size(frame.size, viewport), &Palette::new(false));
    let texts = drawing
        .layers
        .iter()
        .flatten()
        .flat_map(|shape| if let Shape::Texts { texts, .. } = shape { &texts[..] } else { &[] });
    assert_eq!(Vec::from_iter(texts.map(|(_, text)| text)), ["7", "#", "-1", "0", "4"]);
}

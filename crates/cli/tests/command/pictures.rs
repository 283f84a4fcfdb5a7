use crate::mazewalk;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use std::io::Cursor;

pub const MAZE: &str = "\
#.#######
#.#.....#
#.#.###.#
#...#...#
#####.#.#
#.....#.#
#######.#
";
const FORMATS: [ImageFormat; 4] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::WebP];

/// `?` is grey, and a blank is transparent black.
pub fn file(text: &str, format: ImageFormat) -> Vec<u8> {
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let pixel = |x: u32, y: u32| match rows[y as usize / 12][x as usize / 12] {
        b'#' => Rgba([0, 0, 0, 255]),
        b'?' => Rgba([135, 135, 135, 255]),
        b' ' => Rgba([0; 4]),
        _ => Rgba([255; 4]),
    };
    let image = DynamicImage::from(RgbaImage::from_fn(12 * rows[0].len() as u32, 12 * rows.len() as u32, pixel));
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn each_format_gives_what_its_text_gives() {
    let arguments = ["solve", "--json", "--start", "2,4", "-k", "2"];
    let wanted = mazewalk(&arguments, MAZE).stdout.replace(r#""format":"grid""#, r#""format":"picture""#);
    assert!(wanted.contains("picture"));
    for format in FORMATS {
        assert_eq!(mazewalk(&arguments, file(MAZE, format)).stdout, wanted, "{format:?}");
    }
    assert_eq!(mazewalk(&arguments, file(&MAZE.replace('.', " "), ImageFormat::Png)).stdout, wanted);
}

#[test]
fn a_file_is_known_by_its_bytes_and_warned_of_its_unsure_cells() {
    let named = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    std::fs::write(&named, file(&MAZE.replacen(".....", "..?..", 1), ImageFormat::Png)).unwrap();
    let run = mazewalk(&["solve", named.path().to_str().unwrap()], "");
    assert!(run.stdout.starts_with("Picture, 7 rows by 9 columns"), "{}", run.stdout);
    assert!(run.stderr.contains("1 cell that is neither clearly wall nor clearly open"), "{}", run.stderr);
}

fn refusal(arguments: &[&str], bytes: &[u8]) -> String {
    let run = mazewalk(&[&["solve"], arguments].concat(), bytes);
    assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{}", run.stderr);
    run.stderr
}

#[test]
fn a_refusal_quotes_no_text() {
    assert!(refusal(&[], &file("...\n...\n", ImageFormat::Png)).starts_with("error: no maze found in this picture"));
    let on_a_wall = refusal(&["--start", "1,1"], &file(MAZE, ImageFormat::Png));
    assert!(on_a_wall.contains("wall") && !on_a_wall.contains('#') && !on_a_wall.contains("line"), "{on_a_wall}");
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_refused() {
    for format in FORMATS {
        let bytes = file(MAZE, format);
        for length in [12, 20, bytes.len() / 2, bytes.len() - 3] {
            assert!(refusal(&[], &bytes[..length]).contains("cut off"), "{format:?} at {length}");
        }
    }
}

#[test]
fn an_oversized_picture_is_refused_by_its_header() {
    let mut bytes = file(MAZE, ImageFormat::Png);
    bytes[16..20].copy_from_slice(&8193_u32.to_be_bytes());
    assert_eq!(refusal(&[], &bytes), "error: the picture is 8193 by 84 pixels, and the limit is 8192 a side\n");
}

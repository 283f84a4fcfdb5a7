//! The problems and the lessons as plain data, for the page.

use crate::explanation::EXPLAINED_CELLS;
use crate::lessons::{LESSONS, Lesson, LessonEnding, Order};
use crate::mode::Mode;
use crate::problems::{PROBLEMS, Problem, ProblemSpec};
use mazewalk_core::Rule;
use mazewalk_core::read::Marks;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Question {
    en: &'static str,
    zh: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Statement {
    en: [&'static str; 3],
    zh: [&'static str; 3],
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Starters {
    c: &'static str,
    python: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ProblemFacts {
    id: &'static str,
    judge: &'static str,
    mode: Mode,
    /// Whether this is one of the two main problems, which are shown side by side and need not be named.
    is_main: bool,
    /// Whether an input holds several mazes.
    has_count: bool,
    /// Whether the input gives k.
    has_k: bool,
    /// The letters for the start and the end, if they are not S and E.
    letters: Option<(char, char)>,
    /// The value of k, if it is the same for every input.
    fixed_k: Option<u32>,
    /// The k for a maze that has none.
    default_k: Option<u32>,
    question: Question,
    statement: Statement,
    starters: Starters,
    file_stem: Option<&'static str>,
}

impl ProblemFacts {
    fn of(problem: &dyn Problem) -> Self {
        let &ProblemSpec { format, mode, k, .. } = problem.spec();
        let info = problem.info();
        let [en, zh] = info.question;
        let [c, python] = info.starters;
        Self {
            id: format.id,
            judge: format.judge,
            mode,
            is_main: problem.id().is_main(),
            has_count: format.has_count,
            has_k: format.has_query(),
            letters: match format.marks {
                Marks::Letters(start, end) if [start, end] != *b"SE" => Some((start.into(), end.into())),
                _ => None,
            },
            fixed_k: k,
            default_k: mode.default_k(),
            question: Question { en, zh },
            statement: Statement { en: info.statement[0], zh: info.statement[1] },
            starters: Starters { c, python },
            file_stem: info.file_stem,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonFacts {
    id: &'static str,
    #[cfg_attr(feature = "typescript", tsify(type = "Mode[]"))]
    modes: &'static [Mode],
    #[cfg_attr(feature = "typescript", tsify(type = "Rule[]"))]
    rules: &'static [Rule],
    is_mistaken: bool,
    twin_of: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    problems: Vec<ProblemFacts>,
    lessons: Vec<LessonFacts>,
    /// Each order of the four directions, with its letters.
    orders: Vec<(Order, String)>,
    usual_order: Order,
    longest_side: u32,
    explained_cells: u32,
}

impl Catalog {
    pub fn full() -> Self {
        let longest_side = mazewalk_core::MAX_SIDE;
        let explained_cells = EXPLAINED_CELLS as u32;
        let lessons = LESSONS.iter().map(|&Lesson { id, modes, rules, ending, twin_of, .. }| LessonFacts {
            id,
            modes,
            rules,
            is_mistaken: ending == LessonEnding::Mistake,
            twin_of,
        });
        let orders = Order::all()
            .map(|order| (order, order.directions().iter().map(|direction| char::from(direction.letter())).collect()));
        let problems = PROBLEMS.iter().map(|&problem| ProblemFacts::of(problem)).collect();
        let lessons = lessons.collect();
        let orders = orders.collect();
        Self { problems, lessons, orders, usual_order: Order::USUAL, longest_side, explained_cells }
    }
}

//! The list of problems, and finding one by its id.

use super::problem::Problem;
use super::spec::ProblemSpec;
use super::{abc007c, cf793b, cses1193, hdu1728, laser_phones, obstacle_course, poj3083, poj3984};
use crate::mode::Mode;
use mazewalk_core::read::JudgeFormat;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

macro_rules! register {
    ($($module:ident),*) => {
        pub static PROBLEMS: &[&dyn Problem] = &[$(&$module::DEFINITION),*];

        /// These two lists are separate from `PROBLEMS`, so that the linker can leave trials, mistakes and descriptions
        /// out of a figure's module.
        static SPECS: &[&ProblemSpec] = &[$(&$module::SPEC),*];
        pub static FORMATS: &[&JudgeFormat] = &[$($module::SPEC.format),*];
    };
}

// Links store a problem by its index here, so add new ones at the end. The first two are the main problems.
register!(poj3083, hdu1728, cses1193, poj3984, abc007c, cf793b, laser_phones, obstacle_course);

pub fn named(id: &str) -> Option<&'static dyn Problem> {
    ProblemId::named(id).map(|id| PROBLEMS[id.number()])
}

/// Finds a problem, or an input variant of one, by its id.
pub fn variant_named(id: &str) -> Option<&'static dyn Problem> {
    let mut variants = PROBLEMS.iter().filter_map(|problem| problem.input_variant());
    named(id).or_else(|| variants.find(|problem| problem.format().id == id))
}

impl dyn Problem + '_ {
    /// The id of the registered problem, which an input variant shares.
    pub fn id(&self) -> ProblemId {
        let registered = self.format().id.split('/').next();
        registered.and_then(ProblemId::named).unwrap_or(ProblemId::usual(self.mode()))
    }
}

/// One of the registered problems. It is serialized as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemId(usize);

impl ProblemId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SPECS.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|problem| problem.format.id == id)
    }

    /// The first problem with this mode.
    pub fn usual(mode: Mode) -> Self {
        Self::all().find(|problem| problem.mode == mode).unwrap_or(Self(0))
    }

    /// Whether this is one of the two problems that the lessons are written for, which need not be named.
    pub fn is_main(self) -> bool {
        self.0 < 2
    }

    pub fn number(self) -> usize {
        self.0
    }
}

impl std::ops::Deref for ProblemId {
    type Target = ProblemSpec;

    fn deref(&self) -> &Self::Target {
        SPECS[self.0]
    }
}

impl Serialize for ProblemId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.format.id)
    }
}

impl<'de> Deserialize<'de> for ProblemId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such problem"))
    }
}

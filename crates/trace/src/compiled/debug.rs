//! The user's own functions, lines and variables, from a module's debugging information.

use super::memory::Memory;
use super::shape::{Bytes, DebugEntry, Types, ValueType};
use crate::log::Name;
use gimli::{Dwarf, LittleEndian, Operation};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{Parser, Payload};

/// What the page adds to a name that the library has taken.
const OWN: &str = "__own";

/// A step on the way to a variable's address.
#[derive(Clone, Copy, Debug)]
enum Hop {
    Frame,
    Add(u32),
    Follow,
}

/// A place in the user's code at which a line may begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub line: u32,
    pub address: u32,
}

/// A variable, or a field of one.
#[derive(Clone, Debug)]
pub struct Variable {
    pub name: Name,
    pub shape: ValueType,
    path: Vec<Hop>,
    /// It is in sight in this part of the code, from this line on.
    code: Range<u32>,
    line: u32,
}

impl Variable {
    pub fn address(&self, memory: &dyn Memory, frame: u32) -> u32 {
        self.path.iter().fold(0, |address, hop| match *hop {
            Hop::Frame => frame,
            Hop::Add(offset) => address.wrapping_add(offset),
            Hop::Follow => memory.word(address),
        })
    }

    pub fn is_in_sight(&self, site: Site) -> bool {
        self.code.contains(&site.address) && self.line <= site.line
    }
}

pub struct Function {
    pub name: Name,
    pub line: u32,
    pub code: Range<u32>,
    /// The WebAssembly local that holds its frame's address.
    pub frame: Option<u32>,
    pub variables: Vec<Variable>,
}

/// What holds from an address of the code until the next row's.
#[derive(Clone, Copy)]
pub struct Row {
    /// 0 outside the user's file.
    pub line: u32,
    pub ends_prologue: bool,
}

#[derive(Default)]
pub struct DebugInfo {
    pub(super) functions: Vec<Function>,
    pub(super) globals: Vec<Variable>,
    pub(super) rows: BTreeMap<u32, Row>,
    pub(super) sites: Vec<Site>,
}

fn is_own_file(name: Bytes) -> bool {
    name.starts_with(b"main.c")
}

impl DebugInfo {
    /// Takes a module that was built with `-O0 -g`. It has no sites until that has been rewritten.
    pub(super) fn read(wasm: &[u8]) -> wasmparser::Result<Self> {
        let mut sections = BTreeMap::new();
        for payload in Parser::new(0).parse_all(wasm) {
            if let Payload::CustomSection(section) = payload? {
                sections.insert(section.name(), section.data());
            }
        }
        let section =
            |id: gimli::SectionId| Bytes::new(sections.get(id.name()).copied().unwrap_or_default(), LittleEndian);
        let Ok(dwarf) = Dwarf::load(|id| Ok::<_, std::convert::Infallible>(section(id)));
        let mut program = Self::default();
        let mut headers = dwarf.units();
        while let Ok(Some(header)) = headers.next() {
            if let Some(unit) = dwarf.unit(header).ok().filter(|unit| unit.name.is_some_and(is_own_file)) {
                program.take(&Types { dwarf: &dwarf, unit: &unit });
            }
        }
        Ok(program)
    }

    pub fn line_at(&self, site: usize) -> Option<u32> {
        self.sites.get(site).map(|site| site.line)
    }

    fn take(&mut self, types: &Types) -> Option<()> {
        let mut rows = types.unit.line_program.clone()?.rows();
        while let Ok(Some((header, row))) = rows.next_row() {
            let name = row.file(header).and_then(|file| types.dwarf.attr_string(types.unit, file.path_name()).ok());
            let line = row.line().filter(|_| name.is_some_and(is_own_file)).map_or(0, |line| line.get() as u32);
            if !row.end_sequence() {
                let known = self.rows.entry(row.address() as u32).or_insert(Row { line, ends_prologue: false });
                *known = Row { line, ends_prologue: known.ends_prologue || row.prologue_end() };
            }
        }
        let mut entries = types.unit.entries();
        while let Ok(Some((_, entry))) = entries.next_dfs() {
            if entry.tag() == gimli::DW_TAG_subprogram {
                self.functions.extend(self.function(types, entry));
            } else if entry.tag() == gimli::DW_TAG_variable {
                let own = variables(types, entry, None).into_iter().filter(|global| !global.name.starts_with('_'));
                self.globals.extend(own.map(|global| Variable { line: 0, ..global }));
            }
        }
        Some(())
    }

    fn function<'a>(&self, types: &Types<'a, '_>, entry: &DebugEntry<'a, '_>) -> Option<Function> {
        let code = code_of(types, entry)?;
        let name = types.text(entry, gimli::DW_AT_name)?;
        let line = self.rows.range(code.clone()).next().map(|(_, row)| row.line).filter(|&line| line > 0)?;
        let line = types.number(entry, gimli::DW_AT_decl_line).unwrap_or(line);
        // Constructors and comparisons run as part of the line that uses them.
        let symbol = types.text(entry, gimli::DW_AT_linkage_name).unwrap_or_default();
        let is_helper = name.starts_with("operator") && name != "operator()"
            || name.starts_with('~')
            || symbol.contains(&format!("{name}C2"));
        if is_helper || types.attribute(entry, gimli::DW_AT_artificial).is_some() {
            return None;
        }
        let frame = match operations(types, entry, gimli::DW_AT_frame_base).first() {
            Some(&Operation::WasmLocal { index }) => Some(index),
            _ => None,
        };
        let mut locals = Vec::new();
        gather(types, entry, &code, &mut locals);
        let name = if name == "operator()" { "lambda".into() } else { name.replace(OWN, "").into() };
        Some(Function { name, line, code, frame, variables: locals })
    }
}

fn code_of<'a>(types: &Types<'a, '_>, entry: &DebugEntry<'a, '_>) -> Option<Range<u32>> {
    let start = types.number(entry, gimli::DW_AT_low_pc)?;
    Some(start..start.checked_add(types.number(entry, gimli::DW_AT_high_pc)?)?)
}

/// The locals of a block, and of the blocks in it.
fn gather<'a>(types: &Types<'a, '_>, block: &DebugEntry<'a, '_>, code: &Range<u32>, locals: &mut Vec<Variable>) {
    for child in types.children(block.offset()) {
        match child.tag() {
            gimli::DW_TAG_lexical_block => {
                gather(types, &child, &code_of(types, &child).unwrap_or(code.clone()), locals)
            }
            gimli::DW_TAG_formal_parameter | gimli::DW_TAG_variable => {
                let is_argument = child.tag() == gimli::DW_TAG_formal_parameter;
                let own = variables(types, &child, Some(code)).into_iter();
                locals.extend(
                    own.map(|variable| Variable { line: if is_argument { 0 } else { variable.line }, ..variable }),
                );
            }
            _ => {}
        }
    }
}

fn operations<'a>(types: &Types<'a, '_>, entry: &DebugEntry<'a, '_>, name: gimli::DwAt) -> Vec<Operation<Bytes<'a>>> {
    let Some(expression) = types.attribute(entry, name).and_then(|value| value.exprloc_value()) else {
        return Vec::new();
    };
    let mut operations = expression.operations(types.unit.encoding());
    std::iter::from_fn(|| operations.next().ok()?).collect()
}

/// A local of this part of the code, or else a global. A struct is taken apart into its fields.
fn variables<'a>(types: &Types<'a, '_>, entry: &DebugEntry<'a, '_>, code: Option<&Range<u32>>) -> Vec<Variable> {
    let hops = |operation| match operation {
        Operation::FrameOffset { offset } => Some(vec![Hop::Frame, Hop::Add(offset as u32)]),
        // What the linker has dropped has the last address.
        Operation::Address { address } => (address < u64::from(u32::MAX)).then(|| vec![Hop::Add(address as u32)]),
        Operation::PlusConstant { value } => Some(vec![Hop::Add(value as u32)]),
        Operation::Deref { .. } => Some(vec![Hop::Follow]),
        _ => None,
    };
    let path: Option<Vec<_>> = operations(types, entry, gimli::DW_AT_location).into_iter().map(hops).collect();
    let name =
        types.text(entry, gimli::DW_AT_name).filter(|_| types.attribute(entry, gimli::DW_AT_artificial).is_none());
    let Some((mut path, name)) = path.map(|hops| hops.concat()).filter(|path| !path.is_empty()).zip(name) else {
        return Vec::new();
    };
    // The library has thousands of locals, whose types would take long to read.
    if matches!(path[0], Hop::Frame) != code.is_some() {
        return Vec::new();
    }
    let (shape, is_borrowed) = match types.of(entry, 0) {
        ValueType::Reference(shape) => (*shape, true),
        shape => (shape, false),
    };
    path.extend(is_borrowed.then_some(Hop::Follow));
    let line = types.number(entry, gimli::DW_AT_decl_line).unwrap_or(0);
    // A table or a list is followed where it lives, under the name that it has there.
    let parts = shape.parts().into_iter().filter(|(.., shape)| !is_borrowed || matches!(shape, ValueType::Scalar(_)));
    let variable = |(field, offset, shape)| {
        let name = format!("{name}{field}").replace(OWN, "").into();
        let path = [&path[..], &[Hop::Add(offset)]].concat();
        Variable { name, shape, path, code: code.cloned().unwrap_or(0..u32::MAX), line }
    };
    parts.map(variable).collect()
}

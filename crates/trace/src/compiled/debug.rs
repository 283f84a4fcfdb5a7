//! Reads the user's functions, lines and variables from a module's DWARF debugging information.

use super::memory::Memory;
use super::value_type::{DebugEntry, DwarfBytes, TypeReader, ValueType};
use crate::log::Name;
use gimli::{Dwarf, LittleEndian, Operation};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{Parser, Payload};

/// The suffix that the page adds to a user's name that clashes with the standard library.
const RENAME_SUFFIX: &str = "__own";

/// One operation in computing a variable's address.
#[derive(Clone, Copy, Debug)]
enum AddressOp {
    Frame,
    Add(u32),
    Dereference,
}

/// A code address in the user's file at which a line may begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub line: u32,
    pub address: u32,
}

/// A variable, or a field of one.
#[derive(Clone, Debug)]
pub struct DebugVariable {
    pub name: Name,
    pub value_type: ValueType,
    path: Vec<AddressOp>,
    /// The variable is in scope in this address range, from `line` on.
    code: Range<u32>,
    line: u32,
}

impl DebugVariable {
    pub fn address(&self, memory: &dyn Memory, frame: u32) -> u32 {
        self.path.iter().fold(0, |address, op| match *op {
            AddressOp::Frame => frame,
            AddressOp::Add(offset) => address.wrapping_add(offset),
            AddressOp::Dereference => memory.word(address),
        })
    }

    pub fn is_in_scope(&self, site: Site) -> bool {
        self.code.contains(&site.address) && self.line <= site.line
    }
}

pub struct DebugFunction {
    pub name: Name,
    pub line: u32,
    pub code: Range<u32>,
    /// The WebAssembly local that holds the address of the function's stack frame.
    pub frame: Option<u32>,
    pub variables: Vec<DebugVariable>,
}

/// A row of the line table, which applies from its address until the next row's.
#[derive(Clone, Copy)]
pub struct LineRow {
    /// The source line, or 0 outside the user's file.
    pub line: u32,
    pub ends_prologue: bool,
}

#[derive(Default)]
pub struct DebugInfo {
    pub(super) functions: Vec<DebugFunction>,
    pub(super) globals: Vec<DebugVariable>,
    pub(super) rows: BTreeMap<u32, LineRow>,
    pub(super) sites: Vec<Site>,
}

fn is_user_file(name: DwarfBytes) -> bool {
    name.starts_with(b"main.c")
}

impl DebugInfo {
    /// Reads a module built with `-O0 -g`. `sites` stays empty until the module is rewritten.
    pub(super) fn read(wasm: &[u8]) -> wasmparser::Result<Self> {
        let mut sections = BTreeMap::new();
        for payload in Parser::new(0).parse_all(wasm) {
            if let Payload::CustomSection(section) = payload? {
                sections.insert(section.name(), section.data());
            }
        }
        let section =
            |id: gimli::SectionId| DwarfBytes::new(sections.get(id.name()).copied().unwrap_or_default(), LittleEndian);
        let Ok(dwarf) = Dwarf::load(|id| Ok::<_, std::convert::Infallible>(section(id)));
        let mut program = Self::default();
        let mut headers = dwarf.units();
        while let Ok(Some(header)) = headers.next() {
            if let Some(unit) = dwarf.unit(header).ok().filter(|unit| unit.name.is_some_and(is_user_file)) {
                program.read_unit(&TypeReader { dwarf: &dwarf, unit: &unit });
            }
        }
        Ok(program)
    }

    pub fn line_at(&self, site: usize) -> Option<u32> {
        self.sites.get(site).map(|site| site.line)
    }

    fn read_unit(&mut self, types: &TypeReader) -> Option<()> {
        let mut rows = types.unit.line_program.clone()?.rows();
        while let Ok(Some((header, row))) = rows.next_row() {
            let name = row.file(header).and_then(|file| types.dwarf.attr_string(types.unit, file.path_name()).ok());
            let line = row.line().filter(|_| name.is_some_and(is_user_file)).map_or(0, |line| line.get() as u32);
            if !row.end_sequence() {
                let known = self.rows.entry(row.address() as u32).or_insert(LineRow { line, ends_prologue: false });
                *known = LineRow { line, ends_prologue: known.ends_prologue || row.prologue_end() };
            }
        }
        let mut entries = types.unit.entries();
        while let Ok(Some((_, entry))) = entries.next_dfs() {
            if entry.tag() == gimli::DW_TAG_subprogram {
                self.functions.extend(self.function(types, entry));
            } else if entry.tag() == gimli::DW_TAG_variable {
                let declared = variables(types, entry, None).into_iter().filter(|global| !global.name.starts_with('_'));
                self.globals.extend(declared.map(|global| DebugVariable { line: 0, ..global }));
            }
        }
        Some(())
    }

    fn function<'a>(&self, types: &TypeReader<'a, '_>, entry: &DebugEntry<'a, '_>) -> Option<DebugFunction> {
        let code = code_range(types, entry)?;
        let name = types.text(entry, gimli::DW_AT_name)?;
        let line = self.rows.range(code.clone()).next().map(|(_, row)| row.line).filter(|&line| line > 0)?;
        let line = types.number(entry, gimli::DW_AT_decl_line).unwrap_or(line);
        // Constructors, destructors and operators count as part of the line that uses them.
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
        collect_locals(types, entry, &code, &mut locals);
        let name = if name == "operator()" { "lambda".into() } else { name.replace(RENAME_SUFFIX, "").into() };
        Some(DebugFunction { name, line, code, frame, variables: locals })
    }
}

fn code_range<'a>(types: &TypeReader<'a, '_>, entry: &DebugEntry<'a, '_>) -> Option<Range<u32>> {
    let start = types.number(entry, gimli::DW_AT_low_pc)?;
    Some(start..start.checked_add(types.number(entry, gimli::DW_AT_high_pc)?)?)
}

/// Collects the locals of a block and of its nested blocks.
fn collect_locals<'a>(
    types: &TypeReader<'a, '_>,
    block: &DebugEntry<'a, '_>,
    code: &Range<u32>,
    locals: &mut Vec<DebugVariable>,
) {
    for child in types.children(block.offset()) {
        match child.tag() {
            gimli::DW_TAG_lexical_block => {
                collect_locals(types, &child, &code_range(types, &child).unwrap_or(code.clone()), locals)
            }
            gimli::DW_TAG_formal_parameter | gimli::DW_TAG_variable => {
                let is_argument = child.tag() == gimli::DW_TAG_formal_parameter;
                let declared = variables(types, &child, Some(code)).into_iter();
                locals.extend(
                    declared.map(|variable| DebugVariable {
                        line: if is_argument { 0 } else { variable.line },
                        ..variable
                    }),
                );
            }
            _ => {}
        }
    }
}

fn operations<'a>(
    types: &TypeReader<'a, '_>,
    entry: &DebugEntry<'a, '_>,
    name: gimli::DwAt,
) -> Vec<Operation<DwarfBytes<'a>>> {
    let Some(expression) = types.attribute(entry, name).and_then(|value| value.exprloc_value()) else {
        return Vec::new();
    };
    let mut operations = expression.operations(types.unit.encoding());
    std::iter::from_fn(|| operations.next().ok()?).collect()
}

/// Reads a local whose scope is `code`, or a global if `code` is `None`. A struct gives one variable per field.
fn variables<'a>(
    types: &TypeReader<'a, '_>,
    entry: &DebugEntry<'a, '_>,
    code: Option<&Range<u32>>,
) -> Vec<DebugVariable> {
    let ops = |operation| match operation {
        Operation::FrameOffset { offset } => Some(vec![AddressOp::Frame, AddressOp::Add(offset as u32)]),
        // The linker gives the highest address to variables that it has dropped.
        Operation::Address { address } => (address < u64::from(u32::MAX)).then(|| vec![AddressOp::Add(address as u32)]),
        Operation::PlusConstant { value } => Some(vec![AddressOp::Add(value as u32)]),
        Operation::Deref { .. } => Some(vec![AddressOp::Dereference]),
        _ => None,
    };
    let path: Option<Vec<_>> = operations(types, entry, gimli::DW_AT_location).into_iter().map(ops).collect();
    let name =
        types.text(entry, gimli::DW_AT_name).filter(|_| types.attribute(entry, gimli::DW_AT_artificial).is_none());
    let Some((mut path, name)) = path.map(|ops| ops.concat()).filter(|path| !path.is_empty()).zip(name) else {
        return Vec::new();
    };
    // Skip the library's thousands of locals early, because their types are slow to read.
    if matches!(path[0], AddressOp::Frame) != code.is_some() {
        return Vec::new();
    }
    let (value_type, is_borrowed) = match types.of(entry, 0) {
        ValueType::Reference(value_type) => (*value_type, true),
        value_type => (value_type, false),
    };
    path.extend(is_borrowed.then_some(AddressOp::Dereference));
    let line = types.number(entry, gimli::DW_AT_decl_line).unwrap_or(0);
    // An array or container is watched under its owner's name, not through a reference.
    let parts = value_type
        .parts()
        .into_iter()
        .filter(|(.., value_type)| !is_borrowed || matches!(value_type, ValueType::Scalar(_)));
    let variable = |(field, offset, value_type)| {
        let name = format!("{name}{field}").replace(RENAME_SUFFIX, "").into();
        let path = [&path[..], &[AddressOp::Add(offset)]].concat();
        DebugVariable { name, value_type, path, code: code.cloned().unwrap_or(0..u32::MAX), line }
    };
    parts.map(variable).collect()
}

//! Reads the user's functions, lines and variables from a module's DWARF debugging information.

use super::dwarf_types::{DebugEntry, DwarfBytes, TypeReader};
use super::memory::Memory;
use super::value_type::ValueType;
use crate::log::Name;
use gimli::{Dwarf, LittleEndian, Operation};
use std::collections::BTreeMap;
use std::ops::Range;
use wasmparser::{Parser, Payload};

/// One operation in computing a variable's address.
#[derive(Clone, Copy, Debug)]
enum AddressOp {
    Frame,
    /// The address that was reported for the function's located variable with this index.
    Located(usize),
    Add(u32),
    Dereference,
}

/// A code address in the user's file at which a line may begin.
#[derive(Clone, Copy, Debug, Default)]
pub struct Site {
    pub function: u32,
    pub line: u32,
    pub column: u32,
    pub address: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VariableKind {
    Global,
    Parameter,
    /// A member of `this`, or a variable that a lambda has captured.
    Member,
    Local,
}

/// A variable, or a field of one.
#[derive(Clone, Debug)]
pub struct DebugVariable {
    pub name: Name,
    pub kind: VariableKind,
    pub value_type: ValueType,
    path: Vec<AddressOp>,
    /// The variable is in scope in this address range, from `line` on.
    code: Range<u32>,
    line: u32,
}

/// Where a call keeps its variables.
#[derive(Default)]
pub struct Frame {
    pub base: u32,
    pub located: Vec<u32>,
}

impl DebugVariable {
    fn follow(path: &[AddressOp], memory: &dyn Memory, frame: &Frame) -> Option<u32> {
        path.iter().try_fold(0, |address: u32, op| match *op {
            AddressOp::Frame => Some(frame.base),
            AddressOp::Located(index) => frame.located.get(index).copied().filter(|&address| address != 0),
            AddressOp::Add(offset) => Some(address.wrapping_add(offset)),
            AddressOp::Dereference => Some(memory.word(address)).filter(|&address| address != 0),
        })
    }

    /// Returns `None` if it is reached through a null pointer.
    pub fn address(&self, memory: &dyn Memory, frame: &Frame) -> Option<u32> {
        Self::follow(&self.path, memory, frame)
    }

    /// The address of the reference or pointer that it is reached through, if there is one.
    pub fn reference_address(&self, memory: &dyn Memory, frame: &Frame) -> Option<u32> {
        let length = self.path.iter().position(|op| matches!(op, AddressOp::Dereference))?;
        Self::follow(&self.path[..length], memory, frame)
    }

    pub fn is_in_scope(&self, site: Site) -> bool {
        self.code.contains(&site.address) && self.line <= site.line
    }

    /// Returns the variables to show for this one: what a reference refers to, and each field of a struct.
    fn parts(self, indirections: u32) -> Vec<Self> {
        let part = |name: String, op, value_type: &ValueType| Self {
            name: name.into(),
            value_type: value_type.clone(),
            path: [&self.path[..], &[op]].concat(),
            ..self.clone()
        };
        let name = &self.name;
        match &self.value_type {
            ValueType::Reference(of) if indirections > 0 => {
                part(name.to_string(), AddressOp::Dereference, of).parts(indirections - 1)
            }
            ValueType::Struct { fields, .. } => {
                let named = |field: &str| match &**name {
                    "this" => field.trim_start_matches('.').trim_start_matches("__").to_owned(),
                    _ => format!("{name}{field}").replace("->.", "->"),
                };
                // A lambda's captures are shown while it runs.
                let own = fields
                    .iter()
                    .filter(|field| &**name == "this" || !matches!(field.value_type, ValueType::Reference(_)));
                own.flat_map(|field| {
                    part(named(&field.name), AddressOp::Add(field.offset), &field.value_type).parts(indirections)
                })
                .collect()
            }
            ValueType::Pointer(of) if matches!(**of, ValueType::Struct { .. }) && indirections > 0 => match &**name {
                "this" => part(name.to_string(), AddressOp::Dereference, of).parts(indirections - 1),
                _ => [vec![self.clone()], part(format!("{name}->"), AddressOp::Dereference, of).parts(0)].concat(),
            },
            ValueType::Reference(_) | ValueType::Other { .. } => Vec::new(),
            _ => vec![self],
        }
    }
}

#[derive(Default)]
pub struct DebugFunction {
    pub name: Name,
    pub line: u32,
    pub code: Range<u32>,
    /// The WebAssembly local that holds the address of the function's stack frame.
    pub frame: Option<u32>,
    pub variables: Vec<DebugVariable>,
    /// A struct that is passed by value, or a variable-length array, has its address in a WebAssembly local. Each is
    /// given with the code address from which it holds, or `None` for the function's start.
    pub located: Vec<(u32, Option<u32>)>,
}

impl DebugFunction {
    /// Returns the index and the local of each variable whose address is known from this code address on.
    pub fn locals_located_at(&self, address: u32, is_start: bool) -> impl Iterator<Item = (usize, u32)> {
        let found =
            self.located.iter().enumerate().filter(move |(_, (_, from))| from.map_or(is_start, |from| from == address));
        found.map(|(index, &(local, _))| (index, local))
    }
}

/// A row of the line table, which applies from its address until the next row's.
#[derive(Clone, Copy)]
pub struct LineRow {
    /// The source line, or 0 outside the user's file.
    pub line: u32,
    pub column: u32,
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
                program.read_unit(&TypeReader { dwarf: &dwarf, unit: &unit, classes: Default::default() });
            }
        }
        Ok(program)
    }

    pub fn site_lines(&self) -> Vec<u32> {
        self.sites.iter().map(|site| site.line).collect()
    }

    fn read_unit(&mut self, types: &TypeReader) -> Option<()> {
        let mut rows = types.unit.line_program.clone()?.rows();
        while let Ok(Some((header, row))) = rows.next_row() {
            let name = row.file(header).and_then(|file| types.dwarf.attr_string(types.unit, file.path_name()).ok());
            let line = row.line().filter(|_| name.is_some_and(is_user_file)).map_or(0, |line| line.get() as u32);
            if !row.end_sequence() {
                let column = if let gimli::ColumnType::Column(column) = row.column() { column.get() as u32 } else { 0 };
                let known =
                    self.rows.entry(row.address() as u32).or_insert(LineRow { line, column, ends_prologue: false });
                *known = LineRow { line, column, ends_prologue: known.ends_prologue || row.prologue_end() };
            }
        }
        let mut entries = types.unit.entries();
        while let Ok(Some((_, entry))) = entries.next_dfs() {
            if entry.tag() == gimli::DW_TAG_subprogram {
                self.functions.extend(self.function(types, entry));
            } else if entry.tag() == gimli::DW_TAG_variable {
                self.globals.extend(variables(types, entry, None, &mut Vec::new()));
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
        let is_helper = name.starts_with("operator") && !name.starts_with("operator()")
            || name.starts_with('~')
            || symbol.contains(&format!("{name}C2"));
        if is_helper || types.attribute(entry, gimli::DW_AT_artificial).is_some() {
            return None;
        }
        let frame = match location(types, entry, gimli::DW_AT_frame_base)?.0.first() {
            Some(&Operation::WasmLocal { index }) => Some(index),
            _ => None,
        };
        let name =
            if name.starts_with("operator()") { "lambda" } else { name.split('<').next().unwrap_or(&name) }.into();
        let mut function = DebugFunction { name, line, code: code.clone(), frame, ..DebugFunction::default() };
        collect_locals(types, entry, &code, &mut function);
        function.variables.sort_by_key(|variable| variable.kind == VariableKind::Member);
        Some(function)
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
    function: &mut DebugFunction,
) {
    for child in types.children(block.offset()) {
        match child.tag() {
            gimli::DW_TAG_lexical_block => {
                collect_locals(types, &child, &code_range(types, &child).unwrap_or(code.clone()), function)
            }
            gimli::DW_TAG_formal_parameter | gimli::DW_TAG_variable => {
                let found = variables(types, &child, Some(code), &mut function.located);
                function.variables.extend(found);
            }
            _ => {}
        }
    }
}

/// Returns a location's operations, and the code address from which they hold if that is not the whole scope.
fn location<'a>(
    types: &TypeReader<'a, '_>,
    entry: &DebugEntry<'a, '_>,
    name: gimli::DwAt,
) -> Option<(Vec<Operation<DwarfBytes<'a>>>, Option<u32>)> {
    let attribute = types.attribute(entry, name)?;
    let (expression, from) = match attribute.exprloc_value() {
        Some(expression) => (expression, None),
        None => {
            let first = types.dwarf.attr_locations(types.unit, attribute).ok()??.next().ok()??;
            (first.data, Some(first.range.begin as u32))
        }
    };
    let mut operations = expression.operations(types.unit.encoding());
    Some((std::iter::from_fn(|| operations.next().ok()?).collect(), from))
}

/// Reads a local whose scope is `code`, or a global if `code` is `None`.
fn variables<'a>(
    types: &TypeReader<'a, '_>,
    entry: &DebugEntry<'a, '_>,
    code: Option<&Range<u32>>,
    located: &mut Vec<(u32, Option<u32>)>,
) -> Vec<DebugVariable> {
    let mut read = || {
        let (operations, from) = location(types, entry, gimli::DW_AT_location)?;
        // Skip the library's thousands of locals early, because their types are slow to read.
        if matches!(operations.first()?, Operation::Address { .. }) == code.is_some() {
            return None;
        }
        let name = types.text(entry, gimli::DW_AT_name).filter(|name| !name.starts_with("__"))?;
        let ops = |operation| match operation {
            Operation::FrameOffset { offset } => Some(vec![AddressOp::Frame, AddressOp::Add(offset as u32)]),
            // The linker gives the highest address to variables that it has dropped.
            Operation::Address { address } => {
                (address < u64::from(u32::MAX)).then(|| vec![AddressOp::Add(address as u32)])
            }
            Operation::WasmLocal { index } => {
                located.push((index, from));
                Some(vec![AddressOp::Located(located.len() - 1)])
            }
            Operation::PlusConstant { value } => Some(vec![AddressOp::Add(value as u32)]),
            Operation::Deref { .. } => Some(vec![AddressOp::Dereference]),
            _ => None,
        };
        if operations.iter().any(|operation| matches!(operation, Operation::StackValue)) {
            return None;
        }
        let path = operations.into_iter().map(ops).collect::<Option<Vec<_>>>()?.concat();
        let kind = match code {
            None => VariableKind::Global,
            _ if name == "this" => VariableKind::Member,
            _ if entry.tag() == gimli::DW_TAG_formal_parameter => VariableKind::Parameter,
            _ => VariableKind::Local,
        };
        let line = types.number(entry, gimli::DW_AT_decl_line).filter(|_| kind == VariableKind::Local).unwrap_or(0);
        let code = code.cloned().unwrap_or(0..u32::MAX);
        Some(DebugVariable { name: name.into(), kind, value_type: types.of(entry, 0), path, code, line }.parts(2))
    };
    read().unwrap_or_default()
}

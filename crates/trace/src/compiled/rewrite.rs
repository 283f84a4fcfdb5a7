//! Adds hook calls to a module, so that its host can interrupt it, trace it, and move a deep recursion to a new stack.

use super::accesses::ScratchLocals;
use super::debug::{DebugInfo, Site};
use super::hooks::{HOOKS, Hook, Report};
use super::library_calls::LibraryCall;
use super::recursion::unbounded_functions;
use crate::source::SourceLines;
use std::collections::HashMap;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, Function, GlobalSection, GlobalType,
    ImportSection, InstructionSink, Module, TypeSection, ValType,
};
use wasmparser::{FuncType, FunctionBody, KnownCustom, Name, Operator, Parser, Payload, TypeRef};

pub type RewriteError = Error;

/// An estimate of the browser's stack that a call takes, in bytes: this, and eight for each local.
const FRAME_BYTES: u32 = 96;
/// Filling or copying this power of two of bytes takes one unit of fuel.
const BYTES_PER_FUEL_LOG: i32 = 6;

/// Returns a module that calls `tick` regularly, even in an endless loop, and exports its stack pointer as `stack`.
///
/// It also exports `room`, the bytes of the browser's stack that calls may still take. A function that finds too few
/// returns `onNewStack(...arguments, n)` instead, where `n` is the name under which that function is exported.
pub fn add_fuel_checks(wasm: &[u8]) -> Result<Vec<u8>, RewriteError> {
    Ok(rewrite(wasm, None)?.0)
}

/// Like [`add_fuel_checks`], but the module also reports each step to an `Observer`. The input must be built with `-O0
/// -g`.
pub fn add_tracing(wasm: &[u8], source: &SourceLines) -> Result<(DebugInfo, Vec<u8>), RewriteError> {
    let mut program = DebugInfo::read(wasm)?;
    let (module, sites) = rewrite(wasm, Some((&program, source)))?;
    program.sites = sites;
    Ok((program, module))
}

pub(super) fn rewrite(
    wasm: &[u8],
    tracing: Option<(&DebugInfo, &SourceLines)>,
) -> Result<(Vec<u8>, Vec<Site>), RewriteError> {
    let mut rewriter = Rewriter { tracing, ..Rewriter::for_module(wasm)? };
    let mut module = Module::new();
    rewriter.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok((module.finish(), rewriter.sites))
}

#[derive(Default)]
struct Rewriter<'a> {
    imported: u32,
    /// The index of the first added global. The fuel is followed by `room`, a spare one, and the floor of `ScratchLocals`.
    fuel: u32,
    types: Vec<FuncType>,
    /// DWARF addresses are relative to this offset.
    code_start: usize,
    /// For each defined function: the index of its type, and whether it may recurse.
    function_types: Vec<u32>,
    is_unbounded: Vec<bool>,
    /// How many functions have been rewritten.
    done: usize,
    tracing: Option<(&'a DebugInfo, &'a SourceLines)>,
    sites: Vec<Site>,
    library_calls: HashMap<u32, LibraryCall>,
}

impl Rewriter<'_> {
    fn for_module(wasm: &[u8]) -> Result<Self, RewriteError> {
        let mut rewriter = Self::default();
        let mut bodies = Vec::new();
        let mut names = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => rewriter.types.extend(types.into_iter_err_on_gc_types().flatten()),
                Payload::FunctionSection(functions) => rewriter.function_types.extend(functions.into_iter().flatten()),
                Payload::CodeSectionEntry(body) => bodies.push(body),
                Payload::CodeSectionStart { range, .. } => rewriter.code_start = range.start,
                Payload::GlobalSection(globals) => rewriter.fuel = globals.count(),
                Payload::ImportSection(imports) => {
                    let is_function = |import: &wasmparser::Import| matches!(import.ty, TypeRef::Func(_));
                    rewriter.imported = imports.into_imports().flatten().filter(is_function).count() as u32;
                }
                Payload::CustomSection(section) => {
                    let KnownCustom::Name(subsections) = section.as_known() else { continue };
                    for subsection in subsections.into_iter().map_while(Result::ok) {
                        if let Name::Function(functions) = subsection {
                            names.extend(functions.into_iter().map_while(Result::ok));
                        }
                    }
                }
                _ => {}
            }
        }
        let are_types_known = rewriter.function_types.iter().all(|&ty| (ty as usize) < rewriter.types.len());
        if !are_types_known || rewriter.function_types.len() != bodies.len() {
            return Err(Error::InvalidCodeSectionSize);
        }
        rewriter.is_unbounded = unbounded_functions(&bodies, rewriter.imported)?;
        let library_call = |naming: wasmparser::Naming| {
            let ty = rewriter.function_types.get(naming.index.checked_sub(rewriter.imported)? as usize)?;
            Some((naming.index, LibraryCall::named(naming.name, &rewriter.types[*ty as usize])?))
        };
        rewriter.library_calls = names.into_iter().filter_map(library_call).collect();
        Ok(rewriter)
    }

    /// The hooks are followed by an `onNewStack` for each type.
    fn added_imports(&self) -> u32 {
        (HOOKS.len() + self.types.len()) as u32
    }

    fn room(&self) -> u32 {
        self.fuel + 1
    }

    fn floor(&self) -> u32 {
        self.fuel + 3
    }

    /// Leaves what remains of `room` in the local `remaining`, or else makes the whole call on a new stack.
    fn claim_stack(&self, function: &mut Function, index: usize, remaining: u32) {
        let ty = self.function_types[index];
        let mut code = function.instructions();
        code.global_get(self.room()).i32_const((FRAME_BYTES + 8 * remaining) as i32).i32_sub().local_tee(remaining);
        code.i32_const(0).i32_lt_s().if_(BlockType::Empty);
        for parameter in 0..self.types[ty as usize].params().len() {
            code.local_get(parameter as u32);
        }
        code.i32_const(index as i32).call(self.imported + HOOKS.len() as u32 + ty).return_().end();
    }

    fn calls_unbounded(&self, operator: &Operator) -> bool {
        match *operator {
            Operator::Call { function_index } => {
                function_index.checked_sub(self.imported).and_then(|index| self.is_unbounded.get(index as usize))
                    == Some(&true)
            }
            _ => matches!(operator, Operator::CallIndirect { .. }),
        }
    }

    /// Charges for the length that is on top of the operand stack.
    fn consume_fuel_by_length(&self, function: &mut Function) {
        let spare = self.fuel + 2;
        let mut code = function.instructions();
        code.global_set(spare).global_get(self.fuel).global_get(spare).i32_const(BYTES_PER_FUEL_LOG).i32_shr_u();
        code.i32_sub().global_set(self.fuel).global_get(spare);
    }

    fn hook(&self, hook: Hook) -> u32 {
        self.imported + hook as u32
    }

    fn consume_fuel(&self, function: &mut Function) {
        let mut code = function.instructions();
        let fuel = self.fuel;
        code.global_get(fuel).i32_const(1).i32_sub().global_set(fuel);
        code.global_get(fuel).i32_const(0).i32_le_s().if_(BlockType::Empty);
        code.call(self.hook(Hook::Tick)).global_set(fuel).end();
    }

    /// Also sets the floor: to the frame, or to the stack pointer if a variable-length array has lowered that.
    fn report_site(&self, code: &mut InstructionSink, site: usize, frame: Option<u32>, scratch: &ScratchLocals) {
        let [own, _] = scratch.addresses();
        match frame {
            Some(local) => code.local_get(local),
            None => code.global_get(0),
        };
        code.local_tee(own).global_get(0).local_get(own).global_get(0).i32_lt_u().select().global_set(self.floor());
        scratch.call(code.i32_const(site as i32).local_get(own), Report::Site);
    }

    /// Returns, for each operator of a user's function, the index of the site just before it, if any.
    fn place_sites(&mut self, function: u32, operators: &[(Operator, usize)]) -> Vec<Option<usize>> {
        let Some((program, source)) = self.tracing else { return Vec::new() };
        let mut line = 0;
        let mut column = 0;
        let mut needs_site = false;
        let mut is_past_prologue = false;
        let mut placed = Vec::new();
        for (operator, offset) in operators {
            let address = (offset - self.code_start) as u32;
            if let Some(row) = program.rows.get(&address) {
                line = row.line;
                column = row.column;
                needs_site = true;
                is_past_prologue = is_past_prologue || row.ends_prologue;
            }
            let is_label = matches!(operator, Operator::End | Operator::Loop { .. } | Operator::Block { .. })
                || matches!(
                    operator,
                    Operator::Try { .. } | Operator::Catch { .. } | Operator::CatchAll | Operator::Delegate { .. }
                );
            // The compiler attributes its own jumps to a line that has already run.
            let word = source.word_at(line, column);
            let is_implicit_jump =
                matches!(operator, Operator::Br { .. }) && !["break", "continue", "return", "goto"].contains(&word);
            let is_site = needs_site && is_past_prologue && line > 0 && !is_label && !is_implicit_jump;
            placed.push(is_site.then_some(self.sites.len()));
            self.sites.extend(is_site.then_some(Site { function, line, column, address }));
            needs_site = is_label;
        }
        placed
    }
}

impl Reencode for Rewriter<'_> {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(if function < self.imported { function } else { function + self.added_imports() })
    }

    fn parse_type_section(
        &mut self,
        types: &mut TypeSection,
        reader: wasmparser::TypeSectionReader,
    ) -> Result<(), Error> {
        utils::parse_type_section(self, types, reader)?;
        for (_, takes, returns) in HOOKS {
            types.ty().function(vec![ValType::I32; takes], vec![ValType::I32; returns]);
        }
        for ty in self.types.clone() {
            let parameters = [self.val_types(ty.params().to_vec())?, vec![ValType::I32]].concat();
            types.ty().function(parameters, self.val_types(ty.results().to_vec())?);
        }
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        reader: wasmparser::ImportSectionReader,
    ) -> Result<(), Error> {
        utils::parse_import_section(self, imports, reader)?;
        let names = HOOKS.iter().map(|&(name, ..)| name).chain(self.types.iter().map(|_| "onNewStack"));
        for (ty, name) in (self.types.len() as u32..).zip(names) {
            imports.import("mazewalk", name, EntityType::Function(ty));
        }
        Ok(())
    }

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        reader: wasmparser::GlobalSectionReader,
    ) -> Result<(), Error> {
        utils::parse_global_section(self, globals, reader)?;
        let ty = GlobalType { val_type: ValType::I32, mutable: true, shared: false };
        for value in [1, i32::MAX, 0, -1] {
            globals.global(ty, &ConstExpr::i32_const(value));
        }
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        exports: &mut ExportSection,
        reader: wasmparser::ExportSectionReader,
    ) -> Result<(), Error> {
        // The linker makes the stack pointer the first global.
        exports.export("stack", ExportKind::Global, 0);
        exports.export("room", ExportKind::Global, self.room());
        for index in (0..self.is_unbounded.len()).filter(|&index| self.is_unbounded[index]) {
            exports.export(&index.to_string(), ExportKind::Func, self.imported + self.added_imports() + index as u32);
        }
        utils::parse_export_section(self, exports, reader)
    }

    /// Drops custom sections, because rewriting invalidates names and debugging information.
    fn parse_custom_section(&mut self, _: &mut Module, _: wasmparser::CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }

    fn parse_function_body(&mut self, code: &mut CodeSection, body: FunctionBody) -> Result<(), Error> {
        let operators = body.get_operators_reader()?.into_iter_with_offsets().collect::<Result<Vec<_>, _>>()?;
        let mut locals = Vec::new();
        for declared in body.get_locals_reader()? {
            let (count, ty) = declared?;
            locals.push((count, self.val_type(ty)?));
        }
        let function_index = self.done;
        self.done += 1;
        let arguments = self.types[self.function_types[function_index] as usize].params().len() as u32;
        let scratch =
            self.tracing.map(|_| ScratchLocals::after(arguments, &mut locals, self.hook(Hook::Report), self.floor()));
        let remaining = arguments + locals.iter().map(|(count, _)| count).sum::<u32>();
        locals.push((1, ValType::I32));
        let start = operators.first().map_or(0, |(_, offset)| offset - self.code_start) as u32;
        let functions = self.tracing.map_or(&[][..], |(program, _)| &program.functions);
        let user_function = functions.iter().enumerate().find(|(_, function)| function.code.contains(&start));
        let sites = user_function.map_or(Vec::new(), |(number, _)| self.place_sites(number as u32, &operators));
        let mut function = Function::new(locals);
        let last = operators.len() - 1;
        if self.is_unbounded[function_index] {
            self.claim_stack(&mut function, function_index, remaining);
        }
        self.consume_fuel(&mut function);
        let traced = user_function.zip(scratch.as_ref());
        if let Some(((number, _), scratch)) = traced {
            scratch.call(function.instructions().i32_const(number as i32).i32_const(0), Report::Enter);
        }
        for (index, (operator, offset)) in operators.into_iter().enumerate() {
            let mut added = function.instructions();
            let mut library_call = None;
            if let Some(((_, user_function), scratch)) = traced {
                for (variable, local) in user_function.locals_located_at((offset - self.code_start) as u32, index == 0)
                {
                    scratch.call(added.i32_const(variable as i32).local_get(local), Report::Located);
                }
                if let Some(&Some(site)) = sites.get(index) {
                    self.report_site(&mut added, site, user_function.frame, scratch);
                }
                if index == last || matches!(operator, Operator::Return) {
                    scratch.call(added.i32_const(0).i32_const(0), Report::Leave);
                }
                if let Operator::Call { function_index } = operator {
                    library_call = self.library_calls.get(&function_index).map(|&call| (call, scratch));
                }
            }
            if let Some((call, scratch)) = library_call {
                call.before(&mut added, scratch);
            }
            if let Some(scratch) = &scratch {
                scratch.report(&mut added, &operator, user_function.is_some());
            }
            if self.calls_unbounded(&operator) {
                added.local_get(remaining).global_set(self.room());
            }
            if matches!(operator, Operator::MemoryFill { .. } | Operator::MemoryCopy { .. }) {
                self.consume_fuel_by_length(&mut function);
            }
            function.instruction(&self.instruction(operator.clone())?);
            if let Some((call, scratch)) = library_call {
                call.after(&mut function.instructions(), scratch);
            }
            match operator {
                Operator::Loop { .. } => self.consume_fuel(&mut function),
                Operator::MemoryGrow { .. } => _ = function.instructions().call(self.hook(Hook::Grown)),
                _ => {}
            }
        }
        code.function(&function);
        Ok(())
    }
}

//! Adds hook calls to a module, so that its host can interrupt and trace it.

use super::accesses::ScratchLocals;
use super::debug::{DebugInfo, Site};
use crate::source::SourceLines;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, Function, GlobalSection, GlobalType,
    ImportSection, Module, TypeSection, ValType,
};
use wasmparser::{FunctionBody, Operator, Parser, Payload, TypeRef};

pub type RewriteError = Error;

/// The functions that a rewritten module imports from `mazewalk`. All parameters and results are `i32`.
#[derive(Clone, Copy)]
pub enum Hook {
    /// Called when the fuel runs out. Returns the new amount.
    Tick,
    /// Takes and returns the result of `memory.grow`.
    Grown,
    /// Takes the index of the user's function that is entered.
    Enter,
    Leave,
    /// Takes a site's index and the address of its function's stack frame.
    Site,
    /// Takes an address, and twice the number of bytes, plus one for a write.
    Touch,
}

/// Each hook's name, parameter count and result count.
const HOOKS: [(&str, usize, usize); 6] =
    [("tick", 0, 1), ("grown", 1, 1), ("enter", 1, 0), ("leave", 0, 0), ("site", 2, 0), ("touch", 2, 0)];

/// Returns a module that calls `tick` regularly, even in an endless loop, and exports its stack pointer as `stack`.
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
    /// The index of the added fuel global.
    fuel: u32,
    first_hook_type: u32,
    /// DWARF addresses are relative to this offset.
    code_start: usize,
    /// The parameter counts of the functions not yet rewritten, in reverse order.
    argument_counts: Vec<u32>,
    tracing: Option<(&'a DebugInfo, &'a SourceLines)>,
    sites: Vec<Site>,
}

impl Rewriter<'_> {
    fn for_module(wasm: &[u8]) -> Result<Self, RewriteError> {
        let mut rewriter = Self::default();
        let mut counts = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => {
                    rewriter.first_hook_type = types.count();
                    counts.extend(types.into_iter_err_on_gc_types().flatten().map(|ty| ty.params().len() as u32));
                }
                Payload::FunctionSection(functions) => {
                    let count = |ty: u32| counts.get(ty as usize).copied().unwrap_or(0);
                    rewriter.argument_counts = functions.into_iter().flatten().map(count).collect();
                    rewriter.argument_counts.reverse();
                }
                Payload::CodeSectionStart { range, .. } => rewriter.code_start = range.start,
                Payload::GlobalSection(globals) => rewriter.fuel = globals.count(),
                Payload::ImportSection(imports) => {
                    let is_function = |import: &wasmparser::Import| matches!(import.ty, TypeRef::Func(_));
                    rewriter.imported = imports.into_imports().flatten().filter(is_function).count() as u32;
                }
                _ => {}
            }
        }
        Ok(rewriter)
    }

    fn hook(&self, hook: Hook) -> u32 {
        self.imported + hook as u32
    }

    fn consume_fuel(&self, function: &mut Function) {
        let mut code = function.instructions();
        let fuel = self.fuel;
        code.global_get(fuel).i32_const(1).i32_sub().global_set(fuel);
        code.global_get(fuel).i32_eqz().if_(BlockType::Empty).call(self.hook(Hook::Tick)).global_set(fuel).end();
    }

    /// Returns, for each operator of a user's function, the index of the site just before it, if any.
    fn place_sites(&mut self, operators: &[(Operator, usize)]) -> Vec<Option<usize>> {
        let Some((program, source)) = self.tracing else { return Vec::new() };
        let mut line = 0;
        let mut needs_site = false;
        let mut is_past_prologue = false;
        let mut placed = Vec::new();
        for (operator, offset) in operators {
            let address = (offset - self.code_start) as u32;
            if let Some(row) = program.rows.get(&address) {
                line = row.line;
                needs_site = true;
                is_past_prologue = is_past_prologue || row.ends_prologue;
            }
            let is_label = matches!(operator, Operator::End | Operator::Loop { .. } | Operator::Block { .. });
            // The compiler attributes its own jumps to a line that has already run.
            let is_implicit_jump = matches!(operator, Operator::Br { .. })
                && (source.has_word(line, &["if", "for", "while"])
                    || !source.has_word(line, &["break", "continue", "return", "goto"]));
            let is_site = needs_site && is_past_prologue && line > 0 && !is_label && !is_implicit_jump;
            placed.push(is_site.then_some(self.sites.len()));
            self.sites.extend(is_site.then_some(Site { line, address }));
            needs_site = is_label;
        }
        placed
    }
}

impl Reencode for Rewriter<'_> {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(if function < self.imported { function } else { function + HOOKS.len() as u32 })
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
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        reader: wasmparser::ImportSectionReader,
    ) -> Result<(), Error> {
        utils::parse_import_section(self, imports, reader)?;
        for (ty, (name, ..)) in (self.first_hook_type..).zip(HOOKS) {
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
        globals.global(GlobalType { val_type: ValType::I32, mutable: true, shared: false }, &ConstExpr::i32_const(1));
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        exports: &mut ExportSection,
        reader: wasmparser::ExportSectionReader,
    ) -> Result<(), Error> {
        // The linker makes the stack pointer the first global.
        exports.export("stack", ExportKind::Global, 0);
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
        let scratch =
            ScratchLocals::after(self.argument_counts.pop().unwrap_or(0), &mut locals, self.hook(Hook::Touch));
        let start = operators.first().map_or(0, |(_, offset)| offset - self.code_start) as u32;
        let functions = self.tracing.map_or(&[][..], |(program, _)| &program.functions);
        let user_function = functions.iter().enumerate().find(|(_, function)| function.code.contains(&start));
        let sites = if user_function.is_some() { self.place_sites(&operators) } else { Vec::new() };
        let mut function = Function::new(locals);
        let last = operators.len() - 1;
        self.consume_fuel(&mut function);
        if let Some((number, _)) = user_function {
            function.instructions().i32_const(number as i32).call(self.hook(Hook::Enter));
        }
        for (index, (operator, _)) in operators.into_iter().enumerate() {
            let mut added = function.instructions();
            if let Some((&Some(site), (_, user_function))) = sites.get(index).zip(user_function) {
                added.i32_const(site as i32);
                match user_function.frame {
                    Some(local) => added.local_get(local),
                    None => added.global_get(0),
                };
                added.call(self.hook(Hook::Site));
            }
            if user_function.is_some() && (index == last || matches!(operator, Operator::Return)) {
                added.call(self.hook(Hook::Leave));
            }
            if self.tracing.is_some() {
                scratch.report(&mut added, &operator, user_function.is_some());
            }
            function.instruction(&self.instruction(operator.clone())?);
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

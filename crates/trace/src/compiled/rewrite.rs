//! Adding calls to a module, so that whoever runs it can stop it and follow it.

use super::accesses::Spare;
use super::debug::{DebugInfo, Site};
use crate::source::SourceLines;
use wasm_encoder::reencode::{Error, Reencode, utils};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, Function, GlobalSection, GlobalType,
    ImportSection, Module, TypeSection, ValType,
};
use wasmparser::{FunctionBody, Operator, Parser, Payload, TypeRef};

pub type Unreadable = Error;

/// What the module imports from `mazewalk`. All their values are `i32`.
#[derive(Clone, Copy)]
pub enum Hook {
    /// The fuel has run out. It returns more.
    Tick,
    /// Takes and returns the result of `memory.grow`.
    Grown,
    /// Takes the number of a function of the user's.
    Enter,
    Leave,
    /// Takes a site's number, and the address of its function's frame.
    Site,
    /// Takes an address, and twice the number of bytes, plus one for a write.
    Touch,
}

/// Their names, with how many values they take and return.
const HOOKS: [(&str, usize, usize); 6] =
    [("tick", 0, 1), ("grown", 1, 1), ("enter", 1, 0), ("leave", 0, 0), ("site", 2, 0), ("touch", 2, 0)];

/// A module that calls `tick` now and then, whatever it does, and exports its stack pointer as `stack`.
pub fn confined(wasm: &[u8]) -> Result<Vec<u8>, Unreadable> {
    Ok(rewritten(wasm, None)?.0)
}

/// Takes a module that was built with `-O0 -g`. Returns its program, and a module that also reports each step of that
/// to an `Observer`.
pub fn traced(wasm: &[u8], source: &SourceLines) -> Result<(DebugInfo, Vec<u8>), Unreadable> {
    let mut program = DebugInfo::read(wasm)?;
    let (module, sites) = rewritten(wasm, Some((&program, source)))?;
    program.sites = sites;
    Ok((program, module))
}

fn rewritten(wasm: &[u8], followed: Option<(&DebugInfo, &SourceLines)>) -> Result<(Vec<u8>, Vec<Site>), Unreadable> {
    let mut rewriter = Rewriter { followed, ..Rewriter::for_module(wasm)? };
    let mut module = Module::new();
    rewriter.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok((module.finish(), rewriter.sites))
}

#[derive(Default)]
struct Rewriter<'a> {
    imported: u32,
    /// The global that is added.
    fuel: u32,
    first_hook_type: u32,
    /// Debugging information counts addresses from here.
    code_start: usize,
    /// For each function that is still to come, the last first.
    argument_counts: Vec<u32>,
    followed: Option<(&'a DebugInfo, &'a SourceLines)>,
    sites: Vec<Site>,
}

impl Rewriter<'_> {
    fn for_module(wasm: &[u8]) -> Result<Self, Unreadable> {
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

    fn burn(&self, function: &mut Function) {
        let mut code = function.instructions();
        let fuel = self.fuel;
        code.global_get(fuel).i32_const(1).i32_sub().global_set(fuel);
        code.global_get(fuel).i32_eqz().if_(BlockType::Empty).call(self.hook(Hook::Tick)).global_set(fuel).end();
    }

    /// For each operator of a function of the user's, the number of the site that stands before it.
    fn place_sites(&mut self, operators: &[(Operator, usize)]) -> Vec<Option<usize>> {
        let Some((program, source)) = self.followed else { return Vec::new() };
        let mut line = 0;
        let mut is_due = false;
        let mut has_begun = false;
        let mut placed = Vec::new();
        for (operator, offset) in operators {
            let address = (offset - self.code_start) as u32;
            if let Some(row) = program.rows.get(&address) {
                line = row.line;
                is_due = true;
                has_begun = has_begun || row.ends_prologue;
            }
            let is_label = matches!(operator, Operator::End | Operator::Loop { .. } | Operator::Block { .. });
            // A jump that the compiler adds is put down to a line that has run already.
            let is_added = matches!(operator, Operator::Br { .. })
                && (source.has(line, &["if", "for", "while"])
                    || !source.has(line, &["break", "continue", "return", "goto"]));
            let is_site = is_due && has_begun && line > 0 && !is_label && !is_added;
            placed.push(is_site.then_some(self.sites.len()));
            self.sites.extend(is_site.then_some(Site { line, address }));
            is_due = is_label;
        }
        placed
    }
}

impl Reencode for Rewriter<'_> {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(if function < self.imported { function } else { function + HOOKS.len() as u32 })
    }

    fn parse_type_section(&mut self, types: &mut TypeSection, own: wasmparser::TypeSectionReader) -> Result<(), Error> {
        utils::parse_type_section(self, types, own)?;
        for (_, takes, returns) in HOOKS {
            types.ty().function(vec![ValType::I32; takes], vec![ValType::I32; returns]);
        }
        Ok(())
    }

    fn parse_import_section(
        &mut self,
        imports: &mut ImportSection,
        own: wasmparser::ImportSectionReader,
    ) -> Result<(), Error> {
        utils::parse_import_section(self, imports, own)?;
        for (ty, (name, ..)) in (self.first_hook_type..).zip(HOOKS) {
            imports.import("mazewalk", name, EntityType::Function(ty));
        }
        Ok(())
    }

    fn parse_global_section(
        &mut self,
        globals: &mut GlobalSection,
        own: wasmparser::GlobalSectionReader,
    ) -> Result<(), Error> {
        utils::parse_global_section(self, globals, own)?;
        globals.global(GlobalType { val_type: ValType::I32, mutable: true, shared: false }, &ConstExpr::i32_const(1));
        Ok(())
    }

    fn parse_export_section(
        &mut self,
        exports: &mut ExportSection,
        own: wasmparser::ExportSectionReader,
    ) -> Result<(), Error> {
        // The linker makes it the first global.
        exports.export("stack", ExportKind::Global, 0);
        utils::parse_export_section(self, exports, own)
    }

    /// Names and debugging information would no longer be true.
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
        let spare = Spare::after(self.argument_counts.pop().unwrap_or(0), &mut locals, self.hook(Hook::Touch));
        let start = operators.first().map_or(0, |(_, offset)| offset - self.code_start) as u32;
        let functions = self.followed.map_or(&[][..], |(program, _)| &program.functions);
        let own = functions.iter().enumerate().find(|(_, function)| function.code.contains(&start));
        let sites = if own.is_some() { self.place_sites(&operators) } else { Vec::new() };
        let mut function = Function::new(locals);
        let last = operators.len() - 1;
        self.burn(&mut function);
        if let Some((number, _)) = own {
            function.instructions().i32_const(number as i32).call(self.hook(Hook::Enter));
        }
        for (place, (operator, _)) in operators.into_iter().enumerate() {
            let mut added = function.instructions();
            if let Some((&Some(site), (_, own))) = sites.get(place).zip(own) {
                added.i32_const(site as i32);
                match own.frame {
                    Some(local) => added.local_get(local),
                    None => added.global_get(0),
                };
                added.call(self.hook(Hook::Site));
            }
            if own.is_some() && (place == last || matches!(operator, Operator::Return)) {
                added.call(self.hook(Hook::Leave));
            }
            if self.followed.is_some() {
                spare.report(&mut added, &operator, own.is_some());
            }
            function.instruction(&self.instruction(operator.clone())?);
            match operator {
                Operator::Loop { .. } => self.burn(&mut function),
                Operator::MemoryGrow { .. } => _ = function.instructions().call(self.hook(Hook::Grown)),
                _ => {}
            }
        }
        code.function(&function);
        Ok(())
    }
}

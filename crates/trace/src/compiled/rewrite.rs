//! Adding calls to a module, so that whoever runs it can stop it and follow it.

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
}

/// Their names, with how many values they take and return.
const HOOKS: [(&str, usize, usize); 2] = [("tick", 0, 1), ("grown", 1, 1)];

/// A module that calls `tick` now and then, whatever it does, and exports its stack pointer as `stack`.
pub fn confined(wasm: &[u8]) -> Result<Vec<u8>, Unreadable> {
    let (mut rewriter, mut module) = (Rewriter::for_module(wasm)?, Module::new());
    rewriter.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

#[derive(Default)]
struct Rewriter {
    imported: u32,
    /// The global that is added.
    fuel: u32,
    first_hook_type: u32,
}

impl Rewriter {
    fn for_module(wasm: &[u8]) -> Result<Self, Unreadable> {
        let mut rewriter = Self::default();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::TypeSection(types) => rewriter.first_hook_type = types.count(),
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
        let (mut code, fuel) = (function.instructions(), self.fuel);
        code.global_get(fuel).i32_const(1).i32_sub().global_set(fuel);
        code.global_get(fuel).i32_eqz().if_(BlockType::Empty).call(self.hook(Hook::Tick)).global_set(fuel).end();
    }
}

impl Reencode for Rewriter {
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
        let mut function = self.new_function_with_parsed_locals(&body)?;
        self.burn(&mut function);
        for operator in body.get_operators_reader()? {
            let operator = operator?;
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

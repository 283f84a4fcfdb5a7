use crate::compiled::debug::{DebugFunction, DebugInfo, LineRow};
use crate::compiled::rewrite::{add_fuel_checks, add_tracing, rewrite};
use crate::source::SourceLines;
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, EntityType, ExportKind, ExportSection, Function, FunctionSection, GlobalSection,
    GlobalType, ImportSection, MemArg, MemorySection, MemoryType, Module, TypeSection, ValType,
};
use wasmparser::{Operator, Parser, Payload, Validator};

/// A module whose one function loads, stores and fills memory in a loop, grows the memory, and calls an import and itself.
fn module() -> Vec<u8> {
    let mut types = TypeSection::new();
    types.ty().function([ValType::I32], []);
    let mut imports = ImportSection::new();
    imports.import("env", "print", EntityType::Function(0));
    let mut functions = FunctionSection::new();
    functions.function(0);
    let mut memories = MemorySection::new();
    memories.memory(MemoryType { minimum: 1, maximum: None, memory64: false, shared: false, page_size_log2: None });
    let mut globals = GlobalSection::new();
    globals.global(GlobalType { val_type: ValType::I32, mutable: true, shared: false }, &ConstExpr::i32_const(1024));
    let mut exports = ExportSection::new();
    exports.export("main", ExportKind::Func, 1);

    let memarg = MemArg { offset: 4, align: 0, memory_index: 0 };
    let mut function = Function::new([(1, ValType::F32)]);
    let mut body = function.instructions();
    body.loop_(BlockType::Empty);
    body.local_get(0).local_get(0).f64_load(memarg).f64_store(memarg);
    body.local_get(0).i32_const(0).i32_const(8).memory_fill(0);
    body.end();
    body.i32_const(1).memory_grow(0).call(0);
    body.local_get(0).call(1).end();
    let mut code = CodeSection::new();
    code.function(&function);

    let mut module = Module::new();
    module.section(&types).section(&imports).section(&functions).section(&memories);
    module.section(&globals).section(&exports).section(&code);
    module.finish()
}

/// Validates a module, and returns the names of the functions that it calls, in code order.
fn calls(wasm: &[u8]) -> String {
    Validator::new().validate_all(wasm).unwrap();
    let mut names = Vec::new();
    let mut calls = Vec::new();
    for payload in Parser::new(0).parse_all(wasm) {
        match payload.unwrap() {
            Payload::ImportSection(imports) => names.extend(imports.into_imports().map(|import| import.unwrap().name)),
            Payload::CodeSectionEntry(body) => {
                for operator in body.get_operators_reader().unwrap() {
                    if let Operator::Call { function_index } = operator.unwrap() {
                        calls.push(names.get(function_index as usize).copied().unwrap_or("main"));
                    }
                }
            }
            _ => {}
        }
    }
    calls.join(" ")
}

#[test]
fn fuel_is_checked_at_each_function_and_loop() {
    assert_eq!(calls(&module()), "print main");
    assert_eq!(calls(&add_fuel_checks(&module()).unwrap()), "onNewStack tick tick grown print main");
}

#[test]
fn library_code_reports_only_its_writes() {
    let (_, wasm) = add_tracing(&module(), &SourceLines::new("", false)).unwrap();
    assert_eq!(calls(&wasm), "onNewStack tick tick report report grown print main");
}

#[test]
fn user_code_also_reports_its_calls_lines_and_reads() {
    // The code section starts with five bytes: the function count, the body's size and its one group of locals.
    let first_operator = 5;
    let mut program = DebugInfo::default();
    program.functions.push(DebugFunction {
        name: "main".into(),
        line: 1,
        code: 0..999,
        frame: Some(0),
        ..DebugFunction::default()
    });
    program.rows.insert(first_operator, LineRow { line: 2, column: 1, ends_prologue: true });
    let (wasm, sites) = rewrite(&module(), Some((&program, &SourceLines::new("", false)))).unwrap();
    assert_eq!(calls(&wasm), "onNewStack tick report tick report report report report report grown print main report");
    assert_eq!(Vec::from_iter(sites.iter().map(|site| site.line)), [2, 2]);
}

#[test]
fn arbitrary_bytes_are_an_error() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..1000 {
        let bytes = Vec::from_iter((0..rng.usize(0..64)).map(|_| rng.u8(..)));
        assert!(add_fuel_checks(&bytes).is_err());
        assert!(add_tracing(&bytes, &SourceLines::new("", false)).is_err());
    }
}

#[test]
fn a_damaged_module_never_panics() {
    let mut rng = fastrand::Rng::with_seed(4);
    let intact = module();
    for _ in 0..5000 {
        let mut wasm = intact.clone();
        for _ in 0..rng.usize(1..4) {
            wasm[rng.usize(8..intact.len())] = rng.u8(..) >> rng.u8(0..8);
        }
        let _ = add_tracing(&wasm, &SourceLines::new("", false));
    }
}

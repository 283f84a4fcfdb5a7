//! Stands in for `wasm-bindgen-cli`, which is slow to install and must match the library's version exactly.

use walrus::{FunctionKind, Module};

/// Code that runs only to word a bug: a panic, or a value of the wrong type. It weighs a sixth of the embed.
/// Without it such a bug is still thrown, as a bare `RuntimeError`.
const BUG_REPORTERS: [&str; 11] = [
    "core::panicking::",
    "std::panicking::",
    "slice_error_fail",
    "slice_index_fail",
    " as core::fmt::Debug>",
    "<f64 as core::fmt::Display>",
    "serde_core::de::Error",
    "serde_core::de::Expected>",
    "<serde_core::de::Unexpected as",
    "<serde_core::de::OneOf as",
    "::expecting",
];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: mazewalk-bindgen INPUT.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).out_name("bindings").web(true)?.typescript(true).omit_default_module_path(true);
    let mut output = bindgen.generate_output()?;
    trap_bug_reporters(output.wasm_mut());
    let glue = shorten_imports(output.js().to_owned(), output.wasm_mut());
    output.emit(folder)?;
    Ok(std::fs::write(format!("{folder}/bindings.js"), glue)?)
}

/// Each import's name ends in a hash that does not compress, and stands in both the module and its glue.
fn shorten_imports(mut glue: String, module: &mut Module) -> String {
    for (number, import) in module.imports.iter_mut().enumerate() {
        let (long, short) = (format!("{}: ", import.name), format!("i{number}: "));
        if glue.contains(&long) {
            glue = glue.replace(&long, &short);
            import.name = format!("i{number}");
        }
    }
    glue
}

fn trap_bug_reporters(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        // Names carry a hash after each crate's name: `core[1a2b]::panicking`.
        let name: String = function.name.as_deref().unwrap_or_default().split(['[', ']']).step_by(2).collect();
        let reports = BUG_REPORTERS.iter().any(|path| name.contains(path));
        if let (true, FunctionKind::Local(local)) = (reports, &mut function.kind) {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

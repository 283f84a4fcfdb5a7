//! Stands in for `wasm-bindgen-cli`, which is slow to install and must match the library's version exactly.

use walrus::Module;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: mazewalk-bindgen INPUT.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).out_name("bindings").web(true)?.typescript(true).omit_default_module_path(true);
    // The playground starts afresh after a trap.
    bindgen.reset_state_function(folder.ends_with("playground"));
    let mut output = bindgen.generate_output()?;
    let mut glue = shorten_imports(output.js().to_owned(), output.wasm_mut());
    if folder.ends_with("figure") {
        glue = shorten_exports(glue, output.wasm_mut());
    }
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

/// So does each export's name, which nothing but the glue uses.
fn shorten_exports(mut glue: String, module: &mut Module) -> String {
    let mut exports = Vec::from_iter(module.exports.iter_mut().filter(|export| export.name != "memory"));
    // One name may begin another.
    exports.sort_by_key(|export| std::cmp::Reverse(export.name.len()));
    for (number, export) in exports.into_iter().enumerate() {
        glue = glue.replace(&format!("wasm.{}", export.name), &format!("wasm.${number}"));
        export.name = format!("${number}");
    }
    glue
}

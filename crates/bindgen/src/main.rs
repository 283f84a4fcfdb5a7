//! Replaces `wasm-bindgen-cli`, which is slow to install and must match the library's version exactly.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: mazewalk-bindgen INPUT.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(input).out_name("bindings").web(true)?.typescript(true).omit_default_module_path(true);
    // The playground resets its module after a trap.
    bindgen.reset_state_function(folder.ends_with("playground"));
    Ok(bindgen.generate(folder)?)
}

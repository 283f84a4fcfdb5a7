//! Finds the functions that may recurse, and so may need more stack than a browser gives a worker.

use wasmparser::{FunctionBody, Operator};

/// For each defined function, whether its calls can nest without a bound that the code shows. `imported` is the number
/// of imported functions.
pub fn unbounded_functions(bodies: &[FunctionBody], imported: u32) -> wasmparser::Result<Vec<bool>> {
    // `None` for a function that makes an indirect call.
    let mut callees = Vec::new();
    for body in bodies {
        let mut direct = Some(Vec::new());
        for operator in body.get_operators_reader()? {
            match (operator?, &mut direct) {
                (Operator::Call { function_index }, Some(direct)) => {
                    direct.extend(function_index.checked_sub(imported))
                }
                (Operator::CallIndirect { .. }, _) => direct = None,
                _ => {}
            }
        }
        callees.push(direct);
    }
    let mut is_unbounded = vec![true; bodies.len()];
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for (function, direct) in callees.iter().enumerate() {
            let are_bounded =
                |direct: &Vec<u32>| direct.iter().all(|&callee| is_unbounded.get(callee as usize) == Some(&false));
            if is_unbounded[function] && direct.as_ref().is_some_and(are_bounded) {
                is_unbounded[function] = false;
                has_changed = true;
            }
        }
    }
    Ok(is_unbounded)
}

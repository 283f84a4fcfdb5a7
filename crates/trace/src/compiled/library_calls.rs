//! Reports the user's calls of the library functions that matter to the observer, which are known by their names.

use super::accesses::ScratchLocals;
use super::hooks::Report;
use wasm_encoder::InstructionSink;
use wasmparser::{FuncType, ValType};

#[derive(Clone, Copy)]
pub struct LibraryCall {
    report: Report,
    parameters: usize,
    /// Whether the size to allocate is the product of the two arguments, and not the last.
    multiplies: bool,
}

impl LibraryCall {
    pub fn named(name: &str, ty: &FuncType) -> Option<Self> {
        let is_bit =
            name.starts_with("std::__2::__bit_reference<") || name.starts_with("std::__2::__bit_const_reference<");
        let report = match name {
            "malloc" | "calloc" | "realloc" | "operator new[](unsigned long)" => Report::Allocating,
            "exit" => Report::Exit,
            _ if name == "free" || name.starts_with("operator delete[](") || name.contains("::~") => Report::Release,
            _ if is_bit && name.contains("::operator bool") => Report::ReadBit,
            _ if is_bit && name.contains("::operator=") => Report::WriteBit,
            _ => return None,
        };
        let is_plain = matches!(ty.params(), [ValType::I32] | [ValType::I32, ValType::I32]);
        let has_result = report != Report::Allocating || ty.results() == [ValType::I32];
        (is_plain && has_result).then_some(Self { report, parameters: ty.params().len(), multiplies: name == "calloc" })
    }

    /// Emits a report that leaves the arguments on the operand stack.
    pub fn before(self, code: &mut InstructionSink, scratch: &ScratchLocals) {
        let arguments = &scratch.addresses()[..self.parameters];
        arguments.iter().rev().for_each(|&local| _ = code.local_set(local));
        match self.report {
            Report::Allocating if self.multiplies => {
                code.local_get(arguments[0]).local_get(arguments[self.parameters - 1])
            }
            Report::Allocating => code.local_get(arguments[self.parameters - 1]).i32_const(1),
            _ => code.local_get(arguments[0]).i32_const(0),
        };
        scratch.call(code, self.report);
        arguments.iter().for_each(|&local| _ = code.local_get(local));
    }

    pub fn after(self, code: &mut InstructionSink, scratch: &ScratchLocals) {
        if self.report == Report::Allocating {
            let [result, _] = scratch.addresses();
            code.local_tee(result).local_get(result).i32_const(0);
            scratch.call(code, Report::Allocated);
        }
    }
}

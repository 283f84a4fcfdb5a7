//! Instruments loads and stores, so that each memory access is reported before it happens.

use super::hooks::Report;
use wasm_encoder::{BlockType, InstructionSink, ValType};
use wasmparser::Operator;

const TYPES: [ValType; 4] = [ValType::I32, ValType::I64, ValType::F32, ValType::F64];

/// Locals added to a function to hold operands during a hook call: one of each type, then two addresses.
pub struct ScratchLocals {
    first: u32,
    hook: u32,
    /// The global that holds the lowest address of the user's stack frames. The library's own frames lie below it.
    floor: u32,
}

impl ScratchLocals {
    pub fn after(arguments: u32, locals: &mut Vec<(u32, ValType)>, hook: u32, floor: u32) -> Self {
        let first = arguments + locals.iter().map(|(count, _)| count).sum::<u32>();
        locals.extend(TYPES.map(|ty| (1, ty)).into_iter().chain([(2, ValType::I32)]));
        Self { first, hook, floor }
    }

    /// The two locals for addresses.
    pub fn addresses(&self) -> [u32; 2] {
        [self.first + 4, self.first + 5]
    }

    /// Emits the hook call for the two values that are on the operand stack.
    pub fn call(&self, code: &mut InstructionSink, report: Report) {
        code.i32_const(report as i32).call(self.hook);
    }

    /// Reports an access at an offset from the `address` local. Without `bytes`, the first local has the length.
    fn report_range(&self, code: &mut InstructionSink, address: u32, offset: i32, bytes: Option<i32>, report: Report) {
        code.local_get(address).i32_const(offset).i32_add().global_get(self.floor).i32_ge_u().if_(BlockType::Empty);
        code.local_get(address).i32_const(offset).i32_add();
        match bytes {
            Some(bytes) => code.i32_const(bytes),
            None => code.local_get(self.first),
        };
        self.call(code, report);
        code.end();
    }

    /// Emits a hook call for `operator`, leaving its operands unchanged. Writes are always reported, because library
    /// code fills the user's arrays too.
    pub fn report(&self, code: &mut InstructionSink, operator: &Operator, with_reads: bool) {
        use Operator::*;
        let length = self.first;
        let [address, other] = self.addresses();
        let (memarg, bytes, stored) = match *operator {
            I32Load8S { memarg } | I32Load8U { memarg } | I64Load8S { memarg } | I64Load8U { memarg } => {
                (memarg, 1, None)
            }
            I32Load16S { memarg } | I32Load16U { memarg } | I64Load16S { memarg } | I64Load16U { memarg } => {
                (memarg, 2, None)
            }
            I32Load { memarg } | F32Load { memarg } | I64Load32S { memarg } | I64Load32U { memarg } => {
                (memarg, 4, None)
            }
            I64Load { memarg } | F64Load { memarg } => (memarg, 8, None),
            I32Store8 { memarg } => (memarg, 1, Some(0)),
            I32Store16 { memarg } => (memarg, 2, Some(0)),
            I32Store { memarg } => (memarg, 4, Some(0)),
            I64Store8 { memarg } => (memarg, 1, Some(1)),
            I64Store16 { memarg } => (memarg, 2, Some(1)),
            I64Store32 { memarg } => (memarg, 4, Some(1)),
            I64Store { memarg } => (memarg, 8, Some(1)),
            F32Store { memarg } => (memarg, 4, Some(2)),
            F64Store { memarg } => (memarg, 8, Some(3)),
            MemoryFill { .. } | MemoryCopy { .. } => {
                code.local_set(length).local_set(other).local_set(address);
                if with_reads && matches!(operator, MemoryCopy { .. }) {
                    self.report_range(code, other, 0, None, Report::Read);
                }
                self.report_range(code, address, 0, None, Report::Write);
                code.local_get(address).local_get(other).local_get(length);
                return;
            }
            _ => return,
        };
        let value = stored.map(|ty: u32| self.first + ty);
        if value.is_none() && !with_reads {
            return;
        }
        value.map(|value| code.local_set(value));
        code.local_tee(address);
        let report = if value.is_some() { Report::Write } else { Report::Read };
        self.report_range(code, address, memarg.offset as i32, Some(bytes), report);
        value.map(|value| code.local_get(value));
    }
}

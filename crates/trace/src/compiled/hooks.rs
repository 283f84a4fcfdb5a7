//! What a rewritten module tells its host.

/// The functions that it imports from `mazewalk`. All parameters and results are `i32`.
#[derive(Clone, Copy)]
pub enum Hook {
    /// Called when the fuel runs out. Returns the new amount.
    Tick,
    /// Takes and returns the result of `memory.grow`.
    Grown,
    /// Takes two values and a `Report`. Only a traced module calls it.
    Report,
}

/// Each hook's name, parameter count and result count.
pub const HOOKS: [(&str, usize, usize); 3] = [("tick", 0, 1), ("grown", 1, 1), ("report", 3, 0)];

/// The host may hold back those before `Site`, and a site that is further along the same line. Any other must reach the
/// observer before the program goes on. www/src/runner/sandbox/wasm-runtime.ts has the numbers of `Site` and `BadIndex`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Report {
    /// An address and a length.
    Read,
    Write,
    /// The address of a reference to a bit, which is about to be read or written.
    ReadBit,
    WriteBit,
    /// The two factors of the size of the next allocation.
    Allocating,
    /// Its address.
    Allocated,
    /// The index of one of the function's variables, and the address that a WebAssembly local holds for it.
    Located,
    /// A site's index, and the address of its function's stack frame.
    Site,
    /// A bounds check has failed. The host reports this one itself.
    BadIndex,
    /// The index of the user's function.
    Enter,
    Leave,
    /// The address of something that is about to be destroyed or freed.
    Release,
    /// The program calls `exit`, which destroys its globals.
    Exit,
}

impl Report {
    pub const ALL: [Self; 13] = [
        Self::Read,
        Self::Write,
        Self::ReadBit,
        Self::WriteBit,
        Self::Allocating,
        Self::Allocated,
        Self::Located,
        Self::Site,
        Self::BadIndex,
        Self::Enter,
        Self::Leave,
        Self::Release,
        Self::Exit,
    ];
}

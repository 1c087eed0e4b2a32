//! Chooses the instruction set at run time.

/// The instruction set in use, as the manifest records it.
pub(crate) fn instruction_set() -> &'static str {
    "portable"
}

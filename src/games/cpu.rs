//! Chooses the instruction set at run time.
//!
//! `cargo install` builds for the oldest x86-64, which cannot even count bits in one instruction.
//! [`tuned`] compiles a piece of work a second time for newer processors and picks between the two.
//! Both come from the same source, so they give the same results.

use std::sync::LazyLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum InstructionSet {
    Portable,
    /// POPCNT, LZCNT, BMI1, BMI2 and AVX2. Only [`InstructionSet::best`] makes this value.
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl InstructionSet {
    fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("avx2")
        {
            return Self::Avx2;
        }
        Self::Portable
    }

    fn chosen() -> Self {
        static CHOSEN: LazyLock<InstructionSet> =
            LazyLock::new(|| match std::env::var("PUZZLEMILL_CPU") {
                Ok(name) if name.trim().eq_ignore_ascii_case("portable") => {
                    InstructionSet::Portable
                }
                _ => InstructionSet::best(),
            });
        #[cfg(test)]
        if FORCED_PORTABLE.get() {
            return Self::Portable;
        }
        *CHOSEN
    }
}

/// The instruction set in use, as the manifest records it.
pub(crate) fn instruction_set() -> &'static str {
    match InstructionSet::chosen() {
        InstructionSet::Portable => "portable",
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 => "avx2",
    }
}

/// Runs `work` on the best instructions that this processor has.
///
/// Only code that is inlined into `work` gains: mark the closure and the hot functions below it
/// `#[inline(always)]`, and keep them free of recursion.
#[inline]
pub(crate) fn tuned<R>(work: impl FnOnce() -> R) -> R {
    match InstructionSet::chosen() {
        InstructionSet::Portable => work(),
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code, reason = "the compiler cannot see the detection")]
        // SAFETY: `best` gave `Avx2`, so the processor has each feature that `with_avx2` enables.
        InstructionSet::Avx2 => unsafe { with_avx2(work) },
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(test)]
thread_local!(static FORCED_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Runs `work` with this thread held to the portable path.
#[cfg(test)]
pub(crate) fn portably<R>(work: impl FnOnce() -> R) -> R {
    FORCED_PORTABLE.set(true);
    let result = work();
    FORCED_PORTABLE.set(false);
    result
}

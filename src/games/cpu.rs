//! Chooses the instruction set at run time.
//!
//! `cargo install` builds for the oldest x86-64, which cannot even count bits in one instruction.
//! [`tuned`] has a piece of work compiled again for newer processors, and picks among the copies.
//! They all come from the same source, so they give the same results.

use std::sync::LazyLock;

/// Each includes the ones before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum InstructionSet {
    Portable,
    /// With POPCNT, LZCNT, BMI1 and BMI2.
    Avx2,
    /// With its counting of bits in vectors.
    Avx512,
}

impl InstructionSet {
    const ALL: [Self; 3] = [Self::Portable, Self::Avx2, Self::Avx512];

    fn name(self) -> &'static str {
        ["portable", "avx2", "avx512"][self as usize]
    }

    /// The best that this processor has.
    fn detected() -> Self {
        #[cfg(target_arch = "x86_64")]
        {
            use std::is_x86_feature_detected as has;
            if has!("popcnt") && has!("lzcnt") && has!("bmi1") && has!("bmi2") && has!("avx2") {
                let wide = has!("avx512f") && has!("avx512vl") && has!("avx512vpopcntdq");
                return if wide { Self::Avx512 } else { Self::Avx2 };
            }
        }
        Self::Portable
    }

    /// [`Self::detected`], or a lesser one that `PUZZLEMILL_CPU` names. Never a greater one.
    #[inline]
    fn chosen() -> Self {
        static CHOSEN: LazyLock<InstructionSet> = LazyLock::new(|| {
            let asked = std::env::var("PUZZLEMILL_CPU").unwrap_or_default();
            let named = |set: &InstructionSet| set.name().eq_ignore_ascii_case(asked.trim());
            let cap = InstructionSet::ALL.into_iter().find(named);
            InstructionSet::detected().min(cap.unwrap_or(InstructionSet::Avx512))
        });
        #[cfg(test)]
        return CAP.get().min(*CHOSEN);
        #[cfg(not(test))]
        *CHOSEN
    }
}

/// The instruction set in use, as the manifest records it.
pub(crate) fn instruction_set() -> &'static str {
    InstructionSet::chosen().name()
}

/// Runs `work` on the best instructions that this processor has.
///
/// Only code that is inlined into `work` gains: mark the closure and the hot functions below it
/// `#[inline(always)]`, and keep them free of recursion.
#[inline]
#[allow(
    unsafe_code,
    reason = "the compiler cannot see that the features were detected"
)]
pub(crate) fn tuned<R>(work: impl FnOnce() -> R) -> R {
    match InstructionSet::chosen() {
        // SAFETY: `chosen` never exceeds `detected`, which found each feature that the callee enables.
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx512 => unsafe { with_avx512(work) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        InstructionSet::Avx2 => unsafe { with_avx2(work) },
        _ => work(),
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2")]
fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "popcnt,lzcnt,bmi1,bmi2,avx2,avx512f,avx512vl,avx512vpopcntdq")]
fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[cfg(test)]
thread_local! {
    static CAP: std::cell::Cell<InstructionSet> = const { std::cell::Cell::new(InstructionSet::Avx512) };
}

/// Runs `work` with this thread held to the portable path.
#[cfg(test)]
pub(crate) fn portably<R>(work: impl FnOnce() -> R) -> R {
    on_path(InstructionSet::Portable, work)
}

/// What `work` gives on each instruction set that this processor has.
#[cfg(test)]
pub(crate) fn on_every_path<R>(work: impl Fn() -> R) -> Vec<R> {
    let paths = InstructionSet::ALL.into_iter();
    let usable = paths.filter(|&set| set <= InstructionSet::chosen());
    usable.map(|set| on_path(set, &work)).collect()
}

#[cfg(test)]
fn on_path<R>(set: InstructionSet, work: impl FnOnce() -> R) -> R {
    let before = CAP.replace(set);
    assert_eq!(instruction_set(), set.name());
    let result = work();
    CAP.set(before);
    result
}

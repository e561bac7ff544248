//! Chooses vector instructions at run time.
//!
//! Each kernel is written once, in safe Rust, on small arrays that the compiler turns into vectors. It is inlined
//! into one wrapper for each instruction set, and compiled again there.
#![allow(unsafe_code, reason = "calling a function compiled for instructions that were detected at run time")]

/// An instruction set that this processor is known to have.
#[derive(Clone, Copy, Debug)]
pub struct Isa(Level);

#[derive(Clone, Copy, Debug)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
}

impl Isa {
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Level::Portable))
    }

    /// From the plainest to the best.
    pub fn available() -> impl Iterator<Item = Self> {
        [
            Some(Level::Portable),
            #[cfg(target_arch = "x86_64")]
            has_avx2().then_some(Level::Avx2),
        ]
        .into_iter()
        .flatten()
        .map(Self)
    }

    /// Runs a kernel. The closure and all that it calls must be `#[inline(always)]` to gain from this.
    #[inline]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        match self.0 {
            Level::Portable => kernel(),
            // SAFETY: this level is only made after `has_avx2` has found each feature that `with_avx2` enables.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { with_avx2(kernel) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

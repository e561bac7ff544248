//! The inner loop that the byte-plane kernels share: or together many shifted rows of bytes.

/// Heaps in one vector, and so the least distance that a kernel can look back without waiting for itself.
pub const VECTOR: usize = 32;

/// Heaps in as many vectors as fit in the registers.
pub const BLOCK: usize = 256;

/// Ors into `sum` the `8 * WORDS` bytes of `row` that begin each distance before `at`.
#[inline(always)]
pub fn gather<const WORDS: usize>(mut sum: [u64; WORDS], row: &[u8], at: usize, distances: &[usize]) -> [u64; WORDS] {
    let row = &row[..at + 8 * WORDS];
    for &distance in distances {
        let words = load::<WORDS>(&row[at - distance..]);
        for lane in 0..WORDS {
            sum[lane] |= words[lane];
        }
    }
    sum
}

#[inline(always)]
pub fn load<const WORDS: usize>(bytes: &[u8]) -> [u64; WORDS] {
    let (source, _) = bytes[..8 * WORDS].as_chunks();
    let mut words = [0; WORDS];
    for lane in 0..WORDS {
        words[lane] = u64::from_le_bytes(source[lane]);
    }
    words
}

#[inline(always)]
pub fn store<const WORDS: usize>(bytes: &mut [u8], words: [u64; WORDS]) {
    let (target, _) = bytes[..8 * WORDS].as_chunks_mut();
    for lane in 0..WORDS {
        target[lane] = words[lane].to_le_bytes();
    }
}

/// Runs `work` on each item, on up to `threads` threads, and keeps the order.
pub fn spread<I: Sync, O: Send>(items: &[I], threads: usize, work: impl Fn(&I) -> O + Sync) -> Vec<O> {
    let run = |share: &[I]| share.iter().map(&work).collect::<Vec<_>>();
    let mut shares = items.chunks(items.len().div_ceil(threads).max(1));
    std::thread::scope(|scope| {
        let own = shares.next().unwrap_or_default();
        let helpers: Vec<_> =
            shares.map(|share| (share, std::thread::Builder::new().spawn_scoped(scope, || run(share)))).collect();
        let mut results = run(own);
        for (share, helper) in helpers {
            // If the system has no thread to spare, the work is done here.
            let joined = helper.map_or_else(|_| Ok(run(share)), std::thread::ScopedJoinHandle::join);
            results.extend(joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        results
    })
}

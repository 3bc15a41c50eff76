//! The games on which the solver races hand-written recursion, for time and for memory.

use std::collections::HashMap;
use std::hash::Hash;

use impartial::{Grundy, Solver};

/// Take a square from one heap.
pub fn one_heap(&n: &u64) -> impl Iterator<Item = u64> + use<> {
    (1..).map_while(move |root: u64| n.checked_sub(root * root))
}

/// Take 1 to 3 from one of three heaps.
pub fn three_heaps(&heaps: &[u64; 3]) -> impl Iterator<Item = [u64; 3]> + use<> {
    (0..3).flat_map(move |heap| {
        (1..heaps[heap].min(3) + 1).map(move |take| {
            let mut next = heaps;
            next[heap] -= take;
            next
        })
    })
}

/// Cram: lay a domino on a board five cells wide, which has a bit for each free cell. Its positions
/// lie on no lattice.
pub fn cram(&free: &u32) -> impl Iterator<Item = u32> + use<> {
    let across = (0..25).filter(|cell| cell % 5 < 4).map(|cell| 0b11 << cell);
    let dominoes = across.chain((0..20).map(|cell| 0b10_0001 << cell));
    dominoes.filter(move |domino| free & domino == *domino).map(move |domino| free ^ domino)
}

/// Four rows and five, all free.
pub const CRAM: [u32; 2] = [(1 << 20) - 1, (1 << 25) - 1];
/// Each size has about ten times the moves of the one before.
pub const ONE_HEAP: [u64; 2] = [20_000, 93_000];
pub const THREE_HEAPS: [[u64; 3]; 2] = [[46; 3], [100; 3]];

pub fn by_solver<P, I>(start: P, options: impl Fn(&P) -> I) -> u64
where
    P: Copy + Ord + Hash + std::fmt::Debug + 'static,
    I: Iterator<Item = P>,
{
    Solver::from_fn(options).grundy(&start).0
}

/// The usual memoized recursion, with the options' values in a bit set that needs no allocation.
pub fn by_recursion<P: Copy + Eq + Hash, I: Iterator<Item = P>>(
    start: P,
    options: impl Fn(&P) -> I,
) -> u64 {
    fn value<P: Copy + Eq + Hash, I: Iterator<Item = P>>(
        at: P,
        options: &impl Fn(&P) -> I,
        memo: &mut HashMap<P, u32>,
    ) -> u32 {
        if let Some(&known) = memo.get(&at) {
            return known;
        }
        let seen = options(&at).fold(0u128, |seen, next| seen | 1 << value(next, options, memo));
        memo.insert(at, seen.trailing_ones());
        seen.trailing_ones()
    }
    value(start, &options, &mut HashMap::new()).into()
}

/// Runs `work` on a stack deep enough for the recursion.
pub fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        std::thread::Builder::new()
            .stack_size(1 << 28)
            .spawn_scoped(scope, work)
            .unwrap()
            .join()
            .unwrap()
    })
}

//! Peak memory, by a counting allocator. See `benches/README.md`.

#[path = "../../tests/common/boards.rs"]
#[expect(dead_code, reason = "Chomp is only timed")]
mod boards;
#[path = "shared/boards_igs.rs"]
#[expect(dead_code, reason = "Chomp is only timed")]
mod boards_igs;
#[path = "../../tests/common/graphs.rs"]
mod graphs;
#[path = "shared/search.rs"]
mod search;
#[path = "shared/takes.rs"]
mod takes;

use std::cell::Cell;

use allocation_counter::measure;
use boards::{Cram, cram_board};
use impartial::{Game, Geography, Grundy, Hackenbush, Octal, Solver, Subtraction, WythoffTable};
use search::{
    CRAM, ONE_HEAP, THREE_HEAPS, by_recursion, by_solver, cram, on_deep_stack, one_heap,
    three_heaps,
};

fn peak<T>(work: impl FnOnce() -> T) -> u64 {
    measure(|| drop(std::hint::black_box(work()))).bytes_max
}

fn race<P, I>(start: P, options: impl Fn(&P) -> I + Sync)
where
    P: Copy + Ord + std::hash::Hash + std::fmt::Debug + Sync + 'static,
    I: Iterator<Item = P>,
{
    on_deep_stack(|| {
        // The recursion's stack is memory too: the distance between the shallowest and deepest call.
        let (low, high) = (Cell::new(usize::MAX), Cell::new(0));
        let watched = |position: &P| {
            let here = std::ptr::from_ref(std::hint::black_box(&{ *position })).addr();
            low.set(low.get().min(here));
            high.set(high.get().max(here));
            options(position)
        };
        let (solver, heap) =
            (peak(|| by_solver(start, &options)), peak(|| by_recursion(start, watched)));
        println!(
            "{start:?}: solver {solver}; recursion {heap} and {} of stack",
            high.get() - low.get()
        );
    });
}

fn main() {
    println!("Peak bytes");
    ONE_HEAP.into_iter().for_each(|start| race(start, one_heap));
    THREE_HEAPS.into_iter().for_each(|start| race(start, three_heaps));
    CRAM.into_iter().for_each(|start| race(start, cram));
    for (rows, columns) in [(5, 7), (5, 8)] {
        let board = cram_board(rows, columns);
        let solver = peak(|| Solver::new(Cram).grundy(&board));
        println!(
            "Cram {rows}x{columns}: solver {solver}; igs {}",
            peak(|| boards_igs::cram_value(board))
        );
    }
    let tight = || Solver::new(Cram).with_max_memory(24_000_000).grundy(&cram_board(5, 8));
    println!("Cram 5x8 on a budget of 24 MB: {}", peak(tight));
    for limit in [1_000_000, 10_000_000] {
        let takes = takes::hundred_takes().into_iter().map(|take| take as u64);
        println!("subtraction to {limit}: {}", peak(|| Subtraction::with_limit(takes, limit)));
    }
    for size in [1000, 3162] {
        println!("Wythoff table of side {size}: {}", peak(|| WythoffTable::new([size - 1; 2])));
    }
    for size in [100_000, 1_000_000] {
        let random = &mut fastrand::Rng::with_seed(2026);
        for (name, edges) in graphs::bushes(size, random) {
            let new = || Hackenbush::new(edges.iter().copied(), 0);
            let wins = || new().map(|game| game.winning_moves(&game.start()).count());
            println!("Hackenbush, {name} of {size} edges: {}", peak(wins));
        }
        for (name, has_diagonals) in [("grid", false), ("king", true)] {
            let (vertices, edges) = graphs::board(size, has_diagonals, 30, random);
            let new = || Geography::new(vertices, edges.iter().copied());
            let wins = || new().map(|game| game.winning_moves(&game.start()).count());
            println!("geography, {name} of {} edges: {}", edges.len(), peak(wins));
        }
    }
    println!("0.354 to 20000000: {}", peak(|| Octal::new("0.354").unwrap().solve(20_000_000)));
}

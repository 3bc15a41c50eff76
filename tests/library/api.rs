//! What the types promise beside their answers.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use impartial::*;

/// Checked by the compiler: a type that loses one of these traits fails the build.
const _: () = {
    const fn shared<T: Clone + Debug + Send + Sync + Unpin>() {}
    const fn value<T: Clone + Debug + Eq + Hash + Send + Sync + Unpin>() {}
    const fn error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    value::<(
        Bash,
        Nim,
        Wythoff,
        Matches,
        Fraenkel,
        FibonacciNim,
        Moore,
        Staircase,
        Subtraction,
        Octal,
    )>();
    value::<(
        Sum<Nim, Heaps<Bash<BigUint>>>,
        Misere<Nim>,
        WythoffTable,
        Period,
        Nimber,
        Outcome,
        Amount,
    )>();
    value::<(
        Take,
        TakePair,
        TakeMany,
        StepDown,
        Split,
        InHeap<u64>,
        InSum<u64, Take>,
        FibonacciPosition,
    )>();
    value::<(Beatty, Quadratic, Zeckendorf, WythoffArray, Counterexample<u64>, Pattern)>();
    shared::<(Real, RealBeatty, MisereTable, Quotient, TakeAndBreakTable, Tabulated<Wythoff>)>();
    value::<(AnyGame, AnyMove, Lasker, TakeAndBreak, Break, Coins, Tartan, Turn, Genus, Verdict)>();
    value::<(Hackenbush, Cut, Geography, GeographyPosition, Visit)>();
    shared::<(OctalTable, beatty::Terms<'static>)>();
    value::<(DigitPattern, Law, LinearSolution, LinearSolution<BigUint, MiserePlay>)>();
    #[cfg(feature = "std")]
    shared::<(Solver<Nim>, Board, Linear)>();
    error::<IllegalMove>();
    error::<RulesError>();
    error::<LimitError>();
    error::<QueryError>();
    error::<BeattyError>();
};

#[test]
fn the_private_arithmetic_does_not_collide_with_num_traits() {
    fn is_empty<N: HeapSize + num_traits::Zero>(heap: &N) -> bool {
        heap.is_zero() && *heap == N::zero()
    }
    assert!(is_empty(&0u8) && !is_empty(&crate::common::googol()));
}

#[cfg(feature = "std")]
#[test]
fn threads_share_a_solver() {
    let solver = &Solver::new(Bash::new(6));
    std::thread::scope(|scope| {
        for heap in 5000..5004 {
            scope.spawn(move || assert_eq!(solver.grundy(&heap), Nimber(heap % 7)));
        }
    });
}

#[test]
fn nimbers_add_by_xor_and_line_up_in_tables() {
    let mut sum: Nimber = [1, 2, 7].map(Nimber).into_iter().sum();
    sum += Nimber(1);
    assert_eq!(format!("{sum:>4}|{sum:<4}|"), "  *5|*5  |");
    sum ^= Nimber(1) ^ Nimber(2);
    assert_eq!(format!("{sum:04b} {sum:#x}"), "0110 0x6");
    assert_eq!(mex([u64::MAX, 1, 0, 0].map(Nimber)), Nimber(2));
}

#[test]
fn a_subtraction_game_lists_its_values() {
    let values =
        |game: Subtraction| game.values().take(1000).map(|value| value.0).collect::<Vec<_>>();
    assert_eq!(values(Subtraction::new([1, 2]).unwrap()), Vec::from_iter((0..1000).map(|n| n % 3)));
    assert_eq!(values(Subtraction::squares(5).unwrap()), [0, 1, 0, 1, 2, 0]);
}

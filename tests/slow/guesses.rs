//! Guesses from long tables, and how often they are false.

use impartial::*;

use crate::common::words;

/// For random games with fixed takes and their multiples: how many get a guess from this limit, and how
/// many of those fail on a box with four times the sides.
fn guesses_and_failures<const K: usize>(games: usize, last: u64, largest_take: u64) -> [usize; 2] {
    let (mut random, mut counts, far) = (fastrand::Rng::with_seed(last), [0; 2], 4 * last + 3);
    for _ in 0..games {
        let mut moves = Vec::new();
        for _ in 0..random.usize(2..=5) {
            let (most, times) = if K > 1 && random.bool() { (2, far) } else { (largest_take, 1) };
            let take = [(); K].map(|()| random.u64(..=most));
            moves.extend((take != [0; K]).then_some((take, times)));
        }
        let lost = sieve(&[far; K], |&to: &[u64; K]| {
            moves.iter().flat_map(move |&(take, times)| {
                let from =
                    (1..=times).map(move |k| std::array::from_fn(|at| to[at] + k * take[at]));
                from.take_while(move |from: &[u64; K]| from.iter().all(|&heap| heap <= far))
            })
        });
        let lost = lost.unwrap();
        if let Some(law) = DigitPattern::guess(&[last; K], lost.iter().copied()) {
            let holds = law.count_p_positions(&[far; K]) == lost.len().into()
                && lost.iter().all(|heaps| law.outcome(heaps).is_lose());
            counts = [counts[0] + 1, counts[1] + usize::from(!holds)];
        }
    }
    counts
}

/// The false guesses come from a box that is too small to show every take.
#[test]
fn few_digit_patterns_are_false() {
    let one_heap = [15, 100, 1000].map(|last| guesses_and_failures::<1>(1000, last, 20));
    let two_heaps = [15, 31, 63].map(|last| guesses_and_failures::<2>(300, last, 4));
    assert_eq!(one_heap, [[32, 32], [42, 0], [257, 0]]);
    assert_eq!(two_heaps, [[72, 0], [133, 0], [187, 0]]);
}

#[test]
fn long_periods_too() {
    for (code, length, start) in [("0.16", 149_459, 105_351), ("0.56", 144, 326_640)] {
        let table = Octal::new(code).unwrap().solve(1_000_000).unwrap();
        let pattern = Pattern::guess(table.values().take(2_000_000)).unwrap();
        assert_eq!(words(&pattern), format!("period {length} from heap {start}"));
    }
    // Values that never end are read up to a limit.
    let endless = Pattern::guess(Octal::kayles().solve(1000).unwrap().values()).unwrap();
    assert!(
        endless.to_string().starts_with("guessed from heaps 0 to 33554431: period 12 from heap 71")
    );
}

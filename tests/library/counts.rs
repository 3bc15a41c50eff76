//! Counts of P-positions, against lists, plain convolutions and closed forms.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::fmt::Debug;

use fastrand::Rng;
use impartial::*;

use crate::common::erased::{all, erased};
use crate::common::{big, googol};

const QUINTILLION: u64 = 1_000_000_000_000_000_000;

fn count<G: Game>(game: G, limit: &G::Position) -> BigUint {
    game.count_p_positions(limit).get().unwrap()
}

/// Asks for the outcome of every position.
fn agrees<G: Game + Debug>(game: G, limit: &G::Position) {
    let positions = all(game.positions(limit)).into_iter();
    let lost = positions.filter(|position| game.outcome(position.borrow()).is_lose());
    assert_eq!(game.count_p_positions(limit), lost.count().into(), "{game:?} within {limit:?}");
}

/// The normal and the misère count, from each heap's number of positions of each value.
fn convolve(heaps: impl Iterator<Item = BTreeMap<u64, BigUint>>) -> [BigUint; 2] {
    // By the xor so far, and whether a value has exceeded 1.
    let mut ways = BTreeMap::from([((0, false), big(1u8))]);
    for heap in heaps {
        for ((sum, large), before) in std::mem::take(&mut ways) {
            for (&value, positions) in &heap {
                *ways.entry((sum ^ value, large || value > 1)).or_default() += &before * positions;
            }
        }
    }
    let of = |key| ways.get(&key).cloned().unwrap_or_default();
    [of((0, true)) + of((0, false)), of((0, true)) + of((1, false))]
}

/// The heaps up to `limit` by value, if the values repeat every `cycle` from `start` on.
fn by_value(
    limit: u64,
    start: u64,
    cycle: u64,
    value: impl Fn(u64) -> u64,
) -> BTreeMap<u64, BigUint> {
    let mut counts = BTreeMap::new();
    for heap in 0..=limit.min(start + cycle - 1) {
        let again = if heap < start { 0 } else { (limit - heap) / cycle };
        *counts.entry(value(heap)).or_default() += big(again) + 1u8;
    }
    counts
}

fn limits(random: &mut Rng, heaps: usize) -> Vec<u64> {
    let mut limits: Vec<u64> = (0..heaps).map(|_| random.u64(..) >> random.u32(..64)).collect();
    if heaps > 3 {
        (limits[0], limits[1]) = (u64::MAX, limits[2]);
    }
    limits
}

/// Computed.
#[test]
fn nim_within_7_11_13() {
    assert_eq!(count(Nim::new(), &[7, 11, 13]), big(88u8));
}

#[test]
fn small_boxes_agree_with_their_outcomes() {
    let random = &mut Rng::with_seed(1);
    let kayles = Octal::kayles().solve(200).unwrap();
    for _ in 0..150 {
        let limit: Vec<u64> = (0..random.usize(..5)).map(|_| random.u64(..10)).collect();
        let max_take = random.u64(..12);
        let bash = Bash::new(max_take).with_min_take(random.u64(1..=max_take.max(1))).unwrap();
        agrees(Nim::new(), &limit);
        agrees(Misere(Nim::new()), &limit);
        agrees(Staircase::new(), &limit);
        agrees(Lasker::new(), &limit);
        agrees(Matches::new(max_take), &limit);
        agrees(Heaps(bash), &limit);
        agrees(Misere(Heaps(Box::new(bash))), &limit);
        agrees(&kayles, &limit);
        agrees(Sum(Bash::generic(max_take as u8), Staircase::new()), &(random.u8(..9), limit));
    }
    agrees(Heaps(Heaps(Bash::new(2))), &[vec![3, 4], vec![], vec![5]]);
    agrees(Heaps(Sum(Nim::new(), &kayles)), &[(vec![2], vec![5]), (vec![3, 1], vec![4])]);
    agrees(Heaps(WythoffTable::new([9, 9]).unwrap()), &[[9, 4], [3, 3], [9, 4]]);
    agrees(Heaps(Solver::from_fn(erased(|&n: &u64| n.div_ceil(2)..n))), &[20, 9, 20]);
}

#[test]
fn heaps_of_bash_agree_with_a_convolution() {
    let random = &mut Rng::with_seed(2);
    for _ in 0..80 {
        let max_take = random.u64(1..40);
        let min_take = if random.bool() { 1 } else { random.u64(1..=max_take) };
        let heaps = random.usize(..16);
        let limit = limits(random, heaps);
        let tally = |&limit: &u64| by_value(limit, 0, min_take + max_take, |heap| heap / min_take);
        let [normal, misere] = convolve(limit.iter().map(tally));
        let game = Heaps(Bash::new(max_take).with_min_take(min_take).unwrap());
        assert_eq!(count(game, &limit), normal, "{game:?} within {limit:?}");
        assert_eq!(count(Misere(game), &limit), misere, "{game:?} within {limit:?}");
        if min_take == 1 {
            assert_eq!(count(Matches::new(max_take), &limit), misere);
        }
    }
}

#[test]
fn nim_agrees_with_a_convolution() {
    let random = &mut Rng::with_seed(3);
    for heaps in 0..14 {
        let limit: Vec<u64> = (0..heaps).map(|_| random.u64(..70) >> random.u32(..4)).collect();
        let expected = convolve(limit.iter().map(|&limit| by_value(limit, 70, 1, |heap| heap)));
        assert_eq!([count(Nim::new(), &limit), count(Misere(Nim::new()), &limit)], expected);
    }
}

#[test]
fn periodic_tables_agree_with_a_convolution() {
    let random = &mut Rng::with_seed(4);
    let kayles = Octal::kayles().solve(1000).unwrap();
    let takes = Subtraction::new([2, 4, 7]).unwrap();
    for heaps in 0..20 {
        let limit = limits(random, heaps);
        // Kayles has period 12 from heap 71, and these takes period 3 from heap 8.
        let tally = |&limit: &u64| by_value(limit, 71, 12, |heap| kayles.grundy(&[heap]).0);
        assert_eq!(count(&kayles, &limit), convolve(limit.iter().map(tally))[0], "{limit:?}");
        let tally = |&limit: &u64| by_value(limit, 8, 3, |heap| takes.grundy(&heap).0);
        let counts = [count(Heaps(&takes), &limit), count(Misere(Heaps(&takes)), &limit)];
        assert_eq!(counts, convolve(limit.iter().map(tally)), "{limit:?}");
    }
    for limit in 0..200 {
        agrees(&kayles, &[limit]);
        agrees(Misere(&takes), &limit);
    }
}

#[test]
fn laskers_nim_agrees_with_a_convolution() {
    let random = &mut Rng::with_seed(8);
    let value = |heap| Lasker::new().grundy(&[heap]).0 as u64;
    for heaps in 0..12 {
        let mut limit: Vec<u64> = (0..heaps).map(|_| random.u64(..256)).collect();
        // The value of heap 255 does not fit the width of the heap.
        limit.extend((heaps % 2 == 0).then_some(255));
        let [expected, _] = convolve(limit.iter().map(|&limit| by_value(limit, 256, 1, value)));
        let narrow: Vec<u8> = limit.iter().map(|&limit| limit as u8).collect();
        assert_eq!(count(Lasker::new(), &limit), expected, "{limit:?}");
        assert_eq!(count(Lasker::generic(), &narrow), expected, "{limit:?}");
    }
    // Each value belongs to one heap, so of two heaps only equal ones lose.
    assert_eq!(count(Lasker::new(), &[u64::MAX; 2]), big(u64::MAX) + 1u8);
}

#[test]
fn coin_games_agree_with_a_convolution() {
    let random = &mut Rng::with_seed(9);
    let runs = Coins::runs([2, 3], 256).unwrap();
    let turtles = [Coins::turning_turtles(), Coins::mock_turtles()];
    for game in turtles.into_iter().chain([Coins::twins(), Coins::ruler(), runs]) {
        let value = |place| game.grundy(&[place]).0 as u64;
        for heads in 0..7 {
            let mut limit: Vec<u8> = (0..heads).map(|_| random.u8(..)).collect();
            limit.extend(random.bool().then_some(u8::MAX));
            let tallies = limit.iter().map(|&last| by_value(last.into(), 256, 1, value));
            let counted = count(game.clone().into_width::<u8>(), &limit);
            assert_eq!(counted, convolve(tallies)[0], "{game:?} within {limit:?}");
        }
    }
    // Two heads of Ruler lose if their places, counted from 1, end in equally many zeros.
    let pairs: BigUint = (0..64).map(|zeros| big(1u8) << (2 * zeros)).sum();
    assert_eq!(count(Coins::ruler(), &[u64::MAX; 2]), pairs + 1u8);
}

/// A board that listed these would run out of its budget.
#[test]
fn boards_count_heaps_with_values_by_formula() {
    let count = |name: &str| {
        let board = name.parse::<AnyGame>().unwrap().board(&[300; 4]).unwrap();
        board.with_max_positions(10).count_p_positions().unwrap()
    };
    assert_eq!(count("lasker"), count("octal:4.[3]"));
    assert_eq!(count("nim"), count("octal:0.[3]"));
    assert_eq!(count("bash:3"), count("subtraction:1,2,3"));
    assert_eq!(count("bash:3"), count("octal:0.333"));
    assert_eq!(count("matches:3"), count("misere subtraction:1,2,3"));
    assert_eq!(count("staircase"), 301u64.pow(3).into());
}

#[test]
fn a_thousand_heaps_with_huge_limits() {
    // A heap that can cancel any others loses beside each choice of them in one way.
    let random = &mut Rng::with_seed(5);
    let mut limit: Vec<u64> = (0..999).map(|_| random.u64(..=QUINTILLION)).collect();
    let choices: BigUint = limit.iter().map(|limit| big(limit + 1)).product();
    limit.push((1 << 60) - 1);
    assert_eq!(count(Nim::new(), &limit), choices);
    assert_eq!(count(Misere(Nim::new()), &limit), choices);
    assert_eq!(count(Matches::new(1 << 60), &limit), choices);

    // So does one whose values are spread evenly, in as many ways as it has cycles.
    limit.fill(u64::MAX);
    let game = Sum(Heaps(Bash::new(QUINTILLION)), Bash::new((1 << 60) - 1));
    assert_eq!(count(game, &(limit, u64::MAX)), big(16u8) << 64_000);
}

#[test]
fn a_huge_largest_take_needs_no_table() {
    // Two heaps lose where their remainders are equal.
    let (cycle, random) = (QUINTILLION + 1, &mut Rng::with_seed(6));
    for _ in 0..20 {
        let limit = [random.u64(..), random.u64(..)];
        let [(p, r), (q, s)] = limit.map(|limit| (big(limit / cycle), limit % cycle + 1));
        let equal = &p * &q * cycle + p * s + q * r + r.min(s);
        assert_eq!(count(Heaps(Bash::new(QUINTILLION)), &limit), equal);
    }
    // Each value of the other heaps is cancelled by one size of the Nim heap.
    let limit: Vec<u64> = (0..14).map(|_| random.u64(..)).collect();
    let choices: BigUint = limit.iter().map(|&limit| big(limit) + 1u8).product();
    let game = Heaps(Bash::new(QUINTILLION).with_min_take(7).unwrap());
    assert_eq!(count(Sum(game, Nim::new()), &(limit, vec![u64::MAX])), choices);
}

#[test]
fn a_count_that_is_too_hard_is_refused() {
    let random = &mut Rng::with_seed(7);
    let limit: Vec<u64> = (0..1000).map(|_| random.u64(..)).collect();
    let too_hard = Err(LimitError::TooHardToCount.into());
    assert_eq!(Matches::new(QUINTILLION).checked_count_p_positions(&limit), too_hard);
    assert_eq!(Heaps(Bash::new(QUINTILLION)).checked_count_p_positions(&limit), too_hard);
}

#[test]
fn counts_outgrow_the_width() {
    for max_take in [0, 1, 2, 127, 128, 254, 255u8] {
        for min_take in [1, max_take / 2, max_take].map(|take| take.max(1)) {
            let bash = Bash::generic(max_take).with_min_take(min_take).unwrap();
            for limit in [0, 254, 255] {
                agrees(bash, &limit);
                agrees(Misere(bash), &limit);
            }
            agrees(Misere(Heaps(bash)), &[255, 129]);
        }
    }
    assert_eq!(count(Bash::new(0), &u64::MAX), big(1u8) << 64);
    assert_eq!(count(Bash::generic(0), &u128::MAX), big(1u8) << 128);
    assert_eq!(count(Nim::generic(), &[u8::MAX; 3]), big(1u8) << 16);
    assert_eq!(count(Nim::generic(), &[u128::MAX; 4]), big(1u8) << 384);
    assert_eq!(count(Staircase::generic(), &[u32::MAX; 4]), big(1u8) << 96);
    let odd = Subtraction::<u128>::generic([1, 3]).unwrap();
    assert_eq!(count(odd, &u128::MAX), big(1u8) << 127);

    assert_eq!(count(Nim::generic(), &[googol(), googol() * 3u8]), googol() + 1u8);
    assert_eq!(count(Bash::generic(big(9u8)), &googol()), googol() / 10u8 + 1u8);
    assert_eq!(count(Misere(Bash::generic(big(9u8))), &googol()), googol() / 10u8);
}

#[test]
fn pairs_agree_with_their_lists() {
    fn check(game: impl Game<Position = [u8; 2]> + Debug) {
        let sizes = || (0..24).chain([100, 157, 158, 253, 254, 255]);
        for limit in sizes().flat_map(|x| sizes().map(move |y| [x, y])) {
            let listed = game.p_positions(&limit).count();
            assert_eq!(game.count_p_positions(&limit), listed.into(), "{game:?} {limit:?}");
        }
    }
    check(Wythoff::generic());
    check(Misere(Wythoff::generic()));
    for tolerance in [1, 2, 3, 10, 254, 255] {
        check(Fraenkel::generic(tolerance).unwrap());
        check(Misere(Fraenkel::generic(tolerance).unwrap()));
    }
}

#[test]
fn wythoff_counts_at_any_size() {
    // There are ⌊(n + 1)/φ⌋ lower heaps from 1 to n, and the rest are upper ones.
    let lower = |n: &BigUint| (((n + 1u8).pow(2) * 5u8).sqrt() - n - 1u8) / 2u8;
    let in_square = |n: BigUint| (&n - lower(&n)) * 2u8 + 1u8;
    assert_eq!(count(Wythoff::new(), &[u64::MAX; 2]), in_square(big(u64::MAX)));
    assert_eq!(count(Misere(Wythoff::generic()), &[u128::MAX; 2]), in_square(big(u128::MAX)));
    let n = googol().pow(30);
    assert_eq!(count(Wythoff::generic(), &[n.clone(), n.clone()]), in_square(n.clone()));
    // Beside a far larger heap, each size has its one partner.
    assert_eq!(count(Wythoff::generic(), &[&n * 2u8, n.clone()]), n + 1u8);
}

#[test]
fn a_limit_is_an_error_through_any_nesting() {
    let past = Err(LimitError::PastTable { heap: 101u8.into(), limit: 100 }.into());
    let squares = Subtraction::squares(100).unwrap();
    agrees(Misere(Heaps(&squares)), &[100, 37]);
    assert_eq!(squares.checked_count_p_positions(&101), past);
    let boxed = Box::new(Misere(&squares));
    assert_eq!(boxed.checked_count_p_positions(&101), past);
    assert_eq!(Misere(Heaps(&squares)).checked_count_p_positions(&[3, 101]), past);
    let nested = Sum(Nim::new(), Box::new(Heaps(&squares)));
    assert_eq!(nested.checked_count_p_positions(&(vec![], vec![0, 101])), past);
    let table = WythoffTable::new([100, 5]).unwrap();
    assert_eq!(table.checked_count_p_positions(&[101, 0]), past);
    assert_eq!(Heaps(&table).checked_count_p_positions(&[[101, 0]]), past);
    let grundys = Octal::grundys_game().solve(100).unwrap();
    assert_eq!(grundys.checked_count_p_positions(&[101]), past);

    let solver =
        Box::new(Solver::from_fn(erased(|&n: &u64| n.checked_sub(1))).with_max_positions(50));
    let spent = Err(QueryError::TooManyPositions { max_positions: 50 });
    assert_eq!(solver.checked_count_p_positions(&1000), spent);
    assert_eq!(Sum(&solver, Bash::new(2)).checked_count_p_positions(&(1000, 3)), spent);
}

/// The count comes from an automaton for these rules, by a separate program.
#[test]
fn fibonacci_nim_is_counted_at_any_size() {
    let (game, huge) = (FibonacciNim::new(), 10u64.pow(18));
    let count = game.count_p_positions(&FibonacciPosition { heap: huge, max_take: huge });
    assert_eq!(count.get(), Some(39_664_647_607_300_367_293u128));
}

#[test]
fn moores_nim_is_counted_without_a_list() {
    let count = |most, limit: &[u64]| Moore::new(most).checked_count_p_positions(limit);
    let (mut random, huge) = (fastrand::Rng::with_seed(28), 10u64.pow(18));
    let limit = [(); 6].map(|()| random.u64(..));
    assert_eq!(count(1, &limit), Nim::new().checked_count_p_positions(&limit));
    assert_eq!(
        Misere(Moore::new(1)).count_p_positions(&limit),
        Misere(Nim::new()).count_p_positions(&limit)
    );
    // With k + 1 heaps, all must be equal.
    assert_eq!(count(29, &Vec::from_iter((0..30).map(|k| huge + k * k))), Ok((huge + 1).into()));
    // Each column has no ones, or three of five.
    assert_eq!(count(2, &[255; 5]), Ok(11u64.pow(8).into()));
    assert_eq!(count(2, &[&[0; 3000][..], &[1; 7]].concat()), Ok((1u8 + 35 + 7).into()));
    let limit = [20, 20, 13, 20, 9];
    assert_eq!(count(2, &limit), Ok(Moore::new(2).p_positions(&limit).count().into()));
}

#[test]
fn a_solvers_count_is_one_query() {
    let (far, solver) = (10u64.pow(18), || Solver::new(Bash::new(3)).with_max_positions(1000));
    let too_many = Err(QueryError::TooManyPositions { max_positions: 1000 });
    assert_eq!(solver().checked_count_p_positions(&999), Ok(250u8.into()));
    assert_eq!(solver().checked_count_p_positions(&far), too_many);
    assert_eq!(Heaps(solver()).checked_count_p_positions(&[5, far]), too_many);
    assert_eq!(solver().p_positions(&9999).count(), 2500);

    // Here nearly every position is a sum of parts that are solved already.
    let sums = Solver::new(Heaps(Bash::new(3))).with_max_moves(10_000);
    assert_eq!(
        sums.checked_count_p_positions(&[3; 40]),
        Err(QueryError::TooManyMoves { max_moves: 10_000 })
    );
}

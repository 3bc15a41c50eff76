//! Every width against `BigUint` and against square roots, up to and including `MAX`.

use impartial::*;
use quickcheck::{Gen, QuickCheck, Testable};

use crate::common::big;
use crate::common::erased::first;

pub fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(8, 2026)).tests(80).quickcheck(property);
}

pub fn narrow<N: HeapSize>(number: &BigUint) -> Option<N> {
    number.to_string().parse().ok()
}

/// ⌊kφ⌋ by the textbook formula.
fn lower(k: &BigUint) -> BigUint {
    (k + (k * k * 5u8).sqrt()) / 2u8
}

/// The Fibonacci numbers, where a fixed-point φ is nearest to failing, the powers of two, and the
/// neighbours of both.
pub fn hard_numbers(bits: u64) -> Vec<BigUint> {
    let fibonacci =
        std::iter::successors(Some((big(1u8), big(2u8))), |(a, b)| Some((b.clone(), a + b)));
    let centers = fibonacci
        .map(|(_, n)| n)
        .take_while(|n| n.bits() <= bits)
        .chain((1..=bits).map(|bit| big(1u8) << bit));
    centers.flat_map(|n| [&n - 2u8, &n - 1u8, &n + 1u8, n]).collect()
}

fn wythoff_is_exact<N: HeapSize>(bits: u64) {
    let game = Wythoff::<N>::generic();
    for k in hard_numbers(bits) {
        let Some(index) = narrow::<N>(&k) else { continue };
        let (a, b) = (lower(&k), lower(&k) + &k);
        let pair = narrow(&a).zip(narrow(&b)).map(<[N; 2]>::from);
        assert_eq!(game.pair(&index), pair, "pair {k}");
        for shift in 0..3u8 {
            if k > big(0u8)
                && let Some((x, y)) =
                    narrow::<N>(&(&a + shift - 1u8)).zip(narrow(&(&b + shift - 1u8)))
            {
                assert_eq!(game.outcome(&[y, x]), Outcome::lose_if(shift == 1), "near pair {k}");
            }
        }
        // As a heap, k is a lower one of index ⌊(k + 1)/φ⌋, or the upper one beside that number.
        let count = lower(&(&k + 1u8)) - &k - 1u8;
        let partner = if lower(&count) == k { &k + count } else { count };
        assert_eq!(game.partner(&index), narrow(&partner), "partner of {k}");
    }
}

#[test]
fn wythoff_is_exact_where_rounding_is_closest() {
    wythoff_is_exact::<u8>(8);
    wythoff_is_exact::<u16>(16);
    wythoff_is_exact::<u32>(32);
    wythoff_is_exact::<u64>(64);
    wythoff_is_exact::<usize>(64);
    wythoff_is_exact::<u128>(128);
    wythoff_is_exact::<BigUint>(500);
}

#[test]
fn all_u8_wythoff_positions_match_search() {
    let game = Wythoff::<u8>::generic();
    let mut loses = [[false; 256]; 256];
    let mut losing = Vec::new();
    for (x, y) in (0..=255u8).flat_map(|x| (0..=255u8).map(move |y| (x, y))) {
        let takes = (1..=x)
            .map(|n| (n, 0))
            .chain((1..=y).map(|n| (0, n)))
            .chain((1..=x.min(y)).map(|n| (n, n)));
        let winning = takes.filter(|(a, b)| loses[usize::from(x - a)][usize::from(y - b)]);
        let winning: Vec<_> = winning.map(|(first, second)| TakePair { first, second }).collect();
        assert_eq!(game.winning_moves(&[x, y]).collect::<Vec<_>>(), winning, "{x} {y}");
        assert_eq!(game.outcome(&[x, y]), Outcome::lose_if(winning.is_empty()), "{x} {y}");
        loses[usize::from(x)][usize::from(y)] = winning.is_empty();
        losing.extend(winning.is_empty().then_some([x, y]));
    }
    assert!(game.p_positions(&[255, 255]).eq(losing.iter().copied()));
    assert!(game.pairs().eq(losing.into_iter().filter(|[x, y]| x <= y)));
}

/// The answers in a form that does not show the width. Each listed move must leave a loss.
fn answers<G: Game>(game: G, position: &G::Position) -> String {
    use std::borrow::Borrow;
    let moves = first(5, game.winning_moves(position));
    assert!(game.is_terminal(position) || moves.is_empty() == game.outcome(position).is_lose());
    for mv in &moves {
        match game.after(position, mv) {
            Ok(left) => {
                assert_eq!(game.outcome(left.borrow()), Outcome::Lose, "{position:?} {mv:?}")
            }
            Err(error) => assert_eq!(error, IllegalMove::Overflow),
        }
    }
    let losing = first(3, game.p_positions(position));
    format!("{} {moves:?} {losing:?}", game.outcome(position))
}

fn all_answers<N: HeapSize>(a: &N, b: &N, c: &N, small: u8) -> Vec<String> {
    let (pair, heaps) = ([a.clone(), b.clone()], [a.clone(), b.clone(), c.clone()]);
    let bash = Bash::generic(b.max(c).clone().max(1.into()))
        .with_min_take(b.min(c).clone().max(1.into()))
        .unwrap();
    let [near, far] =
        [small.into(), c.clone()].map(|t: N| Fraenkel::generic(t.max(1.into())).unwrap());
    let (moore, fibonacci) = (
        Moore::generic(usize::from(small % 4)),
        FibonacciNim::generic().with_factor((small % 9).into()),
    );
    vec![
        answers(&bash, a),
        answers(Misere(Heaps(bash)), &heaps),
        answers(Matches::generic(small.into()), &heaps),
        answers(Matches::generic(c.clone()), &pair),
        answers(Nim::generic(), &heaps),
        answers(Misere(Nim::generic()), &heaps),
        answers(Staircase::generic(), &heaps),
        answers(Wythoff::generic(), &pair),
        answers(Misere(Wythoff::generic()), &pair),
        answers(&near, &pair),
        answers(Misere(near), &pair),
        answers(&far, &pair),
        answers(Misere(far), &pair),
        answers(&moore, &heaps),
        answers(Misere(moore), &heaps),
        answers(&fibonacci, &fibonacci.start(a.clone())),
        answers(Subtraction::<N>::generic([2, 4, 7, 300]).unwrap(), a),
        answers(Octal::kayles().into_width::<N>().solve(200).unwrap(), &pair),
    ]
}

macro_rules! agrees_with_big {
    ($($name:ident: $width:ty),*) => {$(
        #[test]
        fn $name() {
            fn agrees(a: $width, b: $width, c: $width, small: u8) {
                assert_eq!(all_answers(&a, &b, &c, small), all_answers(&big(a), &big(b), &big(c), small));
            }
            check(agrees as fn(_, _, _, _));
            let edges = [0, 1, <$width>::MAX - 1, <$width>::MAX];
            for index in 0..64 {
                agrees(edges[index % 4], edges[index / 4 % 4], edges[index / 16], index as u8);
            }
        }
    )*};
}

agrees_with_big!(u8_agrees: u8, u16_agrees: u16, u32_agrees: u32, u64_agrees: u64, usize_agrees: usize, u128_agrees: u128);

#[test]
fn fraenkel_pairs_match_the_square_root_formula() {
    for t in [big(2u8), big(3u8), big(1_000_003u32), big(u64::MAX), crate::common::googol()] {
        let game = Fraenkel::generic(t.clone()).unwrap();
        for k in hard_numbers(140) {
            let a = (&k * 2u8 + (&k * &k * (&t * &t + 4u8)).sqrt() - &k * &t) / 2u8;
            let b = &a + &t * &k;
            assert_eq!([game.partner(&b), game.partner(&a)], [Some(a.clone()), Some(b.clone())]);
            assert_eq!(game.pair(&k), Some([a, b]));
        }
    }
}

#[test]
fn bash_is_its_takes_and_nothing_more() {
    use std::hash::BuildHasher;

    const GAME: Bash = Bash::new(3);
    let built =
        Bash::generic(3u64).with_min_take(2).and_then(|game| game.with_min_take(1)).unwrap();
    let hasher = std::hash::RandomState::new();
    assert!(matches!(built, GAME));
    assert_eq!(hasher.hash_one(built), hasher.hash_one(GAME));
    assert_eq!(format!("{GAME:?}"), "Bash { min_take: 1, max_take: 3, cycle: Some(4) }");
    assert_eq!(Bash::new(u64::MAX), Bash::generic(u64::MAX));
}

#[test]
fn remainders_are_exact_up_to_max() {
    let numbers: Vec<u64> = hard_numbers(64).iter().filter_map(narrow).collect();
    for &max_take in &numbers {
        let (game, cycle) = (Bash::new(max_take), u128::from(max_take) + 1);
        for &near in &numbers {
            let multiple = near - (u128::from(near) % cycle) as u64;
            for heap in [near, multiple, multiple.saturating_sub(1)] {
                let residue = (u128::from(heap) % cycle) as u64;
                assert_eq!(game.grundy(&heap), Nimber(residue), "{game:?} at {heap}");
                assert_eq!(game.outcome(&heap).is_lose(), residue == 0, "{game:?} at {heap}");
            }
        }
    }
}

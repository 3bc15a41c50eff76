//! Every game under the same laws. A new game adds a line here, and its rules to `plain`.

use impartial::*;

use crate::common::erased::{erased, erased_splits};
use crate::common::laws::{Plain, game_laws, game_laws_in, grundy_laws, grundy_laws_in};
use crate::common::plain;
use crate::common::universe::{Within, reachable};

/// The laws of a game and of its misère form.
fn both_ways<G>(game: G, limit: Owned<G>, plain: impl Plain<Owned<G>> + Clone)
where
    G: Game<Convention = NormalPlay> + Clone + std::fmt::Debug,
    Owned<G>: Within,
    Misere<G>: Game<Position = G::Position>,
{
    game_laws(Misere(game.clone()), limit.clone(), plain.clone());
    game_laws(game, limit, plain);
}

#[test]
fn bash_and_matches() {
    for (min, max) in [(1, 0), (1, 1), (1, 3), (1, 10), (2, 2), (2, 5), (3, 4), (3, 10), (7, 70)] {
        let (game, rules) = (Bash::new(max).with_min_take(min).unwrap(), plain::takes(min..=max));
        grundy_laws(game, 100, rules.clone());
        game_laws(Misere(game), 100, rules.clone());
        for limit in [vec![], vec![13, 2, 9], vec![5, 1, 0, 1]] {
            grundy_laws(Heaps(game), limit.clone(), plain::heaps(rules.clone()));
            game_laws(Misere(Heaps(game)), limit.clone(), plain::heaps(rules.clone()));
            game_laws(Matches::new(max), limit, plain::heaps(plain::takes(1..=max)));
        }
    }
}

#[test]
fn bash_to_the_end_of_u8() {
    for (min, max) in
        [(1, 254), (1, 255), (1, 127), (100, 155), (100, 156), (128, 128), (90, 100), (255, 255)]
    {
        let game = Bash::generic(max).with_min_take(min).unwrap();
        let rules = plain::narrow(plain::takes(min.into()..=max.into()));
        grundy_laws(game, 255, rules.clone());
        game_laws(Misere(game), 255, rules.clone());
        game_laws(Misere(Heaps(game)), vec![255, 2], plain::heaps(rules));
    }
}

#[test]
fn maximum_nim() {
    let most = u64::MAX;
    for (p, q) in [(1, 1), (1, 2), (1, 3), (2, 3), (3, 7), (1, 9), (1, 300), (most / 5, most - 1)] {
        let down = MaximumNim::<u8>::generic(p, q).unwrap();
        for (game, is_up) in [(down, false), (down.rounded_up(), true)] {
            let rules = plain::narrow(plain::maximum(p, q, is_up));
            let last = if (p, q) == (2, 3) || q > 7 { 255 } else { 60 };
            grundy_laws(game, last, rules.clone());
            game_laws(Misere(game), last, rules.clone());
            for limit in [vec![15, 9], vec![4, 7, 3]] {
                grundy_laws(Heaps(game), limit.clone(), plain::heaps(rules.clone()));
                game_laws(Misere(Heaps(game)), limit, plain::heaps(rules.clone()));
            }
        }
    }
}

#[test]
fn nim() {
    for limit in [vec![], vec![20], vec![9, 3, 12], vec![2, 5, 1, 4], vec![1; 6], vec![3, 1, 0]] {
        grundy_laws(Nim::new(), limit.clone(), plain::nim());
        game_laws(Misere(Nim::new()), limit, plain::nim());
    }
    let rules = plain::heaps(plain::narrow(plain::takes(1..=255)));
    grundy_laws(Nim::generic(), vec![255u8, 2], rules.clone());
    game_laws(Misere(Nim::generic()), vec![2, 255u8], rules);
}

#[test]
fn wythoff_and_fraenkel() {
    both_ways(Wythoff::new(), [22, 30], plain::wythoff(1));
    for limit in [[0, 0], [25, 25], [3, 150], [150, 3]] {
        grundy_laws(WythoffTable::new(limit).unwrap(), limit, plain::wythoff(1));
    }
    for tolerance in [1, 2, 3, 4, 7, 30, u64::MAX] {
        both_ways(Fraenkel::new(tolerance).unwrap(), [12, 25], plain::wythoff(tolerance));
        both_ways(Fraenkel::new(tolerance).unwrap(), [40, 6], plain::wythoff(tolerance));
    }
}

#[test]
fn fibonacci_nim() {
    for factor in [0, 1, 2, 3, 4, 5, 10, 50, u64::MAX] {
        let game = FibonacciNim::new().with_factor(factor);
        game_laws(&game, FibonacciPosition { heap: 40, max_take: 42 }, plain::fibonacci(factor));
        for limit in [(40, 42), (33, 4), (9, 0), (0, 9)] {
            let limit = FibonacciPosition { heap: limit.0, max_take: limit.1 };
            game_laws(Misere(&game), limit, plain::fibonacci(factor));
        }
        let lost = (0..=60).filter(|&heap| game.outcome(&game.start(heap)).is_lose());
        assert!(game.losing_starts().take_while(|&heap| heap <= 60).eq(lost), "factor {factor}");
    }
}

#[test]
fn moore() {
    for most in [0, 1, 2, 3, usize::MAX] {
        for limit in [vec![], vec![9], vec![7, 5, 4], vec![3, 2, 4, 1], vec![1, 2, 1, 1, 2, 1]] {
            both_ways(Moore::new(most), limit, plain::moore(most));
        }
    }
}

#[test]
fn staircase() {
    for limit in [vec![], vec![4, 6], vec![5, 3, 6], vec![2, 2, 3, 1, 2]] {
        grundy_laws(Staircase::new(), limit.clone(), plain::staircase());
        game_laws(Misere(Staircase::new()), limit, plain::staircase());
    }
    game_laws(Misere(Staircase::new()), vec![1, 3, 0, 2, 1, 1], plain::staircase());
}

#[test]
fn subtraction() {
    for set in [&[][..], &[1, 3, 4], &[2, 5], &[2, 4, 7], &[3], &[4, 9, 12], &[1, 40, 41]] {
        let (game, rules) = (Subtraction::new(set.to_vec()).unwrap(), plain::takes(set.to_vec()));
        grundy_laws(&game, 300, rules.clone());
        game_laws(Misere(&game), 300, rules.clone());
        grundy_laws(Heaps(&game), vec![30, 3, 7], plain::heaps(rules.clone()));
        game_laws(Misere(Box::new(Heaps(&game))), vec![14, 9, 6], plain::heaps(rules));
    }
    let squares = plain::takes((1..20).map(|root| root * root));
    grundy_laws(&Subtraction::squares(300).unwrap(), 300, squares.clone());
    game_laws(
        Misere(Heaps(Subtraction::squares(30).unwrap())),
        vec![30, 30],
        plain::heaps(squares),
    );
    grundy_laws(
        &Subtraction::powers_of_two(64).unwrap(),
        64,
        plain::takes([1, 2, 4, 8, 16, 32, 64]),
    );
    grundy_laws(
        &Subtraction::fibonacci(54).unwrap(),
        54,
        plain::takes([1, 2, 3, 5, 8, 13, 21, 34]),
    );
}

#[test]
fn octal() {
    for code in ["0.77", "0.137", "0.07", "4.0", "0.1", "0.0", "4.3", "0.6", "0.51", "grundy"] {
        let rules = Octal::new(code).unwrap();
        for limit in [vec![14], vec![6, 2, 5]] {
            // The laws ask only about as many heaps as the limit has. Beyond those, the order of
            // the heaps and the empty ones would only make the search longer.
            let (exact, asked) = (plain::octal(code), limit.len());
            let plain = |heaps: &Vec<u64>| {
                let mut options = exact(heaps);
                for left in options.iter_mut().filter(|_| heaps.len() != asked) {
                    left.retain(|&heap| heap > 0);
                    left.sort_unstable();
                }
                options
            };
            grundy_laws(rules.solve(200).unwrap(), limit.clone(), plain);
            grundy_laws(Solver::new(&rules), limit.clone(), plain);
            game_laws(Solver::new(Misere(&rules)), limit, plain);
        }
    }
}

#[test]
fn sums() {
    let bash = || plain::takes(1..=3);
    let game = Sum(Bash::new(3), Nim::new());
    grundy_laws(game, (9, vec![5, 2]), plain::sum(bash(), plain::nim()));
    game_laws(Solver::new(Misere(game)), (9, vec![3, 2]), plain::sum(bash(), plain::nim()));
    grundy_laws(
        Heaps(game),
        vec![(4, vec![2]), (2, vec![1, 4])],
        plain::heaps(|p: &_| plain::sum(bash(), plain::nim())(p)),
    );

    let nested =
        Sum(Sum(WythoffTable::new([4, 4]).unwrap(), Staircase::new()), Solver::new(Bash::new(3)));
    let rules = plain::sum(plain::sum(plain::wythoff(1), plain::staircase()), bash());
    grundy_laws(nested, (([3, 4], vec![2, 1]), 5), rules);

    let kayles =
        Sum(Box::new(Octal::kayles().solve(200).unwrap()), Subtraction::new([2, 5]).unwrap());
    grundy_laws(kayles, (vec![11], 20), plain::sum(plain::octal("0.77"), plain::takes([2, 5])));
}

#[test]
fn sums_of_unlike_widths() {
    let narrow = plain::narrow(plain::takes(1..=255));
    game_laws(
        Sum(Bash::generic(255u8), Nim::new()),
        (3, vec![270]),
        plain::sum(narrow.clone(), plain::nim()),
    );
    game_laws(
        Sum(Nim::new(), Bash::generic(255u8)),
        (vec![270], 3),
        plain::sum(plain::nim(), narrow),
    );
}

#[test]
fn the_solver() {
    grundy_laws(Solver::new(Wythoff::new()), [15, 20], plain::wythoff(1));
    grundy_laws(Solver::new(Heaps(Bash::new(3))), vec![6, 5, 4], plain::heaps(plain::takes(1..=3)));
    game_laws(Solver::new(Matches::new(3)), vec![9, 9], plain::heaps(plain::takes(1..=3)));
    game_laws(Solver::new(Misere(Staircase::new())), vec![3, 2, 3], plain::staircase());
    let start = FibonacciPosition { heap: 20, max_take: 20 };
    game_laws(Solver::new(Misere(FibonacciNim::new())), start, plain::fibonacci(2));
    let takes = plain::takes([2, 3, 7]);
    grundy_laws_in(&reachable(&takes), Solver::from_fn(erased(&takes)), 80, &takes);
    let splitting =
        Splitting::new(erased_splits(|&n: &u64| (1..n.div_ceil(2)).map(move |a| [a, n - a])));
    let splits = plain::octal("grundy");
    grundy_laws_in(&reachable(&splits), Solver::new(splitting), vec![7, 6], &splits);
    game_laws_in(&reachable(&splits), Solver::new(Misere(splitting)), vec![11], &splits);
}

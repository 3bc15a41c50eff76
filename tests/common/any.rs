//! Boards, and the plain rules of each game that has a name.

use impartial::*;

use crate::common::plain;

const CAPPED: &str = "(n, cap) -> (n - k, 2k) if k <= cap";
const THIRD: &str = "n -> n - k if 3k <= n";
const HALVE: &str = "n -> n - 1 | n / 2 if n even";

pub fn board(name: &str, heaps: &[u64]) -> Board {
    name.parse::<AnyGame>().unwrap().board(heaps).unwrap()
}

pub type Plain = Box<dyn Fn(&Vec<u64>) -> Vec<Vec<u64>>>;

/// Any take that `takes` allows may leave these numbers of heaps.
pub fn breaks(parts: fn(u64) -> &'static [usize]) -> Plain {
    Box::new(move |heaps| {
        let mut options = Vec::new();
        for (index, &heap) in heaps.iter().enumerate() {
            for (take, rest) in (0..=heap).zip((0..=heap).rev()) {
                for (a, b) in (0..=rest / 3).flat_map(|a| (a..=(rest - a) / 2).map(move |b| (a, b)))
                {
                    let left: Vec<u64> =
                        [a, b, rest - a - b].into_iter().filter(|&part| part > 0).collect();
                    if parts(take).contains(&left.len()) {
                        let left = if left.is_empty() { vec![0] } else { left };
                        options.push([&heaps[..index], &left, &heaps[index + 1..]].concat());
                    }
                }
            }
        }
        options
    })
}

/// Each name, a limit, and its rules. A position of Fibonacci Nim is its heap and its largest take.
pub fn games() -> Vec<(&'static str, Vec<u64>, Plain)> {
    let pairs = |tolerance| -> Plain {
        Box::new(move |heaps| {
            plain::wythoff(tolerance)(&[heaps[0], heaps[1]]).into_iter().map(Vec::from).collect()
        })
    };
    let fibonacci = |factor| -> Plain {
        Box::new(move |at| {
            let options =
                plain::fibonacci(factor)(&FibonacciPosition { heap: at[0], max_take: at[1] });
            options.into_iter().map(|left| vec![left.heap, left.max_take]).collect()
        })
    };
    let takes = |takes: &[u64]| -> Plain { Box::new(plain::heaps(plain::takes(takes.to_vec()))) };
    let rules = |name| -> (Vec<u64>, Plain) {
        match name {
            "nim" => (vec![3, 5, 4], Box::new(plain::nim())),
            "bash:3" => (vec![20], takes(&[1, 2, 3])),
            "bash:2-5" => (vec![9, 8], takes(&[2, 3, 4, 5])),
            "matches:3" => (vec![7, 9], takes(&[1, 2, 3])),
            "wythoff" => (vec![8, 9], pairs(1)),
            "wythoff:2" => (vec![6, 10], pairs(2)),
            "fibonacci" => (vec![22], fibonacci(2)),
            "fibonacci:3" => (vec![22], fibonacci(3)),
            "maximum:1/3" => (vec![14, 7], Box::new(plain::heaps(plain::maximum(1, 3, false)))),
            "maximum:1/3-up" => (vec![9, 5], Box::new(plain::heaps(plain::maximum(1, 3, true)))),
            "moore:2" => (vec![3, 2, 4], Box::new(plain::moore(2))),
            "staircase" => (vec![2, 3, 2], Box::new(plain::staircase())),
            "subtraction:1,3,4" => (vec![16, 4], takes(&[1, 3, 4])),
            "octal:0.77" => (vec![5], Box::new(plain::octal("0.77"))),
            "kayles" => (vec![9, 3], Box::new(plain::octal("0.77"))),
            "dawson" => (vec![12], Box::new(plain::octal("0.137"))),
            "dawsons-kayles" => (vec![12], Box::new(plain::octal("0.07"))),
            "grundy" => (vec![11, 3], Box::new(plain::octal("grundy"))),
            "octal:0.123" => (vec![9, 5], Box::new(plain::octal("0.123"))),
            "octal:0.3F" => (
                vec![9, 2],
                breaks(|take| [&[][..], &[0, 1], &[0, 1, 2, 3], &[]][take.min(3) as usize]),
            ),
            "octal:0.[3]" => (vec![4, 5], Box::new(plain::nim())),
            "lasker" => (vec![7, 3], breaks(|take| if take == 0 { &[2] } else { &[0, 1] })),
            CAPPED => (
                vec![9, 4],
                Box::new(|at| {
                    (1..=at[0].min(at[1])).rev().map(|k| vec![at[0] - k, 2 * k]).collect()
                }),
            ),
            THIRD => (
                vec![20],
                Box::new(|at| (at[0] - at[0] / 3..at[0]).map(|left| vec![left]).collect()),
            ),
            HALVE => (
                vec![8, 5],
                Box::new(plain::heaps(|&n: &u64| {
                    let half = (n > 2 && n % 2 == 0).then_some(n / 2);
                    half.into_iter().chain(n.checked_sub(1)).collect()
                })),
            ),
            _ => panic!("write the plain rules of {name} here"),
        }
    };
    let names = AnyGame::NAMES.iter().copied().chain(["octal:0.123", CAPPED, THIRD, HALVE]);
    names
        .map(|name| (name, rules(name)))
        .map(|(name, (limit, plain))| (name, limit, plain))
        .collect()
}

pub fn position(board: &Board) -> Vec<u64> {
    board.heaps().iter().chain(board.max_take()).copied().collect()
}

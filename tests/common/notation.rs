//! Random texts in the whole notation, and what they mean by trying every value of each unknown.

use std::collections::BTreeSet;

use fastrand::Rng;
use impartial::*;

use super::erased::all;
use super::laws::game_laws;
use super::universe::Within;

const NAMES: [&str; 6] = ["x", "y", "z", "k", "l", "m"];
/// Where the unknowns start among the names.
const K: usize = 3;
/// Each text says that its unknowns are at most this.
const MOST: i64 = 5;

type Values = [i64; 6];

/// Text, and its value for given values of the names.
struct Written<T>(String, Box<dyn Fn(&Values) -> T>);

fn written<T>(text: String, value: impl Fn(&Values) -> T + 'static) -> Written<T> {
    Written(text, Box::new(value))
}

struct Writer<'a> {
    random: &'a mut Rng,
    /// The names that may be used.
    names: Vec<usize>,
}

impl Writer<'_> {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.usize(..items.len())]
    }

    /// Something that needs no brackets around it.
    fn atom(&mut self, depth: u32) -> Written<i64> {
        let (name, number) = (self.pick(&self.names.clone()), self.random.i64(0..5));
        match self.random.u8(..if depth == 0 { 4 } else { 9 }) {
            0 if number == 4 => written("2^2".into(), |_| 4),
            0 => written(number.to_string(), move |_| number),
            1..4 => written(NAMES[name].into(), move |at| at[name]),
            4 => {
                let (Written(text, value), by) = (self.atom(depth - 1), number + 1);
                let text = self
                    .pick(&["ceil(# / @)", "⌈#/@⌉"])
                    .replace('@', &by.to_string())
                    .replace('#', &text);
                written(text, move |at| (value(at) + by - 1).div_euclid(by))
            }
            5 => {
                let Written(text, value) = self.sum(depth - 1);
                written(format!("({text})"), value)
            }
            6 => {
                let Written(text, value) = self.sum(depth - 1);
                written(format!("abs({text})"), move |at| value(at).abs())
            }
            choice => {
                let [Written(a, first), Written(b, second)] = [(); 2].map(|()| self.sum(depth - 1));
                let (name, of): (_, fn(i64, i64) -> i64) =
                    if choice == 7 { ("min", i64::min) } else { ("max", i64::max) };
                written(format!("{name}({a}, {b})"), move |at| of(first(at), second(at)))
            }
        }
    }

    fn term(&mut self, depth: u32) -> Written<i64> {
        let (Written(text, value), by) = (self.atom(depth), self.random.i64(2..5));
        match self.random.u8(..12) {
            0 => written(format!("{by} * {text}"), move |at| by * value(at)),
            1 => written(format!("{text} / {by}"), move |at| value(at).div_euclid(by)),
            2 => written(format!("{text} % {by}"), move |at| value(at).rem_euclid(by)),
            3 => written(format!("-{text} * 2 // {by}"), move |at| (-2 * value(at)).div_euclid(by)),
            _ => Written(text, value),
        }
    }

    fn sum(&mut self, depth: u32) -> Written<i64> {
        let [Written(a, first), Written(b, second)] = [(); 2].map(|()| self.term(depth));
        match self.random.u8(..5) {
            0 => written(format!("{a} + {b}"), move |at| first(at) + second(at)),
            1 => written(format!("{a} - {b}"), move |at| first(at) - second(at)),
            _ => Written(a, first),
        }
    }

    fn test(&mut self, depth: u32) -> Written<bool> {
        let [Written(a, first), Written(b, second), Written(c, third)] =
            [1, 0, 0].map(|depth| self.sum(depth));
        match self.random.u8(..if depth == 0 { 8 } else { 11 }) {
            0 => written(
                format!("{a} {}", self.pick(&["odd", "is odd", "is not even"])),
                move |at| first(at) % 2 != 0,
            ),
            1 => written(format!("{a} even"), move |at| first(at) % 2 == 0),
            2 => written(format!("{a} in {{{b}, {c}}}"), move |at| {
                [second(at), third(at)].contains(&first(at))
            }),
            3 => written(format!("{a} ∉ {{{b}, 2}}"), move |at| {
                ![second(at), 2].contains(&first(at))
            }),
            4 => written(format!("{b} <= {a} < {c} + 3"), move |at| {
                (second(at)..third(at) + 3).contains(&first(at))
            }),
            5..8 => {
                let (sign, orders) = self.pick(&[
                    ("<", "<"),
                    ("<=", "<="),
                    ("==", "="),
                    ("!=", "<>"),
                    (">=", ">="),
                    (">", ">"),
                ]);
                written(format!("{a} {sign} {b}"), move |at| {
                    orders
                        .contains(["<", "=", ">"][(first(at).cmp(&second(at)) as i8 + 1) as usize])
                })
            }
            8 => {
                let Written(text, holds) = self.test(depth - 1);
                written(format!("not {text}"), move |at| !holds(at))
            }
            choice => {
                let (Written(text, holds), truth) = (self.condition(depth - 1), choice == 9);
                written(format!("{}({text})", if truth { "" } else { "!" }), move |at| {
                    holds(at) == truth
                })
            }
        }
    }

    fn condition(&mut self, depth: u32) -> Written<bool> {
        let [Written(a, first), Written(b, second), Written(c, third)] =
            [depth, 0, 0].map(|depth| self.test(depth));
        match self.random.u8(..6) {
            0 => written(format!("{a} {} {b}", self.pick(&["and", "&&", ","])), move |at| {
                first(at) && second(at)
            }),
            1 => written(format!("{a} {} {b}", self.pick(&["or", "||"])), move |at| {
                first(at) || second(at)
            }),
            2 => written(format!("{a} or {b} and {c}"), move |at| {
                first(at) || (second(at) && third(at))
            }),
            _ => Written(a, first),
        }
    }

    /// A move that never adds to the tokens. Its value is what it leaves, for each choice of the unknowns.
    fn one_move(&mut self, heaps: usize) -> Written<Vec<Vec<i64>>> {
        let leasts =
            Vec::from_iter((0..self.random.usize(..3)).map(|_| self.pick(&[1, 1, 0, 0, 2, -2])));
        self.names = (0..heaps).chain(K..K + leasts.len()).collect();
        let results = Vec::from_iter((0..heaps).map(|heap| {
            let (Written(text, value), name) = (self.term(1), NAMES[heap]);
            match (self.random.u8(..4), leasts.get(heap)) {
                (0, _) => written(format!("{name} - max(0, {text})"), move |at| {
                    at[heap] - value(at).max(0)
                }),
                (1, _) => written(format!("2{name} / 3"), move |at| 2 * at[heap] / 3),
                (_, Some(0..)) => written(format!("{name} - {}", NAMES[K + heap]), move |at| {
                    at[heap] - at[K + heap]
                }),
                _ => {
                    written(format!("{name} - {}", heap % 2), move |at| at[heap] - heap as i64 % 2)
                }
            }
        }));
        let (Written(condition, holds), unknowns) =
            (self.condition(1), NAMES[K..].iter().zip(&leasts));
        let mut text = format!(
            "({}) if ({condition})",
            Vec::from_iter(results.iter().map(|it| &*it.0)).join(", ")
        );
        unknowns.clone().for_each(|(name, _)| text += &format!(" and {name} <= {MOST}"));
        let declared = unknowns.filter(|(_, least)| **least != 1 || self.random.bool());
        for (at, (name, least)) in declared.enumerate() {
            text += &format!("{} {name} >= {least}", if at == 0 { " for" } else { "," });
        }
        written(text, move |at| {
            let mut choices = vec![*at];
            for (unknown, &least) in (K..).zip(&leasts) {
                let with = |at: Values| {
                    (least..=MOST).map(move |value| {
                        std::array::from_fn(|name| if name == unknown { value } else { at[name] })
                    })
                };
                choices = choices.into_iter().flat_map(with).collect();
            }
            choices
                .iter()
                .filter(|at| holds(at))
                .map(|at| results.iter().map(|it| it.1(at)).collect())
                .collect()
        })
    }
}

pub struct Sample {
    pub text: String,
    pub heaps: usize,
    are_alike: bool,
    moves: Vec<Written<Vec<Vec<i64>>>>,
}

impl Sample {
    pub fn new(random: &mut Rng) -> Self {
        let mut writer = Writer { random, names: Vec::new() };
        let (heaps, are_alike) = (writer.pick(&[1, 1, 2, 2, 2, 3]), writer.random.bool());
        let moves = Vec::from_iter((0..writer.random.usize(1..3)).map(|_| writer.one_move(heaps)));
        let left = NAMES[..heaps].join(", ");
        let left = if are_alike {
            format!("{{{left}}}")
        } else {
            writer.pick(&["#", "(#)"]).replace('#', &left)
        };
        let joint = writer.pick(&[" | ", "\n", " # a remark\n@ -> "]).replace('@', &left);
        let text =
            format!("{left} -> {}", Vec::from_iter(moves.iter().map(|it| &*it.0)).join(&joint));
        Self { text, heaps, are_alike, moves }
    }

    pub fn options(&self, heaps: &[u64]) -> Vec<Vec<u64>> {
        let is_naming = |order: &Vec<u64>| match self.are_alike {
            true => BTreeSet::from_iter(order).len() == heaps.len(),
            false => order.iter().copied().eq(0..heaps.len() as u64),
        };
        let mut found = BTreeSet::new();
        for order in
            vec![heaps.len() as u64 - 1; heaps.len()].within().into_iter().filter(is_naming)
        {
            let values = std::array::from_fn(|name| {
                order.get(name).map_or(0, |&heap| heaps[heap as usize] as i64)
            });
            for results in self
                .moves
                .iter()
                .flat_map(|mv| mv.1(&values))
                .filter(|left| left.iter().all(|&size| size >= 0))
            {
                let mut left = heaps.to_vec();
                order
                    .iter()
                    .zip(results)
                    .for_each(|(&heap, size)| left[heap as usize] = size as u64);
                found.insert(left);
            }
        }
        found.into_iter().filter(|left| left != heaps).collect()
    }
}

/// Of so many texts, how many are read, and how many of those are proved within these steps.
pub fn texts_mean_what_they_say(seed: u64, texts: usize, max_steps: u64) -> [usize; 2] {
    let (mut random, mut counts) = (Rng::with_seed(seed), [0; 2]);
    for round in 0..texts {
        let sample = Sample::new(&mut random);
        let (text, limit) = (&sample.text, vec![[16, 4, 2][sample.heaps - 1]; sample.heaps]);
        let rules = match text.parse::<Linear>() {
            Ok(rules) => rules.with_max_steps(max_steps),
            Err(RulesError::LikelySlip { reason, .. }) => {
                if sample.moves.len() == 1 && reason.starts_with("no position") {
                    assert!(
                        limit.within().iter().all(|at| sample.options(at).is_empty()),
                        "{text}"
                    );
                }
                continue;
            }
            Err(
                RulesError::TooManyUnknowns { .. }
                | RulesError::TooManyCases { .. }
                | RulesError::MoveTooHard { .. },
            ) => continue,
            Err(error) => panic!("{text}: {error}"),
        };
        let again =
            rules.to_string().parse::<Linear>().unwrap_or_else(|error| panic!("{rules}: {error}"));
        assert_eq!(again, rules);
        for at in limit.within() {
            let options = sample.options(&at);
            assert_eq!(
                [all(rules.moves(&at)), all(again.moves(&at))],
                [&options[..]; 2],
                "{text} at {at:?}"
            );
            let lower = Vec::from_iter(at.iter().map(|&heap| random.u64(..=heap)));
            for left in options.iter().take(2).chain([&lower]) {
                assert_eq!(
                    rules.check_move(&at, left).is_ok(),
                    options.contains(left),
                    "{text} at {at:?}"
                );
            }
        }
        let plain = |at: &Vec<u64>| sample.options(at);
        let checked = match round % 2 {
            0 => rules.solve().map(|game| game_laws(game, limit, plain)),
            _ => rules.solve_misere().map(|game| game_laws(game, limit, plain)),
        };
        counts = [counts[0] + 1, counts[1] + usize::from(checked.is_ok())];
    }
    counts
}

//! Positions and moves as lists of numbers.

use anyhow::{Context, Result, bail};
use impartial::{
    BigUint, FibonacciPosition, IllegalMove, InHeap, Split, StepDown, Take, TakeMany, TakePair,
};

pub fn spaced(numbers: &[BigUint]) -> String {
    numbers.iter().map(BigUint::to_string).collect::<Vec<_>>().join(" ")
}

pub fn exactly<const COUNT: usize>(heaps: &[BigUint]) -> Result<[BigUint; COUNT]> {
    let fault = if heaps.len() < COUNT { "a heap is missing" } else { "too many heaps" };
    heaps
        .to_vec()
        .try_into()
        .ok()
        .with_context(|| format!("{fault}: this game takes {COUNT}, not {}", heaps.len()))
}

pub trait Position {
    fn heaps(&self) -> Vec<BigUint>;

    /// What a player must know beside the heaps.
    fn remark(&self) -> String {
        String::new()
    }
}

impl Position for Vec<BigUint> {
    fn heaps(&self) -> Vec<BigUint> {
        self.clone()
    }
}

impl Position for [BigUint; 2] {
    fn heaps(&self) -> Vec<BigUint> {
        self.to_vec()
    }
}

impl Position for FibonacciPosition<BigUint> {
    fn heaps(&self) -> Vec<BigUint> {
        vec![self.heap.clone()]
    }

    fn remark(&self) -> String {
        format!(" (next take at most {})", self.max_take)
    }
}

pub trait Move: Sized {
    /// How to type a move when there are this many heaps.
    fn usage(heaps: usize) -> &'static str;
    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self>;
    fn describe(&self, heaps: usize) -> String;
}

/// Splits off the heap that a move names, counted from 1. With one heap it may be left out.
fn named_heap<'a, M: Move>(
    numbers: &'a [BigUint],
    heaps: &[BigUint],
) -> Result<(usize, &'a [BigUint])> {
    match numbers {
        [_] if heaps.len() == 1 => Ok((0, numbers)),
        [heap, rest @ ..] if !rest.is_empty() => {
            let index = usize::try_from(heap).ok().filter(|heap| (1..=heaps.len()).contains(heap));
            Ok((
                index
                    .with_context(|| format!("the heaps are numbered from 1 to {}", heaps.len()))?
                    - 1,
                rest,
            ))
        }
        _ => bail!("type {}", M::usage(heaps.len())),
    }
}

fn heap_and_count<M: Move>(numbers: &[BigUint], heaps: &[BigUint]) -> Result<(usize, BigUint)> {
    match named_heap::<M>(numbers, heaps)? {
        (heap, [count]) => Ok((heap, count.clone())),
        _ => bail!("type {}", M::usage(heaps.len())),
    }
}

impl Move for Take<BigUint> {
    fn usage(heaps: usize) -> &'static str {
        if heaps == 1 { "how many to take" } else { "the heap and how many to take, as in `2 1`" }
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        heap_and_count::<Self>(numbers, heaps).map(|(heap, count)| Self { heap, count })
    }

    fn describe(&self, heaps: usize) -> String {
        if heaps == 1 { self.count.describe(heaps) } else { self.to_string() }
    }
}

impl Move for InHeap<BigUint> {
    fn usage(heaps: usize) -> &'static str {
        Take::usage(heaps)
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        heap_and_count::<Self>(numbers, heaps).map(|(heap, mv)| Self { heap, mv })
    }

    fn describe(&self, heaps: usize) -> String {
        Take::from(self.clone()).describe(heaps)
    }
}

impl Move for BigUint {
    fn usage(heaps: usize) -> &'static str {
        Take::usage(heaps)
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        Take::read(numbers, heaps).map(|take| take.count)
    }

    fn describe(&self, _: usize) -> String {
        format!("take {self}")
    }
}

impl Move for StepDown<BigUint> {
    fn usage(_: usize) -> &'static str {
        "the step (1 is the lowest) and how many to move down, as in `2 1`"
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        heap_and_count::<Self>(numbers, heaps).map(|(step, count)| Self { step, count })
    }

    fn describe(&self, _: usize) -> String {
        self.to_string()
    }
}

impl Move for TakePair<BigUint> {
    fn usage(_: usize) -> &'static str {
        "how many to take from each heap, as in `0 2` or `3 3`"
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        let [first, second] = numbers else { bail!("type {}", Self::usage(heaps.len())) };
        Ok(Self { first: first.clone(), second: second.clone() })
    }

    fn describe(&self, _: usize) -> String {
        self.to_string()
    }
}

impl Move for TakeMany<BigUint> {
    fn usage(_: usize) -> &'static str {
        "how many to take from each heap in turn, with 0 for none"
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        if numbers.len() != heaps.len() {
            bail!("type {}", Self::usage(heaps.len()));
        }
        let takes = numbers.iter().cloned().enumerate().map(|(heap, count)| Take { heap, count });
        Ok(Self { takes: takes.filter(|take| take.count != BigUint::ZERO).collect() })
    }

    fn describe(&self, _: usize) -> String {
        self.to_string()
    }
}

impl Move for Split<BigUint> {
    fn usage(_: usize) -> &'static str {
        "the heap, how many to take and, to split it, the size of one part, as in `1 2` or `1 2 3`"
    }

    fn read(numbers: &[BigUint], heaps: &[BigUint]) -> Result<Self> {
        let (heap, count, part) = match named_heap::<Self>(numbers, heaps)? {
            (heap, [count]) => (heap, count.clone(), BigUint::ZERO),
            (heap, [count, part]) => (heap, count.clone(), part.clone()),
            _ => bail!("type {}", Self::usage(heaps.len())),
        };
        if &count + &part > heaps[heap] {
            bail!(IllegalMove::NotEnough { available: heaps[heap].clone().into() });
        }
        let other = &heaps[heap] - &count - &part;
        Ok(Self { heap, count, left: [part, other] })
    }

    fn describe(&self, _: usize) -> String {
        self.to_string()
    }
}

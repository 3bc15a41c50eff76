//! A finite commutative monoid that heaps generate.
//!
//! Positions are ordered by their heaps, largest first, as in a dictionary. Every move goes down in
//! that order, and adding a heap to two positions keeps their order. Elements are numbered by their
//! least positions, so
//! element 0 is the identity.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::work::{LookUpCounter, Stop, filled};

/// A heap whose element no smaller heaps make.
#[derive(Clone)]
pub(super) struct Generator {
    pub(super) heap: usize,
    /// The heap's product with each element.
    pub(super) times: Vec<u32>,
}

/// A least position: its largest heap, and the element whose least position is the rest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Least {
    pub(super) generator: u32,
    pub(super) rest: u32,
}

#[derive(Clone)]
pub(super) struct Monoid {
    pub(super) generators: Vec<Generator>,
    /// The least position of each element. The identity's entry means nothing.
    pub(super) least: Vec<Least>,
    /// The element of each heap from 0.
    pub(super) of_heap: Vec<u32>,
    /// Whether each element is called lost.
    pub(super) loses: Vec<bool>,
}

const EMPTY: Least = Least { generator: u32::MAX, rest: 0 };

impl Monoid {
    /// The quotient of heap 0 alone.
    pub(super) fn trivial() -> Self {
        Self { generators: vec![], least: vec![EMPTY], of_heap: vec![0], loses: vec![false] }
    }

    /// What the heaps generate within another monoid, with nothing called lost; and the element of
    /// that other monoid, the *state*, behind each new element.
    ///
    /// The states are the numbers below `states`, and 0 is their identity. `heaps` gives each
    /// heap's state, and `adding(heap)` multiplies a state by the heap's.
    pub(super) fn generate<A: Fn(usize) -> usize>(
        states: usize,
        heaps: impl ExactSizeIterator<Item = usize>,
        adding: impl Fn(usize) -> A,
        work: &mut LookUpCounter,
    ) -> Result<(Self, Vec<usize>), Stop> {
        const UNSEEN: u32 = u32::MAX;
        work.spend(states + heaps.len())?;
        let mut numbers = filled(states, UNSEEN)?;
        numbers[0] = 0;
        let (mut reached, mut least, mut additions) = (vec![0], vec![EMPTY], Vec::new());
        let mut of_heap = Vec::with_capacity(heaps.len());
        for (heap, state) in heaps.enumerate() {
            if numbers[state] == UNSEEN {
                let (add, mut rest) = (adding(heap), 0);
                while let Some(sum) = reached.get(rest).map(|&state| add(state)) {
                    if numbers[sum] == UNSEEN {
                        numbers[sum] = reached.len() as u32;
                        reached.push(sum);
                        least.push(Least { generator: additions.len() as u32, rest: rest as u32 });
                    }
                    rest += 1;
                }
                additions.push((heap, add));
                work.check_guess(reached.len(), additions.len())?;
            }
            of_heap.push(numbers[state]);
        }
        let mut generators = Vec::with_capacity(additions.len());
        for (heap, add) in additions {
            work.spend(4 * reached.len())?;
            let mut times = filled(reached.len(), 0)?;
            times.iter_mut().zip(&reached).for_each(|(cell, &state)| *cell = numbers[add(state)]);
            generators.push(Generator { heap, times });
        }
        Ok((Self { generators, least, of_heap, loses: vec![false; reached.len()] }, reached))
    }

    pub(super) fn order(&self) -> usize {
        self.least.len()
    }

    /// The generators in an element's least position, largest first, by their places in the list.
    #[inline]
    pub(super) fn word(&self, mut element: usize) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let Least { generator, rest } = *self.least.get(element).filter(|_| element != 0)?;
            element = rest as usize;
            Some(generator as usize)
        })
    }

    /// The heaps of an element's least position, largest first.
    pub(super) fn least_position(&self, element: usize) -> impl Iterator<Item = usize> {
        self.word(element).map(|generator| self.generators[generator].heap)
    }

    /// A product takes a look-up for each heap in the least position of `b`.
    #[inline]
    pub(super) fn product(&self, a: usize, b: usize) -> usize {
        self.word(b).fold(a, |a, generator| self.generators[generator].times[a] as usize)
    }

    pub(super) fn element_of(&self, heaps: &[usize]) -> usize {
        heaps.iter().fold(0, |element, &heap| self.product(element, self.of_heap[heap] as usize))
    }

    /// The product of a heap's element with each element.
    pub(super) fn times_heap(&self, heap: usize) -> Cow<'_, [u32]> {
        let element = self.of_heap[heap];
        if let Some(Least { generator, rest: 0 }) =
            (element != 0).then(|| self.least[element as usize])
        {
            return Cow::Borrowed(&self.generators[generator as usize].times);
        }
        let mut row = Vec::with_capacity(self.order());
        row.push(element);
        for &Least { generator, rest } in &self.least[1..] {
            row.push(self.generators[generator as usize].times[row[rest as usize] as usize]);
        }
        Cow::Owned(row)
    }
}

/// The whole multiplication table of a monoid whose order is within the limit.
#[derive(Clone)]
pub(super) struct Products {
    order: usize,
    cells: Vec<u16>,
}

impl Products {
    pub(super) fn trivial() -> Self {
        Self { order: 1, cells: vec![0] }
    }

    pub(super) fn of(monoid: &Monoid, work: &mut LookUpCounter) -> Result<Self, Stop> {
        let order = monoid.order();
        work.spend(order * order)?;
        let mut cells = filled(order * order, 0)?;
        cells.iter_mut().zip(0..order).for_each(|(cell, element)| *cell = element as u16);
        for (element, &Least { generator, rest }) in monoid.least.iter().enumerate().skip(1) {
            let (done, row) = cells.split_at_mut(element * order);
            let times_rest = &done[rest as usize * order..][..order];
            let times = &monoid.generators[generator as usize].times;
            row.iter_mut().zip(times).for_each(|(cell, &other)| *cell = times_rest[other as usize]);
        }
        Ok(Self { order, cells })
    }

    #[inline]
    pub(super) fn row(&self, element: usize) -> &[u16] {
        &self.cells[element * self.order..][..self.order]
    }

    #[inline]
    pub(super) fn get(&self, a: usize, b: usize) -> usize {
        self.cells[a * self.order + b].into()
    }
}

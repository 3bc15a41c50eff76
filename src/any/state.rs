//! The position of any game.

use alloc::borrow::ToOwned;
use alloc::vec::Vec;
use core::slice;

use super::moves::AnyMove;
use crate::games::RulesError;
use crate::games::fibonacci::FibonacciPosition;
use crate::size::{Amount, HeapSize};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum State<N> {
    Heaps(Vec<N>),
    Fibonacci(FibonacciPosition<N>),
}

impl<N: Clone> Clone for State<N> {
    fn clone(&self) -> Self {
        match self {
            Self::Heaps(heaps) => Self::Heaps(heaps.clone()),
            Self::Fibonacci(position) => Self::Fibonacci(position.clone()),
        }
    }

    /// A search copies a position for each move, so this reuses the list.
    fn clone_from(&mut self, source: &Self) {
        match (self, source) {
            (Self::Heaps(own), Self::Heaps(heaps)) => own.clone_from(heaps),
            (own, _) => *own = source.clone(),
        }
    }
}

impl<N: HeapSize> State<N> {
    pub(super) fn heaps(&self) -> &[N] {
        match self {
            Self::Heaps(heaps) => heaps,
            Self::Fibonacci(position) => slice::from_ref(&position.heap),
        }
    }

    pub(super) fn into_heaps(self) -> Vec<N> {
        match self {
            Self::Heaps(heaps) => heaps,
            Self::Fibonacci(position) => [position.heap].into(),
        }
    }

    pub(super) const fn max_take(&self) -> Option<&N> {
        if let Self::Fibonacci(position) = self { Some(&position.max_take) } else { None }
    }

    pub(super) fn set_max_take(&mut self, max_take: N) -> Result<(), RulesError> {
        let Self::Fibonacci(position) = self else {
            let accepted = "a largest next take only for fibonacci";
            return Err(RulesError::BadParameter { accepted });
        };
        position.max_take = max_take;
        Ok(())
    }

    /// The numbers that `take_back` cannot derive from the move. A copy of the whole state for each move could
    /// outgrow memory.
    pub(super) fn lost_by(&self, mv: &AnyMove<N>) -> Vec<N> {
        match mv {
            AnyMove::Leave(_) => self.heaps().to_vec(),
            AnyMove::LeaveIn { heap, .. } => self.heaps().get(*heap).into_iter().cloned().collect(),
            _ => self.max_take().into_iter().cloned().collect(),
        }
    }

    /// The state before `mv`, which was the last move.
    pub(super) fn take_back(&mut self, mv: &AnyMove<N>, mut lost: Vec<N>) {
        let add = |heap: &mut N, count: &N| *heap = heap.plus(count).expect("the heap held these");
        let join = |heaps: &mut Vec<N>, heap: usize, count: &N, left: &[N]| {
            let parts = left.iter().filter(|part| !part.is_zero()).count().max(1);
            let mut whole = count.clone();
            left.iter().for_each(|part| add(&mut whole, part));
            heaps.splice(heap..heap + parts, [whole]);
        };
        match (self, mv) {
            (Self::Fibonacci(position), _) => {
                add(&mut position.heap, &mv.summary().1.get().expect(FITS));
                position.max_take = lost.pop().expect(FITS);
            }
            (Self::Heaps(heaps), AnyMove::Leave(_)) => *heaps = lost,
            (Self::Heaps(heaps), AnyMove::LeaveIn { heap, .. }) => {
                heaps[*heap] = lost.pop().expect(FITS)
            }
            (Self::Heaps(heaps), AnyMove::Take(take)) => add(&mut heaps[take.heap], &take.count),
            (Self::Heaps(heaps), AnyMove::TakePair(take)) => {
                add(&mut heaps[0], &take.first);
                add(&mut heaps[1], &take.second);
            }
            (Self::Heaps(heaps), AnyMove::TakeMany(mv)) => {
                mv.takes.iter().for_each(|take| add(&mut heaps[take.heap], &take.count));
            }
            (Self::Heaps(heaps), AnyMove::StepDown(mv)) => {
                add(&mut heaps[mv.step], &mv.count);
                if let Some(below) = heaps[..mv.step].last_mut() {
                    *below = below.minus(&mv.count);
                }
            }
            (Self::Heaps(heaps), AnyMove::Split(mv)) => join(heaps, mv.heap, &mv.count, &mv.left),
            (Self::Heaps(heaps), AnyMove::Break(mv)) => join(heaps, mv.heap, &mv.count, &mv.left),
        }
    }

    pub(super) fn tokens(&self) -> Amount {
        self.heaps().iter().fold(Amount::ZERO, Amount::plus)
    }

    /// The largest heap, capped at `u64::MAX`, which no table reaches.
    pub(super) fn largest(&self) -> u64 {
        self.heaps().iter().max().map_or(0, |heap| heap.cast().unwrap_or(u64::MAX))
    }
}

/// The position type of one game, as a view of a `State`. `Entry::opening` makes each state, so it has
/// the shape of its game.
pub(super) trait Shape<N>: ToOwned {
    /// How many heaps it has room for, if that is fixed.
    const HEAPS: Option<usize> = None;

    fn of(state: &State<N>) -> &Self;
    fn of_mut(state: &mut State<N>) -> &mut Self::Owned;
    fn into_state(position: Self::Owned) -> State<N>;
}

const FITS: &str = "a state has the shape of its game";

impl<N: HeapSize> Shape<N> for State<N> {
    fn of(state: &Self) -> &Self {
        state
    }

    fn of_mut(state: &mut Self) -> &mut Self {
        state
    }

    fn into_state(state: Self) -> Self {
        state
    }
}

impl<N: HeapSize> Shape<N> for [N] {
    fn of(state: &State<N>) -> &Self {
        state.heaps()
    }

    fn of_mut(state: &mut State<N>) -> &mut Vec<N> {
        let State::Heaps(heaps) = state else { unreachable!("{FITS}") };
        heaps
    }

    fn into_state(heaps: Vec<N>) -> State<N> {
        State::Heaps(heaps)
    }
}

impl<N: HeapSize> Shape<N> for [N; 2] {
    const HEAPS: Option<usize> = Some(2);

    fn of(state: &State<N>) -> &Self {
        state.heaps().try_into().expect(FITS)
    }

    fn of_mut(state: &mut State<N>) -> &mut Self {
        <[N]>::of_mut(state).as_mut_slice().try_into().expect(FITS)
    }

    fn into_state(heaps: Self) -> State<N> {
        State::Heaps(heaps.into())
    }
}

impl<N: HeapSize> Shape<N> for FibonacciPosition<N> {
    const HEAPS: Option<usize> = Some(1);

    fn of(state: &State<N>) -> &Self {
        let State::Fibonacci(position) = state else { unreachable!("{FITS}") };
        position
    }

    fn of_mut(state: &mut State<N>) -> &mut Self {
        let State::Fibonacci(position) = state else { unreachable!("{FITS}") };
        position
    }

    fn into_state(position: Self) -> State<N> {
        State::Fibonacci(position)
    }
}

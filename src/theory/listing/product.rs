//! Positions of several heaps, in lexicographic order and without recursion.

use alloc::vec;
use alloc::vec::Vec;
use core::convert::Infallible;
use core::iter;

use crate::size::{HeapSize, Span};
use crate::theory::Window;

/// Every list of `length` items. `choices(index, state)` gives the items that may stand at
/// `index`, each with the state that it hands to the next index.
pub(crate) fn lexicographic<T: Clone, S, I: Iterator<Item = (T, S)>>(
    length: usize,
    start: S,
    choices: impl Fn(usize, S) -> I,
) -> impl Iterator<Item = Vec<T>> {
    let lists = try_lexicographic(length, start, move |index, state| choices(index, state).map(Ok));
    lists.map(|Ok((list, _)): Result<_, Infallible>| list)
}

/// The same for choices that can fail. Each list comes with the state that its last item hands on.
fn try_lexicographic<T: Clone, S, E, I: Iterator<Item = Result<(T, S), E>>>(
    length: usize,
    start: S,
    choices: impl Fn(usize, S) -> I,
) -> impl Iterator<Item = Result<(Vec<T>, S), E>> {
    let (mut open, mut empty_list) = match length {
        0 => (Vec::new(), Some((Vec::new(), start))),
        _ => (vec![choices(0, start)], None),
    };
    let mut prefix = Vec::with_capacity(length);
    iter::from_fn(move || {
        while let Some(deepest) = open.last_mut() {
            match deepest.next() {
                None => drop(open.pop()),
                Some(Err(error)) => {
                    open.clear();
                    return Some(Err(error));
                }
                Some(Ok((item, state))) => {
                    prefix.truncate(open.len() - 1);
                    prefix.push(item);
                    if prefix.len() == length {
                        return Some(Ok((prefix.clone(), state)));
                    }
                    open.push(choices(prefix.len(), state));
                }
            }
        }
        empty_list.take().map(Ok)
    })
}

/// Every position with no heap above the same heap of `limit`.
pub(crate) fn within<N: HeapSize>(limit: &[N]) -> impl Iterator<Item = Vec<N>> {
    lexicographic(limit.len(), (), |index, ()| Span::up_to(&limit[index]).map(|heap| (heap, ())))
}

/// The largest sum of values that each stay within their bound.
pub(crate) fn sum_bound<V: HeapSize>(bounds: impl Iterator<Item = Option<V>>) -> Option<V> {
    bounds.fold(Some(V::zero()), Window::largest_xor)
}

/// For each part, how much the later parts can cancel, on top of `radius`.
pub(crate) fn radii<V: HeapSize>(
    bounds: impl DoubleEndedIterator<Item = Option<V>>,
    radius: Option<V>,
) -> Vec<Option<V>> {
    let mut radii = vec![];
    bounds.rfold(radius, |later, bound| {
        radii.push(later.clone());
        Window::largest_xor(later, bound)
    });
    radii.reverse();
    radii
}

/// The lists of parts whose values add up to one in `window`, each with that sum. `bounds` bounds
/// each part's value, and `parts(index, window)` gives that part's positions with their values.
pub(crate) fn summing_into<T: Clone, V: HeapSize, E, I: Iterator<Item = Result<(T, V), E>>>(
    window: Window<V>,
    bounds: impl DoubleEndedIterator<Item = Option<V>>,
    parts: impl Fn(usize, Window<V>) -> I,
) -> impl Iterator<Item = Result<(Vec<T>, V), E>> {
    let radii = radii(bounds, window.radius.clone());
    // With no parts there is no last part to hold the sum to the window.
    let possible = !radii.is_empty() || window.holds(&V::zero());
    try_lexicographic(radii.len(), V::zero(), move |index, sum: V| {
        let rest = Window { center: sum.clone().xor(&window.center), radius: radii[index].clone() };
        parts(index, rest).map(move |found| found.map(|(part, value)| (part, value.xor(&sum))))
    })
    .filter(move |_| possible)
}

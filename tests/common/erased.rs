//! Hides the types of closures and lists. Each new type would have the search, or a game's lists,
//! compiled once more, and that is most of the time that these tests take.

use std::iter;

pub type Options<'a, P, T> = &'a dyn Fn(&P) -> Box<dyn Iterator<Item = T> + 'a>;

/// The same closure, in a type that depends only on the position's. It is leaked to be `Copy`.
pub fn erased<'a, P, I: IntoIterator<IntoIter: 'a>>(
    options: impl Fn(&P) -> I + 'a,
) -> Options<'a, P, I::Item> {
    Box::leak(Box::new(move |position: &P| Box::new(options(position).into_iter()) as Box<_>))
}

/// The same for the closure of a `Splitting`.
pub fn erased_splits<
    'a,
    P: 'a,
    I: IntoIterator<IntoIter: 'a, Item: IntoIterator<Item = P> + 'a>,
>(
    splits: impl Fn(&P) -> I + 'a,
) -> Options<'a, P, Vec<P>> {
    erased(move |part| splits(part).into_iter().map(Vec::from_iter))
}

/// The first so many items. Unlike `collect` and `eq`, it has only the list's `next` compiled.
pub fn first<T>(count: usize, mut list: impl Iterator<Item = T>) -> Vec<T> {
    gather(count, &mut || list.next())
}

pub fn all<T>(list: impl Iterator<Item = T>) -> Vec<T> {
    first(usize::MAX, list)
}

#[inline(never)]
fn gather<T>(count: usize, next: &mut dyn FnMut() -> Option<T>) -> Vec<T> {
    iter::from_fn(next).take(count).collect()
}

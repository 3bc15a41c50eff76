//! Lists that can fail. An error is always the last item.

use core::iter;

/// The items up to and including the first error.
pub(crate) fn until_error<T, E>(
    items: impl Iterator<Item = Result<T, E>>,
) -> impl Iterator<Item = Result<T, E>> {
    let mut items = Some(items);
    iter::from_fn(move || {
        let next = items.as_mut()?.next();
        items.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    })
}

/// The items of a list, if there is one. `Iterator::flatten` would hold three copies of it, and
/// so grow threefold with each nested sum.
pub(crate) fn optional<I: Iterator>(mut list: Option<I>) -> impl Iterator<Item = I::Item> {
    iter::from_fn(move || list.as_mut()?.next())
}

/// The list, or the error that kept it from being made.
pub(crate) fn flatten<T, E>(
    list: Result<impl Iterator<Item = Result<T, E>>, E>,
) -> impl Iterator<Item = Result<T, E>> {
    Flatten(list.map_err(Some))
}

/// Unlike a closure, it hands `nth` on to a list that can jump.
struct Flatten<I, E>(Result<I, Option<E>>);

impl<T, E, I: Iterator<Item = Result<T, E>>> Iterator for Flatten<I, E> {
    type Item = Result<T, E>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Ok(items) => items.next(),
            Err(error) => error.take().map(Err),
        }
    }

    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        match &mut self.0 {
            Ok(items) => items.nth(skipped),
            Err(error) => error.take().filter(|_| skipped == 0).map(Err),
        }
    }
}

/// The items that pass a test.
pub(crate) fn filter<T, E>(
    items: Result<impl Iterator<Item = T>, E>,
    mut passes: impl FnMut(&T) -> Result<bool, E>,
) -> impl Iterator<Item = Result<T, E>> {
    filter_map(items, move |item| Ok(passes(&item)?.then_some(item)))
}

/// What `keep` makes of the items that it keeps.
pub(crate) fn filter_map<T, U, E>(
    items: Result<impl Iterator<Item = T>, E>,
    mut keep: impl FnMut(T) -> Result<Option<U>, E>,
) -> impl Iterator<Item = Result<U, E>> {
    until_error(flatten(items.map(|items| items.filter_map(move |item| keep(item).transpose()))))
}

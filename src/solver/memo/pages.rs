//! A list that grows a page at a time.
//!
//! A `Vec` that grows may hold its old block and its new one at once. Pages never move, so the
//! memo's largest list takes little more than its contents at any time. One `Vec` would make a
//! search of one heap a fifth faster, but raise the peak of a large search by half.

use alloc::vec::Vec;
use core::fmt::Debug;
use core::ops::Index;

use super::index::Id;
use crate::solver::budget::Budget;
use crate::theory::Checked;

const PAGE: usize = 1 << 12;

#[derive(Clone)]
pub(super) struct Pages<T> {
    /// All but the last are full.
    pages: Vec<Vec<T>>,
}

impl<T> Pages<T> {
    pub(super) const fn new() -> Self {
        Self { pages: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn get(&self, id: Id) -> Option<&T> {
        self.pages.get(id as usize / PAGE)?.get(id as usize % PAGE)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &T> {
        self.pages.iter().flatten()
    }

    pub(super) fn bytes(&self) -> usize {
        let last = self.pages.last().map_or(0, Vec::capacity);
        (self.pages.len().saturating_sub(1) * PAGE + last) * size_of::<T>()
    }

    /// Appends an item, and pays for its place.
    #[inline]
    pub(super) fn push(&mut self, item: T, budget: &mut Budget) -> Checked<()>
    where
        T: Debug,
    {
        if self.pages.last().is_none_or(|page| page.len() == PAGE) {
            budget.make_room(&mut self.pages)?;
            self.pages.push(Vec::new());
        }
        let last = self.pages.len() - 1;
        let page = &mut self.pages[last];
        if page.len() == page.capacity() {
            // The first page starts small, as most games do.
            budget.reserve(page, if last == 0 { page.len().max(1) } else { PAGE })?;
        }
        page.push(item);
        Ok(())
    }

    /// Keeps the items that `keep` says to, in order. It needs no memory.
    pub(super) fn retain(&mut self, keep: impl Iterator<Item = bool>) {
        let mut length = 0;
        for (from, _) in keep.enumerate().filter(|&(_, keep)| keep) {
            match self.pages.get_disjoint_mut([length / PAGE, from / PAGE]) {
                Ok([a, b]) => core::mem::swap(&mut a[length % PAGE], &mut b[from % PAGE]),
                Err(_) => self.pages[from / PAGE].swap(length % PAGE, from % PAGE),
            }
            length += 1;
        }
        self.pages.truncate(length.div_ceil(PAGE));
        if let Some(partial) = self.pages.get_mut(length / PAGE) {
            partial.truncate(length % PAGE);
        }
    }
}

impl<T> Index<Id> for Pages<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.pages[id as usize / PAGE][id as usize % PAGE]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_hold_what_a_vec_does() {
        for (length, stride) in [(0, 1), (5, 2), (PAGE, 1), (4 * PAGE, 2), (3 * PAGE + 7, 5)] {
            let (mut pages, mut plain) = (Pages::new(), Vec::from_iter(0..length));
            let budget = &mut Budget::new(Default::default(), crate::theory::Meter::UNWATCHED);
            plain.iter().for_each(|&item| pages.push(item, budget).unwrap());
            pages.retain(plain.iter().map(|item| item % stride == 0));
            plain.retain(|item| item % stride == 0);
            pages.push(length, budget).unwrap();
            plain.push(length);
            assert!(pages.iter().eq(&plain));
            assert!((0..).map_while(|id| pages.get(id)).eq(&plain));
        }
    }
}

//! Consecutive terms, by addition.

use core::iter::FusedIterator;

use crate::beatty::line::{Fixed, Line};
use crate::size::{Arith, HeapSize};

/// The terms of a sequence, from [`Beatty::iter`](crate::Beatty::iter).
///
/// # Example
///
/// ```
/// use impartial::Beatty;
///
/// let lower = Beatty::lower_wythoff();
/// assert!(lower.iter().take(5).eq([1, 3, 4, 6, 8]));
/// assert_eq!(lower.iter().nth(999_999_999), Some(1_618_033_988)); // at once
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Terms<'a, N = u64> {
    line: &'a Line,
    /// The terms come in runs that addition can make. This many are left of the present run.
    left: u64,
    /// The line's height at the run's next index.
    height: Fixed,
    /// The index after the run, unless the terms end there.
    resume: Option<N>,
}

impl<'a, N: HeapSize> Terms<'a, N> {
    pub(super) fn new(line: &'a Line, first_index: Option<N>) -> Self {
        Self { line, left: 0, height: Fixed::default(), resume: first_index }
    }

    #[inline]
    fn next_index(&self) -> Option<N> {
        Some(self.resume.as_ref()?.minus(&self.left.cast()?))
    }

    /// The term at `index`, and the run that follows it. All goes by value, which lets a caller's
    /// loop keep the iterator in registers.
    #[cold]
    fn restart(line: &'a Line, index: Option<N>) -> (Option<N>, Self) {
        let term = index.as_ref().and_then(|index| line.at(index).ok());
        let resume = index.filter(|_| term.is_some()).and_then(|index| index.successor());
        let mut terms = Self::new(line, resume);
        if let Some(next) = terms.resume.as_ref().and_then(Arith::cast::<u64>) {
            let widest = u64::ones(N::WIDTH.unwrap_or(64).min(64));
            let end = line.short_indices.end.min(widest);
            if next < end {
                terms = Self {
                    line,
                    left: end - next,
                    height: line.short.height(next),
                    resume: end.cast(),
                };
            }
        }
        (term, terms)
    }
}

impl<N: HeapSize> Iterator for Terms<'_, N> {
    type Item = N;

    #[inline]
    fn next(&mut self) -> Option<N> {
        if self.left > 0
            && let Some(term) = self.line.short.floor(self.height).and_then(|term| term.cast())
        {
            self.left -= 1;
            self.height = self.line.short.next_height(self.height);
            return Some(term);
        }
        self.nth(0)
    }

    // Out of line, this would keep the iterator in memory, and `next` would take twice as long.
    #[inline(always)]
    fn nth(&mut self, skipped: usize) -> Option<N> {
        let index = self.next_index().and_then(|index| index.plus(&skipped.cast()?));
        let (term, rest) = Self::restart(self.line, index);
        // The line is the same one, and saying so keeps its slope in registers too.
        *self = Self { line: self.line, ..rest };
        term
    }
}

impl<N: HeapSize> FusedIterator for Terms<'_, N> {}

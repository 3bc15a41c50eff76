//! A quotient that has passed the proof.

use alloc::vec::Vec;
use core::fmt;

use super::Element;
use super::monoid::{Monoid, Products};
use crate::theory::LimitError;

/// A proved misère quotient, from [`MisereTable::quotient`](crate::MisereTable::quotient).
/// [Theory](crate::quotient).
///
/// It is the quotient of the whole game if its table has a period. Otherwise it is the *partial*
/// quotient, of the positions whose heaps are all in the table.
///
/// It prints as generators and relations, the losing elements, and the element of each heap. The
/// generators are the heaps whose elements no smaller heaps make. They are named `a` to `z`, then
/// `A` to `Z`, then by their heaps, as in `[333]`.
///
/// # Example
///
/// ```
/// use impartial::Octal;
///
/// let table = Octal::kayles().solve_misere(1000)?;
/// let quotient = table.quotient();
/// assert_eq!((quotient.order(), quotient.losing_elements().count()), (40, 9));
/// assert_eq!(quotient.element_of(&[1, 1])?, quotient.element_of(&[])?);
/// # Ok::<(), impartial::LimitError>(())
/// ```
#[derive(Clone)]
#[doc(alias("misère quotient", "indistinguishability quotient"))]
pub struct Quotient {
    pub(super) monoid: Monoid,
    pub(super) products: Products,
    pub(super) growth: Vec<(u64, usize)>,
    /// The length of the period, if the last heaps' elements repeat for ever.
    pub(super) period: Option<usize>,
}

impl Quotient {
    /// How many elements it has.
    #[must_use]
    pub fn order(&self) -> usize {
        self.monoid.order()
    }

    /// The elements in the order of their least positions, so the identity comes first.
    #[must_use]
    pub fn elements(&self) -> impl ExactSizeIterator<Item = Element<'_>> {
        (0..self.order()).map(|number| self.element(number))
    }

    /// The elements whose positions are lost for the player to move: the *P-portion*.
    pub fn losing_elements(&self) -> impl Iterator<Item = Element<'_>> {
        self.elements().filter(|element| element.outcome().is_lose())
    }

    /// The element of a position: the product of those of its heaps. For heaps of another width,
    /// ask [the table](crate::MisereTable::element_of).
    ///
    /// # Errors
    ///
    /// If the quotient is partial, and a heap is past its last.
    pub fn element_of(&self, heaps: &[u64]) -> Result<Element<'_>, LimitError> {
        let count = self.of_heap().len() as u64;
        heaps.iter().try_fold(self.element(0), |product, &heap| {
            let twin = match self.period {
                _ if heap < count => heap,
                Some(period) => count - period as u64 + (heap - count) % period as u64,
                None => return Err(LimitError::PastTable { heap: heap.into(), limit: count - 1 }),
            };
            Ok(product * self.element(self.of_heap()[twin as usize] as usize))
        })
    }

    /// Each heap at which the partial quotient grew, with the order that it grew to.
    pub fn growth(&self) -> impl Iterator<Item = (u64, usize)> {
        self.growth.iter().copied()
    }

    #[inline]
    pub(crate) const fn element(&self, number: usize) -> Element<'_> {
        Element { monoid: &self.monoid, products: &self.products, number }
    }

    /// The number of each heap's element, from heap 0.
    pub(crate) fn of_heap(&self) -> &[u32] {
        &self.monoid.of_heap
    }
}

impl fmt::Debug for Quotient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Quotient").field("order", &self.order()).finish_non_exhaustive()
    }
}

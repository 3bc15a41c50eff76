//! The values that one part of a sum may have, if the later parts are to cancel it.
//!
//! Heaps of at most a, b, … have as their xors exactly the numbers from 0 to some bound. So after
//! parts whose values add to `center`, the next may have just the values v with
//! v ⊕ `center` ≤ that bound. Listing those, part by part, never runs into a dead end.

use core::iter;

use crate::size::{Arith, HeapSize};

/// The values v with v ⊕ `center` ≤ `radius`. With no radius it holds every value.
#[derive(Clone, Debug)]
pub struct Window<V> {
    pub(crate) center: V,
    pub(crate) radius: Option<V>,
}

impl<V: HeapSize> Window<V> {
    pub(crate) fn everything() -> Self {
        Self { center: V::zero(), radius: None }
    }

    pub(crate) fn only(value: V) -> Self {
        Self { center: value, radius: Some(V::zero()) }
    }

    /// The value of the positions that lose under normal play.
    pub(crate) fn zero() -> Self {
        Self::only(V::zero())
    }

    pub(crate) fn holds(&self, value: &V) -> bool {
        self.radius.as_ref().is_none_or(|radius| value.clone().xor(&self.center) <= *radius)
    }

    /// The largest xor of a number up to `a` and a number up to `b`.
    pub(crate) fn largest_xor(a: Option<V>, b: Option<V>) -> Option<V> {
        let (a, b) = (a?, b?);
        let either = a.clone().or(&b);
        // At the highest bit that both have, one can give it up and have all the lower bits.
        let both = a.xor(&b).xor(&either);
        Some(either.or(&V::ones(both.bit_len())))
    }

    /// The least value in `from..=last` that the window holds.
    pub(crate) fn next_value(&self, mut from: V, last: &V) -> Option<V> {
        let Some(radius) = &self.radius else {
            return Some(from).filter(|from| from <= last);
        };
        if radius.is_zero() {
            return Some(self.center.clone()).filter(|only| from <= *only && only <= last);
        }
        let length = self.center.bit_len().max(radius.bit_len());
        while from <= *last && from.bit_len() <= length {
            let offset = from.clone().xor(&self.center);
            if offset <= *radius {
                return Some(from);
            }
            // Whatever shares the bits that put `from` outside is outside too.
            let deciding_bit = offset.xor(radius).bit_len() - 1;
            from = from.or(&V::ones(deciding_bit)).successor()?;
        }
        None
    }

    /// The values up to `last` that the window holds.
    pub(crate) fn values(self, last: V) -> impl Iterator<Item = V> {
        let first = self.next_value(V::zero(), &last);
        iter::successors(first, move |value| self.next_value(value.successor()?, &last))
    }

    /// The part of the window that fits the width `W`, if any does.
    pub(crate) fn narrow<W: HeapSize>(&self) -> Option<Window<W>> {
        let Some(radius) = &self.radius else { return Some(Window::everything()) };
        if let (Some(center), radius @ Some(_)) = (self.center.cast(), radius.cast()) {
            return Some(Window { center, radius });
        }
        let width = W::WIDTH?;
        let split = |value: &V| {
            let value = value.as_big();
            let high = &*value >> width;
            ((&*value - (&high << width)).cast::<W>(), high)
        };
        let ((center, high_center), (radius, high_radius)) = (split(&self.center), split(radius));
        match high_center.cmp(&high_radius) {
            core::cmp::Ordering::Less => Some(Window::everything()),
            core::cmp::Ordering::Equal => Some(Window { center: center?, radius }),
            core::cmp::Ordering::Greater => None,
        }
    }
}

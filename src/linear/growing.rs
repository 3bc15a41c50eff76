//! Keeps the tables of some rules, and makes a new one when a position lies outside them all.

use alloc::vec::Vec;
use core::any::type_name;

use super::region::Region;
use crate::automaton::{Halt, Work, Worked};
use crate::size::HeapSize;
use crate::theory::{Checked, Meter, QueryError};

/// The older tables are kept while they have no more cells than this in all. Where no one table fits the
/// budget, positions of several shapes would else push each other out.
const SPARE_CELLS: u64 = 1 << 24;

/// The heaps of a position, as the corner of a box.
type Corner = Vec<usize>;

#[derive(Clone)]
pub(crate) struct Growing<T> {
    /// The newest first, each with the corner that it was made for.
    tables: Vec<(Corner, Region, T)>,
    /// The corners for which no table could be made, each with the limit on steps that was exceeded.
    failures: Vec<(Corner, u64)>,
}

impl<T> Growing<T> {
    pub(crate) const NEW: Self = Self { tables: Vec::new(), failures: Vec::new() };

    /// A table that holds these heaps.
    pub(crate) fn at<N: HeapSize>(&self, heaps: &[N]) -> Option<&T> {
        let heaps = corner(heaps)?;
        self.tables.iter().find_map(|(_, region, table)| region.place(&heaps).map(|_| table))
    }

    /// Tries to make a table that holds these heaps. A table that is too hard to make is no error.
    pub(super) fn grow<N: HeapSize>(
        &mut self,
        heaps: &[N],
        max_steps: u64,
        meter: &mut Meter,
        make: impl Fn(&[usize], &mut Work) -> Worked<(Region, T)>,
    ) -> Checked<()> {
        let Some(exact) = corner(heaps).filter(|_| self.at(heaps).is_none()) else { return Ok(()) };
        // Try a table with a margin first, so that a series of rising heaps costs little in all.
        let widen =
            |(&old, &new): (&usize, &usize)| if new > old { new.max(old + old / 2) } else { old };
        let wide = self.tables.first().map(|(old, ..)| old.iter().zip(&exact).map(widen).collect());
        for corner in wide.into_iter().chain([exact]) {
            if self
                .failures
                .iter()
                .any(|(failed, steps)| max_steps <= *steps && is_within(failed, &corner))
            {
                continue;
            }
            let work = &mut Work { meter: *meter, spent: 0, max_steps };
            work.meter.start(&(type_name::<T>(), &corner));
            let made = make(&corner, work);
            *meter = work.meter;
            match made {
                Ok((region, table)) => {
                    let mut room = SPARE_CELLS;
                    self.tables.retain(|(old, region, _)| {
                        !is_within(old, &corner)
                            && region.cells(room).map(|cells| room -= cells as u64).is_ok()
                    });
                    self.tables.insert(0, (corner, region, table));
                    break;
                }
                Err(Halt::TooHard) => {
                    self.failures.retain(|(larger, steps)| {
                        *steps > max_steps || !is_within(&corner, larger)
                    });
                    self.failures.push((corner, max_steps));
                }
                Err(Halt::Stopped) => return Err(QueryError::Stopped),
            }
        }
        Ok(())
    }
}

pub(super) fn corner<N: HeapSize>(heaps: &[N]) -> Option<Corner> {
    heaps.iter().map(N::cast).collect()
}

fn is_within(inner: &[usize], outer: &[usize]) -> bool {
    inner.iter().zip(outer).all(|(inner, outer)| inner <= outer)
}

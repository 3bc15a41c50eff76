//! Computes the Grundy values of an octal game, and picks the method as it goes.
//!
//! Read the files in this order:
//!
//! - `options`: the moves of one heap, and the search of its splits.
//! - `classes`: common and rare values, which make most splits needless.
//! - `scan`: the value of one heap, with classes (sparse) or without (dense). `digits` speeds up
//!   the dense search.
//! - `block`: the values of many heaps at once, on the guess that all are common. It stands on
//!   `recent`, makes the guess in `guess` and proves it in `witness`. `helper` makes the guess on a
//!   second thread.
//!
//! [`Simd`] runs the loops of all these with AVX2 where it can.

mod block;
mod classes;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod digits;
mod guess;
mod helper;
mod options;
mod recent;
mod scan;
#[cfg(test)]
mod tests;
mod witness;

use core::ops::ControlFlow;

use block::Blocks;
use classes::Sparse;
use helper::Helper;
use options::Options;
use recent::REACH;
use scan::Scan;

use crate::games::LimitError;
use crate::games::shared::code::Code;
use crate::games::shared::table::{Proof, Simd, Values, reserve};

/// The most heaps between two reports of progress, and the most splits that they may scan.
const STRIDE: usize = 1024;
const STRIDE_SPLITS: usize = 1 << 22;
/// A period proved within this many heaps is found whatever the limit.
const EARLY: usize = 1 << 14;

#[derive(Clone)]
pub(super) struct Engine {
    pub(super) table: Values<u16>,
    pub(super) may_start_thread: bool,
    options: Options,
    proof: Proof,
    scan: Scan,
    /// `None` while rare heaps are too many to be of use.
    sparse: Option<Sparse>,
    /// `None` unless sparse, and the values are small enough for blocks to pay.
    blocks: Option<Blocks>,
    /// The length at which to choose the method again.
    review_at: usize,
    /// An estimate of the work so far, counted in splits.
    work: u64,
}

impl Engine {
    pub(super) fn new(code: &Code, simd: Simd) -> Self {
        Self {
            table: Values::new(0),
            may_start_thread: false,
            options: Options::new(code, simd),
            proof: Proof::new(code),
            scan: Scan::new(),
            sparse: None,
            blocks: None,
            review_at: 256,
            work: 0,
        }
    }

    pub(super) fn extend(
        &mut self,
        limit: u64,
        max_work: u64,
        progress: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<(), LimitError> {
        let wanted = usize::try_from(limit).map_or(usize::MAX, |limit| limit.saturating_add(1));
        let helper = &mut Helper::new(self.may_start_thread);
        while self.table.period.is_none() && self.table.known.len() < wanted && self.work < max_work
        {
            let length = self.table.known.len();
            if length >= EARLY {
                reserve(&mut self.table.known, limit)?;
            }
            if length == self.review_at {
                helper.dismiss();
                self.review();
            }
            let stride = if self.blocks.is_some() { STRIDE } else { STRIDE_SPLITS / length };
            let stride_end = (length + 1).next_multiple_of(stride.clamp(1, STRIDE));
            self.compute(wanted.min(stride_end).min(self.review_at).min(self.proof.due), helper)?;
            self.work += (self.table.known.len() - length) as u64 * self.work_per_heap();
            self.table.period = self.proof.attempt(&self.table.known);
            if progress(self.table.limit()).is_break() {
                break;
            }
        }
        if self.table.period.is_some() {
            self.table.known.shrink_to_fit();
            (self.sparse, self.blocks) = (None, None);
        }
        Ok(())
    }

    /// A sparse scan reads each term about twice, and a dense one each split once.
    fn work_per_heap(&self) -> u64 {
        let splits = self.options.splitting.len() as u64 * self.table.limit() / 2;
        self.sparse.as_ref().map_or(splits, |sparse| 2 * sparse.terms.len() as u64)
    }

    /// Chooses the classes, and with them the method, from all the values so far.
    fn review(&mut self) {
        let values = &self.table.known;
        // While no rare heap turns up, new classes would gain nothing.
        if self.sparse.as_ref().is_none_or(|sparse| sparse.last_rare >= values.len() / 2) {
            self.sparse = Sparse::choose(values, &self.options);
        }
        // New witnesses take time to find, so a settled game is reviewed less often.
        let is_settled = values.len() >= REACH && self.sparse.is_some();
        self.review_at = self.review_at.saturating_mul(if is_settled { 4 } else { 2 });
        // Witnesses go stale as the values drift, so they too start afresh.
        self.blocks = self
            .sparse
            .as_ref()
            .and_then(|sparse| Blocks::new(values, sparse.classes, &self.options));
    }

    fn compute(&mut self, end: usize, helper: &mut Helper) -> Result<(), LimitError> {
        let Self { table: Values { known: values, .. }, options, scan, sparse, blocks, .. } = self;
        while values.len() < end {
            if let (Some(blocks), Some(sparse)) = (&mut *blocks, &*sparse)
                && blocks.extend(values, end, sparse, options, helper)
            {
                continue;
            }
            helper.dismiss();
            let heap = values.len();
            let value = scan.value(values, options, sparse.as_ref());
            values.push(
                value.try_into().map_err(|_| LimitError::ValueTooLarge { heap: heap as u64 })?,
            );
            if let Some(sparse) = sparse {
                sparse.note(heap, values[heap], options);
            }
        }
        Ok(())
    }
}

//! The Grundy values of a take-and-break game, heap by heap.
//!
//! Sets of values are words of 64 bits. They are stored by column, one column for each 64 values,
//! because the search for three parts reads the same word of many heaps.

use alloc::vec;
use alloc::vec::Vec;

use crate::games::LimitError;
use crate::games::shared::code::{Code, leaves};
use crate::games::shared::table::{Proof, Values, reserve};
use crate::theory::bits::each_xor;

/// The last heap of the longest table. An xor is at most the sum, so by induction the value of a
/// heap n is below 2n, and fits 16 bits.
pub(super) const MAX_LIMIT: u64 = 1 << 15;

pub(super) const fn check_limit(limit: u64) -> Result<(), LimitError> {
    if limit > MAX_LIMIT { Err(LimitError::TableTooLong { max_heap: MAX_LIMIT }) } else { Ok(()) }
}

#[derive(Clone)]
pub(super) struct Engine {
    pub(super) table: Values<u16>,
    proof: Proof,
    /// No more of them than the values of pairs so far need.
    columns: Vec<Column>,
    /// For each word of values, the smallest part that last completed it.
    hints: Vec<usize>,
}

/// One word of each set, for the heaps from `first` on. For earlier heaps that word is empty.
#[derive(Clone)]
struct Column {
    first: usize,
    /// The values of two heaps with this total.
    pairs: Vec<u64>,
    /// T in the theorem: `pairs`, after any take that may leave three heaps.
    after_take: Vec<u64>,
    /// For each total modulo the tail's length, the union of the `pairs` that a take in the tail
    /// can leave of the last heap.
    by_residue: Vec<u64>,
}

impl Column {
    fn make_room(&mut self, code: &Code, limit: usize) -> Result<(), LimitError> {
        let more = limit + 1 - self.first - self.pairs.len();
        let triples = if code.ever_leaves(3) { more } else { 0 };
        (self.pairs.try_reserve(more).and_then(|()| self.after_take.try_reserve(triples)))
            .map_err(|_| LimitError::OutOfMemory { limit: limit as u64 })
    }

    fn at(&self, words: &[u64], heap: usize) -> u64 {
        heap.checked_sub(self.first).map_or(0, |index| words[index])
    }

    /// The values of the pairs left of `heap`, the last one, by takes that may leave `parts` heaps.
    fn pairs_left(&self, code: &Code, heap: usize, parts: usize) -> u64 {
        let listed = code.digits.iter().zip(self.pairs.iter().rev().copied());
        let totals = (0..(heap + 1).saturating_sub(code.digits.len())).rev();
        let repeated = code.tail.iter().zip(totals);
        let repeated =
            repeated.map(|(digit, total)| (digit, self.by_residue[total % code.tail.len()]));
        let allowed = listed.chain(repeated).filter(|&(&digit, _)| leaves(digit, parts));
        allowed.fold(0, |union, (_, word)| union | word)
    }

    fn push(&mut self, code: &Code, heap: usize, pairs: u64, has_triples: bool) {
        self.pairs.push(pairs);
        if let Some(total) = heap.checked_sub(code.digits.len()).filter(|_| !code.tail.is_empty()) {
            self.by_residue[total % code.tail.len()] |= self.at(&self.pairs, total);
        }
        if has_triples {
            self.after_take.push(self.pairs_left(code, heap, 3));
        }
    }
}

impl Engine {
    pub(super) fn new(code: &Code) -> Self {
        Self {
            table: Values::new(0),
            proof: Proof::new(code),
            columns: Vec::new(),
            hints: Vec::new(),
        }
    }

    /// Whether a table that ends at heap `limit` could still prove a period.
    pub(super) fn may_prove_period(&self, limit: u64) -> bool {
        self.proof.earliest(&self.table.known) as u64 <= limit + 1
    }

    /// Whether two heaps with this total may have this value. Pairs are recorded only until a
    /// period is proved, so a later total is not ruled out. The code must allow a split.
    pub(super) fn may_have_pair(&self, total: usize, value: u64) -> bool {
        let column = usize::try_from(value / 64).ok().and_then(|index| self.columns.get(index));
        column.is_some_and(|column| {
            total >= column.first + column.pairs.len()
                || column.at(&column.pairs, total) >> (value % 64) & 1 == 1
        })
    }

    pub(super) fn extend(&mut self, code: &Code, limit: u64) -> Result<(), LimitError> {
        check_limit(limit)?;
        if limit <= self.table.limit() {
            return Ok(());
        }
        reserve(&mut self.table.known, limit)?;
        let (limit, has_triples) = (limit as usize, code.ever_leaves(3));
        let has_splits = has_triples || code.ever_leaves(2);
        self.columns.iter_mut().try_for_each(|column| column.make_room(code, limit))?;
        // Every xor of the values so far is below `span`.
        let span_of = |value: u16| (usize::from(value) + 1).next_power_of_two();
        let mut span = self.table.known.iter().map(|&value| span_of(value)).fold(64, usize::max);
        for heap in self.table.known.len()..=limit {
            if let Some(period) = self.table.period {
                self.table.known.push(self.table.known[heap - period.length as usize]);
                continue;
            }
            if has_splits {
                let (parts, half) = (&self.table.known[1..], heap / 2);
                let values = parts[..half].iter().zip(parts.iter().rev()).map(|(a, b)| a ^ b);
                let pairs = set_of(values, span);
                self.add_columns(code, &pairs, limit)?;
                for (column, &pairs) in self.columns.iter_mut().zip(&pairs) {
                    column.push(code, heap, pairs, has_triples);
                }
            }
            let value = self.mex(code, span, has_triples);
            span = span.max(span_of(value));
            self.table.known.push(value);
            self.table.period = self.proof.attempt(&self.table.known);
        }
        Ok(())
    }

    fn add_columns(&mut self, code: &Code, pairs: &[u64], limit: usize) -> Result<(), LimitError> {
        while pairs[self.columns.len()..].iter().any(|&word| word != 0) {
            let mut column = Column {
                first: self.table.known.len(),
                pairs: Vec::new(),
                after_take: Vec::new(),
                by_residue: vec![0; code.tail.len()],
            };
            column.make_room(code, limit)?;
            self.columns.push(column);
        }
        Ok(())
    }

    /// The value of the next heap.
    fn mex(&mut self, code: &Code, span: usize, has_triples: bool) -> u16 {
        self.hints.resize(span / 64, 1);
        let (known, heap) = (&self.table.known, self.table.known.len());
        let one_left = code.all_digits().skip(1).zip(known[1..].iter().rev());
        let one_left = one_left.filter(|&(digit, _)| leaves(digit, 1)).map(|(_, &value)| value);
        let none_left = leaves(code.digit(&heap), 0).then_some(0);
        let unsplit = set_of(one_left.chain(none_left), span);
        let missing = unsplit.into_iter().enumerate().find_map(|(index, mut seen)| {
            seen |= self.columns.get(index).map_or(0, |column| column.pairs_left(code, heap, 2));
            if has_triples {
                seen = self.with_triples(index, seen);
            }
            (seen != u64::MAX).then(|| 64 * index + seen.trailing_ones() as usize)
        });
        u16::try_from(missing.unwrap_or(span)).expect("a value is below twice its heap")
    }

    /// Adds the moves from the next heap that leave three heaps to word `index` of its options.
    ///
    /// The smallest parts that fill a word are few, but lie near those that filled it for the last
    /// heap. So the search goes outward from there.
    fn with_triples(&mut self, index: usize, mut seen: u64) -> u64 {
        let (known, heap) = (&self.table.known, self.table.known.len());
        let (start, most) = (self.hints[index], heap / 3);
        let (mut up, mut down) = (start..most + 1, (1..start).rev());
        while seen != u64::MAX {
            let next = [up.next(), down.next()];
            if next == [None; 2] {
                break;
            }
            for smallest in next.into_iter().flatten() {
                let value = known[smallest];
                let column = self.columns.get(index ^ usize::from(value / 64));
                let pairs =
                    column.map_or(0, |column| column.at(&column.after_take, heap - smallest));
                if pairs != 0 {
                    seen |= each_xor(pairs, (value % 64).into());
                    if seen == u64::MAX {
                        self.hints[index] = smallest;
                        break;
                    }
                }
            }
        }
        seen
    }
}

/// The set of some values below `span`, which is a multiple of 64.
fn set_of(values: impl Iterator<Item = u16>, span: usize) -> Vec<u64> {
    // A store to a byte need not wait for the last one, as a change to a word would.
    let mut seen = vec![0u8; span];
    values.for_each(|value| seen[usize::from(value)] = 1);
    let (bytes, _) = seen.as_chunks::<8>();
    // The product gathers the low bits of eight bytes in its top byte.
    let bits =
        |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes
        .chunks(8)
        .map(|word| word.iter().rfold(0, |word, bytes| word << 8 | bits(bytes)))
        .collect()
}

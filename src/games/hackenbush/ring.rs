//! The cuts in one cycle that leave a given value, by the [halving](super#halving-a-cycle) of the theorem's proof.

use alloc::vec::Vec;
use core::ops::Range;

/// An edge, with the xor of the branches before it. Merging its neighbours away leaves that as it is.
#[derive(Clone, Copy)]
struct Span {
    edge: u32,
    before: u32,
}

/// The edges of a cycle, in order from the ground.
#[derive(Default)]
pub(super) struct Ring {
    spans: Vec<Span>,
    /// Room for the edges of one colour.
    odd: Vec<Span>,
    /// The edges that are still in question, each part with how often it was halved.
    open: Vec<(Range<usize>, u32)>,
}

impl Ring {
    /// Adds an edge, after a branch of this value.
    pub(super) fn push(&mut self, branch: u32, edge: u32) {
        self.spans
            .push(Span { edge, before: self.spans.last().map_or(0, |last| last.before ^ branch) });
    }

    /// Adds to `found` the edges whose cut xors the value by `change`, and empties the ring.
    pub(super) fn close(&mut self, change: u32, found: &mut Vec<u32>) {
        let from = |number: u32, bit| number.checked_shr(bit).unwrap_or(0) as usize;
        // What the edges must then add to the xor of the branches.
        let wanted = change ^ (self.spans.len() as u32 % 2);
        self.open.push((0..self.spans.len(), 0));
        while let Some((part, bit)) = self.open.pop() {
            match &mut self.spans[part.clone()] {
                [] => {}
                [only] => found.extend((from(wanted, bit) == 0).then_some(only.edge)),
                spans if (spans.len() - 1) % 2 != from(wanted, bit) % 2 => {}
                spans => {
                    let mut even = 0;
                    for place in 0..spans.len() {
                        let span = spans[place];
                        if (place + from(span.before, bit)).is_multiple_of(2) {
                            spans[even] = span;
                            even += 1;
                        } else {
                            self.odd.push(span);
                        }
                    }
                    spans[even..].copy_from_slice(&self.odd);
                    self.odd.clear();
                    let middle = part.start + even;
                    self.open.extend([(part.start..middle, bit + 1), (middle..part.end, bit + 1)]);
                }
            }
        }
        self.spans.clear();
    }
}

//! A rule that a table of values seems to follow.

mod digits;
mod fit;
mod print;

use alloc::vec::Vec;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

pub use self::digits::DigitPattern;
use self::fit::{Fit, Rule};
use crate::size::{Arith, HeapSize};
use crate::theory::Nimber;

/// A list of values may have no end, so a guess must stop reading.
const MAX_VALUES: usize = 1 << 25;

/// Whether a rule that holds from the last of its `breaks` to `end` has outlasted its earlier runs. To state the
/// rule takes `span` heaps.
///
/// In a game whose moves divide the heap, each run is several times as long as all before it, and still ends. So if
/// an earlier run lasted from a heap h to r·h, the last run must reach r² times its start.
fn outlasts(mut breaks: impl Iterator<Item = usize>, span: usize, end: usize) -> bool {
    let Some(mut last) = breaks.next() else { return true };
    let (mut from, mut to) = (1, 1);
    for next in breaks {
        let (start, reach) = ((last + 1 + span) as u128, (next + span) as u128);
        if reach * from > to * start {
            (from, to) = (start, reach);
        }
        last = next;
    }
    end as u128 * from * from >= (last + 1 + span) as u128 * to * to
}

/// **A guess** at the Grundy value of every heap, read from a table of the small ones.
///
/// For a modulus b, each residue r has whole numbers c, a and d with
///
/// > g(bn + r) = c·g(n) + a·n + d
///
/// for every heap bn + r from [`start`](Self::start) on. That covers a period, a period with a
/// saltus for some or all residues, and halving rules such as g(2n + 1) = g(n). The factor c is from
/// 0 to b where b is from 2 to 32, and else 0.
///
/// # It proves nothing
///
/// The code 0.F6 follows g(n + 43) = g(n) + 32 from heap 604, for over 1,300 heaps. Heap 1929 breaks
/// it. So a pattern is no [`Game`](crate::Game), and it prints the heaps that it was read from. Try
/// it on a longer table, and then look for a proof. A [`Period`](crate::Period) is proved.
///
/// It is for rules that cannot be written as [`Linear`](crate::Linear) text. For those that can,
/// [`solve_values`](crate::Linear::solve_values) gives a proof.
///
/// # Example: take a divisor of the heap
///
/// ```
/// use impartial::{Nimber, Pattern, Tabulated};
///
/// let table = Tabulated::from_fn(&200, |&n: &u64| (1..=n).filter(move |d| n % d == 0).map(move |d| n - d))?;
/// let pattern = Pattern::guess(table.values()).unwrap();
/// assert_eq!(pattern.to_string(), "guessed from heaps 0 to 200: from heap 1, g(2n) = g(n) + 1, g(2n + 1) = 1");
/// assert_eq!(pattern.value(&10u64.pow(18)), Some(Nimber(19)));
/// # Ok::<(), impartial::TableError<u64>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("saltus", "arithmetic period", "找规律"))]
pub struct Pattern {
    /// The values of the heaps below the start.
    early: Vec<u64>,
    /// By residue.
    rules: Vec<Rule>,
    last_read: usize,
}

impl Pattern {
    /// The simplest pattern in the values of heaps 0, 1, 2, …, or `None` if there is none.
    ///
    /// Half of the table must confirm what the other half suggests: the start and twice the modulus
    /// together are at most half its length. So fewer than four values give `None`. The simplest
    /// has the least sum of start and modulus, and then the least modulus.
    ///
    /// Long runs are no evidence. Rules that refer to g(n) must foretell a change of value. If they do more than
    /// repeat g(n), they must foretell more changes than come before their start. Rules that once held from a heap
    /// h to r·h, and then failed, must now hold from their start to r² times as far.
    ///
    /// It takes time in proportion to the values, and reads at most 2²⁵ of them. An
    /// [`OctalTable`](crate::OctalTable) or a [`Subtraction`](crate::Subtraction) with a proved period lists values
    /// for ever, so `take` as many as you want read.
    #[must_use]
    pub fn guess(values: impl IntoIterator<Item = Nimber>) -> Option<Self> {
        let mut values = Vec::from_iter(values.into_iter().take(MAX_VALUES).map(|value| value.0));
        let Fit { start, rules } = fit::simplest(&values)?;
        let last_read = values.len() - 1;
        values.truncate(start);
        values.shrink_to_fit();
        Some(Self { early: values, rules, last_read })
    }

    /// The number of residues, each with a rule of its own. For a period it is the length.
    #[must_use]
    pub const fn modulus(&self) -> u64 {
        self.rules.len() as u64
    }

    /// The first heap from which the rules hold. Smaller heaps keep their values from the table.
    #[must_use]
    pub const fn start(&self) -> u64 {
        self.early.len() as u64
    }

    /// The guessed value of a heap of any width. It is `None` if the value does not fit that width,
    /// or if the rules fall below 0 on the way to it.
    ///
    /// It takes at most one step for each binary digit of the heap.
    #[must_use]
    pub fn value<N: HeapSize>(&self, heap: &N) -> Option<Nimber<N>> {
        let (modulus, mut heap) = (BigUint::from(self.modulus()), heap.as_big().into_owned());
        // Drop last digits until a value needs no other, and then put them back.
        let mut digits = Vec::new();
        let mut value = loop {
            if let Some(&early) = heap.cast().and_then(|heap: usize| self.early.get(heap)) {
                break BigUint::from(early);
            }
            let (n, residue) = heap.div_rem(&modulus);
            let residue: usize = residue.cast()?;
            heap = n;
            digits.push(residue);
            if self.rules[residue].factor == 0 {
                break BigUint::ZERO;
            }
        };
        for residue in digits.into_iter().rev() {
            let Rule { factor, slope, offset } = self.rules[residue];
            let next = BigInt::from(value) * factor + BigInt::from(heap.clone()) * slope + offset;
            (value, heap) = (next.try_into().ok()?, heap * &modulus + residue);
        }
        value.cast().map(Nimber)
    }
}

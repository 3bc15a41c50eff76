//! The genus of a position: its Grundy value, and how it plays in misère sums with Nim heaps.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Debug};

use hashbrown::HashMap;

use super::budget::Budget;
use super::memo::Value;
use crate::theory::footprint::footprint;
use crate::theory::{Checked, Nimber, Outcome, QueryError, mex};

/// Conway's genus of a position G, from [`Solver::checked_genus`](crate::Solver::checked_genus): g^γ₀γ₁γ₂…
///
/// Here g is the Grundy value under normal play. γₖ is the one Nim heap m for which G, k Nim heaps
/// of 2, and m are together lost under misère play. The γₖ end by alternating for ever.
///
/// It prints in full form, up to the first two terms that alternate: `4^146` stands for
/// 4^146464…. If a term has several digits, they are set apart, as in `12^(12,14)`.
///
/// Genera do not add in general. For sums of heaps use a [quotient](crate::quotient).
///
/// # Example
///
/// ```
/// use impartial::{Nimber, Octal, Outcome, Solver};
///
/// let genus = Solver::new(Octal::kayles()).checked_genus(&[5])?;
/// assert_eq!(genus.to_string(), "4^146");
/// assert_eq!((genus.grundy(), genus.misere_outcome()), (Nimber(4), Outcome::Win));
/// assert!(genus.terms().take(5).eq([1, 4, 6, 4, 6].map(Nimber)));
/// # Ok::<(), impartial::QueryError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("genus symbol", "misère nim value"))]
pub struct Genus {
    grundy: Nimber,
    /// As few as can be, where the last two alternate for ever.
    terms: Vec<Nimber>,
}

impl Genus {
    /// γ₀ is the mex of the options' γ₀, or 1 if there are none. In G + (k + 1)·∗2 a move is in G
    /// or takes a 2 to 0 or 1, so γₖ₊₁ is the mex of the options' γₖ₊₁, γₖ and γₖ ⊕ 1.
    ///
    /// So if the options' terms alternate from k − 1 on and γₖ = γₖ₋₂, then γₖ₊₁ = γₖ₋₁, and so on.
    fn of_options(options: &[&Self]) -> Self {
        let column = |k| options.iter().map(move |option| option.term(k));
        let settled = options.iter().map(|option| option.terms.len() - 2).max().unwrap_or(0);
        let mut terms = alloc::vec![if options.is_empty() { Nimber(1) } else { mex(column(0)) }];
        let repeats = |terms: &[Nimber]| matches!(terms, [.., a, _, b] if a == b);
        while !(repeats(&terms) && terms.len() >= settled + 2) {
            let last = terms[terms.len() - 1];
            terms.push(mex(column(terms.len()).chain([last, last + Nimber(1)])));
        }
        while repeats(&terms) {
            terms.pop();
        }
        Self { grundy: mex(options.iter().map(|option| option.grundy)), terms }
    }

    fn term(&self, k: usize) -> Nimber {
        let cycle = self.terms.len() - 2;
        self.terms[if k < cycle { k } else { cycle + (k - cycle) % 2 }]
    }

    /// g, the Grundy value under normal play.
    pub const fn grundy(&self) -> Nimber {
        self.grundy
    }

    /// γ₀, γ₁, γ₂ and so on for ever.
    pub fn terms(&self) -> impl Iterator<Item = Nimber> {
        let (start, cycle) = self.terms.split_at(self.terms.len() - 2);
        start.iter().chain(cycle.iter().cycle()).copied()
    }

    /// The outcome under misère play, which is a loss if γ₀ is 0.
    pub fn misere_outcome(&self) -> Outcome {
        self.terms[0].outcome()
    }
}

impl fmt::Display for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms: Vec<String> = self.terms.iter().map(|term| term.0.to_string()).collect();
        f.pad(&match self.grundy {
            Nimber(g) if terms.iter().all(|term| term.len() == 1) => {
                alloc::format!("{g}^{}", terms.concat())
            }
            Nimber(g) => alloc::format!("{g}^({})", terms.join(",")),
        })
    }
}

impl Debug for Genus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Genus({self})")
    }
}

/// The genera met so far, each with a number. Most games have few.
#[derive(Clone, Default)]
pub(super) struct Genera {
    pub(super) list: Vec<Genus>,
    numbers: HashMap<Genus, Value>,
    bytes: u64,
}

impl Genera {
    pub(super) fn bytes(&self) -> u64 {
        self.bytes
    }

    /// The number of the genus whose options have these numbers.
    pub(super) fn of_options(
        &mut self,
        options: &mut [Value],
        budget: &mut Budget,
    ) -> Checked<Value> {
        options.sort_unstable();
        let distinct = options.chunk_by(|a, b| a == b).map(|run| &self.list[run[0] as usize]);
        let genus = Genus::of_options(&distinct.collect::<Vec<_>>());
        if let Some(&number) = self.numbers.get(&genus) {
            return Ok(number);
        }
        // Two copies, each in a table that may be half empty.
        let (number, bytes) = (self.list.len() as Value, 4 * footprint(&genus));
        budget.spend_bytes(bytes)?;
        if self.list.try_reserve(1).is_err() || self.numbers.try_reserve(1).is_err() {
            return Err(QueryError::OutOfMemory);
        }
        self.bytes += bytes;
        self.list.push(genus.clone());
        self.numbers.insert(genus, number);
        Ok(number)
    }
}

//! Rules that have passed every check, with all that follows from them. It knows no width.

use alloc::collections::BTreeSet;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::cases::{Excess, MAX_CASES, cases};
use super::ending::{Ranking, ranking};
use super::form::{MAX_UNKNOWNS, Move};
use super::piece::{Outline, Piece};
use super::plan::Plan;
use super::text::syntax::Text;
use crate::automaton::Work;
use crate::theory::RulesError;

/// The steps for all the checks, which take about a second at most.
const MAX_STEPS: u64 = 15_000_000;

#[derive(Clone, Default)]
pub(super) struct Rulebook {
    /// As it prints.
    pub(super) text: String,
    pub(super) heaps: usize,
    pub(super) are_alike: bool,
    /// There is at least one, though it may never be legal.
    pub(super) moves: Vec<Move>,
    pub(super) pieces: Vec<Piece>,
    /// For each piece, the plan of its options.
    pub(super) forward: Vec<Plan>,
    /// For each piece, the plan of its options within given caps.
    pub(super) capped: Vec<Plan>,
    /// For each piece, the plan that checks a given option.
    pub(super) checks: Vec<Plan>,
    pub(super) ranking: Ranking,
}

impl Rulebook {
    pub(super) fn new(rules: &Text<'_>) -> Result<Self, RulesError> {
        let (heaps, are_alike) = (rules.heaps.len(), rules.are_alike);
        let mut book = Self { text: rules.to_string(), heaps, are_alike, ..Self::default() };
        let (work, mut seen) = (&mut Work::unwatched(MAX_STEPS), BTreeSet::new());
        for index in 0..rules.clauses.len() {
            let text = || rules.clauses[index].to_string();
            match book.add(rules, index, &mut seen, work) {
                Ok(true) => continue,
                Ok(false) => Err(RulesError::EndlessMoves { index, text: text() }),
                Err(Excess::Cases) => {
                    Err(RulesError::TooManyCases { index, text: text(), max_cases: MAX_CASES })
                }
                Err(Excess::Unknowns) => Err(RulesError::TooManyUnknowns {
                    index,
                    text: text(),
                    max_unknowns: MAX_UNKNOWNS,
                }),
                Err(Excess::Work) => Err(RulesError::MoveTooHard { index, text: text() }),
            }?
        }
        if book.moves.is_empty() {
            book.moves.push(Move::never(book.heaps));
        }
        let last = rules.clauses.len().saturating_sub(1);
        book.ranking = book.ranking_to(rules, last, work).map_err(|mut fault| {
            // Bisect for the first move that, with those before it, has no ranking. The error names that move.
            let (mut low, mut high) = (0usize, last);
            while let middle = low.midpoint(high)
                && middle < high
            {
                match book.ranking_to(rules, middle, &mut Work::unwatched(MAX_STEPS / 8)) {
                    Ok(_) => low = middle + 1,
                    Err(earlier) => (high, fault) = (middle, earlier),
                }
            }
            fault
        })?;
        // If a capped plan cannot be made, the plain one gives the same moves more slowly.
        let work = &mut Work::unwatched(MAX_STEPS / 4);
        for (piece, forward) in book.pieces.iter().zip(&book.forward) {
            book.capped.push(piece.capped(work).ok().flatten().unwrap_or_else(|| forward.clone()));
        }
        Ok(book)
    }

    /// Adds the cases of a move that are not empty or `seen`, and says whether it gives each position
    /// finitely many options.
    fn add(
        &mut self,
        rules: &Text<'_>,
        index: usize,
        seen: &mut BTreeSet<Outline>,
        work: &mut Work,
    ) -> Result<bool, Excess> {
        for mv in cases(rules, &rules.clauses[index], work)? {
            let mut pieces = Piece::cut(index, &mv, work)?;
            pieces.retain(|piece| seen.insert(piece.outline()));
            self.moves.extend((!pieces.is_empty()).then_some(mv));
            for piece in pieces {
                if self.pieces.len() == MAX_CASES {
                    return Err(Excess::Cases);
                }
                let Some(forward) = piece.forward(work)? else { return Ok(false) };
                self.forward.push(forward);
                self.checks.push(piece.check(work)?);
                self.pieces.push(piece);
            }
        }
        Ok(true)
    }

    /// The ranking of the moves up to this one, which an error names.
    fn ranking_to(
        &self,
        rules: &Text<'_>,
        index: usize,
        work: &mut Work,
    ) -> Result<Ranking, RulesError> {
        let pieces = &self.pieces[..self.pieces.partition_point(|piece| piece.index <= index)];
        let text = || rules.clauses[index].to_string();
        match ranking(pieces, self.heaps, work) {
            Ok(Some(ranking)) => Ok(ranking),
            Ok(None) => Err(RulesError::PlayMayNotEnd { index, text: text() }),
            Err(_) => Err(RulesError::MoveTooHard { index, text: text() }),
        }
    }
}

/// All else follows from the text.
impl PartialEq for Rulebook {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Rulebook {}

impl Hash for Rulebook {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.hash(hasher);
    }
}

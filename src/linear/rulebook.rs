//! Rules that have passed every check, with all that follows from them. It knows no width.

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use super::ending::ranking;
use super::form::{Form, Move};
use super::piece::Piece;
use super::plan::Plan;
use super::text::parse;
use crate::automaton::{Halt, Work, Worked};
use crate::theory::RulesError;

/// The steps for all the checks, which take a fraction of a second.
const MAX_STEPS: u64 = 10_000_000;
const MAX_PIECES: usize = 256;

#[derive(Clone)]
pub(super) struct Rulebook {
    /// As it prints.
    pub(super) text: String,
    pub(super) heaps: usize,
    pub(super) moves: Vec<Move>,
    pub(super) pieces: Vec<Piece>,
    /// For each piece, what it leaves.
    pub(super) forward: Vec<Plan>,
    /// For each piece, what it leaves within given caps.
    pub(super) capped: Vec<Plan>,
    /// For each piece, whether it leaves given heaps.
    pub(super) checks: Vec<Plan>,
    /// Sums of the heaps that every move lowers in dictionary order.
    pub(super) ranking: Vec<Form>,
}

impl Rulebook {
    pub(super) fn new(text: &str) -> Result<Self, RulesError> {
        let (moves, text) = parse(text)?;
        let (heaps, work) = (moves[0].results.len(), &mut Work::unwatched(MAX_STEPS));
        let (pieces, forward, capped, checks, ranking) = Default::default();
        let mut book =
            Self { text, heaps, moves: Vec::new(), pieces, forward, capped, checks, ranking };
        for (index, mv) in moves.into_iter().enumerate() {
            let text = mv.text.clone();
            match book.add(mv, work) {
                Ok(true) => {}
                Ok(false) => return Err(RulesError::EndlessMoves { index, text }),
                Err(_) => return Err(RulesError::MoveTooHard { index, text }),
            }
        }
        book.ranking = book.ranking_to(book.moves.len() - 1, work).map_err(|mut fault| {
            // Halve the way to the first move that spoils those before it.
            let (mut low, mut high) = (0usize, book.moves.len() - 1);
            while let middle = low.midpoint(high)
                && middle < high
            {
                match book.ranking_to(middle, &mut Work::unwatched(MAX_STEPS / 4)) {
                    Ok(_) => low = middle + 1,
                    Err(earlier) => (high, fault) = (middle, earlier),
                }
            }
            fault
        })?;
        // A plan that ignores the caps is only slower.
        let work = &mut Work::unwatched(MAX_STEPS);
        for (piece, forward) in book.pieces.iter().zip(&book.forward) {
            book.capped.push(piece.capped(work).ok().flatten().unwrap_or_else(|| forward.clone()));
        }
        Ok(book)
    }

    /// Adds a move, and says whether it gives each position finitely many options.
    fn add(&mut self, mv: Move, work: &mut Work) -> Worked<bool> {
        for piece in Piece::cut(self.moves.len(), &mv, work)? {
            if self.pieces.len() == MAX_PIECES {
                return Err(Halt::TooHard);
            }
            let Some(forward) = piece.forward(work)? else { return Ok(false) };
            self.forward.push(forward);
            self.checks.push(piece.check(work)?);
            self.pieces.push(piece);
        }
        self.moves.push(mv);
        Ok(true)
    }

    /// The ranking of the moves up to this one, which an error names.
    fn ranking_to(&self, index: usize, work: &mut Work) -> Result<Vec<Form>, RulesError> {
        let pieces = &self.pieces[..self.pieces.partition_point(|piece| piece.index <= index)];
        let text = self.moves[index].text.clone();
        match ranking(pieces, self.heaps, work) {
            Ok(Some(sums)) => Ok(sums),
            Ok(None) => Err(RulesError::PlayMayNotEnd { index, text }),
            Err(_) => Err(RulesError::MoveTooHard { index, text }),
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

//! Why a position wins or loses, as a teacher would show it.

use alloc::format;
use alloc::string::String;

use super::board::{Board, ask};
use super::entry::{At, Entry};
use super::games::{OneOf, with};
use super::question::IsCovered;
use super::state::State;
use super::working::{Working, joined, product, short};
use crate::size::HeapSize;
use crate::theory::{Checked, LimitError, QueryError, Rules};

impl<N: HeapSize> Board<N> {
    /// Shows the game's theorem at work on this position. If the position is won, it goes on to the
    /// [strongest move](Self::strongest_move), and why that leaves a loss.
    ///
    /// The text is for people, and its wording may change. It lines up in a font of fixed width.
    /// Long numbers and long lists are shortened.
    ///
    /// # Errors
    ///
    /// If the position is past a [limit](Self#limits).
    ///
    /// # Example
    ///
    /// ```
    /// let game: impartial::AnyGame = "nim".parse()?;
    /// assert_eq!(game.board(&[3, 5, 6])?.explain()?, "\
    /// Write the heaps in binary. A position loses when every column has an even number of ones.
    ///
    ///   worth        4  2  1
    ///   heap 1  3 =  0  1  1
    ///   heap 2  5 =  1  0  1
    ///   heap 3  6 =  1  1  0
    ///   ones         2  2  2
    ///
    /// Every column has an even number of ones, so the player to move loses.
    /// Whatever the move, the opponent has a winning reply.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self) -> Result<String, QueryError> {
        let outcome = self.outcome()?;
        if self.is_over() {
            let rule = if self.game.is_misere() { "loses" } else { "wins" };
            return Ok(format!(
                "No move is left, and whoever moved last {rule}. So the player to move {outcome}s."
            ));
        }
        let mv = match if outcome.is_win() { self.strongest() } else { Ok(None) } {
            Err(QueryError::Limit(LimitError::Overflow)) => self.wins()?.next().transpose(),
            mv => mv,
        }?;
        let focus = mv.as_ref().map_or(0, |mv| mv.summary().0);
        let Working { theorem, table, reason } = self.working(&self.state, focus)?;
        let position = format!("{theorem}\n\n{table}\n{reason}, so the player to move {outcome}s.");
        let Some(mv) = mv else {
            return Ok(format!("{position}\nWhatever the move, the opponent has a winning reply."));
        };

        let mut words = short(self.describe(&mv));
        if let Some((cut, _)) = words.char_indices().nth(200) {
            words.replace_range(cut.., " …");
        }
        let sequel = match self.game.kind.after(&self.state, &mv) {
            Ok(left) if self.game.kind.is_terminal(&left) => "That is the last move.".into(),
            Ok(left) => {
                let Working { theorem: next, table, reason } = self.working(&left, focus)?;
                // Smaller heaps may have a quotient where larger ones took a search.
                let next = if next == theorem { String::new() } else { format!("{next}\n\n") };
                format!("That leaves:\n\n{next}{table}\n{reason}, so the opponent loses.")
            }
            Err(error) => format!("But {error}."),
        };
        Ok(format!("{position}\n\nThe winning move: {words}. {sequel}"))
    }

    fn working(&self, state: &State<N>, focus: usize) -> Checked<Working> {
        if let Some(table) = self.quotient(state, false)? {
            return product(table, state.heaps(), focus);
        }
        if self.formula::<IsCovered>(state)?.is_some() {
            return ask!(self, state, |game, at| game.working(at, focus));
        }
        let reason = if self.judge(state)?.is_win() {
            "The search found a move that leaves a loss"
        } else {
            "The search found a winning reply to every move"
        };
        Ok(Working {
            theorem:
                "No formula covers this position, so the answer was searched for, move by move."
                    .into(),
            table: format!("  {}\n", joined(state.heaps(), focus, " ")),
            reason: reason.into(),
        })
    }
}

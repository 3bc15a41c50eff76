//! Why a position wins or loses, as a teacher would show it.

mod columns;
mod text;
mod theorems;
mod values;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use columns::columns;
use text::{joined, short};
use values::Values;

use super::Board;
use super::answers::Checked;
use super::kind::Kind;
use super::state::{Shape, State};
use super::table::Table;
use crate::size::HeapSize;
use crate::{Bash, Grundy, Heaps, LimitError, Misere, QueryError, Rules};

/// A theorem at work on one position.
struct Working {
    theorem: String,
    /// Indented lines.
    table: String,
    /// What the table shows, as the start of a sentence that ends with who wins.
    reason: String,
}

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
            let rule = if self.game.is_misere { "loses" } else { "wins" };
            return Ok(format!(
                "No move is left, and whoever moved last {rule}. So the player to move {outcome}s."
            ));
        }
        let mv = match if outcome.is_win() { self.strongest_move() } else { Ok(None) } {
            Err(QueryError::Limit(LimitError::Overflow)) => self.winning_moves().next().transpose(),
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
        let (heaps, is_misere) = (state.heaps(), self.game.is_misere);
        let heap = |index| format!("heap {}", index + 1);
        let values = Values { heaps, focus, is_misere };
        if self.formula(state)?.is_none() {
            return self.searched(state, focus);
        }
        Ok(match &self.game.kind {
            Kind::Nim(_) => columns(heaps, heap, focus, 2, is_misere),
            Kind::Moore(Misere(game)) => {
                columns(heaps, heap, focus, game.heaps_per_move().saturating_add(1), is_misere)
            }
            Kind::Staircase(_) => {
                let odd: Vec<N> = heaps.iter().step_by(2).cloned().collect();
                let nim =
                    columns(&odd, |index| format!("step {}", 2 * index + 1), focus / 2, 2, false);
                let theorem = "Tokens moved off an even step can be moved straight on, so only the odd steps count, as heaps of Nim.";
                Working { theorem: format!("{theorem}\n{}", nim.theorem), ..nim }
            }
            Kind::Bash(Misere(Heaps(game))) => values.by_remainder(game),
            Kind::Matches(game) => values.by_remainder(&Bash::generic(game.max_take().clone())),
            Kind::Wythoff(_) => theorems::pair(&N::one(), Shape::of(state), is_misere),
            Kind::Fraenkel(game) => theorems::pair(game.0.tolerance(), Shape::of(state), is_misere),
            Kind::Fibonacci(game) => theorems::parts(game, Shape::of(state))?,
            Kind::Lasker(_) => values.by_lasker(),
            Kind::Subtraction(_) | Kind::Octal(_) | Kind::TakeAndBreak(_) => match self.table()? {
                Table::Subtraction(Misere(Heaps(table))) => {
                    values
                        .by_table(table.values(), table.period().ok(), |heap| table.grundy(heap).0)
                }
                Table::Octal(table) => {
                    values.by_table(table.values(), table.period().ok(), |heap| {
                        table.grundy(slice::from_ref(heap)).0
                    })
                }
                Table::TakeAndBreak(table) => values
                    .by_table(table.values(), None, |heap| table.grundy(slice::from_ref(heap)).0),
                Table::Quotient(table) => theorems::product(table, heaps, focus)?,
                Table::None | Table::Wythoff(_) => self.searched(state, focus)?,
            },
        })
    }

    fn searched(&self, state: &State<N>, focus: usize) -> Checked<Working> {
        let reason = if self.answers(state)?.judge(state)?.is_win() {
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

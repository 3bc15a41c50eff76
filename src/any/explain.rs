//! Why a position wins or loses, as a teacher would show it.

use alloc::format;
use alloc::string::String;

use super::board::Board;
use super::driver::Try;
use super::method::{Method, Reply};
use super::moves::AnyMove;
use super::state::State;
use super::working::{Focus, Working, joined};
use crate::size::HeapSize;
use crate::theory::{Checked, LimitError, QueryError, Rules};

/// Both are in bytes. Longer rules are left out, and a longer move is told by the heaps that it leaves.
const MAX_RULES: usize = 2000;
const MAX_MOVE: usize = 200;

impl<N: HeapSize> Board<N> {
    /// Gives the rules, and shows the game's theorem at work on this position. If the position is won,
    /// it goes on to how a winning move is found, and why that leaves a loss. The move is the
    /// [strongest](Self::strongest_move), or the text says why the usual method finds another.
    ///
    /// Under rules as text the theorem is their [law](Self::law), or the automaton if no law is found.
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
    /// Take any number from one heap. Whoever moves last wins.
    ///
    /// Write the heaps in binary. A position loses when every column has an even number of ones.
    ///
    ///   worth        4  2  1
    ///   heap 1  3 =  0  1  1
    ///   heap 2  5 =  1  0  1
    ///   heap 3  6 =  1  1  0
    ///   ones         2  2  2
    ///
    /// Every column has an even number of ones, so the player to move loses.
    /// Every move leaves a position that the opponent wins.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self) -> Result<String, QueryError> {
        let rules = Some(self.game.rules()).filter(|rules| rules.len() <= MAX_RULES);
        Ok(format!(
            "{}\n\n{}",
            rules.as_deref().unwrap_or("The rules are too long to repeat."),
            self.reasoning()?
        ))
    }

    fn reasoning(&self) -> Checked<String> {
        let outcome = self.outcome()?;
        if self.is_over() {
            let rule = if self.game.is_misere() { "loses" } else { "wins" };
            return Ok(format!(
                "No move is left, and whoever moved last {rule}. So the player to move {outcome}s."
            ));
        }
        let mv = match if outcome.is_win() { self.strongest() } else { Ok(None) } {
            Err(QueryError::Limit(LimitError::Overflow)) => {
                self.wins(&self.state).next().transpose()
            }
            mv => mv,
        }?;
        let first = mv.as_ref().map_or(0, |mv| mv.summary().0);
        let left = mv.as_ref().and_then(|mv| self.heaps_after(mv).ok());
        let Working { theorem, table, reason, method, heap } =
            self.working(&self.state, &Focus { heap: first, left: left.as_deref() })?;
        let position = format!("{theorem}\n\n{table}\n{reason}, so the player to move {outcome}s.");
        let is_passed_over = mv.is_some() && heap != first;
        let passed_over = match mv.as_ref().filter(|_| is_passed_over) {
            Some(mv) => format!(
                "{} is to {}.\nBut that raises a number in the table, and the usual method only lowers one.\n\n",
                if self.plan()?.is_some() { "The fastest win" } else { "One way to win" },
                self.in_few_words(mv)
            ),
            None => String::new(),
        };
        let Some(mv) = (if is_passed_over { self.win_in(heap)? } else { mv }) else {
            return Ok(format!("{position}\nEvery move leaves a position that the opponent wins."));
        };

        let sequel = match self.game.kind.after(&self.state, &mv) {
            Ok(left) if self.game.kind.is_terminal(&left) => "That is the last move.".into(),
            Ok(left) => {
                let Working { theorem: next, table, reason, .. } =
                    self.working(&left, &Focus { heap, left: None })?;
                // Smaller heaps may have a quotient where larger ones took a search.
                let next = if next == theorem { String::new() } else { format!("{next}\n\n") };
                format!("That leaves:\n\n{next}{table}\n{reason}, so the opponent loses.")
            }
            Err(error) => format!("But {error}."),
        };
        let method = method.map_or_else(String::new, |method| method + "\n\n");
        Ok(format!(
            "{position}\n\n{passed_over}{method}A winning move: {}. {sequel}",
            self.in_few_words(&mv)
        ))
    }

    /// A winning move in a heap that has one, in a game where each heap stands for a heap of Nim.
    fn win_in(&self, heap: usize) -> Reply<AnyMove<N>> {
        // The earlier heaps may have countless moves, so this heap is swapped to the front.
        let mut heaps = self.heaps().to_vec();
        heaps.swap(0, heap);
        let swapped = State::Heaps(heaps);
        let first = self.wins(&swapped).next().transpose()?;
        Ok(first.map(|mv| mv.in_heap(heap)))
    }

    fn in_few_words(&self, mv: &AnyMove<N>) -> String {
        let words = self.describe(mv);
        let left = self.heaps_after(mv).ok().filter(|_| words.len() > MAX_MOVE);
        left.map_or(words, |left| format!("leave {}", joined(&left, mv.summary().0, ", ")))
    }

    fn working(&self, state: &State<N>, focus: &Focus<'_, N>) -> Checked<Working> {
        self.answer(self.tries(state), |by| match by {
            Try::Methods(at) => self.methods.working(at, focus),
            Try::Search(at) => {
                let reason = match self.search_once(at)?.is_win() {
                    true => "The search found a move that leaves a loss",
                    false if at.is_misere => "The search found a winning reply to every move that does not end the game",
                    false => "The search found a winning reply to every move",
                };
                let theorem = "No formula or proof covers this position, so the answer was searched for, move by move.";
                Ok(Some(Working::plain(theorem.into(), state.heaps(), reason.into(), focus)))
            }
        })
    }
}

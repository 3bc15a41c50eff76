//! The rules of each game, for a player.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::AnyGame;
use super::kind::Kind;
use crate::games::Code;
use crate::size::HeapSize;
use crate::theory::listed;
use crate::{Heaps, Misere};

impl<N: HeapSize> AnyGame<N> {
    /// The rules in a few sentences, to show to a player.
    ///
    /// # Example
    ///
    /// ```
    /// let game: impartial::AnyGame = "bash:3".parse()?;
    /// assert_eq!(game.rules(), "Take 1 to 3 from one heap. Whoever moves last wins.");
    /// # Ok::<(), impartial::RulesError>(())
    /// ```
    #[must_use]
    pub fn rules(&self) -> String {
        let moves = match &self.kind {
            Kind::Nim(_) => "Take any number from one heap.".into(),
            Kind::Bash(Misere(Heaps(game))) => format!("Take {} to {} from one heap.", game.min_take(), game.max_take()),
            Kind::Matches(game) => format!("Take 1 to {} matches from one heap.", game.max_take()),
            Kind::Wythoff(_) => "Take any number from one heap, or the same number from both.".into(),
            Kind::Fraenkel(game) => format!(
                "Take any number from one heap, or from both heaps numbers that differ by less than {}.",
                game.0.tolerance()
            ),
            Kind::Fibonacci(game) => format!(
                "The first move may take all but one. Each later move may take up to {} times the take before it.",
                game.factor()
            ),
            Kind::Moore(Misere(game)) => format!("Take any numbers from up to {} of the heaps.", game.heaps_per_move()),
            Kind::Staircase(_) => "Move any number of tokens from one step to the step below. Those on step 1 leave the game.".into(),
            Kind::Subtraction(Heaps(game)) if game.takes().is_empty() => NO_MOVE.into(),
            Kind::Subtraction(Heaps(game)) => format!("Take {} from one heap.", listed(game.takes(), "or")),
            Kind::Octal(game) if game.code.unequal => "Split one heap into two of different sizes.".into(),
            Kind::Octal(game) => code_in_words(&game.code),
            Kind::Lasker(_) => "Take any number from one heap, or take 0 and split a heap in two.".into(),
            Kind::TakeAndBreak(game) => code_in_words(&game.code),
        };
        format!("{moves} Whoever moves last {}.", if self.is_misere { "loses" } else { "wins" })
    }
}

const NO_MOVE: &str = "No move is allowed.";

/// One clause for all the takes that have the same digit.
fn code_in_words(Code { digits, tail, .. }: &Code) -> String {
    let all = digits.iter().chain(tail.iter().cycle().take(3 * tail.len()));
    let mut clauses: Vec<(u8, Vec<String>)> = Vec::new();
    for (take, &digit) in all.enumerate().filter(|&(_, &digit)| digit != 0) {
        match clauses.iter_mut().find(|clause| clause.0 == digit) {
            Some((_, takes)) => takes.push(take.to_string()),
            None => clauses.push((digit, [take.to_string()].into())),
        }
    }
    let clauses = clauses.iter().map(|(digit, takes)| {
        let takes = if tail.contains(digit) {
            format!("{}, …", takes.join(", "))
        } else {
            listed(takes, "or")
        };
        let parts = ["nothing", "one heap", "two heaps", "three heaps"].into_iter().enumerate();
        let parts: Vec<_> =
            parts.filter(|(bit, _)| digit >> bit & 1 == 1).map(|(_, parts)| parts).collect();
        format!("take {takes} from it, leaving {}", listed(&parts, "or"))
    });
    match clauses.collect::<Vec<_>>().join("; or ") {
        none if none.is_empty() => NO_MOVE.into(),
        choices => format!("Choose a heap, and {choices}."),
    }
}

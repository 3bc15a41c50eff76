//! What can be wrong with a game's parameters or text.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;

use super::{LimitError, Ordinal, listed};
use crate::catalogue::NAMES;
use crate::size::Amount;

/// Why a name, parameters or a text describe no game, or no [`Law`](crate::Law).
///
/// # Example
///
/// ```
/// use impartial::{RulesError, Subtraction};
///
/// assert_eq!(Subtraction::new([0, 1]).unwrap_err(), RulesError::ZeroTake);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A take, or the length of a run of coins, is 0.
    #[error("a take of 0 would let the game go on for ever")]
    ZeroTake,
    /// The smallest take is above the largest.
    #[error("the smallest take, {min_take}, is above the largest, {max_take}")]
    MinAboveMax {
        /// The smallest take.
        min_take: Amount,
        /// The largest take.
        max_take: Amount,
    },
    /// The tolerance of Fraenkel's game is 0.
    #[error("the tolerance must be at least 1, which is Wythoff's game")]
    ZeroTolerance,
    /// The takes of an infinite set, or its lengths of runs of coins, do not rise.
    #[error("the takes of an infinite set must rise, but {take} follows {previous}")]
    NotAscending {
        /// The take before.
        previous: u64,
        /// The take that is no larger.
        take: u64,
    },
    /// An octal code has no digits.
    #[error("the code is empty; write one like 0.77")]
    EmptyCode,
    /// An octal code has a digit 8 or 9, or a character that is no digit.
    #[error("`{0}` is not an octal digit: a code's digits run from 0 to 7")]
    NotOctalDigit(char),
    /// The text is neither an octal code nor the name of one.
    #[error("give an octal code such as 0.77, or one of kayles, dawson, dawsons-kayles and grundy")]
    UnknownName,
    /// An octal code has something other than 0 or 4 before the point.
    #[error("the first digit, before the point, must be 0 or 4, as in 0.77")]
    BadFirstDigit,
    /// An octal or take-and-break code has too many digits.
    #[error("the code is too long: it may have {max_digits} digits after the point")]
    CodeTooLong {
        /// The most digits after the point, trailing zeros aside.
        max_digits: usize,
    },
    /// The game's table cannot be made, or an edge does not fit its graph.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// A take-and-break code has a character out of place, or ends too soon.
    #[error("expected {expected} at character {column} of the code, but {}", Found(*found))]
    MalformedCode {
        /// Where the fault is, in characters counted from 1.
        column: usize,
        /// What stands there, or `None` at the end of the code.
        found: Option<char>,
        /// What could stand there, in words.
        expected: &'static str,
    },
    /// A row of coins is empty.
    #[error("the row must have at least 1 coin")]
    EmptyRow,
    /// The text is not the name of an [`AnyGame`](crate::AnyGame).
    #[error(
        "there is no such game; the names are {}, or give rules such as `n -> n - k if k <= n / 2`; put \
         `misere ` before any of these if you wish",
        listed(NAMES, "and")
    )]
    UnknownGame,
    /// The parameter after a game's name is missing, unwanted, or no number of the game's width.
    #[error("the game's parameter is missing or wrong; give {accepted}")]
    BadParameter {
        /// What the game accepts, in words.
        accepted: &'static str,
    },
    /// A board was given too many heaps, or too few.
    #[error(
        "{}: this game takes {expected}, not {given}",
        if given < expected { "a heap is missing" } else { "too many heaps" }
    )]
    WrongHeapCount {
        /// How many the game has.
        expected: usize,
        /// How many were given.
        given: usize,
    },
    /// A finite set of takes is too long to read.
    #[error("there are more than {max_takes} takes; an endless list needs `Subtraction::infinite`")]
    TooManyTakes {
        /// The most takes that are read.
        max_takes: usize,
    },
    /// The text of [`Linear`](crate::Linear) rules or of a law has something out of place or past a limit, or
    /// ends too soon.
    #[error("at line {line}, character {column}, {}; expected {expected}", Found(found.as_ref()))]
    MalformedRules {
        /// The line of the fault, counted from 1.
        line: usize,
        /// Where it is in that line, in characters counted from 1.
        column: usize,
        /// What stands there, or `None` at the end of the text.
        found: Option<String>,
        /// What could stand there, in words, and then any advice on what to write.
        expected: String,
    },
    /// The text of [`Linear`](crate::Linear) rules or of a law is too long.
    #[error("the text is too long: it may have {max_bytes} bytes")]
    RulesTooLong {
        /// The most bytes.
        max_bytes: usize,
    },
    /// It could not be shown that play under [`Linear`](crate::Linear) rules always ends.
    #[error(
        "the {} move, `{text}`, may let play go on for ever: no weights were found under which the heaps must fall",
        Ordinal(*index)
    )]
    PlayMayNotEnd {
        /// The first move that spoils those before it, counted from 0.
        index: usize,
        /// That move.
        text: String,
    },
    /// A move of [`Linear`](crate::Linear) rules puts no bound on a heap that it leaves.
    #[error(
        "the {} move, `{text}`, gives a position endless moves: a heap that it leaves has no upper bound; give it one after `if`",
        Ordinal(*index)
    )]
    EndlessMoves {
        /// The move, counted from 0.
        index: usize,
        /// Its text.
        text: String,
    },
    /// A move of [`Linear`](crate::Linear) rules is past the [limit](crate::Linear#limits) on work.
    #[error(
        "the {} move, `{text}`, is too hard to work out: use smaller multiples, or fewer unknowns or comparisons",
        Ordinal(*index)
    )]
    MoveTooHard {
        /// The move, counted from 0.
        index: usize,
        /// Its text.
        text: String,
    },
    /// The text of [`Linear`](crate::Linear) rules or of a law has a meaning, but
    /// [most likely](crate::Linear#slips) not the one that was meant.
    #[error(
        "at line {line}, character {column}, {reason}{}",
        mended.as_ref().map(|text| format!(". Did you mean `{text}`?")).unwrap_or_default()
    )]
    LikelySlip {
        /// The line of the slip, counted from 1.
        line: usize,
        /// Where it is in that line, in characters counted from 1.
        column: usize,
        /// How the text would be read, and what to write.
        reason: String,
        /// The whole text as it was likely meant, if there is such a one.
        mended: Option<String>,
    },
    /// The moves of [`Linear`](crate::Linear) rules fall into [too many cases](crate::Linear#limits).
    #[error(
        "with the {} move, `{text}`, the rules have more than {max_cases} cases: each `or`, `!=`, `min`, `max`, \
         `abs` and member of a set makes more, so write ranges and remainders where you can",
        Ordinal(*index)
    )]
    TooManyCases {
        /// The move that passes the limit, counted from 0.
        index: usize,
        /// Its text.
        text: String,
        /// The most cases of all the moves together.
        max_cases: usize,
    },
    /// A move of [`Linear`](crate::Linear) rules has [too many unknowns](crate::Linear#limits).
    #[error(
        "the {} move, `{text}`, has more than {max_unknowns} unknowns, with one for each `/`, `%`, `odd` and `even`",
        Ordinal(*index)
    )]
    TooManyUnknowns {
        /// The move, counted from 0.
        index: usize,
        /// Its text.
        text: String,
        /// The most unknowns of one move.
        max_unknowns: usize,
    },
    /// The fraction of [`MaximumNim`](crate::MaximumNim) is 0, or above 1.
    #[error("the fraction must be above 0 and at most 1, and {numerator}/{denominator} is not")]
    BadFraction {
        /// The number above the line.
        numerator: u64,
        /// The number below it.
        denominator: u64,
    },
    /// A [`Law`](crate::Law) has two different roots, or a root and `xor`.
    #[error(
        "the law has both `{first}` and `{second}`: each is told by digits of its own, so no automaton can check them together"
    )]
    MixedLaw {
        /// The first of the two in the text.
        first: String,
        /// The other.
        second: String,
    },
    /// A [`Law`](crate::Law) is past the [limit](crate::Law#limits) on work, or divides by 0.
    #[error(
        "the law is too hard to work out: use smaller multiples and divisors, and fewer unknowns, and do not divide by 0"
    )]
    LawTooHard,
    /// A list of edges is too long to read.
    #[error("there are more than {max_edges} edges")]
    TooManyEdges {
        /// The most edges that are read.
        max_edges: usize,
    },
}

struct Found<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for Found<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(text) => match text.to_string() {
                quote if quote == "'" || quote == "\"" => write!(f, "found `{quote}`"),
                text => write!(f, "found `{}`", text.escape_debug()),
            },
            None => f.write_str("it ends there"),
        }
    }
}

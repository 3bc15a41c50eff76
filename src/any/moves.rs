//! The move of any game, as data and as typed numbers.

use alloc::format;
use alloc::vec::Vec;
use core::{array, fmt};

use crate::games::moore::TakeMany;
use crate::games::octal::Split;
use crate::games::staircase::StepDown;
use crate::games::take_and_break::Break;
use crate::games::{Take, TakePair};
use crate::size::{Amount, HeapSize};
use crate::theory::{IllegalMove, InHeap};

/// A move on a [`Board`](crate::Board). Each game uses one variant, and refuses the others.
///
/// # Example: a click in a graphical game
///
/// ```
/// use impartial::{AnyGame, AnyMove, Take};
///
/// let game: AnyGame = "nim".parse()?;
/// let mut board = game.board(&[3, 4])?;
/// board.play(&AnyMove::Take(Take { heap: 0, count: 2 }))?;
///
/// let Some(AnyMove::Take(Take { heap, count })) = board.strongest_move()? else { panic!() };
/// assert_eq!((heap, count), (1, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum AnyMove<N = u64> {
    /// In `nim`, `bash`, `matches`, `fibonacci` and `subtraction`.
    Take(Take<N>),
    /// In `wythoff`.
    TakePair(TakePair<N>),
    /// In `moore`.
    TakeMany(TakeMany<N>),
    /// In `staircase`.
    StepDown(StepDown<N>),
    /// In `lasker`, and in `octal` with an octal code or a name.
    Split(Split<N>),
    /// In `octal` with a digit above 7 or a repeating tail.
    Break(Break<N>),
}

impl<N: HeapSize> AnyMove<N> {
    /// The first heap that the move changes, and how many tokens it takes or moves in all.
    pub(super) fn summary(&self) -> (usize, Amount) {
        match self {
            Self::Take(Take { heap, count })
            | Self::StepDown(StepDown { step: heap, count })
            | Self::Split(Split { heap, count, .. })
            | Self::Break(Break { heap, count, .. }) => (*heap, Amount::of(count)),
            Self::TakePair(TakePair { first, second }) => {
                (usize::from(first.is_zero()), Amount::of(first).plus(second))
            }
            Self::TakeMany(TakeMany { takes }) => (
                takes.first().map_or(0, |take| take.heap),
                takes.iter().fold(Amount::ZERO, |total, take| total.plus(&take.count)),
            ),
        }
    }
}

impl<N: HeapSize> fmt::Display for AnyMove<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Take(mv) => mv.fmt(f),
            Self::TakePair(mv) => mv.fmt(f),
            Self::TakeMany(mv) => mv.fmt(f),
            Self::StepDown(mv) => mv.fmt(f),
            Self::Split(mv) => mv.fmt(f),
            Self::Break(mv) => mv.fmt(f),
        }
    }
}

/// The move type of one game, as a variant of `AnyMove`.
pub(super) trait Variant<N>: Sized {
    fn into_any(self) -> AnyMove<N>;
    fn of(mv: &AnyMove<N>) -> Option<Self>;
}

macro_rules! variant {
    ($($name:ident),*) => {$(
        impl<N: HeapSize> Variant<N> for $name<N> {
            fn into_any(self) -> AnyMove<N> {
                AnyMove::$name(self)
            }

            fn of(mv: &AnyMove<N>) -> Option<Self> {
                if let AnyMove::$name(mv) = mv { Some(mv.clone()) } else { None }
            }
        }
    )*};
}

variant!(Take, TakePair, TakeMany, StepDown, Split, Break);

impl<N: HeapSize> Variant<N> for AnyMove<N> {
    fn into_any(self) -> Self {
        self
    }

    fn of(mv: &Self) -> Option<Self> {
        Some(mv.clone())
    }
}

impl<N: HeapSize> Variant<N> for InHeap<N> {
    fn into_any(self) -> AnyMove<N> {
        AnyMove::Take(self.into())
    }

    fn of(mv: &AnyMove<N>) -> Option<Self> {
        Take::of(mv).map(|Take { heap, count }| Self { heap, mv: count })
    }
}

/// In a game of one heap, the number taken.
impl<N: HeapSize> Variant<N> for N {
    fn into_any(self) -> AnyMove<N> {
        AnyMove::Take(Take { heap: 0, count: self })
    }

    fn of(mv: &AnyMove<N>) -> Option<Self> {
        Take::of(mv).filter(|take| take.heap == 0).map(|take| take.count)
    }
}

/// How a game's moves are typed: one way for each variant of `AnyMove`.
#[derive(Clone, Copy)]
pub(super) enum Notation {
    Take,
    TakePair,
    TakeMany,
    StepDown,
    Split,
    Break,
}

impl Notation {
    /// A quotient gives each move as a `Split`.
    pub(super) fn adopt<N: HeapSize>(self, mv: AnyMove<N>) -> AnyMove<N> {
        match (self, mv) {
            (Self::Break, AnyMove::Split(Split { heap, count, left: [a, b] })) => {
                AnyMove::Break(Break { heap, count, left: [N::zero(), a, b] })
            }
            (_, mv) => mv,
        }
    }

    pub(super) const fn usage(self, heaps: usize) -> &'static str {
        match self {
            Self::Take if heaps == 1 => "how many to take",
            Self::Take => "the heap and how many to take, as in `2 1`",
            Self::TakePair => "how many to take from each heap, as in `0 2` or `3 3`",
            Self::TakeMany => "how many to take from each heap in turn, with 0 for none",
            Self::StepDown => "the step (1 is the lowest) and how many to move down, as in `2 1`",
            Self::Split => {
                "the heap, how many to take and, to split it, the size of one part, as in `1 2` or `1 2 3`"
            }
            Self::Break => {
                "the heap, how many to take and, to split it, the size of each part but one, as in `1 2` or `1 2 3 3`"
            }
        }
    }

    pub(super) fn read<N: HeapSize>(
        self,
        text: &str,
        heaps: &[N],
    ) -> Result<AnyMove<N>, IllegalMove> {
        let unreadable = || IllegalMove::Unreadable(format!("type {}", self.usage(heaps.len())));
        let words =
            text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let numbers: Vec<N> =
            words.map(|word| word.parse().map_err(|_| unreadable())).collect::<Result<_, _>>()?;
        // Players count heaps from 1, and need not name the only one.
        let in_one_heap = || match &numbers[..] {
            [count] if heaps.len() == 1 => Ok((0, count.clone(), &[][..])),
            [heap, count, parts @ ..] => match heap.cast() {
                Some(heap @ 1usize..) if heap <= heaps.len() => {
                    Ok((heap - 1, count.clone(), parts))
                }
                _ => Err(IllegalMove::Unreadable(format!(
                    "the heaps are numbered from 1 to {}",
                    heaps.len()
                ))),
            },
            _ => Err(unreadable()),
        };
        Ok(match (self, &numbers[..]) {
            (Self::TakePair, [first, second]) => {
                TakePair { first: first.clone(), second: second.clone() }.into_any()
            }
            (Self::TakeMany, counts) if counts.len() == heaps.len() => {
                let takes =
                    counts.iter().cloned().enumerate().filter(|(_, count)| !count.is_zero());
                TakeMany { takes: takes.map(|(heap, count)| Take { heap, count }).collect() }
                    .into_any()
            }
            (Self::TakePair | Self::TakeMany, _) => return Err(unreadable()),
            _ => match (self, in_one_heap()?) {
                (Self::Take, (heap, count, [])) => Take { heap, count }.into_any(),
                (Self::StepDown, (step, count, [])) => StepDown { step, count }.into_any(),
                (Self::Split, (heap, count, parts @ ([] | [_]))) => {
                    Split { heap, left: complete(&heaps[heap], &count, parts)?, count }.into_any()
                }
                (Self::Break, (heap, count, parts @ ([] | [_] | [_, _]))) => {
                    Break { heap, left: complete(&heaps[heap], &count, parts)?, count }.into_any()
                }
                _ => return Err(unreadable()),
            },
        })
    }
}

/// The typed parts and the one that remains, in ascending order as the games list them.
fn complete<N: HeapSize, const K: usize>(
    heap: &N,
    count: &N,
    parts: &[N],
) -> Result<[N; K], IllegalMove> {
    IllegalMove::check_holds(heap, count)?;
    let rest = heap.minus(count);
    let last = parts.iter().try_fold(rest.clone(), |last, part| last.checked_minus(part));
    let mut left = array::from_fn(|index| parts.get(index).cloned().unwrap_or_else(N::zero));
    left[K - 1] = last.ok_or(IllegalMove::WrongTotal { rest: rest.into() })?;
    left.sort_unstable();
    Ok(left)
}

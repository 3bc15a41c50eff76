//! The move of any game, as typed numbers.

use alloc::format;
use alloc::string::String;
use core::array;

use super::moves::{AnyMove, Variant};
use super::sentence::{self, Sentence};
use crate::size::HeapSize;
use crate::{Break, IllegalMove, Split, StepDown, Take, TakeMany, TakePair};

/// How a game's moves are typed: one way for each variant of `AnyMove`.
#[derive(Clone, Copy)]
pub(super) enum Notation {
    Take,
    TakePair,
    TakeMany,
    StepDown,
    Split,
    Break,
    Leave,
    LeaveIn,
}

/// How to type a move, in words without and with its examples.
pub(super) struct Usage {
    pub(super) plain: &'static str,
    pub(super) examples: &'static [&'static str],
    pub(super) with_examples: &'static str,
}

macro_rules! usage {
    ($plain:literal $(, $first:literal $(, $other:literal)*)?) => {
        Usage {
            plain: $plain,
            examples: &[$($first $(, $other)*)?],
            with_examples: concat!($plain $(, ", as in `", $first, "`" $(, " or `", $other, "`")*)?),
        }
    };
}

impl Notation {
    /// Converts a method's move to this game's variant. A quotient gives a `Split`, where a wider code needs a
    /// `Break`. The theorem of maximum Nim gives a `Take`, where rules as text need the heap that is left.
    pub(super) fn adopt<N: HeapSize>(self, mv: AnyMove<N>, heaps: &[N]) -> AnyMove<N> {
        match (self, mv) {
            (Self::Break, AnyMove::Split(Split { heap, count, left: [a, b] })) => {
                AnyMove::Break(Break { heap, count, left: [N::zero(), a, b] })
            }
            (Self::Leave, AnyMove::Take(Take { heap, count })) => {
                AnyMove::Leave([heaps[heap].minus(&count)].into())
            }
            (Self::LeaveIn, AnyMove::Take(Take { heap, count })) => {
                AnyMove::LeaveIn { heap, left: heaps[heap].minus(&count) }
            }
            (_, mv) => mv,
        }
    }

    pub(super) const fn usage(self, heaps: usize) -> Usage {
        match self {
            Self::Take if heaps == 1 => usage!("how many to take"),
            Self::Take => usage!("the heap and how many to take", "2 1"),
            Self::TakePair => usage!("how many to take from each heap", "0 2", "3 3"),
            Self::TakeMany => usage!("how many to take from each heap in turn, with 0 for none"),
            Self::Leave if heaps == 1 => usage!("the heap that your move leaves"),
            Self::Leave => usage!("the heaps that your move leaves"),
            Self::LeaveIn => usage!("the heap and how many your move leaves in it"),
            Self::StepDown => usage!("the step (1 is the lowest) and how many to move down", "2 1"),
            Self::Split => {
                usage!(
                    "the heap, how many to take and, to split it, the size of one part",
                    "1 2",
                    "1 2 3"
                )
            }
            Self::Break => {
                usage!(
                    "the heap, how many to take and, to split it, the size of each part but one",
                    "1 2",
                    "1 2 3 3"
                )
            }
        }
    }

    pub(super) fn read<N: HeapSize>(
        self,
        text: &str,
        heaps: &[N],
        usage: &str,
    ) -> Result<AnyMove<N>, IllegalMove> {
        let unreadable = || IllegalMove::Unreadable(format!("type {usage}"));
        let words =
            text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty());
        let Sentence { numbers, parts } = match words.map(str::parse::<N>).collect() {
            Ok(numbers) => Sentence { numbers, parts: None },
            Err(_) => sentence::read(text, self, heaps.len()).ok_or_else(unreadable)?,
        };
        let said = parts.as_deref();
        // Players count heaps from 1, and need not name the only one.
        let in_one_heap = || match &numbers[..] {
            [count] if heaps.len() == 1 => Ok((0, count.clone(), &[][..])),
            [heap, count, parts @ ..] => match heap.cast() {
                Some(heap @ 1usize..) if heap <= heaps.len() => {
                    Ok((heap - 1, count.clone(), parts))
                }
                _ => Err(IllegalMove::Unreadable(format!(
                    "the {} are numbered from 1 to {}",
                    if matches!(self, Self::StepDown) { "steps" } else { "heaps" },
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
            (Self::Leave, left) if left.len() == heaps.len() => AnyMove::Leave(left.to_vec()),
            (Self::TakePair | Self::TakeMany | Self::Leave, _) => return Err(unreadable()),
            _ => match (self, in_one_heap()?) {
                (Self::Take, (heap, count, [])) => Take { heap, count }.into_any(),
                (Self::LeaveIn, (heap, left, [])) => AnyMove::LeaveIn { heap, left },
                (Self::StepDown, (step, count, [])) => StepDown { step, count }.into_any(),
                (Self::Split, (heap, count, parts @ ([] | [_]))) => {
                    Split { heap, left: complete(&heaps[heap], &count, parts, said)?, count }
                        .into_any()
                }
                (Self::Break, (heap, count, parts @ ([] | [_] | [_, _]))) => {
                    Break { heap, left: complete(&heaps[heap], &count, parts, said)?, count }
                        .into_any()
                }
                _ => return Err(unreadable()),
            },
        })
    }
}

/// The typed parts and the one that remains, in ascending order as the games list them. A sentence
/// has `said` all the parts.
fn complete<N: HeapSize, const K: usize>(
    heap: &N,
    count: &N,
    parts: &[N],
    said: Option<&[N]>,
) -> Result<[N; K], IllegalMove> {
    IllegalMove::check_holds(heap, count)?;
    let rest = heap.minus(count);
    let last = parts.iter().try_fold(rest.clone(), |last, part| last.checked_minus(part));
    let mut left = array::from_fn(|index| parts.get(index).cloned().unwrap_or_else(N::zero));
    let last =
        last.filter(|last| said.is_none_or(|said| said.first().unwrap_or(&N::zero()) == last));
    left[K - 1] = last.ok_or(IllegalMove::WrongTotal { rest: rest.into() })?;
    left.sort_unstable();
    Ok(left)
}

/// The text without those commas that could mark thousands, if it has any.
pub(super) fn without_thousands(text: &str) -> Option<String> {
    let is_digit = |c: &char| c.is_ascii_digit();
    let mut pieces = text.split(',');
    let mut last = pieces.next()?;
    let mut whole = String::from(last);
    for piece in pieces {
        let before = last.chars().rev().take_while(is_digit).count();
        if !(1..=3).contains(&before) || piece.chars().take_while(is_digit).count() != 3 {
            whole.push(',');
        }
        whole.push_str(piece);
        last = piece;
    }
    (whole != text).then_some(whole)
}

//! A rulebook at one width. The rules and their solution both play by it.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter;
use core::marker::PhantomData;
use core::str::FromStr;

use super::fraction::maximum_nim;
use super::options::{Known, largest};
use super::piece::Piece;
use super::rulebook::Rulebook;
use super::text::syntax::Text;
use super::text::{load, parse, read};
use crate::automaton::Work;
use crate::games::maximum::MaximumNim;
use crate::size::HeapSize;
use crate::theory::{
    IllegalMove, Internal, LimitError, NormalPlay, Rules, RulesError, lazy_positions, or_panic,
    product,
};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Typed<N> {
    pub(super) book: Rulebook,
    width: PhantomData<N>,
}

impl<N> Typed<N> {
    pub(super) const fn new(book: Rulebook) -> Self {
        Self { book, width: PhantomData }
    }

    pub(crate) fn text(&self) -> &str {
        &self.book.text
    }

    pub(crate) const fn heaps(&self) -> usize {
        self.book.heaps
    }

    /// How many lists `moves` merges.
    pub(crate) const fn pieces(&self) -> usize {
        self.book.pieces.len()
    }

    fn tree(&self) -> Text<'_> {
        parse(self.text()).expect("rules print as text that parses")
    }

    /// The names of the heaps.
    pub(crate) fn names(&self) -> Vec<&str> {
        self.tree().heaps
    }

    pub(crate) fn in_words(&self) -> String {
        self.tree().in_words()
    }

    /// Reads stored rules, in which nothing counts as a slip.
    pub(crate) fn load(text: &str) -> Result<Self, RulesError> {
        Rulebook::new(&load(text)?).map(Self::new)
    }
}

impl<N: HeapSize> Typed<N> {
    /// The same game as maximum Nim, if that is shown within `max_steps`.
    pub(crate) fn as_maximum_nim(&self, max_steps: u64) -> Option<MaximumNim<N>> {
        maximum_nim(&self.book, &mut Work::unwatched(max_steps)).map(MaximumNim::into_width)
    }

    /// The last of the `moves`, if it fits the width.
    pub(crate) fn last_move(&self, heaps: &[N]) -> Option<Vec<N>> {
        let work = &mut Work::unwatched(u64::MAX);
        let last = |piece: &Piece| {
            let plan = [piece.descending(work).ok()??];
            Known::new(&plan, heaps, &[]).options::<N>(&plan, heaps.len()).next()
        };
        self.book.pieces.iter().filter_map(last).filter(|left| left.len() == heaps.len()).max()
    }
}

impl<N> FromStr for Typed<N> {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        Rulebook::new(&read(text)?).map(Self::new)
    }
}

impl<N: HeapSize> Rules for Typed<N> {
    type Position = [N];
    type Move = Vec<N>;
    type Convention = NormalPlay;

    fn moves(&self, heaps: &[N]) -> impl Iterator<Item = Vec<N>> {
        let moves = self.capped_moves(heaps, Internal);
        moves.inspect(|left| or_panic(self.check_fit(heaps, left, Internal)))
    }

    fn play_unchecked(&self, heaps: &mut Vec<N>, left: &Vec<N>) {
        heaps.clone_from(left);
    }

    fn check_move(&self, heaps: &[N], left: &Vec<N>) -> Result<(), IllegalMove> {
        self.check_position(heaps).map_err(IllegalMove::Limit)?;
        let plans = &self.book.checks;
        let is_legal = left.len() == heaps.len() && Known::new(plans, heaps, left).meets(plans);
        is_legal.then_some(()).ok_or(IllegalMove::NotAllowed)
    }

    fn is_terminal(&self, heaps: &[N]) -> bool {
        or_panic(self.check_position(heaps));
        !Known::new(&self.book.forward, heaps, &[]).meets(&self.book.forward)
    }

    #[inline]
    fn check_position(&self, heaps: &[N]) -> Result<(), LimitError> {
        let (expected, given) = (self.book.heaps, heaps.len());
        if given == expected { Ok(()) } else { Err(LimitError::WrongHeapCount { expected, given }) }
    }

    lazy_positions!(product::within);

    fn capped_moves(&self, heaps: &[N], _: Internal) -> impl Iterator<Item = Vec<N>> {
        or_panic(self.check_position(heaps));
        let plans = &self.book.forward;
        Known::new(plans, heaps, &[]).options(plans, heaps.len())
    }

    fn fitting_moves(&self, heaps: &[N], _: Internal) -> impl Iterator<Item = Vec<N>> {
        let caps = Vec::from_iter(
            largest::<N>().into_iter().flat_map(|cap| iter::repeat_n(cap, heaps.len())),
        );
        let plans = if caps.is_empty() { &self.book.forward } else { &self.book.capped };
        Known::new(plans, heaps, &caps)
            .options(plans, heaps.len())
            .filter(|left| left.len() == heaps.len())
    }

    fn check_fit(&self, heaps: &[N], left: &Vec<N>, _: Internal) -> Result<(), LimitError> {
        if left.len() < heaps.len() { Err(LimitError::Overflow) } else { Ok(()) }
    }
}

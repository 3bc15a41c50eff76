//! Rules as text, such as `n -> n - k if k <= n / 2`.

mod law;
mod proofs;
mod row;
mod tables;

use proofs::{Prover, Solution, Theorem};
pub(super) use row::Row;
use tables::Tables;

use super::*;
use crate::any::kept::Kept;
use crate::linear::{LinearValues, Typed, is_rules};

/// Proofs answer for all heaps, so they are tried before a table.
type Proofs<N> = (Theorem<N>, Prover<N, Solution<N>>, Prover<N, Row<LinearValues<N>>>);

impl<N: HeapSize> Entry<N> for Row<Typed<N>> {
    type Methods = (Proofs<N>, Tables<N>, Search<N>);
    const NOTATION: Notation = Notation::Leave;
    const HEAPS_ARE_ALIKE: bool = false;

    fn read(name: Name<'_>) -> Named<Self> {
        let read = if name.is_stored { Typed::load } else { str::parse };
        let game: Typed<N> =
            is_rules(name.text).then(|| read(name.text)).ok_or(RulesError::UnknownGame)??;
        let text = game.text().into();
        Ok((Self { width: game.heaps(), game }, text))
    }

    fn in_words(&self) -> String {
        let several = if self.width == 1 { "\nOf several heaps, a move changes one." } else { "" };
        self.game.in_words() + several
    }

    fn methods(&self, game: &AnyGame<N>) -> Self::Methods {
        let proofs = (
            Theorem { rules: self.game.clone(), game: Kept::new() },
            Prover { rules: self.clone(), proof: Kept::new() },
            Prover { rules: self.clone(), proof: Kept::new() },
        );
        (
            proofs,
            Tables::new(self),
            Search::new(game, None).with_surcharge(self.game.pieces() as u64 / 4),
        )
    }

    fn heap_count(&self) -> Option<usize> {
        Some(self.width).filter(|&width| width > 1)
    }

    fn notation(&self, heaps: usize) -> Notation {
        if self.is_sum(heaps) { Notation::LeaveIn } else { Self::NOTATION }
    }

    fn delaying_move(&self, state: &State<N>) -> Option<AnyMove<N>> {
        let (at, largest) = self.cut(state.heaps()).enumerate().max_by_key(|&(_, part)| part)?;
        Some(self.placed(state.heaps(), at, self.game.last_move(largest)?))
    }
}

impl<G> Row<G> {
    /// Whether the position is a sum whose values add.
    fn adds<N: HeapSize>(&self, at: At<'_, N>) -> bool {
        !at.is_misere && self.is_sum(at.heaps().len())
    }
}

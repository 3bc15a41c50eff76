//! Games that borrow their rules from another.

/// Writes the methods of `Rules` as calls to the game that `$inner` gives for `$this`.
macro_rules! forward_rules {
    ($this:ident => $inner:expr) => {
        #[inline]
        fn moves(&self, position: &Self::Position) -> impl Iterator<Item = Self::Move> {
            let $this = self;
            $inner.moves(position)
        }

        #[inline]
        fn play_unchecked(&self, position: &mut $crate::theory::Owned<Self>, mv: &Self::Move) {
            let $this = self;
            $inner.play_unchecked(position, mv);
        }

        fn check_move(
            &self,
            position: &Self::Position,
            mv: &Self::Move,
        ) -> Result<(), $crate::theory::IllegalMove> {
            let $this = self;
            $inner.check_move(position, mv)
        }

        fn play(
            &self,
            position: &mut $crate::theory::Owned<Self>,
            mv: &Self::Move,
        ) -> Result<(), $crate::theory::IllegalMove> {
            let $this = self;
            $inner.play(position, mv)
        }

        fn after(
            &self,
            position: &Self::Position,
            mv: &Self::Move,
        ) -> Result<$crate::theory::Owned<Self>, $crate::theory::IllegalMove> {
            let $this = self;
            $inner.after(position, mv)
        }

        fn is_terminal(&self, position: &Self::Position) -> bool {
            let $this = self;
            $inner.is_terminal(position)
        }

        fn positions(
            &self,
            limit: &Self::Position,
        ) -> impl Iterator<Item = $crate::theory::Owned<Self>> {
            let $this = self;
            $inner.positions(limit)
        }

        #[inline]
        fn parts(
            &self,
            position: &Self::Position,
        ) -> Option<alloc::vec::Vec<$crate::theory::Owned<Self>>> {
            let $this = self;
            $inner.parts(position)
        }

        #[inline]
        fn canonicalize(&self, position: &mut $crate::theory::Owned<Self>) {
            let $this = self;
            $inner.canonicalize(position);
        }

        #[inline]
        fn check_position(
            &self,
            position: &Self::Position,
        ) -> Result<(), $crate::theory::LimitError> {
            let $this = self;
            $inner.check_position(position)
        }

        fn positions_are_lazy(&self) -> bool {
            let $this = self;
            $inner.positions_are_lazy()
        }

        fn lists_by_default(
            &self,
            limit: &Self::Position,
            internal: $crate::theory::Internal,
        ) -> bool {
            let $this = self;
            $inner.lists_by_default(limit, internal)
        }

        #[inline]
        fn check_fit(
            &self,
            position: &Self::Position,
            mv: &Self::Move,
            internal: $crate::theory::Internal,
        ) -> Result<(), $crate::theory::LimitError> {
            let $this = self;
            $inner.check_fit(position, mv, internal)
        }
    };
}
pub(crate) use forward_rules;

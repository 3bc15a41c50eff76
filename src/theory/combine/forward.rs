//! Games that borrow their rules from another.

/// Writes each method as a call to the same method of the game that `$inner` gives for `$this`.
macro_rules! forward {
    ($this:ident => $inner:expr; $(
        fn $name:ident$(<$width:ident>)?($($argument:ident: $type:ty),*) $(-> $answer:ty)?;
    )*) => {$(
        #[inline]
        fn $name$(<$width: HeapSize>)?(&self, $($argument: $type),*) $(-> $answer)? {
            let $this = self;
            $inner.$name($($argument),*)
        }
    )*};
}
pub(crate) use forward;

/// Forwards the methods of `Rules`: all of them, or the named groups.
macro_rules! forward_rules {
    ($this:ident => $inner:expr) => {
        $crate::theory::forward_rules!($this => $inner; moves, positions, rewrite);
    };
    ($this:ident => $inner:expr; $($group:ident),+) => {
        $($crate::theory::forward_rules!(@$group $this => $inner);)+
    };
    (@moves $this:ident => $inner:expr) => {
        $crate::theory::forward! { $this => $inner;
            fn moves(position: &Self::Position) -> impl Iterator<Item = Self::Move>;
            fn capped_moves(position: &Self::Position, internal: $crate::theory::Internal)
                -> impl Iterator<Item = Self::Move>;
            fn fitting_moves(position: &Self::Position, internal: $crate::theory::Internal)
                -> impl Iterator<Item = Self::Move>;
            fn play_unchecked(position: &mut $crate::Owned<Self>, mv: &Self::Move);
            fn check_move(position: &Self::Position, mv: &Self::Move)
                -> Result<(), $crate::IllegalMove>;
            fn play(position: &mut $crate::Owned<Self>, mv: &Self::Move)
                -> Result<(), $crate::IllegalMove>;
            fn after(position: &Self::Position, mv: &Self::Move)
                -> Result<$crate::Owned<Self>, $crate::IllegalMove>;
            fn is_terminal(position: &Self::Position) -> bool;
            fn check_position(position: &Self::Position) -> Result<(), $crate::LimitError>;
            fn parts(position: &Self::Position) -> Option<alloc::vec::Vec<$crate::Owned<Self>>>;
            fn owned_bytes(position: &Self::Position) -> Option<u64>;
            fn check_fit(position: &Self::Position, mv: &Self::Move, internal: $crate::theory::Internal)
                -> Result<(), $crate::LimitError>;
        }
    };
    (@positions $this:ident => $inner:expr) => {
        $crate::theory::forward! { $this => $inner;
            fn positions(limit: &Self::Position) -> impl Iterator<Item = $crate::Owned<Self>>;
            fn positions_are_lazy() -> bool;
            fn lists_by_default(limit: &Self::Position, internal: $crate::theory::Internal) -> bool;
            fn check_list(limit: &Self::Position, internal: $crate::theory::Internal)
                -> Result<(), $crate::LimitError>;
        }
    };
    (@rewrite $this:ident => $inner:expr) => {
        $crate::theory::forward! { $this => $inner;
            fn canonicalize(position: &mut $crate::Owned<Self>);
            fn canonicalize_is_symmetry() -> bool;
            fn apply_symmetry(position: &mut $crate::Owned<Self>, internal: $crate::theory::Internal);
        }
    };
}
pub(crate) use forward_rules;

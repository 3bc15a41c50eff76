//! Questions that take all of a position's options: its genus and its remoteness.

use core::marker::PhantomData;

#[derive(Clone)]
pub(super) struct Walks<P>(PhantomData<P>);

impl<P> Walks<P> {
    pub(super) fn new() -> Self {
        Self(PhantomData)
    }
}

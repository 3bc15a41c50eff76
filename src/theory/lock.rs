//! Lets a query change a memo or a table through `&self`: across threads with `std`, and within one without.

#[cfg(not(feature = "std"))]
use core::cell::RefCell as Inner;
use core::ops::DerefMut;
#[cfg(feature = "std")]
use std::sync::Mutex as Inner;

#[derive(Default)]
pub(crate) struct Lock<T>(Inner<T>);

impl<T> Lock<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self(Inner::new(value))
    }

    /// A panic in the user's rules leaves only a path that the next query clears, so poison is ignored.
    pub(crate) fn open(&self) -> impl DerefMut<Target = T> {
        #[cfg(feature = "std")]
        return self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        #[cfg(not(feature = "std"))]
        return self.0.borrow_mut();
    }
}

impl<T: Clone> Clone for Lock<T> {
    fn clone(&self) -> Self {
        Self::new(self.open().clone())
    }
}

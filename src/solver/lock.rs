//! Lets a query change the memo through `&self`: across threads with `std`, and within one without.

use core::ops::DerefMut;

#[cfg(feature = "std")]
pub(crate) type Lock<T> = std::sync::Mutex<T>;
#[cfg(not(feature = "std"))]
pub(crate) type Lock<T> = core::cell::RefCell<T>;

/// A panic in the user's rules leaves only a path that the next query clears, so poison is ignored.
#[cfg(feature = "std")]
pub(crate) fn open<T>(lock: &Lock<T>) -> impl DerefMut<Target = T> {
    lock.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

#[cfg(not(feature = "std"))]
pub(crate) fn open<T>(lock: &Lock<T>) -> impl DerefMut<Target = T> {
    lock.borrow_mut()
}

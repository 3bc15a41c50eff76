//! Lets a query change a memo or a table through `&self`: across threads with `std`, and within one without.

use core::ops::DerefMut;

use super::{Checked, QueryError, or_panic};

#[derive(Default)]
pub(crate) struct Lock<T>(cell::Cell<T>);

impl<T> Lock<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self(cell::Cell::new(value))
    }

    /// Waits for other threads. It fails if this thread holds the lock, as it does while a user's
    /// rules or callback run.
    #[inline]
    pub(crate) fn checked_open(&self) -> Checked<impl DerefMut<Target = T>> {
        cell::open(&self.0).ok_or(QueryError::Reentered)
    }

    pub(crate) fn open(&self) -> impl DerefMut<Target = T> {
        or_panic(self.checked_open())
    }
}

impl<T: Clone> Clone for Lock<T> {
    fn clone(&self) -> Self {
        Self::new(self.open().clone())
    }
}

#[cfg(not(feature = "std"))]
mod cell {
    pub(super) use core::cell::RefCell as Cell;
    use core::cell::RefMut;

    pub(super) fn open<T>(cell: &Cell<T>) -> Option<RefMut<'_, T>> {
        cell.try_borrow_mut().ok()
    }
}

#[cfg(feature = "std")]
mod cell {
    use core::ops::{Deref, DerefMut};
    use core::sync::atomic::AtomicUsize;
    use core::sync::atomic::Ordering::Relaxed;
    use std::sync::{Mutex, MutexGuard, PoisonError};

    #[derive(Default)]
    pub(super) struct Cell<T> {
        value: Mutex<T>,
        /// The thread that holds the mutex, or 0. A thread only looks for its own mark here, so
        /// the order of other threads' writes does not matter.
        holder: AtomicUsize,
    }

    impl<T> Cell<T> {
        pub(super) const fn new(value: T) -> Self {
            Self { value: Mutex::new(value), holder: AtomicUsize::new(0) }
        }
    }

    #[inline]
    pub(super) fn open<T>(cell: &Cell<T>) -> Option<Guard<'_, T>> {
        std::thread_local!(static MARK: u8 = const { 0 });
        let thread = MARK.with(|mark| core::ptr::from_ref(mark).addr());
        (cell.holder.load(Relaxed) != thread).then(|| {
            // A panic in the user's rules leaves only a path that the next query clears.
            let value = cell.value.lock().unwrap_or_else(PoisonError::into_inner);
            cell.holder.store(thread, Relaxed);
            Guard { value, holder: &cell.holder }
        })
    }

    pub(super) struct Guard<'a, T> {
        value: MutexGuard<'a, T>,
        holder: &'a AtomicUsize,
    }

    impl<T> Drop for Guard<'_, T> {
        fn drop(&mut self) {
            self.holder.store(0, Relaxed);
        }
    }

    impl<T> Deref for Guard<'_, T> {
        type Target = T;

        fn deref(&self) -> &T {
            &self.value
        }
    }

    impl<T> DerefMut for Guard<'_, T> {
        fn deref_mut(&mut self) -> &mut T {
            &mut self.value
        }
    }
}

//! A second thread, which guesses the next heaps while the first proves the earlier guesses.
//!
//! The common options of a heap are all that a guess depends on, so either thread makes the same one.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::classes::Sparse;
use super::guess::Guesser;
use super::recent::{BLOCK, Recent};

/// The guesses in one message.
const CHUNK: usize = 4096;
/// A thread keeps a copy of all its guesses, so it ends after this many messages.
const MAX_CHUNKS: usize = 256;

/// With a helper, both threads record each guess. That extra work is repaid only where a guess is slow to make: where
/// its terms times the words of its set of options are at least this many.
const MIN_WORDS: usize = 256;

type Guesses = Box<dyn Iterator<Item = u16>>;

/// A helper serves one extension of a table. Its thread ends when its guesses are dropped.
pub(super) struct Helper {
    is_wanted: bool,
    guesses: Option<Guesses>,
}

impl Helper {
    pub(super) const fn new(is_wanted: bool) -> Self {
        Self { is_wanted, guesses: None }
    }

    /// Call it when a guess is wrong, or the terms or classes change.
    pub(super) fn dismiss(&mut self) {
        self.guesses = None;
    }

    /// Appends guesses up to `end` heaps, or as many as the thread has. Says no if there is no thread.
    pub(super) fn guess(
        &mut self,
        values: &mut Vec<u16>,
        end: usize,
        guesser: &Guesser,
        sparse: &Sparse,
    ) -> bool {
        // A thread starts by copying all that the terms reach, and ends at the next rare heap.
        let is_calm = values.len() - sparse.last_rare >= CHUNK.max(sparse.reach() / 4);
        let pays = is_calm && sparse.terms.len() * guesser.words >= MIN_WORDS;
        if self.is_wanted && self.guesses.is_none() && pays {
            self.guesses = in_background(chunks(values, guesser.clone(), sparse.clone()));
            self.is_wanted = self.guesses.is_some();
        }
        let Some(guesses) = &mut self.guesses else { return false };
        values.extend(guesses.take(end - values.len()));
        true
    }
}

/// The guesses that follow `values`, until one cannot be made.
fn chunks(
    values: &[u16],
    guesser: Guesser,
    sparse: Sparse,
) -> impl Iterator<Item = Vec<u16>> + use<> {
    // The copy starts at an even heap, as a class may depend on the parity.
    let first = values.len().saturating_sub(sparse.reach() + 1) / 2 * 2;
    let (mut values, mut recent) = (values[first..].to_vec(), Recent::new(0, CHUNK * 16));
    let mut is_stuck = false;
    (0..MAX_CHUNKS).map_while(move |_| {
        let start = values.len();
        while !is_stuck && values.len() < start + CHUNK {
            let end = values.len() + BLOCK;
            recent.prepare(&values, sparse.classes, sparse.reach());
            guesser.guess(&mut values, end, &mut recent, &sparse.terms);
            is_stuck = values.len() < end;
        }
        (values.len() > start).then(|| values[start..].to_vec())
    })
}

/// The same guesses, made on a new thread if the system has one to give.
#[cfg(feature = "std")]
fn in_background(mut chunks: impl Iterator<Item = Vec<u16>> + Send + 'static) -> Option<Guesses> {
    use std::sync::mpsc::{self, Receiver};
    use std::thread::{self, JoinHandle};

    struct Running(Option<(Receiver<Vec<u16>>, JoinHandle<()>)>);

    impl Iterator for Running {
        type Item = Vec<u16>;

        fn next(&mut self) -> Option<Vec<u16>> {
            self.0.as_ref()?.0.recv().ok()
        }
    }

    impl Drop for Running {
        fn drop(&mut self) {
            if let Some((receiver, thread)) = self.0.take() {
                // The thread ends when it finds the channel closed.
                drop(receiver);
                drop(thread.join());
            }
        }
    }

    let (sender, receiver) = mpsc::sync_channel(2);
    let work = move || drop(chunks.try_for_each(|chunk| sender.send(chunk)));
    let thread = thread::Builder::new().spawn(work).ok()?;
    Some(Box::new(Running(Some((receiver, thread))).flatten()))
}

#[cfg(not(feature = "std"))]
fn in_background(_: impl Iterator<Item = Vec<u16>>) -> Option<Guesses> {
    None
}

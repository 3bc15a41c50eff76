//! Hashes a position a word at a time.

use core::hash::{BuildHasher, Hash, Hasher};

/// An array of heaps reaches a hasher as one run of bytes. For so short a run, feeding it in as
/// words is faster than the hasher's own routine for long ones.
struct ByWords<H>(H);

impl<H: Hasher> Hasher for ByWords<H> {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.0.write_u64(u64::from_ne_bytes(word)));
        if !rest.is_empty() {
            self.0.write_u64(rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0.finish()
    }
}

#[inline(always)]
pub(super) fn hash_of(builder: &impl BuildHasher, position: &impl Hash) -> u64 {
    let mut hasher = ByWords(builder.build_hasher());
    position.hash(&mut hasher);
    hasher.finish()
}

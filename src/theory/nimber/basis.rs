//! The change of basis between 64-bit nimbers and polynomials, found at compile time.
//!
//! Both are the field of 2⁶⁴ elements, so one is the other under a linear map. The nimber 2ⁱ is
//! the product of the Fermat powers F = 2^(2^k) for the bits k of i, and F² + F = F/2. So the image
//! of F is a root of y² + y = the image of F/2. Squaring is linear, so elimination finds one.

use super::polynomial::{product, times_x};

/// A linear map of words, as the image of each value of each byte.
pub(super) struct Linear([[u64; 256]; 8]);

pub(super) static TO_POLYNOMIAL: Linear = Linear::new(&IMAGES);
pub(super) static TO_NIMBER: Linear = Linear::new(&Echelon::new(&IMAGES).inverse());

/// The polynomial of each nimber 2ⁱ.
pub(super) const IMAGES: [u64; 64] = {
    let square_plus_self = {
        let (mut images, mut square, mut bit) = ([0; 64], 1, 0);
        while bit < 64 {
            images[bit] = square ^ (1 << bit);
            square = times_x(times_x(square));
            bit += 1;
        }
        Echelon::new(&images)
    };
    let (mut images, mut bit) = ([1; 64], 1usize);
    while bit < 64 {
        let fermat = 1 << bit.ilog2();
        images[bit] = if bit == fermat {
            square_plus_self.preimage(images[bit - 1])
        } else {
            product(images[fermat], images[bit - fermat])
        };
        bit += 1;
    }
    images
};

impl Linear {
    /// The map that takes bit i to `images[i]`.
    const fn new(images: &[u64; 64]) -> Self {
        let (mut tables, mut bit) = ([[0; 256]; 8], 0);
        while bit < 64 {
            let (table, top, mut below) = (&mut tables[bit / 8], 1 << (bit % 8), 0);
            while below < top {
                table[top + below] = table[below] ^ images[bit];
                below += 1;
            }
            bit += 1;
        }
        Self(tables)
    }

    #[inline]
    pub(super) fn apply(&self, word: u64) -> u64 {
        let bytes = self.0.iter().zip(word.to_le_bytes());
        bytes.fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    }
}

/// A linear map after elimination. Row i is a word and its image, whose lowest set bit is i. It is
/// zero if there is no such image.
struct Echelon([(u64, u64); 64]);

impl Echelon {
    /// The map that takes bit i to `images[i]`.
    const fn new(images: &[u64; 64]) -> Self {
        let (mut rows, mut bit) = (Self([(0, 0); 64]), 0);
        while bit < 64 {
            let (word, left) = rows.eliminate(1 << bit, images[bit]);
            if left != 0 {
                rows.0[left.trailing_zeros() as usize] = (word, left);
            }
            bit += 1;
        }
        rows
    }

    /// Adds rows to a word and an image, for as long as one clears the image's lowest bit.
    const fn eliminate(&self, mut word: u64, mut image: u64) -> (u64, u64) {
        while image != 0 {
            let row = self.0[image.trailing_zeros() as usize];
            if row.1 == 0 {
                break;
            }
            word ^= row.0;
            image ^= row.1;
        }
        (word, image)
    }

    const fn preimage(&self, image: u64) -> u64 {
        let (word, left) = self.eliminate(0, image);
        assert!(left == 0, "the modulus is irreducible, so each of these equations has a root");
        word
    }

    /// The preimage of each bit.
    const fn inverse(&self) -> [u64; 64] {
        let (mut words, mut bit) = ([0; 64], 0);
        while bit < 64 {
            words[bit] = self.preimage(1 << bit);
            bit += 1;
        }
        words
    }
}

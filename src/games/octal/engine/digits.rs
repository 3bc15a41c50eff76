//! Searches the splits of a heap for 16 values at once, with AVX2. Its portable twin is
//! `Options::has_split`, for one value after another.
//!
//! Each value gets a bit, which four tables set at the value's four hexadecimal digits. A byte shuffle
//! looks up one digit of 32 xors, and a bit that all four look-ups give is a match. A value that is
//! found leaves its bit to the next one, and the search goes round the splits until the earliest value
//! has met them all.

use alloc::vec::Vec;
use core::arch::x86_64::*;

use super::options::Options;
use crate::games::shared::code::MAX_DIGITS as MAX_TAKE;

const LANES: usize = 32;
const SLOTS: usize = 16;
/// The splits between two looks at what was found.
const CHUNK: usize = 512;
/// From this heap on, a chunk that starts in the smaller half of a rest ends within that rest.
const MIN_HEAP: usize = 2 * CHUNK + MAX_TAKE + 2;

/// For each eight slots and each place of a digit, the slots whose value has each digit there.
type Tables = [[[u8; 16]; 4]; SLOTS / 8];

/// The low bytes of the values from heap 1 on, and their high bytes.
#[derive(Clone, Default)]
pub(super) struct Digits {
    forward: [Vec<u8>; 2],
    /// The same with each run of `LANES` reversed, as the larger parts fall while the smaller rise.
    mirrored: [Vec<[u8; LANES]>; 2],
}

impl Digits {
    /// With more open candidates than this, marking is faster than this search.
    pub(super) const FEW: usize = 3 * SLOTS;

    /// Whether the search suits this heap. It cannot leave out a split into equal parts.
    pub(super) fn suits(options: &Options, heap: usize) -> bool {
        options.simd.has_avx2()
            && heap >= MIN_HEAP
            && !options.unequal
            && !options.splitting.is_empty()
    }

    /// The first of the candidates, which ascend, that is the value of no split of the heap after `values`.
    pub(super) fn first_absent(
        &mut self,
        values: &[u16],
        options: &Options,
        candidates: impl Iterator<Item = u16>,
    ) -> Option<u16> {
        for (byte, (forward, mirrored)) in
            self.forward.iter_mut().zip(&mut self.mirrored).enumerate()
        {
            forward
                .extend(values[1 + forward.len()..].iter().map(|value| value.to_le_bytes()[byte]));
            for &(mut run) in &forward.as_chunks().0[mirrored.len()..] {
                run.reverse();
                mirrored.push(run);
            }
        }
        assert!(Self::suits(options, values.len()));
        #[expect(unsafe_code, reason = "SIMD dispatch")]
        // SAFETY: `suits` found AVX2, which is all that `search` asks.
        unsafe {
            self.search(values.len(), options, candidates)
        }
    }

    #[target_feature(enable = "avx2")]
    fn search(
        &self,
        heap: usize,
        options: &Options,
        mut candidates: impl Iterator<Item = u16>,
    ) -> Option<u16> {
        let chunks = (heap / 2).div_ceil(CHUNK);
        // Each value, after the count of chunks at which it will have met them all. So the least is the earliest.
        let (mut slots, mut tables) = ([None::<(usize, u16)>; SLOTS], Tables::default());
        let (mut free, mut searched, mut chunk, mut due) = (u16::MAX, 0, 0, 0);
        loop {
            while free != 0 {
                let slot = free.trailing_zeros() as usize;
                free &= free - 1;
                if let Some((_, value)) = slots[slot].take() {
                    toggle(&mut tables, slot, value);
                }
                if let Some(value) = candidates.next() {
                    toggle(&mut tables, slot, value);
                    slots[slot] = Some((searched + chunks, value));
                }
            }
            if searched >= due {
                let &(end, earliest) = slots.iter().flatten().min()?;
                if searched == end {
                    return Some(earliest);
                }
                due = end;
            }
            for take in &options.splitting {
                free |= self.matches(&tables, heap - take, chunk * CHUNK);
            }
            (searched, chunk) = (searched + 1, if chunk + 1 == chunks { 0 } else { chunk + 1 });
        }
    }

    /// The slots whose value is that of a split of `rest`, with one part in the chunk after `skipped`.
    /// A closure here would not be inlined.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn matches(&self, tables: &Tables, rest: usize, skipped: usize) -> u16 {
        const RUNS: usize = CHUNK / LANES;
        let [a, b] = &self.mirrored;
        let (a, b) = (&a[skipped / LANES..][..RUNS], &b[skipped / LANES..][..RUNS]);
        let ([c, d], start) = (&self.forward, rest - 1 - skipped - CHUNK);
        let (c, d) = (c[start..][..CHUNK].as_chunks().0, d[start..][..CHUNK].as_chunks().0);
        let (mut first, mut second) = (_mm256_setzero_si256(), _mm256_setzero_si256());
        for run in 0..RUNS {
            let low = _mm256_xor_si256(load(&a[run]), load(&c[RUNS - 1 - run]));
            let high = _mm256_xor_si256(load(&b[run]), load(&d[RUNS - 1 - run]));
            first = _mm256_or_si256(first, look_up(&tables[0], low, high));
            second = _mm256_or_si256(second, look_up(&tables[1], low, high));
        }
        // Side by side two bytes are a set of 16 slots, and the 32 sets are folded into one.
        let sets = _mm256_or_si256(
            _mm256_unpacklo_epi8(first, second),
            _mm256_unpackhi_epi8(first, second),
        );
        let sets = _mm_or_si128(_mm256_castsi256_si128(sets), _mm256_extracti128_si256::<1>(sets));
        let sets = _mm_cvtsi128_si64(_mm_or_si128(sets, _mm_unpackhi_epi64(sets, sets)));
        let sets = sets | sets >> 32;
        (sets | sets >> 16) as u16
    }
}

fn toggle(tables: &mut Tables, slot: usize, value: u16) {
    for (place, table) in tables[slot / 8].iter_mut().enumerate() {
        table[usize::from(value >> (4 * place)) % 16] ^= 1 << (slot % 8);
    }
}

/// For each of 32 values, the slots that all four tables give for its digits.
#[inline]
#[target_feature(enable = "avx2")]
fn look_up(tables: &[[u8; 16]; 4], low: __m256i, high: __m256i) -> __m256i {
    let shifted = [low, _mm256_srli_epi16::<4>(low), high, _mm256_srli_epi16::<4>(high)];
    let mut slots = _mm256_set1_epi8(-1);
    for (table, &bytes) in tables.iter().zip(&shifted) {
        let digits = _mm256_and_si256(bytes, _mm256_set1_epi8(15));
        slots = _mm256_and_si256(slots, _mm256_shuffle_epi8(load_twice(table), digits));
    }
    slots
}

#[inline]
#[target_feature(enable = "avx2")]
#[expect(unsafe_code, reason = "SIMD load")]
fn load_twice(bytes: &[u8; 16]) -> __m256i {
    // SAFETY: the array has the 16 bytes that are read, and this load needs no alignment.
    _mm256_broadcastsi128_si256(unsafe { _mm_loadu_si128(bytes.as_ptr().cast()) })
}

#[inline]
#[target_feature(enable = "avx2")]
#[expect(unsafe_code, reason = "SIMD load")]
fn load(bytes: &[u8; LANES]) -> __m256i {
    // SAFETY: the array has the 32 bytes that are read, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
}

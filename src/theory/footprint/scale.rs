//! A hasher that infers a value's layout from the calls that hash it.
//!
//! A list sends its length as a `usize`, and then its items: integers as one slice, and anything
//! else piece by piece. A string sends a slice and an end mark. An enum sends its tag as an `isize`.

use core::hash::{Hash, Hasher};
use core::ops::Range;

const WORD: u64 = size_of::<usize>() as u64;
/// About what an allocator adds to a block, as its record and by rounding.
const BLOCK: u64 = 12;

/// What may be a list whose items come piece by piece. It is one if that many items follow.
#[derive(Default)]
struct List {
    length: u64,
    items: u64,
    /// The weight before the length.
    before: u64,
    /// The width of the last number that followed a tag.
    payload: u64,
    /// The size of two items, where the payloads show it. A `None` is as large as a `Some`.
    pair_size: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Last {
    Length,
    Tag,
    Other,
}

pub(super) struct Scale<F> {
    bytes: u64,
    list: List,
    last: Last,
    /// Where the value itself lies, and where the last slice ended.
    inline: Range<usize>,
    slice_end: usize,
    is_shared: F,
}

impl<F: FnMut(usize) -> bool> Scale<F> {
    /// The bytes of a value with all that it owns. `is_shared` is asked of each slice's address.
    #[inline]
    pub(super) fn weigh<T: Hash + ?Sized>(value: &T, is_shared: F) -> u64 {
        let (start, size) = (core::ptr::from_ref(value).addr(), size_of_val(value));
        let (list, inline) = (List::default(), start..start + size);
        let mut scale = Self { bytes: 0, list, last: Last::Other, inline, slice_end: 0, is_shared };
        value.hash(&mut scale);
        scale.bytes.max(size as u64 + BLOCK)
    }

    #[inline]
    fn expects_payload(&self) -> bool {
        self.last == Last::Tag && self.list.items < self.list.length
    }

    #[inline]
    fn number(&mut self, width: u64) {
        if self.expects_payload() {
            // The tag is padded to that width. One number alone may be a field of its own.
            self.list.pair_size = self.list.pair_size.max(4 * width.min(self.list.payload));
            self.list.payload = width;
        } else {
            self.list.items += 1;
        }
        self.add(self.bytes.next_multiple_of(width) + width, Last::Other);
    }

    #[inline]
    fn add(&mut self, total: u64, last: Last) {
        (self.bytes, self.last) = (total, last);
        let List { length, items, before, pair_size, .. } = self.list;
        if items == length && length > 0 {
            // A `Vec` takes two words beside its length, and an array none.
            self.bytes = total.max(before + WORD + length * pair_size / 2) + WORD;
            self.list = List::default();
        }
    }
}

impl<F: FnMut(usize) -> bool> Hasher for Scale<F> {
    #[inline]
    fn write(&mut self, slice: &[u8]) {
        let (address, size) = (slice.as_ptr().addr(), slice.len() as u64);
        let is_list = self.last == Last::Length;
        if is_list {
            self.bytes = self.list.before;
        }
        let is_shared = (self.is_shared)(address);
        let bytes = if self.inline.contains(&address) {
            size
        } else if size == 0 {
            3 * WORD
        } else if is_shared {
            // Text is mostly shared as a `&str` for each cell, and a list as part of a larger whole.
            if is_list { 0 } else { 2 * WORD }
        } else if address == self.slice_end {
            // Arrays in a list lie side by side. So may lists, under some allocators.
            size + WORD.min(size * 3 / 4)
        } else {
            size + 3 * WORD + BLOCK
        };
        (self.list, self.slice_end) = (List::default(), address + slice.len());
        self.add(self.bytes + bytes, Last::Other);
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        let (is_payload, before) = (self.expects_payload(), self.bytes);
        self.number(WORD);
        if !is_payload {
            self.list = List { length: number as u64, before, ..List::default() };
            self.last = Last::Length;
        }
    }

    #[inline]
    fn write_isize(&mut self, _: isize) {
        self.list.items += 1;
        self.add(self.bytes + 1, Last::Tag);
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        // A `bool` shares a byte with its tag and a `u8` does not, so split the difference.
        if number <= 1 && self.last == Last::Tag {
            (self.list.pair_size, self.last) = (self.list.pair_size.max(3), Last::Other);
        } else {
            self.number(1);
        }
    }

    #[inline]
    fn write_u16(&mut self, _: u16) {
        self.number(2);
    }

    #[inline]
    fn write_u32(&mut self, _: u32) {
        self.number(4);
    }

    #[inline]
    fn write_u64(&mut self, _: u64) {
        self.number(8);
    }

    #[inline]
    fn write_u128(&mut self, _: u128) {
        self.number(16);
    }

    fn finish(&self) -> u64 {
        self.bytes
    }
}

//! Moves as players type them on a board.

use impartial::*;

use crate::common::any::{board, games};
use crate::common::universe::Within;

#[test]
fn typed_moves_are_read_or_refused_with_the_reason() {
    const TWO_WAYS: &str = "that can be read in two ways: type a number with nothing between its digits, and spaces between numbers";
    for (name, heaps, typed, said) in [
        ("nim", &[5][..], "3", "take 3"),
        ("nim", &[5, 5], " 2,3\n", "take 3 from the 2nd heap"),
        ("nim", &[5, 5], "3", "type the heap and how many to take, as in `2 1`"),
        ("nim", &[5, 5], "0 1", "the heaps are numbered from 1 to 2"),
        ("nim", &[5, 0], "2 1", "that heap is empty"),
        ("nim", &[5], "-1", "type how many to take"),
        ("fibonacci", &[9], "9", "you may take at most 8"),
        ("wythoff", &[5, 5], "2 2", "take 2 from both heaps"),
        ("wythoff:1", &[5, 5], "2 1", &IllegalMove::UnequalTakes.to_string()),
        ("moore:2", &[5, 5, 5], "1 0 2", "take 1 from the 1st heap and 2 from the 3rd"),
        ("staircase", &[u64::MAX, 5], "2 1", &IllegalMove::Overflow.to_string()),
        ("kayles", &[9], "1 2 5", "take 2, leaving 2 and 5"),
        ("kayles", &[9], "1 2 8", "the parts must add up to 7"),
        ("lasker", &[9], "1 0 4", "split the heap into 4 and 5"),
        ("lasker", &[9, 1], "1 0 4", "split the 1st heap into 4 and 5"),
        ("moore:2", &[9], "4", "take 4"),
        ("octal:0.3F", &[9], "1 2 4 1", "take 2, leaving 1, 2 and 4"),
        ("nim", &[5, 0], "3", "type the heap and how many to take"),
        ("bash:2000", &[5000], "1,200", TWO_WAYS),
        ("bash:1000", &[5000], "1,200\n", TWO_WAYS),
        ("bash:2000", &[5000], "1,20", "take 20"),
        ("bash:2000", &[5000, 1], "1,200", "take 200 from the 1st heap"),
        ("lasker", &[5000], "1 1,000", TWO_WAYS),
        ("nim", &[5, 5], "Take 2 from heap 2.", "take 2 from the 2nd heap"),
        ("nim", &[5, 5], "3 from the first", "take 3 from the 1st heap"),
        ("nim", &[5, 5], "take 6 from the 1st heap", "that heap holds only 5"),
        ("nim", &[5, 5], "take 1 from the 3rd heap", "the heaps are numbered from 1 to 2"),
        ("nim", &[5, 0], "take 2", "type the heap and how many to take"),
        ("nim", &[5, 0], "take 1 2", "type the heap and how many to take"),
        ("nim", &[5, 0], "take 1 from both heaps", "type the heap and how many to take"),
        ("nim", &[5000], "take 1,200", TWO_WAYS),
        ("nim", &[5], "leave 2", "type how many to take"),
        ("nim", &[5], "take all but 2", "type how many to take"),
        (
            "kayles",
            &[9],
            "split 2",
            "type the heap, how many to take and, to split it, the size of one part, as in `1 2` or `1 2 3`",
        ),
        ("kayles", &[9], "take 2", "take 2, leaving 7"),
        ("kayles", &[9], "take 2, leaving 5 and 2", "take 2, leaving 2 and 5"),
        ("kayles", &[9], "take 2, leaving 2 and 4", "the parts must add up to 7"),
        ("kayles", &[9], "take 2, leaving nothing", "the parts must add up to 7"),
        (
            "wythoff",
            &[1, 1],
            "1 from the 1st and 1 from the 1st",
            "type how many to take from each heap",
        ),
        ("kayles", &[5000], "1,2,100", "take 2, leaving 100 and 4898"),
    ] {
        let board = board(name, heaps);
        let read = board.parse_move(typed).map(|mv| board.describe(&mv));
        assert_eq!(read.unwrap_or_else(|error| error.to_string()), said);
    }
}

#[test]
fn the_examples_in_a_usage_are_legal() {
    let mut shown = 0;
    for (name, limit, _) in games() {
        for heaps in limit.within() {
            let board = board(name, &heaps);
            for example in board.usage().split('`').skip(1).step_by(2) {
                assert!(board.parse_move(example).is_ok(), "{name} at {heaps:?}: {example}");
                shown += 1;
            }
        }
    }
    assert!(shown > 100);
}

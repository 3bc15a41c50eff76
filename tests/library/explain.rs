//! What an explanation shows, and that it stays short.

use impartial::*;

use crate::common::any::board;
use crate::common::googol;

#[track_caller]
fn shows(name: &str, heaps: &[u64], parts: &[&str]) {
    let text = board(name, heaps).explain().unwrap();
    parts.iter().fold(&*text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no `{part}` in:\n{text}")).1
    });
}

#[test]
fn the_method_leads_to_the_move() {
    let flip = ["highest odd column is worth 2", "heap 1, 3 = 11 becomes 01 = 1", "A winning move"];
    shows("nim", &[3, 4, 5], &flip);
    shows("misere nim", &[1, 1, 6], &["Only one heap exceeds 1", "6 = 110 becomes 001 = 1"]);
    shows("misere nim", &[1, 1], &["Turn a 1 into a 0"]);
    shows("wythoff", &[4, 15], &["4 belongs to the pair (4, 7), and 15 can be cut to 7"]);
    shows("wythoff", &[6, 8], &["same difference", "(3, 5)", "both heaps can be cut"]);
    shows("moore:2", &[3, 4, 5, 6], &["highest down", "heap 1, 3 = 11 becomes 01 = 1"]);
    shows("fibonacci", &[20], &["20 = 13 + 5 + 2", "Take the smallest part", "take 2."]);
    shows("matches:3", &[4], &["make that remainder 1", "largest take", "take 3."]);
    shows("misere kayles", &[5], &["relations", "losing element", "A winning move"]);
    shows("misere fibonacci", &[21], &["set it aside", "1 aside, and 20 = 13 + 5 + 2", "take 20."]);
    shows("misere staircase", &[0, 5, 0], &["Turn a 0 into a 1", "1 down from the 2nd"]);
    shows("misere lasker", &[1, 7], &["Only one value exceeds 1", "take 7 from the 2nd"]);
    // The strongest moves here raise a value, which the method never does.
    let lowered = ["To xor numbers", "heap 1, 3 = 11 becomes 10 = 2", "take 1 from the 1st"];
    shows("matches:3", &[7, 10], &lowered);
    shows(
        "matches:3",
        &[4, 2],
        &["The fastest win is to take 2 from the 1st", "raises", "the 2nd"],
    );
    shows("staircase", &[1, 7, 4], &["step 3, 4 = 100 becomes 001 = 1", "3 down from the 3rd"]);
    shows("kayles", &[10u64.pow(18), 5], &["for heap 2, 4 = 100 becomes 001 = 1", "from the 2nd"]);
}

#[test]
fn a_pupil_can_repeat_the_arithmetic_of_wythoffs_game() {
    let phi = "φ = (1 + √5) ÷ 2 = 1.6180339…";
    shows(
        "wythoff",
        &[16, 26],
        &[phi, "10 × φ = 16.18…, which rounds down to 16, and 16 + 10 = 26"],
    );
    shows("wythoff", &[4, 15], &["4 ÷ φ = 2.47…, so try k = 3: 3 × φ = 4.85…", "4 + 3 = 7.\n\n"]);
    shows("wythoff", &[7, 40], &["7 ÷ φ = 4.32…", "8 + 5 = 13", "7 ÷ φ² = 2.67…", "4 + 3 = 7"]);
    shows("wythoff", &[165580140, 267914295], &["102334155 × φ = 165580140.99…"]);
}

#[test]
fn nothing_false_is_said_at_the_edges() {
    let explain = |name, heaps: &[u64]| board(name, heaps).explain().unwrap();
    assert!(!explain("matches:3", &[1]).contains("reply"));
    assert!(!explain("nim", &[7, 11, 13]).contains("The winning move"));
    assert!(!explain("fibonacci:0", &[9]).contains('='));
    shows("fibonacci:0", &[9], &["any move wins", "That is the last move"]);
    shows("misere octal:0.3F", &[6], &["searched"]);
    shows("misere fibonacci:0", &[9], &["any move loses"]);
}

#[test]
fn binary_columns() {
    let ones = [
        "ones         2  1  2",
        "column worth 2 has an odd",
        "take 2 from the 1st",
        "ones         2  0  2",
    ];
    shows("nim", &[3, 4, 5], &ones);
    shows(
        "misere nim",
        &[1, 1, 2],
        &["A heap exceeds 1", "No heap exceeds 1, and the number of ones is odd"],
    );
    shows("moore:2", &[3, 4, 5, 6], &["3  2  2", "3 does not divide", "3  0  3"]);
    shows("misere moore:2", &[1, 1, 1, 1], &["leaves remainder 1 on division by 3", "loses"]);
    shows("staircase", &[1, 7, 4], &["step 1  1 =", "step 3  4 =", "column worth 4"]);
}

#[test]
fn remainders_and_values() {
    shows("bash:10", &[100], &["100 = 9 × 11 + 1", "take 1", "99 = 9 × 11 + 0"]);
    shows("bash:2-5", &[12, 9], &["12 = 1 × 7 + 5  value 2", "2 xor 1 = 3", "1 xor 1 = 0"]);
    shows("matches:3", &[7, 10], &["A remainder exceeds 1, and the xor is 3 xor 2 = 1"]);
    shows("matches:3", &[4, 5], &["No remainder exceeds 1, and the xor is 0 xor 1 = 1", "loses"]);
    shows(
        "kayles",
        &[1000, 7],
        &["are 0, 1, 2, 3, 1, 4, 3, 2,", "period 12", "1000, like 76  value 1", "1 xor 2 = 3"],
    );
    shows("lasker", &[3, 5], &["4 xor 5 = 1", "4 xor 4 = 0"]);
}

#[test]
fn pairs_parts_products_and_search() {
    shows("wythoff", &[20, 30], &["differ by 10", "is (16, 26)", "not a losing pair"]);
    shows("misere wythoff", &[2, 2], &["(0, 1), (2, 2), (3, 5)", "is (2, 2)", "are that pair"]);
    shows("wythoff:2", &[5, 8], &["differ by 3", "No losing pair has that difference"]);
    shows("fibonacci", &[17], &["17 = 13 + 3 + 1", "take 4", "smallest part is 13 and up to 8"]);
    shows(
        "misere kayles",
        &[1, 1, 1],
        &["2 elements up to heap 1", "a × a × a = a is one of the losing"],
    );
    shows(
        "misere octal:0.3F",
        &[9],
        &["searched", "found a move", "a winning reply to every move"],
    );
    shows("misere kayles", &[1000], &["40 elements.", "1000, like 76"]);
    shows("matches:3", &[0], &["No move is left", "wins"]);
}

#[test]
fn long_input_is_shortened() {
    let heaps: Vec<BigUint> = (1..=300u32).map(|k| googol() * k * k).collect();
    let long = ["bash:3", "wythoff:2"].map(|name| format!("{name}{}", "0".repeat(30)));
    // These have no period, or none that is quick to prove.
    let named = AnyGame::NAMES
        .iter()
        .filter(|name| !["grundy", "octal:0.3F", "octal:0.[3]"].contains(name));
    for name in
        named.copied().chain(["misere nim", "misere kayles", "moore:250", &long[0], &long[1]])
    {
        let game: AnyGame<BigUint> = name.parse().unwrap();
        let board = game.board(&heaps[..game.heap_count().unwrap_or(300)]).unwrap();
        let text = board.with_max_positions(1000).explain().unwrap();
        // The rules and a move are given exactly, if they fit a line or two.
        let lines = text
            .lines()
            .skip(1)
            .filter(|line| !line.contains("win is to") && !line.contains("A winning move"));
        let mut numbers = lines.flat_map(|line| line.split(|c: char| !c.is_ascii_digit()));
        assert!(
            text.len() < 4000 && text.contains("digits)") && numbers.all(|it| it.len() <= 24),
            "{text}"
        );
    }
    let takes = Vec::from_iter((1..900).map(|take| take.to_string())).join(",");
    shows(&format!("subtraction:{takes}"), &[5], &["too long to repeat", "take 5"]);
}

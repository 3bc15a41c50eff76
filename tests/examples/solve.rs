//! `solve`, on the command line.

use std::io::{BufRead, BufReader};

use crate::{has_in_order, prints, refuses, run, start};

#[test]
fn the_long_form_says_who_wins_and_how() {
    prints(
        "solve wythoff 165580140 267914295",
        "Position 165580140 267914295: the player to move loses.\n\
         With best play the game ends in 204668310 turns.\n\
         The Grundy value is out of reach.\n",
    );
    let long = |line: &str| run(line, "").unwrap();
    has_in_order(
        &long("solve nim 3 4 5"),
        &["wins", "11 turns", "*2", "take 2 from the 1st heap -> 1 4 5"],
    );
    has_in_order(
        &long("solve wythoff 2 2 --max-moves 2"),
        &["*1", "-> 1 2", "-> 2 1\n", "-> 0 0  (fastest)\n", "cut short"],
    );
    assert!(!long("solve wythoff 2 2 --max-moves 3").contains("cut short"));
    has_in_order(&long("solve matches 0"), &["wins", "No move is left"]);
    has_in_order(&long("solve octal --code kayles --misere 9"), &["loses"]);
    has_in_order(&long("solve octal:0.3F --misere 9"), &["wins", "comes from a search"]);
    has_in_order(&long("solve counting 100"), &["Counting to 100", "19 turns", "add 1 and say 1"]);
    for (position, sentence) in [("bash:2-5 1", "No move is left"), ("octal:0.3F 9", "No formula")]
    {
        for flag in ["", " --explain"] {
            let text = long(&format!("solve {position} --misere{flag}"));
            assert_eq!(text.matches(sentence).count(), 1, "{text}");
        }
    }
    has_in_order(&long("solve nim 3 4 5 --explain"), &["-> 1 4 5", "in binary", "worth 2"]);
    has_in_order(&long("solve counting 20 --explain"), &["\n\nAdd 1 to 10", "20 = 1 × 11 + 9"]);
    has_in_order(&long("solve --help"), &["Rules:", "--code", "Limits:", "--max-heap", "--budget"]);
    has_in_order(&long("solve kayles 10^18"), &["Grundy value: *", "turns left are out of reach"]);
    assert!(!long("solve kayles --misere 10^18").contains("Grundy"));
    has_in_order(&long("solve --help"), impartial::AnyGame::NAMES);
}

#[test]
fn the_brief_form_covers_every_game() {
    let googol = format!("1{}", "0".repeat(100));
    for (game, answer) in [
        ("bash --max-take 10 100", "win\t99"),
        (&format!("bash --max-take 9 {googol}"), "lose"),
        ("bash --max-take 3 4 1", "win\t1 1\t4 0"),
        ("bash --min-take 3 --max-take 5 12", "win\t9\t8"),
        ("bash --max-take 3 --misere 5", "lose"),
        ("wythoff 5 8", "win\t5 3\t4 7"),
        ("wythoff --misere 2 2", "lose"),
        ("wythoff --tolerance 2 2 6", "lose"),
        ("wythoff --tolerance 2 --misere 2 5", "lose"),
        ("nim 7 11 13 --max-moves 1", "win\t6 11 13"),
        ("nim --misere 1 1 1", "lose"),
        ("matches 23", "win\t21"),
        ("matches --misere --max-take 2 0", "win"),
        ("fibonacci 17", "win\t16\t13"),
        ("fibonacci --max-take 3 17", "win\t16"),
        ("fibonacci --factor 3 19", "win\t15"),
        ("fibonacci --misere 3", "win\t1"),
        ("moore --heaps-per-move 2 1 2 3", "win\t1 1 1"),
        ("moore --heaps-per-move 2 --misere 1 1 1 1", "lose"),
        ("staircase 1 7 4", "win\t4 4 4\t1 10 1"),
        ("staircase --misere 40 40 40 40", "lose"),
        ("subtraction --take 2,5 5 12", "lose"),
        (&format!("subtraction --take 1,3 {googol}"), "lose"),
        ("subtraction --take 1,3,4 --misere 3", "lose"),
        ("octal --code kayles 3", "win\t1 1"),
        ("Kayles 3", "win\t1 1"),
        ("misere kayles 10^6 10^6", "lose"),
        ("octal --code 0.15 --misere 1000000018 6", "lose"),
        ("bash:2-5 --misere 9", "lose"),
        ("bash:9 10^100 --budget 10^8 --max-heap 10^3 --max-moves 2^3", "lose"),
        ("lasker 1 2 4", "lose"),
        ("octal --code 0.3f 12 15", "lose"),
        ("octal:0.[3] 2 3", "win\t2 2"),
        ("octal --code .77 2", "win\t0"),
        ("octal --code grundy 1222", "lose"),
        (&format!("octal --code dawson {googol} {googol}"), "lose"),
    ] {
        prints(&format!("solve {game} --brief"), &format!("{answer}\n"));
    }
}

#[test]
fn p_positions_stream_until_the_pipe_closes() {
    prints("solve wythoff --p-positions 3 5", "0 0\n1 2\n2 1\n3 5\n");
    prints("solve fibonacci --p-positions 8", "0\n1\n2\n3\n5\n8\n");
    prints("solve staircase --misere --p-positions 2", "1\n");
    prints("solve fibonacci --max-take 2 --p-positions 8", "0\n3\n5\n8\n");
    prints("solve nim --count 7 11 13", "88\n");
    prints("solve wythoff:2 --count 10^18 0", "1\n");
    let mut child = start("solve nim --p-positions 1000000000000 1000000000000");
    let third = BufReader::new(child.stdout.take().unwrap()).lines().nth(2).unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((third.as_str(), output.status.success(), output.stderr.len()), ("2 2", true, 0));
}

#[test]
fn mistakes_and_limits_are_named() {
    for (game, cause) in [
        ("nim", "heaps are missing"),
        ("nim 3 -4", "negative"),
        ("nim 1,000 2,000", "ambiguous"),
        ("wythoff 3", "a heap is missing"),
        ("wythoff 3 4 5", "too many heaps"),
        ("wythoff --tolerance 0 3 4", "at least 1"),
        ("bash 5", "needs --max-take"),
        ("nim --max-take 3 5", "--max-take does not apply"),
        ("subtraction --take 0,1 5", "take of 0"),
        ("subtraction --take 500 --max-heap 100 101", "--max-heap"),
        ("octal --code 0.6 --max-heap 100 101", "no period was proved"),
        ("octal --code 0.3G 5", "character 4"),
        ("chess 5", "the names are"),
        ("bash:3 --max-take 4 5", "already says"),
        ("nim 1 --budget 10^20", "not in 0..="),
        ("nim 10^1000000", "more than 1,000,000 digits"),
        ("nim 7^99999999999", "more than 1,000,000 digits"),
        ("counting 5 5", "too many heaps"),
        ("octal:0.3F --misere --budget 100 1000000000000000000 5", "budget"),
        ("fibonacci --factor 1000000000 1000000000000000000", "too large"),
        ("nim --file no-such-file", "cannot read no-such-file"),
    ] {
        refuses(&format!("solve {game}"), cause);
    }
}

#[test]
fn no_flag_is_advised_past_the_longest_table() {
    for line in ["solve octal:0.3F 40000", "solve octal:0.3[F] 40000 --max-heap 40000"] {
        let error = run(line, "").unwrap_err();
        assert!(error.contains("32768") && !error.contains("--max-heap"), "{error}");
    }
}

//! `play`, with typed input.

use crate::{has_in_order, run};

#[track_caller]
fn session(line: &str, typed: impl AsRef<[u8]>, shown: &[&str]) {
    has_in_order(&run(line, typed).unwrap(), shown);
}

#[test]
fn the_default_is_two_piles_of_matches_and_the_end_of_input_ends_it() {
    session(
        "play",
        "",
        &["1 to 3 matches", "last loses", "heap 1:   7  ||||| ||\n", "heap 2:  10", "Goodbye"],
    );
}

#[test]
fn a_slip_gets_its_reason_and_the_same_player_tries_again() {
    let shown = [
        "at most 3",
        "Player 1> ",
        "`x` is not",
        "numbered from 1 to 2",
        "not a whole",
        "Player 1: take 1",
        "Player 2> ",
    ];
    session("play matches --two-players 5 5", b"1 4\nx\n3 1\n\xFF\n1 1\n", &shown);
}

#[test]
fn the_last_move_wins_or_loses_as_the_rules_say() {
    session("play matches 2", "hint\n1\n", &["Hint: take 1.", "Computer: take 1", "You win!"]);
    session("play matches --two-players 2", "2\n", &["Player 2 wins!"]);
    session("play wythoff --computer-first 4 4", "", &["take 4 from both", "Computer wins!"]);
    session("play nim --misere 1", "?\n1\n", &["every move loses", "Computer wins!"]);
}

#[test]
fn the_computer_wins_the_counting_game() {
    let shown = ["add 1 and say 1", "add at most 10", "say 12", "say 100", "Computer wins!"];
    session("play counting --computer-first", format!("11\n{}", "7\n".repeat(9)), &shown);
}

#[test]
fn every_kind_of_move_can_be_typed() {
    session("play bash --max-take 4 --min-take 2", "1\n2\n", &["at least 2", "You: take 2"]);
    session("play wythoff --tolerance 2", "1 3\n1 2\n", &["less than 2", "and 2 from the 2nd"]);
    session("play fibonacci", "20\n3\n", &["at most 19", "next take at most 6"]);
    session(
        "play moore --heaps-per-move 2",
        "1 1 1 0\n1 0 0 2\n",
        &["at most 2 of", "2 from the 4th"],
    );
    session("play staircase --misere", "3 4\n", &["move 4 down from the 3rd step"]);
    session("play subtraction --take 1,3,4", "2\n3\n", &["not let you take 2", "You: take 3"]);
    session("play octal --code grundy", "1 0 6\n1 0 5\n", &["must differ", "into 5 and 7"]);
}

#[test]
fn a_move_can_be_typed_as_the_program_says_it() {
    session("play nim", "take 2 from the 1st heap\n", &["You: take 2 from the 1st heap."]);
    session("play nim", "take 9 from heap 1\n", &["holds only 3"]);
    let shown = ["1: add 4 and say 4.", "2: add 2 and say 6.", "do not make 9", "1: add 3 and"];
    let typed = "add 4 and say 4\nsay 6\nadd 1 and say 9\nadd 3\n";
    session("play counting --two-players", typed, &shown);
}

#[test]
fn the_computer_wins_at_once_where_it_can_and_says_why() {
    session("play wythoff --computer-first 7 7", "", &["take 7 from both", "Computer wins!"]);
    session("play bash", "why\n", &["Take 1 to 3", "21 = 5 × 4 + 1", "take 1"]);
    session("play misere kayles 10^6", "why\n1 2 5\n", &["quotient", "You: take 2", "Computer: "]);
}

#[test]
fn the_rules_of_a_code_are_in_words() {
    session("play kayles", "", &["take 1 or 2 from it, leaving nothing, one heap or two heaps."]);
    session("play octal:0.[3] 2 0", "2 1\n", &["take 1, 2, 3, … from it", "that heap is empty"]);
    session("play octal --code 0.3F", "1 2 3 3\n", &["or three heaps", "leaving 3, 3 and 4"]);
    session("play lasker", "3 0 2\n", &["split the 3rd heap into 2 and 3"]);
}

#[test]
fn lower_levels_make_mistakes_that_a_seed_repeats() {
    // The computer starts from a win, and any slip lets taking 1 each time beat it.
    let games = |level| {
        let line = |seed| format!("play bash:2 2 --computer-first --level {level} --seed {seed}");
        Vec::from_iter((0..24).map(|seed| run(&line(seed), "1\n").unwrap().ends_with("You win!\n")))
    };
    let slips = ["easy", "medium", "perfect"]
        .map(|level| games(level).iter().filter(|&&lost| lost).count());
    assert!(slips[0] > slips[1] && slips[1] > 0 && slips[2] == 0, "{slips:?}");
    assert_eq!(games("easy"), games("easy"));
}

#[test]
fn undo_takes_back_a_move_and_the_reply_to_it() {
    let shown = [
        "no move to take back",
        "You: take 3",
        "Taken back: take ",
        "Taken back: take 3.",
        "20  ",
        "at most 19",
        "You> ",
    ];
    session("play fibonacci", "undo\n3\nundo\n", &shown);
    session("play nim --computer-first 5 6", "undo\n", &["Computer: ", "no move to take back"]);
    let shown = ["Player 2> Taken back: add 4 and say 4.", "total 0", "Player 1> "];
    session("play counting --two-players", "4\nundo\n", &shown);
}

#[test]
fn each_example_in_the_prompt_can_be_played() {
    for game in [
        "grundy 13",
        "lasker",
        "dawsons-kayles",
        "kayles 3",
        "nim 4 0",
        "bash:2-5",
        "bash:2-5 9 9",
        "subtraction:3,5",
        "wythoff 1 1",
        "moore:2",
        "staircase 4",
        "octal:0.08",
        "counting",
    ] {
        let line = format!("play --two-players {game}");
        let prompt = run(&line, "").unwrap();
        let examples = prompt.split_once(", as in ").unwrap().1.split_once(". Or").unwrap().0;
        for example in examples.split('`').skip(1).step_by(2) {
            session(&line, example, &["Player 1> Player 1: "]);
        }
    }
}

#[test]
fn a_move_with_two_readings_is_refused() {
    let shown = ["two ways", "two ways", "two ways", "You: take 1200."];
    session("play bash:2000 5000", "1,200\n1 200\n1，200\n1200\n", &shown);
    session("play nim 5000 1", "1,200\n", &["You: take 200 from the 1st"]);
    session("play lasker 5000", "1,200\n1 200\n", &["two ways", "You: take 200,"]);
}

#[test]
fn the_easy_level_reaches_every_heap() {
    for game in ["nim", "kayles", "staircase", "moore:1"] {
        let line = |seed| {
            format!("play {game} 99999 99999 99999 --computer-first --level easy --seed {seed}")
        };
        let games = String::from_iter((0..12).map(|seed| run(&line(seed), "").unwrap()));
        assert!(["1st", "2nd", "3rd"].iter().all(|heap| games.contains(heap)), "{game}");
    }
}

#[test]
fn the_short_opponent_plays_a_whole_game() {
    session(
        "opponent nim 1 2",
        "9 9\n2 2\n",
        &["No: the heaps are numbered", "I take 1", "I win."],
    );
    session("opponent matches:3 2", "1\n", &["I take 1.", "You win."]);
}

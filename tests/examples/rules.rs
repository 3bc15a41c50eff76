//! Rules as text, in every example that takes a game. A line here has no space inside its rules.

use crate::{has_in_order, prints, refuses, run, run_in_full};

const CONNELL: &str = "(x,y)->(x-2k,y)|(x,y-2k)|(x-k,y-k)";
const MAHARAJA: &str = "(x,y)->(x-k,y)|(x,y-k)|(x-k,y-k)|(x-1,y-2)|(x-2,y-1)";

#[test]
fn solve_answers_in_every_form() {
    prints(
        &format!("solve {CONNELL} 10^18 10^18"),
        "Position 1000000000000000000 1000000000000000000: the player to move wins.\n\
         The turns left and the Grundy value are out of reach.\n\
         Winning moves:\n  leave 0 and 0\n",
    );
    prints(&format!("solve {CONNELL} 10^18 10^18 --count"), "1171572875253809903\n");
    prints(&format!("solve {CONNELL} 1 3 --p-positions"), "0 0\n0 1\n1 0\n1 3\n");
    prints("solve N->N-k\tif\t2k<=N --misere 100 --brief", "win\t95\n");
    prints("solve misere (x,X)->(x-k,X) 5 7 --brief", "win\t1 7\n");
    let rows = run(&format!("solve {CONNELL} --file - --brief"), "x,y\n9,14\n3,8\n");
    assert_eq!(rows.as_deref(), Ok("win\t3 8\nlose\n"));
    let text = run(&format!("solve {CONNELL} 9 14 --explain"), "").unwrap();
    has_in_order(
        &text,
        &["5 turns", "*11", "leave 3 and 8\n", "Proved for all heaps", "y = x + n gives n = 5"],
    );
}

#[test]
fn rules_of_one_heap_take_many() {
    prints("solve n->n-1|n-3 10^18 201 --brief --max-moves 1", "win\t999999999999999997 201\n");
    let text = run("solve n->n-1|n-2 10^18 200 --explain", "").unwrap();
    has_in_order(
        &text,
        &["Grundy value: *3", "leave 199 in the 2nd heap", "Proved for all heaps", "1 xor 2 = 3"],
    );
    let rows =
        |flags: &str, input| run(&format!("solve n->n-1|n-2 --file - --count{flags}"), input);
    assert_eq!(rows("", "id,n\n1,6\n").as_deref(), Ok("3\n"));
    assert_eq!(rows(" --counts", "2\n2 5\n").as_deref(), Ok("6\n"));
    let text = run(
        "play n->n-1|n-2 4 3",
        "take 1 from the 1st heap\nleave 3 in the 1st heap\nundo\n2 1\n",
    )
    .unwrap();
    has_in_order(
        &text,
        &["how many your move leaves in it", "Not played", "heap 1:   3", "heap 2:   1"],
    );
    prints("solve maximum:1/3 9 6 --brief", "win\t6 6\n");
}

#[test]
fn solve_prints_the_moves_that_it_found_before_its_budget_ran_out() {
    for (flag, found) in [("", "from a search.\n"), (" --brief", "win\t0 0\n")] {
        let (is_ok, [out, error]) =
            run_in_full(&format!("solve {MAHARAJA} 10^18 10^18 --budget 1000{flag}"), "");
        assert!(
            !is_ok && out.contains(found) && (out.ends_with("and 0\n") || out == found),
            "{out}"
        );
        has_in_order(
            &error,
            &["more winning moves", "no proof was found (tables", "of 1000 positions", "--budget"],
        );
    }
}

#[test]
fn a_computer_that_is_unsure_says_so_and_moves() {
    let line = format!("play {MAHARAJA} 10^9 10^9 --budget 1000");
    let text = run(&line, "1000000000 400000000\nhint\n").unwrap();
    has_in_order(
        &text,
        &["You: leave", "unsure", "--budget", "Computer: leave", "You> ", "Goodbye"],
    );
}

#[test]
fn solve_says_what_is_wrong() {
    refuses("solve (x,y)->(x-k) 1 1 --misere", "character 12");
    refuses("solve n->n-1|n+1 5", "the 2nd move");
    refuses(&format!("solve {CONNELL} 5"), "a heap is missing");
    refuses(&format!("solve {CONNELL} 5 5 --max-take 3"), "does not apply");
}

#[test]
fn play_takes_the_heaps_that_a_move_leaves() {
    let text = run(&format!("play {CONNELL}"), "8 14\n9 12\nundo\nhint\n3 8\n").unwrap();
    let shown = [
        "(x - 2k, y), where the mover chooses k >= 1",
        "Type the heaps that your move leaves, as in `0 5`",
        "do not allow",
        "You: leave 9 and 12.",
        "Taken back: leave 9 and 12.",
        "Hint: leave 3 and 8.",
        "Computer: leave",
    ];
    has_in_order(&text, &shown);
    has_in_order(&run("play n->n-k --misere", "1\n").unwrap(), &["heap 1:  20", "You win!"]);
    for seed in 0..3 {
        let line = format!("play {CONNELL} 10^9 10^9 --level easy --computer-first --seed {seed}");
        has_in_order(&run(&line, "").unwrap(), &["Computer: leave", "Goodbye"]);
    }
}

#[test]
fn the_wider_notation_works_in_every_example() {
    const HALVE: &str = "{x,y}->(x-1,y)|(x/2,y)if(x%2=0)";
    prints(&format!("solve {HALVE} 4 0 --brief"), "win\t2 0\n");
    prints(&format!("solve {HALVE} 1 1 --brief --misere"), "win\t0 1\t1 0\n");
    has_in_order(
        &run(&format!("solve {HALVE} 4 0 --explain"), "").unwrap(),
        &["whichever heap", "\n  (x / 2, y) if", "rounds down"],
    );
    has_in_order(
        &run(&format!("opponent {HALVE} 2 0"), "1 0\n").unwrap(),
        &["I leave 0 and 0", "I win"],
    );
    has_in_order(
        &run(&format!("play {HALVE} 2 0"), "1 0\n").unwrap(),
        &["whichever heap", "Computer wins"],
    );
    refuses("solve n->n-odd 5", "Did you mean `n -> n - k if k odd`?");

    assert_eq!(run("period n->n-k,k∈{1,3,4}", ""), run("period subtraction:1,3,4", ""));
    assert_eq!(run("period n->n-1|n-2 --misere", ""), run("period subtraction:1,2 --misere", ""));
    refuses("period n->n/2", "only a code or a subtraction game");
    refuses("period n->n-odd", "Did you mean");
}

#[test]
fn alice_and_brown() {
    for (piles, winner) in
        [("2 1", "Brown"), ("5 0", "Alice"), ("0 0\r\n", "Brown"), ("4 8", "Alice")]
    {
        assert_eq!(run("alice_and_brown", piles), Ok(format!("{winner}\n")));
    }
    assert!(run("alice_and_brown", "1 2 3").is_err());
}

//! `graph`, on files as people write them.

use crate::{has_in_order, run};

const BUSH: &str = "graph hackenbush - --brief --ground";

#[test]
fn published_cases_have_their_answers() {
    const KOMAL: &str = "1 1\n1 2\n2 3\n2 4\n3 1\n4 3\n4 5";
    for (line, file, expected) in [
        ("hackenbush - --ground 1 --counts", "5\n1 2\n2 3\n2 4\n4 5", "win\t1 2"),
        ("hackenbush - --ground 1 --counts", "5 4\n1 2\n2 3\n1 4\n4 5", "lose"),
        ("hackenbush - --ground a --ground 1", "a b\n1 2\n2 3\n2 4\n3 4", "win\t3 4"),
        // Code Jam 2008, "King", and Luogu P4055.
        ("geography - --grid --king", "2 2\nK.\n.#", "lose"),
        ("geography - --grid", "# A maze\n.##\n...\n#.#", "win\t2,3\t3,2"),
        ("geography - --grid --start 1,1", ". # #\n. . .\n# . #", "win\t2,1"),
        ("geography - --counts", "4 1\n1 2", "win\t3\t4"),
        ("geography - --start b", "a b\nb c", "win\ta\tc"),
        // POJ 2425.
        ("tokens - 0 1", "0 1\n1 2\n0 1", "win\t0 1\t1 2"),
        ("tokens - 1 1", "0 1\n1 2", "lose"),
        ("tokens - 3", KOMAL, "draw"),
        ("tokens - 4 5", KOMAL, "win\t4 5"),
        ("tokens - 5", KOMAL, "lose"),
    ] {
        assert_eq!(
            run(&format!("graph {line} --brief"), file),
            Ok(format!("{expected}\n")),
            "{line}"
        );
    }
    let long = run("graph hackenbush - --ground a --max-moves 1", "a a\na b\n\na c").unwrap();
    has_in_order(&long, &["wins.\nGrundy value: *1\n", "cut between a and a (line 1)", "2 more"]);
    has_in_order(&run("graph tokens - 2", KOMAL).unwrap(), &["draws", "Drawing", "from 2 to 3\n"]);
}

#[test]
fn files_are_read_as_people_save_them() {
    let utf16 =
        [0xFEFF].into_iter().chain("1\t2\r\n2\t3".encode_utf16()).flat_map(u16::to_le_bytes);
    assert_eq!(run(&format!("{BUSH} 1"), Vec::from_iter(utf16)).as_deref(), Ok("win\t1 2\n"));
    for file in [
        "\u{FEFF}1,2\r\n2,3\r\n",
        "# a stalk\n\n  1   2  # its foot\n\t2\t3",
        "from;to\n1;2;\n2;3;",
        "My small graph\nu v\n1 2\n2 3",
        "| a | b |\n|---|---|\n| 1 | 2 |\n| 2 | 3 |",
        "[\n  [1, 2],\n  [2, 3]\n]",
        "Report,,\nfrom,to,\n1,2,\n2,3,",
        "1. 1，2\n2. ２，3",
    ] {
        assert_eq!(run(&format!("{BUSH} 1"), file).as_deref(), Ok("win\t1 2\n"), "{file}");
    }
    for (flags, file, expected) in [
        ("Ｃ", "Source Node,Target Node\nＣ,O’Hare\nO’Hare,007", "Ｃ O’Hare"),
        ("a", "a,\"St. Louis, MO\"\n\"St. Louis, MO\",New York", "a \"St. Louis, MO\""),
        ("a", "('a', 'b')\n('b', 'c')", "a b"),
        ("a", "a C# \n\"C#\" b # ", "a C#"),
        ("root", "root 1\n1 2", "root 1"),
        ("0 --counts", "2 2\n0 1\n1 2", "0 1"),
        ("2 --no-counts", "2 1\n1 1", "2 1"),
        ("from --no-heading", "from to\nto x", "from to"),
    ] {
        assert_eq!(
            run(&format!("{BUSH} {flags}"), file),
            Ok(format!("win\t{expected}\n")),
            "{file}"
        );
    }
}

#[test]
fn what_is_in_doubt_is_refused() {
    for (line, file, cause) in [
        ("hackenbush - --ground 1", "3 2\n1 2\n2 3", "--counts"),
        ("hackenbush - --ground 0", "2 2\n0 1\n1 2", "--counts"),
        ("hackenbush - --ground 1 --counts", "3 3\n1 2\n2 3", "do not fit the 2 lines"),
        ("hackenbush - --ground 1 --counts", "3 2\n1 2\n2 5", "line 3: there are only 3 vertices"),
        (
            "hackenbush - --ground 1",
            "1 2\n2 3 7",
            "line 2: an edge is two names, and there is a third",
        ),
        ("hackenbush - --ground 1", "1 2\n3", "`3` is one"),
        ("hackenbush - --ground c", "a b", "--ground: the graph has no vertex `c`"),
        ("hackenbush - --ground a", "a b\n\nc d", "line 3: the edge c d has no path to the ground"),
        ("geography -", "von;nach\na;b\nb;c", "may be a heading or an edge"),
        ("geography -", "node1 node2\nnode3 node4", "may be a heading or an edge"),
        ("geography -", "Tom Ida\nAnn Bob", "may be a heading or an edge"),
        ("geography -", "Graph 1\n1 2", "may be a heading or an edge"),
        ("geography -", "New York,Boston\nBoston,Salem\nNew York", "one kind of separator"),
        ("geography -", "a,b\nb;c,d", "`c,d` may be one name or two"),
        ("geography -", "1,2\n2,#N/A", "`#N/A` marks a vertex that is missing"),
        ("geography -", "1,2.0\n2,3.0", "one number, but two names"),
        ("geography -", "# nothing", "no edge"),
        ("geography - --counts", "99999999999 1\n1 2", "50,000,000"),
        ("geography - --start 9", "1 2", "--start: the graph has no vertex `9`"),
        ("geography - --grid --start 1,2", ".#", "free cell"),
        ("geography - --grid --start 1,2", "K.", "another cell"),
        ("geography - --grid", "..\n.", "line 2: this row has 1 cells"),
        ("geography - --grid", "..\n.x", "`x` is none of"),
        ("geography - --grid", "3 2\n..\n..", "has 2 rows and 2 columns"),
        ("tokens - 1 7", "1 2", "no vertex `7`"),
    ] {
        has_in_order(&run(&format!("graph {line}"), file).expect_err(file), &[cause]);
    }
}

#[test]
fn a_picture_marks_the_wins_and_keeps_names_as_text() {
    let text =
        run("graph hackenbush - --dot --ground g", "g,\"\\N\"\"]; x [\"\ng,\"&lt;\"\n\"&lt;\",b")
            .unwrap();
    let parts =
        [r#"0 [label="g", shape=box"#, r#"1 [label="\\N\"]; x ["];"#, r#"2 [label="&amp;lt;"];"#];
    has_in_order(
        &text,
        &[&parts[..], &["0 -- 1;\n  0 -- 2;\n  2 -- 3 [color=darkorange"]].concat(),
    );
    let text = run("graph geography - --dot --grid", "K.").unwrap();
    has_in_order(&text, &["0 [label=\"1,1\", style=filled", "pos=\"2,-1!\", color=darkorange"]);
    has_in_order(&run("graph tokens - a --dot", "a b").unwrap(), &["digraph", "0 -> 1 [color"]);
}

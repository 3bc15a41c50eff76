//! The stored forms. Users have these on disk, so none of them may ever stop loading.

use std::fmt::Debug;

use impartial::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::any::{board, position};
use crate::common::coins::formulas;
use crate::common::linear::{SLIPS, rules};

/// As JSON, which names its fields, and as postcard, which has only their order.
#[track_caller]
fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str, bytes: &[u8]) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(postcard::take_from_bytes::<T>(bytes).unwrap(), (value, &[][..]));
}

#[test]
fn games_keep_their_form() -> Result<(), RulesError> {
    pin((Nim::new(), Wythoff::new(), Staircase::new()), "[{},{},{}]", &[]);
    pin(Bash::new(0), r#"{"min_take":1,"max_take":0}"#, &[1, 0]);
    pin(Bash::new(300).with_min_take(2)?, r#"{"min_take":2,"max_take":300}"#, &[2, 172, 2]);
    pin(Matches::generic(crate::common::big(1u64 << 32)), r#"{"max_take":[0,1]}"#, &[2, 0, 1]);
    pin(Fraenkel::new(2)?, r#"{"tolerance":2}"#, &[2]);
    pin(FibonacciNim::new().with_factor(3), r#"{"factor":3}"#, &[3]);
    let third = r#"{"numerator":1,"denominator":3,"rounded_up":true}"#;
    pin(MaximumNim::new(2, 6)?.rounded_up(), third, &[1, 3, 1]);
    pin(Moore::new(2), r#"{"heaps_per_move":2}"#, &[2]);
    pin(
        Subtraction::new([4, 1, 3])?,
        r#"{"takes":[1,3,4],"infinite":false,"limit":15}"#,
        &[3, 1, 3, 4, 0, 15],
    );
    pin(
        Subtraction::squares(10)?,
        r#"{"takes":[1,4,9],"infinite":true,"limit":10}"#,
        &[3, 1, 4, 9, 1, 10],
    );
    pin(
        [Octal::kayles(), Octal::grundys_game()],
        r#"[{"code":"0.77"},{"code":"grundy"}]"#,
        b"\x040.77\x06grundy",
    );
    pin(
        Misere(Sum(Heaps(Moore::new(1)), Nim::new())),
        r#"{"misere":[{"heaps_per_move":1},{}]}"#,
        &[1],
    );
    Ok(())
}

#[test]
fn moves_and_answers_keep_their_form() {
    let take = Take { heap: 0, count: 2u64 };
    pin([Outcome::Win, Outcome::Lose], r#"["win","lose"]"#, &[0, 1]);
    pin(
        Nimber(u128::MAX),
        "340282366920938463463374607431768211455",
        &[&[255; 18][..], &[3]].concat(),
    );
    pin(Period { length: 12, preperiod: 71 }, r#"{"length":12,"preperiod":71}"#, &[12, 71]);
    pin(TakeMany { takes: vec![take] }, r#"{"takes":[{"heap":0,"count":2}]}"#, &[1, 0, 2]);
    pin(TakePair { first: 1u8, second: 2 }, r#"{"first":1,"second":2}"#, &[1, 2]);
    pin(StepDown { step: 1, count: 2u8 }, r#"{"step":1,"count":2}"#, &[1, 2]);
    pin(
        Split { heap: 0, count: 1u8, left: [2, 3] },
        r#"{"heap":0,"count":1,"left":[2,3]}"#,
        &[0, 1, 2, 3],
    );
    pin(
        [InSum::First(1u8), InSum::Second(InHeap { heap: 1, mv: 2u8 })],
        r#"[{"first":1},{"second":{"heap":1,"mv":2}}]"#,
        &[0, 1, 1, 1, 2],
    );
    pin(FibonacciPosition { heap: 9u8, max_take: 4 }, r#"{"heap":9,"max_take":4}"#, &[9, 4]);
}

#[test]
fn a_field_left_out_has_the_default_of_its_constructor() {
    fn load<T: DeserializeOwned>(written: &str) -> T {
        serde_json::from_str(written).unwrap()
    }
    assert_eq!(load::<Bash>(r#"{"max_take":3}"#), Bash::new(3));
    assert_eq!(load::<FibonacciNim>("{}"), FibonacciNim::new());
    assert_eq!(Ok(load::<Subtraction>(r#"{"takes":[4,1,3]}"#)), Subtraction::new([1, 3, 4]));
}

#[test]
fn loading_validates() {
    fn error<T: DeserializeOwned + Debug>(stored: &str) -> String {
        serde_json::from_str::<T>(stored).unwrap_err().to_string()
    }
    for (given, cause) in [
        (error::<Bash>(r#"{"min_take":4,"max_take":3}"#), "above the largest"),
        (error::<MaximumNim>(r#"{"numerator":1,"denominator":0}"#), "at most 1"),
        (error::<Fraenkel>(r#"{"tolerance":0}"#), "at least 1"),
        (error::<Subtraction>(r#"{"takes":[0],"infinite":false,"limit":9}"#), "take of 0"),
        (
            error::<Subtraction>(r#"{"takes":[1],"infinite":true,"limit":18446744073709551615}"#),
            "memory",
        ),
        (error::<Subtraction>(r#"{"takes":[1,9,0,2],"infinite":true,"limit":5}"#), "take of 0"),
        (error::<Subtraction>(r#"{"takes":[1,9,2],"infinite":true,"limit":5}"#), "2 follows 9"),
        (error::<Subtraction>(r#"{"takes":[1,4],"infinite":true}"#), "missing field `limit`"),
        (error::<Bash>(r#"{"min_take":3}"#), "missing field `max_take`"),
        (error::<Octal>(r#"{"code":"0.9"}"#), "not an octal digit"),
        (error::<Nim>(r#"{"misere":{}}"#), "unknown field"),
        (error::<Matches<u8>>(r#"{"max_take":256}"#), "expected u8"),
    ] {
        assert!(given.contains(cause), "{given}");
    }
}

#[test]
fn a_table_past_the_cap_is_refused_and_opens_uncapped() {
    use impartial::games::Uncapped;

    fn refuses<T: DeserializeOwned + Debug>(stored: &str) {
        let error = serde_json::from_str::<T>(stored).unwrap_err().to_string();
        assert!(error.contains("impartial::games::Uncapped"), "{error}");
    }
    refuses::<Subtraction>(r#"{"takes":[],"infinite":true,"limit":400000000}"#);
    let takes = Vec::from_iter(1..5000);
    refuses::<Subtraction>(&format!(r#"{{"takes":{takes:?},"infinite":true,"limit":1000000}}"#));
    let runs = r#"{"rule":{"runs":{"lengths":[],"row":22000000}}}"#;
    refuses::<Coins>(runs);
    let grid = format!(r#"{{"rows":{{"rule":"twins"}},"columns":{runs}}}"#);
    refuses::<Tartan>(&grid);

    // The period ends the table, so the limit costs nothing.
    let early = serde_json::from_str(r#"{"takes":[1,3,4],"limit":400000000}"#).unwrap();
    assert_eq!(Subtraction::new([1, 3, 4]), Ok(early));

    let json = r#"{"misere":{"takes":[21999999],"infinite":false,"limit":22000000}}"#;
    refuses::<Misere<Heaps<Subtraction>>>(json);
    let game = Subtraction::with_limit([21_999_999], 22_000_000).unwrap();
    let bytes = [1, 255, 226, 190, 10, 0, 128, 227, 190, 10];
    pin(Misere(Heaps(Uncapped(game))), json, &bytes);
    let Uncapped(Tartan(_, columns)) = serde_json::from_str::<Uncapped<Tartan>>(&grid).unwrap();
    assert_eq!(columns.checked_grundy(&[21_999_999]), Ok(Nimber(0)));
    let Uncapped(twins) = postcard::from_bytes::<Uncapped<Coins>>(&[1]).unwrap();
    assert_eq!(twins, Coins::twins());
}

#[test]
fn stored_games_moves_and_boards_keep_their_form() {
    pin("Misere Nim".parse::<AnyGame>().unwrap(), r#""misere nim""#, b"\x0amisere nim");
    let (heap, count, take) = (0, 2u8, Take { heap: 0, count: 2u8 });
    pin(AnyMove::Take(take), r#"{"take":{"heap":0,"count":2}}"#, &[0, 0, 2]);
    pin(
        AnyMove::TakePair(TakePair { first: 1, second: count }),
        r#"{"take_pair":{"first":1,"second":2}}"#,
        &[1, 1, 2],
    );
    pin(
        AnyMove::TakeMany(TakeMany { takes: vec![take] }),
        r#"{"take_many":{"takes":[{"heap":0,"count":2}]}}"#,
        &[2, 1, 0, 2],
    );
    pin(
        AnyMove::StepDown(StepDown { step: 1, count }),
        r#"{"step_down":{"step":1,"count":2}}"#,
        &[3, 1, 2],
    );
    pin(
        AnyMove::Split(Split { heap, count, left: [3, 4] }),
        r#"{"split":{"heap":0,"count":2,"left":[3,4]}}"#,
        &[4, 0, 2, 3, 4],
    );
    pin(
        AnyMove::Break(Break { heap, count, left: [3, 4, 5] }),
        r#"{"break":{"heap":0,"count":2,"left":[3,4,5]}}"#,
        &[5, 0, 2, 3, 4, 5],
    );

    let mut middle = board("fibonacci", &[20]);
    middle.play(&middle.parse_move("3").unwrap()).unwrap();
    for (board, json, bytes) in [
        (
            middle,
            r#"{"game":"fibonacci","heaps":[17],"max_take":6}"#,
            &b"\x09fibonacci\x01\x11\x01\x06"[..],
        ),
        (
            board("kayles", &[7, 3]),
            r#"{"game":"kayles","heaps":[7,3],"max_take":null}"#,
            b"\x06kayles\x02\x07\x03\x00",
        ),
    ] {
        assert_eq!(serde_json::to_string(&board).unwrap(), json);
        assert_eq!(postcard::to_allocvec(&board).unwrap(), bytes);
        for loaded in
            [serde_json::from_str::<Board>(json).unwrap(), postcard::from_bytes(bytes).unwrap()]
        {
            assert_eq!((loaded.game(), position(&loaded)), (board.game(), position(&board)));
        }
    }
    let load = |json| serde_json::from_str::<Board>(json).map_err(|error| error.to_string());
    assert_eq!(load(r#"{"game":"nim","heaps":[3]}"#).unwrap().heaps(), [3]);
    assert!(load(r#"{"game":"wythoff","heaps":[3]}"#).unwrap_err().contains("takes 2"));
    assert!(load(r#"{"game":"nim","heaps":[3],"max_take":1}"#).unwrap_err().contains("fibonacci"));
}

#[test]
fn codes_keep_their_form() {
    pin(Lasker::new(), "{}", &[]);
    pin(TakeAndBreak::new(".f[3]").unwrap(), r#"{"code":"0.F[3]"}"#, b"\x060.F[3]");
    let mv = Break { heap: 1, count: 2u64, left: [0, 3, 4] };
    pin(mv, r#"{"heap":1,"count":2,"left":[0,3,4]}"#, &[1, 2, 0, 3, 4]);
    assert!(serde_json::from_str::<TakeAndBreak>(r#"{"code":"0.["}"#).is_err());
}

#[test]
fn coins_keep_their_form() {
    let names = ["turning_turtles", "twins", "mock_turtles", "ruler"];
    for ((game, name), tag) in formulas().into_iter().zip(names).zip(0..) {
        pin(game, &format!(r#"{{"rule":"{name}"}}"#), &[tag]);
    }
    let json = r#"{"rows":{"rule":"twins"},"columns":{"rule":{"runs":{"lengths":[1,4],"row":5}}}}"#;
    pin(Tartan(Coins::twins(), Coins::runs([4, 1, 9], 5).unwrap()), json, &[1, 4, 2, 1, 4, 5]);
    let mv = TurnGrid { rows: Turn::new([1, 2, 7]), columns: Turn::new([0]) };
    let json = r#"{"rows":{"runs":[[1,2],[7,7]]},"columns":{"runs":[[0,0]]}}"#;
    pin(mv, json, &[2, 1, 2, 7, 7, 1, 0, 0]);
    for bad in [r#"{"runs":[[2,1]]}"#, r#"{"runs":[[1,3],[3,4]]}"#] {
        assert!(serde_json::from_str::<Turn>(bad).is_err());
    }
    assert!(serde_json::from_str::<Coins>(r#"{"rule":{"runs":{"lengths":[0],"row":5}}}"#).is_err());
}

#[test]
fn such_a_board_and_its_moves_are_stored() {
    pin(AnyMove::Leave(vec![3u8, 8]), r#"{"leave":[3,8]}"#, &[6, 2, 3, 8]);
    pin(AnyMove::LeaveIn { heap: 1, left: 8u8 }, r#"{"leave_in":{"heap":1,"left":8}}"#, &[7, 1, 8]);
    let board = board("misere N→N−2k", &[9]);
    let json = r#"{"game":"misere N -> N - 2k","heaps":[9],"max_take":null}"#;
    let bytes = b"\x12misere N -> N - 2k\x01\x09\x00";
    assert_eq!(serde_json::to_string(&board).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&board).unwrap(), bytes);
    for loaded in
        [serde_json::from_str::<Board>(json).unwrap(), postcard::from_bytes(bytes).unwrap()]
    {
        assert_eq!((loaded.game(), loaded.heaps()), (board.game(), board.heaps()));
        assert_eq!(Vec::from_iter(loaded.winning_moves()), [Ok(AnyMove::Leave(vec![3]))]);
    }
}

#[test]
fn rules_are_stored_as_their_text() {
    pin(rules("n→n−2k"), r#""n -> n - 2k""#, b"\x0bn -> n - 2k");
    let error = serde_json::from_str::<Linear>(r#""n -> n + 1""#).unwrap_err();
    assert!(error.to_string().contains("the 1st move"), "{error}");
}

#[test]
fn a_verdict_has_a_stored_form() {
    let (all, json) = ([Verdict::Win, Verdict::Lose, Verdict::Draw], r#"["win","lose","draw"]"#);
    assert_eq!(serde_json::to_string(&all).unwrap(), json);
    assert_eq!(serde_json::from_str::<[Verdict; 3]>(json).unwrap(), all);
    assert_eq!(postcard::to_allocvec(&all).unwrap(), [0, 1, 2]);
    assert_eq!(postcard::from_bytes::<[Verdict; 3]>(&[0, 1, 2]).unwrap(), all);
}

#[test]
fn a_game_stored_with_its_history_can_be_undone_after_loading() {
    for (name, heaps) in
        [("fibonacci", &[30][..]), ("misere kayles", &[9, 4]), ("moore:2", &[3, 4, 5])]
    {
        let start = board(name, heaps);
        let mut played = start.clone();
        for _ in 0..3 {
            let mv = played.moves().nth(1).unwrap();
            played.play(&mv).unwrap();
        }
        let json = serde_json::to_string(&(&start, played.history())).unwrap();
        let (mut loaded, moves): (Board, Vec<AnyMove>) = serde_json::from_str(&json).unwrap();
        moves.iter().for_each(|mv| loaded.play(mv).unwrap());
        for _ in 0..4 {
            assert_eq!(format!("{loaded:?}"), format!("{played:?}"));
            assert_eq!(loaded.undo(), played.undo());
        }
    }
}

#[test]
fn stored_slips_and_names_that_became_words_keep_their_meaning() {
    let names = [
        "(n, max) -> (n - k, 2k) if k <= max",
        "(odd, in) -> (odd - k, in) if in + 2odd < 9, k <= 2in",
        "(is, for) -> (is - 2for, for) if 0 < for",
        "none -> none - 1",
    ];
    let slips = SLIPS.map(|(marked, _, meaning)| (marked.replace('@', ""), meaning));
    for (text, meaning) in slips.into_iter().chain(names.map(|text| (text.into(), text))) {
        let (json, bytes) =
            (serde_json::to_string(&text).unwrap(), postcard::to_allocvec(&text).unwrap());
        let loaded: [Linear; 2] =
            [serde_json::from_str(&json).unwrap(), postcard::from_bytes(&bytes).unwrap()];
        assert_eq!(loaded, [rules(meaning), rules(meaning)]);

        let board = (format!("misere {text}"), vec![5u64; loaded[0].heaps()], None::<u64>);
        let json = serde_json::json!({"game": board.0, "heaps": board.1});
        let bytes = postcard::to_allocvec(&board).unwrap();
        for loaded in
            [serde_json::from_value::<Board>(json).unwrap(), postcard::from_bytes(&bytes).unwrap()]
        {
            assert_eq!(Ok(loaded.game()), format!("misere {meaning}").parse().as_ref());
        }
    }
    let nim: Linear = serde_json::from_str(r#""n -> n - odd""#).unwrap();
    assert!(nim.moves(&[4]).eq([[0], [1], [2], [3]]));
}

#[test]
fn the_wider_notation_is_stored_as_its_text() {
    let text = "{x, y} -> (x / 2, y - k) if k in {0, 3} or x odd for k >= 0";
    pin(rules(text), &format!("\"{text}\""), &[&[text.len() as u8], text.as_bytes()].concat());
}

#[test]
fn games_on_graphs_keep_their_form_and_are_checked() -> Result<(), RulesError> {
    let bush = Hackenbush::new([(7, 300), (7, 7)], 7)?;
    pin(bush.start(), "[true,true]", &[2, 1, 1]);
    pin(bush, r#"{"edges":[[7,300],[7,7]],"ground":7}"#, &[2, 7, 172, 2, 7, 7, 7]);
    pin((Cut { edge: 1 }, Visit { vertex: 2 }), r#"[{"edge":1},{"vertex":2}]"#, &[1, 2]);
    pin(Geography::new(3, [(0, 2)])?, r#"{"vertices":3,"edges":[[0,2]]}"#, &[3, 1, 0, 2]);
    pin(GeographyPosition::default(), r#"{"token":null,"visited":[]}"#, &[0, 0]);
    let position = GeographyPosition::at(2).with_visited([0]);
    pin(position, r#"{"token":2,"visited":[0,2]}"#, &[1, 2, 2, 0, 2]);

    fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
        serde_json::from_str::<T>(json).unwrap_err().to_string()
    }
    assert!(refusal::<Hackenbush>(r#"{"edges":[[1,2]],"ground":0}"#).contains("no path"));
    assert!(refusal::<Geography>(r#"{"vertices":2,"edges":[[1,2]]}"#).contains("no vertex 2"));
    for json in [r#"{"token":1,"visited":[0]}"#, r#"{"token":1,"visited":[1,0]}"#] {
        assert!(refusal::<GeographyPosition>(json).contains("must rise, and include"));
    }
    let huge = r#"{"vertices":4000000000,"edges":[[0,3999999999]]}"#;
    let load = || drop(serde_json::from_str::<Geography>(huge).unwrap());
    assert!(allocation_counter::measure(load).bytes_max < 1000);
    // A list that claims 2³⁵ edges, and has none.
    assert!(postcard::from_bytes::<Hackenbush>(&[128, 128, 128, 128, 128, 1]).is_err());
    Ok(())
}

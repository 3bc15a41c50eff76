//! The stored forms. Users have these on disk, so none of them may ever stop loading.

use std::fmt::Debug;

use impartial::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// As JSON, which names its fields, and as postcard, which has only their order.
#[track_caller]
pub fn pin<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    value: T,
    json: &str,
    bytes: &[u8],
) {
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
    pin(Matches::generic(crate::big(1u64 << 32)), r#"{"max_take":[0,1]}"#, &[2, 0, 1]);
    pin(Fraenkel::new(2)?, r#"{"tolerance":2}"#, &[2]);
    pin(FibonacciNim::new().with_factor(3), r#"{"factor":3}"#, &[3]);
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

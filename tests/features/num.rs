//! The big numbers of `num` 0.4.

use impartial::*;

use crate::common::line;

#[test]
fn the_numbers_of_num_0_4_work() {
    use num_bigint_04::{BigInt, BigUint as Old};

    let googol = Old::from(10u8).pow(100);
    let pair = Wythoff::generic().pair(&googol).unwrap();
    let expected = Wythoff::generic().pair(&crate::common::googol()).unwrap();
    assert_eq!(pair.clone().map(Amount::from), expected.map(Amount::from));
    assert_eq!(Wythoff::generic().outcome(&pair), Outcome::Lose);
    let sum = Sum(Nim::generic(), Bash::new(3));
    assert_eq!(sum.grundy(&(vec![googol.clone()], 5)), Nimber(&googol + 1u8));

    let ratio = num_rational::Ratio::new(BigInt::from(googol * 3u8), BigInt::from(-7));
    assert_eq!(Quadratic::try_from(ratio), format!("-3{}/7", "0".repeat(100)).parse());
}

#[test]
fn the_older_big_integers_serve_too() {
    use num_bigint_04::{BigInt, BigUint};
    assert_eq!(line("-pi", "0").term(&BigInt::from(100)), Ok(BigInt::from(-315)));
    assert_eq!(line("pi", "0").term(&BigUint::from(200u8)), Ok(BigUint::from(628u16)));
    assert_eq!(line("-pi", "0").term(&BigUint::from(1u8)), Err(BeattyError::Overflow));
}

//! The numbers of the `num` crates, as `cargo add` brings them.

use impartial::{Game, Nim, Quadratic};

fn main() {
    let slope = num::BigRational::new(22.into(), 7.into());
    assert_eq!(Quadratic::try_from(slope), "22/7".parse());
    assert!(Nim::generic().outcome(&[num::BigUint::from(10u8).pow(100)]).is_win());
}

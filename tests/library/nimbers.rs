//! The field of nimbers, against its definition and its laws.

use std::collections::BTreeSet;

use impartial::{Amount, BigUint, HeapSize, Nimber};

use crate::common::big;
use crate::common::subfields::samples;

#[test]
fn small_products_are_the_mex_of_the_definition() {
    const END: usize = 40;
    let mut table = [[0u64; END]; END];
    for (a, b) in (0..END).flat_map(|a| (0..END).map(move |b| (a, b))) {
        let smaller = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        let seen: BTreeSet<_> =
            smaller.map(|(x, y)| table[x][b] ^ table[a][y] ^ table[x][y]).collect();
        table[a][b] = (0..).find(|value| !seen.contains(value)).unwrap();
        assert_eq!(Nimber(a as u64) * Nimber(b as u64), Nimber(table[a][b]), "{a} {b}");
        assert_eq!(Nimber(a as u8) * Nimber(b as u8), Nimber(table[a][b] as u8), "{a} {b}");
    }
}

#[test]
fn published_products_and_inverses() {
    // CGSuite's tests.
    let times_8 = [8, 12, 4, 11, 3, 7, 15, 13, 5, 1, 9, 6, 14, 10, 2, 128];
    let inverses = [1, 3, 2, 15, 12, 9, 11, 10, 6, 8, 7, 5, 14, 13, 4, 170];
    assert!((1..=16).map(|n| (Nimber::new(8) * Nimber(n)).0).eq(times_8));
    assert!((1..=16).map(|n| Nimber::new(n).inverse().unwrap().0).eq(inverses));
    // The docs of the `nimber` crate.
    assert_eq!(Nimber::new(1 << 63) * Nimber(1 << 62), Nimber(0xb9c5_9257_c544_5713));
}

fn field_laws<N: HeapSize>(bits: u64) {
    let narrow = |n: &BigUint| Nimber(Amount::from(n.clone()).get::<N>().unwrap());
    let (samples, zero, one) = (samples(bits), narrow(&big(0u8)), narrow(&big(1u8)));
    for (index, wide_a) in samples.iter().enumerate() {
        let a = || narrow(wide_a);
        assert_eq!(
            [a() * one.clone(), a().sqrt() * a().sqrt(), (a() * a()).sqrt()],
            [a(), a(), a()]
        );
        assert_eq!(a().inverse().map(|inverse| inverse * a()), (a() != zero).then(|| one.clone()));
        assert_eq!(a().checked_div(zero.clone()), None);
        for exponent in [0, 1, 2, 7, 12] {
            assert_eq!(a().pow(exponent), (0..exponent).map(|_| a()).product());
        }
        // Each element of a field of q elements is its own q-th power.
        if bits <= 256 {
            assert_eq!((0..bits / 8).fold(a(), |power, _| power.pow(256)), a());
        }
        for (wide_b, wide_c) in samples.iter().zip(samples.iter().cycle().skip(index + 1)) {
            let (b, c) = (|| narrow(wide_b), || narrow(wide_c));
            assert_eq!(a() * b(), b() * a());
            assert_eq!((a() * b()) * c(), a() * (b() * c()));
            assert_eq!(a() * (b() + c()), a() * b() + a() * c());
            assert_eq!(a() * b(), narrow(&(Nimber(wide_a.clone()) * Nimber(wide_b.clone())).0));
            let mut changed = a();
            changed *= b();
            assert_eq!(changed, a() * b());
            if b() != zero {
                assert_eq!(changed.clone() / b(), a());
                changed /= b();
                assert_eq!(changed, a());
            }
        }
    }
}

#[test]
fn each_width_is_a_subfield() {
    field_laws::<u8>(8);
    field_laws::<u16>(16);
    field_laws::<u32>(32);
    field_laws::<u64>(64);
    field_laws::<usize>(usize::BITS.into());
    field_laws::<u128>(128);
    field_laws::<BigUint>(256);
    field_laws::<BigUint>(512);
}

#[test]
fn fermat_powers_follow_conways_rules() {
    for level in 0..16 {
        let fermat = big(1u8) << (1u32 << level);
        let (below, nimber) = (&fermat - 1u8, Nimber(fermat.clone()));
        assert_eq!(nimber.clone() * Nimber(below.clone()), Nimber(&fermat * below));
        assert_eq!(nimber.pow(2), Nimber(&fermat * 3u8 / 2u8));
        assert_eq!(nimber.pow(2).sqrt(), nimber);
        assert_eq!(nimber.inverse().unwrap() * nimber, Nimber(big(1u8)));
    }
}

#[test]
#[should_panic = "attempt to divide by zero"]
fn division_by_zero_panics() {
    let _ = Nimber::new(1) / Nimber(0);
}

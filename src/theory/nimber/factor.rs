//! A witness for the mex in the definition of the nim product, found with no search.
//!
//! Say that c *lowers* a if a + c < a, which is when a has the top bit of c. The definition says
//! that whatever lowers ab is a product of something that lowers a and something that lowers b.

use super::Nimber;
use crate::size::HeapSize;

/// The x that lowers `a` and the y that lowers `b`, with xy = `c`, which must lower ab.
///
/// Each call halves the width of the field, so the depth is its logarithm.
pub(crate) fn factor<N: HeapSize>(a: &Nimber<N>, b: &Nimber<N>, c: &Nimber<N>) -> [Nimber<N>; 2] {
    // The product distributes, so c lowers the product of one bit of each.
    let bit_for = |a: &Nimber<N>, b: &Nimber<N>| {
        let lowered = |&bit: &u64| a.0.has_bit(bit) && (power(bit) * b.clone()).0.has_bit(top(c));
        (0..a.0.bit_len()).find(lowered).expect("c lowers the product")
    };
    let i = bit_for(a, b);
    let j = bit_for(b, &power(i));
    if i == 0 || j == 0 {
        return if i == 0 { [power(0), c.clone()] } else { [c.clone(), power(0)] };
    }
    // F = 2^half is the largest Fermat power in either bit, and `a` and `b` are what else they have.
    let half = 1 << (i | j).ilog2();
    let (a, b) = (power(i & !half), power(j & !half));
    let high = Nimber(c.0.quotient(&power::<N>(half).0));
    if high.0.is_zero() {
        // Both have F, and of F² = F + F/2 it is the second term that c lowers.
        let [lowers_half, rest] = factor(&power(half - 1), &(a.clone() * b.clone()), c);
        let ([x, y], root) = (factor(&a, &b, &rest), quadratic_root(lowers_half));
        return [x * root.clone(), y * (root + power(0))];
    }
    // What is left to share out lowers F, and so does its square root.
    let ([x, y], rest) = (factor(&a, &b, &high), c.clone() / high);
    match (i >= half, j >= half) {
        (true, true) => [x * rest.sqrt(), y * rest.sqrt()],
        (true, false) => [x * rest, y],
        (false, _) => [x, y * rest],
    }
}

/// A y with y(y + 1) = `c`. That map is linear and moves the top bit down by one place.
fn quadratic_root<N: HeapSize>(mut c: Nimber<N>) -> Nimber<N> {
    let mut root = Nimber::zero();
    while !c.0.is_zero() {
        let bit = power(top(&c) + 1);
        c += bit.pow(2) + bit.clone();
        root += bit;
    }
    root
}

fn power<N: HeapSize>(bit: u64) -> Nimber<N> {
    let mut power = N::zero();
    power.put_bit(bit, true);
    Nimber(power)
}

fn top<N: HeapSize>(nimber: &Nimber<N>) -> u64 {
    nimber.0.bit_len() - 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::size::Arith;

    #[test]
    fn whatever_lowers_a_product_of_two_bits_is_factored() {
        let mut random = fastrand::Rng::with_seed(14);
        for (i, j) in (0..64).flat_map(|i| (0..64).map(move |j| (i, j))) {
            let (a, b) = (power::<u64>(i), power(j));
            for bit in (0..64).filter(|&bit| (a * b).0.has_bit(bit)) {
                let c = Nimber(1 << bit | random.u64(..1 << bit));
                let [x, y] = factor(&a, &b, &c);
                assert!(x * y == c && a + x < a && b + y < b, "{a} {b} {c}");
            }
        }
    }
}

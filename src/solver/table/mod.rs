//! Rules over a box of small numbers.

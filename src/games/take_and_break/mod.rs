//! Take-and-break games.

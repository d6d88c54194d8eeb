//! `xagua battleship`.

//! The contest solvers, and their screens.

//! The rules of battleship, and its screens.

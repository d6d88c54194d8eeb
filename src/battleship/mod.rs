//! The rules of battleship.

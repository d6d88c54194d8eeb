//! Battleship: the judge, the opponent and the screens.

mod duel;
mod judge;
mod opponent;
mod placing;
mod player;
mod solo;

//! Battleship: the judge, the opponent and the screens.

mod duel;
mod helpers;
mod judge;
mod opponent;
mod own_fleet;
mod placing;
mod solo;

//! Battleship: the judge, the opponent and the screens.

mod duel;
mod help;
mod helpers;
mod house_rules;
mod judge;
mod kept;
mod load;
mod memory;
mod mouse;
mod opponent;
mod own_fleet;
mod placing;
mod solo;

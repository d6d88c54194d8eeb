//! `xagua contest`.

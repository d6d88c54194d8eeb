//! A sea from one's own ships, and the text forms of cells, ships and seas.

use xagua::battleship::{Coord, FleetError, Level, Sea, Ship, Verdict};

use super::helpers::open;

const FLEET: [&str; 5] = [
    "j8 across 2",
    "a0 across 5",
    "e2 across 3",
    "c9 down 4",
    "h0 down 3",
];

fn ship(text: &str) -> Ship {
    text.parse().unwrap()
}

#[test]
fn each_ship_lies_where_it_was_put() {
    let ships = FLEET.map(ship);
    let mut sea = Sea::with_ships(&ships).unwrap();
    for ship in ships {
        let mut verdicts = Vec::from_iter(ship.cells().map(|at| sea.fire(at)));
        assert_eq!(verdicts.pop(), Some(Verdict::Sunk), "{ship}");
        assert!(verdicts.iter().all(|&verdict| verdict == Verdict::Hit));
    }
    assert_eq!((sea.rows(), sea.columns(), sea.afloat()), (10, 10, 0));
}

#[test]
fn a_refusal_names_its_cause_and_the_ships_at_fault() {
    let refusal = |last| Sea::with_ships(&[FLEET[0], FLEET[1], last].map(ship)).unwrap_err();
    for extra in ["e0 across 2", "e0 down 0", "e0 across 4000000000"] {
        assert_eq!(refusal(extra), FleetError::Extra(ship(extra)));
    }
    for off in ["e8 across 3", "i0 down 3", "z0 down 3", "e1999999 across 4"] {
        assert_eq!(refusal(off), FleetError::OffTheSea(ship(off)));
    }
    for near in ["b5 down 3", "a5 across 3", "a2 down 4"] {
        assert_eq!(
            refusal(near),
            FleetError::Touching(ship(FLEET[1]), ship(near))
        );
    }
    assert_eq!(refusal("c0 down 4"), FleetError::Missing(3));
    assert_eq!(
        xagua::Error::from(refusal("b5 down 3")).to_string(),
        "the ships `a0 across 5` and `b5 down 3` touch; they may not, even at a corner"
    );
}

#[test]
fn a_sea_in_mid_game_comes_back_from_its_text_and_opens_on_the_screen() {
    let mut sea = Sea::with_ships(&FLEET.map(ship)).unwrap();
    for call in ["j9", "j8", "a1", "f5", "a1"] {
        sea.fire(call.parse().unwrap());
    }
    let text = sea.to_string();
    assert_eq!(text.parse::<Sea>().unwrap(), sea);
    assert_eq!(text.replace('\n', "\r\n").parse::<Sea>().unwrap(), sea);
    assert_ne!(Sea::with_ships(&FLEET.map(ship)).unwrap(), sea);
    open(&text).run(r#"settle expect "Afloat   4""#).unwrap();
}

#[test]
fn cells_and_ships_parse_as_people_type_them() {
    for call in ["b7", "B7", " b 07\r\n"] {
        assert_eq!(call.parse::<Coord>().unwrap(), Coord::new(1, 7));
    }
    for call in [
        "",
        "b",
        "7",
        "77",
        "ñ7",
        "b+7",
        "b7x",
        "b2000000",
        "b99999999999999999999999",
    ] {
        assert!(call.parse::<Coord>().is_err(), "{call}");
    }
    assert_eq!(ship(" B2  Down 3 ").to_string(), "b2 down 3");
    for text in ["", "b2 down", "b2 up 3", "b2 down -3", "b2 down 3 4"] {
        assert!(text.parse::<Ship>().is_err(), "{text}");
    }
}

#[test]
fn cells_sort_in_reading_order_and_levels_by_strength() {
    assert!(Coord::new(0, 10) < Coord::new(1, 2) && Coord::new(1, 2) < Coord::new(1, 10));
    assert!(Level::ALL.is_sorted() && [Verdict::Water, Verdict::Hit, Verdict::Sunk].is_sorted());
}

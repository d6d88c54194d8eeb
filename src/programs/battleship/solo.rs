//! Johnny and Roy's game: Roy fires, and the judge's rules answer. Every shot counts, even at a
//! cell that he has tried before. If the sea came from a file, its shots are replayed first.

use std::collections::VecDeque;

use super::aim::Aim;
use super::board::{Board, Ships};
use super::cell_art::{CellArt, Zoom};
use super::cursor::CursorAction;
use super::firing_keys::{self, Action};
use super::game_screen::{GameScreen, Outcome};
use super::gesture::Gesture;
use super::kept::{KeptGame, Standing, Tally};
use super::names::ROY;
use super::panel::{self, SIDE_PANEL};
use super::records::Record;
use super::target::Target;
use super::waters::Waters;
use crate::battleship::{Coord, Fleet, Replay, SIDE};
use crate::input::Event;
use crate::machine::Context;
use crate::screen::{Area, Color, Screen};
use crate::shell::{self, Flow, Keymap, Phrase, Text, theme};
use crate::sound::effect;

/// Room for a sea beside the side panel, and for a wider one above two rows of figures.
const SQUARE_ROOM: Area = Area::new(1, 2, 20, 20);
const WIDE_ROOM: Area = Area::new(1, 3, 31, 17);

/// A replay starts at this pace. Each pause is shorter than the last, and when there are none left
/// the shots come in growing salvos, so that the longest replay takes about half a minute.
const FIRST_PAUSE_TICKS: usize = 32;
const SHOTS_PER_TICK_SAVED: usize = 2;
const SALVO_GROWTH_SHOTS: usize = 100;

pub(super) struct Solo {
    target: Target,
    aim: Aim,
    ships: Ships,
    /// A file's shots that are still to be shown.
    recorded: VecDeque<Coord>,
    replayed: usize,
    pause: usize,
    /// Whether a file's sea has had a shot of the player's.
    is_played: bool,
    /// The one that a win would count for.
    record: Option<Record>,
    has_set_record: bool,
}

impl Solo {
    fn new(target: Target, recorded: VecDeque<Coord>) -> Self {
        let room = if is_wide(&target) {
            WIDE_ROOM
        } else {
            SQUARE_ROOM
        };
        Self {
            aim: Aim::new(Board::within(room, &target.sea), &target.sea),
            is_played: false,
            target,
            ships: Ships::Hidden,
            recorded,
            replayed: 0,
            record: None,
            has_set_record: false,
            pause: FIRST_PAUSE_TICKS / 2,
        }
    }

    pub(super) fn against(fleet: &Fleet, record: Option<Record>) -> Self {
        Self {
            record,
            ..Self::new(Target::of_fleet(fleet), VecDeque::new())
        }
    }

    pub(super) fn resumed(game: &KeptGame, record: Option<Record>) -> Self {
        let mut solo = Self::new(Target::of_front(&game.fronts[0]), VecDeque::new());
        solo.aim.resume(&solo.target, game.has_shown_odds);
        Self { record, ..solo }
    }

    pub(super) fn replaying(replay: Replay) -> Self {
        Self::new(Target::of_file(replay.sea, replay.score), replay.shots)
    }

    /// A file's sea as the player left it.
    pub(super) fn taken_up(mut replay: Replay) -> Self {
        let mut target = Target::of_file(replay.sea, replay.score);
        replay.shots.drain(..).for_each(|at| _ = target.land(at));
        Self {
            is_played: true,
            ..Self::new(target, replay.shots)
        }
    }

    fn is_from_file(&self) -> bool {
        self.target.clues.is_none()
    }

    fn is_replaying(&self) -> bool {
        !self.recorded.is_empty()
    }

    fn is_over(&self) -> bool {
        self.target.is_beaten() && !self.is_replaying()
    }

    /// Fires so many of the recorded shots, and animates the last.
    fn replay(&mut self, count: usize, cx: &mut Context) {
        let mut salvo = self.recorded.drain(..count.min(self.recorded.len()));
        let Some(last) = salvo.next_back() else {
            return;
        };
        salvo.for_each(|at| _ = self.target.land(at));
        self.target.fire(last, cx);
        self.aim.point_at(last, &self.target.sea);
        self.replayed += count;
        self.pause = FIRST_PAUSE_TICKS.saturating_sub(self.replayed / SHOTS_PER_TICK_SAVED);
    }

    fn skip_replay(&mut self, cx: &mut Context) {
        if self.is_replaying() {
            self.replay(self.recorded.len(), cx);
        }
    }

    fn steer(&mut self, action: CursorAction, cx: &mut Context) {
        self.skip_replay(cx);
        let fired = self.aim.act(action, &self.target.sea, cx);
        if let Some(at) = fired.filter(|_| !self.is_over()) {
            self.target.fire(at, cx);
            self.is_played = true;
            self.has_set_record =
                (self.record).is_some_and(|record| self.aim.sets(record, &self.target, cx));
        }
    }

    fn keys(&self) -> Keymap<Action> {
        match (self.is_from_file(), self.is_over()) {
            _ if self.is_replaying() => firing_keys::FILE_REPLAYING,
            (true, true) => firing_keys::FILE_OVER,
            (true, false) => firing_keys::FILE_FIRING,
            (false, true) => firing_keys::OVER,
            (false, false) => firing_keys::FIRING,
        }
    }

    /// A file's sea can be looked over even when its fleet is sunk.
    fn is_aiming(&self) -> bool {
        !self.is_replaying() && (self.is_from_file() || !self.is_over())
    }

    fn action(&self, event: Event, cx: &mut Context) -> Option<Action> {
        let clicked = self.aim.clicked(event).filter(|_| self.is_aiming());
        (self.keys().action(event, cx)).or(clicked.map(Action::Aim))
    }

    fn title(&self) -> Phrase {
        match self.aim.prompt() {
            _ if self.is_replaying() => Text("battleship.solo.replay").with(self.recorded.len()),
            Some(prompt) if !self.is_over() => prompt,
            _ if self.target.sea.ships() == 0 => Text("battleship.solo.no-ships").into(),
            _ if self.is_over() => Text("battleship.solo.won").with(ROY),
            _ => Text("battleship.solo").with(ROY),
        }
    }

    fn draw_side_panel(&self, screen: &mut Screen) {
        let (target, top) = (&self.target, SIDE_PANEL.at(0, 0));
        let heading = theme::TEXT.inverse();
        panel::draw_heading(
            screen,
            top,
            Text("battleship.afloat"),
            target.sea.afloat(),
            heading,
        );
        panel::draw_fleet(screen, top.offset(0, 1), target);
        let attr = if self.is_over() {
            theme::ACCENT.inverse().flashing()
        } else {
            heading
        };
        panel::draw_heading(screen, top.offset(0, 4), Text("battleship.score"), "", attr);
        panel::draw_score(screen, top.offset(0, 5), target.score);
        let call = target
            .shots
            .front()
            .map(|last| last.at.to_string())
            .unwrap_or_default();
        panel::draw_heading(
            screen,
            top.offset(0, 8),
            Text("battleship.last"),
            &call,
            heading,
        );
        let mut shots = target.shots.iter();
        if let Some(last) = shots.next() {
            let attr = panel::verdict_attr(last.verdict);
            screen.print_large(SIDE_PANEL.at(3, 10), &call, 2, attr);
            let row = Area {
                row: top.row + 12,
                ..SIDE_PANEL
            };
            shell::centered(screen, row, last.verdict.word(), attr);
        }
        for (shot, place) in shots.zip(0..) {
            let corner = SIDE_PANEL.at(6 * (place % 2), 14 + 2 * (place / 2));
            CellArt::of_verdict(shot.verdict).draw(screen, corner, Zoom::Small);
            screen.print(corner.offset(2, 0), &shot.at.to_string(), theme::TEXT);
        }
    }

    fn draw_bottom_panel(&self, screen: &mut Screen) {
        let row = |row| {
            Area::new(
                0,
                WIDE_ROOM.row + WIDE_ROOM.height + row,
                Screen::COLUMNS,
                1,
            )
        };
        if let Some(&shot) = self.target.shots.front() {
            panel::draw_shot(screen, row(0), shot);
        }
        let (score, afloat) = (self.target.score, self.target.sea.afloat() as u64);
        let (shots, afloat) = (panel::brief(score.shots), panel::brief(afloat));
        let figures = Text("battleship.figures")
            .with(shots)
            .with(score.accuracy())
            .with(afloat);
        shell::centered(screen, row(1), figures, theme::TEXT);
    }
}

fn is_wide(target: &Target) -> bool {
    target.sea.columns() > SIDE || target.sea.rows() > SIDE
}

impl GameScreen for Solo {
    fn standing(&self) -> Option<Standing<'_>> {
        match &self.target.sea {
            _ if self.is_over() => None,
            Waters::File(sea) => self
                .is_played
                .then_some(Standing::File(sea, self.target.score.shots)),
            Waters::Game(sea) => Some(Standing::Firing(KeptGame {
                has_shown_odds: self.aim.has_shown_odds,
                fronts: Vec::from_iter(self.target.front()),
                ..KeptGame::new(sea.fleet().rules(), Tally::default())
            })),
        }
    }

    fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Outcome> {
        match self.action(event, cx) {
            Some(Action::Aim(action)) if self.aim.would_leave(action) => self.keys().focus(cx),
            Some(Action::Aim(action)) => self.steer(action, cx),
            Some(Action::Scroll(by)) => self.aim.scroll(by, &self.target.sea),
            Some(Action::Odds) => self.aim.toggle_odds(&self.target),
            Some(Action::Peek) if self.ships == Ships::Hidden => self.ships = Ships::Shown,
            Some(Action::Peek) => self.ships = Ships::Hidden,
            Some(Action::GoOn) => self.skip_replay(cx),
            Some(Action::Rematch) => return Flow::Done(Outcome::Rematch(Tally::default())),
            Some(Action::Leave) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    fn gesture(&mut self, gesture: Gesture) {
        if self.is_aiming() {
            self.aim.gesture(gesture, &self.target.sea);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Flow<Outcome> {
        self.target.tick();
        if self.is_over() && !self.target.is_busy() && self.target.sea.ships() > 0 {
            cx.play(effect::FANFARE);
        }
        match self.pause.checked_sub(1) {
            Some(pause) => self.pause = pause,
            None => self.replay(1 + self.replayed / SALVO_GROWTH_SHOTS, cx),
        }
        Flow::Stay
    }

    fn is_busy(&self) -> bool {
        self.is_replaying() || self.target.is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        shell::page(screen, self.title());
        self.aim.draw(screen, &self.target, self.ships);
        if is_wide(&self.target) {
            self.draw_bottom_panel(screen)
        } else {
            self.draw_side_panel(screen)
        }
        if self.has_set_record {
            let news = Text("battleship.solo.record").with(self.target.score.shots);
            panel::draw_banner(screen, 1, news, Color::Green);
        }
        self.keys().draw(screen);
    }
}

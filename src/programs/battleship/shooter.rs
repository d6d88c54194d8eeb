//! A person's own shooter on the screen: watched as it fires at a trial's fleets, or met in a duel.
//! It is a program of the host's device, which is asked for one shot at a time.

use super::board::{Board, Ships};
use super::duel::Duel;
use super::game::WORK;
use super::game_screen::{GameScreen, Outcome};
use super::gesture::Mouse;
use super::kept::{KeptGame, Standing, Tally};
use super::names;
use super::panel::{self, SIDE_PANEL};
use super::placing::Placing;
use super::target::Target;
use crate::battleship::{Coord, Fleet, Rules, trial_seed};
use crate::input::{Event, Key};
use crate::machine::device::{Order, Report};
use crate::machine::{Context, Program};
use crate::programs::logbook::Logbook;
use crate::rng::Rng;
use crate::screen::{Area, Cell, Screen};
use crate::shell::{self, Binding, Document, Flow, Keymap, Origin, Phrase, Text, Work, theme};
use crate::{Error, Result};

const PORT: usize = 0;
/// Between two shots.
const USUAL_TICKS: u32 = 16;
const MOST_TICKS: u32 = 128;
const LOG: Area = Area {
    row: 14,
    height: 8,
    ..SIDE_PANEL
};
const NAME_COLUMNS: i32 = 10;

#[derive(Clone, Copy)]
enum Action {
    Pause,
    Step,
    Faster,
    Slower,
    Restart,
    Next,
    Duel,
    Log,
    Leave,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("players.shooter.about"), &[]),
    Binding::new(&[Key::Char('d')], Text("players.duel"), Action::Duel)
        .help(Text("players.duel.help")),
    Binding::new(&[Key::Char('r')], Text("maze.restart"), Action::Restart)
        .help(Text("players.restart.help")),
    Binding::new(&[Key::Char('n')], Text("players.next"), Action::Next)
        .help(Text("players.next.help")),
    Binding::new(&[Key::Char('l')], Text("players.log"), Action::Log)
        .help(Text("players.log.help")),
    Binding::back(Action::Leave),
    Binding::menu(
        &[Key::Char('p'), Key::Char(' ')],
        Text("maze.pause.help"),
        Action::Pause,
    ),
    Binding::menu(&[Key::Char('s')], Text("players.shot.help"), Action::Step),
    Binding::menu(
        &[Key::Char('+'), Key::Char('=')],
        Text("maze.faster.help"),
        Action::Faster,
    ),
    Binding::menu(&[Key::Char('-')], Text("maze.slower.help"), Action::Slower),
]);

enum Scene {
    Watching,
    Placing(Box<Placing>, Tally),
    Duel(Box<Duel>),
}

/// The shooter's own state cannot be kept, so a duel has no draft, and leaving it asks.
impl Work for Scene {
    fn version(&self) -> Option<u64> {
        let is_begun = match self {
            Self::Watching => false,
            Self::Placing(placing, _) => {
                matches!(placing.standing(), Some(Standing::Placing(it)) if !it.ships().is_empty())
            }
            Self::Duel(duel) => duel.standing().is_some(),
        };
        is_begun.then_some(0)
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        Err(Error::new("a duel with a program cannot be kept"))
    }
}

pub(crate) struct Shooter {
    name: String,
    seed: u64,
    /// As a trial counts them.
    game: u32,
    rng: Rng,
    scene: Scene,
    document: Document<()>,
    mouse: Mouse,
    /// The sea that it is watched on.
    target: Target,
    log: Logbook,
    has_started: bool,
    has_failed: bool,
    /// The shot that it has called, which has not been answered.
    shot: Option<Coord>,
    ticks_between: u32,
    waited: u32,
    /// How many shots it may still fire before it pauses.
    allowed: Option<u32>,
}

impl Shooter {
    pub(crate) fn new(name: &str, seed: u64) -> Self {
        Self {
            name: shell::fitted(name, NAME_COLUMNS),
            seed,
            game: 0,
            rng: Rng::new(!seed),
            scene: Scene::Watching,
            document: Document::new(&WORK, Origin::default(), &Scene::Watching),
            mouse: Mouse::default(),
            target: sea(seed, 0),
            log: Logbook::default(),
            has_started: false,
            has_failed: false,
            shot: None,
            ticks_between: USUAL_TICKS,
            waited: 0,
            allowed: None,
        }
    }

    fn restart(&mut self, scene: Scene, cx: &mut Context) {
        (self.scene, self.target) = (scene, sea(self.seed, self.game));
        (self.has_started, self.has_failed, self.shot) = (true, false, None);
        self.log = Logbook::default();
        cx.wire.order(PORT, Order::Start(0));
        cx.wire.order(PORT, Order::Go(1));
    }

    fn challenge(&mut self, tally: Tally, cx: &mut Context) {
        let title = Text("battleship.placing").into();
        let placing = Placing::new(title, Fleet::new(Rules::CLASSIC), self.rng.seed());
        self.restart(Scene::Placing(Box::new(placing), tally), cx);
    }

    fn current(&mut self) -> Option<&mut dyn GameScreen> {
        match &mut self.scene {
            Scene::Watching => None,
            Scene::Placing(placing, _) => Some(&mut **placing),
            Scene::Duel(duel) => Some(&mut **duel),
        }
    }

    fn follow(&mut self, flow: Flow<Outcome>, cx: &mut Context) {
        match (flow, &self.scene) {
            (Flow::Done(Outcome::Placed(fleet)), &Scene::Placing(_, tally)) => {
                let fleets = [Fleet::random(Rules::CLASSIC, &mut self.rng), fleet];
                let game = KeptGame::starting(Rules::CLASSIC, tally, fleets);
                let duel = Duel::with_guest(&game, names::of_lone_player(cx), &self.name);
                self.scene = Scene::Duel(Box::new(duel));
            }
            (Flow::Done(Outcome::Rematch(tally)), _) => self.challenge(tally, cx),
            (Flow::Back, scene) if self.document.leave((), scene, cx).is_some() => {
                self.restart(Scene::Watching, cx);
            }
            _ => {}
        }
    }

    fn follow_mouse(&mut self, cx: &Context) {
        let gestures = self.mouse.changes(cx.pointer());
        let is_asking = self.document.is_asking();
        if let Some(current) = self.current().filter(|_| !is_asking) {
            gestures.for_each(|it| current.gesture(it));
        }
    }

    /// A shooter that fails ends a duel, and its log opens to say why.
    fn hear(&mut self, report: Report, cx: &mut Context) {
        match report {
            Report::Said(call) => {
                self.shot = call.parse().ok().filter(|it: &Coord| it.is_on_the_sea())
            }
            Report::Logged(lines) => self.log.add(&lines, theme::TEXT),
            Report::Failed(why) => {
                self.log.add(&why, theme::ACCENT);
                self.hear(Report::Ended, cx);
            }
            Report::Ended => {
                if self.scene.version().is_some() {
                    self.log.open(&self.name, cx);
                }
                (self.has_failed, self.scene) = (true, Scene::Watching);
            }
            Report::Ready | Report::Reset | Report::Waiting => {}
        }
    }

    /// Lets its shot land, if it is time for that, and asks for the next.
    fn fire(&mut self, cx: &mut Context) -> Option<()> {
        let at = self.shot?;
        let (verdict, has_won) = match &mut self.scene {
            Scene::Duel(duel) => duel.take_guests_shot(at, cx)?,
            Scene::Watching if self.waited >= self.ticks_between && self.allowed != Some(0) => {
                (self.waited, self.allowed) = (0, self.allowed.map(|it| it - 1));
                (self.target.fire(at, cx), self.target.is_beaten())
            }
            _ => return None,
        };
        self.shot = None;
        cx.wire.order(PORT, Order::Say(verdict.word()));
        cx.wire
            .order(PORT, if has_won { Order::Stop } else { Order::Go(1) });
        Some(())
    }

    fn title(&self) -> Phrase {
        let text = if self.has_failed {
            Text("players.shooter.failed")
        } else if self.target.is_beaten() {
            return Text("players.shooter.won").with(self.target.score.shots);
        } else if self.target.shots.is_empty() && self.shot.is_none() {
            Text("players.starting")
        } else if self.allowed.is_some() {
            Text("players.shooter.paused")
        } else {
            Text("battleship.duel.turn")
        };
        text.with(&self.name)
    }

    fn draw_watching(&self, screen: &mut Screen) {
        shell::page(screen, self.title());
        Board::MAIN.draw(screen, &self.target, Ships::Shown);
        panel::draw_heading(
            screen,
            SIDE_PANEL.at(0, 0),
            &self.name,
            "",
            theme::TEXT.inverse(),
        );
        panel::draw_heading(
            screen,
            SIDE_PANEL.at(0, 1),
            Text("players.game"),
            self.game + 1,
            theme::TEXT,
        );
        panel::draw_score(screen, SIDE_PANEL.at(0, 2), self.target.score);
        for (&shot, row) in self.target.shots.iter().zip(7..LOG.row - 1) {
            panel::draw_shot_aside(screen, Cell::new(SIDE_PANEL.column, row), shot);
        }
        if let Some(shot) = self.target.shots.front() {
            Board::MAIN.mark_labels(screen, shot.at);
        }
        self.log.draw(screen, LOG);
        KEYS.draw(screen);
    }
}

fn sea(seed: u64, game: u32) -> Target {
    Target::of_fleet(&Fleet::random(
        Rules::CLASSIC,
        &mut Rng::new(trial_seed(seed, game)),
    ))
}

impl Program for Shooter {
    fn event(&mut self, event: Event, cx: &mut Context) {
        self.follow_mouse(cx);
        if self.document.is_asking() {
            if self.document.event(event, &self.scene, cx) == Flow::Done(()) {
                self.restart(Scene::Watching, cx);
            }
            return;
        } else if let Some(current) = self.current() {
            let flow = current.event(event, cx);
            return self.follow(flow, cx);
        }
        match KEYS.action(event, cx) {
            Some(Action::Pause) => self.allowed = self.allowed.xor(Some(0)),
            Some(Action::Step) => (self.allowed, self.waited) = (Some(1), MOST_TICKS),
            Some(Action::Faster) => self.ticks_between = (self.ticks_between / 2).max(1),
            Some(Action::Slower) => self.ticks_between = (self.ticks_between * 2).min(MOST_TICKS),
            Some(Action::Restart) => self.restart(Scene::Watching, cx),
            Some(Action::Next) => {
                self.game += 1;
                self.restart(Scene::Watching, cx);
            }
            Some(Action::Duel) => self.challenge(Tally::default(), cx),
            Some(Action::Log) => self.log.open(&self.name, cx),
            Some(Action::Leave) => {
                cx.wire.order(PORT, Order::Stop);
                cx.close();
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.has_started {
            self.restart(Scene::Watching, cx);
        }
        cx.wire
            .take_reports()
            .into_iter()
            .for_each(|(_, report)| self.hear(report, cx));
        self.follow_mouse(cx);
        if self.document.is_asking() {
            return;
        } else if let Some(flow) = self.current().map(|it| it.tick(cx)) {
            self.follow(flow, cx);
        }
        self.target.tick();
        self.waited = (self.waited + 1).min(MOST_TICKS);
        self.fire(cx);
    }

    fn is_busy(&self) -> bool {
        match &self.scene {
            _ if self.document.is_asking() => false,
            Scene::Watching => {
                let is_held = self.allowed == Some(0) && self.shot.is_some();
                self.target.is_busy() || !(self.has_failed || self.target.is_beaten() || is_held)
            }
            Scene::Placing(placing, _) => placing.is_busy(),
            Scene::Duel(duel) => duel.is_busy(),
        }
    }

    fn draw(&self, screen: &mut Screen) {
        match &self.scene {
            Scene::Watching => self.draw_watching(screen),
            Scene::Placing(placing, _) => placing.draw(screen),
            Scene::Duel(duel) => duel.draw(screen),
        }
        self.document.draw(screen);
    }

    fn may_switch_off(&mut self, cx: &mut Context) -> bool {
        self.document.may_switch_off(&self.scene, cx)
    }
}

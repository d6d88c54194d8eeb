//! A piece of work: its name and origin, whether it has changed, its draft, saving it, and every
//! question about losing it.
//!
//! A program holds the work itself, and shows it to its [`Document`] as a [`Work`].

mod draft;
mod keeper;
mod kind;
mod origin;
mod saving;
mod unfinished;

pub(crate) use self::draft::{Draft, count as count_drafts};
use self::keeper::Keeper;
pub(crate) use self::kind::Kind;
pub(crate) use self::origin::{Fingerprint, Origin};
pub(crate) use self::saving::Saving;
pub(crate) use self::unfinished::{Unfinished, offer};
use super::columns::{fitted, width};
use super::dialog::Question;
use super::furniture::Flow;
use super::load::{self, recent};
use super::reasons::why;
use crate::Result;
use crate::input::Event;
use crate::machine::Context;
use crate::screen::Screen;
use crate::words::{Phrase, Text};

/// What a program's work looks like to its document.
pub(crate) trait Work {
    /// It differs whenever the bytes do. It is none if there is nothing to lose.
    fn version(&self) -> Option<u64>;

    /// What its file holds.
    fn to_bytes(&self) -> Result<Vec<u8>>;
}

/// `D` is something that the program wants to do, and that would drop the work.
pub(crate) struct Document<D> {
    kind: &'static Kind,
    origin: Origin,
    /// The version that is safe without a draft.
    saved: Option<u64>,
    keeper: Keeper,
    /// With what waits for it.
    dialog: Option<(Dialog, Then<D>)>,
    news: Option<Phrase>,
}

enum Dialog {
    Leaving(Question<Fate>),
    Saving(Saving),
}

enum Then<D> {
    Stay,
    Depart(D),
    SwitchOff,
}

#[derive(Clone, Copy)]
enum Fate {
    Save,
    Keep,
    Drop,
}

impl<D> Document<D> {
    /// Work that came from a draft is unsaved, and any other is not.
    pub(crate) fn new(kind: &'static Kind, mut origin: Origin, work: &impl Work) -> Self {
        let adopted = origin.draft.take();
        Self {
            kind,
            origin,
            saved: work.version().filter(|_| adopted.is_none()),
            keeper: Keeper::adopting(adopted),
            dialog: None,
            news: None,
        }
    }

    /// Other work takes this one's place.
    pub(crate) fn replace(&mut self, origin: Origin, work: &impl Work, cx: &mut Context) {
        self.keeper.forget(cx);
        *self = Self::new(self.kind, origin, work);
    }

    /// Ends the program, once [`leave`](Self::leave) has allowed it.
    pub(crate) fn close(&mut self, cx: &mut Context) {
        self.keeper.forget(cx);
        cx.close();
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    /// The version that was last opened or saved.
    pub(crate) fn saved_version(&self) -> Option<u64> {
        self.saved
    }

    pub(crate) fn is_unsaved(&self, work: &impl Work) -> bool {
        work.version().is_some_and(|it| Some(it) != self.saved)
    }

    /// The work is safe by some other means, though its file is as it was.
    pub(crate) fn note_safe(&mut self, work: &impl Work) {
        self.saved = work.version();
    }

    /// The bytes have changed in a way that is no edit.
    pub(crate) fn renew_draft(&mut self) {
        self.keeper.expire();
    }

    /// Its name in so many columns, with a star if it is unsaved.
    pub(crate) fn title(&self, work: &impl Work, columns: i32) -> String {
        let star = if self.is_unsaved(work) { "*" } else { "" };
        fitted(&self.origin.name, columns - width(star)) + star
    }

    /// What has just been saved, if anything. It is given once.
    pub(crate) fn take_news(&mut self) -> Option<Phrase> {
        self.news.take()
    }

    /// Gives the departure back if it may go ahead now. If not, it asks, and
    /// [`event`](Self::event) gives it later.
    pub(crate) fn leave(&mut self, departure: D, work: &impl Work, cx: &mut Context) -> Option<D> {
        if !self.is_unsaved(work) {
            return Some(departure);
        }
        self.keep(work, cx);
        self.dialog = Some((
            Dialog::Leaving(self.question(false, cx)),
            Then::Depart(departure),
        ));
        None
    }

    /// For [`Program::may_switch_off`](crate::Program::may_switch_off).
    pub(crate) fn may_switch_off(&mut self, work: &impl Work, cx: &mut Context) -> bool {
        self.keep(work, cx);
        let may = !self.is_unsaved(work) || self.is_kept(cx);
        if !may {
            self.dialog = Some((Dialog::Leaving(self.question(true, cx)), Then::SwitchOff));
        }
        may
    }

    fn is_kept(&self, cx: &Context) -> bool {
        !self.keeper.has_failed() && !cx.is_forgetful()
    }

    fn question(&self, is_closing: bool, cx: &Context) -> Question<Fate> {
        let save = ('w', Text("document.save"), Some(Fate::Save));
        let drop = ('d', Text("document.drop"), Some(Fate::Drop));
        let stay = ('n', Text("document.stay"), None);
        let name = fitted(&self.origin.name, 26);
        match self.kind.file_name {
            Some(_) if is_closing => {
                Question::new(Text("document.closing").with(name), [save, drop, stay])
            }
            Some(_) => Question::new(Text("document.unsaved").with(name), [save, drop, stay]),
            None if self.is_kept(cx) => {
                let keep = ('y', Text("document.keep"), Some(Fate::Keep));
                Question::new(Text("document.game"), [keep, drop, stay])
            }
            None => Question::new(Text("document.game.not-kept"), [stay, drop]),
        }
    }

    /// Writes its own file again, or else asks for a name.
    pub(crate) fn save(&mut self, cx: &mut Context) {
        self.dialog = Some((Dialog::Saving(self.saving(cx)), Then::Stay));
    }

    pub(crate) fn save_as(&mut self, cx: &Context) {
        let saving = Saving::asking(self.suggested_path(cx));
        self.dialog = Some((Dialog::Saving(saving), Then::Stay));
    }

    fn saving(&self, cx: &mut Context) -> Saving {
        match (&self.origin.path, self.origin.fingerprint) {
            (Some(path), Some(known)) => Saving::again(load::absolute(path, cx), known, cx),
            _ => Saving::asking(self.suggested_path(cx)),
        }
    }

    /// The work's file, or else a name of its kind in that file's folder.
    fn suggested_path(&self, cx: &Context) -> String {
        let name = self.origin.path.as_ref().map(|_| self.origin.name.as_str());
        let name = match name {
            Some(name) if self.origin.fingerprint.is_some() => name.to_owned(),
            name => self.kind.name_like(name),
        };
        load::joined(&self.origin.folder(cx), &name)
    }

    /// For [`Program::work`](crate::Program::work).
    pub(crate) fn to_file(&self, work: &impl Work) -> Option<(String, Vec<u8>)> {
        self.kind.file_name.and(work.version())?;
        let name = Some(self.origin.name.as_str()).filter(|it| !it.is_empty());
        Some((self.kind.name_like(name), work.to_bytes().ok()?))
    }

    /// While it is, it must have every event, and the program stands still.
    pub(crate) fn is_asking(&self) -> bool {
        self.dialog.is_some()
    }

    /// It is done when a departure may go ahead, and goes back when the player stays.
    pub(crate) fn event(&mut self, event: Event, work: &impl Work, cx: &mut Context) -> Flow<D> {
        let Some((mut dialog, then)) = self.dialog.take() else {
            return Flow::Back;
        };
        let flow = match &mut dialog {
            Dialog::Leaving(question) => match question.event(event, cx) {
                Flow::Done(Fate::Save) => {
                    dialog = Dialog::Saving(self.saving(cx));
                    Flow::Stay
                }
                flow => flow.map(|fate| self.accept(fate, &then, work, cx)),
            },
            Dialog::Saving(saving) => (saving.event(event, |path| as_file(work, path), cx))
                .map(|(path, fingerprint)| self.note_saved(path, fingerprint, work, cx)),
        };
        match (flow, then) {
            (Flow::Stay, then) => {
                self.dialog = Some((dialog, then));
                return Flow::Stay;
            }
            (Flow::Done(()), Then::Depart(departure)) => return Flow::Done(departure),
            (Flow::Done(()), Then::SwitchOff) => cx.switch_off(),
            (Flow::Done(()), Then::Stay) | (Flow::Back, _) => {}
        }
        Flow::Back
    }

    /// A departure may yet come to nothing, so its draft stays until the work is replaced.
    fn accept(&mut self, fate: Fate, then: &Then<D>, work: &impl Work, cx: &mut Context) {
        match (fate, then) {
            (Fate::Keep, _) => self.keeper = Keeper::default(),
            (_, Then::SwitchOff) => self.keeper.forget(cx),
            _ => return,
        }
        self.note_safe(work);
    }

    fn note_saved(
        &mut self,
        path: String,
        written: Fingerprint,
        work: &impl Work,
        cx: &mut Context,
    ) {
        recent::add(cx, self.kind.program, &path);
        self.replace(Origin::file(path, Some(written)), work, cx);
        self.news = Some(Text("document.saved").with(fitted(&self.origin.name, 20)));
    }

    /// Keeps the draft up to date. A large one is written less often, so that editing stays smooth.
    pub(crate) fn tick(&mut self, work: &impl Work, cx: &mut Context) {
        if self.keeper.has_rested() || !self.is_unsaved(work) {
            self.keep(work, cx);
        }
    }

    /// Brings the draft up to date now. For [`Program::keep_work`](crate::Program::keep_work).
    pub(crate) fn keep(&mut self, work: &impl Work, cx: &mut Context) {
        match work.version().filter(|&it| Some(it) != self.saved) {
            Some(version) => {
                // It may be taken up in another working folder.
                let path = self.origin.path.as_ref().map(|it| load::to_store(it, cx));
                let draft = || draft::spell(&self.origin.name, path, work.to_bytes().ok()?);
                self.keeper.keep(self.kind.program, version, draft, cx);
            }
            None => self.keeper.forget(cx),
        }
    }

    /// Draws its question, if it has one, over the program's screen.
    pub(crate) fn draw(&self, screen: &mut Screen) {
        match &self.dialog {
            Some((Dialog::Leaving(question), _)) => question.draw(screen),
            Some((Dialog::Saving(saving), _)) => saving.draw(screen),
            None => {}
        }
    }
}

/// The work is text, so a name that promises a tape or a picture is refused.
fn as_file(work: &impl Work, path: &str) -> Result<Vec<u8>, Phrase> {
    const OTHERS: &str = "tap tzx wav scr sna z80 png gif jpg jpeg bmp webp";
    let extension = path.rsplit('.').next().unwrap_or_default();
    if OTHERS
        .split(' ')
        .any(|it| it.eq_ignore_ascii_case(extension))
    {
        return Err(Text("saving.text").with(extension));
    }
    work.to_bytes().map_err(|error| why(&error))
}

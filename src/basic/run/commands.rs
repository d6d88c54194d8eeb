//! The keywords that do something.

use super::{Interpreter, Replaced, State};
use crate::basic::characters::{codes_of, text_in};
use crate::basic::compile::lines;
use crate::basic::display::{Channel, Printer};
use crate::basic::keyword::Keyword as K;
use crate::basic::number::Number;
use crate::basic::report::{Place, Report};
use crate::basic::{Outcome, memory, timing};

impl Interpreter {
    pub(super) fn command(&mut self, keyword: K) -> Outcome {
        match keyword {
            K::Stop => return Err(Report::Stop),
            K::Continue => self.go_to_statement(Place {
                line: self.memory.word(memory::OLDPPC),
                statement: self.memory[memory::OSPCC],
            })?,
            K::Run => {
                self.number().to_u16().and_then(|it| self.go_to_line(it))?;
                self.restore(0);
                self.clear(0)?;
            }
            K::Clear => self.number().to_u16().and_then(|top| self.clear(top))?,
            K::New => {
                self.set_program(&[])?;
                self.replaced = Some(Replaced::All);
                self.memory.reset();
                (self.printer, self.border) = (Printer::default(), 7);
                self.place = Place::start_of(Place::COMMAND).next();
                self.clear(0)?;
                return Err(Report::Ok);
            }
            K::Restore => self.number().to_u16().map(|line| self.restore(line))?,
            K::Randomize => {
                let seed = Some(self.number().to_u16()?).filter(|&seed| seed != 0);
                self.memory.set_word(
                    memory::SEED,
                    seed.unwrap_or(self.memory.word(memory::FRAMES)),
                );
            }
            K::Pause => {
                let frames = Some(self.number().to_u16()?).filter(|&it| it != 0);
                self.state = State::Paused(if self.has_new_key() { Some(1) } else { frames });
            }
            K::Poke => self
                .address_and_byte()
                .and_then(|(address, byte)| self.poke(address, byte))?,
            K::Out => {
                let (port, byte) = self.address_and_byte()?;
                if port.is_multiple_of(2) {
                    (self.border, self.keyboard.hears_speaker) = (byte % 8, byte & 16 != 0);
                }
            }
            K::Border => self.set_border()?,
            K::Beep => self.sound()?,
            K::Cls => self.printer.clear_screen(&mut self.memory),
            K::List | K::Llist => self.list()?,
            K::Plot | K::Draw | K::Circle => self.draw(keyword).map(|time| self.spend(time))?,
            K::Open => self.attach_stream()?,
            K::Close => self
                .number()
                .to_u8()
                .and_then(|stream| self.printer.attach(stream, None))?,
            K::Copy => {}
            _ => return Err(Report::InvalidStream),
        }
        Ok(())
    }

    fn clear(&mut self, top: u16) -> Outcome {
        self.variables.clear();
        self.returns.clear();
        self.printer.clear_screen(&mut self.memory);
        match top {
            0 => {}
            _ if usize::from(top) < self.first_free() + 50 => return Err(Report::RamtopNoGood),
            _ => self.memory.set_word(memory::RAMTOP, top),
        }
        Ok(())
    }

    /// A byte may be negative.
    fn address_and_byte(&mut self) -> Outcome<(u16, u8)> {
        let byte = self.number().rounded(255)? as u8;
        Ok((self.number().to_u16()?, byte))
    }

    fn set_border(&mut self) -> Outcome {
        self.border = Some(self.number().to_u8()?)
            .filter(|&it| it < 8)
            .ok_or(Report::InvalidColour)?;
        self.keyboard.hears_speaker = false;
        self.memory[memory::BORDCR] = self.border << 3 | if self.border < 4 { 7 } else { 0 };
        Ok(())
    }

    /// The pitch is in semitones from middle C.
    fn sound(&mut self) -> Outcome {
        const MIDDLE_C: f64 = 261.63;
        let (seconds, pitch) = self.pair();
        if !(-60.0..70.0).contains(&pitch.value()) || seconds.rounded(10)? < 0 {
            return Err(Report::IntegerOutOfRange);
        }
        let ratio = Number::from(2).power(pitch.divide(12.into())?)?;
        self.keyboard.hears_speaker = false;
        self.beep = Some((MIDDLE_C * ratio.value()) as u16);
        self.spend((seconds.value() * f64::from(timing::SECOND)) as u32);
        Ok(())
    }

    fn draw(&mut self, keyword: K) -> Outcome<u32> {
        if keyword == K::Plot {
            let (x, y) = self.sizes()?;
            return self.memory.plot(x.into(), y.into());
        }
        let radius = (keyword == K::Circle).then(|| self.number());
        let (x, y) = self.pair();
        match radius {
            Some(radius) => self.memory.circle(x, y, radius),
            None => self.memory.draw(x, y),
        }
    }

    pub(super) fn begin_drawing(&mut self) {
        self.printer.open(Channel::Upper, &mut self.memory);
        self.memory.begin_drawing();
    }

    pub(super) fn open_stream(&mut self) -> Outcome {
        let stream = self.number().to_u8()?;
        let channel = self.printer.stream(stream)?;
        self.printer.open(channel, &mut self.memory);
        Ok(())
    }

    fn attach_stream(&mut self) -> Outcome {
        let stream = self.number().to_u8()?;
        let channel = match codes_of(&self.text()).to_ascii_lowercase()[..] {
            [b'k'] => Channel::Lower,
            [b's'] => Channel::Upper,
            [b'p'] => Channel::Printer,
            _ => return Err(Report::InvalidFileName),
        };
        self.printer.attach(stream, Some(channel))
    }

    pub(super) fn print_control(&mut self, keyword: K) -> Outcome {
        let codes = match keyword {
            K::At => self.sizes().map(|(row, column)| vec![22, row, column])?,
            K::Tab => vec![23, self.number().to_u16()? as u8, 0],
            _ => vec![
                16 + (keyword.code() - K::Ink.code()),
                self.number().to_u8()?,
            ],
        };
        self.print(&codes)
    }

    fn list(&mut self) -> Outcome {
        let (first, mut listing) = (self.number().to_u16()?, Vec::new());
        for (number, mut text) in lines(self.program()).filter(|&(number, _)| number >= first) {
            listing.extend(format!("{number:4}").bytes());
            if number == first {
                listing.push(b'>');
                // The mark takes the place of the space before a keyword.
                if let Some(keyword) = text.first().and_then(|&code| K::of(code)) {
                    listing.extend(keyword.spelling().bytes());
                    listing.extend(keyword.spaces().1.then_some(b' '));
                    text = &text[1..];
                }
            }
            while let Some(&code) = text.first() {
                listing.extend((code != 14).then_some(code));
                text = text
                    .get(if code == 14 { 6 } else { 1 }..)
                    .unwrap_or_default();
            }
        }
        self.print(&text_in(&listing))
    }
}

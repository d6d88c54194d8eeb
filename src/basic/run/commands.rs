//! The keywords that do something.

use super::{Interpreter, State};
use crate::basic::compile::lines;
use crate::basic::display::Channel;
use crate::basic::keyword::Keyword as K;
use crate::basic::number::Number;
use crate::basic::report::Report;
use crate::basic::{Outcome, memory, timing};

impl Interpreter {
    pub(super) fn command(&mut self, keyword: K) -> Outcome {
        match keyword {
            K::GoTo => self.number().to_u16().and_then(|line| self.go_to(line))?,
            K::GoSub => {
                self.returns.push(self.place.next());
                self.check_room(0)?;
                self.command(K::GoTo)?;
            }
            K::Return => self
                .returns
                .pop()
                .map(|place| self.jump(place))
                .ok_or(Report::ReturnWithoutGoSub)?,
            K::Stop => return Err(Report::Stop),
            K::Continue => self.jump(self.resume),
            K::Run => {
                self.command(K::GoTo)?;
                self.clear(0)?;
            }
            K::Clear => self.number().to_u16().and_then(|top| self.clear(top))?,
            K::New => {
                self.set_program(&[])?;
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
                self.state = State::Paused(Some(self.number().to_u16()?).filter(|&it| it != 0))
            }
            K::Poke => self
                .address_and_byte()
                .map(|(address, byte)| self.poke(address, byte))?,
            K::Out => {
                if let (port, byte) = self.address_and_byte()?
                    && port % 2 == 0
                {
                    self.border = byte % 8;
                }
            }
            K::Border => self.set_border()?,
            K::Beep => self.sound()?,
            K::Cls => self.printer.clear_screen(&mut self.memory),
            K::List | K::Llist => self.list()?,
            K::Plot | K::Draw | K::Circle => self.draw(keyword).map(|time| self.spend(time))?,
            K::Copy => {}
            _ => return Err(Report::InvalidStream),
        }
        Ok(())
    }

    fn clear(&mut self, top: u16) -> Outcome {
        self.variables.clear();
        self.returns.clear();
        self.restore(0);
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

    fn poke(&mut self, address: u16, byte: u8) {
        if address >= memory::SCREEN {
            self.is_stale |=
                usize::from(address.wrapping_sub(memory::PROGRAM)) < self.program_length;
            self.memory[address] = byte;
        }
    }

    fn set_border(&mut self) -> Outcome {
        self.border = Some(self.number().to_u8()?)
            .filter(|&it| it < 8)
            .ok_or(Report::InvalidColour)?;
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
        let channel = match self.number().to_u8()? {
            0 | 1 => Channel::Lower,
            2 => Channel::Upper,
            3 => Channel::Printer,
            _ => return Err(Report::InvalidStream),
        };
        self.printer.open(channel, &mut self.memory);
        Ok(())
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
            listing.extend(format!("{number:4}{}", if number == first { ">" } else { "" }).bytes());
            while let Some(&code) = text.first() {
                listing.extend((code != 14).then_some(code));
                text = text
                    .get(if code == 14 { 6 } else { 1 }..)
                    .unwrap_or_default();
            }
        }
        self.print(&listing)
    }
}

//! `SAVE`, `LOAD`, `MERGE` and `VERIFY`.

use super::Interpreter;
use super::calls::DataPointer;
use crate::basic::Outcome;
use crate::basic::file::BasicFile;
use crate::basic::keyword::Keyword as K;
use crate::basic::number::Number;
use crate::basic::stored::{Stored, Value};
use crate::basic::variables::{Array, Loop};

impl Interpreter {
    /// Starts a program on a clear screen: at its start line with its variables, or else as `RUN`.
    pub(crate) fn start(&mut self, file: &BasicFile) {
        let command = match file.start_line {
            Some(line) => [&[K::GoTo.code()], line.to_string().as_bytes()].concat(),
            None => vec![K::Run.code()],
        };
        self.printer.clear_screen(&mut self.memory);
        match self.take_program(file) {
            Ok(()) => self.obey(&command),
            Err(report) => self.stop(report),
        }
    }

    /// Replaces the lines and the variables.
    fn take_program(&mut self, file: &BasicFile) -> Outcome {
        self.variables.clear();
        self.returns.clear();
        self.data = DataPointer::default();
        self.set_program(&file.lines)?;
        self.check_room(file.variables.len())?;
        Stored::all(&file.variables).try_for_each(|it| self.take_variable(it))
    }

    fn take_variable(&mut self, Stored { name, value }: Stored) -> Outcome {
        let letter = name[0] - b'a';
        match value {
            Value::Number(value) => {
                let (slot, value) = (self.variables.names.slot(&name)?, Number::from_bytes(value));
                match self.variables.scalar(slot) {
                    Some(scalar) => scalar.value = value,
                    None => _ = self.variables.add_scalar(slot, value),
                }
            }
            Value::Counter(numbers, body) => {
                let [value, limit, step] = numbers.map(Number::from_bytes);
                self.variables
                    .set_loop(letter, value, Loop { limit, step, body });
            }
            Value::Numbers(dimensions, items) => {
                let items = items.into_iter().map(Number::from_bytes).collect();
                self.variables
                    .set_array(letter, Array::new(dimensions, items));
            }
            Value::Characters(dimensions, items) => {
                self.variables
                    .set_text(letter, Array::new(dimensions, items));
            }
        }
        Ok(())
    }
}

//! The texts that are built into the computer.

use crate::{Result, text};

/// A [`Rom`] whose text is the file `roms/FOLDER/NAME.EXTENSION`.
macro_rules! rom {
    ($folder:literal, $name:literal, $extension:literal, $about:literal) => {
        Rom {
            name: $name,
            about: $about,
            text: include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/roms/",
                $folder,
                "/",
                $name,
                $extension
            )),
        }
    };
}

/// A text that is built into the computer.
#[derive(Debug)]
pub struct Rom {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) text: &'static str,
}

impl Rom {
    pub(super) fn named(what: &str, roms: &'static [Self], name: &str) -> Result<&'static Self> {
        let roms: Vec<&Self> = roms.iter().collect();
        text::choose(what, name, &roms, |rom| rom.name)
    }

    /// The name that stands for it on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in a few words.
    #[cfg(feature = "cli")]
    pub(crate) fn about(&self) -> &'static str {
        self.about
    }

    /// Its file in `roms/`.
    pub fn text(&self) -> &'static str {
        self.text
    }
}

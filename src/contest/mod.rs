//! The ProgramaMe practice manual.

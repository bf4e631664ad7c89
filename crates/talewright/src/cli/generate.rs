//! `gen`: what a seed makes.

use std::{fmt, io, io::Write};

use crate::{
    Setup,
    cli::{Exit, Failure, arguments::Gen, open, output, play},
};

/// Standard output for a catalogue, which may be far too large to hold.
struct Printer<W>(W, io::Result<()>);

impl<W: Write> fmt::Write for Printer<W> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.1 = self.0.write_all(text.as_bytes());
        self.1.as_ref().map_err(|_| fmt::Error).copied()
    }
}

pub fn run(arguments: &Gen) -> Result<Exit, Failure> {
    let result = generate(arguments);
    if let Some(failure) = result.as_ref().err().filter(|_| arguments.json) {
        play::json::fail(failure);
    }
    result
}

fn generate(arguments: &Gen) -> Result<Exit, Failure> {
    let game = open::game(&arguments.game)?;
    let world = Setup { seed: arguments.seed, options: open::options(&game, &arguments.options)? }.world(&game)?;
    let mut printer = Printer(io::BufWriter::with_capacity(1 << 16, io::stdout().lock()), Ok(()));
    let has_written = world.catalogue(&game, arguments.json, &mut printer);
    output::is_written(printer.1.and_then(|()| printer.0.flush()));
    match has_written {
        Ok(false) => {
            Err(format!("`{}` generates nothing: all of it is written by its author", game.manifest.id).into())
        }
        _ => Ok(Exit::Success),
    }
}

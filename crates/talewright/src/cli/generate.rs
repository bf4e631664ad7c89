//! `gen`: what a seed makes.

use std::{fmt, io, io::Write};

use talewright_core::{Form, Survey};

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
    let (province, dimension) = (arguments.province, arguments.dimension.as_deref());
    let survey = |form, out: &mut dyn fmt::Write| -> Result<(), Failure> {
        let id = &game.manifest.id;
        match world.catalogue(&game, Survey { form, province, dimension }, out).map_err(|cause| cause.message)? {
            true => Ok(()),
            false if world.is_generated() => {
                Err(format!("`{id}` has no provinces, so leave out `--province`, `--dimension` and `--map`").into())
            }
            false => Err(format!("`{id}` generates nothing: all of it is written by its author").into()),
        }
    };
    if let Some(path) = &arguments.map {
        let mut picture = String::new();
        survey(Form::Picture, &mut picture)?;
        std::fs::write(path, picture).map_err(|error| format!("{} cannot be written: {error}", path.display()))?;
    }
    let mut printer = Printer(io::BufWriter::with_capacity(1 << 16, io::stdout().lock()), Ok(()));
    let surveyed = survey(if arguments.json { Form::Json } else { Form::Text }, &mut printer);
    // A reader who has closed the pipe has had all that they wanted.
    let is_written = output::is_written(printer.1.and_then(|()| printer.0.flush()));
    if is_written { surveyed } else { Ok(()) }.map(|()| Exit::Success)
}

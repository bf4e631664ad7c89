//! `talk`: plays a Yarn file by itself, showing its commands and running none.

use serde_json::json;
use talewright_core::{ActorId, Audience, Event, Extent, Outcome, Refusal, Speech, Topic, World, offers, parse, view};
use talewright_dialogue::{Dialogue, Saliency};

use super::{
    Exit, Failure,
    arguments::Talk,
    open,
    output::{self, BOLD, QUIET, harmless, wrapped},
    play::{next_line, options},
};
use crate::{Files, Game, Loaded, Seeded, Setup};

const ACTOR: ActorId = ActorId(0);
/// Beyond the script's own length: how much may be said with no option before it is taken for a loop.
const LINES_IN_A_ROW: usize = 10_000;

pub fn run(arguments: &Talk) -> Result<Exit, Failure> {
    let result = load(arguments).and_then(|game| {
        let seed = arguments.seed.unwrap_or_else(|| getrandom::u64().unwrap_or_default());
        let world = Setup { seed, ..Setup::default() }.world(&game)?;
        Rehearsal { game: &game, world, is_json: arguments.json, is_heard: true }.play(arguments)
    });
    result.inspect_err(|failure| {
        _ = arguments.json.then(|| output::say_json(&failure.to_json("the dialogue does not load")))
    })
}

fn load(Talk { file, saliency, .. }: &Talk) -> Result<Game, Failure> {
    let saliency =
        Saliency::NAMED.into_iter().find(|(name, _)| Some(*name) == saliency.as_deref()).map(|named| named.1);
    let (bytes, dialogue) = (open::file(file)?, Dialogue { is_rehearsal: true, saliency });
    let around = open::game_around(file).and_then(|(root, _)| crate::read_folder(&root).ok());
    let has_dialogue =
        |files: &Files| files.get("game.ini").is_some_and(|ini| talewright_content::decode(ini).contains("dialogue"));
    let around = around.filter(has_dialogue);
    let is_alone = around.is_none();
    let files = around.unwrap_or_else(|| {
        let name = file.file_stem().unwrap_or_default().to_string_lossy().trim_start_matches(['.', '#']).to_owned();
        Files::from_iter([
            ("game.ini", &b"[game]\nid = talk\nsystems = dialogue"[..]),
            (&format!("{name}.yarn"), &bytes),
        ])
    });
    let loaded = talewright_engine::Engine { dialogue, ..open::engine() }.load(&files, talewright_core::Tongue::Own);
    let Loaded { game, warnings } = loaded.map_err(|mut errors| {
        for error in errors.iter_mut().filter(|error| is_alone && error.message.starts_with("there is no function")) {
            let advice = "for a game's functions, such as `has` and `won`, put the file in that game's folder";
            error.help = Some(error.help.iter().fold(advice.to_owned(), |advice, help| format!("{advice}. Or {help}")));
        }
        errors
    })?;
    output::diagnose(&warnings);
    Ok(game)
}

struct Rehearsal<'a> {
    game: &'a Game,
    world: World,
    is_json: bool,
    /// False once standard output is closed.
    is_heard: bool,
}

impl Rehearsal<'_> {
    fn command(&mut self, typed: &str) -> Result<Outcome, Refusal> {
        let now = self.world.reader(self.game, ACTOR).ok_or_else(|| Refusal::new("nobody is playing"))?;
        let command = parse(&now, typed)?;
        self.world.act(self.game, ACTOR, command, &mut Seeded)
    }

    fn speech(&self) -> Option<Speech> {
        let zone = self.world.reader(self.game, ACTOR)?.zone;
        view(self.game, zone, Audience::Actor(ACTOR), Extent::Near).speech().cloned()
    }

    /// Plays the game's opening in silence, and gets past any question that comes with it.
    fn open(&mut self) {
        _ = self.world.begin(self.game, ACTOR, &mut Seeded);
        let busy = self.world.reader(self.game, ACTOR).filter(|now| !now.is_free());
        if let Some(answer) = busy.and_then(|now| offers(self.game, now.zone, ACTOR).pop()) {
            _ = self.world.act(self.game, ACTOR, answer, &mut Seeded);
        }
    }

    fn play(mut self, Talk { file, node, .. }: &Talk) -> Result<Exit, Failure> {
        self.open();
        let most = LINES_IN_A_ROW + self.game.sources.texts().map(|text| 2 * text.lines().count()).sum::<usize>();
        let (mut said, mut played) = (0, self.command(&format!("begin {node}")));
        if let Err(Refusal { reason, fault: None }) = played {
            return Err(format!("{reason}. Name another with `--node`").into());
        }
        while self.is_heard {
            match played {
                Ok(outcome) => said += self.tell(outcome),
                Err(refusal) => {
                    return Ok(self.fail(
                        &refusal.fault.map_or(refusal.reason, |fault| fault.locate(&self.game.sources).to_string()),
                    ));
                }
            }
            let Some(speech) = self.speech() else {
                self.emit(json!({"stop": true}), format!("{QUIET}The end.{QUIET:#}"));
                break;
            };
            if said > most {
                let (file, line) = (file.display(), speech.line);
                return Ok(self.fail(&format!(
                    "{file}: the dialogue is in a loop round the line `{line}`, past the step limit of {most} lines with no option; give the loop an option or an end"
                )));
            }
            self.offer(&speech);
            played = match speech.onward {
                Some([next, ..]) => self.command(next),
                None => {
                    said = 0;
                    let Some(chosen) = self.ask() else { break };
                    chosen
                }
            };
        }
        Ok(Exit::Success)
    }

    /// Reads until an option is chosen, or until there is no more to read.
    fn ask(&mut self) -> Option<Result<Outcome, Refusal>> {
        loop {
            match self.command(&format!("choose {}", next_line()?.trim())) {
                Err(Refusal { reason, fault: None }) => output::mention(reason.replace("`choose NUMBER`", "a number")),
                chosen => return Some(chosen),
            }
        }
    }

    fn emit(&mut self, object: serde_json::Value, text: String) {
        self.is_heard &= if self.is_json { output::say_json(&object) } else { output::say(text) };
    }

    fn fail(&mut self, message: &str) -> Exit {
        self.is_json.then(|| output::say_json(&json!({"error": message})));
        output::explain(&Failure::Message(message.to_owned()));
        Exit::Faults
    }

    /// Gives how many things were said, and at least 1.
    fn tell(&mut self, outcome: Outcome) -> usize {
        let (count, mut is_command) = (outcome.events.len().max(1), false);
        for event in outcome.events {
            match event {
                Event::Signal(signal, _) => is_command = self.game.signal(signal).topic == Topic::Command,
                Event::Said(line) => {
                    let text = line.paragraphs(self.game).concat();
                    match std::mem::take(&mut is_command) {
                        true => self.emit(json!({"command": text}), format!("{QUIET}<<{}>>{QUIET:#}", harmless(&text))),
                        false => self.emit(json!({"line": text}), wrapped(&text, "")),
                    }
                }
                _ => {}
            }
        }
        count
    }

    fn offer(&mut self, speech: &Speech) {
        if speech.answers.is_empty() {
            return;
        }
        let lines = speech.answers.iter().zip(1..).map(|(answer, number)| match answer.command {
            Some(_) => format!("  {BOLD}{number}{BOLD:#}  {}", harmless(&answer.label)),
            None => format!("  {QUIET}-  {} (not available){QUIET:#}", harmless(&answer.label)),
        });
        self.emit(json!({"options": options(speech)}), lines.collect::<Vec<_>>().join("\n"));
    }
}

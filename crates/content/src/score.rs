//! Reads a note list, which `docs/sound.md` describes.

use serde::Serialize;

use crate::{Diagnostics, FileId, Sources, Span, parse_number, record::range_within};

const MOST_VOICES: usize = 8;
const MOST_NOTES: usize = 20_000;
const MOST_SECONDS: f64 = 3_600.0;
const MOST_PITCHES: usize = 6;
/// Lengths such as 1/3 do not add up exactly.
const SLACK_BEATS: f64 = 1e-3;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Score {
    pub seconds: f64,
    pub voices: Vec<Voice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Saw,
    Pulse,
    Bell,
    Noise,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Voice {
    pub wave: Wave,
    pub volume: f64,
    pub attack: f64,
    pub decay: f64,
    pub sustain: f64,
    pub release: f64,
    /// In hertz. 0 is none.
    pub filter: f64,
    pub vibrato: f64,
    pub echo: f64,
    pub pan: f64,
    /// In order of time.
    pub notes: Vec<Note>,
}

/// Times are in seconds, and pitches in semitones with middle C at 60.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    pub at: f32,
    pub length: f32,
    pub pitch: i16,
    /// The pitch at its end.
    pub to: i16,
}

/// A voice as it is read, with its times in beats.
struct Part {
    voice: Voice,
    span: Span,
    notes: Vec<(f64, f64, [i16; 2])>,
    beats: f64,
    last_length: f64,
    /// Whether a mistake in this bar has been reported already.
    is_spoilt: bool,
    /// Where each open repeat starts: in the file, among the notes, and in beats.
    repeats: Vec<(Span, usize, f64)>,
}

/// What is wrong with a word, and the repair.
type Mistake = (String, &'static str);

struct Reader<'a> {
    text: &'a str,
    file: FileId,
    diagnostics: &'a mut Diagnostics,
    tempo: f64,
    bar: Option<f64>,
    parts: Vec<Part>,
}

pub(crate) fn read(sources: &Sources, file: FileId, loops: bool, diagnostics: &mut Diagnostics) -> Score {
    let text = sources.text(file);
    let mut reader = Reader { text, file, diagnostics, tempo: 120.0, bar: None, parts: Vec::new() };
    for line in text.split(['\n', '\r']) {
        let words: Vec<&str> = line.split(';').next().unwrap_or_default().split_whitespace().collect();
        reader.line(&words);
    }
    reader.finish(loops)
}

fn within(text: &str, low: f64, high: f64) -> Option<f64> {
    parse_number(text).filter(|number| (low..=high).contains(number))
}

fn pitch(text: &str) -> Option<i16> {
    let mut letters = text.chars();
    let step =
        [9, 11, 0, 2, 4, 5, 7].get((letters.next()?.to_ascii_uppercase() as usize).checked_sub('A' as usize)?)?;
    let (accidental, octave) = match letters.as_str().as_bytes() {
        [b'#', octave] => (1, octave),
        [b'b', octave] => (-1, octave),
        [octave] => (0, octave),
        _ => return None,
    };
    (b'0'..=b'8').contains(octave).then(|| 12 * i16::from(octave - b'0' + 1) + step + accidental)
}

impl Reader<'_> {
    fn span(&self, word: &str) -> Span {
        Span::new(self.file, range_within(self.text, word))
    }

    fn report(&mut self, word: &str, result: Result<(), Mistake>) {
        if let Err((message, help)) = result {
            self.diagnostics.error(self.span(word), message, help);
        }
    }

    fn line(&mut self, words: &[&str]) {
        let Some(&first) = words.first() else { return };
        let only = |low, high| words.get(1).filter(|_| words.len() == 2).and_then(|word| within(word, low, high));
        let unread = |help| (format!("this `{first}` cannot be read"), help);
        let result = match first.to_ascii_lowercase().as_str() {
            "tempo" => {
                only(20.0, 600.0).map(|tempo| self.tempo = tempo).ok_or(unread("write `tempo 96`, from 20 to 600"))
            }
            "bar" => only(0.25, 64.0).map(|bar| self.bar = Some(bar)).ok_or(unread("write `bar 4`, up to 64")),
            "voice" => self.voice(words),
            _ if self.parts.is_empty() => {
                Err((format!("`{first}` comes before any voice"), "start one with `voice lead triangle`"))
            }
            _ => {
                for word in words {
                    let (span, bar) = (self.span(word), self.bar);
                    let result = self.parts.last_mut().map_or(Ok(()), |part| part.word(word, span, bar));
                    self.report(word, result);
                }
                Ok(())
            }
        };
        self.report(first, result);
    }

    fn voice(&mut self, words: &[&str]) -> Result<(), Mistake> {
        use Wave::*;
        let waves = [
            ("sine", Sine),
            ("triangle", Triangle),
            ("square", Square),
            ("saw", Saw),
            ("pulse", Pulse),
            ("bell", Bell),
            ("noise", Noise),
        ];
        let wave = words.get(2).and_then(|word| {
            let found = waves.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            if found.is_none() {
                self.diagnostics.unknown(
                    self.span(word),
                    format!("there is no wave `{word}`"),
                    word,
                    waves.map(|wave| wave.0),
                );
            }
            found
        });
        let wave = wave.map_or(Sine, |wave| wave.1);
        let mut voice = Voice {
            wave,
            volume: 0.5,
            attack: 0.01,
            decay: 0.1,
            sustain: 0.7,
            release: 0.1,
            filter: 0.0,
            vibrato: 0.0,
            echo: 0.0,
            pan: 0.0,
            notes: Vec::new(),
        };
        let mut settings = [
            ("volume", &mut voice.volume, 0.0, 1.0),
            ("attack", &mut voice.attack, 0.0, 10.0),
            ("decay", &mut voice.decay, 0.0, 10.0),
            ("sustain", &mut voice.sustain, 0.0, 1.0),
            ("release", &mut voice.release, 0.0, 10.0),
            ("filter", &mut voice.filter, 20.0, 20_000.0),
            ("vibrato", &mut voice.vibrato, 0.0, 12.0),
            ("echo", &mut voice.echo, 0.0, 1.0),
            ("pan", &mut voice.pan, -1.0, 1.0),
        ];
        let names = settings.each_ref().map(|setting| setting.0);
        for word in words.iter().skip(3) {
            let ((name, text), span) = (word.split_once('=').unwrap_or((word, "")), self.span(word));
            match settings.iter_mut().find(|setting| setting.0.eq_ignore_ascii_case(name)) {
                None => self.diagnostics.unknown(span, format!("a voice has no setting `{name}`"), name, names),
                Some((_, value, low, high)) => match within(text, *low, *high) {
                    Some(number) => **value = number,
                    None => self.diagnostics.error(
                        span,
                        format!("`{name}` cannot be `{text}`"),
                        format!("write `{name}=` and a number from {low} to {high}"),
                    ),
                },
            }
        }
        if self.parts.len() == MOST_VOICES {
            self.parts.pop();
            self.report(words[0], Err(("a note list has a limit of 8 voices".to_owned(), "join two with chords")));
        }
        self.parts.push(Part {
            voice,
            span: self.span(words[0]),
            notes: Vec::new(),
            beats: 0.0,
            last_length: 1.0,
            is_spoilt: false,
            repeats: Vec::new(),
        });
        if words.len() < 3 {
            Err(("this voice has no name or no wave".to_owned(), "write `voice lead triangle`"))
        } else {
            Ok(())
        }
    }

    fn finish(self, loops: bool) -> Score {
        let (beats, beat) = (self.parts.iter().map(|part| part.beats).fold(0.0, f64::max), 60.0 / self.tempo);
        let (start, mut voices) = (Span::new(self.file, 0..0), Vec::new());
        if beats * beat > MOST_SECONDS {
            self.diagnostics.error(
                start,
                "this note list is longer than the limit of an hour",
                "repeat less; music loops by itself",
            );
        } else if !(0.01..).contains(&(beats * beat)) {
            self.diagnostics.error(
                start,
                "this note list is empty",
                "write a voice and its notes, such as `voice lead triangle` and `C4 E4 G4:2`",
            );
        }
        for mut part in self.parts {
            if let Some((span, ..)) = part.repeats.first() {
                self.diagnostics.error(*span, "this repeat is never closed", "end it with `)x2`");
            }
            let times = if loops && part.beats > 0.0 { (beats / part.beats).round() } else { 1.0 };
            if loops && (part.beats * times - beats).abs() > SLACK_BEATS {
                let message =
                    format!("this voice has {:.3} beats, which do not divide the longest's {beats:.3}", part.beats);
                self.diagnostics.error(part.span, message, "music loops, so add rests or notes until they do");
            } else if let Err((message, help)) = part.repeat(0, 0.0, times) {
                self.diagnostics.error(part.span, message, help);
            }
            let timed = |(at, length, [pitch, to]): (f64, f64, [i16; 2])| Note {
                at: (at * beat) as f32,
                length: (length * beat) as f32,
                pitch,
                to,
            };
            voices.push(Voice { notes: part.notes.into_iter().map(timed).collect(), ..part.voice });
        }
        Score { seconds: beats * beat, voices }
    }
}

impl Part {
    fn word(&mut self, word: &str, span: Span, bar: Option<f64>) -> Result<(), Mistake> {
        if word == "(" {
            self.repeats.push((span, self.notes.len(), self.beats));
        } else if let Some(times) = word.strip_prefix(')') {
            let (_, first, start) =
                self.repeats.pop().ok_or(("no repeat is open here".to_owned(), "start it with `(`"))?;
            let times =
                times.strip_prefix(['x', 'X']).and_then(|times| times.parse::<u16>().ok()).filter(|&times| times > 0);
            self.repeat(first, start, times.ok_or((format!("`{word}` is no count"), "write one like `)x2`"))?.into())?;
        } else if word != "|" {
            self.note(word).inspect_err(|_| self.is_spoilt = true)?;
        } else if let Some(bar) = bar {
            let whole = (self.beats / bar).round() * bar;
            // The count starts again, so that one slip is one error.
            let excess = std::mem::replace(&mut self.beats, whole) - whole;
            if !std::mem::take(&mut self.is_spoilt) && excess.abs() > SLACK_BEATS {
                let fault = if excess > 0.0 { "too long" } else { "too short" };
                return Err((
                    format!("this bar is {fault} by {} (in beats)", (excess.abs() * 1000.0).round() / 1000.0),
                    "change a length, or add a rest",
                ));
            }
        }
        Ok(())
    }

    fn note(&mut self, word: &str) -> Result<(), Mistake> {
        let (pitches, length) = word.split_once(':').map_or((word, None), |(pitches, length)| (pitches, Some(length)));
        if let Some(length) = length {
            let (over, under) = length.split_once('/').unwrap_or((length, "1"));
            let beats = parse_number(over).zip(parse_number(under)).map(|(over, under)| over / under);
            let unread =
                (format!("`{length}` is no length"), "write beats from 0.01 to 1000, like `:2`, `:0.5` or `:1/3`");
            self.last_length = beats.filter(|beats| (0.01..=1000.0).contains(beats)).ok_or(unread)?;
        }
        let at = self.beats;
        self.beats += self.last_length;
        if pitches.eq_ignore_ascii_case("r") {
            return Ok(());
        }
        if pitches.split('+').count() > MOST_PITCHES {
            return Err(("a chord has a limit of 6 notes".to_owned(), "leave some out"));
        }
        for text in pitches.split('+') {
            let (from, to) = text.split_once('>').unwrap_or((text, text));
            let unread = (
                format!("`{text}` is no note"),
                "write a letter, any `#` or `b`, and an octave from 0 to 8, like `F#4`; `r` is a rest",
            );
            let (from, to) = pitch(from).zip(pitch(to)).ok_or(unread)?;
            self.notes.push((at, self.last_length, [from, to]));
        }
        Ok(())
    }

    /// Plays all from this note and this beat, this many times in all.
    fn repeat(&mut self, first: usize, start: f64, times: f64) -> Result<(), Mistake> {
        let (last, length) = (self.notes.len(), self.beats - start);
        if first as f64 + (last - first) as f64 * times > MOST_NOTES as f64 {
            return Err((
                "this takes the voice past the limit of 20,000 notes".to_owned(),
                "music loops by itself; repeat less",
            ));
        }
        for round in 1..if first == last { 0 } else { times as u32 } {
            let copied = self.notes.len();
            self.notes.extend_from_within(first..last);
            self.notes[copied..].iter_mut().for_each(|note| note.0 += length * f64::from(round));
        }
        self.beats = (start + length * times).min(1e9);
        Ok(())
    }
}

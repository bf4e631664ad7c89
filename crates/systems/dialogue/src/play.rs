//! The commands of a conversation, and how it is shown.

use talewright_core::{
    Answer, Deed, Game, Halt, Model, Panel, Reader, Refusal, Rules, Speech, Turn, Verb, View, Walk,
    rules::{RoutineId, Stmt},
};

use crate::script::{Choice, Kind, PENDING, RUNNING, Script, Stop, TALKING, Utterance};

pub(crate) const NEXT: u8 = 0;
pub(crate) const CHOOSE: u8 = 1;
pub(crate) const SKIP: u8 = 2;
const WAIT: u8 = 3;
const BEGIN: u8 = 4;
/// The target of a `next` that stops at a pause too.
pub(crate) const BEAT: u32 = 1;
const LONGEST_PAUSE: u32 = 600 * Walk::TICKS_A_SECOND;

const fn talking(
    name: &'static str,
    synonyms: &'static [&'static str],
    target: &'static str,
    help: &'static str,
) -> Verb {
    Verb { during: Some(TALKING), ..Verb::new(name, synonyms, target, help) }
}

static VERBS: [Verb; 5] = [
    talking("next", &["n", "continue"], "", "Go on to the next line"),
    talking("choose", &["c"], "NUMBER", "Pick one of the options. The number alone will do"),
    talking("skip", &[], "", "Go on to the next options, or to the end"),
    talking("wait", &[], "TICKS", "Let time pass in a pause. There are 30 ticks a second"),
    Verb::new("begin", &[], "NODE", "Start a conversation"),
];

impl Script {
    fn at(&self, now: &Reader<'_>) -> u32 {
        now.get(self.slots.at).index()
    }

    fn current(&self, now: &Reader<'_>) -> Option<&Stop> {
        self.stop(self.at(now))
    }

    fn choices(&self, now: &Reader<'_>) -> &[Choice] {
        match self.current(now).map(|stop| &stop.kind) {
            Some(Kind::Menu(_, choices)) => choices,
            _ => &[],
        }
    }

    fn must_choose(&self, now: &Reader<'_>) -> bool {
        self.choices(now).iter().any(|choice| now.holds(&choice.is_open))
    }

    /// The ticks that are left of a pause.
    fn pause(&self, now: &Reader<'_>) -> Option<u32> {
        let Kind::Pause(ticks) = &self.current(now)?.kind else { return None };
        let ticks = now.evaluate(ticks).map_or(0, |ticks| ticks.index().min(LONGEST_PAUSE));
        Some(ticks.saturating_sub(now.get(self.slots.waited).index()))
    }

    fn resume(&self, turn: &mut Turn<'_>, from: RoutineId) -> Result<(), Halt> {
        turn.set(self.slots.waited, 0.into());
        turn.set(self.slots.at, RUNNING.into());
        turn.call(from)
    }

    /// Goes on from this stop, and then from each later one that passes the test.
    fn go_on(&self, turn: &mut Turn<'_>, is_passed: impl Fn(&Stop) -> bool) -> Result<(), Halt> {
        let mut at = self.at(&turn.now());
        loop {
            match self.stop(at) {
                Some(stop) => self.resume(turn, stop.then)?,
                None => return self.start_queued(turn),
            }
            let next = self.at(&turn.now());
            let is_later = || self.order(turn.game).rank(next) > self.order(turn.game).rank(at);
            if !(self.stop(next).is_some_and(&is_passed) && is_later()) {
                return Ok(());
            }
            at = next;
        }
    }

    fn start_queued(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        match turn.now().get(self.slots.queued).index().checked_sub(1) {
            Some(title) => turn.run(&self.dequeue(title)),
            None => turn.run(&[Stmt::set(self.slots.at, 0)]),
        }
    }

    fn spoken(&self, now: &Reader<'_>, said: &Utterance) -> Speech {
        let marked = said.phrase.line(now).marked(now.game);
        let (line, (speaker, runs)) = (marked.plain().trim().to_owned(), marked.spoken());
        let own = || self.characters.called(speaker.as_ref()?)?.portrait.clone();
        Speech { portrait: said.portrait.clone().or_else(own), line, speaker, runs, ..Speech::default() }
    }
}

impl Rules for Script {
    fn verbs(&self) -> &[Verb] {
        &VERBS[..VERBS.len() - usize::from(!self.is_rehearsal)]
    }

    fn parse(&self, _: &Reader<'_>, verb: u8, words: &str) -> Result<Deed, Refusal> {
        let usage = || VERBS[verb as usize].usage();
        let target = match (verb, words) {
            (NEXT, "beat") => BEAT,
            (NEXT | SKIP, "") => 0,
            (WAIT, "") => 1,
            (CHOOSE | WAIT, number) => number.parse().map_err(|_| usage())?,
            (BEGIN, title) => self.titles.get_index_of(title).ok_or_else(|| {
                let help = talewright_content::suggest(title, self.titles.keys().map(String::as_str));
                Refusal::new(format!("there is no node `{title}`; {}", help.unwrap_or("the file has none".into())))
            })? as u32,
            _ => return Err(usage()),
        };
        Ok(Deed::new(verb, [target, 0]))
    }

    fn guess(&self, now: &Reader<'_>, words: &str) -> Option<Deed> {
        words.parse().ok().filter(|_| !self.choices(now).is_empty()).map(|number| Deed::new(CHOOSE, [number, 0]))
    }

    fn spell(&self, deed: &Deed) -> String {
        match (VERBS[deed.verb as usize].name, deed.verb, deed.targets[0]) {
            (_, NEXT, BEAT) => "next beat".to_owned(),
            (name, NEXT | SKIP, _) => name.to_owned(),
            (name, BEGIN, title) => format!("{name} {}", self.titles.keys()[title as usize]),
            (name, _, number) => format!("{name} {number}"),
        }
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        if self.at(now) != 0 {
            (1..=self.choices(now).len() as u32).for_each(|number| found(Deed::new(CHOOSE, [number, 0])));
            [NEXT, SKIP].into_iter().for_each(|verb| found(Deed::new(verb, [0, 0])));
        }
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        let choices = self.choices(now);
        match (deed.verb, deed.targets[0]) {
            (NEXT | SKIP, _) => {
                Refusal::unless(!self.must_choose(now), "Choose one of the options first: `choose NUMBER`.")
            }
            (CHOOSE, _) if choices.is_empty() => Err(Refusal::new("There is nothing to choose. Type `next`.")),
            (CHOOSE, number) => match choices.get((number as usize).wrapping_sub(1)) {
                Some(choice) => Refusal::unless(now.test(&choice.is_open)?, "You cannot choose that now."),
                None => Err(Refusal::new(format!("Choose a number from 1 to {}.", choices.len()))),
            },
            (WAIT, ticks) => {
                Refusal::unless(self.pause(now).is_some() && ticks > 0, "The conversation is waiting for you.")
            }
            _ => Ok(()),
        }
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        turn.count_as_turn(false);
        match (deed.verb, deed.targets[0]) {
            (NEXT, BEAT) => self.go_on(turn, |_| false),
            (NEXT, _) => self.go_on(turn, |stop| matches!(stop.kind, Kind::Pause(_))),
            (SKIP, _) => self.go_on(turn, Stop::is_passing),
            (CHOOSE, number) => self.resume(turn, self.choices(&turn.now())[number as usize - 1].then),
            (WAIT, ticks) if self.pause(&turn.now()).is_some_and(|left| ticks < left) => {
                turn.run(&[Stmt::add(self.slots.waited, ticks)])
            }
            (WAIT, _) => self.go_on(turn, |_| false),
            (_, title) => self.resume(turn, self.titles[title as usize]),
        }
    }

    fn after_deed(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let now = turn.now();
        match self.current(&now).filter(|stop| matches!(stop.kind, Kind::Held(_)) && now.doing() == Some(TALKING)) {
            Some(stop) => self.resume(turn, stop.then),
            None => Ok(()),
        }
    }

    fn restore(&self, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let now = turn.now();
        let title = now.get(self.slots.title).index().checked_sub(1);
        if self.at(&now) > RUNNING || now.ending().is_some() {
            return Ok(());
        }
        turn.run(&[Stmt::set(self.slots.at, 0), Stmt::set(self.slots.title, 0), Stmt::Call(self.unwind)])?;
        let Some(title) = title else { return Ok(()) };
        turn.describe(&self.restarted);
        self.resume(turn, self.titles[title as usize])
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        if now.doing() != Some(TALKING) || now.ending().is_some() {
            return;
        }
        let mut speech = match self.current(now).map(|stop| &stop.kind) {
            Some(Kind::Line(said) | Kind::Menu(Some(said), _)) => self.spoken(now, said),
            Some(Kind::Menu(..)) => Speech::default(),
            _ => Speech { pause: self.pause(now).or(Some(0)), ..Speech::default() },
        };
        let answer = |(choice, number): (&Choice, u32)| Answer {
            label: choice.phrase.line(now).paragraphs(now.game).concat(),
            command: now.holds(&choice.is_open).then(|| format!("choose {number}")),
        };
        speech.answers = self.choices(now).iter().zip(1..).map(answer).collect();
        speech.onward = (!self.must_choose(now)).then_some(["next", "next beat", "skip"]);
        view.panels.push(Panel::Speech(Box::new(speech)));
    }

    #[cfg(not(target_family = "wasm"))]
    fn lower(&self, _: &Reader<'_>, _: &mut Model) {}

    #[cfg(not(target_family = "wasm"))]
    fn conclude(&self, game: &Game, starts: &[Reader<'_>], model: &mut Model) {
        crate::lower::lower(self, game, starts, model);
    }

    fn follow_on(&self, now: &Reader<'_>) -> Option<Deed> {
        let at = self.at(now);
        (at > PENDING && now.doing() == Some(TALKING) && self.order(now.game).is_plain(at))
            .then(|| Deed::new(SKIP, [0, 0]))
    }
}

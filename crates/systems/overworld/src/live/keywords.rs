//! Chat, and the characters who answer to keywords in it.

use std::sync::Arc;

use talewright_content::{Record, Span};
use talewright_core::{
    Body, Builder, Event, Glimpse, GlimpseKind, Halt, Key, Topic, Turn, Who,
    rules::{Arm, Block, Expr, Stmt},
};
use talewright_kit::wilds::{Fauna, heading_to, span};

use super::{Bustle, Living, Out};
use crate::{
    fixtures::Fixture,
    land::{Ground, Land},
    shapes,
};

pub(super) const LONGEST_SPEECH: usize = 200;
const GREETINGS: [&str; 3] = ["hi", "hello", "hey"];
const FAREWELLS: [&str; 2] = ["bye", "goodbye"];

/// All the `<keyword>`s of a character that start with the same words.
pub(crate) struct Keyword {
    /// In lower case. The first is what its button says.
    pub phrases: Vec<String>,
    /// That one, in the player's language.
    pub label: String,
    pub is_secret: bool,
    /// Whether it answers a question, and so must be all that is said: "no, not ok" is no "ok".
    pub is_reply: bool,
    pub is_open: Expr,
    pub answer: Block,
    pub span: Span,
}

pub(crate) fn declare_speech(builder: &mut Builder<'_>) {
    builder.effect(&shapes::SAY, |builder, record| {
        let (when, words) = (builder.condition(record, "if"), builder.text(record));
        Some(vec![Stmt::when(when, aloud(builder, Stmt::Say(words)))])
    });
}

fn aloud(builder: &mut Builder<'_>, said: Stmt) -> Block {
    vec![Stmt::signal(builder.signal(Topic::Aloud, "")), said]
}

/// Its words in lower case, with one space round each.
fn plain(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |all, word| all + &word.to_lowercase() + " ")
}

fn has(text: &str, phrase: &str) -> bool {
    text.contains(&format!(" {phrase} "))
}

impl Bustle {
    /// A character's keywords, if they have any, and what greeting them does. "bye" comes last.
    pub fn keywords(
        &self,
        builder: &mut Builder<'_>,
        record: &Record,
        character: u32,
    ) -> Option<(Arc<[Keyword]>, Block)> {
        let written: Vec<&Record> =
            Some(record.children("keyword").collect()).filter(|all: &Vec<_>| !all.is_empty())?;
        if let Some(other) =
            record.get("node").map(|node| node.span).or(record.children("brain").next().map(Record::span))
        {
            builder.error(
                other,
                "a character with keywords has no other way to talk",
                "start it from a keyword, with `<talk node=\"…\"/>`",
            );
        }
        let names: Vec<&str> = written.iter().filter_map(|one| Some(&*one.get("name")?.text)).collect();
        let number = |name: &str| names.iter().position(|known| *known == name).map(|at| at as u32 + 1);
        let mut groups: Vec<(Keyword, Vec<Arm>)> = Vec::new();
        for one in written {
            let Some(field) = one.get("words") else { continue };
            let mut phrases: Vec<String> =
                field.text.split(',').map(|phrase| plain(phrase).trim().to_owned()).collect();
            if phrases.iter().any(String::is_empty) {
                builder.error(
                    field.span,
                    "a keyword needs letters",
                    "list its spellings with commas, as in `buy bread, loaf`",
                );
            }
            let after = one.get("after").map(|after| {
                if number(&after.text).is_none() {
                    let message = format!("no keyword of this character has the name `{}`", after.text);
                    builder.diagnostics.unknown(after.span, message, &after.text, names.iter().copied());
                }
                Expr::is(self.topic, number(&after.text).unwrap_or_default())
            });
            let when = Expr::all(after.into_iter().chain([builder.condition(one, "if")]));
            let topic = Stmt::set(self.topic, one.get("name").and_then(|name| number(&name.text)).unwrap_or(0));
            let arm = Arm::new(when, [vec![topic], builder.effects(&one.children)].concat());
            let label = builder.shown(&phrases[0], field.span);
            phrases.extend(Some(plain(&label).trim().to_owned()).filter(|own| !own.is_empty() && *own != phrases[0]));
            let is_reply = one.get("after").is_some();
            let is_secret = builder.flag(one, "secret") == Some(true);
            match groups.iter_mut().find(|(known, _)| known.phrases[0] == phrases[0]) {
                Some((known, arms)) => {
                    known.phrases.extend(phrases);
                    known.is_reply &= is_reply;
                    arms.push(arm);
                }
                None => groups.push((
                    Keyword {
                        phrases,
                        label,
                        is_secret,
                        is_reply,
                        is_open: Expr::TRUE,
                        answer: Vec::new(),
                        span: field.span,
                    },
                    vec![arm],
                )),
            }
        }
        let name = builder.game().name.map(Expr::Slot);
        let mut usual = |phrases: &[&str], wording: &str| {
            let own = groups
                .extract_if(.., |(keyword, _)| phrases.contains(&&*keyword.phrases[0]))
                .flat_map(|(_, arms)| arms);
            let said = Stmt::Say(builder.words(wording, name.iter().cloned().collect()));
            Stmt::First(own.chain([Arm::new(Expr::TRUE, aloud(builder, said))]).collect())
        };
        let (greeting, farewell) = (usual(&GREETINGS, "Greetings, {}!"), usual(&FAREWELLS, "Goodbye, {}."));
        let parting = Keyword {
            phrases: FAREWELLS.map(str::to_owned).into(),
            label: builder.own_words(FAREWELLS[0]),
            is_secret: false,
            is_reply: false,
            is_open: Expr::TRUE,
            answer: [vec![farewell], self.unheard()].concat(),
            span: record.span(),
        };
        let keywords = groups.into_iter().map(|(keyword, arms)| Keyword {
            is_open: Expr::any(arms.iter().map(|arm| arm.gate.when.clone())),
            answer: vec![Stmt::First(arms)],
            ..keyword
        });
        Some((
            keywords.chain([parting]).collect(),
            vec![Stmt::set(self.listener, character + 1), Stmt::set(self.topic, 0), greeting],
        ))
    }

    fn unheard(&self) -> Block {
        vec![Stmt::set(self.listener, 0), Stmt::set(self.topic, 0)]
    }
}

impl Out<'_> {
    /// The character who attends to the player, with their position among the fixtures.
    pub(super) fn listener(&self) -> Option<(usize, &Fixture)> {
        let character = self.stand.now.get(self.living.bustle.listener).index().checked_sub(1)?;
        let actor = self.stand.now.actor().map(Who::Actor);
        let named = self.stand.ground.fixtures.iter().enumerate().filter(|(_, one)| one.character == Some(character));
        named.min_by_key(|(_, one)| {
            one.life.and_then(|life| self.stand.now.zone.commons().body(life)).map(|body| body.target) != Some(actor)
        })
    }

    pub(super) fn can_hear(&self, index: usize) -> bool {
        let is_near = |at| span(at, self.stand.at) <= self.living.earshot;
        !self.stand.fixture(index).keywords.is_empty() && self.stand.whereabouts(index).is_some_and(is_near)
    }

    pub(super) fn nearest_hearer(&self) -> Option<usize> {
        let hearers = (0..self.stand.ground.fixtures.len()).filter(|&index| self.can_hear(index));
        hearers.min_by_key(|&index| {
            self.stand.whereabouts(index).map(|at| talewright_kit::Pathfinder::distance(at, self.stand.at))
        })
    }

    /// The listener's keyword with the longest phrase that the text holds.
    pub(super) fn keyword_in(&self, text: &str) -> Option<(usize, usize)> {
        let ((index, listener), text) = (self.listener()?, plain(text));
        let open = listener.keywords.iter().enumerate().filter(|(_, keyword)| self.stand.now.holds(&keyword.is_open));
        let fits = open.flat_map(|(at, keyword)| {
            let fits = |phrase: &&String| {
                if keyword.is_reply { text.trim().trim_end_matches(" please") == *phrase } else { has(&text, phrase) }
            };
            keyword.phrases.iter().filter(fits).map(move |phrase| (at, phrase.len()))
        });
        fits.min_by_key(|&(_, length)| std::cmp::Reverse(length)).map(|(keyword, _)| (index, keyword))
    }

    /// Words that are a keyword by themselves need no `say`.
    pub(super) fn is_keyword(&self, text: &str) -> bool {
        let text = plain(text);
        let is_known = |(_, listener): (_, &Fixture)| {
            listener.keywords.iter().any(|one| one.phrases.iter().any(|phrase| phrase == text.trim()))
        };
        GREETINGS.contains(&text.trim()) || self.listener().is_some_and(is_known)
    }
}

impl Living {
    /// Whether the player could be heard by a character without leaving the region that they are in.
    pub(super) fn earshot_of(&self, land: &Land, ground: &Ground, person: usize) -> Expr {
        let hears = |(at, when)| Expr::all([ground.regions.is_within(land.slots.region, at, self.earshot), when]);
        Expr::any(ground.fixtures[person].posts().into_iter().map(hears))
    }

    fn speech(&self, key: Key, name: &str, text: String) -> Glimpse {
        let line = Some(self.quotation.with(vec![name.into(), text.as_str().into()]));
        Glimpse { kind: GlimpseKind::Speech, key, name: name.to_owned(), text, line, ..Glimpse::default() }
    }

    fn remark(&self, turn: &mut Turn<'_>, person: &Fixture, text: String) {
        let key = Who::Body(person.life.unwrap_or_default()).into();
        Fauna::show(turn, self.speech(key, &person.naming.name, turn.game.reworded(text)));
    }

    /// Runs `work`, in which each `<say>` is this character's speech.
    pub(super) fn in_the_voice_of<'t>(
        &self,
        turn: &mut Turn<'t>,
        person: &Fixture,
        work: impl FnOnce(&mut Turn<'t>) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (game, mut is_aloud) = (turn.game, false);
        let voice = |event: Event| {
            let was_aloud = std::mem::replace(
                &mut is_aloud,
                matches!(event, Event::Signal(id, _) if game.signal(id).topic == Topic::Aloud),
            );
            match (event, person.life) {
                (Event::Said(line), Some(life)) if was_aloud => Event::Glimpsed(Box::new(self.speech(
                    Who::Body(life).into(),
                    &person.naming.name,
                    line.paragraphs(game).join(" "),
                ))),
                (event, _) => event,
            }
        };
        turn.overhear(work, |events| events.into_iter().map(voice).collect())
    }

    pub(super) fn say(&self, land: &Land, turn: &mut Turn<'_>, text: &str) -> Result<(), Halt> {
        let (now, words) = (turn.now(), plain(text));
        let (Some(actor), Some(ground), Some(out)) = (now.actor(), land.map(&now), land.out(&now)) else {
            return Ok(());
        };
        let (keyword, listener) = (out.keyword_in(text), out.listener().map(|(index, _)| index));
        let greeted =
            out.nearest_hearer().filter(|_| keyword.is_none() && GREETINGS.iter().any(|word| has(&words, word)));
        let (name, is_free) = (self.name(turn), now.is_free());
        let pressed = keyword.map(|(index, keyword)| &ground.fixtures[index].keywords[keyword]);
        let shown = pressed.filter(|keyword| keyword.phrases[0] == text).map_or(text, |keyword| &keyword.label);
        Fauna::show(turn, self.speech(actor.into(), &name, shown.to_owned()));
        match (keyword, greeted) {
            _ if !is_free => Ok(()),
            (Some((index, keyword)), _) => {
                self.attend(turn, &ground.fixtures[index]);
                self.answer(land, turn, &ground.fixtures[index], keyword)
            }
            (_, Some(index)) => self.greet(land, turn, &ground, index),
            _ => {
                listener.into_iter().for_each(|index| self.attend(turn, &ground.fixtures[index]));
                Ok(())
            }
        }
    }

    fn name(&self, turn: &Turn<'_>) -> String {
        turn.game.name.map(|slot| turn.now().get(slot).to_string()).unwrap_or_default()
    }

    pub(super) fn answer(
        &self,
        land: &Land,
        turn: &mut Turn<'_>,
        person: &Fixture,
        keyword: usize,
    ) -> Result<(), Halt> {
        self.in_the_voice_of(turn, person, |turn| turn.run(&person.keywords[keyword].answer))?;
        turn.run(&self.sequel(land))
    }

    pub(super) fn sequel(&self, land: &Land) -> Block {
        [&[Stmt::Call(self.bustle.wilds.story.endings)], &land.settle[..]].concat()
    }

    /// Has a character turn to the player, and wait afresh for them to speak.
    fn attend(&self, turn: &mut Turn<'_>, person: &Fixture) {
        let (now, life) = (turn.now(), person.life.unwrap_or(u32::MAX));
        let Some(&body) = now.zone.commons().body(life) else { return };
        let facing = heading_to(body.at, self.bustle.wilds.footing.at(&now)).unwrap_or(body.facing);
        let (target, acts_at) = (now.actor().map(Who::Actor), now.zone.ticks + u64::from(self.patience));
        turn.set_body(life, Body { facing, target, acts_at, ..body });
    }

    pub(super) fn greet(&self, land: &Land, turn: &mut Turn<'_>, ground: &Ground, index: usize) -> Result<(), Halt> {
        let (now, person) = (turn.now(), &ground.fixtures[index]);
        let attended = person.life.and_then(|life| now.zone.commons().body(life)?.target);
        let other = if let Some(Who::Actor(other)) = attended {
            now.as_actor(other).filter(|other| other.actor() != now.actor())
        } else {
            None
        };
        let is_listened_to = |other: &talewright_core::Reader<'_>| {
            Some(other.get(self.bustle.listener).index()) == person.character.map(|index| index + 1)
        };
        if let Some(other) =
            other.filter(is_listened_to).zip(turn.game.name).map(|(other, name)| other.get(name).to_string())
        {
            self.remark(turn, person, format!("One moment, {}. I am talking to {other}.", self.name(turn)));
            return Ok(());
        }
        self.attend(turn, person);
        self.in_the_voice_of(turn, person, |turn| land.meet(turn, ground, index))
    }

    /// Each character stops attending to a player who has said goodbye, fallen silent or walked away.
    pub(super) fn release(&self, turn: &mut Turn<'_>, ground: &Ground) {
        for (person, life) in ground.fixtures.iter().filter_map(|person| Some((person, person.life?))) {
            let zone = turn.now();
            let Some(&body @ Body { target: Some(Who::Actor(actor)), .. }) = zone.zone.commons().body(life) else {
                continue;
            };
            let listened = |now: &talewright_core::Reader<'_>| {
                Some(now.get(self.bustle.listener).index()) == person.character.map(|index| index + 1)
            };
            let at = zone.as_actor(actor).filter(listened).map(|now| self.bustle.wilds.footing.at(&now));
            if at.is_none_or(|at| span(at, body.at) > self.earshot) || zone.zone.ticks >= body.acts_at {
                let facing = if person.range == 0 { person.facing } else { body.facing };
                turn.set_body(life, Body { target: None, facing, ..body });
                at.into_iter().for_each(|_| self.remark(turn, person, "Goodbye.".to_owned()));
            }
        }
    }

    /// For a player whom nobody attends to any more.
    pub(super) fn forget_listener(&self, land: &Land, turn: &mut Turn<'_>) -> Result<(), Halt> {
        let now = turn.now();
        let body = land.out(&now).and_then(|out| now.zone.commons().body(out.listener()?.1.life?));
        if body.is_some_and(|body| body.target == now.actor().map(Who::Actor)) {
            Ok(())
        } else {
            turn.run(&self.bustle.unheard())
        }
    }
}

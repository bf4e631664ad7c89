//! The engine's own words for what happens in a battle, and the sounds that go with them.

use std::sync::Arc;

use talewright_core::{Audio, Builder, Line, Phrase, Value};

macro_rules! words {
    ($($word:ident $wording:literal $($sound:literal)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Word { $($word),* }

        const WORDINGS: &[(&str, &[&str])] = &[$(($wording, &[$($sound)?])),*];
    };
}

words! {
    Uses "{} uses {}.",
    Idles "{} does nothing.",
    Skips "{} cannot act: {}.",
    Missed "Mistimed!" "miss",
    Blocked "Guarded in time!" "block",
    Takes "{} takes {} damage." "hit",
    Critical "A critical hit! {} takes {} damage." "critical",
    Absorbs "A shield takes {} damage for {}." "block",
    Covers "{} takes the blow for {}.",
    Reflects "{} sends it back!",
    Heals "{} recovers {} HP." "heal",
    Refreshes "{} recovers {} TP." "heal",
    Gains "{}: {}." "status",
    Loses "{}: {} is over.",
    Resists "{} shrugs it off.",
    Falls "{} is down." "fall",
    Rises "{} is back up, with {} HP." "heal",
    Arrives "{} joins the fight." "summon",
    Crowded "There is no room for {}.",
    Leaves "{} is gone.",
    Becomes "{} becomes {}!" "phase",
    Cornered "You cannot get away!" "miss",
    Escape "You get away." "escape",
    Victory "You win!",
    Defeat "You are beaten.",
    Stalemate "Neither side can finish this fight.",
    Retry "You take a breath, and try again.",
    Mercy "This time the party is stronger: {}.",
    Earns "You gain {} XP.",
    Finds "You find {} × {}." "pick",
    Levels "{} reaches level {}!" "level-up",
    Learns "{} learns {}!",
    Points "{} has effort points to spend: {}.",
    Equips "{} puts on {}." "pick",
    Unequips "{} takes off {}.",
    Trains "{} works on {}.",
    Readies "{} has {} ready.",
    Enchants "{} is enchanted: {}." "enchant",
    Disenchants "{} is as it was, and every crystal is back." "enchant",
}

pub(crate) struct Words(Vec<(Phrase, Option<Arc<str>>)>);

impl Words {
    pub fn compile(builder: &mut Builder<'_>) -> Self {
        let sound = |audio: &Audio, names: &[&str]| Some(audio.effects.get_key_value(*names.first()?)?.0.clone());
        let word = |(wording, sounds): &(&str, &[&str])| {
            (builder.words(wording, Vec::new()), sound(&builder.game().audio, sounds))
        };
        Self(WORDINGS.iter().map(word).collect())
    }

    pub fn phrase(&self, word: Word) -> &Phrase {
        &self.0[word as usize].0
    }

    pub fn line(&self, word: Word, values: Vec<Value>) -> Line {
        self.phrase(word).with(values)
    }

    /// If the game has that sound.
    pub fn sound(&self, word: Word) -> Option<Arc<str>> {
        self.0[word as usize].1.clone()
    }
}

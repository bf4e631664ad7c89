//! What a maze says. An author can replace each with a `<message>`.

use talewright_content::Record;
use talewright_core::{Builder, Phrase, Variants, rules::Expr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Message {
    Faint,
    Strong,
    Wounded,
    Dead,
    Miss,
    Wound,
    Kill,
    Eaten,
    Escaped,
    Gamble,
    Hopeless,
    Finish,
}

/// In the order of [`Message`]. A gap is for the monster's name.
const USUAL: [(&str, Message, &str); 12] = [
    ("faint", Message::Faint, "There is a faint, foul smell."),
    ("strong", Message::Strong, "There is a strong, foul smell."),
    ("wounded", Message::Wounded, "A wounded {} lies here, watching you."),
    ("dead", Message::Dead, "A dead {} lies here."),
    ("miss", Message::Miss, "Your shot clatters away in the dark."),
    ("wound", Message::Wound, "There is a roar. You have wounded the {}."),
    ("kill", Message::Kill, "There is a long groan. You have killed the {}."),
    ("eaten", Message::Eaten, "The {} is here, and it is the end of you."),
    ("escaped", Message::Escaped, "The wounded {} lunges at you, and misses."),
    ("gamble", Message::Gamble, "This maze cannot be won without a gamble: you will have to slip past a wounded {}."),
    ("hopeless", Message::Hopeless, "You can no longer win: there are too few shots left to get past the {}."),
    ("finish", Message::Finish, "You have found the way out."),
];

pub(crate) struct Words {
    messages: Vec<Variants<Phrase>>,
    pub picked: Phrase,
    pub renewed: Phrase,
}

impl Words {
    pub fn read(builder: &mut Builder<'_>, record: &Record, monster: &str) -> Self {
        let mut messages = vec![Variants(Vec::new()); USUAL.len()];
        for child in record.children("message") {
            let (when, phrase) = (builder.condition(child, "if"), builder.text(child));
            if let Some(message) = builder.keyword(child, "for", &USUAL.map(|(name, message, _)| (name, message))) {
                messages[message as usize].0.push((when, phrase));
            }
        }
        for (_, message, wording) in USUAL {
            let can_restock = message == Message::Hopeless && record.get("back").is_some();
            let wording = if can_restock {
                "You have too few shots left to get past the {}. You will have to go back."
            } else {
                wording
            };
            let values = wording.contains("{}").then(|| Expr::constant(monster)).into_iter().collect();
            messages[message as usize].0.push((Expr::TRUE, builder.words(wording, values)));
        }
        Self {
            messages,
            picked: builder.words("Taken: {}.", Vec::new()),
            renewed: builder
                .words("The maze of {} has changed since this game was saved, so you start it afresh.", Vec::new()),
        }
    }

    pub fn get(&self, message: Message) -> &Variants<Phrase> {
        &self.messages[message as usize]
    }
}

//! What people say: lines with gaps, of which each speaker takes those that suit them.

mod phrases;
mod polish;
mod scene;
mod vocabulary;

pub(crate) use phrases::{Phrases, phrase};
pub(crate) use polish::{capitalised, slug};
pub(crate) use scene::Scene;
use talewright_content::{Diagnostics, Field, Record, Sources, read_xml};
use talewright_core::{Map, Phrase, rules::Expr};
pub(crate) use vocabulary::vocabulary;
use vocabulary::{Gap, Word};

use crate::{data::Scribe, quests::Mentions, shapes};

/// Goes before the id of each of the engine's own `<lines>`.
const USUAL: &str = "usual.";

pub(crate) struct Saying {
    when: Option<Expr>,
    voices: Vec<usize>,
    /// A topic of lore.
    pub opens: Option<usize>,
    phrase: Phrase,
    mentions: Mentions,
}

/// Lines of which one is said.
#[derive(Default)]
pub(crate) struct Pool(Vec<Saying>);

impl Pool {
    pub fn mentions(&self) -> Mentions {
        self.0.iter().map(|saying| saying.mentions).collect()
    }

    fn calls(&self) -> Vec<usize> {
        let values = self.0.iter().flat_map(|saying| saying.phrase.values.iter().chain(&saying.when));
        values.flat_map(gaps).filter(|gap| gap.word == Word::Say).map(|gap| gap.detail).collect()
    }
}

fn gaps(expression: &Expr) -> Vec<Gap> {
    let mut gaps = Vec::new();
    expression.walk(&mut |part| gaps.extend(if let Expr::Local(code) = part { Gap::decode(*code) } else { None }));
    gaps
}

fn mentions(expression: &Expr) -> Mentions {
    gaps(expression).into_iter().map(Gap::mentions).collect()
}

pub(crate) fn usual_lines(sources: &mut Sources) -> Vec<Record> {
    let file = sources.add("(the engine's words.xml)", include_str!("words.xml"));
    let mut all = read_xml(sources, file, &mut Diagnostics::default()).map(|root| root.children).unwrap_or_default();
    for id in all.iter_mut().flat_map(|lines| &mut lines.attributes) {
        id.value = Field::new(format!("{USUAL}{}", id.value.text), id.value.span);
    }
    all
}

impl Scribe<'_, '_> {
    /// The children of this name.
    pub fn pool(&mut self, record: &Record, name: &str) -> Pool {
        let pool = Pool(record.children(name).map(|line| self.saying(line)).collect());
        self.said.extend(pool.calls());
        pool
    }

    pub fn required_pool(&mut self, record: &Record, name: &str) -> Pool {
        let pool = self.pool(record, name);
        if pool.0.is_empty() {
            let message = format!("this `<{}>` has no `<{name}>`", record.name.text);
            self.builder.error(record.span(), message, format!("add `<{name}>…</{name}>`"));
        }
        pool
    }

    fn saying(&mut self, line: &Record) -> Saying {
        let (when, phrase) = self.builder.using(&self.vocabulary, |builder| {
            (line.get("if").map(|_| builder.condition(line, "if")), builder.text(line))
        });
        let voices = self.builder.references(line, "voice", shapes::VOICE.name).unwrap_or_default();
        Saying {
            voices: voices.into_iter().map(|voice| voice as usize).collect(),
            opens: self.builder.reference(line, "opens", shapes::LORE.name).map(|lore| lore as usize),
            mentions: phrase.values.iter().chain(&when).map(mentions).collect(),
            when,
            phrase,
        }
    }

    /// The `if` of something that is generated, and so cannot depend on the state of play.
    pub fn lasting_condition(&mut self, record: &Record) -> (Expr, Mentions) {
        let when = self.builder.using(&self.vocabulary, |builder| builder.condition(record, "if"));
        let mut reads_play = gaps(&when).iter().any(|gap| gap.word == Word::Say);
        when.each_read(|_| reads_play = true);
        if let Some(field) = record.get("if").filter(|_| reads_play) {
            let message = format!("the `if` of a `<{}>` can ask only about the society", record.name.text);
            self.builder.error(field.span, message, "test variables and items in a line's `if`, or in a `story` step");
        }
        let mentioned = mentions(&when);
        (when, mentioned)
    }

    /// Warns of those that nobody says, which are most likely the engine's, misspelt.
    pub fn account_for_lines(&mut self) {
        let (records, names) = (self.builder.definitions(shapes::LINES.name), self.builder.names(shapes::LINES.name));
        let usual = names.ids().filter_map(|id| id.strip_prefix(USUAL));
        for (index, id) in names.ids().enumerate().filter(|(_, id)| !id.starts_with(USUAL)) {
            if !self.said.contains(&index) && usual.clone().all(|known| known != id) {
                let help = format!(
                    "use them with `{{say({id})}}`; the engine says {}",
                    Vec::from_iter(usual.clone()).join(", ")
                );
                self.builder.warn(records[index].span(), format!("nothing says the lines `{id}`"), help);
            }
        }
    }

    pub fn lines(&mut self) -> Map<String, Pool> {
        let all = self.each(&shapes::LINES, |scribe, record, id| (id.to_owned(), scribe.required_pool(record, "line")));
        let calls: Vec<Vec<usize>> = all.iter().map(|(_, pool)| pool.calls()).collect();
        for (record, index) in self.builder.definitions(shapes::LINES.name).into_iter().zip(0..) {
            let (mut reached, mut open) = (std::collections::BTreeSet::new(), calls[index].clone());
            while let Some(next) = open.pop() {
                open.extend(reached.insert(next).then(|| &calls[next]).into_iter().flatten());
            }
            if reached.contains(&index) {
                let message = format!("the lines `{}` say themselves, and would never end", all[index].0);
                self.builder.error(record.span(), message, "remove the `say` that leads back to them");
            }
        }
        all.into_iter().collect()
    }
}

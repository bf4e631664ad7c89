//! Quests, their stages and the journal.

use std::sync::Arc;

use talewright_content::{Problem, Record, suggest};
use talewright_core::{
    Argument, Builder, Entry, Function, Goal, Map, Parameter, Phrase, Reader, Scope, Shape, SlotDef, SlotId, Type,
    rules::{Block, Expr, Stmt},
};
use talewright_world::Naming;

static STAGE: Shape = Shape::new("stage", &["id"], &["final", "was"]).with_prose();
pub(crate) static QUEST: Shape = Shape::new("quest", &["id"], &["title", "was"]).with_children(&[&STAGE]);
static ADVANCE: Shape = Shape::new("quest", &["id", "stage"], &[]);

struct Quest {
    naming: Naming,
    /// 0 until it starts, and then one more than its stage's position.
    slot: SlotId,
    /// By id: whether it is final.
    stages: Map<String, bool>,
}

pub(crate) struct Quests(Vec<Quest>);

/// The quests, with the text of each stage.
pub(crate) struct Journal(Arc<Quests>, Vec<Vec<Phrase>>);

impl Quest {
    fn read(builder: &mut Builder<'_>, record: &Record, id: &str) -> Self {
        let mut stages = Map::default();
        for stage in record.children(STAGE.name) {
            let Some(name) = stage.get("id") else { continue };
            if stages.insert(name.text.clone(), builder.flag(stage, "final") == Some(true)).is_some() {
                builder.error(name.span, format!("this quest has two stages `{}`", name.text), "rename one");
            }
            for old in stage.get("was").map(talewright_content::Field::list).unwrap_or_default() {
                builder.alias(format!("stage:{id}.{}", old.text), format!("stage:{id}.{}", name.text));
            }
        }
        if record.children.is_empty() {
            builder.error(record.span(), "this quest has no stages", "add `<stage id=\"asked\">What to do.</stage>`");
        }
        // A stage is saved under its quest's id, so that two quests can have stages of one name.
        for old in record.get("was").map(talewright_content::Field::list).unwrap_or_default() {
            stages
                .keys()
                .for_each(|stage| builder.alias(format!("stage:{}.{stage}", old.text), format!("stage:{id}.{stage}")));
        }
        let keys =
            ["not started".to_owned()].into_iter().chain(stages.keys().map(|stage| format!("stage:{id}.{stage}")));
        let table = Arc::new(keys.map(|key| (Arc::new(key), ())).collect());
        let slot = builder.slot(Scope::Character, SlotDef::named(format!("quest:{id}"), 0, &table));
        Self { naming: Naming::read(builder, record, id, "title"), slot, stages }
    }

    /// Holds at the stages that pass a test of their number and of whether they are final.
    fn is_at(&self, wanted: impl Fn(u32, bool) -> bool) -> Expr {
        let stages = [false].into_iter().chain(self.stages.values().copied()).zip(0..);
        Expr::among(self.slot, stages.filter(|&(is_final, stage)| wanted(stage, is_final)).map(|(_, stage)| stage))
    }

    fn stage(&self, id: &str, span: talewright_content::Span) -> Result<u32, Problem> {
        self.stages.get_index_of(id).map(|index| index as u32 + 1).ok_or_else(|| {
            let help = suggest(id, self.stages.keys().map(String::as_str)).unwrap_or_default();
            Problem::error(span, format!("the quest `{}` has no stage `{id}`", self.naming.id)).help(help)
        })
    }

    fn advance(&self, builder: &mut Builder<'_>, to: u32) -> Block {
        let mut say = |words| vec![Stmt::Say(builder.words(words, vec![Expr::constant(&*self.naming.name)]))];
        let told = match self.stages[to as usize - 1] {
            true => say("Quest complete: {}."),
            false => vec![Stmt::either(Expr::is(self.slot, 0), say("New quest: {}."), say("Journal updated: {}."))],
        };
        let then = [told, vec![Stmt::set(self.slot, to)], builder.usual_sound("quest")].concat();
        vec![Stmt::when(self.is_at(|stage, is_final| stage < to && !is_final), then)]
    }
}

impl Quests {
    pub fn declare(builder: &mut Builder<'_>) -> Arc<Self> {
        let (records, names) = (builder.definitions(QUEST.name), builder.names(QUEST.name));
        let all = records.into_iter().zip(names.ids()).map(|(record, id)| Quest::read(builder, record, id));
        let quests = Arc::new(Self(all.collect()));
        for quest in quests.0.iter().filter(|quest| quest.stages.values().any(|&is_final| is_final)) {
            let (id, span, holds) = (quest.naming.id.clone(), quest.naming.span, quest.is_at(|_, is_final| is_final));
            let if_unmet = "is never finished";
            builder.goal(Goal { list: "quests", id, if_unmet, span, signal: None, holds, is_optional: false });
        }
        let known = quests.clone();
        builder.effect(&ADVANCE, move |builder, record| {
            let (quest, stage) =
                (&known.0[builder.reference(record, "id", QUEST.name)? as usize], record.get("stage")?);
            let to = quest.stage(&stage.text, stage.span).map_err(|problem| builder.diagnostics.push(problem)).ok()?;
            Some(quest.advance(builder, to))
        });
        type Test = fn(u32, bool, u32) -> bool;
        let tests: [(_, usize, Test); 4] = [
            ("started", 1, |stage, _, _| stage > 0),
            ("finished", 1, |_, is_final, _| is_final),
            ("stage", 2, |stage, _, wanted| stage == wanted),
            ("reached", 2, |stage, _, wanted| stage >= wanted),
        ];
        for (name, count, test) in tests {
            let known = quests.clone();
            let expand = move |given: &[Argument], span| {
                let quest = &known.0[given[0].index()];
                let named =
                    given.get(1).map(|stage| stage.value().as_constant().map(ToString::to_string).unwrap_or_default());
                let wanted = named.map_or(Ok(0), |id| quest.stage(&id, span))?;
                Ok(quest.is_at(|stage, is_final| test(stage, is_final, wanted)))
            };
            builder.function(
                name,
                Function::checked(&[Parameter::Name(QUEST.name), Parameter::Word][..count], Type::Bool, expand),
            );
        }
        quests
    }

    pub fn journal(self: &Arc<Self>, builder: &mut Builder<'_>) -> Journal {
        let records = builder.definitions(QUEST.name).into_iter();
        let texts = records.map(|record| record.children(STAGE.name).map(|stage| builder.text(stage)).collect());
        Journal(self.clone(), texts.collect())
    }
}

impl Journal {
    /// The quests that have started, those still open first.
    pub fn entries(&self, now: &Reader<'_>) -> Vec<Entry> {
        let started = self.0.0.iter().zip(&self.1).filter_map(|(quest, texts)| {
            let stage = now.get(quest.slot).index().checked_sub(1)? as usize;
            let (description, note) =
                (texts[stage].line(now).paragraphs(now.game), quest.stages[stage].then(|| "done".into()));
            Some(Entry { description, note, ..quest.naming.entry() })
        });
        let mut entries: Vec<Entry> = started.collect();
        entries.sort_by_key(|entry| entry.note.is_some());
        entries
    }
}

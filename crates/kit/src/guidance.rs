//! What a game tells its players to aim for: hints, achievements, and the goals that `check` keeps in reach.

use talewright_content::Span;
use talewright_core::{
    Achievement, Aim, Builder, Deed, Ending, Model, Panel, Phrase, Reader, Scope, Shape, SlotDef, SlotId, View,
    rules::{Block, Expr},
};

pub(crate) static HINT: Shape = Shape::new("hint", &[], &["if", "try"]).with_prose();
pub(crate) static ACHIEVEMENT: Shape = Shape::new("achievement", &["id", "if"], &["name", "image"]).with_prose();
pub(crate) static GOAL: Shape = Shape::new("goal", &["id", "if"], &[]);

pub(crate) struct Goal {
    pub id: String,
    pub when: Expr,
    /// Ends the game as a win.
    pub reach: Block,
    span: Span,
}

pub(crate) struct Guidance {
    hints: Vec<(Expr, Phrase, Vec<String>)>,
    pub goals: Vec<Goal>,
    proving: Option<SlotId>,
}

impl Guidance {
    pub fn compile(builder: &mut Builder<'_>) -> Self {
        for (record, id) in builder.definitions(ACHIEVEMENT.name).into_iter().zip(builder.names(ACHIEVEMENT.name).ids())
        {
            let about = record.prose.as_ref().map(|prose| builder.labelled(prose)).unwrap_or_default();
            let achievement = Achievement {
                id: id.to_owned(),
                name: builder.name(record, "name", id),
                image: record.get("image").and_then(|image| builder.picture_named(image)),
                when: builder.condition(record, "if"),
                about,
            };
            builder.achievement(achievement);
        }
        let mut hints = Vec::new();
        for record in builder.definitions(HINT.name) {
            let commands = record.get("try").into_iter().flat_map(|field| field.text.split(';')).map(str::trim);
            let commands = commands.filter(|command| !command.is_empty()).map(str::to_owned).collect();
            hints.push((builder.condition(record, "if"), builder.text(record), commands));
        }
        let (records, mut goals) = (builder.definitions(GOAL.name), Vec::new());
        let proving = (!records.is_empty()).then(|| builder.slot(Scope::Realm, SlotDef::count("goal", 0, 1e6)));
        for ((record, id), slot) in
            records.into_iter().zip(builder.names(GOAL.name).ids()).zip(proving.into_iter().cycle())
        {
            let (id, span, ending) = (id.to_owned(), record.span(), builder.game().endings.len());
            let reach = builder.ending(format!("goal:{id}"), Ending { id: id.clone(), win: true, title: None, span });
            builder.aim(Aim { id: id.clone(), ending, slot });
            goals.push(Goal { when: builder.condition(record, "if"), id, reach, span });
        }
        Self { hints, goals, proving }
    }

    /// The position of the goal that `check` is proving.
    pub fn in_proof(&self, now: &Reader<'_>) -> Option<u32> {
        now.get(self.proving?).index().checked_sub(1).filter(|&goal| (goal as usize) < self.goals.len())
    }

    pub fn lower(&self, start: &Reader<'_>, model: &mut Model, places: u32, deed: impl Fn(u32) -> Deed) {
        if let Some(index) = self.in_proof(start) {
            let Goal { when, reach, span, .. } = &self.goals[index as usize];
            model.add_timeless(deed(index), (0..places).collect(), when.clone(), reach.clone(), *span);
        }
    }

    pub fn has_hint(&self, now: &Reader<'_>) -> bool {
        self.hints.iter().any(|(when, ..)| now.holds(when))
    }

    pub fn show(&self, now: &Reader<'_>, view: &mut View) {
        if let Some((_, text, commands)) =
            self.hints.iter().find(|(when, ..)| now.ending().is_none() && now.holds(when))
        {
            let text = text.line(now).paragraphs(now.game).join(" ");
            view.panels.push(Panel::Hint { text, commands: commands.clone() });
        }
    }
}

//! Plots, each of which turns a kind of conflict into a quest.

use talewright_content::{Record, Span, suggest};
use talewright_core::{
    Map, Scope, SlotDef, SlotId,
    rules::{Block, Expr},
};

use super::{Change, Errand, Good, Scribe, Step};
use crate::{
    quests::{Mentions, Role, Trouble},
    shapes,
    words::Pool,
};

pub(crate) struct Plot {
    pub trouble: Trouble,
    pub when: Expr,
    pub titles: Pool,
    pub asks: Pool,
    pub ways: Vec<Way>,
    pub pays_blueprint: bool,
    /// Of a pinned plot. The slot holds 0 at first, then one more than the way that was taken, then [`Plot::FINISHED`].
    pub pin: Option<SlotId>,
    pub accepted: Block,
    /// Those of the plot itself, and not of its ways.
    pub mentions: Mentions,
    pub span: Span,
}

impl Plot {
    pub const FINISHED: u32 = 100;
    const MOST_WAYS: usize = 6;
    const MOST_PINNED: usize = 3;
}

pub(crate) struct Way {
    pub label: String,
    pub when: Expr,
    pub legs: Vec<Leg>,
    pub changes: Vec<Change>,
    pub thanks: Pool,
    pub finished: Block,
    pub mentions: Mentions,
}

impl Way {
    /// What its `story` step waits for.
    pub fn story(&self) -> Option<&Expr> {
        if let Leg::Own(Step { job: Errand::Story(condition), .. }) = self.legs.last()? {
            Some(condition)
        } else {
            None
        }
    }
}

pub(crate) enum Leg {
    Own(Step),
    /// One of the pool of parts at this position.
    Part(usize),
}

impl Scribe<'_, '_> {
    pub(super) fn plots(&mut self, goods: &[Good], parts: &Map<String, Vec<Step>>) -> Map<String, Plot> {
        let plots =
            self.each(&shapes::PLOT, |scribe, record, id| (id.to_owned(), scribe.plot(record, id, goods, parts)));
        for (_, plot) in plots.iter().filter(|(_, plot)| plot.pin.is_some()).skip(Plot::MOST_PINNED) {
            self.builder.error(
                plot.span,
                "the first town has room for 3 pinned plots",
                "remove `pinned` from this one",
            );
        }
        if plots.iter().all(|(_, plot)| plot.trouble == Trouble::Favour || plot.pin.is_some()) {
            let help = "add a `<plot>` that is neither pinned nor a favour, as docs/society-data.md shows";
            self.builder.error(self.span, "no town of this society would have a quest", help);
        }
        plots.into_iter().collect()
    }

    fn plot(&mut self, record: &Record, id: &str, goods: &[Good], parts: &Map<String, Vec<Step>>) -> Plot {
        let trouble = self.builder.keyword(record, "conflict", &Trouble::ALL);
        let is_pinned = self.builder.flag(record, "pinned").unwrap_or_default();
        let progress = SlotDef::count(format!("plot:{id}"), 0, Plot::FINISHED.into());
        let (when, tested) = self.lasting_condition(record);
        let (titles, asks) = (self.required_pool(record, "title"), self.required_pool(record, "ask"));
        let mentions = tested | titles.mentions() | asks.mentions();
        let supplied = trouble.map_or(Mentions::ALL, Trouble::supplies);
        self.require_supplied(mentions, supplied, record.span());
        let ways: Vec<Way> =
            record.children("way").map(|way| self.way(way, supplied, is_pinned, goods, parts)).collect();
        if !(1..=Plot::MOST_WAYS).contains(&ways.len()) {
            let help = "each `<way label=\"…\">` is one solution, and holds its steps";
            self.builder.error(record.span(), "a plot has from 1 to 6 ways", help);
        }
        if is_pinned && trouble == Some(Trouble::Favour) {
            self.builder.error(record.span(), "a favour cannot be pinned", "remove `pinned`, or name another conflict");
        }
        Plot {
            trouble: trouble.unwrap_or(Trouble::Feud),
            pays_blueprint: self.builder.keyword(record, "pays", &[("coins", false), ("blueprint", true)])
                == Some(true),
            pin: is_pinned.then(|| self.builder.slot(Scope::Character, progress)),
            accepted: self.story_effects(record, "accepted", is_pinned),
            span: record.span(),
            when,
            titles,
            asks,
            ways,
            mentions,
        }
    }

    fn way(
        &mut self,
        record: &Record,
        mut supplied: Mentions,
        is_pinned: bool,
        goods: &[Good],
        parts: &Map<String, Vec<Step>>,
    ) -> Way {
        let (when, mut mentions) = self.lasting_condition(record);
        self.require_supplied(mentions, supplied, record.span());
        let (written, mut legs) = (Vec::from_iter(record.children("step")), Vec::new());
        for (position, step) in written.iter().enumerate() {
            if step.get("kind").is_none() {
                legs.extend(self.part(step, supplied, parts).map(Leg::Part));
                continue;
            }
            let Some(own) = self.step(step, goods) else { continue };
            match own.job {
                Errand::Post(_) => {
                    self.require_supplied(own.tasks.mentions(), supplied, step.span());
                    supplied = supplied | Role::Employer.into();
                }
                Errand::Story(_) if !is_pinned || position + 1 < written.len() => {
                    let help = "make it the last step, in a plot with `pinned=\"true\"`";
                    self.builder.error(step.span(), "a `story` step cannot stand here", help);
                }
                _ => {}
            }
            self.require_supplied(own.mentions, supplied, step.span());
            mentions = mentions | own.mentions;
            legs.push(Leg::Own(own));
        }
        if !(1..=12).contains(&written.len()) {
            self.builder.error(record.span(), "a way has from 1 to 12 steps", "give it that many `<step>`");
        }
        let mut changes = Vec::new();
        for written in record.children("change") {
            let Some(change) = self.change(written) else { continue };
            self.require_supplied(change.mentions(), supplied, written.span());
            mentions = mentions | change.mentions();
            changes.push(change);
        }
        let thanks = self.required_pool(record, "thanks");
        self.require_supplied(thanks.mentions(), supplied, record.span());
        Way {
            label: self.builder.label(record, "label").unwrap_or_default(),
            finished: self.story_effects(record, "finished", is_pinned),
            mentions: mentions | thanks.mentions(),
            when,
            legs,
            changes,
            thanks,
        }
    }

    fn part(&mut self, step: &Record, supplied: Mentions, parts: &Map<String, Vec<Step>>) -> Option<usize> {
        let Some(name) = step.get("from") else {
            self.builder.error(
                step.span(),
                "this `<step>` has no `kind`",
                "add one, or name a pool of parts in `from`",
            );
            return None;
        };
        self.allow_only(step, "pooled", &[&["from"]]);
        let Some((index, _, pool)) = parts.get_full(&name.text) else {
            let help = suggest(&name.text, parts.keys().map(String::as_str));
            let help = help.unwrap_or_else(|| format!("add a `<part pool=\"{}\">`", name.text));
            self.builder.error(name.span, format!("no part is in the pool `{}`", name.text), help);
            return None;
        };
        if !pool.is_empty() && !pool.iter().any(|part| supplied.covers(part.mentions)) {
            self.require_supplied(pool[0].mentions, supplied, name.span);
        }
        Some(index)
    }

    fn require_supplied(&mut self, mentions: Mentions, supplied: Mentions, span: Span) {
        let Some(missing) = mentions.without(supplied).first_name() else { return };
        let help = match missing {
            "employer" => "put a `post` step before this",
            "$good" => "only a `shortage` has one",
            "$rival" => "only a `divided_loyalty` and a `turf_war` have one",
            "$haven" => "only a `wish_to_leave` and a `wanderlust` have one",
            _ => "the giver of this conflict leads their shop",
        };
        self.builder.error(span, format!("this needs `{missing}`, which nothing here can supply"), help);
    }

    fn story_effects(&mut self, record: &Record, name: &str, is_pinned: bool) -> Block {
        let mut block = Vec::new();
        for effects in record.children(name) {
            if !is_pinned {
                let message = format!("only a pinned plot can hold `<{name}>`");
                self.builder.error(effects.span(), message, "add `pinned=\"true\"` to the plot");
            }
            block.extend(self.builder.effects(&effects.children));
        }
        [self.story.settling(&block), block].into_iter().rev().flatten().collect()
    }
}

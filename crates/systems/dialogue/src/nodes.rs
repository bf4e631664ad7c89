//! Compiles nodes, and the ways in and out of them: jumps, detours and returns.

use std::collections::BTreeSet;

use talewright_content::{
    Field, Span,
    yarn::{Node, Statement},
};
use talewright_core::{
    Builder, Map, Scope, SlotDef, SlotId, Type,
    rules::{Arm, Binary, Block, Expr, RoutineId, Stmt},
};
use talewright_kit::{Scripts, Story};
use talewright_world::Characters;

use crate::{
    compile::Compiler,
    declare::Declared,
    groups,
    keys::Keys,
    script::{FIRST_STOP, Kind, Script},
};

const DEEPEST_DETOUR: usize = 32;

/// The place in a node that a detour comes back to.
pub(crate) struct Detour {
    key: String,
    from: usize,
    /// `None` if it is worked out.
    to: Option<usize>,
    back: RoutineId,
    /// Counts the visit to the node that it is in.
    mark: Block,
    span: Span,
}

/// What is needed to leave the node that is being compiled.
#[derive(Clone)]
pub(crate) struct Exits {
    pub title: usize,
    pub mark: Block,
    /// Goes back to the detour that led here, or else ends the conversation.
    pub finish: RoutineId,
    /// Forgets the detours that led here.
    pub abandon: RoutineId,
}

/// The detours that are under way, the innermost first.
pub(crate) struct Stack {
    pub detours: Vec<Detour>,
    /// Makes room on top.
    push: RoutineId,
    top: SlotId,
}

pub(crate) fn compile(builder: &mut Builder<'_>, declared: &Declared) -> Script {
    let (push, top) = (builder.routine("a detour", Span::default()), stack_slot(builder, 0));
    let first_routine = builder.game().routines.len() as u32;
    let mut compiler = Compiler::new(builder, declared, Stack { detours: Vec::new(), push, top });
    let mut exits = Vec::new();
    for (index, (name, title)) in declared.titles.iter().enumerate() {
        let span = title.nodes[0].title.span;
        let [finish, abandon] = [(); 2].map(|()| compiler.builder.routine(name, span));
        compiler.keys = Keys::new(name);
        let body = |node: &Node| {
            compiler.exits = Exits { title: index, mark: declared.visits.mark(node), finish, abandon };
            let end = compiler.routine(node.title.span);
            compiler.builder.define(end, compiler.exits.returning());
            compiler.sequence(&node.body, end, node.title.span)
        };
        let mut bodies: Vec<Block> = title.nodes.iter().map(body).collect();
        let entry = match declared.members.get().map(|members| &members[index]).filter(|_| title.is_group()) {
            Some(members) => {
                let (members, none) = (members.iter().cloned().zip(bodies).collect(), vec![Stmt::Goto(finish)]);
                groups::choose(compiler.builder, declared.saliency, &format!("group:{name}"), members, none)
            }
            None => bodies.remove(0),
        };
        compiler.builder.define(title.entry, entry);
        exits.push([finish, abandon]);
    }
    let Compiler { stops, stop_keys, stack, rolls, .. } = compiler;
    check_line_ids(builder, declared);
    let unwind = stack.finish(builder, declared, &exits);
    let cleared = rolls.values().map(|&slot| Stmt::Set(slot, Expr::Const(builder.game().slot(slot).initial.clone())));
    builder.extend(declared.end, cleared.collect());
    let keys = ["none", "running", "pending"].map(str::to_owned).into_iter().chain(stop_keys);
    builder.name_values(declared.slots.at, keys.map(|key| (key.into(), ())).collect());

    let script = Script {
        slots: declared.slots,
        titles: declared.titles.iter().map(|(name, title)| (name.clone(), title.entry)).collect(),
        queueable: declared.queueable.clone(),
        characters: Characters::declare(builder),
        restarted: builder.words("The conversation has been rewritten, so it starts again.", Vec::new()),
        is_rehearsal: declared.is_rehearsal,
        order: <_>::default(),
        unwind,
        stops,
    };
    let own = (first_routine..builder.game().routines.len() as u32).map(RoutineId);
    own.chain(script.titles.values().copied()).for_each(|routine| record_sequels(builder, &script, routine));
    if builder.find::<Story>().is_none() && !declared.is_rehearsal {
        let span = builder.settings.get("systems").map_or(builder.settings.span(), |systems| systems.span);
        builder.error(span, "conversations need somewhere to happen", "add `scenes` or `overworld`");
    }
    script
}

fn record_sequels(builder: &mut Builder<'_>, script: &Script, routine: RoutineId) {
    let mut sequels = Vec::new();
    Stmt::walk(&builder.game().routine(routine).body, &mut |statement| {
        if let Stmt::Set(slot, Expr::Const(at)) = statement
            && let Some(stop) = script.stop(at.index()).filter(|_| *slot == script.slots.at)
        {
            sequels.push(stop.then);
            if let Kind::Menu(_, choices) = &stop.kind {
                sequels.extend(choices.iter().map(|choice| choice.then));
            }
        }
    });
    sequels.into_iter().for_each(|sequel| builder.follow(routine, sequel));
}

fn check_line_ids(builder: &mut Builder<'_>, declared: &Declared) {
    let mut lines = Vec::new();
    for node in declared.titles.values().flat_map(|title| &title.nodes) {
        Statement::walk(&node.body, &mut |statement| match statement {
            Statement::Line(line) => lines.push(line),
            Statement::Options(items) | Statement::Group(items) => lines.extend(items.iter().map(|item| &item.line)),
            _ => {}
        });
    }
    let mut texts = Map::default();
    for (id, line) in lines.iter().filter_map(|line| Some((line.tag("line")?, line))) {
        if texts.insert(id.text.clone(), &line.written.text).is_some() {
            builder.error(id.span, format!("two lines have the id `{}`", id.text), "give this one another");
        }
    }
    for (id, line) in lines.iter().filter_map(|line| Some((line.tag("shadow")?, line))) {
        if texts.get(&id.text).is_none_or(|text| **text != line.written.text) {
            let help = format!("tag a line that has the same words `#line:{}`", id.text);
            builder.error(id.span, "this shadows no line", help);
        }
    }
}

fn stack_slot(builder: &mut Builder<'_>, depth: usize) -> SlotId {
    builder.slot(Scope::Character, SlotDef::new(format!("conversation/detour:{depth}"), 0))
}

impl Exits {
    pub fn returning(&self) -> Block {
        [&self.mark[..], &[Stmt::Goto(self.finish)]].concat()
    }

    /// Leaves this node, and every one that it would have gone back to.
    pub fn leaving(&self) -> Block {
        [&self.mark[..], &[Stmt::Call(self.abandon)]].concat()
    }
}

impl Compiler<'_, '_> {
    pub(crate) fn jump(&mut self, target: &Field, is_computed: bool, back: Option<RoutineId>) -> Block {
        let titles = &self.declared.titles;
        let (mut block, mut to) = (Vec::new(), None);
        let go = if is_computed {
            self.builder.find::<Scripts>().inspect(|scripts| scripts.name_all());
            let title = self.settled(target, Some(Type::Text), &mut block);
            let arms = titles.iter().map(|(name, node)| {
                Arm::new(title.clone().binary(Binary::Equal, Expr::constant(&**name)), vec![Stmt::Goto(node.entry)])
            });
            let unknown = Stmt::Fail(target.span, "no node has the title that this gives", "check how it is spelt");
            Stmt::First(arms.chain([Arm::new(Expr::TRUE, vec![unknown])]).collect())
        } else {
            to = Scripts::start(self.builder, target).and(titles.get_index_of(&target.text));
            Stmt::Goto(to.map_or(self.declared.end, |to| titles[to].entry))
        };
        match back {
            None => block.extend(self.exits.leaving()),
            Some(back) => {
                let (key, Exits { title, mark, .. }) = (self.keys.key("detour", &target.text), self.exits.clone());
                self.stack.detours.push(Detour { key, from: title, to, back, mark, span: target.span });
                block.extend([Stmt::Call(self.stack.push), Stmt::set(self.stack.top, self.stack.detours.len() as u32)]);
            }
        }
        block.push(go);
        block
    }

    /// The statements that bring the conversation to rest at a new stop.
    pub(crate) fn stop(&mut self, key: String, kind: Kind, then: RoutineId, span: Span) -> Block {
        let (slots, at) = (self.declared.slots, FIRST_STOP + self.stops.len() as u32);
        self.stops.push(crate::script::Stop { kind, then, span });
        self.stop_keys.push(key);
        vec![Stmt::set(slots.at, at), Stmt::set(slots.title, self.exits.title as u32 + 1)]
    }
}

impl Stack {
    /// How many detours can be under way at once, and one that goes past the limit if any can.
    fn depth(&self) -> (usize, Option<Span>) {
        let mut innermost: Vec<&Detour> = self.detours.iter().collect();
        for depth in 0..DEEPEST_DETOUR {
            if innermost.is_empty() {
                return (depth, None);
            }
            let targets: BTreeSet<Option<usize>> = innermost.iter().map(|detour| detour.to).collect();
            innermost = self
                .detours
                .iter()
                .filter(|next| targets.contains(&Some(next.from)) || targets.contains(&None))
                .collect();
        }
        (DEEPEST_DETOUR, innermost.first().map(|detour| detour.span))
    }

    /// Defines each title's exits, and gives the routine that forgets every detour.
    fn finish(self, builder: &mut Builder<'_>, declared: &Declared, exits: &[[RoutineId; 2]]) -> RoutineId {
        let (depth, overflow) = self.depth();
        let slots: Vec<SlotId> =
            [self.top].into_iter().chain((1..depth).map(|depth| stack_slot(builder, depth))).collect();
        let keys = ["none"].into_iter().chain(self.detours.iter().map(|detour| &*detour.key));
        let table: Map<_, _> = keys.map(|key| (key.to_owned().into(), ())).collect();
        slots.iter().for_each(|&slot| builder.name_values(slot, table.clone()));
        let last = slots[slots.len() - 1];
        let too_deep = |span| {
            let fail = Stmt::Fail(
                span,
                "detours are nested past the limit of 32",
                "use `<<jump>>` where there is no need to come back",
            );
            Stmt::when(Expr::is(last, 0).negated(), vec![fail])
        };
        let deeper = slots.windows(2).rev().map(|pair| Stmt::set(pair[1], pair[0]));
        builder.define(self.push, overflow.map(too_deep).into_iter().chain(deeper).collect());
        let pop: Block = slots.windows(2).map(|pair| Stmt::set(pair[0], pair[1])).chain([Stmt::set(last, 0)]).collect();

        let [unwind, pop_routine] = [(); 2].map(|()| builder.routine("the end of a detour", Span::default()));
        builder.define(pop_routine, pop);
        let numbered = || self.detours.iter().zip(1..);
        let forget = |&slot: &SlotId| {
            let counted = numbered().filter(|(detour, _)| !detour.mark.is_empty());
            let marks = counted.map(|(detour, number)| Arm::new(Expr::is(slot, number), detour.mark.clone()));
            [Stmt::First(marks.collect()), Stmt::set(slot, 0)]
        };
        builder.define(unwind, slots.iter().flat_map(forget).collect());
        let mut arms: Map<Option<usize>, Vec<Arm>> = Map::default();
        for (detour, number) in numbered() {
            let back = vec![Stmt::Call(pop_routine), Stmt::Goto(detour.back)];
            arms.entry(detour.to).or_default().push(Arm::new(Expr::is(self.top, number), back));
        }
        for (title, &[finish, abandon]) in exits.iter().enumerate() {
            let mut arms: Vec<Arm> =
                [Some(title), None].iter().filter_map(|to| arms.get(to)).flatten().cloned().collect();
            let forgotten: Block = (!arms.is_empty()).then_some(Stmt::Call(unwind)).into_iter().collect();
            arms.push(Arm::new(Expr::TRUE, [&forgotten[..], &[Stmt::Goto(declared.end)]].concat()));
            builder.define(finish, vec![Stmt::First(arms)]);
            builder.define(abandon, forgotten);
        }
        unwind
    }
}

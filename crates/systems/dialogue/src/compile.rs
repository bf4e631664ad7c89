//! Compiles the statements of a node. Each run of them between two stops or two branches becomes a routine.

use talewright_content::{
    Field, Piece, Span,
    yarn::{Branch, Guard, Item, Line, Statement},
};
use talewright_core::{
    Builder, Map, Phrase, Scope, SlotDef, SlotId, Type, Value,
    rules::{Arm, Binary, Block, Expr, RoutineId, Stmt},
};

use crate::{
    declare::Declared,
    groups::{self, Member},
    keys::{self, Keys},
    nodes::{Exits, Stack},
    script::{Choice, Kind, Stop, Utterance},
};

pub(crate) struct Compiler<'a, 'b> {
    pub builder: &'a mut Builder<'b>,
    pub declared: &'a Declared,
    pub stops: Vec<Stop>,
    pub stop_keys: Vec<String>,
    pub stack: Stack,
    pub keys: Keys,
    pub exits: Exits,
    /// Slots that hold what was rolled, since a condition or a line on show cannot roll again.
    pub rolls: Map<String, SlotId>,
    /// How many of them this statement has taken.
    rolled: usize,
}

/// A statement's code, and whether that ends by going somewhere else.
pub(crate) enum Code {
    Straight(Block),
    Turning(Block),
}

impl<'a, 'b> Compiler<'a, 'b> {
    pub fn new(builder: &'a mut Builder<'b>, declared: &'a Declared, stack: Stack) -> Self {
        let exits = Exits { title: 0, mark: Vec::new(), finish: declared.end, abandon: declared.end };
        let (stops, stop_keys, keys, rolls) = <_>::default();
        Self { builder, declared, stops, stop_keys, stack, keys, exits, rolls, rolled: 0 }
    }

    pub fn routine(&mut self, span: Span) -> RoutineId {
        self.builder.routine(&self.declared.titles.keys()[self.exits.title], span)
    }

    /// Runs the statements, and then goes to `after`.
    pub fn sequence(&mut self, mut statements: &[Statement], after: RoutineId, span: Span) -> Block {
        let (mut head, mut current, mut code) = (Vec::new(), None, Vec::new());
        loop {
            let mut next = None;
            if let Some(statement) = statements.split_off_first() {
                let asked = match (statement, statements.first()) {
                    (Statement::Line(line), Some(Statement::Options(items))) if !is_guarded(&line.guard) => {
                        Some((line, items))
                    }
                    _ => None,
                };
                statements = &statements[usize::from(asked.is_some())..];
                let is_last = statements.is_empty();
                let mut onward =
                    |compiler: &mut Self| if is_last { after } else { *next.insert(compiler.routine(span)) };
                self.rolled = 0;
                let compiled = match asked {
                    Some((line, items)) => onward(self).then(|onward| self.menu(Some(line), items, onward)),
                    None => self.statement(statement, &mut onward),
                };
                match compiled {
                    Code::Straight(block) => {
                        code.extend(block);
                        continue;
                    }
                    Code::Turning(block) => code.extend(block),
                }
            } else {
                code.push(Stmt::Goto(after));
            }
            match current {
                None => head = std::mem::take(&mut code),
                Some(routine) => self.builder.define(routine, std::mem::take(&mut code)),
            }
            if next.is_none() {
                return head;
            }
            current = next;
        }
    }

    /// `onward` gives where to go afterwards. Whatever turns asks for it, so that what follows is still compiled.
    fn statement(&mut self, statement: &Statement, onward: &mut dyn FnMut(&mut Self) -> RoutineId) -> Code {
        match statement {
            Statement::Declare { .. } | Statement::Enum { .. } => Code::Straight(Vec::new()),
            Statement::Set { variable, operator, value } => {
                Code::Straight(self.set(variable, *operator, value).unwrap_or_default())
            }
            Statement::Call(call) => self.call(call, onward),
            Statement::Command(command) => self.command(command, onward),
            Statement::Line(line) => onward(self).then(|onward| self.line(line, onward)),
            Statement::Options(items) => onward(self).then(|onward| self.menu(None, items, onward)),
            Statement::Group(items) => onward(self).then(|onward| self.group(items, onward)),
            Statement::If(branches) => onward(self).then(|onward| self.branches(branches, onward)),
            Statement::Jump { target, is_computed, is_detour } => {
                onward(self).then(|onward| self.jump(target, *is_computed, is_detour.then_some(onward)))
            }
            Statement::Return => onward(self).then(|_| self.exits.returning()),
            Statement::Stop => {
                onward(self).then(|_| [self.exits.leaving(), vec![Stmt::Goto(self.declared.end)]].concat())
            }
        }
    }

    fn set(&mut self, variable: &Field, operator: Option<char>, written: &Field) -> Option<Block> {
        let Some((slot, kind)) = self.builder.assignable(variable) else {
            return self.builder.expression(written, None).and(None);
        };
        let (operator, wanted) = match (operator, kind) {
            (None, _) => (None, kind),
            (Some('+'), Type::Text) => (Some(Binary::Join), kind),
            (Some(sign), Type::Number) => {
                let all = [Binary::Add, Binary::Subtract, Binary::Multiply, Binary::Divide, Binary::Remainder];
                ("+-*/%".find(sign).map(|index| all[index]), kind)
            }
            (Some(sign), _) => {
                self.builder.error(variable.span, format!("`{sign}=` cannot change {kind}"), "set it with `=`");
                return None;
            }
        };
        let value = self.builder.expression(written, Some(wanted))?;
        let changed = |operator| Expr::Binary(operator, Box::new([slot.into(), value.clone()]), written.span);
        Some(self.builder.assignment(slot, operator.map_or(value.clone(), changed)))
    }

    /// A slot that holds a value for the rest of this statement.
    pub fn spare(&mut self, start: Value) -> SlotId {
        self.rolled += 1;
        let key = format!("conversation/roll:{}{}", &start.kind().to_string()[..3].replace(' ', ""), self.rolled);
        let new = |key: &String| self.builder.slot(Scope::Character, SlotDef::new(&**key, start));
        *self.rolls.entry(key).or_insert_with_key(new)
    }

    /// An expression that is the same each time it is read. Any dice in it are rolled by what this adds to `before`.
    pub fn settled(&mut self, field: &Field, wanted: Option<Type>, before: &mut Block) -> Expr {
        let mut value = self.builder.expression(field, wanted).unwrap_or(Expr::FALSE);
        let mut rolls = false;
        value.walk(&mut |part| rolls |= matches!(part, Expr::Roll(..)));
        if rolls && wanted == Some(Type::Bool) {
            let slot = self.spare(false.into());
            before.push(Stmt::Set(slot, std::mem::replace(&mut value, slot.into())));
        } else if rolls {
            self.hoist(&mut value, before);
        }
        value
    }

    fn hoist(&mut self, value: &mut Expr, before: &mut Block) {
        if matches!(value, Expr::Roll(..)) {
            let slot = self.spare(0.into());
            before.push(Stmt::Set(slot, std::mem::replace(value, slot.into())));
        }
        value.operands_mut().iter_mut().for_each(|operand| self.hoist(operand, before));
    }

    /// Whether something may run, and what marks it as used. `words` name it in saves.
    fn guard(&mut self, guard: &Guard, words: impl FnOnce() -> String, before: &mut Block) -> (Expr, Block) {
        let used = guard.is_once.then(|| groups::flag(self.builder, self.keys.key("once", &words())));
        let test = guard.test.as_ref().map(|test| self.settled(test, Some(Type::Bool), before));
        let is_open = Expr::all(used.map(|used| Expr::Slot(used).negated()).into_iter().chain(test));
        (is_open, used.map(|used| Stmt::set(used, true)).into_iter().collect())
    }

    pub fn phrase(&mut self, pieces: &[Piece], has_markup: bool, span: Span, before: &mut Block) -> Phrase {
        let fields =
            pieces.iter().filter_map(|piece| if let Piece::Expression(field) = piece { Some(field) } else { None });
        let values = fields.map(|field| self.settled(field, None, before)).collect();
        self.builder.yarn_text(pieces, values, has_markup, span)
    }

    /// Says a line, and gives it with the statements that stop at it.
    fn say(&mut self, line: &Line, then: RoutineId, code: &mut Block) -> (Utterance, Block) {
        let phrase = self.phrase(&line.pieces, true, line.written.span, code);
        let portrait = line.tag("portrait").and_then(|path| self.builder.picture_named(&path));
        code.push(Stmt::Say(phrase.clone()));
        let (said, key) = (Utterance { phrase, portrait }, self.keys.line(line));
        (said.clone(), self.stop(key, Kind::Line(said), then, line.written.span))
    }

    fn spoken(&mut self, line: &Line, then: RoutineId) -> Block {
        let mut code = Vec::new();
        let (_, stop) = self.say(line, then, &mut code);
        code.extend(stop);
        code
    }

    fn line(&mut self, line: &Line, then: RoutineId) -> Block {
        if !is_guarded(&line.guard) {
            return self.spoken(line, then);
        }
        let mut code = Vec::new();
        let (is_open, spend) = self.guard(&line.guard, || keys::name_of(line), &mut code);
        code.push(Stmt::either(is_open, [spend, self.spoken(line, then)].concat(), vec![Stmt::Goto(then)]));
        code
    }

    fn body(&mut self, first: Block, item: &Item, then: RoutineId) -> RoutineId {
        let routine = self.routine(item.line.written.span);
        self.keys.branch.push(keys::name_of(&item.line));
        let body = [first, self.sequence(&item.body, then, item.line.written.span)].concat();
        self.keys.branch.pop();
        self.builder.define(routine, body);
        routine
    }

    fn menu(&mut self, prompt: Option<&Line>, items: &[Item], then: RoutineId) -> Block {
        let span = items.first().map(|item| item.line.written.span).unwrap_or_default();
        let (mut code, mut rolls, alone) = (Vec::new(), Vec::new(), self.routine(span));
        let (prompt, at_prompt) = prompt.map(|line| self.say(line, alone, &mut code)).unzip();
        let heads: Vec<_> = items
            .iter()
            .map(|Item { line, .. }| {
                let (is_open, spend) = self.guard(&line.guard, || keys::name_of(line), &mut rolls);
                (self.phrase(&line.pieces, true, line.written.span, &mut rolls), is_open, spend)
            })
            .collect();
        // A save names a menu by an option that has no twin above it, if there is one, and any other will do as well.
        let parts: Vec<String> = items.iter().map(|item| self.keys.option(&item.line)).collect();
        let part = parts.iter().find(|part| !part.contains('.')).or(parts.first()).cloned().unwrap_or_default();
        parts.into_iter().filter(|other| *other != part).for_each(|other| self.builder.alias(other, part.clone()));
        let choices = items.iter().zip(heads).map(|(item, (phrase, is_open, spend))| Choice {
            then: self.body(spend, item, then),
            span: item.line.written.span,
            phrase,
            is_open,
        });
        let choices: Vec<Choice> = choices.collect();
        let is_shown = self.declared.is_rehearsal || choices.iter().any(|choice| choice.is_open == Expr::TRUE);
        let any = (!is_shown).then(|| Expr::any(choices.iter().map(|choice| choice.is_open.clone())));
        let at_menu = self.stop(self.keys.within(&part), Kind::Menu(prompt, choices), then, span);
        let offer = |otherwise: Block| match &any {
            Some(any) => [&rolls[..], &[Stmt::either(any.clone(), at_menu.clone(), otherwise)]].concat(),
            None => [&rolls[..], &at_menu].concat(),
        };
        self.builder.define(alone, offer(vec![Stmt::Goto(then)]));
        code.extend(offer(at_prompt.unwrap_or(vec![Stmt::Goto(then)])));
        code
    }

    fn group(&mut self, items: &[Item], then: RoutineId) -> Block {
        let mut code = Vec::new();
        let member = |Item { line, .. }: &Item| {
            let (is_open, spend) = self.guard(&line.guard, || keys::name_of(line), &mut code);
            Member {
                is_open,
                spend,
                complexity: groups::complexity(&line.guard),
                key: self.keys.key("seen", &keys::name_of(line)),
            }
        };
        let members: Vec<Member> = items.iter().map(member).collect();
        let said = items.iter().map(|item| {
            let rest = if item.body.is_empty() { then } else { self.body(Vec::new(), item, then) };
            self.rolled = 0;
            self.spoken(&item.line, rest)
        });
        let members = members.into_iter().zip(said).collect();
        let name = format!("group:{}", self.declared.titles.keys()[self.exits.title]);
        code.extend(groups::choose(self.builder, self.declared.saliency, &name, members, vec![Stmt::Goto(then)]));
        code
    }

    fn branches(&mut self, branches: &[Branch], then: RoutineId) -> Block {
        let mut code = Vec::new();
        let guard = |branch: &Branch| self.guard(&branch.guard, || keys::opening(&branch.body), &mut code);
        let guards: Vec<_> = branches.iter().map(guard).collect();
        let arms = branches.iter().zip(guards).map(|(branch, (is_open, spend))| {
            Arm::new(is_open, [spend, self.sequence(&branch.body, then, branch.span)].concat())
        });
        let mut arms: Vec<Arm> = arms.collect();
        arms.push(Arm::new(Expr::TRUE, vec![Stmt::Goto(then)]));
        code.push(Stmt::First(arms));
        code
    }
}

fn is_guarded(guard: &Guard) -> bool {
    guard.is_once || guard.test.is_some()
}

/// Lets the place that a statement goes on to be chosen before the statement is compiled.
pub(crate) trait Onward {
    fn then(self, compile: impl FnOnce(RoutineId) -> Block) -> Code;
}

impl Onward for RoutineId {
    fn then(self, compile: impl FnOnce(RoutineId) -> Block) -> Code {
        Code::Turning(compile(self))
    }
}

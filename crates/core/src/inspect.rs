//! Answers an author's questions about a game in play.

use talewright_content::{
    Field,
    syntax::{self, Kind, Node, Operator},
};

use crate::{Reader, SlotId, SlotKind, Type, Value};

impl Reader<'_> {
    /// The value of an expression, as an author would write it. The error says what is wrong with it.
    pub fn inspect(&self, expression: &str) -> Result<String, String> {
        self.compute(expression).map(|(value, kind)| self.game.language.spell(&value, kind))
    }

    fn compute(&self, expression: &str) -> Result<(Value, Type), String> {
        let (compiled, kind) = self.game.language.typed_in(expression)?;
        Ok((self.evaluate(&compiled).map_err(|fault| fault.message)?, kind))
    }

    /// The slot of a variable, and the value of an expression that it could hold.
    pub fn assignment(&self, variable: &str, expression: &str) -> Result<(SlotId, Value), String> {
        let name = variable.trim_start_matches('$');
        let ((_, wanted), (value, kind)) = (self.compute(&format!("${name}"))?, self.compute(expression)?);
        let is_option = |slot: &SlotId| self.game.options.iter().any(|option| option.slot == *slot);
        let slot = self.game.variable(name).filter(|slot| !is_option(slot));
        let slot = slot.ok_or_else(|| format!("`${name}` is an option or a smart variable, which cannot be set"))?;
        if kind != wanted {
            return Err(format!("that is {kind}, and `${name}` holds {wanted}"));
        }
        let def = self.game.slot(slot);
        Ok((slot, if let SlotKind::Number { .. } = def.kind { def.fit(value) } else { value }))
    }

    /// The name and the value of each of the game's variables.
    pub fn variables(&self) -> impl Iterator<Item = (&str, String)> {
        let language = &self.game.language;
        language.variables.iter().map(|(name, &(slot, kind))| (&**name, language.spell(self.get(slot), kind)))
    }

    /// Each part of a condition that keeps it from holding, with the values that it reads.
    pub fn false_clauses(&self, condition: &Field) -> Vec<(Field, Vec<String>)> {
        let (mut open, mut found) = (Vec::from_iter(syntax::parse(condition).ok()), Vec::new());
        while let Some(node) = open.pop() {
            let text = &condition.text[node.range.clone()];
            match node.kind {
                Kind::Chain(first, rest) if rest.iter().all(|(operator, _)| *operator == Operator::And) => {
                    open.extend(rest.into_iter().rev().map(|(_, part)| part).chain([*first]));
                }
                _ if self.inspect(text).is_ok_and(|value| value == "true") => {}
                _ => {
                    let mut reads = Vec::new();
                    each_operand(&node, &mut |part| reads.push(&condition.text[part.range.clone()]));
                    let shown =
                        |read: &str| Some(format!("`{read}` is {}", self.inspect(read).ok().filter(|_| read != text)?));
                    reads.dedup();
                    found.push((condition.slice(node.range), reads.into_iter().filter_map(shown).collect()));
                }
            }
        }
        found
    }
}

fn each_operand<'a>(node: &'a Node, visit: &mut impl FnMut(&'a Node)) {
    match &node.kind {
        Kind::Variable(_) | Kind::Call(..) => visit(node),
        Kind::Not(inner) | Kind::Negate(inner) => each_operand(inner, visit),
        Kind::Chain(first, rest) => {
            [&**first].into_iter().chain(rest.iter().map(|(_, part)| part)).for_each(|part| each_operand(part, visit))
        }
        _ => {}
    }
}

//! Reads the statements of a node, and how they nest.

use super::{
    Branch, Guard, Item, Statement, is_name,
    line::{self, first_word},
};
use crate::{Diagnostics, Field, Problem, limits};

/// A line that has something on it.
struct Row {
    indent: usize,
    text: Field,
    /// Whether a blank line comes before it, which parts one run of options from the next.
    follows_blank: bool,
}

pub(super) fn read(lines: &[Field], diagnostics: &mut Diagnostics) -> Vec<Statement> {
    const TAB: usize = 8;
    let (mut rows, mut follows_blank) = (Vec::<Row>::with_capacity(lines.len()), false);
    for (line, index) in lines.iter().zip(1..) {
        let text = line.text.trim();
        let margin = line.text.chars().take_while(|c| c.is_whitespace());
        let indent = margin.map(|c| if c == '\t' { TAB } else { 1 }).sum();
        if text.is_empty() {
            let is_all_of_a_body = index == lines.len() && !follows_blank;
            if is_all_of_a_body && rows.last().is_some_and(|row| row.text.text.starts_with("->") && indent > row.indent)
            {
                diagnostics.error(line.span, "this line under an option has only spaces", "remove it, or write on it");
            }
            follows_blank = true;
        } else if !text.starts_with("//") {
            rows.push(Row { indent, text: line.part(text), follows_blank: std::mem::take(&mut follows_blank) });
        }
    }
    let mut parser = Parser { rows: &rows, diagnostics, depth: 0, has_given_up: false };
    let mut body = Vec::new();
    loop {
        body.extend(parser.block(None));
        let Some(stray) = parser.rows.split_off_first() else { return body };
        let message = format!("`{}` has no `<<if>>`, `<<once>>` or `<<enum>>` to belong to", stray.text.text);
        parser.diagnostics.error(stray.text.span, message, "remove it, or look for a missing or misspelt start");
    }
}

struct Parser<'a> {
    rows: &'a [Row],
    diagnostics: &'a mut Diagnostics,
    depth: usize,
    has_given_up: bool,
}

/// The word that a line's command starts with.
fn keyword(row: &Row) -> &str {
    let inside = row.text.text.strip_prefix("<<").unwrap_or_default().trim_start();
    &inside[..inside.find(|c: char| !crate::syntax::is_word_char(c)).unwrap_or(inside.len())]
}

fn misused(command: &Field, example: &str) -> Problem {
    Problem::error(command.span, "this command cannot be read").help(format!("write it like `<<{example}>>`"))
}

impl<'a> Parser<'a> {
    /// Statements as far as a divider or, under an option, a line that is no deeper than the option's `indent`.
    fn block(&mut self, indent: Option<usize>) -> Vec<Statement> {
        let mut block = Vec::new();
        self.depth += 1;
        while let Some(row) = self.rows.first().filter(|row| indent.is_none_or(|indent| row.indent > indent)) {
            if self.depth > limits::DIALOGUE_DEPTH {
                self.diagnostics.error(
                    row.text.span,
                    "this is nested past the limit of 64",
                    "move a part to another node",
                );
                (self.rows, self.has_given_up) = (&[], true);
            } else if matches!(keyword(row), "else" | "elseif" | "endif" | "endonce" | "endenum") {
                break;
            } else {
                let read = self.statement(row);
                block.extend(read.map_err(|problem| self.diagnostics.push(problem)));
            }
        }
        self.depth -= 1;
        block
    }

    /// Takes the next row, which is a command, and gives what is inside its brackets.
    fn command(&mut self) -> Result<Field, Problem> {
        let line = &self.rows[0].text;
        self.rows = &self.rows[1..];
        let (inside, rest) = line::bracketed(line, &line.text)?;
        line::tags(line, rest).map(|_| inside)
    }

    fn statement(&mut self, row: &'a Row) -> Result<Statement, Problem> {
        match row.text.text.get(..2) {
            Some("->") => return Ok(Statement::Options(self.items("->", row.indent))),
            Some("=>") => return Ok(Statement::Group(self.items("=>", row.indent))),
            Some("<<") if matches!(keyword(row), "if" | "once") => return Ok(self.branches(row)),
            Some("<<") => return self.command().and_then(|command| self.keyworded(command)),
            _ => self.rows = &self.rows[1..],
        }
        if row.text.text == "---" {
            return Err(
                Problem::error(row.text.span, "a node starts inside another").help("end the one above with `===`")
            );
        }
        match line::backslashed(&row.text) {
            Some(command) => line::command(command, true).map(Statement::Command),
            None => line::speech(&row.text).map(Statement::Line),
        }
    }

    fn items(&mut self, arrow: &str, indent: usize) -> Vec<Item> {
        let (mut items, mut is_first) = (Vec::new(), true);
        while let Some(row) = self.rows.first().filter(|row| row.text.text.starts_with(arrow)) {
            if !std::mem::take(&mut is_first) && (row.indent != indent || row.follows_blank) {
                break;
            }
            self.rows = &self.rows[1..];
            let line = line::speech(&row.text.part(row.text.text[arrow.len()..].trim_start()));
            let (line, body) = (line.map_err(|problem| self.diagnostics.push(problem)), self.block(Some(indent)));
            items.extend(line.map(|line| Item { line, body }));
        }
        items
    }

    fn branches(&mut self, opener: &'a Row) -> Statement {
        let end = if keyword(opener) == "if" { "endif" } else { "endonce" };
        let (mut branches, mut is_last) = (Vec::new(), false);
        loop {
            let row = &self.rows[0];
            let guard = self.command().and_then(|command| match first_word(&command) {
                _ if is_last => {
                    Err(Problem::error(command.span, "this branch comes after `<<else>>`").help("move it up"))
                }
                ("elseif", test) => Ok(Guard { is_once: false, test: Some(test) }),
                ("else", rest) if rest.text.is_empty() => Ok(Guard::default()),
                ("else", _) => Err(misused(&command, "elseif $count > 2")),
                _ => line::guard(&command).ok_or_else(|| misused(&command, "once if $ready")),
            });
            is_last |= keyword(row) == "else";
            let (guard, body) = (guard.map_err(|problem| self.diagnostics.push(problem)), self.block(None));
            branches.extend(guard.map(|guard| Branch { guard, span: row.text.span, body }));
            match self.rows.first().map(keyword) {
                Some("else" | "elseif") => {}
                Some(found) if found == end => {
                    let closed = self.command();
                    self.diagnostics.extend(closed.err());
                    return Statement::If(branches);
                }
                None if self.has_given_up => return Statement::If(branches),
                _ => {
                    let message = format!("this `<<{}>>` is never closed", keyword(opener));
                    self.diagnostics.error(opener.text.span, message, format!("end it with `<<{end}>>`"));
                    return Statement::If(branches);
                }
            }
        }
    }

    fn keyworded(&mut self, command: Field) -> Result<Statement, Problem> {
        let (word, rest) = first_word(&command);
        let is_word =
            command.text[word.len()..].chars().next().is_none_or(|next| next.is_whitespace() || "${".contains(next));
        match if is_word { word } else { "" } {
            "set" => assignment(&rest)
                .map(|(variable, operator, value)| Statement::Set { variable, operator, value })
                .ok_or_else(|| misused(&command, "set $coins = 5")),
            "declare" => {
                let Some((variable, None, value)) = assignment(&rest) else {
                    return Err(misused(&command, "declare $coins = 0"));
                };
                let typed = value.text.rsplit_once(" as ").filter(|(_, kind)| is_name(kind.trim()));
                let kind = typed.map(|(_, kind)| value.part(kind.trim()));
                Ok(Statement::Declare {
                    variable,
                    value: typed.map_or(value.clone(), |(text, _)| value.part(text)),
                    kind,
                })
            }
            "jump" | "detour" => {
                let computed = rest.text.strip_prefix('{').and_then(|text| text.strip_suffix('}'));
                if computed.is_none() && !is_name(&rest.text) {
                    return Err(misused(&command, &format!("{word} NodeTitle")));
                }
                let target = computed.map_or(rest.clone(), |expression| rest.part(expression));
                Ok(Statement::Jump { target, is_computed: computed.is_some(), is_detour: word == "detour" })
            }
            "return" | "stop" if !rest.text.is_empty() => Err(misused(&command, word)),
            "return" => Ok(Statement::Return),
            "stop" => Ok(Statement::Stop),
            "call" => Ok(Statement::Call(rest)),
            "enum" => self.cases(&command, rest),
            "case" => {
                Err(Problem::error(command.span, "this case is outside an enum").help("put `<<enum Name>>` above"))
            }
            _ if command.text.is_empty() => Err(misused(&command, "give key")),
            _ => line::command(command, false).map(Statement::Command),
        }
    }

    fn cases(&mut self, opener: &Field, name: Field) -> Result<Statement, Problem> {
        let mut cases = Vec::new();
        while self.rows.first().is_some_and(|row| keyword(row) == "case") {
            let case = self.command().and_then(|command| {
                let rest = first_word(&command).1;
                let (case, value) = first_word(&rest);
                let given = value.text.strip_prefix('=').map(|text| value.part(text.trim()));
                let is_whole = is_name(case) && (given.is_some() || value.text.is_empty());
                is_whole.then(|| (rest.part(case), given)).ok_or_else(|| misused(&command, "case Apple"))
            });
            cases.extend(case.map_err(|problem| self.diagnostics.push(problem)));
        }
        if self.rows.first().is_none_or(|row| keyword(row) != "endenum") {
            let help = "an enum holds `<<case Name>>`s, and ends with `<<endenum>>`";
            return Err(Problem::error(opener.span, "this `<<enum>>` is never closed").help(help));
        }
        self.command()?;
        if is_name(&name.text) { Ok(Statement::Enum { name, cases }) } else { Err(misused(opener, "enum Food")) }
    }
}

/// Reads `$name = value`, `$name to value` or `$name += value`.
fn assignment(text: &Field) -> Option<(Field, Option<char>, Field)> {
    let named = text.part(text.text.strip_prefix('$')?);
    let (name, rest) = Some(first_word(&named)).filter(|(name, _)| is_name(name))?;
    let operator = rest.text.chars().next().filter(|c| "+-*/%".contains(*c));
    let value = match first_word(&rest) {
        ("to", value) => value,
        _ => rest.part(rest.text[usize::from(operator.is_some())..].strip_prefix('=')?.trim()),
    };
    Some((named.part(name), operator, value))
}

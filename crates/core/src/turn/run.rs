//! Runs statements.

use talewright_content::{Problem, Span};

use super::{Halt, Turn};
use crate::{
    Event, Faces, Line, Phrase, Roll, SlotId, Value, limits,
    rules::{Choice, Env, Expr, Fault, Gate, RoutineId, Stmt},
};

impl Turn<'_> {
    /// Tests the gate's condition, and rolls its chance only if that holds.
    #[inline]
    pub fn opens(&mut self, gate: &Gate) -> Result<bool, Fault> {
        let Gate { when, chance } = gate;
        let hits = |turn: &mut Self| {
            chance.as_ref().is_none_or(|c| turn.roll(&Roll { name: &c.name, faces: Faces::Chance(c.probability) }) == 1)
        };
        Ok(when.test(self)? && hits(self))
    }

    pub fn run(&mut self, block: &[Stmt]) -> Result<(), Halt> {
        for statement in block {
            self.fuel_spent += 1;
            if self.fuel_spent > limits::FUEL {
                return Err(self.out_of_fuel());
            }
            match statement {
                Stmt::Set(slot, value) => self.assign(*slot, value)?,
                Stmt::First(arms) => {
                    for arm in arms {
                        if self.opens(&arm.gate)? {
                            self.run(&arm.then)?;
                            break;
                        }
                    }
                }
                Stmt::Pick(name, choices) => self.pick(name, choices)?,
                Stmt::While { test, body, rounds, span } => self.repeat(test, body, *rounds, *span)?,
                Stmt::Call(routine) => self.call(*routine)?,
                Stmt::Goto(routine) => self.jump = Some(*routine),
                Stmt::Say(phrase) => self.say(phrase)?,
                Stmt::Signal(signal, amount) => {
                    let amount = amount.evaluate(self)?.number();
                    if amount != 0.0 {
                        self.events.push(Event::Signal(*signal, amount));
                    }
                }
                Stmt::Fail(span, message, help) => {
                    return Err(Halt::Fault(Problem::error(*span, *message).help(*help).into()));
                }
                Stmt::Stop => return Err(Halt::Stopped),
            }
        }
        Ok(())
    }

    fn assign(&mut self, slot: SlotId, value: &Expr) -> Result<(), Fault> {
        let value = value.evaluate(self)?;
        self.set(slot, value);
        Ok(())
    }

    /// Says a description, which unlike a [`Stmt::Say`] cannot fault.
    pub fn describe(&mut self, phrase: &Phrase) {
        self.events.push(Event::Said(phrase.line(&self.now())));
    }

    fn say(&mut self, phrase: &Phrase) -> Result<(), Fault> {
        let values: Vec<Value> = phrase.values.iter().map(|value| value.evaluate(self)).collect::<Result<_, _>>()?;
        self.fuel_spent += phrase.fuel();
        self.events.push(Event::Said(Line { text: phrase.text, values }));
        Ok(())
    }

    #[inline(never)]
    fn pick(&mut self, name: &str, choices: &[Choice]) -> Result<(), Halt> {
        let mut open = Vec::new();
        for choice in choices {
            if choice.when.test(self)? {
                open.push(choice);
            }
        }
        if open.is_empty() {
            return Ok(());
        }
        let names: Vec<&str> = open.iter().map(|choice| choice.name.as_str()).collect();
        let face = self.roll(&Roll { name, faces: Faces::Named(&names) });
        self.run(&open[face as usize].then)
    }

    #[inline(never)]
    fn repeat(&mut self, test: &Expr, body: &[Stmt], rounds: u32, span: Span) -> Result<(), Halt> {
        let outer = std::mem::replace(&mut self.innermost, span);
        let mut done = 0;
        while test.test(self)? {
            if done == rounds {
                let message = format!("this loop was still going after the limit of {rounds} rounds");
                return Err(runaway(span, message, "give it a condition that its own effects make false"));
            }
            self.run(body)?;
            done += 1;
            if self.fuel_spent > limits::FUEL {
                return Err(self.out_of_fuel());
            }
        }
        self.innermost = outer;
        Ok(())
    }

    pub fn call(&mut self, routine: RoutineId) -> Result<(), Halt> {
        let mut routine = self.game.routine(routine);
        if self.call_depth == limits::CALL_DEPTH {
            // The command takes one routine, its event another, and each `<call>` two.
            let calls = limits::CALL_DEPTH / 2 - 1;
            let message = format!("`{}` is called in a loop, past the limit of {calls} deep", routine.name);
            return Err(runaway(routine.span, message, "put the call under an `<if>` that ends the loop"));
        }
        let outer = std::mem::replace(&mut self.innermost, routine.span);
        self.call_depth += 1;
        let (mut result, mut jumps) = (self.run(&routine.body), 0);
        while let Some(next) = self.jump.take() {
            (routine, jumps) = (self.game.routine(next), jumps + 1);
            self.innermost = routine.span;
            result = if jumps > limits::JUMPS {
                Err(runaway(
                    routine.span,
                    format!("`{}` is jumped to in a loop, past the limit of 100,000 jumps", routine.name),
                    "give the loop a line, or an `<<if>>` that ends it",
                ))
            } else {
                self.run(&routine.body)
            };
        }
        self.call_depth -= 1;
        self.innermost = outer;
        result
    }

    #[cold]
    fn out_of_fuel(&self) -> Halt {
        let message = "this loop takes more than the limit of 10,000,000 steps in one turn".to_owned();
        runaway(self.innermost, message, "end it sooner, or spread its work over several turns")
    }
}

#[cold]
fn runaway(span: Span, message: String, help: &str) -> Halt {
    Halt::Fault(Box::new(Problem::error(span, message).help(help)))
}

impl Env for Turn<'_> {
    #[inline]
    fn get(&self, slot: SlotId) -> &Value {
        self.now().get(slot)
    }

    fn roll(&mut self, roll: &Roll<'_>) -> u32 {
        self.dice.choose(roll, &mut self.zone.stream).min(roll.count() - 1)
    }

    #[inline]
    fn count_step(&mut self) {
        self.fuel_spent += 1;
    }
}

//! What an expression in a battle can see of the fighters.

use talewright_content::Problem;
use talewright_core::{Argument, Function, Parameter, Type, Value, Vocabulary, rules::Expr};

use crate::shapes::{CREATURE, SKILL, STAT, STATUS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Round,
    Turn,
    Stacks,
    Timed,
    Allies,
    Enemies,
    Fallen,
    Name,
    Level,
    Hp,
    MaxHp,
    Health,
    Tp,
    Stat,
    HasStatus,
    StacksOf,
    Kind,
    Knows,
    CanUse,
    AlliesWith,
    EnemiesWith,
    WeakestAlly,
    WeakestEnemy,
}

use Fact::*;

const FACTS: [Fact; 23] = [
    Round,
    Turn,
    Stacks,
    Timed,
    Allies,
    Enemies,
    Fallen,
    Name,
    Level,
    Hp,
    MaxHp,
    Health,
    Tp,
    Stat,
    HasStatus,
    StacksOf,
    Kind,
    Knows,
    CanUse,
    AlliesWith,
    EnemiesWith,
    WeakestAlly,
    WeakestEnemy,
];

impl Fact {
    fn local(self, is_of_target: bool, argument: usize) -> Expr {
        Expr::Local(self as u32 | u32::from(is_of_target) << 7 | (argument as u32) << 8)
    }

    /// The fact, 1 if it is about the target, and the thing that it names.
    #[inline]
    pub fn read(local: u32) -> (Self, usize, u32) {
        (FACTS[(local & 127) as usize], (local >> 7 & 1) as usize, local >> 8)
    }
}

/// A function of `self` or `target`, and perhaps of a thing of some kind.
fn of_fighter(fact: Fact, kind: Option<&'static str>, result: Type) -> Function {
    let parameters: Vec<Parameter> = [Parameter::Word].into_iter().chain(kind.map(Parameter::Name)).collect();
    Function::checked(&parameters, result, move |given, span| {
        let is_of_target = match given[0].value().as_constant().map(Value::to_string).as_deref() {
            Some("self") => false,
            Some("target" | "source") => true,
            _ => return Err(Problem::error(span, "this names no fighter").help("put `self` or `target` first")),
        };
        Ok(fact.local(is_of_target, given.get(1).map_or(0, Argument::index)))
    })
}

fn of_battle(fact: Fact, kind: Option<&'static str>, result: Type) -> Function {
    let expand = move |given: &[Argument]| fact.local(false, given.first().map_or(0, Argument::index));
    Function::new(kind.map(Parameter::Name).as_slice(), result, expand)
}

pub(super) fn of_fighters() -> Vocabulary {
    use Type::{Bool, Number, Text};
    let variables =
        [("round", Round, Number), ("turn", Turn, Number), ("stacks", Stacks, Number), ("timed", Timed, Bool)];
    let functions = [
        ("name", of_fighter(Name, None, Text)),
        ("level", of_fighter(Level, None, Number)),
        ("hp", of_fighter(Hp, None, Number)),
        ("max_hp", of_fighter(MaxHp, None, Number)),
        ("health", of_fighter(Health, None, Number)),
        ("tp", of_fighter(Tp, None, Number)),
        ("stat", of_fighter(Stat, Some(STAT.name), Number)),
        ("has_status", of_fighter(HasStatus, Some(STATUS.name), Bool)),
        ("stacks", of_fighter(StacksOf, Some(STATUS.name), Number)),
        ("is_a", of_fighter(Kind, Some(CREATURE), Bool)),
        ("knows", of_fighter(Knows, Some(SKILL.name), Bool)),
        ("can_use", of_battle(CanUse, Some(SKILL.name), Bool)),
        ("allies", of_battle(Allies, None, Number)),
        ("enemies", of_battle(Enemies, None, Number)),
        ("fallen", of_battle(Fallen, None, Number)),
        ("allies_with", of_battle(AlliesWith, Some(STATUS.name), Number)),
        ("enemies_with", of_battle(EnemiesWith, Some(STATUS.name), Number)),
        ("weakest_ally", of_battle(WeakestAlly, None, Number)),
        ("weakest_enemy", of_battle(WeakestEnemy, None, Number)),
    ];
    Vocabulary {
        variables: variables.into_iter().map(|(name, fact, kind)| (name, (fact.local(false, 0), kind))).collect(),
        functions: functions.into_iter().collect(),
    }
}

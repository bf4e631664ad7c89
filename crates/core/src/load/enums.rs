//! The enums that a game declares.

use talewright_content::{Problem, Span, suggest};

use crate::{Map, Type, Value};

/// By name: each case's value. An enum has at least one, and all of one type.
#[derive(Clone, Default)]
pub(super) struct Enums(pub Map<String, Map<String, Value>>);

impl Enums {
    pub fn describe(&self, kind: Type) -> String {
        match kind {
            Type::Case(index) => format!("a `{}`", self.0.keys()[index as usize]),
            other => other.to_string(),
        }
    }

    pub fn underlying(&self, kind: Type) -> Type {
        if let Type::Case(index) = kind { self.0[index as usize][0].kind() } else { kind }
    }

    pub fn case(&self, owner: &str, case: &str, wanted: Option<Type>, span: Span) -> Result<(Value, Type), Problem> {
        let all = self.0.iter().zip((0..).map(Type::Case));
        let is_meant = |name: &str, kind: Type| match wanted {
            Some(wanted @ Type::Case(_)) if owner.is_empty() => kind == wanted,
            _ => owner.is_empty() || name == owner,
        };
        let meant = all.filter(|((name, _), kind)| is_meant(name, *kind));
        let mut found = meant.clone().filter_map(|((name, cases), kind)| Some((name, cases.get(case)?.clone(), kind)));
        match (found.next(), found.next()) {
            (Some((_, value, kind)), None) => Ok((value, kind)),
            (Some((first, ..)), Some((second, ..))) => {
                let problem = Problem::error(span, format!("both `{first}` and `{second}` have a case `{case}`"));
                Err(problem.help(format!("write `{first}.{case}` or `{second}.{case}`")))
            }
            (None, _) if meant.clone().next().is_none() => {
                let help =
                    suggest(owner, self.0.keys().map(String::as_str)).unwrap_or("declare it with `<<enum>>`".into());
                Err(Problem::error(span, format!("there is no enum with a case `{owner}.{case}`")).help(help))
            }
            (None, _) => {
                let help = suggest(case, meant.flat_map(|((_, cases), _)| cases.keys().map(String::as_str)));
                Err(Problem::error(span, format!("there is no case `{owner}.{case}`")).help(help.unwrap_or_default()))
            }
        }
    }
}

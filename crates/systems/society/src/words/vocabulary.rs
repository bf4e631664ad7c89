//! The words that a society's lines can use. Each compiles to a local value, whose number says what it stands for.

use talewright_content::{Problem, Span};
use talewright_core::{Argument, Function, Parameter, Type, Vocabulary, rules::Expr};

use crate::{
    province::POLICIES,
    quests::{Mentions, Role},
    shapes,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Full,
    First,
    He,
    Him,
    His,
    Job,
    Shop,
    Trade,
    Town,
    Guild,
    Subgroup,
    Interest,
    Leisure,
    Ambition,
    Culture,
    Specialty,
    Bond,
    Tie,
    Trait,
    JobLiking,
    TownLiking,
    GuildLoyalty,
    Mood,
    Opinion,
    Fortune,
    Policy,
    IsWoman,
    Leads,
    IsNeutral,
    IsElite,
    IsRoaming,
    InPower,
    SameTown,
    SameShop,
    SameGuild,
    Say,
    Province,
    Here,
    Ruler,
    Overlord,
    Ruin,
    Mine,
    Farm,
    Outpost,
    Good,
    Rival,
    Haven,
    What,
    Where,
    Count,
}

const WORDS: [(&str, Word, Type); 50] = {
    use Type::{Bool, Number, Text};
    [
        ("full", Word::Full, Text),
        ("first", Word::First, Text),
        ("he", Word::He, Text),
        ("him", Word::Him, Text),
        ("his", Word::His, Text),
        ("job", Word::Job, Text),
        ("shop", Word::Shop, Text),
        ("trade", Word::Trade, Text),
        ("town", Word::Town, Text),
        ("guild", Word::Guild, Text),
        ("subgroup", Word::Subgroup, Text),
        ("interest", Word::Interest, Text),
        ("leisure", Word::Leisure, Text),
        ("ambition", Word::Ambition, Text),
        ("culture", Word::Culture, Text),
        ("specialty", Word::Specialty, Text),
        ("bond", Word::Bond, Text),
        ("tie", Word::Tie, Text),
        ("trait", Word::Trait, Number),
        ("job_liking", Word::JobLiking, Number),
        ("town_liking", Word::TownLiking, Number),
        ("guild_loyalty", Word::GuildLoyalty, Number),
        ("mood", Word::Mood, Number),
        ("opinion", Word::Opinion, Number),
        ("fortune", Word::Fortune, Number),
        ("policy", Word::Policy, Number),
        ("is_woman", Word::IsWoman, Bool),
        ("leads", Word::Leads, Bool),
        ("is_neutral", Word::IsNeutral, Bool),
        ("is_elite", Word::IsElite, Bool),
        ("is_roaming", Word::IsRoaming, Bool),
        ("in_power", Word::InPower, Bool),
        ("same_town", Word::SameTown, Bool),
        ("same_shop", Word::SameShop, Bool),
        ("same_guild", Word::SameGuild, Bool),
        ("say", Word::Say, Text),
        ("$province", Word::Province, Text),
        ("$here", Word::Here, Text),
        ("$ruler", Word::Ruler, Text),
        ("$overlord", Word::Overlord, Text),
        ("$ruin", Word::Ruin, Text),
        ("$mine", Word::Mine, Text),
        ("$farm", Word::Farm, Text),
        ("$outpost", Word::Outpost, Text),
        ("$good", Word::Good, Text),
        ("$rival", Word::Rival, Text),
        ("$haven", Word::Haven, Text),
        ("$what", Word::What, Text),
        ("$where", Word::Where, Text),
        ("$count", Word::Count, Number),
    ]
};

#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub word: Word,
    pub role: Role,
    /// A trait, a policy or some lines, by position.
    pub detail: usize,
}

impl Gap {
    const DETAIL_BITS: u32 = 21;
    const ROLE_BITS: u32 = 5;

    fn encode(word: usize, role: Role, detail: usize) -> Expr {
        Expr::Local(((word << Self::ROLE_BITS | role as usize) << Self::DETAIL_BITS | detail) as u32)
    }

    pub fn decode(code: u32) -> Option<Self> {
        let (high, detail) = (code as usize >> Self::DETAIL_BITS, code as usize % (1 << Self::DETAIL_BITS));
        let role = Role::ALL.get(high % (1 << Self::ROLE_BITS))?.1;
        Some(Self { word: WORDS.get(high >> Self::ROLE_BITS)?.1, role, detail })
    }

    pub fn mentions(self) -> Mentions {
        match self.word {
            Word::Good => Mentions::GOOD,
            Word::Rival => Mentions::RIVAL,
            Word::Haven => Mentions::HAVEN,
            _ if self.role == Role::Me => Mentions::default(),
            _ => self.role.into(),
        }
    }
}

fn written(argument: &Argument) -> String {
    argument.value().as_constant().map(ToString::to_string).unwrap_or_default()
}

fn policy(word: &str, span: Span) -> Result<usize, Problem> {
    POLICIES.iter().position(|policy| *policy == word).ok_or_else(|| {
        Problem::error(span, format!("a guild has no policy on `{word}`")).help("write `members`, `money` or `rivals`")
    })
}

pub(crate) fn vocabulary(trait_order: &[usize]) -> Vocabulary {
    let mut vocabulary = Vocabulary::default();
    for (index, (name, word, kind)) in WORDS.into_iter().enumerate() {
        if let Some(name) = name.strip_prefix('$') {
            vocabulary.variables.insert(name, (Gap::encode(index, Role::Me, 0), kind));
            continue;
        }
        let parameters: &[Parameter] = match word {
            Word::Say => &[Parameter::Name(shapes::LINES.name)],
            Word::Trait => &[Parameter::Word, Parameter::Name(shapes::TRAIT.name)],
            Word::Policy => &[Parameter::Word, Parameter::Word],
            _ => &[Parameter::Word],
        };
        let trait_order = trait_order.to_vec();
        let expand = move |given: &[Argument], span| {
            let detail = match word {
                Word::Say => return Ok(Gap::encode(index, Role::Me, given[0].index())),
                Word::Trait => trait_order[given[1].index()],
                Word::Policy => policy(&written(&given[1]), span)?,
                _ => 0,
            };
            Ok(Gap::encode(index, Role::read(&written(&given[0]), span, false)?, detail))
        };
        vocabulary.functions.insert(name, Function::checked(parameters, kind, expand));
    }
    vocabulary
}

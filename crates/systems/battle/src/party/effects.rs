//! The effects and functions through which a story handles the party.

use std::sync::Arc;

use talewright_content::Record;
use talewright_core::{
    Argument, Builder, Function, Parameter, Shape, Type,
    rules::{Binary, Block, Expr, Stmt, Unary},
};
use talewright_kit::Story;

use super::{Member, Party};
use crate::{
    book::Growth,
    shapes::{CLASS, CLUB, MEMBER, SKILL},
};

static SET_CLASS: Shape = Shape::new("class", &["member", "to"], &[]);
static JOIN_CLUB: Shape = Shape::new("club", &["id"], &["member"]);
static RESET_EFFORT: Shape = Shape::new("reset_effort", &[], &["member"]);
static GIVE_XP: Shape = Shape::new("xp", &["amount"], &["member"]);

impl Party {
    /// Restores everyone's HP and TP.
    pub fn rest(&self) -> Block {
        self.members.iter().flat_map(|member| member.wear).map(|slot| Stmt::set(slot, 0)).collect()
    }

    /// Everyone who is with the party gains it all.
    pub fn earn(&self, builder: &mut Builder<'_>, xp: &Expr) -> Block {
        let everyone = self.members.iter().zip(self.compile_presence(builder));
        everyone.map(|(member, is_here)| Stmt::when(is_here.clone(), vec![Stmt::add(member.xp, xp.clone())])).collect()
    }

    /// `None` if the member that it names is unknown, and `Some(None)` if it names nobody.
    fn named_by(&self, builder: &mut Builder<'_>, record: &Record) -> Option<Option<&Member>> {
        record
            .get("member")
            .map_or(Some(None), |id| self.members.get(builder.resolve(MEMBER.name, id)? as usize).map(Some))
    }
}

fn set_class(party: &Party, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let (member, class) = (party.named_by(builder, record), builder.reference(record, "to", CLASS.name));
    Some(vec![Stmt::set(member??.class, class?)])
}

fn join_club(party: &Party, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let (member, club) = (party.named_by(builder, record), builder.reference(record, "id", CLUB.name)? as usize);
    let (member, club_record) = (member?.or(party.members.first())?, builder.definitions(CLUB.name)[club]);
    let name = |builder: &Builder<'_>, record: &Record| {
        builder.label(record, "name").or(builder.label(record, "id")).unwrap_or_default()
    };
    let skill = club_record.get("skill").and_then(|skill| builder.names(SKILL.name).find(&skill.text));
    let mut names = vec![member.naming.name.clone(), name(builder, club_record)];
    names.extend(skill.map(|skill| name(builder, builder.definitions(SKILL.name)[skill as usize])));
    let wording = if skill.is_some() { "{} joins {}, and learns {}." } else { "{} joins {}." };
    let told = Stmt::Say(builder.words(wording, names.iter().map(|name| Expr::constant(&**name)).collect()));
    Some(vec![Stmt::set(member.clubs[club], true), told])
}

fn reset_effort(party: &Party, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let members = party.named_by(builder, record)?.map_or(&party.members[..], std::slice::from_ref);
    Some(members.iter().flat_map(|member| &member.effort).map(|slot| Stmt::set(*slot, 0)).collect())
}

fn give_xp(party: &Party, builder: &mut Builder<'_>, record: &Record) -> Option<Block> {
    let (member, amount) = (party.named_by(builder, record), builder.quantity(record, "amount")?);
    let amount = amount.unary(Unary::Floor).binary(Binary::Max, 0);
    let told = Stmt::Say(builder.words("You gain {} XP.", vec![amount.clone()]));
    let earned =
        member?.map_or_else(|| party.earn(builder, &amount), |member| vec![Stmt::add(member.xp, amount.clone())]);
    Some([vec![told], earned].concat())
}

pub(super) fn declare(builder: &mut Builder<'_>, story: &Story, party: &Arc<Party>, growth: &Growth) {
    type Effect = fn(&Party, &mut Builder<'_>, &Record) -> Option<Block>;
    for (shape, expand) in
        [(&SET_CLASS, set_class as Effect), (&JOIN_CLUB, join_club), (&RESET_EFFORT, reset_effort), (&GIVE_XP, give_xp)]
    {
        let party = party.clone();
        builder.effect(shape, move |builder, record| expand(&party, builder, record));
    }
    builder.extend(story.fights.heal, party.rest());

    let (member, known) = (Parameter::Name(MEMBER.name), party.clone());
    let is_class = move |given: &[Argument]| {
        known.members.get(given[0].index()).map_or(Expr::FALSE, |one| Expr::is(one.class, given[1].index() as u32))
    };
    builder.function("is_class", Function::new(&[member, Parameter::Name(CLASS.name)], Type::Bool, is_class));
    let known = party.clone();
    let in_club =
        move |given: &[Argument]| Expr::any(known.members.iter().map(|one| one.clubs[given[0].index()].into()));
    builder.function("in_club", Function::new(&[Parameter::Name(CLUB.name)], Type::Bool, in_club));
    let (known, thresholds) = (party.clone(), growth.thresholds.clone());
    let level = move |given: &[Argument]| {
        let xp = known.members.get(given[0].index()).map_or(0.into(), |one| Expr::Slot(one.xp));
        Expr::Sum(thresholds[1..].iter().map(|&needed| xp.clone().binary(Binary::GreaterOrEqual, needed)).collect())
    };
    builder.function("level", Function::new(&[member], Type::Number, level));
}

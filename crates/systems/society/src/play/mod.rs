//! Playing in a society: walking its maps, talking, trading, and doing its quests.

mod act;
mod advice;
mod answers;
mod choices;
mod country;
mod diary;
mod errands;
mod lower;
mod market;
mod missions;
mod pages;
mod pilot;
mod politics;
mod restore;
mod spots;
mod topics;
mod travel;
mod verbs;
mod view;
mod visit;

use std::sync::Arc;

pub(crate) use pages::story_of;
use talewright_content::Span;
use talewright_core::{
    Builder, Compile, Function, Heading, Phrase, Pursuit, Scope, SlotDef, SlotId, Type,
    rules::{Block, Expr, Gate, Stmt},
};
use talewright_kit::{Plot, Story, country::Frontier, stalls::Bazaar};
use talewright_world::{Footing, Items, Places};

use crate::{
    data::{Canon, Resident, try_out},
    locale::CROSSING,
    shapes,
};

/// The activity of talking by topics, or of looking at a map or a notebook.
const CHATTING: &str = "chatting";
/// `helped()` stops here, so that a proof has an end.
const MOST_HELPED: u32 = 100;

#[derive(Clone, Copy)]
struct Slots {
    /// Each of these four holds JSON, or nothing for a new game's.
    history: SlotId,
    diary: SlotId,
    whereabouts: SlotId,
    talk: SlotId,
    /// Of the world that they were written for.
    signature: SlotId,
    is_chatting: SlotId,
    helped: SlotId,
    amount: SlotId,
}

#[derive(Clone, Copy)]
enum Sound {
    Door,
    Coin,
    Quest,
    Pick,
    Make,
    Coach,
    Caught,
    Wisp,
    Promotion,
}

const SOUNDS: [&str; 9] = ["door", "coin", "quest", "pick", "make", "coach", "caught", "wisp", "level-up"];

pub(crate) struct Society {
    canon: Arc<Canon>,
    plot: Arc<Plot>,
    place: u32,
    slots: Slots,
    footing: Footing,
    residents: Vec<Resident>,
    frontier: Arc<Frontier>,
    bazaar: Arc<Bazaar>,
    /// By item: gives as many as the slot `amount` says.
    gifts: Vec<Block>,
    sounds: [Block; SOUNDS.len()],
    /// Ends the game if it now should.
    endings: Stmt,
    speech: Phrase,
    news: Phrase,
    /// Of someone who is meek, middling and defiant.
    heeds: [Gate; 3],
    caught: Gate,
    span: Span,
}

impl Society {
    fn items(&self) -> &Items {
        &self.plot.nouns.items
    }
}

pub(crate) fn declare(builder: &mut Builder<'_>) -> Compile {
    let (story, frontier, bazaar) = (Story::declare(builder), Frontier::declare(builder), Bazaar::declare(builder));
    let residents = Resident::read_all(builder);
    _ = frontier.residents.set(residents.iter().map(|resident| resident.written).collect());
    let mut slot = |scope, def| builder.slot(scope, def);
    let slots = Slots {
        history: slot(Scope::Realm, SlotDef::new("society/changes", "")),
        signature: slot(Scope::Realm, SlotDef::count("society/signature", 0, u32::MAX.into())),
        diary: slot(Scope::Character, SlotDef::new("society/diary", "")),
        whereabouts: slot(Scope::Character, SlotDef::new("society/whereabouts", "")),
        talk: slot(Scope::Character, SlotDef::new("society/talk", "")),
        is_chatting: slot(Scope::Character, SlotDef::count("society/chatting", 0, 1.0)),
        helped: slot(Scope::Character, SlotDef::count("society/helped", 0, MOST_HELPED.into())),
        amount: slot(Scope::Character, SlotDef::count("society/amount", 0, 1e9).working()),
    };
    builder.pursuit(Pursuit { kind: CHATTING, slot: slots.is_chatting, rank: 0 });
    builder.function("helped", Function::new(&[], Type::Number, move |_| Expr::Slot(slots.helped)));
    let footing = Footing::declare(builder);
    story.make_brisk(story.nouns.places.of_kind(Places::COUNTRY));
    Box::new(move |builder| {
        let Some(record) = only_society(builder, &story) else { return Box::new(verbs::Socialising(None)) };
        let (places, items) = (&story.nouns.places, &story.nouns.items);
        let place = places.of_kind(Places::COUNTRY).start;
        let landing = vec![
            Stmt::set(slots.whereabouts, Expr::constant("")),
            Stmt::set(footing.x, CROSSING[0]),
            Stmt::set(footing.y, CROSSING[1]),
            Stmt::set(footing.facing, Heading::South as u32),
            Stmt::Call(frontier.alight),
        ];
        places.get(place).entrance.into_iter().for_each(|entrance| builder.define(entrance, landing.clone()));
        let canon = Arc::new(Canon::read(builder, &story, record));
        if builder.diagnostics.errors() == 0 {
            try_out(builder, &canon, record.span());
        }
        let is_dealt_in = |item| item == canon.setting.currency || canon.goods.iter().any(|good| good.item == item);
        let gift = |item| if is_dealt_in(item) { items.give(builder, item, slots.amount.into()) } else { Vec::new() };
        let society = Arc::new(Society {
            gifts: items.indices().map(gift).collect(),
            sounds: SOUNDS.map(|name| builder.usual_sound(name)),
            endings: Stmt::Call(story.endings),
            speech: builder.spoken_text(),
            news: builder.words("{}", vec![Expr::constant("")]),
            heeds: [0.7, 0.5, 0.3].map(|chance| builder.gate(Expr::TRUE, "advice", chance)),
            caught: builder.gate(Expr::TRUE, "caught", 0.35),
            plot: story.plot(builder),
            span: record.span(),
            canon,
            place,
            slots,
            footing,
            residents,
            frontier,
            bazaar,
        });
        // The other two systems own these, and so this must not own them back.
        let agent = Arc::new(country::Agent(Arc::downgrade(&society)));
        _ = society.frontier.country.set(agent.clone());
        _ = society.bazaar.keeper.set(agent);
        Box::new(verbs::Socialising(Some(society)))
    })
}

/// Reports what stands in the way of a game's having a society.
fn only_society<'a>(builder: &mut Builder<'a>, story: &Story) -> Option<&'a talewright_content::Record> {
    let (all, systems) = (builder.definitions(shapes::SOCIETY.name), builder.settings.get("systems")?);
    for needed in ["overworld", "trade"].into_iter().filter(|name| systems.list().iter().all(|one| one.text != *name)) {
        builder.error(systems.span, format!("the system `society` needs `{needed}`"), "add it to `systems`");
    }
    if let Some(limit) = builder.settings.get("inventory_limit").filter(|_| story.nouns.items.limit().is_some()) {
        let message = "a player with no room for a quest's goods would be stuck, so a society allows no such limit";
        builder.error(limit.span, message, "remove it; `carry_limit` bounds what can be bought");
    }
    for extra in all.iter().skip(1) {
        builder.error(extra.span(), "a game has one `<society>`", "remove this one; a `<dimension>` adds a world");
    }
    if all.is_empty() {
        builder.error(systems.span, "this game has no `<society>`", "define one, or take `society` out of `systems`");
    }
    all.first().copied()
}

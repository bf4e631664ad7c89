//! Fishing: a definition, state, a verb, a function, an effect, a cue for events, a panel, and a part in the proof.
//!
//! `cargo run -p fishing -- play examples/fishing/game`

use std::{process::ExitCode, sync::Arc};

use talewright::sdk::*;

fn main() -> ExitCode {
    talewright::run(&[&Fishing])
}

/// `<pool id="weir" at="river" fish="trout" stock="3" bite="50%"/>`
static POOL: Shape = Shape::new("pool", &["id", "at", "fish"], &["stock", "bite"]);
/// `<restock pool="weir"/>`
static RESTOCK: Shape = Shape::new("restock", &["pool"], &[]);

struct Fishing;

impl System for Fishing {
    fn name(&self) -> &'static str {
        "fishing"
    }

    fn shapes(&self) -> Vec<&'static Shape> {
        vec![&POOL]
    }

    fn needs(&self) -> Vec<&'static dyn System> {
        vec![&Storytelling]
    }

    fn declare(&self, builder: &mut Builder<'_>) -> Compile {
        let (story, names) = (Story::declare(builder), builder.names(POOL.name));
        let catch = story.cue("catch", false);
        // A slot is saved, undone and proved with no more code.
        let stocks = builder.definitions(POOL.name).into_iter().zip(names.ids()).map(|(record, id)| {
            let full = builder.whole(record, "stock", 1..=100).unwrap_or(3);
            (builder.slot(Scope::Character, SlotDef::count(format!("pool:{id}"), full, full.into())), full)
        });
        let stocks: Arc<[(SlotId, u32)]> = stocks.collect();

        let known = stocks.clone();
        let fish_left = move |given: &[Argument]| known[given[0].index()].0.into();
        builder.function("fish_left", Function::new(&[Parameter::Name(POOL.name)], Type::Number, fish_left));
        let known = stocks.clone();
        builder.effect(&RESTOCK, move |builder, record| {
            let (stock, full) = known[builder.reference(record, "pool", POOL.name)? as usize];
            Some(vec![Stmt::set(stock, full)])
        });

        Box::new(move |builder| {
            let plot = story.plot(builder);
            let records = builder.definitions(POOL.name).into_iter().zip(stocks.iter());
            let pools =
                records.filter_map(|(record, &(stock, _))| Pool::read(builder, &plot, catch, record, stock)).collect();
            Box::new(Pools { plot, pools })
        })
    }
}

struct Pool {
    /// Whether the player is beside it.
    is_here: Expr,
    stock: SlotId,
    cast: Block,
    span: Span,
}

impl Pool {
    /// The builder reports each mistake, with its place.
    fn read(builder: &mut Builder<'_>, plot: &Plot, catch: Cue, record: &Record, stock: SlotId) -> Option<Self> {
        let Nouns { places, items, .. } = &plot.nouns;
        let (place, fish) =
            (builder.reference(record, "at", places.kind), builder.reference(record, "fish", Items::KIND));
        let has_fish = Expr::Slot(stock).binary(Binary::Greater, 0);
        let odds = builder.chance(record, "bite").unwrap_or(0.5);
        let bite = builder.gate(has_fish, "bite", odds);
        let [caught, missed] =
            ["A bite!", "The float sits still."].map(|words| Stmt::Say(builder.words(words, Vec::new())));
        let landed =
            [vec![caught, Stmt::subtract(stock, 1)], items.give(builder, fish?, 1.into()), plot.answer(catch, None)];
        let cast = vec![Stmt::First(vec![Arm::new(bite, landed.concat()), Arm::new(Expr::TRUE, vec![missed])])];
        Some(Self { is_here: Expr::is(places.here, place?), stock, cast, span: record.span() })
    }
}

struct Pools {
    plot: Arc<Plot>,
    pools: Vec<Pool>,
}

static VERBS: [Verb; 1] = [Verb::new("cast", &["fish"], "", "Try for a fish")];

fn cast_into(pool: usize) -> Deed {
    Deed::new(0, [pool as u32, 0])
}

impl Pools {
    fn here(&self, now: &Reader<'_>) -> Option<usize> {
        self.pools.iter().position(|pool| now.holds(&pool.is_here))
    }
}

impl Rules for Pools {
    fn verbs(&self) -> &[Verb] {
        &VERBS
    }

    fn is_active(&self, now: &Reader<'_>) -> bool {
        self.here(now).is_some()
    }

    fn parse(&self, now: &Reader<'_>, _verb: u8, words: &str) -> Result<Deed, Refusal> {
        VERBS[0].require_target(words)?;
        self.here(now).map(cast_into).ok_or_else(|| Refusal::new("There is no water here."))
    }

    fn spell(&self, _: &Deed) -> String {
        "cast".to_owned()
    }

    fn candidates(&self, now: &Reader<'_>, found: &mut dyn FnMut(Deed)) {
        self.here(now).map(cast_into).into_iter().for_each(found);
    }

    fn check(&self, now: &Reader<'_>, deed: &Deed) -> Result<(), Refusal> {
        Refusal::unless(now.holds(&self.pools[deed.targets[0] as usize].is_here), "There is no water here.")
    }

    fn act(&self, turn: &mut Turn<'_>, deed: &Deed) -> Result<(), Halt> {
        self.plot.play(turn, Trigger::Other, &self.pools[deed.targets[0] as usize].cast)
    }

    fn view(&self, now: &Reader<'_>, view: &mut View) {
        let Some(pool) = self.here(now).filter(|_| now.is_free()) else { return };
        let note = Some(format!("Shadows in the water: {}", now.get(self.pools[pool].stock)));
        let cast = Entry {
            id: "cast".into(),
            label: "Cast a line".into(),
            count: 1,
            note,
            command: Some("cast".into()),
            ..Entry::default()
        };
        view.list(Role::Actions, "Things to do", vec![cast]);
    }

    /// The prover is given the statements that `act` runs, so nothing is summarised.
    fn lower(&self, _start: &Reader<'_>, model: &mut Model) {
        let places = 0..self.plot.nouns.places.count();
        let mut lowering = self.plot.lowering(model, places.clone());
        for (index, pool) in self.pools.iter().enumerate() {
            let earlier = self.pools[..index].iter().map(|other| other.is_here.clone().negated());
            let guard = Expr::all(earlier.chain([pool.is_here.clone()]));
            lowering.add_leap(cast_into(index), places.clone().collect(), &pool.cast, &guard, pool.span);
        }
    }
}

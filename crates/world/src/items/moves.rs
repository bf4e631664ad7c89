//! The statements that move items about. They alone write an item's slots, and keep the tallies true.

use talewright_core::{
    Builder, SlotId,
    rules::{Arm, Binary, Block, Expr, Stmt, Unary},
};

use super::{Copies, Items, Storage, is_positive};

fn minus_one() -> Expr {
    Expr::from(1).unary(Unary::Negate)
}

/// A fixed count moves a slot by itself, which the prover follows far more cheaply than an amount that is worked out.
fn is_whole(count: &Expr) -> bool {
    count.as_constant().is_some_and(|count| f64::from(count.index()) == count.number())
}

impl Items {
    fn fill(&self) -> Block {
        self.limit.iter().map(|limit| Stmt::add(limit.load, 1)).collect()
    }

    /// The caller has made sure of room. Saying so again lets the prover see that the limit holds whatever is held.
    fn fill_if_new(&self, item: u32) -> Stmt {
        Stmt::when(Expr::all([self.has(item).negated(), self.has_free_place()]), self.fill())
    }

    fn vacate(&self) -> Block {
        self.limit.iter().map(|limit| Stmt::subtract(limit.load, 1)).collect()
    }

    /// Runs what `at` gives for the pile where the hero in play stands.
    fn at_pile_here(&self, copies: &Copies, at: impl Fn(SlotId) -> Block) -> Stmt {
        let arms =
            copies.piles.iter().zip(0..).map(|(pile, place)| Arm::new(Expr::is(self.places.here, place), at(*pile)));
        Stmt::First(arms.collect())
    }

    /// The hero in play takes up all of it that lies here. There is some, and room for it.
    pub fn pick_up(&self, item: u32) -> Block {
        match &self.get(item).storage {
            Storage::Unique(slot) => [vec![Stmt::set(*slot, self.held())], self.fill()].concat(),
            Storage::Copies(copies) => vec![
                self.fill_if_new(item),
                self.at_pile_here(copies, |pile| vec![Stmt::add(copies.held, pile), Stmt::set(pile, 0)]),
            ],
        }
    }

    /// The hero in play puts down all of it. They hold some.
    pub fn put_down(&self, item: u32) -> Block {
        let moved = match &self.get(item).storage {
            Storage::Unique(slot) => vec![Stmt::set(*slot, self.places.here)],
            Storage::Copies(copies) => {
                vec![self.at_pile_here(copies, |pile| vec![Stmt::add(pile, copies.held)]), Stmt::set(copies.held, 0)]
            }
        };
        [moved, self.vacate()].concat()
    }

    /// An idle hero takes up a unique item that lies with them, or puts down one that they have.
    pub fn move_by_idle_hero(&self, item: u32, hero: u32, is_taken: bool) -> Block {
        let Storage::Unique(slot) = self.get(item).storage else { return Vec::new() };
        let load = self.limit.as_ref().map(|limit| limit.stowed_load[hero as usize]);
        let (to, tally) = if is_taken {
            (self.stowed_with(hero).into(), load.map(|load| Stmt::add(load, 1)))
        } else {
            (Expr::Slot(self.heroes.all[hero as usize].place), load.map(|load| Stmt::subtract(load, 1)))
        };
        [Stmt::Set(slot, to)].into_iter().chain(tally).collect()
    }

    /// Accounts for a unique item that is about to leave wherever it is.
    fn release(&self, item: u32, slot: SlotId) -> Stmt {
        let def = self.get(item);
        let mut arms = vec![
            Arm::new(self.has(item), [self.vacate(), vec![Stmt::Signal(def.received, minus_one())]].concat()),
            Arm::new(Expr::is(slot, self.nowhere()), vec![Stmt::signal(def.stock)]),
        ];
        let loads = self.limit.iter().flat_map(|limit| limit.stowed_load.iter().zip(0..));
        arms.extend(loads.map(|(load, hero)| Arm::new(self.is_stowed(item, hero), vec![Stmt::subtract(*load, 1)])));
        Stmt::First(arms)
    }

    /// Runs `then` with `amount` holding how many new copies there is room in the world for, if that is any.
    fn with_new_copies(&self, item: u32, copies: &Copies, count: Expr, then: Block) -> Block {
        let mut count = count.unary(Unary::Floor);
        let mut made = vec![Stmt::Signal(self.get(item).stock, self.amount.into())];
        if let Some((cap, total)) = copies.cap {
            count = count.binary(Binary::Min, Expr::from(cap).binary(Binary::Subtract, total));
            made.push(Stmt::add(total, self.amount));
        }
        self.with_amount(count, [made, then].concat())
    }

    fn with_amount(&self, count: Expr, then: Block) -> Block {
        vec![Stmt::Set(self.amount, count), Stmt::when(is_positive(self.amount), then), Stmt::set(self.amount, 0)]
    }

    pub fn give(&self, builder: &mut Builder<'_>, item: u32, count: Expr) -> Block {
        let def = self.get(item);
        let no_room =
            builder.words("No room to carry it, so it is left here: {}.", vec![Expr::constant(&*def.naming.name)]);
        let if_room = |held: Block, dropped: Stmt| match self.limit {
            Some(_) => vec![Stmt::either(self.has_room_for(item), held, vec![dropped, Stmt::Say(no_room)])],
            None => held,
        };
        match &def.storage {
            Storage::Unique(slot) => {
                let held = [self.pick_up(item), vec![Stmt::signal(def.received)]].concat();
                let brought = [vec![self.release(item, *slot)], if_room(held, Stmt::set(*slot, self.places.here))];
                vec![Stmt::when(self.has(item).negated(), brought.concat())]
            }
            Storage::Copies(copies) if copies.cap.is_none() && is_whole(&count) && count != 0.into() => {
                let mut held = vec![Stmt::add(copies.held, count.clone()), Stmt::Signal(def.received, count.clone())];
                held.splice(..0, self.limit.as_ref().map(|_| self.fill_if_new(item)));
                let made = Stmt::Signal(def.stock, count.clone());
                if self.limit.is_none() {
                    return [vec![made], held].concat();
                }
                let drop_here =
                    builder.routine_once(&format!("give {} {count:?}", def.naming.id), def.naming.span, || {
                        vec![self.at_pile_here(copies, |pile| vec![Stmt::add(pile, count.clone())])]
                    });
                [vec![made], if_room(held, Stmt::Call(drop_here))].concat()
            }
            Storage::Copies(copies) => {
                let held = self.receive(item, copies);
                // A routine, because it has an arm for every place and any number of effects may need it.
                let drop_here = builder.routine_once(&format!("give {}", def.naming.id), def.naming.span, || {
                    vec![self.at_pile_here(copies, |pile| vec![Stmt::add(pile, self.amount)])]
                });
                self.with_new_copies(item, copies, count, if_room(held, Stmt::Call(drop_here)))
            }
        }
    }

    /// As [`Self::give`], while a game is being played. There is room for it.
    pub fn conjure(&self, item: u32, count: u32) -> Block {
        let def = self.get(item);
        match &def.storage {
            Storage::Unique(slot) => {
                [vec![self.release(item, *slot)], self.pick_up(item), vec![Stmt::signal(def.received)]].concat()
            }
            Storage::Copies(copies) => self.with_new_copies(item, copies, count.into(), self.receive(item, copies)),
        }
    }

    fn receive(&self, item: u32, copies: &Copies) -> Block {
        let received = Stmt::Signal(self.get(item).received, self.amount.into());
        vec![self.fill_if_new(item), Stmt::add(copies.held, self.amount), received]
    }

    /// Removes it, or up to `count` copies, from the hero in play and from the world.
    pub fn take(&self, item: u32, count: Expr) -> Block {
        let def = self.get(item);
        let gone = |amount: Expr| [def.stock, def.received].map(|signal| Stmt::Signal(signal, amount.clone())).to_vec();
        match &def.storage {
            Storage::Unique(slot) => {
                let removed = [vec![Stmt::set(*slot, self.nowhere())], self.vacate(), gone(minus_one())];
                vec![Stmt::when(self.has(item), removed.concat())]
            }
            // The slot stops at 0 by itself.
            Storage::Copies(Copies { held, cap: None, .. }) if is_whole(&count) => {
                let mut removed = gone(count.clone().binary(Binary::Min, *held).unary(Unary::Negate));
                removed.push(Stmt::subtract(*held, count));
                match self.limit {
                    Some(_) => vec![Stmt::when(
                        self.has(item),
                        [removed, vec![Stmt::when(self.has(item).negated(), self.vacate())]].concat(),
                    )],
                    None => removed,
                }
            }
            Storage::Copies(copies) => {
                let mut removed = gone(Expr::Slot(self.amount).unary(Unary::Negate));
                removed.push(Stmt::subtract(copies.held, self.amount));
                removed.extend(copies.cap.map(|(_, total)| Stmt::subtract(total, self.amount)));
                removed.push(Stmt::when(self.has(item).negated(), self.vacate()));
                self.with_amount(count.unary(Unary::Floor).binary(Binary::Min, copies.held), removed)
            }
        }
    }

    pub(super) fn place(&self, item: u32, place: u32, count: Expr) -> Block {
        self.get(item).is_placed.store(true, std::sync::atomic::Ordering::Relaxed);
        match &self.get(item).storage {
            Storage::Unique(slot) => vec![self.release(item, *slot), Stmt::set(*slot, place)],
            Storage::Copies(copies) => {
                self.with_new_copies(item, copies, count, vec![Stmt::add(copies.piles[place as usize], self.amount)])
            }
        }
    }

    /// What one use costs: a charge if it has them, and itself if it is consumed and has no charge left.
    pub fn spend(&self, item: u32) -> Block {
        let def = self.get(item);
        let consumed = if def.is_consumed { self.take(item, 1.into()) } else { Vec::new() };
        match def.charges {
            Some((charges, _)) => vec![Stmt::subtract(charges, 1), Stmt::when(Expr::is(charges, 0), consumed)],
            None => consumed,
        }
    }

    /// Sets aside what the hero in play holds, as this hero's.
    pub(crate) fn stow(&self, hero: u32) -> Block {
        self.exchange(hero, true)
    }

    /// Adds what this hero had set aside to the inventory.
    pub(crate) fn fetch(&self, hero: u32) -> Block {
        self.exchange(hero, false)
    }

    fn exchange(&self, hero: u32, is_stowing: bool) -> Block {
        fn directed<T>(held: T, stowed: T, is_stowing: bool) -> (T, T) {
            if is_stowing { (held, stowed) } else { (stowed, held) }
        }
        let pour = |held: SlotId, stowed: SlotId| {
            let (from, to) = directed(held, stowed, is_stowing);
            vec![Stmt::add(to, from), Stmt::set(from, 0)]
        };
        let moves = self.all.iter().flat_map(|item| match &item.storage {
            Storage::Unique(slot) => {
                let (from, to) = directed(self.held(), self.stowed_with(hero), is_stowing);
                vec![Stmt::when(Expr::is(*slot, from), vec![Stmt::set(*slot, to)])]
            }
            Storage::Copies(copies) => pour(copies.held, copies.stowed[hero as usize]),
        });
        moves.chain(self.limit.iter().flat_map(|limit| pour(limit.load, limit.stowed_load[hero as usize]))).collect()
    }
}

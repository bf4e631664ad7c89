//! Whose turn it is, and how a battle ends.

use talewright_content::Problem;
use talewright_core::{
    BeatKind,
    rules::{Env, Fault},
};

use super::{Order, Referee, Sight, Stage, Verdict, report::Gap};
use crate::book::{When, Word};

impl<E: Env> Referee<'_, E> {
    /// The member whose turn it is gives an order that is legal.
    pub fn obey(&mut self, user: usize, order: Order) -> Result<(), Fault> {
        if self.begin(user, order)? { self.go_on() } else { Ok(()) }
    }

    /// Says whether the move is over, or waits for the player's timing.
    fn begin(&mut self, user: usize, order: Order) -> Result<bool, Fault> {
        let skill = self.book.skill(order.skill);
        self.battle.fighters[user].now.tp -= skill.tp;
        match &skill.announcement {
            Some(words) => {
                self.quote(BeatKind::Act, Some(user), words, Sight::of(user, order.target.unwrap_or(user)))?
            }
            None => {
                self.tell(BeatKind::Act, Some(user), Word::Uses, &[Gap::Fighter(user), Gap::Name(&skill.naming.name)])
            }
        }
        if self.is_timed && self.needs_timing(user, order) {
            self.battle.stage = Stage::Timing(user, order);
            return Ok(false);
        }
        self.finish(user, order, 1.0).map(|()| true)
    }

    fn needs_timing(&self, user: usize, order: Order) -> bool {
        let (book, fighters, skill) = (self.book, &self.battle.fighters, self.book.skill(order.skill));
        if !fighters[user].now.is_enemy {
            return fighters[user].is_member() && skill.timing.is_some();
        }
        let is_alert =
            |at: usize| fighters[at].is_member() && fighters[at].having(book, |status| status.skips).is_none();
        book.combat.guard_timing.is_some()
            && skill.aim.is_hostile()
            && skill.hits()
            && order.target.map_or_else(|| self.battle.standing(false).any(is_alert), is_alert)
    }

    /// The player's timing, which the battle is waiting for.
    pub fn react(&mut self, user: usize, order: Order, is_in_time: bool) -> Result<(), Fault> {
        let (word, strength) = match (self.battle.fighters[user].now.is_enemy, is_in_time) {
            (true, true) => (Some(Word::Blocked), self.book.combat.blocked),
            (false, false) => (Some(Word::Missed), self.book.combat.missed),
            _ => (None, 1.0),
        };
        word.into_iter().for_each(|word| self.tell(BeatKind::Say, None, word, &[]));
        if let Err(fault) = self.finish(user, order, strength) {
            self.forfeit(user, *fault);
        }
        self.go_on()
    }

    fn finish(&mut self, user: usize, order: Order, strength: f64) -> Result<(), Fault> {
        self.perform(user, order, strength)?;
        self.end_turn(user)
    }

    fn end_turn(&mut self, user: usize) -> Result<(), Fault> {
        let now = &mut self.battle.fighters[user].now;
        (now.has_acted, now.turns) = (true, now.turns.saturating_add(1));
        self.change_phases()
    }

    /// A skill outside a battle, among the party alone.
    pub fn treat(&mut self, user: usize, order: Order) -> Result<(), Fault> {
        self.begin(user, order).map(|_| ())
    }

    /// The member whose turn it is tries to get the party away.
    pub fn run(&mut self, user: usize) -> Result<(), Fault> {
        let (battle, fighters) = (&self.battle, &self.battle.fighters);
        let level = |is_enemy| f64::from(battle.standing(is_enemy).map(|at| fighters[at].now.level).max().unwrap_or(0));
        let chance =
            self.book.combat.escape.of(self.world, &[battle.escape_tries.into(), level(false), level(true)])?;
        if self.happens("battle:escape", chance) {
            self.end(Verdict::Escape);
            return Ok(());
        }
        self.battle.escape_tries = self.battle.escape_tries.saturating_add(1);
        self.tell(BeatKind::Say, None, Word::Cornered, &[]);
        self.end_turn(user)?;
        self.go_on()
    }

    fn end(&mut self, verdict: Verdict) {
        let combat = &self.book.combat;
        let (kind, word, music) = match verdict {
            Verdict::Victory => (BeatKind::Victory, Word::Victory, &combat.victory_music),
            Verdict::Escape => (BeatKind::Escape, Word::Escape, &None),
            Verdict::Defeat => (BeatKind::Defeat, Word::Defeat, &combat.defeat_music),
        };
        self.battle.stage = Stage::Over(verdict);
        self.tell(kind, None, word, &[]);
        self.dress(|beat| beat.music.clone_from(music));
    }

    /// The members act in order, then what they have summoned, then the enemies.
    fn next(&self) -> Option<usize> {
        let mut order = self.battle.standing(false).chain(self.battle.standing(true));
        order.find(|&at| !self.battle.fighters[at].now.has_acted)
    }

    fn go_on(&mut self) -> Result<(), Fault> {
        loop {
            if let Some(verdict) = self.battle.verdict() {
                self.end(verdict);
                return Ok(());
            }
            let Some(user) = self.next() else {
                self.end_round().unwrap_or_else(|fault| self.note(*fault));
                if self.battle.verdict().is_none() && !self.start_round() {
                    return Ok(());
                }
                continue;
            };
            let fighter = &self.battle.fighters[user];
            if let Some(held) = fighter.having(self.book, |status| status.skips) {
                let name = Gap::Name(&self.book.status(held.status).naming.name);
                self.tell(BeatKind::Status, Some(user), Word::Skips, &[Gap::Fighter(user), name]);
                self.battle.fighters[user].now.has_acted = true;
            } else if fighter.is_member() {
                self.battle.stage = Stage::Choosing(user);
                return Ok(());
            } else if !self.take_turn(user).unwrap_or_else(|fault| self.forfeit(user, *fault)) {
                return Ok(());
            }
        }
    }

    /// Plays a creature's turn, and says whether it is over.
    fn take_turn(&mut self, user: usize) -> Result<bool, Fault> {
        if let Some(order) = self.decide(user)? {
            return self.begin(user, order);
        }
        self.tell(BeatKind::Say, Some(user), Word::Idles, &[Gap::Fighter(user)]);
        self.end_turn(user).map(|()| true)
    }

    /// A mistake in a creature's move costs it that move. To undo the player's command would leave them none to give.
    fn forfeit(&mut self, user: usize, fault: Problem) -> bool {
        self.note(fault);
        self.battle.fighters[user].now.has_acted = true;
        true
    }

    fn end_round(&mut self) -> Result<(), Fault> {
        for at in 0..self.battle.fighters.len() {
            self.trigger_all(at, When::Round, None)?;
        }
        for at in 0..self.battle.fighters.len() {
            self.wear_off(at)?;
            let fighter = &mut self.battle.fighters[at];
            fighter.now.rounds = fighter.now.rounds.map(|rounds| rounds.saturating_sub(1));
            if fighter.is_up() && fighter.now.rounds == Some(0) {
                self.knock_out(at, Word::Leaves);
            }
        }
        self.change_phases()
    }

    /// Says whether there is another.
    fn start_round(&mut self) -> bool {
        let limit = self.book.combat.rounds;
        if self.battle.round >= limit {
            let help = "weaken what heals, shields or sleeps in it, or raise `rounds` in `<combat>`";
            self.note(
                Problem::error(self.battle.span, format!("neither side had ended this fight after {limit} rounds"))
                    .help(help),
            );
            self.tell(BeatKind::Say, None, Word::Stalemate, &[]);
            self.end(if self.battle.is_escapable { Verdict::Escape } else { Verdict::Defeat });
            return false;
        }
        self.battle.round += 1;
        self.battle.fighters.iter_mut().for_each(|one| one.now.has_acted = false);
        true
    }
}

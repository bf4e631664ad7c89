//! One player's game.

use std::sync::Arc;

use talewright_core::{
    ActorId, Audience, Dice, Extent, Game, Impossible, Reader, Refusal, Save, SaveError, SlotId, Value, View, World,
    offers, parse, parse_as_author, spell, view,
};

use crate::{Recap, Telling, free};

/// What is chosen before a game starts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub seed: u64,
    /// By the option's id. One that is absent keeps its default.
    pub options: Vec<(String, Value)>,
}

impl Setup {
    /// The world as it is before anybody joins it.
    pub fn world(&self, game: &Game) -> Result<World, Impossible> {
        let mut world = World::new(game, self.seed);
        for (id, value) in &self.options {
            if let Some(option) = game.options.iter().find(|option| option.id == *id) {
                world.set_option(option, value.clone());
            }
        }
        world.generate(game).map(|()| world)
    }

    /// The set-up that a game in play was started with.
    pub fn of(session: &Session) -> Self {
        let options =
            session.game.options.iter().map(|option| (option.id.clone(), session.now().get(option.slot).clone()));
        Self { seed: session.world.seed, options: options.collect() }
    }
}

/// What a typed command came to.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A turn was played, and [`Session::telling`] has it. This is the command in its standard spelling.
    Played(String),
    /// The player asked where they are, which costs no turn.
    Looked,
    /// The answer to any other command that costs no turn.
    Answered(Vec<String>),
    Refused(String),
}

#[derive(Clone)]
pub struct Session {
    game: Arc<Game>,
    world: World,
    actor: ActorId,
    /// The last turn.
    pub recap: Recap,
    /// Whether this is the author, whose views hold what a player could not see, and who can type directives.
    pub sees_all: bool,
}

impl Session {
    /// Starts a new game and plays its opening turn.
    pub fn start(game: Arc<Game>, setup: &Setup, dice: &mut dyn Dice) -> Result<Self, Impossible> {
        setup.world(&game).map(|world| Self::begin(game, world, dice))
    }

    pub(crate) fn begin(game: Arc<Game>, mut world: World, dice: &mut dyn Dice) -> Self {
        let actor = ActorId::default();
        let opening = world.begin(&game, actor, dice).expect("nobody is in a new world");
        Self { recap: Recap::of(&game, opening, true), game, world, actor, sees_all: false }
    }

    /// Also gives what the player should be told of the author's edits since the save was made.
    pub fn resume(game: Arc<Game>, save: &Save) -> Result<(Self, Vec<String>), SaveError> {
        let restored = save.restore(&game)?;
        let actor = restored.world.zones().iter().flat_map(|zone| zone.actors()).next();
        let actor = actor.ok_or_else(|| SaveError::Damaged("it holds no character".to_owned()))?;
        Ok((Self { game, world: restored.world, actor, recap: Recap::resumed(), sees_all: false }, restored.notes))
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn now(&self) -> Reader<'_> {
        self.world.reader(&self.game, self.actor).expect("a solo player never leaves the world")
    }

    pub fn save(&self) -> Save {
        self.world.save(&self.game)
    }

    pub fn view(&self) -> View {
        self.view_as_far_as(Extent::Near)
    }

    pub fn view_as_far_as(&self, extent: Extent) -> View {
        self.untranslated_view(extent).reworded(&self.game)
    }

    /// What systems word in Rust is left in English, for a script to read.
    pub fn untranslated_view(&self, extent: Extent) -> View {
        let audience = if self.sees_all { Audience::Author(self.actor) } else { Audience::Actor(self.actor) };
        view(&self.game, self.now().zone, audience, extent)
    }

    /// The same game under a new version of its files, with what its player should be told of that.
    pub fn carried_over(&self, game: Arc<Game>) -> Result<(Self, Vec<String>), SaveError> {
        let (session, notes) = Self::resume(game, &self.save())?;
        Ok((Self { sees_all: self.sees_all, recap: self.recap.clone(), ..session }, notes))
    }

    /// As [`Self::carried_over`], at no cost if that is its game already.
    pub fn in_edition(&self, game: &Arc<Game>) -> Result<Self, SaveError> {
        if Arc::ptr_eq(game, &self.game) { Ok(self.clone()) } else { Ok(self.carried_over(game.clone())?.0) }
    }

    /// Changes a slot with no rule run, and then whatever is worked out from it.
    pub(crate) fn overwrite(&mut self, slot: SlotId, value: Value) -> Result<(), SaveError> {
        self.world.overwrite(self.actor, slot, value);
        self.carried_over(self.game.clone()).map(|(session, _)| *self = session)
    }

    /// Sixteen hexadecimal digits, which are the same for the same state on every platform.
    pub fn hash(&self) -> String {
        format!("{:016x}", self.world.digest(&self.game))
    }

    /// The commands that would be accepted now, as they can be typed.
    pub fn offers(&self) -> Vec<String> {
        offers(&self.game, self.now().zone, self.actor).iter().map(|command| spell(&self.game, command)).collect()
    }

    /// The last turn in words.
    pub fn telling(&self) -> Telling {
        self.recap.tell(&self.game, self.now().place())
    }

    pub fn command(&mut self, typed: &str, dice: &mut dyn Dice) -> Reply {
        let answer = free::answer(&self.now(), &|| self.view(), typed);
        answer.unwrap_or_else(|| match self.play(typed, self.sees_all, dice) {
            Ok(spelled) => Reply::Played(spelled),
            // It is tried last, so that a game can have an exit or an action of that name.
            Err(_) if typed.trim().eq_ignore_ascii_case("h") => Reply::Answered(free::help(&self.now())),
            Err(refusal) => Reply::Refused(refusal.explain(&self.game)),
        })
    }

    /// What a careful player would type next, in a battle.
    pub fn advice(&self) -> Option<String> {
        self.game.advise(&self.now()).map(|command| spell(&self.game, &command))
    }

    /// As [`Self::command`], for one of a system's directives.
    pub(crate) fn direct(&mut self, typed: &str, dice: &mut dyn Dice) -> Reply {
        self.play(typed, true, dice).map_or_else(|refusal| Reply::Refused(refusal.explain(&self.game)), Reply::Played)
    }

    fn play(&mut self, typed: &str, is_author: bool, dice: &mut dyn Dice) -> Result<String, Refusal> {
        let command = if is_author { parse_as_author } else { parse }(&self.now(), typed)?;
        let (spelled, before) = (spell(&self.game, &command), self.now().place().to_owned());
        let mut outcome = self.world.act(&self.game, self.actor, command, dice)?;
        self.world.let_finish(&self.game, self.actor, &mut outcome, dice);
        self.recap = Recap::of(&self.game, outcome, before != self.now().place());
        Ok(spelled)
    }
}

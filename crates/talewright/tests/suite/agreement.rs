//! The prover against the referee, on seeded random games. `GAMES` makes the run longer, and `FIRST_GAME` moves it.

use std::{collections::BTreeMap, time::Duration};

use talewright::{Files, Game, Setup};
use talewright_core::{ActorId, Dice, Roll, Stream, World};
use talewright_generate::{random_campaign, random_game, random_purse, random_rpg};
use talewright_prove::{
    Budget, Finding, Reach, Rolled, Safeguard, Start, Verdict, Witness, check_without_referee, referee,
};

use crate::support::{compile, setting};

/// The referee passes over a game with too many states, or with a loop that rolls dice without end.
const SMALL: Budget = Budget { time: Duration::from_millis(500), memory_bytes: 1_000_000, progress: None };
const AMPLE: Budget = Budget { time: Duration::from_secs(3), memory_bytes: 500_000_000, progress: None };

struct Scripted<'a>(std::slice::Iter<'a, Rolled>);

impl Dice for Scripted<'_> {
    fn choose(&mut self, roll: &Roll<'_>, _: &mut Stream) -> u32 {
        let next = self.0.next().filter(|next| next.name == roll.name).expect("a witness lists every roll");
        roll.face(&next.outcome).unwrap()
    }
}

fn world_after(game: &Game, start: &Start, witness: &Witness, turns: usize) -> World {
    let (Start::New(world) | Start::Saved(world)) = start;
    let mut world = world.clone();
    if let Start::New(_) = start {
        world.begin(game, ActorId(0), &mut Scripted(witness.opening.iter())).unwrap();
    }
    for step in &witness.steps[..turns] {
        world.act(game, ActorId(0), step.command.clone(), &mut Scripted(step.rolls.iter())).unwrap();
    }
    world
}

/// How the prover's finding is wrong, if it is. To leave something undecided is not wrong.
fn mistake(game: &Game, start: &Start, truth: &Finding, found: &Finding) -> Option<String> {
    let can_win = |witness: &Witness, turns| {
        referee(game, &Start::Saved(world_after(game, start, witness, turns)), &AMPLE).verdict != Verdict::Unwinnable
    };
    let refuted = |finding: &Finding| finding.refuted_dooms.iter().map(|doom| doom.0).collect::<Vec<_>>();
    let mut reaches = truth.goals.iter().chain(&truth.endings).zip(found.goals.iter().chain(&found.endings));
    let stuck = found.dead_end.as_ref().filter(|_| found.verdict == Verdict::DeadEnd);
    let is_excused = |witness: &Witness| {
        let world = world_after(game, start, witness, witness.steps.len());
        let mut sound = game.doomed.iter().enumerate().filter(|(doom, _)| !refuted(truth).contains(doom));
        sound.any(|(_, doom)| world.reader(game, ActorId(0)).unwrap().holds(&doom.0))
    };
    let is_misplaced = |(witness, cause): (&Witness, &talewright_prove::Cause)| {
        can_win(witness, cause.turn) || (cause.is_sharp && !can_win(witness, cause.turn - 1))
    };
    let faults = [
        (found.account.contains("did not replay"), "a path does not replay"),
        (![truth.verdict, Verdict::Unknown].contains(&found.verdict), "the verdict"),
        (reaches.any(|(truth, found)| ![*truth, Reach::Undecided].contains(found)), "what can be reached"),
        (found.verdict == Verdict::Proved && refuted(found) != refuted(truth), "which dooms are refuted"),
        (found.refuted_dooms.iter().any(|(_, witness)| !can_win(witness, witness.steps.len())), "a doom's refutation"),
        (stuck.is_some_and(|witness| can_win(witness, witness.steps.len()) || is_excused(witness)), "the dead end"),
        (stuck.zip(found.cause.as_ref()).is_some_and(is_misplaced), "the step of no return"),
    ];
    faults
        .into_iter()
        .find(|fault| fault.0)
        .map(|(_, what)| format!("{what}: {:?} for {:?}", found.verdict, truth.verdict))
}

/// One game in five is checked from a save, a few random turns in.
fn case(generate: fn(u64) -> Files, seed: u64) -> Option<(std::sync::Arc<Game>, Start, Finding)> {
    let game = compile(&generate(seed));
    let mut start = Start::New(Setup::default().world(&game).unwrap());
    if seed % 5 == 4 {
        let (mut session, mut dice) = (
            talewright::Session::start(game.clone(), &Setup::default(), &mut talewright::Seeded).unwrap(),
            Stream::new(seed, ""),
        );
        for _ in 0..3 {
            let offers = session.offers();
            offers
                .get(dice.below(offers.len() as u32) as usize)
                .map(|offer| session.command(offer, &mut talewright::Seeded));
        }
        start = Start::Saved(session.world().clone());
    }
    let truth = referee(&game, &start, &SMALL);

    // Most random games cannot be won, and those test the least.
    let is_dull = truth.verdict == Verdict::Unwinnable && !seed.is_multiple_of(7);
    (truth.verdict != Verdict::Unknown && !is_dull).then_some((game, start, truth))
}

#[test]
fn the_prover_agrees_with_the_referee() {
    compare(random_game, 600);
}

#[test]
fn the_prover_agrees_with_the_referee_on_maps_conversations_and_shops() {
    compare(random_rpg, 300);
}

#[test]
fn the_prover_agrees_with_the_referee_on_battles() {
    compare(random_campaign, 150);
}

#[test]
fn the_prover_agrees_with_the_referee_on_purses_that_outgrow_their_lists() {
    compare(random_purse, 400);
}

fn compare(generate: fn(u64) -> Files, usual_games: u64) {
    let (games, mut tally) = (setting("GAMES", usual_games), BTreeMap::<&str, u64>::new());
    let cases = (setting("FIRST_GAME", 0)..).filter_map(|seed| Some((seed, case(generate, seed)?)));
    for (seed, (game, start, truth)) in cases.take(games as usize) {
        let found = check_without_referee(&game, &start, &AMPLE, None);

        let text =
            || generate(seed).iter().map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()).collect::<String>();
        assert_eq!(mistake(&game, &start, &truth, &found), None, "game {seed}:\n{}", text());
        let is_open = found.verdict == Verdict::Unknown || found.goals.contains(&Reach::Undecided);
        if is_open {
            println!("game {seed} is left to the referee: {}", found.account);
        }
        *tally.entry(if is_open { "left to the referee" } else { found.verdict.name() }).or_default() += 1;
    }
    println!("{tally:?}");
    assert!(tally.get("left to the referee").is_none_or(|&open| open * 50 <= games));
    assert!(games < 100 || ["proved", "dead-end", "unwinnable"].iter().all(|verdict| tally[verdict] * 20 > games));
}

#[test]
fn waiving_any_safeguard_gives_a_wrong_answer() {
    // The first game that shows each. After the generator changes, `HUNT=1` finds them again.
    let first_games = [15, 22, 43, 75, 105, 312, 384, 2743, 7486];
    let seeds = if setting("HUNT", 0) == 1 { (0..200_000).collect() } else { first_games.to_vec() };
    let mut unshown = Safeguard::ALL.to_vec();
    for seed in seeds {
        if unshown.is_empty() {
            break;
        }
        let Some((game, start, truth)) = case(random_game, seed) else { continue };
        unshown.retain(|&safeguard| {
            let wrong = mistake(&game, &start, &truth, &check_without_referee(&game, &start, &AMPLE, Some(safeguard)));
            wrong.inspect(|wrong| println!("game {seed} without {safeguard:?}: {wrong}")).is_none()
        });
    }
    assert_eq!(unshown, []);
}

//! Whole battles a second in the simulator, against the same battles typed into a session.

use std::{hint::black_box, sync::Arc};

use talewright::{Game, Seeded, Session, Setup};
use talewright_battle::sim::{Policy, Simulator, Trial};

use crate::{Outcome, bundled, compile, median_time};

const RUNS: u64 = 20_000;
const TYPED_RUNS: u64 = 500;
/// Each fight, and a party for it.
const FIGHTS: [(&str, &str); 3] = [
    ("beetles", "english:2 history:2"),
    ("snacks", "english:3 history:3"),
    ("plenty", "languages:4+blazer history:4 english:4"),
];

/// The game with the party and the fight of a trial at its very start.
fn staged(fight: &str, party: &str) -> Outcome<Arc<Game>> {
    let mut files = bundled("after-the-bell")?;
    let member = |(word, at): (&str, usize)| {
        let (class, rest) = word.split_once(':').unwrap_or_default();
        let (level, worn) = rest.split_once('+').unwrap_or((rest, ""));
        let wears = if worn.is_empty() { String::new() } else { format!(r#"wears="{worn}""#) };
        format!(r#"<member id="pupil{at}" class="{class}" level="{level}" {wears}/>"#)
    };
    let members: String = party.split(' ').zip(0..).map(member).collect();
    // The first file's members come first, and the party's size keeps the game's own out of the fight.
    let start = format!(r#"<event id="ambush" at="classroom"><battle encounter="{fight}"/></event>"#);
    let rules = String::from_utf8_lossy(files.get("battle/rules.xml").ok_or("the rules have moved")?)
        .replace(r#"party="3""#, &format!(r#"party="{}""#, party.split(' ').count()));
    files.insert("battle/rules.xml", rules.as_bytes());
    files.insert("a.xml", format!("<game>{members}{start}</game>").as_bytes());
    Ok(compile(&files)?.into())
}

fn typed_rate(game: &Arc<Game>) -> Outcome<f64> {
    let start = |seed| Session::start(game.clone(), &Setup { seed, options: Vec::new() }, &mut Seeded);
    let sessions = (0..TYPED_RUNS).map(start).collect::<Result<Vec<_>, _>>().map_err(|cause| cause.message)?;
    sessions[0].advice().ok_or("the fight did not start")?;
    let time = median_time(3, || {
        for mut session in sessions.iter().cloned() {
            while let Some(typed) = session.advice() {
                black_box(session.command(&typed, &mut Seeded));
            }
        }
    });
    Ok(TYPED_RUNS as f64 / time.as_secs_f64())
}

fn simulated_rate(simulator: Simulator<'_>, trial: &Trial, threads: u64) -> f64 {
    let time = median_time(5, || {
        std::thread::scope(|scope| {
            for share in 0..threads {
                scope.spawn(move || black_box(simulator.run(trial, 1, share * RUNS..(share + 1) * RUNS).is_ok()));
            }
        });
    });
    (threads * RUNS) as f64 / time.as_secs_f64()
}

pub fn run() -> Outcome {
    let game = compile(&bundled("after-the-bell")?)?;
    let simulator = Simulator::of(&game).ok_or("the game has no battles")?;
    println!(
        "| Fight | Policy | Rounds | A second, one core | Two cores | Against typed play |\n|---|---|---|---|---|---|"
    );
    for (fight, words) in FIGHTS {
        let (party, route) =
            (simulator.party(&Vec::from_iter(words.split(' ')), None, &[])?, simulator.route(&[fight])?);
        let typed = typed_rate(&staged(fight, words)?)?;
        for policy in Policy::ALL {
            let trial = Trial { party: party.clone(), route: route.clone(), policy, is_timed: true };
            let rounds = simulator.run(&trial, 1, 0..RUNS).map_err(|fault| fault.message)?.figures().mean_rounds;
            let [one, two] = [1, 2].map(|threads| simulated_rate(simulator, &trial, threads));
            println!(
                "| `{fight}` | {} | {rounds:.1} | {one:.0} | {:.2} × | {:.0} × |",
                policy.name(),
                two / one,
                one / typed
            );
        }
    }
    Ok(())
}

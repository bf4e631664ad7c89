//! What each part of a cluster spends on a player who is connected to one server, in a zone that another runs.

use std::{process::Command, time::Instant};

use xtask::{Nats, Postgres, Process};

use super::{
    MEASURING, SETTLING, TICKS_A_SECOND,
    clients::{Crowd, Kind},
    cpu_seconds, here, proc_file,
};
use crate::Outcome;

const PLAYERS: u32 = 2_000;

/// With that of its children, since PostgreSQL has a process for each connection.
fn family_seconds(parent: u32) -> Outcome<f64> {
    let is_kin = |process: &u32| {
        *process == parent
            || proc_file(*process, "status").is_ok_and(|text| text.contains(&format!("PPid:\t{parent}\n")))
    };
    let all = std::fs::read_dir("/proc")?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    Ok(all.filter(is_kin).filter_map(|process| cpu_seconds(process).ok()).flatten().sum())
}

pub fn run() -> Outcome {
    let (postgres, nats, data) = (Postgres::new()?, Nats::new()?, tempfile::tempdir()?);
    let start = || {
        let (program, services) = (Command::new(std::env::current_exe()?), [&*postgres.url(), &nats.url()]);
        Process::serve(&mut xtask::member(program, &here("crowd"), data.path(), services)?)
    };
    let ((holder, holder_host), (gate, gate_host)) = (start()?, start()?);
    // This player makes the first server take the zone.
    Crowd::new(Kind::Talewright, &holder_host)?.gather(1);
    let mut crowd = Crowd::new(Kind::Talewright, &gate_host)?;
    let joined = crowd.gather(PLAYERS);
    crowd.play(SETTLING);
    let parts = [
        ("The server with the sockets", Some(&gate)),
        ("The server with the zone", Some(&holder)),
        ("NATS", nats.process.as_ref()),
        ("PostgreSQL", postgres.process.as_ref()),
    ];
    let spent =
        || parts.iter().flat_map(|part| part.1).map(|part| family_seconds(part.0.id())).collect::<Outcome<Vec<_>>>();
    let (before, began) = (spent()?, Instant::now());
    let mut tally = crowd.play(MEASURING);
    let (after, player_ticks) = (spent()?, began.elapsed().as_secs_f64() * TICKS_A_SECOND * f64::from(joined));
    println!("{} players, with a p99 of {} ms.\n", joined - tally.lost, tally.p99_ms());
    println!("| Part | CPU a player a tick | Against the first row |\n|---|---|---|");
    for ((name, _), seconds) in parts.iter().zip(after.iter().zip(&before).map(|(after, before)| after - before)) {
        println!("| {name} | {:.2} µs | {:.2} × |", 1e6 * seconds / player_ticks, seconds / (after[0] - before[0]));
    }
    Ok(())
}

//! Development tasks, run as `cargo xtask TASK`.

mod package;
mod wasm;

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
};

use package::package;
use wasm::wasm;
use xtask::{Done, Nats, Postgres, Process};

fn main() -> ExitCode {
    let result = match env::args().nth(1).as_deref() {
        Some("test") => test(),
        Some("wasm") => wasm(),
        Some("package") => package().map_err(|error| error.to_string()),
        Some("cluster") => {
            cluster(env::args().nth(2).as_deref().unwrap_or("shepherd")).map_err(|error| error.to_string())
        }
        _ => Err("usage: cargo xtask test | wasm | package | cluster [GAME]".to_owned()),
    };
    result.map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn command(folder: &str, words: &[&str]) -> Command {
    let is_script = cfg!(windows) && matches!(words[0], "npm" | "npx");
    let mut command = Command::new(format!("{}{}", words[0], if is_script { ".cmd" } else { "" }));
    command.args(&words[1..]).current_dir(root().join(folder));
    command
}

fn run(command: &mut Command) -> Result<(), String> {
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("{command:?} failed: {status}")),
        Err(error) => Err(format!("{command:?} could not start: {error}")),
    }
}

fn works(words: &[&str]) -> bool {
    command("", words).stdout(Stdio::null()).stderr(Stdio::null()).status().is_ok_and(|status| status.success())
}

fn test() -> Result<(), String> {
    if !works(&["npm", "--version"]) {
        return Err("the browser tests need Node 20 or later, with npm".to_owned());
    }
    println!("Installing the browser tests' packages into web/node_modules.");
    run(&mut command("web", &["npm", "ci"]))?;
    install_chromium()?;
    install_services()?;
    install_xmllint()?;
    run(&mut command("", &["cargo", "test", "--workspace", "--locked", "--no-run"]))?;
    // Most of the engine's build takes one core, and most of the tests wait for a clock.
    let engine = std::thread::spawn(wasm::build);
    let threads = (std::thread::available_parallelism().map_or(1, usize::from) + 1).to_string();
    let tested = run(&mut command("", &["cargo", "test", "--workspace", "--locked", "--", "--test-threads", &threads]));
    let engine = engine.join().map_err(|_| "the engine's build failed")?;
    tested?;
    run(command("web", &["npm", "test"]).env("TALEWRIGHT", built()).env("TALEWRIGHT_ENGINE", engine?))
}

fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from))
}

fn built() -> PathBuf {
    target().join("debug/talewright")
}

/// Two servers on one world, until standard input has a line or ends. `TALEWRIGHT` names a program that is built already.
fn cluster(game: &str) -> Done {
    install_services()?;
    let program = match env::var_os("TALEWRIGHT") {
        Some(program) => program.into(),
        None => run(&mut command("", &["cargo", "build"])).map(|()| built())?,
    };
    let (postgres, nats, data) = (Postgres::new()?, Nats::new()?, tempfile::tempdir()?);
    let mut servers = Vec::new();
    for name in ["first", "second"] {
        let (data, services) = (data.path().join(name), [&*postgres.url(), &nats.url()]);
        let served = Process::serve(&mut xtask::member(Command::new(&program), game.as_ref(), &data, services)?);
        let (server, host) = served
            .map_err(|error| format!("{error}\n{}", std::fs::read_to_string(data.join("log")).unwrap_or_default()))?;
        println!("The {name} server is at http://{host}/ and logs to {}", data.join("log").display());
        servers.push(server);
    }
    println!("They share {} and {}.\nPress Enter to stop them all, and forget the world.", postgres.url(), nats.url());
    Ok(std::io::stdin().read_line(&mut String::new()).map(drop)?)
}

/// Says whether it could.
fn install_by_apt(packages: &[&str]) -> bool {
    let is_root = command("", &["id", "-u"]).output().is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    if !works(&["apt-get", "--version"]) || !is_root && !works(&["sudo", "-n", "true"]) {
        return false;
    }
    println!("Installing {} with apt-get.", packages.join(" and "));
    let apt = |words: &[&str]| {
        let sudo: &[&str] = if is_root { &[] } else { &["sudo", "-n"] };
        run(command("", &[sudo, &["apt-get", "-qq"], words].concat()).env("DEBIAN_FRONTEND", "noninteractive"))
    };
    // A list that cannot be refreshed may still be good enough.
    _ = apt(&["update"]);
    apt(&[&["install", "-y", "--no-install-recommends"], packages].concat()).is_ok()
}

fn install_chromium() -> Result<(), String> {
    let is_installed =
        || ["chromium", "chromium-browser", "google-chrome"].iter().any(|name| works(&[name, "--version"]));
    if env::var_os("CHROMIUM").is_some() || is_installed() {
        return Ok(());
    }
    if install_by_apt(&["chromium", "fonts-liberation"]) && is_installed() {
        return Ok(());
    }
    println!("No Chromium was found. Downloading Playwright's own into your user's cache.");
    run(&mut command("web", &["npx", "playwright-core", "install", "chromium"]))
}

fn install_xmllint() -> Result<(), String> {
    let is_installed = works(&["xmllint", "--version"]) || install_by_apt(&["libxml2-utils"]);
    is_installed
        .then_some(())
        .ok_or("xmllint could not be installed; run `sudo apt-get install libxml2-utils`".to_owned())
}

fn install_services() -> Result<(), String> {
    let are_installed = || ["initdb", "nats-server"].iter().all(|program| xtask::find(program).is_ok());
    if !are_installed() && !install_by_apt(&["postgresql", "nats-server"]) && works(&["brew", "--version"]) {
        println!("Installing postgresql@17 and nats-server with Homebrew.");
        run(&mut command("", &["brew", "install", "postgresql@17", "nats-server"]))?;
    }
    let help = "PostgreSQL and NATS could not be installed; run `sudo apt-get install postgresql nats-server`, \
        or put `initdb` and `nats-server` on your PATH";
    are_installed().then_some(()).ok_or(help.to_owned())
}

//! Development tasks, run as `cargo xtask TASK`.

use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, ExitCode, Stdio},
};

fn main() -> ExitCode {
    let result = match env::args().nth(1).as_deref() {
        Some("test") => test(),
        _ => Err("usage: cargo xtask test".to_owned()),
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
    run(&mut command("", &["cargo", "test", "--workspace", "--locked"]))?;
    let target = env::var_os("CARGO_TARGET_DIR").map_or("target".into(), PathBuf::from);
    run(command("web", &["npm", "test"]).env("TALEWRIGHT", root().join(target).join("debug/talewright")))
}

fn install_chromium() -> Result<(), String> {
    let is_installed =
        || ["chromium", "chromium-browser", "google-chrome"].iter().any(|name| works(&[name, "--version"]));
    if env::var_os("CHROMIUM").is_some() || is_installed() {
        return Ok(());
    }
    let is_root = command("", &["id", "-u"]).output().is_ok_and(|id| id.stdout.trim_ascii() == b"0");
    if works(&["apt-get", "--version"]) && (is_root || works(&["sudo", "-n", "true"])) {
        println!("No Chromium was found. Installing the package `chromium` with apt-get.");
        let apt = |words: &[&str]| {
            let sudo: &[&str] = if is_root { &[] } else { &["sudo", "-n"] };
            run(command("", &[sudo, &["apt-get", "-qq"], words].concat()).env("DEBIAN_FRONTEND", "noninteractive"))
        };
        // A list that cannot be refreshed may still be good enough.
        _ = apt(&["update"]);
        if apt(&["install", "-y", "--no-install-recommends", "chromium", "fonts-liberation"]).is_ok() && is_installed()
        {
            return Ok(());
        }
    }
    println!("No Chromium was found. Downloading Playwright's own into your user's cache.");
    run(&mut command("web", &["npx", "playwright-core", "install", "chromium"]))
}

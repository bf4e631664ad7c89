//! Builds the engine that `export` ships, and first sets up Rust's WebAssembly target if that is missing.

use std::{env, fs, path::PathBuf, process::Command};

use crate::{command, root, run, target, works};

const TARGET: &str = "wasm32-unknown-unknown";
const FORGED: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];
const BINARYEN: &str = "binaryen@132.0.0";
/// Sorting by name puts the copies of a generic function side by side, within the reach of gzip's window.
const SHRINKING: [&str; 5] =
    ["-Oz", "--merge-similar-functions", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

fn has_target() -> bool {
    let folder = command("", &["rustc", "--print", "target-libdir", "--target", TARGET]).output();
    folder.is_ok_and(|folder| PathBuf::from(String::from_utf8_lossy(&folder.stdout).trim()).is_dir())
}

/// A cargo that can build for the target.
fn cargo() -> Result<Command, String> {
    if !has_target() && works(&["rustup", "--version"]) {
        println!("Adding the {TARGET} target with rustup.");
        _ = run(&mut command("", &["rustup", "target", "add", TARGET]));
    }
    if has_target() {
        return Ok(command("", &["cargo"]));
    }
    let folder = target().join("wasm-toolchain");
    let programs = folder.join("bin");
    if !programs.join("cargo").exists() {
        let manager = ["micromamba", "mamba", "conda"].into_iter().find(|manager| works(&[manager, "--version"]));
        let manager =
            manager.ok_or(format!("Rust's {TARGET} target could not be added; install rustup or micromamba"))?;
        println!("Installing a Rust that has the {TARGET} target from conda-forge, into {}.", folder.display());
        run(command("", &[manager, "create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
            .arg(&folder)
            .args(FORGED))?;
    }
    let paths = env::var_os("PATH").unwrap_or_default();
    let paths = env::join_paths([programs.clone()].into_iter().chain(env::split_paths(&paths)));
    let mut cargo = command("", &[&programs.join("cargo").to_string_lossy()]);
    cargo.env("PATH", paths.map_err(|error| error.to_string())?).env("RUSTC", programs.join("rustc"));
    Ok(cargo)
}

/// Gives the path of the engine.
pub fn build() -> Result<PathBuf, String> {
    run(cargo()?.args(["build", "--locked", "--package", "talewright-wasm", "--profile", "wasm", "--target", TARGET]))?;
    let [built, shrunk] =
        ["talewright_wasm", "shrunk"].map(|name| target().join(TARGET).join(format!("wasm/{name}.wasm")));
    let changed = |path| fs::metadata(path).and_then(|found| found.modified()).ok();
    if changed(&shrunk) < changed(&built) {
        println!("Shrinking the engine with {BINARYEN}, which npx fetches if it is missing.");
        run(command("", &["npx", "--yes", "--package", BINARYEN, "wasm-opt"])
            .args(SHRINKING)
            .arg(&built)
            .arg("-o")
            .arg(&shrunk))?;
    }
    Ok(shrunk)
}

pub fn wasm() -> Result<(), String> {
    let shrunk = build()?;
    // It is written afresh, since its date is what shows that no source is newer.
    fs::read(&shrunk)
        .and_then(|bytes| fs::write(root().join("crates/talewright/engine/engine.wasm"), bytes))
        .map_err(|error| format!("cannot copy {}: {error}", shrunk.display()))?;
    println!("The engine is built. The next `cargo build` embeds it.");
    Ok(())
}

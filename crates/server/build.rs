//! Bundles the live client, so that one cargo command builds everything. `TALEWRIGHT_CLIENT` names a ready bundle instead.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

fn main() {
    if let Err(message) = embed() {
        println!("cargo::error={message}");
    }
}

fn embed() -> Result<(), String> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo did not set OUT_DIR")?);
    println!("cargo::rerun-if-env-changed=TALEWRIGHT_CLIENT");
    let bundle = env::var_os("TALEWRIGHT_CLIENT").map_or_else(|| bundle(&out), |ready| Ok(ready.into()))?;
    let unreadable = |error| format!("cannot read the live client in {}: {error}", bundle.display());
    let mut entries: Vec<String> = Vec::new();
    for entry in fs::read_dir(bundle.canonicalize().map_err(unreadable)?).map_err(unreadable)?.flatten() {
        entries.push(format!("({:?}, include_bytes!({:?})),\n", entry.file_name(), entry.path()));
    }
    entries.sort();
    fs::write(out.join("client.rs"), format!("&[\n{}]", entries.concat())).map_err(|error| error.to_string())
}

fn bundle(out: &Path) -> Result<PathBuf, String> {
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web");
    for source in ["src", "package-lock.json", "vite.config.js", "tsconfig.json"] {
        println!("cargo::rerun-if-changed={}", web.join(source).display());
    }
    let changed = |path: &str| fs::metadata(web.join(path)).and_then(|found| found.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        npm(&web, &["ci", "--include=dev", "--no-audit", "--no-fund"])?;
    }
    let bundle = out.join("client");
    npm(&web, &["run", "build", "--", "--emptyOutDir", "--outDir", &bundle.to_string_lossy()])?;
    Ok(bundle)
}

fn npm(web: &Path, words: &[&str]) -> Result<(), String> {
    let output = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" }).args(words).current_dir(web).output();
    let output = output
        .map_err(|_| "the live client is built with Node 20.19 or later, and `npm` was not found. Install Node")?;
    let said = String::from_utf8_lossy(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
    if output.status.success() { Ok(()) } else { Err(format!("`npm {}` failed in web/: {said}", words.join(" "))) }
}

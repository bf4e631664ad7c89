//! Builds the release archive, and tries the program in it.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::Path,
    process::{Command, Stdio},
};

use xtask::Done;

use crate::{command, root, run, target, wasm};

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "talewright.bash"),
    ("zsh", "_talewright"),
    ("fish", "talewright.fish"),
    ("powershell", "talewright.ps1"),
];

fn copy(from: &Path, to: &Path) -> Done {
    if from.is_file() {
        return Ok(fs::copy(from, to).map(drop)?);
    }
    fs::create_dir_all(to)?;
    fs::read_dir(from)?.flatten().try_for_each(|entry| copy(&entry.path(), &to.join(entry.file_name())))
}

pub fn package() -> Done {
    wasm()?;
    run(&mut command("", &["cargo", "build", "--release", "--locked"]))?;
    let (name, program) =
        (format!("talewright-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION")), format!("talewright{EXE_SUFFIX}"));
    let (stage, archive) = (tempfile::tempdir()?, target().join(format!("{name}.tar.gz")));
    let folder = stage.path().join(&name);
    fs::create_dir_all(folder.join("completions"))?;
    copy(&target().join("release").join(&program), &folder.join(&program))?;
    for part in ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs", "deploy"] {
        copy(&root().join(part), &folder.join(part))?;
    }
    for (shell, file) in COMPLETIONS {
        let script = fs::File::create(folder.join("completions").join(file))?;
        run(Command::new(folder.join(&program)).args(["completions", shell]).stdout(script))?;
    }
    run(Command::new(folder.join(&program)).arg("man").arg(folder.join("man")))?;
    run(Command::new("tar").arg("-czf").arg(&archive).arg(&name).current_dir(stage.path()))?;

    let elsewhere = tempfile::tempdir()?;
    run(Command::new("tar").arg("-xzf").arg(&archive).current_dir(elsewhere.path()))?;
    try_out(&elsewhere.path().join(name).join(program), elsewhere.path())?;
    println!("Wrote {}.", archive.display());
    Ok(())
}

/// With an empty `PATH`, so that it can lean on neither Rust nor Node.
fn try_out(program: &Path, folder: &Path) -> Done {
    for game in fs::read_dir(root().join("games"))?.flatten().map(|game| game.file_name()) {
        println!("Playing and exporting {}.", game.display());
        for (task, out) in [("test", None), ("export", Some(Path::new(&game).with_extension("web")))] {
            let mut trial = Command::new(program);
            run(trial.arg(task).arg(&game).args(out).current_dir(folder).env("PATH", "").stdout(Stdio::null()))?;
        }
    }
    Ok(())
}

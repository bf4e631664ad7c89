//! PostgreSQL and NATS on loopback, for the tests and for `cargo xtask cluster`. Each stops when it is dropped.

use std::{
    env,
    fs::{self, File},
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use tempfile::TempDir;

pub type Done<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Debian and Homebrew keep these programs off the usual path.
pub fn find(program: &str) -> Done<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let others = ["/usr/sbin", "/opt/homebrew/opt/postgresql@17/bin", "/usr/local/opt/postgresql@17/bin"];
    let folders = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain(versions.map(|version| version.path().join("bin")))
        .chain(others.map(PathBuf::from))
        .collect::<Vec<_>>();
    let name = format!("{program}{}", env::consts::EXE_SUFFIX);
    let found = folders.into_iter().map(|folder| folder.join(&name)).find(|path| path.is_file());
    Ok(found.ok_or(format!("`{program}` is not installed; `cargo xtask test` installs it"))?)
}

/// It is below the ports that the system hands out, so nothing takes it while a service restarts.
fn free_port() -> Done<u16> {
    let draw = || 10_000 + (std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 20_000) as u16;
    let is_free = |port: &u16| TcpListener::bind(("127.0.0.1", *port)).is_ok();
    Ok(std::iter::repeat_with(draw).take(100).find(is_free).ok_or("no port is free")?)
}

fn until(what: &str, mut holds: impl FnMut() -> bool) -> Done {
    let has_held = (0..3_000).any(|_| holds() || (sleep(Duration::from_millis(20)), false).1);
    Ok(has_held.then_some(()).ok_or(format!("{what} did not start"))?)
}

/// A child that is killed when this is dropped.
pub struct Process(pub Child);

impl Process {
    /// `name` is one that `kill` knows, such as `STOP`.
    pub fn signal(&self, name: &str) {
        _ = Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status();
    }

    /// Starts `talewright serve`, and gives the host and port that it prints.
    pub fn serve(command: &mut Command) -> Done<(Self, String)> {
        let mut server = Self(command.stdout(Stdio::piped()).spawn()?);
        let line = BufReader::new(server.0.stdout.as_mut().ok_or("there is no output")?).lines().next();
        let line = line.ok_or("the server did not start")??;
        Ok((server, line.split('/').nth(2).ok_or("the server gave no address")?.to_owned()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Postgres {
    pub process: Option<Process>,
    port: u16,
    folder: TempDir,
}

impl Postgres {
    /// With one empty database.
    pub fn new() -> Done<Self> {
        let mut postgres = Self { process: None, port: free_port()?, folder: tempfile::tempdir()? };
        let made =
            postgres.command("initdb")?.args(["-A", "trust", "-U", "talewright", "-E", "UTF8", "-N"]).output()?;
        if !made.status.success() {
            return Err(format!("initdb failed: {}", String::from_utf8_lossy(&made.stderr)).into());
        }
        postgres.start().map(|()| postgres)
    }

    fn command(&self, program: &str) -> Done<Command> {
        let (mut command, folder) = (Command::new(find(program)?), self.folder.path());
        // PostgreSQL refuses to run as root.
        #[cfg(unix)]
        {
            use std::os::unix::{fs::MetadataExt, process::CommandExt};
            const NOBODY: u32 = 65_534;
            if [0, NOBODY].contains(&folder.metadata()?.uid()) {
                std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY))?;
                command.uid(NOBODY).gid(NOBODY);
            }
        }
        command.current_dir(folder).env("LC_ALL", "C").env("PGDATA", folder.join("data"));
        Ok(command)
    }

    pub fn url(&self) -> String {
        format!("postgres://talewright@127.0.0.1:{}/postgres", self.port)
    }

    pub fn start(&mut self) -> Done {
        let (port, log) = (self.port.to_string(), File::create(self.folder.path().join("log"))?);
        let place = ["-h", "127.0.0.1", "-p", &port];
        self.process = Some(Process(self.command("postgres")?.args(place).args(["-k", ""]).stderr(log).spawn()?));
        let mut probe = self.command("pg_isready")?;
        probe.args(place).args(["-q", "-U", "talewright", "-d", "postgres"]);
        until("PostgreSQL", || probe.status().is_ok_and(|status| status.success()))
    }

    /// As a crash does, so that it recovers from its log.
    pub fn stop(&mut self) {
        if let (Some(mut process), Ok(mut control)) = (self.process.take(), self.command("pg_ctl"))
            && control.args(["stop", "-s", "-W", "-m", "immediate"]).status().is_ok_and(|status| status.success())
        {
            _ = process.0.wait();
        }
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

pub struct Nats {
    pub process: Option<Process>,
    pub port: u16,
}

impl Nats {
    pub fn new() -> Done<Self> {
        let mut nats = Self { process: None, port: free_port()? };
        nats.start().map(|()| nats)
    }

    pub fn url(&self) -> String {
        format!("nats://127.0.0.1:{}", self.port)
    }

    pub fn start(&mut self) -> Done {
        let mut command = Command::new(find("nats-server")?);
        command.args(["-a", "127.0.0.1", "-p", &self.port.to_string()]).stderr(Stdio::null());
        self.process = Some(Process(command.spawn()?));
        until("NATS", || TcpStream::connect(("127.0.0.1", self.port)).is_ok())
    }

    pub fn stop(&mut self) {
        self.process = None;
    }
}

/// `talewright serve` for one of several servers. Its log is added to the file `log` in `data`.
pub fn member(mut program: Command, game: &Path, data: &Path, [database, nats]: [&str; 2]) -> Done<Command> {
    fs::create_dir_all(data)?;
    program.arg("serve").arg(game).args(["--listen", "127.0.0.1:0", "--database", database, "--nats", nats]);
    program.arg("--data").arg(data).env("TALEWRIGHT_SECRET", "only for trying things on loopback");
    program.stderr(File::options().create(true).append(true).open(data.join("log"))?);
    Ok(program)
}

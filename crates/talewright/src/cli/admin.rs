//! `admin`: an operator's commands. They work on the database, where a running server sees them.

use std::{fs::File, path::Path, time::SystemTime};

use talewright_server::{Holder, Order, Standing, Store, fresh_password};

use crate::cli::{
    Exit, Failure,
    arguments::{Admin, AdminTask},
    output, serve,
};

pub fn run(Admin { data, database, task }: &Admin) -> Result<Exit, Failure> {
    let folder = serve::data_folder(data.as_deref())?;
    // TALEWRIGHT_DATABASE may already name the destination.
    let database = database.as_ref().filter(|_| !matches!(task, AdminTask::Move { .. }));
    let path = folder.join(Store::FILE);
    if database.is_none() && !path.exists() && !matches!(task, AdminTask::Restore { .. }) {
        return Err(format!(
            "there is no database in `{}`; give the server's data folder with --data",
            folder.display()
        )
        .into());
    }
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let report = runtime.map_err(|error| format!("cannot start: {error}"))?.block_on(async {
        let opened = match database {
            Some(address) => Store::connect(address).await,
            None => Store::open(&path).await,
        };
        let store = match (opened, task) {
            (Err(error), AdminTask::Restore { .. })
                if database.is_none() && (error.contains("not a database") || error.contains("malformed")) =>
            {
                let name = set_aside(&folder, "damaged")?;
                output::mention(format_args!("The database cannot be read, and has been moved to {name}."));
                Store::open(&path).await?
            }
            (opened, _) => opened?,
        };
        let report = carry_out(&store, &folder, task).await;
        store.close().await;
        report
    })?;
    output::say(report);
    Ok(Exit::Success)
}

fn moment() -> u128 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis()
}

/// Moves the database out of the way, with its logs, and gives its new name.
fn set_aside(folder: &Path, why: &str) -> Result<String, String> {
    let name = format!("{why}-{}.db", moment());
    for suffix in ["-wal", "-shm", ""] {
        let [from, to] = [Store::FILE, &name].map(|name| folder.join(format!("{name}{suffix}")));
        if from.exists() {
            std::fs::rename(&from, to).map_err(|error| format!("cannot move `{}` aside: {error}", from.display()))?;
        }
    }
    Ok(name)
}

fn failed(error: impl std::fmt::Display) -> String {
    format!("the database failed: {error}")
}

async fn carry_out(store: &Store, folder: &Path, task: &AdminTask) -> Result<String, String> {
    let (name, standing, done) = match task {
        AdminTask::List { json } => return list(store, *json).await,
        AdminTask::Backup { file } => return store.back_up(file).await.map(|()| format!("Wrote {}.", file.display())),
        AdminTask::Restore { file } => return restore(store, folder, file).await,
        AdminTask::Move { url } => return relocate(store, folder, url).await,
        AdminTask::Kick { name } => (name, None, "is disconnected"),
        AdminTask::Mute { name } => (name, Some(Standing::Muted(true)), "is muted"),
        AdminTask::Unmute { name } => (name, Some(Standing::Muted(false)), "can be heard"),
        AdminTask::Ban { name } => (name, Some(Standing::Banned(true)), "is banned"),
        AdminTask::Unban { name } => (name, Some(Standing::Banned(false)), "can play"),
        AdminTask::ResetPassword { name } => (name, None, "is logged out, and has the password"),
    };
    let unknown =
        || format!("no account has the name `{}`; `talewright admin list` shows them", output::harmless(name));
    let holder = store.holder_named(name).await.map_err(failed)?.ok_or_else(unknown)?;
    let mut report = format!("{} {done}.", holder.name);
    if let Some(standing) = standing {
        store.set_standing(holder.id, standing).await.map_err(failed)?;
    }
    if let AdminTask::ResetPassword { .. } = task {
        if holder.is_guest() {
            return Err(format!("`{}` is a guest, and has no password; they can register in the game", holder.name));
        }
        let (password, hashed) = fresh_password();
        store.set_password(holder.id, &hashed, "").await.map_err(failed)?;
        report = format!("{} {done} {password}", holder.name);
    }
    let order = if let AdminTask::Kick { .. } = task { Order::Kick } else { Order::Review };
    store.order(holder.id, order).await.map_err(failed).map(|()| report)
}

async fn relocate(store: &Store, folder: &Path, url: &str) -> Result<String, String> {
    let paths = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut locks = paths.filter(|path| path.extension().is_some_and(|ending| ending == "lock")).flat_map(File::open);
    if locks.any(|lock| lock.try_lock().is_err()) {
        return Err(format!("a server is running on `{}`; stop it first", folder.display()));
    }
    let other = Store::connect(url).await?;
    store.move_to(&other).await?;
    let accounts = other.holders().await.map_err(failed)?.len();
    other.close().await;
    // Otherwise a command without --database would quietly work on the old world.
    store.close().await;
    let name = set_aside(folder, "moved")?;
    Ok(format!(
        "Accounts moved, with all that they hold: {accounts}. The SQLite database is now {name}.\n\
        Give that address to `serve` and `admin` as --database."
    ))
}

async fn restore(store: &Store, folder: &Path, file: &Path) -> Result<String, String> {
    let before = folder.join(format!("before-restore-{}.db", moment()));
    std::fs::create_dir_all(folder).map_err(|error| format!("cannot make `{}`: {error}", folder.display()))?;
    store.back_up(&before).await?;
    store.restore(file).await.inspect_err(|_| _ = std::fs::remove_file(&before))?;
    Ok(format!("Restored {}. What it replaced is in {}.", file.display(), before.display()))
}

async fn list(store: &Store, is_json: bool) -> Result<String, String> {
    let mut accounts = Vec::new();
    for holder in store.holders().await.map_err(failed)? {
        accounts.push((store.playing(holder.id).await.map_err(failed)?, holder));
    }
    let object = |(playing, one): &(Option<String>, Holder)| serde_json::json!({"name": one.name, "guest": one.is_guest(), "muted": one.is_muted, "banned": one.is_banned, "playing": playing});
    let line = |(playing, one): &(Option<String>, Holder)| {
        let marks = [(one.is_muted, "muted"), (one.is_banned, "banned")]
            .into_iter()
            .filter(|mark| mark.0)
            .map(|mark| mark.1.to_owned());
        let notes =
            Vec::from_iter(playing.iter().map(|title| format!("playing {}", output::harmless(title))).chain(marks));
        format!("{:22}{}", one.name, notes.join(", ")).trim_end().to_owned() + "\n"
    };
    let playing = accounts.iter().filter(|(playing, _)| playing.is_some()).count();
    Ok(match is_json {
        true => serde_json::json!({"accounts": Vec::from_iter(accounts.iter().map(object))}).to_string(),
        false => format!(
            "{}Accounts: {}. Playing: {playing}.",
            accounts.iter().map(line).collect::<String>(),
            accounts.len()
        ),
    })
}

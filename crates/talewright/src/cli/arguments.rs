//! The commands and their flags.

use std::{ffi::OsString, ops::RangeInclusive, path::PathBuf, time::Duration};

use clap::{Args, CommandFactory, Parser, Subcommand, builder::PossibleValuesParser};
use talewright_dialogue::Saliency;

/// Write, play and prove adventure games. With no command, it opens the bundled games in your browser.
#[derive(Parser)]
#[command(name = "talewright", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "GAME is a folder, or the name of a bundled game.")]
pub struct Arguments {
    #[command(subcommand)]
    pub task: Option<Task>,
    #[command(flatten)]
    pub browser: Browser,
}

#[derive(Subcommand)]
pub enum Task {
    /// Write a small working game to start from
    New(New),
    /// Play a game, in the browser or the terminal
    Play(Play),
    /// Edit a game in the browser, beside its preview and its proof
    Studio(Studio),
    /// Write or update a translation, in lang/CODE.po
    Strings(Strings),
    /// Publish a game as static files that run in any browser
    Export(Export),
    /// Host games for others
    Serve(Serve),
    /// Look after a server's players and its database, whether or not it is running
    Admin(Admin),
    /// Connect many players to an online game, and report its latency
    Bots(Bots),
    /// Report every error, and prove that the game can always be finished
    Check(Check),
    /// Run the playthroughs in the game's tests/ folder, and its balance targets
    Test(Test),
    /// Simulate fights, and report their balance
    Sim(Sim),
    /// Show what a seed generates
    Gen(Gen),
    /// Inspect a map
    #[command(subcommand)]
    Map(MapTask),
    /// Try a dialogue alone
    Talk(Talk),
    /// Print the XSD with which editors complete and check a game's XML
    Schema,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages
    Man {
        /// The folder to write them in
        dir: PathBuf,
    },
}

#[derive(Args)]
pub struct Browser {
    /// The address to listen on [default: 127.0.0.1:7253, or else a free port]
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<String>,
    /// The folder for the database and the cookies' secret [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Print the address, and open no browser
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct New {
    /// A folder that is empty, or does not exist yet
    pub dir: PathBuf,
    /// The kind of game
    #[arg(long, value_name = "NAME", default_value = "adventure", value_parser = crate::cli::new::templates())]
    pub template: String,
    /// Copy one of the bundled games instead
    #[arg(long, value_name = "GAME", conflicts_with = "template", value_parser = PossibleValuesParser::new(crate::bundled_names()))]
    pub from: Option<String>,
}

#[derive(Args)]
pub struct Studio {
    /// The game's folder
    pub game: PathBuf,
    #[command(flatten)]
    pub browser: Browser,
}

#[derive(Args)]
pub struct Strings {
    /// The game's folder
    pub game: PathBuf,
    /// The language, such as `de` or `pt-BR`
    #[arg(long, value_name = "CODE")]
    pub lang: String,
}

#[derive(Args)]
pub struct Export {
    /// A folder, or the name of a bundled game
    pub game: PathBuf,
    /// A new or empty folder, or an earlier export
    pub out: PathBuf,
    /// Write OUT as a zip with index.html at its root, as itch.io wants
    #[arg(long)]
    pub zip: bool,
}

#[derive(Args)]
pub struct Play {
    /// A folder, or the name of a bundled game
    pub game: PathBuf,
    /// Play in the terminal
    #[arg(long)]
    pub cli: bool,
    /// Show what a player could not see, such as the whole of a maze
    #[arg(long)]
    pub debug: bool,
    /// Read one command a line, and print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// The seed of a new game's dice [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Resume from FILE if it exists, and write it after every turn
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write the game, as it is played, to a playthrough
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Start where this playthrough ends
    #[arg(long, value_name = "PLAYTHROUGH", conflicts_with = "seed")]
    pub from: Option<PathBuf>,
    /// Play in one of the game's translations
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    #[command(flatten)]
    pub browser: Browser,
    /// The game's own options, such as `--lives 3`
    #[arg(last = true, value_name = "GAME OPTIONS")]
    pub options: Vec<String>,
}

#[derive(Args)]
pub struct Serve {
    /// Folders, or the names of bundled games
    #[arg(required = true, value_name = "GAME")]
    pub games: Vec<PathBuf>,
    /// The address to listen on
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,
    /// The folder for the database and the cookies' secret [default: your user's data folder]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Keep everything in this PostgreSQL database, in place of the folder's SQLite one
    #[arg(long, value_name = "URL", env = "TALEWRIGHT_DATABASE", hide_env_values = true)]
    pub database: Option<String>,
    /// Share each world with the other servers on that database, through NATS
    #[arg(long, value_name = "URL", env = "TALEWRIGHT_NATS", hide_env_values = true, requires = "database")]
    pub nats: Option<String>,
    /// Turn away connections past this many
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub max_players: u32,
    /// Open another instance of a real-time map that has this many
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub zone_players: u32,
    /// Run online games faster or slower, for a test [default: each game's `tick_ms`]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    pub tick_ms: Option<u64>,
    /// The seed of a new shared world [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args)]
pub struct Admin {
    /// The server's data folder [default: your user's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    pub data: Option<PathBuf>,
    /// The servers' PostgreSQL database, in place of the folder's SQLite one
    #[arg(long, value_name = "URL", env = "TALEWRIGHT_DATABASE", hide_env_values = true, global = true)]
    pub database: Option<String>,
    #[command(subcommand)]
    pub task: AdminTask,
}

#[derive(Subcommand)]
pub enum AdminTask {
    /// List the accounts, and what each is playing
    List {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Close a player's connections
    Kick { name: String },
    /// Keep a player's chat and messages from everyone else
    Mute { name: String },
    /// Let a muted player be heard again
    Unmute { name: String },
    /// Keep a player out, and leave what they have
    Ban { name: String },
    /// Let a banned player in again
    Unban { name: String },
    /// Give a player a new password, print it, and log them out
    ResetPassword { name: String },
    /// Copy the database as it is at one moment
    Backup {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Replace the whole database with a backup. What it held is first backed up beside it
    Restore { file: PathBuf },
    /// Copy everything into an empty PostgreSQL database. Stop the server first
    Move {
        /// Such as postgres://USER:PASSWORD@HOST/NAME
        url: String,
    },
}

#[derive(Args)]
pub struct Bots {
    /// The server's address, or that of one online game on it
    pub url: String,
    /// How many connect, each as a new guest
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=50_000))]
    pub players: u32,
    /// How long they play, once they have connected
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    pub seconds: Duration,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Check {
    /// A folder, or the name of a bundled game
    pub game: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub budget: Duration,
    /// Give up before the search holds this much. The program itself takes about 30 MB more
    #[arg(long, value_name = "MB", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(16..))]
    pub memory: u32,
    /// The seed of a game that generates its world, or a range of them such as 1..100
    #[arg(long, value_name = "N", default_value = "1", value_parser = seeds)]
    pub seed: RangeInclusive<u64>,
    /// Ask the question from this save, under today's version of the game
    #[arg(long, value_name = "SAVE")]
    pub from: Option<PathBuf>,
    /// Write the paths that are found to walkthrough.play and dead-end.play in DIR
    #[arg(long, value_name = "DIR", conflicts_with = "from")]
    pub record: Option<PathBuf>,
    /// Visit every state of the real engine, with no reduction: a second opinion on a small game
    #[arg(long)]
    pub referee: bool,
    /// The game's own options, such as `--lives 3`
    #[arg(last = true, value_name = "GAME OPTIONS", conflicts_with = "from")]
    pub options: Vec<String>,
}

#[derive(Args)]
pub struct Gen {
    /// A folder, or the name of a bundled game
    pub game: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// The same seed and options make the same world in `play`
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Which province of an endless world, east and south of the first
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, value_parser = province)]
    pub province: Option<[i64; 2]>,
    /// Which dimension of an endless world
    #[arg(long, value_name = "ID")]
    pub dimension: Option<String>,
    /// Also draw the province's map into this SVG file
    #[arg(long, value_name = "FILE")]
    pub map: Option<PathBuf>,
    /// The game's own options, such as `--rows 20`
    #[arg(last = true, value_name = "GAME OPTIONS")]
    pub options: Vec<String>,
}

fn province(text: &str) -> Result<[i64; 2], String> {
    let numbers = text.split_once(',').and_then(|(x, y)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]));
    numbers.ok_or_else(|| "write two whole numbers from -1000000000 to 1000000000, as in `-3,12`".to_owned())
}

#[derive(Args)]
pub struct Test {
    /// A folder, or the name of a bundled game
    pub game: PathBuf,
    /// Rewrite each @says and @ending to what the game does now
    #[arg(long)]
    pub update: bool,
}

#[derive(Args)]
#[command(
    after_help = "With no party and no foe, it reports on the game's balance targets, or else on each encounter."
)]
pub struct Sim {
    /// A folder, or the name of a bundled game
    pub game: PathBuf,
    /// A run of fights: each is an encounter, enemies such as `bat+bat`, or `rest`. Or creatures, each for a duel [default: each alone]
    #[arg(long, value_name = "FIGHT,…", value_delimiter = ',', visible_alias = "fights")]
    pub foe: Vec<String>,
    /// Members or classes, each with any level and equipment, such as `scout:3+sword,cleric` [default: the first member]
    #[arg(long, value_name = "WHO,…", value_delimiter = ',')]
    pub party: Vec<String>,
    /// The party's level, or a range such as 1..10 to sweep
    #[arg(long, value_name = "N", value_parser = levels)]
    pub level: Option<RangeInclusive<u32>>,
    /// What the first fighter wears, and the items that the party carries
    #[arg(long, value_name = "ITEM,…", value_delimiter = ',')]
    pub gear: Vec<String>,
    /// A party that the game defines
    #[arg(long, value_name = "ID", conflicts_with_all = ["party", "level", "gear"])]
    pub lineup: Option<String>,
    /// How the player chooses [default: both]
    #[arg(long, value_parser = ["careless", "careful"])]
    pub policy: Option<String>,
    /// Play with timed actions turned off
    #[arg(long)]
    pub no_timing: bool,
    /// How many times each run is played [default: 10000, or a target's own number]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    pub runs: Option<u64>,
    /// The seed of the dice
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// The figures are the same with any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
    /// Draw the figures in an SVG file
    #[arg(long, value_name = "FILE")]
    pub chart: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum MapTask {
    /// Print a map's size, and how many of its tiles are blocked
    Info {
        /// A text map, a Tiled map or a Moving AI map
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Draw a map
    Render {
        /// A text map, a Tiled map or a Moving AI map
        file: PathBuf,
        /// The PNG file to write
        out: PathBuf,
    },
    /// Read lines of `X1 Y1 X2 Y2`, and print the steps of each shortest path, or `none`
    Path {
        /// A text map, a Tiled map or a Moving AI map
        file: PathBuf,
    },
}

#[derive(Args)]
pub struct Talk {
    /// A .yarn file
    pub file: PathBuf,
    /// The node to start at
    #[arg(long, value_name = "NAME", default_value = "Start")]
    pub node: String,
    /// Print one JSON object a line
    #[arg(long)]
    pub json: bool,
    /// The seed of the dice [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How a group's line or node is chosen [default: the game's, or best_least_recently_seen]
    #[arg(long, value_name = "WAY", value_parser = Saliency::NAMED.map(|(name, _)| name))]
    pub saliency: Option<String>,
}

fn seeds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let (first, last) = ["..=", "..", "-"].into_iter().find_map(|joint| text.split_once(joint)).unwrap_or((text, text));
    let range = first.parse().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
    range.filter(|range| !range.is_empty()).ok_or("give a whole number, or a range such as 1..100")
}

fn levels(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let range = seeds(text)
        .ok()
        .and_then(|range| Some(u32::try_from(*range.start()).ok()?..=u32::try_from(*range.end()).ok()?));
    range.ok_or("give a whole number, or a range such as 1..10")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("give a number of seconds, such as 60 or 0.5")
}

/// Only the game knows its options, so every word after `GAME` that is not one of ours moves behind a `--`.
pub fn set_game_options_apart(words: Vec<OsString>) -> Vec<OsString> {
    let mut command = Arguments::command();
    command.build();
    let task = words.get(1).and_then(|name| command.find_subcommand(name));
    let Some(task) = task.filter(|task| task.get_arguments().any(|argument| argument.get_id() == "options")) else {
        return words;
    };
    let (mut ours, mut theirs, mut has_game) = (words[..2].to_vec(), vec!["--".into()], false);
    let mut rest = words.into_iter().skip(2);
    while let Some(word) = rest.next() {
        // Some games spell their flags with one dash, and their players expect these two that way.
        let word = if word == "-cli" || word == "-debug" { format!("-{}", word.display()).into() } else { word };
        let text = word.to_string_lossy().into_owned();
        let name = text.strip_prefix("--").map(|flag| flag.split_once('=').map_or(flag, |(name, _)| name));
        match task.get_arguments().find(|argument| name.is_some() && argument.get_long() == name) {
            Some(flag) if flag.get_action().takes_values() && !text.contains('=') => {
                ours.extend([word].into_iter().chain(rest.next()));
            }
            Some(flag) if has_game && flag.get_id() == "help" => theirs.push(word),
            _ if text == "--" => theirs.extend(rest.by_ref()),
            None if has_game => theirs.push(word),
            _ => {
                has_game |= !text.starts_with('-');
                ours.push(word);
            }
        }
    }
    [ours, theirs].concat()
}

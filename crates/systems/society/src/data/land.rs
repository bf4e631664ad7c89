//! The look of the land, and the names and faces of its people.

use std::sync::Arc;

use talewright_content::{Field, Record, map::Sheet};
use talewright_core::{Builder, Sprite};
use talewright_kit::country::Written;
use talewright_world::{Items, Sprites};

use super::Scribe;
use crate::shapes;

pub(crate) const MOST_GUILDS: usize = 10;

pub(crate) struct Setting {
    pub currency: u32,
    /// What follows an amount of it.
    pub called: String,
    /// The fewest and the most.
    pub guilds: [usize; 2],
    pub home: Option<String>,
    pub hub_jobs: Vec<usize>,
    pub interior: Sheet,
    /// By [`Prop`].
    pub props: Vec<Arc<Sprite>>,
    pub town_music: Option<Arc<str>>,
    pub city_music: Option<Arc<str>>,
    pub inside_music: Option<Arc<str>>,
    pub ruin_music: Option<Arc<str>>,
}

#[derive(Clone, Copy)]
pub(crate) enum Prop {
    Shelf,
    Bench,
    Signpost,
    Coach,
    Landmark,
    Bundle,
    Wisp,
}

const PROPS: [&str; 7] = ["shelf", "bench", "signpost", "coach", "landmark", "bundle", "wisp"];

pub(crate) struct Dimension {
    pub id: String,
    pub name: String,
    pub landscapes: Vec<usize>,
}

pub(crate) struct Landscape {
    pub name: String,
    pub sheet: Sheet,
    pub colour: String,
    pub woods: i32,
    pub ponds: i32,
    pub music: Option<Arc<str>>,
}

pub(crate) struct NameLists {
    /// Of men, and of women.
    pub given: [Vec<String>; 2],
    pub family: Vec<String>,
    /// Each of these three is the starts of names, and their ends.
    pub place: [Vec<String>; 2],
    pub province: [Vec<String>; 2],
    pub shop: [Vec<String>; 2],
    /// Of outposts, farms, mines and ruins.
    pub site: [Vec<String>; 4],
}

pub(crate) struct Guise {
    pub sprite: Option<Arc<Sprite>>,
    pub portrait: Arc<str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Haunt {
    Home,
    Nexus,
    Everywhere,
}

pub(crate) struct Resident {
    pub id: String,
    pub name: String,
    pub written: Written,
    pub is_at_inn: bool,
    pub haunt: Haunt,
}

impl Resident {
    /// At the square, and again at the inn.
    pub const MOST: usize = 8;

    pub fn read_all(builder: &mut Builder<'_>) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for record in builder.definitions(shapes::RESIDENT.name) {
            let is_at_inn = builder.keyword(record, "at", &[("square", false), ("inn", true)]).unwrap_or_default();
            let haunts = [("home", Haunt::Home), ("nexus", Haunt::Nexus), ("everywhere", Haunt::Everywhere)];
            let haunt = builder.keyword(record, "in", &haunts).unwrap_or(Haunt::Home);
            let kinds = ["character", "sign", "chest", "door"].into_iter().filter(|kind| record.get(kind).is_some());
            let [kind] = Vec::from_iter(kinds)[..] else {
                let help = "give it one of `character`, `sign`, `chest` and `door`";
                builder.error(record.span(), "a `<resident>` stands one thing", help);
                continue;
            };
            let Some(written) = builder.reference(record, kind, kind).map(|index| (kind, index)) else { continue };
            if all.iter().any(|other| other.written == written) {
                builder.error(record.span(), "this is a resident already", "remove one, or use `in=\"everywhere\"`");
            } else if all.iter().filter(|other| other.is_at_inn == is_at_inn).count() == Self::MOST {
                builder.error(record.span(), "a square or an inn has room for 8 residents", "stand this at the other");
            } else {
                let id = builder.names(kind).id(written.1).to_owned();
                let name = builder.name(builder.definitions(kind)[written.1 as usize], "name", &id);
                all.push(Self { id, name, written, is_at_inn, haunt });
            }
        }
        all
    }
}

impl Scribe<'_, '_> {
    pub(super) fn setting(&mut self, record: &Record) -> Setting {
        let currency = self.builder.reference(record, "currency", Items::KIND);
        currency.into_iter().for_each(|item| self.require_plenty(item, record.span()));
        let mut music = |name| record.get(name).and_then(|field| self.builder.track(field));
        let [town_music, city_music, inside_music, ruin_music] =
            ["town_music", "city_music", "inside_music", "ruin_music"].map(&mut music);
        let hub_jobs = self.several(record, "hub_jobs", &shapes::JOB);
        if let Some(field) = record.get("hub_jobs").filter(|field| !(1..=4).contains(&field.list().len())) {
            self.builder.error(field.span, "a hub has from 1 to 4 jobs of its own", "list that many");
        }
        Setting {
            currency: currency.unwrap_or_default(),
            called: self
                .builder
                .label(record, "called")
                .or(currency.map(|item| self.story.nouns.items.get(item).naming.name.to_lowercase()))
                .unwrap_or_default(),
            guilds: record.get("guilds").map_or([7, MOST_GUILDS], |field| self.guild_counts(field)),
            home: self.builder.verbatim(record, "home"),
            interior: self.sheet(record, "interior", 2),
            props: record.get("props").map(|folder| self.props(folder)).unwrap_or_default(),
            city_music: city_music.or(town_music.clone()),
            hub_jobs,
            town_music,
            inside_music,
            ruin_music,
        }
    }

    fn guild_counts(&mut self, field: &Field) -> [usize; 2] {
        let counts: Option<Vec<usize>> = field.list().iter().map(|count| count.text.parse().ok()).collect();
        match counts.as_deref() {
            Some(&[only @ 2..=MOST_GUILDS]) => [only; 2],
            Some(&[fewest @ 2..=MOST_GUILDS, most @ 2..=MOST_GUILDS]) if fewest <= most => [fewest, most],
            _ => {
                let help = "write the fewest and the most, as in `7 10`, or one number";
                self.builder.error(field.span, "a society has from 2 to 10 guilds", help);
                [2, 2]
            }
        }
    }

    fn props(&mut self, folder: &Field) -> Vec<Arc<Sprite>> {
        let paths = self.builder.files_in(&folder.text);
        let mut prop = |name: &str| {
            let is_it = |path: &&String| path.rsplit('/').next().and_then(|file| file.split('.').next()) == Some(name);
            let Some(path) = paths.iter().find(is_it) else {
                let message = format!("the folder `{}` has no picture called `{name}`", folder.text);
                self.builder.error(folder.span, message, format!("add `{name}.png` or `{name}.svg`, 32 by 32"));
                return None;
            };
            Sprites::on_map(self.builder, &Field::new(path, folder.span), None, false)
        };
        PROPS.into_iter().filter_map(&mut prop).collect()
    }

    fn sheet(&mut self, record: &Record, name: &str, rows: u32) -> Sheet {
        let image = self.picture(record, name);
        let size = self.builder.game().pictures.get(&image).map(|picture| [picture.width, picture.height]);
        if let Some((field, [width, height])) = record.get(name).zip(size)
            && width * f64::from(rows) != height * 16.0
        {
            let message = format!("this sheet is {width} by {height}, which is not 16 tiles across and {rows} down");
            self.builder.error(field.span, message, format!("draw it 512 by {}", rows * 32));
        }
        Sheet { image, size: size.unwrap_or_default().map(|length| length as f32), transparent: None }
    }

    pub(super) fn dimensions(&mut self) -> Vec<Dimension> {
        self.require(&shapes::DIMENSION, 1);
        self.each(&shapes::DIMENSION, |scribe, record, id| {
            if let Some(field) = record.get("landscapes").filter(|field| field.list().is_empty()) {
                scribe.builder.error(field.span, "a dimension needs a landscape", "list the id of one");
            }
            let landscapes = scribe.several(record, "landscapes", &shapes::LANDSCAPE);
            Dimension { id: id.to_owned(), name: scribe.name(record, id), landscapes }
        })
    }

    pub(super) fn landscapes(&mut self) -> Vec<Landscape> {
        self.each(&shapes::LANDSCAPE, |scribe, record, id| Landscape {
            name: scribe.name(record, id),
            sheet: scribe.sheet(record, "sheet", 24),
            colour: scribe.colour(record),
            woods: scribe.score(record, "woods", 25),
            ponds: scribe.score(record, "ponds", 10),
            music: record.get("music").and_then(|field| scribe.builder.track(field)),
        })
    }

    pub(super) fn name_lists(&mut self) -> NameLists {
        const IDS: [&str; 13] = [
            "men",
            "women",
            "family",
            "place_start",
            "place_end",
            "province_start",
            "province_end",
            "shop_start",
            "shop_end",
            "outpost",
            "farm",
            "mine",
            "ruin",
        ];
        let (records, names) = (self.builder.definitions(shapes::NAMES.name), self.builder.names(shapes::NAMES.name));
        for (record, id) in records.iter().zip(names.ids()).filter(|(_, id)| !IDS.contains(id)) {
            self.builder.diagnostics.unknown(record.span(), format!("nothing is named from `{id}`"), id, IDS);
        }
        let mut list = |id: &str| {
            // A province's 14 settlements, a settlement's 22 shops and a shop's people must be told apart.
            let least = if ["place", "shop", "men", "women", "family"].iter().any(|start| id.starts_with(start)) {
                5
            } else {
                1
            };
            let Some(record) = names.find(id).map(|index| records[index as usize]) else {
                let help = format!("add `<names id=\"{id}\">…</names>`, with commas between the names");
                self.builder.error(self.span, format!("this society has no list of names `{id}`"), help);
                return Vec::new();
            };
            self.list_of_names(record.prose.as_ref(), record.span(), least)
        };
        let [men, women, family, a, b, c, d, e, f, site @ ..] = IDS.map(&mut list);
        NameLists { given: [men, women], family, place: [a, b], province: [c, d], shop: [e, f], site }
    }

    pub(super) fn guises(&mut self) -> [Vec<Guise>; 2] {
        let mut guises = [Vec::new(), Vec::new()];
        for record in self.builder.definitions(shapes::GUISE.name) {
            let sprite = record.get("sprite").and_then(|field| Sprites::on_map(self.builder, field, None, false));
            let guise = Guise { sprite, portrait: self.picture(record, "portrait") };
            guises[self.builder.keyword(record, "for", &[("man", 0), ("woman", 1)]).unwrap_or(0)].push(guise);
        }
        for (_, word) in guises.iter().zip(["man", "woman"]).filter(|(guises, _)| guises.is_empty()) {
            let help = format!("add `<guise for=\"{word}\" sprite=\"…\" portrait=\"…\"/>`");
            self.builder.error(self.span, format!("nothing says how a {word} looks"), help);
        }
        guises
    }
}

//! The backup file: a zip archive with a list of its contents.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::progress::{CopyError, Meter, Progress, cancelled};
use crate::formats::text::{self, excerpt, file_name, io_cause};
use crate::i18n::{Message, msg};
use crate::store::folders::is_draft;
use crate::store::ids::ProfileId;

const VERSION: u32 = 1;
const MANIFEST: &str = "linkslide-backup.json";

/// A real backup unpacks to less than this many times its size, and a little.
const MOST_GROWTH: u64 = 100;
const SLACK: u64 = 256 << 20;
/// Room for some million names.
const MOST_MANIFEST_BYTES: u64 = 128 << 20;

/// All that a backup may hold. A name in the archive never becomes a path but through this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Database,
    Settings,
    OwnSettings(ProfileId),
    /// The file's name.
    Draft(String),
    /// The file's stem.
    Level(String),
    /// The album, the item and the file.
    Picture(ProfileId, String, String),
}

/// What goes into a backup as one part.
pub(super) enum Source {
    File(PathBuf),
    Text(String),
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    linkslide_backup: u32,
    #[serde(default)]
    files: Vec<String>,
}

pub(super) struct Reader {
    zip: ZipArchive<BufReader<File>>,
    /// Each with its place in the archive.
    parts: Vec<(usize, Part)>,
    unpacked_size: u64,
}

impl Part {
    /// Also its path within a data folder.
    pub fn name(&self) -> String {
        match self {
            Self::Database => "linkslide.db".into(),
            Self::Settings => "settings.toml".into(),
            Self::OwnSettings(id) => format!("profiles/{}.toml", id.0),
            Self::Draft(name) => name.clone(),
            Self::Level(stem) => format!("levels/{stem}.toml"),
            Self::Picture(id, item, file) => format!("albums/{}/{item}/{file}", id.0),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let id = |digits: &str| digits.parse().ok().map(ProfileId);
        let plain = |word: &str| (plain_name(word) == word).then(|| word.to_owned());
        let part = match name.split('/').collect::<Vec<_>>()[..] {
            ["linkslide.db"] => Self::Database,
            ["settings.toml"] => Self::Settings,
            [file] if is_draft(file) => Self::Draft(file.into()),
            ["profiles", file] => Self::OwnSettings(id(file.strip_suffix(".toml")?)?),
            ["levels", file] => Self::Level(plain(file.strip_suffix(".toml")?)?),
            ["albums", owner, item, file] => Self::Picture(id(owner)?, plain(item)?, plain(file)?),
            _ => return None,
        };
        (part.name() == name).then_some(part)
    }
}

/// The nearest name that is one file's on every system, and neither hidden nor a parent's.
pub(super) fn plain_name(name: &str) -> String {
    let plain = name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    let plain = plain.trim_matches(['.', ' ']);
    let plain = &plain[..plain.floor_char_boundary(200)];
    if plain.is_empty() { "-" } else { plain }.trim_end_matches(['.', ' ']).to_owned()
}

impl Reader {
    /// Checks the names and the sizes. It may have been unzipped, and zipped again in a folder.
    pub fn open(file: File) -> Result<Self, Message> {
        let size = file.metadata().map_or(0, |facts| facts.len());
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| not_a_backup())?;
        let unpacked_size = zip.decompressed_size().unwrap_or(0);
        if unpacked_size > u128::from(size) * u128::from(MOST_GROWTH) + u128::from(SLACK) {
            return Err(msg!("It would unpack to far more than any backup of its size."));
        }
        let names = zip.file_names_raw().map(String::from_utf8_lossy);
        let names: Vec<_> = names.map(|name| name.replace('\\', "/")).collect();
        let top = |name: &'_ String| Some(name.strip_suffix(MANIFEST)?.to_owned());
        let (listed_at, top) = names
            .iter()
            .enumerate()
            .find_map(|(index, name)| Some((index, top(name).filter(|_| !is_litter(name))?)))
            .ok_or_else(not_a_backup)?;

        let manifest = zip.by_index(listed_at).map_err(|_| damaged())?;
        let manifest = BufReader::new(manifest.take(MOST_MANIFEST_BYTES));
        let manifest: Manifest = serde_json::from_reader(manifest).map_err(|_| damaged())?;
        if manifest.linkslide_backup > VERSION {
            return Err(newer());
        }
        let mut parts = Vec::new();
        for (index, name) in names.iter().enumerate() {
            let leads_out = name.starts_with('/') || name.split('/').any(|step| step == "..");
            if !leads_out && (index == listed_at || is_litter(name)) {
                continue;
            }
            let part = name.strip_prefix(&top).and_then(Part::named);
            let part = part.filter(|_| !leads_out).ok_or_else(|| {
                msg!("It names “{}”, which is outside the game’s own files.", excerpt(name))
            })?;
            parts.push((index, part));
        }
        let listed = manifest.files.iter().map(|name| Part::named(name));
        let listed: Option<Vec<_>> = listed.collect();
        let found = parts.iter().map(|part| &part.1);
        if listed.is_none_or(|listed| inventory(listed.iter()) != inventory(found))
            || parts.iter().all(|part| part.1 != Part::Database)
        {
            return Err(damaged());
        }
        Ok(Self { zip, parts, unpacked_size: unpacked_size as u64 })
    }

    /// Lays it out as a data folder, and reads every byte against its checksum.
    pub fn unpack(mut self, folder: &Path, progress: Progress) -> Result<(), Message> {
        let mut meter = Meter::new(self.unpacked_size, progress);
        for (index, part) in &self.parts {
            let entry = self.zip.by_index(*index).map_err(|_| damaged())?;
            let (size, mut path) = (entry.size(), folder.join(part.name()));
            // Two levels' names may be one on this system.
            if path.exists() {
                path.set_file_name(format!("{index}.toml"));
            }
            let no_room = |error| no_room(folder, &error);
            let folder = path.parent().unwrap_or(folder);
            let file = fs::create_dir_all(folder).and_then(|()| File::create(&path));
            let mut file = file.map_err(no_room)?;
            // The checksum is compared at the end, which only a read past the stated size finds.
            match meter.copy(&mut entry.take(size.saturating_add(1)), &mut file) {
                Ok(length) if length == size => file.sync_all().map_err(no_room)?,
                Ok(_) | Err(CopyError::Read(_)) => return Err(damaged()),
                Err(CopyError::Write(error)) => return Err(no_room(error)),
                Err(CopyError::Cancelled) => return Err(cancelled()),
            }
        }
        Ok(())
    }
}

/// `target` is the name under which the player knows the file at `path`.
pub(super) fn write(
    path: &Path,
    target: &Path,
    parts: &[(Part, Source)],
    progress: Progress,
) -> Result<(), Message> {
    let unwritable = |error: io::Error| text::unwritable(target, &error);
    let size = |source: &Source| match source {
        Source::File(path) => path.metadata().map_or(0, |facts| facts.len()),
        Source::Text(text) => text.len() as u64,
    };
    let mut meter = Meter::new(parts.iter().map(|part| size(&part.1)).sum(), progress);
    let mut zip = ZipWriter::new(BufWriter::new(File::create(path).map_err(unwritable)?));
    for (part, source) in parts {
        let name = part.name();
        let method = if name.ends_with(".png") {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        let options = SimpleFileOptions::default()
            .compression_method(method)
            .large_file(size(source) >= 1 << 31);
        zip.start_file(&name, options).map_err(|error| unwritable(error.into()))?;
        let copied = match source {
            Source::Text(text) => meter.copy(&mut text.as_bytes(), &mut zip),
            Source::File(path) => File::open(path)
                .map_err(CopyError::Read)
                .and_then(|mut file| meter.copy(&mut file, &mut zip)),
        };
        copied.map_err(|error| match error {
            CopyError::Read(error) => unreadable(Path::new(&name), &error),
            CopyError::Write(error) => unwritable(error),
            CopyError::Cancelled => cancelled(),
        })?;
    }
    let manifest = Manifest {
        linkslide_backup: VERSION,
        files: parts.iter().map(|part| part.0.name()).collect(),
    };
    let finish = move || {
        zip.start_file(MANIFEST, SimpleFileOptions::default())?;
        zip.write_all(&serde_json::to_vec_pretty(&manifest)?)?;
        zip.finish()?.into_inner()?.sync_all()
    };
    finish().map_err(unwritable)
}

pub(super) fn is_backup(path: &Path) -> bool {
    let has_manifest =
        |file| ZipArchive::new(file).is_ok_and(|mut it| it.by_name(MANIFEST).is_ok());
    text::require_regular_file(path).is_ok() && File::open(path).is_ok_and(has_manifest)
}

/// What file managers add to a folder or an archive.
pub(super) fn is_litter(name: &str) -> bool {
    let last = name.rsplit('/').next().unwrap_or(name);
    ["", ".DS_Store", ".directory", "Thumbs.db", "desktop.ini"].contains(&last)
        || last.starts_with("._")
}

/// Levels are only counted, since zip tools write a name that is not ASCII each in their own way.
fn inventory<'a>(parts: impl Iterator<Item = &'a Part>) -> Vec<String> {
    let name = |part: &Part| match part {
        Part::Level(_) => String::new(),
        other => other.name(),
    };
    let mut names: Vec<_> = parts.map(name).collect();
    names.sort();
    names
}

pub(super) fn damaged() -> Message {
    msg!("It is damaged. Copy or export it again.")
}

pub(super) fn newer() -> Message {
    msg!("It comes from a newer Linkslide. Please update Linkslide.")
}

fn not_a_backup() -> Message {
    msg!("It is not a Linkslide backup, or it is cut short.")
}

pub(super) fn no_room(folder: &Path, error: &io::Error) -> Message {
    msg!("It cannot be unpacked in {}: {}.", folder, io_cause(error))
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Message {
    msg!("{} cannot be read: {}.", file_name(path), io_cause(error))
}

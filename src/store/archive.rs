//! The backup file: a zip archive with a list of its contents, checked whole before any is used.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::ids::ProfileId;
use crate::formats::text::{self, excerpt, file_name, io_cause};
use crate::i18n::{Message, msg};

const VERSION: u32 = 1;
const MANIFEST: &str = "linkslide-backup.json";
const MOST_MEGABYTES: u64 = 2048;
/// Each part is held in memory.
const MOST_PART_MEGABYTES: u64 = 512;
const MOST_PARTS: usize = 50_000;

/// All that a backup may hold. A name in the archive never becomes a path but through this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Database,
    Settings,
    OwnSettings(ProfileId),
    Draft,
    Level(String),
    /// The album, the item and the file.
    Picture(ProfileId, String, String),
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    linkslide_backup: u32,
    #[serde(default)]
    files: Vec<String>,
}

pub(super) struct Reader {
    zip: ZipArchive<BufReader<File>>,
    pub parts: Vec<Part>,
}

pub(super) struct Writer {
    path: PathBuf,
    zip: ZipWriter<AtomicWriteFile>,
    files: Vec<String>,
    bytes: u64,
}

impl Part {
    pub fn name(&self) -> String {
        match self {
            Self::Database => "linkslide.db".into(),
            Self::Settings => "settings.toml".into(),
            Self::OwnSettings(id) => format!("profiles/{}.toml", id.0),
            Self::Draft => "draft.json".into(),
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
            ["draft.json"] => Self::Draft,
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
    if plain.is_empty() { "-" } else { plain }
        .trim_end_matches(['.', ' '])
        .to_owned()
}

impl Reader {
    /// Reads every byte against its checksum.
    pub fn open(path: &Path) -> Result<Self, Message> {
        text::require_regular_file(path)?;
        let file = File::open(path).map_err(|error| unreadable(path, &error))?;
        Self::checked(file).map_err(|cause| refusal(path, cause))
    }

    pub fn read(&mut self, part: &Part) -> Result<Vec<u8>, Message> {
        unpack(&mut self.zip, &part.name())
    }

    fn checked(file: File) -> Result<Self, Message> {
        check_size(0, 0, file.metadata().map_or(0, |facts| facts.len()))?;
        let mut zip = ZipArchive::new(BufReader::new(file)).map_err(|_| not_a_backup())?;
        let unpacked = zip.decompressed_size().unwrap_or(0);
        check_size(zip.len(), 0, unpacked.try_into().unwrap_or(u64::MAX))?;
        let names: Result<Vec<_>, _> = zip
            .file_names()
            .map(|name| name.map(String::from))
            .collect();
        let mut names = names.map_err(|_| damaged())?;
        names.retain(|name| name != MANIFEST);
        if names.len() == zip.len() {
            return Err(not_a_backup());
        }
        let mut manifest: Manifest =
            serde_json::from_slice(&unpack(&mut zip, MANIFEST)?).map_err(|_| damaged())?;
        if manifest.linkslide_backup > VERSION {
            return Err(newer());
        }
        let part = |name: &String| {
            Part::named(name).ok_or_else(|| {
                msg!(
                    "It names “{}”, which is outside the game’s own files.",
                    excerpt(name)
                )
            })
        };
        let parts = names.iter().map(part).collect::<Result<Vec<_>, _>>()?;
        names.sort();
        manifest.files.sort();
        if names != manifest.files || !parts.contains(&Part::Database) {
            return Err(damaged());
        }
        let mut bytes = 0;
        for name in &names {
            bytes += unpack(&mut zip, name)?.len() as u64;
            check_size(0, 0, bytes)?;
        }
        Ok(Self { zip, parts })
    }
}

impl Writer {
    /// It takes the place of an earlier backup, but of no other file, such as the database.
    pub fn create(path: &Path) -> Result<Self, Message> {
        if path.exists() {
            text::require_regular_file(path)?;
            let is_backup =
                |file| ZipArchive::new(file).is_ok_and(|mut zip| zip.by_name(MANIFEST).is_ok());
            let is_empty = path.metadata().is_ok_and(|facts| facts.len() == 0);
            if !is_empty && !File::open(path).is_ok_and(is_backup) {
                return Err(msg!(
                    "{} exists already. Choose another name.",
                    file_name(path)
                ));
            }
        }
        let file = AtomicWriteFile::open(path).map_err(|error| unwritable(path, &error))?;
        Ok(Self {
            path: path.into(),
            zip: ZipWriter::new(file),
            files: Vec::new(),
            bytes: 0,
        })
    }

    pub fn has(&self, part: &Part) -> bool {
        self.files.contains(&part.name())
    }

    /// Refuses to make a file that could not be imported.
    pub fn add(&mut self, part: &Part, bytes: &[u8]) -> Result<(), Message> {
        self.files.push(part.name());
        self.bytes += bytes.len() as u64;
        check_size(self.files.len() + 1, bytes.len() as u64, self.bytes)
            .map_err(|cause| cause.and(msg!("Export one profile at a time.")))?;
        self.put(&part.name(), bytes)
            .map_err(|error| unwritable(&self.path, &error))
    }

    pub fn finish(mut self) -> Result<(), Message> {
        let manifest = Manifest {
            linkslide_backup: VERSION,
            files: std::mem::take(&mut self.files),
        };
        let path = self.path.clone();
        let write = move || {
            self.put(MANIFEST, &serde_json::to_vec_pretty(&manifest)?)?;
            let file = self.zip.finish()?;
            file.sync_all()?;
            file.commit()
        };
        write().map_err(|error| unwritable(&path, &error))
    }

    fn put(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let method = if name.ends_with(".png") {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        self.zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(method),
        )?;
        self.zip.write_all(bytes)
    }
}

fn unpack(zip: &mut ZipArchive<BufReader<File>>, name: &str) -> Result<Vec<u8>, Message> {
    let file = zip.by_name(name).map_err(|_| damaged())?;
    let (size, mut bytes) = (file.size(), Vec::new());
    check_size(0, size, 0)?;
    // The checksum is compared at the end, which only a read past the stated size finds.
    match file.take(size + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 == size => Ok(bytes),
        _ => Err(damaged()),
    }
}

fn check_size(parts: usize, part_bytes: u64, all_bytes: u64) -> Result<(), Message> {
    if parts > MOST_PARTS
        || part_bytes > MOST_PART_MEGABYTES << 20
        || all_bytes > MOST_MEGABYTES << 20
    {
        return Err(msg!(
            "It is too large. A backup can hold {} MB in {} files, of up to {} MB each.",
            MOST_MEGABYTES,
            MOST_PARTS,
            MOST_PART_MEGABYTES
        ));
    }
    Ok(())
}

pub(super) fn refusal(path: &Path, cause: Message) -> Message {
    msg!(
        "{} was not imported, and nothing is changed. {}",
        file_name(path),
        cause
    )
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

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Message {
    msg!("{} cannot be read: {}.", file_name(path), io_cause(error))
}

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Message {
    msg!(
        "{} cannot be written: {}.",
        file_name(path),
        io_cause(error)
    )
}

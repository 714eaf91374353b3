//! A profile's own photos and tile sets.
//!
//! Each item is a folder named after its key, with numbered PNG files and a list of names. It
//! appears whole or not at all. The key comes from the pixels, so importing twice adds nothing.

mod decode;
mod face;
mod format;
mod scale;
#[cfg(test)]
mod tests;
mod tile_set;

use std::fs;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};

use crate::formats::text::{excerpt, io_cause, write_atomically};
use crate::i18n::{Message, msg};

const OWN: &str = "own:";
const PHOTO: &str = "photo-";
const TILES: &str = "tiles-";
/// The item's name on the first line, then one line for each of its pictures that has a name.
const NAMES: &str = "names.txt";
const PHOTO_SIDE: u32 = 2048;
const THUMBNAIL_SIDE: u32 = 384;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Album {
    folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub key: String,
    pub name: String,
}

/// Whether a key is an album's, and not that of something built in.
pub fn is_own(key: &str) -> bool {
    key.starts_with(OWN)
}

impl Album {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// In the order of their names.
    pub fn photos(&self) -> Vec<Item> {
        self.items(PHOTO)
    }

    pub fn import_photo(&self, path: &Path) -> Result<Item, Message> {
        let photo = decode::open(path, PHOTO_SIDE)?;
        let thumbnail = scale::reduce(photo.clone().into(), THUMBNAIL_SIDE);
        self.add(PHOTO, vec![picture_name(path)], &[photo, thumbnail])
    }

    pub fn photo(&self, key: &str) -> Result<RgbaImage, Message> {
        picture(&self.find(key, PHOTO)?, 0)
    }

    pub fn thumbnail(&self, key: &str) -> Result<RgbaImage, Message> {
        picture(&self.find(key, PHOTO)?, 1)
    }

    /// In the order of their names.
    pub fn tile_sets(&self) -> Vec<Item> {
        self.items(TILES)
    }

    /// Also says which files were left out, and which pictures look alike.
    pub fn import_tile_set(&self, folder: &Path) -> Result<(Item, Vec<Message>), Message> {
        let set = tile_set::gather(folder)?;
        let name = folder.file_name().unwrap_or(folder.as_os_str());
        let mut names = vec![excerpt(&name.to_string_lossy())];
        names.extend(set.names);
        Ok((self.add(TILES, names, &set.faces)?, set.remarks))
    }

    /// Square pictures, each with its name.
    pub fn faces(&self, key: &str) -> Result<Vec<(String, RgbaImage)>, Message> {
        let folder = self.find(key, TILES)?;
        let names = names(&folder).map_err(|_| damaged())?;
        (names.into_iter().skip(1).enumerate())
            .map(|(index, name)| Ok((name, picture(&folder, index)?)))
            .collect()
    }

    pub fn remove(&self, key: &str) -> Result<(), Message> {
        let folder = self.find(key, PHOTO).or_else(|_| self.find(key, TILES))?;
        remove_folder(&folder)
    }

    /// Removes everything.
    pub fn erase(&self) -> Result<(), Message> {
        remove_folder(&self.folder)
    }

    /// Moves everything to another album.
    pub fn give_to(&self, heir: &Self) -> Result<(), Message> {
        for kind in [PHOTO, TILES] {
            for item in self.items(kind) {
                let from = self.find(&item.key, kind)?;
                let to = heir.folder.join(&item.key[OWN.len()..]);
                if from != to {
                    move_folder(&from, &to).map_err(|error| {
                        msg!("The pictures cannot be moved: {}.", io_cause(&error))
                    })?;
                }
            }
        }
        Ok(())
    }

    fn items(&self, kind: &str) -> Vec<Item> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut items: Vec<Item> = entries
            .filter_map(|entry| {
                let key = format!("{OWN}{}", entry.file_name().to_str()?);
                let names = names(&self.find(&key, kind).ok()?).ok()?;
                let name = names.into_iter().next()?;
                Some(Item { key, name })
            })
            .collect();
        items.sort_by_cached_key(|item| (sort_key(&item.name), item.key.clone()));
        items
    }

    /// A key may come from a stranger's record, so it is checked before it becomes a path.
    fn find(&self, key: &str, kind: &str) -> Result<PathBuf, Message> {
        let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_hexdigit());
        key.strip_prefix(OWN)
            .filter(|name| name.strip_prefix(kind).is_some_and(is_id))
            .map(|name| self.folder.join(name))
            .filter(|folder| folder.is_dir())
            .ok_or_else(|| msg!("This profile does not have that photo or tile set."))
    }

    fn add(&self, kind: &str, names: Vec<String>, pictures: &[RgbaImage]) -> Result<Item, Message> {
        // The same in every release, so that a picture is never kept twice.
        let (mut sizes, mut pixels) = (crc32fast::Hasher::new(), crc32fast::Hasher::new());
        for picture in pictures {
            sizes.update(&picture.width().to_le_bytes());
            sizes.update(&picture.height().to_le_bytes());
            pixels.update(picture);
        }
        let id = format!("{kind}{:08x}{:08x}", sizes.finalize(), pixels.finalize());
        let draft = self.folder.join(format!(".draft-{id}"));
        write_item(&draft, &names, pictures)
            .and_then(|()| move_folder(&draft, &self.folder.join(&id)))
            .map_err(|error| {
                fs::remove_dir_all(&draft).ok();
                msg!("The game cannot keep its own copy: {}.", io_cause(&error))
            })?;
        Ok(Item {
            key: format!("{OWN}{id}"),
            name: names.into_iter().next().unwrap_or_default(),
        })
    }
}

fn write_item(folder: &Path, names: &[String], pictures: &[RgbaImage]) -> io::Result<()> {
    for (index, picture) in pictures.iter().enumerate() {
        let mut png = Cursor::new(Vec::new());
        picture
            .write_to(&mut png, ImageFormat::Png)
            .map_err(io::Error::other)?;
        write_atomically(&picture_path(folder, index), png.get_ref())?;
    }
    write_atomically(&folder.join(NAMES), (names.join("\n") + "\n").as_bytes())
}

/// What is already there has the same key, and so the same pictures unless it is damaged.
fn move_folder(from: &Path, to: &Path) -> io::Result<()> {
    if to.exists() {
        fs::remove_dir_all(to)?;
    } else if let Some(parent) = to.parent() {
        fs::create_dir_all(parent)?;
    }
    fs::rename(from, to)
}

fn remove_folder(folder: &Path) -> Result<(), Message> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(msg!(
            "The pictures cannot be removed: {}.",
            io_cause(&error)
        )),
        _ => Ok(()),
    }
}

fn names(folder: &Path) -> io::Result<Vec<String>> {
    let text = fs::read_to_string(folder.join(NAMES))?;
    Ok(text.lines().map(str::to_owned).collect())
}

fn picture_path(folder: &Path, index: usize) -> PathBuf {
    folder.join(format!("{index}.png"))
}

fn picture(folder: &Path, index: usize) -> Result<RgbaImage, Message> {
    let picture = image::open(picture_path(folder, index)).map_err(|_| damaged())?;
    Ok(picture.into_rgba8())
}

fn damaged() -> Message {
    msg!("The game's copy of this picture is damaged. Remove it and add it again.")
}

fn picture_name(path: &Path) -> String {
    excerpt(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Orders names as a file manager does: without regard to case, and 2 before 10.
fn sort_key(name: &str) -> String {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| match String::from_iter(run) {
        digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
        letters => letters,
    })
    .collect()
}

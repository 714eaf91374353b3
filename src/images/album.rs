//! The copies that a profile keeps of its photos and tile sets.
//!
//! Each item is a folder named after its key, with numbered PNG files and a list of names. It
//! appears whole or not at all. The key comes from the pixels, so importing twice adds nothing.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Cursor, ErrorKind};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};

use super::crop::Crop;
use super::decode::{self, PictureFile};
use super::draft::{self, Draft};
use super::names::{file_name, picture_name};
use super::tile_set;
use crate::formats::text::{excerpt, io_cause, write_atomically};
use crate::i18n::{Message, msg};

const OWN: &str = crate::formats::settings::ALBUM_PREFIX;
const PHOTO: &str = "photo-";
const TILES: &str = "tiles-";
/// The item's name on the first line, then one line for each of its pictures that has a name.
const NAMES: &str = "names.txt";
const CROP: &str = "crop.json";
/// An empty file, whose being there lets the other profiles use the item.
const SHARED: &str = "shared";
/// The microsecond at which the item was last added, cropped, shared or taken over.
const STAMP: &str = "stamp";
/// Starts the name of a file in the album that has the stamp of an item's removal.
const REMOVED: &str = ".removed-";
const PHOTO_SIDE: u32 = 2048;
const THUMBNAIL_SIDE: u32 = 384;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Album {
    folder: PathBuf,
    /// Whether the folders beside it are the other profiles' albums.
    has_neighbours: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: String,
    pub name: String,
    pub crop: Option<Crop>,
    pub is_shared: bool,
    /// Otherwise another profile shares it, and only that one can change it.
    pub is_mine: bool,
}

/// Whether a key is an album's, and not that of something built in.
pub fn is_own(key: &str) -> bool {
    key.starts_with(OWN)
}

impl Album {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, has_neighbours: false }
    }

    /// An album that also has what the other profiles share.
    pub fn in_household(folder: PathBuf) -> Self {
        Self { folder, has_neighbours: true }
    }

    /// In the order of their names.
    pub fn photos(&self) -> Vec<Item> {
        self.items(PHOTO)
    }

    pub fn import_photo(&self, path: &Path) -> Result<Item, Message> {
        let photo = PictureFile::open(path)
            .and_then(|file| file.decode(PHOTO_SIDE))
            .map_err(|refusal| refusal.explain(path))?;
        self.add_photo(picture_name(path), photo)
    }

    pub fn add_photo(&self, name: String, photo: RgbaImage) -> Result<Item, Message> {
        let photo = decode::reduce(photo.into(), PHOTO_SIDE).into_rgba8();
        let thumbnail = decode::reduce(photo.clone().into(), THUMBNAIL_SIDE).into_rgba8();
        self.add(PHOTO, vec![name], &[photo, thumbnail], || Ok(()))
    }

    pub fn photo(&self, key: &str) -> Result<RgbaImage, Message> {
        cropped(&self.find(key, PHOTO)?, 0)
    }

    pub fn thumbnail(&self, key: &str) -> Result<RgbaImage, Message> {
        cropped(&self.find(key, PHOTO)?, 1)
    }

    pub fn uncropped(&self, key: &str) -> Result<RgbaImage, Message> {
        picture(&self.find(key, PHOTO)?, 0)
    }

    pub fn set_crop(&self, key: &str, crop: Crop) -> Result<(), Message> {
        let text = serde_json::to_vec(&crop).unwrap_or_default();
        write_atomically(&self.stamped(key)?.join(CROP), &text).map_err(unwritable)
    }

    pub fn share(&self, key: &str, is_shared: bool) -> Result<(), Message> {
        let marker = self.stamped(key)?.join(SHARED);
        if is_shared {
            write_atomically(&marker, &[]).map_err(unwritable)
        } else {
            removed(fs::remove_file(marker))
        }
    }

    /// In the order of their names.
    pub fn tile_sets(&self) -> Vec<Item> {
        self.items(TILES)
    }

    /// Also says which files were left out, and which pictures look alike.
    ///
    /// `report` is told the files looked at and the files in all: before each file, and then with
    /// the two equal while the set is written. Once it says false, nothing is kept.
    pub fn import_tile_set(
        &self,
        folder: &Path,
        report: &dyn Fn(usize, usize) -> bool,
    ) -> Result<(Item, Vec<Message>), Message> {
        let files = tile_set::candidates(folder)?;
        let proceed = |looked_at| {
            if report(looked_at, files.len()) {
                Ok(())
            } else {
                Err(msg!("The import was cancelled."))
            }
        };
        let set = tile_set::select(folder, &files, proceed)?;
        let mut names = vec![excerpt(&file_name(folder))];
        names.extend(set.names);
        let item = self.add(TILES, names, &set.faces, || proceed(files.len()))?;
        Ok((item, set.remarks))
    }

    /// Square pictures, each with its name.
    pub fn faces(&self, key: &str) -> Result<Vec<(String, RgbaImage)>, Message> {
        let folder = self.find(key, TILES)?;
        let names = names(&folder).map_err(|_| damaged())?.into_iter().skip(1);
        names.enumerate().map(|(index, name)| Ok((name, picture(&folder, index)?))).collect()
    }

    /// Leaves a stamp of the removal, so that an older copy handed over later is dropped.
    pub fn remove(&self, key: &str) -> Result<(), Message> {
        let folder = self.find_own(key)?;
        let stamp = next_stamp(&folder);
        removed(draft::remove_item(&folder))?;
        removed(write_atomically(&self.removal(key), stamp.as_bytes()))
    }

    /// Removes everything.
    pub fn erase(&self) -> Result<(), Message> {
        removed(fs::remove_dir_all(&self.folder))
    }

    /// The keys of its own photos and tile sets.
    pub fn keys(&self) -> Vec<String> {
        let items = [PHOTO, TILES].into_iter().flat_map(|kind| self.items(kind));
        items.filter(|it| it.is_mine).map(|it| it.key).collect()
    }

    /// 0 for an item that has not been changed since stamps were kept.
    pub fn stamp(&self, key: &str) -> i64 {
        self.find_own(key).map_or(0, |folder| stamp(&folder))
    }

    /// Moves everything to another album, as a change of this moment.
    pub fn give_to(&self, heir: &Self) -> Result<(), Message> {
        for key in self.keys() {
            self.hand_over(&key, heir)?;
            heir.stamped(&key)?;
        }
        Ok(())
    }

    /// Moves an item to another album. If that has it too, the one that was changed last is kept.
    pub fn hand_over(&self, key: &str, heir: &Self) -> Result<(), Message> {
        let from = self.find_own(key)?;
        let to = heir.folder.join(&key[OWN.len()..]);
        let moved = if from == to {
            Ok(())
        } else if to.join(NAMES).exists() && stamp(&to) >= stamp(&from)
            || read_stamp(&heir.removal(key)) > stamp(&from)
        {
            draft::remove_item(&from)
        } else {
            draft::move_item(&from, &to)
        };
        moved.map_err(|error| msg!("The pictures cannot be moved: {}.", io_cause(&error)))
    }

    /// The file with the stamp of an item's removal. The key must have passed `find`.
    fn removal(&self, key: &str) -> PathBuf {
        self.folder.join(format!("{REMOVED}{}", &key[OWN.len()..]))
    }

    /// Stamps an item that is about to be changed, and gives its folder.
    fn stamped(&self, key: &str) -> Result<PathBuf, Message> {
        let folder = self.find_own(key)?;
        write_atomically(&folder.join(STAMP), next_stamp(&folder).as_bytes())
            .map_err(unwritable)?;
        Ok(folder)
    }

    fn items(&self, kind: &str) -> Vec<Item> {
        draft::clear_stale(&self.folder);
        let entries = self.folders().flat_map(fs::read_dir).flatten().flatten();
        let keys: BTreeSet<_> = entries
            .filter_map(|entry| Some(format!("{OWN}{}", entry.file_name().to_str()?)))
            .collect();
        let mut items: Vec<_> = keys.into_iter().filter_map(|key| self.item(key, kind)).collect();
        items.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.key.cmp(&b.key)));
        items
    }

    fn item(&self, key: String, kind: &str) -> Option<Item> {
        let folder = self.find(&key, kind).ok()?;
        Some(Item {
            key,
            name: names(&folder).ok()?.into_iter().next()?,
            crop: crop(&folder),
            is_shared: folder.join(SHARED).exists(),
            is_mine: folder.starts_with(&self.folder),
        })
    }

    /// The albums' folders in which to look for an item, its own first.
    fn folders(&self) -> impl Iterator<Item = PathBuf> {
        let household = self.folder.parent().filter(|_| self.has_neighbours);
        let others = household.into_iter().flat_map(fs::read_dir).flatten().flatten();
        [self.folder.clone()].into_iter().chain(others.map(|entry| entry.path()))
    }

    /// A key may come from a stranger's record, so it is checked before it becomes a path.
    fn find(&self, key: &str, kind: &str) -> Result<PathBuf, Message> {
        let is_id = |id: &str| id.bytes().all(|byte| byte.is_ascii_hexdigit());
        let is_open = |item: &PathBuf| {
            item.is_dir() && (item.starts_with(&self.folder) || item.join(SHARED).exists())
        };
        key.strip_prefix(OWN)
            .filter(|name| name.strip_prefix(kind).is_some_and(is_id))
            .and_then(|name| self.folders().map(|album| album.join(name)).find(is_open))
            .ok_or_else(|| msg!("This profile does not have that photo or tile set."))
    }

    fn find_own(&self, key: &str) -> Result<PathBuf, Message> {
        let alone = Self::new(self.folder.clone());
        alone.find(key, PHOTO).or_else(|_| alone.find(key, TILES))
    }

    /// `proceed` may end the work with its error, up to the moment when the item appears.
    fn add(
        &self,
        kind: &str,
        names: Vec<String>,
        pictures: &[RgbaImage],
        proceed: impl Fn() -> Result<(), Message>,
    ) -> Result<Item, Message> {
        // The same sums in every release, so that the same pixels are never kept twice.
        let (mut sizes, mut pixels) = (crc32fast::Hasher::new(), crc32fast::Hasher::new());
        for picture in pictures {
            sizes.update(&picture.width().to_le_bytes());
            sizes.update(&picture.height().to_le_bytes());
            pixels.update(picture);
        }
        let id = format!("{kind}{:08x}{:08x}", sizes.finalize(), pixels.finalize());

        proceed()?;
        let draft = Draft::create(&self.folder).map_err(unwritable)?;
        let list = names.join("\n") + "\n";
        draft.write(NAMES, list.as_bytes()).map_err(unwritable)?;
        for (index, picture) in pictures.iter().enumerate() {
            write_picture(&draft, index, picture).map_err(unwritable)?;
            proceed()?;
        }
        // Added again, it is mended, and stays cropped and shared as it was.
        for name in [CROP, SHARED] {
            if let Ok(bytes) = fs::read(self.folder.join(&id).join(name)) {
                draft.write(name, &bytes).map_err(unwritable)?;
            }
        }
        let stamp = next_stamp(&self.folder.join(&id));
        draft.write(STAMP, stamp.as_bytes()).map_err(unwritable)?;
        draft.publish(&id).map_err(unwritable)?;
        self.item(format!("{OWN}{id}"), kind).ok_or_else(damaged)
    }
}

fn write_picture(draft: &Draft, index: usize, picture: &RgbaImage) -> io::Result<()> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    draft.write(&numbered(index), png.get_ref())
}

fn unwritable(error: io::Error) -> Message {
    msg!("The game cannot keep its own copy: {}.", io_cause(&error))
}

fn removed(result: io::Result<()>) -> Result<(), Message> {
    match result {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(msg!("The pictures cannot be removed: {}.", io_cause(&error)))
        }
        _ => Ok(()),
    }
}

fn names(folder: &Path) -> io::Result<Vec<String>> {
    let text = fs::read_to_string(folder.join(NAMES))?;
    Ok(text.lines().map(excerpt).collect())
}

fn stamp(folder: &Path) -> i64 {
    read_stamp(&folder.join(STAMP))
}

fn read_stamp(file: &Path) -> i64 {
    let text = fs::read_to_string(file).unwrap_or_default();
    text.parse().unwrap_or(0)
}

fn next_stamp(folder: &Path) -> String {
    let now = chrono::Utc::now().timestamp_micros();
    now.max(stamp(folder).saturating_add(1)).to_string()
}

fn numbered(index: usize) -> String {
    format!("{index}.png")
}

fn picture(folder: &Path, index: usize) -> Result<RgbaImage, Message> {
    let picture = image::open(folder.join(numbered(index))).map_err(|_| damaged())?;
    Ok(picture.into_rgba8())
}

fn crop(folder: &Path) -> Option<Crop> {
    serde_json::from_slice(&fs::read(folder.join(CROP)).ok()?).ok()
}

fn cropped(folder: &Path, index: usize) -> Result<RgbaImage, Message> {
    let whole = picture(folder, index)?;
    Ok(crop(folder).map(|crop| crop.cut(&whole)).unwrap_or(whole))
}

fn damaged() -> Message {
    msg!("The game's copy of this picture is damaged. Remove it and add it again.")
}

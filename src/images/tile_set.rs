//! Choosing a tile set's faces from a folder of pictures.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::decode::{self, file_name};
use super::face::{self, Glimpse, Likeness};
use super::{picture_name, sort_key};
use crate::formats::text::io_cause;
use crate::i18n::{Message, msg};

/// No board has more kinds.
const MOST_FACES: usize = 36;
const MOST_REMARKS: usize = 8;
/// Leaves a card sharp after its margins are cut off.
const WORKING_SIDE: u32 = 3 * face::SIDE;

#[derive(Default)]
pub struct TileSet {
    pub names: Vec<String>,
    pub faces: Vec<RgbaImage>,
    pub remarks: Vec<Message>,
    /// For each face, the file that it came from and its look.
    seen: Vec<(String, Glimpse)>,
}

/// Takes the folder's pictures in the order of their names.
pub fn gather(folder: &Path) -> Result<TileSet, Message> {
    if folder.is_file() {
        return Err(msg!(
            "{} is a file. Choose the folder that holds the pictures.",
            file_name(folder)
        ));
    }
    let files =
        files(folder).map_err(|error| msg!("{} cannot be read: {}.", folder, io_cause(&error)))?;
    let mut files = files.iter();
    let mut set = TileSet::default();
    while set.faces.len() < MOST_FACES
        && let Some(path) = files.next()
    {
        match decode::open(path, WORKING_SIDE) {
            Ok(picture) => set.offer(path, &picture),
            Err(why) => set.remarks.push(why),
        }
    }
    if set.faces.is_empty() {
        return Err(match set.remarks.into_iter().next() {
            Some(why) => msg!("No picture in {} can be used. {}", file_name(folder), why),
            None => msg!(
                "There are no pictures in {}. Choose a folder of JPEG, PNG, WebP, GIF or BMP files.",
                file_name(folder)
            ),
        });
    }
    if set.remarks.len() > MOST_REMARKS {
        let more = set.remarks.drain(MOST_REMARKS - 1..).count();
        let rest = msg!("{} more files were left out or look alike.", more);
        set.remarks.push(rest);
    }
    if let Some(next) = files.next() {
        set.remarks.push(msg!(
            "A tile set holds {} pictures, so the files from {} on were left out.",
            MOST_FACES,
            file_name(next)
        ));
    }
    Ok(set)
}

impl TileSet {
    fn offer(&mut self, path: &Path, picture: &RgbaImage) {
        let face = face::fit(picture.clone());
        let (file, glimpse) = (file_name(path), Glimpse::of(picture, &face));
        let closest = (self.seen.iter())
            .map(|(other, look)| (glimpse.likeness(look), other))
            .min();
        match closest {
            Some((Likeness::Same, other)) => {
                return self.remarks.push(msg!(
                    "{} was left out, because it is the same picture as {}.",
                    file,
                    other
                ));
            }
            Some((Likeness::Close, other)) => self.remarks.push(msg!(
                "{} and {} look alike, and may be hard to tell apart on the board.",
                other,
                &file
            )),
            _ => {}
        }
        self.names.push(picture_name(path));
        self.faces.push(face);
        self.seen.push((file, glimpse));
    }
}

/// Without subfolders, and without what file managers leave behind.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_litter =
        |name: &str| name.starts_with('.') || ["thumbs.db", "desktop.ini"].contains(&name);
    let mut files: Vec<PathBuf> = (fs::read_dir(folder)?.flatten())
        .map(|entry| entry.path())
        .filter(|path| path.is_file() && !is_litter(&file_name(path).to_lowercase()))
        .collect();
    files.sort_by_cached_key(|path| (sort_key(&picture_name(path)), path.clone()));
    Ok(files)
}

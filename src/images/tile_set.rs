//! Choosing a tile set's faces from a folder of pictures.

use std::collections::HashMap;
use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::decode::PictureFile;
use super::face;
use super::names::{file_name, picture_name};
use super::refusal::Refusal;
use crate::art::{self, Glance};
use crate::formats::text::{clean, io_cause};
use crate::i18n::{Message, msg};

/// No board has more kinds.
const MOST_FACES: usize = 36;
const MOST_REMARKS: usize = 8;
/// Leaves a card sharp after its margins are cut off.
const WORKING_SIDE: u32 = 3 * face::SIDE;

#[derive(Default)]
pub struct Selection {
    pub names: Vec<String>,
    pub faces: Vec<RgbaImage>,
    pub remarks: Vec<Message>,
    /// For each face, the file that it came from and its look.
    sources: Vec<(String, Glance)>,
    /// The face that came of each file, by the digest of its bytes, so that no copy is decoded.
    decoded: HashMap<u64, Result<usize, Refusal>>,
}

/// The folder's files in the order of their names.
pub fn candidates(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let path = clean(&folder.to_string_lossy());
    let unreadable = |error| msg!("{} cannot be read: {}.", &path, io_cause(&error));
    match fs::metadata(folder).map_err(unreadable)? {
        facts if facts.is_dir() => files(folder).map_err(unreadable),
        facts if facts.is_file() => {
            Err(msg!("{} is a file. Choose the folder that holds the pictures.", file_name(folder)))
        }
        _ => Err(Refusal::Special.explain(folder)),
    }
}

/// Takes the first different pictures of the folder's `files`. Before each file, `proceed` is told
/// how many have been looked at, and may end the work with its error.
pub fn select(
    folder: &Path,
    files: &[PathBuf],
    proceed: impl Fn(usize) -> Result<(), Message>,
) -> Result<Selection, Message> {
    let mut files = files.iter().enumerate();
    let mut set = Selection::default();
    while set.faces.len() < MOST_FACES
        && let Some((looked_at, path)) = files.next()
    {
        proceed(looked_at)?;
        if let Err(refusal) = set.offer(path) {
            set.remarks.push(refusal.explain(path));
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
    if let Some((_, next)) = files.next() {
        set.remarks.push(msg!(
            "A tile set holds {} pictures, so the files from {} on were left out.",
            MOST_FACES,
            file_name(next)
        ));
    }
    Ok(set)
}

/// The places of the faces that could be taken for an earlier one, each after that one's.
pub fn near_twins(faces: &[(String, RgbaImage)]) -> Vec<[usize; 2]> {
    let glances: Vec<_> = faces.iter().map(|(_, face)| art::glance_at(face)).collect();
    let twin = |later: usize| {
        Some([glances[..later].iter().position(|it| it.resembles(&glances[later]))?, later])
    };
    (0..faces.len()).filter_map(twin).collect()
}

impl Selection {
    fn offer(&mut self, path: &Path) -> Result<(), Refusal> {
        let file = PictureFile::open(path)?;
        let (digest, taken) = (file.digest()?, self.faces.len());
        if !self.decoded.contains_key(&digest) {
            let picture = file.decode(WORKING_SIDE);
            let index = picture.map(|picture| self.take(path, face::fit(picture)));
            self.decoded.insert(digest, index);
        }
        let index = self.decoded[&digest].clone()?;
        if index < taken {
            self.remarks.push(msg!(
                "{} was left out, because it is the same picture as {}.",
                file_name(path),
                &self.sources[index].0
            ));
        }
        Ok(())
    }

    /// The face's place in the set, which it joins unless it is there already.
    fn take(&mut self, path: &Path, face: RgbaImage) -> usize {
        if let Some(index) = self.faces.iter().position(|other| *other == face) {
            return index;
        }
        let (file, glance) = (file_name(path), art::glance_at(&face));
        let closest = self
            .sources
            .iter()
            .filter(|(_, other)| glance.resembles(other))
            .min_by(|a, b| glance.distance(&a.1).total_cmp(&glance.distance(&b.1)));
        if let Some((other, _)) = closest {
            self.remarks.push(msg!(
                "{} and {} look alike, and may be hard to tell apart on the board.",
                other,
                &file
            ));
        }
        self.names.push(picture_name(path));
        self.sources.push((file, glance));
        self.faces.push(face);
        self.faces.len() - 1
    }
}

/// Without subfolders, pipes and devices, and without what file managers leave behind.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let is_litter =
        |name: &str| name.starts_with('.') || ["thumbs.db", "desktop.ini"].contains(&name);
    // The listing itself knows each entry's type, so only a link costs a look at the disk.
    let is_regular = |entry: &DirEntry| {
        entry
            .file_type()
            .is_ok_and(|kind| kind.is_file() || kind.is_symlink() && entry.path().is_file())
    };
    let mut files: Vec<(String, PathBuf)> = fs::read_dir(folder)?
        .flatten()
        .filter(is_regular)
        .map(|entry| entry.path())
        .filter(|path| !is_litter(&file_name(path).to_lowercase()))
        .map(|path| (picture_name(&path).to_lowercase(), path))
        .collect();
    files.sort_by(|a, b| natord::compare(&a.0, &b.0).then_with(|| a.1.cmp(&b.1)));
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bytes_that_were_decoded_once_are_not_decoded_again() {
        let folder = tempfile::tempdir().unwrap();
        let [first, copy] = ["first.png", "copy.png"].map(|name| folder.path().join(name));
        RgbaImage::new(2, 2).save(&first).unwrap();
        fs::copy(&first, &copy).unwrap();
        let mut set = Selection::default();
        set.offer(&first).unwrap();
        // Decoding the copy would make a face again.
        set.faces[0].fill(1);
        set.offer(&copy).unwrap();
        assert_eq!((set.faces.len(), set.remarks.len()), (1, 1));
    }
}

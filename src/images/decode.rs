//! From whatever file a player chose to an upright picture, or to the reason why not.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Seek};
use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::{format, scale};
use crate::formats::text::io_cause;
use crate::i18n::{Message, msg};

/// Room for 48 megapixels even as a BMP.
const MOST_MEGABYTES: u64 = 200;
const MOST_MEGAPIXELS: u64 = 120;

/// Upright, and no larger than [`scale::reduce`] leaves it. Of an animation, the first frame.
pub fn open(path: &Path, side: u32) -> Result<RgbaImage, Message> {
    let name = file_name(path);
    let unreadable = |error| msg!("{} cannot be read: {}.", &name, io_cause(&error));
    let broken = || msg!("{} is damaged or incomplete, and cannot be shown.", &name);

    let (mut file, head) = peek(path).map_err(unreadable)?;
    let format = format::readable(&head).ok_or_else(|| refusal(path, &head))?;
    if file.metadata().map_err(unreadable)?.len() > MOST_MEGABYTES << 20 {
        return Err(msg!(
            "{} is too large: the limit is {} MB.",
            &name,
            MOST_MEGABYTES
        ));
    }
    let failed = |error| match error {
        ImageError::Unsupported(_) | ImageError::Limits(_) => msg!(
            "{} uses a feature of its format that Linkslide cannot read. Save it again as JPEG or PNG.",
            &name
        ),
        _ => broken(),
    };
    file.rewind().map_err(unreadable)?;
    let reader = ImageReader::with_format(BufReader::new(&file), format);
    let mut decoder = reader.into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_MEGAPIXELS * 1_000_000 {
        return Err(msg!(
            "{} is too large: it has {} × {} pixels, and the limit is {} megapixels.",
            &name,
            width,
            height,
            MOST_MEGAPIXELS
        ));
    }
    let is_jpeg = format == ImageFormat::Jpeg;
    if pixels == 0 || is_jpeg && format::is_cut_short(&fs::read(path).map_err(unreadable)?) {
        return Err(broken());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let whole = DynamicImage::from_decoder(decoder).map_err(failed)?;
    let mut picture = DynamicImage::from(scale::reduce(whole, side));
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

fn peek(path: &Path) -> io::Result<(File, Vec<u8>)> {
    let facts = fs::metadata(path)?;
    if facts.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    // Opening a pipe would wait for ever.
    if !facts.is_file() {
        return Err(ErrorKind::NotFound.into());
    }
    let file = File::open(path)?;
    let mut head = Vec::new();
    (&file).take(format::HEAD).read_to_end(&mut head)?;
    Ok((file, head))
}

fn refusal(path: &Path, head: &[u8]) -> Message {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match format::unreadable(head, &extension) {
        _ if head.is_empty() => msg!("{} is an empty file.", file_name(path)),
        Some(format) => msg!(
            "{} is in the {} format, which Linkslide cannot read. Save or export it as JPEG or PNG.",
            file_name(path),
            format
        ),
        None => msg!(
            "{} is not a picture that Linkslide can read. Choose a JPEG, PNG, WebP, GIF or BMP file.",
            file_name(path)
        ),
    }
}

//! From whatever file a player chose to an upright picture in sRGB, or to the reason why not.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek};
use std::path::Path;

use image::codecs::webp::WebPDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use moxcms::ColorProfile;

use super::jpeg::Jpeg;
use super::refusal::{MOST_DECODING_MEGABYTES, MOST_FILE_MEGABYTES, MOST_MEGAPIXELS, Refusal};
use super::{colour, exif, format};
use crate::art;

const MEGABYTE: u64 = 1 << 20;
/// What a PNG's decoder may take for text, a profile and a row, which all come compressed.
const MOST_PNG_EXTRAS: u64 = 32 * MEGABYTE;
/// The rows that a PNG's decoder holds at once. It matters where a row is millions of pixels long.
const PNG_ROWS_HELD: u64 = 8;

/// A regular file that starts as a picture which can be read.
pub struct PictureFile {
    file: File,
    length: u64,
    format: ImageFormat,
}

/// A picture as its file holds it.
struct Stored {
    picture: DynamicImage,
    exif: Option<Vec<u8>>,
    profile: Option<ColorProfile>,
}

impl PictureFile {
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        // Opening a pipe would wait for ever, and opening a device may set it going.
        let length = match fs::metadata(path)? {
            facts if facts.is_dir() => return Err(io::Error::from(ErrorKind::IsADirectory).into()),
            facts if !facts.is_file() => return Err(Refusal::Special),
            facts if facts.len() == 0 => return Err(Refusal::Empty),
            facts => facts.len(),
        };
        let file = File::open(path)?;
        let mut head = Vec::new();
        (&file).take(format::HEAD).read_to_end(&mut head)?;
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = format::identify(&head, &extension)?;
        if length > MOST_FILE_MEGABYTES * MEGABYTE {
            return Err(Refusal::FileSize);
        }
        Ok(Self { file, length, format })
    }

    /// The same for files with the same bytes, and far quicker than decoding.
    pub fn digest(&self) -> io::Result<u64> {
        let (mut bytes, mut hasher) = (self.bytes()?, DefaultHasher::new());
        while let chunk @ [_, ..] = bytes.fill_buf()? {
            hasher.write(chunk);
            let length = chunk.len();
            bytes.consume(length);
        }
        Ok(hasher.finish())
    }

    /// No larger than [`reduce`] leaves it. Of an animation, the first frame.
    pub fn decode(&self, side: u32) -> Result<RgbaImage, Refusal> {
        let stored = if self.format == ImageFormat::Jpeg {
            self.decode_jpeg()?
        } else {
            self.decode_other()?
        };
        let mut picture = reduce(stored.picture, side);
        if let Some(orientation) = stored.exif.as_deref().and_then(exif::orientation) {
            picture.apply_orientation(orientation);
        }
        let converted = stored.profile.and_then(|it| colour::to_srgb(&picture, &it));
        Ok(converted.unwrap_or_else(|| picture.into_rgba8()))
    }

    fn decode_jpeg(&self) -> Result<Stored, Refusal> {
        let mut bytes = Vec::new();
        self.bytes()?.read_to_end(&mut bytes)?;
        let mut jpeg = Jpeg::open(bytes)?;
        spare_memory((jpeg.width, jpeg.height), jpeg.bytes_a_pixel(), self.length)?;
        Ok(Stored { exif: jpeg.exif.take(), profile: jpeg.profile.take(), picture: jpeg.decode()? })
    }

    fn decode_other(&self) -> Result<Stored, Refusal> {
        let scratch = self.scratch_a_pixel()?;
        let png_exif = match self.format {
            ImageFormat::Png => exif::in_png(self.bytes()?).ok().flatten(),
            _ => None,
        };
        let mut reader = ImageReader::with_format(self.bytes()?, self.format);
        reader.limits(allowing(MOST_PNG_EXTRAS));
        let mut decoder = reader.into_decoder()?;
        let (size, depth) = (decoder.dimensions(), decoder.color_type().bytes_per_pixel());
        let held = match self.format {
            ImageFormat::WebP => self.length,
            ImageFormat::Png => {
                MOST_PNG_EXTRAS + PNG_ROWS_HELD * u64::from(size.0) * u64::from(depth)
            }
            _ => 0,
        };
        let spare = spare_memory(size, f64::from(depth) + scratch, held)?;
        // A GIF's first frame may be larger than the picture that its header states.
        decoder.set_limits(allowing(spare))?;
        let exif = png_exif.or_else(|| decoder.exif_metadata().ok().flatten());
        let profile = decoder.icc_profile().ok().flatten();
        let profile = profile.and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
        Ok(Stored { picture: DynamicImage::from_decoder(decoder)?, exif, profile })
    }

    fn bytes(&self) -> io::Result<BufReader<&File>> {
        (&self.file).rewind()?;
        Ok(BufReader::with_capacity(1 << 16, &self.file))
    }

    /// The most bytes that the decoder holds for each pixel, besides the picture itself. `image`
    /// counts none of them against its limits.
    fn scratch_a_pixel(&self) -> Result<f64, Refusal> {
        Ok(match self.format {
            ImageFormat::WebP => match WebPDecoder::new(self.bytes()?)? {
                // A canvas, a frame and that frame's planes.
                webp if webp.has_animation() => 11.0,
                // Colour planes, and alpha that is unpacked as a picture of its own.
                webp if webp.color_type().has_alpha() => 7.0,
                _ => 4.5,
            },
            // The palette's indices.
            ImageFormat::Gif => 1.0,
            _ => 0.0,
        })
    }
}

/// How far under the memory limit decoding will stay, in bytes, judged by the header alone.
fn spare_memory((width, height): (u32, u32), a_pixel: f64, held: u64) -> Result<u64, Refusal> {
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_MEGAPIXELS * 1_000_000 {
        return Err(Refusal::Pixels(width, height));
    } else if pixels == 0 {
        return Err(Refusal::Damaged);
    }
    let needed = (pixels as f64 * a_pixel) as u64 + held;
    (MOST_DECODING_MEGABYTES * MEGABYTE)
        .checked_sub(needed)
        .ok_or(Refusal::Memory(needed.div_ceil(MEGABYTE)))
}

fn allowing(bytes: u64) -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(bytes);
    limits
}

/// Brings the longer side down to `side`. A panorama may stay up to four times as long, to keep
/// half of `side` the short way, which is all that a board shows of it.
pub fn reduce(picture: DynamicImage, side: u32) -> DynamicImage {
    let long = f64::from(picture.width().max(picture.height()));
    let short = f64::from(picture.width().min(picture.height()));
    let side = f64::from(side);
    let factor = (side / 2.0 / short).clamp(side / long, 4.0 * side / long);
    if factor < 1.0 { art::resize_by(picture, factor) } else { picture }
}

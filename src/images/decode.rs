//! From whatever file a player chose to an upright picture in sRGB, or to the reason why not.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek};
use std::path::Path;

use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use moxcms::ColorProfile;

use super::refusal::{MOST_DECODING_MEGABYTES, MOST_FILE_MEGABYTES, MOST_MEGAPIXELS, Refusal};
use super::{colour, format, jpeg};
use crate::art;

const MEGABYTE: u64 = 1 << 20;
/// What a PNG's decoder may take for text, a profile and a row, which all come compressed.
const MOST_PNG_EXTRAS: u64 = 32 * MEGABYTE;
/// While they are inflated and unfiltered. It matters where a row is millions of pixels long.
const PNG_ROWS_HELD: u64 = 8;

/// A regular file that starts as a picture which can be read.
pub struct PictureFile {
    file: File,
    length: u64,
    format: ImageFormat,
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
        Ok(Self {
            file,
            length,
            format,
        })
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
        let scratch = self.scratch_a_pixel()?;
        let mut reader = ImageReader::with_format(self.bytes()?, self.format);
        reader.limits(allowing(MOST_PNG_EXTRAS));
        let mut decoder = reader.into_decoder()?;
        let spare = self.spare_memory(&decoder, scratch)?;
        // A GIF's first frame may be larger than the picture that its header states.
        decoder.set_limits(allowing(spare))?;

        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let profile = (decoder.icc_profile().ok().flatten())
            .and_then(|bytes| ColorProfile::new_from_slice(&bytes).ok());
        let mut picture = reduce(DynamicImage::from_decoder(decoder)?, side);
        picture.apply_orientation(orientation);
        let converted = profile.and_then(|profile| colour::to_srgb(&picture, &profile));
        Ok(converted.unwrap_or_else(|| picture.into_rgba8()))
    }

    fn bytes(&self) -> io::Result<BufReader<&File>> {
        (&self.file).rewind()?;
        Ok(BufReader::with_capacity(1 << 16, &self.file))
    }

    /// The most bytes that the decoder holds for each pixel, besides the picture itself. `image`
    /// counts none of them against its limits.
    fn scratch_a_pixel(&self) -> Result<f64, Refusal> {
        Ok(match self.format {
            ImageFormat::Jpeg => {
                let mut bytes = Vec::new();
                self.bytes()?.read_to_end(&mut bytes)?;
                let outline = jpeg::outline(&bytes);
                if outline.is_cut_short {
                    return Err(Refusal::Damaged);
                }
                2.0 * outline.coefficients
            }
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

    /// The bytes that decoding leaves of its limit, told from the header alone.
    fn spare_memory(&self, decoder: &impl ImageDecoder, scratch: f64) -> Result<u64, Refusal> {
        let (width, height) = decoder.dimensions();
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MOST_MEGAPIXELS * 1_000_000 {
            return Err(Refusal::Pixels(width, height));
        } else if pixels == 0 {
            return Err(Refusal::Damaged);
        }
        let held = match self.format {
            ImageFormat::Jpeg | ImageFormat::WebP => self.length,
            ImageFormat::Png => {
                MOST_PNG_EXTRAS + PNG_ROWS_HELD * decoder.total_bytes() / u64::from(height)
            }
            _ => 0,
        };
        let needed = decoder.total_bytes() + (pixels as f64 * scratch) as u64 + held;
        (MOST_DECODING_MEGABYTES * MEGABYTE)
            .checked_sub(needed)
            .ok_or(Refusal::Memory(needed.div_ceil(MEGABYTE)))
    }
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
    if factor < 1.0 {
        art::resize_by(picture, factor)
    } else {
        picture
    }
}

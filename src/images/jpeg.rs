//! Decoding a JPEG. `image` would hide a file that is cut short, and the inks of a CMYK one.

use image::{DynamicImage, GrayImage, RgbImage};
use moxcms::ColorProfile;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::colour::Inks;
use super::outline::{END, Ending, outline};
use super::refusal::Refusal;

/// A JPEG whose headers have been read.
pub struct Jpeg {
    decoder: JpegDecoder<ZCursor<Vec<u8>>>,
    inks: Option<Inks>,
    coefficients: f64,
    pub width: u32,
    pub height: u32,
    pub exif: Option<Vec<u8>>,
    pub profile: Option<ColorProfile>,
}

impl Jpeg {
    pub fn open(mut bytes: Vec<u8>) -> Result<Self, Refusal> {
        let outline = outline(&bytes);
        match outline.ending {
            Ending::Marked => {}
            Ending::Unmarked(end) => drop(bytes.splice(end.., [0xff, END])),
            Ending::CutShort => return Err(Refusal::Damaged),
        }
        // Only a strict decoder minds that the data stop early. The other paints the rest grey.
        let options = DecoderOptions::default()
            .set_strict_mode(outline.ending != Ending::Marked)
            .set_max_width(usize::MAX)
            .set_max_height(usize::MAX);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
        decoder.decode_headers()?;
        let info = decoder.info().ok_or(Refusal::Damaged)?;
        let profile = decoder.icc_profile().and_then(|it| ColorProfile::new_from_slice(&it).ok());
        let stored = decoder.input_colorspace();
        let is_printed = matches!(stored, Some(ColorSpace::CMYK | ColorSpace::YCCK));
        let inks = profile.as_ref().filter(|_| is_printed).and_then(Inks::of);
        decoder.set_options(options.jpeg_set_out_colorspace(match stored {
            _ if inks.is_some() => ColorSpace::CMYK,
            Some(ColorSpace::Luma) => ColorSpace::Luma,
            _ => ColorSpace::RGB,
        }));
        Ok(Self {
            exif: decoder.exif().cloned(),
            decoder,
            inks,
            coefficients: outline.coefficients,
            width: info.width.into(),
            height: info.height.into(),
            profile,
        })
    }

    /// The most that decoding holds for each pixel.
    pub fn bytes_a_pixel(&self) -> f64 {
        self.channels() as f64 + 2.0 * self.coefficients
    }

    /// A CMYK picture with a print profile is converted to sRGB here.
    pub fn decode(mut self) -> Result<DynamicImage, Refusal> {
        let mut samples = self.decoder.decode()?;
        if let Some(inks) = &self.inks {
            samples = inks.to_srgb(samples).ok_or(Refusal::Damaged)?;
        }
        let picture = if self.channels() == 1 {
            GrayImage::from_raw(self.width, self.height, samples).map(DynamicImage::from)
        } else {
            RgbImage::from_raw(self.width, self.height, samples).map(DynamicImage::from)
        };
        picture.ok_or(Refusal::Damaged)
    }

    fn channels(&self) -> usize {
        self.decoder.options().jpeg_get_out_colorspace().num_components()
    }
}

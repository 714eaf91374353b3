//! A photo as it goes to the other machines of a room.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{ImageFormat, ImageReader, Limits, Pixel, Rgba, RgbaImage};

use super::decode::reduce;

const SIDE: u32 = 1024;
/// Of a panorama, which [`reduce`] leaves longer.
const LONGEST_SIDE: u32 = 4 * SIDE;
const QUALITY: u8 = 82;

/// A JPEG file with no metadata.
pub fn for_travel(photo: RgbaImage) -> Vec<u8> {
    let mut photo = reduce(photo.into(), SIDE).into_rgba8();
    for pixel in photo.pixels_mut() {
        let mut paper = Rgba([u8::MAX; 4]);
        paper.blend(pixel);
        *pixel = paper;
    }
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, QUALITY)
        .encode_image(&photo)
        .expect("a picture of this size goes to memory");
    jpeg
}

/// `None` for anything that [`for_travel`] would not make.
pub fn from_travel(jpeg: &[u8]) -> Option<RgbaImage> {
    let mut reader = ImageReader::with_format(Cursor::new(jpeg), ImageFormat::Jpeg);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    reader.limits(limits);
    let photo = reader.decode().ok()?.into_rgba8();
    (!photo.is_empty()).then_some(photo)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_photo_arrives_smaller_and_on_white_paper() {
        let clear = RgbaImage::new(2048, 1024);
        let arrived = from_travel(&for_travel(clear)).unwrap();
        assert_eq!(arrived.dimensions(), (1024, 512));
        assert!(arrived.get_pixel(500, 200).0.iter().all(|&it| it > 250));
    }

    #[test]
    fn noise_and_oversized_pictures_are_refused() {
        let mut vast = Vec::new();
        let line = RgbaImage::new(LONGEST_SIDE + 1, 8);
        JpegEncoder::new(&mut vast).encode_image(&line).unwrap();
        assert_eq!(from_travel(&vast), None);
        assert_eq!(from_travel(b"\xff\xd8\xff no picture"), None);
    }
}

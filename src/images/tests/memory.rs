//! Small files whose headers claim vast pictures: they are judged before any pixel is read.

use image::ImageFormat;

use super::{Desk, encode, flag, png};
use crate::images::outline::outline;

const PROGRESSIVE: &[u8] = include_bytes!("../samples/progressive.jpg");

fn is_refused_for_memory(bytes: &[u8]) -> bool {
    let refusal = Desk::new().refusal("vast", bytes);
    refusal.contains("MB of memory, and the limit is 740 MB")
}

fn vast_png(size: [u32; 2], depth: u8, colour_type: u8) -> Vec<u8> {
    let mut bytes = png(flag(8, 8));
    bytes[16..24].copy_from_slice(&size.map(u32::to_be_bytes).concat());
    bytes[24..26].copy_from_slice(&[depth, colour_type]);
    let checksum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&checksum.to_be_bytes());
    bytes
}

fn position(jpeg: &[u8], marker: u8) -> usize {
    let found = jpeg.windows(2).position(|bytes| bytes == [0xff, marker]);
    found.unwrap()
}

#[test]
fn a_png_is_judged_by_its_depth_as_well_as_its_pixels() {
    let (rgb, rgba, size) = (2, 6, [12_000, 9950]);
    assert!(is_refused_for_memory(&vast_png([4_000_000, 23], 16, rgba)));
    assert!(is_refused_for_memory(&vast_png(size, 16, rgba)));
    // These fit, so they are read until their pixels run out.
    for bytes in [vast_png(size, 16, rgb), vast_png(size, 8, rgba)] {
        assert!(Desk::new().refusal("vast", &bytes).contains("damaged"));
    }
}

#[test]
fn a_jpeg_of_several_scans_is_judged_by_its_coefficients_too() {
    let mut bytes = PROGRESSIVE.to_vec();
    let frame = position(&bytes, 0xc2);
    for (luma_sampling, coefficients) in [(0x22, 1.5), (0x21, 2.0), (0x11, 3.0)] {
        bytes[frame + 11] = luma_sampling;
        assert_eq!(outline(&bytes).coefficients, coefficients);
    }
    bytes[frame + 5..][..4].copy_from_slice(&[9950_u16, 12_000].map(u16::to_be_bytes).concat());
    assert!(is_refused_for_memory(&bytes));

    let mut baseline = encode(flag(8, 8), ImageFormat::Jpeg);
    assert_eq!(outline(&baseline).coefficients, 0.0);
    let scan = position(&baseline, 0xda);
    baseline.splice(scan + 2..scan + 11, [0, 8, 1, 1, 0]);
    assert_eq!(outline(&baseline).coefficients, 3.0);
}

#[test]
fn a_webp_is_judged_by_its_decoders_copies_too() {
    let mut bytes = encode(flag(8, 8), ImageFormat::WebP);
    let size_and_alpha: u32 = 11_999 | 9949 << 14 | 1 << 28;
    bytes[21..25].copy_from_slice(&size_and_alpha.to_le_bytes());
    assert!(is_refused_for_memory(&bytes));
}

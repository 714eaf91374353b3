//! What a picture file is, told by its contents and not by its name.

use image::ImageFormat;

/// Enough of a file's start to tell its format, even after an XML preamble.
pub const HEAD: u64 = 1024;

pub fn readable(head: &[u8]) -> Option<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let format = image::guess_format(head).ok()?;
    matches!(format, Jpeg | Png | WebP | Gif | Bmp).then_some(format)
}

/// The name of a format that people have pictures in, and that we cannot read.
pub fn unreadable(head: &[u8], extension: &str) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 7] = [
        (b"II*\0", "TIFF"),
        (b"MM\0*", "TIFF"),
        (b"\xff\x0a", "JPEG XL"),
        (b"\0\0\0\x0cJXL ", "JPEG XL"),
        (b"8BPS", "PSD"),
        (b"%PDF", "PDF"),
        (b"\0\0\x01\0", "ICO"),
    ];
    let by_name = match extension.to_lowercase().as_str() {
        // Most cameras' raw files start as a TIFF file does.
        "arw" | "cr2" | "cr3" | "dng" | "nef" | "orf" | "raf" | "rw2" => return Some("RAW"),
        "heic" | "heif" => Some("HEIC"),
        "avif" => Some("AVIF"),
        "tif" | "tiff" => Some("TIFF"),
        "svg" | "svgz" => Some("SVG"),
        _ => None,
    };
    let signed = SIGNATURES.iter().find(|(start, _)| head.starts_with(start));
    let is_svg = head.windows(4).any(|bytes| bytes == b"<svg");
    (signed.map(|(_, name)| *name))
        .or_else(|| by_brand(head))
        .or(is_svg.then_some("SVG"))
        .or(by_name)
}

/// HEIC and AVIF share a container, whose first box lists the brands that a file conforms to.
fn by_brand(head: &[u8]) -> Option<&'static str> {
    let [length, [b'f', b't', b'y', b'p'], rest @ ..] = head.as_chunks::<4>().0 else {
        return None;
    };
    let brands = &rest[..rest.len().min((u32::from_be_bytes(*length) / 4) as usize)];
    let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
    if has(&[b"avif", b"avis"]) {
        Some("AVIF")
    } else {
        has(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]).then_some("HEIC")
    }
}

/// Whether a JPEG stops before its end marker. Its decoder would paint the rest grey.
pub fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // The segments are stepped over, since one may hold a thumbnail with an end marker of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    while let [0xff, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xff => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|bytes| bytes == [0xff, 0xd9])
}

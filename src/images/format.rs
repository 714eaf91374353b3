//! What a picture file is, told by its contents and not by its name.

use image::ImageFormat;

use super::refusal::Refusal;

/// Enough of a file's start to tell its format, even after an XML preamble.
pub const HEAD: u64 = 1024;

/// The extension only helps to name a format that cannot be read.
pub fn identify(head: &[u8], extension: &str) -> Result<ImageFormat, Refusal> {
    use ImageFormat::{Bmp, Gif, Ico, Jpeg, Png, Tiff, WebP};
    let name = match (image::guess_format(head), &*extension.to_lowercase()) {
        (Ok(format @ (Jpeg | Png | WebP | Gif | Bmp)), _) => return Ok(format),
        // Most cameras' raw files start as a TIFF file does.
        (_, "arw" | "cr2" | "cr3" | "dng" | "nef" | "orf" | "raf" | "rw2") => "RAW",
        (Ok(Tiff), _) => "TIFF",
        (Ok(Ico), _) => "ICO",
        _ if infer::image::is_avif(head) => "AVIF",
        _ if infer::image::is_heif(head) => "HEIC",
        _ if infer::image::is_jxl(head) => "JPEG XL",
        _ if infer::image::is_psd(head) => "PSD",
        _ if infer::archive::is_pdf(head) => "PDF",
        _ if head.windows(4).any(|bytes| bytes == b"<svg") => "SVG",
        (_, "heic" | "heif") => "HEIC",
        (_, "avif") => "AVIF",
        (_, "tif" | "tiff") => "TIFF",
        (_, "svg" | "svgz") => "SVG",
        _ => return Err(Refusal::NoPicture),
    };
    Err(Refusal::Format(name))
}

//! A JPEG with no end marker: whole, as some phones save a panorama, or cut short.

use image::{ImageFormat, Rgb, RgbImage, RgbaImage};

use super::{Desk, encode};
use crate::images::decode::PictureFile;

/// What phones put after a picture: a table of their own, a video, or padding.
const TRAILERS: [&[u8]; 4] = [
    b"",
    b"\0\0\xe1\x08Panorama_Shot_Info\0\0\0\0SEFHe\0\0\0SEFT",
    b"\0\0\0\x18ftypmp42\xff\xe1\x7f\x01\xff\xc4\xff\xda\x01\xff\xd9\x02",
    &[0; 3000],
];

fn whole_files() -> [Vec<u8>; 3] {
    let waves = RgbImage::from_fn(48, 32, |x, y| Rgb([x * 5, y * 7, x * y].map(|it| it as u8)));
    [
        encode(waves, ImageFormat::Jpeg),
        include_bytes!("../samples/progressive.jpg").into(),
        include_bytes!("../samples/ycck.jpg").into(),
    ]
}

fn decoded(desk: &Desk, bytes: &[u8]) -> Result<RgbaImage, String> {
    let path = desk.put("panorama.jpg", bytes);
    let picture = PictureFile::open(&path).and_then(|file| file.decode(64));
    picture.map_err(|why| why.explain(&path).to_string())
}

#[test]
fn a_whole_picture_needs_no_end_marker() {
    let desk = Desk::new();
    for whole in whole_files() {
        let picture = decoded(&desk, &whole).unwrap();
        for trailer in TRAILERS {
            for kept in [whole.len(), whole.len() - 1, whole.len() - 2] {
                let read = decoded(&desk, &[&whole[..kept], trailer].concat());
                assert!(read.as_ref() == Ok(&picture), "{kept}, {trailer:?}: {read:?}");
            }
        }
    }
}

#[test]
fn a_picture_that_is_cut_short_is_refused_wherever_it_is_cut() {
    let desk = Desk::new();
    let is_refused = |bytes: &[u8]| decoded(&desk, bytes).is_err_and(|it| it.contains("damaged"));
    for whole in whole_files() {
        // The decoder makes up for one last byte.
        for kept in 3..whole.len() - 3 {
            assert!(is_refused(&whole[..kept]), "{kept} of {}", whole.len());
        }
        let stopped_download = [&whole[..whole.len() * 4 / 5], &[0; 3000]].concat();
        assert!(is_refused(&stopped_download));
    }
}

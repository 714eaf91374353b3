mod endings;
mod importing;
mod memory;
mod profiles;

use std::fs::{self, File};
use std::io::Cursor;
use std::path::PathBuf;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ExtendedColorType, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use tempfile::TempDir;

use super::decode::{PictureFile, reduce};
use super::{Album, face, is_own};
use crate::i18n::Message;
use crate::rules::Dice;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

type Faces = Vec<(String, RgbaImage)>;

struct Desk {
    folder: TempDir,
    album: Album,
}

impl Desk {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let album = Album::new(folder.path().join("albums/1"));
        Self { folder, album }
    }

    fn put(&self, name: &str, bytes: &[u8]) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn import(&self, name: &str, bytes: &[u8]) -> Result<RgbaImage, Message> {
        let item = self.album.import_photo(&self.put(name, bytes))?;
        self.album.photo(&item.key)
    }

    fn refusal(&self, name: &str, bytes: &[u8]) -> String {
        self.import(name, bytes).map(drop).unwrap_err().to_string()
    }

    fn import_cards(&self) -> Result<(Faces, Vec<String>), Message> {
        let (set, remarks) =
            self.album.import_tile_set(&self.folder.path().join("卡片"), &|_, _| true)?;
        assert_eq!(set.name, "卡片");
        assert!(self.album.tile_sets().contains(&set));
        let remarks = remarks.iter().map(Message::to_string).collect();
        Ok((self.album.faces(&set.key)?, remarks))
    }
}

/// Red on the left, blue on the right.
fn flag(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, _| Rgba(if x < width / 2 { RED } else { BLUE }))
}

fn encode(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(picture: impl Into<DynamicImage>) -> Vec<u8> {
    encode(picture, ImageFormat::Png)
}

fn is_near(pixel: Rgba<u8>, colour: [u8; 4]) -> bool {
    (0..4).all(|channel| pixel[channel].abs_diff(colour[channel]) < 24)
}

fn every_format() -> Vec<Vec<u8>> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    let mut files =
        Vec::from([Jpeg, Png, WebP, Gif, Bmp].map(|format| encode(flag(32, 16), format)));
    files.push(png(DynamicImage::from(flag(32, 16)).into_rgb16()));
    files.push(include_bytes!("../samples/cmyk.jpg").into());
    files.push(include_bytes!("../samples/ycck.jpg").into());
    files.push(include_bytes!("../samples/progressive.jpg").into());
    files.push(include_bytes!("../samples/lossy.webp").into());
    files
}

#[test]
fn every_format_keeps_its_colours_under_any_name() {
    let desk = Desk::new();
    for (index, bytes) in every_format().iter().enumerate() {
        for name in ["相册/全家福.JPG", "wrong.png", "wrong.heic", "none"] {
            let photo = desk.import(name, bytes).unwrap();
            assert_eq!(photo.dimensions(), (32, 16));
            assert!(is_near(photo[(4, 8)], RED) && is_near(photo[(28, 8)], BLUE), "{index}");
        }
    }
}

#[test]
fn grey_stays_grey() {
    let grey = image::GrayImage::from_pixel(16, 16, [90].into());
    for format in [ImageFormat::Jpeg, ImageFormat::Png] {
        let photo = Desk::new().import("grey", &encode(grey.clone(), format)).unwrap();
        assert!(is_near(photo[(8, 8)], [90, 90, 90, 255]));
    }
}

#[test]
fn a_phone_photo_comes_out_upright() {
    // Where the red corner, stored at the top left, belongs under each EXIF orientation.
    let corners = [(0, 0), (31, 0), (31, 15), (0, 15), (0, 0), (15, 0), (15, 31), (0, 31)];
    let stored = RgbaImage::from_fn(32, 16, |x, y| Rgba(if x < 8 && y < 8 { RED } else { BLUE }));
    let stored = DynamicImage::from(stored).into_rgb8();
    for (orientation, corner) in (1..).zip(corners) {
        let mut exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0".to_vec();
        exif.extend([orientation, 0, 0, 0, 0, 0, 0, 0]);
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 95);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.write_image(&stored, 32, 16, ExtendedColorType::Rgb8).unwrap();
        let photo = Desk::new().import("phone.jpg", &bytes).unwrap();
        assert_eq!(photo.width(), if orientation < 5 { 32 } else { 16 });
        assert!(is_near(photo[corner], RED), "{orientation}");
    }
}

#[test]
fn a_png_is_turned_upright_wherever_its_exif_stands() {
    const AFTER_HEADER: usize = 33;
    const LAST_CHUNK: usize = 12;
    let quarter_turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let plain = png(flag(32, 16));
    for label in [&b""[..], b"Exif\0\0"] {
        let body = [b"eXIf", label, quarter_turn].concat();
        let (length, checksum) = (body.len() as u32 - 4, crc32fast::hash(&body));
        let chunk = [&length.to_be_bytes()[..], &body, &checksum.to_be_bytes()].concat();
        for at in [AFTER_HEADER, plain.len() - LAST_CHUNK] {
            let bytes = [&plain[..at], &chunk, &plain[at..]].concat();
            let photo = Desk::new().import("turned.png", &bytes).unwrap();
            assert_eq!(photo.dimensions(), (16, 32));
            assert_eq!((photo[(15, 0)].0, photo[(0, 31)].0), (RED, BLUE));
        }
    }
}

#[test]
fn clear_pixels_stay_clear_and_lend_no_colour() {
    let cut_out =
        RgbaImage::from_fn(301, 200, |x, _| Rgba(if x < 151 { RED } else { [0, 255, 0, 0] }));
    let small = reduce(cut_out.into(), 64).into_rgba8();
    assert_eq!((small[(0, 0)].0, small[(63, 0)][3]), (RED, 0));
    assert!(small.pixels().all(|pixel| pixel[1] == 0));
}

#[test]
fn scaling_is_smooth_and_spares_a_panorama() {
    let stripes = RgbaImage::from_fn(410, 300, |x, _| Rgba(if x % 2 == 0 { WHITE } else { BLACK }));
    let small = reduce(stripes.into(), 100).into_rgba8();
    assert_eq!(small.dimensions(), (100, 73));
    assert!(small.pixels().all(|pixel| (96..160).contains(&pixel[0])));
    let reduced = |width, height| reduce(flag(width, height).into(), 100).into_rgba8().dimensions();
    assert_eq!(reduced(600, 100), (300, 50));
    assert_eq!(reduced(1, 4000), (1, 400));
    assert_eq!(reduced(30, 20), (30, 20));
}

#[test]
fn the_copy_outlives_the_original_until_it_is_removed() {
    let desk = Desk::new();
    let original = desk.put("小猫.png", &png(flag(500, 400)));
    let item = desk.album.import_photo(&original).unwrap();
    assert_eq!(desk.album.import_photo(&original).unwrap(), item);
    fs::remove_file(original).unwrap();
    assert!(is_own(&item.key) && item.key == item.key.to_lowercase() && item.name == "小猫");
    assert_eq!(desk.album.photos(), std::slice::from_ref(&item));
    assert_eq!(desk.album.tile_sets(), []);
    assert_eq!(desk.album.photo(&item.key).unwrap(), flag(500, 400));
    assert_eq!(desk.album.thumbnail(&item.key).unwrap().width(), 384);
    desk.album.remove(&item.key).unwrap();
    assert!(desk.album.photos().is_empty() && desk.album.photo(&item.key).is_err());
}

#[test]
fn an_album_is_handed_over_erased_and_out_of_other_keys_reach() {
    let desk = Desk::new();
    let heir = Album::new(desk.folder.path().join("albums/2"));
    desk.import("a.png", &png(flag(8, 8))).unwrap();
    let photos = desk.album.photos();
    desk.album.give_to(&heir).unwrap();
    assert_eq!((desk.album.photos(), heir.photos()), (vec![], photos.clone()));
    let climbing = photos[0].key.replace("own:", "own:../2/");
    for key in [&photos[0].key, &climbing, "own:", "own:..", "classic"] {
        assert!(desk.album.photo(key).is_err() && desk.album.remove(key).is_err());
    }
    heir.erase().unwrap();
    heir.erase().unwrap();
    assert_eq!(heir.photos(), []);
}

#[test]
fn a_format_that_cannot_be_read_is_named() {
    let files: [(&[u8], &str); 7] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC format"),
        (b"\0\0\0\x18ftypmif1\0\0\0\0mif1avif", "AVIF format"),
        (b"II*\0\x08\0\0\0", "TIFF format"),
        (b"<?xml version='1.0'?>\n<svg></svg>", "SVG format"),
        (b"\0\0\0\x10ftypisom\0\0\0\0", "not a picture"),
        (b"shopping list", "not a picture"),
        (b"", "empty"),
    ];
    for (bytes, expected) in files {
        let refusal = Desk::new().refusal("IMG_1.jpg", bytes);
        assert!(refusal.contains(expected) && refusal.contains("IMG_1.jpg"), "{refusal}");
    }
}

#[test]
fn limits_are_stated_before_anything_is_decoded() {
    let desk = Desk::new();
    let mut vast = encode(flag(8, 8), ImageFormat::Bmp);
    vast[18..26].copy_from_slice(&[12_000_u32.to_le_bytes(); 2].concat());
    let refusal = desk.refusal("vast.bmp", &vast);
    assert!(refusal.contains("12000 × 12000") && refusal.contains("120 megapixels"));

    let heavy = desk.put("heavy.png", &png(flag(8, 8)));
    let file = File::options().write(true).open(&heavy).unwrap();
    file.set_len(201 << 20).unwrap();
    let refusal = desk.album.import_photo(&heavy).unwrap_err();
    assert!(refusal.to_string().contains("200 MB"));
}

#[test]
fn half_a_file_is_refused_and_a_garbled_one_never_panics() {
    let desk = Desk::new();
    let mut dice = Dice::new(1, 0);
    for bytes in every_format() {
        let refusal = desk.refusal("cut", &bytes[..bytes.len() * 2 / 3]);
        assert!(refusal.contains("damaged"), "{refusal}");
        for _ in 0..30 {
            let mut garbled = bytes.clone();
            garbled[dice.below(bytes.len())] ^= 1 << dice.below(8);
            let file = PictureFile::open(&desk.put("garbled", &garbled));
            if let Ok(picture) = file.and_then(|file| file.decode(64)) {
                assert!(!picture.is_empty());
            }
        }
    }
    assert_eq!(desk.album.photos(), []);
}

#[test]
fn an_album_that_cannot_be_written_says_so() {
    let desk = Desk::new();
    desk.put("albums", b"in the way");
    assert!(desk.refusal("a.png", &png(flag(8, 8))).contains("own copy"));
}

/// A wide white card with a row of "letters", the first red and the last blue.
fn card(letters: &str) -> RgbaImage {
    RgbaImage::from_fn(240, 60, |x, y| {
        let letter = (x / 20).checked_sub(1).and_then(|at| letters.chars().nth(at as usize));
        Rgba(match letter.filter(|_| (20..40).contains(&y)) {
            Some('r') => RED,
            Some('b') => BLUE,
            Some('#') => BLACK,
            Some('.') if y < 23 && x % 20 < 6 => BLACK,
            _ => WHITE,
        })
    })
}

#[test]
fn a_word_card_keeps_its_first_and_last_letters() {
    let desk = Desk::new();
    desk.put("卡片/long.png", &png(card("r########b")));
    desk.put("卡片/short.png", &png(card("    rb")));
    desk.put("卡片/whole.png", &png(flag(90, 80)));
    let (faces, remarks) = desk.import_cards().unwrap();
    assert_eq!(remarks, [""; 0]);
    for (name, face) in &faces {
        assert_eq!(face.dimensions(), (face::SIDE, face::SIDE));
        assert!(is_near(face[(24, 128)], RED) && is_near(face[(232, 128)], BLUE), "{name}");
    }
    assert_eq!((faces[0].1[(0, 0)].0, faces[2].1[(0, 0)][3]), (WHITE, 255));
}

#[test]
fn a_tile_set_says_what_it_left_out() {
    let desk = Desk::new();
    desk.put("卡片/2.png", &png(card("r# #b")));
    desk.put("卡片/10.png", &png(card("r###b")));
    desk.put("卡片/copy.bmp", &encode(card("r# #b"), ImageFormat::Bmp));
    desk.put("卡片/dotted.png", &png(card("r#.#b")));
    for litter in ["notes.txt", ".DS_Store", "Thumbs.db", "more/3.png"] {
        desk.put(&format!("卡片/{litter}"), b"no picture");
    }
    let (faces, remarks) = desk.import_cards().unwrap();
    let names: Vec<&str> = faces.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(names, ["2", "10", "dotted"]);
    let expected = ["same picture as 2.png", "2.png and dotted.png look alike", "notes.txt is not"];
    assert_eq!(remarks.len(), expected.len(), "{remarks:?}");
    for (remark, expected) in remarks.iter().zip(expected) {
        assert!(remark.contains(expected), "{remark}");
    }
}

#[test]
fn a_tile_set_needs_a_picture_and_stops_at_36() {
    let desk = Desk::new();
    desk.put("卡片/.hidden", b"");
    assert!(desk.import_cards().unwrap_err().to_string().contains("no pictures"));
    let mut dice = Dice::new(1, 0);
    for number in 0..38 {
        let speckled = RgbaImage::from_fn(8, 8, |_, _| Rgba([WHITE, BLACK][dice.below(2)]));
        desk.put(&format!("卡片/{number}.png"), &png(speckled));
    }
    let (faces, remarks) = desk.import_cards().unwrap();
    assert_eq!((faces.len(), remarks.len()), (36, 1), "{remarks:?}");
    assert!(remarks[0].contains("from 36.png on"));
}

#[test]
fn a_standing_photo_fills_its_tile_and_keeps_its_head() {
    let portrait = RgbaImage::from_fn(100, 200, |x, y| {
        Rgba([if y < 40 { 255 } else { 0 }, 2 * x as u8, y as u8, 255])
    });
    let face = face::fit(portrait);
    assert!(face.pixels().all(|pixel| pixel[3] == 255));
    assert_eq!((face[(128, 10)][0], face[(128, 200)][0]), (255, 0));
}

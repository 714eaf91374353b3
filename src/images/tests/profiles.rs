//! Colour profiles.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{
    DynamicImage, GrayImage, ImageBuffer, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
};
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass, Xyzd, curve_from_gamma,
};

use super::Desk;
use crate::images::colour::to_srgb;
use crate::rules::Dice;

const STORED: [u8; 3] = [200, 100, 50];
/// `STORED` as Display P3, through the linear matrix from P3 to sRGB.
const SHOWN: [u8; 4] = [215, 93, 31, 255];

fn tagged(picture: impl Into<DynamicImage>, profile: &[u8], format: ImageFormat) -> Vec<u8> {
    fn write(picture: &DynamicImage, profile: &[u8], mut encoder: impl ImageEncoder) {
        encoder.set_icc_profile(profile.to_vec()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }
    let (picture, mut bytes) = (picture.into(), Vec::new());
    let out = &mut bytes;
    match format {
        ImageFormat::Jpeg => write(&picture, profile, JpegEncoder::new_with_quality(out, 100)),
        ImageFormat::WebP => write(&picture, profile, WebPEncoder::new_lossless(out)),
        _ => write(&picture, profile, PngEncoder::new(out)),
    }
    bytes
}

fn display_p3() -> Vec<u8> {
    ColorProfile::new_display_p3().encode().unwrap()
}

fn orange() -> RgbImage {
    RgbImage::from_pixel(8, 8, Rgb(STORED))
}

#[track_caller]
fn assert_shows(picture: &RgbaImage, colour: [u8; 4]) {
    let middle = picture[(picture.width() / 2, picture.height() / 2)];
    let is_close = |at: usize| middle[at].abs_diff(colour[at]) <= 2;
    assert!((0..4).all(is_close), "{middle:?} for {colour:?}");
}

#[test]
fn photos_and_faces_are_converted_to_srgb() {
    for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
        let (desk, bytes) = (Desk::new(), tagged(orange(), &display_p3(), format));
        assert_shows(&desk.import("卡片/orange", &bytes).unwrap(), SHOWN);
        assert_shows(&desk.import_cards().unwrap().0[0].1, SHOWN);
    }
}

#[test]
fn a_deep_linear_picture_keeps_its_shadows_and_its_alpha_when_it_is_scaled() {
    let mut linear = ColorProfile::new_srgb();
    let curve = Some(curve_from_gamma(1.0));
    (linear.red_trc, linear.green_trc, linear.blue_trc) = (curve.clone(), curve.clone(), curve);
    linear.cicp = None;
    // In 8 bits the red would be 0.
    let shadow = ImageBuffer::from_pixel(8200, 1, Rgba([120_u16, 32_768, 0, 32_896]));
    let bytes = tagged(shadow, &linear.encode().unwrap(), ImageFormat::Png);
    let photo = Desk::new().import("deep.png", &bytes).unwrap();
    assert_eq!(photo.width(), 8192);
    assert_shows(&photo, [6, 188, 0, 128]);
}

#[test]
fn a_grey_profile_is_applied_to_grey_alone() {
    let linear = ColorProfile::new_gray_with_gamma(1.0).encode().unwrap();
    let grey = GrayImage::from_pixel(8, 8, [128].into());
    let import = |bytes: Vec<u8>| Desk::new().import("a.png", &bytes).unwrap();
    let photo = import(tagged(grey, &linear, ImageFormat::Png));
    assert_shows(&photo, [188, 188, 188, 255]);
    let photo = import(tagged(orange(), &linear, ImageFormat::Png));
    assert_shows(&photo, [200, 100, 50, 255]);
}

#[test]
fn a_broken_profile_is_ignored() {
    let mut wiped = ColorProfile::new_display_p3();
    [wiped.red_colorant, wiped.green_colorant, wiped.blue_colorant] = [Xyzd::default(); 3];
    let broken = [b"no profile".to_vec(), display_p3()[..200].to_vec(), wiped.encode().unwrap()];
    for profile in broken {
        for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP] {
            let photo = Desk::new().import("a", &tagged(orange(), &profile, format));
            assert_shows(&photo.unwrap(), [200, 100, 50, 255]);
        }
    }
}

#[test]
fn a_garbled_profile_never_panics_nor_clears_the_picture() {
    let (mut dice, picture, whole) = (Dice::new(1, 0), orange().into(), display_p3());
    for _ in 0..20 {
        let mut garbled = whole.clone();
        garbled[dice.below(whole.len())] ^= 1 << dice.below(8);
        let profile = ColorProfile::new_from_slice(&garbled).ok();
        if let Some(converted) = profile.and_then(|profile| to_srgb(&picture, &profile)) {
            assert_eq!(converted[(4, 4)][3], u8::MAX);
        }
    }
}

/// Of a press whose inks are paler than pure ones: each leaves `left` of the light that it takes.
fn print_profile(left: f64, paper: f64) -> Vec<u8> {
    let srgb = ColorProfile::new_srgb();
    let primaries = [srgb.red_colorant, srgb.green_colorant, srgb.blue_colorant];
    // A corner for each choice of inks, with cyan as the highest bit and black as the lowest.
    let corner = |inks: u8| {
        let light = |ink: u8| if inks & (ink | 1) == 0 { paper } else { left };
        let lights = || [8, 4, 2].map(light).into_iter().zip(primaries);
        let sum = |part: fn(Xyzd) -> f64| lights().map(|(it, xyz)| it * part(xyz)).sum::<f64>();
        [sum(|it| it.x), sum(|it| it.y), sum(|it| it.z)].map(|it| (it * 32_768.0) as u16)
    };
    let straight = |channels| LutStore::Store16([0, u16::MAX].repeat(channels));
    let mut profile = ColorProfile::default();
    profile.profile_class = ProfileClass::OutputDevice;
    (profile.color_space, profile.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Xyz);
    profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: straight(4),
        clut_table: LutStore::Store16((0..16).flat_map(corner).collect()),
        output_table: straight(3),
        lut_type: LutType::Lut16,
    }));
    profile.encode().unwrap()
}

/// The two colours of the flag, which is stored as plain CMYK and as YCCK.
fn printed_flags(profile: &[u8]) -> [[RgbaImage; 2]; 2] {
    let body = [b"ICC_PROFILE\0\x01\x01", profile].concat();
    let length = (body.len() as u16 + 2).to_be_bytes();
    let cmyk = include_bytes!("../samples/cmyk.jpg");
    [&cmyk[..], include_bytes!("../samples/ycck.jpg")].map(|jpeg| {
        let bytes = [&jpeg[..2], &[0xff, 0xe2], &length, &body, &jpeg[2..]].concat();
        let photo = Desk::new().import("print.jpg", &bytes).unwrap();
        [4, 28].map(|x| RgbaImage::from_pixel(1, 1, photo[(x, 8)]))
    })
}

#[test]
fn inks_are_converted_by_their_print_profile() {
    // A fifth of the light is 124 in sRGB.
    for [red, blue] in printed_flags(&print_profile(0.2, 1.0)) {
        assert_shows(&red, [255, 124, 124, 255]);
        assert_shows(&blue, [124, 124, 255, 255]);
    }
}

#[test]
fn inks_are_taken_for_pure_where_the_print_profile_is_broken() {
    for profile in [print_profile(0.0, 0.0), print_profile(0.2, 1.0)[..200].to_vec()] {
        for [red, blue] in printed_flags(&profile) {
            assert_shows(&red, [255, 0, 0, 255]);
            assert_shows(&blue, [0, 0, 255, 255]);
        }
    }
}

//! What a JPEG's decoder does not tell: whether the file is whole, and what decoding will hold.

const START_OF_SCAN: u8 = 0xda;
const END: [u8; 2] = [0xff, 0xd9];
const PROGRESSIVE_FRAME: u8 = 0xc2;
/// Four components, none of them subsampled.
const MOST_SAMPLES_A_PIXEL: f64 = 4.0;

pub struct Outline {
    /// It stops before its end marker. The decoder would paint the rest grey.
    pub is_cut_short: bool,
    /// How many 16-bit coefficients are held for each pixel until the last scan is read.
    pub coefficients: f64,
}

pub fn outline(jpeg: &[u8]) -> Outline {
    // The segments are stepped over, since one may hold a thumbnail with an end marker of its own.
    let mut rest = jpeg.get(2..).unwrap_or_default();
    let mut frame = None;
    while let [0xff, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xff => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        if (0xc0..=PROGRESSIVE_FRAME).contains(&marker) {
            frame = (rest.get(10..length)).map(|components| (marker, components.as_chunks().0));
        }
        rest = rest.get(length..).unwrap_or_default();
    }
    let coefficients = match (frame, rest) {
        (Some((marker, components)), &[0xff, START_OF_SCAN, _, _, in_scan, ..]) => {
            let is_one_scan =
                marker != PROGRESSIVE_FRAME && usize::from(in_scan) == components.len();
            if is_one_scan {
                0.0
            } else {
                samples_a_pixel(components)
            }
        }
        _ => MOST_SAMPLES_A_PIXEL,
    };
    Outline {
        is_cut_short: !rest.windows(2).rev().any(|bytes| bytes == END),
        coefficients,
    }
}

/// A component's second byte says how densely it is sampled across and down.
fn samples_a_pixel(components: &[[u8; 3]]) -> f64 {
    let density = |&[_, sampling, _]: &[u8; 3]| u32::from(sampling >> 4) * u32::from(sampling & 15);
    let densest = components.iter().map(density).fold(1, u32::max);
    f64::from(components.iter().map(density).sum::<u32>()) / f64::from(densest)
}

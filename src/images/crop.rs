//! The part of a photo that a sliding puzzle shows.

use image::{RgbaImage, imageops};
use serde::{Deserialize, Serialize};

use crate::rules::{Size, slide};

const MOST_ZOOM: f32 = 3.0;

/// The photo is kept whole beside it, so it can be changed later.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Crop {
    columns: u8,
    rows: u8,
    /// The frame's middle, in shares of the photo's width and height.
    pub middle: [f32; 2],
    /// From 0, the largest frame that fits, to 1.
    pub closeness: f32,
}

impl Crop {
    /// From the tallest to the widest, with the square of this side among them.
    pub fn shapes(side: u8) -> [Size; 7] {
        [(3, 5), (3, 4), (4, 5), (side, side), (5, 4), (4, 3), (5, 3)]
            .map(|(columns, rows)| Size::new(columns, rows))
    }

    /// The shape that cuts off the least, held to the top, where heads are.
    pub fn proposed((width, height): (u32, u32), side: u8) -> Self {
        let misfit = |size: &Size| (aspect(*size) * height as f32 / width as f32).ln().abs();
        let best = Self::shapes(side).into_iter().min_by(|a, b| misfit(a).total_cmp(&misfit(b)));
        let Size { columns, rows } = best.unwrap_or(Size::new(side, side));
        Self { columns, rows, middle: [0.5, 0.0], closeness: 0.0 }
    }

    pub fn shape(self) -> Size {
        let side = |side: u8| side.clamp(*slide::SIDES.start(), *slide::SIDES.end());
        Size::new(side(self.columns), side(self.rows))
    }

    pub fn reshape(&mut self, shape: Size) {
        (self.columns, self.rows) = (shape.columns, shape.rows);
    }

    /// Whether a board of this size shows all of the frame.
    pub fn suits(self, size: Size) -> bool {
        aspect(self.shape()) == aspect(size)
    }

    /// Left, top, width and height, in shares of the photo's, and always within it.
    pub fn frame(self, (width, height): (u32, u32)) -> [f32; 4] {
        let wide = aspect(self.shape()) * height as f32 / width as f32;
        let zoom = 1.0 + (MOST_ZOOM - 1.0) * self.closeness.clamp(0.0, 1.0);
        let (across, down) = (wide.min(1.0) / zoom, wide.recip().min(1.0) / zoom);
        let start = |middle: f32, length: f32| (middle - length / 2.0).clamp(0.0, 1.0 - length);
        [start(self.middle[0], across), start(self.middle[1], down), across, down]
    }

    pub(super) fn cut(self, photo: &RgbaImage) -> RgbaImage {
        let [left, top, across, down] = self.frame(photo.dimensions());
        let (width, height) = (photo.width() as f32, photo.height() as f32);
        let length = |pixels: f32| (pixels.round() as u32).max(1);
        let (x, y) = ((left * width) as u32, (top * height) as u32);
        imageops::crop_imm(photo, x, y, length(across * width), length(down * height)).to_image()
    }
}

fn aspect(size: Size) -> f32 {
    f32::from(size.columns) / f32::from(size.rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_proposed_board_has_the_photos_shape_and_keeps_its_top() {
        let shapes = [(3000, 4000), (1080, 1920), (500, 510), (6000, 4000), (9000, 1000)];
        let proposed = shapes.map(|photo| Crop::proposed(photo, 6));
        assert_eq!(proposed.map(|it| it.shape().to_string()), ["3x4", "3x5", "6x6", "5x3", "5x3"]);
        assert_eq!(proposed[1].frame(shapes[1])[..3], [0.0, 0.0, 1.0]);
    }

    #[test]
    fn no_stored_values_put_the_frame_off_the_photo() {
        let wild = r#"{"columns": 0, "rows": 255, "middle": [1e30, -7], "closeness": 99}"#;
        let crop: Crop = serde_json::from_str(wild).unwrap();
        assert_eq!(crop.cut(&RgbaImage::new(300, 150)).dimensions(), (5, 50));
        assert_eq!(crop.cut(&RgbaImage::new(1, 1)).dimensions(), (1, 1));
    }
}

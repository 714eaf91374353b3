//! A tile without its picture: shadow, thickness, face, and the mark of its state.

use resvg::tiny_skia::{
    Color, GradientStop, LineCap, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point, Rect,
    Shader, SpreadMode, Stroke, Transform,
};

use super::raster::{self, fill, rgb, rounded};

/// A cell's height ÷ its width.
pub const TILE_ASPECT: f32 = 1.1;
pub(super) const TALL_ASPECT: f32 = 1.38;

/// Each state has a mark of its own as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileState {
    Plain,
    /// Red-orange, with a heavy ring.
    Selected,
    /// Green, with dark corner brackets.
    Hinted,
    /// Its kind is highlighted: violet, with a ring of beads.
    Lit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finish {
    Ivory,
    /// Ivory that does not glare on the dark mat.
    Dimmed,
    HighContrast,
}

/// Colours as 0xRRGGBB.
struct Palette {
    /// From top to bottom.
    face: [u32; 2],
    side: [u32; 2],
    outline: u32,
    shadow: u32,
    mark: u32,
}

const IVORY: Palette = Palette {
    face: [0xfffef9, 0xf8efdb],
    side: [0xe8d3a8, 0xc7a56f],
    outline: 0xa98653,
    shadow: 0x3d2508,
    mark: 0x000000,
};
const DIMMED: Palette = Palette {
    face: [0xf3ecdc, 0xe6dac1],
    side: [0xcdb78f, 0xa3865a],
    outline: 0x6b563a,
    shadow: 0x000000,
    ..IVORY
};
const HIGH_CONTRAST: Palette =
    Palette { face: [0xffffff, 0xffffff], side: [0xb4b4b4, 0x8c8c8c], outline: 0x141414, ..DIMMED };
const SELECTED: Palette = Palette {
    face: [0xfff0d6, 0xffc999],
    side: [0xd24620, 0xa53113],
    outline: 0x9c2c10,
    shadow: 0xff4d12,
    mark: 0xe4572e,
};
const HINTED: Palette = Palette {
    face: [0xeefddf, 0xbdeeaa],
    side: [0x7fd486, 0x45a85a],
    outline: 0x2f9147,
    shadow: 0x1fc24d,
    mark: 0x08481f,
};
const LIT: Palette = Palette {
    face: [0xf1efff, 0xcfcbff],
    side: [0x8279e6, 0x564bbd],
    outline: 0x483da6,
    shadow: 0x6455ff,
    mark: 0x5243cc,
};

/// Layers of faint ink stand in for a blur, which would cost far more.
const SHADOW_LAYERS: u8 = 4;
const BEADS_A_SIDE: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Body {
    width: u32,
    height: u32,
    finish: Finish,
}

impl Body {
    pub fn new(width: u32, height: u32, finish: Finish) -> Self {
        Self { width: raster::clamp_side(width), height: raster::clamp_side(height), finish }
    }

    /// Left, top and side of the square for the picture.
    pub fn picture_area(self, is_photo: bool) -> (u32, u32, u32) {
        let face = self.face();
        let room = face.width().min(face.height());
        // The smallest tiles cannot spare as wide a border, and a photo needs none but its state's.
        let border = (room * if room < 32.0 || is_photo { 0.05 } else { 0.09 }).round();
        let side = room - 2.0 * border;
        let left = face.left() + (face.width() - side) / 2.0;
        let top = face.top() + (face.height() - side) / 2.0;
        (left as u32, top as u32, side as u32)
    }

    /// Left, top, width and height of an upright picture.
    pub fn tall_picture_area(self) -> (u32, u32, u32, u32) {
        let face = self.face();
        let width = (face.width().min(face.height() * 0.75) * 0.86).round();
        let height = (width / 0.75).round();
        let left = face.left() + (face.width() - width) / 2.0;
        let top = face.top() + (face.height() - height) / 2.0;
        (left.round() as u32, top.round() as u32, width as u32, height as u32)
    }

    pub fn paint(self, state: TileState) -> Pixmap {
        let palette = match (state, self.finish) {
            (TileState::Plain, Finish::Ivory) => IVORY,
            (TileState::Plain, Finish::Dimmed) => DIMMED,
            (TileState::Plain, Finish::HighContrast) => HIGH_CONTRAST,
            (TileState::Selected, _) => SELECTED,
            (TileState::Hinted, _) => HINTED,
            (TileState::Lit, _) => LIT,
        };
        let mut canvas = raster::blank(self.width, self.height);
        self.draw_shadow(&mut canvas, &palette, state != TileState::Plain);
        self.draw_block(&mut canvas, &palette);
        let ink = paint(Shader::SolidColor(rgb(palette.mark)));
        match state {
            TileState::Plain => {}
            TileState::Selected => self.draw_mark(&mut canvas, &ink, 0.075, rounded),
            TileState::Hinted => self.draw_mark(&mut canvas, &ink, 0.095, Self::brackets),
            TileState::Lit => self.draw_mark(&mut canvas, &ink, 0.06, Self::beads),
        }
        canvas
    }

    /// A share of the tile's size, in whole pixels so that straight edges stay crisp.
    fn pixels(self, share: f32) -> f32 {
        let unit = (self.width as f32).min(self.height as f32 / TILE_ASPECT);
        (unit * share).round().max(1.0)
    }

    fn radius(self) -> f32 {
        self.pixels(0.15)
    }

    /// Face and thickness together. The rest of the cell is the gap, where the shadow falls.
    fn block(self) -> Rect {
        let (width, height) = (self.width as f32, self.height as f32);
        let (gap, above, below) = (self.pixels(0.028), self.pixels(0.016), self.pixels(0.045));
        Rect::from_ltrb(gap, above, width - gap, height - below)
            .or(Rect::from_xywh(0.0, 0.0, width, height))
            .expect("a cell is never empty")
    }

    fn face(self) -> Rect {
        let block = self.block();
        let height = block.height() - self.pixels(0.095);
        Rect::from_xywh(block.left(), block.top(), block.width(), height).unwrap_or(block)
    }

    fn draw_shadow(self, canvas: &mut Pixmap, palette: &Palette, glows: bool) {
        let block = self.block();
        let mut colour = rgb(palette.shadow);
        colour.set_alpha(if glows { 0.3 } else { 0.085 });
        let ink = paint(Shader::SolidColor(colour));
        for layer in 1..=SHADOW_LAYERS {
            let share = f32::from(layer) / f32::from(SHADOW_LAYERS);
            let spread = block.left() * share;
            let rise = if glows { block.top() * share } else { -spread };
            let drop = (self.height as f32 - block.bottom()) * share;
            let (left, right) = (block.left() - spread, block.right() + spread);
            let area = Rect::from_ltrb(left, block.top() - rise, right, block.bottom() + drop);
            fill(canvas, area, self.radius() + spread, &ink);
        }
    }

    fn draw_block(self, canvas: &mut Pixmap, palette: &Palette) {
        let (block, face) = (self.block(), self.face());
        let line = self.pixels(if self.finish == Finish::HighContrast { 0.025 } else { 0.008 });
        let outline = paint(Shader::SolidColor(rgb(palette.outline)));
        fill(canvas, Some(block), self.radius(), &outline);

        let radius = self.radius() - line;
        let side = fade(palette.side, face.bottom() - radius, block.bottom());
        fill(canvas, block.inset(line, line), radius, &side);

        // A bright lip, where the face's rounded edge catches the light.
        let lip = paint(Shader::SolidColor(Color::from_rgba8(255, 255, 255, 235)));
        fill(canvas, face.inset(line, line), radius, &lip);
        let inset = line + self.pixels(0.016) * 0.75;
        let top = fade(palette.face, face.top(), face.bottom());
        fill(canvas, face.inset(inset, inset), self.radius() - inset, &top);
    }

    /// Strokes a shape that runs along the inside of the face's edge.
    fn draw_mark(
        self,
        canvas: &mut Pixmap,
        ink: &Paint,
        weight: f32,
        shape: fn(Rect, f32) -> Option<Path>,
    ) {
        let width = self.pixels(weight).max(1.5);
        let track = self.face().inset(width / 2.0, width / 2.0);
        let radius = (self.radius() - width / 2.0).max(0.0);
        if let Some(path) = track.and_then(|track| shape(track, radius)) {
            let pen = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
            canvas.stroke_path(&path, ink, &pen, Transform::identity(), None);
        }
    }

    fn brackets(track: Rect, radius: f32) -> Option<Path> {
        let arm = track.width().min(track.height()) * 0.2;
        let mut path = PathBuilder::new();
        for (x, across) in [(track.left(), 1.0), (track.right(), -1.0)] {
            for (y, down) in [(track.top(), 1.0), (track.bottom(), -1.0)] {
                path.move_to(x, y + down * arm);
                path.line_to(x, y + down * radius);
                path.quad_to(x, y, x + across * radius, y);
                path.line_to(x + across * arm, y);
            }
        }
        path.finish()
    }

    fn beads(track: Rect, radius: f32) -> Option<Path> {
        let mut path = PathBuilder::new();
        for bead in 0..BEADS_A_SIDE {
            let share = f32::from(bead) / f32::from(BEADS_A_SIDE - 1);
            let along = |start: f32, length: f32| start + radius + (length - 2.0 * radius) * share;
            let (x, y) = (along(track.left(), track.width()), along(track.top(), track.height()));
            for (x, y) in
                [(x, track.top()), (x, track.bottom()), (track.left(), y), (track.right(), y)]
            {
                // A line of no length, drawn with round caps, is a dot.
                path.move_to(x, y);
                path.line_to(x, y);
            }
        }
        path.finish()
    }
}

fn paint(shader: Shader<'static>) -> Paint<'static> {
    Paint { shader, ..Paint::default() }
}

fn fade([from, to]: [u32; 2], top: f32, bottom: f32) -> Paint<'static> {
    let gradient = LinearGradient::new(
        Point::from_xy(0.0, top),
        Point::from_xy(0.0, bottom),
        vec![GradientStop::new(0.0, rgb(from)), GradientStop::new(1.0, rgb(to))],
        SpreadMode::Pad,
        Transform::identity(),
    );
    paint(gradient.unwrap_or(Shader::SolidColor(rgb(from))))
}

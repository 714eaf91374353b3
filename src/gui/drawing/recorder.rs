//! Walks Slint's elements, and lists what they show.

use std::any::Any;
use std::pin::Pin;
use std::sync::Arc;

use i_slint_core::item_rendering::{
    CachedRenderingData as Cache, ItemRenderer, RenderBorderRectangle, RenderImage,
    RenderRectangle, RenderText,
};
use i_slint_core::item_tree::ItemTreeRc;
use i_slint_core::items::{
    BoxShadow, ImageItem, ItemRc, ItemRef, LineCap, LineJoin, Path, TextInput,
};
use i_slint_core::lengths::{
    LogicalBorderRadius, LogicalPoint, LogicalRect, LogicalSize, LogicalVector, ScaleFactor,
};
use i_slint_core::textlayout::sharedparley::{
    self, GlyphRenderer, PhysicalLength, PhysicalRect, RectangleBorder, TextLayoutCache, fontique,
    parley,
};
use i_slint_core::window::{WindowAdapterRc, WindowInner};
use lyon_path::Event;
use slint::{Brush, Color, Image};
use swash::zeno::{Cap, Command, Fill, Join, Point, Stroke, Style};

use super::masks::{Face, Masks, SUBPIXELS};
use super::pictures::Pictures;
use super::pixel::Colour;
use super::scene::{Area, Mark, Mask, Panel, Shape, State, rounded};
use super::tiles::Tiles;

/// In pixels from its element, for a point of a path.
const FARTHEST: f32 = 20_000.0;

pub struct Recorder<'a> {
    pub marks: Vec<Mark>,
    pub window: &'a WindowInner,
    pub scale: ScaleFactor,
    pub layouts: &'a TextLayoutCache,
    pub masks: &'a mut Masks,
    pub pictures: &'a mut Pictures,
    pub tiles: &'a mut Tiles,
    pub state: State,
    pub saved: Vec<State>,
}

impl Recorder<'_> {
    /// From the element's own units.
    fn area(&self, rect: LogicalRect) -> Area {
        rounded(rect.translate(self.state.origin) * self.scale)
    }

    fn colour(&self, colour: Color) -> Colour {
        Colour::new(colour, self.state.opacity)
    }

    fn add(&mut self, place: Area, shape: Shape) {
        if let Some(visible) = place.intersection(&self.state.clip) {
            self.marks.push(Mark { place, visible, shape });
        }
    }

    fn add_panel(&mut self, place: Area, fill: Color, border: (Color, f32), radii: [[f32; 2]; 2]) {
        let most = place.width().min(place.height()) / 2;
        let (fill, colour) = (self.colour(fill), self.colour(border.0));
        let border_width =
            if colour == Colour::CLEAR { 0 } else { (border.1 as i32).min(most + 1) };
        if fill != Colour::CLEAR || border_width > 0 {
            let radii = radii.map(|two| two.map(|it| (it as i32).min(most).max(0)));
            self.add(place, Shape::Panel(Panel { fill, border: colour, border_width, radii }));
        }
    }

    /// A picture that is all of an instance of a `for` or an `if`.
    fn add_tile(&mut self, item: &ItemRc, image: Pin<&ImageItem>) {
        let mut state = self.state;
        self.marks.extend(self.tiles.mark(item, state, || {
            let (place, scale) = (item.geometry(), ScaleFactor::new(self.window.scale_factor()));
            state.origin += place.origin.to_vector();
            // A picture is painted when it is first asked for.
            let is_seen = rounded(LogicalRect::new(state.origin.to_point(), place.size) * scale)
                .intersects(&state.clip);
            (is_seen && state.opacity > 0.0)
                .then(|| self.pictures.mark(image, place.size, state, scale))?
        }));
    }

    fn add_stencil(&mut self, mask: Arc<Mask>, origin: [i32; 2], colour: Colour) {
        self.add(mask.place.translate(origin.into()), Shape::Stencil(mask, colour));
    }
}

impl ItemRenderer for Recorder<'_> {
    fn draw_rectangle(
        &mut self,
        rect: Pin<&dyn RenderRectangle>,
        _: &ItemRc,
        size: LogicalSize,
        _: &Cache,
    ) {
        self.add_panel(
            self.area(size.into()),
            rect.background().color(),
            Default::default(),
            Default::default(),
        );
    }

    fn draw_border_rectangle(
        &mut self,
        rect: Pin<&dyn RenderBorderRectangle>,
        _: &ItemRc,
        size: LogicalSize,
        _: &Cache,
    ) {
        let border = (rect.border_color().color(), (rect.border_width() * self.scale).get());
        let radius = rect.border_radius() * self.scale;
        let radii =
            [[radius.top_left, radius.top_right], [radius.bottom_left, radius.bottom_right]];
        self.add_panel(self.area(size.into()), rect.background().color(), border, radii);
    }

    fn draw_image(
        &mut self,
        image: Pin<&dyn RenderImage>,
        _: &ItemRc,
        size: LogicalSize,
        _: &Cache,
    ) {
        self.marks.extend(self.pictures.mark(image, size, self.state, self.scale));
    }

    fn draw_text(
        &mut self,
        text: Pin<&dyn RenderText>,
        item: &ItemRc,
        size: LogicalSize,
        _: &Cache,
    ) {
        sharedparley::draw_text(self, text, Some(item), size, Some(self.layouts));
    }

    fn draw_text_input(&mut self, input: Pin<&TextInput>, item: &ItemRc, size: LogicalSize) {
        sharedparley::draw_text_input(self, input, item, size, self.layouts);
    }

    fn draw_path(&mut self, path: Pin<&Path>, item: &ItemRc, size: LogicalSize) {
        let Some((offset, events)) = path.fitted_path_events(item) else { return };
        let (place, scale) = (self.area(size.into()), self.scale.get());
        let shift = ((self.state.origin + offset) * self.scale).to_untyped()
            - place.min.to_f32().to_vector();
        let mut key = Vec::new();
        let mut commands = Vec::new();
        for event in events.iter() {
            key.push(key.len() as u32);
            let mut point = |at: lyon_path::math::Point| {
                let at = at * scale + shift;
                key.extend([at.x, at.y].map(f32::to_bits));
                Point::new(at.x, at.y)
            };
            commands.push(match event {
                Event::Begin { at } => Command::MoveTo(point(at)),
                Event::Line { to, .. } => Command::LineTo(point(to)),
                Event::Quadratic { ctrl, to, .. } => Command::QuadTo(point(ctrl), point(to)),
                Event::Cubic { ctrl1, ctrl2, to, .. } => {
                    Command::CurveTo(point(ctrl1), point(ctrl2), point(to))
                }
                Event::End { close: true, .. } => Command::Close,
                Event::End { .. } => continue,
            });
        }
        // A path of one point, fitted to its element, has no finite place.
        if place.is_empty() || !key.iter().all(|&it| f32::from_bits(it).abs() < FARTHEST) {
            return;
        }
        let mut stroke = Stroke::new(path.stroke_width().get() * scale);
        stroke.cap(if path.stroke_line_cap() == LineCap::Round { Cap::Round } else { Cap::Butt });
        stroke.join(if path.stroke_line_join() == LineJoin::Round {
            Join::Round
        } else {
            Join::Miter
        });
        let pen = (stroke.width.to_bits(), stroke.start_cap as u8, stroke.join as u8);
        let layers = [
            (path.fill(), None, Style::Fill(Fill::NonZero)),
            (path.stroke(), Some(pen), Style::Stroke(stroke)),
        ];
        self.save_state();
        self.combine_clip(size.into(), LogicalBorderRadius::default());
        for (brush, pen, style) in layers {
            let colour = self.colour(brush.color());
            if colour != Colour::CLEAR && pen.is_none_or(|_| stroke.width > 0.0) {
                let mask = self.masks.path((&key, pen), &commands, style);
                self.add_stencil(mask, place.min.into(), colour);
            }
        }
        self.restore_state();
    }

    /// It asks for no text's size, as Slint's own would.
    fn filter_item(
        &mut self,
        item: &ItemRc,
        _: &WindowAdapterRc,
    ) -> (bool, LogicalPoint, Option<LogicalSize>) {
        if let Some(image) = ItemRef::downcast_pin::<ImageItem>(item.borrow())
            && ItemTreeRc::borrow_pin(item.item_tree()).as_ref().get_item_tree().len() == 1
        {
            self.add_tile(item, image);
            return (false, LogicalPoint::zero(), None);
        }
        let place = item.geometry();
        (self.area(place).intersects(&self.state.clip), place.origin, Some(place.size))
    }

    fn combine_clip(&mut self, rect: LogicalRect, _: LogicalBorderRadius) -> bool {
        let clip = self.area(rect).intersection(&self.state.clip);
        self.state.clip = clip.unwrap_or_default();
        clip.is_some()
    }

    fn get_current_clip(&self) -> LogicalRect {
        (self.state.clip.to_rect().to_f32().cast_unit() / self.scale).translate(-self.state.origin)
    }

    fn translate(&mut self, distance: LogicalVector) {
        self.state.origin += distance;
    }

    fn apply_opacity(&mut self, opacity: f32) {
        self.state.opacity *= opacity;
    }

    fn global_alpha_transparent(&self) -> bool {
        self.state.opacity <= 0.0
    }

    fn save_state(&mut self) {
        self.saved.push(self.state);
    }

    fn restore_state(&mut self) {
        self.state = self.saved.pop().unwrap_or(self.state);
    }

    fn scale_factor(&self) -> ScaleFactor {
        self.scale
    }

    fn window(&self) -> &WindowInner {
        self.window
    }

    fn as_any(&mut self) -> Option<&mut dyn Any> {
        None
    }

    fn draw_window_background(
        &mut self,
        _: Pin<&dyn RenderRectangle>,
        _: &ItemRc,
        _: LogicalSize,
        _: &Cache,
    ) {
    }
    fn draw_box_shadow(&mut self, _: Pin<&BoxShadow>, _: &ItemRc, _: LogicalSize) {}
    fn draw_cached_pixmap(&mut self, _: &ItemRc, _: &dyn Fn(&mut dyn FnMut(u32, u32, &[u8]))) {}
    fn draw_string(&mut self, _: &str, _: Color) {}
    fn draw_image_direct(&mut self, _: Image) {}
    fn rotate(&mut self, _: f32) {}
    fn scale(&mut self, _: f32, _: f32) {}
}

impl GlyphRenderer for Recorder<'_> {
    type PlatformBrush = Color;

    fn platform_text_fill_brush(&mut self, brush: Brush, _: LogicalSize) -> Option<Color> {
        Some(brush.color())
    }

    fn platform_brush_for_color(&mut self, colour: &Color) -> Option<Color> {
        Some(*colour)
    }

    fn platform_text_stroke_brush(&mut self, _: Brush, _: f32, _: LogicalSize) -> Option<Color> {
        None
    }

    fn draw_glyph_run(
        &mut self,
        font: &parley::FontData,
        size: PhysicalLength,
        variation: &[i16],
        _: &fontique::Synthesis,
        colour: Color,
        top: PhysicalLength,
        glyphs: &mut dyn Iterator<Item = parley::layout::Glyph>,
    ) {
        let (origin, colour) = (self.state.origin * self.scale, self.colour(colour));
        // Whole sizes keep stems even.
        let face = Face { font, size: size.get().trunc(), variation };
        // Glyph 0 is a font's box for what it lacks.
        for glyph in glyphs.filter(|glyph| glyph.id != 0) {
            let x = ((origin.x + glyph.x) * SUBPIXELS as f32).round() as i32;
            let y = (origin.y + glyph.y + top.get()).round() as i32;
            let mask = self.masks.glyph(face, glyph.id as u16, x.rem_euclid(SUBPIXELS));
            self.add_stencil(mask, [x.div_euclid(SUBPIXELS), y], colour);
        }
    }

    fn fill_rectangle(
        &mut self,
        rect: PhysicalRect,
        fill: Color,
        radius: PhysicalLength,
        border: Option<RectangleBorder<Color>>,
    ) {
        let place = rounded(rect.translate(self.state.origin * self.scale));
        let border = border.map(|it| (it.brush, it.width.get())).unwrap_or_default();
        self.add_panel(place, fill, border, [[radius.get(); 2]; 2]);
    }
}

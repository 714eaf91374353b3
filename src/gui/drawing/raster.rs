//! Paints a scene's marks, in bands that stay in the processor's cache.

use std::ops::Range;

use super::damage::CELL;
use super::pixel::{self, Colour};
use super::scene::{Area, Mark, Mask, Panel, Picture, Shape};
use crate::art::cores;

/// One row of cells.
struct Band<'a> {
    pixels: &'a mut [u32],
    width: usize,
    top: i32,
}

/// `runs` are as [`Cells::changes_since`](super::damage::Cells::changes_since) gives them.
pub fn paint(marks: &[Mark], runs: &[Area], pixels: &mut [u32], width: usize) {
    let changed = runs.iter().map(|run| run.area() as usize).sum();
    let bands = pixels.chunks_mut(CELL as usize * width).zip((0..).step_by(CELL as usize));
    cores::share(cores::worth(changed), bands, |(pixels, top)| {
        let mut band = Band { pixels, width, top };
        let first = runs.partition_point(|run| run.min.y < top);
        for run in runs[first..].iter().take_while(|run| run.min.y == top) {
            band.paint(marks, run);
        }
    });
}

impl Band<'_> {
    fn paint(&mut self, marks: &[Mark], run: &Area) {
        let first = marks.iter().rposition(|mark| mark.hides(run)).unwrap_or(0);
        for mark in &marks[first..] {
            let Some(area) = mark.visible.intersection(run) else { continue };
            // From here on, all is counted from the shape's own corner.
            let (place, size) = (mark.place.min, mark.place.size());
            let columns = area.min.x - place.x..area.max.x - place.x;
            let start = (area.min.y - self.top) as usize * self.width;
            let lines = self.pixels[start..].chunks_mut(self.width);
            let rows = lines.zip(area.y_range()).map(|(line, y)| {
                (y - place.y, &mut line[area.min.x as usize..area.max.x as usize])
            });
            match &mark.shape {
                Shape::Panel(it) => {
                    rows.for_each(|(y, row)| panel(it, size.into(), y, &columns, row))
                }
                Shape::Picture(it, opacity) => picture(it, *opacity, size.into(), &columns, rows),
                Shape::Stencil(it, colour) => rows.for_each(|(y, row)| {
                    pixel::stencil(*colour, &mask_row(it, y)[columns.start as usize..], row);
                }),
            }
        }
    }
}

fn mask_row(mask: &Mask, y: i32) -> &[u8] {
    &mask.coverage[(y * mask.place.width()) as usize..]
}

fn panel(panel: &Panel, [width, height]: [i32; 2], y: i32, columns: &Range<i32>, row: &mut [u32]) {
    let (from_edge, radii) =
        if 2 * y < height { (y, panel.radii[0]) } else { (height - 1 - y, panel.radii[1]) };
    let border = panel.border.over(panel.fill);
    // Between its two ends, a row has one colour.
    let inset = if from_edge < panel.border_width { 0 } else { panel.border_width };
    let [left, right] = radii.map(|it| inset + curve(from_edge - inset, it - inset));
    let within = |x: i32| (x.clamp(columns.start, columns.end) - columns.start) as usize;
    let (start, rest) = row.split_at_mut(within(left));
    let (middle, end) = rest.split_at_mut(within(width - right).saturating_sub(start.len()));
    pixel::fill(if from_edge < panel.border_width { border } else { panel.fill }, middle);

    let lay = |from_side: i32, radius: i32, pixel: &mut u32| {
        let inset = panel.border_width;
        let outer = coverage(from_side, from_edge, radius);
        let inner = coverage(from_side - inset, from_edge - inset, radius - inset).min(outer);
        panel.fill.faded(inner).beside(border.faded(outer - inner)).lay(pixel);
    };
    // What lies wholly outside a corner is passed over.
    let [before, after] = radii.map(|it| (curve(from_edge + 1, it + 1) - 3).max(0));
    for (x, pixel) in (columns.start..).zip(start).filter(|it| it.0 >= before) {
        lay(x, radii[0], pixel);
    }
    for (x, pixel) in (width - columns.end..).zip(end.iter_mut().rev()).filter(|it| it.0 >= after) {
        lay(x, radii[1], pixel);
    }
}

/// The pixels at the end of a row, so far inside a rounded corner, that it does not wholly cover.
fn curve(down: i32, radius: i32) -> i32 {
    let (reach, y) = (radius as f32 - 0.5, (radius - down) as f32 - 0.5);
    if down < radius { (reach - (reach * reach - y * y).sqrt()).ceil() as i32 } else { 0 }
}

/// Of the pixel that is so far inside the two edges of a rounded corner.
fn coverage(across: i32, down: i32, radius: i32) -> u8 {
    if across.min(down) < 0 {
        return 0;
    } else if across.max(down) >= radius {
        return u8::MAX;
    }
    let [x, y] = [across, down].map(|it| (radius - it) as f32 - 0.5);
    ((radius as f32 + 0.5 - (x * x + y * y).sqrt()) * 255.0) as u8
}

fn picture<'a>(
    picture: &Picture,
    opacity: u8,
    size: [i32; 2],
    columns: &Range<i32>,
    rows: impl Iterator<Item = (i32, &'a mut [u32])>,
) {
    let own = [picture.0.width(), picture.0.height()].map(|it| it as usize);
    if picture.is_opaque() {
        let lay = |from: &[_], row: &mut _| pixel::lay_rgb(from, opacity, row);
        stretch(picture.bytes().as_chunks().0, own, size, columns, rows, lay);
    } else {
        let lay = |from: &[_], row: &mut _| pixel::lay_rgba(from, opacity, row);
        stretch(picture.bytes().as_chunks().0, own, size, columns, rows, lay);
    }
}

/// By the nearest pixel. Pictures are painted at their size, and stretched only while they move.
fn stretch<'a, P: Copy>(
    source: &[P],
    [own_width, own_height]: [usize; 2],
    size: [i32; 2],
    columns: &Range<i32>,
    rows: impl Iterator<Item = (i32, &'a mut [u32])>,
    lay: impl Fn(&[P], &mut [u32]),
) {
    let [width, height] = size.map(|it| it as usize);
    let (step, mut stretched) = (((own_width as u64) << 32) / width as u64, Vec::new());
    for (y, row) in rows {
        let line = &source[(2 * y as usize + 1) * own_height / (2 * height) * own_width..];
        if own_width == width {
            lay(&line[columns.start as usize..][..row.len()], row);
        } else {
            stretched.clear();
            stretched.extend(
                columns.clone().map(|x| line[((x as u64 * step + step / 2) >> 32) as usize]),
            );
            lay(&stretched, row);
        }
    }
}

/// What lies behind everything, so that every pixel is opaque.
pub fn ground(background: Colour, window: Area) -> Mark {
    let fill = background.over(Colour::BLACK);
    let panel = Panel { fill, border: Colour::CLEAR, border_width: 0, radii: [[0; 2]; 2] };
    Mark { place: window, visible: window, shape: Shape::Panel(panel) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_a_panel_is_as_if_each_pixel_were_worked_out() {
        let [fill, border] = [0x80_20_40_60, 0xff_f0_10_10]
            .map(|it| Colour::new(slint::Color::from_argb_encoded(it), 1.0));
        for (radius, border_width) in (0..=60).flat_map(|it| [0, 1, 3, 20].map(|width| (it, width)))
        {
            let (shape, side) =
                (Panel { fill, border, border_width, radii: [[radius; 2]; 2] }, 121);
            for y in 0..side {
                let mut row = [0xff00_0000; 121];
                panel(&shape, [side; 2], y, &(0..side), &mut row);
                for (x, drawn) in (0..).zip(row) {
                    let [across, down] = [x, y].map(|it: i32| it.min(side - 1 - it));
                    let outer = coverage(across, down, radius);
                    let inner =
                        coverage(across - border_width, down - border_width, radius - border_width)
                            .min(outer);
                    let mut expected = 0xff00_0000;
                    fill.faded(inner).beside(border.faded(outer - inner)).lay(&mut expected);
                    assert_eq!(drawn, expected, "{radius} {border_width} {x} {y}");
                }
            }
        }
    }
}

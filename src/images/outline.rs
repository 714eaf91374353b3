//! What a JPEG's decoder does not tell: where the picture ends, and what decoding will hold.

const START_OF_SCAN: u8 = 0xda;
pub const END: u8 = 0xd9;
const FIRST_FRAME: u8 = 0xc0;
const PROGRESSIVE_FRAME: u8 = 0xc2;
/// Four components, none of them subsampled.
const MOST_SAMPLES_A_PIXEL: f64 = 4.0;
/// A download that stopped may be filled up with zeros, which would pass for pixels. A picture's
/// own data may end with a few.
const MOST_LAST_ZEROS: usize = 4;

pub struct Outline {
    pub ending: Ending,
    /// How many 16-bit coefficients are held for each pixel until the last scan is read.
    pub coefficients: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Marked,
    /// The last scan has no end marker, and stops before this byte. Only decoding tells whether
    /// it is whole.
    Unmarked(usize),
    /// The last scan never begins.
    CutShort,
}

struct Frame<'a> {
    is_progressive: bool,
    /// The number of each, how densely it is sampled across and down, and its table.
    components: &'a [[u8; 3]],
    /// For each component, a bit for each coefficient that no scan has finished.
    unfinished: Vec<u64>,
}

pub fn outline(jpeg: &[u8]) -> Outline {
    let (mut at, mut frame, mut coefficients) = (2, None, None);
    let ending = loop {
        let next = next_marker(jpeg, at);
        if next.is_some_and(|it| jpeg[it + 1] == END) {
            break Ending::Marked;
        }
        if frame.as_ref().is_some_and(Frame::is_finished) {
            let scan = &jpeg[at..next.unwrap_or(jpeg.len())];
            let zeros = scan.iter().rev().take_while(|&&byte| byte == 0).count();
            break Ending::Unmarked(at + scan.len() - zeros.saturating_sub(MOST_LAST_ZEROS));
        }
        // Segments are stepped over, since one may hold a thumbnail with markers of its own.
        let Some((marker, body, end)) = next.and_then(|it| segment(jpeg, it)) else {
            break Ending::CutShort;
        };
        match (marker, &mut frame) {
            (FIRST_FRAME..=PROGRESSIVE_FRAME, None) => frame = Frame::read(marker, body),
            (START_OF_SCAN, Some(frame)) => {
                frame.note_scan(body);
                coefficients.get_or_insert(frame.coefficients_held());
            }
            _ => {}
        }
        at = end;
    };
    Outline { ending, coefficients: coefficients.unwrap_or(MOST_SAMPLES_A_PIXEL) }
}

/// In a scan, 0xff is otherwise followed by a zero, more padding or the number of a restart.
fn next_marker(jpeg: &[u8], from: usize) -> Option<usize> {
    let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
    Some(from + jpeg.get(from..)?.windows(2).position(is_marker)?)
}

/// Its marker, its body, and where it ends.
fn segment(jpeg: &[u8], at: usize) -> Option<(u8, &[u8], usize)> {
    let &[_, marker, high, low] = jpeg[at..].first_chunk()?;
    let end = at + 2 + usize::from(u16::from_be_bytes([high, low]));
    Some((marker, jpeg.get(at + 4..end)?, end))
}

impl<'a> Frame<'a> {
    fn read(marker: u8, body: &'a [u8]) -> Option<Self> {
        let components = body.get(6..)?.as_chunks().0;
        (!components.is_empty()).then(|| Self {
            is_progressive: marker == PROGRESSIVE_FRAME,
            components,
            unfinished: vec![u64::MAX; components.len()],
        })
    }

    fn note_scan(&mut self, header: &[u8]) {
        let [_, scanned @ .., first, last, precision] = header else {
            return;
        };
        // Some phones write zeros for the range of a scan that is not progressive.
        let finished = if self.is_progressive {
            let range = (*first..=*last.min(&63)).filter(|_| precision & 15 == 0);
            range.fold(0, |bits, coefficient| bits | 1 << coefficient)
        } else {
            u64::MAX
        };
        // A careless encoder may give its components one number, and scan them all at once.
        let is_all = scanned.len() == 2 * self.components.len();
        for ([number, ..], bits) in self.components.iter().zip(&mut self.unfinished) {
            if is_all || scanned.iter().step_by(2).any(|it| it == number) {
                *bits &= !finished;
            }
        }
    }

    fn is_finished(&self) -> bool {
        self.unfinished.iter().all(|&bits| bits == 0)
    }

    /// As it is told after the first scan.
    fn coefficients_held(&self) -> f64 {
        if !self.is_progressive && self.is_finished() {
            return 0.0;
        }
        let density = |it: &[u8; 3]| u32::from(it[1] >> 4) * u32::from(it[1] & 15);
        let densities = self.components.iter().map(density);
        f64::from(densities.clone().sum::<u32>()) / f64::from(densities.fold(1, u32::max))
    }
}

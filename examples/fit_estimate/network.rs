//! The estimate in real numbers, and its fitting by Adam.
//!
//! Each of the estimate's rows is a sum of parameters, most of which it shares: with tiles that are
//! equally far from home, and with those that must go the same way from its cell or to its home.

use linkslide::internals::rules::Dice;
use linkslide::internals::rules::slide::fitting::{CELLS, HIDDEN, SIDE};

use crate::practice::Position;

/// The hidden weights, and then the direct one.
type Row = [f32; HIDDEN + 1];
const ZERO: Row = [0.0; HIDDEN + 1];

const GAP: usize = CELLS - 1;
/// Where each kind of parameter starts. Up to `OFFSETS` they are laid out as the estimate's rows are.
const OUTPUTS: usize = CELLS * CELLS;
const OFFSETS: usize = OUTPUTS + CELLS;
const WAYS_FROM: usize = OFFSETS + (2 * SIDE - 1) * (2 * SIDE - 1);
const WAYS_TO: usize = WAYS_FROM + 9 * CELLS;
const ANY_GAP: usize = WAYS_TO + 9 * CELLS;
const ANY_OUTPUT: usize = ANY_GAP + 1;

/// What 1 becomes in a hidden weight, and in an output's.
const HIDDEN_UNIT: f32 = 256.0;
const OUTPUT_UNIT: f32 = 512.0;
/// Shares of the rate of learning. Some fifty rows add up in a hidden sum, so each moves slowly.
const HIDDEN_RATE: f32 = 0.25;
const OUTPUT_RATE: f32 = 0.3;
const DIRECT_RATE: f32 = 4.0;
const DECAY: f32 = 0.04;

#[derive(Clone, Copy)]
struct Parameter {
    value: Row,
    slope: Row,
    /// Running means of the slope, and of its square.
    mean: Row,
    square: Row,
}

pub struct Network {
    parameters: Vec<Parameter>,
    rows: Vec<Row>,
    slopes: Vec<Row>,
    steps: i32,
}

pub struct Pass {
    pub value: f32,
    sums: Row,
    gap: usize,
}

impl Network {
    pub fn new(dice: &mut Dice) -> Self {
        let parameter = |index| {
            let most = match index {
                ..OFFSETS => 0.0,
                OFFSETS..WAYS_FROM => 0.05,
                ANY_OUTPUT => 0.1,
                _ => 0.2,
            };
            let mut value: Row =
                std::array::from_fn(|_| most * (dice.below(2001) as f32 / 1000.0 - 1.0));
            value[HIDDEN] = 0.0;
            Parameter { value, slope: ZERO, mean: ZERO, square: ZERO }
        };
        let parameters = (0..=ANY_OUTPUT).map(parameter).collect();
        let mut network =
            Self { parameters, rows: Vec::new(), slopes: vec![ZERO; OFFSETS], steps: 0 };
        network.add_up_rows();
        network
    }

    pub fn forward(&self, position: &Position) -> Pass {
        let mut sums = ZERO;
        for row in rows_of(position) {
            add(&mut sums, &self.rows[row]);
        }
        let gap = position.iter().position(|&home| usize::from(home) == GAP).unwrap_or(0);
        // In lanes, which the compiler may add side by side.
        let mut lanes = [0.0; 16];
        let weights = self.rows[OUTPUTS + gap].as_chunks::<16>().0;
        for (sums, weights) in sums.as_chunks::<16>().0.iter().zip(weights) {
            for lane in 0..16 {
                lanes[lane] += sums[lane].max(0.0) * weights[lane];
            }
        }
        Pass { value: lanes.iter().sum::<f32>() + sums[HIDDEN], sums, gap }
    }

    /// `slope` is the loss's, by the pass's value.
    pub fn backward(&mut self, position: &Position, pass: &Pass, slope: f32) {
        let (output, mut by_sum) = (OUTPUTS + pass.gap, [slope; HIDDEN + 1]);
        let (weights, by_weight) = (&self.rows[output], &mut self.slopes[output]);
        for unit in 0..HIDDEN {
            by_weight[unit] += slope * pass.sums[unit].max(0.0);
            by_sum[unit] *= if pass.sums[unit] > 0.0 { weights[unit] } else { 0.0 };
        }
        for row in rows_of(position) {
            add(&mut self.slopes[row], &by_sum);
        }
    }

    pub fn step(&mut self, rate: f32) {
        for (row, slope) in self.slopes.iter_mut().enumerate() {
            parts(row).for_each(|part| add(&mut self.parameters[part].slope, slope));
            *slope = ZERO;
        }
        self.steps += 1;
        let warmth = (1.0 - 0.99_f32.powi(self.steps)).sqrt();
        for (index, it) in self.parameters.iter_mut().enumerate() {
            let is_output = (OUTPUTS..OFFSETS).contains(&index) || index == ANY_OUTPUT;
            // What one row has to itself is seldom seen, and easily fitted to chance.
            let (rate, decay) =
                if index < GAP * CELLS { (rate / 2.0, DECAY) } else { (rate, DECAY / 10.0) };
            let mut rates = [rate * if is_output { OUTPUT_RATE } else { HIDDEN_RATE }; HIDDEN + 1];
            rates[HIDDEN] = rate * DIRECT_RATE;
            for (unit, rate) in rates.into_iter().enumerate() {
                let slope = std::mem::take(&mut it.slope[unit]);
                // The tiny terms keep off the numbers near zero, on which processors crawl.
                it.mean[unit] = 0.9 * it.mean[unit] + 0.1 * slope + 1e-15;
                it.square[unit] = 0.99 * it.square[unit] + 0.01 * slope * slope + 1e-12;
                it.value[unit] -= rate
                    * (warmth * it.mean[unit] / it.square[unit].sqrt() + decay * it.value[unit]);
            }
        }
        self.add_up_rows();
    }

    /// As `Estimate::from_bytes` reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let unit = if index < OUTPUTS { HIDDEN_UNIT } else { OUTPUT_UNIT };
            let hidden: [_; HIDDEN] =
                std::array::from_fn(|it| ((row[it] * unit).round() as i16).to_le_bytes());
            bytes.extend(hidden.as_flattened());
            bytes.extend(((row[HIDDEN] * HIDDEN_UNIT * OUTPUT_UNIT) as i32).to_le_bytes());
        }
        bytes
    }

    fn add_up_rows(&mut self) {
        let row = |index: usize| {
            let mut row = ZERO;
            parts(index).for_each(|part| add(&mut row, &self.parameters[part].value));
            // Distances are a first guess, by which short walks are solved.
            if index < GAP * CELLS {
                let steps = offset(index).map(|it| it.abs() as f32);
                row[HIDDEN] += steps.map(|it| 1.3 * it + 0.03 * it * it).iter().sum::<f32>();
            }
            row
        };
        self.rows = (0..OFFSETS).map(row).collect();
    }
}

/// Those of the gap, and of the tiles that are not home.
fn rows_of(position: &Position) -> impl Iterator<Item = usize> {
    let placed = position.iter().map(|&home| usize::from(home)).enumerate();
    placed
        .filter(|&(cell, home)| cell != home || home == GAP)
        .map(|(cell, home)| home * CELLS + cell)
}

/// The parameters that add up to a row.
fn parts(row: usize) -> impl Iterator<Item = usize> {
    let (home, cell, [down, across]) = (row / CELLS, row % CELLS, offset(row));
    let way = ((down.signum() + 1) * 3 + across.signum() + 1) as usize;
    let (reach, count) = (SIDE as i32 - 1, 2 * SIDE as i32 - 1);
    let (parts, count) = match home {
        GAP => ([row, ANY_GAP, 0, 0], 2),
        CELLS => ([row, ANY_OUTPUT, 0, 0], 2),
        _ if home == cell => ([0; 4], 0),
        _ => {
            let offset = ((down + reach) * count + across + reach) as usize;
            ([row, OFFSETS + offset, WAYS_FROM + 9 * cell + way, WAYS_TO + 9 * home + way], 4)
        }
    };
    parts.into_iter().take(count)
}

/// From a row's cell to its home.
fn offset(row: usize) -> [i32; 2] {
    let [home, cell] =
        [row / CELLS, row % CELLS].map(|it| [it / SIDE, it % SIDE].map(|it| it as i32));
    [home[0] - cell[0], home[1] - cell[1]]
}

fn add(sum: &mut Row, row: &Row) {
    sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
}

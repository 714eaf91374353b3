//! Fits the sliding solver's estimate, on boards that it scrambles itself.
//!
//!     cargo run --release --example fit_estimate -- assets/estimate.bin
//!
//! A beam solves boards with the estimate so far. Each position on a solution is then taught to rank
//! before others that the beam saw at the same move, and to be worth the moves that were left.

mod network;
mod practice;

use std::{env, fs, io};

use linkslide::internals::rules::Dice;
use linkslide::internals::rules::slide::fitting::Estimate;
use network::Network;
use practice::{Coach, Sample};

/// The beam's width, the rounds, and the rate of learning at first. A wider beam is a better
/// teacher, and a slower one.
const STAGES: [(usize, usize, f32); 3] = [(50, 2000, 0.01), (200, 3000, 0.008), (800, 1500, 0.004)];
/// A round plays for this many samples, and then learns from as many that it draws from the latest.
const ROUND: usize = 4096;
const BATCH: usize = 1024;
const LATEST: usize = 150_000;
/// In moves: the lead at which a position is clearly ranked before its rival.
const LEAD: f32 = 1.0;
/// The weight of the moves left, beside that of the ranking.
const VALUE: f32 = 0.01;
/// Of the moves left, the share that is counted to the end, and not estimated a little later.
const COUNTED: f32 = 0.05;

fn main() -> io::Result<()> {
    let path = env::args_os().nth(1).ok_or_else(|| io::Error::other("name the file to write"))?;
    let mut dice = Dice::new(1, 0);
    let (mut network, mut coach) = (Network::new(&mut dice), Coach::default());
    let mut samples = std::collections::VecDeque::new();
    for (width, rounds, rate) in STAGES {
        for round in 0..rounds {
            let estimate = Estimate::from_bytes(&network.to_bytes());
            samples.extend(coach.play(&estimate, width, ROUND, &mut dice));
            samples.drain(..samples.len().saturating_sub(LATEST));
            for _ in 0..ROUND / BATCH {
                for _ in 0..BATCH {
                    let sample: &Sample = &samples[dice.below(samples.len())];
                    learn(
                        &mut network,
                        &if dice.below(2) == 0 { sample.transposed() } else { *sample },
                    );
                }
                let left = 1.02 - round as f32 / rounds as f32;
                network.step(rate * (left / 0.6).min(1.0));
            }
        }
        println!("{rounds} rounds at a width of {width}: {} boards so far", coach.boards);
        fs::write(&path, network.to_bytes())?;
    }
    Ok(())
}

fn learn(network: &mut Network, sample: &Sample) {
    let own = network.forward(&sample.position);
    let (moves, later) = sample.later;
    let estimated =
        moves + if moves < sample.left { network.forward(&later).value.max(0.0) } else { 0.0 };
    let target = estimated * (1.0 - COUNTED) + sample.left * COUNTED;
    let mut slope = VALUE * (own.value - target).clamp(-6.0, 6.0);
    for rival in sample.rivals.iter().filter(|it| **it != sample.position) {
        let other = network.forward(rival);
        let doubt =
            1.0 / (1.0 + ((other.value - own.value) / LEAD).exp()) / sample.rivals.len() as f32;
        network.backward(rival, &other, -doubt);
        slope += doubt;
    }
    network.backward(&sample.position, &own, slope);
}

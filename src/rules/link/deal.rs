//! Deals that can be cleared, and yet are about as hard as random ones.
//!
//! Game codes depend on every throw of the dice here, and on their order.

use super::dealer::{Deal, Dealer};
use super::layout::Id;
use super::plan::Unchecked;
use super::{Board, Effort, Kind, Mark, Plan, PlanError, Verdict, Word, solve};
use crate::rules::{Cell, Dice};

/// Stones and ice can strand the dealer's last tiles, and it then starts again.
const TRIES: usize = 60;
/// The pairs that a fuse has beyond those that the dealer's own line needs.
const FUSE_SLACK: usize = 4;
/// About how many tiles of that line lie between one fuse and the next.
const TILES_FOR_A_FUSE: usize = 14;
/// No fuse is among the line's first few tiles, where there are others.
const TILES_BEFORE_FUSES: usize = 4;

/// The opening of a stage, counted from 0. The plan must have passed [`prove`].
pub fn deal(plan: &Plan, seed: u32, stage: u8) -> Deal {
    let plan = &plan.clone().under(plan.rules.gravity_at(stage));
    if plan.fixed.is_some() {
        return Deal { board: fixed(plan, dice(seed, stage, 0)), line: Vec::new() };
    }
    try_to_deal(plan, dice(seed, stage, 0))
        .or_else(|| try_to_deal(plan, proving_dice()))
        .expect("every plan has been proved")
}

/// Checks a plan, and finds a deal for it. A seed that finds none of its own gets that one.
pub fn prove(plan: &Plan) -> Result<(), PlanError> {
    plan.check()?;
    if plan.fixed.is_some() {
        // Only a proof refuses it, so that no later solver can refuse a stored game.
        let verdict = solve(&plan.outline(), plan.rules.gravity, Effort::Hint);
        return (verdict != Verdict::Impossible).then_some(()).ok_or(PlanError::Unclearable);
    }
    let can_deal = !plan.has_marks() || try_to_deal(plan, proving_dice()).is_some();
    can_deal.then_some(()).ok_or(PlanError::NoDeal)
}

impl TryFrom<Unchecked> for Plan {
    type Error = PlanError;

    fn try_from(unchecked: Unchecked) -> Result<Self, PlanError> {
        let plan = unchecked.into_plan();
        prove(&plan).map(|()| plan)
    }
}

pub(super) fn dice(seed: u32, stage: u8, refresh: usize) -> Dice {
    Dice::new(seed.into(), (refresh as u64) << u8::BITS | u64::from(stage))
}

fn proving_dice() -> Dice {
    Dice::new(u64::MAX, 0)
}

fn fixed(plan: &Plan, mut dice: Dice) -> Board {
    let mut board = plan.outline();
    if plan.varies_faces {
        let mut faces: Vec<Kind> = (1..=Kind::from(plan.kinds)).collect();
        dice.shuffle(&mut faces);
        for (cell, kind) in board.tiles().collect::<Vec<_>>() {
            board.set(cell, Word { kind: faces[usize::from(kind) - 1], ..board.word(cell) });
        }
    }
    board
}

fn try_to_deal(plan: &Plan, mut dice: Dice) -> Option<Deal> {
    let outline = plan.outline();
    let mut kinds: Vec<Kind> = (1..=Kind::from(plan.kinds)).collect();
    // The kinds that come first get the pairs that are left over.
    dice.shuffle(&mut kinds);
    let pairs = kinds.into_iter().cycle().take(outline.count() / 2);
    let faces: Vec<Kind> = pairs.flat_map(|kind| [kind; 2]).collect();
    (0..TRIES).find_map(|_| lay(plan, outline.clone(), faces.clone(), &mut dice))
}

/// Ice and locks hinder the dealer too. Keys and fuses are then fitted to its line.
fn lay(plan: &Plan, mut outline: Board, faces: Vec<Kind>, dice: &mut Dice) -> Option<Deal> {
    let counts = plan.scatter;
    scatter(&mut outline, [(Mark::Ice, counts.ice), (Mark::Lock, counts.locks)], dice)?;
    let cells: Vec<Cell> = outline.tiles().map(|(cell, _)| cell).collect();
    let cells_of = |ids: &[Id; 2]| ids.map(|id| cells[usize::from(id)]);

    let locks = outline.marks().filter(|it| it.1 == Mark::Lock).count();
    let unlocked_pairs = (outline.count() - locks) / 2;
    let before_keys = (locks > 0).then(|| 1 + unlocked_pairs * (30 + dice.below(30)) / 100);
    let mut dealer = Dealer::new(&outline, plan.rules.gravity, faces, dice);
    if let Some(pairs) = before_keys {
        dealer.is_locked = true;
        (0..pairs).try_for_each(|_| dealer.play());
        let mut played = dealer.order.iter().rev().map(cells_of);
        let keys = played.find(|pair| pair.iter().all(|&cell| outline.mark(cell).is_none()))?;
        keys.into_iter().for_each(|cell| put(&mut outline, cell, Mark::Key));
        dealer.is_locked = false;
    }
    let mut deal = dealer.finish(&outline)?;

    let order: Vec<Cell> = dealer.order.iter().flat_map(cells_of).collect();
    light_fuses(&mut deal.board, &order, counts.fuses.into(), dice)?;
    scatter(&mut deal.board, [(Mark::Gift, counts.gifts), (Mark::Veil, counts.veils)], dice)?;
    Some(deal)
}

/// Puts marks on tiles that have none. It throws no dice where there is nothing to scatter.
fn scatter(board: &mut Board, counts: [(Mark, u16); 2], dice: &mut Dice) -> Option<()> {
    for (mark, count) in counts.into_iter().filter(|it| it.1 > 0) {
        let mut plain: Vec<Cell> = board.tiles().map(|(cell, _)| cell).collect();
        plain.retain(|&cell| board.mark(cell).is_none());
        dice.shuffle(&mut plain);
        plain.get(..count.into())?.iter().for_each(|&cell| put(board, cell, mark));
    }
    Some(())
}

/// `order` has the tiles as a winning line takes them. The fuses come due one after another.
fn light_fuses(board: &mut Board, order: &[Cell], fuses: usize, dice: &mut Dice) -> Option<()> {
    let plain: Vec<usize> =
        (0..order.len()).filter(|&at| board.mark(order[at]).is_none()).collect();
    let spare = plain.len().checked_sub(fuses)?;
    let plain = &plain[spare.min(TILES_BEFORE_FUSES)..];
    let stride = (plain.len() / fuses.max(1)).clamp(1, TILES_FOR_A_FUSE);
    for stretch in plain.chunks(stride).take(fuses) {
        let at = stretch[dice.below(stretch.len())];
        put(board, order[at], Mark::Fuse((at / 2 + 1 + FUSE_SLACK) as u16));
    }
    Some(())
}

fn put(board: &mut Board, cell: Cell, mark: Mark) {
    board.set(cell, Word { mark: Some(mark), ..board.word(cell) });
}

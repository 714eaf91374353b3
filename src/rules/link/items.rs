//! The items of Versus: which tiles carry one, what a seat holds, and what attacks do to it.
//!
//! Records hold none of the dice thrown here, so those throws must never change.

use serde::{Deserialize, Serialize};

use super::Board;
use super::layout::{Id, Layout};
use crate::rules::{Cell, Dice, Millis};

/// One tile in this many carries an item.
const TILES_FOR_AN_ITEM: usize = 14;
/// Each time a combo grows by this many pairs, it earns an item.
const COMBO_FOR_AN_ITEM: u32 = 5;
pub(super) const MOST_HELD: u8 = 9;
pub(super) const FEW: u8 = 3;
const EXTRA_PAIRS: usize = 3;
/// No attack lands for this long after one has worn off, so that none can be chained.
const SHELTER: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Hint,
    Bomb,
    Refresh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attack {
    /// Turns the board over from left to right. Only its look changes, so it stays clearable.
    Mirror,
    Blindfold,
    Freeze,
    ExtraPairs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Tool(Tool),
    Shield,
    Attack(Attack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ItemSet {
    /// Those that need no rival.
    Tools,
    All,
    /// All kinds, but only [`FEW`] items at a time. A new one takes the place of the oldest.
    Few,
}

/// What came of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    Landed,
    Shielded,
    /// It came too soon after the last.
    Sheltered,
}

/// A seat's part in the play of items. Its tools are counted with every other mode's.
#[derive(Clone, Debug, Default)]
pub struct Items {
    /// What each tile of the opening carries.
    carried: Vec<Option<Item>>,
    /// What combos earn, in turn.
    prizes: Vec<Item>,
    /// The cells of the opening, where extra pairs may come.
    outline: Vec<Cell>,
    seed: u64,
    shields: u8,
    attacks: [u8; 4],
    is_shielded: bool,
    is_mirrored: bool,
    /// The last attack that landed, and when it wears off.
    hit: Option<(Attack, Millis)>,
    /// Each kind that has been gained, the latest last.
    gained: Vec<Item>,
}

impl Attack {
    fn lasts(self) -> Millis {
        match self {
            Self::Blindfold => 5_000,
            Self::Freeze => 3_000,
            Self::Mirror | Self::ExtraPairs => 0,
        }
    }
}

impl Item {
    /// In the order of the keyboard's keys for them.
    pub const ALL: [Self; 8] = [
        Self::Tool(Tool::Hint),
        Self::Tool(Tool::Refresh),
        Self::Tool(Tool::Bomb),
        Self::Shield,
        Self::Attack(Attack::Mirror),
        Self::Attack(Attack::Blindfold),
        Self::Attack(Attack::Freeze),
        Self::Attack(Attack::ExtraPairs),
    ];
}

impl ItemSet {
    pub fn items(self) -> &'static [Item] {
        match self {
            Self::Tools => &Item::ALL[..3],
            Self::All | Self::Few => &Item::ALL,
        }
    }
}

impl Items {
    /// Everyone with this opening gets the same items in the same places.
    pub(super) fn new(set: ItemSet, opening: &Board) -> Self {
        let seed = opening
            .tiles()
            .fold(0u64, |seed, (_, kind)| seed.wrapping_mul(31).wrapping_add(kind.into()));
        let (mut dice, mut prizes) = (Dice::new(seed, 0), set.items().to_vec());
        dice.shuffle(&mut prizes);
        let mut carried = vec![None; opening.count()];
        let carriers = opening.count().div_ceil(TILES_FOR_AN_ITEM);
        for (place, &item) in carried.iter_mut().zip(prizes.iter().cycle().take(carriers)) {
            *place = Some(item);
        }
        dice.shuffle(&mut carried);
        prizes.reverse();
        let outline = opening.tiles().map(|(cell, _)| cell).collect();
        Self { carried, prizes, outline, seed, ..Self::default() }
    }

    /// By the tile's place in [`super::Game::tiles`].
    pub fn carried_by(&self, tile: usize) -> Option<Item> {
        *self.carried.get(tile)?
    }

    pub fn is_shielded(&self) -> bool {
        self.is_shielded
    }

    pub fn is_mirrored(&self) -> bool {
        self.is_mirrored
    }

    /// A blindfold or a freeze that holds just then, and the time that it has left.
    pub fn hindrance(&self, at: Millis) -> Option<(Attack, Millis)> {
        let (attack, end) = self.hit?;
        (at < end).then(|| (attack, end - at))
    }

    pub fn is_frozen(&self, at: Millis) -> bool {
        matches!(self.hindrance(at), Some((Attack::Freeze, _)))
    }

    pub fn is_sheltered(&self, at: Millis) -> bool {
        self.hit.is_some_and(|(_, end)| at < end.saturating_add(SHELTER))
    }

    /// 0 for a tool, since the game counts those.
    pub(super) fn held(&self, item: Item) -> u8 {
        match item {
            Item::Tool(_) => 0,
            Item::Shield => self.shields,
            Item::Attack(attack) => self.attacks[attack as usize],
        }
    }

    pub(super) fn stock(&mut self, item: Item) -> Option<&mut u8> {
        match item {
            Item::Tool(_) => None,
            Item::Shield => Some(&mut self.shields),
            Item::Attack(attack) => Some(&mut self.attacks[attack as usize]),
        }
    }

    /// The items that a pair's tiles carry, and any prize for bringing a combo to this length.
    pub(super) fn earned_by(&mut self, pair: [Id; 2], combo: Option<u32>) -> Vec<Item> {
        let carried = pair.map(|tile| self.carried_by(tile.into()));
        let is_long = combo.is_some_and(|length| length.is_multiple_of(COMBO_FOR_AN_ITEM));
        let prize = self.prizes.first().copied().filter(|_| is_long);
        self.prizes.rotate_left(usize::from(prize.is_some()));
        carried.into_iter().chain([prize]).flatten().collect()
    }

    pub(super) fn note_gain(&mut self, item: Item) {
        self.gained.retain(|&it| it != item);
        self.gained.push(item);
    }

    /// Those that the game began with come before all others.
    pub(super) fn oldest_first(&self) -> Vec<Item> {
        let given = Item::ALL.into_iter().filter(|it| !self.gained.contains(it));
        given.chain(self.gained.iter().copied()).collect()
    }

    pub(super) fn raise_shield(&mut self) {
        self.is_shielded = true;
    }

    /// A shield is used up only by an attack that would otherwise have landed.
    pub(super) fn suffer(&mut self, attack: Attack, at: Millis, layout: &mut Layout) -> Impact {
        if self.is_sheltered(at) {
            return Impact::Sheltered;
        }
        if std::mem::take(&mut self.is_shielded) {
            return Impact::Shielded;
        }
        self.hit = Some((attack, at.saturating_add(attack.lasts())));
        self.is_mirrored ^= attack == Attack::Mirror;
        if attack == Attack::ExtraPairs {
            self.add_pairs(layout);
        }
        Impact::Landed
    }

    /// Each can be joined as it comes, and moves no other tile. So clearing them, the last
    /// first, gives back the board as it was.
    fn add_pairs(&self, layout: &mut Layout) {
        let mut dice = Dice::new(self.seed, layout.tiles().len() as u64);
        for _ in 0..EXTRA_PAIRS {
            let mut free = self.outline.clone();
            free.retain(|&cell| layout.can_hold(cell));
            dice.shuffle(&mut free);
            let sight = layout.board().sight();
            let cells = free.iter().enumerate().find_map(|(place, &from)| {
                let to = free[..place].iter().find(|&&to| sight.connects(from, to))?;
                Some([from, *to])
            });
            // Or a long exchange of attacks could go on for good.
            let has_room = layout.tiles().len() < 2 * self.outline.len();
            let Some(cells) = cells.filter(|_| has_room) else {
                return;
            };
            let kind = layout.tiles()[dice.below(self.outline.len())].kind;
            layout.add(cells, kind);
        }
    }
}

//! The marks of special tiles, as the window names them.

use super::ui::Special;
use crate::rules::link::Mark;

/// A fuse looks the same at any length.
const ALL: [(Special, Mark); 7] = [
    (Special::Stone, Mark::Stone),
    (Special::Ice, Mark::Ice),
    (Special::Lock, Mark::Lock),
    (Special::Key, Mark::Key),
    (Special::Fuse, Mark::Fuse(1)),
    (Special::Veil, Mark::Veil),
    (Special::Gift, Mark::Gift),
];

pub fn special(mark: Option<Mark>) -> Special {
    let mark = mark.map(|mark| mark.fuse().map_or(mark, |_| Mark::Fuse(1)));
    ALL.iter().find(|it| Some(it.1) == mark).map_or(Special::None, |it| it.0)
}

pub fn mark(special: Special) -> Option<Mark> {
    ALL.iter().find(|it| it.0 == special).map(|it| it.1)
}

//! What names a profile or a result, in the database and in its backups alike.

/// Never reused, so a new profile cannot come upon an old one's photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProfileId(pub(super) i64);

impl ProfileId {
    pub const GUEST: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResultId(pub(super) i64);

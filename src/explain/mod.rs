//! The sentences for the typed errors of the rules and the formats.

mod codes;

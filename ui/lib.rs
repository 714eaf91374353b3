//! What `app-window.slint` compiles to.
//!
//! That is several times the game's own code. As a crate apart it is built small, and only when
//! a file in this folder changes.

slint::include_modules!();

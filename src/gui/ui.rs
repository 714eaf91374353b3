//! What `ui/app-window.slint` compiles to.

slint::include_modules!();

//! The program's own typeface. The system's fonts only fill in what it lacks.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, GenericFamily};

// A `const` would be copied into the program for each place that uses it.
pub static REGULAR: &[u8] = include_bytes!("../../assets/fonts/regular.ttf");
static BOLD: &[u8] = include_bytes!("../../assets/fonts/bold.ttf");

/// Puts it first in the generic families, which the menus use too. The toolkit must be started.
pub fn install() {
    let mut fonts = slint::fontique_011::shared_collection();
    let [family, _] = [REGULAR, BOLD].map(|file| {
        let added = fonts.register_fonts(Blob::new(Arc::new(file)), None);
        added.first().map(|(family, _)| *family)
    });
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        fonts.set_generic_families(generic, family.into_iter());
    }
}

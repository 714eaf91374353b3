//! Showing the screens that can be seen.

use std::any::Any;

use slint::ComponentHandle;

use super::boards::Seats;
use super::context::ViewContext;
use super::image_cache::ImageCache;
use super::view::{Component, Listed, View};
use super::{dialogs, screens, shell, ui};
use crate::app::App;
use crate::app::dialogs::crop::CropDialog;
use crate::app::live::look;
use crate::app::services::{Cue, WeakToken};
use crate::app::shell::Shell;

/// What the views remember of what they have shown.
#[derive(Default)]
pub struct Views {
    pub page: WeakToken,
    pub seats: Seats,
    pub dialogs: Vec<ui::DialogKind>,
    shell: shell::Shown,
}

pub fn all() -> impl Iterator<Item = &'static Listed> {
    screens::ALL.iter().chain(dialogs::ALL)
}

fn view_of(screen: &dyn Any) -> Option<(&dyn View, Component)> {
    let (view, listed) = all().find_map(|it| Some(((it.of_screen)(screen)?, it)))?;
    Some((view, view.component().unwrap_or(listed.component)))
}

impl Views {
    pub fn show(
        &mut self,
        window: &ui::AppWindow,
        app: &App,
        cues: &[Cue],
        images: &mut ImageCache,
    ) {
        let views: Vec<_> = app.visible().filter_map(|it| view_of(it.screen())).collect();
        let imports = &app.find::<Shell>().expect("it never leaves the stack").imports;
        let context = ViewContext {
            window,
            services: &app.services,
            language: self.shell.settle_language(&app.services),
            cues,
            has_dialog: views.len() > 1,
            imports,
        };
        images.take_own(&app.services.user_images);
        images.take_uncropped(app.find::<CropDialog>().map(|it| &it.photo));
        let page = app.page().token();
        if std::mem::replace(&mut self.page, page) != self.page {
            self.seats.hide(images);
        }
        let (page, settings) = (views[0].0, &app.services.options.settings);
        let own_scenery = page.scenery(context);
        let scenery = look::scenery(own_scenery.as_deref(), settings);
        self.shell.show(context, app, scenery);
        app.services.music(Some(scenery).filter(|_| !page.wants_quiet(context)));
        self.dialogs.clear();
        // From the bottom up, so that where two share a global, the top one has it.
        for (place, &(view, component)) in views.iter().enumerate() {
            match component {
                Component::Page(page) => window.global::<ui::Shell>().set_screen(page),
                Component::Dialog(kind) => self.dialogs.push(kind),
            }
            // Else two questions would take turns, and their buttons be made anew each time.
            if views[place + 1..].iter().all(|it| it.1 != component) {
                view.show(context);
                view.draw(context, &mut self.seats, images);
            }
        }
    }
}

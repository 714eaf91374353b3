//! What a player does with one finger.

use i_slint_core::input::TouchPhase;
use i_slint_core::lengths::LogicalPoint;
use i_slint_core::platform::InternalEvent;
use slint::LogicalPosition;
use slint::platform::WindowEvent;

use super::Player;

impl Player {
    #[track_caller]
    pub fn touch(&self, name: &str) {
        self.touch_at(Self::centre(&self.find(name)));
    }

    pub fn touch_at(&self, place: LogicalPosition) {
        self.touching(place, || {});
    }

    pub fn touching(&self, place: LogicalPosition, meanwhile: impl FnOnce()) {
        self.finger(TouchPhase::Started, place);
        meanwhile();
        self.finger(TouchPhase::Ended, place);
    }

    pub fn swipe(&self, from: LogicalPosition, to: LogicalPosition) {
        self.finger(TouchPhase::Started, from);
        for step in 1..=8 {
            let along = |from: f32, to: f32| from + (to - from) * step as f32 / 8.0;
            self.wait(20);
            self.finger(
                TouchPhase::Moved,
                LogicalPosition::new(along(from.x, to.x), along(from.y, to.y)),
            );
        }
        self.finger(TouchPhase::Ended, to);
    }

    fn finger(&self, phase: TouchPhase, place: LogicalPosition) {
        let position = LogicalPoint::new(place.x, place.y);
        self.send(WindowEvent::internal(InternalEvent::Touch { id: 0, position, phase }));
        self.settle();
    }
}

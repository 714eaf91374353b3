//! A room with its sockets, if it has any.

use crate::app::Services;
use crate::net::Sockets;
use crate::room::{Effect, Input, Room};

pub struct Connection {
    pub room: Room,
    pub(in crate::app) sockets: Option<Sockets>,
}

impl Connection {
    /// Gives the effects that are not the network's.
    pub(in crate::app) fn send(&mut self, services: &mut Services, input: Input) -> Vec<Effect> {
        let effects = self.room.handle(services.read_clock(), input).into_iter();
        let rest = effects.filter_map(|effect| match (effect, &mut self.sockets) {
            (Effect::Net(outgoing), Some(sockets)) => {
                sockets.carry_out(outgoing);
                None
            }
            (Effect::Net(_), None) => None,
            (effect, _) => Some(effect),
        });
        rest.collect()
    }

    /// The passing of time, and what has arrived.
    pub(in crate::app) fn news(&self) -> Vec<Input> {
        let arrived = self.sockets.iter().flat_map(Sockets::take).map(Input::Net);
        [Input::Tick].into_iter().chain(arrived).collect()
    }

    /// For the network's threads, when they have news.
    pub(in crate::app) fn waker(services: &Services) -> impl Fn() + Send + Sync + use<> {
        let wake = services.wake.clone();
        move || wake()
    }
}

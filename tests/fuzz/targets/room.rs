//! Any lines, taken as messages, leave a host and a guest standing, with records that verify.
#![no_main]

use libfuzzer_sys::fuzz_target;
use linkslide::internals::game::versus::{Map, Entrant};
use linkslide::internals::room::{
    Choice, Connection, Effect, Event, Incoming, Input, Order, Room, RoomCode, Secret,
};
use linkslide::internals::session::Moment;

const LINE: Connection = Connection(1);

fuzz_target!(|bytes: &[u8]| {
    let code = RoomCode::parse("123456").unwrap();
    let map = Map::of("versus-01-7".parse().unwrap()).unwrap();
    let mut host = Room::host(moment(0), Some(2), 0);
    for order in [
        Order::Choose(Choice::Deal(map)),
        Order::Open(code.clone()),
        Order::Add(Entrant::default()),
    ] {
        host.handle(moment(0), Input::Order(order));
    }
    let guest = Room::join(moment(0), code.clone(), Entrant::bot(5), None, None);

    for mut room in [host, guest] {
        let opened = Incoming::Opened(LINE, Secret::Code(code.clone()));
        let lines = bytes.split(|&byte| byte == b'\n');
        let messages = lines.map(|line| Incoming::Message(LINE, line.to_vec()));
        let inputs = [opened].into_iter().chain(messages).map(Input::Net);
        for (input, ms) in inputs.chain([Input::Leave]).zip((0..).step_by(700)) {
            for effect in room.handle(moment(ms), input) {
                if let Effect::Event(Event::Played(played)) = effect {
                    assert_eq!(played.verify(), Ok(()));
                }
            }
        }
    }
});

fn moment(steady: u64) -> Moment {
    let wall = Default::default();
    Moment { steady, wall }
}

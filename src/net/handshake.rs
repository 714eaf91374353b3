//! How a client and a host agree on keys, from a secret that neither sends.
//!
//! SPAKE2 turns the secret into a strong key, which is the pre-shared key of a Noise handshake.
//! Only these four frames are in clear:
//!
//! 1. The client's [`Greeting`], with its half of SPAKE2.
//! 2. The host's half. Neither half allows a guess to be tested.
//! 3. The client's Noise message, which proves that it has the key.
//! 4. The host's, which proves the same, or else a refusal.
//!
//! The client must prove first. A host that did would let a caller test a code and hang up uncounted.

use std::io::{self, Read, Write};
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::Instant;

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::frame;
use super::gate::Gate;
use super::limits::MOST_IN_CLEAR;
use super::records::Keys;
use super::threads::held;
use crate::room::{Incoming, PROTOCOL, Refusal, Secret, Unanswered};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const CLIENT_IDENTITY: &[u8] = b"linkslide guest";
const HOST_IDENTITY: &[u8] = b"linkslide host";
/// A public key and a tag.
const PROOF_BYTES: usize = 48;

/// What a client's first frame has in every version. A host of another answers with this alone.
#[derive(Serialize, Deserialize)]
struct Version {
    linkslide_room: u32,
}

#[derive(Serialize, Deserialize)]
struct Greeting {
    linkslide_room: u32,
    /// The number of the ticket that is the secret. With none, that is the room's code.
    ticket: Option<u64>,
    spake2: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reply {
    Spake2(Vec<u8>),
    Noise(Vec<u8>),
    Refused(Refusal),
}

/// Why no keys were agreed.
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Refused(Refusal),
    /// The other end has this other version of the protocol.
    Version(u32),
    /// It hung up, took too long, or sent noise.
    Broken,
}

/// The client's part.
pub fn call(stream: &mut (impl Read + Write), secret: &Secret) -> Result<Keys, Failure> {
    let (client, host) = (Identity::new(CLIENT_IDENTITY), Identity::new(HOST_IDENTITY));
    let (spake2, ours) = Spake2::start_a_with_rng(&password(secret), &client, &host, rand::rng());
    let greeting =
        Greeting { linkslide_room: PROTOCOL, ticket: secret.ticket_number(), spake2: ours };
    let first = write(stream, &greeting)?;
    let second = read(stream)?;
    require_our_version(&second)?;
    let Reply::Spake2(theirs) = reply(&second)? else {
        return Err(Failure::Broken);
    };
    let mut noise = start_noise(spake2, &theirs, [first, second], |it| it.build_initiator())?;
    write_proof(stream, &mut noise)?;
    let Reply::Noise(proof) = reply(&read(stream)?)? else {
        return Err(Failure::Broken);
    };
    noise.read_message(&proof, &mut [])?;
    Ok(noise.into_stateless_transport_mode()?)
}

/// The host's part. It gives the secret that the caller has proved, or tells it why not.
pub fn answer(
    stream: &mut (impl Read + Write),
    gate: &Mutex<Gate>,
    from: IpAddr,
) -> Option<(Keys, Secret)> {
    let linkslide_room = PROTOCOL;
    match check_caller(stream, gate, from) {
        Ok(agreed) => return Some(agreed),
        Err(Failure::Refused(why)) => drop(write(stream, &Reply::Refused(why))),
        Err(Failure::Version(_)) => drop(write(stream, &Version { linkslide_room })),
        Err(Failure::Broken) => {}
    }
    None
}

fn check_caller(
    stream: &mut (impl Read + Write),
    gate: &Mutex<Gate>,
    from: IpAddr,
) -> Result<(Keys, Secret), Failure> {
    let first = read(stream)?;
    require_our_version(&first)?;
    let greeting: Greeting = serde_json::from_slice(&first)?;
    let secret = held(gate.lock()).secret(greeting.ticket)?;
    let (client, host) = (Identity::new(CLIENT_IDENTITY), Identity::new(HOST_IDENTITY));
    let (spake2, ours) = Spake2::start_b_with_rng(&password(&secret), &client, &host, rand::rng());
    let second = write(stream, &Reply::Spake2(ours))?;
    let (theirs, said) = (greeting.spake2, [first, second]);
    let mut noise = start_noise(spake2, &theirs, said, |it| it.build_responder())?;
    let Reply::Noise(proof) = serde_json::from_slice(&read(stream)?)? else {
        return Err(Failure::Broken);
    };
    let mut check = || noise.read_message(&proof, &mut []).ok();
    match secret {
        Secret::Code(_) => held(gate.lock()).try_code(Instant::now(), from, check)?,
        // It is too long to guess, so others' wrong codes need not keep its owner out.
        Secret::Ticket(_) => check().ok_or(Refusal::TooLate)?,
    };
    write_proof(stream, &mut noise)?;
    Ok((noise.into_stateless_transport_mode()?, secret))
}

fn password(secret: &Secret) -> Password {
    match secret {
        Secret::Code(code) => Password::new(code.to_string()),
        Secret::Ticket(ticket) => Password::new(ticket.secret.to_be_bytes()),
    }
}

/// The frames that were `said` so far are its prologue, so a change to them spoils the proofs.
fn start_noise(
    spake2: Spake2<Ed25519Group>,
    theirs: &[u8],
    said: [Vec<u8>; 2],
    build: impl FnOnce(Builder) -> Result<HandshakeState, snow::Error>,
) -> Result<HandshakeState, Failure> {
    let key = spake2.finish(theirs).ok();
    let key: [u8; 32] = key.and_then(|it| it.try_into().ok()).ok_or(Failure::Broken)?;
    let prologue = said.concat();
    let builder = Builder::new(NOISE.parse()?).prologue(&prologue)?;
    Ok(build(builder.psk(0, &key)?)?)
}

fn write_proof(stream: &mut impl Write, noise: &mut HandshakeState) -> Result<(), Failure> {
    let mut proof = vec![0; PROOF_BYTES];
    noise.write_message(&[], &mut proof)?;
    write(stream, &Reply::Noise(proof)).map(drop)
}

fn require_our_version(bytes: &[u8]) -> Result<(), Failure> {
    match serde_json::from_slice::<Version>(bytes) {
        Ok(it) if it.linkslide_room != PROTOCOL => Err(Failure::Version(it.linkslide_room)),
        _ => Ok(()),
    }
}

fn reply(bytes: &[u8]) -> Result<Reply, Failure> {
    match serde_json::from_slice(bytes)? {
        Reply::Refused(why) => Err(why.into()),
        reply => Ok(reply),
    }
}

/// Gives the bytes that the other end will read.
fn write(stream: &mut impl Write, message: &impl Serialize) -> Result<Vec<u8>, Failure> {
    let bytes = serde_json::to_vec(message)?;
    stream.write_all(&frame::framed(&bytes)?)?;
    Ok(bytes)
}

fn read(stream: &mut impl Read) -> io::Result<Vec<u8>> {
    frame::read(stream, |length| length <= MOST_IN_CLEAR)
}

impl From<Refusal> for Failure {
    fn from(why: Refusal) -> Self {
        Self::Refused(why)
    }
}

impl From<io::Error> for Failure {
    fn from(_: io::Error) -> Self {
        Self::Broken
    }
}

impl From<serde_json::Error> for Failure {
    fn from(_: serde_json::Error) -> Self {
        Self::Broken
    }
}

impl From<snow::Error> for Failure {
    fn from(_: snow::Error) -> Self {
        Self::Broken
    }
}

impl From<Failure> for Incoming {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(why) => Self::Refused(why),
            Failure::Version(theirs) => Self::OtherVersion(theirs),
            Failure::Broken => Self::NoAnswer(Unanswered::BrokenOff),
        }
    }
}

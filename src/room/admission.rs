//! Whether a caller is someone whom the room knows.

use super::code::RoomCode;
use super::members::Members;
use super::message::{Hello, Refusal, Ticket};
use super::traffic::Secret;

/// `None` for a newcomer. `code` is the room's, while that is open.
pub(super) fn recognise(
    members: &Members,
    code: Option<&RoomCode>,
    secret: Secret,
    hello: &Hello,
) -> Result<Option<Ticket>, Refusal> {
    let code = code.ok_or(Refusal::Closed)?;
    let is_member = |ticket: &Ticket| members.list.iter().any(|it| it.ticket == *ticket);
    // The sockets took it when the call began, and the player may have been removed since.
    match secret {
        Secret::Ticket(ticket) if is_member(&ticket) => Ok(Some(ticket)),
        Secret::Ticket(_) => Err(Refusal::TooLate),
        Secret::Code(proved) if proved != *code => Err(Refusal::WrongCode),
        Secret::Code(_) => Ok(hello.former.filter(is_member).or_else(|| by_name(members, hello))),
    }
}

/// A program that keeps no ticket is known by a name that nobody else has. Guest is anybody.
fn by_name(members: &Members, hello: &Hello) -> Option<Ticket> {
    let (name, bot) = (&hello.entrant.name, hello.entrant.bot);
    let is_named = !name.is_empty() || bot.is_some();
    let mut named =
        members.list.iter().filter(|it| it.entrant.name == *name && it.entrant.bot == bot);
    let member = named.next().filter(|it| is_named && it.connection.is_none())?;
    named.next().is_none().then_some(member.ticket)
}

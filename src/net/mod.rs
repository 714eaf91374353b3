//! Sockets and discovery for rooms.

mod link;
mod notation;
mod rows;
mod slide;

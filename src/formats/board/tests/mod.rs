mod link;
mod rows;
mod slide;

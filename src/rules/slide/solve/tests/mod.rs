mod cache;
mod crew;
mod searches;
mod tables;

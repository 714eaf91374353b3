mod cache;
mod searches;

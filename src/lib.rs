//! Generates logic puzzles in bulk and proves each one fair before it ships.

mod error;
mod files;
mod games;
mod seed;

//! The first release's Rust API: every signature, and a program that checks what they do.

mod formats;
mod methods;
mod program;
mod types;

//! Tests of the `gridway` command, each through the real binary.

mod bad_input;
mod batch;
mod commands;
mod crowd;
mod drawings;
mod manual;
mod pictures;
mod public_maps;
mod run;
mod worked;
mod world;

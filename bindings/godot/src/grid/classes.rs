//! `GridwayGrid` and the classes of its kept answers, which `build.rs` writes from the declared calls.

#![allow(clippy::too_many_arguments, clippy::wrong_self_convention)]

use std::sync::{LazyLock, Mutex};

use godot::prelude::*;
use gridway_request::{Call, calls};

use super::arguments::{Given, Omitted, Options};
use super::{Kept, Shared};
use crate::scene::Scene;

include!(concat!(env!("OUT_DIR"), "/classes.rs"));

fn numbered(number: usize) -> &'static Call {
    static ALL: LazyLock<Vec<&Call>> = LazyLock::new(|| calls::all().collect());
    ALL[number]
}

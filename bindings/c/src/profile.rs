//! Profiles: how one kind of unit moves.

use std::ffi::c_char;

use gridway::{Corners, Profile, ProfileId};

use crate::error::{GridwayCode, Outcome, guard};
use crate::grid::{GridwayGrid, read_any, write};
use crate::pointer::{Growable, give, growable, list, text, texts};
use crate::values::decode;

/// When a diagonal step may pass a corner.
#[repr(C)]
pub enum GridwayCorners {
    /// As in the profile beneath; at the bottom, avoid.
    GRIDWAY_CORNERS_DEFAULT = 0,
    /// Both detours must be free of fences and closed cells.
    GRIDWAY_CORNERS_AVOID = 1,
    /// One detour must be.
    GRIDWAY_CORNERS_CUT = 2,
    /// One detour must be free of fences.
    GRIDWAY_CORNERS_SQUEEZE = 3,
}

/// Whether a unit slips diagonally between other units.
#[repr(C)]
pub enum GridwaySlip {
    /// As in the profile beneath; at the bottom, no.
    GRIDWAY_SLIP_DEFAULT = 0,
    /// Only walls count as corners.
    GRIDWAY_SLIP_YES = 1,
    /// Units count as corners too.
    GRIDWAY_SLIP_NO = 2,
}

/// The price of entering a terrain.
#[repr(C)]
pub struct GridwayPrice {
    /// Its name: "f", or "7" for tile id 7. "*" prices every terrain that has no entry.
    pub terrain: *const c_char,
    /// From 1/1200 to 1000, or GRIDWAY_WALL.
    pub price: f64,
}

/// How one kind of unit moves. A field left zero keeps its value from the profile beneath.
#[repr(C)]
pub struct GridwayProfile {
    /// `sizeof(GridwayProfile)`.
    pub struct_size: usize,
    /// Prices by terrain.
    pub costs: *const GridwayPrice,
    /// The length of `costs`.
    pub costs_count: usize,
    /// 4 or 8, on square grids.
    pub moves: u32,
    /// A GridwayCorners.
    pub corners: u32,
    /// A GridwaySlip.
    pub slip: u32,
    /// 1 to 8 cells a side, on square grids.
    pub size: u32,
    /// What a diagonal step multiplies the price by, from 1 to 2. At the bottom, the square root of 2.
    pub diagonal: f64,
    /// Kinds of fences and links that do not exist for the unit. Unless NULL, even if empty, it replaces the list beneath.
    pub ignore: *const *const c_char,
    /// The length of `ignore`.
    pub ignore_count: usize,
    /// Terrains that block its sight; at the bottom, its walls. It replaces as `ignore` does.
    pub opaque: *const *const c_char,
    /// The length of `opaque`.
    pub opaque_count: usize,
}

// SAFETY: integers, floats and raw pointers only, from `struct_size` to a last `usize`.
unsafe impl Growable for GridwayProfile {}

pub(crate) unsafe fn profile(source: *const GridwayProfile) -> Outcome<Profile> {
    let given = unsafe { growable("profile", source) }?;
    let mut profile = Profile::new();
    for entry in unsafe { list("costs", given.costs, given.costs_count) }? {
        profile = match (unsafe { text("terrain", entry.terrain) }?, entry.price) {
            ("*", f64::INFINITY) => profile.other_wall(),
            ("*", price) => profile.other_cost(price),
            (terrain, f64::INFINITY) => profile.wall(terrain),
            (terrain, price) => profile.cost(terrain, price),
        };
    }
    if given.moves != 0 {
        profile = profile.moves(given.moves.to_string().parse()?);
    }
    if let Some(corners) = decode(
        "corners",
        given.corners,
        &[None, Some(Corners::Avoid), Some(Corners::Cut), Some(Corners::Squeeze)],
    )? {
        profile = profile.corners(corners);
    }
    if let Some(slip) = decode("slip", given.slip, &[None, Some(true), Some(false)])? {
        profile = profile.slip(slip);
    }
    if given.size != 0 {
        profile = profile.size(given.size);
    }
    if given.diagonal != 0.0 {
        profile = profile.diagonal(given.diagonal);
    }
    if !given.ignore.is_null() || given.ignore_count > 0 {
        profile = profile.ignore(unsafe { texts("ignore", given.ignore, given.ignore_count) }?);
    }
    if !given.opaque.is_null() || given.opaque_count > 0 {
        profile = profile.opaque(unsafe { texts("opaque", given.opaque, given.opaque_count) }?);
    }
    Ok(profile)
}

/// Adds a profile, laid over the default one, and gives its id. The default profile's id is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_add_profile(
    grid: *mut GridwayGrid,
    profile: *const GridwayProfile,
    out: *mut u32,
) -> GridwayCode {
    unsafe {
        give(out, || {
            let profile = self::profile(profile)?;
            Ok(write(grid.as_ref())?.add_profile(profile)?.index())
        })
    }
}

/// Starts a profile again from the default one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_replace_profile(
    grid: *mut GridwayGrid,
    id: u32,
    profile: *const GridwayProfile,
) -> GridwayCode {
    guard(|| {
        Ok(write(unsafe { grid.as_ref() })?
            .replace_profile(ProfileId::from_index(id), unsafe { self::profile(profile) }?)?)
    })
}

/// Lays `changes` over a profile, the default one included, and keeps the rest of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_update_profile(
    grid: *mut GridwayGrid,
    id: u32,
    changes: *const GridwayProfile,
) -> GridwayCode {
    guard(|| {
        Ok(write(unsafe { grid.as_ref() })?
            .update_profile(ProfileId::from_index(id), unsafe { profile(changes) }?)?)
    })
}

/// Spends time and memory now to make a profile's paths faster, and gives the bytes added.
/// Other threads may go on asking and editing meanwhile. Costs never change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_prepare(
    grid: *mut GridwayGrid,
    profile: u32,
    out: *mut usize,
) -> GridwayCode {
    unsafe {
        give(out, || {
            let preparation =
                read_any(grid.as_ref())?.preparation(ProfileId::from_index(profile))?;
            let prepared = preparation.run();
            Ok(write(grid.as_ref())?.install(prepared)?)
        })
    }
}

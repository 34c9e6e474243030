//! Runs the declared calls for `GridwayGrid` and its kept answers, and saves a grid.

pub mod arguments;
pub mod axes;
pub mod classes;
mod results;

use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use godot::prelude::*;
use gridway::Grid;
use gridway_request::{Access, Object, Request};

use crate::error::{Error, Result, attempt, refuse};
use arguments::Given;
use axes::{Axes, Naming};
pub use classes::GridwayGrid;

/// A grid, and how Godot names its cells.
pub struct World {
    pub grid: Grid,
    pub axes: Axes,
}

impl World {
    pub fn naming(&self) -> Naming {
        Naming { axes: self.axes, has_floors: self.grid.floors() > 1 }
    }
}

/// A world that a grid shares with its kept answers. Threads ask side by side, and an edit waits.
#[derive(Clone)]
pub struct Shared(Arc<RwLock<World>>);

impl Default for Shared {
    fn default() -> Self {
        let grid = Grid::from_text(".").expect("one open cell is a map");
        Self(Arc::new(RwLock::new(World { grid, axes: Axes::Same })))
    }
}

impl Shared {
    pub fn read(&self) -> RwLockReadGuard<'_, World> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self) -> RwLockWriteGuard<'_, World> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, given: &Given, receiver: Option<Object>) -> Result<Variant> {
        let (call, naming) = (given.call, self.read().naming());
        let mut request = given.request(Request::to(receiver), naming)?;
        let answer = match call.access() {
            Access::Exclusive => call.run(&mut self.write().grid, &mut request),
            _ => call.ask(&self.read().grid, &mut request),
        };
        let value =
            answer.map_err(|error| match error.pos.filter(|_| naming.axes != Axes::Same) {
                Some(cell) => {
                    Error(format!("{error} (that cell is {} in the scene)", naming.name(cell)))
                }
                None => error.into(),
            })?;
        Ok(results::Writer { naming, world: self }.write(&call.gives, &value))
    }
}

/// An answer that can be asked further, such as a range.
pub struct Kept {
    pub object: Object,
    pub world: Shared,
}

impl Kept {
    fn answer(&self, given: Given) -> Variant {
        attempt(given.method, || self.world.answer(&given, Some(self.object.clone())))
    }
}

impl GridwayGrid {
    pub fn holding(world: World) -> Gd<Self> {
        let grid = Self::new_gd();
        *grid.bind().world.write() = world;
        grid
    }

    fn make(given: Given) -> Option<Gd<Self>> {
        attempt(given.method, || {
            let request = given.request(Request::default(), Naming::default())?;
            Ok(Some(Self::holding(World { grid: given.call.make(&request)?, axes: Axes::Same })))
        })
    }

    fn answer(&self, given: Given) -> Variant {
        attempt(given.method, || {
            let answer = self.world.answer(&given, None)?;
            if given.call.access() == Access::Exclusive {
                self.to_gd().emit_changed();
            }
            Ok(answer)
        })
    }

    fn save(&self) -> VarDictionary {
        attempt("saving a GridwayGrid", || {
            let world = self.world.read();
            let (bytes, axes) = (world.grid.to_bytes()?, world.axes.to_numbers());
            Ok(
                vdict! { "bytes" => &PackedByteArray::from(bytes), "axes" => &PackedInt32Array::from(axes) },
            )
        })
    }

    fn restore(&self, saved: &VarDictionary) {
        attempt("loading a GridwayGrid", || {
            let bytes = saved.get_or_nil("bytes").try_to::<PackedByteArray>().ok();
            let axes = saved.get_or_nil("axes").try_to::<PackedInt32Array>().ok();
            let (Some(bytes), Some(axes)) =
                (bytes, axes.and_then(|it| Axes::from_numbers(it.as_slice())))
            else {
                refuse!("this is not a saved grid");
            };
            *self.world.write() = World { grid: Grid::from_bytes(bytes.as_slice())?, axes };
            Ok(())
        })
    }
}

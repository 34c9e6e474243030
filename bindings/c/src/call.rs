//! Runs any declared call. These few functions serve every rule and question that has been added
//! since the structs of the others were frozen; gridway_calls.h gives each call a typed wrapper.

use std::ffi::c_char;

use gridway::{Field, Range};
use gridway_request::{Access, Call, Kind, Object, Request, Value, answers, calls};

use crate::answer::tagged;
use crate::error::GridwayCode::{self, GRIDWAY_BAD_VALUE};
use crate::error::{Outcome, guard};
use crate::grid::{GridwayGrid, read_any, write};
use crate::pointer::{give, give_handle, give_or, list, need, release, text};
use crate::request::Given;
use crate::tagged::GridwayType::GRIDWAY_TYPE_NONE;
use crate::tagged::{GridwayPos, GridwayValue};
use crate::values::or_infinity;

/// An answer that is kept to be asked further, such as a range or a crowd.
#[derive(Clone)]
pub struct GridwayObject {
    pub(crate) object: Object,
    pub(crate) grid: Option<GridwayGrid>,
}

/// A declared call, with the values that are passed to it.
#[repr(C)]
pub struct GridwayCall {
    /// Its name: "path" for a grid's, and "Range.cost" for a kept answer's.
    pub name: *const c_char,
    /// Its arguments, in order.
    pub arguments: *const GridwayValue,
    /// The length of `arguments`.
    pub arguments_count: usize,
    /// Its options, each with its name.
    pub options: *const GridwayValue,
    /// The length of `options`.
    pub options_count: usize,
}

/// The declared call and its request.
pub(crate) unsafe fn request(
    given: *const GridwayCall,
    receiver: Option<&Object>,
) -> Outcome<(&'static Call, Request)> {
    unsafe {
        let given = need("call", given.as_ref())?;
        let name = text("name", given.name)?;
        let owner = receiver.map(|object| object.class);
        let own =
            owner.map_or(Some(name), |owner| name.strip_prefix(owner.name)?.strip_prefix('.'));
        let call = calls::all()
            .find(|call| Some(call.name) == own && call.is_of(owner))
            .ok_or_else(|| {
                let owner = owner.map_or("grid", |owner| owner.name);
                GRIDWAY_BAD_VALUE.because(format!("this library's {owner} has no call `{name}`"))
            })?;
        let values = Given {
            arguments: list("arguments", given.arguments, given.arguments_count)?,
            options: list("options", given.options, given.options_count)?,
        };
        Ok((call, values.read(call.name, &call.form, Request::to(receiver.cloned()))?))
    }
}

pub(crate) unsafe fn give_value(
    out: *mut GridwayValue,
    body: impl FnOnce() -> Outcome<GridwayValue>,
) -> GridwayCode {
    unsafe { give_or(out, GridwayValue::new(GRIDWAY_TYPE_NONE), body) }
}

fn run(call: &Call, request: &mut Request, grid: Option<&GridwayGrid>) -> Outcome<GridwayValue> {
    let value = match call.access() {
        Access::None => call.read(request)?,
        Access::Shared => call.ask(&*read_any(grid)?, request)?,
        Access::Exclusive => call.run(&mut *write(grid)?, request)?,
    };
    Ok(tagged(&call.gives, value, grid))
}

/// Runs a call that makes a grid, such as "from_text".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_make(
    call: *const GridwayCall,
    out: *mut *mut GridwayGrid,
) -> GridwayCode {
    unsafe {
        give_handle(out, || {
            request(call, None).and_then(|(call, request)| Ok(call.make(&request)?.into()))
        })
    }
}

/// Runs a grid's call. Release the answer with gridway_value_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_call(
    grid: *mut GridwayGrid,
    call: *const GridwayCall,
    out: *mut GridwayValue,
) -> GridwayCode {
    unsafe {
        give_value(out, || {
            let (call, mut request) = request(call, None)?;
            run(call, &mut request, grid.as_ref())
        })
    }
}

/// Runs a kept answer's call. Release the answer with gridway_value_free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_object_call(
    object: *mut GridwayObject,
    call: *const GridwayCall,
    out: *mut GridwayValue,
) -> GridwayCode {
    unsafe {
        give_value(out, || {
            let GridwayObject { object, grid } = need("object", object.as_ref())?;
            let (call, mut request) = request(call, Some(object))?;
            run(call, &mut request, grid.as_ref())
        })
    }
}

/// Runs the call "view", and sets the cells that are seen to 1 in `mask`, which has a byte for each
/// cell by floors and then by rows. The others are left as they are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_view_into(
    grid: Option<&GridwayGrid>,
    call: *const GridwayCall,
    mask: *mut u8,
    mask_count: usize,
) -> GridwayCode {
    guard(|| {
        let (call, mut request) = unsafe { request(call, None) }?;
        if !std::ptr::eq(call, &calls::VIEW) {
            return Err(GRIDWAY_BAD_VALUE.because("`call` is not \"view\""));
        }
        let length = unsafe { list("mask", mask, mask_count) }?.len();
        let first = need("mask", std::ptr::NonNull::new(mask))?;
        // SAFETY: valid for that many bytes, and the request holds a copy of every other input.
        let mask = unsafe { std::slice::from_raw_parts_mut(first.as_ptr(), length) };
        Ok(request.view_into(&*read_any(grid)?, mask)?)
    })
}

/// A field's or a range's cost of a cell, or infinity: their call "cost", for an inner loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_object_cost(
    object: Option<&GridwayObject>,
    at: GridwayPos,
    out: *mut f64,
) -> GridwayCode {
    let cost = || match &need("object", object)?.object {
        range if range.is(&answers::RANGE) => Ok(range.get::<Range>().cost(at)),
        _ => Ok(field(object, at)?.cost(at)),
    };
    unsafe { give(out, || cost().map(or_infinity)) }
}

/// A field's step from a cell, or that very cell if there is none: its call "next", for an inner loop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_object_next(
    object: Option<&GridwayObject>,
    at: GridwayPos,
    out: *mut GridwayPos,
) -> GridwayCode {
    unsafe { give(out, || Ok(field(object, at)?.next(at).map_or(at, Into::into))) }
}

fn field(object: Option<&GridwayObject>, at: GridwayPos) -> Outcome<&Field> {
    let object = Some(&need("object", object)?.object).filter(|object| object.is(&answers::FIELD));
    let object = object.ok_or_else(|| GRIDWAY_BAD_VALUE.because("`object` is not a field"))?;
    crate::field::holding(object.get(), at.into())
}

/// Another handle to the same kept answer, which outlives the answer that the first was a part of.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_object_share(
    part: *const GridwayObject,
    out: *mut *mut GridwayObject,
) -> GridwayCode {
    unsafe { give_handle(out, || Ok(need("part", part.as_ref())?.clone())) }
}

/// Releases a kept answer, or does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_object_free(object: Option<Box<GridwayObject>>) {
    release(object);
}

/// What a grid's file says beside its cells, or GRIDWAY_TYPE_NONE if it was not read from one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridway_grid_source(
    grid: Option<&GridwayGrid>,
    out: *mut GridwayValue,
) -> GridwayCode {
    let source =
        || Ok(tagged(&Kind::Nothing, Value::from(need("grid", grid)?.source.clone()), None));
    unsafe { give_value(out, source) }
}

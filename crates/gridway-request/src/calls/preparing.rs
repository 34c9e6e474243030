//! Making a profile's paths faster: at once, or in slices of bounded work.

use std::sync::MutexGuard;

use gridway::{Preparation, ProfileId};

use crate::answers;
use crate::call::Run::{Ask, Derive, Look, Read, Rework};
use crate::error::Error;
use crate::kind::Kind::{self, Flag, Object};
use crate::request::Request;

keys! {
    /// How much to do now, in units of about a microsecond.
    WORK = work: Kind::COUNT;
}

calls! { PREPARING;
    /// Spends time and memory now to make a profile's paths faster, and gives the bytes added.
    PREPARE = Method prepare() with [ProfileId] as "bytes" -> Kind::COUNT,
        Rework(|grid, request| Ok(grid.prepare(request.profile_id())?.into()));

    /// The work of `prepare`, to be done a slice at a time while the game goes on.
    PREPARATION = Method preparation() with [ProfileId] -> Object(&answers::PREPARATION),
        Ask(|grid, _, request| {
            Ok(answers::PREPARATION.changing(Some(grid.preparation(request.profile_id())?)).into())
        });

    /// Whether preparing a profile, or preparing it again after edits, would make its paths faster.
    WORTH_PREPARING = Method worth_preparing() with [ProfileId] -> Flag,
        Look(|grid, request| Ok(grid.worth_preparing(request.profile_id())?.into()));
}

/// None once it has been installed.
fn job(request: &Request) -> MutexGuard<'_, Option<Preparation>> {
    request.receiver().lock()
}

calls! { PREPARATION_CALLS of answers::PREPARATION;
    /// Does about this much of the work, and says whether all of it is done.
    PREPARATION_ADVANCE = Method advance(WORK) -> Flag,
        Derive(|request| {
            let work = request.get("work").count() as usize;
            Ok(job(request).as_mut().is_none_or(|job| job.advance(work)).into())
        });

    /// How much of the work is done, from 0 to 1.
    PREPARATION_PROGRESS = Property progress() -> Kind::NUMBER,
        Read(|request| Ok(job(request).as_ref().map_or(1.0, Preparation::progress).into()));

    /// Does what is left, hands the result to the grid, and gives the bytes added. Edits that were
    /// made meanwhile are allowed for.
    PREPARATION_INSTALL = Method install() -> Kind::COUNT,
        Rework(|grid, request| {
            let spent = || Error::bad_value("this preparation has already been installed");
            Ok(grid.install(job(request).take().ok_or_else(spent)?.run())?.into())
        });
}

//! Answers requests about one map. Flags and `batch` both come through here.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use gridway::{ErrorKind, Range};
use gridway_formats::Map;
use gridway_request::answers::{self, Watched};
use gridway_request::{Object, Value};

use crate::answer::{Answer, PathAnswer, RangeAnswer};
use crate::facts::Facts;
use crate::request::Request;

/// A map as edited so far.
pub struct Session {
    pub map: Map,
}

impl Session {
    pub fn new(map: Map) -> Session {
        Session { map }
    }

    /// Answers a question or makes an edit. A refused request changes nothing.
    pub fn answer(&mut self, request: &mut Request) -> Result<Answer> {
        self.dispatch(request).map_err(|error| self.advise(error))
    }

    fn dispatch(&mut self, request: &mut Request) -> Result<Answer> {
        let Some(call) = request.op.call else {
            request.given.resolve(&self.map.grid)?;
            return Ok(Answer::Info(Box::new(Facts::of(&self.map, request.profile_id())?)));
        };
        let value = call.run(&mut self.map.grid, &mut request.given)?;
        let path = |object: &Object, trace| {
            Answer::Path(PathAnswer { path: object.shared(), parts: object.clone(), trace })
        };
        Ok(match &value {
            Value::Object(object) if object.is(&answers::PATH) => path(object, None),
            Value::Object(object) if object.is(&answers::TRACE) => {
                path(&object.get::<Watched>().path, Some(object.shared()))
            }
            Value::Object(object) if object.is(&answers::RANGE) => {
                Answer::Range(self.asked_further(object.shared(), request)?)
            }
            Value::Object(object) if object.is(&answers::FIELD) => {
                Answer::Field { field: object.shared(), next: request.includes("next") }
            }
            _ => Answer::Other(call, value),
        })
    }

    fn asked_further(&self, range: Arc<Range>, request: &Request) -> Result<RangeAnswer> {
        let grid = &self.map.grid;
        if let Some(cell) = request.cell("path_to") {
            // To a range, a cell off the map is merely outside it. Here it is a mistake.
            grid.terrain(cell).context("path_to")?;
        }
        let attack_from = request.cell("attack_from").map(|cell| range.attack_from(grid, cell));
        Ok(RangeAnswer {
            path_to: request.cell("path_to").map(|cell| range.path_to(cell)),
            attack_from: attack_from.transpose()?,
            outline: request.includes("outline").then(|| range.outline((1.0, 1.0))),
            faced: request.heeds_facing(grid),
            range,
        })
    }

    /// Says how to give a missing profile or price, and where in the map's file it is needed.
    fn advise(&self, error: anyhow::Error) -> anyhow::Error {
        let declared = error.downcast_ref::<gridway_request::Error>();
        let engine = error.downcast_ref::<gridway::Error>();
        let cause = declared.map(|cause| (cause.kind, cause.pos));
        match cause.or(engine.map(|cause| (cause.kind(), cause.pos()))) {
            Some((ErrorKind::UnknownProfile, _)) => anyhow!("{error} with the op \"profile\""),
            Some((ErrorKind::Unpriced, Some(cell))) => match self.map.line_of(cell) {
                Some(line) => anyhow!(
                    "{error} (the first on map line {line}); price it with --costs, or in a profile's \"costs\""
                ),
                None => error,
            },
            Some((ErrorKind::OffMap, _)) => match self.map.origin_note() {
                Some(note) => anyhow!("{error:#}; {note}"),
                None => error,
            },
            _ => error,
        }
    }
}

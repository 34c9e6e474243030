//! Answers, and the object that `batch` writes for each.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use gridway::{Facing, Field, Grid, Path, Pos, Range, Score, Status};
use gridway_request::answers::Watched;
use gridway_request::{Call, Kind, Object, Value};
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::facts::Facts;
use crate::json::write::{Json, List, Number};

pub enum Answer {
    Path(PathAnswer),
    Range(RangeAnswer),
    Field {
        field: Arc<Field>,
        next: bool,
    },
    Info(Box<Facts>),
    /// What any other call gave, which is written as it is declared.
    Other(&'static Call, Value),
    Error(String),
}

pub struct PathAnswer {
    pub path: Arc<Path>,
    /// The same path, with the parts that were asked for.
    pub parts: Object,
    pub trace: Option<Arc<Watched>>,
}

pub struct RangeAnswer {
    pub range: Arc<Range>,
    /// The inner `None` is a cell outside the range.
    pub path_to: Option<Option<Path>>,
    pub attack_from: Option<Vec<Pos>>,
    pub outline: Option<Vec<Vec<(f64, f64)>>>,
    /// Whether to say how the unit faces on each cell.
    pub faced: bool,
}

/// The cells of a map: what the JSON of an answer about it depends on.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    origin: Pos,
    width: i32,
    height: i32,
    floors: i32,
}

impl Extent {
    pub fn of(grid: &Grid) -> Self {
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        Self { origin: grid.origin(), width, height, floors: grid.floors() as i32 }
    }

    /// Every cell, by floors and then by rows.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let Self { origin, width, height, floors } = self;
        let row =
            move |y, z| (0..width).map(move |x| Pos::new(origin.x + x, origin.y + y).on_floor(z));
        (0..floors).flat_map(move |z| (0..height).flat_map(move |y| row(y, z)))
    }

    pub fn has_floors(&self) -> bool {
        self.floors > 1
    }
}

impl Answer {
    pub fn status(&self) -> &'static str {
        let declared = |object: &Object| match object.parts().next() {
            Some((part, Value::Text(std::borrow::Cow::Borrowed(word))))
                if part.name == "status" =>
            {
                word
            }
            _ => "ok",
        };
        match self {
            Answer::Path(answer) => answer.path.status().as_str(),
            Answer::Field { field, .. } if field.status() != Status::Found => {
                field.status().as_str()
            }
            Answer::Other(_, Value::Object(object)) => declared(object),
            Answer::Error(_) => "error",
            _ => "ok",
        }
    }

    /// Whether it gives what was asked for, rather than the reason that there is none.
    pub fn is_positive(&self) -> bool {
        matches!(self.status(), "ok" | "found" | "partial")
    }

    /// Writes one line of JSON and flushes it, since the asker may be waiting for it.
    pub fn write_line(
        &self,
        out: &mut impl Write,
        map: Extent,
        time: Option<Duration>,
    ) -> io::Result<()> {
        let mut serializer = serde_json::Serializer::new(&mut *out);
        let mut line = Line { object: serializer.serialize_map(None)?, map };
        line.answer(self)?;
        line.optional("micros", time.map(|time| time.as_nanos() as f64 / 1000.0))?;
        line.object.end()?;
        out.write_all(b"\n")?;
        out.flush()
    }
}

/// The object of one answer, as it is written.
struct Line<M> {
    object: M,
    map: Extent,
}

impl<M: SerializeMap> Line<M> {
    fn answer(&mut self, answer: &Answer) -> Result<(), M::Error> {
        self.object.serialize_entry("status", answer.status())?;
        match answer {
            Answer::Error(message) => self.object.serialize_entry("message", message)?,
            _ if !answer.is_positive() => {}
            Answer::Path(PathAnswer { parts, .. }) | Answer::Other(_, Value::Object(parts)) => {
                let mut parts = parts.parts().filter(|(part, _)| part.name != "status");
                parts.try_for_each(|(part, value)| self.value(part.name, value))?
            }
            Answer::Other(Call { gives: Kind::Nothing | Kind::Profile, .. }, _) => {}
            Answer::Other(call, of) => {
                let floors = self.map.has_floors();
                self.object.serialize_entry(call.label, &Json { of, floors })?
            }
            Answer::Range(answer) => self.range(answer)?,
            Answer::Field { field, next } => self.field(field, *next)?,
            Answer::Info(facts) => facts.write_entries(&mut self.object)?,
        }
        let Answer::Path(PathAnswer { trace: Some(trace), .. }) = answer else { return Ok(()) };
        let floors = self.map.has_floors();
        self.object
            .serialize_entry("events", &List(|| trace.events().map(|of| Json { of, floors })))
    }

    fn range(&mut self, answer: &RangeAnswer) -> Result<(), M::Error> {
        let mut cells: Vec<_> = answer.range.cells().collect();
        cells.sort_unstable_by_key(|&(cell, _)| cell);
        let facing = |&(cell, _): &(Pos, _)| answer.range.facing(cell).map(Facing::as_str);
        let facings = answer.faced.then(|| cells.iter().map(facing).collect::<Vec<_>>());
        self.value("cells", cells)?;
        self.optional("facings", facings)?;
        if let Some(threat) = answer.range.threat() {
            self.value("threat", threat)?;
        }
        if let Some(path) = &answer.path_to {
            self.value("path_to", path.as_ref().map(Path::cells))?;
        }
        if let Some(cells) = answer.attack_from.as_deref() {
            self.value("attack_from", cells)?;
        }
        self.optional("outline", answer.outline.as_ref())
    }

    fn field(&mut self, field: &Field, next: bool) -> Result<(), M::Error> {
        self.by_rows("costs", &|cell| field.cost(cell).map(|cost| Number(cost.as_f64())))?;
        let floors = self.map.has_floors();
        if next {
            self.by_rows("next", &|cell| field.next(cell).map(|of| Json { of, floors }))?;
        }
        Ok(())
    }

    /// Writes something of every cell, by floor if there are several, and then by row.
    fn by_rows<T: Serialize>(&mut self, key: &str, of: &impl Fn(Pos) -> T) -> Result<(), M::Error> {
        let Extent { origin, width, height, floors } = self.map;
        let cell = move |x, y, z| of(Pos::new(origin.x + x, origin.y + y).on_floor(z));
        let row = move |y, z| List(move || (0..width).map(move |x| cell(x, y, z)));
        let floor = move |z| List(move || (0..height).map(move |y| row(y, z)));
        match floors {
            1 => self.object.serialize_entry(key, &floor(0)),
            _ => self.object.serialize_entry(key, &List(|| (0..floors).map(floor))),
        }
    }

    fn value(&mut self, key: &str, value: impl Into<Value>) -> Result<(), M::Error> {
        self.object.serialize_entry(key, &Json { of: value.into(), floors: self.map.has_floors() })
    }

    fn optional(&mut self, key: &str, value: Option<impl Serialize>) -> Result<(), M::Error> {
        value.map_or(Ok(()), |value| self.object.serialize_entry(key, &value))
    }
}

/// One event of a trace: whether it closes its cell, and the cell's score.
impl Serialize for Json<(bool, Score)> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Json { of: (closed, score), floors } = *self;
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("event", if closed { "closed" } else { "opened" })?;
        object.serialize_entry("at", &Json { of: score.at, floors })?;
        for (key, cost) in [("g", score.g), ("h", score.h), ("f", score.f)] {
            object.serialize_entry(key, &Number(cost.as_f64()))?;
        }
        object.end()
    }
}

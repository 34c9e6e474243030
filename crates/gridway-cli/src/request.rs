//! Everything that can be asked of a map, and how a line of JSON asks it.
//!
//! An op is a declared call. The command adds keys only where a program would ask the answer
//! further, as for the path to one cell of a range.

use std::ops::Deref;

use anyhow::{Context, Result, bail};
use gridway::{Link, ProfileId};
use gridway_request::Kind::{Cell, Choice, List};
use gridway_request::calls::{self, FROM, LINK_COST, RANGES, REMOVE, TO_CELL};
use gridway_request::{Call, Form, Key, Kind, Value, form, keys};

use crate::draw::shortened;
use crate::json::Keys;

static RANGE_PART: gridway_request::Choice =
    gridway_request::Choice { name: "RangePart", help: "", words: &["outline"] };
static FIELD_PART: gridway_request::Choice =
    gridway_request::Choice { name: "FieldPart", help: "", words: &["next"] };

keys! {
    /// Also give the path to this cell of the range.
    PATH_TO = path_to: Cell;
    /// Also give the cells of the range from which this cell can be attacked.
    ATTACK_FROM = attack_from: Cell;
    /// Add parts to the JSON answer.
    RANGE_PARTS = include: List(&Choice(&RANGE_PART));
    /// Add each cell's next step to the JSON answer, or draw it as an arrow.
    FIELD_PARTS = include: List(&Choice(&FIELD_PART));
}

/// One `op` of `batch`, or one subcommand.
#[derive(Clone, Copy)]
pub struct Op {
    pub name: &'static str,
    /// None for `info`, which is about the map's file too.
    pub call: Option<&'static Call>,
    form: &'static Form,
    /// The keys that only the command has.
    added: &'static [Key],
}

static INFO: Form = form!(() with [ProfileId]);
static DANGER: Form = form!((Key::new("ranges", RANGES.kind, RANGES.help)));
// A removal takes a cost too, so that the line that added a link can also remove it.
static LINK: Form = form!((FROM, TO_CELL; LINK_COST, REMOVE) with [Link]);

impl Op {
    pub const INFO: Self = Self { name: "info", call: None, form: &INFO, added: &[] };

    const fn of(call: &'static Call) -> Self {
        Self { name: call.name, call: Some(call), form: &call.form, added: &[] }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        const RANGE: &[Key] = &[PATH_TO.optional(), ATTACK_FROM.optional(), RANGE_PARTS.optional()];
        const FIELD: &[Key] = &[FIELD_PARTS.optional()];
        const FENCE: &[Key] = &[REMOVE.optional()];
        let adapted = [
            Self::of(&calls::PATH),
            Self::of(&calls::TRACE),
            Self { added: RANGE, ..Self::of(&calls::RANGE) },
            Self::of(&calls::ROUTE),
            Self { added: FIELD, ..Self::of(&calls::FIELD) },
            Self::of(&calls::CHASE),
            Self { form: &DANGER, ..Self::of(&calls::DANGER) },
            Self::of(&calls::LINE_OF_SIGHT),
            Self::INFO,
            Self { name: "profile", ..Self::of(&calls::ADD_PROFILE) },
            Self { name: "set", ..Self::of(&calls::SET_CELLS) },
            Self { name: "fence", added: FENCE, ..Self::of(&calls::ADD_FENCE) },
            Self { name: "link", form: &LINK, ..Self::of(&calls::ADD_LINK) },
            Self { name: "wrap", ..Self::of(&calls::SET_WRAP) },
            Self::of(&calls::PREPARE),
        ];
        adapted.into_iter().chain(calls::ops().map(Self::of))
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|op| op.name == name)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static Key> + Clone + use<> {
        self.form.keys().chain(self.added)
    }
}

/// A question or an edit, with the values given for it.
pub struct Request {
    pub op: Op,
    pub given: gridway_request::Request,
}

impl Deref for Request {
    type Target = gridway_request::Request;

    fn deref(&self) -> &Self::Target {
        &self.given
    }
}

impl Request {
    /// Reads one line of `batch`. Nothing is done until the whole line is known to be good.
    pub fn parse(line: &str, floors: bool) -> Result<Request> {
        let ops = || Op::all().map(|op| op.name).collect::<Vec<_>>().join(", ");
        let mut keys = Keys::parse(line)?;
        let name = keys.take("op", &Kind::Text, floors)?;
        let name =
            name.with_context(|| format!("\"op\" is missing: it must be one of {}", ops()))?;
        let Some(op) = Op::named(name.text()) else {
            bail!("unknown op \"{}\"; the ops are {}", shortened(name.text(), 48), ops());
        };
        let mut request = Request { op, given: keys.request(op.keys(), floors)? };
        request.choose_call()?;
        Ok(request)
    }

    /// Some ops stand for several calls, and their keys tell which.
    fn choose_call(&mut self) -> Result<()> {
        let has = |name| self.given.get(name).given().is_some();
        let call = match self.op.name {
            "fence" if self.get("remove").flag() => &calls::REMOVE_FENCE,
            "link" if self.get("remove").flag() => &calls::REMOVE_LINK,
            "link" if !has("cost") => {
                bail!("\"cost\" is missing: a link needs one, unless it is removed")
            }
            "danger" => {
                let ranges = self.get("ranges").clone();
                return Ok(self.given.set(&calls::DANGER.form.arguments[0], ranges)?);
            }
            _ => return Ok(()),
        };
        self.op.call = Some(call);
        Ok(())
    }

    /// The cell that an optional key gives.
    pub fn cell(&self, key: &str) -> Option<gridway::Pos> {
        self.get(key).given().map(Value::cell)
    }

    /// The number that an optional key gives.
    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key).given().map(Value::number)
    }

    pub fn includes(&self, part: &str) -> bool {
        self.get("include").texts().any(|included| included == part)
    }
}

//! Something that can be asked of a grid or of a kept answer.

use gridway::{Grid, Searcher};

use crate::error::Result;
use crate::key::Form;
use crate::kind::Kind;
use crate::object::Class;
use crate::request::Request;
use crate::value::Value;

/// A question, an edit, a look at the map, or a way to make a grid.
pub struct Call {
    pub name: &'static str,
    pub help: &'static str,
    /// What it is asked of, if not the grid.
    pub owner: Option<&'static Class>,
    pub style: Style,
    pub form: Form,
    /// Its answer's key in `batch`, unless that is an object with keys of its own.
    pub label: &'static str,
    pub gives: Kind,
    pub run: Run,
}

/// How a call is written in languages that have both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Method,
    Property,
}

/// A call's work, by what it needs and how long it may take.
#[derive(Clone, Copy)]
pub enum Run {
    /// Briefly reads a kept answer.
    Read(fn(&Request) -> Result<Value>),
    /// Works something out from a kept answer.
    Derive(fn(&Request) -> Result<Value>),
    /// Briefly reads the grid.
    Look(fn(&Grid, &Request) -> Result<Value>),
    /// Searches the grid.
    Ask(fn(&Grid, &mut Searcher, &Request) -> Result<Value>),
    /// Briefly changes the grid.
    Edit(fn(&mut Grid, &Request) -> Result<()>),
    /// Changes the whole grid, or its profiles.
    Rework(fn(&mut Grid, &Request) -> Result<Value>),
    /// Makes a grid.
    Make(fn(&Request) -> Result<Grid>),
}

/// What a call needs of the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    None,
    Shared,
    Exclusive,
}

impl Call {
    pub fn access(&self) -> Access {
        match self.run {
            Run::Read(_) | Run::Derive(_) | Run::Make(_) => Access::None,
            Run::Look(_) | Run::Ask(_) => Access::Shared,
            Run::Edit(_) | Run::Rework(_) => Access::Exclusive,
        }
    }

    /// Whether it ends too soon to be worth letting an interpreter's other threads run.
    pub fn is_brief(&self) -> bool {
        matches!(self.run, Run::Read(_) | Run::Look(_) | Run::Edit(_))
    }

    pub fn makes_grid(&self) -> bool {
        matches!(self.run, Run::Make(_))
    }

    pub fn is_of(&self, owner: Option<&Class>) -> bool {
        self.owner.map(std::ptr::from_ref) == owner.map(std::ptr::from_ref)
    }
}

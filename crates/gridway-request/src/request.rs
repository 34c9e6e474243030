//! The values given for one call, and running it.

use std::cell::RefCell;

use gridway::{ErrorKind, Goal, Grid, GridBuilder, Pos, Profile, ProfileId, Searcher};
use gridway_formats::ReadOptions;

use crate::call::{Call, Run};
use crate::error::{Error, Result, quoted};
use crate::key::{Form, Key};
use crate::kind::Kind;
use crate::object::Object;
use crate::value::{NONE, Value};

/// The values given for a call's keys, or a record's.
#[derive(Clone, Default)]
pub struct Request {
    given: Vec<(&'static Key, Value)>,
    /// The kept answer that is asked, if it is not the grid.
    receiver: Option<Object>,
}

impl Request {
    pub fn to(receiver: Option<Object>) -> Self {
        Self { given: Vec::new(), receiver }
    }

    /// Gives a key a value in the shape of its kind, in place of any that it had.
    pub fn set(&mut self, key: &'static Key, value: Value) -> Result<()> {
        key.kind.check(key.name, &value)?;
        self.given.retain(|(other, _)| other.name != key.name);
        self.given.push((key, value));
        Ok(())
    }

    pub fn get(&self, name: &str) -> &Value {
        self.given.iter().find(|(key, _)| key.name == name).map_or(&NONE, |(_, value)| value)
    }

    /// The keys that were given.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.given.iter().map(|(key, _)| key.name)
    }

    /// The first argument that is needed and was not given.
    pub fn missing(&self, form: &Form) -> Option<&'static Key> {
        form.arguments.iter().find(|key| key.required && self.get(key.name).given().is_none())
    }

    /// This request, with whatever it leaves out taken from another.
    pub fn laid_over(&self, beneath: &Self) -> Self {
        let inherited = beneath.given.iter().filter(|(key, value)| {
            self.get(key.name).given().is_none() && value.records().next().is_none()
        });
        Self { given: self.given.iter().chain(inherited).cloned().collect(), receiver: None }
    }

    pub(crate) fn receiver(&self) -> &Object {
        self.receiver.as_ref().expect("a call of a kept answer is asked of one")
    }

    /// Sets one of the engine's builders by each given option that is for it.
    pub fn apply<Builder: 'static>(&self, builder: Builder) -> Result<Builder> {
        let mut slot = Some(builder);
        for (key, value) in &self.given {
            (key.set)(&mut slot, value)?;
        }
        Ok(slot.expect("an option puts its builder back"))
    }

    /// These cells as a goal, with the options that say what counts as arriving.
    pub fn goal(&self, cells: &[Pos]) -> Result<Goal> {
        self.apply(if let [only] = cells { Goal::new(only) } else { Goal::any(cells) })
    }

    /// The profile that moves.
    pub fn profile_id(&self) -> ProfileId {
        let given = self.given.iter().find(|(key, _)| matches!(key.kind, Kind::Profile));
        ProfileId::from_index(given.map_or(0, |(_, id)| id.count()))
    }

    /// A profile that holds only what is given.
    pub fn profile(&self) -> Result<Profile> {
        self.apply(Profile::new())
    }

    pub fn grid_builder(&self) -> Result<GridBuilder> {
        self.apply(Grid::builder().profile(self.profile()?))
    }

    pub fn read_options(&self) -> Result<ReadOptions> {
        self.apply(ReadOptions::default().profile(self.profile()?))
    }

    /// Puts each profile's number in place of its name.
    pub fn resolve(&mut self, grid: &Grid) -> Result<()> {
        for (key, value) in &mut self.given {
            match (key.kind, &mut *value) {
                (Kind::Profile, Value::Text(name)) => {
                    let unknown = || {
                        let message = format!("no profile is named {}; add it first", quoted(name));
                        Error::new(ErrorKind::UnknownProfile, message)
                    };
                    *value = grid.profile_named(name).ok_or_else(unknown)?.index().into();
                }
                (Kind::List(Kind::Record(..)), Value::List(items)) => {
                    for item in items {
                        if let Value::Record(record) = item {
                            record.resolve(grid)?;
                        }
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Lends this thread's scratch memory.
pub fn with_searcher<T>(ask: impl FnOnce(&mut Searcher) -> T) -> T {
    thread_local!(static SEARCHER: RefCell<Searcher> = RefCell::default());
    SEARCHER.with_borrow_mut(ask)
}

impl Call {
    /// Runs a call that makes a grid.
    pub fn make(&self, request: &Request) -> Result<Grid> {
        match self.run {
            Run::Make(make) => make(request),
            _ => Err(self.misplaced()),
        }
    }

    /// Runs a call that needs no grid.
    pub fn read(&self, request: &Request) -> Result<Value> {
        match self.run {
            Run::Read(read) | Run::Derive(read) => read(request),
            _ => Err(self.misplaced()),
        }
    }

    /// Runs a call that leaves the grid as it is, with this thread's scratch memory.
    pub fn ask(&self, grid: &Grid, request: &mut Request) -> Result<Value> {
        request.resolve(grid)?;
        match self.run {
            Run::Look(look) => look(grid, request),
            Run::Ask(ask) => with_searcher(|searcher| ask(grid, searcher, request)),
            _ => self.read(request),
        }
    }

    /// Runs any call on a grid.
    pub fn run(&self, grid: &mut Grid, request: &mut Request) -> Result<Value> {
        request.resolve(grid)?;
        match self.run {
            Run::Edit(edit) => edit(grid, request).map(Value::from),
            Run::Rework(rework) => rework(grid, request),
            _ => self.ask(grid, request),
        }
    }

    fn misplaced(&self) -> Error {
        Error::bad_value(format!("{} cannot be asked of this", self.name))
    }
}

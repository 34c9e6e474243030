//! The caller's rule for what a wall is.

use std::fmt;
use std::str::FromStr;

use crate::error::{Error, quoted, refuse};

/// What a wall is in an editor's map, parsed from one of three forms.
///
/// | Form | Walls |
/// |---|---|
/// | `layer:NAME` | Everything on that layer, or in that group of layers. |
/// | `layer:NAME=1,3` | Those IntGrid values, or Tiled tile ids, on that layer. |
/// | `property:NAME` | The Tiled tiles, objects and layers for which that property is true. |
///
/// ```
/// let walls: gridway_formats::Walls = "layer:Ground=1,3".parse()?;
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls(pub(crate) Rule);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    /// With no values, everything on the layer.
    Layer {
        name: String,
        values: Vec<u32>,
    },
    Property(String),
}

impl FromStr for Walls {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.split_once(':') {
            Some(("layer", whole)) if !whole.is_empty() => {
                // A layer's own name may hold '=', so only numbers after it are taken as values.
                let with_values = whole.rsplit_once('=').and_then(|(name, values)| {
                    let values = values.split(',').map(|value| value.trim().parse().ok());
                    Some((name, values.collect::<Option<_>>()?))
                });
                let (name, values) = with_values.unwrap_or((whole, Vec::new()));
                Ok(Self(Rule::Layer { name: name.to_owned(), values }))
            }
            Some(("property", name)) if !name.is_empty() => Ok(Self(Rule::Property(name.into()))),
            _ => refuse!(
                "{} is not a wall rule: write layer:NAME, layer:NAME=1,3 or property:NAME",
                quoted(text)
            ),
        }
    }
}

impl fmt::Display for Walls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Rule::Property(name) => write!(f, "property:{name}"),
            Rule::Layer { name, values } => {
                write!(f, "layer:{name}")?;
                let mut marks = std::iter::once('=').chain(std::iter::repeat(','));
                values
                    .iter()
                    .zip(&mut marks)
                    .try_for_each(|(value, mark)| write!(f, "{mark}{value}"))
            }
        }
    }
}

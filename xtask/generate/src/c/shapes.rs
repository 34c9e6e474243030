//! How a value of each kind is passed from C.

use gridway_request::Kind;

/// One way to pass a value. In both texts, `$` stands for its name.
pub struct Shape {
    /// Tells it from the other ways to pass a key of the same name.
    pub label: &'static str,
    pub parameters: String,
    /// Makes the `GridwayValue`, where `@` stands for its option's name.
    pub value: String,
}

fn number(c_type: &str) -> Shape {
    Shape {
        label: "number",
        parameters: format!("{c_type} $"),
        value: "gw_number(@, (double)$)".into(),
    }
}

fn pair(parameters: &str, values: &str) -> Shape {
    Shape { label: "pair", parameters: parameters.into(), value: format!("gw_pair(@, {values})") }
}

fn list(label: &'static str, item: &str) -> Shape {
    let value = format!("gw_items(@, GRIDWAY_TYPE_{}, $, $_count)", label.to_uppercase());
    Shape { label, parameters: format!("{item} *$, size_t $_count"), value }
}

/// Every way to pass a kind, the plainest first.
pub fn shapes(kind: &Kind) -> Vec<Shape> {
    vec![match *kind {
        Kind::Flag => number("bool"),
        Kind::Number(_) | Kind::NumberOr(..) => number("double"),
        Kind::Whole(_) => number("int64_t"),
        Kind::Profile => number("uint32_t"),
        Kind::Choice(choice) if choice.is_numeric() => number("uint32_t"),
        Kind::Choice(choice) => number(&format!("Gw{}", choice.name)),
        Kind::OneOrTwo(_, [a, b]) => {
            let both = pair(&format!("uint32_t {a}, uint32_t {b}"), &format!("{a}, {b}, 0"));
            return vec![number("uint32_t"), both];
        }
        Kind::Text | Kind::Terrain => {
            let value = "gw_items(@, GRIDWAY_TYPE_TEXT, $, 0)".into();
            Shape { label: "text", parameters: "const char *$".into(), value }
        }
        Kind::Cell => Shape {
            label: "cell",
            parameters: "GridwayPos $".into(),
            value: "gw_cell(@, $)".into(),
        },
        Kind::Cells | Kind::CellOrCells | Kind::Goals => list("cells", "const GridwayPos"),
        Kind::CellNumbers => list("cell_costs", "const GridwayPosCost"),
        Kind::Point => pair("GridwayPoint $", "$.x, $.y, 0"),
        Kind::FloorPoint => pair("GwPoint $", "$.x, $.y, $.z"),
        Kind::Tuple(_) => pair("int32_t $_x, int32_t $_y", "$_x, $_y, 0"),
        Kind::Numbers => list("numbers", "const double"),
        Kind::Integers | Kind::List(Kind::Choice(_) | Kind::Whole(_)) => {
            list("integers", "const int32_t")
        }
        Kind::Bytes => list("bytes", "const uint8_t"),
        Kind::List(Kind::Text | Kind::Terrain) => list("texts", "const char *const"),
        Kind::List(Kind::Tuple(_)) => list("transitions", "const GridwayTransition"),
        Kind::List(_) => list("list", "const GridwayValue"),
        Kind::ByTerrain(_) => list("prices", "const GridwayPrice"),
        Kind::OneOrEach(one, each) => return [one, each].into_iter().flat_map(shapes).collect(),
        Kind::OrText(kind) => return [kind, &Kind::Text].into_iter().flat_map(shapes).collect(),
        _ => unreachable!("no key takes {}", kind.expected()),
    }]
}

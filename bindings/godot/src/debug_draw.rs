//! `GridwayDebugDraw`: a node that draws paths, ranges and fields over a 2D scene.

use godot::classes::INode2D;
use godot::prelude::*;
use gridway::{Field, Layout, Pos, Range};

use crate::error::{Result, attempt, refuse};
use crate::grid::GridwayGrid;
use crate::grid::arguments::items;
use crate::grid::axes::Naming;
use crate::grid::classes::{GridwayField, GridwayRange};
use crate::scene::tiles::SHAPE_ISOMETRIC;

/// Draws paths, ranges and fields for debugging.
///
/// Set `grid`, then add what you want to see; it stays until `clear`. A grid that was built from a
/// `TileMapLayer` is drawn over that layer's tiles, and any other from this node's origin.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct GridwayDebugDraw {
    /// The grid whose answers are drawn.
    #[export]
    grid: Option<Gd<GridwayGrid>>,
    /// A cell's size, for a grid that was not built from a `TileMapLayer`.
    #[export]
    #[init(val = Vector2::splat(16.0))]
    cell_size: Vector2,
    /// The floor to draw, from 0, for what is added next.
    #[export]
    floor: i32,
    /// The width of paths and arrows.
    #[export]
    #[init(val = 2.0)]
    line_width: f32,
    figures: Vec<(Figure, Color)>,
    base: Base<Node2D>,
}

enum Figure {
    Line(PackedVector2Array),
    /// Separate strokes, two points for each.
    Strokes(PackedVector2Array),
    Area(PackedVector2Array),
}

/// Where cells lie in the node's own space.
struct Projection {
    naming: Naming,
    layout: Layout,
    cell_size: Vector2,
    diamonds: bool,
    /// The layer that places the cells, and the way from its space.
    layer: Option<(Gd<Node2D>, Transform2D)>,
}

impl Projection {
    fn point(&mut self, cell: Pos, offset: Vector2) -> Vector2 {
        let Some((layer, transform)) = &mut self.layer else {
            return vector(self.layout.center(cell, (1.0, 1.0))) * self.cell_size + offset;
        };
        *transform
            * (layer.call("map_to_local", vslice![self.naming.flat(cell)]).to::<Vector2>() + offset)
    }

    fn center(&mut self, cell: Pos) -> Vector2 {
        self.point(cell, Vector2::ZERO)
    }

    fn area(&mut self, cell: Pos) -> Figure {
        let layout = if self.diamonds { Layout::StaggeredOddR } else { self.layout };
        let center = vector(layout.center((0, 0), (1.0, 1.0)));
        let corners = layout.polygon((0, 0), (1.0, 1.0)).into_iter().map(vector);
        Figure::Area(
            corners
                .map(|corner| self.point(cell, (corner - center) * self.cell_size * 0.94))
                .collect(),
        )
    }
}

#[godot_api]
impl GridwayDebugDraw {
    /// Draws a line through an array of cells, such as a path's `cells`.
    #[func]
    fn add_path(&mut self, cells: Variant, #[opt(default = Color::GOLD)] color: Color) {
        self.add("add_path", |projection, floor| {
            let cells = read_cells(&cells, projection.naming)?;
            let runs = cells.split(|cell| cell.z != floor).filter(|run| run.len() > 1);
            let line = |run: &[Pos]| {
                Figure::Line(run.iter().map(|&cell| projection.center(cell)).collect())
            };
            Ok(runs.map(line).map(|line| (line, color)).collect())
        })
    }

    /// Fills an array of cells, such as a view.
    #[func]
    fn add_cells(
        &mut self,
        cells: Variant,
        #[opt(default = Color::from_rgba(1.0, 1.0, 1.0, 0.3))] color: Color,
    ) {
        self.add("add_cells", |projection, floor| {
            let cells =
                read_cells(&cells, projection.naming)?.into_iter().filter(|cell| cell.z == floor);
            Ok(cells.map(|cell| (projection.area(cell), color)).collect())
        })
    }

    /// Fills a range's cells, and the rest of its threat.
    #[func]
    fn add_range(
        &mut self,
        range: Option<Gd<GridwayRange>>,
        #[opt(default = Color::from_rgba(0.2, 0.55, 1.0, 0.5))] color: Color,
        #[opt(default = Color::from_rgba(1.0, 0.25, 0.2, 0.4))] threat_color: Color,
    ) {
        self.add("add_range", |projection, floor| {
            let Some(range) = range else { refuse!("the range is null") };
            let range = range.bind();
            let range: &Range = range.kept.object.get();
            let threat =
                range.threat().unwrap_or_default().iter().filter(|cell| !range.contains(*cell));
            let cells = range
                .cells()
                .map(|(cell, _)| (cell, color))
                .chain(threat.map(|&cell| (cell, threat_color)));
            Ok(cells
                .filter(|(cell, _)| cell.z == floor)
                .map(|(cell, color)| (projection.area(cell), color))
                .collect())
        })
    }

    /// Shades each cell of a field by its cost, and points to its next step.
    #[func]
    fn add_field(
        &mut self,
        field: Option<Gd<GridwayField>>,
        #[opt(default = Color::from_rgba(1.0, 0.85, 0.2, 0.5))] near_color: Color,
        #[opt(default = Color::from_rgba(0.35, 0.1, 0.7, 0.5))] far_color: Color,
    ) {
        self.add("add_field", |projection, floor| {
            let Some(field) = field else { refuse!("the field is null") };
            let field = field.bind();
            let field: &Field = field.kept.object.get();
            let farthest = field.costs().flatten().max().map_or(1.0, f64::from).max(f64::EPSILON);
            let (origin, mut figures, mut arrows) =
                (field.origin(), Vec::new(), PackedVector2Array::new());
            for y in (origin.y..).take(field.height() as usize) {
                for cell in (origin.x..)
                    .take(field.width() as usize)
                    .map(|x| Pos::new(x, y).on_floor(floor))
                {
                    let Some(cost) = field.cost(cell) else { continue };
                    figures.push((
                        projection.area(cell),
                        near_color.lerp(far_color, cost.as_f64() / farthest),
                    ));
                    if let Some(next) = field.next(cell) {
                        let length = projection.cell_size.x.min(projection.cell_size.y) * 0.25;
                        arrows.extend(arrow(
                            projection.center(cell),
                            projection.center(next),
                            length,
                        ));
                    }
                }
            }
            figures.extend(
                (!arrows.is_empty())
                    .then_some((Figure::Strokes(arrows), Color::WHITE.with_alpha(0.7))),
            );
            Ok(figures)
        })
    }

    /// Removes all that was added.
    #[func]
    fn clear(&mut self) {
        self.figures.clear();
        self.base_mut().queue_redraw();
    }

    fn add(
        &mut self,
        method: &str,
        figures: impl FnOnce(&mut Projection, i32) -> Result<Vec<(Figure, Color)>>,
    ) {
        let figures = attempt(method, || figures(&mut self.projection()?, self.floor));
        self.figures.extend(figures);
        self.base_mut().queue_redraw();
    }

    fn projection(&self) -> Result<Projection> {
        let Some(grid) = self.grid.as_ref().map(Gd::bind) else {
            refuse!("set the node's grid first")
        };
        let (naming, layout) = {
            let world = grid.world.read();
            (world.naming(), world.grid.layout())
        };
        let mut projection =
            Projection { naming, layout, cell_size: self.cell_size, diamonds: false, layer: None };
        let layer = grid.scene().as_ref().and_then(|scene| scene.layer());
        if let Some(layer) = layer
            && let Ok(tile_set) = layer.get("tile_set").try_to::<Gd<Object>>()
        {
            projection.cell_size = tile_set.get("tile_size").to::<Vector2i>().to_vector2();
            projection.diamonds = tile_set.get("tile_shape").to::<i32>() == SHAPE_ISOMETRIC;
            let transform =
                self.base().get_global_transform().affine_inverse() * layer.get_global_transform();
            projection.layer = Some((layer, transform));
        }
        Ok(projection)
    }
}

#[godot_api]
impl INode2D for GridwayDebugDraw {
    fn draw(&mut self) {
        let mut canvas = self.to_gd().upcast::<Node2D>();
        for (figure, color) in &self.figures {
            match figure {
                Figure::Line(points) => {
                    canvas.draw_polyline_ex(points, *color).width(self.line_width).done()
                }
                Figure::Strokes(points) => {
                    canvas.draw_multiline_ex(points, *color).width(self.line_width / 2.0).done()
                }
                Figure::Area(points) => {
                    _ = canvas.call("draw_colored_polygon", vslice![*points, *color])
                }
            };
        }
    }
}

fn read_cells(given: &Variant, naming: Naming) -> Result<Vec<Pos>> {
    match items(given).and_then(|items| items.iter().map(|cell| naming.cell(cell)).collect()) {
        Some(cells) => Ok(cells),
        None => refuse!("cells must be an array of the grid's cells"),
    }
}

/// The strokes of an arrow about `from`, which points at `to`.
fn arrow(from: Vector2, to: Vector2, length: f32) -> [Vector2; 6] {
    let ahead = (to - from).normalized_or_zero() * length;
    let (tip, aside) = (from + ahead, ahead.orthogonal() * 0.6);
    [from - ahead, tip, from + aside, tip, from - aside, tip]
}

fn vector((x, y): (f64, f64)) -> Vector2 {
    Vector2::new(x as f32, y as f32)
}

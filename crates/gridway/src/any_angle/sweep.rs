//! The corners round which a taut line from one point can next bend.
//!
//! A cone of rays is pushed from row to row, as in Anya (Harabor and others, 2016), and is cut by
//! each wall that it meets. The corners that cut it are just those that the line touches without
//! entering their obstacle. Rows that look the same to the cone are crossed together.

use super::frame::{CELL, Corner, Vector};
use super::space::Space;

/// One side of a cone. Its `way` has `y` counted along the sweep, so never negative.
#[derive(Clone, Copy)]
struct Ray {
    way: Vector,
    /// Only to tell which slots to look at. Every decision is made on `way`.
    slope: f64,
    /// Whether the ray has touched a corner. What lies further along it is that corner's to find.
    spent: bool,
}

impl Ray {
    #[inline(always)]
    fn new(way: Vector, spent: bool) -> Self {
        let slope = if way.y == 0 { way.x as f64 * 1e30 } else { way.x as f64 / way.y as f64 };
        Self { way, slope, spent }
    }

    fn level(sign: i64) -> Self {
        Self::new(Vector { x: sign, y: 0 }, false)
    }
}

/// The left ray and the right.
#[derive(Clone, Copy)]
struct Cone([Ray; 2]);

const LEFT: usize = 0;
const RIGHT: usize = 1;

impl Cone {
    /// Between two rays, of which the second lies further toward `sign`.
    fn toward(sign: i64, first: Ray, second: Ray) -> Self {
        Self(if sign > 0 { [first, second] } else { [second, first] })
    }

    /// Whether a way lies on the cone's side of one of its rays.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn admits(&self, side: usize, way: Vector) -> bool {
        let ray = &self.0[side];
        let cross = if side == LEFT { way.cross(ray.way) } else { ray.way.cross(way) };
        cross >= i128::from(ray.spent)
    }
}

/// Free slots side by side, between the columns of two walls. A wall that the cone cannot reach is
/// not looked for.
#[derive(Clone, Copy)]
struct Run {
    walls: [i32; 2],
}

const NO_WALLS: [i32; 2] = [-1, i32::MAX - 1];

/// The working memory of sweeps.
#[derive(Clone, Default)]
pub(super) struct Sweeper {
    /// Each cone with the row that it is about to enter.
    cones: Vec<(Cone, i32)>,
    /// What the last call found. A corner may be there twice.
    pub found: Vec<Corner>,
}

impl Sweeper {
    /// Finds the corners all round a point that lies on no slot's edge.
    pub fn all_round(&mut self, space: &mut Space, point: Vector) {
        self.found.clear();
        let slot = Corner { column: space.frame.slot(point.x), row: space.frame.slot(point.y) };
        for sense in [1, -1] {
            Sweep::new(self, space, point, sense).run(Cone([-1, 1].map(Ray::level)), slot);
        }
    }

    /// Finds the corners to which a line that came to `corner` this way can go on, straight or bent
    /// round the corner's obstacle.
    pub fn onward(&mut self, space: &mut Space, corner: Corner, way: Vector) {
        self.found.clear();
        let (inward, root) = (corner.inward(), space.frame.at(corner));
        let straight_on = Ray::new(Vector { x: way.x, y: way.y.abs() }, false);
        let (column, free_row, wall_row) =
            (corner.column & !1, corner.row & !1, (corner.row - 1) | 1);
        if bends_to_level(corner, way) {
            self.found.extend(along_edge(space, corner, inward.x > 0));
            if way.y != 0 {
                let cone = Cone::toward(inward.x, straight_on, Ray::level(inward.x));
                Sweep::new(self, space, root, -inward.y as i32)
                    .run(cone, Corner { column, row: free_row });
            }
        } else {
            if way.y == 0 {
                self.found.extend(along_edge(space, corner, inward.x < 0));
            }
            let cone = Cone::toward(inward.x, straight_on, Ray::new(Vector { x: 0, y: 1 }, false));
            Sweep::new(self, space, root, inward.y as i32)
                .run(cone, Corner { column, row: wall_row });
        }
    }
}

/// Whether a line that comes this way bends toward the level side of a corner's obstacle, rather
/// than its upright side.
#[inline]
pub(super) fn bends_to_level(corner: Corner, way: Vector) -> bool {
    let inward = corner.inward();
    way.x * inward.x >= 0 && way.y * inward.y <= 0
}

/// The next corner on the edge between two rows. Only the odd row can change without ending it.
fn along_edge(
    space: &mut Space,
    Corner { column, row }: Corner,
    rightward: bool,
) -> Option<Corner> {
    let (even, odd) = (row & !1, (row - 1) | 1);
    if rightward {
        let (end, blocked) =
            (space.next(even, column, space.last_column(), true), space.is_blocked(column, odd));
        let change = space.next(odd, column, end, !blocked);
        (change < end).then_some(Corner { column: change, row })
    } else {
        let (end, blocked) =
            (space.previous(even, column - 1, 0, true), space.is_blocked(column - 1, odd));
        let change = space.previous(odd, column - 1, end, !blocked);
        (change > end).then_some(Corner { column: change + 1, row })
    }
}

/// One sweep, down the map or up it.
struct Sweep<'s, 'a> {
    memory: &'s mut Sweeper,
    space: &'s mut Space<'a>,
    root: Vector,
    /// The root's `x` in cells.
    across: f64,
    /// 1 for down and -1 for up.
    sense: i32,
}

impl<'s, 'a> Sweep<'s, 'a> {
    fn new(memory: &'s mut Sweeper, space: &'s mut Space<'a>, root: Vector, sense: i32) -> Self {
        Self { memory, space, root, across: root.x as f64 * (1.0 / CELL as f64), sense }
    }

    /// Sweeps a cone from the root, which lies in or on this free slot.
    fn run(&mut self, cone: Cone, Corner { column, row }: Corner) {
        let [first, last] = self.columns(&cone, 0.0, self.depth(row + self.sense));
        let walls = [
            self.space.previous(row, column, first, true),
            self.space.next(row, column, last, true),
        ];
        self.cross(cone, Run::within(walls, [first, last]), row);
        while let Some((cone, row)) = self.memory.cones.pop() {
            let [first, last] = self.columns(&cone, self.depth(row), self.depth(row + self.sense));
            let mut from = self.space.next(row, first, last, false);
            while from <= last {
                let wall = self.space.next(row, from, last, true);
                let (mut cone, run) = (cone, Run::within([from - 1, wall], [first, last]));
                if self.cut(&mut cone, run, row, true) {
                    self.cross(cone, run, row);
                }
                from = self.space.next(row, wall, last, false);
            }
        }
    }

    /// The index of the edge by which the sweep enters a row.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn entrance(&self, row: i32) -> i32 {
        row + i32::from(self.sense < 0)
    }

    /// How far along the sweep a row starts, in cells.
    #[inline(always)]
    fn depth(&self, row: i32) -> f64 {
        (self.space.frame.edge(self.entrance(row)) - self.root.y).abs() as f64 * (1.0 / CELL as f64)
    }

    /// Columns that take in all that the cone touches between two depths.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn columns(&self, Cone([left, right]): &Cone, near: f64, far: f64) -> [i32; 2] {
        const SLACK: f64 = 1e-6;
        let least = self.across - SLACK + left.slope * if left.slope < 0.0 { far } else { near };
        let most = self.across + SLACK + right.slope * if right.slope > 0.0 { far } else { near };
        let cell = |x: f64| (x as i32).clamp(0, self.space.last_column() >> 1);
        [2 * cell(least), 2 * cell(most) + 1]
    }

    /// Takes a cone through a run and all the rows after it that look the same, and queues what is left.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn cross(&mut self, mut cone: Cone, run: Run, mut row: i32) {
        let mut near = self.depth(row + self.sense);
        'alike: loop {
            // Two rows are one cell deep.
            let [first, last] = self.columns(&cone, near, near + 1.0);
            let columns = [first.max(run.walls[LEFT]), last.min(run.walls[RIGHT])];
            if columns[0] >= columns[1] {
                break;
            }
            for _ in 0..2 {
                if !self.continues(run, row + self.sense, columns) {
                    break 'alike;
                }
                row += self.sense;
            }
            near += 1.0;
        }
        if self.cut(&mut cone, run, row, false) {
            self.memory.cones.push((cone, row + self.sense));
        }
    }

    /// Whether a row has the run's walls, and no others, in these columns.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn continues(&mut self, run: Run, row: i32, [first, last]: [i32; 2]) -> bool {
        let walled = first == run.walls[LEFT];
        (!walled || self.space.is_blocked(first, row))
            && self.space.next(row, first + i32::from(walled), last, true)
                == run.walls[RIGHT].min(last + 1)
    }

    /// Cuts the cone by the walls' ends where it enters the row, or where it leaves. A wall that
    /// faces the root cuts at its far end, and one that faces away at its near end. Returns whether
    /// any of the cone is left.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn cut(&mut self, cone: &mut Cone, run: Run, row: i32, entering: bool) -> bool {
        let beyond = if entering { row - self.sense } else { row + self.sense };
        let edge = self.entrance(if entering { row } else { beyond });
        for side in [LEFT, RIGHT] {
            let wall = run.walls[side];
            if wall == NO_WALLS[side] {
                continue;
            }
            let corner = Corner { column: wall + i32::from(side == LEFT), row: edge };
            let way = self.root.to(self.space.frame.at(corner));
            let way = Vector { x: way.x, y: way.y.abs() };
            let facing = if side == LEFT { -way.x } else { way.x };
            if (if entering { facing > 0 } else { facing < 0 }) || !cone.admits(side, way) {
                continue;
            }
            if !cone.admits(1 - side, way) {
                return false;
            }
            let ends = !self.space.is_blocked(wall, beyond);
            if ends {
                self.memory.found.push(corner);
            }
            cone.0[side] = Ray::new(way, ends);
            if ends && cone.0[1 - side].way.cross(way) == 0 {
                return false;
            }
        }
        true
    }
}

impl Run {
    /// The run between two columns, which are walls only if they are among those looked at.
    #[inline(always)]
    fn within([left, right]: [i32; 2], [first, last]: [i32; 2]) -> Self {
        let left = if left < first { NO_WALLS[LEFT] } else { left };
        Self { walls: [left, if right > last { NO_WALLS[RIGHT] } else { right }] }
    }
}

//! A crowd in a picture: each unit a disc that travels along its path, to a mark of its own colour.

use gridway::Pos;

use super::board::Board;
use super::scene::{Point, Scene, Shape};
use crate::draw::colour::Colour;

/// How long a tick is shown, unless the whole would then take longer than [`LONGEST`] seconds.
const TICK: f64 = 0.3;
const LONGEST: f64 = 60.0;
/// The seconds for which all stand still at the start, and at the end.
const PAUSE: f64 = 1.0;

/// Where a disc is at one moment, from which it goes straight to the next.
#[derive(Clone, Copy)]
pub struct Keyframe {
    /// From 0 to 1.
    pub time: f64,
    pub at: Point,
}

pub fn add(scene: &mut Scene, board: &Board, paths: &[Vec<Pos>]) {
    let ticks = paths.iter().map(|path| path.len() - 1).max().unwrap_or(0) as f64;
    let tick = TICK.min(LONGEST / ticks);
    let seconds = 2.0 * PAUSE + ticks * tick;
    let radius = (0.4 * board.side()).max(1.0);
    // The golden ratio keeps the colours of neighbours in the list far apart.
    let colour = |unit: usize| {
        let hue = colorous::SINEBOW.eval_continuous((unit as f64 * 0.618_034).fract());
        Colour(hue.into_array()).mix(Colour::INK, 0.15)
    };
    for (unit, goal) in
        paths.iter().enumerate().filter_map(|(unit, path)| Some((unit, *path.last()?)))
    {
        if board.shows(goal) {
            let ((x, y), half) = (board.centre(goal), 0.6 * radius);
            scene.rectangle(
                (x - half, y - half),
                (2.0 * half, 2.0 * half),
                colour(unit).mix(Colour::PAPER, 0.55),
                None,
            );
        }
    }
    for (unit, path) in paths.iter().enumerate() {
        let time = |ticks: f64| (PAUSE + ticks * tick) / seconds;
        let frames = keyframes(board, path, time);
        scene.shapes.push(Shape::Traveller { frames, seconds, radius, fill: colour(unit) });
    }
}

/// The moments at which a unit changes its course. It jumps over a link, stairs or a map's seam.
fn keyframes(board: &Board, path: &[Pos], time: impl Fn(f64) -> f64) -> Vec<Keyframe> {
    let hidden = (-4.0 * board.side(), -4.0 * board.side());
    let points: Vec<Point> = path
        .iter()
        .map(|&cell| if board.shows(cell) { board.centre(cell) } else { hidden })
        .collect();
    let mut frames = vec![Keyframe { time: 0.0, at: points[0] }];
    let mut last_step = (0.0, 0.0);
    for (tick, (&from, &to)) in points.iter().zip(&points[1..]).enumerate() {
        let (tick, mut step) = (tick as f64, (to.0 - from.0, to.1 - from.1));
        let jumps = step.0.abs() > 1.1 * board.cell.0 || step.1.abs() > 1.1 * board.cell.1;
        if jumps {
            step = (0.0, 0.0);
        }
        if (step.0 - last_step.0).hypot(step.1 - last_step.1) > 0.01 {
            frames.push(Keyframe { time: time(tick), at: from });
        }
        if jumps {
            frames.extend([from, to].map(|at| Keyframe { time: time(tick + 0.5), at }));
        }
        last_step = step;
    }
    let end = points.len() - 1;
    frames.extend([time(end as f64), 1.0].map(|time| Keyframe { time, at: points[end] }));
    frames
}

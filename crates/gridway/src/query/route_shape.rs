//! Gives a route the shape that `ties` asks for, with the same turns and the same cost for the last.

use super::ties::tidied;
use crate::accel::fewest_turns::Itinerary;
use crate::profile::pose::{Poses, State};
use crate::search::astar::{Node, STAY};
use crate::search::spaces::turns::Departure;
use crate::search::ties::{prints_along, prints_of, take};
use crate::search::trail::{Footprint, Trail};
use crate::types::choices::Ties;

/// Follows `path`, a cheapest one that has that shape already, if that is as good a route. Otherwise
/// the stops stay, and each turn is reshaped by itself. A cost for rotating has settled the shape.
pub(super) fn reshape(
    departure: Departure,
    ties: Ties,
    path: &Trail,
    chain: &mut Vec<Node<State>>,
) {
    let Departure { scene, allowance, .. } = departure;
    if scene.view.rules.turns() || path.cells.len() < 3 {
        return;
    }
    let along = in_turns(departure, chain[0], &prints_of(scene.steps(), path));
    if let Some(along) = along.filter(|along| score(along) == score(chain)) {
        return *chain = along;
    }
    let mut reshaped = Vec::with_capacity(chain.len());
    for turn in chain.chunk_by(|_, next| next.dir != STAY) {
        let cells = turn.iter().map(|node| node.state.cell);
        let prints = prints_along(scene.steps(), cells, |index| Some(turn[index].dir.into()));
        let prints =
            tidied(scene.steps(), ties, prints, Some(&|cell| allowance.is_controlled(scene, cell)));
        let taken = one_turn(departure, turn[0], &prints[1..]);
        let as_good = taken.len() == prints.len() && score(&taken) == score(turn);
        reshaped.extend_from_slice(if as_good { &taken } else { turn });
    }
    *chain = reshaped;
}

/// The itinerary in turns, unless allies stand where it would have to stop and so make it longer.
pub(super) fn despite_allies(
    departure: Departure,
    itinerary: &Itinerary,
) -> Option<Vec<Node<State>>> {
    let state = State { cell: departure.start, pose: 0 };
    let first = Node { g: 0, state, parent: 0, dir: STAY };
    in_turns(departure, first, &itinerary.prints)
        .filter(|chain| score(chain) == (itinerary.turns, Some(itinerary.last_turn)))
}

/// The number of turns, and what the last spends.
fn score(chain: &[Node<State>]) -> (usize, Option<u64>) {
    (chain.iter().filter(|node| node.dir == STAY).count(), chain.last().map(|node| node.g))
}

/// A path cut into turns that each go as far as they can; none if one of them can go nowhere.
fn in_turns(
    departure: Departure,
    mut first: Node<State>,
    prints: &[Footprint],
) -> Option<Vec<Node<State>>> {
    let (mut chain, mut ahead) = (Vec::new(), &prints[1..]);
    while !ahead.is_empty() {
        let turn = one_turn(departure, first, ahead);
        let steps = turn
            .iter()
            .rposition(|node| !departure.scene.holds_ally(node.state.cell))
            .filter(|&steps| steps > 0)?;
        let State { cell, pose } = turn[steps].state;
        first.state = State { cell, pose: Poses::new(departure.scene.view).rested(pose) };
        chain.extend_from_slice(&turn[..=steps]);
        ahead = &ahead[steps..];
    }
    Some(chain)
}

/// The turn that starts with `first` and takes as many of the steps ahead as it may.
fn one_turn(
    Departure { scene, allowance, .. }: Departure,
    first: Node<State>,
    ahead: &[Footprint],
) -> Vec<Node<State>> {
    let (poses, mut turn) = (Poses::new(scene.view), vec![first]);
    for &print in ahead {
        let last = turn[turn.len() - 1];
        let may_go = last.dir == STAY || !allowance.is_controlled(scene, last.state.cell);
        match take(scene.steps(), &poses, last.state, print) {
            Some((state, step)) if may_go && allowance.affords(last.g, step) => {
                turn.push(Node { g: last.g + step, state, dir: print.dir, ..last });
            }
            _ => break,
        }
    }
    turn
}

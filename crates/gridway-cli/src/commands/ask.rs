//! The commands that ask one question, and `info`.

use std::io::Write;

use anyhow::{Context, Result};
use gridway::{Grid, ProfileId};
use gridway_formats::Map;
use gridway_request::{Kind, Value};

use crate::Outcome;
use crate::answer::{Answer, Extent};
use crate::draw::{self, Drawing};
use crate::flags::{InfoFlags, MapFlags, Output, Question, marker};
use crate::request::{Op, Request};
use crate::session::Session;

pub fn info(flags: InfoFlags, out: &mut impl Write) -> Result<Outcome> {
    let mut session = Session::new(flags.map.load_priced()?);
    if !flags.mask || flags.output.out.is_some() {
        let mut request = Request { op: Op::INFO, given: Default::default() };
        let answer = answer(&mut session, &mut request, &flags.map, &flags.output)?;
        match answer {
            _ if flags.mask => {}
            Answer::Info(facts) if !flags.output.json => facts.write_report(out)?,
            _ => answer.write_line(out, Extent::of(&session.map.grid), None)?,
        }
    }
    if flags.mask {
        write_mask(&session.map.grid, out)?;
    }
    Ok(Outcome::Answered)
}

pub fn question(question: Question, out: &mut impl Write) -> Result<Outcome> {
    let Question { mut request, map: map_flags, output } = question;
    let map = map_flags.load_priced()?;
    mark_ends(&map, &mut request)?;
    let mut session = Session::new(map);
    let answer = answer(&mut session, &mut request, &map_flags, &output)?;
    if output.json {
        answer.write_line(out, Extent::of(&session.map.grid), None)?;
    } else {
        draw::on_terminal(&Drawing::new(&session.map, &request, &answer)?, output.color, out)?;
    }
    Ok(if answer.is_positive() { Outcome::Answered } else { Outcome::Negative })
}

/// Answers, and saves the picture before anything is printed, so that a closed pipe cannot lose it.
fn answer(
    session: &mut Session,
    request: &mut Request,
    map_flags: &MapFlags,
    output: &Output,
) -> Result<Answer> {
    let answer = session.answer(request)?;
    if let Some(picture) = &output.out {
        picture.save(&Drawing::new(&session.map, request, &answer)?, &map_flags.file)?;
    }
    Ok(answer)
}

/// Takes a start or a goal that the flags leave out from the map's S or G.
fn mark_ends(map: &Map, request: &mut Request) -> Result<()> {
    for key in request.op.keys() {
        let (Some(marker), None) = (marker(key), request.get(key.name).given()) else { continue };
        let (noun, cell) = if marker == 'S' { ("start", map.start) } else { ("goal", map.goal) };
        let cell = cell.with_context(|| {
            format!("no {noun}: give --{} X,Y, or put exactly one {marker} in a text map", key.name)
        })?;
        let centre = Value::FloorPoint(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5, cell.z);
        let value = if matches!(key.kind, Kind::FloorPoint) { centre } else { cell.into() };
        request.given.set(key, value)?;
    }
    Ok(())
}

fn write_mask(grid: &Grid, out: &mut impl Write) -> Result<()> {
    let last_column = grid.origin().x + (grid.width() as i32 - 1);
    for cell in Extent::of(grid).cells() {
        out.write_all(if grid.price(cell, ProfileId::DEFAULT)?.is_some() { b"." } else { b"#" })?;
        if cell.x == last_column {
            out.write_all(b"\n")?;
        }
    }
    Ok(())
}

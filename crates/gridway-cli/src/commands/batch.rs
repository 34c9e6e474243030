//! `gridway batch`: one line of JSON in, one line of JSON out.

use std::io::{self, BufRead, Read, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use gridway_formats::Map;

use crate::answer::{Answer, Extent};
use crate::draw::shortened;
use crate::request::Request;
use crate::session::Session;

/// The longest request in bytes, without its line feed: room for a million cells of any map.
const LINE_LIMIT: usize = 32 << 20;

/// A message may repeat a name from an earlier request, which can be as long as a line.
const MESSAGE_LIMIT: usize = 2000;

/// The line buffer keeps no more than this between requests.
const KEPT_CAPACITY: usize = 1 << 20;

/// Answers each line of `input` on `output`, and gives the number of lines that it refused.
///
/// It fails only when reading or writing does.
pub fn serve(map: Map, input: impl BufRead, output: impl Write, timing: bool) -> io::Result<u64> {
    converse(&mut Session::new(map), input, output, timing)
}

/// The same, for a session that is wanted afterwards.
pub(super) fn converse(
    session: &mut Session,
    mut input: impl BufRead,
    mut output: impl Write,
    timing: bool,
) -> io::Result<u64> {
    let mut line = Vec::new();
    let mut refused = 0;
    for number in 1u64.. {
        line.clear();
        line.shrink_to(KEPT_CAPACITY);
        if (&mut input).take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        let whole = line.pop_if(|byte| *byte == b'\n').is_some();
        let Some(request) = read(&line, Extent::of(&session.map.grid).has_floors()).transpose()
        else {
            continue;
        };
        let mut time = Duration::ZERO;
        let answer = request.and_then(|mut request| {
            let start = Instant::now();
            let answer = session.answer(&mut request);
            time = start.elapsed();
            answer
        });
        let answer = answer.unwrap_or_else(|error| {
            refused += 1;
            Answer::Error(shortened(&format!("request line {number}: {error:#}"), MESSAGE_LIMIT))
        });
        answer.write_line(&mut output, Extent::of(&session.map.grid), timing.then_some(time))?;
        if !whole && line.len() > LINE_LIMIT {
            input.skip_until(b'\n')?;
        }
    }
    Ok(refused)
}

/// Gives `None` for a blank line, which asks nothing.
fn read(line: &[u8], floors: bool) -> Result<Option<Request>> {
    ensure!(line.len() <= LINE_LIMIT, "the line is over the limit of {} MiB", LINE_LIMIT >> 20);
    let text = str::from_utf8(line)
        .map_err(|error| anyhow!("byte {} is not valid UTF-8", error.valid_up_to() + 1))?;
    let text = text.trim_start_matches('\u{feff}');
    (!text.trim().is_empty()).then(|| Request::parse(text, floors)).transpose()
}

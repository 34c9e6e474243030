//! The `batch` protocol: each request gets one line of JSON, and a refused one changes nothing.

#![no_main]

use gridway_formats::Map;
use serde_json::Value;

const MAP: &[u8] = b"S..#....\n.2.#.##.\n.3....#.\n.##f..#.\n....#..G\n9.#.....\n";

fn answers(map: Map, requests: &[&[u8]]) -> Vec<Value> {
    let mut output = Vec::new();
    let input = requests.join(&b'\n');
    let refused = gridway_cli::serve(map, &input[..], &mut output, false).unwrap();
    let lines = str::from_utf8(&output).unwrap().lines();
    let answers: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(answers.iter().all(|answer| answer["status"].is_string()));
    assert_eq!(answers.iter().filter(|answer| answer["status"] == "error").count() as u64, refused);
    answers
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((_, options, files)) = gridway_fuzz::unpack(input) else { return };
    // A lawful resize, or count of ticks, of four digits or more would take all the time.
    let is_long = |line: &[u8]| {
        let has = |word: &str| line.windows(word.len()).any(|part| part == word.as_bytes());
        (has("resize") || has("crowd"))
            && line.split(|byte| !byte.is_ascii_digit()).any(|n| n.len() > 3)
    };
    if files[0].split(|&byte| byte == b'\n').any(is_long) {
        return;
    }
    let no_files = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    let Ok(map) = gridway_formats::read("a.txt", MAP, &options, no_files) else { return };
    // A line with no graphic character may count as blank, and so get no answer.
    let lines = files[0].split(|&byte| byte == b'\n');
    let requests: Vec<_> = lines.filter(|line| line.iter().any(u8::is_ascii_graphic)).collect();
    let all = answers(map.clone(), &requests);
    assert_eq!(all.len(), requests.len());

    let served = requests.into_iter().zip(all).filter(|(_, answer)| answer["status"] != "error");
    let (requests, expected): (Vec<_>, Vec<_>) = served.unzip();
    assert_eq!(answers(map, &requests), expected);
});

//! Writes a scene as SVG.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use super::motion::Keyframe;
use super::scene::{BASELINE, DASH, Pen, Point, Scene, Shape};
use crate::draw::colour::Colour;
use crate::draw::text::to_decimals;

pub fn encode(scene: &Scene) -> Result<Vec<u8>> {
    let Scene { width, height, shapes } = scene;
    let mut out = Vec::new();
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\">"
    )?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, Colour::PAPER)?;
    for shape in shapes {
        writeln!(out, "{}", element(shape)?)?;
    }
    writeln!(out, "</svg>")?;
    Ok(out)
}

fn element(shape: &Shape) -> Result<String> {
    Ok(match shape {
        Shape::Polygon { points, fill, edge } => {
            let edge = edge.map(|edge| format!(r#" stroke="{edge}""#)).unwrap_or_default();
            format!(r#"<polygon points="{}" fill="{fill}"{edge}/>"#, list(points))
        }
        Shape::Line { points, pen: Pen { colour, width, dashed } } => {
            let dash = dashed.then(|| format!(r#" stroke-dasharray="{}""#, number(DASH * width)));
            let (points, width, dash) = (list(points), number(*width), dash.unwrap_or_default());
            let pen = format!(r#"stroke="{colour}" stroke-width="{width}"{dash}"#);
            format!(r#"<polyline points="{points}" fill="none" {pen}/>"#)
        }
        Shape::Disc { centre, radius, fill } => {
            let [x, y, radius] = [centre.0, centre.1, *radius].map(number);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)
        }
        Shape::Traveller { frames, seconds, radius, fill } => {
            let start = frames[0].at;
            let shift = |frame: &Keyframe| {
                number(frame.at.0 - start.0) + "," + &number(frame.at.1 - start.1)
            };
            let values = frames.iter().map(shift).collect::<Vec<_>>().join(";");
            let times =
                frames.iter().map(|frame| to_decimals(frame.time, 5)).collect::<Vec<_>>().join(";");
            let [x, y, radius, seconds] = [start.0, start.1, *radius, *seconds].map(number);
            let timing = format!(r#"dur="{seconds}s" repeatCount="indefinite" calcMode="linear""#);
            let motion =
                format!(r#"<animateMotion {timing} keyTimes="{times}" values="{values}"/>"#);
            format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}">{motion}</circle>"#)
        }
        Shape::Text { at, centred, text, size, colour } => {
            let [x, y, size] = [at.0, at.1 + BASELINE * size, *size].map(number);
            let anchor = if *centred { r#" text-anchor="middle""# } else { "" };
            let text = html_escape::encode_text(text);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}>{text}</text>"#
            )
        }
        Shape::Bitmap { at: (x, y), pixels } => {
            let place = format!(
                r#"x="{x}" y="{y}" width="{}" height="{}""#,
                pixels.width(),
                pixels.height()
            );
            let data = BASE64_STANDARD.encode(pixels.encode_png()?);
            format!(r#"<image {place} href="data:image/png;base64,{data}"/>"#)
        }
    })
}

fn number(value: f64) -> String {
    to_decimals(value, 2)
}

fn list(points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|&(x, y)| number(x) + "," + &number(y)).collect();
    points.join(" ")
}

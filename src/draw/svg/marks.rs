//! What stands on the board: symbols, tiles, words, signs and highlights.

use super::text::{fitted, label};
use super::{FAINT_INK, INK, Layout, Rect, TRAY_GAP};
use crate::draw::Kind;
use crate::draw::palette::{MOON, SUN, named};
use crate::games::picture::{Cell, Content, Highlight, Picture, Sign};

// Paths from the centre of a cell.
const STAR: &str = "m0-15 4.1 10.8 11.6.6-9 7.3 3 11.1-9.7-6.2-9.7 6.2 3-11.1-9-7.3 11.6-.6z";
const CROSS: &str = "m-4-4 8 8m0-8-8 8";
const DISC: &str = "m-12 0a12 12 0 1 0 24 0a12 12 0 1 0-24 0z";
const CRESCENT: &str = "m1-13a13 13 0 1 0 11.5 18a12 12 0 0 1-11.5-18z";
const EQUALS: &str = "m-4.5-2.5h9m0 5h-9";
const TIMES: &str = "m-3.5-3.5 7 7m0-7-7 7";

/// A dashed ring for what a step reasons from, and a solid one for what it changes.
pub(super) fn highlights(layout: &Layout, picture: &Picture) -> String {
    let ring = |(index, cell): (usize, &Cell)| {
        let attributes = match cell.highlight {
            Highlight::None => return None,
            Highlight::Reason => r#"fill="none" stroke-dasharray="5 4""#,
            Highlight::Changed => r##"fill="#fff" fill-opacity=".75""##,
        };
        let place = layout.cell(index);
        let (x, y) = place.centre();
        Some(match layout.kind {
            // A circle leaves the corner to a region's letter.
            Kind::Symbols => format!(r#"<circle cx="{x}" cy="{y}" r="17" {attributes}/>"#),
            Kind::Tiles | Kind::Words => place.rounded(3, attributes),
        })
    };
    let rings: String = picture.cells.iter().enumerate().filter_map(ring).collect();
    group(r##"stroke="#1a3fb0" stroke-width="2.5""##, &rings)
}

pub(super) fn contents(layout: &Layout, picture: &Picture) -> String {
    let symbols = |content: Content, shape: &str, attributes: &str| {
        let cells = picture.cells.iter().enumerate();
        let holders = cells.filter(|(_, cell)| cell.content == content);
        stamped(
            holders.map(|(index, _)| (layout.cell(index).centre(), shape)),
            attributes,
        )
    };
    let outlined = |colour: u32| {
        format!(
            r##"fill="#{colour:06x}" stroke="{INK}" stroke-width="1.5" stroke-linejoin="round""##
        )
    };
    let mut drawn = [
        symbols(Content::Star, STAR, ""),
        symbols(Content::Closed, CROSS, &stroke(".7")),
        symbols(Content::Sun, DISC, &outlined(SUN.print)),
        symbols(Content::Moon, CRESCENT, &outlined(MOON.print)),
    ]
    .concat();
    let cells = picture.cells.iter().enumerate();
    drawn.extend(cells.filter_map(|(index, cell)| card(layout.cell(index), cell)));
    drawn
}

pub(super) fn signs(layout: &Layout, picture: &Picture) -> String {
    let place = |sign: &Sign| {
        let (first, second) = sign.between;
        let ((x1, y1), (x2, y2)) = (layout.cell(first).centre(), layout.cell(second).centre());
        (x1.midpoint(x2), y1.midpoint(y2))
    };
    let disc = |(x, y)| format!(r#"<circle cx="{x}" cy="{y}" r="8"/>"#);
    let discs: String = picture.signs.iter().map(place).map(disc).collect();
    let glyph = |sign: &Sign| (place(sign), if sign.alike { EQUALS } else { TIMES });
    group(r##"fill="#fff""##, &discs) + &stamped(picture.signs.iter().map(glyph), &stroke("1"))
}

pub(super) fn tray(layout: &Layout, picture: &Picture) -> String {
    if picture.tray.is_empty() {
        return String::new();
    }
    let Rect { x, y, .. } = layout.tray_cell(0);
    let heading = label((x + 6, y - TRAY_GAP / 3), 13, "In hand");
    let mut drawn = group(
        &format!(r#"fill="{FAINT_INK}" text-anchor="start""#),
        &heading,
    );
    let cells = picture.tray.iter().enumerate();
    drawn.extend(cells.filter_map(|(index, cell)| card(layout.tray_cell(index), cell)));
    drawn
}

/// A tile or a word. Its colour is also named, for print in black and white.
fn card(place: Rect, cell: &Cell) -> Option<String> {
    let (x, y) = place.centre();
    let (name, colour) =
        named(cell.fill).map_or(("", 0xf1f0ea), |(name, swatch)| (name, swatch.print));
    let (writing, name_at) = match &cell.content {
        Content::Tile(numbers) => {
            let places = [(x, y - 24), (x + 26, y), (x, y + 24), (x - 26, y)];
            let number = |(place, number)| label(place, 20, number);
            (places.into_iter().zip(numbers).map(number).collect(), y)
        }
        Content::Word(word) => (fitted((x, y), place.width - 22, word), y + 26),
        _ => return None,
    };
    let attributes = format!(r##"fill="#{colour:06x}" stroke="{INK}" stroke-opacity=".3""##);
    let name = if name.is_empty() {
        String::new()
    } else {
        label((x, name_at), 9, name)
    };
    Some(place.rounded(6, &attributes) + &group(r#"font-weight="bold""#, &writing) + &name)
}

/// Shapes at their places, as one path.
fn stamped<'a>(
    shapes: impl Iterator<Item = ((usize, usize), &'a str)>,
    attributes: &str,
) -> String {
    let path: String = shapes
        .map(|((x, y), shape)| format!("M{x} {y}{shape}"))
        .collect();
    if path.is_empty() {
        path
    } else {
        format!(r#"<path d="{path}" {attributes}/>"#)
    }
}

fn stroke(opacity: &str) -> String {
    format!(r#"stroke="{INK}" stroke-width="1.8" stroke-linecap="round" opacity="{opacity}""#)
}

fn group(attributes: &str, inner: &str) -> String {
    if inner.is_empty() {
        String::new()
    } else {
        format!("<g {attributes}>{inner}</g>")
    }
}

//! A campaign's road as a drawn map. It is laid out from the order of the battles alone.

use std::sync::LazyLock;

use resvg::tiny_skia::Transform;

use super::{
    canvas::Canvas,
    colour::{CREAM, Colour, hex},
    lettering::LetterStyle,
    sheet::PartSheet,
    sketch::{Block, Point, Sketch, point},
};
use crate::random::Random;

pub(super) static PARTS: LazyLock<PartSheet> =
    LazyLock::new(|| PartSheet::new(&[include_str!("../../assets/art/route.svg")]));

const PARCHMENT: Colour = hex(0xEFE0B8);
const SEPIA: Colour = hex(0x4A3524);
const ROAD_BEHIND: Colour = hex(0x2A5CB8);
const NEXT_BATTLE: Colour = hex(0xA82622);

/// The part of the map that the stops stand in, which leaves room for the title.
const COUNTRY: Block = Block { min: point(40.0, 105.0), max: point(1080.0, 520.0) };
/// The room that a stop takes at full size, with its landmark and its name.
const STOP: Point = point(168.0, 104.0);
/// How many straight pieces make up a road.
const ROAD_STEPS: usize = 24;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct RouteMap {
    pub title: String,
    pub stops: Vec<Stop>,
}

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Stop {
    pub name: String,
    /// The level's setting, which picks the landmark.
    pub setting: String,
    pub state: StopState,
    /// The places of the later stops that can come next.
    pub leads_to: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) enum StopState {
    Won,
    Lost,
    Next,
    Ahead,
    /// The company has gone by another way.
    Passed,
}

/// Where the stops stand, and how large they are drawn.
struct RouteLayout {
    places: Vec<Point>,
    scale: f32,
}

impl RouteMap {
    pub const SIZE: [f32; 2] = [1120.0, 540.0];

    /// How many battles lie before each stop, by the longest way to it.
    fn depths(&self) -> Vec<usize> {
        let mut depths = vec![0; self.stops.len()];
        for (place, stop) in self.stops.iter().enumerate() {
            for &next in &stop.leads_to {
                depths[next] = depths[next].max(depths[place] + 1);
            }
        }
        depths
    }

    /// The road runs to and fro in rows. Stops of one depth are alternatives, and stand abreast.
    fn layout(&self, random: &mut Random) -> RouteLayout {
        let depths = self.depths();
        let length = depths.iter().max().map_or(1, |deepest| deepest + 1);
        let abreast = |depth: usize| depths.iter().filter(|&&other| other == depth).count();
        let widest = (0..length).map(abreast).max().unwrap_or(1).max(1);
        let rows = length.div_ceil((2.6 * length as f32).sqrt().ceil() as usize);
        let columns = length.div_ceil(rows);
        let room = COUNTRY.max - COUNTRY.min;
        let cell = point(room.x / columns as f32, room.y / rows as f32);
        let scale = (cell.x / STOP.x).min(cell.y / STOP.y / widest as f32).min(1.0);
        let places = depths.iter().enumerate().map(|(place, &depth)| {
            let (row, along) = (depth / columns, depth % columns);
            let column = if row % 2 == 0 { along } else { columns - 1 - along };
            let lane = depths[..place].iter().filter(|&&other| other == depth).count();
            let height = cell.y / abreast(depth) as f32;
            let slack = (height - STOP.y * scale).max(0.0) * 0.36;
            // Neighbours lean opposite ways, so that the road winds.
            let lean = random.between(0.3, 1.0) * if column % 2 == 0 { 1.0 } else { -1.0 };
            let down = row as f32 * cell.y + (lane as f32 + 0.5) * height + lean * slack;
            COUNTRY.min + point((column as f32 + 0.5) * cell.x, down + 18.0 * scale)
        });
        RouteLayout { places: places.collect(), scale }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        // One campaign always has the same country.
        let seed =
            self.title.bytes().fold(0_u64, |seed, byte| seed.wrapping_mul(31) ^ u64::from(byte));
        let mut random = Random::seeded(seed);
        let layout = self.layout(&mut random);
        let ends = self
            .stops
            .iter()
            .enumerate()
            .flat_map(|(from, stop)| stop.leads_to.iter().map(move |&to| [from, to]));
        let roads: Vec<_> =
            ends.map(|ends| (ends, road(ends.map(|it| layout.places[it]), &mut random))).collect();

        let paper = paper(&mut random);
        canvas.fill(&paper, PARCHMENT);
        canvas.within(&paper, |canvas| {
            let course = roads.iter().flat_map(|(_, course)| course.iter().copied());
            countryside(canvas, &layout, course.collect(), &mut random);
        });
        canvas.stroke(&paper, 3.0, hex(0xB8945A));
        let [across, down] = Self::SIZE;
        let border = Block::sized(point(0.0, 0.0), across, down).grown(-15.0);
        canvas.stroke(Sketch::default().block(border), 1.0, SEPIA.at(0.35));
        PARTS.stamp(canvas, "compass", point(across - 66.0, 64.0).place());
        for (ends, course) in &roads {
            self.paint_road(canvas, ends.map(|it| self.stops[it].state), course);
        }
        for (stop, &at) in self.stops.iter().zip(&layout.places) {
            stop.paint(canvas, at, layout.scale, self.stops.len() > 1 && stop.leads_to.is_empty());
        }
        for line in LetterStyle::Serif.lines(&self.title, 34.0, 700.0, 1) {
            letter(canvas, &line, point(40.0, 60.0), SEPIA);
        }
    }

    fn paint_road(&self, canvas: &mut Canvas, ends: [StopState; 2], course: &[Point]) {
        use StopState::*;
        let mut sketch = Sketch::default();
        if let [Won | Lost, Won | Lost | Next] = ends {
            sketch.line(course);
            canvas.stroke(&sketch, 11.0, SEPIA.at(0.7));
            canvas.stroke(&sketch, 9.0, hex(0xE6C88A));
            canvas.stroke(&sketch, 3.5, ROAD_BEHIND);
        } else {
            course.iter().for_each(|&at| _ = sketch.disc(at, 1.7));
            canvas.fill(&sketch, SEPIA.at(if ends.contains(&Passed) { 0.25 } else { 0.8 }));
        }
    }
}

impl Stop {
    fn paint(&self, canvas: &mut Canvas, at: Point, scale: f32, is_the_goal: bool) {
        let stamp = |canvas: &mut Canvas, part, offset: Point| {
            PARTS.stamp(canvas, part, (at + offset * scale).place().pre_scale(scale, scale));
        };
        let landmark = match self.setting.as_str() {
            _ if is_the_goal => "city",
            _ if self.state == StopState::Next => "camp",
            setting @ ("town" | "quay" | "deck" | "fort" | "ruin") => setting,
            _ => "farmland",
        };
        if self.state == StopState::Next {
            canvas.glow(at - point(0.0, 20.0), 95.0 * scale, hex(0xFFC94A).at(0.75));
        }
        stamp(canvas, landmark, point(0.0, -14.0));
        let (marker, ink) = match self.state {
            StopState::Won => ("stop-done", SEPIA),
            StopState::Lost => ("stop-lost", SEPIA),
            StopState::Next => ("stop-next", NEXT_BATTLE),
            StopState::Ahead if is_the_goal => ("stop-goal", SEPIA),
            StopState::Ahead => ("stop-ahead", SEPIA),
            StopState::Passed => ("stop-ahead", SEPIA.at(0.45)),
        };
        stamp(canvas, marker, point(0.0, 0.0));
        let (style, size) = match self.state {
            StopState::Ahead | StopState::Passed => (LetterStyle::Italic, 18.0),
            StopState::Won | StopState::Lost => (LetterStyle::Serif, 16.0),
            StopState::Next => (LetterStyle::Serif, 18.0),
        };
        for line in style.lines(&self.name, size * scale, STOP.x * scale, 1) {
            letter(canvas, &line, at + point(-line.width / 2.0, 33.0 * scale), ink);
        }
    }
}

/// With a pale edge, so that it can be read over a road or a wood.
fn letter(canvas: &mut Canvas, line: &super::lettering::TextLine, at: Point, ink: Colour) {
    let Some(outline) = &line.outline else { return };
    for (east, south) in [(-1.5, 0.0), (1.5, 0.0), (0.0, -1.5), (0.0, 1.5)] {
        canvas.fill_path(outline, CREAM.at(0.55), (at + point(east, south)).place());
    }
    canvas.fill_path(outline, ink, at.place());
}

/// A gentle S, or a wide bend where the road turns back for the next row.
fn road([from, to]: [Point; 2], random: &mut Random) -> Vec<Point> {
    let (way, sway) = (to - from, random.between(-0.12, 0.12));
    let outwards = if from.x > RouteMap::SIZE[0] / 2.0 { 1.0 } else { -1.0 };
    let bulge = if way.x.abs() < 1.0 { 92.0 * outwards } else { 0.0 };
    let at = |step: usize| {
        let share = step as f32 / ROAD_STEPS as f32;
        let turn = share * std::f32::consts::PI;
        let aside = point(-way.y, way.x) * (sway * (2.0 * turn).sin());
        from.towards(to, share) + aside + point(bulge * turn.sin().powf(0.6), 0.0)
    };
    (0..ROAD_STEPS).map(at).chain([to]).collect()
}

/// A sheet with torn edges.
fn paper(random: &mut Random) -> Sketch {
    let [across, down] = RouteMap::SIZE;
    let corners = Block::sized(point(0.0, 0.0), across, down).grown(-5.0).corners();
    let mut edge = Vec::new();
    for (side, &from) in corners.iter().enumerate() {
        let to = corners[(side + 1) % corners.len()];
        let steps = ((to - from).length() / 22.0) as usize;
        for step in 0..steps {
            let tear = point(random.between(-2.2, 2.2), random.between(-2.2, 2.2));
            edge.push(from.towards(to, step as f32 / steps as f32) + tear);
        }
    }
    let mut paper = Sketch::default();
    paper.polygon(&edge);
    paper
}

/// Each kind of country: its tint, what stands in it, and how many are tried.
const COUNTRY_KINDS: [(u32, &[&str], usize); 4] = [
    (0x9DBE6A, &["tree-1", "tree-2", "tree-1", "tree-2", "tree-3"], 46),
    (0x7FA884, &["pine"], 30),
    (0xB79CC0, &["hill-1", "hill-2"], 6),
    (0xD8C878, &["fields", "cottage", "sheep", "tufts", "tufts"], 4),
];

/// A river, and woods, hills and farms wherever they keep clear of it, the roads and the stops.
fn countryside(
    canvas: &mut Canvas,
    layout: &RouteLayout,
    mut lines: Vec<Point>,
    random: &mut Random,
) {
    let [across, down] = RouteMap::SIZE;
    let is_by_a_stop = |at: Point, margin: f32| {
        layout.places.iter().any(|&stop| {
            let off = at - stop - point(0.0, -14.0 * layout.scale);
            off.x.abs() < 68.0 * layout.scale + margin && off.y.abs() < 62.0 * layout.scale + margin
        })
    };
    let rivers = (0..40).map(|_| {
        let (start, phase) = (random.between(0.3, 0.85) * across, random.between(0.0, 6.0));
        let bend = |y: f32| start + 22.0 * (y / 70.0 + phase).sin() + 8.0 * (y / 31.0).sin();
        Vec::from_iter((0..=60).map(|step| step as f32 * down / 60.0).map(|y| point(bend(y), y)))
    });
    let river =
        rivers.min_by_key(|river| river.iter().filter(|&&at| is_by_a_stop(at, 0.0)).count());
    let river = river.unwrap_or_default();
    lines.extend(&river);

    let mut standing = Vec::<(Point, &str)>::new();
    for kind in 0..26 {
        let (tint, parts, count) = COUNTRY_KINDS[kind % COUNTRY_KINDS.len()];
        let middle = point(random.between(30.0, across - 30.0), random.between(40.0, down - 20.0));
        canvas.fill(Sketch::default().rounded(&blot(middle, random), 200.0), hex(tint).at(0.17));
        for _ in 0..count {
            let at = middle + point(random.between(-70.0, 70.0), random.between(-36.0, 36.0));
            let part = *random.pick(parts);
            let (room, heart) = (room_for(part), at - point(0.0, room_for(part) / 2.0));
            let is_in_the_margin = at.x < 20.0 + room
                || at.x > across - 20.0 - room
                || at.y < 28.0 + 2.0 * room
                || at.y > down - 22.0;
            let is_under_the_title =
                at.y < 105.0 && at.x < 380.0 || at.y < 135.0 && at.x > across - 130.0;
            let is_clear = lines.iter().all(|&on| (on - heart).length() > room + 14.0)
                && standing
                    .iter()
                    .all(|&(other, it)| (other - at).length() > 0.7 * (room + room_for(it)));
            if is_clear && !is_in_the_margin && !is_under_the_title && !is_by_a_stop(heart, room) {
                standing.push((at, part));
            }
        }
    }
    let mut water = Sketch::default();
    water.line(&river);
    canvas.stroke(&water, 15.0, SEPIA.at(0.6));
    canvas.stroke(&water, 12.5, hex(0x8EC4C4));
    canvas.stroke(&water, 3.0, hex(0xB6DEDA));
    standing.sort_by(|one, other| one.0.y.total_cmp(&other.0.y));
    for (at, part) in standing {
        PARTS.stamp(canvas, part, Transform::from_translate(at.x, at.y));
    }
}

/// Half the width of a part of the scenery.
fn room_for(part: &str) -> f32 {
    match part {
        "hill-1" | "hill-2" | "fields" => 32.0,
        "cottage" | "sheep" | "tufts" => 20.0,
        _ => 9.0,
    }
}

fn blot(middle: Point, random: &mut Random) -> Vec<Point> {
    let corner = |step: u8| {
        let (sin, cos) = (f32::from(step) * std::f32::consts::TAU / 7.0).sin_cos();
        middle + point(cos * random.between(90.0, 140.0), sin * random.between(50.0, 85.0))
    };
    (0..7).map(corner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A road of this length, which forks into `ways` at every third battle.
    fn forking(length: usize, ways: usize) -> RouteMap {
        let widths: Vec<_> =
            (0..length).map(|depth| if depth % 3 == 1 { ways } else { 1 }).collect();
        let mut stops = Vec::new();
        for (depth, &width) in widths.iter().enumerate() {
            let first = stops.len() + width;
            let leads_to = Vec::from_iter(first..first + widths.get(depth + 1).unwrap_or(&0));
            let (name, setting) = ("<b>Ford</b>".to_owned(), "moon".to_owned());
            stops.extend(vec![Stop { name, setting, state: StopState::Ahead, leads_to }; width]);
        }
        RouteMap { title: String::new(), stops }
    }

    #[test]
    fn no_stop_is_off_the_map_or_on_top_of_another_whatever_the_shape_of_the_campaign() {
        for (length, ways) in [(1, 1), (3, 1), (8, 2), (12, 2), (20, 4), (64, 1)] {
            let route = forking(length, ways);
            let RouteLayout { places, scale } = route.layout(&mut Random::seeded(1));
            for (place, &at) in places.iter().enumerate() {
                assert!((COUNTRY.min.x..COUNTRY.max.x).contains(&at.x), "{length}");
                assert!((COUNTRY.min.y..COUNTRY.max.y).contains(&at.y), "{length}");
                for off in places[..place].iter().map(|&other| other - at) {
                    let is_apart = off.x.abs() >= 0.99 * STOP.x * scale
                        || off.y.abs() >= 0.99 * STOP.y * scale;
                    assert!(is_apart, "{length} by {ways}");
                }
            }
            assert_eq!(crate::art::Piece::Route(route).paint(224).height, 108);
        }
    }
}

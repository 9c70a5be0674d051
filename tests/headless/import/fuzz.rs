//! Sound maps, damaged at random. Each must give a sound level, or a refusal that names its file.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

use super::*;

const VALUES: &str = "|0|1|-1|2|9|17|256|257|65536|-999999|2147483647|4294967295|1e9|-1e9|1e-40|NaN|0.5|true|\
    false|wall|keg|fire|water|drop|door|collision|height 9|unit|zone|smoke|horse|cart|musket|enemy|npc|\
    draw|red|blue|neutral|Dead|None|Some|r|B2|İ|#|&quot;|\\|&#155;|,|a.tx|set.tsx|map.tmx|csv|base64|\
    zstd|side|id|name|terrain|height|skills|mount|condition|fired|kind|initiative|visibility|class|list";

fn samples() -> [[String; 3]; 2] {
    let set = format!(
        r#"<tileset name="set" tilewidth="16" tileheight="16" objectalignment="center">{TILES}
        <tile id="4" terrain="0,,0,0">{}<image source="keg.png" width="16" height="16"/></tile>
        <tile id="5"><objectgroup><object width="9" height="9"><ellipse/></object></objectgroup></tile>
        <terraintypes><terrain name="lava"/></terraintypes>
        <wangsets><wangset name="w" type="edge"><wangcolor name="road"/>
        <wangtile tileid="0" wangid="1,0,0,0,1,0,0,0"/></wangset></wangsets></tileset>"#,
        properties("height=2|collides=false")
    );
    let template = format!(
        r#"<template><tileset firstgid="1" source="set.tsx"/>
        <object name="Bo" class="unit" gid="1" width="16" height="16">{}</object></template>"#,
        properties("side=red|profile=dragoon|skills=Firearms 2|condition=Wounded|facing=N")
    );
    let rest = format!(
        r#"{}<tileset firstgid="1" source="set.tsx"/>
        <group name="g" offsetx="0" visible="1"><objectgroup name="things" offsety="0">
        <object template="a.tx" x="8" y="8" rotation="45"/>
        <object name="ana" class="player" x="40" y="8">{}<point/></object>
        <object name="yard" class="zone" x="0" y="0"><polygon points="0,0 30,0 30,30"/></object>
        <object name="hedge" x="0" y="24"><polyline points="0,0 4,0"/></object>
        <object class="mule" x="20" y="20" width="4" height="4"/><object class="flag" x="1" y="1"/>
        <object class="pike" x="20" y="4"/></objectgroup></group>"#,
        properties("name=Ford|rounds=9|initiative=First blue|visibility=2 4"),
        properties("weapons=pistol|fired=pistol|id=ana|mount=none")
    );
    let layers =
        ["zlib", "gzip", "zstd"].map(|way| base64_layer(way, &packed(way, &[1, 1, 4, 1, 4, 1])));
    let finite = map(3, 2, &(layer(r#"name="Ground""#, "123 456") + &layers.concat() + &rest));
    let chunk = r#"<chunk x="-2" y="-1" width="3" height="2">1,2,3,4,5,6</chunk>"#;
    let endless =
        infinite(&format!(r#"<layer name="a"><data encoding="csv">{chunk}</data></layer>{rest}"#));
    [finite, endless].map(|map| [map, set.clone(), template.clone()])
}

/// Mostly keeps the XML well formed, so that the damage gets past the parser.
fn damage(text: &str, below: &mut impl FnMut(usize) -> usize) -> String {
    let kind = below(10);
    let mark = if kind < 7 { '"' } else { '>' };
    let mut parts: Vec<_> = text.split(mark).map(str::to_owned).collect();
    let (at, other) = (below(parts.len()), below(parts.len()));
    let (value, values) = ((at | 1).min(parts.len() - 1), VALUES.split('|').collect::<Vec<_>>());
    match kind {
        0..7 => parts[value] = values[below(values.len())].to_owned(),
        7 if parts[other].ends_with('/') => parts.insert(at, parts[other].clone()),
        7 => _ = parts.remove(at),
        _ => {
            let mut bytes = std::mem::take(&mut parts[at]).into_bytes();
            let place = below(bytes.len().max(1));
            bytes.iter_mut().skip(place).take(1).for_each(|byte| *byte = b"A/9g,-<"[below(7)]);
            parts[at] = String::from_utf8_lossy(&bytes).into_owned();
        }
    }
    parts.join(&mark.to_string())
}

/// `RAMROD_FUZZ` sets the number, for a longer run.
fn cases() -> u64 {
    std::env::var("RAMROD_FUZZ").map_or(100, |cases| cases.parse().unwrap())
}

/// Or else it is properly refused.
fn is_imported(names: [&str; 3], texts: &[String; 3], seed: u64) -> bool {
    let files: Vec<_> = names.into_iter().zip(texts.iter().map(String::as_bytes)).collect();
    let Ran { status, err, .. } = import_files(&files, &[]).ran;
    let is_refusal = status == 1 && err.starts_with("error: ") && !err.contains("out.ron");
    assert!(status == 0 || is_refusal, "seed {seed}: {err}\n{}", texts.join("\n"));
    status == 0
}

#[test]
fn a_damaged_map_gives_a_sound_level_or_a_refusal_that_names_its_file() {
    let (cases, samples, mut imported) = (cases(), samples(), 0);
    for seed in 0..cases {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |limit: usize| dice.next_u32() as usize % limit;
        let mut texts = samples[below(2)].clone();
        for _ in 0..=below(4) {
            let text = &mut texts[below(6).saturating_sub(3)];
            *text = damage(text, &mut below);
        }
        imported += u64::from(is_imported(["map.tmx", "set.tsx", "a.tx"], &texts, seed));
    }
    assert!((cases / 5..cases * 4 / 5).contains(&imported), "{imported} of {cases} were imported");
}

/// Puts another value in the place of one that is somewhere in `json`.
fn damage_json(json: &mut Value, below: &mut impl FnMut(usize) -> usize) {
    let mut parts: Vec<_> = match json {
        Value::Array(all) => all.iter_mut().collect(),
        Value::Object(all) => all.values_mut().collect(),
        _ => Vec::new(),
    };
    if !parts.is_empty() && below(12) > 0 {
        // The later of two, since the layers come last and hold the most.
        let part = below(parts.len()).max(below(parts.len()));
        return damage_json(parts.swap_remove(part), below);
    }
    let values: Vec<_> =
        VALUES.split('|').chain(["null", "[]", "{}", "[{}]", "\u{FFFF}"]).collect();
    let value = values[below(values.len())];
    *json = serde_json::from_str(value).unwrap_or_else(|_| value.into());
}

#[test]
fn damaged_json_gives_a_sound_level_or_a_refusal_that_names_its_file() {
    let (cases, mut imported) = (cases(), 0);
    for seed in 0..cases {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |limit: usize| dice.next_u32() as usize % limit;
        let mut files = json::sample().map(|text| serde_json::from_str(&text).unwrap());
        for _ in 0..=below(2) {
            damage_json(&mut files[below(6).saturating_sub(3)], &mut below);
        }
        let texts = files.map(|json| json.to_string());
        imported += u64::from(is_imported(["map.tmj", "set.tsj", "a.tj"], &texts, seed));
    }
    assert!((cases / 5..cases * 4 / 5).contains(&imported), "{imported} of {cases} were imported");
}

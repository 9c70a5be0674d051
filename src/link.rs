//! A level or a replay as the fragment of a link: `level=` or `replay=`, and then JSON that is
//! compressed with zlib and written in URL-safe Base64. A link is untrusted.

#![cfg_attr(
    not(any(test, target_family = "wasm")),
    expect(dead_code, reason = "only a browser opens a link")
)]

use std::{
    io::{Read, Write},
    path::Path,
    sync::Arc,
};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use serde::{Deserialize, Serialize};

use crate::{
    level::{self, Neighbours, Source},
    record::{Players, Record, Save},
    rules::{Attachments, Level},
    text::{plain, say},
};

const LONGEST_KIB: usize = 256;
const LARGEST_MIB: usize = 4;

pub(crate) enum Linked {
    Level(Arc<Level>),
    Replay(Box<Save>),
}

#[derive(Serialize, Deserialize)]
struct LinkedLevel {
    level: String,
    /// The factions and pictures that it names.
    #[serde(default)]
    files: Attachments,
}

pub(crate) fn to_level(level: &Level) -> Result<String, String> {
    let (level, files) = (level.origin.level.clone(), Attachments::clone(&level.origin.files));
    pack("level", &serde_json::to_vec(&LinkedLevel { level, files }).expect("it holds only text"))
}

pub(crate) fn to_replay(record: &Record, players: Players) -> Result<String, String> {
    pack("replay", &record.sealed(players).to_bytes())
}

fn pack(kind: &str, contents: &[u8]) -> Result<String, String> {
    let not_made = |why: String| say!("link-not-made", why = why);
    check_size(contents).map_err(not_made)?;
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(contents).and_then(|()| packer.finish());
    let packed = packed.expect("memory can be written to");
    let fragment = format!("{kind}={}", BASE64_URL_SAFE_NO_PAD.encode(packed));
    check_length(&fragment).map_err(not_made)?;
    Ok(fragment)
}

fn check_length(fragment: &str) -> Result<(), String> {
    match fragment.len() > LONGEST_KIB << 10 {
        true => Err(say!("link-too-long", most = LONGEST_KIB)),
        false => Ok(()),
    }
}

fn check_size(contents: &[u8]) -> Result<(), String> {
    match contents.len() > LARGEST_MIB << 20 {
        true => Err(say!("link-too-large", most = LARGEST_MIB)),
        false => Ok(()),
    }
}

pub(crate) fn open(fragment: &str) -> Result<Linked, String> {
    let linked = check_length(fragment).and_then(|()| match fragment.split_once('=') {
        Some(("level", packed)) => level_in(&unpack(packed)?).map(Linked::Level),
        Some(("replay", packed)) => Ok(Linked::Replay(Save::from_bytes(&unpack(packed)?)?.into())),
        _ => Err(say!("link-unknown")),
    });
    linked.map_err(|why| say!("link-refused", why = plain(why)))
}

fn unpack(packed: &str) -> Result<Vec<u8>, String> {
    let packed = BASE64_URL_SAFE_NO_PAD.decode(packed).map_err(|_| say!("link-damaged"))?;
    let mut contents = Vec::new();
    let mut unpacker = ZlibDecoder::new(&packed[..]).take((LARGEST_MIB << 20) as u64 + 1);
    unpacker.read_to_end(&mut contents).map_err(|_| say!("link-damaged"))?;
    check_size(&contents).map(|()| contents)
}

fn level_in(json: &[u8]) -> Result<Arc<Level>, String> {
    let LinkedLevel { level, files } =
        serde_json::from_slice(json).map_err(|_| say!("link-damaged"))?;
    let neighbours = Neighbours::Held(files.into());
    let level = level::from_source(&Source { neighbours, ..Source::of_text("level", level) });
    level.map(Arc::new).map_err(|problems| problems.first_fault(Path::new("level")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Dice, NoWitness, Order};

    fn refusal(fragment: &str) -> String {
        open(fragment).err().expect("the link is refused")
    }

    #[test]
    fn a_level_comes_back_with_its_faction_and_pictures() {
        let level = level::load("levels/verrin/02-verrin-manor.ron").unwrap();
        assert!(!level.origin.files.is_empty());
        let Ok(Linked::Level(back)) = open(&to_level(&level).unwrap()) else { panic!() };
        assert_eq!(back.origin.level, level.origin.level);
        assert_eq!(back.origin.files, level.origin.files);
    }

    #[test]
    fn a_replay_comes_back_byte_for_byte() {
        let mut record = Record::new(level::load("toll-gate").unwrap().into(), Dice::seeded(3));
        let mut battle = record.battle();
        record.open(&mut battle, &mut NoWitness);
        record.step(&mut battle, &Order::Concede, &mut NoWitness).unwrap();
        let Ok(Linked::Replay(back)) = open(&to_replay(&record, [None; 2]).unwrap()) else {
            panic!()
        };
        assert_eq!(back.record.sealed([None; 2]).to_bytes(), record.sealed([None; 2]).to_bytes());
    }

    #[test]
    fn a_link_that_is_cut_short_or_changed_anywhere_is_refused() {
        let link = to_level(&level::load("toll-gate").unwrap()).unwrap();
        for at in ("level=".len()..link.len() - 8).step_by(7) {
            assert!(refusal(&link[..at]).contains("cut short"), "{at}");
            let other = if &link[at..=at] == "A" { "B" } else { "A" };
            let changed = format!("{}{other}{}", &link[..at], &link[at + 1..]);
            assert!(refusal(&changed).contains("damaged"), "{at}");
        }
    }

    #[test]
    fn a_link_past_a_limit_or_of_another_kind_is_refused_by_name() {
        assert!(refusal(&format!("level={}", "A".repeat(256 << 10))).contains("256 KiB"));
        assert!(refusal("campaign=AAAA").contains("neither a level nor a replay"));
        let mut bomb = ZlibEncoder::new(Vec::new(), Compression::best());
        bomb.write_all(&vec![b' '; 5 << 20]).unwrap();
        let bomb = BASE64_URL_SAFE_NO_PAD.encode(bomb.finish().unwrap());
        assert!(refusal(&format!("replay={bomb}")).contains("4 MiB"));
        assert!(pack("level", &vec![b' '; 5 << 20]).unwrap_err().contains("4 MiB"));
    }

    #[test]
    fn a_faulty_level_is_refused_with_its_fault() {
        let link =
            pack("level", br#"{"level": "(version: 1, name: 7, map: [], sides: [])"}"#).unwrap();
        assert!(refusal(&link).contains("level:1:20: "), "{}", refusal(&link));
    }
}

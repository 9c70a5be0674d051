//! `ramrod generate`.

use crate::{ramrod, scratch_file};

fn generate(flags: &str) -> crate::Ran {
    ramrod(&["generate"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), "")
}

#[test]
fn the_first_comment_is_the_call_that_makes_the_same_level() {
    let fresh = generate("").out;
    let (_, flags) = fresh.lines().nth(1).unwrap().split_once("ramrod generate").unwrap();
    assert_eq!(generate(flags).out, fresh);
}

/// People share seeds, so a change to what one makes should be meant.
#[test]
fn a_recipe_gives_the_same_bytes_everywhere() {
    let checksum = |setting| {
        crc32fast::hash(generate(&format!("--seed 7 --setting {setting}")).out.as_bytes())
    };
    assert_eq!(
        ["farmland", "quay", "town", "deck", "fort"].map(checksum),
        [563357848, 137606181, 344788322, 1183980369, 700695438]
    );
}

#[test]
fn a_level_is_written_that_can_be_played_and_is_replaced_only_by_force() {
    let (_folder, path) = scratch_file("mine.ron", "my own work");
    let call = ["generate", "--seed", "3", "--size", "Small", "-o", &path, "--force"];
    let refused = ramrod(&call[..7], "");
    assert_eq!((refused.status, refused.err.contains("--force")), (1, true));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "my own work");

    let written = ramrod(&call, "");
    assert_eq!((written.status, written.out.as_str()), (0, ""));
    assert_eq!(ramrod(&["sim", &path, "--games", "1"], "").status, 0);
}

#[test]
fn a_wrong_call_says_what_would_do() {
    for (flags, hint) in [
        ("--size 13x10", "from 14x10 to 256x256"),
        ("--size 20x257", "from 14x10 to 256x256"),
        ("--size huge", "small, medium, large"),
        ("--setting moon", "farmland, quay, town, deck, fort"),
        ("--points 1", "the price of the cheapest"),
        ("--points 70000", "to 65535"),
    ] {
        let ran = generate(flags);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{flags}");
        assert!(ran.err.contains(hint), "{}", ran.err);
    }
}

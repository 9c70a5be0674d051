use proptest::prelude::*;

use super::*;

const SOUND: &str = r#"{"format": 1, "name": "n", "author": "a", "version": "1"}"#;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refused(name: &str, bytes: &[u8]) -> String {
    Pack::from_bytes(&zipped(&[(MANIFEST, SOUND.as_bytes()), ("a.ron", b"()"), (name, bytes)]))
        .unwrap_err()
}

fn png(side: u32) -> Vec<u8> {
    resvg::tiny_skia::Pixmap::new(side, side).unwrap().encode_png().unwrap()
}

#[test]
fn a_name_that_leads_anywhere_is_refused() {
    for name in ["../b.ron", "/etc/b.ron", "c:b.ron", r"..\b.ron", "deep/er/b.png", "b\n.ron"] {
        assert!(refused(name, b"()").contains("not a plain file name"), "{name}");
    }
    assert!(refused("A.RON", b"()").contains("two files"));
}

#[test]
fn each_limit_is_named() {
    assert!(
        refused("bomb.ron", &vec![b' '; LARGEST_FILE + 1]).contains("`bomb.ron` is past the limit")
    );
    assert!(refused("wide.png", &png(513)).contains("513 by 513 pixels"));
    assert!(refused("cut.png", &png(8)[..50]).contains("`cut.png` cannot be a face"));
    let names: Vec<_> = (0..=MOST_FILES).map(|it| format!("{it}.ron")).collect();
    let many = names.iter().map(|name| (name.as_str(), &b"()"[..]));
    let many: Vec<_> = many.chain([(MANIFEST, SOUND.as_bytes())]).collect();
    assert!(Pack::from_bytes(&zipped(&many)).unwrap_err().contains("limit of 256"));
    assert!(Pack::from_bytes(&zipped(&many[1..])).is_ok());
}

#[test]
fn a_pack_that_was_zipped_again_with_its_folder_reads_the_same() {
    let files =
        [("p/pack.json", SOUND.as_bytes()), ("p/a.ron", b"()"), ("__MACOSX/p/._a.ron", b"\0")];
    assert_eq!(Pack::from_bytes(&zipped(&files)).unwrap().contents().names(), ["a.ron"]);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn a_damaged_pack_is_refused_or_is_within_its_limits(
        changes in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..6),
        cut in prop::option::weighted(0.2, any::<prop::sample::Index>()),
    ) {
        static WHOLE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| {
            zipped(&[(MANIFEST, SOUND.as_bytes()), ("a.ron", b"(version: 1)"), ("b.png", &png(4))])
        });
        let mut bytes = WHOLE.clone();
        changes.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        match Pack::from_bytes(&bytes) {
            Ok(pack) => {
                prop_assert!(pack.files.size() < 1000);
                prop_assert!(pack.contents().names().iter().all(|it| !it.contains(['/', '\\'])));
            }
            Err(why) => prop_assert!(!why.is_empty()),
        }
    }
}

//! The boundaries in the source that the compiler cannot check.

use std::{fs, path::Path};

/// Each Rust file under `folder`, with its code as far as its tests.
fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => sources(&path),
        false => {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned();
            vec![(path.to_string_lossy().replace('\\', "/"), code)]
        }
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn the_game_reaches_files_clocks_and_threads_only_through_the_platform_folder() {
    // The commands and what only they use, and the tests' own tools.
    let exempt =
        ["platform/", "cli/", "import/", "sim/", "tests", "probe.rs", "reference.rs", "manual.rs"];
    let direct = [
        "fs::",
        ".metadata()",
        ".exists()",
        ".is_file()",
        ".is_dir()",
        "read_dir",
        "SystemTime::now",
        "UNIX_EPOCH.elapsed",
        "Instant::now",
        "thread::spawn",
        "thread::Builder",
        "TaskPool::get",
        "rayon",
        "notify::",
        "directories::",
        "process::id",
    ];
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let all = sources(&root);
    assert!(all.len() > 300);
    for (path, code) in all {
        let path = &path[root.as_os_str().len()..];
        let is_exempt = exempt.iter().any(|part| path.contains(&format!("/{part}")));
        let used = direct.iter().find(|call| code.contains(*call));
        assert!(is_exempt || used.is_none(), "{path} uses {used:?}");
    }
}

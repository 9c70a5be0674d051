//! Rebuilds when a level is added, which `include_dir!` would not notice.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}

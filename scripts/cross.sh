# Sourced after prepare.sh, by the scripts that build for other systems.

TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/ramrod/tools"
PATH="$TOOLS/bin:$PATH"
# Another compiler may build here, and must not push out the desktop's build.
CARGO_TARGET_DIR="$CARGO_TARGET_DIR/cross"

WEB=wasm32-unknown-unknown
WINDOWS=x86_64-pc-windows-msvc
MACOS=aarch64-apple-darwin
# With its bitcode, one build of the dependencies serves a quick link and an optimised one.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C embed-bitcode=yes -C target-feature=+simd128"

has_target() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }

# Adds targets with rustup. Where that cannot be done, conda-forge has a compiler with all three.
add_targets() {
    if [ -d "$TOOLS/rust" ]; then PATH="$TOOLS/rust/bin:$PATH"; fi
    for target in "$@"; do
        if has_target "$target" || rustup target add "$target" >&2; then continue; fi
        has_command micromamba || { echo "Rust's target $target is needed, and rustup cannot add it." >&2; exit 1; }
        micromamba create -q -y -p "$TOOLS/rust" -c conda-forge rust=1.96.0 \
            "rust-std-$WEB=1.96.0" "rust-std-$WINDOWS=1.96.0" "rust-std-$MACOS=1.96.0" >&2
        PATH="$TOOLS/rust/bin:$PATH"
    done
}

# Sourced by the other scripts: picks the build folder, and finds what the system lacks.

# Outside the checkout, so that a fresh clone does not build Bevy again.
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/ramrod/target}"

has_command() { command -v "$1" >/dev/null 2>&1; }
has_headers() { pkg-config --exists "$1" 2>/dev/null; }
has_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null | grep -F "$1" >/dev/null; }
has_driver() {
    for driver in /usr/share/vulkan/icd.d/*"$1"* /etc/vulkan/icd.d/*"$1"*; do
        [ -e "$driver" ] && return 0
    done
    return 1
}

# Each line: a test and its argument, then the package for Debian, Fedora and Arch.
TO_PLAY='
has_command cc                    build-essential     gcc                 gcc
has_command pkg-config            pkg-config          pkgconf-pkg-config  pkgconf
has_headers alsa                  libasound2-dev      alsa-lib-devel      alsa-lib
has_headers libudev               libudev-dev         systemd-devel       systemd-libs
has_headers wayland-client        libwayland-dev      wayland-devel       wayland
has_library libvulkan.so.1        libvulkan1          vulkan-loader       vulkan-icd-loader
has_library libxkbcommon-x11.so.0 libxkbcommon-x11-0  libxkbcommon-x11    libxkbcommon-x11
has_library libX11-xcb.so.1       libx11-xcb1         libX11-xcb          libx11
has_library libXcursor.so.1       libxcursor1         libXcursor          libxcursor
has_library libXi.so.6            libxi6              libXi               libxi
has_library libXrandr.so.2        libxrandr2          libXrandr           libxrandr
has_driver  .json                 mesa-vulkan-drivers mesa-vulkan-drivers vulkan-driver'

TO_LINT_THE_SITE='
has_command npm                   npm                 nodejs-npm          npm'

TO_BUILD_THE_SITE="$TO_LINT_THE_SITE
has_command cc                    build-essential     gcc                 gcc
has_command python3               python3             python3             python
has_command zstd                  zstd                zstd                zstd"

TO_TEST_THE_SITE="$TO_PLAY
has_command chromium              chromium            chromium            chromium"

# The tests draw in software, on an X server of their own.
TO_TEST="$TO_PLAY
has_command Xvfb                  xvfb                xorg-x11-server-Xvfb xorg-server-xvfb
has_command xdotool               xdotool             xdotool              xdotool
has_command nvim                  neovim              neovim               neovim
has_command python3               python3             python3              python
has_driver  lvp_icd               mesa-vulkan-drivers mesa-vulkan-drivers  vulkan-swrast"

# Prints the missing packages of a table, from its column 1, 2 or 3.
missing() {
    echo "$1" | while read -r test argument packages; do
        [ -z "$test" ] || "$test" "$argument" || echo "$packages" | awk -v column="$2" '{ print $column }'
    done | sort -u | tr '\n' ' '
}

# Installs what a table lacks with apt, or else names it and stops.
prepare() {
    if ! has_command cargo; then
        echo "Ramrod needs Rust 1.95 or later. See https://rustup.rs" >&2
        exit 1
    fi
    [ "$(uname)" = Linux ] || return 0
    packages=$(missing "$1" 1)
    [ -n "$packages" ] || return 0

    if ! has_command apt-get; then
        echo "Some system packages are missing. Install them, and run this again." >&2
        echo "  Debian, Ubuntu: $packages" >&2
        echo "  Fedora:         $(missing "$1" 2)" >&2
        echo "  Arch:           $(missing "$1" 3)" >&2
        exit 1
    fi
    echo "Ramrod needs these system packages: $packages" >&2
    if [ -t 0 ]; then
        printf 'Install them with apt? [Y/n] ' >&2
        read -r answer
        case "$answer" in "" | [Yy]*) ;; *) exit 1 ;; esac
    fi
    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    # One broken source need not stop the rest from serving.
    $as_root apt-get update -qq >&2 || true
    # shellcheck disable=SC2086 # one word for each package
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages </dev/null >&2
}

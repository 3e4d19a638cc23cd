# shellcheck shell=bash
# Finds what tools/play and tools/check need, and installs what is missing. They source this file
# with the repository's folder in $root.

: "${root:?}"
readonly harness="$root/tools/emulators/src/rp2040js/harness"
readonly linters="$root/target/linters"

say() { printf '%s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

# fail PROBLEM REMEDY
fail() {
    say "error: $1"
    say "help: $2"
    exit 1
}

# announce WHAT: says what is about to be installed, and on a terminal asks first.
announce() {
    say "Pockstep needs to install $1."
    [[ -t 0 && -t 2 ]] || return 0
    local answer
    read -r -p "Go ahead? [Y/n] " answer || answer=no
    [[ -z $answer || $answer == [Yy]* ]] || fail "it was not installed" "install it, and run this again"
}

# need_packages ELSEWHERE PACKAGE...: installs Debian packages. On a system without apt it only
# names them, as ELSEWHERE describes them, and the build will say if one is really missing.
need_packages() {
    local elsewhere=$1 package missing=() as_root=()
    shift
    if ! has apt-get || ! has dpkg-query; then
        say "note: this needs $elsewhere; on Debian they are: $*"
        return 0
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    local remedy="as root, run: apt-get update && apt-get install ${missing[*]}"
    if ((EUID != 0)); then
        has sudo || fail "some packages are missing, and there is no sudo" "$remedy"
        as_root=(sudo)
    fi
    announce "these packages with apt: ${missing[*]}"
    local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)
    # One broken source makes the update fail, though the packages may be in the others.
    "${apt[@]}" update </dev/null >&2 || say "warning: apt could not update all of its lists"
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        fail "apt could not install them" "$remedy"
}

need_rust() {
    has cargo || PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has cargo || fail "Rust is not installed" "get rustup from https://rustup.rs, and run this again"
    local wanted
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    [[ $(printf '%s\n' "$wanted" "$(rust_version)" | sort -t. -k1,1n -k2,2n | head -n 1) == "$wanted" ]] ||
        fail "Rust $(rust_version) is older than $wanted" "run \`rustup update\`, or get rustup from https://rustup.rs"
}

rust_version() { rustc --version | cut -d' ' -f2; }

# need_component NAME SUBCOMMAND
need_component() {
    ! cargo "$2" --version &>/dev/null || return 0
    has rustup || fail "$1 is not installed" "install it as you did Rust, or get rustup from https://rustup.rs"
    announce "Rust's $1 with rustup"
    rustup component add "$1" >&2
}

# The handhelds' `core` is built from source.
need_rust_source() {
    local rustlib prefix
    rustlib="$(rustc --print sysroot)/lib/rustlib"
    [[ ! -d $rustlib/src/rust/library/core ]] || return 0
    announce "the source of Rust's core library (rust-src)"
    if has rustup && rustup component add rust-src >&2; then
        return 0
    fi
    local remedy="run \`rustup component add rust-src\`"
    has micromamba || fail "rust-src could not be installed" "$remedy"
    say "rustup cannot fetch it, so it comes from conda-forge."
    # Not under target/, where `cargo clean` would break the link.
    prefix="${XDG_CACHE_HOME:-$HOME/.cache}/pockstep/rust-src-$(rust_version)"
    [[ -d $prefix/lib/rustlib/src/rust/library/core ]] ||
        micromamba create -q -y --no-deps -p "$prefix" -c conda-forge "rust-src==$(rust_version)" >&2 ||
        fail "conda-forge has no rust-src $(rust_version)" "$remedy"
    mkdir -p "$rustlib/src"
    ln -sfn "$prefix/lib/rustlib/src/rust" "$rustlib/src/rust"
}

# What the window is compiled against, and what it loads. macOS and Windows have all of it.
need_window() {
    [[ $(uname) == Linux ]] || return 0
    need_packages "a C compiler, pkg-config, the development files of udev and ALSA, and X11's libraries" \
        gcc libc6-dev pkg-config libudev-dev libasound2-dev \
        libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon0 libxkbcommon-x11-0
}

need_mgba() {
    need_packages "mGBA 0.10's library and headers" libmgba-dev
}

# Modules are tested against it.
need_openmpt() {
    has openmpt123 || need_packages "libopenmpt's player" openmpt123
}

# The program itself installs rp2040js, with npm.
need_node() {
    has npm || need_packages "Node.js 18 and npm" nodejs npm
    if ! has node || (($(node -p 'parseInt(process.versions.node)') < 18)); then
        fail "the PicoSystem's emulator needs Node.js 18 or later" "get it from https://nodejs.org"
    fi
}

need_harness_linters() {
    [[ ! $harness/node_modules/.package-lock.json -nt $harness/package-lock.json ]] || return 0
    announce "rp2040js, TypeScript and ESLint with npm, into $harness"
    (cd "$harness" && npm ci --include=dev --no-audit --no-fund >&2)
}

need_window_tests() {
    [[ $(uname) == Linux ]] || return 0
    need_packages "Xvfb, xdotool, ImageMagick, umockdev and a Vulkan driver" \
        xvfb xdotool imagemagick umockdev libvulkan1 mesa-vulkan-drivers
}

# The profiler's report is tested in it.
need_browser() {
    has "${CHROMIUM:-chromium}" || need_packages "Chromium, on the PATH or named by CHROMIUM" chromium
}

# Puts ruff and mypy on the PATH. Pinned versions give everybody the same complaints.
need_linters() {
    has shellcheck || need_packages "ShellCheck" shellcheck
    PATH="$linters/bin:$PATH"
    ! cmp -s "$root/tools/linters.txt" "$linters/linters.txt" || return 0
    python3 -c 'import ensurepip' 2>/dev/null || need_packages "Python 3.11" python3 python3-venv
    announce "the linters of tools/linters.txt with pip, into $linters"
    python3 -m venv --clear "$linters"
    "$linters/bin/pip" install -q --disable-pip-version-check -r "$root/tools/linters.txt" >&2
    cp "$root/tools/linters.txt" "$linters/"
}

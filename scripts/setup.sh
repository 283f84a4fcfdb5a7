# Sourced by the other scripts: gets what is missing, and names what it cannot get.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

say() { printf '\n== %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}
has() { command -v "$1" >/dev/null 2>&1; }

WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
CACHED_RUST="${XDG_CACHE_HOME:-$HOME/.cache}/mazewalk/rust"
LEAST_RUST_MINOR=88

has_rust() {
  has cargo && [ "$(rustc --version | cut -d . -f 2)" -ge $LEAST_RUST_MINOR ] &&
    [ -d "$(rustc --print target-libdir --target $WASM)" ]
}

need_rust() {
  has_rust && return
  if [ ! -d "$CACHED_RUST/lib/rustlib/$WASM" ]; then
    if has rustup; then
      say "Adding Rust's WebAssembly target"
      rustup target add $WASM && has_rust && return
    fi
    local conda
    conda=$(command -v micromamba || command -v mamba || command -v conda) ||
      fail "Rust 1.$LEAST_RUST_MINOR or later is needed, with the $WASM target. Install or update rustup, or install micromamba, and run this again."
    say "Installing Rust $CONDA_RUST with that target from conda-forge, in $CACHED_RUST"
    "$conda" create --quiet --yes --prefix "$CACHED_RUST" --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST"
  fi
  export PATH="$CACHED_RUST/bin:$PATH"
  has_rust || fail "the Rust in $CACHED_RUST is incomplete. Delete that folder, and run this again."
}

need_linters() {
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say "Adding clippy and rustfmt"
  rustup component add clippy rustfmt || fail "clippy and rustfmt are needed. Install them with your Rust."
}

need_packages() {
  has node && has npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] ||
    fail "Node.js 20 or later is needed, with npm."
  [ www/node_modules/.package-lock.json -nt www/package-lock.json ] && return
  say "Installing npm packages"
  npm --prefix www ci --no-audit --no-fund
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome ||
    (cd www && node -e 'const path = require("@playwright/test").chromium.executablePath();
      fs.existsSync(path) ? console.log(path) : process.exit(1)')
}

need_chromium() {
  export CHROMIUM="${CHROMIUM:-$(find_chromium || true)}"
  [ -n "$CHROMIUM" ] && return
  say "Installing Chromium"
  if [ "$(id -u)" = 0 ] && has apt-get; then
    apt-get update -qq && apt-get install -y -qq chromium || true
  fi
  find_chromium >/dev/null || (cd www && npx playwright install chromium) || true
  CHROMIUM=$(find_chromium) || fail "Chromium is needed. Install it, or set CHROMIUM to a Chrome's path."
}

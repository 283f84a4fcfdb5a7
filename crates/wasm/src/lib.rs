//! JavaScript bindings: they convert and call, and decide nothing.
//!
//! Mazes cross as plain values, so JavaScript can keep them for undo and post them to a worker. The one handle is
//! `Explanation`. Each of the five builds has only what its script calls.
#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen hands over owned values")]

#[cfg(feature = "playground")]
mod check;
#[cfg(any(feature = "figure", feature = "library", feature = "picture"))]
mod convert;
#[cfg(feature = "playground")]
mod export;
#[cfg(feature = "figure")]
mod figure;
#[cfg(any(feature = "figure", feature = "library", feature = "picture"))]
mod from_js;
#[cfg(feature = "library")]
mod library;
#[cfg(feature = "picture")]
mod picture;
#[cfg(feature = "playground")]
mod playground;
#[cfg(feature = "room")]
mod room;
#[cfg(all(feature = "figure", not(any(feature = "library", feature = "playground"))))]
mod to_js;

/// Smaller than the standard one, which counts in a figure.
#[cfg(all(target_arch = "wasm32", feature = "figure", not(feature = "playground")))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

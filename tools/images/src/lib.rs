//! Builds a game into a GBA ROM or PicoSystem firmware.

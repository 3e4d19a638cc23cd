//! The sample save on the handhelds.

use std::ops::ControlFlow;

use pockstep::input::{Buttons, Input};
use pockstep::target::STORAGE_BYTES;
use pockstep_cli::{Rig, Target};
use pockstep_emulators::Plan;

use crate::program::Folder;
use crate::sample::words::{ENGLISH, PORTUGUESE, cartridge, shows};
use crate::sample::{SAMPLE, SETTINGS, Save};

/// Long enough for a title to fade in.
const FADE_TICKS: usize = 20;

/// Boots `game` with `save`, which it must say `message` about, and then has a write fail.
fn assert_says(rig: &Rig<'_>, game: &str, save: &Save, message: &str, language: [u8; 2]) {
    let mut inputs = [Input::default(); FADE_TICKS + 2];
    if game == "adventure" {
        inputs[4] = Buttons::A.into();
    }
    inputs[FADE_TICKS].save_failed = true;
    let plan = Plan { storage: &save.0, start: None, inputs: &inputs, hash_every_ticks: 99 };
    let mut shown = Vec::new();
    let outcome = rig.play(&plan, &mut |seen| {
        if seen.tick == FADE_TICKS || seen.tick == inputs.len() {
            let key = if shown.is_empty() { message } else { "save_failed" };
            shown.push(shows(seen.picture, game, key, language));
        }
        ControlFlow::Continue(())
    });
    assert!(outcome.unwrap().storage == save.0);
    assert_eq!(shown, [true; 2], "{game} on {}: {message}", rig.target());
}

fn assert_tells_of_trouble(game: &str, on: Target) {
    let rig = Rig::new(cartridge(game), cartridge(game).pack().unwrap(), on).unwrap();
    let sample = Save::in_language(PORTUGUESE);
    assert_says(&rig, game, &sample.clone().damaged(SETTINGS), "save_damaged", PORTUGUESE);
    assert_says(&rig, game, &sample.in_the_next_format(), "save_newer", ENGLISH);
}

#[test]
fn the_launcher_and_each_game_tell_of_damage_a_newer_save_and_a_failure_on_the_gba() {
    for game in ["collection", "shooter", "adventure", "rts", "tilezero"] {
        assert_tells_of_trouble(game, Target::Gba);
    }
}

#[test]
fn the_launcher_and_a_game_tell_of_them_on_the_picosystem() {
    for game in ["collection", "shooter"] {
        assert_tells_of_trouble(game, Target::PicoSystem);
    }
}

#[test]
fn a_file_goes_between_the_desktop_and_the_gba_with_any_flash_carts_padding() {
    let folder = Folder::new();
    // Turns the effects down by a step.
    folder.write("quieter.replay", "20 -\n100 right\n2 a\n2 -\n2 down\n2 left\n20 -\n");
    let mut bytes = SAMPLE.to_vec();
    for (on, kib, volume) in [("gba", 32, 7), ("desktop", 64, 6), ("gba", 128, 5)] {
        bytes.resize(kib << 10, 0xA5);
        folder.write("cart.sav", &bytes);
        folder.json(&format!("run --on {on} --replay quieter.replay --save cart.sav"));
        let after = folder.read("cart.sav");
        assert!(after[STORAGE_BYTES..] == bytes[STORAGE_BYTES..]);
        assert_eq!(Save(after.clone()).record(SETTINGS).1[..2], [6, volume]);
        bytes = after;
    }
}

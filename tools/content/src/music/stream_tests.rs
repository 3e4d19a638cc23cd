use std::mem::MaybeUninit;
use std::path::Path;

use pockstep::audio::Samples;
use pockstep::audio::format::Tune;
use pockstep::pack::format::head;
use pockstep::prelude::*;
use pockstep::target::{Console, Input, STORAGE_BYTES};

use super::module::tests::{Xm, note};
use super::stream;
use crate::assemble::Assembler;
use crate::preview;
use crate::sound::compressed_tests::STEREO;
use crate::sound::listen::{MUSIC, listen};
use crate::sound::measure::{bundled, steepest, strength};

fn stereo() -> Vec<u32> {
    stream::convert(Path::new("stereo.ogg"), STEREO).unwrap()
}

#[test]
fn a_stream_keeps_its_sides_and_goes_round_its_loop_without_a_click() {
    let words = stereo();
    let tune: &Tune = head(&words).unwrap();
    assert_eq!((tune.voices, tune.loop_tick, tune.length_ticks), (2, 12, 84));
    let heard = listen(&words, MUSIC, 200);
    for (side, own, other) in [(&heard.left, 440.0, 660.0), (&heard.right, 660.0, 440.0)] {
        let across_the_seam = &side[83 * 304..85 * 304];
        assert!(strength(across_the_seam, own) > 60.0 && strength(across_the_seam, other) < 2.0);
        assert!(steepest(side) <= 19, "{}", steepest(side));
    }
    assert!(heard.tones.iter().all(Option::is_some));
}

#[derive(State)]
struct Disco {
    ticks: u32,
}

impl Game for Disco {
    fn update(&mut self, tick: &mut Tick) {
        let mut music = tick.music();
        match self.ticks {
            0 => music.play(MusicId::from_index(1)),
            5 => music.seek(Ticks(84 + 8)),
            6 => assert_eq!((music.position(), music.length()), (Ticks(21), Ticks(84))),
            10 => music.cross_fade(MusicId::from_index(2), Ticks(20)),
            35 => music.seek(Ticks(2)),
            _ => {}
        }
        self.ticks += 1;
    }

    fn draw(&self, _: &mut Frame) {}
}

#[test]
fn streams_and_modules_seek_and_cross_fade() {
    let items = [stereo(), Xm::new(1, 16, &[(0, 0, note(48))]).convert().unwrap()];
    let [stream, module] = items.each_ref().map(|item| listen(item, MUSIC, 30).left);
    let mut assembler = Assembler::default();
    let [first, second] = items.map(|item| assembler.add_item(item));
    assembler.add_shelf("disco", vec![u32::MAX, first, second]);
    let pack = Pack::new(assembler.finish().leak()).unwrap();
    let mut place = Box::new(MaybeUninit::uninit());
    let console = Console::<Disco>::power_on(&mut place, pack, &mut [0xFF; STORAGE_BYTES]);
    let (mut heard, mut samples) = (Vec::new(), Samples::SILENT);
    for _ in 0..40 {
        console.update(&Input::BLANK);
        console.mix(0, &mut samples);
        heard.extend(samples.left);
    }
    assert_eq!(heard[5 * 304..10 * 304], stream[20 * 304..25 * 304]);
    for hz in [440.0, 261.3] {
        let level = strength(&heard[18 * 304..22 * 304], hz);
        assert!((35.0..70.0).contains(&level), "{level} at {hz} Hz");
    }
    assert_eq!(heard[35 * 304..], module[2 * 304..7 * 304]);
}

#[test]
fn a_preview_is_what_the_mixer_plays_and_the_folder_makes_a_stream() {
    let tune = &bundled("tune")[0];
    let words = super::convert(tune).unwrap();
    let heard = listen(&words, MUSIC, head::<Tune>(&words).unwrap().length_ticks as usize);
    let file = preview::sound(tune).unwrap();
    assert!(file[44..].chunks(4).map(|frame| frame[3] as i8).eq(heard.right));

    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("Music")).unwrap();
    for (name, frames) in [("tone.ogg", 27_236), ("Music/song.OGG", 84 * 304)] {
        let path = folder.path().join(name);
        std::fs::write(&path, STEREO).unwrap();
        assert_eq!(preview::sound(&path).unwrap().len(), 44 + frames * 4, "{name}");
    }
    let kinds = pockstep_index::scan(folder.path()).unwrap().into_iter().map(|entry| entry.kind);
    assert!(kinds.eq([pockstep_index::Kind::Music, pockstep_index::Kind::Sound]));
}

//! Eight looping tones, at their own speed and in the centre.
#![no_std]
#![no_main]

use agb::include_wav;
use agb::interrupt::VBlank;
use agb::sound::mixer::{Frequency, SoundChannel, SoundData};

static TONES: [SoundData; 8] = [
    include_wav!("../workloads/content/mixer/tone_1.wav"),
    include_wav!("../workloads/content/mixer/tone_2.wav"),
    include_wav!("../workloads/content/mixer/tone_3.wav"),
    include_wav!("../workloads/content/mixer/tone_4.wav"),
    include_wav!("../workloads/content/mixer/tone_5.wav"),
    include_wav!("../workloads/content/mixer/tone_6.wav"),
    include_wav!("../workloads/content/mixer/tone_7.wav"),
    include_wav!("../workloads/content/mixer/tone_8.wav"),
];

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    let (mut mixer, vblank) = (gba.mixer.mixer(Frequency::Hz18157), VBlank::get());
    for tone in TONES {
        let mut channel = SoundChannel::new(tone);
        channel.should_loop();
        mixer.play_sound(channel);
    }
    loop {
        mixer.frame();
        vblank.wait_for_vblank();
        pockstep_peer::read_keys();
    }
}

//! The sound card. It takes what the game has made, and never makes the game wait.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SyncSender};

use anyhow::{Context, Result, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, Device, ErrorKind, FromSample, I24, SampleFormat, SizedSample, Stream,
    StreamConfig, U24,
};
use pockstep::target::Samples;

use super::pace::TICKS_PER_SECOND;
use super::resampler::Resampler;

/// If the card stops asking for sound, what comes after this much is dropped.
const MAX_QUEUED_TICKS: usize = 32;
/// How long the system gets to choose another card when one is unplugged.
const REOPEN_DELAY_TICKS: u32 = TICKS_PER_SECOND;

pub(super) struct Speaker {
    output: Option<Output>,
    lost_ticks: u32,
}

struct Output {
    queue: SyncSender<Samples>,
    is_lost: Arc<AtomicBool>,
    _stream: Stream,
}

impl Speaker {
    /// Opens the default card, or says that there will be no sound.
    pub fn open() -> Self {
        // ALSA would print a page about a missing card. This keeps it in a buffer instead.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let output = open_default().inspect_err(|error| {
            eprintln!("warning: playing without sound: {error}");
        });
        Self { output: output.ok(), lost_ticks: 0 }
    }

    /// Queues one tick of sound.
    pub fn play(&mut self, samples: &Samples) {
        let Some(output) = &self.output else { return };
        _ = output.queue.try_send(samples.clone());
        self.lost_ticks += u32::from(output.is_lost.load(Ordering::Relaxed));
        if self.lost_ticks == REOPEN_DELAY_TICKS {
            // Some cards can be open only once.
            self.output = None;
            *self = Self::open();
        }
    }
}

fn open_default() -> Result<Output> {
    const NO_CARD: &str = "no sound card was found";
    let device = cpal::default_host().default_output_device().context(NO_CARD)?;
    let usual = device.default_output_config().context(NO_CARD)?;
    let start = match usual.sample_format() {
        SampleFormat::F32 => start::<f32>,
        SampleFormat::F64 => start::<f64>,
        SampleFormat::I8 => start::<i8>,
        SampleFormat::I16 => start::<i16>,
        SampleFormat::I24 => start::<I24>,
        SampleFormat::I32 => start::<i32>,
        SampleFormat::U8 => start::<u8>,
        SampleFormat::U16 => start::<u16>,
        SampleFormat::U24 => start::<U24>,
        SampleFormat::U32 => start::<u32>,
        other => bail!("the sound card wants {other} samples"),
    };
    // A card's own choice can be a tenth of a second, so ask for a tick's worth first.
    let buffer_size = BufferSize::Fixed(usual.sample_rate() / TICKS_PER_SECOND);
    start(&device, StreamConfig { buffer_size, ..usual.config() })
        .or_else(|_| start(&device, usual.config()))
}

fn start<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
) -> Result<Output> {
    let (queue, ticks) = mpsc::sync_channel(MAX_QUEUED_TICKS);
    let mut resampler = Resampler::new(config.sample_rate);
    let channels = usize::from(config.channels);
    let fill = move |buffer: &mut [T], _: &_| {
        ticks.try_iter().for_each(|samples| resampler.push(&samples));
        let sound = resampler.pull(buffer.len() / channels);
        buffer.chunks_mut(channels).zip(sound).for_each(|(frame, pair)| spread(pair, frame));
    };
    let is_lost = Arc::new(AtomicBool::new(false));
    let flag = is_lost.clone();
    let on_error = move |error: cpal::Error| {
        if matches!(error.kind(), ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated) {
            flag.store(true, Ordering::Relaxed);
        }
    };
    let stream = device.build_output_stream(config, fill, on_error, None)?;
    stream.play()?;
    Ok(Output { queue, is_lost, _stream: stream })
}

/// Puts a stereo sample on a card's front channels, however many it has.
fn spread<T: SizedSample + FromSample<f32>>([left, right]: [f32; 2], frame: &mut [T]) {
    frame.fill(T::EQUILIBRIUM);
    match frame {
        [] => {}
        [only] => *only = T::from_sample((left + right) / 2.0),
        [first, second, ..] => (*first, *second) = (T::from_sample(left), T::from_sample(right)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stereo_fits_mono_and_surround_cards() {
        let (mut mono, mut surround) = ([1_i16], [1_u8; 4]);
        spread([0.5, 0.0], &mut mono);
        spread([0.5, -1.0], &mut surround);
        assert_eq!((mono, surround), ([8192], [192, 0, 128, 128]));
    }
}

//! Showing the picture through `pixels`.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use pixels::wgpu::{Device, PresentMode};
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use pockstep::target::Picture;
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::layout::{Layout, PICTURE_SIZE};

/// How long a frame may take before the watchdog looks into it.
const PATIENCE: Duration = Duration::from_millis(100);

/// The size that a frame is being rendered for, or `None` once it is done.
type Progress = Option<PhysicalSize<u32>>;

pub(super) struct Gpu {
    pixels: Pixels<'static>,
    surface_size: PhysicalSize<u32>,
    buffer_size: PhysicalSize<u32>,
    window: Arc<Window>,
    watchdog: Sender<Progress>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Result<Self> {
        let (surface_size, buffer_size) = (window.inner_size(), PICTURE_SIZE);
        let surface = SurfaceTexture::new(surface_size.width, surface_size.height, window.clone());
        // Where there is a mailbox, a frame neither tears nor waits for the monitor.
        let pixels = PixelsBuilder::new(buffer_size.width, buffer_size.height, surface)
            .present_mode(PresentMode::Mailbox)
            .build()?;
        // By default an error is a panic. One that matters makes the next frame fail as well.
        pixels.device().on_uncaptured_error(Arc::new(|_| {}));
        let (watchdog, progress) = mpsc::channel();
        let (device, watched) = (pixels.device().clone(), Arc::downgrade(window));
        thread::spawn(move || watch(&progress, &device, || Some(watched.upgrade()?.inner_size())));
        Ok(Self { pixels, surface_size, buffer_size, window: window.clone(), watchdog })
    }

    /// Shows a frame. After an error, make a new `Gpu`.
    pub fn show(&mut self, picture: &Picture, layout: Layout) -> Result<()> {
        // The GPU centres exactly, which can be between two pixels. Then we scale for it.
        let buffer = if layout.is_symmetric() { Layout::new(PICTURE_SIZE) } else { layout };
        if buffer.window != self.buffer_size {
            self.pixels.resize_buffer(buffer.window.width, buffer.window.height)?;
            self.buffer_size = buffer.window;
        }
        if layout.window != self.surface_size {
            self.pixels.resize_surface(layout.window.width, layout.window.height)?;
            self.surface_size = layout.window;
        }
        let (pixels, _) = self.pixels.frame_mut().as_chunks_mut();
        buffer.paint(picture, pixels, |[r, g, b]| [r, g, b, u8::MAX]);
        // Mid-resize this frame is stale already, and rendering it would need the watchdog.
        if self.window.inner_size() != self.surface_size {
            return Ok(());
        }
        self.watchdog.send(Some(self.surface_size))?;
        let rendered = self.pixels.render();
        self.watchdog.send(None)?;
        Ok(rendered?)
    }
}

/// Ends a frame that can never finish. If the window changes size just as `Pixels::render` starts,
/// pixels 0.17 retries the old size for ever, and only the loss of its device stops it.
fn watch(
    progress: &Receiver<Progress>,
    device: &Device,
    window_size: impl Fn() -> Option<PhysicalSize<u32>>,
) {
    while let Ok(frame_size) = progress.recv() {
        while progress.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            if window_size() != frame_size {
                device.destroy();
            }
        }
    }
}

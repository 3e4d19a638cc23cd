//! Showing the picture through `pixels`.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use pixels::wgpu::PresentMode;
use pixels::{Pixels, PixelsBuilder, SurfaceTexture};
use pockstep::target::Picture;
use winit::dpi::PhysicalSize;
use winit::window::Window;

use super::layout::{Layout, PICTURE_SIZE};

pub(super) struct Gpu {
    pixels: Pixels<'static>,
    surface_size: PhysicalSize<u32>,
    buffer_size: PhysicalSize<u32>,
}

/// Carries [`Gpu::render`] out of a frame whose surface is out of date.
struct Outdated;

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
        Ok(Self { pixels, surface_size, buffer_size })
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
        self.render()
    }

    /// `Pixels::render`, but it skips the frame if the window has just changed size.
    ///
    /// pixels 0.17 would reconfigure the surface for the old size and try again, for ever. The only
    /// code of ours that it runs meanwhile is the queue's callbacks, which wgpu calls after each
    /// reconfiguration with no lock or texture held. So one of those unwinds out of the loop.
    fn render(&self) -> Result<()> {
        let is_acquiring = Arc::new(AtomicBool::new(true));
        let flag = is_acquiring.clone();
        self.pixels.queue().on_submitted_work_done(move || {
            if flag.swap(false, Ordering::Relaxed) {
                panic::resume_unwind(Box::new(Outdated));
            }
        });
        let rendered = panic::catch_unwind(AssertUnwindSafe(|| {
            self.pixels.render_with(|encoder, target, context| {
                is_acquiring.store(false, Ordering::Relaxed);
                context.scaling_renderer.render(encoder, target);
                Ok(())
            })
        }));
        is_acquiring.store(false, Ordering::Relaxed);
        match rendered {
            Ok(rendered) => Ok(rendered?),
            Err(cause) if cause.is::<Outdated>() => Ok(()),
            Err(cause) => panic::resume_unwind(cause),
        }
    }
}

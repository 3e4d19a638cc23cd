//! The window, and the choice of what draws in it.

use std::num::NonZero;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use pockstep::target::Picture;
use softbuffer::{Context, SoftBufferError};
use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::gpu::Gpu;
use super::layout::{Layout, PICTURE_SIZE};

const STARTING_SCALE: u32 = 3;
/// A GPU that fails this many frames in a row is given up.
const MAX_GPU_FAILURES: u32 = 10;

type Surface = softbuffer::Surface<Arc<Window>, Arc<Window>>;

pub(super) struct Display {
    /// It is made when there is first something to show, and again after a failure.
    painter: Option<Painter>,
    gpu_failures: u32,
    window: Arc<Window>,
}

enum Painter {
    Gpu(Box<Gpu>),
    Cpu(Surface),
}

impl Display {
    pub fn open(events: &ActiveEventLoop, title: &str) -> Result<Self> {
        let size = LogicalSize::new(
            PICTURE_SIZE.width * STARTING_SCALE,
            PICTURE_SIZE.height * STARTING_SCALE,
        );
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(size)
            .with_min_inner_size(PICTURE_SIZE);
        let window = events.create_window(attributes).map_err(|error| failure(&error))?;
        let mut display = Self { painter: None, gpu_failures: 0, window: Arc::new(window) };
        // A driver takes a while to start, which would otherwise be the game's first stall.
        if !display.layout().is_empty() {
            display.painter = Some(display.choose_painter()?);
        }
        Ok(display)
    }

    /// The layout at this moment. The last resize event can be out of date.
    pub fn layout(&self) -> Layout {
        Layout::new(self.window.inner_size())
    }

    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    pub fn toggle_full_screen(&self) {
        let is_windowed = self.window.fullscreen().is_none();
        self.window.set_fullscreen(is_windowed.then_some(Fullscreen::Borderless(None)));
    }

    pub fn show(&mut self, picture: &Picture) -> Result<()> {
        let layout = self.layout();
        if layout.is_empty() {
            return Ok(());
        }
        let mut painter = self.painter.take().map_or_else(|| self.choose_painter(), Ok)?;
        match &mut painter {
            Painter::Gpu(gpu) => {
                if gpu.show(picture, layout).is_err() {
                    self.gpu_failures += 1;
                    return Ok(());
                }
                self.gpu_failures = 0;
            }
            Painter::Cpu(surface) => {
                show_by_cpu(surface, picture, layout).map_err(|error| failure(&error))?;
            }
        }
        self.painter = Some(painter);
        Ok(())
    }

    fn choose_painter(&self) -> Result<Painter> {
        if self.gpu_failures < MAX_GPU_FAILURES
            && let Ok(gpu) = Gpu::new(&self.window)
        {
            return Ok(Painter::Gpu(Box::new(gpu)));
        }
        eprintln!("note: no graphics driver works here, so the processor scales the picture");
        Context::new(self.window.clone())
            .and_then(|context| Surface::new(&context, self.window.clone()))
            .map(Painter::Cpu)
            .map_err(|error| failure(&error))
    }
}

fn show_by_cpu(
    surface: &mut Surface,
    picture: &Picture,
    layout: Layout,
) -> Result<(), SoftBufferError> {
    let length = |pixels| NonZero::new(pixels).unwrap_or(NonZero::<u32>::MIN);
    surface.resize(length(layout.window.width), length(layout.window.height))?;
    let mut buffer = surface.buffer_mut()?;
    layout.paint(picture, &mut buffer, |[r, g, b]| u32::from_be_bytes([0, r, g, b]));
    buffer.present()
}

fn failure(cause: &dyn std::fmt::Display) -> anyhow::Error {
    anyhow!("cannot draw in a window: {cause}\nhelp: `pockstep run` plays without one")
}

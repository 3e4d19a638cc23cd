//! A gamepad as Linux presents one, mocked by umockdev so that the real gilrs reads it.
//!
//! umockdev answers for udev and for the device's ioctls. Its own events run on a timer, so the
//! device node is swapped for a pipe, to which a test writes when the game is ready.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;
use std::process::Command;

use super::desktop::{Desktop, PROGRAM, output, wait_for};

/// An event's type and code, as in linux/input-event-codes.h.
pub type Control = (u16, u16);

const KEY: u16 = 1;
const AXIS: u16 = 3;
const END_OF_REPORT: Control = (0, 0);
pub const SOUTH: Control = (KEY, 0x130);
pub const EAST: Control = (KEY, 0x131);
pub const SELECT: Control = (KEY, 0x13A);
pub const START: Control = (KEY, 0x13B);
pub const STICK_X: Control = (AXIS, 0);
pub const STICK_Y: Control = (AXIS, 1);
pub const HAT_X: Control = (AXIS, 0x10);
pub const HAT_Y: Control = (AXIS, 0x11);
/// How far the stick goes each way. Down is positive.
pub const FULL_TILT: i32 = 1000;

const AXES: [(Control, i32); 4] =
    [(STICK_X, FULL_TILT), (STICK_Y, FULL_TILT), (HAT_X, 1), (HAT_Y, 1)];

pub struct Pad {
    name: String,
    events: File,
    testbed_note: PathBuf,
}

impl Pad {
    /// A command that runs `pockstep` with pads, and the pads. Only the first starts plugged in.
    pub fn with_pockstep<const N: usize>(
        desktop: &Desktop,
        arguments: &str,
    ) -> (Command, [Self; N]) {
        let mut command = desktop.command("umockdev-run");
        let mut script = r#"printf %s "$UMOCKDEV_DIR" > testbed"#.to_owned();
        let pads = std::array::from_fn(|number| {
            let name = format!("event{}", 70 + number);
            let description = format!(
                "P: /devices/virtual/input/{name}\nN: input/{name}\nE: SUBSYSTEM=input\n\
                 E: DEVNAME=/dev/input/{name}\nE: ID_INPUT_JOYSTICK={}\n",
                u8::from(number == 0)
            );
            fs::write(desktop.path(&format!("{name}.udev")), description).unwrap();
            fs::write(desktop.path(&format!("{name}.ioctl")), replies(number as u16)).unwrap();
            command.arg(format!("--device={name}.udev"));
            command.arg(format!("--ioctl=/dev/input/{name}={name}.ioctl"));
            script += &format!(r#" && ln -sf "$PWD/{name}" "$UMOCKDEV_DIR/dev/input/{name}""#);
            output(desktop.command("mkfifo").arg(&name));
            let events = File::options().read(true).write(true).open(desktop.path(&name)).unwrap();
            Self { name, events, testbed_note: desktop.path("testbed") }
        });
        script += r#" && exec "$@""#;
        command.args(["--", "sh", "-c", &script, "sh", PROGRAM]).args(arguments.split(' '));
        (command, pads)
    }

    pub fn send(&mut self, control: Control, value: i32) {
        let mut report = Vec::new();
        for ((kind, code), value) in [(control, value), (END_OF_REPORT, 0)] {
            // A `struct input_event` starts with a time, which is two longs.
            report.extend([0; 2 * size_of::<usize>()]);
            report.extend([kind.to_ne_bytes(), code.to_ne_bytes()].as_flattened());
            report.extend(value.to_ne_bytes());
        }
        self.events.write_all(&report).unwrap();
    }

    pub fn plug(&self) {
        self.announce("add");
    }

    pub fn unplug(&self) {
        self.announce("remove");
    }

    /// Sends the kernel's uevent to the socket that umockdev gives the program in place of udev's.
    fn announce(&self, action: &str) {
        let path = format!("/devices/virtual/input/{}", self.name);
        let message = format!(
            "{action}@{path}\0ACTION={action}\0DEVPATH={path}\0SEQNUM=1\0SUBSYSTEM=input\0\
             ID_INPUT_JOYSTICK=1\0DEVNAME=/dev/input/{}\0",
            self.name
        );
        let testbed = fs::read_to_string(&self.testbed_note).unwrap();
        let monitor = wait_for("gilrs to listen for pads", || {
            let mut files = fs::read_dir(&testbed).unwrap().flatten();
            files.find(|file| file.file_name().to_string_lossy().starts_with("event"))
        });
        UnixDatagram::unbound().unwrap().send_to(message.as_bytes(), monitor.path()).unwrap();
    }
}

/// The answers to gilrs's ioctls, a line each: the request, its result, and its data.
fn replies(product: u16) -> String {
    let line = |request: &str, data: &[u8]| {
        let digits: String = data.iter().map(|byte| format!("{byte:02X}")).collect();
        format!("{request} 0 {digits}\n")
    };
    let bits = |controls: &[Control], size_bytes| {
        let mut set = vec![0; size_bytes];
        controls.iter().for_each(|(_, code)| set[usize::from(code / 8)] |= 1 << (code % 8));
        set
    };
    // A virtual bus and no maker, so that gilrs has no mapping of its own for it.
    let identity = [6, 0, product, 1].map(u16::to_ne_bytes);
    let mut text = line("EVIOCGID", identity.as_flattened());
    text += &line("EVIOCGBIT(1)", &bits(&[SOUTH, EAST, SELECT, START], 96));
    text += &line("EVIOCGBIT(3)", &bits(&AXES.map(|(axis, _)| axis), 8));
    for ((_, code), reach) in AXES {
        let range = [0, -reach, reach, 0, 0, 0].map(i32::to_ne_bytes);
        text += &line(&format!("EVIOCGABS({code})"), range.as_flattened());
    }
    text
}

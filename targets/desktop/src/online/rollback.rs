//! One ggrs session, which lasts for as long as the same peers play.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use ggrs::{GgrsEvent, GgrsRequest, Message, P2PSession, PlayerType, SessionBuilder};
use pockstep::peers::Peers;

use super::MAX_GUESSED_TICKS;
use super::mesh::Mesh;
use super::moves::{Move, Moves};
use super::packet::{Letter, to_bytes};
use super::timeline::Timeline;
use super::vetting::vet;

/// ggrs must never drop a peer by itself: with three or more, those who stay may have confirmed
/// different numbers of its inputs, which `agreement` mends.
const NEVER: Duration = Duration::from_secs(365 * 24 * 3600);

struct Config;

impl ggrs::Config for Config {
    type Input = Move;
    type InputPredictor = ggrs::PredictRepeatLast;
    /// The timeline keeps the snapshots.
    type State = ();
    /// A seat.
    type Address = usize;
}

/// Messages, each with the other end's seat.
type Tray<T> = Rc<RefCell<Vec<(usize, T)>>>;

/// What ggrs has for a socket.
#[derive(Clone, Default)]
struct Trays {
    inbox: Tray<Message>,
    outbox: Tray<Vec<u8>>,
}

impl ggrs::NonBlockingSocket<usize> for Trays {
    fn send_to(&mut self, message: &Message, &seat: &usize) {
        self.outbox.borrow_mut().push((seat, to_bytes(message)));
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        self.inbox.take()
    }
}

pub(super) struct Rollback {
    session: P2PSession<Config>,
    trays: Trays,
    peers: Peers,
    /// The tick after which its first frame comes.
    pub base_tick: u32,
}

impl Rollback {
    pub fn new(peers: Peers, own_seat: usize, base_tick: u32) -> Self {
        let trays = Trays::default();
        let build = || {
            let mut builder = SessionBuilder::new()
                .with_num_players(peers.iter().count())?
                .with_max_prediction_window(MAX_GUESSED_TICKS)
                .with_disconnect_timeout(NEVER)
                .with_disconnect_notify_delay(NEVER);
            for (handle, seat) in peers.iter().enumerate() {
                let kind =
                    if seat == own_seat { PlayerType::Local } else { PlayerType::Remote(seat) };
                builder = builder.add_player(kind, handle)?;
            }
            builder.start_p2p_session(trays.clone())
        };
        Self { session: build().expect("every handle has one seat"), trays, peers, base_tick }
    }

    pub fn hear(&mut self, from: usize, peers: u8, bytes: &[u8]) {
        let frame = self.session.current_frame();
        let message = (peers == self.peers.bits()).then(|| vet(bytes, frame)).flatten();
        self.trays.inbox.borrow_mut().extend(message.map(|message| (from, message)));
    }

    /// Answers what has been heard, and sends again what may be lost. Gives a seat that plays on
    /// without ever saying what it has had, and must be dropped.
    pub fn poll(&mut self, mesh: &Mesh) -> Option<usize> {
        self.session.poll_remote_clients();
        for (seat, message) in self.trays.outbox.take() {
            mesh.send(seat, Letter::Rollback { peers: self.peers.bits(), message });
        }
        self.session.events().find_map(|event| match event {
            GgrsEvent::Disconnected { addr } => Some(addr),
            _ => None,
        })
    }

    /// By how many ticks this machine leads the slowest other.
    pub fn lead_ticks(&self) -> i32 {
        self.session.frames_ahead()
    }

    /// Corrects any wrong guesses, runs the next tick with `own` unless it is too far ahead, and
    /// confirms what it can up to `last_tick`.
    pub fn advance(&mut self, own: Move, timeline: &mut Timeline, last_tick: u32) {
        let handle = self.session.local_player_handles()[0];
        // It fails only until the peers have greeted one another.
        let requests = self.session.add_local_input(handle, own);
        let Ok(requests) = requests.and_then(|()| self.session.advance_frame()) else { return };
        let tick = |frame: i32| self.base_tick.saturating_add_signed(frame);
        for request in requests {
            match request {
                GgrsRequest::SaveGameState { cell, frame } => cell.save(frame, Some(()), None),
                GgrsRequest::LoadGameState { frame, .. } => timeline.rewind(tick(frame)),
                GgrsRequest::AdvanceFrame { inputs } => {
                    let mut moves = Moves { peers: self.peers.bits(), ..Moves::default() };
                    for (seat, (input, _)) in self.peers.iter().zip(inputs) {
                        moves.seats[seat] = input;
                    }
                    timeline.guess(moves);
                }
            }
        }
        timeline.confirm(tick(self.session.confirmed_frame() + 1).min(last_tick));
    }
}

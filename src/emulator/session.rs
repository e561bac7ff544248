//! Gateway sessions: dispatch by shard, resume and replay.

use std::{borrow::Cow, collections::VecDeque, net::SocketAddr, time::Instant};

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::{Disconnect, GatewayFaults, Id, Person};

/// How many events a session keeps for a resume.
const REPLAY_LENGTH: usize = 1024;

/// Something that happened on the gateway.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GatewayEvent {
    /// A connection was attempted, to `resume_gateway_url` or to the first address.
    Connect {
        to_resume_url: bool,
    },
    Identify {
        shard: u32,
        total: u32,
        intents: u64,
    },
    /// A resume was asked for.
    Resume,
    /// A resume succeeded.
    Resumed,
    Heartbeat,
    /// The bot sent a close frame with this code.
    Close(Option<u16>),
}

/// A [`GatewayEvent`] and its time.
#[derive(Debug, Clone, Copy)]
pub struct GatewayRecord {
    pub at: Instant,
    pub event: GatewayEvent,
}

/// What a connection is told to do.
pub(super) enum Outgoing {
    Text(Utf8Bytes),
    End(Disconnect),
}

pub(super) type FrameSender = UnboundedSender<Outgoing>;

struct Session {
    id: String,
    shard: u32,
    total: u32,
    sequence: u64,
    replay: VecDeque<(u64, Utf8Bytes)>,
    sender: Option<FrameSender>,
}

impl Session {
    fn is_connected(&self) -> bool {
        self.sender.as_ref().is_some_and(|sender| !sender.is_closed())
    }

    /// Sends an event, and returns its text.
    fn send(&mut self, name: &str, data: &Value) -> Utf8Bytes {
        self.sequence += 1;
        let text = Utf8Bytes::from(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        if let Some(sender) = &self.sender {
            sender.send(Outgoing::Text(text.clone())).ok();
        }
        text
    }
}

#[derive(Default)]
pub(super) struct Sessions {
    all: Vec<Session>,
    pub faults: GatewayFaults,
    /// Null, or what every user has beside the usual.
    pub user_fields: Value,
    pub log: Vec<GatewayRecord>,
}

impl Sessions {
    pub fn note(&mut self, event: GatewayEvent) {
        self.log.push(GatewayRecord { at: Instant::now(), event });
    }

    pub fn connected(&self) -> usize {
        self.all.iter().filter(|session| session.is_connected()).count()
    }

    /// Sends an event to the sessions of the server's shard, or to the `via`th connected one of them.
    pub fn dispatch(&mut self, guild: Option<Id>, via: Option<usize>, name: &str, data: &Value) {
        let data = &adorned(data, &self.user_fields);
        let on_shard = self.all.iter_mut().filter(|it| it.shard == guild.map_or(0, |guild| guild.shard(it.total)));
        let sessions: Vec<_> = match via {
            Some(index) => on_shard.filter(|session| session.is_connected()).nth(index).into_iter().collect(),
            None => on_shard.collect(),
        };
        for session in sessions {
            let text = session.send(name, data);
            if session.replay.len() == REPLAY_LENGTH {
                session.replay.pop_front();
            }
            session.replay.push_back((session.sequence, text));
        }
    }

    pub fn disconnect(&mut self, how: Disconnect) {
        for sender in self.all.iter_mut().filter_map(|session| session.sender.take()) {
            sender.send(Outgoing::End(how)).ok();
        }
        if matches!(how, Disconnect::Close(4003 | 4007 | 4009) | Disconnect::InvalidSession { resumable: false }) {
            self.all.clear();
        }
    }

    /// The bot closed a connection. Only 1000 and 1001 end its session.
    pub fn closed(&mut self, sender: &FrameSender, code: Option<u16>) {
        self.note(GatewayEvent::Close(code));
        if matches!(code, Some(1000 | 1001)) {
            self.all.retain(|session| !session.sender.as_ref().is_some_and(|own| own.same_channel(sender)));
        }
    }

    /// Starts a session on a connection, and sends it READY.
    pub fn start(&mut self, shard: u32, total: u32, sender: &FrameSender, address: SocketAddr) {
        let id = format!("{:032x}", fastrand::u128(..));
        let ready = json!({
            "v": 10,
            "user": Person::bot().to_json(),
            "guilds": [],
            "session_id": id,
            "resume_gateway_url": format!("ws://{address}/gateway/resume"),
            "shard": [shard, total],
            "application": { "id": Id::BOT, "flags": 0 },
        });
        let mut session =
            Session { id, shard, total, sequence: 0, replay: VecDeque::new(), sender: Some(sender.clone()) };
        session.send("READY", &adorned(&ready, &self.user_fields));
        self.all.push(session);
    }

    /// Moves the session that a resume names to a connection, and replays what it missed.
    pub fn resume(&mut self, data: &Value, sender: &FrameSender) -> Result<(), Disconnect> {
        let session = self.all.iter_mut().find(|session| data["session_id"] == session.id);
        let session = session.ok_or(Disconnect::InvalidSession { resumable: false })?;
        let seen = data["seq"].as_u64().filter(|seen| *seen <= session.sequence).ok_or(Disconnect::Close(4007))?;

        for (_, text) in session.replay.iter().filter(|(sequence, _)| sequence + self.faults.overlap > seen) {
            sender.send(Outgoing::Text(text.clone())).ok();
        }
        session.sender = Some(sender.clone());
        session.send("RESUMED", &json!({}));
        self.note(GatewayEvent::Resumed);
        Ok(())
    }
}

/// `event`, with `fields` added to each user in it.
fn adorned<'a>(event: &'a Value, fields: &Value) -> Cow<'a, Value> {
    let Some(fields) = fields.as_object() else { return Cow::Borrowed(event) };
    let mut event = event.clone();
    let mut unvisited = vec![&mut event];
    while let Some(value) = unvisited.pop() {
        match value {
            Value::Object(object) => {
                if object.contains_key("username") {
                    object.extend(fields.clone());
                } else {
                    unvisited.extend(object.values_mut());
                }
            }
            Value::Array(items) => unvisited.extend(items),
            _ => {}
        }
    }
    Cow::Owned(event)
}

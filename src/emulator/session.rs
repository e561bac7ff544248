//! Gateway sessions: identify, dispatch by shard, resume and replay.

use std::{collections::VecDeque, time::Instant};

use axum::extract::ws::Utf8Bytes;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedSender;

use super::{Disconnect, GatewayFaults, Id, Person, Refusal, State, message::string};

/// How many events a session keeps for a resume.
const REPLAY_LENGTH: usize = 1024;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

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

pub(super) type Link = UnboundedSender<Outgoing>;

struct Session {
    id: String,
    shard: u32,
    total: u32,
    sequence: u64,
    replay: VecDeque<(u64, Utf8Bytes)>,
    link: Option<Link>,
}

impl Session {
    fn is_connected(&self) -> bool {
        self.link.as_ref().is_some_and(|link| !link.is_closed())
    }

    /// Sends an event, and returns its text.
    fn send(&mut self, name: &str, data: &Value) -> Utf8Bytes {
        self.sequence += 1;
        let text = Utf8Bytes::from(format!(r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#, self.sequence));
        if let Some(link) = &self.link {
            link.send(Outgoing::Text(text.clone())).ok();
        }
        text
    }
}

#[derive(Default)]
pub(super) struct Sessions {
    all: Vec<Session>,
    pub faults: GatewayFaults,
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
        for link in self.all.iter_mut().filter_map(|session| session.link.take()) {
            link.send(Outgoing::End(how)).ok();
        }
        if matches!(how, Disconnect::Close(4003 | 4007 | 4009) | Disconnect::InvalidSession { resumable: false }) {
            self.all.clear();
        }
    }

    /// The bot closed a connection. Only 1000 and 1001 end its session.
    pub fn closed(&mut self, link: &Link, code: Option<u16>) {
        self.note(GatewayEvent::Close(code));
        if matches!(code, Some(1000 | 1001)) {
            self.all.retain(|session| !session.link.as_ref().is_some_and(|own| own.same_channel(link)));
        }
    }
}

impl State {
    pub(super) fn identify(&mut self, data: &Value, link: &Link) -> Result<(), Disconnect> {
        let number = |index: usize, default| data["shard"][index].as_u64().map_or(default, |number| number as u32);
        let (shard, total) = (number(0, 0), number(1, 1));
        let intents = data["intents"].as_u64().ok_or_else(|| self.close(4013, "identify has no intents"))?;
        let concurrency = self.options.max_concurrency;
        let too_soon = self.sessions.log.iter().any(|record| {
            matches!(record.event, GatewayEvent::Identify { shard: other, .. } if other % concurrency == shard % concurrency)
                && record.at.elapsed() < self.options.identify_window
        });
        self.sessions.note(GatewayEvent::Identify { shard, total, intents });

        self.check_token(data)?;
        if shard >= total {
            return Err(self.close(4010, "the shard is not below the total"));
        }
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err(self.close(4014, "a privileged intent was asked for"));
        }
        let left = self.options.identifies_left.checked_sub(1);
        self.options.identifies_left = left.ok_or_else(|| self.close(4004, "the identify allowance was overdrawn"))?;
        if too_soon {
            self.refusals.push(Refusal { code: 9, reason: format!("shard {shard} identified too soon") });
            return Err(Disconnect::InvalidSession { resumable: false });
        }
        self.sessions.faults.on_identify.map_or(Ok(()), Err)?;

        let id = format!("{:032x}", fastrand::u128(..));
        let ready = json!({
            "v": 10,
            "user": Person::bot().to_json(),
            "guilds": [],
            "session_id": id,
            "resume_gateway_url": format!("ws://{}/gateway/resume", self.address),
            "shard": [shard, total],
            "application": { "id": Id::BOT, "flags": 0 },
        });
        let mut session = Session { id, shard, total, sequence: 0, replay: VecDeque::new(), link: Some(link.clone()) };
        session.send("READY", &ready);
        self.sessions.all.push(session);
        Ok(())
    }

    pub(super) fn resume(&mut self, data: &Value, link: &Link) -> Result<(), Disconnect> {
        self.sessions.note(GatewayEvent::Resume);
        self.check_token(data)?;
        let faults = self.sessions.faults;
        faults.on_resume.map_or(Ok(()), Err)?;
        let session = self.sessions.all.iter_mut().find(|session| data["session_id"] == session.id);
        let session = session.ok_or(Disconnect::InvalidSession { resumable: false })?;
        let Some(seen) = data["seq"].as_u64().filter(|seen| *seen <= session.sequence) else {
            return Err(self.close(4007, "resume names an event that was never sent"));
        };

        for (_, text) in session.replay.iter().filter(|(sequence, _)| sequence + faults.overlap > seen) {
            link.send(Outgoing::Text(text.clone())).ok();
        }
        session.link = Some(link.clone());
        session.send("RESUMED", &json!({}));
        self.sessions.note(GatewayEvent::Resumed);
        Ok(())
    }

    /// Records why a connection is closed on the bot.
    pub(super) fn close(&mut self, code: u16, reason: &str) -> Disconnect {
        self.refusals.push(Refusal { code: code.into(), reason: reason.to_owned() });
        Disconnect::Close(code)
    }

    fn check_token(&mut self, data: &Value) -> Result<(), Disconnect> {
        let token = string(&data["token"]);
        let valid = token.strip_prefix("Bot ").unwrap_or(token) == self.options.token;
        if valid { Ok(()) } else { Err(self.close(4004, "the token is wrong")) }
    }
}

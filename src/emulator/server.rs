//! A server whose people and channels are all known, as the playground's are.

use serde::Serialize;

use super::{Channel, Id, Permissions, Person};

#[derive(Serialize)]
pub(super) struct Member {
    #[serde(flatten)]
    pub person: Person,
    pub is_manager: bool,
}

impl Member {
    pub fn permissions(&self) -> Permissions {
        Permissions::member() | if self.is_manager { Permissions::MANAGE_GUILD } else { Permissions::empty() }
    }
}

#[derive(Serialize)]
pub(super) struct NamedChannel {
    pub id: Id,
    pub name: &'static str,
    #[serde(skip)]
    pub channel: Channel,
}

#[derive(Serialize)]
pub(super) struct Server {
    pub people: Vec<Member>,
    pub channels: Vec<NamedChannel>,
}

impl Server {
    /// Two managers, since one's assignment binds the other, and an odd number in all, so that a tournament has byes.
    pub fn playground() -> Self {
        let people = [("Alice", true), ("Bob", true), ("Carol", false), ("Dave", false), ("Erin", false)];
        let channels = ["general", "league", "class", "daily"].map(|name| {
            let channel = Channel::text("playground", name);
            NamedChannel { id: channel.id, name, channel }
        });
        let people = people.map(|(name, is_manager)| Member { person: Person::named(name), is_manager });
        Self { people: people.into(), channels: channels.into() }
    }

    /// Who `text` names: `bob`, `@Bob` or `<@id>`.
    pub fn member(&self, text: &str) -> Option<&Member> {
        self.people.iter().find(|it| names(text, it.person.id, &it.person.name))
    }

    /// Like [`Self::member`], but the bot counts too.
    pub fn person(&self, text: &str) -> Option<Person> {
        let bot = Some(Person::bot()).filter(|bot| names(text, bot.id, &bot.name));
        bot.or_else(|| self.member(text).map(|member| member.person.clone()))
    }

    /// The channel that `text` names: `daily`, `#Daily` or `<#id>`.
    pub fn channel(&self, text: &str) -> Option<&NamedChannel> {
        self.channels.iter().find(|it| names(text, it.id, it.name))
    }
}

fn names(text: &str, id: Id, name: &str) -> bool {
    let bare = text.trim_matches(['<', '>', '@', '＠', '#', '＃', '!']);
    bare.eq_ignore_ascii_case(name) || bare.parse() == Ok(id)
}

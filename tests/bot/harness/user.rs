//! A person who uses the bot.

use nimbot::emulator::{
    Action, Actor, Channel, Choice, Control, Emulator, Id, Interaction, Message, Permissions, State, Upload,
};

use super::{Reply, wait_for};

/// A user in one channel. The methods that change something about them return a copy.
#[derive(Clone)]
pub struct User {
    pub actor: Actor,
    discord: Emulator,
}

impl User {
    pub(super) fn new(discord: Emulator, actor: Actor) -> Self {
        Self { actor, discord }
    }

    pub fn id(&self) -> Id {
        self.actor.person.id
    }

    /// `<@id>`, as it stands in a message.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id())
    }

    pub fn with(&self, change: impl FnOnce(&mut Actor)) -> Self {
        let mut user = self.clone();
        change(&mut user.actor);
        user
    }

    pub fn locale(&self, tag: &str) -> Self {
        self.with(|actor| tag.clone_into(&mut actor.locale))
    }

    pub fn at(&self, channel: Channel) -> Self {
        self.with(|actor| actor.channel = channel)
    }

    pub fn in_dm(&self) -> Self {
        self.at(Channel::direct(&self.actor.person.name))
    }

    /// They have installed the app on their account, and the bot is no member of the server.
    pub fn user_installed(&self) -> Self {
        self.with(|actor| actor.user_install = true)
    }

    /// They have Manage Server.
    pub fn admin(&self) -> Self {
        self.with(|actor| actor.permissions |= Permissions::MANAGE_GUILD)
    }

    pub fn bot_lacks(&self, permissions: Permissions) -> Self {
        self.with(|actor| actor.app_permissions -= permissions)
    }

    /// What they do reaches only this one of the connected bots, counted from 0.
    pub fn via(&self, bot: usize) -> Self {
        self.with(|actor| actor.via = Some(bot))
    }

    /// Sends a command as it is typed in Discord. A user is `@bob`, and a channel `#general`.
    #[track_caller]
    pub fn run(&self, line: &str) -> Reply {
        self.begin(line).wait()
    }

    /// Sends a command whose last option names a file, with these contents.
    #[track_caller]
    pub fn upload(&self, line: &str, contents: &[u8]) -> Reply {
        let name = line.split("file:").nth(1).and_then(|rest| rest.split(' ').next()).expect("the line has a file");
        let uploads = vec![Upload { name: name.to_owned(), bytes: contents.to_vec().into() }];
        self.act(&Action::Command { line: line.to_owned(), uploads }).wait()
    }

    /// The suggestions for the last option of `line`.
    #[track_caller]
    pub fn suggest(&self, line: &str) -> Vec<Choice> {
        let id = self.act(&Action::Autocomplete { line: line.to_owned() }).id;
        wait_for(&self.discord, "suggestions", |state| state.interaction(id)?.choices.clone())
    }

    /// Presses the button with this label on the message as it was in `reply`.
    #[track_caller]
    pub fn click(&self, reply: &Reply, label: &str) -> Reply {
        self.begin_click(reply, label).wait()
    }

    /// Picks the menu option with this label.
    #[track_caller]
    pub fn choose(&self, reply: &Reply, label: &str) -> Reply {
        self.use_control(reply, &reply.control(label, |control| control.value.is_some()))
    }

    #[track_caller]
    pub fn use_control(&self, reply: &Reply, control: &Control) -> Reply {
        self.begin_control(reply, control).wait()
    }

    /// Fills in the modal that `reply` opened, field by field, and sends it.
    #[track_caller]
    pub fn submit(&self, reply: &Reply, values: &[&str]) -> Reply {
        let values = values.iter().map(ToString::to_string).collect();
        self.act(&Action::Submit { opened_by: reply.interaction().id, values }).wait()
    }

    #[track_caller]
    pub fn begin(&self, line: &str) -> Pending {
        self.act(&Action::command(line))
    }

    #[track_caller]
    pub fn begin_click(&self, reply: &Reply, label: &str) -> Pending {
        self.begin_control(reply, &reply.control(label, |control| control.value.is_none()))
    }

    #[track_caller]
    pub fn begin_control(&self, reply: &Reply, control: &Control) -> Pending {
        assert!(!control.disabled, "{:?} is disabled", control.label);
        let (message, custom_id) = (reply.id, control.custom_id.clone());
        self.act(&match control.value.clone() {
            Some(value) => Action::Select { message, custom_id, values: vec![value] },
            None => Action::Click { message, custom_id },
        })
    }

    #[track_caller]
    pub fn act(&self, action: &Action) -> Pending {
        let refusals_before = self.discord.read(|state| state.refusals().len());
        match self.discord.act(&self.actor, action) {
            Ok(id) => Pending { id, discord: self.discord.clone(), refusals_before },
            Err(error) => panic!("Discord's client would not send {action:?}: {error}"),
        }
    }
}

/// Whether it only says that the reply went elsewhere. On a busy machine, any refusal may be late enough for that.
fn is_notice(message: &Message) -> bool {
    let catalogues = [
        include_str!("../../../locales/en-US/commands.ftl"),
        include_str!("../../../locales/zh-CN/commands.ftl"),
        include_str!("../../../locales/zh-TW/commands.ftl"),
    ];
    let mut entries = catalogues.into_iter().flat_map(str::lines).filter_map(|line| line.split_once(" = "));
    entries.any(|(id, text)| id.starts_with("reply-sent-") && text == message.content)
}

/// An interaction that the bot has been sent.
pub struct Pending {
    pub id: Id,
    discord: Emulator,
    refusals_before: usize,
}

impl Pending {
    /// Waits for the first message, update or modal, past any deferral and the notice that may take its place.
    #[track_caller]
    pub fn wait(&self) -> Reply {
        let answered_or_refused = wait_for(&self.discord, "a reply", |state| {
            // A malformed reply is not sent again, so there is no use in waiting for it.
            let malformed = state.refusals()[self.refusals_before..].iter().find(|it| matches!(it.code, 50006 | 50035));
            self.answered(state).map(Ok).or_else(|| malformed.cloned().map(Err))
        });
        match answered_or_refused {
            Ok(reply) => reply,
            Err(refusal) => panic!("Discord would have refused the reply: {refusal}"),
        }
    }

    /// The reply, if it has come.
    pub fn try_wait(&self) -> Option<Reply> {
        self.discord.read(|state| self.answered(state))
    }

    fn answered(&self, state: &State) -> Option<Reply> {
        let interaction = state.interaction(self.id).filter(|interaction| interaction.is_answered())?;
        let notices = usize::from(interaction.shown.first().is_some_and(is_notice));
        (notices == 0 || interaction.shown.len() > notices)
            .then(|| Reply::new(&self.discord, interaction.clone(), notices))
    }

    /// Waits for the bot's first answer, which may be a deferral.
    #[track_caller]
    pub fn wait_for_acknowledgement(&self) -> Interaction {
        wait_for(&self.discord, "an acknowledgement", |state| {
            state.interaction(self.id).filter(|interaction| interaction.acknowledged_after.is_some()).cloned()
        })
    }
}

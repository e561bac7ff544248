//! The one gate that every request passes.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::timeout;

use super::{
    Action, App, Context, Control, Error, Message, Reply, Request, Responder, commands, exchange::Exchange, refusal,
};

/// A third of what Discord allows, which leaves time for a slow network and a retry.
const DEFER_AFTER: Duration = Duration::from_secs(1);

impl App {
    /// Answers a request, acknowledging it in time however long the answer takes.
    pub async fn handle(self: &Arc<Self>, request: Request, responder: Arc<dyn Responder>) {
        let exchange = Arc::new(Exchange::new(&request, responder));
        // A task of its own, so that a command that hogs its thread cannot hold up the deferral.
        let mut answering = self.tasks.spawn(self.clone().answer(request, exchange.clone()));
        if timeout(DEFER_AFTER, &mut answering).await.is_err() {
            if let Err(error) = exchange.defer().await {
                tracing::warn!(%error, "an interaction could not be deferred");
            }
            answering.await.ok();
        }
    }

    async fn answer(self: Arc<Self>, request: Request, exchange: Arc<Exchange>) {
        let cx = Context { app: self, locale: request.locale, request, exchange };
        let result = AssertUnwindSafe(route(&cx)).catch_unwind().await;
        let reply =
            result.unwrap_or_else(|_| Err(Error::Fault("the command panicked".into()))).unwrap_or_else(|error| {
                if !error.is_mistake() {
                    tracing::error!(%error, "a command failed");
                }
                Message::new(error.worded(cx.locale)).private(true).into()
            });
        if let Err(error) = cx.exchange.finish(reply, cx.room()).await {
            tracing::warn!(%error, "a reply could not be sent");
        }
    }
}

async fn route(cx: &Context) -> Result<Reply, Error> {
    match &cx.request.action {
        Action::Command { name, .. } => {
            (commands::find(name).ok_or_else(|| refusal!(cx.locale, "error-unknown-command"))?.run)(cx).await
        }
        Action::Component { custom_id, .. } | Action::Modal { custom_id, .. } => {
            custom_id.parse::<Control>().map_err(|_| refusal!(cx.locale, "error-control-expired"))?.run(cx).await
        }
        Action::Autocomplete { .. } => Ok(Reply::Choices(Vec::new())),
    }
}

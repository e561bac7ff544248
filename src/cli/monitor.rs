//! The port for health checks and metrics.

use std::{net::SocketAddr, sync::Arc};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use tokio::net::TcpListener;

use super::Exit;
use crate::app::App;

pub const HEALTHY: &str = "ok\n";

pub async fn bind(socket: SocketAddr) -> Result<TcpListener, Exit> {
    TcpListener::bind(socket).await.map_err(|error| {
        Exit::Failure(format!("{socket} cannot be opened ({error}): choose another monitor.port or monitor.address."))
    })
}

pub async fn serve(listener: TcpListener, app: Arc<App>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!("serving /health and /metrics at http://{address}");
    }
    let routes = Router::new().route("/health", get(health)).route("/metrics", get(metrics)).with_state(app);
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!(%error, "the monitor port has closed");
    }
}

async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    match app.health().await {
        Ok(()) => (StatusCode::OK, HEALTHY.to_owned()),
        Err(problem) => (StatusCode::SERVICE_UNAVAILABLE, problem + "\n"),
    }
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    ([(CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], app.metrics())
}

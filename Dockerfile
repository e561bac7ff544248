FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --no-default-features

# The binary carries its own root certificates, fonts and translations.
FROM debian:bookworm-slim
RUN useradd --system --uid 10001 nimbot && install -d -o nimbot /data
COPY --from=build /source/target/release/nimbot /usr/local/bin/nimbot
USER nimbot
# The store, and config.toml if there is one.
WORKDIR /data
VOLUME /data
# On loopback, unless config.toml sets monitor.address.
ENV NIMBOT_MONITOR_PORT=9464
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD nimbot health || exit 1
ENTRYPOINT ["nimbot"]
# A restart policy would otherwise bring a refused token back to Discord for ever.
CMD ["run", "--if-refused", "wait"]

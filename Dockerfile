# The reference server. This image has not been built or run. See docs/install.md.

# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
ENV CI=true TURBO_TELEMETRY_DISABLED=1
WORKDIR /source
COPY . .
RUN npm install --global "$(node -p "require('./package.json').packageManager")"
RUN pnpm install --frozen-lockfile --ignore-scripts && pnpm run build
RUN pnpm --filter=@hookseal/server --config.inject-workspace-packages=true deploy --prod /app

FROM node:22-bookworm-slim
ENV NODE_ENV=production PORT=8080 HOOKSEAL_HOST=0.0.0.0 HOOKSEAL_DATA_DIR=/data
RUN install -d -o node -g node -m 0700 /data
COPY --from=build /app /app
WORKDIR /app
# The image's node user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/bin/hookseal-server.js"]

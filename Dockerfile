FROM node:24-bookworm AS build
WORKDIR /app
COPY package.json package-lock.json tsconfig.json ./
COPY src ./src
RUN npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules ./node_modules
COPY --from=build /app/dist ./dist
COPY --from=build /app/src/practice/page ./src/practice/page
COPY migrations ./migrations
COPY assets ./assets
RUN ln -s /app/dist/cli/main.js /usr/local/bin/demiurge && chmod +x dist/cli/main.js && install -d -o node -g node /data

ENV NODE_ENV=production DATABASE_PATH=/data/demiurge.db
USER node
VOLUME /data
CMD ["demiurge", "start"]

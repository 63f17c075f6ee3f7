services:
  demiurge:
    build: .
    env_file: .env
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
      # The volume and the health check depend on these, whatever .env says.
      DATABASE_PATH: /data/demiurge.db
      PORT: 8080
    volumes:
      - campaigns:/data
    restart: unless-stopped
    stop_grace_period: 15s

volumes:
  campaigns:

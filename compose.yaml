services:
  demiurge:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
    volumes:
      - campaigns:/data
    restart: unless-stopped
    stop_grace_period: 15s

volumes:
  campaigns:

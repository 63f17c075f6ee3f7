services:
  demiurge:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put the bot's token in .env}
    volumes:
      - campaigns:/data
    # Discord resets a token that logs in a thousand times in a day, so a bot that cannot start is not restarted for ever.
    restart: on-failure:20
    stop_grace_period: 15s

volumes:
  campaigns:

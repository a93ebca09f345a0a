services:
  app:
    build: .
    restart: unless-stopped
    ports: ["8501:8501"]
    environment:
      CHALKPROOF_DATABASE_URL: postgresql://chalkproof:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@database/chalkproof
      # A container cannot see its host's address, and QR codes need one that phones can open.
      CHALKPROOF_PUBLIC_URL: ${CHALKPROOF_PUBLIC_URL:?Give the address that students will open}
      CHALKPROOF_LIVE: ${CHALKPROOF_LIVE:-}
      OPENAI_API_KEY: ${OPENAI_API_KEY:-}
    volumes: ["keys:/data"]
    depends_on:
      database: {condition: service_healthy}
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: chalkproof
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "chalkproof"]
      interval: 3s
      retries: 20
volumes:
  keys:
  database:

name: coinrow

x-locked-down: &locked-down
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # As in nginx.conf.
  ulimits: {nofile: 16384}

services:
  proxy:
    <<: *locked-down
    image: nginxinc/nginx-unprivileged:1.30-alpine
    ports: ["${PUBLISH:-127.0.0.1:8000}:8080"]
    volumes:
      - ./deploy/nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx/replicas.conf:/etc/nginx/replicas.conf:ro
    depends_on:
      coinrow: {condition: service_healthy}
    healthcheck:
      test: [CMD, wget, -Y, "off", -qO-, "http://127.0.0.1:8080/healthz"]
      interval: 10s
      timeout: 3s

  coinrow:
    <<: *locked-down
    build: {context: ., dockerfile: deploy/Dockerfile}
    environment:
      COINROW_REDIS_URL: redis://redis:6379/0
      COINROW_LOG_FORMAT: json
      # So that the access log shows the caller. Only the proxy reaches a replica, and it sets the header.
      FORWARDED_ALLOW_IPS: "*"
    deploy:
      replicas: 2
      resources:
        limits: {memory: 1G}
    init: true
    stop_grace_period: 40s
    depends_on:
      redis: {condition: service_healthy}

  redis:
    <<: *locked-down
    image: redis:7.4-alpine
    user: redis
    command: [redis-server, --maxmemory, 256mb, --maxmemory-policy, allkeys-lru, --save, "", --appendonly, "no"]
    deploy:
      resources:
        limits: {memory: 384M}
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
      timeout: 3s

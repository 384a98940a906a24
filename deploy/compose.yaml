# A store, a broker, workers and Prometheus on one host. docs/workers.md says how to use it.

x-product: &product
  image: policy-review
  build: {context: .., dockerfile: deploy/Dockerfile}
  init: true
  depends_on:
    store: {condition: service_healthy}
    broker: {condition: service_healthy}

x-addresses: &addresses
  POLICY_REVIEW_STORE: postgresql://review:${STORE_PASSWORD:?letters and digits}@store/review
  POLICY_REVIEW_BROKER: amqp://review:${BROKER_PASSWORD:?letters and digits}@broker//

services:
  store:
    image: postgres:17
    command: postgres -c max_connections=200
    environment:
      POSTGRES_USER: review
      POSTGRES_PASSWORD: ${STORE_PASSWORD}
    volumes: [store:/var/lib/postgresql/data]
    healthcheck: {test: pg_isready -h 127.0.0.1 -U review, interval: 5s, retries: 24}
    networks: [inside]
    restart: unless-stopped

  broker:
    image: rabbitmq:3.13
    hostname: broker
    environment:
      RABBITMQ_DEFAULT_USER: review
      RABBITMQ_DEFAULT_PASS: ${BROKER_PASSWORD}
    healthcheck: {test: gosu rabbitmq rabbitmq-diagnostics -q check_port_connectivity, interval: 10s, retries: 12}
    networks: [inside]
    restart: unless-stopped

  # It opens strangers' files, and has no way to the registry or out of the host.
  reader:
    <<: *product
    command: worker --takes read --jobs 1 --metrics 0.0.0.0:9464
    environment: *addresses
    deploy: {replicas: 2}
    networks: [inside]
    restart: unless-stopped

  reviewer:
    <<: *product
    command: worker --takes review --jobs 1 --metrics 0.0.0.0:9464
    environment:
      <<: *addresses
      POLICY_REVIEW_REGISTRY: ${REGISTRY:?the registry's URL}
    networks: [inside, outside]
    restart: unless-stopped

  # docker compose run --rm batch
  batch:
    <<: *product
    profiles: [batch]
    command: run /inbox --out /out --audit-key /keys/audit.key
    environment: *addresses
    volumes:
      - ${INBOX:?a folder of submissions}:/inbox:ro
      - ${OUT:?a folder that user 1000 can write to}:/out
      - ${KEYS:?a folder for the audit key, which user 1000 can write to}:/keys
    networks: [inside]

  prometheus:
    image: prom/prometheus:v2.53.0
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./alerts.yml:/etc/prometheus/alerts.yml:ro
    ports: [127.0.0.1:9090:9090]
    networks: [inside, outside]
    restart: unless-stopped

networks:
  inside: {internal: true}
  outside: {}

volumes:
  store: {}

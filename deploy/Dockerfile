FROM python:3.12-slim
RUN pip install --no-cache-dir uv
WORKDIR /opt/policy-review
COPY . .
RUN uv sync --locked --no-dev --no-editable --no-cache --extra workers
RUN useradd --create-home --uid 1000 review
USER review
WORKDIR /home/review
ENTRYPOINT ["/opt/policy-review/.venv/bin/policy-review"]

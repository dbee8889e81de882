FROM node:22-slim AS runtime
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM python:3.12-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/app uv sync --frozen --no-default-groups --extra postgres --no-editable --compile-bytecode

FROM python:3.12-slim
COPY --from=build /app /app
COPY --from=runtime /source/node_modules/pyodide /runtime
RUN useradd --uid 10001 --no-create-home hocus && install -d -o hocus /data
USER hocus
ENV PATH=/app/bin:$PATH \
    HOCUS_LOCUS_HOST=0.0.0.0 \
    HOCUS_LOCUS_PORT=8725 \
    HOCUS_LOCUS_CONTAINER=1 \
    HOCUS_LOCUS_RUNTIME=/runtime \
    HOCUS_LOCUS_DB=/data/games.sqlite
VOLUME /data
EXPOSE 8725
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f\"http://127.0.0.1:{os.environ['HOCUS_LOCUS_PORT']}/healthz\")"]
CMD ["hocus-locus", "serve"]

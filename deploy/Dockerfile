FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY service service
RUN python -m venv /opt/coinrow && /opt/coinrow/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/coinrow /opt/coinrow
# Nothing is written outside /tmp, so the file system can be read-only.
ENV PATH=/opt/coinrow/bin:$PATH PYTHONDONTWRITEBYTECODE=1 COINROW_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8000
# Unlike urllib, http.client ignores the http_proxy that Docker can inject.
HEALTHCHECK --interval=5s --timeout=3s --start-period=15s \
    CMD python -c "import http.client as h; c = h.HTTPConnection('127.0.0.1:${COINROW_PORT:-${PORT:-8000}}'); c.request('GET', '/readyz'); exit(c.getresponse().status != 200)"
# Hosts such as Heroku choose the port, and name it in PORT.
CMD ["sh", "-c", "COINROW_PORT=${COINROW_PORT:-$PORT} exec coinrow serve"]

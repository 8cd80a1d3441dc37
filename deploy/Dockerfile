FROM python:3.13-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY service service
RUN python -m venv /opt/coinrow && /opt/coinrow/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/coinrow /opt/coinrow
# Nothing is written outside /tmp, so the file system can be read-only.
ENV PATH=/opt/coinrow/bin:$PATH PYTHONDONTWRITEBYTECODE=1 COINROW_HOST=0.0.0.0 COINROW_PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=3s --start-period=15s \
    CMD python -c "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.environ['COINROW_PORT'])"
CMD ["coinrow", "serve"]

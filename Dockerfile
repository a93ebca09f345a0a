FROM python:3.11-slim-bookworm
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps -e . \
    && useradd --create-home chalkproof \
    && install -d -o chalkproof /data
USER chalkproof
# Builds the sandbox and fetches the matching model, so that a container starts at once and needs no network.
RUN CHALKPROOF_DATA_DIR=/tmp/build chalkproof check bank/demo \
    && echo "dividing by a fraction" | CHALKPROOF_DATA_DIR=/tmp/build chalkproof make \
    && rm -r /tmp/build
ENV CHALKPROOF_DATA_DIR=/data
VOLUME /data
EXPOSE 8501
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8501/health')"]
CMD ["chalkproof", "serve"]

# From the top of the checkout: docker build -f deploy/Dockerfile -t pitbook .
FROM python:3.11-slim-bookworm AS build
RUN python -m venv /opt/pitbook
COPY deploy/requirements.txt /source/
RUN /opt/pitbook/bin/pip install --no-cache-dir --no-deps -r /source/requirements.txt
COPY . /source
RUN /opt/pitbook/bin/pip install --no-cache-dir --no-deps /source && /opt/pitbook/bin/pip check

FROM python:3.11-slim-bookworm
# The font is for Chinese, Japanese and Korean names in PDFs.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-wqy-microhei \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/pitbook pitbook \
    && install -d -o pitbook -g pitbook -m 700 /var/lib/pitbook /var/lib/pitbook/signer
COPY --from=build /opt/pitbook /opt/pitbook
ENV PATH=/opt/pitbook/bin:$PATH \
    PITBOOK_PRODUCTION=1 \
    PITBOOK_HOME=/var/lib/pitbook
USER 10001
EXPOSE 8000
ENTRYPOINT ["pitbook"]
CMD ["serve", "web", "--host", "0.0.0.0"]

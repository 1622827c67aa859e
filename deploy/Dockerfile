# The four servers, the gateway with its console, and the command line. Build it from the
# repository's root:
#   docker build --file deploy/Dockerfile --tag oddswright:1.1.0 .

# Any image of Debian 12.
ARG BASE=debian:12-slim

FROM ${BASE} AS build
ARG DEBIAN_FRONTEND=noninteractive
WORKDIR /source
COPY scripts/packages.txt scripts/
RUN apt-get update \
 && awk '$1 == "build" || $1 == "console" { print $2 }' scripts/packages.txt \
    | xargs apt-get install --yes --no-install-recommends

COPY . .
ARG CMAKE_OPTIONS
# Compilers to run at once; every core by default.
ARG JOBS
# To spare the compiling, mount a cache of ccache's at /ccache. It hits only in the same locale.
ARG LANG
ENV CCACHE_DIR=/ccache
RUN cmake -S . -B build -G Ninja -DODDSWRIGHT_TESTS=OFF -DODDSWRIGHT_CONSOLE=ON ${CMAKE_OPTIONS} \
 && cmake --build build --parallel "${JOBS:-$(nproc)}" --target installed \
 && cmake --install build --component runtime --strip --prefix /staged

# The packages of the libraries that the programs link, so that no second list is kept by hand.
RUN objdump --private-headers /staged/bin/* | awk '$1 == "NEEDED" { print "*/" $2 }' | sort -u \
    | xargs dpkg-query --search >owners \
 && cut -d: -f1 owners | sort -u >/runtime-packages

FROM ${BASE}
ARG DEBIAN_FRONTEND=noninteractive
COPY --from=build /runtime-packages /usr/local/share/oddswright/
RUN apt-get update \
 && xargs apt-get install --yes --no-install-recommends ca-certificates \
    </usr/local/share/oddswright/runtime-packages \
 && apt-get clean && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin oddswright
COPY --from=build /staged/ /usr/local/

# By number, or Kubernetes cannot tell that it is not root.
USER 10001:10001
WORKDIR /tmp
# A server still needs a certificate or --allow-plaintext to listen here.
ENV ODDSWRIGHT_LISTEN=[::]:50051 ODDSWRIGHT_METRICS_LISTEN=[::]:9464
EXPOSE 50051 9464
CMD ["oddswright-server"]

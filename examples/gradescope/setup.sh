#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image on Ubuntu 22.04.
set -euo pipefail
cd "$(dirname "$0")"

NODE=v22.20.0

apt-get update
# kataref needs gcc 12 for C and C++, and finds it beside Ubuntu's older one.
apt-get install --yes --no-install-recommends ca-certificates curl python3 openjdk-17-jdk-headless \
  gcc g++ gcc-12 g++-12 libc6-dev

# Ubuntu's own Node is too old.
archive=node-$NODE-linux-x64.tar.gz
curl --fail --silent --show-error --remote-name "https://nodejs.org/dist/$NODE/$archive"
tar --extract --file "$archive" --directory /usr/local --strip-components 1 --no-same-owner
rm "$archive"

npm install --global ./kataref-*.tgz

# A fault in a kata of your own stops the build, and never reaches a student.
shopt -s globstar nullglob
for definition in ./**/kata.yaml; do
  kataref check "${definition%/*}" --bundled
done

# What the stages share. Each starts in the project's root, with a scratch folder that goes when it ends.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

ci=$PWD/.ci
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# No build lasts long enough for the optimising compiler to pay, and it would take one of the cores.
export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS:-}"

mvn() {
  command mvn -B -ntp "$@"
}

# opens TITLE COMMAND...
opens() {
  xvfb-run -a "$ci/await-window" "$@"
}

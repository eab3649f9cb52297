#!/bin/sh
# Cuts the headings' font down to the letters and features that the pages use, which makes it a third smaller.
# Run it from the repository's root, after `pip install fonttools brotli`. The ranges are those of theme.css.
set -eu

subset() {
  pyftsubset "node_modules/@fontsource/alegreya/files/alegreya-$1-800-normal.woff2" --unicodes="$2" \
    --layout-features=kern,locl,lnum --no-hinting --flavor=woff2 \
    --output-file="web/shared/src/fonts/alegreya-$1.woff2"
}

subset latin U+0000-00FF,U+2000-206F,U+2212
subset latin-ext U+0100-017F,U+0218-021B
subset cyrillic U+0400-045F,U+2116
